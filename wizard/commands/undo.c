#include "wizard/commands/commands.h"
#include "wizard/output/transaction.h"
#include "wizard/saved/last_good.h"
#include "wizard/text/template.h"

/* Proposes the changes that undo `entries`, and adds to `kept` the files that the user has edited.
 */
static bool propose(const Places *places, const GPtrArray *entries, GPtrArray *changes, Texts *kept,
                    GError **error)
{
    FOR_EACH (JournalEntry, entry, entries)
        FOR_EACH (const Change, change, entry->changes) {
            if (!changes_take_back(changes, change, kept, error))
                return false;
            if (change->before || !g_str_has_suffix(change->path, "/setup.yaml"))
                continue;
            /* The set-up is being removed, so its last good states and their folders go too. */
            g_autoptr(Texts) files = last_good_files(places, entry->setup);
            FOR_EACH (const char, file, files) {
                changes_add_file(changes, file, "the last good state", NULL, NULL, 0, NULL);
                g_ptr_array_add(entry->dirs, g_canonicalize_filename("../..", file));
                g_ptr_array_add(entry->dirs, g_path_get_dirname(file));
            }
        }
    return true;
}

/* If a killed run left a change unfinished, that is the one to undo. */
static GPtrArray *choose_entries(const Invocation *invocation, bool *unfinished, GError **error)
{
    const Options *options = invocation->options;
    g_autoptr(JournalEntry) pending =
        options->all ? NULL : journal_pending(invocation->places, NULL);
    *unfinished = pending && !text_equal(pending->label, UNDO_LABEL);
    if (*unfinished) {
        GPtrArray *entries = records_new();
        g_ptr_array_add(entries, g_steal_pointer(&pending));
        return entries;
    }
    if (!options->dry_run && !transaction_recover(invocation->places, error))
        return NULL;
    return journal_read(invocation->places, options->all, options->use != NULL, error);
}

static void show_changes(const Invocation *invocation, const GPtrArray *entries,
                         const GPtrArray *changes, const Texts *kept)
{
    const char *home = invocation->host->home;
    g_autoptr(Document) document = document_new();
    FOR_EACH (const JournalEntry, entry, entries)
        document_text(document, MARK_NONE, "To undo: %s%s%s, run on %s.", entry->label,
                      entry->setup ? " --use " : "", entry->setup ?: "", entry->time);
    document_gap(document);
    if (invocation->options->dry_run)
        changes_describe(changes, home, document);
    else
        changes_summarize(changes, home, document);
    document_gap(document);
    FOR_EACH (const char, path, kept) {
        g_autofree char *shown = path_abbreviate(path, home);
        document_text(document, MARK_WARNING, "You have edited %s, so your version is kept.",
                      shown);
    }
    document_print(document, stdout);
}

static void print_answer(const GPtrArray *entries, const GPtrArray *changes, const Texts *kept,
                         bool dry_run)
{
    json_t *undone = json_array();
    FOR_EACH (const JournalEntry, entry, entries)
        json_array_append_new(undone,
                              values_of("command", entry->label, "setup", entry->setup ?: "default",
                                        "time", entry->time, NULL));
    bool changed = !dry_run && changes_pending(changes);
    print_json(json_pack("{s:b, s:o, s:o, s:o}", "changed", changed, "undone", undone, "files",
                         changes_to_json(changes), "kept", texts_to_json(kept)));
}

int command_undo(const Invocation *invocation, GError **error)
{
    const Options *options = invocation->options;
    const Places *places = invocation->places;
    bool unfinished;
    g_autoptr(GPtrArray) entries = choose_entries(invocation, &unfinished, error);
    g_autoptr(GPtrArray) changes = changes_new();
    g_autoptr(Texts) kept = texts_new();
    if (!entries || !propose(places, entries, changes, kept, error))
        return STATUS_PROBLEM;

    if (entries->len > 0 && !options->json)
        show_changes(invocation, entries, changes, kept);
    if (entries->len > 0 && !options->dry_run &&
        !(confirm(options, "Undo this?", error) &&
          (unfinished ? transaction_recover(places, error)
                      : transaction_undo(places, changes, entries, error))))
        return STATUS_PROBLEM;
    if (options->json)
        print_answer(entries, changes, kept, options->dry_run);
    else if (entries->len == 0)
        puts("There is nothing to undo.");
    else
        puts(options->dry_run ? "Nothing was changed."
                              : "Undone. Open terminals keep their settings until you close them.");
    return STATUS_OK;
}
