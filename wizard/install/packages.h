/* Jobs that install Python packages without harming those that are already there. */
#pragma once

#include "wizard/install/runner.h"

/* Where Python packages go. All is borrowed. */
typedef struct {
    const Python *python; /* the environment, or the Python that its venv is made from */
    const char *prefix;
    enum {
        DESTINATION_EXISTS,
        DESTINATION_NEW,     /* a venv that this action makes */
        DESTINATION_PLANNED, /* a venv that an earlier action of the plan makes */
    } state;
} Destination;

/* The destination's Python if it exists now; else NULL. */
const Python *destination_python(const Destination *destination);
/* Makes the action install into the destination, and adds the job that makes a new venv. Returns
 * false, and notes it in the plan, if no venv can be made. `wheelhouse` may be NULL. */
bool action_set_destination(Action *action, const Installer *installer,
                            const Destination *destination, const char *wheelhouse, Plan *plan);
/* Adds the jobs that install the requirements and all that they need.
 *
 * For an existing environment, they are resolved first. If an installed package would change, that
 * is a conflict, and nothing is installed. With a wheelhouse this is known at once, and the
 * conflict is added to the history here. With an index it takes downloads, so it is the first job.
 */
void action_add_packages(Action *action, const Installer *installer, const Destination *destination,
                         const Texts *requirements);

/* Asks pip or uv which wheels it would install. This runs no package's code, and writes no cache.
 * Returns PackageChange records, or NULL on failure. */
GPtrArray *packages_resolve_wheels(const Run *run, const Texts *requirements);
/* The requirement that gives exactly that package, for each PackageChange. */
Texts *package_changes_pins(const GPtrArray *changes);

/* pip builds a package that has no wheel, and that runs the package's code. This forbids it. */
#define ONLY_WHEELS "--only-binary=:all:"
