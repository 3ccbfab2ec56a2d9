/* Plans the goals that live in a Python: a profile's packages, libraries, and a venv to restore.
 *
 * They go into the chosen Python if that harms nothing. Else they go into a venv of cudawiz's own:
 * one that an earlier run made from the same Python, or else a new one. */
#pragma once

#include "wizard/install/installer.h"

void plan_python(const Installer *installer, Plan *plan);
