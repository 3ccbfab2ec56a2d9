/* A mock of the CUDA runtime and the GPU behind it. It finds GPUs through the mock driver, and
 * runs the sample's own kernels on the CPU, one thread after another. Its clock only counts bytes.
 * mock_runtime.py builds it and writes its settings, as "GPU key value" lines beside the driver. */
#define _GNU_SOURCE
#include <cuda_runtime_api.h>
#include <dlfcn.h>
#include <libgen.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static dim3 blockIdx, blockDim, threadIdx;
#define atomicAdd(to, amount) (*(to) += (amount))
#define make_float4(...) ((float4){__VA_ARGS__})
#include "kernels_on_cpu.h"

static void *driver;
#define DRIVER(name, ...) ((int (*)())dlsym(driver, #name))(__VA_ARGS__)

static int current;
static size_t allocated;
static double clock_ms;
static cudaError_t last_error, sticky_error;

static cudaError_t fail(cudaError_t error)
{
    return error ? last_error = error : error;
}

static int handle_of(int index)
{
    int handle = 0;
    DRIVER(cuDeviceGet, &handle, index);
    return handle;
}

static double setting_of(int index, const char *key)
{
    Dl_info library;
    char path[4096], name[64];
    dladdr(dlsym(driver, "cuInit"), &library);
    snprintf(path, sizeof path, "%s/runtime.conf", dirname(strdupa(library.dli_fname)));
    FILE *file = fopen(path, "r");
    double value, found = 0;
    for (int gpu; fscanf(file, "%d %63s %lf", &gpu, name, &value) == 3;)
        if (gpu == handle_of(index) && strcmp(name, key) == 0)
            found = value;
    fclose(file);
    return found;
}

static double setting(const char *key)
{
    return setting_of(current, key);
}

static bool has_fault(const char *kind, const char *where)
{
    char key[64];
    snprintf(key, sizeof key, "%s:%s", kind, where);
    return setting(key);
}

static void spend(size_t bytes, const char *speed)
{
    double slowdown = clock_ms < setting("wake_ms") ? 8 : 1;
    clock_ms += slowdown * bytes / (setting(speed) * 1e6);
}

/* Makes the sample read the box's /sys instead of the real one. */
FILE *fopen(const char *path, const char *mode)
{
    char moved[4096];
    const char *root = strncmp(path, "/sys/", 5) == 0 ? getenv("CUDAWIZ_SYSROOT") : NULL;
    snprintf(moved, sizeof moved, "%s%s", root ? root : "", path);
    return fopen64(moved, mode);
}

/* Devices */

cudaError_t cudaGetDeviceCount(int *count)
{
    driver = dlopen("libcuda.so.1", RTLD_NOW);
    cudaError_t error = driver ? DRIVER(cuInit, 0) : cudaErrorInsufficientDriver;
    return fail(error ? error : DRIVER(cuDeviceGetCount, count));
}

/* Only the fields that have the same offset in every release. */
#undef cudaGetDeviceProperties
cudaError_t cudaGetDeviceProperties(struct cudaDeviceProp *properties, int index)
{
    DRIVER(cuDeviceGetName, properties->name, (int)sizeof properties->name, handle_of(index));
    return DRIVER(cuDeviceTotalMem_v2, &properties->totalGlobalMem, handle_of(index));
}

cudaError_t cudaGetDeviceProperties_v2(struct cudaDeviceProp *properties, int index)
{
    return cudaGetDeviceProperties(properties, index);
}

cudaError_t cudaDeviceGetAttribute(int *value, enum cudaDeviceAttr which, int index)
{
    static const char *const keys[] = {
        [cudaDevAttrComputeCapabilityMajor] = "major",
        [cudaDevAttrComputeCapabilityMinor] = "minor",
        [cudaDevAttrPciBusId] = "bus",
        [cudaDevAttrMemoryClockRate] = "memory_khz",
        [cudaDevAttrL2CacheSize] = "cache_bytes",
        [cudaDevAttrKernelExecTimeout] = "display",
        [cudaDevAttrIntegrated] = "integrated",
    };
    static const int usual[] = {
        [cudaDevAttrMultiProcessorCount] = 28,
        [cudaDevAttrClockRate] = 1777000,
        [cudaDevAttrGlobalMemoryBusWidth] = 256,
        [cudaDevAttrWarpSize] = 32,
        [cudaDevAttrMaxThreadsPerBlock] = 1024,
        [cudaDevAttrMaxThreadsPerMultiProcessor] = 1536,
        [cudaDevAttrMaxRegistersPerBlock] = 65536,
        [cudaDevAttrMaxSharedMemoryPerBlock] = 48 << 10,
        [cudaDevAttrMaxSharedMemoryPerMultiprocessor] = 100 << 10,
    };
    if (which < sizeof keys / sizeof *keys && keys[which])
        *value = (int)setting_of(index, keys[which]);
    else
        *value = which < sizeof usual / sizeof *usual ? usual[which] : 0;
    return cudaSuccess;
}

