/* The roster for the instructor: one row for each attendee, then each cause, with its fix. */
#include "screens/line.h"
#include "wizard/findings/catalogue.h"
#include "wizard/saved/roster.h"

#include <string.h>

/* These leave room for the longest usual cause in 80 columns. */
enum { NAME_WIDTH = 18, GPU_WIDTH = 12 };

typedef struct {
    const char *words;
    Mark mark;
} StandingLook;

static const StandingLook standings[STANDING_COUNT] = {
    [STANDING_READY] = {"ready", MARK_GOOD},
    [STANDING_COMPILE_ONLY] = {"compile only", MARK_NOTE},
    [STANDING_STUCK] = {"stuck", MARK_BAD},
    [STANDING_UNREADABLE] = {"unreadable", MARK_WARNING},
};

static char *fitted(const char *text, int width)
{
    g_autoptr(Line) whole = line_of(STYLE_PLAIN, text);
    g_autoptr(Line) line = line_new();
    line_append_shortened(line, whole, width, 0);
    return g_strdup(line->text->str);
}

static const char *without_brand(const char *gpu)
{
    for (const char *const *brand = CELLS("NVIDIA ", "GeForce ", "Tesla "); *brand; brand++)
        gpu += g_str_has_prefix(gpu, *brand) ? strlen(*brand) : 0;
    return gpu;
}

static void add_row(const Attendee *attendee, Document *document)
{
    Standing standing = attendee->status;
    g_autofree char *name = fitted(attendee->name, NAME_WIDTH);
    g_autofree char *gpu = fitted(without_brand(attendee->gpu ?: "-"), GPU_WIDTH);
    g_autofree char *setup =
        g_strconcat("CUDA ", attendee->cuda ?: "?", attendee->python ? ", Python " : NULL,
                    attendee->python, NULL);
    const char *last = standing < STANDING_STUCK ? setup : attendee->primary ?: "";
    document_row(document, standings[standing].mark,
                 CELLS(name, standings[standing].words, gpu, last));
}

/* The attendees with one cause who also have the same fix. */
typedef struct {
    const Attendee *first;
    Texts *names;
    bool differ; /* in their messages */
} FixGroup;

static void group_free(void *data)
{
    FixGroup *group = data;
    g_ptr_array_unref(group->names);
    g_free(group);
}

static GPtrArray *split_by_fix(const GPtrArray *roster, guint start, guint end)
{
    GPtrArray *groups = g_ptr_array_new_with_free_func(group_free);
    g_autoptr(GHashTable) known = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = start; i < end; i++) {
        const Attendee *attendee = roster->pdata[i];
        g_autofree char *advice = texts_join(attendee->fix, "\n");
        FixGroup *group = g_hash_table_lookup(known, advice);
        if (!group) {
            group = g_memdup2(&(FixGroup){attendee, texts_new(), false}, sizeof *group);
            g_ptr_array_add(groups, group);
            g_hash_table_insert(known, g_steal_pointer(&advice), group);
        }
        group->differ |= !text_equal(group->first->message, attendee->message);
        texts_add(group->names, attendee->name);
    }
    return groups;
}

static void describe_cause(const GPtrArray *roster, guint start, guint end, Document *document)
{
    const Attendee *first = roster->pdata[start];
    const CatalogueEntry *entry = catalogue_find(first->primary);
    const StandingLook *standing = &standings[first->status];
    document_gap(document);
    document_text(document, standing->mark == MARK_GOOD ? MARK_WARNING : standing->mark,
                  "%u %s: %s [%s]", end - start, standing->words,
                  entry ? entry->title : first->message, first->primary);
    g_autoptr(GPtrArray) groups = split_by_fix(roster, start, end);
    FOR_EACH (const FixGroup, group, groups) {
        g_autofree char *names = texts_join(group->names, ", ");
        document_detail(document, "%s%s%s", names, group->differ ? "" : ": ",
                        group->differ ? "" : group->first->message);
        g_autoptr(GPtrArray) fix = records_new();
        FOR_EACH (const char, step, group->first->fix)
            fix_add_text(fix, step);
        fix_describe(fix, "Fix:", document);
    }
}

static void describe_causes(const GPtrArray *roster, Standing standing, Document *document)
{
    for (guint start = 0, end; start < roster->len; start = end) {
        const Attendee *first = roster->pdata[start];
        end = roster_group_end(roster, start);
        if (first->primary && first->status == standing)
            describe_cause(roster, start, end, document);
    }
}

static const char *most_common_workshop(const GPtrArray *roster)
{
    g_autoptr(GHashTable) counts = g_hash_table_new(g_str_hash, g_str_equal);
    const char *most_common = NULL;
    int most = 0;
    FOR_EACH (const Attendee, attendee, roster) {
        if (!attendee->workshop)
            continue;
        int count = GPOINTER_TO_INT(g_hash_table_lookup(counts, attendee->workshop)) + 1;
        g_hash_table_insert(counts, attendee->workshop, GINT_TO_POINTER(count));
        most_common = count > most ? attendee->workshop : most_common;
        most = MAX(most, count);
    }
    return most_common;
}

/* Names the attendees who used another profile. Their status says nothing about this workshop. */
static void describe_other_profiles(const GPtrArray *roster, Document *document)
{
    const char *workshop = most_common_workshop(roster);
    g_autoptr(Texts) names = texts_new();
    FOR_EACH (const Attendee, attendee, roster)
        if (workshop && attendee->status != STANDING_UNREADABLE &&
            !text_equal(attendee->workshop, workshop))
            texts_add(names, attendee->name);
    g_autofree char *listed = texts_join(names, ", ");
    if (names->len > 0)
        document_text(document, MARK_WARNING, "Did not follow the profile \"%s\": %s.", workshop,
                      listed);
}

void roster_describe(const GPtrArray *roster, Document *document)
{
    document_columns(document, CELLS("Name", "Status", "GPU", "Set-up or cause"));
    FOR_EACH (const Attendee, attendee, roster)
        add_row(attendee, document);
    describe_causes(roster, STANDING_STUCK, document);
    describe_causes(roster, STANDING_COMPILE_ONLY, document);
    describe_causes(roster, STANDING_READY, document);
    document_gap(document);
    describe_other_profiles(roster, document);
    FOR_EACH (const Attendee, attendee, roster)
        if (attendee->status == STANDING_UNREADABLE)
            document_text(document, MARK_WARNING, "%s", attendee->message);

    g_autoptr(Texts) counts = texts_new();
    for (Standing standing = 0; standing < STANDING_COUNT; standing++)
        if (standing != STANDING_UNREADABLE || roster_count(roster, standing) > 0)
            texts_addf(counts, "%u %s", roster_count(roster, standing), standings[standing].words);
    g_autofree char *listed = texts_join(counts, ", ");
    document_gap(document);
    document_text(document, MARK_NONE, "Of %u: %s.", roster->len, listed);
}
