/* The workshop's options, and the report that is sent back. */
#include "detect/sys/error.h"
#include "wizard/output/disk.h"
#include "wizard/saved/redact.h"
#include "wizard/saved/report.h"
#include "wizard/steps/workshop.h"
#include "wizard/text/template.h"

enum { MAX_NAME_BYTES = 200, MAX_FILE_NAME_BYTES = 60 };

RECORD_DEFINE(Workshop, workshop, FIELD(Workshop, name), FIELD(Workshop, report));

/* The file name has the attendee's name, so that one folder can hold the reports of a class. */
static char *default_path(const Invocation *invocation, const char *name)
{
    g_autofree char *valid = g_utf8_make_valid(name ?: "", -1);
    g_autoptr(GString) file = g_string_new(NULL);
    bool after_separator = true;
    for (const char *at = valid; *at && file->len < MAX_FILE_NAME_BYTES;
         at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        if (g_unichar_isalnum(character))
            g_string_append_unichar(g_string_append(file, after_separator ? "-" : ""),
                                    g_unichar_tolower(character));
        after_separator = !g_unichar_isalnum(character);
    }
    const Places *places = invocation->places;
    return g_strconcat(places->self_contained ? places->config : invocation->host->cwd,
                       "/cudawiz-report", file->str, ".json", NULL);
}

/* Only an earlier workshop report may be replaced. It is the only kind that has a "name". */
static bool check_path(const char *path, GError **error)
{
    g_autofree char *text = NULL;
    int mode;
    g_autoptr(GError) trouble = NULL;
    if (!disk_read(path, &text, &mode, &trouble) || !disk_check_writable(path, &trouble))
        return fail(error, ERROR_INPUT, "%s Choose another file with --report FILE.",
                    trouble->message);
    g_autoptr(Report) earlier = text && *text ? report_load(path, NULL) : NULL;
    return !text || !*text || (earlier && json_object_get(earlier->json, "name")) ||
           fail(error, ERROR_INPUT,
                "%s exists and is not a report that this cudawiz can read, so it is left "
                "alone. Choose another file with --report FILE.",
                path);
}

bool workshop_set_name(Wizard *wizard, const char *name, GError **error)
{
    const Invocation *invocation = wizard->invocation;
    const char *typed = invocation->options->report;
    if (name && strlen(name) > MAX_NAME_BYTES)
        return fail(error, ERROR_INPUT, "The name is longer than the limit of %d bytes.",
                    MAX_NAME_BYTES);
    g_autofree char *path =
        typed ? host_expand(invocation->host, typed) : default_path(invocation, name);
    if (!check_path(path, error))
        return false;
    text_set(&wizard->workshop->name, name);
    text_set(&wizard->workshop->report, path);
    return true;
}

bool workshop_read_options(Wizard *wizard, GError **error)
{
    const Options *options = wizard->invocation->options;
    const Profile *profile = wizard->session->profile;
    wizard->workshop = record_new(&workshop_type);
    if (!profile && !options->report)
        return !options->name ||
               fail(error, ERROR_INPUT, "--name has no effect without --profile or --report.");
    return options->dry_run || workshop_set_name(wizard, options->name, error);
}

bool workshop_write_report(const Wizard *wizard, const json_t *answer, GError **error)
{
    const Workshop *workshop = wizard->workshop;
    if (!workshop->report)
        return true;
    g_autoptr(json_t) report = json_object();
    g_autoptr(GDateTime) now = g_date_time_new_now_utc();
    json_object_set_new(report, "name", text_to_json(workshop->name));
    g_autofree char *date = g_date_time_format(now, "%Y-%m-%dT%H:%M:%SZ");
    values_set(report, "date", date);
    json_object_update(report, (json_t *)answer);
    g_autoptr(json_t) redacted = report_redact(report);
    g_autofree char *json =
        json_dumps(redacted, JSON_INDENT(1) | JSON_ENSURE_ASCII | JSON_REAL_PRECISION(6));
    g_autofree char *text = g_strconcat(json, "\n", NULL);
    return check_path(workshop->report, error) && disk_write(workshop->report, text, error);
}

void workshop_describe_report(const Wizard *wizard, Document *document)
{
    if (!wizard->workshop->report)
        return;
    const Profile *profile = wizard->session->profile;
    g_autofree char *path = host_abbreviate(wizard->invocation->host, wizard->workshop->report);
    document_gap(document);
    document_text(document, MARK_NONE, "Send this report to %s:",
                  profile && profile->contact ? profile->contact : "your instructor");
    document_command(document, path);
}
