#include "wizard/install/toolchain_extras.h"

#include "detect/sys/version.h"
#include "wizard/install/conda.h"
#include "wizard/install/packages.h"
#include "wizard/install/toolchain_finish.h"
#include "wizard/install/toolchain_packages.h"
#include "wizard/install/unfinished.h"
#include "wizard/install/wheels.h"
#include "wizard/model/packages.h"
#include "wizard/text/template.h"

/* In a label, which must fit on one line. */
enum { MAX_LISTED = 4 };

const char *toolkit_source(const Toolkit *toolkit)
{
    return text_equal(toolkit->layout, "wheel") ? "wheels" : "conda";
}

/* The environment that holds the toolkit, or NULL if that is not one of cudawiz's. */
static char *own_prefix(const Installer *installer, const Toolkit *toolkit)
{
    g_autoptr(Texts) prefixes = dir_glob(installer->places->data, "envs/cuda-[0-9]*");
    FOR_EACH (const char, prefix, prefixes) {
        g_autofree char *real = path_resolve(prefix);
        if (real && path_is_within(toolkit->root, real) &&
            !g_file_test(prefix, G_FILE_TEST_IS_SYMLINK))
            return g_strdup(prefix);
    }
    return NULL;
}

bool toolkit_is_own(const Installer *installer, const Toolkit *toolkit)
{
    g_autofree char *prefix = own_prefix(installer, toolkit);
    return prefix;
}

static bool is_recorded(const char *prefix, const char *package)
{
    g_autofree char *pattern = g_strconcat("conda-meta/", package, "-[0-9]*.json", NULL);
    g_autoptr(Texts) records = dir_glob(prefix, pattern);
    return records->len > 0;
}

/* conda records a package after its last file. So this also finds an addition that was killed. */
static bool is_complete(const Installer *installer, const Toolkit *toolkit, const char *extra)
{
    if (!toolkit_has_extra(toolkit, extra))
        return false;
    g_autofree char *prefix = own_prefix(installer, toolkit);
    if (prefix && !source_has(toolkit_source(toolkit), toolkit->version, extra)) {
        g_autofree char *tool = path_join(prefix, WHEELS_CONDA_TOOLS, extra);
        return installer_prefix_is_taken(tool);
    }
    if (!prefix || !is_recorded(toolkit->root, "cuda-version"))
        return true;
    g_autoptr(Texts) packages = source_packages("conda", toolkit->version, extra);
    FOR_EACH (const char, package, packages)
        if (!is_recorded(toolkit->root, package))
            return false;
    return true;
}

Texts *extras_lacking(const Installer *installer, const Toolkit *toolkit, const Texts *wanted)
{
    g_autoptr(Texts) unmet = toolkit ? texts_new() : extras_default();
    FOR_EACH (const char, name, wanted)
        if (!toolkit || !yaml_get(extra_find(name), "file") ||
            !is_complete(installer, toolkit, name))
            texts_add(unmet, name);
    Texts *lacking = extras_with_needs(unmet);
    for (guint i = lacking->len; toolkit && i-- > 0;)
        if (is_complete(installer, toolkit, lacking->pdata[i]))
            g_ptr_array_remove_index(lacking, i);
    return lacking;
}

Texts *extras_to_install(const Installer *installer, const Toolkit *toolkit)
{
    g_autoptr(Texts) wanted = texts_new();
    texts_add_all(wanted, installer->goals->extras);
    const Toolkit *chosen = subject_toolkit(&installer->subject);
    if (wanted->len > 0 && chosen && !(toolkit && toolkit_same(chosen, toolkit)))
        FOR_EACH (const YamlNode, extra, toolkit_extras())
            if (yaml_get(extra, "file") && toolkit_has_extra(chosen, extra->key))
                texts_add(wanted, extra->key);
    return extras_lacking(installer, toolkit, wanted);
}

bool toolkit_has_extras(const Installer *installer, const Toolkit *toolkit)
{
    g_autoptr(Texts) lacking = extras_to_install(installer, toolkit);
    return lacking->len == 0;
}

void extras_add_sizes(const char *source, const char *version, const Texts *extras,
                      int *download_mb, int *unpacked_mb)
{
    FOR_EACH (const char, extra, extras)
        source_add_sizes(source_has(source, version, extra) ? source : "conda", version, extra,
                         download_mb, unpacked_mb);
}

void extras_add_packages(const Action *action, const char *version, const Texts *extras,
                         Texts *packages)
{
    FOR_EACH (const char, extra, extras)
        g_ptr_array_extend_and_steal(packages, source_packages(action->source, version, extra));
}

static bool refuse_without_conda(const Installer *installer, const Texts *extras, Plan *plan)
{
    if (conda_is_obtainable(installer))
        return false;
    g_autofree char *titles = extras_titles(extras);
    finding_add(plan->refusals, installer->subject.machine->system, "install-needs-conda",
                values_of("what", titles, NULL));
    return true;
}

static bool install_conda_tools(Run *run, const Job *job, GError **error)
{
    guint option = 0;
    g_ptr_array_find_with_equal_func(job->argv, "--prefix", g_str_equal, &option);
    const char *prefix = job->argv->pdata[option + 1];
    if (installer_prefix_is_taken(prefix)) /* an earlier run was stopped before it made the links */
        return true;
    g_autoptr(Unfinished) folder = unfinished_begin(prefix, error);
    if (!folder || !conda_run(run, job, error))
        return false;
    unfinished_keep(folder);
    return true;
}

