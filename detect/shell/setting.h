/* The parts of shell detection that its files share. */
#pragma once

#include "detect/shell/shell.h"

/* Describes giving `name` the expanded `value`, which may hold the marks of shell_script.h.
 * NULL if that has nothing to do with CUDA. `from_cuda` says that the value was built on a CUDA
 * variable. */
Setting *setting_examine(const Host *host, const char *name, const char *value, bool from_cuda);
/* Fills in the shell's `lines` and hook. */
void shell_read_files(const Host *host, Shell *shell);
