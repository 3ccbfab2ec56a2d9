/* The steps that follow a profile, and the report that goes back to the instructor. Without
 * --profile or --report, these functions do nothing. */
#pragma once

#include "wizard/steps/wizard.h"

struct Workshop {
    char *name;
    char *report; /* where it is to go; NULL for no report */
};
RECORD_DECLARE(Workshop, workshop)

/* Reads --name and --report. */
bool workshop_read_options(Wizard *wizard, GError **error);
/* Sets the attendee's name, which may be NULL, and decides where the report goes. If it cannot be
 * written there, that is an ERROR_INPUT. */
bool workshop_set_name(Wizard *wizard, const char *name, GError **error);
/* Writes the redacted `answer` as the report, if one was asked for. If the run ended early, the
 * reason must be among the answer's findings. */
bool workshop_write_report(const Wizard *wizard, const json_t *answer, GError **error);

Go step_welcome(Wizard *wizard);

/* The title, the welcome and the checklist. */
void workshop_describe_opening(const Wizard *wizard, Document *document);
/* The closing text or, if a problem remains, whom to ask. */
void workshop_describe_closing(const Wizard *wizard, Document *document);
/* Where the report is, once it is written. */
void workshop_describe_report(const Wizard *wizard, Document *document);
