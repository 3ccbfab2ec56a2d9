#include "detect/sys/version.h"
#include "wizard/install/pycuda.h"
#include "wizard/install/pycuda_build.h"
#include "wizard/rules/python.h"
#include "wizard/rules/solve.h"
#include "wizard/text/template.h"
#include "wizard/verify/library.h"

/* Megabytes, measured on x86-64: PyCUDA with its build's leavings, and NumPy. */
enum { DOWNLOAD_MB = 3, UNPACKED_MB = 15, NUMPY_DOWNLOAD_MB = 17, NUMPY_UNPACKED_MB = 60 };

/* setuptools makes wheels by itself from this version on. */
#define SETUPTOOLS_WITH_WHEEL "70.1"

static bool takes_packages(const Installer *installer, const Python *python)
{
    g_autoptr(Pip) pip = pip_of(installer->host, python);
    const Places *places = installer->places;
    return pip && python->writable && !python->externally_managed &&
           (!places->self_contained || path_is_within(python->prefix, places->data));
}

/* The first of its names that is free, or that is already a venv of this interpreter. */
static char *venv_prefix(const Installer *installer, const Python *base)
{
    const char *setup = installer->places->name;
    g_autofree char *release = version_shorten(base->version, 2);
    for (int number = 1;; number++) {
        g_autoptr(GString) name = g_string_new(setup);
        g_string_append_printf(name, "%spython-%s", setup ? "-" : "", release);
        if (number > 1)
            g_string_append_printf(name, "-%d", number);
        g_autofree char *prefix = installer_prefix(installer, name->str);
        g_autofree char *python = path_join(prefix, "bin/python");
        if (!path_exists(prefix) || path_same_file(python, base->path))
            return g_steal_pointer(&prefix);
    }
}

bool plan_use_python(Plan *plan, const Installer *installer, const Python *python)
{
    if (!takes_packages(installer, python)) {
        g_autofree char *prefix = venv_prefix(installer, python);
        return plan_use_new_venv(plan, installer->host, python, prefix);
    }
    record_free(plan->pip);
    plan->pip = pip_of(installer->host, python);
    text_set(&plan->prefix, python->prefix);
    return true;
}

const Python *pycuda_home(const Installer *installer, Machine *machine, const Python *python)
{
    if (python->broken || !python->version || takes_packages(installer, python))
        return python;
    g_autofree char *prefix = venv_prefix(installer, python);
    return machine_adopt_python(machine, installer->host, prefix, NULL, NULL) ?: python;
}

bool pycuda_is_current(const Host *host, const Subject *subject, const PycudaOrigin *origin,
                       const char *exports_dir, Task *task)
{
    const Python *python = subject_python(subject);
    if (!python->pycuda || origin->requirement ||
        (origin->version && version_compare(origin->version, python->pycuda)))
        return false;
    g_autoptr(GPtrArray) findings = records_new();
    check_pycuda(subject, python, findings);
    if (findings_forbid(findings))
        return false;
    g_autoptr(LibraryCheck) check =
        pycuda_prove(host, subject->machine, subject->choice, exports_dir, PROVE_IMPORT, task);
    const Toolkit *toolkit = machine_toolkit(subject->machine, subject->choice->cuda);
    return !library_check_failed(check) && version_compare(check->cuda, toolkit->version) == 0;
}

static void refuse_with(GPtrArray *refusals, const Finding *finding)
{
    Finding *refusal = record_copy(finding);
    refusal->severity = SEVERITY_ERROR;
    g_ptr_array_add(refusals, refusal);
}

/* The rules judge a source tree that a Python is about to build; the origin is put in its place. */
static void check_origin(const Subject *subject, const Python *python, const PycudaOrigin *origin,
                         bool gets_numpy, GPtrArray *refusals)
{
    g_autoptr(Python) builder = record_copy(python);
    text_set(&builder->pycuda, NULL);
    text_set(&builder->stranded_pycuda, NULL);
    text_set(&builder->numpy, gets_numpy ? "2" : python->numpy);
    text_set(&builder->checkout->dir, origin->tree ?: origin->archive);
    text_set(&builder->checkout->version, origin->version);
    builder->checkout->lacks_submodules = origin->lacks_submodules;
    g_autoptr(GPtrArray) findings = records_new();
    check_pycuda(subject, builder, findings);
    FOR_EACH (const Finding, finding, findings)
        refuse_with(refusals, finding);
}

