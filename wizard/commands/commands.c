#include "wizard/commands/commands.h"

#include "detect/sys/error.h"
#include "detect/sys/interrupt.h"

#include <poll.h>
#include <unistd.h>

void print_json(json_t *object)
{
    g_autoptr(json_t) answer = json_pack("{si}", "format", 1);
    json_object_update_new(answer, object);
    /* In ASCII, so that no control character of a path or a log reaches a terminal. */
    json_dumpf(answer, stdout, JSON_INDENT(2) | JSON_ENSURE_ASCII | JSON_REAL_PRECISION(6));
    putchar('\n');
}

bool confirm(const Options *options, const char *question, GError **error)
{
    if (options->yes)
        return true;
    if (!isatty(STDIN_FILENO))
        return fail(error, ERROR_INPUT,
                    "Nothing was changed, because cudawiz needs a terminal to ask you first. To "
                    "agree, add --yes.");
    fflush(stdout);
    fprintf(stderr, "%s [y/N] ", question);
    struct pollfd watched[] = {{STDIN_FILENO, POLLIN, 0}, {interrupt_fd(), POLLIN, 0}};
    while (poll(watched, G_N_ELEMENTS(watched), -1) < 0 && !interrupted())
        continue;
    char line[64];
    const char *answer = !interrupted() && fgets(line, sizeof line, stdin) ? g_strstrip(line) : "";
    return g_ascii_strcasecmp(answer, "y") == 0 || g_ascii_strcasecmp(answer, "yes") == 0 ||
           fail(error, ERROR_CANCELLED, "Nothing was changed.");
}
