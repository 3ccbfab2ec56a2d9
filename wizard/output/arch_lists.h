/* The architecture lists for CMake and PyTorch. Both refuse an architecture that they do not know,
 * so that one is replaced by the nearest whose code runs on the same GPU. */
#pragma once

#include "detect/machine.h"

char *arch_list_for_cmake(const Host *host, const Texts *archs);
/* For the PyTorch in `python`, which may be NULL or have none. */
char *arch_list_for_torch(const Python *python, const Toolkit *toolkit, const Texts *archs);
