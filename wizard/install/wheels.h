/* Turns NVIDIA's wheels into a toolkit that programs can be linked against. */
#pragma once

#include "wizard/install/runner.h"

/* Adds library names without a version, and a stub libcuda, to the wheels' folder `root`. That
 * folder must be cudawiz's own. Any C or C++ `compiler` can build the stub. */
bool wheels_complete(const Run *run, const char *root, const char *compiler, GError **error);
