/* The roster for the instructor: one row for each attendee, then each cause, with its fix. */
#include "screens/line.h"
#include "wizard/findings/catalogue.h"
#include "wizard/saved/roster.h"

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

static char *fix_key(const Attendee *attendee)
{
    return texts_join(attendee->fix, "\n");
}

/* For attendees who have the same fix. Their message is shown only if it is also the same. */
static void describe_fix(const GPtrArray *attendees, Document *document)
{
    const Attendee *first = attendees->pdata[0];
    g_autoptr(Texts) names = texts_new();
    bool same = true;
    FOR_EACH (const Attendee, attendee, attendees) {
        texts_add(names, attendee->name);
        same &= text_equal(attendee->message, first->message);
    }
    g_autofree char *listed = texts_join(names, ", ");
    document_detail(document, "%s%s%s", listed, same ? ": " : "", same ? first->message : "");
    g_autoptr(GPtrArray) fix = records_new();
    FOR_EACH (const char, step, first->fix)
        fix_add_text(fix, step);
    fix_describe(fix, "Fix:", document);
}

static void describe_causes(const GPtrArray *causes, Standing standing, Document *document)
{
    const StandingLook *look = &standings[standing];
    FOR_EACH (const GPtrArray, attendees, causes) {
        const Attendee *first = attendees->pdata[0];
        if (first->status != standing)
            continue;
        const CatalogueEntry *entry = catalogue_find(first->primary);
        document_gap(document);
        document_text(document, look->mark == MARK_GOOD ? MARK_WARNING : look->mark,
                      "%u %s: %s [%s]", attendees->len, look->words,
                      entry ? entry->title : first->message, first->primary);
        g_autoptr(GPtrArray) groups = roster_group(attendees, fix_key);
        FOR_EACH (const GPtrArray, group, groups)
            describe_fix(group, document);
    }
}

static char *workshop_key(const Attendee *attendee)
{
    return g_strdup(attendee->workshop);
}

static const char *most_common_workshop(const GPtrArray *roster)
{
    g_autoptr(GPtrArray) groups = roster_group(roster, workshop_key);
    const GPtrArray *largest = NULL;
    FOR_EACH (const GPtrArray, group, groups)
        if (!largest || group->len > largest->len)
            largest = group;
    return largest ? ((const Attendee *)largest->pdata[0])->workshop : NULL;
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
    g_autoptr(GPtrArray) causes = roster_causes(roster);
    describe_causes(causes, STANDING_STUCK, document);
    describe_causes(causes, STANDING_COMPILE_ONLY, document);
    describe_causes(causes, STANDING_READY, document);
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
