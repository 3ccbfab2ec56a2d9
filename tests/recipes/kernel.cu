#include "check.h"

__global__ void square(int *values)
{
    values[threadIdx.x] = threadIdx.x * threadIdx.x;
}

int main()
{
    exit_without_gpu();
    int values[8] = {0}, *on_gpu;
    cudaMalloc(&on_gpu, sizeof values);
    square<<<1, 8>>>(on_gpu);
    cudaMemcpy(values, on_gpu, sizeof values, cudaMemcpyDeviceToHost);
    return conclude(values[7] == 49);
}
