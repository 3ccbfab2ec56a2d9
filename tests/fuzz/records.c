/* What cudawiz saves and reads back, and what one user hands to another. */
#include "detect/sys/yaml.h"
#include "tests/fuzz/fuzz.h"
#include "wizard/output/journal.h"
#include "wizard/output/render.h"
#include "wizard/rules/describe.h"
#include "wizard/saved/checklist.h"
#include "wizard/saved/report.h"
#include "wizard/saved/roster.h"
#include "wizard/session/compare.h"
#include "wizard/verify/sample_readout.h"

#define DELETE '\x7f' /* JSON leaves it as it is, and terminals ignore it */
#define STATE "home/.local/state/cudawiz/"

typedef struct {
    Machine *machine;
    Choice *choice;
    GPtrArray *proofs;
    Requirements *requirements;
    Sample *sample;
    GPtrArray *findings;
    Profile *profile;
    char *name;
    char *date;
} Saved;
static RECORD_DEFINE(Saved, saved, FIELD_RECORD(Saved, machine, machine),
                     FIELD_RECORD(Saved, choice, choice),
                     FIELD_RECORDS(Saved, proofs, test_compile),
                     FIELD_RECORD(Saved, requirements, requirements),
                     FIELD_RECORD(Saved, sample, sample), FIELD_RECORDS(Saved, findings, finding),
                     FIELD_RECORD(Saved, profile, profile), FIELD(Saved, name), FIELD(Saved, date));

static int depth_of(const YamlNode *node)
{
    int deepest = 0;
    g_assert_true(node->line >= 1 && (!node->text || g_utf8_validate(node->text, -1, NULL)));
    FOR_EACH (const YamlNode, child, node->children) {
        g_assert_true(node->kind != YAML_MAP || yaml_get(node, child->key) == child);
        int depth = depth_of(child) + 1;
        deepest = MAX(deepest, depth);
    }
    return deepest;
}

static void read_yaml(const Input *input)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(YamlNode) top = yaml_parse("file", input->text, input->length, &error);
    g_assert_true(top ? !error && depth_of(top) <= YAML_MAX_DEPTH
                      : g_str_has_prefix(error->message, "file:"));
}

static void read_setup(const Input *input)
{
    g_autoptr(Places) places = places_new(input->host, NULL, NULL, NULL);
    g_autoptr(GError) error = NULL;
    g_autoptr(Setup) setup = setup_load(places, &error);
    if (!setup) {
        g_assert_nonnull(strstr(error->message, "setup.yaml"));
        return;
    }
    const char *paths[] = {setup->choice->python, setup->choice->cxx, setup->choice->cuda};
    for (size_t i = 0; i < G_N_ELEMENTS(paths); i++)
        g_assert_true(!paths[i] || g_path_is_absolute(paths[i]));
    FOR_EACH (const char, name, setup->choice->overlay)
        g_assert_cmpint(name[strspn(name, G_CSET_a_2_z G_CSET_DIGITS "_")], ==, '\0');
}

static void diagnose(const Report *report)
{
    Subject subject = report_subject(report);
    g_autoptr(GPtrArray) findings = report_diagnose(report);
    g_autoptr(Document) document = document_new();
    describe_subject(&subject, document);
    findings_describe(findings, document);
    checklist_describe(report->profile, &subject, document);
    assert_inert(document, 80);
}

static void read_report(const Input *input)
{
    g_autoptr(Report) report = report_load(input->file, NULL);
    if (!report)
        return;
    diagnose(report);
    Subject subject = report_subject(report);
    g_autoptr(GPtrArray) findings = check(&subject);
    g_autoptr(json_t) json = report_to_json(&subject, findings);
    g_autofree char *page = report_to_markdown(json);
    for (const char *at = page; *at; at = g_utf8_next_char(at))
        g_assert_true(*at == '\n' || *at == DELETE || !g_unichar_iscntrl(g_utf8_get_char(at)));
    put_file(input->file, page, strlen(page));
    g_autoptr(GError) error = NULL;
    g_autoptr(Report) shared = report_load(input->file, &error);
    g_assert_no_error(error);
    diagnose(shared);
}

static void read_profile(const Input *input)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Profile) profile = profile_load(input->host, input->file, &error);
    if (!profile) {
        g_assert_true(g_str_has_prefix(error->message, input->file));
        return;
    }
    FOR_EACH (const char, package, profile->packages)
        g_assert_true(g_ascii_isalnum(*package) && !strpbrk(package, "/@;\n"));
    g_autoptr(Machine) machine = record_new(&machine_type);
    g_autoptr(Choice) choice = record_new(&choice_type);
    g_autoptr(GPtrArray) compiles = records_new();
    Subject subject = {machine, choice, compiles, profile->requirements};
    g_autoptr(GPtrArray) findings = check(&subject);
    workshop_check(profile, &subject, findings);
    g_autoptr(Document) document = document_new();
    checklist_describe(profile, &subject, document);
    findings_describe(findings, document);
    assert_inert(document, 80);
}

