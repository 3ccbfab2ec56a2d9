/* Works out what must be installed, from the goals and the machine as it is now. Planning downloads
 * nothing and changes nothing. When the goals are met, the plan is empty. */
#pragma once

#include "wizard/install/installer.h"

/* May start the chosen Python, so it can take a second. Conflicts are added to the history. */
Plan *plan_make(const Installer *installer);
