/* A CUDA toolkit and a compiler in the user's own data folder, by assets/install.yaml. */
#pragma once

#include "wizard/install/plan.h"
#include "wizard/model/releases.h"

typedef enum { ROUTE_ANY, ROUTE_CONDA, ROUTE_WHEELS } Route;

typedef struct {
    const Release *release; /* such as release_recommended(); NULL is refused */
    Route route;
    Texts *extras;        /* by their names below; may be NULL */
    const Python *python; /* the first choice to make the wheels' venv from; may be NULL */
} ToolkitWish;

typedef struct {
    const char *name;
    const char *description;
    const char *sign; /* a file, among its headers or below its root, that shows it is there */
} Extra;
/* Ends at a NULL name. */
extern const Extra toolkit_extras[];

/* Whether conda-forge and NVIDIA have packages for this kind of system at all. */
bool toolchain_is_installable(const System *system);
bool toolkit_has_extras(const Toolkit *toolkit, const Texts *extras);

/* Both return NULL if it cannot be done, with the reason in `lacking` or added to `refusals`. */
Plan *toolkit_plan(const Installer *installer, const Machine *machine, const ToolkitWish *wish,
                   Means *lacking, GPtrArray *refusals);
/* For a toolkit that accepts gcc up to `max_gcc`; 0 is unknown. */
Plan *compiler_plan(const Installer *installer, const Machine *machine, int max_gcc,
                    GPtrArray *refusals);

/* Carries out either plan, all or nothing, and adds the result to `machine`. Returns the toolkit's
 * root or the compiler's path, borrowed from it. The wheel route needs a compiler in `machine`. */
const char *toolchain_install(const Installer *installer, Machine *machine, const Plan *plan,
                              Task *task, GError **error);
/* Whether the machine has a compiler that runs and is not known to be too new for `max_gcc`. */
bool compiler_may_serve(const Machine *machine, int max_gcc);
