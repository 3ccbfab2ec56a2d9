# The platform, toolkits, compilers, and what a plain nvcc does.

- code: macos-no-cuda
  severity: error
  title: There is no CUDA for this Mac
  brief: no CUDA on macOS
  message: >-
    CUDA ended on macOS with release 10.2, in 2019.
    {{#intel}}It needs macOS 10.13 or older, an NVIDIA GPU and a toolkit from that time, and this Mac has no such toolkit.{{/intel}}{{^intel}}There has never been one for Apple silicon.{{/intel}}
  fix:
    - >-
      Use a Linux machine that has an NVIDIA GPU, such as a lab or cloud machine over ssh, and run
      cudawiz there. A hosted notebook, such as Google Colab, serves for a first try.
    - To compute on the Mac's own GPU, use Metal, MLX or the "mps" device of PyTorch.
  explains: [no-toolkit, no-compiler, toolkit-runtime-only, nvcc-broken, nvcc-not-on-path,
             toolkit-incomplete]
  symptoms:
    - "'cuda(?:_runtime(?:_api)?)?\\.h' file not found"
    - 'Bad CPU type in executable.*nvcc|nvcc.*Bad CPU type in executable'

- code: macos-last-cuda
  severity: note
  title: CUDA has ended on macOS
  brief: CUDA ended on macOS
  message: >-
    CUDA ended on macOS with release 10.2, so this Mac gets no newer one.
    {{#too_new}}NVIDIA's driver runs only up to macOS 10.13: here you can compile, but not run.{{/too_new}}
  fix:
    - For current CUDA, use a Linux machine that has an NVIDIA GPU, for example over ssh.

- code: macos-deployment-target
  severity: error
  title: The build aims at a macOS older than 10.5
  brief: deployment target too old
  message: The build aims at a macOS older than 10.5, whose programs cannot record where CUDA's libraries are.
  fix:
    - "Set the deployment target to 10.5 or later, and build again:"
    - $ export MACOSX_DEPLOYMENT_TARGET=10.9
    - "Or let cudawiz write that and the right -arch flags into PyCUDA's site config:"
    - $ cudawiz setup
  symptoms:
    - '-rpath can only be used when targeting Mac OS X 10\.5 or later'
    - 'Deployment Target < 10\.\d+ is invalid'
    - 'invalid deployment target for -stdlib=libc\+\+'
    - 'MACOSX_DEPLOYMENT_TARGET mismatch'

- code: macos-wrong-arch
  severity: error
  title: An extension was built for another processor type than its Python
  brief: wrong -arch
  message: The extension and its Python or CUDA's libraries were built for different processor types.
  fix:
    - "This writes -arch flags that match the Python into PyCUDA's site config. Then build again:"
    - $ cudawiz setup
  symptoms:
    - 'mach-o,? (?:file, )?but (?:wrong|is an incompatible) architecture'
    - 'libcu\w+\.dylib.*(?:missing required architecture|not the architecture being linked)'

- code: mac-needs-clang
  severity: error
  title: On a Mac, this toolkit accepts only Apple's clang
  brief: a Mac needs Apple's clang
  message: On a Mac, CUDA {{cuda}} accepts only Apple's clang from the Xcode of its time, and not {{compiler}}.
  fix:
    - "Install the command-line tools of an Xcode that the toolkit's guide lists, then:"
    - $ cudawiz setup --cxx /usr/bin/clang++
  symptoms:
    - 'clang and clang\+\+ are the only supported host compilers on Mac'
    - "The version \\('[\\d.]+'\\) of the host compiler \\('(?:Apple )?clang'\\) is not supported"
    - 'GNU C/C\+\+ compiler is no longer supported as a host compiler on Mac'

- code: gcc-is-clang
  severity: error
  title: The program named gcc is really clang
  brief: gcc is really clang
  message: The program named gcc here is really clang, and nvcc gives it options that only gcc knows.
  log_fix:
    - "Tell nvcc that the compiler is clang, by adding -ccbin /usr/bin/clang++ to its options. This does it for good:"
    - $ cudawiz setup
  fix:
    - Tell nvcc that the compiler is clang, by adding -ccbin and the path of clang++ to its options.
  symptoms:
    - "clang(?:\\+\\+)?(?:-\\d+)?: error: (?:unsupported option|unknown argument:?) '-dumpspecs'"

- code: unsupported-cpu
  severity: error
  title: There is no current CUDA for this kind of processor
  brief: unsupported processor
  message: CUDA needs a 64-bit x86 or Arm system, and this one is {{cpu}}.
  fix:
    - "{{#power}}The last release for POWER is CUDA 12.4, in NVIDIA's CUDA Toolkit Archive.{{/power}}"
    - "{{^power}}If the processor has 64 bits, install a 64-bit Linux. If not, use another machine, for example over ssh.{{/power}}"
  explains: [no-toolkit, no-compiler, nvcc-broken, toolkit-runtime-only]

- code: no-glibc
  severity: error
  title: This Linux lacks the C library that CUDA needs
  brief: no glibc
  message: NVIDIA builds CUDA only for the GNU C library (glibc), and this system has another.
  fix:
    - Work in a container or on a machine with a distribution such as Debian, Ubuntu or Fedora.
  explains: [no-toolkit, no-compiler, nvcc-broken]

# Other findings that call for another toolkit end with this one's fix.
- code: no-toolkit
  severity: error
  title: No CUDA toolkit is installed
  brief: no toolkit
  message: No CUDA toolkit is installed. It holds nvcc, the compiler for GPU code, and is separate from the driver.
  fix:
    debian:
      - "{{#distro_fits}}For all users, from Debian's non-free or Ubuntu's multiverse section:{{/distro_fits}}"
      - "{{#distro_fits}}$ sudo apt install nvidia-cuda-toolkit{{/distro_fits}}"
      - "{{^distro_fits}}{{#wanted}}For all users, add NVIDIA's repository as developer.nvidia.com/cuda-downloads shows, then:{{/wanted}}{{/distro_fits}}"
      - "{{^distro_fits}}{{#wanted}}$ sudo apt install cuda-toolkit-{{wanted_dash}}{{/wanted}}{{/distro_fits}}"
    wsl:
      - "{{#wanted}}For all users, add NVIDIA's WSL-Ubuntu repository as developer.nvidia.com/cuda-downloads shows. Then install this package only, because the others bring a Linux driver that breaks WSL:{{/wanted}}"
      - "{{#wanted}}$ sudo apt install cuda-toolkit-{{wanted_dash}}{{/wanted}}"
    jetson:
      - "For all users, with the rest of JetPack:"
      - $ sudo apt install nvidia-jetpack
    fedora:
      - "{{#wanted}}For all users, add NVIDIA's repository as developer.nvidia.com/cuda-downloads shows, then:{{/wanted}}"
      - "{{#wanted}}$ sudo dnf install cuda-toolkit-{{wanted_dash}}{{/wanted}}"
    opensuse:
      - "{{#wanted}}For all users, add NVIDIA's repository as developer.nvidia.com/cuda-downloads shows, then:{{/wanted}}"
      - "{{#wanted}}$ sudo zypper install cuda-toolkit-{{wanted_dash}}{{/wanted}}"
    arch:
      - "{{#distro_fits}}For all users:{{/distro_fits}}"
      - "{{#distro_fits}}$ sudo pacman -S cuda{{/distro_fits}}"
    always:
      - "{{#wanted}}For you alone and without root, this downloads a toolkit that suits the machine, and a compiler for it:{{/wanted}}"
      - "{{#wanted}}$ cudawiz setup --install toolkit,compiler{{/wanted}}"
      - "{{^wanted}}No known CUDA release suits both this GPU and this driver. Update the driver, or use a machine with a newer GPU.{{/wanted}}"
  log_fix:
    - "This downloads a toolkit that suits the machine, and a compiler for it, without root:"
    - $ cudawiz setup --install toolkit,compiler
  symptoms:
    - 'nvcc: (?:command )?not found|[Cc]ommand (?:not found: nvcc|.nvcc. not found)|Unknown command:? .?nvcc|nvcc: Command not found'
    - 'nvcc not in path'
    - "error invoking 'nvcc --version'"
    - "No such file or directory: '(?:[^'\\n]*/)?nvcc'|make.*nvcc: No such file or directory"
    - 'No CMAKE_CUDA_COMPILER could be found|Failed to find nvcc|Could not find .?nvcc'
    - 'CUDA_HOME environment variable is not set'
    - 'fatal error: cuda(?:_runtime(?:_api)?)?\.h: No such file'
    - "'cuda(?:_runtime(?:_api)?)?\\.h' file not found"
    - '\bno nvcc in \(|\bnvcc''? (?:binary |executable )?(?:(?:was |is )?not found|could not be (?:located|found)|is currently not installed)|nvcc: No such file or directory'
    - 'CUDA_TOOLKIT_ROOT_DIR not found or specified|Specify CUDA_TOOLKIT_ROOT_DIR|Looking for a CUDA compiler - NOTFOUND|CUDA Toolkit not found'
    - 'Could NOT find CUDA(?:Toolkit)? \(missing:[\w ]*(?:ROOT_DIR|NVCC_EXECUTABLE|BIN_DIR)'

- code: toolkit-runtime-only
  severity: error
  title: Only CUDA's libraries are installed, without its compiler
  brief: has no nvcc
  message: "{{root}} holds part of CUDA, but not nvcc. It can run finished programs, and cannot build any."
  fix:
    conda:
      - "Add the compiler to that environment:"
      - "$ conda install -p {{root}} -c conda-forge cuda-nvcc{{#cuda}} cuda-version={{cuda}}{{/cuda}}"
    other:
      - If this is a container, start from an image whose tag has "devel" in place of "runtime" or "base".
  explains: [nvcc-not-on-path]

- code: wheel-has-no-nvcc
  severity: error
  title: The nvcc wheel for CUDA 12 and older holds no nvcc
  brief: this wheel has no nvcc
  message: Despite its name, pip's nvcc package for CUDA {{cuda}} holds no nvcc. Only those for CUDA 13 and later do.
  explains: [nvcc-not-on-path]

- code: nvcc-broken
  severity: error
  title: The toolkit's nvcc does not run
  brief: its nvcc does not run
  message: "{{nvcc}} does not work: {{why}}."
  fix:
    - Reinstall that toolkit, or get another.
  explains: [nvcc-not-on-path]
  symptoms:
    - '(?:nvcc|cicc|ptxas): cannot execute binary file'
    - "(?:nvcc|cicc|ptxas): /lib\\S+: version .GLIBC_[\\d.]+' not found"

- code: toolkit-not-run
  severity: error
  title: A toolkit was left untried, for safety
  brief: not tried; choose it to try it
  message: "{{nvcc}} was not started, because {{why}}."
  fix:
    - "If you trust it, name it yourself:"
    - $ cudawiz setup --cuda {{root}}

# The findings about other missing parts end with this one's fix.
- code: toolkit-incomplete
  severity: error
  title: A part of the toolkit is missing
  brief: lacks {{part}}
  message: The toolkit in {{root}} lacks {{part}}, so nvcc cannot build programs.
  log_message: The toolkit lacks its part {{part}}.
  fix:
    conda:
      - $ conda install -p {{root}} -c conda-forge --force-reinstall {{conda_packages.names}}{{#cuda}} cuda-version={{cuda}}{{/cuda}}
    debian:
      - "{{#debs}}$ sudo apt install --reinstall {{debs.names}}{{/debs}}"
      - "{{#debian}}$ sudo apt install --reinstall nvidia-cuda-toolkit nvidia-cuda-dev{{/debian}}"
    fedora:
      - "{{#rpms}}$ sudo dnf install {{rpms.names}}{{/rpms}}"
    opensuse:
      - "{{#rpms}}$ sudo zypper install --force {{rpms.names}}{{/rpms}}"
    arch:
      - "{{#arch}}$ sudo pacman -S cuda{{/arch}}"
    always:
      - "{{#wheels}}$ python -m pip install {{wheels.names}}{{/wheels}}"
      - "A whole toolkit can be downloaded for you alone, without root:"
      - $ cudawiz setup --install toolkit
  log_fix:
    - "This names each missing part and its package:"
    - $ cudawiz doctor
    - "A whole toolkit can be downloaded for you alone, without root:"
    - $ cudawiz setup --install toolkit
  explains: [test-compile-failed]
  symptoms:
    - '\b(?<part>cicc|ptxas|fatbinary|nvlink|cudafe\+\+): (?:command not found|not found|No such file|Permission denied)'
    - 'fatal error: (?<part>cuda(?:_runtime(?:_api)?)?\.h): No such file'
    - "'(?<part>cuda(?:_runtime(?:_api)?)?\\.h)' file not found"
    - "(?:fatal error: '?|cannot open source file \")(?<part>(?:crt|nv|cuda/std|thrust|cub)/[\\w./]+|(?:host_config|host_defines|driver_types|vector_types|builtin_types|device_types|cuda_(?!runtime(?:_api)?\\.)\\w+|cublas\\w*|cusparse\\w*|cusolver\\w*|cufft\\w*|nvrtc|nvml|nvToolsExt|cupti\\w*|npp\\w*|cuComplex|cudaGL|cudaTypedefs|cooperative_groups|fatbinary_section|(?:device|driver|library|math|sm|texture|vector|channel)_(?:launch_parameters|functions|types|constants|descriptor))\\.h(?:pp)?)(?:: No such file|' file not found|\")"
    - '(?:cannot find|unable to find library) -l(?<part>cudart(?:_static)?|cudadevrt|culibos|(?:cublas|cufft|cusparse|cusolver|nvrtc|npp|nvJitLink|nvToolsExt)\w*)\b'
    - 'Path to (?<part>libdevice) library not specified|(?:error|fatal).*(?<part>libdevice)\S*\.bc'
    - 'Could NOT find CUDA(?:Toolkit)? \(missing:(?: (?:CUDA\w*_INCLUDE_DIR\w*|CUDA_CUDART\w*))+\)'

- code: toolkit-lacks-pycuda-part
  severity: warning
  title: The toolkit lacks a part that PyCUDA needs
  brief: lacks {{part}}, for PyCUDA
  message: The toolkit in {{root}} lacks {{part}}. nvcc works, but PyCUDA cannot be built with it.
  log_message: The toolkit lacks {{part}}, which comes in a package of its own.
  log_fix:
    - "That package is cuda-profiler-api in conda and in NVIDIA's repositories, and nvidia-cuda-profiler-api in pip. This gives the command for your toolkit:"
    - $ cudawiz doctor
  symptoms:
    - "fatal error: '?(?<part>cudaProfiler\\.h|cuda_profiler_api\\.h)(?:: No such file|' file not found)"

- code: curand-missing
  severity: note
  title: The toolkit lacks cuRAND
  brief: lacks cuRAND
  message: The toolkit in {{root}} lacks {{part}}, so PyCUDA will be built without its random numbers (pycuda.curandom).

- code: pycuda-needs-curand
  severity: warning
  title: The build needs cuRAND, and the toolkit lacks it
  brief: lacks cuRAND
  message: The toolkit in {{root}} lacks {{part}}, so a plain "pip install pycuda" fails. It can be built without cuRAND.
  log_message: The build needs cuRAND, CUDA's random number library, which is not installed.
  log_fix:
    - "This makes PyCUDA do without it. To have it, install libcurand-dev from conda-forge or NVIDIA's repository first:"
    - $ cudawiz setup
  explains: [curand-missing]
  symptoms:
    - '(?:cannot find|unable to find library|library not found for) -lcurand\b'
    - "fatal error: '?(?<part>curand\\w*\\.h)(?:: No such file|' file not found)"

- code: libcuda-not-linked
  severity: error
  title: The linker does not find libcuda
  brief: libcuda not found for linking
  message: >-
    The linker does not find libcuda.so, the driver's library. Toolkits keep a copy for linking in a
    folder named stubs, where the linker does not look unless it is told.
  fix:
    - "For PyCUDA, this puts that folder into the site config:"
    - $ cudawiz setup
    - >-
      For another build, add -L and the toolkit's lib64/stubs folder (on WSL, /usr/lib/wsl/lib) to its
      link flags; for cabal, use --extra-lib-dirs. Never put it on LD_LIBRARY_PATH.
  symptoms:
    - '(?:cannot find|unable to find library|library not found for) -l(?:cuda|nvidia-ml)\b'
    - 'could not find CUDA driver library|library containing cuDriverGetVersion\.\.\. no'
    - 'Missing (?:\(or bad\) )?C librar(?:y|ies):.*\bcuda\b'
    - 'undefined reference to .cu(?:Init|DriverGetVersion|DeviceGet)\b'

- code: toolkit-layout-differs
  severity: note
  title: The build looks for CUDA's files in the wrong folders
  brief: not the usual layout
  message: >-
    This toolkit keeps its headers in {{include}} and its libraries in {{lib}}. Builds that expect
    the layout of /usr/local/cuda must be told so.
  log_message: >-
    The build expects the layout of /usr/local/cuda. conda keeps CUDA's files under targets/ and has
    no lib64; Debian and Ubuntu spread them over /usr.
  fix:
    - "This tells PyCUDA and other build tools:"
    - $ cudawiz setup
  symptoms:
    - 'fatal error: cuda(?:_runtime(?:_api)?)?\.h: No such file'
    - '(?:cannot find|unable to find library) -l(?:curand|cudart|cudadevrt|culibos|cublas|cufft|cusparse|cusolver|nvrtc|npp|nvJitLink|nvToolsExt)\w*'
    - 'Could not find path: \["[^"\n]*/lib(?:64)?"'
    - 'Does not exist: \S*/include/cuda\.h'
    - 'Could NOT find CUDA(?:Toolkit)? \(missing:(?: (?:CUDA\w*_INCLUDE_DIR\w*|CUDA_CUDART\w*))+\)'

- code: toolkit-mixed
  severity: warning
  title: The toolkit's parts come from different releases
  brief: mixed with {{headers}}
  message: The toolkit in {{root}} has nvcc {{cuda}}, but the headers of CUDA {{headers}}.
  fix:
    conda:
      - "Bring all its parts to one release:"
      - $ conda install -p {{root}} -c conda-forge cuda-version={{cuda}} cuda-nvcc cuda-cudart-dev
    other:
      - "{{#wheel}}Bring all its parts to one release:{{/wheel}}"
      - "{{#wheel}}$ python -m pip install 'cuda-toolkit[nvcc,cudart,crt,nvvm]=='{{cuda}}'.*'{{/wheel}}"
      - "{{^wheel}}Remove that toolkit, and install one release into an empty folder.{{/wheel}}"
    always:
      - "Or get a whole toolkit for you alone, without root:"
      - $ cudawiz setup --install toolkit
  explains: [test-compile-failed]
  symptoms:
    - 'CUDA compiler and CUDA toolkit headers are incompatible'
    - "ptxas.*Unsupported \\.version [\\d.]+; current version is"
    - "macro .__cudaLaunch. (?:passed|requires) \\d+ arguments"

- code: toolkit-too-old
  severity: error
  title: The toolkit is older than the GPU
  brief: too old for your GPU
  message: >-
    CUDA {{cuda}} is older than the {{gpu}} (capability {{capability}}) and cannot build for it.
    {{#bound}}That takes CUDA {{bound}} or later.{{/bound}}
  log_message: The nvcc in use is too old {{#arch}}to know the GPU architecture {{arch}}{{/arch}}{{^arch}}for what is being built{{/arch}}.
  log_fix:
    - "sm_86 needs CUDA 11.1, sm_89 and sm_90 need 11.8, and sm_100 and sm_120 need 12.8. This gets a toolkit that suits your GPU:"
    - $ cudawiz setup --install toolkit
  symptoms:
    - "(?i)Unsupported gpu architecture:? '?(?<arch>(?:compute|sm)_(?:7[25]|[89]\\d|1\\d\\d)[af]?)\\b"
    - "Value '(?<arch>(?:compute|sm)_(?:7[25]|[89]\\d|1\\d\\d)[af]?)' is not defined for option"
    - 'is only supported on CUDA \d+\.\d+ and above|(?:requires|needs) CUDA (?:version )?(?:>= ?\d+\.\d+|\d+\.\d+ or (?:higher|later|newer|above))'
    - 'Could NOT find CUDA(?:Toolkit)?: Found unsuitable version|Value ''c\+\+\d\d'' is not defined for option ''std'''
    - 'Unsupported gpu architecture ''compute_native''|Value ''native'' is not defined for option|Unknown option ''-+generate-dependencies-with-compile'''

- code: toolkit-dropped-gpu
  severity: error
  title: The toolkit no longer builds for this GPU
  brief: too new for your GPU
  message: >-
    CUDA {{cuda}} no longer builds for the {{gpu}} (capability {{capability}}), whatever nvidia-smi shows.
    {{#bound}}The last release that does is CUDA {{bound}}.{{/bound}}
  log_message: The nvcc in use no longer builds for the GPU architecture {{arch}}.
  log_fix:
    - If you have no such GPU, take that architecture out of the build's list.
    - "If you do, CUDA 12.9 is the last for sm_50 to sm_70, and 11.8 for sm_35 and sm_37. This gets a toolkit that suits your GPU:"
    - $ cudawiz setup --install toolkit
  symptoms:
    - "(?i)Unsupported gpu architecture:? '?(?<arch>(?:compute|sm)_(?:[1-6]\\d|7[02]))\\b"
    - "Value '(?<arch>(?:compute|sm)_(?:[1-6]\\d|7[02]))' is not defined for option"

- code: toolkit-too-new-for-driver
  severity: error
  title: The toolkit is newer than the driver can run
  brief: needs a newer driver
  message: The driver runs CUDA up to {{ceiling}}, so programs built with CUDA {{cuda}} do not start.
  log_message: The program was built with a newer CUDA than the driver can run.
  fix:
    wsl: ["Update the NVIDIA driver in Windows, or use an older toolkit."]
    other: ["Update the NVIDIA driver{{#needed}} to {{needed}} or later{{/needed}}, or use an older toolkit."]
  log_fix:
    - "Update the NVIDIA driver, or build again with a toolkit that it can run. This gets one, without root:"
    - $ cudawiz setup --install toolkit
  explains: [ptx-newer-than-driver, toolkit-ahead-of-driver]
  symptoms:
    - '(?:CUDA )?driver version is insufficient(?: for CUDA runtime version)?|cudaErrorInsufficientDriver'
    - 'The NVIDIA driver on your system is too old'
    - 'cudaGetDeviceCount returned 35\b|unsatisfied condition: cuda>='

- code: toolkit-ahead-of-driver
  severity: warning
  title: The toolkit is a little newer than the driver
  brief: newer than the driver
  message: >-
    CUDA {{cuda}} is newer than the driver, which knows CUDA up to {{ceiling}}. Code built for your
    exact GPU usually runs; PTX and new features do not.
  log_message: The driver cannot load the kernel, most likely because a newer toolkit built it.
  fix:
    wsl: ["Update the NVIDIA driver in Windows, or use a toolkit no newer than {{ceiling}}."]
    other: ["Update the NVIDIA driver{{#needed}} to {{needed}} or later{{/needed}}, or use a toolkit no newer than {{ceiling}}."]
  log_fix:
    - "Update the NVIDIA driver, or build again with a toolkit no newer than it. This gets one, without root:"
    - $ cudawiz setup --install toolkit
  symptoms:
    - 'device kernel image is invalid|CUDA_ERROR_INVALID_IMAGE|cudaErrorInvalidKernelImage'
    - 'cudaErrorCallRequiresNewerDriver|API call is not supported in the installed CUDA driver'

- code: ptx-newer-than-driver
  severity: error
  title: The driver cannot read the toolkit's PTX
  brief: PTX too new for the driver
  message: >-
    The {{gpu}} would get only PTX (code that the driver must finish compiling), and this driver reads
    PTX only up to CUDA {{ceiling}}, not {{cuda}}.
  log_message: The program holds only PTX for this GPU, from a newer CUDA than the driver can read.
  fix:
    - "Build machine code for this GPU, or update the driver:"
    - $ cudawiz setup --arch {{arch}}
  log_fix:
    - "Update the driver, or build again with machine code for your exact GPU. This makes nvcc do that:"
    - $ cudawiz setup
  explains: [toolkit-ahead-of-driver]
  symptoms:
    - '(?:the provided )?PTX was compiled with an unsupported toolchain|UNSUPPORTED_PTX_VERSION|cudaErrorUnsupportedPtxVersion'

- code: arch-unsupported
  severity: error
  title: The toolkit cannot build a chosen architecture
  brief: cannot build {{arch}}
  message: CUDA {{cuda}} cannot build for the architecture {{arch}}.
  fix:
    - Leave that architecture out, or choose another toolkit.
  explains: [test-compile-failed, toolkit-too-old, toolkit-dropped-gpu]

- code: archs-miss-gpu
  severity: warning
  title: The code was not built for this GPU
  brief: not built for your GPU
  message: Code built for {{archs}} does not run on the {{gpu}}, which needs {{arch}}.
  fix:
    - "Add it to the architectures, or build for it alone:"
    - $ cudawiz setup --arch {{arch}}
  log_fix:
    - "Build again for your GPU's architecture. This makes nvcc and CMake do that:"
    - $ cudawiz setup
  symptoms:
    - 'no kernel image is available|NO_BINARY_FOR_GPU|cudaErrorNoKernelImageForDevice|no binary for gpu'
    - 'invalid device function|cudaErrorInvalidDeviceFunction'

- code: no-compiler
  severity: error
  title: No C++ compiler is installed
  brief: no compiler
  message: No C++ compiler is installed. nvcc needs one for the CPU half of your code.
  fix:
    debian: ["$ sudo apt install g++"]
    fedora: ["$ sudo dnf install gcc-c++"]
    opensuse: ["$ sudo zypper install gcc-c++"]
    arch: ["$ sudo pacman -S gcc"]
    macos: ["$ xcode-select --install"]
    always:
      - "Without root, this downloads one that suits the toolkit:"
      - $ cudawiz setup --install compiler
  symptoms:
    - '^(?:gcc|g\+\+): No such file or directory'
    - 'Failed to preprocess host compiler properties'
    - "command '(?:\\S*-)?(?:gcc|g\\+\\+|c\\+\\+)' failed: No such file|unable to execute '(?:\\S*-)?(?:gcc|g\\+\\+)'"
    - 'No such file or directory: ''(?:g\+\+|c\+\+|gcc)''|(?<![\w-])(?:g\+\+|gcc): (?:[Cc]ommand )?not found|No CMAKE_CXX_COMPILER could be found'

- code: compiler-lacks-cxx
  severity: error
  title: The compiler is installed for C, but not for C++
  brief: C only; its C++ half is missing
  message: "{{compiler}} ({{cxx}}) is installed for C only, and nvcc needs its C++ half. A g++ of another version does not help it."
  log_message: The compiler that nvcc starts is installed for C only. It needs the g++ of the same version.
  fix:
    conda:
      - "Install gxx_linux-64{{#major}}={{major}}{{/major}} from conda-forge into that compiler's environment."
    debian:
      - "{{^is_clang}}$ sudo apt install g++{{#major}}-{{major}}{{/major}}{{/is_clang}}"
      - "{{#is_clang}}clang takes its C++ headers from the newest gcc that is installed. Add that one's g++, such as g++-14.{{/is_clang}}"
    fedora: ["$ sudo dnf install gcc-c++"]
    opensuse: ["$ sudo zypper install gcc{{major}}-c++"]
    arch: ["$ sudo pacman -S gcc"]
    always:
      - "Without root, this downloads a whole compiler:"
      - $ cudawiz setup --install compiler
  log_fix:
    debian: ["$ sudo apt install g++-$(gcc -dumpversion)"]
    fedora: ["$ sudo dnf install gcc-c++"]
    opensuse: ["$ sudo zypper install gcc-c++"]
    arch: ["$ sudo pacman -S gcc"]
    always:
      - "Or have nvcc use a whole compiler, downloading one if need be:"
      - $ cudawiz setup --install compiler
  symptoms:
    - 'Failed to preprocess host compiler properties'
    - 'cc1plus.{0,12}execvp|(?:cannot execute|error trying to exec) .{1,3}cc1plus'
    - "fatal error: '(?:cmath|cstddef|cstdlib|new|iostream)' file not found"

- code: compiler-broken
  severity: error
  title: The compiler does not work
  brief: does not work
  message: "{{cxx}} cannot be used: {{why}}."
  fix:
    - "{{#library_path}}A folder on LD_LIBRARY_PATH may hide a library of the compiler's. If it works after this, take that folder out where it is set:{{/library_path}}"
    - "{{#library_path}}$ unset LD_LIBRARY_PATH{{/library_path}}"
    - "Reinstall it, or download another compiler without root:"
    - $ cudawiz setup --install compiler
  symptoms:
    - '(?:cc1plus|cc1|g\+\+|gcc): (?:error while loading shared libraries|symbol lookup error)'

- code: compiler-not-run
  severity: error
  title: A compiler was left untried, for safety
  brief: not tried; choose it to try it
  message: "{{cxx}} was not started, because {{why}}."
  fix:
    - "If you trust it, name it yourself:"
    - $ cudawiz setup --cxx {{cxx}}

- code: compiler-too-new
  severity: error
  title: The compiler is newer than the toolkit accepts
  brief: too new for CUDA {{cuda}}
  message: "{{compiler}} is newer than CUDA {{cuda}} accepts (up to {{family}} {{limit}})."
  log_message: >-
    The compiler is newer than this CUDA toolkit accepts{{#gcc}} (up to gcc {{gcc}}){{/gcc}}{{#clang}} (clang older than {{clang}}){{/clang}}.
  fix:
    conda:
      - "{{#gcc}}Install gxx_linux-64={{gcc}} from conda-forge into that compiler's environment.{{/gcc}}"
    debian:
      - "{{#gcc}}Install an older gcc beside it; your other builds keep the one that they have:{{/gcc}}"
      - "{{#gcc}}$ sudo apt install g++-{{gcc}}{{/gcc}}"
    fedora:
      - "{{#gcc}}Install an older gcc beside it, if your release still offers one:{{/gcc}}"
      - "{{#gcc}}$ sudo dnf install gcc{{gcc}}-c++{{/gcc}}"
    rhel:
      - "{{#gcc}}Install an older gcc beside it, if your release offers one:{{/gcc}}"
      - "{{#gcc}}$ sudo dnf install gcc-toolset-{{gcc}}-gcc-c++{{/gcc}}"
    opensuse:
      - "{{#gcc}}Install an older gcc beside it; your other builds keep the one that they have:{{/gcc}}"
      - "{{#gcc}}$ sudo zypper install gcc{{gcc}}-c++{{/gcc}}"
    arch:
      - "{{#gcc}}Install an older gcc beside it. If pacman no longer has it, the AUR does:{{/gcc}}"
      - "{{#gcc}}$ sudo pacman -S gcc{{gcc}}{{/gcc}}"
    always:
      - "This has nvcc use a compiler that fits, and downloads one without root if there is none:"
      - $ cudawiz setup --install compiler
  explains: [libstdcxx-too-new, test-compile-failed]
  symptoms:
    - 'unsupported GNU version!?(?: gcc versions later than (?<gcc>\d+))?'
    - 'unsupported clang version!?(?: clang version must be less than (?<clang>\d+))?'
    - 'gcc versions later than (?<gcc>\d+) are not supported|installed version of \S+ \([\d.]+\) is greater than the maximum required version by CUDA'
    - 'intrin\.h\(\d+\): error: identifier "__builtin_ia32_\w+" is undefined|attribute "__malloc__" does not take arguments'

- code: compiler-beyond-limit
  severity: note
  title: The compiler works although the toolkit does not promise it
  brief: works, though unsupported
  message: "{{compiler}} is newer than CUDA {{cuda}} is made for, but the test compile passed."

- code: libstdcxx-too-new
  severity: error
  title: The compiler's C++ library is newer than CUDA can read
  brief: its C++ library is too new
  message: >-
    CUDA {{cuda}} cannot read the C++ library{{#libstdcxx}} of gcc {{libstdcxx}}{{/libstdcxx}} that {{compiler}} uses.
    {{#is_clang}}An older clang does not help, since each takes the library of the newest gcc.{{/is_clang}}
  log_message: >-
    The compiler's C++ library (libstdc++) is newer than this CUDA can read. -allow-unsupported-compiler
    only hides that, and an older clang still takes the library of the newest gcc.
  fix:
    - "Use an older g++{{#gcc}} ({{gcc}} at most){{/gcc}}, or a newer toolkit. This picks one that works, and downloads it if need be:"
    - $ cudawiz setup --install compiler
  symptoms:
    - 'identifier "(?:__is_(?:array|function|reference|object|member_\w+|pointer|const|volatile|\w*bounded_array|scoped_enum|(?:nothrow_)?invocable|(?:nothrow_)?convertible)|__(?:remove|add)_\w+|__decay|__array_rank|__type_pack_element|__reference_\w+_temporary|__builtin_operator_(?:new|delete)|char8_t|_Float(?:32|64|128)x?)" is undefined'
    - 'c\+\+config\.h\(\d+\): error: user-defined literal operator not found'
    - '__float128 is not supported on this target'
    - "error: unknown type name '__T\\d+'"
    - '/include/c\+\+/[\d.]+/(?:type_traits|bits/\w+\.h)\(\d+\): error: type name is not allowed'
    - 'bits/floatn(?:-common)?\.h\(\d+\): error: invalid combination of type specifiers'

- code: nvcc-11-with-gcc-11
  severity: error
  title: CUDA 11.5 and older mishandle the C++ library of gcc 11
  brief: CUDA {{cuda}} fails on its headers
  message: CUDA {{cuda}} accepts {{compiler}}, but fails on its C++ library as soon as a program includes <functional>.
  fix:
    debian:
      - "Install gcc 10 beside it:"
      - $ sudo apt install g++-10
    always:
      - "Use gcc 10 for CUDA, or CUDA 11.6.2 or later. This picks a compiler that works, and downloads it if need be:"
      - $ cudawiz setup --install compiler
  symptoms:
    - 'std_function\.h:\d+:\d+: error: parameter packs not expanded'

- code: glibc-too-new
  severity: error
  title: The toolkit clashes with the system's newer C library
  brief: clashes with glibc {{glibc}}
  message: >-
    CUDA {{cuda}} and the newer C library (glibc{{#glibc}} {{glibc}}{{/glibc}}) declare the same math
    functions in different ways, so nvcc fails on every file. Another gcc does not help.
  log_message: >-
    This CUDA toolkit and the newer C library (glibc 2.41 or later) declare {{function}} in different
    ways. Another gcc does not help.
  fix:
    - "{{#cured}}An include folder of cudawiz's own cures it, without root and without changing the toolkit. The test compile passed with it:{{/cured}}"
    - "{{#cured}}$ cudawiz setup{{/cured}}"
    - "{{^cured}}Use CUDA 13.2 or later, or a compiler that brings older C headers of its own:{{/cured}}"
    - "{{^cured}}$ cudawiz setup --install compiler{{/cured}}"
  log_fix:
    - "An include folder of cudawiz's own cures it, without root and without changing the toolkit:"
    - $ cudawiz setup
    - CUDA 13.0 and later need no cure on glibc 2.41, and CUDA 13.2 and later none on glibc 2.42.
  explains: [glibc-overlay]
  symptoms:
    - 'exception specification is incompatible with that of\s+previous\s+function\s+"(?<function>(?:sinpi|cospi|sincospi|rsqrt)f?)"'
    - 'mathcalls\.h\(\d+\): error[^\n]*exception specification is incompatible'
    - "exception specification in declaration does not match.*\\n.*(?<function>sinpi|cospi|rsqrt)"

- code: glibc-overlay
  severity: note
  title: A clash between the toolkit and the C library is cured
  brief: works with a cure for glibc
  message: >-
    CUDA {{cuda}} clashes with the newer C library (glibc{{#glibc}} {{glibc}}{{/glibc}}). The set-up cures
    that with an include folder of its own, and changes no system file.

- code: test-compile-failed
  severity: error
  title: The toolkit and the compiler fail together, for an unknown reason
  brief: fails with CUDA {{cuda}}
  message: CUDA {{cuda}} and {{compiler}} could not compile a small test program together.
  fix:
    - "A toolkit and a compiler that are known to agree can be downloaded without root:"
    - $ cudawiz setup --install toolkit,compiler
    - "This makes a report to share when you ask for help:"
    - $ cudawiz doctor --markdown

# Where the chosen toolkit and compiler work, the findings below start with this one's fix.
- code: setup-not-loaded
  severity: note
  title: This terminal has not loaded the saved set-up
  brief: set-up not loaded
  message: This terminal has not loaded your saved set-up.
  fix:
    - "{{#exports}}Load your saved set-up with the line below. Start an IDE or a batch job as \"cudawiz exec{{#use}} --use {{use}}{{/use}} -- COMMAND\", since those do not read your shell's start-up file:{{/exports}}"
    - '{{#exports}}$ eval "$(cudawiz env{{#use}} --use {{use}}{{/use}})"{{/exports}}'
    - "{{^exports}}This has nvcc and PyCUDA use CUDA {{cuda}} with {{compiler}} ({{cxx}}), which are already here. Your other builds stay as they are:{{/exports}}"
    - "{{^exports}}$ cudawiz setup{{/exports}}"
    - "{{#more}}Or mend it by hand.{{/more}}"

- code: nvcc-not-on-path
  severity: error
  title: The toolkit is installed, but the shell does not find nvcc
  brief: nvcc is not on PATH
  message: CUDA {{cuda}} is installed in {{root}}, but its nvcc is not on PATH, so builds find neither it nor cuda.h.
  log_message: The program that failed did not have nvcc on its PATH, which is also how builds find cuda.h.
  fix:
    conda:
      - $ conda activate {{root}}
    other:
      - Add {{folder}} to PATH in your shell's start-up file.
  log_fix:
    - "This finds the toolkit and puts it on PATH:"
    - $ cudawiz setup
    - An IDE, a batch job and sudo do not read your shell's start-up file. Start those as "cudawiz exec{{#use}} --use {{use}}{{/use}} -- COMMAND".
  symptoms:
    - 'nvcc: (?:command )?not found|[Cc]ommand (?:not found: nvcc|.nvcc. not found)|Unknown command:? .?nvcc|nvcc: Command not found'
    - 'nvcc not in path'
    - "error invoking 'nvcc --version'"
    - "No such file or directory: '(?:[^'\\n]*/)?nvcc'|make.*nvcc: No such file or directory"
    - 'No CMAKE_CUDA_COMPILER could be found|Failed to find nvcc|Could not find .?nvcc'
    - 'CUDA_HOME environment variable is not set'
    - 'fatal error: cuda(?:_runtime(?:_api)?)?\.h: No such file'
    - "'cuda(?:_runtime(?:_api)?)?\\.h' file not found"
    - '\bno nvcc in \(|\bnvcc''? (?:binary |executable )?(?:(?:was |is )?not found|could not be (?:located|found)|is currently not installed)|nvcc: No such file or directory'
    - 'CUDA_TOOLKIT_ROOT_DIR not found or specified|Specify CUDA_TOOLKIT_ROOT_DIR|Looking for a CUDA compiler - NOTFOUND|CUDA Toolkit not found'
    - 'Could NOT find CUDA(?:Toolkit)? \(missing:[\w ]*(?:ROOT_DIR|NVCC_EXECUTABLE|BIN_DIR)'

- code: old-nvcc-first
  severity: warning
  title: An old nvcc hides a newer toolkit
  brief: an old nvcc comes first
  message: The nvcc that your shell finds, {{path}}, is CUDA {{old}}. It hides the newer CUDA {{cuda}} in {{root}}.
  log_message: An old nvcc, often the distribution's /usr/bin/nvcc, comes first on PATH and hides a newer toolkit.
  fix:
    - "This puts the newer one first:"
    - $ cudawiz setup --cuda {{root}}
  log_fix:
    - "This lists every toolkit, and puts the one that you choose first:"
    - $ cudawiz setup
  symptoms:
    - "(?i)Unsupported gpu architecture:? '?(?<arch>(?:compute|sm)_(?:7[25]|[89]\\d|1\\d\\d)[af]?)\\b"
    - "Value '(?<arch>(?:compute|sm)_(?:7[25]|[89]\\d|1\\d\\d)[af]?)' is not defined for option"
    - 'is only supported on CUDA \d+\.\d+ and above|(?:requires|needs) CUDA (?:version )?(?:>= ?\d+\.\d+|\d+\.\d+ or (?:higher|later|newer|above))'
    - 'Could NOT find CUDA(?:Toolkit)?: Found unsuitable version|Value ''c\+\+\d\d'' is not defined for option ''std'''
    - 'Unsupported gpu architecture ''compute_native''|Value ''native'' is not defined for option|Unknown option ''-+generate-dependencies-with-compile'''

- code: nvcc-is-link
  severity: error
  title: nvcc is started through a link
  brief: nvcc is a link
  message: "{{path}} is a symbolic link to {{real}}. Started that way, nvcc tells its version but cannot find its own parts."
  log_message: nvcc does not find its own parts, as happens when it is started through a symbolic link.
  fix:
    - Remove the link, and put the real nvcc's folder on PATH.
  symptoms:
    - '(?:<command-line>|cc1plus): fatal error: cuda_runtime\.h: No such file'
    - '\b(?:cicc|ptxas|cudafe\+\+): (?:command )?not found'

- code: cuda-link-dead
  severity: error
  title: A link points to a toolkit that is gone
  brief: a dead link
  message: "{{link}} is a link to {{target}}, which no longer exists."
  fix:
    - "Remove the link, or point it at a toolkit that exists:"
    - $ sudo rm {{link}}
  explains: [nvcc-not-on-path, no-toolkit]

- code: launcher-stale
  severity: error
  title: The saved set-up names a toolkit or compiler that is gone
  brief: the set-up is out of date
  message: Your saved set-up uses {{gone}}, which no longer exists.
  fix:
    - "Choose again from what is installed now:"
    - $ cudawiz repair
  explains: [no-toolkit]

- code: nvcc-target-gone
  severity: error
  title: nvcc is set to start a program that is gone
  brief: nvcc starts a missing program
  message: A plain nvcc is set to start {{gone}}, which does not exist.
  fix:
    - "Correct that path where it is set: in {{#path}}{{path}} if that is a script, or else in {{/path}}NVCC_CCBIN, NVCC_PREPEND_FLAGS or NVCC_APPEND_FLAGS."
  log_message: nvcc is told to use a compiler{{#gone}}, {{gone}},{{/gone}} that does not exist.
  log_fix:
    - Correct the path after -ccbin in the build, or in NVCC_CCBIN, CUDAHOSTCXX or nvcc's flags.
  explains: [no-toolkit]
  symptoms:
    - '^(?<gone>/\S*/[\w-]*(?:g\+\+|gcc|clang\+\+)[-\d.]*): No such file or directory'
    - 'Failed to preprocess host compiler properties'

- code: nvcc-wrapper-broken
  severity: error
  title: The nvcc on PATH leads to no toolkit
  brief: nvcc leads nowhere
  message: "{{path}} is the nvcc that your shell finds, but {{why}}."
  fix:
    - Remove that file, or take its folder off PATH.
  explains: [no-toolkit]

- code: gcc-not-on-path
  severity: error
  title: nvcc finds no program named gcc
  brief: no gcc on PATH
  message: A plain nvcc starts the program named gcc, and there is none on PATH. It ignores CC and CXX.
  log_fix:
    - "This tells nvcc which of your compilers to use:"
    - $ cudawiz setup
  symptoms:
    - '^(?:gcc|g\+\+): No such file or directory'
    - 'Failed to preprocess host compiler properties'

- code: compiler-check-overridden
  severity: error
  title: nvcc's check of the compiler is switched off
  brief: compiler check switched off
  message: "{{fault}} {{source}} silences that check with -allow-unsupported-compiler, which nearly always ends in errors inside system headers."
  fix:
    - Take -allow-unsupported-compiler out of {{source}}.
  explains: [compiler-too-new]
