#include "detect/sys/process.h"

#include "detect/sys/interrupt.h"
#include "detect/sys/platform.h"

#include <errno.h>
#include <fcntl.h>
#include <glib-unix.h>
#include <poll.h>
#include <signal.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MAX_LINE = 1 << 16, EXIT_CHECK_MS = 50, NICENESS = 5 };

static bool yielding;

void processes_yield_to_screen(void)
{
    yielding = true;
}

typedef struct {
    const Command *command;
    Task *task;
    pid_t pid;
    int fds[2]; /* standard output and error; -1 at their end */
    int lifeline[2];
    GString *texts[2];
    GString *line;
} Child;

/* setsid() would do both. But Linux gives each session an equal share of the processors, whatever
 * its priority, so a few compilers would then make the keyboard slow. */
static void leave_group_and_terminal(void)
{
    setpgid(0, 0);
    int terminal = open("/dev/tty", O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (terminal >= 0)
        ioctl(terminal, TIOCNOTTY);
}

static void prepare_child(void *data)
{
    const Child *child = data;
    leave_group_and_terminal();
    if (yielding && child->command->logged)
        (void)!nice(NICENESS);
    for (int number = 1; number < NSIG; number++)
        signal(number, SIG_DFL);
    if (child->command->spare_jobs)
        signal(SIGHUP, SIG_IGN); /* some shells send it to their jobs when they exit */
    else
        platform_die_with_parent(child->lifeline[0]);
    if (child->command->merge_stderr)
        dup2(STDOUT_FILENO, STDERR_FILENO);
}

static void deliver_line(Child *child)
{
    child->command->on_line(child->line->str, child->command->data);
    g_string_truncate(child->line, 0);
}

static void split_lines(Child *child, const char *bytes, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (bytes[i] == '\n')
            deliver_line(child);
        else if (child->line->len < MAX_LINE)
            g_string_append_c(child->line, bytes[i]);
    }
}

static void read_stream(Child *child, int stream)
{
    char chunk[32768];
    ssize_t count = read(child->fds[stream], chunk, sizeof chunk - 1);
    if (count < 0 && errno == EINTR)
        return;
    if (count <= 0) {
        close(child->fds[stream]);
        child->fds[stream] = -1;
        return;
    }
    chunk[count] = '\0';
    GString *text = g_string_append_len(child->texts[stream], chunk, count);
    if (text->len > PROCESS_MAX_OUTPUT)
        g_string_erase(text, PROCESS_MAX_OUTPUT / 4, PROCESS_MAX_OUTPUT / 2);
    if (child->command->logged)
        task_log(child->task, chunk);
    if (stream == 0 && child->command->on_line)
        split_lines(child, chunk, count);
}

/* Waits for output or a cancellation; returns whether there was output. */
static bool pump(Child *child, int timeout_ms)
{
    struct pollfd watched[] = {{child->fds[0], POLLIN, 0},
                               {child->fds[1], POLLIN, 0},
                               {task_cancel_fd(child->task), POLLIN, 0},
                               {interrupt_fd(), POLLIN, 0}};
    poll(watched, G_N_ELEMENTS(watched), timeout_ms);
    for (int stream = 0; stream < 2; stream++)
        if (watched[stream].revents)
            read_stream(child, stream);
    return watched[0].revents || watched[1].revents;
}