/* What a system package would supply goes into `lacking` instead. */
static bool check_builder(const Subject *subject, const Python *python, Means *lacking,
                          GPtrArray *refusals)
{
    g_autoptr(GPtrArray) findings = records_new();
    check_python_builds(subject, python, findings);
    const Finding *unfit = findings_get(findings, "python-too-old")
                               ?: python->broken || python->not_run ? findings_worst(findings)
                                                                    : NULL;
    if (unfit)
        refuse_with(refusals, unfit);
    else if (!python->include_dir)
        lacking->headers = python;
    return !unfit;
}

static void check_toolkit_parts(const Subject *subject, GPtrArray *refusals)
{
    g_autoptr(GPtrArray) findings = judge_toolchain(subject);
    const Finding *incomplete = findings_get(findings, "toolkit-lacks-pycuda-part");
    if (incomplete)
        refuse_with(refusals, incomplete);
}

static void plan_commands(Plan *plan, const Installer *installer, const Python *python,
                          const PycudaOrigin *origin)
{
    g_autoptr(GPtrArray) packages = plan->venv_base ? records_new() : python_packages(python);
    /* PyCUDA does not say that it needs NumPy. The others come first to fail before the build. */
    if (plan->venv_base || !python->numpy) {
        texts_add(plan->needs, "numpy");
        plan->download_mb += NUMPY_DOWNLOAD_MB;
        plan->unpacked_mb += NUMPY_UNPACKED_MB;
    }
    for (const char *const *name = ARGV("pytools", "platformdirs", "mako"); *name; name++)
        if (!packages_version(packages, *name))
            texts_add(plan->needs, *name);
    if (plan->needs->len > 0)
        plan_show_command(plan, pip_command(installer, plan->pip, NULL, plan->needs));

    const char *setuptools = packages_version(packages, "setuptools");
    if (!version_at_least(setuptools, SETUPTOOLS_WITH_WHEEL) &&
        !(setuptools && packages_version(packages, "wheel"))) {
        g_autoptr(Texts) tools = texts_of("setuptools>=" SETUPTOOLS_WITH_WHEEL, NULL);
        plan_add_command(plan, plan->tools_argv,
                         pip_command(installer, plan->pip, ARGV("--target=" BUILD_TOOLS), tools));
    }

    g_autoptr(Texts) source =
        texts_of(origin->tree ? "./" BUILD_SOURCE : origin->archive ?: origin->requirement ?: "pycuda", NULL);
    bool replaces = !plan->venv_base && python->pycuda;
    plan_add_command(plan, plan->argv,
                     pip_command(installer, plan->pip,
                                 ARGV("--no-cache-dir", "--no-build-isolation",
                                      replaces ? "--no-deps" : NULL, "--force-reinstall"),
                                 source));
}

Plan *pycuda_plan(const Installer *installer, const Subject *subject, const PycudaOrigin *origin,
                  Means *lacking, GPtrArray *refusals)
{
    const Python *python = subject_python(subject);
    lacking->python |= !python;
    if (!python || !check_builder(subject, python, lacking, refusals))
        return NULL;

    g_autoptr(Plan) plan = plan_new(
        "pycuda", g_strconcat("PyCUDA", origin->version ? " " : NULL, origin->version, NULL),
        "source");
    plan->download_mb = DOWNLOAD_MB;
    plan->unpacked_mb = UNPACKED_MB;
    if (!plan_use_python(plan, installer, python)) {
        lacking->venv = python;
        return NULL;
    }
    guint earlier = refusals->len;
    check_origin(subject, python, origin, plan->venv_base || !python->numpy, refusals);
    check_toolkit_parts(subject, refusals);
    if (refusals->len > earlier || !python->include_dir)
        return NULL;

    Installer supplied = pycuda_installer(installer, origin);
    plan_commands(plan, &supplied, python, origin);
    if (supplied.wheelhouse)
        plan->download_mb = 0;
    return g_steal_pointer(&plan);
}
