/* Ranges of versions. Only the parts that a bound gives are compared, so "3.12" and "<=3.12" both
 * include 3.12.7, and ">12" starts at 13. Pure. */
#pragma once

#include <glib.h>
#include <stdbool.h>

enum { RANGE_MAX_BYTES = 200 };

/* Reads a range as people type it: 3.10, 12.x, 3.10+, "3.10 or newer", "3.10 to 3.12", 3.10-3.12,
 * ">=3.10, <3.13, !=3.11", ~=12.2, "11.8 or >=12.4". Plain versions in a list are alternatives.
 * Returns it in a normalised form, or NULL if it is not a range. */
char *range_parse(const char *typed);
/* A NULL range allows anything. Any other range rejects a NULL version. A malformed range rejects
 * every version. */
bool range_allows(const char *range, const char *version);
/* The same as pip reads it, where "==1.2" and "<=1.2" stop at 1.2.0. Only the numbers count. */
bool range_allows_package(const char *range, const char *version);
/* Whether it allows any version from `low` (included) to `high` (excluded). */
bool range_reaches(const char *range, const char *low, const char *high);
