#include "wizard/install/runner.h"

#include "detect/sys/flag.h"
#include "detect/sys/process.h"
#include "detect/sys/scratch.h"
#include "wizard/install/conda.h"
#include "wizard/install/manifest.h"
#include "wizard/install/unfinished.h"
#include "wizard/output/exports.h"

#include <fts.h>
#include <poll.h>
#include <sys/stat.h>

enum { DEADLINE_INSTALL = 6 * 60 * 60, METER_INTERVAL_MS = 400, MEGABYTE = 1000 * 1000 };

typedef struct {
    const Job *job;
    const char *progress_file;
    Task *task;
    GStrv watched;
    gint64 bytes_before;
    Flag stop;
} Meter;

static gint64 bytes_in(char *const *dirs)
{
    gint64 bytes = 0;
    FTS *walk = fts_open(dirs, FTS_PHYSICAL | FTS_NOCHDIR, NULL);
    for (const FTSENT *entry; walk && (entry = fts_read(walk));)
        if (entry->fts_info == FTS_F)
            bytes += entry->fts_statp->st_size;
    if (walk)
        fts_close(walk);
    return bytes;
}

static void show_growth(const Meter *meter, double *most)
{
    double megabytes = (double)(bytes_in(meter->watched) - meter->bytes_before) / MEGABYTE;
    *most = MAX(*most, MIN(megabytes / meter->job->growth_mb, 0.99));
    task_progress(meter->task, *most, "%s: %.0f%%", meter->job->doing, *most * 100);
}

static void show_progress_file(const Meter *meter)
{
    g_autofree char *line = file_read_line(meter->progress_file);
    char *status = NULL;
    double fraction = line ? g_ascii_strtod(line, &status) : 0;
    if (status && *status == ' ')
        task_progress(meter->task, fraction, "%s", status + 1);
}

/* Installers print no progress into a pipe, so this watches how much they write to the disk. */
static void *run_meter(void *data)
{
    const Meter *meter = data;
    double most = 0;
    while (poll(&(struct pollfd){meter->stop.fd, POLLIN, 0}, 1, METER_INTERVAL_MS) <= 0) {
        if (meter->progress_file)
            show_progress_file(meter);
        else if (meter->job->growth_mb > 0)
            show_growth(meter, &most);
    }
    return NULL;
}

static GStrv job_env(const Run *run, char **given)
{
    static const char *const caches[][2] = {{"PIP_CACHE_DIR", "pip"}, {"UV_CACHE_DIR", "uv"}};
    /* The user's own settings must not send packages elsewhere, or hide the output that we read. */
    static const char *const fixed[][2] = {
        {"PIP_DISABLE_PIP_VERSION_CHECK", "1"}, {"PIP_USER", "0"}, {"NO_COLOR", "1"}};
    const Places *places = run->installer->places;
    GStrv env = given ? g_strdupv(given) : exports_clean_env(run->installer->host);
    for (size_t i = 0; i < G_N_ELEMENTS(caches); i++) {
        g_autofree char *dir = path_join(places->cache, caches[i][1]);
        env = g_environ_setenv(env, caches[i][0], dir, true);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(fixed); i++)
        env = g_environ_setenv(env, fixed[i][0], fixed[i][1], true);
    for (const char *const *name = ARGV("PIP_TARGET", "PIP_PREFIX", "PIP_ROOT"); *name; name++)
        env = g_environ_unsetenv(env, *name);
    if (places->self_contained)
        env = g_environ_setenv(env, "XDG_CACHE_HOME", places->cache, true);
    return g_environ_setenv(env, "TMPDIR", run->dir, true);
}

