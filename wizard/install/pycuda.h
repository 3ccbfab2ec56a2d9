/* Plans the build of PyCUDA for the chosen toolkit and compiler. */
#pragma once

#include "wizard/install/packages.h"
#include "wizard/model/libraries.h"

/* Whether `python` has a PyCUDA that imports, breaks no rule, was built for the chosen toolkit's
 * release, and has the version of --pycuda-source, if that has one. */
bool pycuda_is_current(const Installer *installer, const Library *library, const Python *python);
/* Whether PyCUDA can be built for `python`, which may be NULL. If not, the plan gets the reason. */
bool pycuda_check_python(const Installer *installer, const Python *python, Plan *plan);
/* Adds the action, or the reason why there is none, or a conflict. `requirement` may be NULL.
 *
 * The source is --pycuda-source. Without that, it is the place that the user's PyCUDA came from:
 * the destination's, else that of the `chosen` Python, else the one before a repair. If there is no
 * such PyCUDA, it is the package index. */
void plan_pycuda(const Installer *installer, const Library *library, const char *requirement,
                 const Python *chosen, const Destination *destination, Plan *plan);
