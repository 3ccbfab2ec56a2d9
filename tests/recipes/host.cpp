#include "check.h"

int main()
{
    exit_without_gpu();
    void *on_gpu;
    char byte = 0;
    cudaMalloc(&on_gpu, 1);
    cudaMemset(on_gpu, 42, 1);
    cudaMemcpy(&byte, on_gpu, 1, cudaMemcpyDeviceToHost);
    return conclude(byte == 42);
}
