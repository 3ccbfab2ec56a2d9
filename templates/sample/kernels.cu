/* The code that runs on the GPU.
 *
 * A kernel (__global__) is a function that many threads run at once. Here each thread handles one
 * item: a float4, four floats that travel to and from memory in one piece. */
#include "kernels.h"

/* Threads come in blocks. This is the item that belongs to the calling thread. */
static __device__ size_t my_index()
{
    return (size_t)blockIdx.x * blockDim.x + threadIdx.x;
}

__global__ void fill(float4 *to, size_t count)
{
    size_t i = my_index();
    if (i < count) /* the last block may have more threads than items */
        to[i] = test_item(i, 1);
}

__global__ void check(const float4 *items, size_t count, float factor, unsigned *wrong)
{
    size_t i = my_index();
    if (i >= count)
        return;
    float4 is = items[i], right = test_item(i, factor);
    if (is.x != right.x || is.y != right.y || is.z != right.z || is.w != right.w)
        atomicAdd(wrong,
                  1); /* a plain += would lose counts when two threads add at the same time */
}

__global__ void copy(float4 *to, const float4 *from, size_t count)
{
    size_t i = my_index();
    if (i < count)
        to[i] = from[i];
}

__global__ void triad(float4 *to, const float4 *a, const float4 *b, float scale, size_t count)
{
    size_t i = my_index();
    if (i >= count)
        return;
    float4 p = a[i], q = b[i];
    to[i] = make_float4(p.x + scale * q.x, p.y + scale * q.y, p.z + scale * q.z, p.w + scale * q.w);
}

enum { THREADS = 512 }; /* per block, if the caller gives no shape */

static unsigned blocks_for(size_t count, unsigned threads)
{
    return (unsigned)((count + threads - 1) / threads);
}

/* kernel<<<blocks, threads>>>(...) starts a kernel. Always call cudaGetLastError() afterwards: a
 * kernel that was built for another GPU never starts, and no other call reports that. */

cudaError_t launch_fill(float4 *to, size_t count)
{
    fill<<<blocks_for(count, THREADS), THREADS>>>(to, count);
    return cudaGetLastError();
}

cudaError_t launch_check(const float4 *items, size_t count, float factor, unsigned *wrong)
{
    check<<<blocks_for(count, THREADS), THREADS>>>(items, count, factor, wrong);
    return cudaGetLastError();
}

cudaError_t launch_copy(Shape shape, float4 *to, const float4 *from, size_t count)
{
    unsigned blocks = blocks_for(count, shape.threads);
    copy<<<blocks, shape.threads, shape.shared_bytes>>>(to, from, count);
    return cudaGetLastError();
}

cudaError_t launch_triad(Shape shape, float4 *to, const float4 *a, const float4 *b, float scale,
                         size_t count)
{
    unsigned blocks = blocks_for(count, shape.threads);
    triad<<<blocks, shape.threads, shape.shared_bytes>>>(to, a, b, scale, count);
    return cudaGetLastError();
}