cudaError_t cudaSetDevice(int index)
{
    current = index;
    return fail(has_fault("busy", "device") ? cudaErrorDevicesUnavailable : sticky_error);
}

cudaError_t cudaDeviceSynchronize(void)
{
    return fail(sticky_error);
}

/* Errors */

cudaError_t cudaGetLastError(void)
{
    cudaError_t error = last_error;
    last_error = sticky_error;
    return error;
}

#define ERRORS(X)                                                                                  \
    X(cudaErrorMemoryAllocation, "out of memory")                                                  \
    X(cudaErrorInsufficientDriver, "CUDA driver version is insufficient for CUDA runtime version") \
    X(cudaErrorDevicesUnavailable, "CUDA-capable device(s) is/are busy or unavailable")            \
    X(cudaErrorNoDevice, "no CUDA-capable device is detected")                                     \
    X(cudaErrorNoKernelImageForDevice, "no kernel image is available for execution on the device") \
    X(cudaErrorIllegalAddress, "an illegal memory access was encountered")

const char *cudaGetErrorName(cudaError_t error)
{
#define NAME(code, text) error == code ? #code:
    return ERRORS(NAME) "cudaErrorUnknown";
}

const char *cudaGetErrorString(cudaError_t error)
{
#define TEXT(code, text) error == code ? text:
    return ERRORS(TEXT) "unknown error";
}

/* Memory. Each GPU block has its size in front of it. */

cudaError_t cudaMemGetInfo(size_t *free_bytes, size_t *total_bytes)
{
    *free_bytes = (size_t)setting("free_bytes") - allocated;
    return DRIVER(cuDeviceTotalMem_v2, total_bytes, handle_of(current));
}

cudaError_t cudaMalloc(void **memory, size_t bytes)
{
    if (!driver) /* any first call starts the runtime */
        cudaGetDeviceCount(&(int){0});
    if (allocated + bytes > setting("free_bytes"))
        return fail(cudaErrorMemoryAllocation);
    size_t *block = calloc(1, 2 * sizeof *block + bytes);
    allocated += block[0] = bytes;
    *memory = block + 2;
    return cudaSuccess;
}

cudaError_t cudaFree(void *memory)
{
    size_t *block = memory ? (size_t *)memory - 2 : NULL;
    allocated -= block ? block[0] : 0;
    free(block);
    return cudaSuccess;
}

cudaError_t cudaMallocHost(void **memory, size_t bytes)
{
    if (has_fault("refuse", "pinned"))
        return fail(cudaErrorMemoryAllocation);
    *memory = calloc(1, bytes);
    return cudaSuccess;
}

cudaError_t cudaFreeHost(void *memory)
{
    free(memory);
    return cudaSuccess;
}

cudaError_t cudaMemset(void *memory, int value, size_t bytes)
{
    memset(memory, value, bytes);
    return fail(sticky_error);
}

cudaError_t cudaMemcpy(void *to, const void *from, size_t bytes, enum cudaMemcpyKind kind)
{
    memcpy(to, from, bytes);
    return fail(sticky_error);
}

cudaError_t cudaMemcpyAsync(void *to, const void *from, size_t bytes, enum cudaMemcpyKind kind,
                            cudaStream_t stream)
{
    const char *speed = kind == cudaMemcpyHostToDevice   ? "host_to_device"
                        : kind == cudaMemcpyDeviceToHost ? "device_to_host"
                                                         : "memcpy";
    spend(kind == cudaMemcpyDeviceToDevice ? 2 * bytes : bytes, speed);
    if (!has_fault("skip", speed))
        memcpy(to, from, bytes);
    if (has_fault("corrupt", speed))
        ((float *)to)[bytes / sizeof(float) / 2] += 1;
    return fail(sticky_error);
}

/* Events */

