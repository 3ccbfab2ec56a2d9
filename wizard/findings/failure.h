/* Turns the output of an installer, a build or a proof that failed into findings. */
#pragma once

#include "wizard/findings/finding.h"

/* Appends the causes that explain_log() recognises in `log`, given the `known` findings (may be
 * NULL); failing that, the finding `code` with the lines that tell most. Takes `values`, which are
 * that finding's. */
void failure_explain(const char *log, const char *code, json_t *values, const System *system,
                     const GPtrArray *known, GPtrArray *findings);
