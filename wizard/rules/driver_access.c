/* Why a process cannot use a working driver: variables, permissions and device state. */
#include "wizard/rules/driver.h"

static Finding *cite_selection(const DriverFacts *facts, Finding *finding)
{
    if (facts->driver->visible_devices)
        texts_addf(finding->evidence, "CUDA_VISIBLE_DEVICES is \"%s\"",
                   facts->driver->visible_devices);
    return finding;
}

Finding *cause_hidden(const DriverFacts *facts)
{
    if (!facts->trial->works_unhidden)
        return NULL;
    const Setting *line = shell_line_setting(facts->machine->shell, "CUDA_VISIBLE_DEVICES", NULL);
    /* GPUs that a scheduler hides belong to other people's jobs. */
    if (facts->system->in_job && !line)
        return cite_selection(facts, driver_finding(facts, "gpu-not-granted", NULL));
    Finding *finding =
        driver_finding(facts, "gpu-hidden", values_of("file", line ? line->file : NULL, NULL));
    cite_selection(facts, finding);
    cite_startup_line(facts, "CUDA_VISIBLE_DEVICES", NULL, finding);
    guint count = facts->trial->retry->gpus->len;
    texts_addf(finding->evidence, "Without it, CUDA finds %u GPU%s, numbered from 0", count,
               count == 1 ? "" : "s");
    return finding;
}

Finding *cause_denied(const DriverFacts *facts)
{
    const DeviceNodes *nodes = facts->trial->nodes;
    const Probe *nvml = facts->driver->nvml;
    bool confined = facts->system->in_job || facts->system->container;
    bool none_listed = nvml->started && !nvml->gpus->len && nvml->status != NVML_GPU_IS_LOST &&
                       facts->trial->probe->status == CUDA_NO_DEVICE;
    if (nodes->denied_by_policy || (confined && none_listed && !nodes->denied)) {
        Finding *finding = cite_selection(facts, driver_finding(facts, "gpu-not-granted", NULL));
        if (nodes->denied)
            texts_addf(finding->evidence,
                       "The rules of this job or container do not allow opening %s", nodes->denied);
        return finding;
    }
    if (!nodes->denied)
        return NULL;
    bool group_may = nodes->denied_mode && text_matches(nodes->denied_mode, "^..[67]") &&
                     !text_equal(nodes->denied_group, "root");
    Finding *finding = driver_finding(
        facts, "device-permission",
        values_of("node", nodes->denied, "group", group_may ? nodes->denied_group : NULL, NULL));
    if (nodes->denied_mode && nodes->denied_group)
        texts_addf(finding->evidence, "%s has mode %s and group %s", nodes->denied,
                   nodes->denied_mode, nodes->denied_group);
    return finding;
}

static const char *missing_node(const DriverFacts *facts)
{
    const DeviceNodes *nodes = facts->trial->nodes;
    if (facts->system->wsl || facts->system->jetson)
        return NULL;
    return !nodes->has_control ? "/dev/nvidiactl"
           : !nodes->has_gpu   ? "/dev/nvidia0"
           : !nodes->has_uvm   ? "/dev/nvidia-uvm"
                               : NULL;
}

static Finding *add_seen(const DriverFacts *facts, const char *code, const char *evidence)
{
    Finding *finding = driver_finding(facts, code, NULL);
    texts_add(finding->evidence, evidence);
    return finding;
}

Finding *cause_device_state(const DriverFacts *facts)
{
    const KernelModule *module = facts->module;
    int status = facts->trial->probe->status;
    if (facts->driver->nvml->status == NVML_GPU_IS_LOST)
        return add_seen(facts, "gpu-lost", "The driver reports that the GPU is lost");
    if (status == CUDA_SYSTEM_NOT_READY)
        return driver_finding(facts, "fabric-not-ready", NULL);
    if (status == CUDA_NO_DEVICE && facts->gpu && facts->gpu->partitioned)
        return add_seen(facts, "mig-without-instances", "The driver reports MIG mode as enabled");

    const char *node = missing_node(facts);
    /* nvidia_uvm is loaded on first use, and an update may have removed its file. */
    if (node && module->kernel_removed && system_owns_kernel(facts))
        return add_seen(facts, "kernel-needs-reboot", "/lib/modules lacks the running kernel");
    if (node) {
        Finding *finding =
            driver_finding(facts, "device-node-missing", values_of("node", node, NULL));
        texts_addf(finding->evidence, "%s does not exist", node);
        return finding;
    }
    if (status != CUDA_UNKNOWN || !module->uvm_loaded || !module->suspends)
        return NULL;
    Finding *finding = driver_finding(facts, "uvm-after-suspend", NULL);
    texts_addf(finding->evidence, "Suspends since the machine started: %d", module->suspends);
    texts_addf(finding->evidence, "nvidia_uvm is loaded, with a use count of %d",
               module->uvm_users);
    return finding;
}
