#include "detect/sys/error.h"
#include "wizard/commands/commands.h"
#include "wizard/output/exports.h"
#include "wizard/text/template.h"

int command_env(const Invocation *invocation, GError **error)
{
    const Places *places = invocation->places;
    const char *typed = invocation->options->shell;
    g_autoptr(Shell) shell = typed ? NULL : shell_find(invocation->host);
    g_autofree char *name = g_path_get_basename(typed ?: shell->name);
    const char *syntax = exports_syntax(name);
    if (!syntax)
        fail(error, ERROR_INPUT,
             "There are no exports for the shell \"%s\". Choose sh, bash, zsh, fish, csh or tcsh.",
             name);
    g_autofree char *script = syntax ? exports_read(places, syntax, error) : NULL;
    if (!script)
        return STATUS_PROBLEM;
    if (!invocation->options->json) {
        fputs(script, stdout);
        return STATUS_OK;
    }
    json_t *variables = exports_load(invocation->host, places, error);
    if (!variables)
        return STATUS_PROBLEM;
    g_autofree char *file = exports_path(places->config, syntax);
    json_t *answer = values_of("shell", syntax, "file", file, "script", script, NULL);
    json_object_set_new(answer, "variables", variables);
    print_json(answer);
    return STATUS_OK;
}
