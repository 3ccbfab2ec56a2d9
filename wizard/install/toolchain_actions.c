#include "wizard/install/toolchain_actions.h"

#include "detect/sys/embedded.h"
#include "detect/sys/version.h"
#include "wizard/install/conda.h"
#include "wizard/install/packages.h"
#include "wizard/install/wheels.h"
#include "wizard/text/template.h"

#define WHEELS_ROOT "lib/python*/site-packages/nvidia/cu[0-9]*"

/* The last row of a list in the table that applies to `version`. NULL if it is older than all. */
static const YamlNode *find_row(const char *list, const char *version)
{
    const YamlNode *found = NULL;
    FOR_EACH (const YamlNode, row, yaml_get(embedded_yaml("assets/install.yaml"), list)->children)
        if (version_at_least(version, yaml_text(row, "from")))
            found = row;
    return found;
}

static void add_entry(Action *action, const YamlNode *entry, Texts *packages)
{
    g_autoptr(Texts) names = yaml_texts(yaml_get(entry, "packages"));
    texts_add_all(packages, names);
    action->download_mb += version_part(yaml_text(entry, "download"), 0);
    action->unpacked_mb += version_part(yaml_text(entry, "unpacked"), 0);
}

static void refuse(const Installer *installer, Plan *plan, const char *code, json_t *values)
{
    finding_add(plan->refusals, installer->subject.machine->system, code, values);
}

const Compiler *usable_compiler(const Machine *machine, int max_gcc)
{
    FOR_EACH (const Compiler, compiler, machine->compilers) {
        bool too_new = max_gcc && text_equal(compiler->family, "gcc") &&
                       version_part(compiler->version, 0) > max_gcc;
        if (!compiler->broken && !compiler->not_run && !compiler->lacks_cxx && !too_new)
            return compiler;
    }
    return NULL;
}

/* The toolkit's root or the compiler's path in the action's prefix. */
static char *find_installed(const Action *action, GError **error)
{
    bool is_wheels = text_equal(action->source, "wheels");
    const char *pattern = action->part == PART_COMPILER ? "bin/*-conda-linux-gnu-g++"
                          : is_wheels                   ? WHEELS_ROOT
                                                        : "bin/nvcc";
    g_autoptr(Texts) found = dir_glob(action->prefix, pattern);
    if (found->len > 0)
        return g_strdup(action->part == PART_TOOLKIT && !is_wheels ? action->prefix
                                                                   : found->pdata[0]);
    fail(error, ERROR_FAILED, "The installer finished, but left no %s in %s.", pattern,
         action->prefix);
    return NULL;
}

/* Sets the action's result, if what is installed in its prefix works. */
static bool examine(const Installer *installer, Action *action, bool must_be_whole, GError **error)
{
    g_autofree char *path = find_installed(action, error);
    g_autoptr(Machine) machine = record_new(&machine_type);
    const char *key =
        path ? part_adopt(machine, installer->host, action->part, path, installer->task, error)
             : NULL;
    const Toolkit *toolkit = machine_toolkit(machine, key);
    bool is_whole = toolkit ? !toolkit->broken && toolkit->missing->len == 0
                            : usable_compiler(machine, 0) != NULL;
    text_set(&action->result, is_whole || !must_be_whole ? key : NULL);
    return action->result;
}

/* A folder that exists is never replaced, because the user may have put files into it. Returns
 * false if one already holds what the action would install. */
static bool choose_prefix(const Installer *installer, Action *action, const char *name, Plan *plan)
{
    action->is_new = true;
    for (int number = 1;; number++) {
        g_free(action->prefix);
        action->prefix = installer_prefix(installer->places, name, number);
        if (!installer_prefix_is_taken(action->prefix))
            return true;
        if (examine(installer, action, true, NULL)) {
            text_set(part_slot(plan->reuse, action->part), action->result);
            return false;
        }
    }
}

static bool finish_compiler(Run *run, const Job *job G_GNUC_UNUSED, GError **error)
{
    return examine(run->installer, run->action, false, error);
}

