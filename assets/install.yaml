# What cudawiz installs. In each list, the last row whose `from` version is reached applies.
# `download` and `unpacked` are megabytes, measured on x86-64 for the release in the comment.

# Optional parts of a toolkit. A toolkit has the part if it has `file`, among its headers or below
# its root.
extras:
  cublas: {description: "cuBLAS, for linear algebra", file: cublas_v2.h}
  debug: {description: "Debugging tools, such as compute-sanitizer", file: bin/compute-sanitizer}

conda:
  - from: 12.0 # 12.4
    toolkit: {download: 110, unpacked: 375, packages: [cuda-nvcc-impl, cuda-driver-dev, cuda-profiler-api, libcurand-dev]}
    cublas: {download: 260, unpacked: 650, packages: [libcublas-dev]}
    debug: {download: 15, unpacked: 85, packages: [cuda-gdb, cuda-sanitizer-api]}
  - from: 12.8 # 12.9; the debugging tools as for 13.2
    toolkit: {download: 145, unpacked: 560, packages: [cuda-nvcc-impl, cuda-driver-dev, cuda-profiler-api, libcurand-dev]}
    cublas: {download: 540, unpacked: 1140, packages: [libcublas-dev]}
    debug: {download: 75, unpacked: 345, packages: [cuda-gdb, cuda-sanitizer-api]}
  - from: 13.0 # 13.2
    toolkit: {download: 155, unpacked: 590, packages: [cuda-nvcc-impl, cuda-driver-dev, cuda-profiler-api, libcurand-dev]}
    cublas: {download: 415, unpacked: 740, packages: [libcublas-dev]}
    debug: {download: 75, unpacked: 345, packages: [cuda-gdb, cuda-sanitizer-api]}

# The packages here are extras of NVIDIA's cuda-toolkit. Earlier wheels have no nvcc.
wheels:
  - from: 13.0 # 13.2
    toolkit: {download: 175, unpacked: 455, packages: [nvcc, cudart, cccl, curand, profiler]}
    cublas: {download: 450, unpacked: 685, packages: [cublas]}
    debug: {download: 15, unpacked: 45, packages: [sanitizer]}

gcc:
  - {from: 9, download: 135, unpacked: 800} # 9
  - {from: 12, download: 170, unpacked: 960} # 13
  - {from: 14, download: 190, unpacked: 1020} # 15
