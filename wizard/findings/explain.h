/* Finds the cause of a failure by matching its output against the catalogue's symptoms. Pure. */
#pragma once

#include "wizard/findings/finding.h"

enum { EXPLAIN_MAX_BYTES = 64 << 20 };

/* Appends a finding for each cause recognised in `log`, with the matching line as evidence, and
 * returns whether there was any. If one message has several possible causes, `known` (this
 * machine's findings; may be NULL) decides. If it cannot, all of them are listed. */
bool explain_log(const char *log, const System *system, const GPtrArray *known,
                 GPtrArray *findings);

/* The same in two steps, so that a caller can scan the machine only if a cause is `possible`. The
 * first step takes any bytes, and its result is only for the second, which returns Findings. */
GPtrArray *explain_read(const char *bytes, gsize length);
GPtrArray *explain_causes(const GPtrArray *matches, const System *system, const GPtrArray *known);
