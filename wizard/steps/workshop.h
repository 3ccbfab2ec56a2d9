/* The steps that follow a profile, and the report that goes back to the instructor. Each does
 * nothing where no option asks for it. */
#pragma once

#include "wizard/steps/wizard.h"

struct Workshop {
    char *name;
    char *report; /* where it is to go; NULL for no report */
};
RECORD_DECLARE(Workshop, workshop)

/* Reads --name and --report. */
bool workshop_read_options(Wizard *wizard, GError **error);
/* Takes the attendee's name, which may be NULL, and settles where the report goes. A place that
 * cannot take it is an ERROR_INPUT. */
bool workshop_set_name(Wizard *wizard, const char *name, GError **error);
/* Writes the redacted `answer` as the report, if one is due. What ended the run early must be
 * among the answer's findings. */
bool workshop_write_report(const Wizard *wizard, const json_t *answer, GError **error);

Go step_welcome(Wizard *wizard);

/* The title, the welcome and the checklist. */
void workshop_describe_opening(const Wizard *wizard, Document *document);
/* The closing text, or else whom to ask. */
void workshop_describe_closing(const Wizard *wizard, Document *document);
/* Where the report is, once it is written. */
void workshop_describe_report(const Wizard *wizard, Document *document);
