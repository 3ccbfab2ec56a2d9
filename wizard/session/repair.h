/* What it takes to make a saved set-up work again. The session must have a saved set-up. */
#pragma once

#include "wizard/session/session.h"

/* Adds to the session's goals: a new venv for one that no longer starts, and the libraries that are
 * out of date or were lost with their Python. */
void repair_set_goals(Session *session);

typedef enum {
    REPAIR_MANUAL, /* only the user can do it */
    REPAIR_SWITCH,
    REPAIR_VENV,
    REPAIR_PYCUDA,
    REPAIR_WRITE,
    REPAIR_SAMPLE,
} RepairKind;

/* One line of the summary that a repair shows first. It describes; nothing runs from it. */
typedef struct {
    RepairKind action;
    char *text;
    GPtrArray *fix; /* of a manual step, as in a Finding */
    Need needs;
} RepairStep;
RECORD_DECLARE(RepairStep, repair_step)

/* The RepairStep records, in order. `plan` is for the goals above. `files_differ` says that the
 * files on disk are not those of the session's choice. */
GPtrArray *repair_summarize(const Session *session, const Plan *plan, bool files_differ);
/* The first manual step, or NULL. */
const RepairStep *repair_first_manual(const GPtrArray *steps);
void repair_steps_describe(const GPtrArray *steps, Document *document);
json_t *repair_steps_to_json(const GPtrArray *steps);
