#include "wizard/install/packages.h"

#include "detect/sys/embedded.h"
#include "detect/sys/process.h"
#include "detect/sys/scratch.h"
#include "wizard/install/stage.h"
#include "wizard/model/packages.h"

#include <string.h>

#define OLD_PIP "old_pip.py"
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
    action->pip = destination_python(destination)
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

static Texts *resolve_command(const Pip *pip, const Texts *requirements, const char *const *options)
{
    Texts *argv = pip_command(pip, options, requirements);
    if (pip->is_old) { /* in place of "-m pip" */
        g_ptr_array_remove_range(argv, 1, 2);
        g_ptr_array_insert(argv, 1, g_strdup(OLD_PIP));
    } else {
        g_ptr_array_insert(argv, pip->uv ? 3 : 4, g_strdup("--dry-run"));
    }
    return argv;
}

/* pip prints "Would install a-1.0 b-2.0". uv prints a line " + a==1.0" for each package. */
static GPtrArray *read_resolved(const char *output, const Python *python)
{
    g_autofree char *line = text_capture(output, "^Would install (?!\\d+ packages?$)(.*)$");
    g_autoptr(Texts) words = texts_split(line, " \r");
    texts_add_captures(words, output, "(?m)^ \\+ (\\S+==\\S+)");
    g_autoptr(GPtrArray) installed = packages_importable(python);
    GPtrArray *changes = records_new();
    FOR_EACH (const char, word, words) {
        g_autofree char *name = text_capture(word, "^(.+)(?:==|-)[^-=]+$");
        if (name)
            g_ptr_array_add(changes, package_change_new(installed, name,
                                                        word + strlen(name) +
                                                            strspn(word + strlen(name), "=-")));
    }
    return changes;
}

static GPtrArray *resolve(const Run *run, const Job *job, GError **error)
{
    const Installer *installer = run->installer;
    const Pip *pip = run->action->pip;
    g_autofree char *script = path_join(run->dir, OLD_PIP);
    g_autofree char *output = NULL;
    if ((pip->is_old &&
         !g_file_set_contents(script, embedded_text("templates/install/" OLD_PIP), -1, error)) ||
        !job_run_command(run, job, &(JobSettings){.output = &output}, error))
        return NULL;
    g_autoptr(Python) python = python_inspect(installer->host, pip->python, installer->task, error);
    return python ? read_resolved(output, python) : NULL;
}

GPtrArray *packages_resolve(const Run *run, const Texts *requirements, const char *const *options,
                            GError **error)
{
    g_autoptr(Texts) argv = resolve_command(run->action->pip, requirements, options);
    return resolve(run, &(Job){.doing = RESOLVING, .argv = argv}, error);
}

Texts *package_changes_pins(const GPtrArray *changes)
{
    Texts *pins = texts_new();
    FOR_EACH (const PackageChange, change, changes)
        texts_addf(pins, "%s==%s", change->name, change->after);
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

/* Before consent, so it reads only wheels, and writes no cache. NULL if that is not enough. */
static GPtrArray *resolve_offline(Action *action, const Installer *installer,
                                  const Texts *requirements)
{
    bool possible = action->pip->wheelhouse && !installer->toolchain_only;
    g_autoptr(Scratch) scratch = possible ? scratch_new(installer->host, NULL) : NULL;
    return scratch ? packages_resolve(&(Run){installer, action, scratch->path}, requirements,
                                      ARGV(ONLY_WHEELS, "--no-cache-dir"), NULL)
                   : NULL;
}

void action_add_packages(Action *action, const Installer *installer, const Destination *destination,
                         const Texts *requirements)
{
    if (requirements->len == 0)
        return;
    g_autofree char *names = texts_join(requirements, ", ");
    if (action->is_new) {
        action_add_job(action, NULL, pip_command(action->pip, NULL, requirements), "Installing %s",
                       names);
        return;
    }
    if (destination_python(destination))
        action->changes = resolve_offline(action, installer, requirements);
    if (action->changes)
        conflicts_add_changes(installer->history->conflicts, action->prefix, action->changes);
    else
        action_add_job(action, run_resolve, resolve_command(action->pip, requirements, NULL),
                       RESOLVING);
    g_autoptr(Texts) shown = action->changes ? package_changes_pins(action->changes)
                                             : texts_of("RESOLVED-PACKAGES", NULL);
    if (shown->len > 0)
        action_add_job(action, run_install,
                       pip_stage_command(action->pip, action->stage, NULL, shown), "Installing %s",
                       names);
}
