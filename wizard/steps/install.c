#include "wizard/steps/install.h"

#include "wizard/findings/failure.h"
#include "wizard/install/planner.h"
#include "wizard/install/runner.h"
#include "wizard/install/unfinished.h"
#include "wizard/model/packages.h"
#include "wizard/output/disk.h"
#include "wizard/steps/pages.h"
#include "wizard/text/template.h"

/* The data of a task that plans or runs. */
typedef struct {
    Installer installer;
    Plan *plan;
    Action *action;
    bool succeeded;
    GError *error;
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
static Go use_part(Wizard *wizard, Part part, const char *path)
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
        return GO_QUIT;
    /* Only a test compile can show whether a new compiler is the best one. */
    text_set(part_slot(part == PART_COMPILER ? wishes->preferred : wishes->fixed, part), key);
    goals->toolkit &= part != PART_TOOLKIT;
    goals->compiler &= part != PART_COMPILER;
    if (part != PART_PYTHON)
        return wizard_scan(wizard) == GO_QUIT ? GO_QUIT : GO_AGAIN;
    text_set(&goals->dead_venv, NULL);
    session_advance(session);
    return GO_AGAIN;
}

static Go explain_failure(Wizard *wizard, const GError *error)
{
    const char *output = wizard->session->history.output->str;
    g_autoptr(GPtrArray) known = wizard_findings(wizard);
    g_autoptr(GPtrArray) findings = records_new();
    failure_explain(output, "install-failed", values_of("why", error->message, NULL),
                    wizard->session->machine->system, known, findings);
    findings_settle(findings);
    g_autofree char *log = path_join(wizard->invocation->places->state, "logs/install.log");
    if (*output && disk_write(log, output, NULL))
        texts_addf(((Finding *)findings->pdata[0])->evidence, "The whole log is in %s", log);
    return install_show_obstacles(wizard, findings, NULL, "Try again");
}

static void run(Task *task, void *data)
{
    Work *work = data;
    work->installer.task = task;
    work->succeeded = action_run(&work->installer, work->action, &work->error);
}

/* Takes `action`. */
static Go run_action(Wizard *wizard, Action *action)
{
    InstallHistory *history = &wizard->session->history;
    guint known_conflicts = history->conflicts->len;
    Work work = {.installer = session_installer(wizard->session), .action = action};
    work.installer.findings = wizard->findings;
    g_autofree char *intro =
        g_strdup_printf("Installing: %s. It is safe to cancel.", action->label);
    Go go = wizard_work(wizard, intro, run, &work);
    g_autoptr(GError) error = work.error;

    bool cancelled = !work.succeeded && (go != GO_ON || error->code == ERROR_CANCELLED);
    if (cancelled || history->conflicts->len > known_conflicts) {
        action_free(action);
        return !cancelled ? GO_AGAIN : go == GO_BACK ? GO_BACK : GO_QUIT;
    }
    action->status = work.succeeded ? ACTION_INSTALLED : ACTION_FAILED;
    g_ptr_array_add(history->actions, action);
    if (!work.succeeded)
        return explain_failure(wizard, error);
    wizard->changed |= action_changed_anything(action);
    return go == GO_QUIT ? GO_QUIT : use_part(wizard, action->part, action->result);
}

/* The user is asked again only if a later plan installs something else, or somewhere else. */
static Go get_consent(Wizard *wizard, const Plan *plan, Texts *agreed)
{
    g_autoptr(Texts) new = texts_new();
    FOR_EACH (const Action, action, plan->actions) {
        g_autofree char *key = g_strconcat(action->label, " into ", action->prefix, NULL);
        if (!texts_contain(agreed, key))
            texts_add(new, key);
    }
    Go go = new->len > 0 ? install_ask(wizard, plan) : GO_ON;
    if (go == GO_ON)
        texts_add_all(agreed, new);
    if (go == GO_AGAIN) /* the user has changed the plan, and must see the new one */
        g_ptr_array_set_size(agreed, 0);
    return go;
}

static void drop_python_goals(Plan *plan, bool keep_for_preview)
{
    text_set(&plan->reuse->python, NULL);
    g_ptr_array_set_size(plan->left_out, 0);
    guint count = 0;
    FOR_EACH (const Action, action, plan->actions)
        count += action->part != PART_PYTHON;
    if (count == 0 || !keep_for_preview)
        g_ptr_array_set_size(plan->actions, (int)count);
}

/* GO_AGAIN asks for another round, and GO_SKIP says that nothing is left to do. */
static Go one_round(Wizard *wizard, bool toolchain_only, Texts *agreed)
{
    bool dry_run = wizard->invocation->options->dry_run;
    g_autoptr(Plan) plan = NULL;
    Go go = wizard_plan(wizard, toolchain_only, &plan);
    if (go != GO_ON)
        return go;
    if (toolchain_only)
        drop_python_goals(plan, dry_run);
    FOR_EACH (const Finding, finding, plan->left_out)
        g_ptr_array_add(wizard->findings, record_copy(finding));
    if (plan->refusals->len > 0) {
        go = install_show_obstacles(wizard, plan->refusals, plan->alternative,
                                    "I have done that: look again");
        return go == GO_AGAIN && wizard_scan(wizard) == GO_QUIT ? GO_QUIT : go;
    }
    for (Part part = 0; part < PART_COUNT; part++)
        if (*part_slot(plan->reuse, part))
            return use_part(wizard, part, *part_slot(plan->reuse, part));
    if (plan->actions->len == 0)
        return GO_SKIP;
    if (dry_run) {
        while (plan->actions->len > 0)
            g_ptr_array_add(wizard->session->history.actions,
                            g_ptr_array_steal_index(plan->actions, 0));
        /* The files cannot be previewed without the toolkit and the compiler. */
        return toolchain_only ? GO_QUIT : GO_SKIP;
    }
    go = get_consent(wizard, plan, agreed);
    return go == GO_ON ? run_action(wizard, g_ptr_array_steal_index(plan->actions, 0)) : go;
}

/* GO_BACK means that the user has declined or cancelled. */
static Go meet_goals(Wizard *wizard, bool toolchain_only)
{
    g_autoptr(Texts) agreed = texts_new();
    g_ptr_array_set_size(wizard->session->history.conflicts, 0);
    Go go = GO_AGAIN;
    while (go == GO_AGAIN && (go = wizard_settle(wizard)) == GO_ON) {
        if (!toolchain_only && !session_passed(wizard->session)) { /* after a new scan */
            wizard->step = STEP_TEST_COMPILE;
            return GO_AGAIN;
        }
        go = one_round(wizard, toolchain_only, agreed);
    }
    return go == GO_SKIP && agreed->len > 0 ? GO_ON : go;
}

Go step_install_toolchain(Wizard *wizard)
{
    Goals *goals = wizard->session->goals;
    bool wanted = goals->toolkit || goals->compiler || goals->libraries->len > 0;
    Go go = wanted ? meet_goals(wizard, true) : GO_SKIP;
    goals->toolkit = goals->compiler = false;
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
