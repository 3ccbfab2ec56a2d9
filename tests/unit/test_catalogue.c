/* The catalogue is well formed, and the engine that words and matches it is right. */
#include "detect/sys/embedded.h"
#include "wizard/findings/catalogue.h"
#include "wizard/findings/finding.h"
#include "wizard/findings/sieve.h"
#include "wizard/text/advice.h"
#include "wizard/text/template.h"

#define ONE_OF(word, ...) g_strv_contains(CELLS(__VA_ARGS__), word)

static const System systems[] = {
    {.distro = "debian"},
    {.distro = "ubuntu"},
    {.distro = "fedora"},
    {.distro = "rhel"},
    {.distro = "arch"},
    {.distro = "opensuse"},
    {.os = "macos"},
    {.distro = NULL},
    {.distro = "ubuntu", .wsl = true},
    {.distro = "ubuntu", .jetson = true},
};

static void expect(bool holds, const char *code, const char *complaint, const char *about)
{
    if (holds)
        return;
    g_test_message("%s: %s: %s", code, complaint, about ?: "");
    g_test_fail();
}

static void test_keys(void)
{
    for (const EmbeddedFile *file = embedded_files; file->name; file++) {
        if (!g_str_has_prefix(file->name, "assets/findings/"))
            continue;
        const GPtrArray *nodes = embedded_yaml(file->name)->children;
        FOR_EACH (const YamlNode, node, nodes)
            FOR_EACH (const YamlNode, field, node->children)
                expect(ONE_OF(field->key, "code", "severity", "needs", "title", "brief", "message",
                              "evidence", "fix", "explains", "symptoms", "log_message", "log_fix"),
                       yaml_text(node, "code"), "unknown key", field->key);
    }
}

static void check_systems(const CatalogueEntry *entry, const YamlNode *fix)
{
    if (!fix || fix->kind != YAML_MAP)
        return;
    FOR_EACH (const YamlNode, steps, fix->children)
        expect(ONE_OF(steps->key, "conda", "wsl", "jetson", "macos", "debian", "ubuntu", "fedora",
                      "rhel", "arch", "opensuse", "other", "always"),
               entry->code, "unknown system", steps->key);
}

/* Without this, renaming a field would silently remove a line of evidence. */
static void test_record_fields_exist(void)
{
    const struct {
        const char *name;
        const RecordType *type;
    } records[] = {{"Toolkit", &toolkit_type},
                   {"Compiler", &compiler_type},
                   {"Nvcc", &nvcc_type},
                   {"Python", &python_type},
                   {"Driver", &driver_type},
                   {"CudaTrial", &cuda_trial_type},
                   {"KernelModule", &kernel_module_type}};
    g_autoptr(json_t) values = json_object();
    for (gsize i = 0; i < G_N_ELEMENTS(records); i++) {
        void *record = record_new(records[i].type);
        values_set_record(values, records[i].name, record);
        record_free(record);
    }
    g_autoptr(Texts) names = texts_new();
    for (const EmbeddedFile *file = embedded_files; file->name; file++)
        if (g_str_has_prefix(file->name, "assets/findings/"))
            texts_add_captures(names, embedded_text(file->name), "{{[#^]?(\\w+\\.[\\w.]+)");
    g_assert_cmpuint(names->len, >, 0);
    FOR_EACH (const char, name, names) {
        g_autoptr(Texts) keys = texts_split(name, ".");
        const json_t *value = values;
        FOR_EACH (const char, key, keys)
            value = json_object_get(value, key);
        expect(value, "catalogue", "no such field", name);
    }
}

static void test_entries(void)
{
    const GPtrArray *entries = catalogue();
    FOR_EACH (const CatalogueEntry, entry, entries) {
        const char *code = entry->code;
        expect(catalogue_find(code) == entry, code, "defined twice", NULL);
        expect(g_regex_match_simple("^[a-z0-9-]+$", code, 0, 0), code, "odd code", NULL);
        expect(ONE_OF(entry->severity, "error", "warning", "note"), code, "severity", NULL);
        expect(!entry->needs || ONE_OF(entry->needs, "root", "reboot"), code, "needs", NULL);
        expect(entry->title && !strstr(entry->title, "{{"), code, "title", entry->title);
        FOR_EACH (const char, consequence, entry->explains)
            expect(catalogue_find(consequence), code, "explains an unknown code", consequence);
        FOR_EACH (const char, pattern, entry->symptoms) {
            g_autoptr(GRegex) symptom = symptom_compile(pattern, NULL);
            expect(symptom && !g_regex_match(symptom, "\n", 0, NULL), code, "symptom", pattern);
        }
        check_systems(entry, entry->fix);
        check_systems(entry, entry->log_fix ?: entry->fix);
    }
}

