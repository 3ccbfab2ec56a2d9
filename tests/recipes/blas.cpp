#include "check.h"

#include <cublas_v2.h>

int main()
{
    exit_without_gpu();
    float values[] = {1, 2, 3}, dot = 0, *on_gpu;
    cudaMalloc(&on_gpu, sizeof values);
    cudaMemcpy(on_gpu, values, sizeof values, cudaMemcpyHostToDevice);
    cublasHandle_t handle;
    cublasCreate(&handle);
    cublasSdot(handle, 3, on_gpu, 1, on_gpu, 1, &dot);
    return conclude(dot == 14);
}
