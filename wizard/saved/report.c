#include "wizard/saved/report.h"

#include "detect/sys/error.h"
#include "wizard/findings/log.h"
#include "wizard/saved/checklist.h"

/* `json` and `findings` are not listed, because they need their own code. */
static RECORD_DEFINE(
    Report, report, FIELD_RECORD(Report, machine, machine), FIELD_RECORD(Report, choice, choice),
    {"proofs", KIND_RECORDS, offsetof(Report, compiles), .nested = &test_compile_type},
    FIELD_RECORD(Report, requirements, requirements), FIELD_RECORD(Report, profile, profile),
    FIELD_RECORD(Report, saved, saved_setup), FIELD_RECORD(Report, sample, sample));

void report_set_findings(json_t *report, const GPtrArray *findings)
{
    const Finding *primary = findings_primary(findings);
    json_object_set_new(report, "primary", text_to_json(primary ? primary->code : NULL));
    json_object_set_new(report, "findings", findings_to_json(findings));
}

json_t *report_to_json(const Subject *subject, const GPtrArray *findings)
{
    json_t *report = json_pack(
        "{si ss so so so so}", "format", REPORT_FORMAT, "cudawiz", CUDAWIZ_VERSION, "machine",
        record_to_json(subject->machine), "choice", record_to_json(subject->choice), "proofs",
        records_to_json(subject->compiles), "requirements", record_to_json(subject->requirements));
    report_set_findings(report, findings);
    return report;
}

void report_free(Report *report)
{
    if (!report)
        return;
    json_decref(report->json);
    g_clear_pointer(&report->findings, g_ptr_array_unref);
    record_free(report);
}

Subject report_subject(const Report *report)
{
    return (Subject){report->machine, report->choice, report->compiles, report->requirements};
}

bool report_is_from_setup(const Report *report)
{
    return report->findings && json_object_get(report->json, "changed");
}

GPtrArray *report_diagnose(const Report *report)
{
    if (report_is_from_setup(report))
        return g_ptr_array_ref(report->findings);
    Subject subject = report_subject(report);
    GPtrArray *findings = check_saved(&subject, report->saved);
    GPtrArray *failure = records_new();
    if (report->sample)
        sample_diagnose(report->sample, report->machine, findings, failure);
    g_ptr_array_extend_and_steal(findings, failure);
    findings_settle(findings);
    workshop_check(report->profile, &subject, findings);
    if (report->json)
        FOR_EACH (Finding, finding, findings)
            fix_forbid_running(finding->fix);
    return findings;
}

static bool check_format(const json_t *json, GError **error)
{
    const json_t *format = json_object_get(json, "format");
    if (json_integer_value(format) > REPORT_FORMAT)
        return fail(error, ERROR_INPUT,
                    "it has format %" JSON_INTEGER_FORMAT ", which needs a newer cudawiz (this "
                    "one reads format %d)",
                    json_integer_value(format), REPORT_FORMAT);
    if (json_integer_value(format) != REPORT_FORMAT || !json_object_get(json, "machine"))
        return fail(error, ERROR_INPUT, "it is not the output of cudawiz doctor --json");
    return true;
}

/* The keys that identify an entry of a list. The rules rely on them. */
static const char *const *identifying_keys(const char *list)
{
    static const struct {
        const char *list;
        const char *keys[4];
    } lists[] = {
        {"pythons", {"path"}},
        {"compilers", {"path"}},
        {"toolkits", {"root"}},
        {"targets", {"path"}},
        {"variables", {"name", "role", "text"}},
        {"lines", {"name", "role", "text"}},
        {"proofs", {"cuda", "cxx"}},
        {"findings", {"code", "severity", "message"}},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(lists); i++)
        if (text_equal(lists[i].list, list))
            return lists[i].keys;
    return NULL;
}

static bool check_entry(const json_t *entry, const char *list, GError **error)
{
    for (const char *const *key = identifying_keys(list); key && *key; key++)
        if (!json_is_string(json_object_get(entry, *key)))
            return fail(error, ERROR_INPUT, "an entry of \"%s\" has no \"%s\"", list, *key);
    return true;
}

