#include "detect/sys/error.h"
#include "detect/sys/inherited.h"
#include "detect/sys/interrupt.h"
#include "detect/toolchain/nvcc.h"
#include "wizard/commands/commands.h"
#include "wizard/output/exports.h"
#include "wizard/text/advice.h"

#include <errno.h>
#include <unistd.h>

/* The exit statuses that shells use. */
enum { STATUS_CANNOT_RUN = 126, STATUS_NOT_FOUND = 127 };

/* Without its toolkit the exports set nothing, and the command would silently use another nvcc. */
static bool check_toolkit(const Invocation *invocation, GError **error)
{
    const Places *places = invocation->places;
    g_autofree char *launcher = path_join(places->config, "bin/nvcc");
    g_autoptr(Nvcc) nvcc = nvcc_follow(invocation->host, launcher, false, NULL);
    return nvcc->real || !nvcc->vanished ||
           fail(error, ERROR_FAILED, "The set-up uses %s, which no longer exists. Run: %s",
                nvcc->vanished, advice_command("repair"));
}

static void set_variables(json_t *variables)
{
    const char *name;
    json_t *value;
    json_object_foreach (variables, name, value) {
        g_autofree char *text = text_from_json(value);
        if (text)
            g_setenv(name, text, true);
        else
            g_unsetenv(name);
    }
}

/* Does what the venv's activate script does. Returns the host with that environment. */
static Host *activate_venv(const Invocation *invocation)
{
    const Host *host = invocation->host;
    g_autoptr(Setup) setup = setup_load(invocation->places, NULL);
    g_autofree char *venv = setup ? exports_venv(setup, invocation->places) : NULL;
    const char *conda = host_env(host, "CONDA_PREFIX");
    const char *active = host_env(host, "VIRTUAL_ENV");
    bool in_conda = conda && *conda && !text_equal(host_env(host, "CONDA_DEFAULT_ENV"), "base");
    Host *activated = host_new(host->env);
    if (!venv || in_conda || (active && *active))
        return activated;
    g_autofree char *path =
        g_strconcat(venv, "/bin:", host_env(host, "PATH") ?: "/usr/bin:/bin", NULL);
    activated->env = g_environ_setenv(activated->env, "PATH", path, true);
    activated->env = g_environ_setenv(activated->env, "VIRTUAL_ENV", venv, true);
    g_setenv("PATH", path, true);
    g_setenv("VIRTUAL_ENV", venv, true);
    return activated;
}

int command_exec(const Invocation *invocation, GError **error)
{
    char **argv = invocation->options->arguments;
    if (!*argv) {
        fail(error, ERROR_INPUT, "Name the command to run, as in: %s",
             advice_command("exec -- nvcc --version"));
        return STATUS_USAGE;
    }
    g_autoptr(Host) host = activate_venv(invocation);
    g_autoptr(json_t) variables = exports_load(host, invocation->places, error);
    if (!variables || !check_toolkit(invocation, error) || interrupted())
        return STATUS_PROBLEM;
    set_variables(variables);
    inherited_restore();
    execvp(*argv, argv);

    int cause = errno;
    g_autoptr(Document) complaint = document_new();
    document_text(complaint, MARK_NONE, "cudawiz: Cannot run %s: %s.", *argv, g_strerror(cause));
    document_print(complaint, stderr);
    return cause == ENOENT ? STATUS_NOT_FOUND : STATUS_CANNOT_RUN;
}
