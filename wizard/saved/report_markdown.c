#include "screens/line.h"
#include "wizard/rules/describe.h"
#include "wizard/saved/redact.h"
#include "wizard/saved/report.h"
#include "wizard/text/template.h"

enum { LOG_LINES = 30, LOG_COLUMNS = 400 };

/* One line, with all markup escaped. */
static void set_prose(json_t *values, const char *name, const char *text)
{
    g_autoptr(Line) line = line_of(STYLE_PLAIN, text ?: "");
    g_autoptr(GString) escaped = g_string_new(NULL);
    for (const char *at = line->text->str; *at; at++) {
        if (strchr("\\`*_[]<>&~|$@#!", *at))
            g_string_append_c(escaped, '\\');
        g_string_append_c(escaped, *at);
    }
    values_set(values, name, escaped->str);
}

/* An indented code block, because no text inside can end it early. */
static void set_block(json_t *values, const char *name, const Document *document)
{
    g_autofree char *text = NULL;
    size_t size;
    FILE *stream = open_memstream(&text, &size);
    document_print(document, stream);
    fclose(stream);
    g_autoptr(GRegex) line = g_regex_new("(?m)^[^\n]", G_REGEX_RAW | G_REGEX_NEWLINE_LF, 0, NULL);
    g_autofree char *block = g_regex_replace(line, g_strchomp(text), -1, 0, "    \\0", 0, NULL);
    values_set(values, name, block);
}

static json_t *finding_values(const Finding *finding)
{
    json_t *values = json_object();
    set_prose(values, "severity", severity_names[finding->severity]);
    set_prose(values, "code", finding->code);
    set_prose(values, "message", finding->message);
    g_autoptr(Document) details = document_new();
    finding_describe_details(finding, details);
    set_block(values, "details", details);
    return values;
}

static void set_log(json_t *values, const Subject *subject)
{
    const TestCompile *compile =
        compiles_find(subject->compiles, subject->choice->cuda, subject->choice->cxx);
    if (!compile || compile->passed)
        return;
    g_autoptr(Texts) lines = texts_split(compile->log, "\r\n");
    g_autoptr(Document) document = document_new();
    for (guint i = 0; i < MIN(lines->len, LOG_LINES); i++)
        document_text(document, MARK_NONE, "%.*s", LOG_COLUMNS, (char *)lines->pdata[i]);
    set_block(values, "log", document);
}

/* Removes the keys that have their default value. Returns whether anything is left. */
static bool prune(json_t *json)
{
    size_t index;
    const char *key;
    json_t *child;
    void *next;
    json_array_foreach (json, index, child)
        prune(child);
    json_object_foreach_safe(json, next, key, child)
    {
        if (!prune(child))
            json_object_del(json, key);
    }
    return json_is_string(json) || json_is_true(json) || json_is_real(json) ||
           json_integer_value(json) || json_array_size(json) || json_object_size(json);
}

static void set_data(json_t *values, const Report *report)
{
    g_autoptr(json_t) data = json_deep_copy(report->json);
    json_object_del(data, "name");
    json_object_del(data, "checklist");
    if (!report_is_from_setup(report))
        json_object_del(data, "findings");
    /* At the top level, it matters whether a key is present. */
    const char *key;
    json_t *part;
    json_object_foreach (data, key, part)
        prune(part);
    g_autofree char *text = json_dumps(data, JSON_COMPACT | JSON_ENSURE_ASCII);
    values_set(values, "data", text);
}

char *report_to_markdown(const json_t *report)
{
    g_autoptr(json_t) redacted = report_redact(report);
    g_autoptr(Report) shared = report_from_json(redacted, NULL);
    Subject subject = report_subject(shared);
    const Finding *primary = findings_primary(shared->findings);

    g_autoptr(json_t) values = values_of("version", CUDAWIZ_VERSION, NULL);
    set_prose(values, "primary", primary ? primary->code : NULL);
    g_autoptr(Document) summary = document_new();
    describe_subject(&subject, summary);
    set_block(values, "summary", summary);
    json_t *findings = json_array();
    FOR_EACH (const Finding, finding, shared->findings)
        json_array_append_new(findings, finding_values(finding));
    json_object_set_new(values, "findings", findings);
    set_log(values, &subject);
    g_autoptr(Document) inventory = document_new();
    describe_machine(shared->machine, inventory);
    set_block(values, "inventory", inventory);
    set_data(values, shared);
    return template_render("templates/report.md", values, NULL);
}
