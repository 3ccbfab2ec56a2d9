#include "wizard/output/exports.h"
#include "wizard/session/slowdown.h"
#include "wizard/steps/install.h"
#include "wizard/steps/pages.h"
#include "wizard/text/template.h"
#include "wizard/verify/sample_diagnose.h"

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

static void record_last_good(Wizard *wizard)
{
    const Session *session = wizard->session;
    const System *system = session->machine->system;
    /* While PyCUDA is broken, the record must go on telling what it last worked with. */
    if (wizard->invocation->places->self_contained ||
        (session->last_good && wizard->pycuda && library_check_failed(wizard->pycuda)))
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
        text_equal(attempt->sample->status, "built")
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
    if (text_equal(wizard->sample->status, "failed"))
        return;
    check_slowdown(wizard->sample, wizard->session->last_good, machine->system, wizard->findings);
    install_check_kernel(wizard);
    install_prove_pycuda(wizard, task);
    if (!task_cancelled(task))
        record_last_good(wizard);
}

Go step_run(Wizard *wizard)
{
    g_clear_pointer(&wizard->sample, record_free);
    return wizard_work(wizard, "The files are written. Now a small program tests them.", run,
                       wizard);
}
