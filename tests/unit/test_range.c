/* Ranges of versions and sizes: spellings, and seeded random ranges against a model. */
#include "detect/sys/list.h"
#include "wizard/model/packages.h"
#include "wizard/text/range.h"
#include "wizard/text/size.h"

#define PICK(random, list) (list)[g_rand_int_range(random, 0, G_N_ELEMENTS(list))]

static void test_spellings(void)
{
    static const char *const spellings[][2] = {
        {"3.10", "3.10"},
        {"== 3.10.*", "3.10"},
        {"12.X", "12"},
        {"v12.4+", ">=12.4"},
        {"3.10 or newer", ">=3.10"},
        {"at least 12", ">=12"},
        {"≥ 3.9 and < 3.13", ">=3.9, <3.13"},
        {">=3.9 <3.13", ">=3.9, <3.13"},
        {"3.10-3.12", "3.10 to 3.12"},
        {"from 12.0 to 12.9", "12.0 to 12.9"},
        {"3.10..3.12", "3.10 to 3.12"},
        {"3.10, 3.11, or 3.13", "3.10 or 3.11 or 3.13"},
        {"11.8 || >=12.4, !=12.5", "11.8 or >=12.4, !=12.5"},
        {"~=12.2", "~=12.2"},
        {"", NULL},
        {"newest", NULL},
        {"3.", NULL},
        {">=", NULL},
        {"3:4", NULL},
        {"<>3", NULL},
        {"3.10rc1", NULL},
        {"1.2.3.4.5", NULL},
        {"3.10 or", NULL},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(spellings); i++) {
        g_autofree char *range = range_parse(spellings[i][0]);
        g_assert_cmpstr(range, ==, spellings[i][1]);
    }
}

static void test_a_bound_counts_as_far_as_it_is_written(void)
{
    g_assert_true(range_allows("3.10", "3.10.12"));
    g_assert_false(range_allows("3.10", "3.1.0"));
    g_assert_false(range_allows(">=3.10", "3.9.18"));
    g_assert_true(range_allows("<=3.12", "3.12.7"));
    g_assert_false(range_allows(">12", "12.9"));
    g_assert_true(range_allows(">=12.4.1", "12.4"));
    g_assert_true(range_allows("~=12.2", "12.9"));
    g_assert_false(range_allows("~=12.2", "13.0"));
    g_assert_true(range_allows(NULL, NULL));
    g_assert_false(range_allows(">=0", NULL));
    g_assert_false(range_allows("nonsense", "1"));
}

static void test_packages_follow_pip(void)
{
    g_assert_true(range_allows_package("==1.2", "1.2.0"));
    g_assert_false(range_allows_package("==1.2", "1.2.1"));
    g_assert_true(range_allows_package("==1.2.*", "1.2.1"));
    g_assert_true(range_allows_package("> 1.2, <2", "1.2.1"));
    g_assert_false(range_allows_package("~=1.2.3", "1.3"));
    g_assert_true(range_allows_package("==2.1.0+cu121", "2.1.0+cu121"));
    g_assert_true(package_is_named("Foo_.Bar[x] >=1", "foo-bar"));
    g_assert_false(package_is_named("foo", "foo-bar"));
    g_assert_false(package_is_named("foo-bar", "foo"));
}

/* The model knows the releases 0.0 to 3.11, as the bits of a number. */
enum { MINORS = 12, RELEASES = 4 * MINORS };

static guint64 from_to(int first, int last)
{
    guint64 releases = 0;
    for (int release = 0; release < RELEASES; release++)
        releases |= (guint64)(first <= release && release <= last) << release;
    return releases;
}