/* `name` is the key whose value `json` is. Without `objects`, the limits do not apply. */
static bool check_tree(json_t *json, const char *name, int depth, int *objects, GError **error)
{
    if (objects && json_is_object(json) && ++*objects > REPORT_MAX_OBJECTS)
        return fail(error, ERROR_INPUT, "it holds more than %d objects", REPORT_MAX_OBJECTS);
    if (objects && depth > REPORT_MAX_DEPTH)
        return fail(error, ERROR_INPUT, "it is nested more than %d deep", REPORT_MAX_DEPTH);
    if (!json_is_array(json) && !json_is_object(json))
        return true;
    if (objects && json_array_size(json) > REPORT_MAX_LIST)
        return fail(error, ERROR_INPUT, "a list has more than %d entries", REPORT_MAX_LIST);
    size_t index;
    const char *key;
    json_t *child;
    json_array_foreach (json, index, child)
        if ((json_is_object(child) && !check_entry(child, name, error)) ||
            !check_tree(child, NULL, depth + 1, objects, error))
            return false;
    json_object_foreach (json, key, child)
        if (!check_tree(child, key, depth + 1, objects, error))
            return false;
    return true;
}

static Report *read_report(json_t *json, int *objects, GError **error)
{
    if (!check_format(json, error) || !check_tree(json, NULL, 0, objects, error))
        return NULL;
    g_autoptr(Report) report = record_from_json(&report_type, json, error);
    if (!report)
        return NULL;
    report->json = json_incref(json);
    if (!json_is_object(json_object_get(json, "profile")))
        g_clear_pointer(&report->profile, record_free);
    if (!json_is_object(json_object_get(json, "saved")))
        g_clear_pointer(&report->saved, record_free);
    if (!json_is_object(json_object_get(json, "sample")))
        g_clear_pointer(&report->sample, record_free);

    const json_t *findings = json_object_get(json, "findings");
    if (findings && !json_is_null(findings) &&
        !(report->findings = findings_from_json(findings, error))) {
        g_prefix_error(error, "\"findings\" ");
        return NULL;
    }
    return g_steal_pointer(&report);
}

Report *report_from_json(json_t *json, GError **error)
{
    return read_report(json, NULL, error);
}

static json_t *parse(GBytes *bytes, GError **error)
{
    g_autoptr(GBytes) utf8 = text_decode(bytes);
    gsize length;
    const char *text = g_bytes_get_data(utf8, &length) ?: "";
    const char *fence = g_strstr_len(text, (gssize)length, "\n```json");
    const char *start = fence ? fence + strlen("\n```json") : text;
    json_error_t problem;
    json_t *json = json_loadb(start, length - (gsize)(start - text),
                              fence ? JSON_DISABLE_EOF_CHECK : 0, &problem);
    if (json)
        return json;
    /* Jansson's own message quotes the input. */
    if (json_error_code(&problem) == json_error_stack_overflow)
        fail(error, ERROR_INPUT, "it is nested more than %d deep", REPORT_MAX_DEPTH);
    else if (json_error_code(&problem) == json_error_premature_end_of_input || length == 0)
        fail(error, ERROR_INPUT, "it is empty or cut short");
    else
        fail(error, ERROR_INPUT, "its line %d is not valid JSON", problem.line);
    return NULL;
}

Report *report_load(const char *path, GError **error)
{
    g_autoptr(GBytes) bytes = file_read_input(path, REPORT_MAX_BYTES, error);
    if (!bytes)
        return NULL;
    g_autoptr(GError) reason = NULL;
    g_autoptr(json_t) json = parse(bytes, &reason);
    int objects = 0;
    Report *report = json ? read_report(json, &objects, &reason) : NULL;
    if (!report)
        fail(error, ERROR_INPUT, "Cannot use the report %s: %s.",
             text_equal(path, "-") ? "on standard input" : path, reason->message);
    return report;
}
