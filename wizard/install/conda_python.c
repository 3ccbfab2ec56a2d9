#include "wizard/install/conda_python.h"

#include "detect/sys/embedded.h"
#include "detect/sys/version.h"
#include "wizard/install/conda.h"
#include "wizard/install/runner.h"
#include "wizard/install/toolchain.h"
#include "wizard/install/toolchain_packages.h"
#include "wizard/model/packages.h"
#include "wizard/text/range.h"

#define NAME "conda-python-"

bool is_conda_python(const Installer *installer, const Python *python)
{
    g_autofree char *start = installer_prefix(installer->places, NAME, 1);
    return python->prefix && g_str_has_prefix(python->prefix, start);
}

/* The system's own release if the workshop allows it, because the user's tutorials and wheelhouse
 * are likely to fit that. Else the first allowed one in the table. NULL if there is none. */
static char *choose_release(const Installer *installer, const Python *chosen)
{
    const char *range = installer->wishes->requirements->python;
    g_autoptr(Texts) releases =
        yaml_texts(yaml_get(embedded_yaml("assets/install.yaml"), "python_releases"));
    g_autofree char *own = chosen ? version_shorten(chosen->version, 2) : NULL;
    if (own && source_has("python", own, "python"))
        g_ptr_array_insert(releases, 0, g_strdup(own));
    FOR_EACH (const char, release, releases)
        if (range_allows(range, release))
            return g_strdup(release);
    return NULL;
}

static bool can_serve(const Installer *installer, const Python *python)
{
    const Goals *goals = installer->goals;
    g_autofree char *uv = program_find(installer->host, "uv");
    g_autoptr(GPtrArray) findings = judge_python(&installer->subject);
    if (!python || python->broken || findings_get(findings, "python-too-old") ||
        findings_get(findings, "workshop-python"))
        return false;
    bool builds = goals->libraries->len > 0 && (!python->pycuda || goals->rebuild);
    bool takes_packages = (python->pip || uv) && python->writable && !python->externally_managed;
    return (!builds || python->include_dir) && (takes_packages || python->can_make_venv || uv);
}

bool conda_python_is_needed(const Installer *installer, const Python *chosen)
{
    const Goals *goals = installer->goals;
    g_autoptr(Texts) missing = packages_missing(goals->requirements, chosen);
    bool lacks_library =
        goals->libraries->len > 0 && (!chosen || !chosen->pycuda || goals->rebuild);
    bool is_users_choice =
        installer->wishes->fixed->python || installer->wishes->no_python ||
        (chosen && !chosen->broken && (python_is_venv(chosen) || chosen->conda_prefix));
    g_autofree char *release = choose_release(installer, chosen);
    return (lacks_library || (goals->packages && missing->len > 0)) && !is_users_choice &&
           release && !can_serve(installer, chosen) &&
           toolchain_is_installable(installer->subject.machine->system) &&
           conda_is_obtainable(installer);
}

static bool check_installed(Run *run, const Job *job G_GNUC_UNUSED, GError **error)
{
    const Installer *installer = run->installer;
    g_autoptr(Python) python =
        python_inspect(installer->host, run->action->prefix, installer->task, error);
    if (python)
        text_set(&run->action->result, python->path);
    return python;
}

static Python *add_action(const Installer *installer, const char *release, const char *prefix,
                          Plan *plan)
{
    Action *action =
        action_new("python", "conda", PART_PYTHON, g_strconcat("Python ", release, NULL));
    action->prefix = g_strdup(prefix);
    action->is_new = true;
    source_add_sizes("python", release, "python", &action->download_mb, &action->unpacked_mb);
    g_autoptr(Texts) packages = texts_new();
    texts_addf(packages, "python=%s", release);
    conda_add_jobs(action, installer, packages);
    action_add_job(action, check_installed, NULL, "Checking %s", action->label);
    g_ptr_array_add(plan->actions, action);

    Python *python = record_new(&python_type);
    python->path = path_join(prefix, "bin/python3");
    python->version = g_strdup(release);
    python->prefix = g_strdup(prefix);
    python->include_dir = path_join(prefix, "include");
    python->can_make_venv = true;
    return python;
}

Python *plan_conda_python(const Installer *installer, const Python *chosen, Plan *plan)
{
    g_autofree char *release = choose_release(installer, chosen);
    g_autofree char *name = g_strconcat(NAME, release, NULL);
    for (int number = 1;; number++) {
        g_autofree char *prefix = installer_prefix(installer->places, name, number);
        if (!installer_prefix_is_taken(prefix))
            return add_action(installer, release, prefix, plan);
        g_autoptr(Python) earlier = python_inspect(installer->host, prefix, installer->task, NULL);
        if (earlier && !earlier->broken && earlier->include_dir)
            return g_steal_pointer(&earlier);
    }
}