/* For a name such as "Python.prefix", this creates the objects that hold the value. */
static void set_nested(json_t *values, const char *name, const char *value)
{
    const char *dot = strchr(name, '.');
    if (!dot) {
        values_set(values, name, value);
        return;
    }
    g_autofree char *key = g_strndup(name, dot - name);
    if (!json_object_get(values, key))
        json_object_set_new(values, key, json_object());
    set_nested(json_object_get(values, key), dot + 1, value);
}

static void fill_tags(json_t *values, const char *template, const char *value)
{
    for (const char *at = template; at && (at = strstr(at, "{{"));) {
        at += strspn(at, "{#^/");
        g_autofree char *name = g_strndup(at, strcspn(at, "|}"));
        set_nested(values, name, value);
    }
}

static void check_wording(const Finding *finding)
{
    g_autoptr(Texts) texts = texts_of(finding->message, finding->brief, NULL);
    g_ptr_array_extend_and_steal(texts, fix_texts(finding->fix));
    FOR_EACH (const char, text, texts)
        expect(!strstr(text, "{{") && !strstr(text, "}}") && !strpbrk(text, "\n\x01"),
               finding->code, "badly filled", text);
}

static void test_wording(void)
{
    const GPtrArray *entries = catalogue();
    FOR_EACH (const CatalogueEntry, entry, entries) {
        for (const System *system = systems; system < systems + G_N_ELEMENTS(systems); system++) {
            g_autoptr(GPtrArray) findings = records_new();
            g_autoptr(GPtrArray) steps = catalogue_steps(entry->fix, system, false);
            json_t *values = json_object();
            fill_tags(values, entry->message, "value");
            FOR_EACH (const char, step, steps)
                fill_tags(values, step, "value");
            check_wording(finding_add(findings, system, entry->code, values));
            check_wording(finding_add(findings, system, entry->code, NULL));
            if (entry->symptoms->len == 0)
                continue;
            const Finding *from_log = finding_add_from_log(findings, system, entry->code, NULL);
            check_wording(from_log);
            expect(from_log->fix->len > 0, entry->code, "no fix from a log on", system->distro);
        }
    }
}

#define FORGED "1; 'x' \"$(id)\""

static void check_forged_step(const char *code, const FixStep *step)
{
    g_auto(GStrv) words = NULL;
    if (step->kind == FIX_SHELL_LINE)
        expect(g_shell_parse_argv(step->text, NULL, &words, NULL), code, "quotes", step->text);
    else
        words = texts_to_strv(step->arguments);
    for (char **word = words; word && *word; word++)
        expect(!strstr(*word, "1;") || strstr(*word, FORGED), code, "a value was split", *word);
}

static void test_forged_value_stays_one_argument(void)
{
    const GPtrArray *entries = catalogue();
    FOR_EACH (const CatalogueEntry, entry, entries) {
        for (const System *system = systems; system < systems + G_N_ELEMENTS(systems); system++) {
            g_autoptr(GPtrArray) steps = catalogue_steps(entry->fix, system, system->wsl);
            g_autoptr(GPtrArray) fix = records_new();
            FOR_EACH (const char, step, steps) {
                g_autoptr(json_t) values = json_object();
                fill_tags(values, step, FORGED);
                json_object_del(values, "command"); /* cudawiz makes these two itself */
                json_object_del(values, "use");
                fix_add_template(fix, step, values);
            }
            FOR_EACH (const FixStep, step, fix)
                check_forged_step(entry->code, step);
        }
    }
}

static void test_only_a_scanned_step_may_run(void)
{
    g_autoptr(GPtrArray) findings = records_new();
    const char *code = "driver-needs-reboot";
    const GPtrArray *fix = finding_add(findings, systems, code, NULL)->fix;
    const FixStep *step = fix->pdata[1];
    g_assert_true(step->kind == FIX_COMMAND && step->needs_root && step->needs_reboot);
    g_assert_true(step->may_run);

    g_autoptr(json_t) json = findings_to_json(findings);
    g_autoptr(GPtrArray) others = findings_from_json(json, NULL);
    finding_add_from_log(others, systems, code, NULL);
    FOR_EACH (const Finding, other, others) {
        step = other->fix->pdata[1];
        g_assert_true(step->needs_root && !step->may_run);
    }
}

