/* The step that installs. It repeats four things until the goals are met: plan, ask for consent,
 * run the first action, and look at the machine again. */
#pragma once

#include "wizard/steps/wizard.h"

#define OPTION_INSTALL "install"

/* Before the other pages: the toolkit and the compiler, if they are goals. It stops at once if a
 * later goal cannot be met, so that nothing large is downloaded in vain. */
Go step_install_toolchain(Wizard *wizard);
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

/* install_pages.c. In both, GO_BACK means "not now", and GO_AGAIN asks for a new plan. */
/* Shows what the plan does. GO_ON is consent. */
Go install_ask(Wizard *wizard, const Plan *plan);
/* Shows why nothing can be installed. `alternative` holds fix steps, and may be NULL. */
Go install_show_obstacles(Wizard *wizard, const GPtrArray *findings, const GPtrArray *alternative,
                          const char *retry_label);
