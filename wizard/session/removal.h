/* Works out what `cudawiz uninstall` removes and what it keeps, and then removes it. */
#pragma once

#include "wizard/model/places.h"

typedef enum {
    VERDICT_REMOVE,
    VERDICT_ASK, /* it stays, unless the user agrees to remove this very one */
    VERDICT_KEEP,
} RemovalVerdict;

/* A file or folder. */
typedef struct {
    char *path;
    char *what; /* "environment", "downloads", "records" or "file" */
    gint64 bytes;
    RemovalVerdict verdict;
    char *reason; /* a sentence that says why it stays, or what its removal breaks; or NULL */
} RemovalItem;
RECORD_DECLARE(RemovalItem, removal_item)

typedef struct {
    GPtrArray *entries; /* JournalEntry: those to undo */
    GPtrArray *changes; /* the changes that undo them */
    GPtrArray *items;   /* RemovalItem: everything else */
} Removal;
RECORD_DECLARE(Removal, removal)

/* Changes nothing. With `only_unused`, the set-ups and all that they need stay. */
Removal *removal_plan(const Host *host, const Places *places, bool only_unused, GError **error);
/* Undoes the entries, and removes the items that have VERDICT_REMOVE, their lines in conda's list
 * of environments, and the folders that become empty. */
bool removal_run(const Removal *removal, const Host *host, const Places *places, GError **error);
