/* Start-up lines that only do harm, and can be commented out without affecting other lines. */
#pragma once

#include "wizard/rules/check.h"

typedef struct {
    char *path;
    int line;
    /* The line's one command, with single spaces between its words, and without its indentation
     * or a final semicolon or comment. */
    char *text;
    char *reason; /* a phrase: "/usr/local/cuda-8.0/bin is gone" */
} StaleLine;
RECORD_DECLARE(StaleLine, stale_line)

/* The StaleLine records, in the order in which the shell reads them. Each is the evidence of a
 * finding of check_environment(). */
GPtrArray *stale_lines(const Subject *subject);
/* Removes the findings whose only evidence is these lines. */
void findings_drop_stale(GPtrArray *findings, const GPtrArray *stale_lines);
