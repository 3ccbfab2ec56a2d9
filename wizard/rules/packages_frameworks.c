/* Checks that PyTorch, CuPy, JAX and Numba fit the driver, the GPUs and the toolkit. */
#include "detect/sys/version.h"
#include "wizard/model/releases.h"
#include "wizard/rules/python.h"

#include <string.h>

typedef struct {
    const Subject *subject;
    const Python *python;
    const Framework *framework;
    GPtrArray *findings;
} FrameworkCheck;

static bool is(const Framework *framework, const char *name)
{
    return text_equal(framework->name, name);
}

/* `suitable` is a CUDA release whose build of the framework would work, or NULL. */
static void report(const FrameworkCheck *use, const char *code, const char *suitable, json_t *more)
{
    const Framework *framework = use->framework;
    g_autofree char *major = version_shorten(suitable, 1);
    json_t *values = values_of("name", framework->name, "package", framework->package, "built_for",
                               framework->cuda, "suitable", suitable, "major", major, NULL);
    if (suitable && framework->name)
        values_set_flag(values, framework->name, true);
    json_object_update_new(values, more);
    Finding *finding = python_finding(use->subject, use->python, use->findings, code, values);
    texts_addf(finding->evidence, "%s %s in %s", framework->package ?: "it",
               framework->version ?: "", use->python->prefix ?: use->python->path);
}

/* The release with that version. For a major version alone, such as "12", its newest release. */
static const Release *release_of(const char *cuda)
{
    const Release *found = NULL;
    const GPtrArray *all = releases();
    FOR_EACH (const Release, release, all)
        if (version_part(release->version, 0) == version_part(cuda, 0) &&
            (!strchr(cuda, '.') || version_at_least(cuda, release->version)))
            found = release;
    return found;
}

/* Machine code also runs on later GPUs with the same major capability. */
static bool supports(const Framework *framework, const Gpu *gpu)
{
    const Release *release = release_of(framework->cuda);
    if (!release || !gpu->capability)
        return true;
    bool dropped_pascal = is(framework, "PyTorch") && version_at_least(framework->version, "2.8") &&
                          version_at_least(framework->cuda, "12.8");
    return version_at_least(gpu->capability, release->oldest) &&
           (!dropped_pascal || version_at_least(gpu->capability, "7.0")) &&
           version_part(gpu->capability, 0) <= version_part(release->newest, 0);
}

static bool check_hardware(const FrameworkCheck *use)
{
    const Machine *machine = use->subject->machine;
    const Release *recommended = release_recommended(machine);
    const char *suitable = recommended ? recommended->version : NULL;
    const char *ceiling = release_ceiling(machine->driver);
    if (ceiling && version_part(use->framework->cuda, 0) > version_part(ceiling, 0)) {
        report(use, "framework-newer-than-driver", suitable, values_of("ceiling", ceiling, NULL));
        return false;
    }
    FOR_EACH (const Gpu, gpu, machine->gpus) {
        if (supports(use->framework, gpu))
            continue;
        if (is(use->framework, "PyTorch") && !version_at_least(gpu->capability, "7.0") &&
            version_at_least(suitable, "12.6"))
            suitable = "12.6";
        report(use, "framework-lacks-gpu", suitable,
               values_of("gpu", gpu->name, "capability", gpu->capability, NULL));
        return false;
    }
    return true;
}

static void check_with_toolkit(const FrameworkCheck *use, const Toolkit *toolkit)
{
    const Framework *framework = use->framework;
    const char *cuda = toolkit ? toolkit->version : NULL;
    bool one_release = !framework->bundled && strchr(framework->cuda, '.');
    if (one_release ? version_compare(framework->cuda, cuda) == 0
                    : version_part(framework->cuda, 0) == version_part(cuda, 0))
        return;
    if (!framework->bundled)
        report(use, "framework-needs-toolkit", cuda, values_of("cuda", cuda, NULL));
    else if (cuda && is(framework, "PyTorch"))
        report(use, "torch-toolkit-differs", cuda,
               values_of("cuda", cuda, "can_install",
                         version_at_least(framework->cuda, "12") ? "yes" : NULL, NULL));
}

static void check_without_cuda(const FrameworkCheck *use, const Toolkit *toolkit)
{
    const Machine *machine = use->subject->machine;
    const Release *recommended = release_recommended(machine);
    if (machine->gpus->len == 0 || !recommended)
        return;
    if (is(use->framework, "PyTorch") || is(use->framework, "JAX"))
        report(use, "framework-without-cuda", recommended->version, NULL);
    else if (text_equal(use->framework->package, "numba") && toolkit &&
             version_at_least(toolkit->version, "13"))
        report(use, "numba-needs-plugin", toolkit->version, NULL);
}

void check_frameworks(const Subject *subject, const Python *python, GPtrArray *findings)
{
    const Toolkit *toolkit = subject_toolkit(subject);
    g_autoptr(Texts) cupys = texts_new();
    FOR_EACH (const Framework, framework, python->frameworks)
        if (is(framework, "CuPy") && framework->package)
            texts_add(cupys, framework->package);
    if (cupys->len > 1) {
        json_t *values = json_object();
        values_set_list(values, "packages", cupys);
        python_finding(subject, python, findings, "cupy-installed-twice", values);
    }
    FOR_EACH (const Framework, framework, python->frameworks) {
        FrameworkCheck use = {subject, python, framework, findings};
        if (!framework->cuda)
            check_without_cuda(&use, toolkit);
        else if (check_hardware(&use))
            check_with_toolkit(&use, toolkit);
    }
}
