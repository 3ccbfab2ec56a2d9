/* The entries of assets/findings/; wizard/findings/finding.h describes their format. The first call
 * reads them, from any thread, and they are never freed. */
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
    const YamlNode *evidence;
    const YamlNode *fix;
    const YamlNode *log_fix; /* NULL if `fix` is also used for logs */
    Texts *explains;
    Texts *symptoms;
} CatalogueEntry;

/* Every CatalogueEntry, in the order of the files. */
const GPtrArray *catalogue(void);
/* NULL for an unknown code. */
const CatalogueEntry *catalogue_find(const char *code);
bool catalogue_explains(const char *cause, const char *consequence);
/* Compiles one of an entry's `symptoms`, for matching against a cleaned log. */
GRegex *symptom_compile(const char *pattern, GError **error);
/* The templates of an entry's `fix` or `log_fix` that apply to `system`. */
Texts *catalogue_steps(const YamlNode *fix, const System *system, bool conda);
