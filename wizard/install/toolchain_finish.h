/* The last job of a toolkit's or a compiler's action. It completes what the installer has left, and
 * sets the action's result. */
#pragma once

#include "wizard/install/runner.h"

JobFunc toolchain_finish;

/* The path of the compiler, or the root of the toolkit, in one of cudawiz's environments. */
char *toolchain_find_in(const char *prefix, Part part, const char *source, GError **error);
/* The first compiler that runs and is not known to be too new for `max_gcc`, or NULL. */
const Compiler *usable_compiler(const Machine *machine, int max_gcc);
