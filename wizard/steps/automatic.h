/* "Set it up for me": installs all that is missing, and accepts every recommendation. */
#pragma once

#include "wizard/steps/wizard.h"

/* What that would install now. NULL if nothing is missing, if something is in the way, or while the
 * test compile runs. It starts no Python, so it is quick enough for a page's refresh. */
Plan *automatic_plan(Wizard *wizard);
/* Sets the goals, and returns the Go that leads to their install. */
Go automatic_start(Wizard *wizard);
