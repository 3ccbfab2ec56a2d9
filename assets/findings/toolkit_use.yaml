# Causes that only a log can show: in the user's own programs and builds, in CMake, and on Windows.

- code: cuda-library-not-found
  severity: error
  title: A program does not find one of CUDA's libraries
  message: >-
    The program needs {{library}}, which is not found. The number after ".so" must match, so the
    library from another major release does not work.
  fix:
    - "{{#extras}}If the program was built for your toolkit's release, run this to add {{titles}}:{{/extras}}"
    - "{{#extras}}$ cudawiz setup --install {{extras}}{{/extras}}"
    - "{{#extras}}If that does not help, run{{/extras}}{{^extras}}Run{{/extras}} this to list your toolkits:"
    - $ cudawiz scan
    - If one of them has {{library}}, add its lib64 or lib folder to LD_LIBRARY_PATH for this program.
    - >-
      If none of them has it, install the CUDA release that the program was built for, or build the
      program again with your toolkit.
  symptoms:
    - '(?<!ImportError: )\b(?<library>lib(?:curand|cudart)\.so[\d.]*)(?:: cannot open shared object| => not found)'
    - '\b(?<library>libnvvm\.so[\d.]*)(?:: cannot open shared object| => not found)'
    - '\b(?<library>lib{{libraries}}\.so[\d.]*)(?:: cannot open shared object| => not found|, needed by \S+ not found)'
    - 'Library not loaded: \S*/(?<library>libcu(?!da\.)\w+[\d.]*dylib)'

- code: cuda-libraries-mixed
  severity: error
  title: A program loads CUDA libraries from two different releases
  message: >-
    The {{library}} that was loaded is older than the program's other libraries. Usually,
    LD_LIBRARY_PATH makes it load a toolkit's copy instead of the copy in a Python package.
  fix:
    - "If the program works after this command, remove the line that sets the variable:"
    - $ unset LD_LIBRARY_PATH
    - Otherwise reinstall the package together with the nvidia-* packages that it depends on.
  explains: [pycuda-newer-than-driver]
  symptoms:
    - 'undefined symbol: \w+, version (?<library>lib(?:cu(?!da\.)|nv)\w+\.so[\d.]*)'
    - 'symbol \w+,? version \S+ not defined in file (?<library>lib(?:cu(?!da\.)|nv)\w+\.so[\d.]*)'

- code: cuda-add-on-missing
  severity: error
  title: A library that no toolkit includes, such as cuDNN, is missing
  message: "{{part}} is not found. It belongs to an NVIDIA library that is installed separately from the toolkit."
  fix:
    - >-
      Install the library that has this file: cuDNN, NCCL or TensorRT. Choose the major version that
      the program asks for, built for your CUDA release. conda-forge has cudnn and nccl.
  symptoms:
    - '\b(?<part>lib(?:cudnn\w*|nccl|nvinfer\w*)\.so[\d.]*)(?:: cannot open shared object| => not found)'
    - "\\b(?<part>(?:cudnn\\w*|nccl|NvInfer)\\.h)(?:: No such file|' file not found)"
    - 'cannot find -l(?<part>cudnn|nccl|nvinfer)\b'

- code: sample-helpers-missing
  severity: error
  title: A program needs a helper header of NVIDIA's samples
  message: "{{part}} belongs to NVIDIA's CUDA samples, which toolkits since 11.6 do not include."
  fix:
    - Get NVIDIA's cuda-samples, and pass its Common folder to nvcc with -I.
  symptoms:
    - "\\b(?<part>helper_(?:cuda|functions|math|string|timer)\\w*\\.h)(?:: No such file|' file not found)"

- code: gpu-number-invalid
  severity: error
  title: A program asks for a GPU that does not exist
  message: The program asks for a GPU number that does not exist.
  fix:
    - "GPUs are numbered from 0, counting only those that CUDA_VISIBLE_DEVICES allows. Run this to list them:"
    - $ cudawiz scan
  symptoms:
    - '(?<!cuInit failed: |cuDeviceGet failed: )invalid device ordinal|cudaErrorInvalidDevice\b'

- code: arch-not-detected
  severity: error
  title: A build gives nvcc an empty architecture
  message: The build could not detect the GPU's architecture, and gave nvcc an empty value.
  fix:
    - "Run this to see whether a GPU is visible, and if not, why:"
    - $ cudawiz doctor
    - To build without a GPU, set the architecture yourself, for example with CUDAARCHS=86 or TORCH_CUDA_ARCH_LIST=8.6.
  symptoms:
    - "(?:Unsupported gpu architecture|Value) '(?:compute|sm)_'"

- code: cmake-cannot-use-nvcc
  severity: error
  title: CMake's test compile with nvcc failed
  message: CMake could not compile its test program with nvcc, and this output does not show why.
  fix:
    - "Run this to make a test compile and find the cause:"
    - $ cudawiz doctor
    - If you gave -DCMAKE_CUDA_COMPILER, check that the file exists.
    - After you fix the cause, delete CMakeCache.txt, because CMake remembers the failure there.
  symptoms:
    - 'The CUDA compiler identification is unknown|Failed to detect a default CUDA architecture'
    - 'CMAKE_CUDA_ARCHITECTURES must be (?:non-empty|valid) if set|CMakeCUDACompilerId\.cu" failed'

- code: windows-compiler
  severity: error
  title: On Windows, nvcc finds no Visual Studio that it accepts
  message: >-
    This output is from Windows (not WSL). There, CUDA needs the C++ compiler of a Visual Studio
    version that the toolkit accepts.
  fix:
    - >-
      Install "Desktop development with C++" from a Visual Studio version that your toolkit's
      installation guide lists. Then build in its "x64 Native Tools Command Prompt".
    - 'Or work in WSL 2 ("wsl --install"), where cudawiz can set everything up.'
  symptoms:
    - "Cannot find compiler 'cl\\.exe' in PATH|unsupported Microsoft Visual Studio version"
    - 'Microsoft Visual C\+\+ [\d.]+ (?:or greater )?is required|No CUDA toolset found'

- code: windows-toolkit
  severity: error
  title: On Windows, the toolkit is not found
  message: This output is from Windows (not WSL). The toolkit's programs or DLLs were not found.
  fix:
    - >-
      Install the toolkit that the program was built with. Set CUDA_PATH to its folder, and add its
      bin folder to PATH. Then open a new terminal.
    - 'Or work in WSL 2 ("wsl --install"), where cudawiz can set everything up.'
  symptoms:
    - "'nvcc(?:\\.exe)?' is not recognized as|DLL load failed while importing _driver"