/* Does not reap it, so that the id of its group cannot be reused before the group is killed. */
static bool has_exited(pid_t pid)
{
    siginfo_t info = {0};
    return waitid(P_PID, pid, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0;
}

static ProcessEnd watch(Child *child)
{
    double seconds = child->command->deadline > 0 ? child->command->deadline : DEADLINE_QUERY;
    gint64 deadline = g_get_monotonic_time() + (gint64)(seconds * G_USEC_PER_SEC);
    gulong pause_us = 20;
    while (!has_exited(child->pid)) {
        if (task_cancelled(child->task))
            return PROCESS_CANCELLED;
        if (g_get_monotonic_time() > deadline)
            return PROCESS_TIMED_OUT;
        if (child->fds[0] >= 0 || child->fds[1] >= 0) {
            pump(child, EXIT_CHECK_MS);
        } else { /* there is no output to wait for */
            g_usleep(pause_us);
            pause_us = MIN(pause_us * 2, 1000);
        }
    }
    return PROCESS_EXITED;
}

/* Returns whether `status` is known. A process that is stuck in a broken driver survives even
 * SIGKILL, so this gives up after a second. */
static bool kill_and_reap(const Child *child, int *status)
{
    kill(child->command->spare_jobs ? child->pid : -child->pid, SIGKILL);
    for (int tries = 0; tries < 1000; tries++) {
        pid_t reaped = waitpid(child->pid, status, WNOHANG);
        if (reaped != 0)
            return reaped == child->pid;
        g_usleep(1000);
    }
    return false;
}

static void supervise(Child *child, Process *process)
{
    process->end = watch(child);
    int status = 0;
    if (!kill_and_reap(child, &status) && process->end == PROCESS_EXITED)
        process->end = PROCESS_LOST;
    close(child->lifeline[1]);
    /* Read what is left, up to a limit: a process that left the group may still be writing. */
    for (int chunks = 0; chunks < 64 && pump(child, 0); chunks++)
        continue;
    for (int stream = 0; stream < 2; stream++)
        if (child->fds[stream] >= 0)
            close(child->fds[stream]);
    if (child->line->len > 0)
        deliver_line(child);
    if (process->end == PROCESS_EXITED && WIFSIGNALED(status))
        process->end = PROCESS_CRASHED;
    process->code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
    process->ok = process->end == PROCESS_EXITED && process->code == 0;
}

static bool spawn(Child *child, Process *process)
{
    const Command *command = child->command;
    g_autoptr(GError) error = NULL;
    GSpawnFlags flags = G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_CLOEXEC_PIPES |
                        (command->env ? G_SPAWN_SEARCH_PATH_FROM_ENVP : G_SPAWN_SEARCH_PATH);
    bool piped = !command->spare_jobs;
    if (!piped)
        flags |= G_SPAWN_STDOUT_TO_DEV_NULL | G_SPAWN_STDERR_TO_DEV_NULL;
    if (g_unix_open_pipe(child->lifeline, FD_CLOEXEC, &error)) {
        bool started = g_spawn_async_with_pipes(command->cwd, (char **)command->argv, command->env,
                                                flags, prepare_child, child, &child->pid, NULL,
                                                piped ? &child->fds[0] : NULL,
                                                piped ? &child->fds[1] : NULL, &error);
        close(child->lifeline[0]);
        if (started)
            return true;
        close(child->lifeline[1]);
    }
    process->end = PROCESS_NOT_STARTED;
    process->code = error->code == G_SPAWN_ERROR_NOENT   ? ENOENT
                    : error->code == G_SPAWN_ERROR_ACCES ? EACCES
                                                         : ENOEXEC;
    g_string_append_printf(child->texts[!command->merge_stderr], "%s\n", error->message);
    return false;
}

Process *process_run(const Command *command, Task *task)
{
    Process *process = g_new0(Process, 1);
    Child child = {.command = command,
                   .task = task,
                   .fds = {-1, -1},
                   .texts = {g_string_new(NULL), g_string_new(NULL)},
                   .line = g_string_new(NULL)};
    if (command->logged) {
        g_autofree char *line = command_line(command->argv);
        g_autofree char *prompt = g_strdup_printf("$ %s\n", line);
        task_log(task, prompt);
    }
    if (task_cancelled(task))
        process->end = PROCESS_CANCELLED;
    else if (spawn(&child, process))
        supervise(&child, process);
    process->out = g_string_free(child.texts[0], FALSE);
    process->err = g_string_free(child.texts[1], FALSE);
    g_string_free(child.line, TRUE);
    return process;
}

void process_free(Process *process)
{
    if (!process)
        return;
    g_free(process->out);
    g_free(process->err);
    g_free(process);
}

char *process_describe_end(const Process *process)
{
    switch (process->end) {
    case PROCESS_EXITED:
        return g_strdup_printf("exited with status %d", process->code);
    case PROCESS_NOT_STARTED:
        return g_strdup_printf("could not be started (%s)", g_strerror(process->code));
    case PROCESS_CRASHED:
        return g_strdup_printf("crashed (%s)", g_strsignal(process->code));
    case PROCESS_TIMED_OUT:
        return g_strdup("did not answer in time");
    case PROCESS_CANCELLED:
        return g_strdup("was cancelled");
    case PROCESS_LOST:
        return g_strdup("ended with an unknown status");
    }
    g_assert_not_reached();
}

char *command_line(const char *const *argv)
{
    static const char plain[] = G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "_-+=/.,:@%";
    GString *line = g_string_new(NULL);
    for (const char *const *word = argv; *word; word++) {
        bool needs_quotes = !**word || (*word)[strspn(*word, plain)];
        g_autofree char *quoted = needs_quotes ? g_shell_quote(*word) : g_strdup(*word);
        g_string_append_printf(line, "%s%s", word == argv ? "" : " ", quoted);
    }
    return g_string_free(line, FALSE);
}

const char *process_self(void)
{
    static char *path;
    if (g_once_init_enter(&path)) {
        char *found = platform_own_path();
        g_once_init_leave(&path, found ? found : g_strdup("cudawiz"));
    }
    return path;
}
