/* The steps of a fix. A fix is an array of FixStep records, made by records_new(). */
#pragma once

#include "detect/sys/record.h"
#include "screens/document.h"

typedef enum {
    FIX_SENTENCE,
    FIX_COMMAND,    /* one program with its arguments */
    FIX_SHELL_LINE, /* needs a shell, because it has a pipe, && or export, for example */
} FixKind;

typedef struct {
    FixKind kind;
    char *text;       /* the sentence, or the shell line with every value quoted */
    Texts *arguments; /* of a FIX_COMMAND, unquoted; the first is "sudo" if it needs root */
    bool needs_root;
    bool needs_reboot;
    /* True only for a command that was made from a scan of this machine. Never run any other: it
     * may hold values from a report or a log, which someone else wrote. */
    bool may_run;
} FixStep;
RECORD_DECLARE(FixStep, fix_step)

/* Adds the step that a template of the catalogue gives, unless it comes out empty. Each value
 * stays text within one argument. */
void fix_add_template(GPtrArray *fix, const char *template, const json_t *values);
/* Adds a step in the form that fix_texts() gives. It may not run. */
void fix_add_text(GPtrArray *fix, const char *text);
/* Adds copies of `steps`. */
void fix_add_all(GPtrArray *fix, const GPtrArray *steps);
/* Clears may_run in every step. */
void fix_forbid_running(GPtrArray *fix);

/* These three show the steps, with the options of wizard/text/advice.h added. */

/* Each step as a sentence or as "$ command". For JSON, pass the result to texts_to_json(). */
Texts *fix_texts(const GPtrArray *fix);
/* `intro`, followed by one line for each step, for the details of a list's option. */
char *fix_to_text(const char *intro, const GPtrArray *fix);
/* `label` is put before the first step, as in "Fix:". It may be NULL. */
void fix_describe(const GPtrArray *fix, const char *label, Document *document);
