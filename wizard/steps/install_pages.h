/* What the install steps share: asking first, and running a plan behind a progress page. */
#pragma once

#include "wizard/steps/install.h"

/* Things to install, or what stands in their way. */
typedef struct {
    GPtrArray *plans;
    Means lacking;
    GPtrArray *refusals;
    GPtrArray *alternative; /* the steps of a fix that uses the system's own packages */
    bool offers_extras;
} Proposal;

Proposal proposal_new(void);
void proposal_clear(Proposal *proposal);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Proposal, proposal_clear)
/* Takes `plan`, which may be NULL. */
void proposal_add(Proposal *proposal, Plan *plan);

/* Shows the commands and sizes, or else the obstacles. GO_ON is consent, GO_SKIP a dry run or an
 * empty proposal, GO_BACK a no, and GO_AGAIN asks for a new proposal. */
Go install_review(Wizard *wizard, Proposal *proposal);

typedef bool (*InstallFunc)(Wizard *wizard, const Plan *plan, Task *task, GError **error);
/* GO_ON if it succeeded. Else the user has been told, and GO_AGAIN asks to try again. */
Go install_run(Wizard *wizard, Plan *plan, InstallFunc install);

/* Adds the plan for PyCUDA, or what stands in its way, unless the Python it would go to has one. */
void propose_missing_pycuda(Wizard *wizard, Proposal *proposal);
