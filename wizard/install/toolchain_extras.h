/* Adds extras to a toolkit that cudawiz installed. The packages that it has stay as they are, so it
 * works at every moment of the addition. */
#pragma once

#include "wizard/install/installer.h"

/* Whether it is in one of cudawiz's own environments. cudawiz writes into no other toolkit. */
bool toolkit_is_own(const Installer *installer, const Toolkit *toolkit);
/* "conda" or "wheels": where an own toolkit came from. */
const char *toolkit_source(const Toolkit *toolkit);
/* The extras that must be installed so that the toolkit has the `wanted` ones. A NULL toolkit is a
 * new one, which also gets the default extras. */
Texts *extras_lacking(const Installer *installer, const Toolkit *toolkit, const Texts *wanted);
/* The same for the extras of the goals. A toolkit that replaces the chosen one for their sake also
 * gets the extras of that one, so that the user's builds keep working. */
Texts *extras_to_install(const Installer *installer, const Toolkit *toolkit);
/* Whether there are none to install. */
bool toolkit_has_extras(const Installer *installer, const Toolkit *toolkit);
void extras_add_sizes(const char *source, const char *version, const Texts *extras,
                      int *download_mb, int *unpacked_mb);

/* Adds to `packages` those of the extras that the action's source has. */
void extras_add_packages(const Action *action, const char *version, const Texts *extras,
                         Texts *packages);
/* Adds the jobs that get the other extras from conda, for a toolkit from wheels. Returns false, and
 * notes it in the plan, if there is no conda. */
bool extras_add_conda_tools(Action *action, const Installer *installer, const char *version,
                            const Texts *extras, Plan *plan);

/* Adds the action for the extras of the goals, or the reason why it cannot. */
void plan_extras(const Installer *installer, const Toolkit *toolkit, Plan *plan);
