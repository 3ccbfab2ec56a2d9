"""A first PyCUDA program: it adds two arrays on the GPU. add.cu does the same in CUDA C."""

import sys

import numpy as np
import pycuda.autoinit  # noqa: F401 (importing it starts the GPU)
from pycuda import gpuarray
from pycuda.compiler import SourceModule

COUNT = 100_000

# A kernel is a function that many GPU threads run at once. Each thread adds one pair of numbers.
KERNEL = """
__global__ void add(float *sum, const float *a, const float *b, int count)
{
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < count) // the last block has more threads than there are numbers left
        sum[i] = a[i] + b[i];
}
"""
add = SourceModule(KERNEL).get_function("add")  # PyCUDA compiles it with nvcc

# The types must match the kernel's: float is float32, and int is int32.
a = np.arange(COUNT, dtype=np.float32)
b = 2 * a + 1

# 1. The GPU has its own memory. Allocate some, and copy the inputs there.
gpu_a = gpuarray.to_gpu(a)
gpu_b = gpuarray.to_gpu(b)
gpu_sum = gpuarray.empty_like(gpu_a)

# 2. Start one thread for each number. Threads come in blocks, so round up.
threads = 256
blocks = (COUNT + threads - 1) // threads
add(gpu_sum, gpu_a, gpu_b, np.int32(COUNT), grid=(blocks, 1), block=(threads, 1, 1))

# 3. Copy the result back. This waits until the kernel has finished.
result = gpu_sum.get()

# 4. Compare it with the CPU's result.
wrong = np.count_nonzero(result != a + b)
print(f"{COUNT - wrong} of {COUNT} sums are correct.")
sys.exit(0 if wrong == 0 else 1)
