/* The variables that matter to CUDA. */
#pragma once

#include "detect/shell/shell.h"

Role variable_role(const char *name);
/* The known variable that `name` is probably a misspelling of, or NULL. */
const char *variable_meant(const char *name);
/* Whether the variable is only about CUDA. PATH, for example, is not. */
bool variable_is_cuda(const char *name);
/* Whether its value is a list of GPU architectures. */
bool variable_lists_archs(const char *name);
