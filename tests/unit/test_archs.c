#include "detect/sys/error.h"
#include "wizard/model/archs.h"

#include <string.h>

static void assert_reads(const char *typed, const char *expected)
{
    g_autoptr(Texts) archs = archs_parse(typed, NULL);
    g_assert_nonnull(archs);
    g_autofree char *joined = texts_join(archs, " ");
    g_assert_cmpstr(joined, ==, expected);
}

static void test_as_people_type_them(void)
{
    assert_reads("86, 8.6;sm_86 SM_86", "sm_86");
    assert_reads("12.0 sm_90a 7.5", "sm_75 sm_90a sm_120");
    assert_reads("8.6+PTX", "sm_86 compute_86");
}

static void test_refusal_names_the_word(void)
{
    static const char *const wrong[] = {"ampere", "sm_", "8", "8.66", "-arch=sm_86", "$(id)"};
    for (size_t i = 0; i < G_N_ELEMENTS(wrong); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(archs_parse(wrong[i], &error));
        g_assert_error(error, CUDAWIZ_ERROR, ERROR_INPUT);
        g_assert_nonnull(strstr(error->message, wrong[i]));
    }
}

static bool runs_on(const char *arch, const char *capability)
{
    g_autoptr(Texts) archs = texts_of(arch, NULL);
    return archs_run_on(archs, capability);
}

static void test_what_runs_where(void)
{
    g_assert_true(runs_on("sm_80", "8.9"));
    g_assert_false(runs_on("sm_86", "8.0"));
    g_assert_false(runs_on("sm_89", "9.0"));
    g_assert_true(runs_on("compute_75", "12.0"));
    g_assert_false(runs_on("compute_90", "8.9"));
    g_assert_false(runs_on("sm_100a", "10.3"));
}

static void test_other_tools(void)
{
    g_autoptr(Texts) archs = archs_parse("7.5 8.6+PTX", NULL);
    g_autofree char *cmake = archs_for_cmake(archs);
    g_autofree char *torch = archs_for_torch(archs);
    g_assert_cmpstr(cmake, ==, "75-real;86-real;86-virtual");
    g_assert_cmpstr(torch, ==, "7.5;8.6+PTX");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/archs/as-people-type-them", test_as_people_type_them);
    g_test_add_func("/archs/refusal", test_refusal_names_the_word);
    g_test_add_func("/archs/what-runs-where", test_what_runs_where);
    g_test_add_func("/archs/other-tools", test_other_tools);
    return g_test_run();
}
