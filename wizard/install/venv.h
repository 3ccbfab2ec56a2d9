/* Makes a venv that no longer starts again, elsewhere. The old one is never touched. */
#pragma once

#include "wizard/install/plan.h"

/* The Package records that are to be brought back: all but PyCUDA and pip's own. `recorded` (may be
 * NULL) stands in if the venv's folder no longer tells. */
GPtrArray *venv_packages(const Python *dead, const GPtrArray *recorded);
/* NULL if `base` cannot make a venv. */
Plan *venv_plan(const Installer *installer, const Python *dead, const Python *base,
                const GPtrArray *packages);
/* A package that cannot be had is no failure. Returns the new Python, borrowed from `machine`. */
const Python *venv_recreate(const Installer *installer, Machine *machine, const Plan *plan,
                            Task *task, GError **error);
/* Adds a finding if `python` lacks any of the packages, or has another version. */
void venv_report(const Python *python, const GPtrArray *packages, const System *system,
                 GPtrArray *findings);
