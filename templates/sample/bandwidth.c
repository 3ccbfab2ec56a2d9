/* The steps of any CUDA program: allocate GPU memory, start kernels, fetch the results, check them.
 */
#include "host.h"
#include "kernels.h"

#include <string.h>

enum { MIB = 1 << 20, TRANSFER_BYTES = 32 * MIB, ROUNDS = 6 };
enum { WAKE_MS = 300, WAKE_TRIES = 20 };
enum { MOST_SHARED_BYTES = 48 << 10 }; /* that a block gets without asking for more */
static const double SLOW = 0.6;        /* of the theoretical limit */

typedef struct {
    float4 *a, *b, *c; /* three arrays in GPU memory, end to end */
    size_t count;      /* of the items in each */
    unsigned *wrong;   /* a counter in GPU memory */
    float4 *pinned;    /* CPU memory that stays in place, so that the GPU can reach it directly */
    size_t pinned_count;
    Shape shape;
    cudaEvent_t marks[ROUNDS + 1];
} Bench;

static size_t bytes(size_t count)
{
    return count * sizeof(float4);
}

/* An array must be far larger than the cache, or we would measure the cache. A kernel must also run
 * much longer than it takes to start. Most of the free memory is left for the display. */
static size_t choose_array_mib(const Gpu *gpu)
{
    size_t size = (size_t)(gpu->limit_gbs * 1e9 * 0.0004); /* 0.4 ms at full speed */
    if (size < 8 * gpu->cache_bytes)
        size = 8 * gpu->cache_bytes;
    if (size < TRANSFER_BYTES)
        size = TRANSFER_BYTES;
    if (size > gpu->free_bytes / 8)
        size = gpu->free_bytes / 8;
    return size < MIB ? 1 : size / MIB;
}

static bool prepare(Bench *bench, const Gpu *gpu)
{
    size_t mib = choose_array_mib(gpu);
    bench->count = mib * MIB / sizeof(float4);
    TRY(cudaMalloc((void **)&bench->a, bytes(3 * bench->count)));
    bench->b = bench->a + bench->count;
    bench->c = bench->b + bench->count;
    TRY(cudaMalloc((void **)&bench->wrong, sizeof *bench->wrong));
    for (int i = 0; i <= ROUNDS; i++)
        TRY(cudaEventCreate(&bench->marks[i]));

    report_number("array_mib", "Size of each test array", mib, " MiB");
    if (mib * MIB < 2 * gpu->cache_bytes)
        report_note("Little GPU memory is free, so the figures partly measure the GPU's cache.");
    TRY(launch_fill(bench->a, 3 * bench->count));
    return true;
}

static void release(Bench *bench)
{
    for (int i = 0; i <= ROUNDS && bench->marks[i]; i++)
        cudaEventDestroy(bench->marks[i]);
    cudaFreeHost(bench->pinned);
    cudaFree(bench->wrong);
    cudaFree(bench->a);
}

/* The work that gets timed. Each only puts it in the GPU's queue. */
typedef cudaError_t Work(const Bench *bench);

static cudaError_t read_all(const Bench *bench)
{
    return launch_check(bench->a, 3 * bench->count, 1, bench->wrong);
}

static cudaError_t copy(const Bench *bench)
{
    return launch_copy(bench->shape, bench->b, bench->a, bench->count);
}

static cudaError_t triad(const Bench *bench)
{
    return launch_triad(bench->shape, bench->c, bench->a, bench->b, 2, bench->count);
}

static cudaError_t copy_by_cuda(const Bench *bench)
{
    return cudaMemcpyAsync(bench->b, bench->a, bytes(bench->count), cudaMemcpyDeviceToDevice, 0);
}

static cudaError_t download(const Bench *bench)
{
    return cudaMemcpyAsync(bench->pinned, bench->a, bytes(bench->pinned_count),
                           cudaMemcpyDeviceToHost, 0);
}

static cudaError_t upload(const Bench *bench)
{
    return cudaMemcpyAsync(bench->c, bench->pinned, bytes(bench->pinned_count),
                           cudaMemcpyHostToDevice, 0);
}

/* The speed of the best round, for work that reads and writes `items` in all. The CPU does not wait
 * for the GPU, so we cannot use its clock. The GPU records the time at events in its queue. */
static bool measure(const Bench *bench, Work *work, size_t items, double *gbs)
{
    for (int i = 0; i <= ROUNDS; i++) { /* the run before the first event is a warm-up */
        TRY(work(bench));
        TRY(cudaEventRecord(bench->marks[i], 0));
    }
    TRY(cudaDeviceSynchronize());
    *gbs = 0;
    for (int i = 0; i < ROUNDS; i++) {
        float ms;
        TRY(cudaEventElapsedTime(&ms, bench->marks[i], bench->marks[i + 1]));
        if (ms > 0 && bytes(items) / (ms * 1e6) > *gbs)
            *gbs = bytes(items) / (ms * 1e6);
    }
    return true;
}

static bool count_wrong(const Bench *bench, const float4 *items, size_t count, float factor,
                        unsigned *wrong)
{
    TRY(cudaMemset(bench->wrong, 0, sizeof *wrong));
    TRY(launch_check(items, count, factor, bench->wrong));
    TRY(cudaMemcpy(wrong, bench->wrong, sizeof *wrong, cudaMemcpyDeviceToHost));
    return true;
}

