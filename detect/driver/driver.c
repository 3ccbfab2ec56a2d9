#include "detect/driver/driver.h"

#include "detect/driver/pci.h"
#include "detect/sys/system.h"

RECORD_DEFINE(CudaTrial, cuda_trial, FIELD_RECORD(CudaTrial, probe, probe),
              FIELD_RECORD(CudaTrial, loaded, library_copy), FIELD(CudaTrial, works_unhidden),
              FIELD_RECORD(CudaTrial, working, library_copy), FIELD_RECORD(CudaTrial, retry, probe),
              FIELD_RECORD(CudaTrial, module, kernel_module),
              FIELD_RECORD(CudaTrial, nodes, device_nodes));

RECORD_DEFINE(Driver, driver, FIELD(Driver, version), FIELD(Driver, cuda_version),
              FIELD(Driver, library), FIELD(Driver, works), FIELD_RECORD(Driver, nvml, probe),
              FIELD_RECORD(Driver, cuda, cuda_trial), FIELD(Driver, pci_visible),
              FIELD_RECORDS(Driver, cards, gpu), FIELD(Driver, visible_devices),
              FIELD(Driver, container_devices), FIELD(Driver, pycuda_device),
              FIELD(Driver, pycuda_device_source));

#define VISIBLE_DEVICES "CUDA_VISIBLE_DEVICES"

static const LibraryCopy *first_in_search(const GPtrArray *copies)
{
    const LibraryCopy *first = copies->len ? copies->pdata[0] : NULL;
    return first && first->source ? first : NULL;
}

/* Normally the real loader finds the library. Under another root folder, we imitate its search. */
static Probe *probe_default(const Host *host, const char *soname, char **env, Task *task)
{
    if (!*host->root)
        return probe_run(soname, soname, env, task);
    g_autoptr(GPtrArray) copies = library_copies(host, soname);
    const LibraryCopy *first = first_in_search(copies);
    return first ? probe_run(soname, first->path, env, task) : record_new(&probe_type);
}

static void list_gpus(GPtrArray *gpus, const GPtrArray *reported, const GPtrArray *cards)
{
    FOR_EACH (Gpu, seen, reported) {
        Gpu *gpu = record_copy(seen);
        const Gpu *card = gpus_at(cards, gpu->pci_address);
        if (card) {
            text_set(&gpu->pci_id, card->pci_id);
            text_set(&gpu->bound_module, card->bound_module);
        }
        gpu_complete(gpu);
        g_ptr_array_add(gpus, gpu);
    }
}

static void name_cards(Driver *driver, const Host *host)
{
    const Gpu *previous = NULL;
    FOR_EACH (Gpu, card, driver->cards) {
        const Gpu *known = gpus_at(driver->nvml->gpus, card->pci_address);
        if (!known && previous && text_equal(previous->pci_id, card->pci_id))
            known = previous;
        card->name = known ? g_strdup(known->name) : pci_card_name(host, card->pci_id);
        card->capability = known ? g_strdup(known->capability) : NULL;
        gpu_complete(card);
        previous = card;
    }
}

/* Masks UUIDs, because one identifies a physical card and users share their reports. */
static char *mask_uuids(const char *value)
{
    if (!value)
        return NULL;
    g_autoptr(GRegex) uuid = g_regex_new("(GPU|MIG)-[^,]*", G_REGEX_RAW, 0, NULL);
    return g_regex_replace(uuid, value, -1, 0, "\\1-<uuid>", 0, NULL);
}

static void read_selection(Driver *driver, const Host *host)
{
    driver->visible_devices = mask_uuids(host_env(host, VISIBLE_DEVICES));
    driver->container_devices = mask_uuids(host_env(host, "NVIDIA_VISIBLE_DEVICES"));
    const char *variable = host_env(host, "CUDA_DEVICE");
    g_autofree char *file = path_join(host->home, ".cuda_device");
    g_autofree char *saved = variable ? NULL : file_read_line(file);
    driver->pycuda_device = mask_uuids(variable ? variable : saved);
    if (driver->pycuda_device)
        driver->pycuda_device_source = g_strdup(variable ? "CUDA_DEVICE" : file);
}

/* A container sees its host's PCI bus, whether or not it was given the GPUs. */
static bool cards_are_withheld(const Host *host)
{
    g_autofree char *container = system_container(host);
    g_autofree char *node = host_first(host, "/dev/nvidia[0-9]*");
    return container && !node;
}

