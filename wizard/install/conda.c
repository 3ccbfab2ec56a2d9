#include "wizard/install/conda.h"

#include "detect/sys/conda.h"
#include "detect/sys/process.h"
#include "detect/sys/tool.h"
#include "wizard/install/micromamba.h"
#include "wizard/install/runner.h"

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

/* The portable archive has one. The user has already chosen to run a program from that folder, so
 * it may be the current folder. */
static char *find_beside_self(const Host *host)
{
    g_autofree char *path = tool_sibling(process_self(), "micromamba");
    Host elsewhere = *host;
    elsewhere.cwd = "/";
    return if_usable(&elsewhere, path);
}

char *conda_find(const Host *host)
{
    return program_find(host, "micromamba")
               ?: if_usable(host, host_env(host, "MAMBA_EXE"))
               ?: program_find(host, "mamba")
               ?: if_usable(host, host_env(host, "CONDA_EXE"))
               ?: program_find(host, "conda")
               ?: find_in_installations(host, ARGV("micromamba", "mamba", "conda"))
               ?: find_beside_self(host);
}

bool conda_is_obtainable(const Installer *installer)
{
    g_autofree char *conda = conda_find(installer->host);
    return conda || micromamba_is_obtainable(installer);
}

/* mamba locks its whole cache while it downloads, so installs that shared one would take turns. */
char *conda_cache_dir(const Places *places, const char *prefix)
{
    g_autofree char *name = g_path_get_basename(prefix);
    return path_join(places->cache, "conda", name);
}

/* mamba always lists each new environment in a file in the home folder. With --output it gets
 * another home folder, and is told where the user's settings are. */
static GStrv use_another_home(const Installer *installer, GStrv env)
{
    static const char *const settings[][2] = {{"CONDARC", ".condarc"}, {"MAMBARC", ".mambarc"}};
    for (size_t i = 0; i < G_N_ELEMENTS(settings); i++) {
        g_autofree char *path = path_join(installer->host->home, settings[i][1]);
        env = g_environ_setenv(env, settings[i][0], path, false);
    }
    return g_environ_setenv(env, "HOME", installer->places->cache, true);
}

/* conda needs the user's whole environment, with its CONDA_* variables. */
bool conda_run(Run *run, const Job *job, GError **error)
{
    g_autofree char *cache = conda_cache_dir(run->installer->places, run->action->prefix);
    g_auto(GStrv) env =
        g_environ_setenv(g_strdupv(run->installer->host->env), "CONDA_PKGS_DIRS", cache, true);
    if (run->installer->places->self_contained)
        env = use_another_home(run->installer, env);
    return job_run_command(run, job, &(JobSettings){.env = env}, error);
}

void conda_add_jobs(Action *action, const Installer *installer, const Texts *packages)
{
    const char *folder = installer->goals->channel;
    g_autofree char *channel =
        folder ? g_filename_to_uri(folder, NULL, NULL) : g_strdup("conda-forge");
    /* conda unpacks into its cache, and then links from there into the environment. */
    int growth_mb = action->download_mb + 2 * action->unpacked_mb;
    g_autofree char *conda = conda_find(installer->host);
    if (!conda) {
        micromamba_add_jobs(action, installer, channel);
        conda = micromamba_path(installer->places);
    }
    Texts *argv = texts_of(conda, action->is_new ? "create" : "install", "--yes", "--prefix",
                           action->prefix, "--override-channels", "--channel", channel, NULL);
    texts_add_all(argv, packages);
    action_add_job(action, conda_run, argv, "Installing %s", action->label)->growth_mb = growth_mb;
}