static Process *run_metered(const Run *run, const Job *job, const JobSettings *settings)
{
    Task *task = run->installer->task;
    g_auto(GStrv) words = texts_to_strv(settings->argv ?: job->argv);
    g_auto(GStrv) argv = settings->exports_dir
                             ? exports_wrap(settings->exports_dir, (const char *const *)words)
                             : g_strdupv(words);
    g_auto(GStrv) env = job_env(run, settings->env);
    /* Other actions may run at the same time, so this watches only the action's own folders. */
    const Action *action = run->action;
    g_autofree char *cache =
        action->pip ? path_join(run->installer->places->cache, action->pip->uv ? "uv" : "pip")
                    : conda_cache_dir(run->installer->places, action->prefix);
    g_auto(GStrv) watched = g_strdupv((char **)ARGV(cache, run->dir, action->prefix));
    Meter meter = {
        job, settings->progress_file, task, watched, job->growth_mb > 0 ? bytes_in(watched) : 0,
        {0}};
    flag_open(&meter.stop);
    task_progress(task, -1, "%s", job->doing);
    GThread *metering = g_thread_new("meter", run_meter, &meter);
    Process *process = process_run(&(Command){.argv = (const char *const *)argv,
                                              .env = env,
                                              .cwd = run->dir,
                                              .deadline = DEADLINE_INSTALL,
                                              .merge_stderr = true,
                                              .logged = true},
                                   task);
    flag_raise(&meter.stop);
    g_thread_join(metering);
    flag_close(&meter.stop);
    return process;
}

bool job_run_command(const Run *run, const Job *job, const JobSettings *settings, GError **error)
{
    g_autoptr(Process) process = run_metered(run, job, settings ?: &(JobSettings){0});
    if (settings && settings->output)
        *settings->output = g_strdup(process->out);
    if (process->ok)
        return true;
    if (process->end == PROCESS_CANCELLED)
        return fail(error, ERROR_CANCELLED, "%s was cancelled.", job->doing);
    g_string_assign(run->installer->history->output, process->out);
    g_autofree char *end = process_describe_end(process);
    return fail(error, ERROR_FAILED, "%s failed: the installer %s.", job->doing, end);
}

typedef struct {
    const Run *run;
    const Job *job;
    GString *output;
    GError *error;
} Parallel;

static void *run_parallel(void *data)
{
    Parallel *parallel = data;
    InstallHistory history = {.output = parallel->output};
    Installer installer = *parallel->run->installer;
    installer.history = &history;
    Run run = {&installer, parallel->run->action, parallel->run->dir};
    job_run_command(&run, parallel->job, NULL, &parallel->error);
    return NULL;
}

/* Runs `job`, and `other` at the same time unless that is NULL. */
static bool run_jobs(Run *run, const Job *job, const Job *other, GError **error)
{
    g_autoptr(GString) output = g_string_new(NULL);
    Parallel parallel = {run, other, output, NULL};
    GThread *thread = other ? g_thread_new("job", run_parallel, &parallel) : NULL;
    bool succeeded = job->run ? job->run(run, job, error) : job_run_command(run, job, NULL, error);
    if (thread)
        g_thread_join(thread);
    g_autoptr(GError) failure = parallel.error;
    if (!succeeded || !failure)
        return succeeded;
    g_string_assign(run->installer->history->output, output->str);
    g_propagate_error(error, g_steal_pointer(&failure));
    return false;
}

bool action_run(const Installer *installer, Action *action, GError **error)
{
    g_string_truncate(installer->history->output, 0);
    G_GNUC_UNUSED g_autoptr(ManifestUpdate) update =
        manifest_update_begin(installer->places, action);
    g_autoptr(Scratch) scratch = scratch_new(installer->host, error);
    g_autoptr(Unfinished) folder =
        scratch ? unfinished_begin(action->is_new ? action->prefix : action->stage, error) : NULL;
    if (!folder)
        return false;
    Run run = {installer, action, scratch->path};
    for (guint i = 0; i < action->jobs->len; i++) {
        const Job *job = action->jobs->pdata[i];
        const Job *parallel = NULL;
        if (i + 1 < action->jobs->len && ((const Job *)action->jobs->pdata[i + 1])->is_parallel)
            parallel = action->jobs->pdata[++i];
        if (task_cancelled(installer->task))
            return fail(error, ERROR_CANCELLED, "%s was cancelled.", job->doing);
        if (!run_jobs(&run, job, parallel, error))
            return false;
    }
    if (action->is_new)
        unfinished_keep(folder);
    return true;
}
