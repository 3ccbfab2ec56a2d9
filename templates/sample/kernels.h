/* What the CPU side (C) and the GPU side (kernels.cu) share. */
#pragma once

#include <cuda_runtime_api.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The test data: item `i` of an array. The numbers vary, so that a misplaced one is noticed.
 * They are small integers, so that arithmetic on them is exact. CPU and GPU can both call this. */
static inline __host__ __device__ float4 test_item(size_t i, float factor)
{
    float x = (float)((unsigned)i * 2654435761u >> 12);
    float4 item = {factor * (x + 1), factor * (x + 2), factor * (x + 3), factor * (x + 4)};
    return item;
}

/* How a kernel is started: its threads per block, and the shared memory that each block claims. */
typedef struct {
    unsigned threads;
    size_t shared_bytes;
} Shape;

/* Each starts a kernel on `count` items in GPU memory and returns at once, while the GPU works.
 * The result says whether the kernel could be started. */

/* to = the test data */
cudaError_t launch_fill(float4 *to, size_t count);
/* Adds to `*wrong` the number of items that are not `factor` times the test data. */
cudaError_t launch_check(const float4 *items, size_t count, float factor, unsigned *wrong);
/* to = from */
cudaError_t launch_copy(Shape shape, float4 *to, const float4 *from, size_t count);
/* to = a + scale * b */
cudaError_t launch_triad(Shape shape, float4 *to, const float4 *a, const float4 *b, float scale,
                         size_t count);

#ifdef __cplusplus
}
#endif
