/* The roster for the instructor: a row each, then every cause once, with its fix. */
#include "screens/line.h"
#include "wizard/findings/catalogue.h"
#include "wizard/saved/roster.h"

#include <string.h>

/* These leave room for the longest usual cause in 80 columns. */
enum { NAME_WIDTH = 18, GPU_WIDTH = 12 };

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
    Standing standing = attendee_standing(attendee);
    g_autofree char *name = fitted(attendee->name, NAME_WIDTH);
    g_autofree char *gpu = fitted(without_brand(attendee->gpu ?: "-"), GPU_WIDTH);
    g_autofree char *setup =
        g_strconcat("CUDA ", attendee->cuda ?: "?", attendee->python ? ", Python " : NULL,
                    attendee->python, NULL);
    const char *last = standing < STANDING_STUCK ? setup : attendee->primary ?: "";
    document_row(document, standings[standing].mark,
                 CELLS(name, standings[standing].words, gpu, last));
}

/* Those of one cause who have the same fix. */
typedef struct {
    const Attendee *first;
    Texts *names;
    bool differ; /* in their messages */
} Party;

static void party_free(void *data)
{
    Party *party = data;
    g_ptr_array_unref(party->names);
    g_free(party);
}

static GPtrArray *split_by_advice(const GPtrArray *roster, guint start, guint end)
{
    GPtrArray *parties = g_ptr_array_new_with_free_func(party_free);
    g_autoptr(GHashTable) known = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = start; i < end; i++) {
        const Attendee *attendee = roster->pdata[i];
        g_autofree char *advice = texts_join(attendee->fix, "\n");
        Party *party = g_hash_table_lookup(known, advice);
        if (!party) {
            party = g_memdup2(&(Party){attendee, texts_new(), false}, sizeof *party);
            g_ptr_array_add(parties, party);
            g_hash_table_insert(known, g_steal_pointer(&advice), party);
        }
        party->differ |= !text_equal(party->first->message, attendee->message);
        texts_add(party->names, attendee->name);
    }
    return parties;
}

static void describe_cause(const GPtrArray *roster, guint start, guint end, Document *document)
{
    const Attendee *first = roster->pdata[start];
    const CatalogueEntry *entry = catalogue_find(first->primary);
    const StandingNames *standing = &standings[attendee_standing(first)];
    document_gap(document);
    document_text(document, standing->mark == MARK_GOOD ? MARK_WARNING : standing->mark,
                  "%u %s: %s [%s]", end - start, standing->words,
                  entry ? entry->title : first->message, first->primary);
    g_autoptr(GPtrArray) parties = split_by_advice(roster, start, end);
    FOR_EACH (const Party, party, parties) {
        g_autofree char *names = texts_join(party->names, ", ");
        document_detail(document, "%s%s%s", names, party->differ ? "" : ": ",
                        party->differ ? "" : party->first->message);
        g_autoptr(GPtrArray) fix = records_new();
        FOR_EACH (const char, step, party->first->fix)
            fix_add_text(fix, step);
        fix_describe(fix, "Fix:", document);
    }
}

static void describe_causes(const GPtrArray *roster, Standing standing, Document *document)
{
    for (guint start = 0, end; start < roster->len; start = end) {
        const Attendee *first = roster->pdata[start];
        end = roster_group_end(roster, start);
        if (first->primary && attendee_standing(first) == standing)
            describe_cause(roster, start, end, document);
    }
}

static const char *commonest_workshop(const GPtrArray *roster)
{
    g_autoptr(GHashTable) counts = g_hash_table_new(g_str_hash, g_str_equal);
    const char *commonest = NULL;
    int most = 0;
    FOR_EACH (const Attendee, attendee, roster) {
        if (!attendee->workshop)
            continue;
        int count = GPOINTER_TO_INT(g_hash_table_lookup(counts, attendee->workshop)) + 1;
        g_hash_table_insert(counts, attendee->workshop, GINT_TO_POINTER(count));
        commonest = count > most ? attendee->workshop : commonest;
        most = MAX(most, count);
    }
    return commonest;
}

/* Their status says nothing about this workshop's requirements. */
static void describe_strays(const GPtrArray *roster, Document *document)
{
    const char *workshop = commonest_workshop(roster);
    g_autoptr(Texts) names = texts_new();
    FOR_EACH (const Attendee, attendee, roster)
        if (workshop && attendee_standing(attendee) != STANDING_UNREADABLE &&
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
    describe_strays(roster, document);
    FOR_EACH (const Attendee, attendee, roster)
        if (attendee_standing(attendee) == STANDING_UNREADABLE)
            document_text(document, MARK_WARNING, "%s", attendee->message);

    g_autoptr(Texts) counts = texts_new();
    for (Standing standing = 0; standing < STANDING_COUNT; standing++)
        if (standing != STANDING_UNREADABLE || roster_count(roster, standing) > 0)
            texts_addf(counts, "%u %s", roster_count(roster, standing), standings[standing].words);
    g_autofree char *listed = texts_join(counts, ", ");
    document_gap(document);
    document_text(document, MARK_NONE, "Of %u: %s.", roster->len, listed);
}
