#include "wizard/saved/report.h"

#include "detect/sys/error.h"
#include "wizard/findings/log.h"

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
    g_clear_pointer(&report->compiles, g_ptr_array_unref);
    g_clear_pointer(&report->findings, g_ptr_array_unref);
    g_free(report);
}

Subject report_subject(const Report *report)
{
    return (Subject){report->machine, report->choice, report->compiles, report->requirements};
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

/* The keys that tell the entries of a list apart, and that every rule relies on. */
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
        if (json_is_object(entry) && !json_is_string(json_object_get(entry, *key)))
            return fail(error, ERROR_INPUT, "an entry of \"%s\" has no \"%s\"", list, *key);
    return true;
}

static bool check_entries(json_t *json, const char *name, GError **error)
{
    size_t index;
    const char *key;
    json_t *child;
    json_array_foreach (json, index, child)
        if (!check_entry(child, name, error) || !check_entries(child, NULL, error))
            return false;
    json_object_foreach (json, key, child)
        if (!check_entries(child, key, error))
            return false;
    return true;
}

static bool check_limits(json_t *json, int depth, int *objects, GError **error)
{
    if (json_is_object(json) && ++*objects > REPORT_MAX_OBJECTS)
        return fail(error, ERROR_INPUT, "it holds more than %d objects", REPORT_MAX_OBJECTS);
    if (depth > REPORT_MAX_DEPTH)
        return fail(error, ERROR_INPUT, "it is nested more than %d deep", REPORT_MAX_DEPTH);
    if (json_array_size(json) > REPORT_MAX_LIST)
        return fail(error, ERROR_INPUT, "a list has more than %d entries", REPORT_MAX_LIST);
    size_t index;
    const char *key;
    json_t *child;
    json_array_foreach (json, index, child)
        if (!check_limits(child, depth + 1, objects, error))
            return false;
    json_object_foreach (json, key, child)
        if (!check_limits(child, depth + 1, objects, error))
            return false;
    return true;
}

/* An absent part is an empty one. */
static void *read_part(const json_t *json, const char *key, const RecordType *type, bool is_list,
                       GError **error)
{
    const json_t *value = json_object_get(json, key);
    if (!value || json_is_null(value))
        return is_list ? records_new() : record_new(type);
    void *part = type == &finding_type ? findings_from_json(value, error)
                 : is_list             ? records_from_json(type, value, error)
                                       : record_from_json(type, value, error);
    if (!part)
        g_prefix_error(error, "\"%s\" ", key);
    return part;
}

Report *report_from_json(json_t *json, GError **error)
{
    if (!check_format(json, error) || !check_entries(json, NULL, error))
        return NULL;
    Report *report = g_new0(Report, 1);
    report->json = json_incref(json);
    bool whole = (report->machine = read_part(json, "machine", &machine_type, false, error)) &&
                 (report->choice = read_part(json, "choice", &choice_type, false, error)) &&
                 (report->compiles = read_part(json, "proofs", &test_compile_type, true, error)) &&
                 (report->requirements =
                      read_part(json, "requirements", &requirements_type, false, error)) &&
                 (report->findings = read_part(json, "findings", &finding_type, true, error));
    if (!whole)
        g_clear_pointer(&report, report_free);
    return report;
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
    bool fits = json && check_limits(json, 0, &objects, &reason);
    Report *report = fits ? report_from_json(json, &reason) : NULL;
    if (!report)
        fail(error, ERROR_INPUT, "Cannot use the report %s: %s.",
             text_equal(path, "-") ? "on standard input" : path, reason->message);
    return report;
}
