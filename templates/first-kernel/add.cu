// A first CUDA program: it adds two arrays on the GPU. add.py does the same in Python.
#include <stdio.h>
#include <stdlib.h>

#define COUNT 100000

// A kernel is a function that many GPU threads run at once. Each thread adds one pair of numbers.
__global__ void add(float *sum, const float *a, const float *b, int count)
{
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < count) // the last block has more threads than there are numbers left
        sum[i] = a[i] + b[i];
}

// Any CUDA call can fail, and only its result shows that.
static void check(cudaError_t error)
{
    if (error != cudaSuccess) {
        fprintf(stderr, "CUDA error: %s\n", cudaGetErrorString(error));
        exit(1);
    }
}

int main(void)
{
    static float a[COUNT], b[COUNT], sum[COUNT];
    for (int i = 0; i < COUNT; i++) {
        a[i] = i;
        b[i] = 2 * i + 1;
    }

    // 1. The GPU has its own memory. Allocate some, and copy the inputs there.
    float *gpu_a, *gpu_b, *gpu_sum;
    check(cudaMalloc(&gpu_a, sizeof a));
    check(cudaMalloc(&gpu_b, sizeof b));
    check(cudaMalloc(&gpu_sum, sizeof sum));
    check(cudaMemcpy(gpu_a, a, sizeof a, cudaMemcpyHostToDevice));
    check(cudaMemcpy(gpu_b, b, sizeof b, cudaMemcpyHostToDevice));

    // 2. Start one thread for each number. Threads come in blocks, so round up.
    int threads = 256;
    int blocks = (COUNT + threads - 1) / threads;
    add<<<blocks, threads>>>(gpu_sum, gpu_a, gpu_b, COUNT);
    check(cudaGetLastError());

    // 3. Copy the result back. This waits until the kernel has finished.
    check(cudaMemcpy(sum, gpu_sum, sizeof sum, cudaMemcpyDeviceToHost));
    check(cudaFree(gpu_a));
    check(cudaFree(gpu_b));
    check(cudaFree(gpu_sum));

    // 4. Compare it with the CPU's result.
    int wrong = 0;
    for (int i = 0; i < COUNT; i++)
        wrong += sum[i] != a[i] + b[i];
    printf("%d of %d sums are correct.\n", COUNT - wrong, COUNT);
    return wrong == 0 ? 0 : 1;
}
