/* Checks the driver and the GPUs. If CUDA does not start, exactly one cause is reported. */
#include "wizard/rules/driver.h"

#include "detect/sys/version.h"

/* Causes that a successful retry confirmed come first. The rest are in order from the hardware
 * upwards, because each fault also causes the later ones. */
static CauseFinder *const causes[] = {
    cause_wrong_library, cause_unanswered,    cause_hidden,    cause_switched_off,
    cause_unfit_driver,  cause_not_installed, cause_not_built, cause_held,
    cause_not_loaded,    cause_mismatch,      cause_denied,    cause_no_library,
    cause_device_state,
};

static void set_gpu_values(json_t *values, const Gpu *gpu)
{
    GpuSupport support = gpu_support(gpu);
    const char *name = gpu->name ?: "NVIDIA GPU";
    g_autofree char *label =
        gpu->generation ? g_strdup_printf("%s (%s)", name, gpu->generation) : g_strdup(name);
    values_set(values, "gpu", label);
    values_set_flag(values, "open_only", !support.proprietary_module);
    values_set_flag(values, "any_module", support.proprietary_module && support.open_module);
    g_autofree char *ends_at = g_strdup_printf("ends_at_%d", support.last_branch);
    values_set_flag(values, ends_at, true);
    values_set_number(values, "last_branch", support.last_branch);
}

json_t *driver_values(const DriverFacts *facts, json_t *more)
{
    json_t *values = record_to_json(facts->system);
    values_set_record(values, "Driver", facts->driver);
    values_set_record(values, "CudaTrial", facts->trial);
    values_set_record(values, "KernelModule", facts->module);
    if (facts->gpu)
        set_gpu_values(values, facts->gpu);
    else
        values_set(values, "gpu", "NVIDIA GPU");
    if (facts->system->scheduler)
        values_set_flag(values, facts->system->scheduler, true);
    json_object_update_new(values, more);
    return values;
}

Finding *driver_finding(const DriverFacts *facts, const char *code, json_t *more)
{
    return finding_add(facts->findings, facts->system, code, driver_values(facts, more));
}

static void cite_gpu(const Gpu *gpu, Finding *finding)
{
    if (gpu && gpu->pci_address && gpu->pci_id)
        texts_addf(finding->evidence, "PCI device %s (10de:%s) is %s, controlled by %s",
                   gpu->pci_address, gpu->pci_id, gpu->name ?: "a GPU",
                   gpu->bound_module ?: "no kernel module");
}

Finding *gpu_finding(const DriverFacts *facts, const char *code, json_t *more)
{
    Finding *finding = driver_finding(facts, code, more);
    cite_gpu(facts->gpu, finding);
    return finding;
}

bool system_owns_kernel(const DriverFacts *facts)
{
    const System *system = facts->system;
    return !system->wsl && !system->container && !system->jetson;
}

bool gpu_is_held(const Gpu *gpu)
{
    return gpu && gpu->bound_module && !g_str_has_prefix(gpu->bound_module, "nvidia");
}

static bool nvidia_controls(const Gpu *gpu)
{
    return gpu->bound_module && !gpu_is_held(gpu);
}

/* The newest GPU decides which driver to recommend. GPUs that another module controls come last. */
static const Gpu *main_gpu(const GPtrArray *gpus)
{
    const Gpu *best = NULL;
    FOR_EACH (const Gpu, gpu, gpus) {
        int freer = best ? gpu_is_held(best) - gpu_is_held(gpu) : 1;
        if (freer > 0 || (freer == 0 && version_compare(gpu->capability, best->capability) > 0))
            best = gpu;
    }
    return best;
}

/* A broken driver lists no GPU, and not every system shows a PCI bus. */
static bool has_sign_of_gpu(const DriverFacts *facts)
{
    const CudaTrial *trial = facts->trial;
    int cuda = trial->probe->status, nvml = facts->driver->nvml->status;
    bool kernel_answered = cuda == CUDA_SYSTEM_NOT_READY || cuda == CUDA_DRIVER_MISMATCH ||
                           cuda == CUDA_COMPAT_NOT_SUPPORTED || nvml == NVML_GPU_IS_LOST;
    /* A setting that blocks the driver shows that there is a GPU, even if it is not on the bus. */
    bool blocked = facts->module->file && facts->module->blockers->len && system_owns_kernel(facts);
    return facts->gpu || kernel_answered || blocked || facts->system->jetson ||
           trial->nodes->has_gpu || trial->probe->failure || trial->loaded->kind == LIBRARY_WSL ||
           (facts->module->loaded && system_owns_kernel(facts) && !facts->driver->pci_visible);
}

static void cite_status(const Probe *probe, Finding *finding)
{
    if (probe->status > 0)
        texts_addf(finding->evidence, "cuInit returned error %d%s%s", probe->status,
                   probe->status_name ? ", " : "", probe->status_name ?: "");
}

