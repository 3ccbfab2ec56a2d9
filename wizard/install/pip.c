#include "wizard/install/pip.h"

#include "detect/sys/process.h"
#include "detect/sys/version.h"

#define FIRST_PIP_WITH_DRY_RUN "22.2"

RECORD_DEFINE(Pip, pip, FIELD(Pip, python), FIELD(Pip, uv), FIELD(Pip, wheelhouse),
              FIELD(Pip, is_old));

static Pip *pip_new(const Host *host, const char *python, bool has_pip, const char *wheelhouse)
{
    g_autoptr(Pip) pip = record_new(&pip_type);
    pip->python = g_strdup(python);
    pip->uv = has_pip ? NULL : program_find(host, "uv");
    pip->wheelhouse = g_strdup(wheelhouse);
    return has_pip || pip->uv ? g_steal_pointer(&pip) : NULL;
}

bool pip_is_old(const Python *python)
{
    return python->pip && !version_at_least(python->pip, FIRST_PIP_WITH_DRY_RUN);
}

Pip *pip_of(const Host *host, const Python *python, const char *wheelhouse)
{
    Pip *pip = pip_new(host, python->path, python->pip, wheelhouse);
    if (pip)
        pip->is_old = pip_is_old(python);
    return pip;
}

Pip *pip_of_new_venv(const Host *host, const Python *base, const char *prefix,
                     const char *wheelhouse)
{
    g_autofree char *python = path_join(prefix, "bin/python");
    return pip_new(host, python, base->can_make_venv, wheelhouse);
}

const char *venv_base(const Python *python)
{
    return python_is_venv(python) && path_is_program(python->base) ? python->base : python->path;
}

Texts *venv_command(const Pip *pip, const Python *base, const char *prefix)
{
    return pip->uv ? texts_of(pip->uv, "venv", "--python", venv_base(base), prefix, NULL)
                   : texts_of(venv_base(base), "-m", "venv", prefix, NULL);
}

/* Like uv, pip is told to leave bytecode to the first import. That is much faster. */
Texts *pip_command(const Pip *pip, const char *const *options, const Texts *packages)
{
    Texts *argv = pip->uv ? texts_of(pip->uv, "pip", "install", "--python", pip->python, NULL)
                          : texts_of(pip->python, "-m", "pip", "install", "--no-compile", NULL);
    if (pip->wheelhouse) {
        texts_add(argv, "--no-index");
        texts_addf(argv, "--find-links=%s", pip->wheelhouse);
    }
    for (; options && *options; options++)
        texts_add(argv, *options);
    texts_add(argv, "--");
    if (packages)
        texts_add_all(argv, packages);
    return argv;
}

/* Without --ignore-installed, pip would remove the old version from the Python, even with --prefix.
 */
Texts *pip_stage_command(const Pip *pip, const char *stage, const char *const *options,
                         const Texts *packages)
{
    g_autofree char *prefix = g_strconcat("--prefix=", stage, NULL);
    g_autoptr(Texts) all =
        texts_of(prefix, "--no-deps", pip->uv ? NULL : "--ignore-installed", NULL);
    for (; options && *options; options++)
        texts_add(all, *options);
    g_auto(GStrv) words = texts_to_strv(all);
    return pip_command(pip, (const char *const *)words, packages);
}

char *program_find(const Host *host, const char *name)
{
    g_autofree char *path = host_which(host, name) ?: path_join(host->home, ".local/bin", name);
    return path_is_program(path) && !host_distrust(host, path) ? g_steal_pointer(&path) : NULL;
}

char *texts_command_line(const Texts *argv)
{
    g_auto(GStrv) words = texts_to_strv(argv);
    return command_line((const char *const *)words);
}
