/* What the Python, Compiler and CUDA pages offer when nothing in their list works. */
#include "wizard/install/conda_python.h"
#include "wizard/install/toolchain.h"
#include "wizard/steps/install.h"
#include "wizard/steps/pages.h"

/* Whether system packages would give the machine a Python that can build PyCUDA. */
static bool python_needs_system_packages(const Session *session)
{
    const Python *python = session_python(session);
    return python ? !python->broken && !python->not_run && !python->include_dir
                  : session->machine->pythons->len == 0;
}

static bool can_install_python(Session *session)
{
    g_autoptr(Goals) goals = record_copy(session->goals);
    texts_add_unique(goals->libraries, "pycuda");
    Installer installer = session_installer(session);
    installer.goals = goals;
    return conda_python_is_needed(&installer, session_python(session));
}

static void add_offer(Page *page, const char *label, const char *detail)
{
    page_add_option(page, OPTION_INSTALL, MARK_NONE, CELLS(label))->detail = g_strdup(detail);
}

void install_offer(Wizard *wizard, Page *page, Part part)
{
    if (!toolchain_is_installable(wizard->session->machine->system))
        return;
    if (part == PART_PYTHON) {
        if (can_install_python(wizard->session))
            add_offer(
                page, "Let cudawiz install a Python, without root",
                "It is installed together with PyCUDA. You see the commands and the size first.");
        else if (python_needs_system_packages(wizard->session))
            add_offer(page, "Show the one command that adds what is missing…",
                      "It also adds every system package that the later steps need.");
        return;
    }
    Installer installer = session_installer(wizard->session);
    const Release *release = toolchain_release(&installer);
    if (!release)
        return;
    bool with_toolkit = part == PART_TOOLKIT || !toolkit_meets_goals(&installer);
    g_autofree char *label =
        with_toolkit ? g_strdup_printf("Install CUDA %s%s, without root…", release->version,
                                       part == PART_COMPILER ? " and a compiler" : "")
                     : g_strdup("Install one that fits, without root…");
    add_offer(page, label,
              "It goes into your own data folder. You see the commands and the size first.");
}

/* Plans everything that the later pages could offer, only to learn which system packages it needs.
 */
static Go show_system_packages(Wizard *wizard)
{
    Session *session = wizard->session;
    g_autoptr(Goals) everything = record_copy(session->goals);
    everything->toolkit = everything->compiler = true;
    texts_add_unique(everything->libraries, "pycuda");
    g_autoptr(Plan) plan = NULL;
    Goals *real = session->goals;
    session->goals = everything;
    Go go = wizard_settle(wizard);
    if (go == GO_ON)
        go = wizard_plan(wizard, true, &plan);
    session->goals = real;
    const Finding *finding = plan ? findings_get(plan->refusals, "install-lacks-means") : NULL;
    if (!finding)
        return go;
    g_autoptr(GPtrArray) findings = records_new();
    g_ptr_array_add(findings, record_copy(finding));
    go = install_show_obstacles(wizard, findings, NULL, "I have done that: look again");
    return go == GO_AGAIN ? wizard_scan(wizard) : go;
}

Go install_picked(Wizard *wizard, Part part)
{
    Session *session = wizard->session;
    if (part == PART_PYTHON && can_install_python(session)) {
        texts_add_unique(session->goals->libraries, "pycuda");
        return GO_ON;
    }
    if (part == PART_PYTHON)
        return show_system_packages(wizard) == GO_QUIT ? GO_QUIT : GO_AGAIN;
    text_set(part_slot(session->wishes->fixed, part), NULL);
    session_advance(session);
    session->goals->toolkit = session->goals->compiler = true;
    return install_toolchain(wizard) == GO_QUIT ? GO_QUIT : GO_AGAIN;
}

Go install_add_extras(Wizard *wizard)
{
    Session *session = wizard->session;
    Go go = install_choose_extras(wizard);
    if (go != GO_ON || session->goals->extras->len == 0)
        return go == GO_QUIT ? GO_QUIT : GO_BACK;
    /* If the chosen toolkit is not cudawiz's own, the plan offers one that is. */
    g_autofree char *fixed = g_steal_pointer(&session->wishes->fixed->cuda);
    text_set(&session->wishes->preferred->cuda, session->choice->cuda);
    session->goals->toolkit = session->goals->compiler = true;
    go = install_toolchain(wizard);
    g_ptr_array_set_size(session->goals->extras, 0);
    if (!session->wishes->fixed->cuda)
        session->wishes->fixed->cuda = g_steal_pointer(&fixed);
    return go;
}
