/* The jobs that make pip or uv build PyCUDA quickly, and with the right settings. */
#pragma once

#include "wizard/install/runner.h"

/* Subfolders of the run's temporary folder. The plan's commands name them. */
#define BUILD_TOOLS "tools"
#define BUILD_SOURCE "source"

/* Builds into the action's stage. */
JobFunc pycuda_build;
/* Checks that the staged PyCUDA imports, and that installed packages accept its version. */
JobFunc pycuda_check_staged;
