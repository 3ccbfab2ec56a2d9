#include "wizard/install/toolchain_actions.h"

#include "detect/sys/version.h"
#include "wizard/install/conda.h"
#include "wizard/install/packages.h"
#include "wizard/install/toolchain_extras.h"
#include "wizard/install/toolchain_packages.h"
#include "wizard/rules/requirements.h"
#include "wizard/text/range.h"
#include "wizard/text/template.h"

static void refuse(const Installer *installer, Plan *plan, const char *code, json_t *values)
{
    finding_add(plan->refusals, installer->subject.machine->system, code, values);
}

/* A folder that exists is never replaced, because the user may have put files into it. */
static char *free_prefix(const Places *places, const char *name)
{
    for (int number = 1;; number++) {
        g_autofree char *prefix = installer_prefix(places, name, number);
        if (!installer_prefix_is_taken(prefix))
            return g_steal_pointer(&prefix);
    }
}

/* A machine that has only the toolkits or compilers in cudawiz's environments of that name. With
 * --output, a scan does not find them. */
static Machine *installed_earlier(const Installer *installer, const char *name, Part part,
                                  const char *source)
{
    Machine *found = record_new(&machine_type);
    g_autofree char *pattern = g_strconcat("envs/", name, "*", NULL);
    g_autoptr(Texts) prefixes = dir_glob(installer->places->data, pattern);
    FOR_EACH (const char, prefix, prefixes) {
        g_autofree char *path = toolchain_find_in(prefix, part, source, NULL);
        if (path && installer_prefix_is_taken(prefix))
            part_adopt(found, installer->host, part, path, installer->task, NULL);
    }
    return found;
}

Toolkit *own_toolkit_of(const Installer *installer, const char *version)
{
    const char *only = installer->goals->toolkit_source;
    g_autofree char *name = g_strconcat("cuda-", version, NULL);
    g_autoptr(Machine) found = installed_earlier(installer, name, PART_TOOLKIT, "conda");
    g_autoptr(Machine) wheels = installed_earlier(installer, name, PART_TOOLKIT, "wheels");
    toolkits_merge(found->toolkits, wheels->toolkits);
    const Toolkit *best = NULL;
    guint fewest = G_MAXUINT;
    FOR_EACH (const Toolkit, toolkit, found->toolkits) {
        g_autoptr(Texts) lacking = extras_to_install(installer, toolkit);
        if (!toolkit->broken && toolkit->missing->len == 0 && lacking->len < fewest &&
            (!only || text_equal(only, toolkit_source(toolkit)))) {
            best = toolkit;
            fewest = lacking->len;
        }
    }
    return best ? record_copy(best) : NULL;
}

static bool runs(const Python *python)
{
    return python && !python->broken && !python->not_run && version_part(python->version, 0) >= 3;
}

/* The Python to make the wheels' venv from: the first that can make one, or else one that runs. */
static const Python *python_for_wheels(const Subject *subject)
{
    const Python *best = runs(subject_python(subject)) ? subject_python(subject) : NULL;
    FOR_EACH (const Python, python, subject->machine->pythons)
        if (runs(python) && (!best || (!best->can_make_venv && python->can_make_venv)))
            best = python;
    return best;
}

static bool add_wheels_jobs(const Installer *installer, Action *action, const char *version,
                            Texts *packages, Plan *plan)
{
    g_autofree char *prefix = g_steal_pointer(&action->prefix);
    Destination destination = {python_for_wheels(&installer->subject), prefix, DESTINATION_NEW};
    plan->system.python |= !destination.python;
    if (!destination.python || !action_set_destination(action, installer, &destination,
                                                       installer->goals->wheelhouse, plan))
        return false;
    g_autofree char *any_patch = g_strconcat(version, ".*", NULL);
    wheels_pin(packages, any_patch);
    /* pip holds each download twice, and uv holds each unpacked file twice. */
    action_add_job(action, install_available, pip_command(action->pip, NULL, packages),
                   "Installing %s", action->label)
        ->growth_mb = action->download_mb + action->unpacked_mb +
                      (action->pip->uv ? action->unpacked_mb : action->download_mb);
    return true;
}

const char *new_toolkit_source(const Installer *installer, const char *version)
{
    const Goals *goals = installer->goals;
    g_autofree char *conda = conda_find(installer->host);
    bool prefers_wheels = source_has("wheels", version, "toolkit") &&
                          (!conda || (goals->wheelhouse && !goals->channel));
    bool wheels =
        goals->toolkit_source ? text_equal(goals->toolkit_source, "wheels") : prefers_wheels;
    return wheels ? "wheels" : "conda";
}

