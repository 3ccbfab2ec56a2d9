/* Plans a new venv with the packages of one that no longer starts. The old one is not touched.
 *
 * pip does not record which index a package came from, and today's index may have a stranger's
 * package of the same name. So a package is installed only if the index has its old version, with
 * the same Python files as in the old venv. */
#pragma once

#include "wizard/install/packages.h"

/* The first free place for the new venv. */
char *restore_prefix(const Installer *installer, const Python *dead, const Python *base);
/* Adds the action, unless no venv can be made. A package that cannot be restored is not a failure:
 * the action adds a finding that lists it. */
void plan_restore(const Installer *installer, const Python *dead, const Destination *destination,
                  Plan *plan);
