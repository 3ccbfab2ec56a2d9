/* Makes a new folder completely or not at all. An environment cannot be moved after it is made, so
 * it is built in its final place, while a marker file beside it says that it is unfinished. */
#pragma once

#include "detect/sys/task.h"

typedef struct Unfinished Unfinished;

/* Marks `path`, which the caller then creates. Fails if something is there already, or if another
 * run is making the same folder. */
Unfinished *unfinished_begin(const char *path, GError **error);
/* For a folder that several actions need. Waits until nobody else is making `path`, and then keeps
 * the others waiting. A complete folder may be there by then; it stays, unless it is restarted. */
Unfinished *unfinished_wait(const char *path, Task *task, GError **error);
/* After that: removes what is there, and marks the folder, which the caller then creates. */
bool unfinished_restart(Unfinished *folder, GError **error);
/* The folder is complete, and will stay. */
void unfinished_keep(Unfinished *folder);
/* Removes the folder, unless it was kept. */
void unfinished_free(Unfinished *folder);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Unfinished, unfinished_free)

/* Whether `path` is being made now, or was left unfinished by a killed run. */
bool path_is_unfinished(const char *path);
/* Removes the folders in `dir` that killed runs left unfinished. */
void unfinished_recover(const char *dir);
