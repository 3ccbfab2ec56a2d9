/* The scripts in a set-up's wrappers/ folder. One runs the linker, and adds a run path to programs
 * that use CUDA. The other runs the chosen compiler, on a machine that has no g++. */
#pragma once

#include "detect/toolchain/toolkit.h"

/* Adds the scripts' values. Returns the links through which other programs find the scripts, as an
 * object of names in the set-up's folder and their targets. */
json_t *wrappers_plan(json_t *values, const Host *host, const Toolkit *toolkit, const char *cxx,
                      const char *cpu);
