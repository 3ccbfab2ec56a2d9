/* Causes in the driver's library: the wrong copy, the wrong version, or none. */
#include "wizard/rules/driver.h"

#include "detect/sys/version.h"

static void cite_copy(const char *role, const LibraryCopy *copy, Finding *finding)
{
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, "%s %s", role, copy->path);
    if (copy->version)
        g_string_append_printf(text, ", version %s", copy->version);
    if (copy->source && !text_equal(copy->source, "system"))
        g_string_append_printf(text, ", through %s", copy->source);
    texts_add(finding->evidence, text->str);
}

static Finding *blame_copy(const DriverFacts *facts, const char *code)
{
    const LibraryCopy *loaded = facts->trial->loaded;
    const LibraryCopy *working = facts->trial->working;
    const char *source = loaded->source ?: "";
    g_autofree char *folder = g_path_get_dirname(loaded->path);
    /* A search path cannot override a preloaded library. */
    bool can_overtake = working->path && !text_equal(source, "LD_PRELOAD");
    g_autofree char *good = can_overtake ? g_path_get_dirname(working->path) : NULL;
    json_t *values = values_of("library", loaded->path, "folder", folder, "good", good, NULL);
    if (g_path_is_absolute(source))
        values_set(values, "conf", source);
    else
        values_set_flag(values, g_str_has_prefix(source, "LD_") ? source : "in_system", true);
    values_set_flag(values, "compat", loaded->kind == LIBRARY_COMPAT);

    Finding *finding = driver_finding(facts, code, values);
    cite_copy("Programs load", loaded, finding);
    cite_startup_line(finding, facts->machine->shell, source, loaded->path);
    if (facts->trial->probe->load_error)
        texts_add(finding->evidence, facts->trial->probe->load_error);
    if (working->path)
        cite_copy("CUDA works with", working, finding);
    return finding;
}

bool trial_loads_stub(const CudaTrial *trial)
{
    return trial->loaded->path &&
           (trial->probe->status == CUDA_STUB_LIBRARY || trial->loaded->kind == LIBRARY_STUB);
}

Finding *cause_wrong_library(const DriverFacts *facts)
{
    const CudaTrial *trial = facts->trial;
    if (!trial->working->path)
        return NULL;
    if (!trial->loaded->path) {
        g_autofree char *folder = g_path_get_dirname(trial->working->path);
        Finding *finding =
            driver_finding(facts, "libcuda-off-path", values_of("folder", folder, NULL));
        cite_copy("CUDA works with", trial->working, finding);
        return finding;
    }
    if (trial_loads_stub(trial))
        return blame_copy(facts, "driver-stub");
    bool linux_driver = trial->working->kind == LIBRARY_WSL && !trial->loaded->kind;
    return blame_copy(facts, linux_driver ? "wsl-linux-driver" : "driver-shadowed");
}

Finding *cause_unanswered(const DriverFacts *facts)
{
    const Probe *probe = facts->trial->probe;
    if (!probe->failure)
        return NULL;
    Finding *finding = driver_finding(facts, probe->hung ? "driver-hangs" : "driver-crashes", NULL);
    texts_addf(finding->evidence, "In %s, %s %s", probe->step ?: "its initialisation",
               facts->trial->loaded->path ?: LIBCUDA, probe->failure);
    return finding;
}

static bool differ(const char *a, const char *b)
{
    return a && b && version_compare(a, b) != 0;
}

Finding *cause_mismatch(const DriverFacts *facts)
{
    const CudaTrial *trial = facts->trial;
    const KernelModule *module = facts->module;
    const char *library = trial->loaded->version;
    /* A forward-compatibility library is meant to differ from the module. */
    bool compat = trial->loaded->kind == LIBRARY_COMPAT;
    bool mismatched = library && module->version && !compat
                          ? differ(library, module->version)
                          : facts->driver->nvml->status == NVML_VERSION_MISMATCH;
    if (!mismatched && trial->probe->status != CUDA_DRIVER_MISMATCH &&
        trial->probe->status != CUDA_COMPAT_NOT_SUPPORTED)
        return NULL;

    bool updated = differ(module->file_version, module->version);
    if (trial->loaded->path && trial->loaded->kind && !updated)
        return blame_copy(facts, trial_loads_stub(trial) ? "driver-stub" : "driver-shadowed");
    bool reboot_fixes = system_owns_kernel(facts) &&
                        (trial->loaded->kind || !differ(module->file_version, library));
    Finding *finding =
        driver_finding(facts, reboot_fixes ? "driver-needs-reboot" : "driver-mismatch", NULL);
    if (trial->loaded->path)
        cite_copy("Programs load", trial->loaded, finding);
    return finding;
}

Finding *cause_no_library(const DriverFacts *facts)
{
    const CudaTrial *trial = facts->trial;
    if (trial_loads_stub(trial))
        return blame_copy(facts, "driver-stub");
    if (trial->probe->library && trial->probe->status != PROBE_MISSING_SYMBOL)
        return NULL;
    const char *version = facts->driver->version;
    g_autofree char *branch = version ? version_shorten(version, 1) : NULL;
    json_t *values = values_of("damaged", trial->loaded->path, "branch", branch, NULL);
    values_set_flag(values, "after_580", version_part(version, 0) > 580);
    values_set(values, "why",
               trial->probe->load_error ?: "No folder that the loader searches has " LIBCUDA);
    return gpu_finding(facts, "libcuda-missing", values);
}
