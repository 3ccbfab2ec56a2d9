# Pythons, PyCUDA, and the other Python packages that use CUDA.

# Whether PyCUDA can be built.

- code: python-missing
  severity: note
  needs: root
  title: No Python is installed
  brief: no Python
  message: No Python was found. CUDA works without one, but PyCUDA does not.
  fix:
    debian: ["$ sudo apt install python3 python3-dev python3-venv"]
    fedora: ["$ sudo dnf install python3 python3-devel"]
    arch: ["$ sudo pacman -S python"]
    opensuse: ["$ sudo zypper install python3 python3-devel"]
    other: ["Install Python 3.8 or later, with its headers and its venv module."]
  symptoms:
    - '\bpython3?: (?:command )?not found|[Cc]ommand not found: python3?$|Command .python3?. not found'

- code: python-broken
  severity: error
  title: A Python does not start
  brief: does not start
  message: "The Python at {{python}} does not work: {{why}}."
  fix:
    conda:
      - "Reinstall it:"
      - $ conda install --prefix {{conda_prefix}} --force-reinstall python
    other: ["Reinstall it with the tool that installed it."]
    always:
      - "Or choose another Python:"
      - $ cudawiz setup
  log_message: Python cannot load its own library.
  log_fix:
    - Reinstall this Python with the tool that installed it, and make its venvs again.
  symptoms:
    - 'error while loading shared libraries: libpython[\d.]+\w*\.so'

- code: venv-dead
  severity: error
  title: A virtual environment has lost the Python that it was made from
  brief: "dead: its Python is gone"
  message: "The virtual environment {{prefix}} no longer works: {{why}}."
  fix:
    - "If your saved set-up uses it, this makes it again with the same packages:"
    - $ cudawiz repair
    - "Otherwise set it aside and start afresh:"
    - $ mv {{prefix}} {{prefix}}.old && python3 -m venv {{prefix}}
    - $ cudawiz setup --python {{prefix}} --install pycuda
  log_message: >-
    This virtual environment seems to have been made with a Python that has since been upgraded or
    removed.
  log_fix:
    - "If your saved set-up uses it, this makes it again with the same packages:"
    - $ cudawiz repair
    - "Otherwise make a new one with python3 -m venv, activate it, and build PyCUDA afresh:"
    - $ cudawiz setup --install pycuda
  explains: [pip-of-another-python, pycuda-left-behind]
  symptoms:
    - "No module named '?encodings'?"
    - "/python[\\d.]*: No module named pip$|ModuleNotFoundError: No module named 'pip'"
    - '/bin/python[\d.]*: bad interpreter|/bin/pip[\d.]*: cannot execute: required file not found'

- code: python-home-wrong
  severity: warning
  title: PYTHONHOME leads Python away from its own library
  brief: PYTHONHOME is wrong
  message: "PYTHONHOME is {{dir}}, which holds no Python {{release}}, so {{python}} cannot start."
  fix:
    - "Python finds its library by itself. Remove the line that sets the variable, and for now:"
    - $ unset PYTHONHOME
  log_message: PYTHONHOME is set, and leads Python away from its own library.
  explains: [venv-dead]
  symptoms:
    - "PYTHONHOME = '/[^\\n]*\\n(?=[\\s\\S]{0,2000}No module named 'encodings')"

- code: pythons-dead
  severity: note
  title: Some Pythons that are not in use no longer work
  brief: unused Pythons are broken
  message: Some other Pythons no longer work. You are not using them now.

- code: python-not-run
  severity: note
  title: A Python was listed without being started
  brief: not started
  message: "{{python}} was only read, not started, because {{why}}."
  fix:
    - "If you trust it, choose it by name:"
    - $ cudawiz setup --python {{python}}

- code: python-too-old
  severity: error
  title: Python is too old for PyCUDA
  brief: "too old: PyCUDA needs {{oldest}}"
  message: "{{python}} is Python {{version}}, and PyCUDA needs {{oldest}} or later."
  fix:
    conda: ["$ conda create --name cuda --channel conda-forge python=3.12"]
    rhel: ["$ sudo dnf install python3.12 python3.12-devel"]
    opensuse: ["$ sudo zypper install python311 python311-devel"]
    other:
      - "Install a newer one beside it. With uv, this takes no root:"
      - $ uv python install 3.12
    always:
      - "Then choose the new one:"
      - $ cudawiz setup
  log_message: This Python is older than PyCUDA supports.
  symptoms:
    - "(?i)Package 'pycuda' requires a different Python|pycuda requires Python '"

