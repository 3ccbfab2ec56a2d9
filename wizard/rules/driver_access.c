/* Why a process cannot use a working driver: variables, permissions and device state. */
#include "wizard/rules/driver.h"

Finding *cause_hidden(const DriverFacts *facts)
{
    if (!facts->trial->works_unhidden)
        return NULL;
    const Setting *line = shell_line_setting(facts->machine->shell, "CUDA_VISIBLE_DEVICES", NULL);
    /* GPUs that a scheduler hides belong to other people's jobs. */
    if (facts->system->in_job && !line)
        return driver_finding(facts, "gpu-not-granted", NULL);
    json_t *values = values_of("file", line ? line->file : NULL, NULL);
    values_set_number(values, "count", (int)facts->trial->retry->gpus->len);
    values_set_flag(values, "several", facts->trial->retry->gpus->len > 1);
    Finding *finding = driver_finding(facts, "gpu-hidden", values);
    return cite_startup_line(finding, facts->machine->shell, "CUDA_VISIBLE_DEVICES", NULL);
}

Finding *cause_denied(const DriverFacts *facts)
{
    const DeviceNodes *nodes = facts->trial->nodes;
    const Probe *nvml = facts->driver->nvml;
    bool confined = facts->system->in_job || facts->system->container;
    bool none_listed = nvml->started && !nvml->gpus->len && nvml->status != NVML_GPU_IS_LOST &&
                       facts->trial->probe->status == CUDA_NO_DEVICE;
    if (nodes->denied_by_policy || (confined && none_listed && !nodes->denied))
        return driver_finding(facts, "gpu-not-granted", NULL);
    if (!nodes->denied)
        return NULL;
    bool group_may = nodes->denied_mode && text_matches(nodes->denied_mode, "^..[67]") &&
                     !text_equal(nodes->denied_group, "root");
    const char *group = group_may ? nodes->denied_group : NULL;
    return driver_finding(facts, "device-permission",
                          values_of("node", nodes->denied, "group", group, NULL));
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

Finding *cause_device_state(const DriverFacts *facts)
{
    const KernelModule *module = facts->module;
    int status = facts->trial->probe->status;
    if (facts->driver->nvml->status == NVML_GPU_IS_LOST)
        return driver_finding(facts, "gpu-lost", NULL);
    if (status == CUDA_SYSTEM_NOT_READY)
        return driver_finding(facts, "fabric-not-ready", NULL);
    if (status == CUDA_NO_DEVICE && facts->gpu && facts->gpu->partitioned)
        return driver_finding(facts, "mig-without-instances", NULL);

    const char *node = missing_node(facts);
    /* nvidia_uvm is loaded on first use, and an update may have removed its file. */
    if (node && module->kernel_removed && system_owns_kernel(facts))
        return driver_finding(facts, "kernel-needs-reboot", NULL);
    if (node)
        return driver_finding(facts, "device-node-missing", values_of("node", node, NULL));
    if (status == CUDA_UNKNOWN && module->uvm_loaded && module->suspends)
        return driver_finding(facts, "uvm-after-suspend", NULL);
    return NULL;
}
