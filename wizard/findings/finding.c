#include "wizard/findings/finding.h"

#include "wizard/findings/catalogue.h"

const char *const severity_names[] = {NULL, "note", "warning", "error"};
const char *const need_names[] = {NULL, "root", "reboot"};

RECORD_DEFINE(Finding, finding, FIELD(Finding, code), FIELD_ENUM(Finding, severity, severity_names),
              FIELD(Finding, message), FIELD(Finding, brief), FIELD(Finding, evidence),
              FIELD_RECORDS(Finding, fix, fix_step), FIELD_ENUM(Finding, needs, need_names),
              FIELD(Finding, replaces), FIELD(Finding, possible));

Severity finding_severity(const Finding *finding)
{
    return finding ? finding->severity : SEVERITY_NONE;
}

Mark finding_mark(const Finding *finding)
{
    static const Mark marks[] = {[SEVERITY_NONE] = MARK_GOOD,
                                 [SEVERITY_NOTE] = MARK_NOTE,
                                 [SEVERITY_WARNING] = MARK_WARNING,
                                 [SEVERITY_ERROR] = MARK_BAD};
    return marks[finding_severity(finding)];
}

const Finding *findings_worst(const GPtrArray *findings)
{
    const Finding *worst = NULL;
    FOR_EACH (const Finding, finding, findings)
        if (finding_severity(finding) > finding_severity(worst))
            worst = finding;
    return worst;
}

const Finding *findings_get(const GPtrArray *findings, const char *code)
{
    FOR_EACH (const Finding, finding, findings)
        if (text_equal(finding->code, code))
            return finding;
    return NULL;
}

/* Merges findings with the same code and message into the first of them. */
static void merge_repeats(GPtrArray *findings)
{
    g_autoptr(GHashTable) firsts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < findings->len; i++) {
        Finding *finding = findings->pdata[i];
        g_autofree char *says = g_strjoin(" ", finding->code, finding->message, NULL);
        Finding *first = g_hash_table_lookup(firsts, says);
        if (!first) {
            g_hash_table_insert(firsts, g_steal_pointer(&says), finding);
            continue;
        }
        FOR_EACH (const char, evidence, finding->evidence)
            texts_add_unique(first->evidence, evidence);
        if (finding_severity(finding) > finding_severity(first))
            first->severity = finding->severity;
        g_ptr_array_remove_index(findings, i--);
    }
}

/* Of two codes that explain each other, the earlier one is the cause. */
static bool is_consequence(const Texts *certain, const char *code)
{
    bool earlier = true;
    FOR_EACH (const char, cause, certain) {
        earlier = earlier && !text_equal(cause, code);
        if (catalogue_explains(cause, code) && (earlier || !catalogue_explains(code, cause)))
            return true;
    }
    return false;
}

static int most_severe_first(const void *a, const void *b)
{
    const Finding *first = *(const Finding *const *)a, *second = *(const Finding *const *)b;
    return (int)finding_severity(second) - (int)finding_severity(first)
               ?: first->possible - second->possible;
}

void findings_settle(GPtrArray *findings)
{
    merge_repeats(findings);
    g_autoptr(Texts) certain = texts_new();
    FOR_EACH (const Finding, finding, findings)
        if (!finding->possible)
            texts_add_unique(certain, finding->code);
    for (guint i = findings->len; i-- > 0;)
        if (is_consequence(certain, ((const Finding *)findings->pdata[i])->code))
            g_ptr_array_remove_index(findings, i);
    g_ptr_array_sort(findings, most_severe_first);
}

const Finding *findings_primary(const GPtrArray *findings)
{
    const Finding *worst = findings_worst(findings);
    return finding_severity(worst) >= SEVERITY_WARNING ? worst : NULL;
}

json_t *findings_to_json(const GPtrArray *findings)
{
    json_t *list = json_array();
    FOR_EACH (const Finding, finding, findings) {
        json_t *json = record_to_json(finding);
        g_autoptr(Texts) steps = fix_texts(finding->fix);
        json_object_set_new(json, "fix", texts_to_json(steps));
        json_array_append_new(list, json);
    }
    return list;
}

/* The "fix" key of a saved finding, which is a list of strings. */
typedef struct {
    Texts *fix;
} SavedFix;
static RECORD_DEFINE(SavedFix, saved_fix, FIELD(SavedFix, fix));

GPtrArray *findings_from_json(const json_t *json, GError **error)
{
    g_autoptr(GPtrArray) fixes = records_from_json(&saved_fix_type, json, error);
    if (!fixes)
        return NULL;
    g_autoptr(json_t) rest = json_deep_copy(json);
    for (guint i = 0; i < fixes->len; i++)
        json_object_del(json_array_get(rest, i), "fix");
    GPtrArray *findings = records_from_json(&finding_type, rest, error);
    for (guint i = 0; findings && i < findings->len; i++) {
        const SavedFix *saved = fixes->pdata[i];
        FOR_EACH (const char, step, saved->fix)
            fix_add_text(((Finding *)findings->pdata[i])->fix, step);
    }
    return findings;
}

void finding_describe_details(const Finding *finding, Document *document)
{
    FOR_EACH (const char, evidence, finding->evidence)
        document_detail(document, "Seen: %s", evidence);
    fix_describe(finding->fix, finding_severity(finding) > SEVERITY_NOTE ? "Fix:" : NULL, document);
}

void findings_describe(const GPtrArray *findings, Document *document)
{
    FOR_EACH (const Finding, finding, findings) {
        if (finding != findings->pdata[0])
            document_gap(document);
        document_text(document, finding->possible ? MARK_WARNING : finding_mark(finding),
                      "%s%s [%s]", finding->possible ? "Possible cause: " : "", finding->message,
                      finding->code);
        finding_describe_details(finding, document);
    }
}
