#include "wizard/session/session.h"

#include "detect/sys/error.h"
#include "wizard/model/archs.h"
#include "wizard/session/earlier.h"
#include "wizard/session/presets.h"

/* With this limit, a machine on which nothing compiles still gets an answer in seconds. */
enum { MAX_FAILED_COMPILES = 12 };

Session *session_new(const Invocation *invocation, SessionDepth depth, GError **error)
{
    g_autoptr(Session) session = g_new0(Session, 1);
    session->invocation = invocation;
    session->depth = depth;
    session->wishes = record_new(&wishes_type);
    session->compiles = records_new();
    session->attempts = g_ptr_array_new_with_free_func((GDestroyNotify)attempt_free);

    session->history = (InstallHistory){actions_new(), records_new(), g_string_new(NULL)};
    GError *unreadable = NULL;
    session->saved = setup_load(invocation->places, &unreadable);
    if (session->saved) {
        g_autoptr(System) system = system_find(invocation->host);
        session->last_good = last_good_load(invocation->places, system, &unreadable);
    }
    if (unreadable) {
        g_propagate_error(error, unreadable);
        return NULL;
    }
    return presets_read(session, error) ? g_steal_pointer(&session) : NULL;
}

void session_free(Session *session)
{
    if (!session)
        return;
    attempt_free(session->running);
    g_ptr_array_unref(session->attempts);
    scratch_free(session->scratch);
    record_free(session->saved);
    record_free(session->last_good);
    g_clear_pointer(&session->old_settings, g_ptr_array_unref);
    record_free(session->profile);
    record_free(session->wishes);
    record_free(session->goals);
    g_ptr_array_unref(session->history.actions);
    g_ptr_array_unref(session->history.conflicts);
    g_string_free(session->history.output, TRUE);
    record_free(session->machine);
    g_ptr_array_unref(session->compiles);
    record_free(session->choice);
    g_clear_error(&session->error);
    g_free(session);
}

const Python *session_python(const Session *session)
{
    return machine_python(session->machine, session->choice->python);
}

Subject session_subject(const Session *session)
{
    return (Subject){session->machine, session->choice, session->compiles,
                     session->wishes->requirements};
}

Installer session_installer(Session *session)
{
    const Attempt *passed = session_passed(session);
    return (Installer){.host = session->invocation->host,
                       .places = session->invocation->places,
                       .goals = session->goals,
                       .wishes = session->wishes,
                       .subject = session_subject(session),
                       .exports_dir = passed ? passed->dir : NULL,
                       .history = &session->history};
}

const Attempt *session_passed(const Session *session)
{
    FOR_EACH (const Attempt, attempt, session->attempts)
        if (attempt->compile->passed && attempt_serves(attempt, session->choice))
            return attempt;
    return NULL;
}

GPtrArray *session_earlier(const Session *session)
{
    Subject subject = session_subject(session);
    return session->old_settings
               ? earlier_review(session->old_settings, &subject, session->invocation->host)
               : records_new();
}

static bool can_be_tried(const Machine *machine, const Choice *choice)
{
    const Toolkit *toolkit = machine_toolkit(machine, choice->cuda);
    const Compiler *compiler = machine_compiler(machine, choice->cxx);
    return toolkit && toolkit->nvcc && !toolkit->broken && !toolkit->not_run && compiler &&
           !compiler->broken && !compiler->not_run;
}

static bool gave_up(const Session *session)
{
    int failures = 0;
    FOR_EACH (const TestCompile, compile, session->compiles) {
        if (compile->passed)
            return false;
        failures++;
    }
    return failures >= MAX_FAILED_COMPILES && !session->wishes->fixed->cxx;
}

/* A compiler is tried even if the toolkit's headers say that it is not supported. */
bool session_busy(const Session *session)
{
    const Choice *choice = session->choice;
    const TestCompile *compile = compiles_find(session->compiles, choice->cuda, choice->cxx);
    return !session->error && can_be_tried(session->machine, choice) &&
           (!compile || compile->passed) && !session_passed(session);
}

static Choice *untried_alternative(const Session *session)
{
    g_autoptr(Choice) other = record_copy(session->choice);
    Subject subject = session_subject(session);
    subject.choice = other;
    FOR_EACH (const Compiler, compiler, session->machine->compilers) {
        text_set(&other->cxx, compiler->path);
        if (compiles_find(session->compiles, other->cuda, other->cxx) ||
            !can_be_tried(session->machine, other))
            continue;
        g_autoptr(GPtrArray) findings = judge_toolchain(&subject);
        if (!findings_forbid(findings))
            return g_steal_pointer(&other);
    }
    return NULL;
}

