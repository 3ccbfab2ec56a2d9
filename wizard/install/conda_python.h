/* Plans a Python from conda-forge, for a machine whose own cannot make a venv or has no headers.
 * Packages never go into it directly: it is only the base of a venv. */
#pragma once

#include "wizard/install/installer.h"

/* Whether the goals need another Python than `chosen` (may be NULL), and cudawiz can get one. A
 * Python that the user has named, or an environment of the user's, is never exchanged. */
bool conda_python_is_needed(const Installer *installer, const Python *chosen);
/* Adds the action, unless an earlier run has installed that Python. Returns a record of the Python
 * as it is or will be, which the caller frees. */
Python *plan_conda_python(const Installer *installer, const Python *chosen, Plan *plan);
/* Whether cudawiz installed it in that way. */
bool is_conda_python(const Installer *installer, const Python *python);