/* PyCUDA looks for the device runtime in lib64, which only NVIDIA's own installers make. */
static bool finish_toolkit(Run *run, const Job *job G_GNUC_UNUSED, GError **error)
{
    g_autofree char *root = find_installed(run->action, error);
    if (!root)
        return false;
    g_autoptr(Texts) of_target = dir_glob(root, "targets/*/lib");
    g_autofree char *lib64 = path_join(root, "lib64");
    const Compiler *compiler = usable_compiler(run->installer->subject.machine, 0);
    return installer_link(of_target->len ? of_target->pdata[0] : "lib", lib64, error) &&
           (!run->action->pip ||
            wheels_complete(run, root, compiler ? compiler->path : "cc", error)) &&
           examine(run->installer, run->action, false, error);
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
                            const Texts *extras, Plan *plan)
{
    g_autofree char *prefix = g_steal_pointer(&action->prefix);
    Destination destination = {python_for_wheels(&installer->subject), prefix, DESTINATION_NEW};
    plan->system.python |= !destination.python;
    if (!destination.python || !action_set_destination(action, installer, &destination,
                                                       installer->goals->wheelhouse, plan))
        return false;
    g_autofree char *listed = texts_join(extras, ",");
    g_autoptr(Texts) packages = texts_new();
    texts_addf(packages, "cuda-toolkit[%s]==%s.*", listed, version);
    /* pip holds each download twice, and uv holds each unpacked file twice. */
    action_add_job(action, NULL, pip_command(action->pip, NULL, packages), "Installing %s",
                   action->label)
        ->growth_mb = action->download_mb + action->unpacked_mb +
                      (action->pip->uv ? action->unpacked_mb : action->download_mb);
    return true;
}

static bool prefers_wheels(const Goals *goals, const char *version, const char *conda)
{
    if (goals->toolkit_source)
        return text_equal(goals->toolkit_source, "wheels");
    return find_row("wheels", version) && (!conda || (goals->wheelhouse && !goals->channel));
}

void plan_toolkit(const Installer *installer, const Release *release, Plan *plan)
{
    const Goals *goals = installer->goals;
    bool installable = toolchain_is_installable(installer->subject.machine->system);
    const char *version = release && installable ? release->version : NULL;
    if (!version || !find_row("conda", version)) {
        refuse(installer, plan, "install-has-no-package", values_of("cuda", version, NULL));
        return;
    }
    g_autofree char *conda = conda_find(installer->host);
    bool wheels = prefers_wheels(goals, version, conda);
    const char *source = wheels ? "wheels" : "conda";
    const YamlNode *row = find_row(source, version);
    g_autoptr(Action) action =
        action_new("toolkit", source, PART_TOOLKIT, g_strconcat("CUDA ", version, NULL));
    if (!row || (!wheels && !conda_is_obtainable(installer))) {
        refuse(installer, plan, row ? "install-needs-conda" : "install-has-no-wheels",
               values_of("what", action->label, "cuda", version, NULL));
        return;
    }

    g_autoptr(GString) name = g_string_new(NULL);
    g_string_printf(name, "cuda-%s%s", version, wheels ? "-wheels" : "");
    g_autoptr(Texts) packages = texts_new();
    if (!wheels)
        texts_addf(packages, "cuda-version=%s", version);
    add_entry(action, yaml_get(row, "toolkit"), packages);
    FOR_EACH (const char, extra, goals->extras) {
        add_entry(action, yaml_get(row, extra), packages);
        g_string_append_printf(name, "-%s", extra);
    }
    if (!choose_prefix(installer, action, name->str, plan) ||
        (wheels && !add_wheels_jobs(installer, action, version, packages, plan)))
        return;
    if (!wheels)
        conda_add_jobs(action, installer, packages);
    action_add_job(action, finish_toolkit, NULL, "Checking %s", action->label);
    g_ptr_array_add(plan->actions, g_steal_pointer(&action));
}

void plan_compiler(const Installer *installer, int max_gcc, Plan *plan)
{
    const Machine *machine = installer->subject.machine;
    const Release *newest = releases()->pdata[releases()->len - 1];
    g_autofree char *major = g_strdup_printf("%d", MIN(max_gcc ?: G_MAXINT, newest->max_gcc));
    const YamlNode *row = find_row("gcc", major);
    g_autoptr(Action) action =
        action_new("compiler", "conda", PART_COMPILER, g_strconcat("gcc ", major, NULL));
    bool has_package = row && toolchain_is_installable(machine->system);
    if (!has_package || !conda_is_obtainable(installer)) {
        if (!usable_compiler(machine, 0))
            plan->system.compiler = true;
        else
            refuse(installer, plan, has_package ? "install-needs-conda" : "install-has-no-package",
                   values_of("what", action->label, "gcc", row ? NULL : major, NULL));
        return;
    }
    const char *cpu = machine->system->cpu;
    g_autoptr(Texts) packages = texts_new();
    texts_addf(packages, "gxx_impl_linux-%s=%s", text_equal(cpu, "x86_64") ? "64" : cpu, major);
    add_entry(action, row, packages);
    g_autofree char *name = g_strconcat("gcc-", major, NULL);
    if (!choose_prefix(installer, action, name, plan))
        return;
    conda_add_jobs(action, installer, packages);
    action_add_job(action, finish_compiler, NULL, "Checking %s", action->label);
    g_ptr_array_add(plan->actions, g_steal_pointer(&action));
}
