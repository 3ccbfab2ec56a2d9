#include "wizard/steps/automatic.h"

#include "wizard/install/planner.h"
#include "wizard/model/libraries.h"

/* A workshop's profile says which libraries it needs. */
static void add_goals(const Session *session, Goals *goals)
{
    goals->toolkit = goals->compiler = true;
    if (!session->profile && !session->wishes->no_python)
        texts_add_unique(goals->libraries, "pycuda");
    FOR_EACH (const char, requirement, goals->requirements)
        if (library_find(requirement))
            texts_add_unique(goals->libraries, library_find(requirement)->name);
}

Plan *automatic_plan(Wizard *wizard)
{
    Session *session = wizard->session;
    if (session_busy(session))
        return NULL;
    g_autoptr(Goals) goals = record_copy(session->goals);
    add_goals(session, goals);
    g_autoptr(GPtrArray) conflicts = records_new();
    InstallHistory history = {session->history.actions, conflicts, session->history.output};
    Installer installer = session_installer(session);
    installer.goals = goals;
    installer.history = &history;
    installer.toolchain_only = true;
    g_autoptr(Plan) plan = plan_make(&installer);
    return plan->actions->len > 0 && plan->refusals->len == 0 ? g_steal_pointer(&plan) : NULL;
}

Go automatic_start(Wizard *wizard)
{
    add_goals(wizard->session, wizard->session->goals);
    text_set(&wizard->declined_for, NULL);
    wizard->automatic = true;
    wizard->step = STEP_INSTALL_TOOLCHAIN;
    return GO_AGAIN;
}
