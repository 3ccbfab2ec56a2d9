/* Recognises misspelled words. Upper and lower case count as the same. */
#pragma once

#include <stdbool.h>

/* Whether `a` becomes `b` with at most that many edits. An edit adds, removes or changes one
 * letter, or swaps two neighbours. The cost grows exponentially with `edits`, so keep it small. */
bool within_edits(const char *a, const char *b, int edits);
/* The one of `words` (which end at a NULL) that is closest to `typed`. NULL if none is close. */
const char *suggest(const char *typed, const char *const *words);
