/* Compares the last good state with the machine now, and finds what each change broke. Pure. */
#pragma once

#include "wizard/rules/check.h"
#include "wizard/saved/last_good.h"

typedef struct {
    char *what; /* "Kernel" */
    char *then; /* NULL if absent */
    char *now;
    bool changed;
    char *broke; /* a phrase, or NULL */
} Comparison;
RECORD_DECLARE(Comparison, comparison)

/* A Comparison for each version in the last good state. The subject's choice is not used. */
GPtrArray *compare_with(const LastGood *last_good, const Subject *subject);
bool comparisons_differ(const GPtrArray *comparisons);
void comparisons_describe(const GPtrArray *comparisons, Document *document);
