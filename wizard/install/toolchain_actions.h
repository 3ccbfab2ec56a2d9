/* The actions that install a toolkit and a compiler. toolchain.h decides when they are needed. */
#pragma once

#include "wizard/install/toolchain.h"
#include "wizard/install/toolchain_finish.h"

/* Each adds its action to the plan, or the reason why it cannot. `release` may be NULL. If
 * cudawiz has installed that release before, it gets the extras that it lacks instead. */
void plan_toolkit(const Installer *installer, const Release *release, Plan *plan);
/* For a toolkit that accepts gcc up to `max_gcc`; 0 means unknown. */
void plan_compiler(const Installer *installer, int max_gcc, Plan *plan);

/* The complete toolkit of that release that cudawiz has installed, or NULL. Starts its nvcc. */
Toolkit *own_toolkit_of(const Installer *installer, const char *version);
/* "conda" or "wheels". */
const char *new_toolkit_source(const Installer *installer, const char *version);
