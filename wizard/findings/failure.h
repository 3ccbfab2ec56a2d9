/* Turns the output of a failed install, build or library check into findings. */
#pragma once

#include "wizard/findings/finding.h"

/* Appends the compiler's first error to `evidence`, or else the last lines of the log. `log` may be
 * NULL. */
void log_excerpt(const char *log, Texts *evidence);
/* Appends the causes that explain_log() recognises in `log`. If there are none, appends the finding
 * `code` with an excerpt of the log. Takes `values`, which are for that finding. `known` may be
 * NULL. */
void failure_explain(const char *log, const char *code, json_t *values, const System *system,
                     const GPtrArray *known, GPtrArray *findings);
