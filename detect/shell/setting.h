/* The parts of shell detection that its files share. */
#pragma once

#include "detect/shell/shell.h"

/* The Setting that gives `name` the expanded `value`, which may contain the marks of script.h. NULL
 * if it has nothing to do with CUDA. `from_cuda` means that the value uses a CUDA variable. */
Setting *setting_examine(const Host *host, const char *name, const char *value, bool from_cuda);
/* Fills in the shell's `lines`, `hook_file` and `hook_line`. */
void shell_read_files(const Host *host, Shell *shell);
