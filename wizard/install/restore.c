#include "wizard/install/restore.h"

#include "detect/python/metadata.h"
#include "detect/sys/process.h"
#include "detect/sys/scratch.h"
#include "detect/sys/version.h"
#include "wizard/findings/explain.h"
#include "wizard/install/stage.h"
#include "wizard/model/libraries.h"
#include "wizard/model/packages.h"
#include "wizard/text/template.h"

#include <string.h>
#include <unistd.h>

/* A rough guess, for the check of free disk space. */
enum { VENV_MB = 20, PACKAGE_MB = 10 };

char *restore_prefix(const Installer *installer, const Python *dead, const Python *base)
{
    g_autofree char *own = g_path_get_basename(dead->prefix);
    g_autofree char *parent = g_path_get_dirname(dead->prefix);
    g_autofree char *project = g_path_get_basename(parent);
    g_autofree char *release = version_shorten(base->version, 2);
    g_autofree char *name = g_strdup_printf("%s-py%s", *own == '.' ? project : own, release);
    for (int number = 1;; number++) {
        g_autofree char *prefix = installer_prefix(installer->places, name, number);
        if (!installer_prefix_is_taken(prefix))
            return g_steal_pointer(&prefix);
    }
}

/* A new venv has its own pip, and a library that is built here has an action of its own. */
static bool is_wanted(const Package *package)
{
    const Library *library = package->name ? library_find(package->name) : NULL;
    return package->name && !(library && library->built) &&
           !g_strv_contains(ARGV("pip", "setuptools"), package->name);
}

/* "name==version", or NULL if it is not to be looked for on the index. */
static char *pin_of(const Package *package)
{
    g_autofree char *pin = g_strjoin("==", package->name, package->version, NULL);
    bool usable =
        is_wanted(package) && !package->source && package->metadata && requirement_check(pin, NULL);
    return usable ? g_steal_pointer(&pin) : NULL;
}

/* The package's Python files, relative to site-packages. */
static Texts *python_files(const Package *package, const char *site)
{
    g_autoptr(Texts) files = package_files(package, NULL) ?: texts_new();
    Texts *names = texts_new();
    FOR_EACH (const char, file, files)
        if (g_str_has_suffix(file, ".py") && path_is_within(file, site))
            texts_add(names, file + strlen(site));
    return names;
}

static bool have_same_text(const char *dir, const char *other_dir, const char *name)
{
    g_autofree char *path = path_join(dir, name);
    g_autofree char *other_path = path_join(other_dir, name);
    g_autofree char *text = file_read(path);
    g_autofree char *other_text = file_read(other_path);
    return text_equal(text, other_text);
}

/* A package with no Python files is compared by its description. */
static bool is_same_package(const Package *old, const Package *fetched)
{
    g_autofree char *old_site = g_path_get_dirname(old->metadata);
    g_autofree char *site = g_path_get_dirname(fetched->metadata);
    g_autoptr(Texts) old_names = python_files(old, old_site);
    g_autoptr(Texts) names = python_files(fetched, site);
    FOR_EACH (const char, name, names)
        if (!have_same_text(old_site, site, name))
            return false;
    return names->len == old_names->len &&
           (names->len > 0 || have_same_text(old->metadata, fetched->metadata, "METADATA"));
}

/* Whether the last command failed because of the network or the disk, and not for one package. */
static bool failed_for_all(const Installer *installer)
{
    g_autoptr(GPtrArray) causes = records_new();
    explain_log(installer->history->output->str, installer->subject.machine->system, NULL, causes);
    return findings_get(causes, "install-has-no-network") ||
           findings_get(causes, "install-distrusts-certificate") ||
           findings_get(causes, "install-lacks-room");
}

static bool stage_packages(Run *run, const Job *job, const Texts *pins)
{
    g_autoptr(Texts) argv =
        pip_stage_command(run->action->pip, run->action->stage, ARGV(ONLY_WHEELS), pins);
    return pins->len > 0 && stage_fill(run, job, &(JobSettings){.argv = argv}, NULL);
}

static void unstage(const Package *package, const char *stage)
{
    g_autoptr(Texts) files = package_files(package, NULL) ?: texts_new();
    FOR_EACH (char, file, files) {
        if (!path_is_within(file, stage) || unlink(file) != 0)
            continue;
        do /* an empty folder could be imported as a package */
            *strrchr(file, '/') = '\0';
        while (rmdir(file) == 0);
    }
    tree_remove(package->metadata);
}

/* Fetches the old version's wheel for the old Python, only to compare it. */
static bool came_from_index(const Run *run, const Job *job, const Package *old)
{
    const Installer *installer = run->installer;
    const Python *dead = machine_python(installer->subject.machine, installer->goals->dead_venv);
    g_autofree char *dir = path_join(run->dir, "old", old->name);
    g_autofree char *pin = pin_of(old);
    g_autoptr(Texts) pins = texts_of(pin, NULL);
    g_autoptr(Texts) argv = pip_command(
        run->action->pip,
        ARGV(ONLY_WHEELS, "--no-deps", "--target", dir, "--python-version", dead->version), pins);
    if (!dead->version || !job_run_command(run, job, &(JobSettings){.argv = argv}, NULL))
        return false;
    g_autoptr(GPtrArray) fetched = packages_in(dir);
    bool same = fetched->len == 1 && is_same_package(old, fetched->pdata[0]);
    tree_remove(dir);
    return same;
}

/* Stages the old versions. `absent` gets the Package records of those that have no wheel for the
 * new Python. */
