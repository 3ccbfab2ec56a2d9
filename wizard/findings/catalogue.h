/* The entries of assets/findings/, whose form wizard/findings/finding.h describes. They are read
 * at the first call, from any thread, and live as long as the program. */
#pragma once

#include "detect/sys/system.h"
#include "detect/sys/yaml.h"

typedef struct {
    const char *code;
    const char *severity;
    const char *needs;
    const char *title;
    const char *brief;
    const char *message;
    const char *log_message;
    GHashTable *fix;     /* system name to Texts */
    GHashTable *log_fix; /* NULL if `fix` serves logs too */
    Texts *explains;
    Texts *symptoms;
} CatalogueEntry;

/* Every CatalogueEntry, in the order of the files. */
const GPtrArray *catalogue(void);
/* NULL for an unknown code. */
const CatalogueEntry *catalogue_find(const char *code);
bool catalogue_explains(const char *cause, const char *consequence);
/* One of an entry's `symptoms`, for matching against a cleaned log. */
GRegex *symptom_compile(const char *pattern, GError **error);
/* The templates of an entry's `fix` or `log_fix` that apply to `system`; the array borrows them. */
GPtrArray *catalogue_steps(GHashTable *fix, const System *system, bool conda);
