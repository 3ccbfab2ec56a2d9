#include "wizard/steps/install.h"

#include "detect/sys/interrupt.h"
#include "wizard/findings/failure.h"
#include "wizard/install/planner.h"
#include "wizard/install/runner.h"
#include "wizard/install/unfinished.h"
#include "wizard/model/packages.h"
#include "wizard/output/disk.h"
#include "wizard/steps/pages.h"
#include "wizard/text/template.h"

typedef struct {
    Installer installer;
    Plan *plan;
} Work;

static void make_plan(Task *task, void *data)
{
    Work *work = data;
    work->installer.task = task;
    work->plan = plan_make(&work->installer);
}

Go wizard_plan(Wizard *wizard, bool toolchain_only, Plan **plan)
{
    Work work = {.installer = session_installer(wizard->session)};
    work.installer.toolchain_only = toolchain_only;
    Go go = wizard_work(wizard, "Checking what must be installed.", make_plan, &work);
    if (go == GO_ON)
        *plan = work.plan;
    else
        plan_free(work.plan);
    return go;
}

/* Makes what was installed part of the choice. The goal is then met. */
static bool use_part(Wizard *wizard, Part part, const char *path)
{
    Session *session = wizard->session;
    Goals *goals = session->goals;
    Wishes *wishes = session->wishes;
    /* The next action must still know where the first Python's PyCUDA came from. */
    if (part == PART_PYTHON && goals->earlier_packages->len == 0)
        list_replace(&goals->earlier_packages, packages_importable(session_python(session)));
    const char *key =
        part_adopt(session->machine, wizard->invocation->host, part, path, NULL, &wizard->error);
    if (!key)
        return false;
    /* Only a test compile can show whether a new compiler is the best one. */
    text_set(part_slot(part == PART_COMPILER ? wishes->preferred : wishes->fixed, part), key);
    goals->toolkit &= part != PART_TOOLKIT;
    goals->compiler &= part != PART_COMPILER;
    if (part == PART_PYTHON)
        text_set(&goals->dead_venv, NULL);
    return true;
}

/* `found` has the paths of the new parts. A new toolkit or compiler needs a whole new scan. */
static Go use_parts(Wizard *wizard, Choice *found)
{
    for (Part part = 0; part < PART_COUNT; part++)
        if (*part_slot(found, part) && !use_part(wizard, part, *part_slot(found, part)))
            return GO_QUIT;
    if (found->cuda || found->cxx)
        return wizard_scan(wizard) == GO_QUIT ? GO_QUIT : GO_AGAIN;
    session_advance(wizard->session);
    return GO_AGAIN;
}

static Go explain_failure(Wizard *wizard, const Running *failed)
{
    const char *output = failed->history.output->str;
    g_autoptr(GPtrArray) known = wizard_findings(wizard);
    g_autoptr(GPtrArray) findings = records_new();
    failure_explain(output, "install-failed", values_of("why", failed->error->message, NULL),
                    wizard->session->machine->system, known, findings);
    findings_settle(findings);
    g_autofree char *log = path_join(wizard->invocation->places->state, "logs/install.log");
    if (*output && disk_write(log, output, NULL))
        texts_addf(((Finding *)findings->pdata[0])->evidence, "The whole log is in %s", log);
    return install_show_obstacles(wizard, findings, NULL, "Try again");
}

/* Takes the actions that can start now out of the plan. */
static GPtrArray *take_ready(Wizard *wizard, Plan *plan)
{
    GPtrArray *ready = g_ptr_array_new_with_free_func(running_free);
    g_autoptr(GPtrArray) earlier = g_ptr_array_new();
    for (guint i = 0; i < plan->actions->len;) {
        Action *action = plan->actions->pdata[i];
        if (action_is_ready(action, earlier, session_passed(wizard->session)))
            g_ptr_array_add(ready, running_new(wizard, g_ptr_array_steal_index(plan->actions, i)));
        else
            i++;
        g_ptr_array_add(earlier, action);
    }
    return ready;
}

static Go run_ready(Wizard *wizard, Plan *plan)
{
    InstallHistory *history = &wizard->session->history;
    guint known_conflicts = history->conflicts->len;
    g_autoptr(GPtrArray) ready = take_ready(wizard, plan);
    if (ready->len == 0)
        return GO_SKIP;
    Go go = install_run(wizard, ready);

    g_autoptr(Choice) found = record_new(&choice_type);
    const Running *failed = NULL;
    FOR_EACH (Running, running, ready) {
        Action *action = running->action;
        bool met_conflict =
            action->part == PART_PYTHON && history->conflicts->len > known_conflicts;
        if (!running->succeeded &&
            (go != GO_ON || met_conflict || running->error->code == ERROR_CANCELLED)) {
            g_ptr_array_remove(wizard->install_rows, install_row_of(wizard, action));
            continue;
        }
        action->status = running->succeeded ? ACTION_INSTALLED : ACTION_FAILED;
        g_ptr_array_add(history->actions, g_steal_pointer(&running->action));
        FOR_EACH (const Finding, finding, running->installer.findings)
            g_ptr_array_add(wizard->findings, record_copy(finding));
        wizard->changed |= action_changed_anything(action);
        if (running->succeeded)
            text_set(part_slot(found, action->part), action->result);
        else if (!failed)
            failed = running;
    }
    if (go == GO_QUIT || interrupted() || use_parts(wizard, found) == GO_QUIT)
        return GO_QUIT;
    return failed ? explain_failure(wizard, failed) : go == GO_ON ? GO_AGAIN : go;
}

