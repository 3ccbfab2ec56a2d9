/* Installing a profile's Python packages. */
#include "wizard/install/claim.h"
#include "wizard/model/packages.h"
#include "wizard/steps/install_pages.h"
#include "wizard/steps/workshop.h"

#include <string.h>

static bool lacks_any(const Profile *profile, const Python *python)
{
    g_autoptr(Texts) missing = packages_missing(profile->packages, python);
    return missing->len > 0;
}

/* An earlier run may have made a venv for them, because the chosen Python takes no packages. */
static void return_to_venv(Wizard *wizard)
{
    Session *session = wizard->session;
    if (!lacks_any(session->profile, session_python(session)))
        return;
    const Python *home =
        pycuda_home(&wizard->installs->installer, session->machine, session_python(session));
    if (home != session_python(session))
        session_fix_python(session, home);
}

/* All but PyCUDA go to pip together, so that it keeps each within its range. None do if all are
 * there, unless --install asks and one has extras, of which only pip can tell. */
static Texts *for_pip(const Wizard *wizard)
{
    g_autoptr(Texts) wanted = texts_new();
    bool has_extras = false;
    FOR_EACH (const char, package, wizard->session->profile->packages) {
        if (!package_is_named(package, "pycuda"))
            texts_add(wanted, package);
        has_extras |= strchr(package, '[') != NULL;
    }
    g_autoptr(Texts) missing = packages_missing(wanted, session_python(wizard->session));
    return missing->len > 0 || (has_extras && wizard->installs->packages) ? g_steal_pointer(&wanted)
                                                                          : texts_new();
}

static void propose(const Wizard *wizard, Proposal *proposal)
{
    const Installer *installer = &wizard->installs->installer;
    const Python *python = session_python(wizard->session);
    g_autoptr(Texts) packages = for_pip(wizard);
    g_autoptr(Plan) plan = plan_new("packages", g_strdup("Workshop software"), "wheels");
    if (packages->len == 0)
        return;
    if (!plan_use_python(plan, installer, python)) {
        proposal->lacking.venv = python;
        return;
    }
    texts_add_all(plan->needs, packages);
    plan_show_command(plan, pip_command(installer, plan->pip, NULL, packages));
    proposal_add(proposal, g_steal_pointer(&plan));
}

static bool install_packages(Wizard *wizard, const Plan *plan, Task *task, GError **error)
{
    const Installer *installer = &wizard->installs->installer;
    g_autoptr(Claim) claim = NULL;
    if (plan->venv_base &&
        (!(claim = claim_begin(plan->prefix, error)) ||
         !venv_make(installer, plan->pip, plan->venv_base, plan->prefix, task, error)))
        return false;
    const Python *python = pip_install(installer, plan->pip, plan->needs, task, error)
                               ? machine_adopt_python(wizard->session->machine, installer->host,
                                                      plan->pip->python, task, error)
                               : NULL;
    if (python && claim)
        claim_keep(claim);
    if (python)
        session_fix_python(wizard->session, python);
    return python;
}

static json_t *inventory(const Session *session)
{
    g_autoptr(GPtrArray) packages = packages_importable(session_python(session));
    return records_to_json(packages);
}

/* pip succeeds also where it has nothing to do, and may fail half-way. */
static Go install_and_compare(Wizard *wizard, Plan *plan)
{
    bool changed = wizard->changed;
    g_autoptr(json_t) before = inventory(wizard->session);
    Go go = install_run(wizard, plan, install_packages);
    g_autoptr(json_t) after = inventory(wizard->session);
    wizard->changed = changed || !json_equal(before, after);
    return go;
}

static void hand_over_pycuda(Wizard *wizard, bool may_install)
{
    const Session *session = wizard->session;
    g_autoptr(Texts) missing =
        packages_missing(session->profile->packages, session_python(session));
    text_set(&wizard->installs->origin->requirement, NULL);
    FOR_EACH (const char, package, missing) {
        if (!package_is_named(package, "pycuda"))
            continue;
        wizard->wants_pycuda |= may_install;
        text_set(&wizard->installs->origin->requirement, package_range(package) ? package : NULL);
    }
}

Go step_packages(Wizard *wizard)
{
    Session *session = wizard->session;
    if (!session->profile || !session_python(session) ||
        text_equal(wizard->workshop->offered_to, session->choice->python))
        return GO_SKIP;
    Subject subject = session_subject(session);
    g_autoptr(GPtrArray) findings = judge_python(&subject);
    const Python *python = session_python(session);
    if (python->broken || python->not_run || findings_get(findings, "workshop-python"))
        return GO_SKIP;

    return_to_venv(wizard);
    bool may_install = wizard->mode != SCREEN_UNATTENDED || wizard->installs->packages;
    g_auto(Proposal) proposal = proposal_new();
    if (may_install)
        propose(wizard, &proposal);
    Go go = install_review(wizard, &proposal);
    if (go == GO_ON)
        go = install_and_compare(wizard, proposal.plans->pdata[0]);
    if (go == GO_AGAIN) /* a new scan has dropped the proof */
        wizard->step = STEP_TEST_COMPILE;
    if (go == GO_AGAIN || go == GO_QUIT)
        return go;
    text_set(&wizard->workshop->offered_to, session->choice->python);
    hand_over_pycuda(wizard, may_install);
    return go == GO_SKIP ? GO_SKIP : GO_ON;
}
