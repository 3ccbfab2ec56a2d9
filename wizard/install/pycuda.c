#include "wizard/install/pycuda.h"

#include "detect/python/metadata.h"
#include "detect/sys/process.h"
#include "detect/sys/version.h"
#include "wizard/install/pycuda_build.h"
#include "wizard/install/stage.h"
#include "wizard/model/packages.h"
#include "wizard/rules/python.h"
#include "wizard/text/template.h"
#include "wizard/verify/library.h"

#include <string.h>

/* From this version on, setuptools makes wheels without the package "wheel". */
#define SETUPTOOLS_WITH_WHEEL "70.1"

bool pycuda_is_current(const Installer *installer, const Library *library, const Python *python)
{
    const Subject *subject = &installer->subject;
    const char *source = installer->goals->build_source;
    g_autoptr(PycudaOrigin) origin = source ? pycuda_origin_read(source, NULL) : NULL;
    if (!python->pycuda ||
        (origin && origin->version && version_compare(origin->version, python->pycuda) != 0))
        return false;
    if (installer->toolchain_only || !installer->exports_dir)
        return !installer->goals->rebuild;
    g_autoptr(GPtrArray) findings = records_new();
    check_pycuda(subject, python, findings);
    if (findings_forbid(findings))
        return false;
    CheckRequest request = {installer->host,        subject->machine, subject->choice,
                            installer->exports_dir, python->path,     .import_only = true};
    g_autoptr(LibraryCheck) check = library_check(library, &request, installer->task);
    const Toolkit *toolkit = machine_toolkit(subject->machine, subject->choice->cuda);
    return check->status != CHECK_FAILED && version_compare(check->cuda, toolkit->version) == 0;
}

static void refuse_with(Plan *plan, const Finding *finding)
{
    Finding *refusal = record_copy(finding);
    refusal->severity = SEVERITY_ERROR;
    g_ptr_array_add(plan->refusals, refusal);
}

bool pycuda_check_python(const Installer *installer, const Python *python, Plan *plan)
{
    plan->system.python |= !python;
    if (!python)
        return false;
    g_autoptr(GPtrArray) findings = records_new();
    check_python_builds(&installer->subject, python, findings);
    const Finding *unfit = python->broken || python->not_run
                               ? findings_worst(findings)
                               : findings_get(findings, "python-too-old");
    if (unfit)
        refuse_with(plan, unfit);
    else if (!python->include_dir)
        text_set(&plan->system.headers, python->version);
    return !unfit;
}

/* Whether conda or the system's package manager installed it, and so only they can replace it. */
static bool has_another_installer(const Package *package)
{
    g_autofree char *installer = package_read(package, "INSTALLER");
    g_autofree char *record = package_read(package, "RECORD");
    return package->metadata && (!record || text_matches(installer ?: "", "^(conda|rpm|debian)"));
}

/* Why building it from the index, or from its source, would lose something. NULL if it would not.
 */
static char *why_irreplaceable(const Installer *installer, const Package *package,
                               const PycudaOrigin *origin)
{
    g_autoptr(Texts) edited = texts_new();
    G_GNUC_UNUSED g_autoptr(Texts) unchanged = package_files(package, edited);
    if (package->editable)
        return g_strdup_printf("it is an editable install of %s", package->source);
    if (!origin)
        return g_strdup_printf("it came from %s, and its source code is not there",
                               package->source);
    if (has_another_installer(package))
        return installer->goals->rebuild ? g_strdup("pip did not install it") : NULL;
    if (edited->len > 0)
        return g_strdup_printf("%s was edited", (const char *)edited->pdata[0]);
    if (!package->source && package->version && strchr(package->version, '+'))
        return g_strdup_printf("its version, %s, is a private build", package->version);
    return NULL;
}

/* A repair must not take from the index what the broken Python had from somewhere else. */
static char *why_needs_are_lost(const Goals *goals, const Texts *needs)
{
    FOR_EACH (const Package, earlier, goals->earlier_packages) {
        bool is_private = earlier->source || strchr(earlier->version ?: "", '+');
        FOR_EACH (const char, need, needs)
            if (goals->rebuild && !goals->named && package_is_named(need, earlier->name ?: "") &&
                (is_private || (earlier->metadata && !goals->dead_venv)))
                return g_strdup_printf("it needs your %s %s, which the package index does not have",
                                       earlier->name, earlier->version ?: "");
    }
    return NULL;
}

/* Returns NULL, and gives the plan the reason, if the user's PyCUDA must not be replaced unasked.
 */
static PycudaOrigin *choose_origin(const Installer *installer, const Python *chosen,
                                   const Python *destination, const Texts *needs, Plan *plan)
{
    const Goals *goals = installer->goals;
    if (goals->build_source)
        return pycuda_origin_read(goals->build_source, NULL);
    const Python *python = destination && destination->pycuda ? destination : chosen;
    g_autoptr(GPtrArray) installed = packages_importable(python);
    const Package *package =
        packages_get(installed, "pycuda") ?: packages_get(goals->earlier_packages, "pycuda");
    g_autoptr(PycudaOrigin) origin = pycuda_origin_of(package ? package->source : NULL);
    g_autofree char *why = (package ? why_irreplaceable(installer, package, origin) : NULL)
                               ?: why_needs_are_lost(goals, needs);
    if (!why)
        return g_steal_pointer(&origin);
    bool is_asked_for = !goals->rebuild || goals->named;
    finding_add(is_asked_for ? plan->refusals : plan->left_out, installer->subject.machine->system,
                "pycuda-not-replaced", values_of("python", python->path, "why", why, NULL))
        ->severity = is_asked_for ? SEVERITY_ERROR : SEVERITY_WARNING;
    return NULL;
}

