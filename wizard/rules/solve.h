/* Picks the combination to recommend, by the rules of check.h. Does no I/O. */
#pragma once

#include "wizard/rules/check.h"

typedef struct {
    Choice *fixed;     /* what the user chose; each part that is set is kept, even if it fails */
    Choice *preferred; /* the saved set-up; each part is kept while it works */
    char *release;     /* "12.8" or "12": unless a toolkit is fixed, it must be of this release */
    bool no_python;
    Requirements *requirements;
} Wishes;
RECORD_DECLARE(Wishes, wishes)

/* The best choice. If nothing works, it is the choice with the fewest problems, so that its
 * findings show the cause. A part is NULL only if the machine has none that was asked for. */
Choice *solve(const Machine *machine, const Wishes *wishes, const GPtrArray *compiles);

/* The settled findings about the choice's toolkit and compiler, or about its Python. */
GPtrArray *judge_toolchain(const Subject *subject);
GPtrArray *judge_python(const Subject *subject);
/* Whether any of the findings is an error. */
bool findings_forbid(const GPtrArray *findings);
