#include "wizard/saved/report.h"

#include "detect/sys/error.h"
#include "wizard/findings/log.h"
#include "wizard/saved/checklist.h"
#include "wizard/verify/sample_diagnose.h"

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
    record_free(report->machine);
    record_free(report->choice);
    record_free(report->requirements);
    record_free(report->profile);
    record_free(report->saved);
    record_free(report->sample);
    g_clear_pointer(&report->compiles, g_ptr_array_unref);
    g_clear_pointer(&report->findings, g_ptr_array_unref);
    g_free(report);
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

/* Leaves `slot` alone if the key is absent or null. */
static bool read_part(const json_t *json, const char *key, const RecordType *type, void *slot,
                      GError **error)
{
    const json_t *value = json_object_get(json, key);
    if (!value || json_is_null(value))
        return true;
    void *part = type == &finding_type        ? findings_from_json(value, error)
                 : type == &test_compile_type ? records_from_json(type, value, error)
                                              : record_from_json(type, value, error);
    if (!part)
        g_prefix_error(error, "\"%s\" ", key);
    return (*(void **)slot = part);
}

static Report *read_report(json_t *json, int *objects, GError **error)
{
    if (!check_format(json, error) || !check_tree(json, NULL, 0, objects, error))
        return NULL;
    g_autoptr(Report) report = g_new0(Report, 1);
    report->json = json_incref(json);
    if (!read_part(json, "machine", &machine_type, &report->machine, error) ||
        !read_part(json, "choice", &choice_type, &report->choice, error) ||
        !read_part(json, "proofs", &test_compile_type, &report->compiles, error) ||
        !read_part(json, "requirements", &requirements_type, &report->requirements, error) ||
        !read_part(json, "findings", &finding_type, &report->findings, error) ||
        !read_part(json, "profile", &profile_type, &report->profile, error) ||
        !read_part(json, "saved", &saved_setup_type, &report->saved, error) ||
        !read_part(json, "sample", &sample_type, &report->sample, error))
        return NULL;
    report->machine = report->machine ?: record_new(&machine_type);
    report->choice = report->choice ?: record_new(&choice_type);
    report->compiles = report->compiles ?: records_new();
    report->requirements = report->requirements ?: record_new(&requirements_type);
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
