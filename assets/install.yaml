# What cudawiz installs.

# Extras are the optional parts of a toolkit.
#
#   default   a new toolkit gets it without being asked
#   needs     other extras that come with it
#   file      a toolkit has the extra if it has this file, among its headers or below its root
#   headers, libraries, programs
#             regular expressions for the names in it, so that `explain` can name the extra. A
#             library is named as after -l, or as CMake names it after CUDA::
extras:
  nvrtc:
    title: NVRTC
    description: NVRTC, to compile kernels at run time
    default: true
    file: nvrtc.h
    headers: 'nvrtc\.h'
    libraries: 'nvrtc(?:-builtins)?'
  nvtx:
    title: NVTX
    description: NVTX, to mark code for the profilers
    default: true
    file: nvtx3/nvToolsExt.h
    headers: 'nvtx3/\w+\.h(?:pp)?|nvToolsExt\w*\.h'
    libraries: 'nvtx3|nvToolsExt'
  nvml:
    title: NVML
    description: NVML's header, to monitor GPUs
    default: true
    file: nvml.h
    headers: 'nvml\.h'
    libraries: 'nvml'
  utilities:
    title: the binary utilities
    description: Binary utilities, such as cuobjdump
    default: true
    file: bin/cuobjdump
    programs: 'cuobjdump|nvdisasm|cu\+\+filt|nvprune'
  cublas:
    title: cuBLAS
    description: cuBLAS, for linear algebra
    needs: [nvrtc]
    file: cublas_v2.h
    headers: '(?:cublas(?:_v2|_api|Lt|Xt)?|nvblas)\.h'
    libraries: 'cublas(?:Lt)?|nvblas'
  cufft:
    title: cuFFT
    description: cuFFT, for Fourier transforms
    needs: [nvjitlink]
    file: cufft.h
    headers: 'cufft(?:w|Xt)?\.h'
    libraries: 'cufftw?'
  cusparse:
    title: cuSPARSE
    description: cuSPARSE, for sparse matrices
    needs: [nvjitlink]
    file: cusparse.h
    headers: 'cusparse(?:_v2)?\.h'
    libraries: 'cusparse'
  cusolver:
    title: cuSOLVER
    description: cuSOLVER, to solve linear systems
    needs: [cublas, cusparse]
    file: cusolverDn.h
    headers: 'cusolver(?:Dn|Sp\w*|Rf|Mg|_common)\.h'
    libraries: 'cusolver(?:Mg)?'
  npp:
    title: NPP
    description: NPP, for images and signals
    file: npp.h
    headers: 'npp\w*\.h'
    libraries: 'npp[a-z]+'
  nvjpeg:
    title: nvJPEG
    description: nvJPEG, for JPEG files
    file: nvjpeg.h
    headers: 'nvjpeg\.h'
    libraries: 'nvjpeg'
  nvjitlink:
    title: nvJitLink
    description: nvJitLink, to link kernels at run time
    file: nvJitLink.h
    headers: 'nvJitLink\.h'
    libraries: 'nvJitLink'
  cupti:
    title: CUPTI
    description: CUPTI, to write your own profiler
    file: cupti.h
    headers: 'cupti\w*\.h'
    libraries: 'cupti'
  debug:
    title: the debuggers
    description: Debuggers, such as compute-sanitizer
    file: bin/compute-sanitizer
    programs: 'compute-sanitizer|cuda-gdb'
  profile:
    title: the profilers
    description: The profilers ncu and nsys
    needs: [nvtx, cupti]
    file: bin/ncu
    programs: 'ncu|ncu-ui|nsys'
  full:
    title: all parts
    description: All of these
    needs: [nvtx, nvml, utilities, cufft, cusolver, npp, nvjpeg, cupti, debug, profile]