static void plan_new_toolkit(const Installer *installer, const char *version, Plan *plan)
{
    const char *source = new_toolkit_source(installer, version);
    bool wheels = text_equal(source, "wheels");
    g_autoptr(Action) action =
        action_new("toolkit", source, PART_TOOLKIT, g_strconcat("CUDA ", version, NULL));
    if (wheels ? !source_has(source, version, "toolkit") : !conda_is_obtainable(installer)) {
        refuse(installer, plan, wheels ? "install-has-no-wheels" : "install-needs-conda",
               values_of("what", action->label, "cuda", version, NULL));
        return;
    }
    g_autofree char *name = g_strconcat("cuda-", version, wheels ? "-wheels" : "", NULL);
    action->prefix = free_prefix(installer->places, name);
    action->is_new = true;
    g_autoptr(Texts) extras = extras_to_install(installer, NULL);
    source_add_sizes(source, version, "toolkit", &action->download_mb, &action->unpacked_mb);
    extras_add_sizes(source, version, extras, &action->download_mb, &action->unpacked_mb);
    g_autoptr(Texts) packages = source_packages(source, version, "toolkit");
    extras_add_packages(action, version, extras, packages);
    if (!wheels)
        add_conda_toolkit_jobs(action, installer, version, packages);
    else if (!add_wheels_jobs(installer, action, version, packages, plan) ||
             !extras_add_conda_tools(action, installer, version, extras, plan))
        return;
    action_add_job(action, toolchain_finish, NULL, "Checking %s", action->label);
    g_ptr_array_add(plan->actions, g_steal_pointer(&action));
}

static void refuse_release(const Installer *installer, Plan *plan)
{
    const Machine *machine = installer->subject.machine;
    const char *asked = installer->wishes->release, *ceiling = release_ceiling(machine->driver);
    const Requirements *required = installer->wishes->requirements;
    const Release *best = release_required(machine, required);
    bool is_too_new = ceiling && version_part(asked, 0) > version_part(ceiling, 0);
    bool has_best = best && source_has("conda", best->version, "toolkit");
    refuse(installer, plan, "install-release-unsuitable",
           values_of("cuda", asked, "ceiling", is_too_new ? ceiling : NULL, "range",
                     range_allows(required->cuda, asked) ? NULL : required->cuda, "best",
                     has_best ? best->version : NULL, NULL));
}

void plan_toolkit(const Installer *installer, const Release *release, Plan *plan)
{
    bool installable = toolchain_is_installable(installer->subject.machine->system);
    const char *version = release && installable ? release->version : NULL;
    if (installable && !release && installer->wishes->release) {
        refuse_release(installer, plan);
        return;
    }
    if (!version || !source_has("conda", version, "toolkit")) {
        refuse(installer, plan, "install-has-no-package", values_of("cuda", version, NULL));
        return;
    }
    g_autoptr(Toolkit) own = own_toolkit_of(installer, version);
    if (!own)
        plan_new_toolkit(installer, version, plan);
    else if (!toolkit_has_extras(installer, own))
        plan_extras(installer, own, plan);
    else
        text_set(&plan->reuse->cuda, own->root);
}

void plan_compiler(const Installer *installer, int max_gcc, Plan *plan)
{
    const Machine *machine = installer->subject.machine;
    const Release *newest = releases()->pdata[releases()->len - 1];
    g_autofree char *major = g_strdup_printf("%d", MIN(max_gcc ?: G_MAXINT, newest->max_gcc));
    bool is_listed = source_has("gcc", major, "gcc");
    g_autoptr(Action) action =
        action_new("compiler", "conda", PART_COMPILER, g_strconcat("gcc ", major, NULL));
    bool has_package = is_listed && toolchain_is_installable(machine->system);
    if (!has_package || !conda_is_obtainable(installer)) {
        if (!usable_compiler(machine, 0))
            plan->system.compiler = true;
        else
            refuse(installer, plan, has_package ? "install-needs-conda" : "install-has-no-package",
                   values_of("what", action->label, "gcc", is_listed ? NULL : major, NULL));
        return;
    }
    const char *cpu = machine->system->cpu;
    g_autoptr(Texts) packages = texts_new();
    texts_addf(packages, "gxx_impl_linux-%s=%s", text_equal(cpu, "x86_64") ? "64" : cpu, major);
    source_add_sizes("gcc", major, "gcc", &action->download_mb, &action->unpacked_mb);
    g_autofree char *name = g_strconcat("gcc-", major, NULL);
    g_autoptr(Machine) earlier = installed_earlier(installer, name, PART_COMPILER, "conda");
    if (usable_compiler(earlier, 0)) {
        text_set(&plan->reuse->cxx, usable_compiler(earlier, 0)->path);
        return;
    }
    action->prefix = free_prefix(installer->places, name);
    action->is_new = true;
    conda_add_jobs(action, installer, packages);
    action_add_job(action, toolchain_finish, NULL, "Checking %s", action->label);
    g_ptr_array_add(plan->actions, g_steal_pointer(&action));
}
