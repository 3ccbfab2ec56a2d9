#pragma once

#include <glib.h>

typedef struct {
    char sign;       /* '-', '+', or ' ' for a row that stays */
    const char *row; /* borrowed */
} Edit;

/* The fewest Edits that turn one list of rows into the other. After a thousand changed rows it
 * stops searching, and replaces everything between the common start and the common end. */
GArray *diff_rows(char **before, char **after);
