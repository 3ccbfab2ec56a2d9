#include "check.h"

#include <cuda.h>
#include <dlfcn.h>
#include <nvrtc.h>
#include <nvtx3/nvToolsExt.h>
#include <string>
#include <vector>

/* The driver is loaded by name, so that the program also starts on a machine without one. */
#define DRIVER(name) ((decltype(&name))dlsym(dlopen("libcuda.so.1", RTLD_NOW), #name))

int main()
{
    cudaDeviceProp gpu = {};
    bool has_gpu = cudaGetDeviceProperties(&gpu, 0) == cudaSuccess;
    std::string arch = "-arch=sm_" + std::to_string(has_gpu ? gpu.major * 10 + gpu.minor : 80);
    const char *option = arch.c_str();
    nvtxRangePushA("compile");
    nvrtcProgram program;
    nvrtcCreateProgram(&program, "extern \"C\" __global__ void answer(int *x) { *x = 42; }",
                       "answer.cu", 0, NULL, NULL);
    if (nvrtcCompileProgram(program, 1, &option) != NVRTC_SUCCESS)
        return conclude(false);
    size_t size;
    nvrtcGetCUBINSize(program, &size);
    std::vector<char> code(size);
    nvrtcGetCUBIN(program, code.data());
    nvtxRangePop();

    exit_without_gpu();
    int value = 0, *on_gpu;
    cudaMalloc(&on_gpu, sizeof value);
    CUmodule module;
    CUfunction answer;
    void *arguments[] = {&on_gpu};
    DRIVER(cuModuleLoadData)(&module, code.data());
    DRIVER(cuModuleGetFunction)(&answer, module, "answer");
    DRIVER(cuLaunchKernel)(answer, 1, 1, 1, 1, 1, 1, 0, NULL, arguments, NULL);
    cudaMemcpy(&value, on_gpu, sizeof value, cudaMemcpyDeviceToHost);
    return conclude(value == 42);
}
