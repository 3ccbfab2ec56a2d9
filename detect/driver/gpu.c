#include "detect/driver/gpu.h"

#include "detect/sys/embedded.h"
#include "detect/sys/version.h"

#include <stdio.h>

RECORD_DEFINE(Gpu, gpu, FIELD(Gpu, name), FIELD(Gpu, capability), FIELD(Gpu, generation),
              FIELD(Gpu, pci_address), FIELD(Gpu, pci_id), FIELD(Gpu, bound_module),
              FIELD(Gpu, memory_mib), FIELD(Gpu, partitioned), FIELD(Gpu, prohibited),
              FIELD(Gpu, usable));

static const GPtrArray *table(const char *name)
{
    return yaml_get(embedded_yaml("assets/gpus.yaml"), name)->children;
}

static bool range_holds(const char *range, guint64 id)
{
    unsigned first, last;
    return sscanf(range, "%x-%x", &first, &last) == 2 && first <= id && id <= last;
}

static const char *capability_of(const char *pci_id)
{
    if (!pci_id)
        return NULL;
    guint64 id = g_ascii_strtoull(pci_id, NULL, 16);
    FOR_EACH (YamlNode, capability, table("pci_ids")) {
        FOR_EACH (YamlNode, range, capability->children) {
            if (range_holds(range->text, id))
                return capability->key;
        }
    }
    return NULL;
}

static const YamlNode *generation_of(const char *capability)
{
    const YamlNode *found = NULL;
    FOR_EACH (YamlNode, row, table("generations")) {
        if (!capability || version_at_least(capability, yaml_text(row, "from")))
            found = row;
    }
    return found;
}

GpuSupport gpu_support(const Gpu *gpu)
{
    const YamlNode *row = generation_of(gpu->capability);
    const char *module = yaml_text(row, "module");
    return (GpuSupport){
        .first_branch = version_part(yaml_text(row, "first_branch"), 0),
        .last_branch = version_part(yaml_text(row, "last_branch"), 0),
        .open_module = !text_equal(module, "proprietary"),
        .proprietary_module = !text_equal(module, "open"),
    };
}

void gpu_complete(Gpu *gpu)
{
    if (!gpu->capability)
        text_set(&gpu->capability, capability_of(gpu->pci_id));
    if (gpu->capability)
        text_set(&gpu->generation, yaml_text(generation_of(gpu->capability), "name"));
    if (!gpu->name)
        gpu->name = gpu->pci_id ? g_strdup_printf("NVIDIA GPU 10de:%s", gpu->pci_id)
                                : g_strdup("NVIDIA GPU");
}

Gpu *gpus_at(const GPtrArray *gpus, const char *pci_address)
{
    FOR_EACH (Gpu, gpu, gpus) {
        if (pci_address && text_equal(gpu->pci_address, pci_address))
            return gpu;
    }
    return NULL;
}
