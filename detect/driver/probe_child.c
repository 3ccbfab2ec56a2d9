/* The process that loads a driver library. It reports before each call that could hang or crash.
 * The prototypes are those of cuda.h and nvml.h, which need not be installed. */
#include "detect/driver/probe.h"

#include <dlfcn.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/resource.h>
#include <unistd.h>

enum { MAX_GPUS = 64, NAME_SIZE = 256 };
enum { NVML_MIG_ENABLED = 1, NVML_COMPUTE_PROHIBITED = 2 };
enum { ATTRIBUTE_MAJOR = 75, ATTRIBUTE_MINOR = 76 };

typedef struct {
    void *library;
    Probe *probe;
    int out;
} Child;

typedef struct {
    char legacy_bus_id[16];
    unsigned domain, bus, device, device_and_vendor, subsystem;
    char bus_id[32];
} NvmlPciInfo;

typedef struct {
    unsigned long long total, free, used;
} NvmlMemory;

static void report(Child *child, const char *step)
{
    text_set(&child->probe->step, step);
    g_autoptr(json_t) json = record_to_json(child->probe);
    g_autofree char *line = json_dumps(json, JSON_COMPACT);
    dprintf(child->out, "%s\n", line);
}

static void *prepare(Child *child, const char *name)
{
    void *function = dlsym(child->library, name);
    if (function)
        report(child, name);
    return function;
}

/* Calls the library's function `name`, with those parameter types, and gives its status. */
#define CALL(child, name, types, ...)                               \
    ({                                                              \
        int(*function_) types = (int(*) types)prepare(child, name); \
        function_ ? function_(__VA_ARGS__) : PROBE_MISSING_SYMBOL;  \
    })

/* 12040 is 12.4. The link stub succeeds or fails without writing the number. */
static void ask_cuda_version(Child *child, const char *function)
{
    int number = 0;
    if (CALL(child, function, (int *), &number) == 0 && number >= 1000)
        child->probe->cuda_version = g_strdup_printf("%d.%d", number / 1000, number % 1000 / 10);
}

static char *pci_address(unsigned domain, unsigned bus, unsigned device)
{
    return g_strdup_printf("%04x:%02x:%02x.0", domain, bus, device);
}

static Gpu *add_gpu(Child *child)
{
    Gpu *gpu = record_new(&gpu_type);
    g_ptr_array_add(child->probe->gpus, gpu);
    return gpu;
}

static void ask_cuda_device(Child *child, int device)
{
    Gpu *gpu = add_gpu(child);
    char text[NAME_SIZE] = "";
    int major = 0, minor = 0;
    size_t bytes = 0;
    unsigned domain, bus, slot;
    if (CALL(child, "cuDeviceGetName", (char *, int, int), text, NAME_SIZE - 1, device) == 0)
        gpu->name = g_strdup(text);
    if (CALL(child, "cuDeviceGetAttribute", (int *, int, int), &major, ATTRIBUTE_MAJOR, device) ==
            0 &&
        CALL(child, "cuDeviceGetAttribute", (int *, int, int), &minor, ATTRIBUTE_MINOR, device) ==
            0)
        gpu->capability = g_strdup_printf("%d.%d", major, minor);
    if (CALL(child, "cuDeviceTotalMem_v2", (size_t *, int), &bytes, device) == 0)
        gpu->memory_mib = (gint64)(bytes >> 20);
    if (CALL(child, "cuDeviceGetPCIBusId", (char *, int, int), text, NAME_SIZE - 1, device) == 0 &&
        sscanf(text, "%x:%x:%x", &domain, &bus, &slot) == 3)
        gpu->pci_address = pci_address(domain, bus, slot);
}

static void ask_cuda(Child *child)
{
    Probe *probe = child->probe;
    ask_cuda_version(child, "cuDriverGetVersion");
    probe->status = CALL(child, "cuInit", (unsigned), 0);
    int count = 0;
    if (probe->status == 0 && CALL(child, "cuDeviceGetCount", (int *), &count) == 0 && count == 0)
        probe->status = CUDA_NO_DEVICE;
    probe->started = probe->status == 0;

    const char *name = NULL;
    if (!probe->started &&
        CALL(child, "cuGetErrorName", (int, const char **), probe->status, &name) == 0)
        probe->status_name = g_strdup(name);
    for (int index = 0; index < MIN(count, MAX_GPUS); index++) {
        int device = index;
        CALL(child, "cuDeviceGet", (int *, int), &device, index);
        ask_cuda_device(child, device);
    }
}

