# The platform, toolkits, compilers, and what nvcc does without our exports.
#
# Entries about the chosen toolkit and compiler can use these values: cuda ("12.4"), cuda_dash ("12-4"),
# root, a flag named after the toolkit's layout, compiler ("gcc 13.2"), cxx, and the records Toolkit,
# Compiler and Nvcc.

- code: macos-no-cuda
  severity: error
  title: There is no CUDA for this Mac
  brief: no CUDA on macOS
  message: >-
    CUDA ended on macOS with release 10.2, in 2019. {{#intel}}It needs macOS 10.13 or older, an
    NVIDIA GPU and a toolkit from that time. This Mac has no such toolkit.{{/intel}}{{^intel}}CUDA
    has never supported Apple silicon.{{/intel}}
  evidence: "{{system}} on {{#intel}}an Intel processor{{/intel}}{{^intel}}Apple silicon{{/intel}}"
  fix:
    - >-
      Use a Linux machine that has an NVIDIA GPU, such as a lab or cloud machine over ssh, and run
      cudawiz there. For a first try, you can use a hosted notebook, such as Google Colab.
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
    CUDA ended on macOS with release 10.2, so there is no newer release for this Mac.
    {{#too_new}}NVIDIA's driver supports only up to macOS 10.13, so here you can compile programs,
    but not run them.{{/too_new}}
  evidence: "{{system}} on an Intel processor"
  fix:
    - For current CUDA, use a Linux machine that has an NVIDIA GPU, for example over ssh.

- code: macos-deployment-target
  severity: error
  title: The build targets a macOS older than 10.5
  brief: deployment target too old
  message: The build targets a macOS older than 10.5. Programs for those versions cannot record where CUDA's libraries are.
  fix:
    - "Set the deployment target to 10.5 or later, and build again:"
    - $ export MACOSX_DEPLOYMENT_TARGET=10.9
    - "Or let cudawiz write that setting and the right -arch flags into PyCUDA's site config:"
    - $ cudawiz setup
  symptoms:
    - '-rpath can only be used when targeting Mac OS X 10\.5 or later'
    - 'Deployment Target < 10\.\d+ is invalid'
    - 'invalid deployment target for -stdlib=libc\+\+'
    - 'MACOSX_DEPLOYMENT_TARGET mismatch'

- code: macos-wrong-arch
  severity: error
  title: An extension and its Python were built for different processor types
  brief: wrong -arch
  message: The extension was built for a different processor type from its Python or CUDA's libraries.
  fix:
    - "Run this to write the right -arch flags into PyCUDA's site config. Then build again:"
    - $ cudawiz setup
  symptoms:
    - 'mach-o,? (?:file, )?but (?:wrong|is an incompatible) architecture'
    - 'libcu\w+\.dylib.*(?:missing required architecture|not the architecture being linked)'

- code: mac-needs-clang
  severity: error
  title: On a Mac, this toolkit accepts only Apple's clang
  brief: a Mac needs Apple's clang
  message: On a Mac, CUDA {{cuda}} does not accept {{compiler}}. It accepts only Apple's clang, from an Xcode of the same period.
  fix:
    - "Install the command-line tools of an Xcode version that the toolkit's installation guide lists, then run:"
    - $ cudawiz setup --cxx /usr/bin/clang++
  symptoms:
    - 'clang and clang\+\+ are the only supported host compilers on Mac'
    - "The version \\('[\\d.]+'\\) of the host compiler \\('(?:Apple )?clang'\\) is not supported"
    - 'GNU C/C\+\+ compiler is no longer supported as a host compiler on Mac'

- code: gcc-is-clang
  severity: error
  title: The program named gcc is really clang
  brief: gcc is really clang
  message: The program named gcc here is really clang, and nvcc gives it options that only gcc understands.
  evidence: "{{Nvcc.compiler}} is clang {{clang}}"
  log_fix:
    - "Tell nvcc that the compiler is clang, by adding -ccbin /usr/bin/clang++ to its options. Run this to make that permanent:"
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
    - "{{^power}}If the processor is 64-bit, install a 64-bit Linux. If not, use another machine, for example over ssh.{{/power}}"
  explains: [no-toolkit, no-compiler, nvcc-broken, toolkit-runtime-only]

- code: no-glibc
  severity: error
  title: This Linux lacks the C library that CUDA needs
  brief: no glibc
  message: NVIDIA builds CUDA only for the GNU C library (glibc), but this system uses a different C library.
  fix:
    - Work in a container or on a machine with a distribution such as Debian, Ubuntu or Fedora.
  explains: [no-toolkit, no-compiler, nvcc-broken]

# The rules also add this fix to other findings that need another toolkit.
- code: no-toolkit
  severity: error
  title: No CUDA toolkit is installed
  brief: no toolkit
  message: No CUDA toolkit is installed. The toolkit contains nvcc, the compiler for GPU code. It is separate from the driver.
  fix:
    debian:
      - "{{#distro_fits}}To install one for all users, from Debian's non-free or Ubuntu's multiverse section:{{/distro_fits}}"
      - "{{#distro_fits}}$ sudo apt install nvidia-cuda-toolkit{{/distro_fits}}"
      - >-
        {{^distro_fits}}{{#wanted}}To install one for all users, add NVIDIA's repository (see
        developer.nvidia.com/cuda-downloads), then run:{{/wanted}}{{/distro_fits}}
      - "{{^distro_fits}}{{#wanted}}$ sudo apt install cuda-toolkit-{{wanted_dash}}{{/wanted}}{{/distro_fits}}"
    wsl:
      - >-
        {{#wanted}}To install one for all users, add NVIDIA's WSL-Ubuntu repository (see
        developer.nvidia.com/cuda-downloads). Then install only this package, because the others
        include a Linux driver that breaks WSL:{{/wanted}}
      - "{{#wanted}}$ sudo apt install cuda-toolkit-{{wanted_dash}}{{/wanted}}"
    jetson:
      - "To install one for all users, with the rest of JetPack:"
      - $ sudo apt install nvidia-jetpack
    fedora:
      - >-
        {{#wanted}}To install one for all users, add NVIDIA's repository (see
        developer.nvidia.com/cuda-downloads), then run:{{/wanted}}
      - "{{#wanted}}$ sudo dnf install cuda-toolkit-{{wanted_dash}}{{/wanted}}"
    opensuse:
      - >-
        {{#wanted}}To install one for all users, add NVIDIA's repository (see
        developer.nvidia.com/cuda-downloads), then run:{{/wanted}}
      - "{{#wanted}}$ sudo zypper install cuda-toolkit-{{wanted_dash}}{{/wanted}}"
    arch:
      - "{{#distro_fits}}To install one for all users:{{/distro_fits}}"
      - "{{#distro_fits}}$ sudo pacman -S cuda{{/distro_fits}}"
    always:
      - "{{#wanted}}To download a suitable toolkit and compiler for your account only, without root:{{/wanted}}"
      - "{{#wanted}}$ cudawiz setup --install toolkit,compiler{{/wanted}}"
      - >-
        {{^wanted}}No known CUDA release supports both this GPU and this driver. Update the driver,
        or use a machine with a newer GPU.{{/wanted}}
  log_fix:
    - "Run this to download a suitable toolkit and compiler, without root:"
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
  message: "{{root}} contains part of CUDA, but not nvcc. It can run programs that are already built, but cannot build new ones."
  evidence: there is no {{root}}/bin/nvcc
  fix:
    conda:
      - "Add the compiler to that environment:"
      - "$ conda install -p {{root}} -c conda-forge cuda-nvcc{{#cuda}} cuda-version={{cuda}}{{/cuda}}"
    other:
      - If this is a container, start from an image whose tag has "devel" instead of "runtime" or "base".
  explains: [nvcc-not-on-path]

- code: wheel-has-no-nvcc
  severity: error
  title: The nvcc wheel for CUDA 12 and older does not contain nvcc
  brief: this wheel has no nvcc
  message: >-
    Despite its name, pip's nvcc package for CUDA {{cuda}} does not contain nvcc. Only the packages
    for CUDA 13 and later do.
  evidence: there is no {{root}}/bin/nvcc
  explains: [nvcc-not-on-path]

- code: nvcc-broken
  severity: error
  title: The toolkit's nvcc does not run
  brief: its nvcc does not run
  message: "{{Toolkit.nvcc}} does not work: {{Toolkit.broken}}."
  fix:
    - Reinstall that toolkit, or install another one.
  explains: [nvcc-not-on-path]
  symptoms:
    - '(?:nvcc|cicc|ptxas): cannot execute binary file'
    - "(?:nvcc|cicc|ptxas): /lib\\S+: version .GLIBC_[\\d.]+' not found"

- code: toolkit-not-run
  severity: error
  title: A toolkit was found but not started, for safety
  brief: not tried; choose it to try it
  message: cudawiz did not start {{Toolkit.nvcc}}, because {{Toolkit.not_run}}.
  fix:
    - "If you trust it, choose it with this command:"
    - $ cudawiz setup --cuda {{root}}

# The rules also add this fix to the findings about other missing parts.
- code: toolkit-incomplete
  severity: error
  title: A part of the toolkit is missing
  brief: lacks {{part}}
  message: The toolkit in {{root}} lacks {{part}}, so nvcc cannot build programs.
  evidence: "not in {{root}}: {{part}}"
  log_message: >-
    {{^extras}}The toolkit lacks {{part}}.{{/extras}}{{#extras}}{{part}} was not found. You need
    {{titles}}, which not every toolkit includes.{{/extras}}
  fix:
    conda:
      - $ conda install -p {{root}} -c conda-forge --force-reinstall {{conda_packages}}{{#cuda}} cuda-version={{cuda}}{{/cuda}}
    debian:
      - "{{#nvidia}}{{#cuda}}$ sudo apt install --reinstall{{#debs}} {{.}}-{{cuda_dash}}{{/debs}}{{/cuda}}{{/nvidia}}"
      - "{{#debian}}$ sudo apt install --reinstall nvidia-cuda-toolkit nvidia-cuda-dev{{/debian}}"
    fedora:
      - "{{#nvidia}}{{#cuda}}$ sudo dnf install{{#rpms}} {{.}}-{{cuda_dash}}{{/rpms}}{{/cuda}}{{/nvidia}}"
    opensuse:
      - "{{#nvidia}}{{#cuda}}$ sudo zypper install --force{{#rpms}} {{.}}-{{cuda_dash}}{{/rpms}}{{/cuda}}{{/nvidia}}"
    arch:
      - "{{#arch}}$ sudo pacman -S cuda{{/arch}}"
    always:
      - "{{#wheel}}{{#has_wheels}}$ python -m pip install {{wheels}}{{/has_wheels}}{{/wheel}}"
      - "To download a complete toolkit for your account only, without root:"
      - $ cudawiz setup --install toolkit
  log_fix:
    - "{{^extras}}Run this to list each missing part and its package:{{/extras}}"
    - "{{^extras}}$ cudawiz doctor{{/extras}}"
    - "{{^extras}}To download a complete toolkit for your account only, without root:{{/extras}}"
    - "{{^extras}}$ cudawiz setup --install toolkit{{/extras}}"
    - "{{#extras}}Run this to add {{titles}}, without root:{{/extras}}"
    - "{{#extras}}$ cudawiz setup --install {{extras}}{{/extras}}"
    - >-
      {{#extras}}cudawiz adds only to a toolkit that it installed. If yours came from somewhere else,
      cudawiz installs its own and leaves yours as it is.{{/extras}}
    - >-
      {{#static}}That adds only the shared library, so also remove _static from the library's name
      in your build.{{/static}}
    - >-
      {{#old_nvtx}}From CUDA 12.9 on, NVTX has no library and no plain nvToolsExt.h. Include
      nvtx3/nvToolsExt.h, and do not link nvToolsExt.{{/old_nvtx}}
    - >-
      {{#not_in_wheels}}NVIDIA's wheels do not have {{not_in_wheels}}. A toolkit from conda-forge
      has it.{{/not_in_wheels}}
    - >-
      {{#extras}}If that installs nothing, your toolkit already has it. Then run your command with
      "cudawiz exec", which loads the set-up. A compiler other than nvcc also needs
      -I$CUDA_HOME/include and -L$CUDA_HOME/lib64.{{/extras}}
  explains: [test-compile-failed]
  symptoms:
    - '\b(?<part>cicc|ptxas|fatbinary|nvlink|cudafe\+\+): (?:command not found|not found|No such file|Permission denied)'
    - 'fatal error: (?<part>cuda(?:_runtime(?:_api)?)?\.h): No such file'
    - "'(?<part>cuda(?:_runtime(?:_api)?)?\\.h)' file not found"
    - "(?:fatal error: '?|cannot open source file \")(?<part>(?:crt|nv|cuda/std|thrust|cub)/[\\w./]+|(?:host_config|host_defines|driver_types|vector_types|builtin_types|device_types|cuda_(?!runtime(?:_api)?\\.)\\w+|cuComplex|cudaGL|cudaTypedefs|cooperative_groups|fatbinary_section|(?:device|driver|library|math|sm|texture|vector|channel)_(?:launch_parameters|functions|types|constants|descriptor))\\.h(?:pp)?)(?:: No such file|' file not found|\")"
    - '(?:cannot find|unable to find library) -l(?<part>cudart(?:_static)?|cudadevrt|culibos)\b'
    - "(?:fatal error: '?|cannot open source file \")(?<part>(?=(?<old_nvtx>nvToolsExt)?){{headers}})(?:: No such file|' file not found|\")"
    - '(?:cannot find|unable to find library|library not found:) (?<part>(?:-l)?(?=(?<old_nvtx>nvToolsExt)?){{libraries}}(?<static>_static\w*)?)(?![\w.])'
    - '(?<part>CUDA::(?=(?<old_nvtx>nvToolsExt)?){{libraries}}(?<static>_static\w*)?)"?\s+but\s+the\s+target\s+was\s+not\s+found'
    - '(?<part>CUDA_{{libraries}}_LIBRARY)(?: \(ADVANCED\)\s+linked by target|-NOTFOUND)'
    - "find requested CUDA module '(?<part>{{libraries}})'"
    - '(?<![\w.-])(?<part>(?=(?<not_in_wheels>cu\+\+filt|nvprune)?){{programs}})\W{0,3}(?:: (?:[Cc]ommand )?not found|: No such file| not found, )'
    - '(?:command not found:|Unknown command:|Could not find executable file|No such file or directory:) \W?(?<part>(?=(?<not_in_wheels>cu\+\+filt|nvprune)?){{programs}})(?![\w./-])'
    - 'Path to (?<part>libdevice) library not specified|(?:error|fatal).*(?<part>libdevice)\S*\.bc'
    - 'Could NOT find CUDA(?:Toolkit)? \(missing:(?: (?:CUDA\w*_INCLUDE_DIR\w*|CUDA_CUDART\w*))+\)'

- code: toolkit-lacks-pycuda-part
  severity: warning
  title: The toolkit lacks a part that PyCUDA needs
  brief: lacks {{part}}, for PyCUDA
  message: The toolkit in {{root}} lacks {{part}}. nvcc works, but PyCUDA cannot be built with it.
  evidence: "not in {{root}}: {{part}}"
  log_message: The toolkit lacks {{part}}, which comes in a separate package.
  log_fix:
    - >-
      That package is cuda-profiler-api in conda and in NVIDIA's repositories, and
      nvidia-cuda-profiler-api in pip. Run this to see the command for your toolkit:
    - $ cudawiz doctor
  symptoms:
    - "fatal error: '?(?<part>cudaProfiler\\.h|cuda_profiler_api\\.h)(?:: No such file|' file not found)"

- code: curand-missing
  severity: note
  title: The toolkit lacks cuRAND
  brief: lacks cuRAND
  message: The toolkit in {{root}} lacks {{part}}, so PyCUDA will be built without its random number module (pycuda.curandom).
  evidence: "not in {{root}}: {{part}}"

- code: pycuda-needs-curand
  severity: warning
  title: The build needs cuRAND, and the toolkit lacks it
  brief: lacks cuRAND
  message: The toolkit in {{root}} lacks {{part}}, so a plain "pip install pycuda" fails. PyCUDA can be built without cuRAND.
  evidence: "not in {{root}}: {{part}}"
  log_message: The build needs cuRAND, CUDA's random number library, which is not installed.
  log_fix:
    - >-
      If you need cuRAND, first install libcurand-dev from conda-forge or NVIDIA's repository. Run
      this to configure PyCUDA, with or without it:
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
    The linker does not find libcuda.so, the driver's library. Toolkits have a copy for linking in a
    folder named stubs, but the linker does not search that folder by default.
  fix:
    - "For PyCUDA, run this to add that folder to the site config:"
    - $ cudawiz setup
    - >-
      For other builds, add -L and the toolkit's lib64/stubs folder (on WSL, /usr/lib/wsl/lib) to
      the link flags. For cabal, use --extra-lib-dirs. Never add a stubs folder to LD_LIBRARY_PATH.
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
    This toolkit has its headers in {{Toolkit.include_dir}} and its libraries in {{Toolkit.lib_dir}}. Builds that expect the
    layout of /usr/local/cuda need to be given these folders.
  log_message: >-
    The build expects the layout of /usr/local/cuda. But conda puts CUDA's files under targets/ and
    has no lib64, and Debian and Ubuntu put them in several folders under /usr.
  fix:
    - "Run this to give PyCUDA and other build tools the right folders:"
    - $ cudawiz setup
  symptoms:
    - 'fatal error: cuda(?:_runtime(?:_api)?)?\.h: No such file'
    - '(?:cannot find|unable to find library) -l(?:curand|cudart|cudadevrt|culibos)\w*'
    - 'Could not find path: \["[^"\n]*/lib(?:64)?"'
    - 'Does not exist: \S*/include/cuda\.h'
    - 'Could NOT find CUDA(?:Toolkit)? \(missing:(?: (?:CUDA\w*_INCLUDE_DIR\w*|CUDA_CUDART\w*))+\)'

- code: toolkit-mixed
  severity: warning
  title: The toolkit's parts come from different releases
  brief: mixed with {{Toolkit.header_version}}
  message: The toolkit in {{root}} has nvcc {{cuda}}, but the headers of CUDA {{Toolkit.header_version}}.
  evidence:
    - "{{Toolkit.nvcc}} is release {{cuda}}"
    - "{{Toolkit.include_dir}}/cuda.h is from {{Toolkit.header_version}}"
  fix:
    conda:
      - "Install the same release of all its parts:"
      - $ conda install -p {{root}} -c conda-forge cuda-version={{cuda}} cuda-nvcc cuda-cudart-dev
    other:
      - "{{#wheel}}Install the same release of all its parts:{{/wheel}}"
      - "{{#wheel}}$ python -m pip install 'cuda-toolkit[nvcc,cudart,crt,nvvm]=='{{cuda}}'.*'{{/wheel}}"
      - "{{^wheel}}Remove that toolkit, and install one release into an empty folder.{{/wheel}}"
    always:
      - "Or download a complete toolkit for your account only, without root:"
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
    {{#bound}}You need CUDA {{bound}} or later.{{/bound}}
  evidence: "{{Toolkit.nvcc}} builds for {{Toolkit.archs}}"
  log_message: The nvcc in use is too old {{#arch}}for the GPU architecture {{arch}}{{/arch}}{{^arch}}for this build{{/arch}}.
  log_fix:
    - >-
      sm_86 needs CUDA 11.1, sm_89 and sm_90 need 11.8, and sm_100 and sm_120 need 12.8. Run this to
      download a toolkit that supports your GPU:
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
    CUDA {{cuda}} no longer builds for the {{gpu}} (capability {{capability}}), even if nvidia-smi
    shows this CUDA version. {{#bound}}The last release that does is CUDA {{bound}}.{{/bound}}
  evidence: "{{Toolkit.nvcc}} builds for {{Toolkit.archs}}"
  log_message: The nvcc in use no longer builds for the GPU architecture {{arch}}.
  log_fix:
    - If you do not have such a GPU, remove that architecture from the build's list.
    - >-
      If you have one, you need an older toolkit. CUDA 12.9 is the last for sm_50 to sm_70, and 11.8
      for sm_35 and sm_37. Run this to download a toolkit that supports your GPU:
    - $ cudawiz setup --install toolkit
  symptoms:
    - "(?i)Unsupported gpu architecture:? '?(?<arch>(?:compute|sm)_(?:[1-6]\\d|7[02]))\\b"
    - "Value '(?<arch>(?:compute|sm)_(?:[1-6]\\d|7[02]))' is not defined for option"

- code: toolkit-too-new-for-driver
  severity: error
  title: The toolkit is too new for the driver
  brief: needs a newer driver
  message: The driver supports CUDA only up to {{ceiling}}, so programs built with CUDA {{cuda}} do not start.
  evidence:
    - "{{Toolkit.nvcc}} is release {{cuda}}"
    - driver {{driver}} supports CUDA up to {{ceiling}}
  log_message: The program was built with a newer CUDA than the driver supports.
  fix:
    wsl: ["Update the NVIDIA driver in Windows, or use an older toolkit."]
    other: ["Update the NVIDIA driver{{#needed}} to {{needed}} or later{{/needed}}, or use an older toolkit."]
  log_fix:
    - "Update the NVIDIA driver, or build again with a toolkit that the driver supports. Run this to download one, without root:"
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
    CUDA {{cuda}} is newer than the driver, which supports CUDA up to {{ceiling}}. Code built for
    your exact GPU usually runs, but PTX code and new CUDA features do not.
  evidence:
    - "{{Toolkit.nvcc}} is release {{cuda}}"
    - driver {{driver}} supports CUDA up to {{ceiling}}
  log_message: The driver cannot load the GPU code, probably because it was built with a toolkit that is newer than the driver.
  fix:
    wsl: ["Update the NVIDIA driver in Windows, or use a toolkit no newer than {{ceiling}}."]
    other: ["Update the NVIDIA driver{{#needed}} to {{needed}} or later{{/needed}}, or use a toolkit no newer than {{ceiling}}."]
  log_fix:
    - >-
      Update the NVIDIA driver, or build again with a toolkit that is not newer than the driver. Run
      this to download one, without root:
    - $ cudawiz setup --install toolkit
  symptoms:
    - 'device kernel image is invalid|CUDA_ERROR_INVALID_IMAGE|cudaErrorInvalidKernelImage'
    - 'cudaErrorCallRequiresNewerDriver|API call is not supported in the installed CUDA driver'

- code: ptx-newer-than-driver
  severity: error
  title: The driver cannot read the toolkit's PTX
  brief: PTX too new for the driver
  message: >-
    Programs would contain only PTX for the {{gpu}}. PTX is code that the driver must finish
    compiling, and this driver reads PTX only up to CUDA {{ceiling}}, not {{cuda}}.
  log_message: The program contains only PTX code for this GPU, and that PTX is from a newer CUDA than the driver supports.
  fix:
    - "Update the driver, or run this to build machine code for this GPU:"
    - $ cudawiz setup --arch {{arch}}
  log_fix:
    - "Update the driver, or build again with machine code for your exact GPU. Run this to make nvcc do that:"
    - $ cudawiz setup
  explains: [toolkit-ahead-of-driver]
  symptoms:
    - '(?:the provided )?PTX was compiled with an unsupported toolchain|UNSUPPORTED_PTX_VERSION|cudaErrorUnsupportedPtxVersion'

- code: arch-unsupported
  severity: error
  title: The toolkit cannot build a chosen architecture
  brief: cannot build {{arch}}
  message: CUDA {{cuda}} cannot build for the architecture {{arch}}.
  evidence: "{{Toolkit.nvcc}} builds for {{Toolkit.archs}}"
  fix:
    - Remove that architecture from your list, or choose another toolkit.
  explains: [test-compile-failed, toolkit-too-old, toolkit-dropped-gpu]

- code: archs-miss-gpu
  severity: warning
  title: The code was not built for this GPU
  brief: not built for your GPU
  message: Code built for {{archs}} does not run on the {{gpu}}, which needs {{arch}}.
  fix:
    - "Add that architecture to your list, or run this to build only for it:"
    - $ cudawiz setup --arch {{arch}}
  log_fix:
    - "Build again for your GPU's architecture. Run this to make nvcc and CMake do that:"
    - $ cudawiz setup
  symptoms:
    - 'no kernel image is available|NO_BINARY_FOR_GPU|cudaErrorNoKernelImageForDevice|no binary for gpu'
    - 'invalid device function|cudaErrorInvalidDeviceFunction'

- code: no-compiler
  severity: error
  title: No C++ compiler is installed
  brief: no compiler
  message: No C++ compiler is installed. nvcc needs one for the part of your code that runs on the CPU.
  fix:
    debian: ["$ sudo apt install g++"]
    fedora: ["$ sudo dnf install gcc-c++"]
    opensuse: ["$ sudo zypper install gcc-c++"]
    arch: ["$ sudo pacman -S gcc"]
    macos: ["$ xcode-select --install"]
    always:
      - "To download a compiler that works with the toolkit, without root:"
      - $ cudawiz setup --install compiler
  symptoms:
    - '^(?:gcc|g\+\+): No such file or directory'
    - 'Failed to preprocess host compiler properties'
    - "command '(?:\\S*-)?(?:gcc|g\\+\\+|c\\+\\+)' failed: No such file|unable to execute '(?:\\S*-)?(?:gcc|g\\+\\+)'"
    - 'No such file or directory: ''(?:g\+\+|c\+\+|gcc)''|(?<![\w-])(?:g\+\+|gcc): (?:[Cc]ommand )?not found|No CMAKE_CXX_COMPILER could be found'

- code: compiler-lacks-cxx
  severity: error
  title: The compiler is installed for C, but not for C++
  brief: C only; cannot compile C++
  message: >-
    {{compiler}} ({{cxx}}) is installed for C only, but nvcc needs C++. Install the g++ of the same
    version; another version does not help.
  evidence: "{{cxx}} was tried on a C++ file, and {{Compiler.broken}}"
  log_message: The compiler that nvcc starts is installed for C only. It needs the g++ of the same version.
  fix:
    conda:
      - "Install gxx_linux-64{{#major}}={{major}}{{/major}} from conda-forge into that compiler's environment."
    debian:
      - "{{^is_clang}}$ sudo apt install g++{{#major}}-{{major}}{{/major}}{{/is_clang}}"
      - >-
        {{#is_clang}}clang uses the C++ headers of the newest gcc that is installed. Install the g++
        of that version, such as g++-14.{{/is_clang}}
    fedora: ["$ sudo dnf install gcc-c++"]
    opensuse: ["$ sudo zypper install gcc{{major}}-c++"]
    arch: ["$ sudo pacman -S gcc"]
    always:
      - "To download a complete compiler, without root:"
      - $ cudawiz setup --install compiler
  log_fix:
    debian: ["$ sudo apt install g++-$(gcc -dumpversion)"]
    fedora: ["$ sudo dnf install gcc-c++"]
    opensuse: ["$ sudo zypper install gcc-c++"]
    arch: ["$ sudo pacman -S gcc"]
    always:
      - "Or run this to use a complete compiler. It downloads one if needed:"
      - $ cudawiz setup --install compiler
  symptoms:
    - 'Failed to preprocess host compiler properties'
    - 'cc1plus.{0,12}execvp|(?:cannot execute|error trying to exec) .{1,3}cc1plus'
    - "fatal error: '(?:cmath|cstddef|cstdlib|new|iostream)' file not found"

- code: compiler-broken
  severity: error
  title: The compiler does not work
  brief: does not work
  message: "{{cxx}} cannot be used: {{Compiler.broken}}."
  fix:
    - >-
      {{#library_path}}A folder in LD_LIBRARY_PATH may hide a library that the compiler needs. If
      the compiler works after this command, remove that folder from the line that sets the
      variable:{{/library_path}}
    - "{{#library_path}}$ unset LD_LIBRARY_PATH{{/library_path}}"
    - "Reinstall it, or download another compiler without root:"
    - $ cudawiz setup --install compiler
  symptoms:
    - '(?:cc1plus|cc1|g\+\+|gcc): (?:error while loading shared libraries|symbol lookup error)'

- code: compiler-not-run
  severity: error
  title: A compiler was found but not started, for safety
  brief: not tried; choose it to try it
  message: cudawiz did not start {{cxx}}, because {{Compiler.not_run}}.
  fix:
    - "If you trust it, choose it with this command:"
    - $ cudawiz setup --cxx {{cxx}}

- code: compiler-too-new
  severity: error
  title: The compiler is newer than the toolkit accepts
  brief: too new for CUDA {{cuda}}
  message: "{{compiler}} is newer than CUDA {{cuda}} accepts (up to {{Compiler.family}} {{limit}})."
  evidence:
    - "{{cxx}} is {{Compiler.family}} {{Compiler.version}}"
    - host_config.h in {{Toolkit.include_dir}} accepts {{Compiler.family}} up to {{limit}}
  log_message: >-
    The compiler is newer than this CUDA toolkit accepts{{#gcc}} (up to gcc {{gcc}}){{/gcc}}{{#clang}} (clang older than {{clang}}){{/clang}}.
  fix:
    conda:
      - "{{#gcc}}Install gxx_linux-64={{gcc}} from conda-forge into that compiler's environment.{{/gcc}}"
    debian:
      - "{{#gcc}}Install an older gcc as well. Your other builds will still use the current one:{{/gcc}}"
      - "{{#gcc}}$ sudo apt install g++-{{gcc}}{{/gcc}}"
    fedora:
      - "{{#gcc}}Install an older gcc as well, if your distribution still offers one:{{/gcc}}"
      - "{{#gcc}}$ sudo dnf install gcc{{gcc}}-c++{{/gcc}}"
    rhel:
      - "{{#gcc}}Install an older gcc as well, if your distribution offers one:{{/gcc}}"
      - "{{#gcc}}$ sudo dnf install gcc-toolset-{{gcc}}-gcc-c++{{/gcc}}"
    opensuse:
      - "{{#gcc}}Install an older gcc as well. Your other builds will still use the current one:{{/gcc}}"
      - "{{#gcc}}$ sudo zypper install gcc{{gcc}}-c++{{/gcc}}"
    arch:
      - "{{#gcc}}Install an older gcc as well. If pacman no longer has it, look in the AUR:{{/gcc}}"
      - "{{#gcc}}$ sudo pacman -S gcc{{gcc}}{{/gcc}}"
    always:
      - "Run this to use a compiler that the toolkit accepts. If there is none, it downloads one without root:"
      - $ cudawiz setup --install compiler
  explains: [libstdcxx-too-new, test-compile-failed]
  symptoms:
    - 'unsupported GNU version!?(?: gcc versions later than (?<gcc>\d+))?'
    - 'unsupported clang version!?(?: clang version must be less than (?<clang>\d+))?'
    - 'gcc versions later than (?<gcc>\d+) are not supported|installed version of \S+ \([\d.]+\) is greater than the maximum required version by CUDA'
    - 'intrin\.h\(\d+\): error: identifier "__builtin_ia32_\w+" is undefined|attribute "__malloc__" does not take arguments'

- code: compiler-beyond-limit
  severity: note
  title: The compiler works, although the toolkit does not officially support it
  brief: works, though unsupported
  message: "{{compiler}} is newer than CUDA {{cuda}} officially supports, but the test compile passed."

- code: libstdcxx-too-new
  severity: error
  title: The compiler's C++ library is too new for the toolkit
  brief: its C++ library is too new
  message: >-
    CUDA {{cuda}} cannot compile the headers of the C++ library{{#Compiler.libstdcxx}} of gcc
    {{Compiler.libstdcxx}}{{/Compiler.libstdcxx}} that {{compiler}} uses. {{#is_clang}}An older clang does not help,
    because every clang uses the library of the newest gcc.{{/is_clang}}
  log_message: >-
    The compiler's C++ library (libstdc++) is too new for this CUDA. -allow-unsupported-compiler
    does not fix that. An older clang does not help either, because every clang uses the library of
    the newest gcc.
  fix:
    - >-
      Use an older g++{{#gcc}} ({{gcc}} at most){{/gcc}}, or a newer toolkit. Run this to choose a
      compiler that works, and download it if needed:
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
  title: CUDA 11.5 and older fail on the C++ library of gcc 11
  brief: CUDA {{cuda}} fails on its headers
  message: CUDA {{cuda}} accepts {{compiler}}, but fails on its C++ library as soon as a program includes <functional>.
  fix:
    debian:
      - "Install gcc 10 as well:"
      - $ sudo apt install g++-10
    always:
      - "Use gcc 10 for CUDA, or use CUDA 11.6.2 or later. Run this to choose a compiler that works, and download it if needed:"
      - $ cudawiz setup --install compiler
  symptoms:
    - 'std_function\.h:\d+:\d+: error: parameter packs not expanded'

- code: glibc-too-new
  severity: error
  title: The toolkit conflicts with the system's newer C library
  brief: conflicts with glibc {{glibc}}
  message: >-
    CUDA {{cuda}} and the newer C library (glibc{{#glibc}} {{glibc}}{{/glibc}}) declare the same math
    functions in different ways, so nvcc fails on every file. Another gcc does not help.
  log_message: >-
    This CUDA toolkit and the newer C library (glibc 2.41 or later) declare {{function}} in different
    ways. Another gcc does not help.
  fix:
    - >-
      {{#cured}}cudawiz can work around this with an extra include folder, without root and without
      changing the toolkit. The test compile passed with it. Run:{{/cured}}
    - "{{#cured}}$ cudawiz setup{{/cured}}"
    - "{{^cured}}Use CUDA 13.2 or later, or run this to download a compiler that includes older C headers:{{/cured}}"
    - "{{^cured}}$ cudawiz setup --install compiler{{/cured}}"
  log_fix:
    - "cudawiz can work around this with an extra include folder, without root and without changing the toolkit. Run:"
    - $ cudawiz setup
    - The conflict does not occur with CUDA 13.0 or later on glibc 2.41, or with CUDA 13.2 or later on glibc 2.42.
  explains: [glibc-overlay]
  symptoms:
    - 'exception specification is incompatible with that of\s+previous\s+function\s+"(?<function>(?:sinpi|cospi|sincospi|rsqrt)f?)"'
    - 'mathcalls\.h\(\d+\): error[^\n]*exception specification is incompatible'
    - "exception specification in declaration does not match.*\\n.*(?<function>sinpi|cospi|rsqrt)"

- code: glibc-overlay
  severity: note
  title: cudawiz works around a conflict between the toolkit and the C library
  brief: works with a glibc workaround
  message: >-
    CUDA {{cuda}} conflicts with the newer C library (glibc{{#glibc}} {{glibc}}{{/glibc}}). The
    set-up works around that with an extra include folder, and changes no system file.

- code: test-compile-failed
  severity: error
  title: The toolkit and the compiler do not work together, for an unknown reason
  brief: fails with CUDA {{cuda}}
  message: CUDA {{cuda}} and {{compiler}} could not compile a small test program together.
  fix:
    - "Run this to download a toolkit and a compiler that are known to work together, without root:"
    - $ cudawiz setup --install toolkit,compiler
    - "Run this to make a report that you can share when you ask for help:"
    - $ cudawiz doctor --markdown

# If the chosen toolkit and compiler work, the rules put this fix first in the findings below.
- code: setup-not-loaded
  severity: note
  title: This terminal has not loaded the saved set-up
  brief: set-up not loaded
  message: This terminal has not loaded your saved set-up.
  fix:
    - >-
      {{#Nvcc.exports}}An IDE or a batch job does not read your shell's start-up file, so start those
      with "cudawiz exec{{#use}} --use {{use}}{{/use}} -- COMMAND". In a terminal, load your saved
      set-up with:{{/Nvcc.exports}}
    - '{{#Nvcc.exports}}$ eval "$(cudawiz env{{#use}} --use {{use}}{{/use}})"{{/Nvcc.exports}}'
    - >-
      {{^Nvcc.exports}}Run this to use CUDA {{cuda}} with {{compiler}} ({{cxx}}). Both are already
      installed, and your other builds do not change:{{/Nvcc.exports}}
    - "{{^Nvcc.exports}}$ cudawiz setup{{/Nvcc.exports}}"
    - "{{#more}}Or fix it by hand, as follows.{{/more}}"

- code: nvcc-not-on-path
  severity: error
  title: The toolkit is installed, but the shell does not find nvcc
  brief: nvcc is not on PATH
  message: CUDA {{cuda}} is installed in {{root}}, but its nvcc is not on PATH, so builds cannot find nvcc or cuda.h.
  evidence: "{{Toolkit.nvcc}} exists, but its folder is not on PATH"
  log_message: The program that failed did not have nvcc on its PATH. Builds also use nvcc's location to find cuda.h.
  fix:
    conda:
      - $ conda activate {{root}}
    other:
      - Add {{folder}} to PATH in your shell's start-up file.
  log_fix:
    - "Run this to find the toolkit and add it to PATH:"
    - $ cudawiz setup
    - >-
      An IDE, a batch job and sudo do not read your shell's start-up file. Start those with "cudawiz
      exec{{#use}} --use {{use}}{{/use}} -- COMMAND".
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
  message: The nvcc that your shell finds, {{Nvcc.path}}, is CUDA {{old}}. It hides the newer CUDA {{cuda}} in {{root}}.
  evidence:
    - "{{Nvcc.path}} is first on PATH, and is CUDA {{old}}"
    - "{{hidden}} is CUDA {{cuda}}"
  log_message: An old nvcc, often the distribution's /usr/bin/nvcc, comes first on PATH and hides a newer toolkit.
  fix:
    - "Run this to put the newer toolkit first on PATH:"
    - $ cudawiz setup --cuda {{root}}
  log_fix:
    - "Run this to choose from all your toolkits, and put that one first on PATH:"
    - $ cudawiz setup
  symptoms:
    - "(?i)Unsupported gpu architecture:? '?(?<arch>(?:compute|sm)_(?:7[25]|[89]\\d|1\\d\\d)[af]?)\\b"
    - "Value '(?<arch>(?:compute|sm)_(?:7[25]|[89]\\d|1\\d\\d)[af]?)' is not defined for option"
    - 'is only supported on CUDA \d+\.\d+ and above|(?:requires|needs) CUDA (?:version )?(?:>= ?\d+\.\d+|\d+\.\d+ or (?:higher|later|newer|above))'
    - 'Could NOT find CUDA(?:Toolkit)?: Found unsuitable version|Value ''c\+\+\d\d'' is not defined for option ''std'''
    - 'Unsupported gpu architecture ''compute_native''|Value ''native'' is not defined for option|Unknown option ''-+generate-dependencies-with-compile'''

- code: nvcc-is-link
  severity: error
  title: nvcc is started through a symbolic link
  brief: nvcc is a link
  message: >-
    {{Nvcc.path}} is a symbolic link to {{Nvcc.real}}. When nvcc is started through a link, it can print its
    version but cannot find the rest of the toolkit.
  evidence: "{{Nvcc.path}} -> {{Nvcc.real}}"
  log_message: nvcc cannot find the rest of its toolkit. This happens when it is started through a symbolic link.
  fix:
    - Remove the link, and put the real nvcc's folder on PATH.
  symptoms:
    - '(?:<command-line>|cc1plus): fatal error: cuda_runtime\.h: No such file'
    - '\b(?:cicc|ptxas|cudafe\+\+): (?:command )?not found'

- code: cuda-link-dead
  severity: error
  title: A link points to a toolkit that is gone
  brief: a broken link
  message: "{{link}} is a link to {{target}}, which no longer exists."
  evidence: "{{link}} -> {{target}}"
  fix:
    - "Remove the link, or point it at a toolkit that exists:"
    - $ sudo rm {{link}}
  explains: [nvcc-not-on-path, no-toolkit]

- code: launcher-stale
  severity: error
  title: The saved set-up uses a toolkit, compiler or Python that is gone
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
  message: Your nvcc command is set to start {{gone}}, which does not exist.
  evidence: "{{^Nvcc.path}}{{Toolkit.nvcc}} exists, but its folder is not on PATH{{/Nvcc.path}}"
  fix:
    - >-
      Correct that path. Look for it in {{#Nvcc.path}}{{Nvcc.path}} (if that is a script), and in
      {{/Nvcc.path}}NVCC_CCBIN, NVCC_PREPEND_FLAGS and NVCC_APPEND_FLAGS.
  log_message: nvcc is told to use a compiler{{#gone}}, {{gone}},{{/gone}} that does not exist.
  log_fix:
    - Correct the path after -ccbin in the build, or in NVCC_CCBIN, CUDAHOSTCXX or nvcc's flags.
  explains: [no-toolkit]
  symptoms:
    - '^(?<gone>/\S*/[\w-]*(?:g\+\+|gcc|clang\+\+)[-\d.]*): No such file or directory'
    - 'Failed to preprocess host compiler properties'

- code: nvcc-wrapper-broken
  severity: error
  title: The nvcc on PATH does not start any toolkit
  brief: nvcc starts no toolkit
  message: "{{Nvcc.path}} is the nvcc that your shell finds, but {{Nvcc.broken}}."
  fix:
    - Remove that file, or remove its folder from PATH.
  explains: [no-toolkit]

- code: gcc-not-on-path
  severity: error
  title: nvcc finds no program named gcc
  brief: no gcc on PATH
  message: By default, nvcc starts the program named gcc, and there is none on PATH. nvcc ignores CC and CXX.
  log_fix:
    - "Run this to tell nvcc which of your compilers to use:"
    - $ cudawiz setup
  symptoms:
    - '^(?:gcc|g\+\+): No such file or directory'
    - 'Failed to preprocess host compiler properties'

- code: compiler-check-overridden
  severity: error
  title: nvcc's check of the compiler version is switched off
  brief: compiler check switched off
  message: >-
    {{fault}} {{source}} switches that check off with -allow-unsupported-compiler. This nearly
    always causes errors inside system headers.
  fix:
    - Remove -allow-unsupported-compiler from {{source}}.
  explains: [compiler-too-new]