/* These programs are not part of any build, so a later release of the same major version works. */
static void add_conda_tool(Action *action, const Installer *installer, const char *version,
                           const char *extra)
{
    g_autoptr(Action) tool = action_new("toolkit", "conda", PART_TOOLKIT,
                                        g_strdup(yaml_text(extra_find(extra), "title")));
    tool->prefix = path_join(action->prefix, WHEELS_CONDA_TOOLS, extra);
    tool->is_new = true;
    source_add_sizes("conda", version, extra, &tool->download_mb, &tool->unpacked_mb);
    g_autoptr(Texts) packages = source_packages("conda", version, extra);
    texts_addf(packages, "cuda-version>=%s,<%d", version, version_part(version, 0) + 1);
    conda_add_jobs(tool, installer, packages);
    ((Job *)tool->jobs->pdata[tool->jobs->len - 1])->run = install_conda_tools;
    while (tool->jobs->len > 0)
        g_ptr_array_add(action->jobs, g_ptr_array_steal_index(tool->jobs, 0));
}

bool extras_add_conda_tools(Action *action, const Installer *installer, const char *version,
                            const Texts *extras, Plan *plan)
{
    g_autoptr(Texts) others = texts_new();
    FOR_EACH (const char, extra, extras)
        if (!source_has(action->source, version, extra))
            texts_add(others, extra);
    if (others->len > 0 && refuse_without_conda(installer, others, plan))
        return false;
    FOR_EACH (const char, extra, others)
        add_conda_tool(action, installer, version, extra);
    return true;
}

/* conda downloads everything before it writes the first file, and then only adds files. */
static bool add_conda_jobs(Action *action, const Installer *installer, const char *version,
                           const Texts *extras, Plan *plan)
{
    if (refuse_without_conda(installer, extras, plan))
        return false;
    action->stage = path_join(action->prefix, "addition"); /* only its lock is used */
    g_autoptr(Texts) packages = texts_new();
    extras_add_packages(action, version, extras, packages);
    add_conda_toolkit_jobs(action, installer, version, packages);
    return true;
}

static bool refuse_damaged(const Installer *installer, const char *prefix, const char *cause,
                           Plan *plan)
{
    finding_add(plan->refusals, installer->subject.machine->system, "install-toolkit-changed",
                values_of("prefix", prefix, "cause", cause, NULL));
    return false;
}

/* Each version of cuda-toolkit pins its wheels, so the installed version changes none of them. */
static bool add_wheels_jobs(Action *action, const Installer *installer, const char *version,
                            const Texts *extras, Plan *plan)
{
    g_autofree char *prefix = g_steal_pointer(&action->prefix);
    g_autoptr(Python) python = python_inspect(installer->host, prefix, installer->task, NULL);
    g_autoptr(GPtrArray) installed = packages_importable(python && !python->broken ? python : NULL);
    const char *pinned = packages_version(installed, "cuda-toolkit");
    if (!pinned)
        return refuse_damaged(installer, prefix, "its Python no longer works", plan);
    Destination destination = {python, prefix, DESTINATION_EXISTS};
    if (!action_set_destination(action, installer, &destination, installer->goals->wheelhouse,
                                plan))
        return false;
    g_autoptr(Texts) packages = texts_new();
    extras_add_packages(action, version, extras, packages);
    wheels_pin(packages, pinned);
    action_add_packages(action, installer, &destination, packages);
    const Conflict *conflict = conflicts_find(installer->history->conflicts, prefix);
    if (conflict) {
        g_autofree char *cause = g_strconcat(
            "that would replace ",
            conflict->file ?: ((const PackageChange *)conflict->changes->pdata[0])->name, NULL);
        return refuse_damaged(installer, prefix, cause, plan);
    }
    return extras_add_conda_tools(action, installer, version, extras, plan);
}

static bool check_added(Run *run, const Job *job G_GNUC_UNUSED, GError **error)
{
    const Installer *installer = run->installer;
    g_autoptr(Toolkit) toolkit =
        toolkit_inspect(installer->host, run->action->result, installer->task, error);
    if (!toolkit)
        return false;
    FOR_EACH (const char, name, installer->goals->extras) {
        const char *file = yaml_text(extra_find(name), "file");
        if (file && !toolkit_has_extra(toolkit, name))
            return fail(error, ERROR_FAILED, "The installer finished, but left no %s in %s.", file,
                        toolkit->root);
    }
    return true;
}

void plan_extras(const Installer *installer, const Toolkit *toolkit, Plan *plan)
{
    g_autoptr(Texts) extras = extras_to_install(installer, toolkit);
    g_autofree char *titles = extras_titles(extras);
    g_autofree char *prefix = own_prefix(installer, toolkit);
    if (!prefix) {
        g_autofree char *names = texts_join(installer->goals->extras, ",");
        finding_add(plan->refusals, installer->subject.machine->system, "install-toolkit-not-ours",
                    values_of("root", toolkit->root, "cuda", toolkit->version, "titles", titles,
                              "extras", names, NULL));
        return;
    }
    const char *source = toolkit_source(toolkit);
    if (extras->len > MAX_LISTED) {
        g_free(titles);
        titles = g_strdup_printf("%u more parts", extras->len);
    }
    g_autoptr(Action) action = action_new(
        "toolkit", source, PART_TOOLKIT, g_strconcat(titles, " for CUDA ", toolkit->version, NULL));
    action->prefix = g_steal_pointer(&prefix);
    extras_add_sizes(source, toolkit->version, extras, &action->download_mb, &action->unpacked_mb);
    if (!(text_equal(source, "wheels") ? add_wheels_jobs : add_conda_jobs)(
            action, installer, toolkit->version, extras, plan))
        return;
    action_add_job(action, toolchain_finish, NULL, "Checking %s", action->label);
    action_add_job(action, check_added, NULL, "Checking %s", action->label);
    g_ptr_array_add(plan->actions, g_steal_pointer(&action));
}
