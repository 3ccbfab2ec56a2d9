/* In a repair: offers a new venv in place of the set-up's, which no longer starts. */
#include "wizard/install/venv.h"
#include "wizard/session/route.h"
#include "wizard/steps/install_pages.h"

static const Python *dead_venv(const Session *session)
{
    return route_dead_venv(session->machine, session->saved->choice);
}

static GPtrArray *wanted_packages(const Session *session)
{
    const LastGood *last_good = session->last_good;
    bool recorded =
        last_good && text_equal(last_good->choice->python, session->saved->choice->python);
    return venv_packages(dead_venv(session), recorded ? last_good->packages : NULL);
}

static bool recreate(Wizard *wizard, const Plan *plan, Task *task, GError **error)
{
    Session *session = wizard->session;
    g_autoptr(GPtrArray) packages = wanted_packages(session);
    const Python *python =
        venv_recreate(&wizard->installs->installer, session->machine, plan, task, error);
    if (!python)
        return false;
    venv_report(python, packages, session->machine->system, wizard->findings);
    text_set(&session->wishes->fixed->python, python->path);
    session_advance(session);
    return true;
}

Go step_venv(Wizard *wizard)
{
    const Session *session = wizard->session;
    const Python *dead = wizard->repairing ? dead_venv(session) : NULL;
    Subject subject = session_subject(session);
    const Python *base = dead ? route_new_base(&subject, dead) : NULL;
    if (!base || session->wishes->fixed->python)
        return GO_SKIP;

    g_autoptr(GPtrArray) packages = wanted_packages(session);
    g_auto(Proposal) proposal = proposal_new();
    proposal_add(&proposal, venv_plan(&wizard->installs->installer, dead, base, packages));
    Go go = install_review(wizard, &proposal);
    if (go == GO_ON)
        go = install_run(wizard, proposal.plans->pdata[0], recreate);
    if (go == GO_AGAIN) /* a new scan has dropped the proof */
        wizard->step = STEP_TEST_COMPILE;
    if (go != GO_BACK)
        return go;
    /* Without the venv, the user must say which Python is next. */
    wizard_leave_repair(wizard);
    wizard->wants_pycuda = false;
    wizard->step = STEP_PYTHON;
    return GO_AGAIN;
}
