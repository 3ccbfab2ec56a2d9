#include "screens/curses/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <glib-unix.h>
#include <string.h>
#include <termios.h>

static const int waking[] = {SIGWINCH, SIGTSTP, SIGCONT};
static const int fatal[] = {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT, SIGTRAP, SIGQUIT};

static struct {
    pid_t owner; /* 0 while released; a forked child must leave the terminal alone */
    int pipe[2];
    struct termios modes;
    char on_crash[256];
    struct sigaction before[NSIG];
} caught;

static void on_waking(int number)
{
    int saved = errno;
    G_GNUC_UNUSED ssize_t written = write(caught.pipe[1], &(char){(char)number}, 1);
    errno = saved;
}

static void on_fatal(int number)
{
    if (getpid() == caught.owner) {
        G_GNUC_UNUSED ssize_t written =
            write(STDOUT_FILENO, caught.on_crash, strlen(caught.on_crash));
        tcsetattr(STDIN_FILENO, TCSAFLUSH, &caught.modes);
    }
    sigaction(number, &caught.before[number], NULL);
    raise(number);
}

static void catch_one(int number, void (*handler)(int))
{
    sigaction(number, NULL, &caught.before[number]);
    if (caught.before[number].sa_handler != SIG_IGN)
        sigaction(number,
                  &(struct sigaction){.sa_handler = handler, .sa_flags = SA_RESTART | SA_ONSTACK},
                  NULL);
}

bool signals_catch(void)
{
    static char spare_stack[1 << 16]; /* for a crash that is a stack overflow */
    if (tcgetattr(STDIN_FILENO, &caught.modes) != 0 ||
        !g_unix_open_pipe(caught.pipe, FD_CLOEXEC, NULL))
        return false;
    g_unix_set_fd_nonblocking(caught.pipe[0], TRUE, NULL);
    g_unix_set_fd_nonblocking(caught.pipe[1], TRUE, NULL);
    caught.owner = getpid();
    sigaltstack(&(stack_t){.ss_sp = spare_stack, .ss_size = sizeof spare_stack}, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(waking); i++)
        catch_one(waking[i], on_waking);
    for (size_t i = 0; i < G_N_ELEMENTS(fatal); i++)
        catch_one(fatal[i], on_fatal);
    return true;
}

void signals_release(void)
{
    if (!caught.owner)
        return;
    for (size_t i = 0; i < G_N_ELEMENTS(waking); i++)
        sigaction(waking[i], &caught.before[waking[i]], NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(fatal); i++)
        sigaction(fatal[i], &caught.before[fatal[i]], NULL);
    close(caught.pipe[0]);
    close(caught.pipe[1]);
    caught.owner = 0;
}

void signals_write_on_crash(const char *text)
{
    g_strlcpy(caught.on_crash, text, sizeof caught.on_crash);
}

int signals_fd(void)
{
    return caught.pipe[0];
}

bool signals_take_stop(void)
{
    bool stop = false;
    for (char number; read(caught.pipe[0], &number, 1) == 1;)
        stop = number == SIGTSTP || (stop && number != SIGCONT);
    return stop;
}

void signals_stop_process(void)
{
    sigaction(SIGTSTP, &caught.before[SIGTSTP], NULL);
    raise(SIGTSTP);
    catch_one(SIGTSTP, on_waking);
}
