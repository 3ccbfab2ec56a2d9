/* A mock of libcuda.so.1 and libnvidia-ml.so.1. Each copy reads the "key value" lines of the
 * file mock.conf beside it; mock_driver.py writes them. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <libgen.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    char name[96];
    int major, minor;
    unsigned id, bus;
    unsigned long long mib;
} Gpu;

static Gpu gpus[16];
static int gpu_count, visible[16], visible_count;
static int cuda_version, cuda_status, nvml_status;
static unsigned mig_mode, compute_mode;
static char *folder, version[64], fault[16], fault_in[64];

__attribute__((constructor)) static void configure(void)
{
    Dl_info self;
    char line[4096];
    dladdr(&gpu_count, &self);
    folder = dirname(strdup(self.dli_fname));
    snprintf(line, sizeof line, "%s/mock.conf", folder);
    FILE *file = fopen(line, "r");
    while (fgets(line, sizeof line, file)) {
        Gpu *gpu = &gpus[gpu_count];
        gpu_count += sscanf(line, "gpu %x %x %d.%d %llu %95[^\n]", &gpu->id, &gpu->bus, &gpu->major,
                            &gpu->minor, &gpu->mib, gpu->name) == 6;
        sscanf(line, "version %63s %d", version, &cuda_version);
        sscanf(line, "status %d %d", &cuda_status, &nvml_status);
        sscanf(line, "modes %u %u", &mig_mode, &compute_mode);
        sscanf(line, "fault %15s %63s", fault, fault_in);
    }
    fclose(file);
}

static void hang(void)
{
    char mark[4096];
    snprintf(mark, sizeof mark, "%s/hung.%d", folder, getpid());
    fclose(fopen(mark, "w"));
    for (;;)
        pause();
}

static void misbehave(const char *function)
{
    if (strcmp(function, fault_in) != 0)
        return;
    if (strcmp(fault, "crash") == 0) {
        signal(SIGSEGV, SIG_DFL); /* so that ASan does not report this intended crash */
        raise(SIGSEGV);
    }
    if (strcmp(fault, "hang") == 0)
        hang();
    for (int i = 0; i < 200000; i++) {
        printf("\033[2J{\"started\": false} flood\n");
        fprintf(stderr, "\033[2Jflood\n");
    }
}

/* As in the real driver, the list ends before its first entry that names no GPU. */
static void select_visible(void)
{
    const char *list = getenv("CUDA_VISIBLE_DEVICES");
    for (visible_count = 0; !list && visible_count < gpu_count; visible_count++)
        visible[visible_count] = visible_count;
    while (list && visible_count < gpu_count) {
        char *end;
        long index = strtol(list, &end, 10);
        if (end == list || index < 0 || index >= gpu_count)
            break;
        visible[visible_count++] = (int)index;
        list = *end == ',' ? end + 1 : NULL;
    }
}

int cuInit(unsigned flags)
{
    misbehave(__func__);
    select_visible();
    return cuda_status ? cuda_status : visible_count ? 0 : 100;
}

int cuDriverGetVersion(int *number)
{
    if (cuda_status == 34)
        return 34;
    *number = cuda_version;
    return 0;
}

int cuDeviceGetCount(int *count)
{
    *count = visible_count;
    return 0;
}

int cuDeviceGet(int *device, int index)
{
    *device = visible[index];
    return 0;
}

int cuDeviceGetName(char *name, int size, int device)
{
    snprintf(name, size, "%s", gpus[device].name);
    return 0;
}

int cuDeviceGetAttribute(int *value, int attribute, int device)
{
    *value = attribute == 75 ? gpus[device].major : gpus[device].minor;
    return attribute != 75 && attribute != 76;
}

int cuDeviceTotalMem_v2(size_t *bytes, int device)
{
    misbehave(__func__);
    *bytes = gpus[device].mib << 20;
    return 0;
}

int cuDeviceGetPCIBusId(char *address, int size, int device)
{
    snprintf(address, size, "0000:%02X:00.0", gpus[device].bus);
    return 0;
}

int nvmlInit_v2(void)
{
    misbehave(__func__);
    return nvml_status;
}

int nvmlSystemGetDriverVersion(char *text, unsigned size)
{
    snprintf(text, size, "%s", version);
    return 0;
}

int nvmlSystemGetCudaDriverVersion(int *number)
{
    *number = cuda_version;
    return 0;
}

int nvmlDeviceGetCount_v2(unsigned *count)
{
    *count = gpu_count;
    return 0;
}

int nvmlDeviceGetHandleByIndex_v2(unsigned index, Gpu **gpu)
{
    *gpu = &gpus[index];
    return 0;
}

int nvmlDeviceGetName(Gpu *gpu, char *name, unsigned size)
{
    snprintf(name, size, "%s", gpu->name);
    return 0;
}

int nvmlDeviceGetCudaComputeCapability(Gpu *gpu, int *major, int *minor)
{
    *major = gpu->major;
    *minor = gpu->minor;
    return 0;
}

int nvmlDeviceGetMemoryInfo(Gpu *gpu, unsigned long long *total)
{
    misbehave(__func__);
    *total = gpu->mib << 20;
    return 0;
}

/* After 16 bytes of text come the domain, the bus, the device and the ids. */
int nvmlDeviceGetPciInfo_v3(Gpu *gpu, unsigned *info)
{
    memcpy(info + 4, (unsigned[]){0, gpu->bus, 0, gpu->id << 16 | 0x10de}, 4 * sizeof *info);
    return 0;
}

int nvmlDeviceGetMigMode(Gpu *gpu, unsigned *current, unsigned *pending)
{
    *current = *pending = mig_mode;
    return 0;
}

int nvmlDeviceGetComputeMode(Gpu *gpu, unsigned *mode)
{
    *mode = compute_mode;
    return 0;
}
