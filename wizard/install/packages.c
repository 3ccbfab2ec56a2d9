#include "wizard/install/packages.h"

#include "detect/python/metadata.h"
#include "detect/sys/embedded.h"
#include "detect/sys/process.h"
#include "detect/sys/scratch.h"
#include "wizard/install/stage.h"
#include "wizard/model/packages.h"

#include <string.h>

#define OLD_PIP "old_pip.py"
#define REPORT "resolved.json"
#define RESOLVING "Checking which packages would change"

const Python *destination_python(const Destination *destination)
{
    return destination->state == DESTINATION_EXISTS ? destination->python : NULL;
}

bool action_set_destination(Action *action, const Installer *installer,
                            const Destination *destination, const char *wheelhouse, Plan *plan)
{
    action->prefix = g_strdup(destination->prefix);
    action->is_new = destination->state == DESTINATION_NEW;
    action->stage = stage_path(destination_python(destination), destination->prefix);
    action->pip = destination->state == DESTINATION_EXISTS
                      ? pip_of(installer->host, destination->python, wheelhouse)
                      : pip_of_new_venv(installer->host, destination->python, destination->prefix,
                                        wheelhouse);
    if (!action->pip) {
        text_set(&plan->system.venv_module, destination->python->version);
        return false;
    }
    if (action->part == PART_PYTHON)
        action->result = g_strdup(action->pip->python);
    if (action->is_new)
        action_add_job(action, NULL,
                       venv_command(action->pip, destination->python, destination->prefix),
                       "Making a venv");
    return true;
}

static Texts *resolve_command(const Pip *pip, const Texts *requirements, bool only_wheels)
{
    g_autoptr(Texts) options = texts_of(only_wheels ? ONLY_WHEELS : NULL, "--no-cache-dir", NULL);
    if (!pip->is_old)
        texts_add(options, "--dry-run");
    if (!pip->is_old && !pip->uv)
        texts_add(options, "--report=" REPORT);
    g_auto(GStrv) words = texts_to_strv(options);
    Texts *argv = pip_command(pip, (const char *const *)words, requirements);
    if (pip->is_old) { /* the script replaces "-m pip" */
        g_ptr_array_remove_range(argv, 1, 2);
        g_ptr_array_insert(argv, 1, g_strdup(OLD_PIP));
    }
    return argv;
}

/* uv prints " + name==1.0" or " + name @ address" for each package. */
static void read_uv_output(const char *output, const GPtrArray *installed, GPtrArray *changes)
{
    g_autoptr(Texts) lines = texts_new();
    texts_add_captures(lines, output, "(?m)^ \\+ (.+)$");
    FOR_EACH (const char, line, lines) {
        g_autofree char *name = g_strndup(line, strcspn(line, "= "));
        g_autofree char *version = text_capture(line, "^\\S+==(\\S+)");
        PackageChange *change = package_change_new(installed, name, version ?: "unknown");
        change->address = text_capture(line, " (?:@|\\(from) ([^\\s)]+)");
        g_ptr_array_add(changes, change);
    }
}

static void read_pip_report(const char *path, const GPtrArray *installed, GPtrArray *changes)
{
    g_autoptr(json_t) report = json_load_file(path, 0, NULL);
    size_t index;
    json_t *item;
    json_array_foreach (json_object_get(report, "install"), index, item) {
        const char *name, *version;
        if (json_unpack(item, "{s:{s:s, s:s}}", "metadata", "name", &name, "version", &version) !=
            0)
            continue;
        PackageChange *change = package_change_new(installed, name, version);
        if (json_is_true(json_object_get(item, "is_direct")))
            change->address = direct_url_address(json_object_get(item, "download_info"));
        g_ptr_array_add(changes, change);
    }
}

