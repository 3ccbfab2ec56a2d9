/* Parts of check_toolkit. */
#pragma once

#include "wizard/rules/toolchain.h"

/* Checks that the toolkit fits the driver, the GPUs and the architectures. */
void check_toolkit_fit(const Subject *subject, const Toolkit *toolkit, GPtrArray *findings);
/* Reports under `code` if the chosen toolkit, which must exist, lacks a part of cuRAND. */
void check_curand(const Subject *subject, const char *code, GPtrArray *findings);