static void test_options_are_added_when_shown(void)
{
    g_autoptr(GPtrArray) fix = records_new();
    fix_add_template(fix, "$ cudawiz setup --install toolkit", NULL);
    advice_context = (AdviceContext){.setup = "old", .repairing = true};
    g_autofree char *repairing = fix_to_text("Run:", fix);
    g_assert_cmpstr(repairing, ==, "Run:\n$ cudawiz repair --use old --install toolkit");
    advice_context = (AdviceContext){.profile = "my class.yaml"};
    g_assert_cmpstr(advice_command("setup -y"), ==, "cudawiz setup --profile 'my class.yaml' -y");
    advice_context = (AdviceContext){0};
}

static void test_settling(void)
{
    g_autoptr(GPtrArray) findings = records_new();
    finding_add(findings, systems, "under-sudo", NULL);
    finding_add(findings, systems, "test-compile-failed", NULL);
    texts_add(finding_add(findings, systems, "compiler-too-new", NULL)->evidence, "one");
    texts_add(finding_add(findings, systems, "compiler-too-new", NULL)->evidence, "two");
    findings_settle(findings);
    g_assert_cmpuint(findings->len, ==, 2);
    g_assert_true(findings_primary(findings) == findings->pdata[0]);
    g_assert_cmpstr(findings_primary(findings)->code, ==, "compiler-too-new");
    g_assert_cmpuint(findings_primary(findings)->evidence->len, ==, 2);
}

static Sieve *sieve_of(const char *text)
{
    g_autoptr(GString) string = g_string_new(text);
    Sieve *sieve = sieve_new();
    sieve_add(sieve, string);
    return sieve;
}

static void test_sieve_rules_out(void)
{
    g_autoptr(Sieve) sieve = sieve_of("cannot find -lcuda");
    g_assert_false(sieve_passes(sieve, "cannot find -lcurand"));
    g_assert_false(sieve_passes(sieve, "(?:unable|failed) to|(?<part>missing)+"));
    g_assert_true(sieve_passes(sieve, "(?:really )?(?i:CANNOT) find (?!nothing)"));
}

static void test_sieve_never_loses_a_match(void)
{
    static const char *const pieces[] = {
        "abab",  "baab", "a",    "b",     "ABBA", "|",   "?",     "*",     "+",
        "{0,2}", "{2}",  "(",    "(?:",   "(?!",  "(?=", "(?i)",  "(?<n>", "(?<!b)",
        ")",     ")?",   "[ab]", "[^]|]", "\\.",  ".",   "\\x61", "\\w",   "[[:alpha:])]",
        "(?i:",  "^",    "\\|",  "aabba"};
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    const char *text = "abababbab.abab";
    g_autoptr(Sieve) sieve = sieve_of(text);
    int matches = 0;
    for (int round = 0; round < 20000; round++) {
        g_autoptr(GString) pattern = g_string_new(NULL);
        for (int i = 0; i <= round % 7; i++)
            g_string_append(pattern, pieces[g_rand_int_range(random, 0, G_N_ELEMENTS(pieces))]);
        g_autoptr(GRegex) regex = g_regex_new(pattern->str, G_REGEX_DUPNAMES, 0, NULL);
        if (regex && g_regex_match(regex, text, 0, NULL) && ++matches)
            expect(sieve_passes(sieve, pattern->str), "sieve", "lost", pattern->str);
    }
    g_assert_cmpint(matches, >, 1000);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/catalogue/settling", test_settling);
    g_test_add_func("/catalogue/forged-value", test_forged_value_stays_one_argument);
    g_test_add_func("/fix/may-run", test_only_a_scanned_step_may_run);
    g_test_add_func("/fix/options", test_options_are_added_when_shown);
    g_test_add_func("/sieve/rules-out", test_sieve_rules_out);
    g_test_add_func("/sieve/never-loses-a-match", test_sieve_never_loses_a_match);
    g_test_add_func("/catalogue/keys", test_keys);
    g_test_add_func("/catalogue/record-fields", test_record_fields_exist);
    g_test_add_func("/catalogue/entries", test_entries);
    g_test_add_func("/catalogue/wording", test_wording);
    return g_test_run();
}
