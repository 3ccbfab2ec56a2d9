/* The actions that install a toolkit and a compiler. toolchain.h decides when they are needed. */
#pragma once

#include "wizard/install/toolchain.h"

/* Each adds its action to the plan, or the reason why it cannot. `release` may be NULL. */
void plan_toolkit(const Installer *installer, const Release *release, Plan *plan);
/* For a toolkit that accepts gcc up to `max_gcc`; 0 means unknown. */
void plan_compiler(const Installer *installer, int max_gcc, Plan *plan);

/* The first compiler that runs and is not known to be too new for `max_gcc`, or NULL. */
const Compiler *usable_compiler(const Machine *machine, int max_gcc);
