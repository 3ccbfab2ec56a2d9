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
    {"jane.doe@qzcorp.example", NULL, NULL,
     "/srv/jane.doe/env /opt/Jane_Doe JANEDOE /x/jdoe2 /x/doe-env does qzcorp.example, an example",
     "/srv/user/env /opt/user user /x/user22 /x/user3-env does host, an example"},
    {"QZCORP\\jane", NULL, NULL, "file:///x/QZCORP%5Cjane /x/qzcorp/Jane/a janet",
     "file:///x/host%5Cuser /x/host/user/a janet"},
    {"Will Li", NULL, NULL, "It will link /usr/lib for Will Li in /srv/li/env and /x/gpu-will/bin",
     "It will link /usr/lib for user in /srv/user2/env and /x/gpu-user3/bin"},
    {"Zoë Müller", NULL, NULL, "/x/zoe /x/müller", "/x/user2 /x/user3"},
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

static const char *const addresses[][2] = {
    {"https://me:Qz1@example.org/simple/", "https://hidden@example.org/simple/"},
    {"socks5h://me:Qz/1@#x@proxy:1080 failed", "socks5h://hidden@proxy:1080 failed"},
    {"proxy me:Qz1@proxy:3128", "proxy hidden@proxy:3128"},
    {"(from http://[::1]:80/qztoken/simple/).", "(from http://[::1]:80/hidden/simple/)."},
    {"'https://h/a-1-py3-none-any.whl?sig=Qz1#Qz2'", "'https://h/a-1-py3-none-any.whl?hidden'"},
    {"https://h#Qz1, https://h?u=a@b&k=Qz1", "https://h#hidden, https://h?hidden"},
    {"git+ssh://git@h/Qz1/pycuda@Qz2", "git+ssh://hidden@h/hidden/hidden"},
    {"git@h:Qz1/pycuda", "git@h:hidden/pycuda"},
    {"h.org/t/Qz1/conda-forge/linux-64", "h.org/t/hidden/conda-forge/linux-64"},
    {"exceeded with url: /Qz1/simple/ (Caused", "exceeded with url: /hidden/simple/ (Caused"},
    {"broken by 'Error('x')': /Qz1/simple/", "broken by 'Error('x')': /hidden/simple/"},
    {"http://h/Qz1/qz2 gave 404 for /Qz1/qz2/qz3, not /a/Qz1/qz2",
     "http://h/hidden/hidden gave 404 for /hidden/hidden/hidden, not /a/Qz1/qz2"},
    {"Qz1/qz2/noarch from http://h/Qz1/qz2", "hidden/hidden/noarch from http://h/hidden/hidden"},
    {"link Qz.zip?sig=Qz1", "link Qz.zip?hidden"},
    {"file:///srv/qz/a /tmp/t/qz/b a.c:1: why? `std::f()@GLIBCXX_3.4.29'", NULL},
    {"(https://developer.nvidia.com/cuda-downloads), and", NULL},
};

static void test_addresses(void)
{
    for (gsize i = 0; i < G_N_ELEMENTS(addresses); i++) {
        g_autoptr(GRegex) pattern = addresses_pattern(addresses[i][0]);
        g_autofree char *hidden = addresses_hide(pattern, addresses[i][0]);
        g_assert_cmpstr(hidden, ==, addresses[i][1] ?: addresses[i][0]);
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
    if (field->kind == KIND_ENUM)
        return text_to_json(field->names[g_rand_int_range(random, 0, (int)field->name_count)]);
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
    g_test_set_nonfatal_assertions();
    g_test_add_func("/report/names", test_names);
    g_test_add_func("/report/addresses", test_addresses);
    g_test_add_func("/report/any-content", test_any_content);
    return g_test_run();
}
