/* How one part of a choice fares, in a mark and a few words. */
#pragma once

#include "wizard/model/parts.h"
#include "wizard/rules/check.h"

typedef struct {
    Mark mark; /* MARK_GOOD for a compiler or toolkit only after a passed proof */
    char *brief;
    GPtrArray *findings; /* settled; about this part */
} Verdict;

Verdict verdict_on(const Subject *subject, Part part);
void verdict_clear(Verdict *verdict);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Verdict, verdict_clear)
