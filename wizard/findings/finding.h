/* A problem or note for the user. Its texts come from the catalogue in assets/findings/.
 *
 * Each catalogue file is a list of entries, whose texts are templates:
 *
 *     - code: compiler-too-new
 *       severity: error                  # or warning, note
 *       needs: root                      # or reboot; only if no fix works without it
 *       title: The compiler is newer than the toolkit accepts       # no values; for the manual
 *       brief: "too new for CUDA {{cuda}}"                          # fits in a list's column
 *       message: "{{compiler}} is newer than CUDA {{cuda}} accepts."
 *       evidence: ["{{Compiler.path}} is version {{Compiler.version}}"]
 *       fix:                             # sentences, and commands that start with "$ "
 *         debian: ["$ sudo apt install g++-{{limit}}"]
 *         other: [...]                   # for a system that has no entry of its own
 *         always: [...]                  # is added after the system's own steps
 *       explains: [test-compile-failed]  # consequences, which are hidden when this is found
 *       symptoms: ['versions later than (?<limit>\d+)']             # for `explain`
 *       log_message: "..."               # optional: replace `message` and `fix` in `explain`
 *       log_fix: {other: [...]}
 *
 * Values in a command are quoted automatically, so their tags must not be inside quotes. A sentence
 * that asks for a reboot starts with "(reboot) ", which is not shown. {{use}} is the set-up's name.
 *
 * A name with a capital letter, as in {{Compiler.path}}, is a whole record of the scan. A line of
 * evidence that needs an unknown value is dropped. A rule may add more lines after these.
 *
 * A step of a fix that comes out empty is dropped. In `explain` the only values are the symptom's
 * named groups: a message that needs another value is replaced by the title, and a step that
 * needs one is dropped. explain_extras.h describes the symptoms for a toolkit's optional parts.
 *
 * The keys of `fix` are tried in the order conda (if the flag "conda" is set), wsl, jetson, macos,
 * the distro, its relative (debian for ubuntu, fedora for rhel), other. */
#pragma once

#include "detect/machine.h"
#include "wizard/findings/fix.h"

typedef enum { SEVERITY_NONE, SEVERITY_NOTE, SEVERITY_WARNING, SEVERITY_ERROR } Severity;
typedef enum { NEED_NOTHING, NEED_ROOT, NEED_REBOOT } Need;
/* As the catalogue and JSON have them. The first of each is NULL. */
extern const char *const severity_names[SEVERITY_ERROR + 1];
extern const char *const need_names[NEED_REBOOT + 1];

typedef struct {
    char *code;
    Severity severity;
    char *message;
    char *brief;
    Texts *evidence;
    GPtrArray *fix;  /* of FixStep */
    Need needs;      /* only if the fix is impossible without it */
    Texts *replaces; /* the codes of findings that turned out to follow from this one */
    bool possible;   /* one of several causes that a log's message may have */
} Finding;
RECORD_DECLARE(Finding, finding)

/* Fills in the texts of the finding `code` for `system`, and adds it to an array of records. Takes
 * `values`, which may be NULL. The result is borrowed, for adding evidence. An unknown code
 * aborts. */
Finding *finding_add(GPtrArray *findings, const System *system, const char *code, json_t *values);
/* The same for a cause seen in a log, which is always an error. */
Finding *finding_add_from_log(GPtrArray *findings, const System *system, const char *code,
                              json_t *values);
/* Inserts the fix of the catalogue's `code` into the finding's fix, at `position` or, with -1, at
 * the end. Takes `values`. */
void borrow_fix(Finding *finding, int position, const System *system, const char *code,
                json_t *values);

/* Both take NULL, which is SEVERITY_NONE and MARK_GOOD. */
Severity finding_severity(const Finding *finding);
Mark finding_mark(const Finding *finding);
/* The first of the most severe; NULL for an empty list. */
const Finding *findings_worst(const GPtrArray *findings);
const Finding *findings_get(const GPtrArray *findings, const char *code);
/* Drops repeats and consequences, then sorts: the most severe first, and certain findings before
 * possible ones. The sort is stable. */
void findings_settle(GPtrArray *findings);
/* The root cause, after findings_settle(): the first error or warning, or NULL. */
const Finding *findings_primary(const GPtrArray *findings);

/* Use these two instead of records_to_json() and records_from_json(): in our JSON, each fix step
 * is one string. */
json_t *findings_to_json(const GPtrArray *findings);
GPtrArray *findings_from_json(const json_t *json, GError **error);

/* Only its evidence and fix, without the message. */
void finding_describe_details(const Finding *finding, Document *document);
/* Each finding with its evidence and fix. */
void findings_describe(const GPtrArray *findings, Document *document);
