#include "detect/sys/inherited.h"

#include <fcntl.h>
#include <signal.h>
#include <stddef.h>
#include <sys/stat.h>
#include <unistd.h>

static void (*on_child)(int);
static sigset_t blocked;
static mode_t file_mask;

void inherited_reset(void)
{
    on_child = signal(SIGCHLD, SIG_DFL);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, &blocked);

    /* We must be able to use the files that we make, and other users must not replace them. */
    file_mask = umask(0);
    umask((file_mask & ~S_IRWXU) | S_IWOTH);

    /* Opened in the wrong direction, so that using one still fails. exec() closes them again. */
    for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++)
        if (fcntl(fd, F_GETFD) < 0)
            open("/dev/null", (fd == STDIN_FILENO ? O_WRONLY : O_RDONLY) | O_CLOEXEC);
}

void inherited_restore(void)
{
    signal(SIGCHLD, on_child);
    sigprocmask(SIG_SETMASK, &blocked, NULL);
    umask(file_mask);
}
