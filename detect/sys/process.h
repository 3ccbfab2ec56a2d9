/* The one way to run another program: with a deadline, bounded output and cancellation. It may be
 * called from many threads at once. The child has no terminal and an empty standard input, and
 * its signals have their default actions. It is killed with its children when the call returns. */
#pragma once

#include "detect/sys/list.h"
#include "detect/sys/task.h"

/* Deadlines in seconds: for a quick query such as --version, and for one compile. */
enum { DEADLINE_QUERY = 5, DEADLINE_COMPILE = 120 };
enum { PROCESS_MAX_OUTPUT = 1 << 20 };

#define ARGV(...) STRINGS(__VA_ARGS__)

typedef struct {
    const char *const *argv; /* argv[0] is a path, or a name to find on the PATH of `env` */
    char **env;              /* NULL inherits */
    const char *cwd;         /* NULL inherits */
    double deadline;         /* seconds from the start; 0 is DEADLINE_QUERY */
    bool merge_stderr;       /* also send standard error to `out` */
    bool logged;             /* copy the command and its output to the task's log */
    /* For the user's shell: its background jobs are not ours to stop. Only the child itself is
     * ever killed. Its output is discarded, because the jobs may write to it for a long time. */
    bool spare_jobs;
    void (*on_line)(const char *line, void *data); /* each line of `out`, as it arrives */
    void *data;
} Command;

typedef enum {
    PROCESS_EXITED,
    PROCESS_NOT_STARTED,
    PROCESS_CRASHED,
    PROCESS_TIMED_OUT,
    PROCESS_CANCELLED,
    PROCESS_LOST, /* it ended, but its exit status is unknown */
} ProcessEnd;

typedef struct {
    ProcessEnd end;
    int code;  /* the exit status, errno or signal, according to `end` */
    bool ok;   /* exited with 0 */
    char *out; /* never NULL; past PROCESS_MAX_OUTPUT the middle is dropped */
    char *err;
} Process;

/* Never returns NULL. */
Process *process_run(const Command *command, Task *task);
void process_free(Process *process);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Process, process_free)

/* From now on, logged commands run at a lower priority. Call before any task starts. */
void processes_yield_to_screen(void);

/* How it ended, as a phrase: "exited with status 2", "did not answer in time". */
char *process_describe_end(const Process *process);
/* The command as one would type it into a POSIX shell. */
char *command_line(const char *const *argv);

/* The path by which this program can start itself as a helper process. */
const char *process_self(void);
