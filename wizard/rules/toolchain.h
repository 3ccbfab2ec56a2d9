/* What the rules about toolkits, compilers and a plain nvcc share. */
#pragma once

#include "wizard/model/releases.h"
#include "wizard/rules/check.h"

/* Template values of the toolkit, which may be NULL: cuda ("12.4"), cuda_dash ("12-4"), root, and a
 * flag named after its layout. */
json_t *toolkit_values(const Toolkit *toolkit);
/* The same for the chosen toolkit, plus the chosen compiler's: compiler ("gcc 13.2") and cxx. */
json_t *pair_values(const Subject *subject);

/* Appends to the finding's fix the steps to install a suitable toolkit. */
void advise_toolkit(Finding *finding, const Subject *subject);
/* Inserts the fix of the catalogue's `code` into the finding's fix, at `position` or, with -1, at
 * the end. Takes `values`. */
void borrow_fix(Finding *finding, int position, const System *system, const char *code,
                json_t *values);

/* Whether the toolkit lacks a part of nvcc or mixes releases, which would explain any failure. */
bool toolkit_is_damaged(const Subject *subject, const Toolkit *toolkit);
