/* The redactor, and reports with any content. */
#include "wizard/rules/describe.h"
#include "wizard/saved/redact.h"
#include "wizard/saved/report.h"

static const struct {
    const char *user, *host, *home, *text, *hidden;
} redactions[] = {
    {"qzuser", "qzbox.lab.example", "/home/qzuser",
     "-I/home/qzuser/inc /scratch/qzuser/env qzuser@qzbox qzbox.lab.example pip-of-qzuser",
     "-I/home/user/inc /scratch/user/env user@host host pip-of-user"},
    {"qzuser", "qzuser-laptop", "/nfs/a/qzuser", "/nfs/a/qzuser/x on qzuser-laptop, qzusers",
     "/home/user/x on host, qzusers"},
    {"a", "b", "/home/a", "/home/a/env is a venv; a@b; /data/a/bin; /home/ab",
     "/home/user/env is a venv; user@host; /data/user/bin; /home/user2"},
    {"cuda", "nvidia", "/home/cuda", "/usr/local/cuda/bin /home/cuda/cuda nvidia-smi",
     "/usr/local/cuda/bin /home/user/cuda nvidia-smi"},
    {"ubuntu", "debian", "/home/ubuntu", "ubuntu debian /home/ubuntu", "ubuntu debian /home/user"},
    {"root", "qzbox", "/root", "/root/env needs root; /home/x/a /mnt/c/Users/y /home/x",
     "/root/env needs root; /home/user2/a /mnt/c/Users/user3 /home/user2"},
    {"q(\xff", "", "/", "/usr/bin /tmp/q(\xff/", "/usr/bin /tmp/user/"},
    {NULL, NULL, NULL, "GPU-8d1e2f3a-0000-1111-2222-333344445555, Serial Number : 1324021008765",
     "GPU-hidden, Serial Number : hidden"},
    {NULL, NULL, NULL, "https://me:token@example.org/simple", "https://hidden@example.org/simple"},
};

static void test_names(void)
{
    for (gsize i = 0; i < G_N_ELEMENTS(redactions); i++) {
        g_autoptr(Machine) machine = record_new(&machine_type);
        text_set(&machine->system->user, redactions[i].user);
        text_set(&machine->system->hostname, redactions[i].host);
        text_set(&machine->system->home, redactions[i].home);
        g_autoptr(Names) names = names_new(machine);
        g_autofree char *hidden = names_hide(names, redactions[i].text);
        g_assert_cmpstr(hidden, ==, redactions[i].hidden);
    }
}

/* Each key has the right type. Paths come from few values, so that the choice often finds them. */
static json_t *random_text(GRand *random, const char *key)
{
    static const char *const texts[] = {"",
                                        "13.0",
                                        "11.5",
                                        "3.12.1",
                                        "8.6",
                                        "580.65.06",
                                        "gcc",
                                        "clang",
                                        "conda",
                                        "venv",
                                        "stub",
                                        "linux",
                                        "macos",
                                        "x86_64",
                                        "sm_86",
                                        "nouveau",
                                        "search",
                                        "root",
                                        "flags",
                                        "PATH",
                                        "misspelled",
                                        "debian",
                                        "nvidia",
                                        "/a -> /b",
                                        "wheel",
                                        "%s%n{{",
                                        "\x1b[2J\xc2\x9b\xff\n```",
                                        "LD_LIBRARY_PATH",
                                        "99999999999999999999"};
    if (g_strv_contains(CELLS("path", "root", "cuda", "cxx", "python"), key))
        return json_string(g_rand_int_range(random, 0, 8) ? "/a" : "/b");
    return text_to_json(texts[g_rand_int_range(random, 0, G_N_ELEMENTS(texts))]);
}

static json_t *random_record(GRand *random, const RecordType *type, double density);

static json_t *random_value(GRand *random, const Field *field, double density)
{
    static const json_int_t numbers[] = {-1, 1, 13, 34, 100, 803, 999, G_MAXINT, G_MAXINT64};
    if (field->kind == KIND_TEXT)
        return random_text(random, field->name);
    if (field->kind == KIND_FLAG)
        return json_boolean(g_rand_boolean(random));
    if (field->kind == KIND_RECORD)
        return random_record(random, field->nested, density);
    if (field->kind != KIND_TEXTS && field->kind != KIND_RECORDS)
        return json_integer(numbers[g_rand_int_range(random, 0, G_N_ELEMENTS(numbers))]);
    json_t *list = json_array();
    for (int count = g_rand_int_range(random, 0, 3); count > 0; count--)
        json_array_append_new(list, field->nested ? random_record(random, field->nested, density)
                                                  : random_text(random, field->name));
    return list;
}

static json_t *random_record(GRand *random, const RecordType *type, double density)
{
    g_assert(type);
    json_t *record = json_object();
    for (const Field *field = type->fields; field->name; field++) {
        bool identifies = g_strv_contains(
            CELLS("path", "root", "name", "role", "text", "cuda", "cxx"), field->name);
        if (field->nested || g_rand_double(random) < (identifies ? 0.97 : density))
            json_object_set_new(record, field->name, random_value(random, field, density));
    }
    return record;
}

static bool diagnose_random_report(guint32 seed)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    double density = g_rand_double(random);
    g_autoptr(json_t) json = json_pack("{si so so s[o]}", "format", 1, "machine",
                                       random_record(random, &machine_type, density), "choice",
                                       random_record(random, &choice_type, 0.9), "proofs",
                                       random_record(random, &test_compile_type, density));
    g_autoptr(Report) report = report_from_json(json, NULL);
    if (!report)
        return false;
    Subject subject = report_subject(report);
    g_autoptr(GPtrArray) findings = check(&subject);
    if (seed % 8 == 0) {
        g_autoptr(json_t) again = report_to_json(&subject, findings);
        g_autofree char *markdown = report_to_markdown(again);
        g_assert_null(strpbrk(markdown, "\x1b\x9b\xff"));
    }
    return true;
}

static void test_any_content(void)
{
    int rounds = g_test_slow() ? 5000 : 400, loaded = 0;
    for (int seed = 0; seed < rounds; seed++)
        loaded += diagnose_random_report(seed);
    g_assert_cmpint(loaded, >, rounds / 4);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/report/names", test_names);
    g_test_add_func("/report/any-content", test_any_content);
    return g_test_run();
}
