/* Installing PyCUDA, and proving it. */
#include "wizard/findings/failure.h"
#include "wizard/steps/install_pages.h"
#include "wizard/steps/pages.h"
#include "wizard/text/template.h"

static void propose_for(const Wizard *wizard, const Python *python, Proposal *proposal)
{
    g_autoptr(Choice) choice = record_copy(wizard->session->choice);
    text_set(&choice->python, python ? python->path : NULL);
    Subject subject = session_subject(wizard->session);
    subject.choice = choice;
    proposal_add(proposal,
                 pycuda_plan(&wizard->installs->installer, &subject, wizard->installs->origin,
                             &proposal->lacking, proposal->refusals));
}

void propose_missing_pycuda(Wizard *wizard, Proposal *proposal)
{
    const Python *python = session_python(wizard->session);
    if (python && !python->pycuda)
        python = pycuda_home(&wizard->installs->installer, wizard->session->machine, python);
    if (!python || !python->pycuda)
        propose_for(wizard, python, proposal);
}

typedef struct {
    Wizard *wizard;
    char *python; /* where PyCUDA is, or is to go */
    bool is_current;
} Search;

static bool is_current_in(const Search *search, Task *task)
{
    const Session *session = search->wizard->session;
    g_autoptr(Choice) choice = record_copy(session->choice);
    text_set(&choice->python, search->python);
    Subject subject = session_subject(session);
    subject.choice = choice;
    return pycuda_is_current(session->invocation->host, &subject, search->wizard->installs->origin,
                             session_passed(session)->dir, task);
}

static void search_for_current(Task *task, void *data)
{
    Search *search = data;
    Session *session = search->wizard->session;
    if (!search->python || (search->is_current = is_current_in(search, task)))
        return;
    const Python *home = pycuda_home(&search->wizard->installs->installer, session->machine,
                                     session_python(session));
    if (text_equal(home->path, search->python))
        return;
    text_set(&search->python, home->path);
    search->is_current = is_current_in(search, task);
}

static bool install_pycuda(Wizard *wizard, const Plan *plan, Task *task, GError **error)
{
    Session *session = wizard->session;
    const Python *python =
        pycuda_install(&wizard->installs->installer, session->machine, session->choice,
                       wizard->installs->origin, plan, session_passed(session)->dir, task, error);
    if (python)
        session_fix_python(session, python);
    return python;
}

static Go provide_pycuda(Wizard *wizard)
{
    Session *session = wizard->session;
    Search search = {wizard, g_strdup(session->choice->python), false};
    Go go = wizard_work(wizard, "Is there a PyCUDA that works?", search_for_current, &search);
    const Python *python = machine_python(session->machine, search.python);
    g_free(search.python);
    if (go != GO_ON)
        return go;
    if (search.is_current) {
        session_fix_python(session, python);
        return GO_SKIP;
    }
    g_auto(Proposal) proposal = proposal_new();
    propose_for(wizard, python, &proposal);
    go = install_review(wizard, &proposal);
    return go == GO_ON ? install_run(wizard, proposal.plans->pdata[0], install_pycuda) : go;
}

static bool files_are_current(const Wizard *wizard)
{
    const Invocation *invocation = wizard->invocation;
    Setup setup = wizard_setup(wizard);
    g_autoptr(GPtrArray) changes = changes_new();
    return wizard->written &&
           render_setup(invocation->host, wizard->session->machine, &setup, invocation->places,
                        changes, NULL) &&
           !changes_pending(changes);
}

Go step_pycuda(Wizard *wizard)
{
    if (!wizard->wants_pycuda)
        return GO_SKIP;
    Go go = provide_pycuda(wizard);
    if (go == GO_AGAIN) /* a new scan has dropped the proof */
        wizard->step = STEP_TEST_COMPILE;
    if (go != GO_BACK)
        return go;
    wizard->wants_pycuda = false;
    if (!files_are_current(wizard))
        return GO_ON;
    /* The user came from the result page, and has nothing new to preview. */
    wizard->step = STEP_RUN;
    return GO_AGAIN;
}

void install_prove_pycuda(Wizard *wizard, Task *task)
{
    const Session *session = wizard->session;
    const Python *python = session_python(session);
    g_clear_pointer(&wizard->pycuda, record_free);
    if (!python || !python->pycuda || python->broken || python->not_run)
        return;
    g_autoptr(LibraryCheck) check =
        pycuda_prove(wizard->invocation->host, session->machine, session->choice,
                     wizard->invocation->places->config, PROVE_ALL, task);
    if (task_cancelled(task))
        return;
    g_autoptr(GPtrArray) known = wizard_findings(wizard);
    if (library_check_failed(check) && !findings_forbid(known))
        failure_explain(check->log, "pycuda-proof-failed", values_of("python", python->path, NULL),
                        session->machine->system, known, wizard->findings);
    wizard->pycuda = g_steal_pointer(&check);
}
