# What the root links to. Names are shell patterns.

# From the toolkit's top folder.
top: [nvvm, extras, nvml, compute-sanitizer, version.json, version.txt]

# From its bin folder, which may also hold Python or a compiler.
programs: [__nvcc_device_query, bin2c, compute-sanitizer, crt, cu++filt, cuda-gdb*, cuda-memcheck,
  cudafe++, cuobjdump, fatbinary, ncu, ncu-ui, nsys, nsys-ui, nvdisasm, nvlink, nvprof, nvprune,
  nvvp, ptxas, tileiras]

# From a folder that also holds other software, such as /usr/include or conda's lib.
headers: [builtin_types.h, cccl, channel_descriptor.h, common_functions.h, cooperative_groups*, crt,
  cub, cuComplex.h, cublas*, cuda*, cudnn*, cufft*, cufile*, cupti*, curand*, cusolver*, cusparse*,
  device_*, driver_functions.h, driver_types.h, fatbinary*, generated_cuda*, host_config.h,
  host_defines.h, library_types.h, math_constants.h, math_functions.h, mma.h, nccl*, npp*, nv,
  "nv[A-Z_]*", nvblas.h, nvfunctional, nvjpeg.h, nvml.h, nvperf*, nvrtc*, nvtx*, nvvm.h, sm_*,
  surface_*, texture_*, thrust, vector_functions.*, vector_types.h, cudss*, cudensitymat*,
  custatevec*, cutensor*, nvcomp*, nvshmem*, "NvInfer*", "NvOnnx*"]
libraries: [libcublas*, "libcuda[dr]*", libcudnn*, libcufft*, libcufil*, libculibos*, libcupti*,
  libcurand*, libcusolver*, libcusparse*, libnccl*, libnpp*, "libnv[A-Z]*", libnvblas*,
  libnvfatbin*, libnvjpeg*, libnvperf*, libnvptx*, libnvrtc*, libnvvm*, stubs/lib*, cmake/cccl,
  cmake/cub, cmake/libcudacxx, cmake/thrust, libcudensitymat*, libcudss*, libcustatevec*,
  libcutensor*, libnvcomp*, libnvinfer*, libnvonnx*, libnvshmem*]

# Programs that come with a compiler. Each is linked only if the machine has none of that name.
compiler_tools: [gcc, g++, clang, clang++, ar, as, ld, nm, objcopy, objdump, ranlib, strip]

# The vendors in the targets of clang's usual builds, as in x86_64-pc-linux-gnu.
clang_vendors: [pc, redhat, unknown]
