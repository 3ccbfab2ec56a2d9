/* A diagnosis as JSON: what `doctor --json` prints, with all that is needed to repeat it. */
#pragma once

#include "wizard/rules/check.h"
#include "wizard/saved/profile.h"
#include "wizard/verify/sample.h"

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
/* Sets "primary" and "findings", from settled findings. */
void report_set_findings(json_t *report, const GPtrArray *findings);

typedef struct {
    json_t *json; /* the whole file; NULL if the report was not loaded from one */
    Machine *machine;
    Choice *choice;
    GPtrArray *compiles;
    Requirements *requirements;
    /* Each of these is NULL if the report has none. */
    GPtrArray *findings; /* as they were saved */
    Profile *profile;
    SavedSetup *saved;
    Sample *sample;
} Report;

/* Reads a report, or the Markdown that holds one ("-" is standard input). Any other file, a
 * newer format, or a report beyond the limits above gives an ERROR_INPUT that names the file. */
Report *report_load(const char *path, GError **error);
/* The same for parsed JSON, without limits. Keeps a reference. The error is only a phrase. */
Report *report_from_json(json_t *json, GError **error);
void report_free(Report *report);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Report, report_free)
/* Borrows from the report. */
Subject report_subject(const Report *report);
/* Whether `setup` or `repair` wrote it. Their findings depend on what happened during the run, such
 * as a failed install, so the rules cannot find them again. */
bool report_is_from_setup(const Report *report);
/* The settled findings: the saved ones of such a report, else those that the rules give now. If the
 * report was loaded from a file, none of their fix steps may run. */
GPtrArray *report_diagnose(const Report *report);

/* A page to paste into a forum, from which report_load() can read the report back. Redacts. */
char *report_to_markdown(const json_t *report);
