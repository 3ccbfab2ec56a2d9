#include "wizard/saved/roster.h"

#include "detect/sys/interrupt.h"
#include "wizard/rules/requirements.h"
#include "wizard/rules/solve.h"
#include "wizard/saved/redact.h"
#include "wizard/saved/report.h"

const char *const standing_keys[STANDING_COUNT] = {[STANDING_READY] = "ready",
                                                   [STANDING_COMPILE_ONLY] = "compile-only",
                                                   [STANDING_STUCK] = "stuck",
                                                   [STANDING_UNREADABLE] = "unreadable"};

RECORD_DEFINE(Attendee, attendee, FIELD(Attendee, name),
              FIELD_ENUM(Attendee, status, standing_keys), FIELD(Attendee, primary),
              FIELD(Attendee, message), FIELD(Attendee, fix), FIELD(Attendee, gpu),
              FIELD(Attendee, capability), FIELD(Attendee, cuda), FIELD(Attendee, python),
              FIELD(Attendee, system), FIELD(Attendee, workshop), FIELD(Attendee, date),
              FIELD(Attendee, file));

static Standing standing_of(const Sample *sample, const GPtrArray *findings)
{
    if (!sample || sample_failed(sample) || findings_forbid(findings))
        return STANDING_STUCK;
    return sample_passed(sample) ? STANDING_READY : STANDING_COMPILE_ONLY;
}

/* The profile's folder is left out, so that attendees with the same problem get the same fix. */
static void copy_fix(Attendee *attendee, const Finding *cause)
{
    g_autoptr(GRegex) folder = g_regex_new(" --profile (?:(')[^']*|[^' ]*)/", G_REGEX_RAW, 0, NULL);
    g_autoptr(Texts) steps = fix_texts(cause->fix);
    /* Reading each step again removes the quotes that it no longer needs. */
    g_autoptr(GPtrArray) shortened = records_new();
    FOR_EACH (const char, step, steps) {
        g_autofree char *text = g_regex_replace(folder, step, -1, 0, " --profile \\1", 0, NULL);
        fix_add_text(shortened, text);
    }
    list_replace(&attendee->fix, fix_texts(shortened));
}

static void read_cause(Attendee *attendee, const Report *report)
{
    /* The Markdown of `doctor` has no findings, so the rules must find them. */
    g_autoptr(GPtrArray) findings = report->findings ? g_ptr_array_ref(report->findings)
                                    : report->sample ? records_new()
                                                     : report_diagnose(report);
    attendee->status = standing_of(report->sample, findings);
    if (attendee->status == STANDING_STUCK && !findings_forbid(findings))
        finding_add(findings, report->machine->system, "workshop-not-finished", NULL);
    const Finding *cause =
        attendee->status == STANDING_COMPILE_ONLY ? findings_get(findings, "no-gpu") : NULL;
    cause = cause ?: findings_primary(findings);
    if (!cause)
        return;
    attendee->primary = g_strdup(cause->code);
    attendee->message = g_strdup(cause->message);
    copy_fix(attendee, cause);
}

static void read_machine(Attendee *attendee, const Report *report)
{
    const Gpu *gpu = gpu_closest(report->machine, report->requirements);
    const Toolkit *toolkit = machine_toolkit(report->machine, report->choice->cuda);
    const Python *python = machine_python(report->machine, report->choice->python);
    attendee->gpu = g_strdup(gpu ? gpu->name : NULL);
    attendee->capability = g_strdup(gpu ? gpu->capability : NULL);
    attendee->cuda = g_strdup(toolkit ? toolkit->version : NULL);
    attendee->python = g_strdup(python ? python->version : NULL);
    attendee->system = g_strdup(report->machine->system->name);
}

static char *name_from_file(const char *path)
{
    g_autofree char *name = g_path_get_basename(path);
    return text_capture(name, "\\A(?:cudawiz-report-)?(.+?)\\.json\\z") ?: g_steal_pointer(&name);
}

