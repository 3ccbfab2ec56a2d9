#include "wizard/install/pip.h"

#include "detect/sys/error.h"

#include <string.h>

RECORD_DEFINE(Pip, pip, FIELD(Pip, python), FIELD(Pip, uv));

static Pip *pip_new(const Host *host, const char *python, bool has_pip)
{
    g_autoptr(Pip) pip = record_new(&pip_type);
    pip->python = g_strdup(python);
    pip->uv = has_pip ? NULL : installer_find(host, "uv");
    return has_pip || pip->uv ? g_steal_pointer(&pip) : NULL;
}

Pip *pip_of(const Host *host, const Python *python)
{
    return pip_new(host, python->path, python->pip);
}

Pip *pip_of_new_venv(const Host *host, const Python *base, const char *prefix)
{
    g_autofree char *python = path_join(prefix, "bin/python");
    return pip_new(host, python, base->can_make_venv);
}

Texts *venv_command(const Pip *pip, const char *base, const char *prefix)
{
    return pip->uv ? texts_of(pip->uv, "venv", "--python", base, prefix, NULL)
                   : texts_of(base, "-m", "venv", prefix, NULL);
}

bool venv_make(const Installer *installer, const Pip *pip, const char *base, const char *prefix,
               Task *task, GError **error)
{
    g_autoptr(Texts) argv = venv_command(pip, base, prefix);
    return installer_run(installer, &(Job){.doing = "Making a venv", .argv = argv}, task, error);
}

Texts *pip_command(const Installer *installer, const Pip *pip, const char *const *options,
                   const Texts *packages)
{
    Texts *argv = pip->uv ? texts_of(pip->uv, "pip", "install", "--python", pip->python, NULL)
                          : texts_of(pip->python, "-m", "pip", "install", "--no-compile", NULL);
    if (installer->wheelhouse) {
        texts_add(argv, "--no-index");
        texts_addf(argv, "--find-links=%s", installer->wheelhouse);
    }
    for (; options && *options; options++)
        texts_add(argv, *options);
    texts_add(argv, "--");
    texts_add_all(argv, packages);
    return argv;
}

bool pip_install(const Installer *installer, const Pip *pip, const Texts *requirements, Task *task,
                 GError **error)
{
    FOR_EACH (const char, requirement, requirements)
        if (!requirement_check(requirement, error))
            return false;
    if (requirements->len == 0)
        return true;
    g_autoptr(Texts) argv = pip_command(installer, pip, NULL, requirements);
    g_autofree char *names = texts_join(requirements, ", ");
    g_autofree char *doing = g_strconcat("Installing ", names, NULL);
    return installer_run(installer, &(Job){.doing = doing, .argv = argv}, task, error);
}