/* Every row has as many cells as the first, and no cell starts as a formula does. */
static void assert_plain_table(const char *csv)
{
    int width = 0, cells = 1;
    bool quoted = false, starts = true;
    g_assert_true(g_utf8_validate(csv, -1, NULL));
    for (const char *at = csv; *at; at++) {
        g_assert_false(starts && strchr("=+-@", at[*at == '"']));
        quoted ^= *at == '"';
        starts = !quoted && (*at == ',' || *at == '\n');
        g_assert_true((guchar)*at >= ' ' || (!quoted && strchr("\r\n", *at)));
        if (*at == '\n') {
            width = width ?: cells;
            g_assert_cmpint(cells, ==, width);
        }
        cells = *at == '\n' ? 1 : cells + starts;
    }
    g_assert_false(quoted);
}

static void read_roster(const Input *input)
{
    g_autoptr(Texts) paths = texts_of(input->file, NULL);
    g_autoptr(GPtrArray) roster = roster_load(paths);
    g_assert_cmpuint(roster->len, ==, 1);
    g_autoptr(Document) document = document_new();
    roster_describe(roster, document);
    assert_inert(document, 80);
    g_autofree char *csv = roster_to_csv(roster);
    assert_plain_table(csv);
    json_decref(roster_to_json(roster));
}

static void read_last_good(const Input *input)
{
    g_autoptr(Places) places = places_new(input->host, NULL, NULL, NULL);
    g_autoptr(Machine) machine = record_new(&machine_type);
    text_set(&machine->system->id, "here");
    g_autoptr(GError) error = NULL;
    g_autoptr(LastGood) last_good = last_good_load(places, machine->system, &error);
    if (!last_good) {
        g_assert_nonnull(strstr(error->message, input->file));
        return;
    }
    g_autoptr(GPtrArray) compiles = records_new();
    g_autoptr(GPtrArray) comparisons =
        compare_with(last_good, &(Subject){machine, last_good->choice, compiles, NULL});
    g_autoptr(Document) document = document_new();
    comparisons_describe(comparisons, document);
    assert_inert(document, 80);
}

/* Proposes to take the changes back, which writes nothing. */
static void read_journal(const Input *input)
{
    g_autoptr(Places) places = places_new(input->host, NULL, NULL, NULL);
    g_autoptr(GPtrArray) entries = journal_read(places, true, false, NULL);
    if (!entries)
        return;
    g_autofree char *file = host_path(input->host, "/home/.bashrc");
    const JournalEntry *entry = entries->pdata[0];
    FOR_EACH (Change, made, entry->changes) {
        g_assert_true(g_path_is_absolute(made->path));
        text_set(&made->path, file);
        g_autofree char *edited = g_strconcat("since\n", made->after, NULL);
        put_file(file, edited, strlen(edited));
        g_autoptr(GPtrArray) changes = changes_new();
        g_autoptr(Texts) kept = texts_new();
        changes_take_back(changes, made, kept, NULL);
        FOR_EACH (const Change, change, changes)
            g_assert_true(change->after && g_str_has_prefix(change->after, "since\n"));
        g_autoptr(Document) document = document_new();
        changes_describe(changes, input->host->home, document);
        assert_inert(document, 80);
    }
}

static void read_readout(const Input *input)
{
    g_autoptr(GKeyFile) readout = readout_parse(input->text);
    g_autoptr(Sample) sample = sample_of_build(NULL);
    sample->status = SAMPLE_PASSED;
    g_free(readout_error(readout));
    for (int index = 0; index < readout_gpu_count(readout); index++) {
        Device *device = readout_device(readout, index);
        if (!device)
            continue;
        g_assert_true(!device->passed || strstr(input->text, "yes"));
        g_ptr_array_add(sample->devices, device);
    }
    g_autoptr(Document) document = document_new();
    sample_describe(sample, document);
    assert_inert(document, 80);
}

const FuzzTarget record_targets[] = {
    {.name = "yaml", read_yaml},
    {"setup", read_setup, .files = {"home/.config/cudawiz/setup.yaml"}},
    {"report", read_report, {"report.json"}, &saved_type},
    {"profile", read_profile, .files = {"profile.yaml"}},
    {"roster", read_roster, {"report.json"}, &saved_type},
    {"proof", read_last_good, {STATE "proofs/here/default.json"}, &last_good_type},
    {"journal", read_journal, {STATE "undo/000001.json"}, &journal_entry_type},
    {.name = "readout", read_readout},
    {0},
};
