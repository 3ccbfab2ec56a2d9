/* Picks the combination to recommend, by the rules of findings/check.h. Pure. */
#pragma once

#include "wizard/rules/check.h"

typedef struct {
    Choice *fixed;     /* what the user chose; each part that is set is kept whatever it costs */
    Choice *preferred; /* the saved set-up; each part is kept while it works */
    bool no_python;
    Requirements *requirements;
} Wishes;
RECORD_DECLARE(Wishes, wishes)

/* The best choice. Where nothing works it is the least bad one, so that its findings name the
 * cause; a part is NULL only if the machine has none. */
Choice *solve(const Machine *machine, const Wishes *wishes, const GPtrArray *compiles);

/* The settled findings about the choice's toolkit and compiler, or about its Python. */
GPtrArray *judge_toolchain(const Subject *subject);
GPtrArray *judge_python(const Subject *subject);
/* Whether any of the findings is an error. */
bool findings_forbid(const GPtrArray *findings);