static void ask_nvml_device(Child *child, void *device)
{
    Gpu *gpu = add_gpu(child);
    char name[NAME_SIZE] = "";
    int major = 0, minor = 0;
    NvmlMemory memory = {0};
    NvmlPciInfo pci = {0};
    if (CALL(child, "nvmlDeviceGetName", (void *, char *, unsigned), device, name, NAME_SIZE - 1) ==
        0)
        gpu->name = g_strdup(name);
    if (CALL(child, "nvmlDeviceGetCudaComputeCapability", (void *, int *, int *), device, &major,
             &minor) == 0)
        gpu->capability = g_strdup_printf("%d.%d", major, minor);
    if (CALL(child, "nvmlDeviceGetMemoryInfo", (void *, NvmlMemory *), device, &memory) == 0)
        gpu->memory_mib = (gint64)(memory.total >> 20);
    if (CALL(child, "nvmlDeviceGetPciInfo_v3", (void *, NvmlPciInfo *), device, &pci) == 0) {
        gpu->pci_address = pci_address(pci.domain, pci.bus, pci.device);
        gpu->pci_id = g_strdup_printf("%04x", pci.device_and_vendor >> 16);
    }
    unsigned mode = 0, pending = 0;
    if (CALL(child, "nvmlDeviceGetMigMode", (void *, unsigned *, unsigned *), device, &mode,
             &pending) == 0)
        gpu->partitioned = mode == NVML_MIG_ENABLED;
    if (CALL(child, "nvmlDeviceGetComputeMode", (void *, unsigned *), device, &mode) == 0)
        gpu->prohibited = mode == NVML_COMPUTE_PROHIBITED;
}

static void note_nvml_error(Child *child, int status)
{
    const char *(*describe)(int) = (const char *(*)(int))prepare(child, "nvmlErrorString");
    child->probe->status = status;
    text_set(&child->probe->status_name, describe ? describe(status) : NULL);
}

static void ask_nvml(Child *child)
{
    Probe *probe = child->probe;
    int status = CALL(child, "nvmlInit_v2", (void));
    probe->started = status == 0;
    if (!probe->started) {
        note_nvml_error(child, status);
        return;
    }
    char version[NAME_SIZE] = "";
    if (CALL(child, "nvmlSystemGetDriverVersion", (char *, unsigned), version, NAME_SIZE - 1) == 0)
        probe->version = g_strdup(version);
    ask_cuda_version(child, "nvmlSystemGetCudaDriverVersion");

    unsigned count = 0;
    CALL(child, "nvmlDeviceGetCount_v2", (unsigned *), &count);
    for (unsigned index = 0; index < MIN(count, MAX_GPUS); index++) {
        void *device = NULL;
        status = CALL(child, "nvmlDeviceGetHandleByIndex_v2", (unsigned, void **), index, &device);
        if (status == 0)
            ask_nvml_device(child, device);
        else
            note_nvml_error(child, status);
    }
}

/* Discards what the library prints, and prevents a core file if it crashes. */
static int detach_output(void)
{
    int out = fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 3);
    int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
    dup2(nowhere, STDOUT_FILENO);
    dup2(nowhere, STDERR_FILENO);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    return out;
}

int driver_probe_main(int argc, char **argv)
{
    if (argc != 4)
        return 2;
    bool cuda = strcmp(argv[2], LIBCUDA) == 0;
    Child child = {.probe = record_new(&probe_type), .out = detach_output()};
    report(&child, "dlopen");
    child.library = dlopen(argv[3], RTLD_LAZY);
    if (child.library) {
        Dl_info place;
        void *entry = dlsym(child.library, cuda ? "cuInit" : "nvmlInit_v2");
        child.probe->library = g_strdup(entry && dladdr(entry, &place) ? place.dli_fname : argv[3]);
        (cuda ? ask_cuda : ask_nvml)(&child);
    } else {
        child.probe->load_error = g_strdup(dlerror());
    }
    report(&child, NULL);
    /* The kernel cleans up faster than the library's own teardown. */
    _exit(0);
}
