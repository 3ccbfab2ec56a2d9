/* Turns NVIDIA's wheels into a toolkit that programs can be linked against. */
#pragma once

#include "wizard/install/runner.h"

/* Inside the wheels' venv: holds a conda environment for each extra that no wheel has. */
#define WHEELS_CONDA_TOOLS "conda-tools"

/* Adds what is missing in the wheels' folder `root`: library names without a version, and stubs of
 * the driver's libraries. That folder must be cudawiz's own. Any C or C++ `compiler` works. */
bool wheels_complete(const Run *run, const char *root, const char *compiler, GError **error);
