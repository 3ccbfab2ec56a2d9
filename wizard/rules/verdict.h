/* Whether one part of a choice works, as a mark and a few words. */
#pragma once

#include "wizard/model/parts.h"
#include "wizard/rules/check.h"

typedef struct {
    Mark mark; /* a compiler or toolkit gets MARK_GOOD only after a test compile */
    char *brief;
    GPtrArray *findings; /* about this part, after findings_settle() */
} Verdict;

Verdict verdict_on(const Subject *subject, Part part);
void verdict_clear(Verdict *verdict);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Verdict, verdict_clear)
