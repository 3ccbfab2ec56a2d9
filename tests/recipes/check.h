/* Each program prints "checked" if its result on the GPU is right, or "started" without a GPU. */
#pragma once

#include <cuda_runtime.h>
#include <stdio.h>
#include <stdlib.h>

static inline void exit_without_gpu(void)
{
    int count = 0;
    if (cudaGetDeviceCount(&count) == cudaSuccess && count > 0)
        return;
    puts("started");
    exit(0);
}

static inline int conclude(bool right)
{
    puts(right ? "checked" : "wrong result");
    return !right;
}