static void finish_attempt(Session *session)
{
    Attempt *attempt = g_steal_pointer(&session->running);
    task_wait(attempt->task);
    if (attempt->compile) {
        g_ptr_array_add(session->compiles, record_copy(attempt->compile));
        g_ptr_array_add(session->attempts, attempt);
    } else {
        session->error = g_steal_pointer(&attempt->error);
        attempt_free(attempt);
    }
}

static void work_on(Session *session, const Choice *choice)
{
    if (session->running && choice && attempt_serves(session->running, choice))
        return;
    g_clear_pointer(&session->running, attempt_free);
    if (!choice || session->error)
        return;
    const Host *host = session->invocation->host;
    if (session->scratch || (session->scratch = scratch_new(host, &session->error)))
        session->running =
            attempt_start(host, machine_toolkit(session->machine, choice->cuda), choice,
                          session->scratch->path, session->depth == SESSION_COMPILE_AND_BUILD);
}

bool session_has_news(const Session *session)
{
    return session->running && task_done(session->running->task);
}

void session_advance(Session *session)
{
    if (session_has_news(session))
        finish_attempt(session);
    record_replace(&session->choice, solve(session->machine, session->wishes, session->compiles));
    if (gave_up(session)) {
        const TestCompile *first = session->compiles->pdata[0];
        text_set(&session->choice->cuda, first->cuda);
        text_set(&session->choice->cxx, first->cxx);
    }
    bool busy = session_busy(session);
    g_autoptr(Choice) other =
        !busy && session->try_every_compiler ? untried_alternative(session) : NULL;
    work_on(session, busy ? session->choice : other);
}

bool session_settle(Session *session, GError **error)
{
    while (session_busy(session)) {
        task_wait(session->running->task);
        session_advance(session);
    }
    if (session->error)
        g_propagate_error(error, g_error_copy(session->error));
    return !session->error;
}

void session_fix_archs(Session *session, const Texts *archs)
{
    g_ptr_array_set_size(session->wishes->fixed->archs, 0);
    texts_add_all(session->wishes->fixed->archs, archs);
    for (guint i = session->compiles->len; i-- > 0;) {
        const TestCompile *compile = session->compiles->pdata[i];
        if (!compile->passed && !texts_equal(compile->archs, archs))
            g_ptr_array_remove_index(session->compiles, i);
    }
    session_advance(session);
}

typedef struct {
    Session *session;
    Task *task;
    GError **error;
    bool adopted;
} Scan;

/* The test compile does not have to wait for the driver to start. */
static void start_early(Machine *machine, void *data)
{
    Scan *scan = data;
    scan->session->machine = machine;
    scan->adopted = presets_adopt(scan->session, scan->task, scan->error);
    if (scan->adopted)
        session_advance(scan->session);
}

bool session_scan(Session *session, Task *task, GError **error)
{
    g_clear_pointer(&session->running, attempt_free);
    g_ptr_array_set_size(session->attempts, 0);
    g_ptr_array_set_size(session->compiles, 0);
    g_clear_pointer(&session->machine, record_free);
    g_clear_error(&session->error);

    task_progress(task, -1, "Looking for Pythons, compilers, CUDA toolkits and GPUs");
    Scan scan = {session, task, error, false};
    machine_scan(session->invocation->host, start_early, &scan, task);
    if (!scan.adopted)
        return false;
    if (task_cancelled(task))
        return fail(error, ERROR_CANCELLED, "The scan was cancelled.");
    session_advance(session);
    const Toolkit *toolkit = machine_toolkit(session->machine, session->choice->cuda);
    return !toolkit || archs_check(session->wishes->fixed->archs, toolkit, error);
}

char *session_log(const Session *session)
{
    GString *log = g_string_new(NULL);
    FOR_EACH (const Attempt, attempt, session->attempts) {
        g_autofree char *text = task_log_text(attempt->task);
        g_string_append(log, text);
    }
    g_autofree char *latest = session->running ? task_log_text(session->running->task) : NULL;
    return g_string_free(g_string_append(log, latest ?: ""), FALSE);
}
