#include "wizard/install/micromamba.h"

#include "detect/sys/embedded.h"
#include "detect/sys/process.h"
#include "detect/sys/version.h"
#include "wizard/install/packages.h"
#include "wizard/install/unfinished.h"
#include "wizard/output/exports.h"

/* Its interface still changes, so releases that were never tried are left out. */
#define RATTLER "py-rattler>=0.9,<0.31"
#define RATTLER_OLDEST_PYTHON "3.8"
/* These are in the action's temporary folder. The script imports py-rattler from its own folder. */
#define RATTLER_DIR "rattler"
#define SCRIPT "get_micromamba.py"
#define VENV_DIR "./venv"

/* py-rattler 0.30 and micromamba 2.9 on x86-64. Only micromamba stays on the disk. */
enum { DOWNLOAD_MB = 26, UNPACKED_MB = 18 };

static char *own_prefix(const Places *places)
{
    return path_join(places->cache, "micromamba");
}

char *micromamba_path(const Places *places)
{
    g_autofree char *prefix = own_prefix(places);
    return path_join(prefix, "bin/micromamba");
}

static bool is_downloaded(const Places *places)
{
    g_autofree char *prefix = own_prefix(places);
    g_autofree char *path = micromamba_path(places);
    return path_is_program(path) && !path_is_unfinished(prefix);
}

/* Debian's Python may have the venv module and no pip. Then a temporary venv provides pip. */
static Pip *pip_for_rattler(const Installer *installer, const Python *python)
{
    const char *wheelhouse = installer->goals->wheelhouse;
    if (python->broken || python->not_run ||
        !version_at_least(python->version, RATTLER_OLDEST_PYTHON))
        return NULL;
    return pip_of(installer->host, python, wheelhouse)
               ?: pip_of_new_venv(installer->host, python, VENV_DIR, wheelhouse);
}

/* The chosen Python comes first, because a wheelhouse is made for that one. */
static const Python *python_for_rattler(const Installer *installer)
{
    const Python *chosen = subject_python(&installer->subject);
    const Python *found = NULL;
    FOR_EACH (const Python, python, installer->subject.machine->pythons) {
        g_autoptr(Pip) pip = !found || python == chosen ? pip_for_rattler(installer, python) : NULL;
        if (pip)
            found = python;
    }
    return found;
}

static bool lacks_package(const char *folder, const char *pattern)
{
    g_autoptr(Texts) files = folder ? dir_glob(folder, pattern) : NULL;
    return files && files->len == 0;
}

bool micromamba_is_obtainable(const Installer *installer)
{
    return is_downloaded(installer->places) ||
           (!lacks_package(installer->goals->wheelhouse, "py_rattler-*.whl") &&
            !lacks_package(installer->goals->channel, "*/micromamba-*") &&
            python_for_rattler(installer));
}

static bool download(Run *run, const Job *job, GError **error);

static bool run_commands(const Run *run, GError **error)
{
    g_autofree char *dir = path_join(run->dir, RATTLER_DIR);
    g_autofree char *script = path_join(dir, SCRIPT);
    g_mkdir_with_parents(dir, 0700);
    if (!g_file_set_contents(script, embedded_text("templates/install/" SCRIPT), -1, error))
        return false;
    g_auto(GStrv) env = exports_clean_env(run->installer->host);
    env = g_environ_setenv(env, "XDG_CACHE_HOME", run->dir, true);
    env = g_environ_setenv(env, "RATTLER_CACHE_DIR", run->dir, true);
    /* pip would apply this rule to --target too, although no Python is changed. */
    env = g_environ_setenv(env, "PIP_REQUIRE_VIRTUALENV", "0", true);
    FOR_EACH (const Job, job, run->action->jobs)
        if (job->run == download && !job_run_command(run, job, &(JobSettings){.env = env}, error))
            return false;
    return true;
}

/* The commands must run under one lock, so the first of these jobs runs them all. The others then
 * find nothing left to do. */
static bool download(Run *run, const Job *job, GError **error)
{
    const Places *places = run->installer->places;
    if (is_downloaded(places))
        return true;
    task_progress(run->installer->task, -1, "%s", job->doing);
    g_autofree char *prefix = own_prefix(places);
    g_autofree char *path = micromamba_path(places);
    g_autoptr(Unfinished) folder = unfinished_wait(prefix, run->installer->task, error);
    if (!folder)
        return false;
    /* A cache cleaner may have removed the program and left its folders. */
    if (!path_is_program(path) && !(unfinished_restart(folder, error) && run_commands(run, error)))
        return false;
    unfinished_keep(folder);
    return true;
}

void micromamba_add_jobs(Action *action, const Installer *installer, const char *channel)
{
    const Python *python = python_for_rattler(installer);
    if (is_downloaded(installer->places) || !python)
        return;
    g_autoptr(Pip) pip = pip_for_rattler(installer, python);
    g_autoptr(Texts) rattler = texts_of(RATTLER, NULL);
    g_autofree char *prefix = own_prefix(installer->places);
    const char *doing = "Downloading micromamba";
    if (!text_equal(pip->python, python->path))
        action_add_job(action, download, venv_command(pip, python, VENV_DIR), "%s", doing);
    action_add_job(action, download,
                   pip_command(pip, ARGV("--target=" RATTLER_DIR, ONLY_WHEELS), rattler), "%s",
                   doing);
    action_add_job(action, download,
                   texts_of(python->path, "-BEs", RATTLER_DIR "/" SCRIPT, prefix, channel, NULL),
                   "%s", doing);
    action->download_mb += DOWNLOAD_MB;
    action->unpacked_mb += UNPACKED_MB;
}
