"""Checks that PyCUDA works, and prints the result as one line of JSON.

    import [STUB]       load its compiled module
    cubin ARCH [STUB]   also compile a kernel
    kernel              also run kernels on the GPU, and check their results

STUB replaces the driver's library on a machine that has no driver.
"""

import contextlib
import ctypes
import json
import sys
from typing import Dict, List

COUNT = 4096
KERNEL = """
__global__ void scale_and_add(int *out, const int *in)
{
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    out[i] = 3 * in[i] + i;
}
"""


def load(stubs: List[str]) -> Dict[str, str]:
    for stub in stubs:
        # Where there is a real driver, the import must work with that one.
        with contextlib.suppress(OSError):
            ctypes.CDLL("libcuda.so.1")
            continue
        ctypes.CDLL(stub)

    import pycuda
    import pycuda.driver
    import pycuda.gpuarray

    major, minor = pycuda.driver.get_version()[:2]
    return {"version": pycuda.VERSION_TEXT, "cuda": f"{major}.{minor}"}


def compile_cubin(arch: str) -> None:
    from pycuda.compiler import compile as compile_source

    cubin = compile_source(KERNEL, arch=arch, cache_dir=False)
    if not cubin.startswith(b"\x7fELF") or b"scale_and_add" not in cubin:
        sys.exit("nvcc did not give PyCUDA a cubin with the kernel in it.")


def run_kernels() -> str:
    import numpy
    import pycuda.autoinit
    from pycuda import gpuarray
    from pycuda.compiler import SourceModule

    given = numpy.arange(COUNT, dtype=numpy.int32) % 97
    expected = 3 * given + numpy.arange(COUNT)
    result = gpuarray.to_gpu(numpy.zeros_like(given))
    kernel = SourceModule(KERNEL, cache_dir=False).get_function("scale_and_add")
    kernel(result, gpuarray.to_gpu(given), block=(256, 1, 1), grid=(COUNT // 256, 1))
    if not numpy.array_equal(result.get(), expected):
        sys.exit("The SourceModule kernel gave wrong numbers.")
    total = int(gpuarray.sum(result).get())
    if total != expected.sum():
        sys.exit(f"gpuarray.sum gave {total} instead of {expected.sum()}.")
    return str(pycuda.autoinit.device.name())


def main(depth: str, arguments: List[str]) -> None:
    arch = arguments.pop(0) if depth == "cubin" else None
    shown = load(arguments)
    if arch:
        compile_cubin(arch)
    if depth == "kernel":
        shown["device"] = run_kernels()
    print("\ncudawiz-check", json.dumps(shown))


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2:])