struct CUevent_st {
    double ms;
};

cudaError_t cudaEventCreate(cudaEvent_t *event)
{
    *event = malloc(sizeof **event);
    return cudaSuccess;
}

cudaError_t cudaEventDestroy(cudaEvent_t event)
{
    free(event);
    return cudaSuccess;
}

cudaError_t cudaEventRecord(cudaEvent_t event, cudaStream_t stream)
{
    event->ms = clock_ms;
    return cudaSuccess;
}

cudaError_t cudaEventElapsedTime(float *ms, cudaEvent_t start, cudaEvent_t end)
{
    *ms = (float)(end->ms - start->ms);
    return cudaSuccess;
}

/* Kernels: what the code that nvcc generates calls. */

static struct {
    const void *function;
    const char *symbol;
} kernels[16];
static int kernel_count;
static dim3 next_grid, next_block;
static size_t next_shared;

void **__cudaRegisterFatBinary(void *binary)
{
    return binary;
}

void __cudaRegisterFatBinaryEnd(void **binary) {}

void __cudaUnregisterFatBinary(void **binary) {}

char __cudaInitModule(void **binary)
{
    return 1;
}

void __cudaRegisterFunction(void **binary, const void *function, const char *symbol)
{
    kernels[kernel_count].function = function;
    kernels[kernel_count++].symbol = symbol;
}

unsigned __cudaPushCallConfiguration(dim3 grid, dim3 block, size_t shared)
{
    next_shared = shared;
    next_grid = grid;
    next_block = block;
    return 0;
}

cudaError_t __cudaPopCallConfiguration(dim3 *grid, dim3 *block, size_t *shared)
{
    *shared = next_shared;
    *grid = next_grid;
    *block = next_block;
    return cudaSuccess;
}

#define ARG(n, type) (*(type *)args[n])
#define EACH_THREAD                                         \
    for (blockIdx.x = 0; blockIdx.x < blocks; blockIdx.x++) \
        for (threadIdx.x = 0; threadIdx.x < blockDim.x; threadIdx.x++)

static void execute(const char *kernel, unsigned blocks, void **args)
{
    float4 *first = ARG(0, float4 *);
    if (strcmp(kernel, "fill") == 0) {
        EACH_THREAD fill(first, ARG(1, size_t));
    } else if (strcmp(kernel, "check") == 0) {
        EACH_THREAD check(first, ARG(1, size_t), ARG(2, float), ARG(3, unsigned *));
        spend(ARG(1, size_t) * sizeof *first, "read");
    } else if (strcmp(kernel, "copy") == 0) {
        EACH_THREAD copy(first, ARG(1, float4 *), ARG(2, size_t));
        spend(2 * ARG(2, size_t) * sizeof *first, "copy");
    } else if (strcmp(kernel, "add") == 0) {
        EACH_THREAD add(ARG(0, float *), ARG(1, float *), ARG(2, float *), ARG(3, int));
    } else {
        EACH_THREAD triad(first, ARG(1, float4 *), ARG(2, float4 *), ARG(3, float), ARG(4, size_t));
        spend(3 * ARG(4, size_t) * sizeof *first, "triad");
    }
}

cudaError_t cudaLaunchKernel(const void *function, dim3 grid, dim3 block, void **args,
                             size_t shared, cudaStream_t stream)
{
    char name[32] = "";
    for (int i = 0; i < kernel_count; i++)
        if (kernels[i].function == function)
            sscanf(kernels[i].symbol, "_Z%*d%31[a-z]", name);

    if (block.x > 1024 || shared > 48 << 10)
        return fail(cudaErrorInvalidValue);
    if (has_fault("crash", name))
        raise(SIGKILL);
    if (has_fault("refuse", name))
        return fail(cudaErrorNoKernelImageForDevice);
    if (has_fault("poison", name))
        sticky_error = cudaErrorIllegalAddress;
    blockDim = block;
    execute(name, has_fault("skip", name) ? 0 : grid.x, args);
    if (has_fault("corrupt", name))
        ARG(0, float4 *)[1000].y += 1;
    return cudaSuccess;
}

/* CUDA 13 launches in two steps. */
cudaError_t __cudaGetKernel(const void **kernel, const void *function)
{
    *kernel = function;
    return cudaSuccess;
}

__typeof__(cudaLaunchKernel) __cudaLaunchKernel __attribute__((alias("cudaLaunchKernel")));