static bool stage_old_versions(Run *run, const Job *job, GPtrArray *absent)
{
    if (job->argv->len == 0 || stage_fill(run, job, NULL, NULL))
        return true;
    FOR_EACH (Package, package, run->installer->goals->earlier_packages) {
        g_autofree char *pin = pin_of(package);
        g_autoptr(Texts) one = texts_of(pin, NULL);
        if (failed_for_all(run->installer))
            return false;
        if (pin && !stage_packages(run, job, one))
            g_ptr_array_add(absent, package);
    }
    return !failed_for_all(run->installer);
}

/* Wheels for different Pythons can differ, so the old Python's wheel has the last word. */
static void unstage_strangers(const Run *run, const Job *job, Texts *strangers)
{
    g_autofree char *site = stage_site(run->action->stage);
    g_autoptr(GPtrArray) staged = site ? packages_in(site) : records_new();
    FOR_EACH (const Package, package, staged) {
        const Package *old = packages_get(run->installer->goals->earlier_packages, package->name);
        if (!old || !(is_same_package(old, package) || came_from_index(run, job, old))) {
            texts_add(strangers, package->name);
            unstage(package, run->action->stage);
        }
    }
}

/* Installs the newest version with what it needs, but no package that the old venv had from
 * another source. `trusted` are the names of those that it had from the index. */
static void install_newer(Run *run, const Job *job, const char *name, const Texts *trusted)
{
    g_autoptr(Texts) requirement = texts_of(name, NULL);
    g_autoptr(GPtrArray) changes = packages_resolve_wheels(run, requirement);
    for (guint i = changes ? changes->len : 0; i-- > 0;) {
        const PackageChange *change = changes->pdata[i];
        if (!change->before && !texts_contain(trusted, change->name) &&
            packages_get(run->installer->goals->earlier_packages, change->name))
            g_ptr_array_remove_index(changes, i);
    }
    g_autoptr(Texts) pins = changes ? package_changes_pins(changes) : texts_new();
    if (stage_packages(run, job, pins))
        stage_move_in(run, job, NULL);
    tree_remove(run->action->stage);
}

static void report_differences(const Installer *installer, const Python *python,
                               const Texts *strangers)
{
    g_autoptr(GPtrArray) present = python_packages(python);
    g_autoptr(Texts) lines = texts_new();
    FOR_EACH (const Package, package, installer->goals->earlier_packages) {
        const char *version = packages_version(present, package->name);
        g_autofree char *label = g_strjoin(" ", package->name, package->version, NULL);
        if (!is_wanted(package) || text_equal(version, package->version))
            continue;
        if (version)
            texts_addf(lines, "%s is now %s", label, version);
        else if (package->source)
            texts_addf(lines, "%s is missing: it came from %s", label, package->source);
        else if (texts_contain(strangers, package->name))
            texts_addf(lines, "%s is missing: the index has different files under this name",
                       label);
        else
            texts_addf(lines, "%s is missing: no wheel from the index is known to be the same",
                       label);
    }
    if (lines->len == 0)
        return;
    json_t *values = values_of("python", python->path, "prefix", python->prefix, NULL);
    const System *system = installer->subject.machine->system;
    texts_add_all(
        finding_add(installer->findings, system, "packages-not-restored", values)->evidence, lines);
}

static bool run_restore(Run *run, const Job *job, GError **error)
{
    const Installer *installer = run->installer;
    Action *action = run->action;
    g_autoptr(Python) python =
        python_inspect(installer->host, action->result, installer->task, error);
    if (!python)
        return false;
    action->pip->is_old = pip_is_old(python);
    g_autoptr(GPtrArray) absent = g_ptr_array_new();
    g_autoptr(Texts) strangers = texts_new();
    if (!stage_old_versions(run, job, absent))
        return fail(error, ERROR_FAILED, "%s failed.", job->doing);
    unstage_strangers(run, job, strangers);
    if (!stage_move_in(run, job, error))
        return false;

    g_autoptr(Texts) trusted = texts_new();
    FOR_EACH (const Package, package, absent)
        if (came_from_index(run, job, package))
            texts_add(trusted, package->name);
    FOR_EACH (const char, name, trusted)
        install_newer(run, job, name, trusted);
    if (task_cancelled(installer->task))
        return fail(error, ERROR_CANCELLED, "%s was cancelled.", job->doing);
    report_differences(installer, python, strangers);
    return true;
}

void plan_restore(const Installer *installer, const Python *dead, const Destination *destination,
                  Plan *plan)
{
    g_autofree char *old = host_abbreviate(installer->host, dead->prefix);
    g_autoptr(Action) action =
        action_new("venv", "wheels", PART_PYTHON, g_strconcat("The packages of ", old, NULL));
    if (!action_set_destination(action, installer, destination, installer->goals->wheelhouse, plan))
        return;
    g_autoptr(Texts) pins = texts_new();
    FOR_EACH (const Package, package, installer->goals->earlier_packages) {
        char *pin = pin_of(package);
        if (pin)
            g_ptr_array_add(pins, pin);
    }
    action_add_job(action, run_restore,
                   pins->len > 0
                       ? pip_stage_command(action->pip, action->stage, ARGV(ONLY_WHEELS), pins)
                       : NULL,
                   "Installing the packages");
    action->download_mb = -1;
    action->unpacked_mb = VENV_MB + PACKAGE_MB * (int)pins->len;
    g_ptr_array_add(plan->actions, g_steal_pointer(&action));
}
