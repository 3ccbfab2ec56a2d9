/* The steps that download or build: where the wizard's flow hands over to wizard/install/. */
#pragma once

#include "wizard/install/pycuda.h"
#include "wizard/install/toolchain.h"
#include "wizard/steps/wizard.h"

#define OPTION_INSTALL "install"

/* What the user has allowed to be installed, and what came of it. */
struct Installs {
    Installer installer;
    bool toolkit;
    bool compiler;
    bool packages; /* those of a workshop's profile */
    Texts *extras;
    Route route;
    PycudaOrigin *origin;

    GPtrArray *plans;     /* those that were run or, in a dry run, would be */
    GPtrArray *obstacles; /* the findings that ended the run */
};
void installs_free(Installs *installs);

/* Reads --install and its relatives, before anything is shown. Sets `installs` and
 * `wants_pycuda`. */
bool install_read_options(Wizard *wizard, GError **error);
/* After the first scan: installs the toolkit and compiler that --install asks for, if needed. */
Go install_requested(Wizard *wizard);

/* Adds options whose ids start with OPTION_INSTALL to a part's page, if there is anything to
 * offer. Called at each refresh, so it must be quick. `stuck` says that nothing listed works. */
void install_offer(Wizard *wizard, Page *page, Part part, bool stuck);
/* The user picked one of those. */
Go install_picked(Wizard *wizard, Part part, const char *id);

/* If `wants_pycuda`: asks, then builds it under the staged exports of session_passed(), and fixes
 * the choice's Python to where it went. Else GO_SKIP. */
Go step_pycuda(Wizard *wizard);
/* After the sample, within the run step's task: proves from Python a PyCUDA that the chosen Python
 * has, adding to the wizard's findings if that fails. */
void install_prove_pycuda(Wizard *wizard, Task *task);
/* Likewise, if a Jupyter kernel was written for a Python that cannot start one. */
void install_check_kernel(Wizard *wizard);

/* Whether this is a dry run that has something to install. */
bool install_is_previewed(const Wizard *wizard);
/* For the result and the summary: what was shown of PyCUDA, or what --dry-run would install. */
void install_describe(const Wizard *wizard, Document *document);
void install_add_json(const Wizard *wizard, json_t *answer);
