/* Plans the build of PyCUDA for the chosen toolkit and compiler. */
#pragma once

#include "wizard/install/packages.h"
#include "wizard/model/libraries.h"

/* Whether `python` has a PyCUDA that imports, breaks no rule, was built for the chosen toolkit's
 * release, and has the version of --pycuda-source, if that has one. */
bool pycuda_is_current(const Installer *installer, const Library *library, const Python *python);
/* Whether PyCUDA can be built for `python`, which may be NULL. If not, the plan gets the reason. */
bool pycuda_check_python(const Installer *installer, const Python *python, Plan *plan);
/* Decides where the source comes from. That is --pycuda-source; else the place that the present or
 * earlier PyCUDA of `python` came from; else the package index. Returns NULL, and gives the plan
 * the reason, if cudawiz must not replace that PyCUDA unasked. */
PycudaOrigin *pycuda_choose_origin(const Installer *installer, const Python *python, Plan *plan);
/* Adds the action, or the reason why there is none, or a conflict. `requirement` may be NULL. */
void plan_pycuda(const Installer *installer, const Library *library, const PycudaOrigin *origin,
                 const char *requirement, const Destination *destination, Plan *plan);