static guint64 add_limit(GString *typed, GRand *random)
{
    int major = g_rand_int_range(random, 0, 4);
    int minor = g_rand_int_range(random, -1, MINORS - 1);
    int first = major * MINORS + MAX(minor, 0);
    int last = minor < 0 ? first + MINORS - 1 : first;
    guint64 all = from_to(0, RELEASES - 1);
    const struct {
        const char *before, *after;
        guint64 allowed;
    } forms[] = {
        {">=", "", from_to(first, RELEASES - 1)},
        {"", "+", from_to(first, RELEASES - 1)},
        {"> ", "", from_to(last + 1, RELEASES - 1)},
        {"", " or later", from_to(first, RELEASES - 1)},
        {"<", "", from_to(0, first - 1)},
        {"<= ", "", from_to(0, last)},
        {"up to ", "", from_to(0, last)},
        {"!=", ".*", all & ~from_to(first, last)},
    };
    int form = g_rand_int_range(random, 0, G_N_ELEMENTS(forms));
    g_string_append_printf(typed, "%s%d", forms[form].before, major);
    if (minor >= 0)
        g_string_append_printf(typed, ".%d", minor);
    g_string_append(typed, forms[form].after);
    return forms[form].allowed;
}

static guint64 add_alternative(GString *typed, GRand *random)
{
    static const char *const ands[] = {",", ", ", " and ", " "};
    static const char *const dashes[] = {"-", " - ", " to ", ".."};
    if (g_rand_boolean(random)) {
        int first = g_rand_int_range(random, 0, RELEASES);
        int last = g_rand_int_range(random, 0, RELEASES);
        g_string_append_printf(typed, "%d.%d%s%d.%d", first / MINORS, first % MINORS,
                               PICK(random, dashes), last / MINORS, last % MINORS);
        return from_to(first, last);
    }
    guint64 allowed = add_limit(typed, random);
    for (int more = g_rand_int_range(random, 0, 3); more > 0; more--)
        allowed &= add_limit(g_string_append(typed, PICK(random, ands)), random);
    return allowed;
}

static void test_random_ranges(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int round = 0; round < 400; round++) {
        g_autoptr(GString) typed = g_string_new(NULL);
        guint64 allowed = add_alternative(typed, random);
        if (g_rand_boolean(random))
            allowed |= add_alternative(g_string_append(typed, " or "), random);
        g_test_message("%s", typed->str);
        g_autofree char *range = range_parse(typed->str);
        g_assert_nonnull(range);
        g_autofree char *again = range_parse(range);
        g_assert_cmpstr(again, ==, range);
        for (int release = 0; release < RELEASES; release++) {
            g_autofree char *version =
                g_strdup_printf("%d.%d.%d", release / MINORS, release % MINORS, round % 20);
            g_assert_cmpint(range_allows(range, version), ==, allowed >> release & 1);
        }
        g_assert_cmpint(range_reaches(range, "1.2", "1.11"), ==,
                        (allowed & from_to(MINORS + 2, MINORS + 10)) != 0);
    }
}

static void test_sizes(void)
{
    static const struct {
        const char *typed;
        gint64 mib; /* -1 if refused */
    } sizes[] = {{"8 GB", 8192},   {"8", 8192},       {"8g+", 8192},  {">= 512MiB", 512},
                 {"1,5 GB", 1536}, {"1 TB", 1 << 20}, {"8192", -1},   {"8,192 MB", -1},
                 {"-1 GB", -1},    {"8 kB", -1},      {"plenty", -1}, {"<8 GB", -1}};
    for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++) {
        gint64 mib;
        g_assert_cmpint(size_parse(sizes[i].typed, &mib) ? mib : -1, ==, sizes[i].mib);
    }
}

static void test_cards_meet_the_size_that_they_are_sold_with(void)
{
    static const gint64 reported_and_sold[][2] = {
        {8188, 8}, {7620, 8}, {11264, 11}, {15109, 16}, {23034, 24}};
    for (size_t i = 0; i < G_N_ELEMENTS(reported_and_sold); i++) {
        const gint64 *card = reported_and_sold[i];
        g_assert_true(size_as_sold_reaches(card[0], card[1] * 1024));
        g_assert_false(size_as_sold_reaches(card[0], (card[1] + 1) * 1024));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/range/spellings", test_spellings);
    g_test_add_func("/range/bounds", test_a_bound_counts_as_far_as_it_is_written);
    g_test_add_func("/range/packages", test_packages_follow_pip);
    g_test_add_func("/range/random", test_random_ranges);
    g_test_add_func("/size/spellings", test_sizes);
    g_test_add_func("/size/as-sold", test_cards_meet_the_size_that_they_are_sold_with);
    return g_test_run();
}
