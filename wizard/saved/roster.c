#include "wizard/saved/roster.h"

#include "detect/sys/interrupt.h"
#include "wizard/rules/requirements.h"
#include "wizard/rules/solve.h"
#include "wizard/saved/profile.h"
#include "wizard/saved/report.h"

#include <string.h>

RECORD_DEFINE(Attendee, attendee, FIELD(Attendee, name), FIELD(Attendee, status),
              FIELD(Attendee, primary), FIELD(Attendee, message), FIELD(Attendee, fix),
              FIELD(Attendee, gpu), FIELD(Attendee, capability), FIELD(Attendee, cuda),
              FIELD(Attendee, python), FIELD(Attendee, system), FIELD(Attendee, workshop),
              FIELD(Attendee, date), FIELD(Attendee, file));

const StandingNames standings[STANDING_COUNT] = {
    [STANDING_READY] = {"ready", "ready", MARK_GOOD},
    [STANDING_COMPILE_ONLY] = {"compile-only", "compile only", MARK_NOTE},
    [STANDING_STUCK] = {"stuck", "stuck", MARK_BAD},
    [STANDING_UNREADABLE] = {"unreadable", "unreadable", MARK_WARNING},
};

Standing attendee_standing(const Attendee *attendee)
{
    Standing standing = 0;
    while (standing < STANDING_UNREADABLE && !text_equal(attendee->status, standings[standing].key))
        standing++;
    return standing;
}

static Standing standing_of(const Report *report)
{
    const char *sample =
        json_string_value(json_object_get(json_object_get(report->json, "sample"), "status"));
    return findings_forbid(report->findings) ? STANDING_STUCK
           : text_equal(sample, "passed")    ? STANDING_READY
           : text_equal(sample, "built")     ? STANDING_COMPILE_ONLY
                                             : STANDING_STUCK;
}

/* Each attendee keeps the profile somewhere else, which must not make their fixes differ. */
static void copy_fix(Attendee *attendee, const Finding *cause)
{
    g_autoptr(GRegex) folder = g_regex_new(" --profile (?:(')[^']*|[^' ]*)/", G_REGEX_RAW, 0, NULL);
    g_autoptr(Texts) steps = fix_texts(cause->fix);
    FOR_EACH (const char, step, steps)
        g_ptr_array_add(attendee->fix,
                        g_regex_replace(folder, step, -1, 0, " --profile \\1", 0, NULL));
}

static void read_cause(Attendee *attendee, Report *report)
{
    Standing standing = standing_of(report);
    if (standing == STANDING_STUCK && !findings_forbid(report->findings))
        finding_add(report->findings, report->machine->system, "workshop-not-finished", NULL);
    const Finding *cause =
        standing == STANDING_COMPILE_ONLY ? findings_get(report->findings, "no-gpu") : NULL;
    cause = cause ?: findings_primary(report->findings);
    text_set(&attendee->status, standings[standing].key);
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

static void read_attendee(void *item, void *unused G_GNUC_UNUSED)
{
    Attendee *attendee = item;
    g_autoptr(GError) error = NULL;
    g_autoptr(Report) report = interrupted() ? NULL : report_load(attendee->file, &error);
    if (report) {
        read_cause(attendee, report);
        read_machine(attendee, report);
        attendee->name = text_from_json(json_object_get(report->json, "name"));
        attendee->date = text_from_json(json_object_get(report->json, "date"));
        attendee->workshop =
            text_from_json(json_object_get(json_object_get(report->json, "profile"), "title"));
    } else {
        attendee->status = g_strdup(standings[STANDING_UNREADABLE].key);
        attendee->message = g_strdup(error ? error->message : "It was not read.");
    }
    attendee->name = attendee->name ?: name_from_file(attendee->file);
}

static int count_of(GHashTable *counts, const char *code)
{
    return code ? GPOINTER_TO_INT(g_hash_table_lookup(counts, code)) : G_MAXINT;
}

static int compare_attendees(const void *first, const void *second, void *counts)
{
    const Attendee *a = *(Attendee *const *)first;
    const Attendee *b = *(Attendee *const *)second;
    return (int)attendee_standing(a) - (int)attendee_standing(b)
               ?: count_of(counts, b->primary) - count_of(counts, a->primary)
               ?: g_strcmp0(a->primary, b->primary)
               ?: g_ascii_strcasecmp(a->name, b->name);
}

GPtrArray *roster_load(const Texts *paths)
{
    GPtrArray *roster = records_new();
    FOR_EACH (const char, path, paths) {
        Attendee *attendee = record_new(&attendee_type);
        attendee->file = g_strdup(path);
        g_ptr_array_add(roster, attendee);
    }
    json_object_seed(0);
    parallel_for(roster, (int)g_get_num_processors(), read_attendee, NULL);

    g_autoptr(GHashTable) counts = g_hash_table_new(g_str_hash, g_str_equal);
    FOR_EACH (const Attendee, attendee, roster)
        if (attendee->primary)
            g_hash_table_insert(counts, attendee->primary,
                                GINT_TO_POINTER(count_of(counts, attendee->primary) + 1));
    g_ptr_array_sort_with_data(roster, compare_attendees, counts);
    return roster;
}

guint roster_group_end(const GPtrArray *roster, guint start)
{
    const Attendee *first = roster->pdata[start];
    guint end = start;
    for (; end < roster->len; end++) {
        const Attendee *next = roster->pdata[end];
        if (!text_equal(next->status, first->status) || !text_equal(next->primary, first->primary))
            break;
    }
    return end;
}

guint roster_count(const GPtrArray *roster, Standing standing)
{
    guint count = 0;
    FOR_EACH (const Attendee, attendee, roster)
        count += attendee_standing(attendee) == standing;
    return count;
}
