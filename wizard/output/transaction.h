/* The only code that writes the user's files. It changes all of them or none, and can undo that. */
#pragma once

#include "wizard/output/journal.h"

#define UNDO_LABEL "undo"

/* Applies the changes, keeping links and modes, and records them for undo under `label`. With
 * nothing pending it touches nothing. It fails if any file has changed since it was read. */
bool transaction_commit(const Places *places, const GPtrArray *changes, const char *label,
                        GError **error);
/* Applies the `changes` that undo `entries`. Then removes those entries, and the folders that
 * they made. */
bool transaction_undo(const Places *places, const GPtrArray *changes, const GPtrArray *entries,
                      GError **error);
/* Rolls back what a killed run left unfinished. Call it before you propose changes. */
bool transaction_recover(const Places *places, GError **error);
