/* The record of changes, in the folder "undo" of the state folder: one numbered file for each
 * transaction, and "pending.json" while one is running. */
#pragma once

#include "wizard/model/places.h"
#include "wizard/output/change.h"

typedef struct {
    int format;
    int number; /* counts up from 1 */
    char *label;
    char *setup; /* the name of the set-up; NULL for the default one */
    char *time;
    GPtrArray *changes;
    Texts *dirs; /* the folders that it made, outermost first */
} JournalEntry;
RECORD_DECLARE(JournalEntry, journal_entry)

/* The lock that allows one run at a time to write. */
typedef struct {
    char *dir;
    int lock;
    Texts *dirs; /* folders to remove on closing, if they are empty */
} Journal;

/* Waits a few seconds for any other run. */
Journal *journal_open(const Places *places, GError **error);
void journal_close(Journal *journal);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Journal, journal_close)
/* Whether a run is writing, or was killed while it was. */
bool journal_in_use(const Places *places);

/* The finished entries, newest first: all, or only the newest. With `only_this_setup`, those of
 * other set-ups are skipped. */
GPtrArray *journal_read(const Places *places, bool all, bool only_this_setup, GError **error);
/* The unfinished one. NULL without an error if there is none. */
JournalEntry *journal_pending(const Places *places, GError **error);

/* Numbers and dates the entry, and saves it as the unfinished one. */
bool journal_begin(const Journal *journal, JournalEntry *entry, GError **error);
/* Saves the unfinished entry as `finished`, or drops it if that is NULL. */
bool journal_end(const Journal *journal, const JournalEntry *finished, GError **error);
/* The file of a finished entry. */
char *journal_path(const Journal *journal, const JournalEntry *entry);
