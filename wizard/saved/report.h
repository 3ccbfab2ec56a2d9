/* A diagnosis as JSON: what `doctor --json` prints, and all that is needed to diagnose it again. */
#pragma once

#include "wizard/rules/check.h"

enum {
    REPORT_FORMAT = 1,
    REPORT_MAX_BYTES = 8 << 20,
    REPORT_MAX_DEPTH = 32,
    REPORT_MAX_LIST = 2000,
    REPORT_MAX_OBJECTS = 10000,
};

/* {"format", "cudawiz", "machine", "choice", "proofs", "requirements", "primary", "findings"}.
 * Callers may add keys. */
json_t *report_to_json(const Subject *subject, const GPtrArray *findings);
/* Sets the last two of those keys, from settled findings. */
void report_set_findings(json_t *report, const GPtrArray *findings);

typedef struct {
    json_t *json; /* all of it, for the keys that others added */
    Machine *machine;
    Choice *choice;
    GPtrArray *compiles;
    Requirements *requirements;
    GPtrArray *findings; /* as they were saved */
} Report;

/* Reads a report, or the Markdown that holds one ("-" is standard input). Anything else, a newer
 * format, and one past the limits above are an ERROR_INPUT that names the file. */
Report *report_load(const char *path, GError **error);
/* The same without limits, for parsed JSON, of which it keeps a reference. Its error is a phrase.
 */
Report *report_from_json(json_t *json, GError **error);
void report_free(Report *report);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Report, report_free)
/* Borrows from the report. */
Subject report_subject(const Report *report);

/* A page to paste into a forum, from which report_load() can read the report back. Redacts. */
char *report_to_markdown(const json_t *report);
