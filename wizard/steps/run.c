#include "wizard/findings/failure.h"
#include "wizard/model/packages.h"
#include "wizard/output/exports.h"
#include "wizard/output/startup.h"
#include "wizard/session/slowdown.h"
#include "wizard/steps/pages.h"
#include "wizard/text/template.h"

typedef struct {
    const Wizard *wizard;
    Task *task;
} ShellCheck;

/* Returns a GError, or NULL. */
static void *check_shell(void *data)
{
    const ShellCheck *check = data;
    const Invocation *invocation = check->wizard->invocation;
    GError *error = NULL;
    if (check->wizard->shell_init)
        startup_verify(invocation->host, check->wizard->session->machine->shell, invocation->places,
                       check->task, &error);
    return error;
}

static void report_shell(Wizard *wizard, const GError *error)
{
    const Machine *machine = wizard->session->machine;
    g_autofree char *command = exports_activation(wizard->invocation->places, machine->shell, NULL);
    Finding *finding = finding_add(wizard->findings, machine->system, "startup-line-not-reached",
                                   values_of("command", command, NULL));
    texts_add(finding->evidence, error->message);
}

static void check_jupyter_kernel(Wizard *wizard)
{
    const Session *session = wizard->session;
    const Python *python = session_python(session);
    if (!python || !texts_contain(wizard->emit, "jupyter"))
        return;
    g_autofree char *launcher = python_site_file(python, "ipykernel_launcher.py");
    if (launcher)
        return;
    g_autoptr(Pip) pip = pip_of(wizard->invocation->host, python, session->goals->wheelhouse);
    g_autoptr(Texts) packages = texts_of("ipykernel", NULL);
    g_autoptr(Texts) argv =
        pip && !python->externally_managed ? pip_command(pip, NULL, packages) : NULL;
    g_autofree char *command = argv ? texts_command_line(argv) : NULL;
    finding_add(wizard->findings, session->machine->system, "kernel-lacks-ipykernel",
                values_of("python", python->path, "command", command, NULL));
}

/* Returns false if a library that the chosen Python has does not work. */
static bool check_libraries(Wizard *wizard, Task *task)
{
    const Session *session = wizard->session;
    const Python *python = session_python(session);
    bool can_start = python && !python->broken && !python->not_run;
    g_autoptr(GPtrArray) installed = packages_importable(can_start ? python : NULL);
    CheckRequest request = {wizard->invocation->host, session->machine, session->choice,
                            wizard->invocation->places->config, .python = session->choice->python};
    bool all_work = true;
    FOR_EACH (const Library, library, libraries()) {
        if (!packages_get(installed, library->name))
            continue;
        g_autoptr(LibraryCheck) check = library_check(library, &request, task);
        if (task_cancelled(task))
            return false;
        all_work &= check->status != CHECK_FAILED;
        g_autoptr(GPtrArray) known = wizard_findings(wizard);
        if (check->status == CHECK_FAILED && !findings_forbid(known))
            failure_explain(check->log, "pycuda-proof-failed",
                            values_of("python", check->python, NULL), session->machine->system,
                            known, wizard->findings);
        g_ptr_array_add(wizard->checks, g_steal_pointer(&check));
    }
    return all_work;
}

static void record_last_good(Wizard *wizard)
{
    const Session *session = wizard->session;
    const System *system = session->machine->system;
    if (wizard->invocation->places->self_contained)
        return;
    Subject subject = session_subject(session);
    g_autoptr(LastGood) last_good = last_good_new(&subject, wizard->sample, session->last_good);
    g_autoptr(GError) error = NULL;
    if (!last_good_save(last_good, wizard->invocation->places, system, &error))
        texts_add(finding_add(wizard->findings, system, "proof-not-recorded", NULL)->evidence,
                  error->message);
}

static void run(Task *task, void *data)
{
    Wizard *wizard = data;
    const Machine *machine = wizard->session->machine;
    const Attempt *attempt = session_passed(wizard->session);
    ShellCheck check = {wizard, task};
    GThread *checking = g_thread_new("shell", check_shell, &check);

    g_autoptr(Sample) sample =
        !sample_failed(attempt->sample)
            ? sample_run(wizard->invocation->host, machine, wizard->invocation->places->config,
                         attempt->dir, task)
            : record_copy(attempt->sample);
    g_autoptr(GError) shell_error = g_thread_join(checking);
    if (task_cancelled(task))
        return;
    wizard->sample = g_steal_pointer(&sample);
    g_autoptr(GPtrArray) known = wizard_findings(wizard);
    sample_diagnose(wizard->sample, machine, known, wizard->findings);
    if (shell_error)
        report_shell(wizard, shell_error);
    if (sample_failed(wizard->sample))
        return;
    check_slowdown(wizard->sample, wizard->session->last_good, machine->system, wizard->findings);
    check_jupyter_kernel(wizard);
    /* While a library is broken, the record must keep the versions that it last worked with. */
    if ((check_libraries(wizard, task) || !wizard->session->last_good) && !task_cancelled(task))
        record_last_good(wizard);
}

Go step_run(Wizard *wizard)
{
    g_clear_pointer(&wizard->sample, record_free);
    g_ptr_array_set_size(wizard->checks, 0);
    const Session *session = wizard->session;
    g_autofree char *cuda = part_label(session->machine, PART_TOOLKIT, session->choice->cuda);
    g_autofree char *cxx = part_label(session->machine, PART_COMPILER, session->choice->cxx);
    g_free(wizard->tested_with);
    wizard->tested_with = g_strdup_printf("%s and %s", cuda, cxx);
    return wizard_work(wizard, "The files are written. Now a small program tests them.", run,
                       wizard);
}
