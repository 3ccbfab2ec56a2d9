#include "detect/driver/probe.h"
#include "detect/sys/error.h"
#include "detect/sys/interrupt.h"
#include "wizard/commands/commands.h"

#include <errno.h>
#include <locale.h>
#include <signal.h>

static void complain(const char *lead, const char *message)
{
    g_autoptr(Document) complaint = document_new();
    document_text(complaint, MARK_NONE, "cudawiz: %s%s%s", lead, *lead && *message ? " " : "",
                  message);
    document_print(complaint, stderr);
}

/* After an interrupt, any error except a cancellation is a side effect, and would mislead. */
static void die_of_interrupt(const GError *error)
{
    bool says_what_is_left = g_error_matches(error, CUDAWIZ_ERROR, ERROR_CANCELLED);
    if (interrupt_signal() != SIGPIPE)
        complain("Stopped.", says_what_is_left ? error->message : "");
    interrupt_resend();
}

int main(int argc, char **argv)
{
    if (text_equal(argv[1], DRIVER_PROBE_ARGUMENT))
        return driver_probe_main(argc, argv);
    setlocale(LC_CTYPE, "");
    interrupt_catch();

    g_autoptr(GError) error = NULL;
    int status = run_command_line(argv, &error);
    if ((fflush(stdout) != 0 || ferror(stdout)) && !error)
        fail(&error, ERROR_FAILED, "The output could not be written: %s.", g_strerror(errno));
    if (interrupted())
        die_of_interrupt(error);
    if (!error)
        return status;
    complain("", error->message);
    return g_error_matches(error, CUDAWIZ_ERROR, ERROR_INPUT) ? STATUS_USAGE : STATUS_PROBLEM;
}