/* The rules judge the source tree that a Python is about to build, so the origin is put there. */
static void check_origin(const Installer *installer, const Destination *destination,
                         const PycudaOrigin *origin, Plan *plan)
{
    g_autoptr(Python) builder = record_copy(destination->python);
    text_set(&builder->pycuda, NULL);
    text_set(&builder->stranded_pycuda, NULL);
    if (!destination_python(destination) || !builder->numpy)
        text_set(&builder->numpy, "2");
    text_set(&builder->checkout->dir, origin->tree ?: origin->archive);
    text_set(&builder->checkout->version, origin->version);
    builder->checkout->lacks_submodules = origin->lacks_submodules;
    g_autoptr(Choice) choice = record_copy(installer->subject.choice);
    text_set(&choice->python, builder->path);
    if (installer->toolchain_only || !installer->exports_dir) /* the toolkit may still change */
        text_set(&choice->cuda, NULL);
    Subject subject = installer->subject;
    subject.choice = choice;

    g_autoptr(GPtrArray) findings = records_new();
    check_pycuda(&subject, builder, findings);
    FOR_EACH (const Finding, finding, findings)
        refuse_with(plan, finding);
    g_autoptr(GPtrArray) toolchain = judge_toolchain(&subject);
    const Finding *incomplete = findings_get(toolchain, "toolkit-lacks-pycuda-part");
    if (incomplete)
        refuse_with(plan, incomplete);
}

/* A PyCUDA that no longer works may be replaced. Another version of one that works may not. */
static void check_replaced(const Installer *installer, const Destination *destination,
                           const char *requirement)
{
    g_autoptr(GPtrArray) installed = packages_importable(destination_python(destination));
    const Package *old = packages_get(installed, "pycuda");
    g_autoptr(Texts) wanted = texts_of(requirement, NULL);
    g_autoptr(Texts) missing = packages_missing(wanted, destination_python(destination));
    if (old && path_is_within(old->metadata, destination->prefix) && has_another_installer(old)) {
        conflicts_add_file(installer->history->conflicts, destination->prefix, old->metadata);
    } else if (old && missing->len > 0) {
        g_autoptr(GPtrArray) changes = records_new();
        g_ptr_array_add(changes,
                        package_change_new(installed, "pycuda", package_range(requirement)));
        conflicts_add_changes(installer->history->conflicts, destination->prefix, changes);
    }
}

static void add_build_jobs(Action *action, const Python *python, const char *requirement,
                           bool installs_needs)
{
    const PycudaOrigin *origin = action->origin;
    g_autoptr(GPtrArray) packages = packages_importable(python);
    const char *setuptools = packages_version(packages, "setuptools");
    if (!version_at_least(setuptools, SETUPTOOLS_WITH_WHEEL) &&
        !(setuptools && packages_version(packages, "wheel"))) {
        g_autoptr(Texts) tools = texts_of("setuptools>=" SETUPTOOLS_WITH_WHEEL, NULL);
        action_add_job(action, NULL, pip_command(action->pip, ARGV("--target=" BUILD_TOOLS), tools),
                       "Getting the build tools")
            ->is_parallel = installs_needs;
    }
    g_autoptr(Texts) source = texts_of(
        origin->tree ? "./" BUILD_SOURCE : origin->archive ?: requirement ?: action->what, NULL);
    action_add_job(action, pycuda_build,
                   pip_stage_command(action->pip, action->stage,
                                     ARGV("--no-cache-dir", "--no-build-isolation"), source),
                   "Building PyCUDA");
    action_add_job(action, pycuda_check_staged, NULL, "Testing PyCUDA");
    action_add_job(action, stage_move_in, NULL, "Installing PyCUDA");
}

void plan_pycuda(const Installer *installer, const Library *library, const char *requirement,
                 const Python *chosen, const Destination *destination, Plan *plan)
{
    const Python *python = destination_python(destination);
    g_autoptr(Texts) needs = packages_missing(library->needs, python);
    g_autoptr(PycudaOrigin) origin = choose_origin(installer, chosen, python, needs, plan);
    if (!origin)
        return;
    g_autoptr(Action) action = action_new(library->name, "source", PART_PYTHON,
                                          g_strjoin(" ", library->title, origin->version, NULL));
    const char *wheelhouse = origin->wheelhouse ?: installer->goals->wheelhouse;
    if (!pycuda_check_python(installer, destination->python, plan) ||
        !action_set_destination(action, installer, destination, wheelhouse, plan))
        return;
    check_origin(installer, destination, origin, plan);
    check_replaced(installer, destination, requirement);
    action->origin = record_copy(origin);
    action->replaces = g_strdup(python ? python->pycuda : NULL);

    bool gets_numpy = texts_contain(needs, "numpy");
    action->download_mb =
        wheelhouse ? 0 : library->download_mb + gets_numpy * library->needs_download_mb;
    action->unpacked_mb = library->unpacked_mb + gets_numpy * library->needs_unpacked_mb;
    action_add_packages(action, installer, destination, needs);
    if (needs->len == 0)
        action->changes = records_new();
    add_build_jobs(action, python, requirement, needs->len > 0 && action->jobs->len > 0);
    g_ptr_array_add(plan->actions, g_steal_pointer(&action));
}