static void note_no_gpu(const DriverFacts *facts)
{
    const System *system = facts->system;
    const char *place = system->wsl1        ? "wsl1"
                        : system->container ? "in_container"
                        : system->scheduler ? "cluster"
                        : system->wsl       ? "wsl2"
                                            : "plain";
    const Gpu *host_gpu = main_gpu(facts->driver->cards);
    bool host_lacks_driver = host_gpu && !nvidia_controls(host_gpu);
    Finding *finding = driver_finding(
        facts, "no-gpu", json_pack("{sbsb}", place, true, "host_lacks_driver", host_lacks_driver));
    FOR_EACH (const Gpu, card, facts->driver->cards)
        cite_gpu(card, finding);
    cite_status(facts->trial->probe, finding);
    /* On a machine with a GPU, the same settings or container image would hide the driver. */
    const char *source = facts->trial->loaded->source;
    if (trial_loads_stub(facts->trial) && source && g_str_has_prefix(source, "LD_"))
        cause_no_library(facts)->severity = SEVERITY_WARNING;
}

static void name_cause(const DriverFacts *facts)
{
    Finding *finding = NULL;
    for (gsize i = 0; i < G_N_ELEMENTS(causes) && !finding; i++)
        finding = causes[i](facts);
    if (!finding) {
        bool uvm = facts->trial->probe->status == CUDA_UNKNOWN && facts->module->uvm_loaded;
        finding = gpu_finding(facts, "driver-fails", json_pack("{sb}", "uvm", uvm));
    }
    cite_status(facts->trial->probe, finding);
}

static void check_pycuda_device(const DriverFacts *facts)
{
    const Driver *driver = facts->driver;
    guint count = facts->trial->probe->gpus->len;
    if (!driver->pycuda_device || !driver->pycuda_device_source || !count)
        return;
    g_autofree char *number = g_strstrip(g_strdup(driver->pycuda_device));
    if (g_ascii_string_to_signed(number, 10, 0, count - 1, NULL, NULL))
        return;
    const char *source = driver->pycuda_device_source;
    json_t *values = values_of("file", g_path_is_absolute(source) ? source : NULL, NULL);
    values_set_number(values, "last", (int)count - 1);
    Finding *finding = driver_finding(facts, "pycuda-device-invalid", values);
    cite_startup_line(finding, facts->machine->shell, source, NULL);
}

static void check_nvml(const DriverFacts *facts)
{
    const Probe *nvml = facts->driver->nvml;
    if (nvml->failure || nvml->status == NVML_VERSION_MISMATCH)
        texts_addf(driver_finding(facts, "nvml-fails", NULL)->evidence, "%s %s",
                   nvml->library ?: LIBNVML,
                   nvml->failure ?: "is from another version of the driver");
}

static void check_compute_mode(const DriverFacts *facts)
{
    const GPtrArray *gpus = facts->machine->gpus;
    bool any = false;
    FOR_EACH (const Gpu, gpu, gpus) {
        if (gpu->usable && !gpu->prohibited)
            return;
        any |= gpu->usable;
    }
    if (any)
        driver_finding(facts, "gpu-prohibited", NULL);
}

/* If one GPU works, leaving another one unused is often deliberate, so this is only a note. */
static void note_idle_cards(const DriverFacts *facts)
{
    const Driver *driver = facts->driver;
    if (!system_owns_kernel(facts))
        return;
    FOR_EACH (const Gpu, card, driver->cards) {
        if (nvidia_controls(card))
            continue;
        DriverFacts about = *facts;
        about.gpu = card;
        int last = gpu_support(card).last_branch;
        json_t *values = values_of("holder", card->bound_module, NULL);
        values_set_flag(values, "dropped", last && version_part(driver->version, 0) > last);
        gpu_finding(&about, "gpu-unused", values);
    }
}

static void note_hidden_gpus(const DriverFacts *facts)
{
    const char *selection = facts->driver->visible_devices;
    guint offered = facts->trial->probe->gpus->len, all = facts->machine->gpus->len;
    if (!selection || offered >= all)
        return;
    Finding *finding = driver_finding(facts, "gpus-partly-hidden", NULL);
    texts_addf(finding->evidence, "CUDA_VISIBLE_DEVICES is \"%s\", so %u of %u GPUs are visible",
               selection, offered, all);
    cite_startup_line(finding, facts->machine->shell, "CUDA_VISIBLE_DEVICES", NULL);
}

void check_driver(const Subject *subject, GPtrArray *findings)
{
    const Machine *machine = subject->machine;
    const DriverFacts facts = {
        .machine = machine,
        .system = machine->system,
        .driver = machine->driver,
        .trial = machine->driver->cuda,
        .module = machine->driver->cuda->module,
        .gpu = main_gpu(machine->gpus),
        .findings = findings,
    };
    if (text_equal(machine->system->os, "macos"))
        return;
    if (machine->driver->works) {
        check_compute_mode(&facts);
        check_pycuda_device(&facts);
        check_nvml(&facts);
        note_idle_cards(&facts);
        note_hidden_gpus(&facts);
    } else if (has_sign_of_gpu(&facts)) {
        name_cause(&facts);
    } else if (!cause_switched_off(&facts)) {
        note_no_gpu(&facts);
    }
}