/* The output of `doctor --json` is not redacted, and an older cudawiz left tokens in addresses. */
static bool may_be_private(const Report *report)
{
    const Finding *cause = report->findings ? findings_primary(report->findings) : NULL;
    g_autofree char *advice = cause ? fix_to_text(cause->message, cause->fix) : NULL;
    return !json_object_get(report->json, "name") || (advice && strstr(advice, "://"));
}

static Report *load_redacted(const char *path, GError **error)
{
    g_autoptr(Report) report = report_load(path, error);
    if (!report || !may_be_private(report))
        return g_steal_pointer(&report);
    g_autoptr(json_t) redacted = report_redact(report->json);
    return report_from_json(redacted, error);
}

static void read_attendee(void *item, void *unused G_GNUC_UNUSED)
{
    Attendee *attendee = item;
    g_autoptr(GError) error = NULL;
    g_autoptr(Report) report = interrupted() ? NULL : load_redacted(attendee->file, &error);
    if (report) {
        read_cause(attendee, report);
        read_machine(attendee, report);
        attendee->name = text_from_json(json_object_get(report->json, "name"));
        attendee->date = text_from_json(json_object_get(report->json, "date"));
        attendee->workshop = g_strdup(report->profile ? report->profile->title : NULL);
    } else {
        attendee->status = STANDING_UNREADABLE;
        attendee->message = g_strdup(error ? error->message : "It was not read.");
    }
    attendee->name = attendee->name ?: name_from_file(attendee->file);
}

GPtrArray *roster_group(const GPtrArray *attendees, char *(*key)(const Attendee *attendee))
{
    GPtrArray *groups = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    g_autoptr(GHashTable) by_key = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    FOR_EACH (Attendee, attendee, attendees) {
        g_autofree char *text = key(attendee);
        if (!text)
            continue;
        GPtrArray *group = g_hash_table_lookup(by_key, text);
        if (!group) {
            group = g_ptr_array_new();
            g_ptr_array_add(groups, group);
            g_hash_table_insert(by_key, g_steal_pointer(&text), group);
        }
        g_ptr_array_add(group, attendee);
    }
    return groups;
}

static char *cause_key(const Attendee *attendee)
{
    const char *standing = standing_keys[attendee->status];
    return attendee->primary ? g_strjoin(" ", standing, attendee->primary, NULL) : NULL;
}

GPtrArray *roster_causes(const GPtrArray *roster)
{
    return roster_group(roster, cause_key);
}

static int compare_attendees(const void *first, const void *second)
{
    const Attendee *a = *(Attendee *const *)first;
    const Attendee *b = *(Attendee *const *)second;
    return (int)a->status - (int)b->status
               ?: b->same_cause - a->same_cause
               ?: g_strcmp0(a->primary, b->primary)
               ?: g_ascii_strcasecmp(a->name, b->name);
}

GPtrArray *roster_load(const Texts *paths)
{
    GPtrArray *roster = records_new();
    FOR_EACH (const char, path, paths) {
        Attendee *attendee = record_new(&attendee_type);
        attendee->file = g_strdup(path);
        attendee->same_cause = G_MAXINT; /* those without a cause come first */
        g_ptr_array_add(roster, attendee);
    }
    json_object_seed(0);
    parallel_for(roster, (int)g_get_num_processors(), read_attendee, NULL);

    g_autoptr(GPtrArray) causes = roster_causes(roster);
    FOR_EACH (const GPtrArray, group, causes)
        FOR_EACH (Attendee, attendee, group)
            attendee->same_cause = (int)group->len;
    g_ptr_array_sort(roster, compare_attendees);
    return roster;
}

guint roster_count(const GPtrArray *roster, Standing standing)
{
    guint count = 0;
    FOR_EACH (const Attendee, attendee, roster)
        count += attendee->status == standing;
    return count;
}
