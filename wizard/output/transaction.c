/* The program can be killed at any step. First the journal records the planned changes. Then each
 * new file is written under a temporary name, all are renamed, and the record is marked finished.
 * A run that finds an unfinished record rolls it back. */
#include "wizard/output/transaction.h"

#include "wizard/output/disk.h"
#include "wizard/output/links.h"

/* Writing can fail on a full disk, so all drafts are written before any file is replaced. */
static bool write_files(const GPtrArray *changes, GError **error)
{
    FOR_EACH (const Change, change, changes) {
        bool fresh = !change->before && !change->mode_before;
        if (change->after && change_pending(change) &&
            !disk_prepare(change->path, change->after, change->mode_after, fresh, error))
            return false;
    }
    FOR_EACH (const Change, change, changes)
        if (change_pending(change) &&
            !(change->after ? disk_install(change->path, error) : disk_remove(change->path, error)))
            return false;
    FOR_EACH (const Change, change, changes)
        if (change->lists_links &&
            !links_update(change->path, change->before, change->after, error))
            return false;
    return true;
}

static bool roll_back(Journal *journal, const JournalEntry *entry, GError **error)
{
    FOR_EACH (const Change, change, entry->changes)
        disk_discard(change->path);
    g_autoptr(GPtrArray) inverse = changes_new();
    g_autoptr(Texts) kept = texts_new();
    FOR_EACH (const Change, change, entry->changes)
        if (!changes_take_back(inverse, change, kept, error))
            return false;
    /* If this fails, the entry stays unfinished, so the next run discards these drafts too. */
    if (!write_files(inverse, error))
        return false;
    disk_prune_dirs(entry->dirs);
    texts_add_all(journal->dirs, entry->dirs);
    return journal_end(journal, NULL, error);
}

static Journal *open_recovered(const Places *places, GError **error)
{
    g_autoptr(Journal) journal = journal_open(places, error);
    if (!journal)
        return NULL;
    GError *cause = NULL;
    g_autoptr(JournalEntry) unfinished = journal_pending(places, &cause);
    if (unfinished && !roll_back(journal, unfinished, &cause))
        g_prefix_error(&cause, "An interrupted change could not be undone. ");
    if (!cause)
        return g_steal_pointer(&journal);
    g_propagate_error(error, cause);
    return NULL;
}

bool transaction_recover(const Places *places, GError **error)
{
    if (!journal_in_use(places))
        return true;
    g_autoptr(Journal) journal = open_recovered(places, error);
    return journal;
}

/* Adds the change unless it is already made, for example by an identical run. */
static bool add_if_current(JournalEntry *entry, const Change *change, GError **error)
{
    g_autofree char *text = NULL;
    int mode;
    if (!disk_read(change->path, &text, &mode, error))
        return false;
    if (!text_equal(text, change->before))
        return text_equal(text, change->after) || fail(error, ERROR_FAILED,
                                                       "Another program has just changed %s, so "
                                                       "nothing was written. Run cudawiz again.",
                                                       change->path);
    if (!change_pending(change))
        return true;
    g_autofree char *target = disk_target(change->path);
    disk_missing_dirs(target, entry->dirs);
    g_ptr_array_add(entry->changes, record_copy(change));
    return disk_check_writable(change->path, error);
}

static bool apply(Journal *journal, const Places *places, const GPtrArray *changes,
                  const char *label, bool undoable, GError **error)
{
    g_autoptr(JournalEntry) entry = record_new(&journal_entry_type);
    entry->label = g_strdup(label);
    entry->setup = g_strdup(places->name);
    texts_add_all(entry->dirs, journal->dirs);
    FOR_EACH (const Change, change, changes)
        if (!add_if_current(entry, change, error))
            return false;
    if (entry->changes->len == 0)
        return true;
    if (!journal_begin(journal, entry, error))
        return false;
    if (disk_make_dirs(entry->dirs, 0755, error) && write_files(entry->changes, error) &&
        journal_end(journal, undoable ? entry : NULL, error))
        return true;
    bool restored = roll_back(journal, entry, NULL);
    g_prefix_error(error, restored ? "Nothing was changed. "
                                   : "The change stopped halfway. The next run will undo it. ");
    return false;
}

bool transaction_commit(const Places *places, const GPtrArray *changes, const char *label,
                        GError **error)
{
    if (!changes_pending(changes))
        return true;
    g_autoptr(Journal) journal = open_recovered(places, error);
    return journal && apply(journal, places, changes, label, true, error);
}

bool transaction_undo(const Places *places, const GPtrArray *changes, const GPtrArray *entries,
                      GError **error)
{
    g_autoptr(Journal) journal = open_recovered(places, error);
    if (!journal)
        return false;
    FOR_EACH (const JournalEntry, entry, entries) {
        g_autofree char *path = journal_path(journal, entry);
        if (!path_exists(path))
            return fail(error, ERROR_FAILED, "Another cudawiz has already undone that change.");
    }
    if (!apply(journal, places, changes, UNDO_LABEL, false, error))
        return false;
    /* If this loop is interrupted, the next undo finds the files restored and finishes it. */
    FOR_EACH (const JournalEntry, entry, entries) {
        disk_prune_dirs(entry->dirs);
        g_autofree char *path = journal_path(journal, entry);
        if (!disk_remove(path, error))
            return false;
    }
    for (guint i = entries->len; i-- > 0;)
        texts_add_all(journal->dirs, ((const JournalEntry *)entries->pdata[i])->dirs);
    return true;
}
