#include "wizard/install/planner.h"

#include "detect/sys/version.h"
#include "wizard/install/conda.h"
#include "wizard/install/python.h"
#include "wizard/install/toolchain.h"
#include "wizard/text/template.h"

/* For the list of packages, and for temporary files. */
enum { SPARE_MB = 100 };

static bool check_disk(const char *dir, int needed_mb, const System *system, Plan *plan)
{
    gint64 free_mb = disk_free_mib(dir) * 1024 * 1024 / (1000 * 1000);
    if (free_mb < 0 || free_mb >= needed_mb)
        return true;
    json_t *values =
        json_pack("{s:o, s:o, s:o}", "dir", text_to_json(dir), "needed",
                  json_sprintf("%d", needed_mb), "free", json_sprintf("%d", (int)free_mb));
    finding_add(plan->refusals, system, "install-lacks-room", values);
    return false;
}

/* conda unpacks into its cache, so that disk needs as much room as the environment's disk. */
static void check_room(const Installer *installer, Plan *plan)
{
    const System *system = installer->subject.machine->system;
    int needed_mb = SPARE_MB;
    FOR_EACH (const Action, action, plan->actions)
        needed_mb += action->download_mb + action->unpacked_mb;
    FOR_EACH (const Action, action, plan->actions)
        if (!check_disk(action->prefix, needed_mb, system, plan))
            return;
    if (plan->actions->len > 0)
        check_disk(installer->places->cache, needed_mb, system, plan);
}

static void set_python_release(json_t *values, const char *name, const char *version)
{
    int minor = version_part(version, 1);
    if (version)
        json_object_set_new(values, name,
                            json_pack("{s:o, s:o}", "dotted", json_sprintf("3.%d", minor), "joined",
                                      json_sprintf("3%d", minor)));
}

/* The user must ask for root anyway, so the same command also gets what PyCUDA will need. */
static void add_later_needs(const Installer *installer, SystemNeeds *needs)
{
    const Python *python = subject_python(&installer->subject);
    if (!python || conda_is_obtainable(installer) || python->pycuda || python->broken ||
        python->not_run)
        return;
    if (!python->include_dir)
        text_set(&needs->headers, python->version);
    g_autofree char *uv = program_find(installer->host, "uv");
    if (python->externally_managed && !python->can_make_venv && !uv)
        text_set(&needs->venv_module, python->version);
}

static void refuse_for_system_needs(const Installer *installer, Plan *plan)
{
    SystemNeeds *needs = &plan->system;
    if (!needs->compiler && !needs->python && !needs->venv_module && !needs->headers)
        return;
    add_later_needs(installer, needs);
    g_autoptr(Texts) names = texts_new();
    if (needs->compiler)
        texts_add(names, "a C++ compiler");
    if (needs->python)
        texts_add(names, "Python");
    if (needs->venv_module)
        texts_add(names, "Python's venv module");
    if (needs->headers)
        texts_add(names, "Python's headers");
    g_autofree char *last = g_ptr_array_steal_index(names, names->len - 1);
    g_autofree char *others = texts_join(names, ", ");
    json_t *values = values_of("others", others, "last", last, NULL);
    values_set_flag(values, "compiler", needs->compiler);
    values_set_flag(values, "python", needs->python);
    set_python_release(values, "venv", needs->venv_module);
    set_python_release(values, "headers", needs->headers);
    finding_add(plan->refusals, installer->subject.machine->system, "install-lacks-means", values);
}

Plan *plan_make(const Installer *installer)
{
    const Goals *goals = installer->goals;
    Plan *plan = plan_new();
    if (goals->toolkit || goals->compiler || goals->libraries->len > 0)
        plan_toolchain(installer, plan);
    plan_python(installer, plan);
    refuse_for_system_needs(installer, plan);
    if (plan->refusals->len == 0)
        check_room(installer, plan);
    findings_settle(plan->refusals);
    return plan;
}