- code: python-headers-missing
  severity: error
  needs: root
  title: Python's headers are not installed
  brief: no headers (Python.h)
  message: >-
    The headers of Python {{release}} are not installed, so PyCUDA cannot be built for {{python}}.
  fix:
    conda: ["$ conda install --prefix {{conda_prefix}} --force-reinstall python"]
    debian: ["$ sudo apt install python{{release}}-dev"]
    fedora: ["$ sudo dnf install 'pkgconfig(python-'{{release}}')'"]
    arch: ["$ sudo pacman -S python"]
    opensuse: ["$ sudo zypper install {{suse_package}}-devel"]
    other: ["Install the development package of Python {{release}}, which holds Python.h."]
    always:
      - "Without root, take a Python that comes with its headers, from conda or uv."
  log_message: Python's headers are not installed, so nothing can be built for it.
  log_fix:
    debian: ["$ sudo apt install python3-dev"]
    fedora: ["$ sudo dnf install python3-devel"]
    arch: ["$ sudo pacman -S python"]
    opensuse: ["$ sudo zypper install python3-devel"]
    other: ["Install Python's development package, which holds Python.h."]
    always:
      - "If you use another Python than the system's own, this names its package:"
      - $ cudawiz doctor
  symptoms:
    - "(?<![\\w/])(?:Python|pyconfig|patchlevel)\\.h(?:: No such file|' file not found)"

- code: python-venv-missing
  severity: error
  needs: root
  title: Python can neither take packages nor make a virtual environment
  brief: no venv module
  message: >-
    PyCUDA cannot go into {{python}} itself, and the part that makes virtual environments is not
    installed.
  fix:
    conda: ["$ conda install --prefix {{conda_prefix}} pip"]
    debian: ["$ sudo apt install python{{release}}-venv"]
    fedora: ["$ sudo dnf install python3-pip"]
    arch: ["$ sudo pacman -S python"]
    opensuse: ["$ sudo zypper install {{suse_package}}-pip"]
    other: ["Install the venv and ensurepip modules of Python {{release}}."]
  log_message: This Python has no pip, or lacks the part that puts one into a virtual environment.
  log_fix:
    debian: ["$ sudo apt install python3-venv"]
    fedora: ["$ sudo dnf install python3-pip"]
    arch: ["$ sudo pacman -S python-pip"]
    opensuse: ["$ sudo zypper install python3-pip"]
    always:
      - "Then install PyCUDA into a new virtual environment:"
      - $ cudawiz setup --install pycuda
  symptoms:
    - "ensurepip is not\\s+available|No module named '?(?:ensurepip|venv)\\b"
    - "/python[\\d.]*: No module named pip$|\\bpip3?: (?:command )?not found"

- code: python-externally-managed
  severity: note
  title: Python keeps pip from installing into it
  brief: PyCUDA goes into a new venv
  message: >-
    {{python}} does not let pip add packages, so PyCUDA goes into a virtual environment of its own.
  fix:
    - $ cudawiz setup --install pycuda
  log_message: This Python is managed by the system, which keeps pip from installing into it.
  log_fix:
    - "Install PyCUDA into a virtual environment. This makes one:"
    - $ cudawiz setup --install pycuda
  symptoms:
    - 'externally-managed-environment|(?:environment|interpreter at \S+) is externally managed'

- code: python-not-writable
  severity: error
  title: pip may not write to Python's folder
  fix:
    - "Do not use sudo. Install PyCUDA into a virtual environment; this makes one:"
    - $ cudawiz setup --install pycuda
  symptoms:
    - "Permission denied: '[^'\\n]*/(?:site|dist)-packages"