static GPtrArray *resolve(const Run *run, const Job *job, GError **error)
{
    const Installer *installer = run->installer;
    const Pip *pip = run->action->pip;
    g_autofree char *script = path_join(run->dir, OLD_PIP);
    g_autofree char *report = path_join(run->dir, REPORT);
    g_autofree char *output = NULL;
    g_autoptr(Python) python = python_inspect(installer->host, pip->python, installer->task, error);
    if (!python ||
        !g_file_set_contents(script, embedded_text("templates/install/" OLD_PIP), -1, error) ||
        !job_run_command(run, job, &(JobSettings){.output = &output}, error))
        return NULL;
    g_autoptr(GPtrArray) installed = packages_importable(python);
    GPtrArray *changes = records_new();
    if (pip->uv)
        read_uv_output(output, installed, changes);
    else
        read_pip_report(report, installed, changes);
    return changes;
}

GPtrArray *packages_resolve_wheels(const Run *run, const Texts *requirements)
{
    g_autoptr(Texts) argv = resolve_command(run->action->pip, requirements, true);
    return resolve(run, &(Job){.doing = RESOLVING, .argv = argv}, NULL);
}

Texts *package_changes_pins(const GPtrArray *changes)
{
    Texts *pins = texts_new();
    FOR_EACH (const PackageChange, change, changes)
        texts_addf(pins, "%s%s%s", change->name,
                   change->address ? " @ " : "==", change->address ?: change->after);
    return pins;
}

static bool run_resolve(Run *run, const Job *job, GError **error)
{
    Action *action = run->action;
    list_replace(&action->changes, resolve(run, job, error));
    return action->changes &&
           (!conflicts_add_changes(run->installer->history->conflicts, action->prefix,
                                   action->changes) ||
            fail(error, ERROR_FAILED, "This would change packages in %s.", action->prefix));
}

/* The command gets the resolved versions, if the plan did not know them yet. */
static bool run_install(Run *run, const Job *job, GError **error)
{
    const Action *action = run->action;
    g_autoptr(Texts) pins = package_changes_pins(action->changes);
    g_autoptr(Texts) argv = pip_stage_command(action->pip, action->stage, NULL, pins);
    return pins->len == 0 || (stage_fill(run, job, &(JobSettings){.argv = argv}, error) &&
                              stage_move_in(run, job, error));
}

/* This runs before consent. Returns NULL if the wheelhouse's wheels are not enough. */
static GPtrArray *resolve_offline(Action *action, const Installer *installer,
                                  const Texts *requirements)
{
    bool possible = action->pip->wheelhouse && !installer->toolchain_only;
    g_autoptr(Scratch) scratch = possible ? scratch_new(installer->host, NULL) : NULL;
    return scratch ? packages_resolve_wheels(&(Run){installer, action, scratch->path}, requirements)
                   : NULL;
}

void action_add_packages(Action *action, const Installer *installer, const Destination *destination,
                         const Texts *requirements)
{
    if (requirements->len == 0)
        return;
    g_autofree char *names = texts_join(requirements, ", ");
    if (action->is_new) {
        /* With --prefix, no setting of the user's can send the packages elsewhere. */
        g_autofree char *prefix = g_strconcat("--prefix=", action->prefix, NULL);
        action_add_job(action, NULL, pip_command(action->pip, ARGV(prefix), requirements),
                       "Installing %s", names);
        return;
    }
    if (destination_python(destination))
        action->changes = resolve_offline(action, installer, requirements);
    if (action->changes)
        conflicts_add_changes(installer->history->conflicts, action->prefix, action->changes);
    else
        action_add_job(action, run_resolve, resolve_command(action->pip, requirements, false),
                       RESOLVING);
    g_autoptr(Texts) shown = action->changes ? package_changes_pins(action->changes)
                                             : texts_of("RESOLVED-PACKAGES", NULL);
    if (shown->len > 0)
        action_add_job(action, run_install,
                       pip_stage_command(action->pip, action->stage, NULL, shown), "Installing %s",
                       names);
}
