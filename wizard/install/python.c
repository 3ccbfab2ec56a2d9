#include "wizard/install/python.h"

#include "detect/python/metadata.h"
#include "detect/sys/version.h"
#include "wizard/install/conda_python.h"
#include "wizard/install/pycuda.h"
#include "wizard/install/restore.h"
#include "wizard/model/packages.h"
#include "wizard/text/template.h"

#include <string.h>

#define WORKSHOP_LABEL "Workshop software"
#define NEEDS_LABEL "Missing dependencies"

/* What one environment still lacks. */
typedef struct {
    Texts *requirements; /* all of the profile's, so that pip keeps each within its range */
    Texts *needs;        /* dependencies of a library that this run has built */
    GPtrArray *builds;   /* Library, borrowed */
} Lacking;

static void lacking_clear(Lacking *lacking)
{
    g_ptr_array_unref(lacking->requirements);
    g_ptr_array_unref(lacking->needs);
    g_ptr_array_unref(lacking->builds);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Lacking, lacking_clear)

static bool is_done(const Installer *installer, const char *what, const Destination *destination)
{
    FOR_EACH (const Action, action, installer->history->actions)
        if (action->status == ACTION_INSTALLED && text_equal(action->prefix, destination->prefix) &&
            (text_equal(action->what, what) || text_equal(action->label, what)))
            return true;
    return false;
}

static bool lacks_any(const Texts *requirements, const Destination *destination)
{
    g_autoptr(Texts) missing = packages_missing(requirements, destination_python(destination));
    return missing->len > 0;
}

/* The profile's requirement for that library, if its packages may be installed; else NULL. */
static const char *requirement_for(const Goals *goals, const Library *library)
{
    FOR_EACH (const char, requirement, goals->requirements)
        if (goals->packages && package_is_named(requirement, library->name))
            return requirement;
    return NULL;
}

/* Only pip knows whether the extras of "name[extra]" are there, so --install always asks it. */
static void find_requirements(const Installer *installer, const Destination *destination,
                              Lacking *lacking)
{
    const Goals *goals = installer->goals;
    bool has_extras = false;
    FOR_EACH (const char, requirement, goals->requirements) {
        if (goals->packages && !library_find(requirement)) {
            texts_add(lacking->requirements, requirement);
            has_extras |= goals->named && strchr(requirement, '[');
        }
    }
    if (is_done(installer, WORKSHOP_LABEL, destination) ||
        !(has_extras || lacks_any(lacking->requirements, destination)))
        g_ptr_array_set_size(lacking->requirements, 0);
}

/* A build is installed without its dependencies, and an unusual version may have others than those
 * in our table. */
static void find_needs(const Library *library, const Python *python, Lacking *lacking)
{
    g_autoptr(GPtrArray) installed = packages_importable(python);
    const Package *package = packages_get(installed, library->name);
    g_autoptr(Texts) needs = package ? package_needs(package, false) : texts_new();
    g_autoptr(Texts) missing = packages_missing(needs, python);
    FOR_EACH (const char, need, missing)
        if (requirement_check(need, NULL))
            texts_add(lacking->needs, need);
}

static Lacking find_lacking(const Installer *installer, const Destination *destination)
{
    const Python *python = destination_python(destination);
    Lacking lacking = {texts_new(), texts_new(), g_ptr_array_new()};
    find_requirements(installer, destination, &lacking);
    FOR_EACH (Library, library, libraries()) {
        g_autoptr(Texts) required = texts_of(requirement_for(installer->goals, library), NULL);
        if (is_done(installer, library->name, destination)) {
            if (!is_done(installer, NEEDS_LABEL, destination))
                find_needs(library, python, &lacking);
        } else if (lacks_any(required, destination) ||
                   (texts_contain(installer->goals->libraries, library->name) &&
                    !(python && pycuda_is_current(installer, library, python)))) {
            g_ptr_array_add(lacking.builds, library);
            if (lacking.requirements->len > 0) /* so that pip finds versions that fit them all */
                texts_add_all(lacking.requirements, library->needs);
        }
    }
    return lacking;
}

static void plan_packages(const Installer *installer, const char *label, const Texts *requirements,
                          Destination *destination, Plan *plan)
{
    g_autoptr(Action) action = action_new("packages", "wheels", PART_PYTHON, g_strdup(label));
    if (requirements->len == 0 ||
        !action_set_destination(action, installer, destination, installer->goals->wheelhouse, plan))
        return;
    action_add_packages(action, installer, destination, requirements);
    if (action->jobs->len > 0)
        g_ptr_array_add(plan->actions, g_steal_pointer(&action));
    if (destination->state == DESTINATION_NEW)
        destination->state = DESTINATION_PLANNED;
}

static bool takes_packages(const Installer *installer, const Python *python)
{
    g_autoptr(Pip) pip = pip_of(installer->host, python, NULL);
    const Places *places = installer->places;
    return pip && !is_conda_python(installer, python) && python->writable &&
           !python->externally_managed &&
           (!places->self_contained || path_is_within(python->prefix, places->data));
}

