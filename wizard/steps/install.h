/* The step that installs. It repeats four things until the goals are met: plan, ask for consent,
 * run the actions that are ready, and look at the machine again. */
#pragma once

#include "wizard/steps/wizard.h"

#define OPTION_INSTALL "install"
#define INSTALL_TITLE "Install"
#define INSTALL_INTRO "This can take a few minutes. It is safe to cancel."

enum { KEY_ADD_EXTRAS = 'a' };

/* Before the other pages: the toolkit and the compiler, if they are goals. If no page will ask for
 * the Python, its installs start here too. The step stops at once if a later goal cannot be met, so
 * that nothing large is downloaded in vain. */
Go step_install_toolchain(Wizard *wizard);
/* The same from another page: GO_ON, GO_SKIP if nothing was needed, GO_BACK or GO_QUIT. */
Go install_toolchain(Wizard *wizard);
/* After the test compile: the goals that live in a Python. */
Go step_install(Wizard *wizard);
/* Makes a plan behind a progress page. `plan` is set only on GO_ON. */
Go wizard_plan(Wizard *wizard, bool toolchain_only, Plan **plan);

/* install_offer.c */
/* Adds an option with the id OPTION_INSTALL to the page of a part, if cudawiz can help to get one.
 * It is called at each refresh, so it must be quick. */
void install_offer(Wizard *wizard, Page *page, Part part);
/* The user has picked that option. */
Go install_picked(Wizard *wizard, Part part);

/* Lets the user tick optional parts of the toolkit, and installs them. GO_ON if any was installed.
 */
Go install_add_extras(Wizard *wizard);

/* install_progress.c */
/* An install that the user has agreed to. */
typedef struct {
    char *label;
    char *prefix;
    char *status;
    bool is_running;
    bool is_done;
} InstallRow;
RECORD_DECLARE(InstallRow, install_row)
/* NULL if the user has not agreed to that action. */
InstallRow *install_row_of(const Wizard *wizard, const Action *action);
void install_rows_describe(const Wizard *wizard, Document *document);

/* One action and its outcome. It has an output and findings of its own. */
typedef struct {
    Action *action;
    Installer installer;
    InstallHistory history;
    Task *task;
    bool succeeded;
    GError *error;
} Running;
/* Takes `action`. */
Running *running_new(Wizard *wizard, Action *action);
void running_free(void *running);
/* Runs them all, and returns when all have ended. After Esc (GO_BACK) or quitting, those that were
 * not complete have been cancelled. */
Go install_run(Wizard *wizard, const GPtrArray *all);

/* install_pages.c. GO_BACK means "not now", and GO_AGAIN asks for a new plan. */
/* Sets the goals' extras to those that the user ticks. GO_ON, GO_BACK or GO_QUIT. */
Go install_choose_extras(Wizard *wizard);
/* Shows what the plan does. GO_ON is consent. */
Go install_ask(Wizard *wizard, const Plan *plan);
/* Shows why nothing can be installed. `alternative` holds fix steps, and may be NULL. */
Go install_show_obstacles(Wizard *wizard, const GPtrArray *findings, const GPtrArray *alternative,
                          const char *retry_label);
