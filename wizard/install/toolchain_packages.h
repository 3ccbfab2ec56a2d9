/* The packages of a toolkit or a compiler, and their sizes, from assets/install.yaml. A `source` is
 * "conda", "wheels" or "gcc". A `name` is "toolkit", "gcc" or an extra. */
#pragma once

#include "wizard/install/runner.h"

/* Whether the source has that name in that version. */
bool source_has(const char *source, const char *version, const char *name);
Texts *source_packages(const char *source, const char *version, const char *name);
void source_add_sizes(const char *source, const char *version, const char *name, int *download_mb,
                      int *unpacked_mb);
/* Gives each requirement for cuda-toolkit that version, such as "13.2.*". */
void wheels_pin(Texts *packages, const char *version);

/* Runs a conda or pip command that installs a toolkit or its extras. A mirror or a workshop's
 * folder may lack some packages. Those are left out, with a warning, unless the toolkit or an extra
 * that the user has named is of no use without them. */
JobFunc install_available;
/* conda_add_jobs() for those packages of that release, run by install_available(). */
void add_conda_toolkit_jobs(Action *action, const Installer *installer, const char *version,
                            const Texts *packages);