static bool was_made_by_this_run(const Installer *installer, const char *prefix)
{
    FOR_EACH (const Action, action, installer->history->actions)
        if (action->is_new && text_equal(action->prefix, prefix))
            return true;
    return false;
}

/* The goals conflict with each other, so another new venv would end in the same way. */
static void refuse_conflict(const Installer *installer, const Conflict *conflict, Plan *plan)
{
    const PackageChange *change = conflict->file ? NULL : conflict->changes->pdata[0];
    finding_add(plan->refusals, installer->subject.machine->system, "install-goals-conflict",
                values_of("what", change ? change->name : conflict->file, NULL));
}

/* Plans the goals there. Returns false, and adds no action, if the destination cannot take them.
 * `chosen` is the set-up's Python. */
static bool try_destination(const Installer *installer, const Python *chosen,
                            Destination *destination, Plan *plan)
{
    const Goals *goals = installer->goals;
    const GPtrArray *conflicts = installer->history->conflicts;
    const Python *python = destination_python(destination);
    g_auto(Lacking) lacking = find_lacking(installer, destination);
    if (lacking.requirements->len + lacking.needs->len + lacking.builds->len == 0) {
        /* If nothing may be installed, an earlier run's venv may still have all packages. */
        if (python && !goals_any(goals) && lacks_any(goals->requirements, destination))
            return false;
        if (python && python != chosen)
            text_set(&plan->reuse->python, python->path);
        return true;
    }
    if (python && !takes_packages(installer, python))
        return false;

    guint first = plan->actions->len;
    if (!conflicts_find(conflicts, destination->prefix)) {
        plan_packages(installer, WORKSHOP_LABEL, lacking.requirements, destination, plan);
        plan_packages(installer, NEEDS_LABEL, lacking.needs, destination, plan);
        FOR_EACH (const Library, library, lacking.builds)
            plan_pycuda(installer, library, requirement_for(goals, library), chosen, destination,
                        plan);
    }
    const Conflict *conflict = conflicts_find(conflicts, destination->prefix);
    if (!conflict) {
        if (python && python != chosen && plan->actions->len == first && plan->refusals->len == 0)
            text_set(&plan->reuse->python, python->path);
        return true;
    }
    g_ptr_array_set_size(plan->actions, (int)first);
    if (!was_made_by_this_run(installer, destination->prefix))
        return false;
    refuse_conflict(installer, conflict, plan);
    return true;
}

static void try_own_venvs(const Installer *installer, const Python *chosen, Plan *plan)
{
    const char *setup = installer->places->name;
    g_autofree char *release = version_shorten(chosen->version, 2);
    g_autofree char *name = g_strconcat(setup ?: "", setup ? "-" : "", "python-", release, NULL);
    for (int number = 1;; number++) {
        g_autofree char *prefix = installer_prefix(installer->places, name, number);
        if (!installer_prefix_is_taken(prefix)) {
            try_destination(installer, chosen, &(Destination){chosen, prefix, DESTINATION_NEW},
                            plan);
            return;
        }
        g_autoptr(Python) venv = python_inspect(installer->host, prefix, installer->task, NULL);
        if (venv && !venv->broken && path_same_file(venv_base(venv), venv_base(chosen)) &&
            !python_same(venv, chosen) &&
            try_destination(installer, chosen,
                            &(Destination){venv, venv->prefix, DESTINATION_EXISTS}, plan))
            return;
    }
}

static bool is_usable(const Installer *installer, const Python *python)
{
    if (!python || python->broken || python->not_run || !python->version)
        return false;
    g_autoptr(GPtrArray) findings = judge_python(&installer->subject);
    return !findings_get(findings, "workshop-python");
}

void plan_python(const Installer *installer, Plan *plan)
{
    const Goals *goals = installer->goals;
    const Machine *machine = installer->subject.machine;
    const Python *dead = machine_python(machine, goals->dead_venv);
    const Python *base = machine_python(machine, goals->venv_base);
    const Python *chosen = subject_python(&installer->subject);
    if (dead && base) {
        g_autofree char *prefix = restore_prefix(installer, dead, base);
        plan_restore(installer, dead, &(Destination){base, prefix, DESTINATION_NEW}, plan);
        try_destination(installer, dead, &(Destination){base, prefix, DESTINATION_PLANNED}, plan);
    } else if (conda_python_is_needed(installer, chosen)) {
        g_autoptr(Python) other = plan_conda_python(installer, chosen, plan);
        try_own_venvs(installer, other, plan);
    } else if (!is_usable(installer, chosen)) {
        if (goals->libraries->len > 0)
            pycuda_check_python(installer, chosen, plan);
    } else if (!try_destination(installer, chosen,
                                &(Destination){chosen, chosen->prefix, DESTINATION_EXISTS}, plan)) {
        try_own_venvs(installer, chosen, plan);
    }
}
