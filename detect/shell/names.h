/* The variables that matter to CUDA. */
#pragma once

#include <stdbool.h>

/* Its role as in Setting, or NULL for any other variable. */
const char *variable_role(const char *name);
/* The known variable that `name` is probably a misspelling of, or NULL. */
const char *variable_meant(const char *name);
/* Whether `name` is itself about CUDA, unlike PATH. */
bool variable_is_cuda(const char *name);
/* Whether its value is a list of GPU architectures. */
bool variable_lists_archs(const char *name);
