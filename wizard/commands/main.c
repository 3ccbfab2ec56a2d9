#include "detect/driver/probe.h"
#include "detect/sys/error.h"
#include "detect/sys/interrupt.h"
#include "wizard/commands/cli.h"
#include "wizard/text/advice.h"

#include <errno.h>
#include <locale.h>
#include <signal.h>

static int run(char **argv, GError **error)
{
    g_auto(Options) options = {0};
    CommandFunc *command = cli_parse(argv, &options, error);
    if (!command)
        return STATUS_OK;
    g_auto(GStrv) env = g_get_environ();
    g_autoptr(Host) host = host_new(env);
    g_autoptr(Places) places = places_new(host, options.use, options.output, error);
    if (!places)
        return STATUS_USAGE;
    advice_context.setup = g_intern_string(places->name);
    return command(&(Invocation){&options, host, places}, error);
}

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
    int status = run(argv, &error);
    if ((fflush(stdout) != 0 || ferror(stdout)) && !error)
        fail(&error, ERROR_FAILED, "The output could not be written: %s.", g_strerror(errno));
    if (interrupted())
        die_of_interrupt(error);
    if (!error)
        return status;
    complain("", error->message);
    return g_error_matches(error, CUDAWIZ_ERROR, ERROR_INPUT) ? STATUS_USAGE : STATUS_PROBLEM;
}
