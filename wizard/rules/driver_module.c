/* Causes in the kernel module: it is absent, wrong for the GPU, or blocked. */
#include "wizard/rules/driver.h"

#include "detect/sys/version.h"

/* Older branches do not build for any maintained kernel. */
enum { OLDEST_PACKAGED_BRANCH = 470 };

static bool module_is_needed(const DriverFacts *facts)
{
    return system_owns_kernel(facts) && !facts->module->loaded && !facts->driver->nvml->gpus->len;
}

/* These modules claim any GPU that NVIDIA's does not, so they are often only a consequence. */
static bool held_by_fallback(const Gpu *gpu)
{
    return gpu_is_held(gpu) && text_matches(gpu->bound_module, "(?i)^(nouveau|nova)");
}

static bool is_reserved(const Gpu *gpu)
{
    return gpu_is_held(gpu) && !held_by_fallback(gpu);
}

static void cite_blocker(const Blocker *blocker, Finding *finding)
{
    if (blocker->file && blocker->text)
        texts_addf(finding->evidence, "%s:%d: %s", blocker->file, blocker->line, blocker->text);
}

Finding *cause_switched_off(const DriverFacts *facts)
{
    if (!module_is_needed(facts))
        return NULL;
    Finding *finding = NULL;
    FOR_EACH (const Blocker, blocker, facts->module->blockers) {
        if (!blocker->tool)
            continue;
        if (!finding) {
            json_t *values = values_of("tool", blocker->tool, "file", blocker->file, NULL);
            g_autofree char *flag = g_strdelimit(g_strdup(blocker->tool), "-", '_');
            values_set_flag(values, flag, true);
            finding = driver_finding(facts, "gpu-switched-off", values);
        }
        cite_blocker(blocker, finding);
    }
    return finding;
}

/* Adds the finding `code`, and appends the fix of driver-missing, which has this GPU's packages. */
static Finding *replace_driver(const DriverFacts *facts, const char *code, const char *version)
{
    Finding *finding = gpu_finding(facts, code, values_of("version", version, NULL));
    borrow_fix(finding, -1, facts->system, "driver-missing", driver_values(facts, NULL));
    const KernelModule *module = facts->module;
    if (module->loaded)
        texts_addf(finding->evidence, "The running kernel module is version %s, %s",
                   version ?: "unknown", module->is_open ? "open" : "proprietary");
    else if (module->file && module->file_license)
        texts_addf(finding->evidence, "%s is version %s, with the licence \"%s\"", module->file,
                   version ?: "unknown", module->file_license);
    return finding;
}

static const char *installed_version(const DriverFacts *facts)
{
    const KernelModule *module = facts->module;
    const LibraryCopy *library = facts->trial->loaded;
    const char *of_library = library->kind == LIBRARY_ORDINARY ? library->version : NULL;
    return module->version ?: module->file_version ?: module->source_version ?: of_library;
}

Finding *cause_unfit_driver(const DriverFacts *facts)
{
    const KernelModule *module = facts->module;
    const Gpu *gpu = facts->gpu;
    if (!system_owns_kernel(facts) || facts->driver->nvml->gpus->len || !gpu || !gpu->capability ||
        is_reserved(gpu))
        return NULL;
    GpuSupport support = gpu_support(gpu);
    const char *version = installed_version(facts);
    int branch = version_part(version, 0);
    if (support.last_branch && support.last_branch < OLDEST_PACKAGED_BRANCH &&
        (!branch || branch > support.last_branch))
        return gpu_finding(facts, "gpu-obsolete", NULL);
    if (support.last_branch && branch > support.last_branch)
        return replace_driver(facts, "driver-dropped-gpu", version);
    if (branch && branch < support.first_branch)
        return replace_driver(facts, "driver-predates-gpu", version);

    if (!module->loaded && !module->file_license)
        return NULL;
    bool is_open = module->loaded ? module->is_open : !text_equal(module->file_license, "NVIDIA");
    if (is_open ? support.open_module : support.proprietary_module)
        return NULL;
    return replace_driver(facts, is_open ? "needs-proprietary-module" : "needs-open-module",
                          version);
}

static bool has_module_package(const KernelModule *module)
{
    return module->file || module->source_version || module->build_log ||
           module->other_kernels->len;
}

Finding *cause_not_installed(const DriverFacts *facts)
{
    const LibraryCopy *library = facts->trial->loaded;
    bool has_library = library->path && !library->kind;
    /* If the list of modules cannot be read, assume that the module was installed with the
     * library. */
    if (!module_is_needed(facts) || has_module_package(facts->module) ||
        (has_library && !facts->module->kernel_indexed) || is_reserved(facts->gpu))
        return NULL;
    const char *holder = gpu_is_held(facts->gpu) ? facts->gpu->bound_module : NULL;
    json_t *values =
        values_of("holder", holder, "library", has_library ? library->path : NULL, NULL);
    return gpu_finding(facts, "driver-missing", values);
}

Finding *cause_not_built(const DriverFacts *facts)
{
    const KernelModule *module = facts->module;
    if (!module_is_needed(facts) || module->file || !has_module_package(module) ||
        is_reserved(facts->gpu))
        return NULL;
    const char *code = module->kernel_removed && module->other_kernels->len ? "kernel-needs-reboot"
                       : module->build_error                                ? "module-build-failed"
                                                                            : "module-not-built";
    Finding *finding = driver_finding(facts, code, NULL);
    FOR_EACH (const char, kernel, module->other_kernels)
        texts_addf(finding->evidence, "Kernel %s has the module", kernel);
    return finding;
}

/* A distribution's own key is always trusted. Only root can see whether a local key is enrolled. */
static bool signature_is_doubtful(const KernelModule *module)
{
    return module->signing_rule &&
           !text_matches(module->file_signer ?: "",
                         "Canonical|SUSE Linux|AlmaLinux|Build time autogenerated");
}

Finding *cause_held(const DriverFacts *facts)
{
    const Gpu *gpu = facts->gpu;
    const KernelModule *module = facts->module;
    if (!gpu_is_held(gpu))
        return NULL;
    bool unsigned_module = module->signing_rule && module->file_license && !module->file_signer;
    if (held_by_fallback(gpu) && module_is_needed(facts) &&
        (module->blockers->len || unsigned_module))
        return NULL;
    return gpu_finding(facts, held_by_fallback(gpu) ? "gpu-held" : "gpu-set-aside",
                       values_of("holder", gpu->bound_module, NULL));
}

Finding *cause_not_loaded(const DriverFacts *facts)
{
    const KernelModule *module = facts->module;
    if (!module_is_needed(facts))
        return NULL;
    if (module->blockers->len == 0)
        return gpu_finding(
            facts, signature_is_doubtful(module) ? "secure-boot" : "module-not-loaded", NULL);
    const Blocker *first = module->blockers->pdata[0];
    bool at_boot = first->file && g_str_has_suffix(first->file, "/proc/cmdline");
    json_t *values =
        at_boot ? values_of("option", first->text, NULL) : values_of("file", first->file, NULL);
    Finding *finding = gpu_finding(facts, "module-blocked", values);
    FOR_EACH (const Blocker, blocker, module->blockers)
        cite_blocker(blocker, finding);
    return finding;
}