Driver *driver_find(const Host *host, GPtrArray *gpus, Task *task)
{
    Driver *driver = record_new(&driver_type);
    record_replace(&driver->nvml, probe_default(host, LIBNVML, host->env, task));
    driver->pci_visible = pci_find_cards(host, driver->cards);
    name_cards(driver, host);
    read_selection(driver, host);
    if (driver->nvml->gpus->len)
        list_gpus(gpus, driver->nvml->gpus, driver->cards);
    else if (!cards_are_withheld(host))
        list_gpus(gpus, driver->cards, driver->cards);

    g_autoptr(KernelModule) module = kernel_module_find(host);
    driver->version = g_strdup(driver->nvml->version ? driver->nvml->version : module->version);
    driver->cuda_version = g_strdup(driver->nvml->cuda_version);
    return driver;
}

/* Each retry changes one thing, so a success shows the cause. A hang ends the retries, so that the
 * user waits for only one deadline. */
static void retry(CudaTrial *trial, const Host *host, const GPtrArray *copies, Task *task)
{
    g_auto(GStrv) env = g_environ_unsetenv(g_strdupv(host->env), VISIBLE_DEVICES);
    int status = trial->probe->status;
    if (host_env(host, VISIBLE_DEVICES) &&
        (status == CUDA_NO_DEVICE || status == CUDA_INVALID_DEVICE)) {
        record_replace(&trial->retry, probe_default(host, LIBCUDA, env, task));
        trial->works_unhidden = trial->retry->started;
    }
    env = g_environ_unsetenv(env, "LD_PRELOAD");
    FOR_EACH (LibraryCopy, copy, copies) {
        if (trial->retry->started || trial->probe->hung || trial->retry->hung)
            return;
        if (text_equal(copy->path, trial->loaded->path) || copy->kind == LIBRARY_STUB)
            continue;
        record_replace(&trial->retry, probe_run(LIBCUDA, copy->path, env, task));
        if (trial->retry->started)
            record_replace(&trial->working, record_copy(copy));
    }
}

CudaTrial *driver_try(const Host *host, Task *task)
{
    CudaTrial *trial = record_new(&cuda_trial_type);
    record_replace(&trial->probe, probe_default(host, LIBCUDA, host->env, task));
    /* Read these afterwards, because the first cuInit loads the modules and creates the nodes. */
    record_replace(&trial->module, kernel_module_find(host));
    record_replace(&trial->nodes, device_nodes_find(host));

    g_autoptr(GPtrArray) copies = library_copies(host, LIBCUDA);
    if (trial->probe->library)
        record_replace(&trial->loaded, library_describe(host, trial->probe->library, copies));
    else if (first_in_search(copies))
        record_replace(&trial->loaded, record_copy(first_in_search(copies)));

    if (!trial->probe->started) {
        retry(trial, host, copies, task);
        if (!trial->retry->started)
            kernel_module_investigate(trial->module, host, task);
    }
    return trial;
}

/* Without PCI addresses, as under WSL2, GPUs are matched by name. */
static bool is_offered(const Gpu *gpu, const GPtrArray *offered)
{
    FOR_EACH (Gpu, other, offered) {
        bool addressed = gpu->pci_address && other->pci_address;
        if (addressed ? text_equal(gpu->pci_address, other->pci_address)
                      : !other->name || text_equal(gpu->name, other->name))
            return true;
    }
    return false;
}

void driver_merge(Driver *driver, GPtrArray *gpus, const CudaTrial *trial)
{
    record_replace(&driver->cuda, record_copy(trial));
    driver->works = trial->probe->started && !trial->probe->failure;
    text_set(&driver->library, trial->loaded->path);
    if (!driver->version)
        text_set(&driver->version, trial->module->version);

    /* A forward-compatibility libcuda can support a newer CUDA than NVML reports. */
    const Probe *best = trial->retry->started ? trial->retry : trial->probe;
    if (best->cuda_version && (best->started || !driver->cuda_version))
        text_set(&driver->cuda_version, best->cuda_version);
    if (!driver->nvml->gpus->len && best->gpus->len) {
        g_ptr_array_set_size(gpus, 0);
        list_gpus(gpus, best->gpus, driver->cards);
    }
    FOR_EACH (Gpu, gpu, gpus)
        gpu->usable = driver->works && is_offered(gpu, trial->probe->gpus);
}