- code: boost-shadowed
  severity: warning
  title: Another Boost hides the one that PyCUDA comes with
  brief: another Boost is in the way
  message: >-
    The Boost in {{dir}} hides the one that PyCUDA comes with, so a plain pip install fails for
    {{python}}.
  fix:
    - "cudawiz builds with -isystem for that folder, which puts PyCUDA's own Boost first:"
    - $ cudawiz setup --python {{python}} --install pycuda
  log_message: >-
    The compiler took the Boost{{#dir}} in {{dir}}{{/dir}}{{^dir}} of the system{{/dir}} in place of
    the one that comes with the source.
  log_fix:
    - "cudawiz builds PyCUDA so that its own Boost comes first:"
    - $ cudawiz setup --install pycuda
    - "By hand, add CXXFLAGS = ['-isystem', {{dir|python}}] to siteconf.py and remove build/."
  symptoms:
    - '(?<dir>/\S+?)/boost/\S+: (?:fatal )?error: .?pycudaboost/'
    - "pycudaboost/\\S+(?:: No such file|' file not found)"
    - '(?<![\w.-])(?<dir>/(?:(?!bpl.subset)\S)*?include)/boost/\S+\.[hi]pp(?:\(\d+\)|:\d+:\d+): error: '

- code: python-libstdcxx-old
  severity: warning
  title: The environment's C++ library is older than the compiler's
  brief: its C++ library is older than the compiler's
  message: >-
    {{python}} loads a C++ library older than that of {{compiler}} (gcc {{gcc}}), so what is built
    for it can fail at import with "GLIBCXX not found".
  fix:
    - "cudawiz builds PyCUDA with the compiler's library inside it:"
    - $ cudawiz setup --python {{python}} --install pycuda
    - "For other packages, update the library. Do not delete it."
    - $ conda install --prefix {{conda_prefix}} --channel conda-forge 'libstdcxx-ng>='{{gcc}}

- code: conda-linker-old
  severity: warning
  title: conda's Python forces a linker that is too old for the system
  brief: it forces an old linker
  message: >-
    {{python}} links extensions with conda's own linker, which is too old to read this system's
    libraries.
  fix:
    - "cudawiz builds with the compiler's own linker:"
    - $ cudawiz setup --python {{python}} --install pycuda
    - "For other packages, update the linker and Python:"
    - $ conda install --prefix {{conda_prefix}} --channel conda-forge ld_impl_linux-64 python
  log_message: conda's Python forced its own linker, which cannot read this system's libraries.
  log_fix:
    - "cudawiz builds PyCUDA with the compiler's own linker:"
    - $ cudawiz setup --install pycuda
    - "For other packages, update the linker in the active environment:"
    - $ conda update --channel conda-forge ld_impl_linux-64
  symptoms:
    - 'compiler_compat/ld: .*(?:unable to initialize decompress status|unknown type \[0x13\]|\.relr\.dyn)'
    - 'compiler_compat/ld: (?:cannot find /(?:usr/)?lib64/|.*undefined reference to .*@GLIBC_|.*file format not recognized)'

- code: python-distutils-missing
  severity: error
  title: The build needs distutils or setuptools, which Python 3.12 and later leave out
  fix:
    - "A current PyCUDA brings what it needs to build:"
    - $ cudawiz setup --install pycuda
    - "For other packages:"
    - $ python3 -m pip install --upgrade setuptools
  symptoms:
    - "No module named '?(?:distutils|setuptools)\\b|module 'pkgutil' has no attribute 'ImpImporter'"

- code: numpy-headers-missing
  severity: error
  title: NumPy was not installed when PyCUDA was built
  fix:
    - $ cudawiz setup --install pycuda
  symptoms:
    - "numpy/arrayobject\\.h(?:: No such file|' file not found)"

- code: siteconf-invalid
  severity: error
  title: PyCUDA's site config holds a name that PyCUDA does not know
  message: "siteconf.py sets {{key}}, and PyCUDA accepts only its own settings there."
  fix:
    - "Remove that line, as well as any import or docstring. Or let cudawiz write the file:"
    - $ cudawiz setup
  symptoms:
    - "invalid config key in \\S+: (?<key>\\w+)"

- code: build-out-of-memory
  severity: error
  title: The compiler ran out of memory
  fix:
    - "Close other programs and try again. cudawiz compiles only as many files at once as fit:"
    - $ cudawiz setup --install pycuda
  symptoms:
    - 'Killed (?:signal terminated program|\(program) cc1plus|virtual memory exhausted|cc1plus: out of memory'

# A PyCUDA that is there.

- code: pycuda-missing
  severity: error
  title: PyCUDA is not installed in the Python that ran
  fix:
    - "Activate the environment that has it, or install it:"
    - $ cudawiz setup --install pycuda
  symptoms:
    - "No module named '?pycuda(?:\\.(?:driver|autoinit|compiler|gpuarray))?(?:'|$)"

- code: pip-of-another-python
  severity: warning
  title: pip installs into another Python than the one that you run
  brief: pip belongs to another Python
  message: >-
    The pip command installs into {{owner}}, while python starts
    {{python}}.{{#pycuda}} PyCUDA {{pycuda}} went into the other one.{{/pycuda}}
  fix:
    - "{{#lacks_pip}}Give it a pip of its own:{{/lacks_pip}}"
    - "{{#lacks_pip}}$ {{python}} -m ensurepip{{/lacks_pip}}"
    - "Run pip as python3 -m pip, which cannot miss. For PyCUDA:"
    - $ cudawiz setup --python {{python}} --install pycuda
  log_fix:
    - "Compare the Python that each of these names:"
    - $ pip --version; python3 -m pip --version
    - "Run pip as python3 -m pip, which cannot miss. For PyCUDA:"
    - $ cudawiz setup --install pycuda
  symptoms:
    - "No module named '?pycuda(?:\\.(?:driver|autoinit|compiler|gpuarray))?(?:'|$)"

- code: package-from-outside
  severity: warning
  title: A package from outside the environment hides the environment's own
  brief: "{{package}} comes from outside"
  message: "{{python}} imports {{package}} from {{dir}}, in place of the one in its environment."
  fix:
    - "If PYTHONPATH names that folder, take it out. Otherwise remove that copy, which pip finds first:"
    - $ {{python}} -m pip uninstall {{package}}
  explains: [pycuda-predates-numpy, pycuda-for-another-python, pycuda-library-missing]

- code: pycuda-left-behind
  severity: warning
  title: PyCUDA was installed for an earlier release of this Python
  brief: PyCUDA was left behind by an upgrade
  message: "{{python}} is now Python {{release}}, and does not see the PyCUDA in {{dir}}."
  fix:
    - $ cudawiz setup --python {{python}} --install pycuda
  log_fix:
    - $ cudawiz setup --install pycuda
  symptoms:
    - "No module named '?pycuda(?:\\.(?:driver|autoinit|compiler|gpuarray))?(?:'|$)"

- code: pycuda-for-another-python
  severity: error
  title: PyCUDA was built for another release of Python
  brief: PyCUDA is for another Python
  message: "PyCUDA was built for Python {{built_for}}, and {{python}} is Python {{release}}."
  fix:
    - "Build it again:"
    - $ cudawiz setup --python {{python}} --install pycuda
  log_fix:
    - "Build it again:"
    - $ cudawiz setup --install pycuda
  symptoms:
    - "No module named '?(?:pycuda\\.)?_driver\\b"
    - 'pycuda/_\w+\S*\.so: undefined symbol: (?!PyEval_Call)_?Py\w+'
    - 'cannot import name ''_driver'' from'

- code: pycuda-source-shadows
  severity: note
  title: Python imports PyCUDA's source folder in place of the installed one
  brief: the source folder hides PyCUDA
  message: In this folder, Python imports PyCUDA's source in place of the installed PyCUDA.
  fix:
    - Run your program from another folder.
  symptoms:
    - "No module named '?(?:pycuda\\.)?_driver\\b"
    - 'cannot import name ''_driver'' from'

- code: pycuda-library-missing
  severity: error
  title: PyCUDA was built against libraries that are no longer found
  brief: PyCUDA is for another toolkit
  message: >-
    The PyCUDA in {{python}} needs {{library}}, which is not found. It was built against another
    toolkit, or one that has moved.
  fix:
    - "Build it again for this toolkit, bypassing pip's cache:"
    - $ cudawiz setup --python {{python}} --install pycuda
  log_message: >-
    {{library}} is not found: the package was built against another toolkit, or one that has moved.
  log_fix:
    - "For PyCUDA, this builds it again for your toolkit, bypassing pip's cache:"
    - $ cudawiz setup --install pycuda
  symptoms:
    - 'ImportError: (?<library>lib(?:curand|cudart|boost_\w+)\S*\.so[\d.]*): cannot open shared object'

- code: pycuda-loads-stub
  severity: error
  title: PyCUDA loads a stub in place of the driver
  brief: PyCUDA loads a stub driver
  message: >-
    The PyCUDA in {{python}} was built to look in {{dir}}, where it finds a stub in place of the
    driver.
  fix:
    - "Build it again without that folder in its run path:"
    - $ cudawiz setup --python {{python}} --install pycuda

- code: pycuda-newer-than-driver
  severity: error
  title: PyCUDA was built with a toolkit that is newer than the driver
  brief: PyCUDA needs a newer driver
  message: >-
    The PyCUDA in {{python}} was built with a toolkit newer than the driver, which lacks {{symbol}}.
  fix:
    - "Update the driver, or build PyCUDA again with a toolkit that suits this one:"
    - $ cudawiz setup --python {{python}} --install pycuda
  log_message: The package was built with a toolkit newer than the driver, which lacks {{symbol}}.
  log_fix:
    - "Update the driver, or build PyCUDA again with a toolkit that suits this one:"
    - $ cudawiz setup --install pycuda
  symptoms:
    - 'undefined symbol: (?<symbol>cu[A-Z]\w+)'

- code: pycuda-libstdcxx-old
  severity: error
  title: A package needs a newer C++ library than the one that Python loads
  brief: PyCUDA needs a newer C++ library
  message: >-
    The PyCUDA in {{python}} needs the C++ library of gcc {{gcc}} or later, and {{library}} is
    older.
  fix:
    conda:
      - "Update the library. Do not delete it."
      - $ conda install --prefix {{conda_prefix}} --channel conda-forge 'libstdcxx-ng>='{{gcc}}
    other:
      - "If LD_LIBRARY_PATH leads to that library, take its folder out. Otherwise build again:"
      - $ cudawiz setup --python {{python}} --install pycuda
  log_message: >-
    The C++ library that was loaded{{#library}}, {{library}},{{/library}} lacks {{wanted}}: it is
    older than the compiler that built the program.
  log_fix:
    - "If that library is in a conda environment, update it. Do not delete it."
    - $ conda install --channel conda-forge --update-specs libstdcxx-ng
    - "If a line that sets LD_LIBRARY_PATH leads to it, remove the line. This shows where it is:"
    - $ cudawiz doctor
    - "Otherwise build again with a compiler that suits this Python:"
    - $ cudawiz setup --install pycuda
  symptoms:
    - '(?:(?<library>/\S*libstdc\+\+\.so\.6): )?version .{1,3}(?<wanted>(?:GLIBCXX|CXXABI)_[\d.]+).{1,3} not found'
    - 'undefined symbol: (?<wanted>_ZSt28__throw_bad_array_new_lengthv|__cxa_call_terminate)'

- code: pycuda-predates-numpy
  severity: error
  title: PyCUDA was made for NumPy 1, and NumPy 2 is installed
  brief: PyCUDA is for NumPy 1
  message: >-
    PyCUDA {{pycuda}} in {{#source}}{{source}}{{/source}}{{^source}}{{python}}{{/source}} was made
    for NumPy 1, and NumPy {{numpy}} is installed.
  fix:
    - "Build PyCUDA 2024.1.1 or later against this NumPy:"
    - $ cudawiz setup --python {{python}} --install pycuda
    - "Or go back to NumPy 1:"
    - $ {{python}} -m pip install 'numpy<2'
  log_message: The package was made for another major version of NumPy than the one installed.
  log_fix:
    - "Build PyCUDA 2024.1.1 or later against this NumPy:"
    - $ cudawiz setup --install pycuda
    - "Or go back to NumPy 1:"
    - $ python3 -m pip install 'numpy<2'
  symptoms:
    - 'compiled using NumPy 1\.x cannot be run in|_ARRAY_API not found'
    - 'numpy\.(?:_?core\.multiarray failed to import|dtype size changed)|module compiled against (?:NumPy C-)?A[BP]I version'
    - "PyArray_Descr.{0,40} has no member named .{1,3}elsize"
    - 'module ''numpy'' has no attribute ''(?:bool8|float_|complex_|find_common_type)''|was removed in the NumPy 2\.0 release'

- code: pycuda-predates-cuda
  severity: warning
  title: PyCUDA is older than 2025.1.2, the first release for CUDA 13
  brief: PyCUDA predates CUDA 13
  message: >-
    PyCUDA {{pycuda}} in {{#source}}{{source}}{{/source}}{{^source}}{{python}}{{/source}} cannot be
    built with CUDA {{cuda}}. That takes 2025.1.2 or later.
  fix:
    - "{{#source}}Update that source tree, or leave it and install the current release:{{/source}}"
    - $ cudawiz setup --python {{python}} --install pycuda
    - Or choose a CUDA 12 toolkit.
  log_fix:
    - "Install the current release:"
    - $ cudawiz setup --install pycuda
    - Or choose a CUDA 12 toolkit.
  symptoms:
    - 'too few arguments to function .{0,12}cuCtxCreate_v4|no matching function for call to .{1,3}cuCtxCreate_v4'

- code: pycuda-helpers-outdated
  severity: error
  title: PyCUDA's helper header includes a file that CUDA 13 removed
  fix:
    - "An empty file of that name is all that it needs, and cudawiz's nvcc supplies one:"
    - $ cudawiz setup
  symptoms:
    - "surface_functions\\.h(?:: No such file|' file not found)"

- code: pycuda-predates-python
  severity: error
  title: PyCUDA is too old for this Python
  brief: PyCUDA predates this Python
  message: >-
    PyCUDA {{pycuda}}{{#source}} in {{source}}{{/source}} does not build for Python {{release}}.
    That takes {{wanted}} or later.
  fix:
    - "{{#source}}Update that source tree, or leave it and install the current release:{{/source}}"
    - $ cudawiz setup --python {{python}} --install pycuda
  log_message: >-
    The source uses parts of Python that this release has removed. Python 3.13 needs PyCUDA 2025.1
    or later, and Python 3.11 needs 2022.2.
  log_fix:
    - "Install the current release:"
    - $ cudawiz setup --install pycuda
  symptoms:
    - "PyEval_Call(?:Function|Method|Object\\w*).{1,3} was not declared|undeclared identifier 'PyEval_Call"
    - 'undefined symbol: PyEval_Call\w+'
    - 'lvalue required as left operand of assignment\n.*Py_(?:TYPE|SIZE)\('

- code: pycuda-submodules-missing
  severity: error
  title: PyCUDA's source was downloaded without its submodules
  brief: submodules are missing
  message: The PyCUDA source in {{source}} lacks its submodules, which hold the Boost that it needs.
  fix:
    - "In a git clone, fetch them:"
    - $ git submodule update --init
    - "A ZIP from GitHub never has them. The released source does:"
    - $ cudawiz setup --install pycuda
  symptoms:
    - 'The shipped Boost library was not found'
    - "No module named '?pycuda\\.compyte|git submodules are not up-to-date"

- code: boost-missing
  severity: error
  title: PyCUDA was told to use the system's Boost, which is not installed
  fix:
    - "Use the Boost that PyCUDA comes with (USE_SHIPPED_BOOST = True), as cudawiz does:"
    - $ cudawiz setup --install pycuda
  symptoms:
    - "cannot find -lboost_(?:python|thread)|(?<![\\w/])boost/(?:python|shared_ptr|thread)\\S*\\.hpp(?:: No such file|' file not found)"

# Other packages that use CUDA.

- code: framework-newer-than-driver
  severity: warning
  title: A Python package was built for a newer CUDA than the driver serves
  brief: "{{name}} needs a newer driver"
  message: >-
    {{name}} in {{python}} was built for CUDA {{built_for}}, and the driver serves only up to
    {{ceiling}}.
  fix:
    - "{{#suitable}}Update the driver, or install its build for CUDA {{suitable}} or an earlier {{major}}.x.{{/suitable}}"
    - "{{^suitable}}Update the driver, or install a build for an older CUDA.{{/suitable}}"
    - "{{>templates/findings/framework-build}}"
  log_fix:
    - "Update the driver, or install a build for an older CUDA. This says which:"
    - $ cudawiz doctor
  symptoms:
    - 'The NVIDIA driver on your system is too old'

- code: framework-lacks-gpu
  severity: warning
  title: A Python package has no code for the GPU
  brief: "{{name}} cannot use this GPU"
  message: >-
    {{name}} in {{python}} was built for CUDA {{built_for}}, and has no code for the {{gpu}}
    (capability {{capability}}).
  fix:
    - "{{#suitable}}Install its build for CUDA {{suitable}}.{{/suitable}}"
    - "{{^suitable}}Install a build for a CUDA release that supports this GPU.{{/suitable}}"
    - "{{>templates/findings/framework-build}}"
  log_fix:
    - "Install a build for a CUDA release that supports this GPU. This says which:"
    - $ cudawiz doctor
  symptoms:
    - 'is not compatible with the current PyTorch installation|PyTorch no longer supports this GPU'
    - 'Unknown CUDA arch \([\d.+PTX]+\) or GPU not supported|nvrtc: error: invalid value for --gpu-architecture'

- code: framework-needs-toolkit
  severity: warning
  title: A Python package needs the libraries of another CUDA toolkit
  brief: "{{name}} needs CUDA {{built_for}}"
  message: >-
    {{name}} in {{python}} needs the libraries of CUDA {{built_for}}, and
    {{#cuda}}the toolkit is {{cuda}}{{/cuda}}{{^cuda}}there is no toolkit{{/cuda}}.
  fix:
    - "Use a CUDA {{built_for}} toolkit{{#cuda}}, or install the package's build for CUDA {{major}}{{/cuda}}."
    - "{{>templates/findings/framework-build}}"
  log_fix:
    - "Install the package's build for your toolkit. This says which:"
    - $ cudawiz doctor
  symptoms:
    - 'CuPy failed to load libnvrtc|Failed to import CuPy|NvvmSupportError: libNVVM cannot be found'

- code: torch-toolkit-differs
  severity: note
  title: PyTorch brings another major version of CUDA than the toolkit's
  brief: PyTorch is for another CUDA
  message: >-
    PyTorch brings its own CUDA {{built_for}} libraries, but no compiler. It runs, yet its
    extensions cannot be built with the CUDA {{cuda}} toolkit.
  fix:
    - To build them, choose a CUDA {{built_for}} toolkit, or a PyTorch for CUDA {{major}}.
  log_message: >-
    The CUDA version that PyTorch or nvidia-smi shows is not that of the compiler. The nvcc in
    use{{#cuda}}, {{cuda}},{{/cuda}} does not suit what is being built.
  log_fix:
    - "Choose or install a full toolkit of the same major version as PyTorch's CUDA:"
    - $ cudawiz setup
  symptoms:
    - 'The detected CUDA version \((?<cuda>[\d.]+)\) mismatches the version that was used to compile'
    - 'is only supported on CUDA [\d.]+ and above|Installed CUDA version (?<cuda>[\d.]+) does not match the version torch'

- code: framework-without-cuda
  severity: note
  title: A Python package was built without CUDA
  brief: "{{name}} has no CUDA support"
  message: "{{name}} in {{python}} was built without CUDA, so it does not use the GPU."
  fix:
    - To change that, install its build for CUDA {{suitable}} or an earlier {{major}}.x.
    - "{{>templates/findings/framework-build}}"
  log_fix:
    - "Install its build for CUDA. This says which:"
    - $ cudawiz doctor
  symptoms:
    - 'Torch not compiled with CUDA enabled|a CUDA-enabled jaxlib is not installed'

- code: numba-needs-plugin
  severity: note
  title: Numba's built-in CUDA support predates CUDA 13
  brief: Numba needs numba-cuda
  message: Numba's built-in CUDA support predates CUDA 13. For GPU kernels, add NVIDIA's package.
  fix:
    - $ {{python}} -m pip install 'numba-cuda[cu'{{major}}']'

- code: cupy-installed-twice
  severity: warning
  title: Several CuPy packages overwrite each other
  brief: CuPy is installed twice
  message: "{{python}} has several CuPy packages, which overwrite each other's files: {{packages}}."
  fix:
    - "Remove them all, then install the one for your toolkit:"
    - $ {{python}} -m pip uninstall {{packages}}
  log_fix:
    - Uninstall every CuPy package, then install the one for your toolkit.
  symptoms:
    - 'multiple CuPy packages are installed'
