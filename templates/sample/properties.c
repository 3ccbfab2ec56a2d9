/* What a GPU says about itself. */
#include "host.h"

#include <stdio.h>

/* 0 if the GPU does not report it. These attributes are the same in every release of CUDA, unlike
 * the fields of cudaDeviceProp. */
static int attribute(const Gpu *gpu, enum cudaDeviceAttr which)
{
    int value = 0;
    if (cudaDeviceGetAttribute(&value, which, gpu->index) != cudaSuccess)
        cudaGetLastError();
    return value;
}

/* CUDA has no call for this. 0 for GPUs that are newer than this program. */
static int cores_per_multiprocessor(int major, int minor)
{
    if (major == 3)
        return 192;
    if (major == 7 || ((major == 6 || major == 8) && minor == 0))
        return 64;
    return major >= 5 && major <= 12 ? 128 : 0;
}

static void report_processors(const Gpu *gpu)
{
    int major = attribute(gpu, cudaDevAttrComputeCapabilityMajor);
    int minor = attribute(gpu, cudaDevAttrComputeCapabilityMinor);
    char capability[32];
    snprintf(capability, sizeof capability, "%d.%d", major, minor);
    report_text("capability", "Compute capability", capability);

    int multiprocessors = attribute(gpu, cudaDevAttrMultiProcessorCount);
    int cores = multiprocessors * cores_per_multiprocessor(major, minor);
    report_number("multiprocessors", "Multiprocessors", multiprocessors, "");
    if (cores)
        report_number("cores", "CUDA cores", cores, "");
    report_number("clock_mhz", "Clock", attribute(gpu, cudaDevAttrClockRate) / 1000, " MHz");
}

static void report_limits(Gpu *gpu)
{
    gpu->shared_bytes = attribute(gpu, cudaDevAttrMaxSharedMemoryPerMultiprocessor);
    report_number("warp_size", "Threads per warp", attribute(gpu, cudaDevAttrWarpSize), "");
    report_number("threads_per_block", "Threads per block",
                  attribute(gpu, cudaDevAttrMaxThreadsPerBlock), " at most");
    report_number("threads_per_multiprocessor", "Threads per multiprocessor",
                  attribute(gpu, cudaDevAttrMaxThreadsPerMultiProcessor), " at most");
    report_number("registers_per_block", "Registers per block",
                  attribute(gpu, cudaDevAttrMaxRegistersPerBlock), "");
    report_number("shared_kib_per_block", "Shared memory per block",
                  attribute(gpu, cudaDevAttrMaxSharedMemoryPerBlock) / 1024, " KiB");
    report_number("shared_kib_per_multiprocessor", "Shared memory per multiprocessor",
                  gpu->shared_bytes >> 10, " KiB");
    report_flag("time_limited", "Display limits a kernel's time",
                attribute(gpu, cudaDevAttrKernelExecTimeout));
}

static void report_memory(Gpu *gpu, size_t total_bytes)
{
    int khz = attribute(gpu, cudaDevAttrMemoryClockRate);
    int bus_bits = attribute(gpu, cudaDevAttrGlobalMemoryBusWidth);
    bool integrated = attribute(gpu, cudaDevAttrIntegrated);
    gpu->cache_bytes = attribute(gpu, cudaDevAttrL2CacheSize);
    /* The bus carries data twice per tick. An integrated GPU does not know its memory's clock. */
    gpu->limit_gbs = integrated ? 0 : 2.0 * khz * (bus_bits / 8) / 1e6;

    report_number("memory_mib", "Memory", total_bytes >> 20, " MiB");
    report_number("memory_clock_mhz", "Memory clock", khz / 1000, " MHz");
    report_number("memory_bus_bits", "Memory bus", bus_bits, " bits");
    report_number("l2_cache_kib", "L2 cache", gpu->cache_bytes >> 10, " KiB");
    report_flag("ecc", "Error correction (ECC)", attribute(gpu, cudaDevAttrEccEnabled));
    report_flag("integrated", "Shares the CPU's memory", integrated);
}

bool open_gpu(Gpu *gpu)
{
    struct cudaDeviceProp properties;
    TRY(cudaGetDeviceProperties(&properties, gpu->index));
    report_text("name", "Name", properties.name);
    snprintf(gpu->pci_address, sizeof gpu->pci_address, "%04x:%02x:%02x.0",
             attribute(gpu, cudaDevAttrPciDomainId), attribute(gpu, cudaDevAttrPciBusId),
             attribute(gpu, cudaDevAttrPciDeviceId));
    report_text("pci_address", "PCI address", gpu->pci_address);
    report_processors(gpu);
    report_limits(gpu);
    report_memory(gpu, properties.totalGlobalMem);

    size_t total_bytes;
    TRY(cudaSetDevice(gpu->index));
    TRY(cudaMemGetInfo(&gpu->free_bytes, &total_bytes));
    report_number("free_memory_mib", "Free memory", gpu->free_bytes >> 20, " MiB");
    return true;
}