/* The GPU checks every item. To be sure, the CPU checks the last ones again. */
static bool verify(const Bench *bench, const char *what, const float4 *items, size_t count,
                   float factor)
{
    enum { LAST = 1024 };
    float4 last[LAST];
    unsigned wrong;
    if (!count_wrong(bench, items, count, factor, &wrong))
        return false;
    TRY(cudaMemcpy(last, items + count - LAST, sizeof last, cudaMemcpyDeviceToHost));
    for (size_t i = 0; i < LAST && !wrong; i++) {
        float4 right = test_item(count - LAST + i, factor);
        wrong = memcmp(&last[i], &right, sizeof right) != 0;
    }
    return !wrong || report_error("The GPU returned wrong numbers in the %s test.", what);
}

/* A checking kernel that never ran would find no fault, so it must find one that we add. */
static bool verify_checker(const Bench *bench)
{
    unsigned wrong;
    TRY(cudaMemset(bench->c + bench->count - 1, 0, sizeof(float4)));
    if (!count_wrong(bench, bench->a, 3 * bench->count, 1, &wrong))
        return false;
    return wrong == 1 || report_error("The GPU returned wrong numbers in the read test.");
}

/* An idle GPU lowers its clocks, and a laptop's GPU needs some work before it raises them again. */
static bool measure_read(const Bench *bench, const Gpu *gpu, double *gbs)
{
    double spent_ms = 0;
    int tries = 0;
    do {
        if (!measure(bench, read_all, 3 * bench->count, gbs))
            return false;
        spent_ms += ROUNDS * bytes(3 * bench->count) / (*gbs * 1e6);
    } while (*gbs < SLOW * gpu->limit_gbs && spent_ms < WAKE_MS && ++tries < WAKE_TRIES);
    return true;
}

typedef struct {
    const char *key, *label;
    Work *work;
    size_t arrays;  /* that it reads and writes */
    float4 *result; /* must become `factor` times the test data */
    float factor;
} Test;

/* The best shape depends on the GPU, and is found by trying. The kernels use no shared memory, but
 * claiming some puts fewer blocks on a multiprocessor at once, and then they compete less
 * for the memory. */
static bool test_kernel(Bench *bench, const Gpu *gpu, Test test)
{
    size_t sixth = gpu->shared_bytes / 6;
    Shape shapes[] = {{1024, 0}, {256, sixth < MOST_SHARED_BYTES ? sixth : MOST_SHARED_BYTES}};
    double best = 0, gbs;
    for (size_t i = 0; i < sizeof shapes / sizeof *shapes; i++) {
        bench->shape = shapes[i];
        TRY(cudaMemset(test.result, 0, bytes(bench->count))); /* no earlier result may pass */
        if (!measure(bench, test.work, test.arrays * bench->count, &gbs) ||
            !verify(bench, test.key, test.result, bench->count, test.factor))
            return false;
        best = gbs > best ? gbs : best;
    }
    report_number(test.key, test.label, best, " GB/s");
    return true;
}

static bool test_memory(Bench *bench, const Gpu *gpu)
{
    size_t count = bench->count;
    double gbs;
    if (gpu->limit_gbs > 0)
        report_number("theoretical", "Theoretical limit", gpu->limit_gbs, " GB/s");

    if (!measure_read(bench, gpu, &gbs) || !verify(bench, "read", bench->a, 3 * count, 1) ||
        !verify_checker(bench))
        return false;
    report_number("read", "Read", gbs, " GB/s");
    if (gbs < SLOW * gpu->limit_gbs)
        report_note("Memory is much slower than its limit. That is usual on battery, in a "
                    "power-saving mode, or while other programs use the GPU.");

    if (!test_kernel(bench, gpu, (Test){"copy", "Copy", copy, 2, bench->b, 1}) ||
        !test_kernel(bench, gpu, (Test){"triad", "Triad (c = a + 2b)", triad, 3, bench->c, 3}))
        return false;

    TRY(cudaMemset(bench->b, 0, bytes(count)));
    if (!measure(bench, copy_by_cuda, 2 * count, &gbs) ||
        !verify(bench, "cudaMemcpy", bench->b, count, 1))
        return false;
    report_number("memcpy", "Copy by cudaMemcpy", gbs, " GB/s");
    return true;
}

static bool test_transfers(Bench *bench, const Gpu *gpu)
{
    size_t most = TRANSFER_BYTES / sizeof(float4);
    size_t count = bench->pinned_count = bench->count < most ? bench->count : most;
    if (cudaMallocHost((void **)&bench->pinned, bytes(count)) != cudaSuccess) {
        cudaGetLastError();
        bench->pinned = NULL;
        report_note("The system refused pinned memory, so transfers were not measured.");
        return true;
    }

    double down, up;
    if (!measure(bench, download, count, &down) || !measure(bench, upload, count, &up) ||
        !verify(bench, "transfer", bench->c, count, 1))
        return false;
    report_number("host_to_device", "From CPU to GPU", up, " GB/s");
    report_number("device_to_host", "From GPU to CPU", down, " GB/s");

    TRY(upload(bench));
    report_link(gpu);
    TRY(cudaDeviceSynchronize());
    return true;
}

bool test_gpu(const Gpu *gpu)
{
    Bench bench = {0};
    bool passed = prepare(&bench, gpu) && test_memory(&bench, gpu) && test_transfers(&bench, gpu);
    release(&bench);
    return passed;
}
