/* Builds PyCUDA for a proved choice, and installs it. The order of calls is pycuda_home(), then
 * pycuda_is_current() on that Python, and if it is not, pycuda_plan() and pycuda_install(). */
#pragma once

#include "wizard/install/plan.h"
#include "wizard/install/pycuda_origin.h"
#include "wizard/rules/check.h"

/* Has the plan go into `python`, or a new venv of it if it takes no packages. False if none can be
 * made. */
bool plan_use_python(Plan *plan, const Installer *installer, const Python *python);
/* The venv that an earlier run made because `python` takes no packages, added to `machine`; else
 * `python` itself. Borrowed from the machine. */
const Python *pycuda_home(const Installer *installer, Machine *machine, const Python *python);
/* Whether the chosen Python has a PyCUDA that breaks no rule, imports, was built against the chosen
 * toolkit's release, and is of the version of `origin` if that names one. */
bool pycuda_is_current(const Host *host, const Subject *subject, const PycudaOrigin *origin,
                       const char *exports_dir, Task *task);

/* For the chosen Python, or a new venv of it if it takes no packages. The choice may still lack its
 * toolkit and compiler. NULL if it cannot be done, with the reason in `lacking` or added to
 * `refusals`. */
Plan *pycuda_plan(const Installer *installer, const Subject *subject, const PycudaOrigin *origin,
                  Means *lacking, GPtrArray *refusals);

/* `exports_dir` holds the choice's exports, staged or real. If the build fails, is cancelled or
 * gives a PyCUDA that does not import, the earlier one stays and a new venv goes. Returns the
 * Python that now has it, which is examined afresh and borrowed from `machine`. */
const Python *pycuda_install(const Installer *installer, Machine *machine, const Choice *choice,
                             const PycudaOrigin *origin, const Plan *plan, const char *exports_dir,
                             Task *task, GError **error);