# In the lists below, each value comes from the last row that has it and whose `from` version is
# reached. `download` and `unpacked` are megabytes, rounded up. They were measured on x86-64 for the
# release in the comment, and leave out the extras under `needs`. An extra is of no use without its
# first package.
conda:
  - from: 12.0 # 12.4
    toolkit: {download: 109, unpacked: 369, packages: [cuda-nvcc-impl, cuda-driver-dev, cuda-profiler-api, libcurand-dev]}
    nvrtc: {download: 19, unpacked: 66, packages: [cuda-nvrtc-dev]}
    nvtx: {download: 1, unpacked: 1, packages: [cuda-nvtx-dev]}
    nvml: {download: 1, unpacked: 2, packages: [cuda-nvml-dev]}
    utilities: {download: 51, unpacked: 53, packages: [cuda-cuobjdump, cuda-nvdisasm, cuda-cuxxfilt, cuda-nvprune]}
    cublas: {download: 241, unpacked: 554, packages: [libcublas-dev]}
    cufft: {download: 175, unpacked: 294, packages: [libcufft-dev]}
    cusparse: {download: 118, unpacked: 282, packages: [libcusparse-dev]}
    cusolver: {download: 82, unpacked: 203, packages: [libcusolver-dev]}
    npp: {download: 100, unpacked: 259, packages: [libnpp-dev]}
    nvjpeg: {download: 3, unpacked: 7, packages: [libnvjpeg-dev]}
    nvjitlink: {download: 31, unpacked: 96, packages: [libnvjitlink-dev]}
    cupti: {download: 10, unpacked: 45, packages: [cuda-cupti-dev]}
    debug: {download: 16, unpacked: 55, packages: [cuda-sanitizer-api, cuda-gdb]}
    profile: {download: 660, unpacked: 1554, packages: [nsight-compute]}
  - from: 12.8 # 12.9
    toolkit: {download: 146, unpacked: 555}
    nvrtc: {download: 68, unpacked: 228}
    utilities: {download: 7, unpacked: 9}
    cublas: {download: 468, unpacked: 857}
    cufft: {download: 163, unpacked: 291}
    cusparse: {download: 209, unpacked: 486}
    cusolver: {download: 206, unpacked: 494}
    npp: {download: 176, unpacked: 422}
    nvjpeg: {download: 4, unpacked: 10}
    cupti: {download: 7, unpacked: 45}
    debug: {download: 71, unpacked: 264}
    profile: {download: 361, unpacked: 1339}
  - from: 13.0 # 13.2
    toolkit: {download: 154, unpacked: 582}
    nvrtc: {download: 36, unpacked: 120}
    utilities: {download: 6, unpacked: 8}
    cublas: {download: 379, unpacked: 562}
    cufft: {download: 185, unpacked: 292}
    cusparse: {download: 142, unpacked: 168}
    cusolver: {download: 153, unpacked: 248}
    npp: {download: 114, unpacked: 174}
    nvjpeg: {download: 4, unpacked: 6}
    nvjitlink: {download: 32, unpacked: 101}
    cupti: {download: 7, unpacked: 50}
    debug: {download: 77, unpacked: 293}
    profile: {download: 399, unpacked: 1440}

# Earlier wheels have no nvcc. cuda-toolkit gets the release's version. The debuggers and the
# profilers come from conda. Of those, only compute-sanitizer has a wheel, and that cannot start a
# program, because it lacks TreeLauncherSubreaper.
wheels:
  - from: 13.0 # 13.2
    toolkit: {download: 175, unpacked: 450, packages: ["cuda-toolkit[nvcc,cudart,cccl,curand,profiler]"]}
    nvrtc: {download: 48, unpacked: 120, packages: ["cuda-toolkit[nvrtc]"]}
    nvtx: {download: 1, unpacked: 1, packages: ["cuda-toolkit[nvtx]"]}
    nvml: {download: 1, unpacked: 1, packages: ["cuda-toolkit[nvml]"]}
    # Their first wheels are those of 13.2, which also read the files of earlier releases.
    utilities: {download: 5, unpacked: 6, packages: [nvidia-cuda-cuobjdump==13.2.*, nvidia-cuda-nvdisasm==13.2.*]}
    cublas: {download: 405, unpacked: 564, packages: ["cuda-toolkit[cublas]"]}
    cufft: {download: 219, unpacked: 292, packages: ["cuda-toolkit[cufft]"]}
    cusparse: {download: 151, unpacked: 168, packages: ["cuda-toolkit[cusparse]"]}
    cusolver: {download: 228, unpacked: 277, packages: ["cuda-toolkit[cusolver]"]}
    npp: {download: 137, unpacked: 173, packages: ["cuda-toolkit[npp]"]}
    nvjpeg: {download: 4, unpacked: 7, packages: ["cuda-toolkit[nvjpeg]"]}
    nvjitlink: {download: 48, unpacked: 118, packages: ["cuda-toolkit[nvjitlink]"]}
    cupti: {download: 12, unpacked: 50, packages: ["cuda-toolkit[cupti]"]}
  - from: 13.2
    utilities: {packages: ["cuda-toolkit[cuobjdump]", "cuda-toolkit[nvdisasm]"]}

gcc:
  - {from: 9, gcc: {download: 135, unpacked: 800}} # 9
  - {from: 12, gcc: {download: 170, unpacked: 960}} # 13
  - {from: 14, gcc: {download: 190, unpacked: 1020}} # 15

# For a machine whose own Python cannot be used. The releases are in order of preference.
python_releases: [3.13, 3.12, 3.11, 3.14, 3.10]
python:
  - {from: 3.10, python: {download: 48, unpacked: 196}} # 3.13