/* The user is asked again only if a later plan installs something else, or somewhere else. */
static Go get_consent(Wizard *wizard, const Plan *plan)
{
    bool is_agreed = true;
    FOR_EACH (const Action, action, plan->actions)
        is_agreed &= install_row_of(wizard, action) != NULL;
    Go go = is_agreed ? GO_ON : install_ask(wizard, plan);
    for (guint i = is_agreed ? 0 : wizard->install_rows->len; i-- > 0;)
        if (!((const InstallRow *)wizard->install_rows->pdata[i])->is_done)
            g_ptr_array_remove_index(wizard->install_rows, i);
    FOR_EACH (const Action, action, plan->actions) {
        if (go != GO_ON || install_row_of(wizard, action))
            continue;
        InstallRow *row = record_new(&install_row_type);
        row->label = g_strdup(action->label);
        row->prefix = g_strdup(action->prefix);
        g_ptr_array_add(wizard->install_rows, row);
    }
    return go;
}

/* The early step does toolchain work only. Python's actions go along with it, if no page will ask
 * for another Python, or if the plan is only shown. */
static void keep_early_work(const Wizard *wizard, Plan *plan)
{
    text_set(&plan->reuse->python, NULL);
    g_ptr_array_set_size(plan->left_out, 0);
    guint count = 0;
    FOR_EACH (const Action, action, plan->actions)
        count += action->part != PART_PYTHON;
    bool python_is_settled = wizard_skips(wizard, STEP_PYTHON) && !wizard->repairing;
    if (count == 0 || !(python_is_settled || wizard->invocation->options->dry_run)) {
        g_ptr_array_set_size(plan->actions, (int)count);
        g_ptr_array_set_size(wizard->session->history.conflicts, 0);
    }
}

/* GO_AGAIN asks for another round, and GO_SKIP says that nothing is left to do. */
static Go one_round(Wizard *wizard, bool early)
{
    g_autoptr(Plan) plan = NULL;
    Go go = wizard_plan(wizard, early, &plan);
    if (go != GO_ON)
        return go;
    if (early)
        keep_early_work(wizard, plan);
    FOR_EACH (const Finding, finding, plan->left_out)
        g_ptr_array_add(wizard->findings, record_copy(finding));
    if (plan->refusals->len > 0) {
        go = install_show_obstacles(wizard, plan->refusals, plan->alternative,
                                    "I have done that: look again");
        return go == GO_AGAIN && wizard_scan(wizard) == GO_QUIT ? GO_QUIT : go;
    }
    if (plan->reuse->python || plan->reuse->cxx || plan->reuse->cuda)
        return use_parts(wizard, plan->reuse);
    if (plan->actions->len == 0)
        return GO_SKIP;
    if (wizard->invocation->options->dry_run) {
        while (plan->actions->len > 0)
            g_ptr_array_add(wizard->session->history.actions,
                            g_ptr_array_steal_index(plan->actions, 0));
        /* The files cannot be previewed without the toolkit and the compiler. */
        return early ? GO_QUIT : GO_SKIP;
    }
    go = get_consent(wizard, plan);
    return go == GO_ON ? run_ready(wizard, plan) : go;
}

/* GO_ON if something ran, GO_SKIP if nothing was needed, and GO_BACK if the user has declined or
 * cancelled. */
static Go meet_goals(Wizard *wizard, bool early)
{
    const GPtrArray *done = wizard->session->history.actions;
    guint done_before = done->len;
    Go go = GO_AGAIN;
    while (go == GO_AGAIN && (go = wizard_settle(wizard)) == GO_ON) {
        if (!early && !session_passed(wizard->session)) { /* after a new scan */
            wizard->step = STEP_TEST_COMPILE;
            return GO_AGAIN;
        }
        go = one_round(wizard, early);
    }
    if (!early || go != GO_SKIP || !wizard_skips(wizard, STEP_PYTHON))
        g_ptr_array_set_size(wizard->install_rows, 0);
    return go == GO_SKIP && done->len > done_before ? GO_ON : go;
}

Go install_toolchain(Wizard *wizard)
{
    Goals *goals = wizard->session->goals;
    bool wanted = goals->toolkit || goals->compiler || goals->libraries->len > 0;
    Go go = wanted ? meet_goals(wizard, true) : GO_SKIP;
    goals->toolkit = goals->compiler = false;
    return go;
}

Go step_install_toolchain(Wizard *wizard)
{
    Go go = install_toolchain(wizard);
    if (go == GO_BACK && wizard->automatic)
        return wizard_leave_automatic(wizard);
    return go == GO_QUIT ? GO_QUIT : GO_ON;
}

Go step_install(Wizard *wizard)
{
    Session *session = wizard->session;
    Goals *goals = session->goals;
    const Python *python = session_python(session);
    if (python && !wizard->invocation->options->dry_run) /* a killed run may have left a stage */
        unfinished_recover(python->site_packages);
    bool declined =
        wizard->declined_for && text_equal(wizard->declined_for, session->choice->python);
    if (declined || !(goals_any(goals) || goals->requirements->len > 0))
        return GO_SKIP;
    Go go = meet_goals(wizard, false);
    if (go != GO_BACK)
        return go;
    g_ptr_array_set_size(session->history.conflicts, 0);
    if (wizard->automatic && !wizard->written)
        return wizard_leave_automatic(wizard);
    if (goals->dead_venv) { /* without that venv, the user must choose another Python */
        wizard_leave_repair(wizard);
        wizard->step = STEP_PYTHON;
        return GO_AGAIN;
    }
    text_set(&wizard->declined_for, session->choice->python);
    if (!wizard->written || wizard_files_differ(wizard))
        return GO_ON;
    /* The user came from the result page, and there is nothing new to preview. */
    wizard->step = STEP_RUN;
    return GO_AGAIN;
}
