/* What the rules about toolkits, compilers and a plain nvcc share. */
#pragma once

#include "wizard/model/releases.h"
#include "wizard/rules/check.h"
#include "wizard/text/template.h"

/* The values that every entry of toolchain.yaml can use, plus those in `more`. Takes `more`, which
 * may be NULL. */
json_t *toolchain_values(const Subject *subject, json_t *more);
/* finding_add() with those values. */
Finding *toolchain_finding(const Subject *subject, GPtrArray *findings, const char *code,
                           json_t *more);

/* Appends to the finding's fix the steps to install a suitable toolkit. */
void advise_toolkit(Finding *finding, const Subject *subject);

/* These three are about the chosen toolkit, which must exist. */

/* Whether it lacks a part of nvcc or mixes releases, which would explain any failure. */
bool toolkit_is_damaged(const Subject *subject);
/* Checks that it fits the driver, the GPUs and the architectures. */
void check_toolkit_fit(const Subject *subject, GPtrArray *findings);
/* Reports under `code` if it lacks a part of cuRAND. */
void check_curand(const Subject *subject, const char *code, GPtrArray *findings);
