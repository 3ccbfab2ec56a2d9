#include "detect/sys/suggest.h"

#include <glib.h>
#include <string.h>

enum { MAX_EDITS = 4 };

static bool same_letter(char a, char b)
{
    return g_ascii_tolower(a) == g_ascii_tolower(b);
}

bool within_edits(const char *a, const char *b, int edits)
{
    for (; *a && same_letter(*a, *b); a++)
        b++;
    if (!*a || !*b)
        return strlen(a) + strlen(b) <= (size_t)edits;
    if (edits-- == 0)
        return false;
    bool swapped = same_letter(a[0], b[1]) && same_letter(a[1], b[0]);
    return within_edits(a + 1, b, edits) || within_edits(a, b + 1, edits) ||
           within_edits(a + 1, b + 1, edits) || (swapped && within_edits(a + 2, b + 2, edits));
}

const char *suggest(const char *typed, const char *const *words)
{
    int allowed = (int)MIN(strlen(typed) / 3, MAX_EDITS);
    for (int edits = 0; edits <= allowed; edits++)
        for (const char *const *word = words; *word; word++)
            if (within_edits(typed, *word, edits))
                return *word;
    return NULL;
}
