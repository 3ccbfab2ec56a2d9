#include "wizard/install/conda.h"

#include "detect/sys/conda.h"

static char *if_usable(const Host *host, const char *path)
{
    bool usable = path && g_path_is_absolute(path) && path_is_program(path);
    return usable && !host_distrust(host, path) ? g_strdup(path) : NULL;
}

static char *find_in_installations(const Host *host, const char *const *names)
{
    g_autoptr(Texts) prefixes = conda_prefixes(host);
    char *found = NULL;
    for (; *names; names++)
        FOR_EACH (const char, prefix, prefixes) {
            g_autofree char *path = path_join(prefix, "bin", *names);
            found = found ?: if_usable(host, path);
        }
    return found;
}

char *conda_find(const Host *host)
{
    return installer_find(host, "micromamba")
               ?: if_usable(host, host_env(host, "MAMBA_EXE"))
               ?: installer_find(host, "mamba")
               ?: if_usable(host, host_env(host, "CONDA_EXE"))
               ?: installer_find(host, "conda")
               ?: find_in_installations(host, ARGV("micromamba", "mamba", "conda"));
}

Texts *conda_command(const Installer *installer, const char *conda, const char *prefix,
                     const Texts *packages)
{
    g_autofree char *local =
        installer->channel ? g_filename_to_uri(installer->channel, NULL, NULL) : NULL;
    Texts *argv = texts_of(conda, "create", "--yes", "--prefix", prefix, "--override-channels",
                           "--channel", local ?: "conda-forge", NULL);
    texts_add_all(argv, packages);
    return argv;
}

/* mamba cannot be kept from listing each environment in the home folder, so it gets another one,
 * and is told where the user's settings are. */
static GStrv away_from_home(const Installer *installer, GStrv env)
{
    static const char *const settings[][2] = {{"CONDARC", ".condarc"}, {"MAMBARC", ".mambarc"}};
    for (size_t i = 0; i < G_N_ELEMENTS(settings); i++) {
        g_autofree char *path = path_join(installer->host->home, settings[i][1]);
        env = g_environ_setenv(env, settings[i][0], path, false);
    }
    return g_environ_setenv(env, "HOME", installer->places->cache, true);
}

bool conda_run(const Installer *installer, Job job, Task *task, GError **error)
{
    g_auto(GStrv) env = g_strdupv(installer->host->env);
    if (installer->places->self_contained)
        env = away_from_home(installer, env);
    job.env = env;
    return installer_run(installer, &job, task, error);
}
