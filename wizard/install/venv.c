#include "wizard/install/venv.h"

#include "detect/sys/error.h"
#include "detect/sys/version.h"
#include "wizard/install/claim.h"
#include "wizard/text/template.h"

#include <string.h>

/* A rough guess, for the check of the disk. */
enum { VENV_MB = 20, PACKAGE_MB = 10 };

/* An old release that has no wheel for the new Python would take long to build, and then fail. */
#define ONLY_WHEELS "--only-binary=:all:"

GPtrArray *venv_packages(const Python *dead, const GPtrArray *recorded)
{
    g_autoptr(GPtrArray) found = python_packages(dead);
    const GPtrArray *all = found->len > 0 || !recorded ? found : recorded;
    GPtrArray *packages = records_new();
    FOR_EACH (const Package, package, all)
        if (package->name && !g_strv_contains(ARGV("pip", "setuptools", "pycuda"), package->name))
            g_ptr_array_add(packages, record_copy(package));
    return packages;
}

static char *unused_prefix(const Installer *installer, const Python *dead, const Python *base)
{
    g_autofree char *own = g_path_get_basename(dead->prefix);
    g_autofree char *parent = g_path_get_dirname(dead->prefix);
    g_autofree char *project = g_path_get_basename(parent);
    g_autofree char *release = version_shorten(base->version, 2);
    g_autofree char *name = g_strdup_printf("%s-py%s", *own == '.' ? project : own, release);
    g_autofree char *first = installer_prefix(installer, name);
    char *prefix = g_strdup(first);
    for (int number = 2; path_exists(prefix); number++) {
        g_free(prefix);
        prefix = g_strdup_printf("%s-%d", first, number);
    }
    return prefix;
}

Plan *venv_plan(const Installer *installer, const Python *dead, const Python *base,
                const GPtrArray *packages)
{
    g_autofree char *old = host_abbreviate(installer->host, dead->prefix);
    g_autofree char *prefix = unused_prefix(installer, dead, base);
    g_autoptr(Plan) plan = plan_new("venv", g_strconcat(old, "'s replacement", NULL), "wheels");
    if (!plan_use_new_venv(plan, installer->host, base, prefix))
        return NULL;
    /* For one that came from a folder or an address, the index may hold a stranger's package. */
    FOR_EACH (const Package, package, packages) {
        g_autofree char *pin = g_strjoin("==", package->name, package->version, NULL);
        if (!package->source && requirement_check(pin, NULL))
            texts_add(plan->needs, pin);
    }
    if (plan->needs->len > 0)
        plan_add_command(plan, plan->argv,
                         pip_command(installer, plan->pip, ARGV(ONLY_WHEELS), plan->needs));
    plan->download_mb = -1;
    plan->unpacked_mb = VENV_MB + PACKAGE_MB * (int)plan->needs->len;
    return g_steal_pointer(&plan);
}

static bool install_one(const Installer *installer, const Plan *plan, const char *requirement,
                        const char *const *options, Task *task)
{
    g_autoptr(Texts) requirements = texts_of(requirement, NULL);
    g_autoptr(Texts) argv = pip_command(installer, plan->pip, options, requirements);
    g_autofree char *doing = g_strconcat("Installing ", requirement, NULL);
    return installer_run(installer, &(Job){.doing = doing, .argv = argv}, task, NULL);
}

/* First every version that still exists, so that those which must move disturb the fewest. */
static void install_one_by_one(const Installer *installer, const Plan *plan, Task *task)
{
    g_autoptr(Texts) unpinned = texts_new();
    FOR_EACH (const char, pin, plan->needs)
        if (!install_one(installer, plan, pin, ARGV(ONLY_WHEELS, "--no-deps"), task))
            g_ptr_array_add(unpinned, g_strndup(pin, strcspn(pin, "=")));
    FOR_EACH (const char, name, unpinned)
        install_one(installer, plan, name, NULL, task);
}

const Python *venv_recreate(const Installer *installer, Machine *machine, const Plan *plan,
                            Task *task, GError **error)
{
    g_autoptr(Claim) claim = claim_begin(plan->prefix, error);
    if (!claim || !venv_make(installer, plan->pip, plan->venv_base, plan->prefix, task, error))
        return NULL;
    Job all_at_once = {.doing = "Installing the packages", .argv = plan->argv};
    if (plan->needs->len > 0 && !installer_run(installer, &all_at_once, task, NULL))
        install_one_by_one(installer, plan, task);
    if (task_cancelled(task)) {
        fail(error, ERROR_CANCELLED, "Making the venv was cancelled.");
        return NULL;
    }
    const Python *python =
        machine_adopt_python(machine, installer->host, plan->prefix, task, error);
    if (python)
        claim_keep(claim);
    return python;
}

void venv_report(const Python *python, const GPtrArray *packages, const System *system,
                 GPtrArray *findings)
{
    g_autoptr(GPtrArray) present = python_packages(python);
    g_autoptr(Texts) differences = texts_new();
    FOR_EACH (const Package, package, packages) {
        const char *version = packages_version(present, package->name);
        g_autofree char *label = g_strjoin(" ", package->name, package->version, NULL);
        if (version && !text_equal(version, package->version))
            texts_addf(differences, "%s is now %s", label, version);
        else if (!version && package->source)
            texts_addf(differences, "%s is missing: it came from %s", label, package->source);
        else if (!version)
            texts_addf(differences, "%s is missing: it could not be installed", label);
    }
    if (differences->len == 0)
        return;
    json_t *values = values_of("python", python->path, "prefix", python->prefix, NULL);
    texts_add_all(finding_add(findings, system, "packages-not-restored", values)->evidence,
                  differences);
}
