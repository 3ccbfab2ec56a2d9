# Pythons, PyCUDA, and the other Python packages that use CUDA.
#
# Every entry can use these values: python (its path), release ("3.12"), conda, conda_prefix, and the
# records Python and Compiler (the chosen one).

# Whether PyCUDA can be built.

- code: python-missing
  severity: note
  needs: root
  title: No Python is installed
  brief: no Python
  message: No Python was found. You do not need Python for CUDA itself, but you need it for PyCUDA.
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
  message: "The Python at {{python}} does not work: {{Python.broken}}."
  fix:
    conda:
      - "Reinstall it:"
      - $ conda install --prefix {{conda_prefix}} --force-reinstall python
    other: ["Reinstall it with the tool that installed it."]
    always:
      - "Or choose another Python:"
      - $ cudawiz setup
  log_message: Python cannot load its standard library.
  log_fix:
    - Reinstall this Python with the tool that installed it, and create its venvs again.
  symptoms:
    - 'error while loading shared libraries: libpython[\d.]+\w*\.so'

- code: venv-dead
  severity: error
  title: The Python that a virtual environment was created from is gone
  brief: "broken: its Python is gone"
  message: "The virtual environment {{Python.prefix}} no longer works: {{Python.broken}}."
  evidence: "{{Python.prefix}}/pyvenv.cfg: made{{#Python.version}} with Python {{Python.version}},{{/Python.version}} from {{Python.base}}"
  fix:
    - "If your saved set-up uses this environment, run this to create it again with the same packages:"
    - $ cudawiz repair
    - "Otherwise, rename it and create a new one:"
    - $ mv {{Python.prefix}} {{Python.prefix}}.old && python3 -m venv {{Python.prefix}}
    - $ cudawiz setup --python {{Python.prefix}} --install pycuda
  log_message: This virtual environment was probably created with a Python that was later upgraded or removed.
  log_fix:
    - "If your saved set-up uses this environment, run this to create it again with the same packages:"
    - $ cudawiz repair
    - "Otherwise, create a new one with python3 -m venv, activate it, and build PyCUDA again:"
    - $ cudawiz setup --install pycuda
  explains: [pip-of-another-python, pycuda-left-behind]
  symptoms:
    - "No module named '?encodings'?"
    - "/python[\\d.]*: No module named pip$|ModuleNotFoundError: No module named 'pip'"
    - '/bin/python[\d.]*: bad interpreter|/bin/pip[\d.]*: cannot execute: required file not found'

- code: python-home-wrong
  severity: warning
  title: PYTHONHOME points to the wrong folder
  brief: PYTHONHOME is wrong
  message: PYTHONHOME is {{Python.wrong_home}}, which does not contain Python {{release}}, so {{python}} cannot start.
  fix:
    - "Python does not need this variable. Remove the line that sets it, and run this in the current terminal:"
    - $ unset PYTHONHOME
  log_message: PYTHONHOME points to the wrong folder, so Python cannot find its standard library.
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
  title: A Python was found but not started, for safety
  brief: not started
  message: cudawiz did not start {{python}}, because {{Python.not_run}}.
  fix:
    - "If you trust it, choose it with this command:"
    - $ cudawiz setup --python {{python}}

- code: python-too-old
  severity: error
  title: Python is too old for PyCUDA
  brief: "too old: PyCUDA needs {{oldest}}"
  message: "{{python}} is Python {{Python.version}}, and PyCUDA needs {{oldest}} or later."
  fix:
    conda: ["$ conda create --name cuda --channel conda-forge python=3.12"]
    rhel: ["$ sudo dnf install python3.12 python3.12-devel"]
    opensuse: ["$ sudo zypper install python311 python311-devel"]
    other:
      - "Install a newer Python in addition to it. With uv, you do not need root:"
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
    other: ["Install the development package of Python {{release}}, which contains Python.h."]
    always:
      - If you do not have root, use a Python from conda or uv. Those include the headers.
  log_message: Python's headers are not installed, so nothing can be built for it.
  log_fix:
    debian: ["$ sudo apt install python3-dev"]
    fedora: ["$ sudo dnf install python3-devel"]
    arch: ["$ sudo pacman -S python"]
    opensuse: ["$ sudo zypper install python3-devel"]
    other: ["Install Python's development package, which contains Python.h."]
    always:
      - "If you do not use the system's Python, run this to see which package you need:"
      - $ cudawiz doctor
  symptoms:
    - "(?<![\\w/])(?:Python|pyconfig|patchlevel)\\.h(?:: No such file|' file not found)"

- code: python-venv-missing
  severity: error
  needs: root
  title: Python can neither install packages nor create a virtual environment
  brief: no venv module
  message: PyCUDA cannot be installed directly into {{python}}, and the module that creates virtual environments is not installed.
  fix:
    conda: ["$ conda install --prefix {{conda_prefix}} pip"]
    debian: ["$ sudo apt install python{{release}}-venv"]
    fedora: ["$ sudo dnf install python3-pip"]
    arch: ["$ sudo pacman -S python"]
    opensuse: ["$ sudo zypper install {{suse_package}}-pip"]
    other: ["Install the venv and ensurepip modules of Python {{release}}."]
  log_message: This Python has no pip, or lacks the ensurepip module, which installs pip into a virtual environment.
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
  title: This Python does not allow pip to install packages
  brief: PyCUDA goes into a new venv
  message: "{{python}} does not allow pip to install packages, so PyCUDA will be installed into a new virtual environment."
  fix:
    - $ cudawiz setup --install pycuda
  log_message: This Python is managed by the system, which does not allow pip to install packages into it.
  log_fix:
    - "Run this to create a virtual environment and install PyCUDA into it:"
    - $ cudawiz setup --install pycuda
  symptoms:
    - 'externally-managed-environment|(?:environment|interpreter at \S+) is externally managed'

- code: python-not-writable
  severity: error
  title: pip has no permission to write to Python's folder
  fix:
    - "Do not use sudo. Run this to create a virtual environment and install PyCUDA into it:"
    - $ cudawiz setup --install pycuda
  symptoms:
    - "Permission denied: '[^'\\n]*/(?:site|dist)-packages"

- code: boost-shadowed
  severity: warning
  title: Another Boost hides the one included with PyCUDA
  brief: another Boost hides PyCUDA's
  message: The Boost library in {{dir}} hides the one included with PyCUDA, so a plain pip install fails for {{python}}.
  evidence: "-I{{dir}} is among its compiler flags, and {{dir}}/boost exists"
  fix:
    - "Run this to build PyCUDA with its own Boost (cudawiz passes the other folder with -isystem):"
    - $ cudawiz setup --python {{python}} --install pycuda
  log_message: >-
    The compiler used the Boost library{{#dir}} in {{dir}}{{/dir}}{{^dir}} of the system{{/dir}}
    instead of the one included with the source.
  log_fix:
    - "Run this to build PyCUDA with its own Boost:"
    - $ cudawiz setup --install pycuda
    - To do it by hand, add CXXFLAGS = ['-isystem', {{dir|python}}] to siteconf.py and remove build/.
  symptoms:
    - '(?<dir>/\S+?)/boost/\S+: (?:fatal )?error: .?pycudaboost/'
    - "pycudaboost/\\S+(?:: No such file|' file not found)"
    - '(?<![\w.-])(?<dir>/(?:(?!bpl.subset)\S)*?include)/boost/\S+\.[hi]pp(?:\(\d+\)|:\d+:\d+): error: '

- code: python-libstdcxx-old
  severity: warning
  title: The environment's C++ library is older than the compiler's
  brief: its C++ library is older than the compiler's
  message: >-
    {{python}} loads an older C++ library than the one of {{Compiler.path}} (gcc {{Compiler.libstdcxx}}). Packages built
    with that compiler can fail at import with "GLIBCXX not found".
  evidence: "{{Python.libstdcxx_path}} is from gcc {{Python.libstdcxx}}"
  fix:
    - "Run this to build PyCUDA with the compiler's C++ library included:"
    - $ cudawiz setup --python {{python}} --install pycuda
    - "For other packages, update the library. Do not delete it."
    - $ conda install --prefix {{conda_prefix}} --channel conda-forge 'libstdcxx-ng>='{{Compiler.libstdcxx}}

- code: conda-linker-old
  severity: warning
  title: conda's Python uses a linker that is too old for the system
  brief: it uses an old linker
  message: >-
    {{python}} links extensions with conda's own linker, which is too old to read this system's
    libraries.
  evidence: "{{Python.compat_ld}}{{#Python.compat_ld_version}} {{.}}{{/Python.compat_ld_version}} is selected by its link flags{{#Compiler.glibc}}; glibc is {{.}}{{/Compiler.glibc}}"
  fix:
    - "Run this to build PyCUDA with the compiler's linker:"
    - $ cudawiz setup --python {{python}} --install pycuda
    - "For other packages, update the linker and Python:"
    - $ conda install --prefix {{conda_prefix}} --channel conda-forge ld_impl_linux-64 python
  log_message: conda's Python used its own linker, which cannot read this system's libraries.
  log_fix:
    - "Run this to build PyCUDA with the compiler's linker:"
    - $ cudawiz setup --install pycuda
    - "For other packages, update the linker in the active environment:"
    - $ conda update --channel conda-forge ld_impl_linux-64
  symptoms:
    - 'compiler_compat/ld: .*(?:unable to initialize decompress status|unknown type \[0x13\]|\.relr\.dyn)'
    - 'compiler_compat/ld: (?:cannot find /(?:usr/)?lib64/|.*undefined reference to .*@GLIBC_|.*file format not recognized)'

- code: python-distutils-missing
  severity: error
  title: The build needs distutils or setuptools, which Python 3.12 and later do not include
  fix:
    - "The current PyCUDA release does not have this problem. Run this to install it:"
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
  title: PyCUDA's site config contains an unknown setting
  message: siteconf.py sets {{key}}, which is not one of PyCUDA's settings. PyCUDA accepts no other names there.
  fix:
    - "Remove that line, as well as any import or docstring. Or let cudawiz write the file:"
    - $ cudawiz setup
  symptoms:
    - "invalid config key in \\S+: (?<key>\\w+)"

- code: build-out-of-memory
  severity: error
  title: The compiler ran out of memory
  fix:
    - "Close other programs and try again. This command compiles only as many files at once as fit in memory:"
    - $ cudawiz setup --install pycuda
  symptoms:
    - 'Killed (?:signal terminated program|\(program) cc1plus|virtual memory exhausted|cc1plus: out of memory'

# Problems with an installed PyCUDA.

- code: pycuda-missing
  severity: error
  title: PyCUDA is not installed in the Python that ran the program
  fix:
    - "Activate the environment that has PyCUDA, or install it:"
    - $ cudawiz setup --install pycuda
  symptoms:
    - "No module named '?pycuda(?:\\.(?:driver|autoinit|compiler|gpuarray))?(?:'|$)"

- code: pip-of-another-python
  severity: warning
  title: pip installs into a different Python from the one that you run
  brief: pip belongs to another Python
  message: >-
    The pip command installs into {{Python.foreign_pip_python}}, but the python command starts {{python}}.{{#pycuda}}
    PyCUDA {{pycuda}} was installed into the first, so the second does not have it.{{/pycuda}}
  evidence: pip is {{Python.foreign_pip}}
  fix:
    - "{{#lacks_pip}}Install pip into the Python that you run:{{/lacks_pip}}"
    - "{{#lacks_pip}}$ {{python}} -m ensurepip{{/lacks_pip}}"
    - 'Use "python3 -m pip" instead of "pip". It always installs into the Python that you run. To install PyCUDA:'
    - $ cudawiz setup --python {{python}} --install pycuda
  log_fix:
    - "Check whether these two commands show the same Python:"
    - $ pip --version; python3 -m pip --version
    - 'Use "python3 -m pip" instead of "pip". It always installs into the Python that you run. To install PyCUDA:'
    - $ cudawiz setup --install pycuda
  symptoms:
    - "No module named '?pycuda(?:\\.(?:driver|autoinit|compiler|gpuarray))?(?:'|$)"

- code: package-from-outside
  severity: warning
  title: A package from outside the environment hides the one inside it
  brief: "{{Python.hidden_package}} comes from outside"
  message: "{{python}} imports {{Python.hidden_package}} from {{Python.hidden_by}}, instead of the copy in its own environment."
  fix:
    - "If that folder is in PYTHONPATH, remove it from there. Otherwise, uninstall the outside copy with this command:"
    - $ {{python}} -m pip uninstall {{Python.hidden_package}}
  explains: [pycuda-predates-numpy, pycuda-for-another-python, pycuda-library-missing]

- code: pycuda-left-behind
  severity: warning
  title: PyCUDA was installed for an earlier release of this Python
  brief: PyCUDA is for an earlier Python
  message: "{{python}} was upgraded to Python {{release}}, so it no longer finds the PyCUDA in {{Python.stranded_pycuda}}."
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
  message: PyCUDA was built for Python {{Python.pycuda_build.python}}, but {{python}} is Python {{release}}.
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
  title: Python imports PyCUDA's source folder instead of the installed package
  brief: the source folder hides PyCUDA
  message: In this folder, Python imports PyCUDA's source instead of the installed PyCUDA.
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
    The PyCUDA in {{python}} needs {{library}}, which is not found. It was built with another
    toolkit, or its toolkit has moved.
  fix:
    - "Run this to build it again for this toolkit, without pip's cache:"
    - $ cudawiz setup --python {{python}} --install pycuda
  log_message: "{{library}} is not found. The package was built with another toolkit, or its toolkit has moved."
  log_fix:
    - "If the package is PyCUDA, run this to build it again for your toolkit, without pip's cache:"
    - $ cudawiz setup --install pycuda
  symptoms:
    - 'ImportError: (?<library>lib(?:curand|cudart|boost_\w+)\S*\.so[\d.]*): cannot open shared object'

- code: pycuda-loads-stub
  severity: error
  title: PyCUDA loads a stub library instead of the driver
  brief: PyCUDA loads a stub driver
  message: >-
    The PyCUDA in {{python}} was built to search {{Python.pycuda_build.stub_dir}} for libraries. There it finds a stub, which
    has no working code, instead of the driver.
  fix:
    - "Build it again without that folder in its library search path (rpath):"
    - $ cudawiz setup --python {{python}} --install pycuda

- code: pycuda-newer-than-driver
  severity: error
  title: PyCUDA was built with a toolkit that is newer than the driver
  brief: PyCUDA needs a newer driver
  message: >-
    The PyCUDA in {{python}} was built with a toolkit that is newer than the driver. The driver
    lacks the function {{symbol}}.
  fix:
    - "Update the driver, or build PyCUDA again with a toolkit that your driver supports:"
    - $ cudawiz setup --python {{python}} --install pycuda
  log_message: The package was built with a toolkit that is newer than the driver. The driver lacks the function {{symbol}}.
  log_fix:
    - "Update the driver, or build PyCUDA again with a toolkit that your driver supports:"
    - $ cudawiz setup --install pycuda
  symptoms:
    - 'undefined symbol: (?<symbol>cu[A-Z]\w+)'

- code: pycuda-libstdcxx-old
  severity: error
  title: A package needs a newer C++ library than the one that Python loads
  brief: PyCUDA needs a newer C++ library
  message: >-
    The PyCUDA in {{python}} needs the C++ library of gcc {{Python.pycuda_build.libstdcxx}} or later, and {{library}} is
    older.
  fix:
    conda:
      - "Update the library. Do not delete it."
      - $ conda install --prefix {{conda_prefix}} --channel conda-forge 'libstdcxx-ng>='{{Python.pycuda_build.libstdcxx}}
    other:
      - "If that library's folder is in LD_LIBRARY_PATH, remove it from there. Otherwise, build PyCUDA again:"
      - $ cudawiz setup --python {{python}} --install pycuda
  log_message: >-
    The C++ library that was loaded{{#library}}, {{library}},{{/library}} lacks {{wanted}}. It is
    older than the compiler that built the program.
  log_fix:
    - "If that library is in a conda environment, update it. Do not delete it."
    - $ conda install --channel conda-forge --update-specs libstdcxx-ng
    - "If the library's folder is in LD_LIBRARY_PATH, remove the line that adds it. Run this to find that line:"
    - $ cudawiz doctor
    - "Otherwise, build again with a compiler that works with this Python:"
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
    for NumPy 1, but NumPy {{Python.numpy}} is installed.
  fix:
    - "Build PyCUDA 2024.1.1 or later with this NumPy:"
    - $ cudawiz setup --python {{python}} --install pycuda
    - "Or go back to NumPy 1:"
    - $ {{python}} -m pip install 'numpy<2'
  log_message: The package was made for a different major version of NumPy from the one that is installed.
  log_fix:
    - "Build PyCUDA 2024.1.1 or later with this NumPy:"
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
  brief: PyCUDA too old for CUDA 13
  message: >-
    PyCUDA {{pycuda}} in {{#source}}{{source}}{{/source}}{{^source}}{{python}}{{/source}} cannot be
    built with CUDA {{cuda}}. You need PyCUDA 2025.1.2 or later.
  fix:
    - "{{#source}}Update that source folder, or install the current release instead:{{/source}}"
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
    - "An empty file with that name is enough. Run this to set up an nvcc launcher that provides one:"
    - $ cudawiz setup
  symptoms:
    - "surface_functions\\.h(?:: No such file|' file not found)"

- code: pycuda-predates-python
  severity: error
  title: PyCUDA is too old for this Python
  brief: PyCUDA too old for this Python
  message: >-
    PyCUDA {{pycuda}}{{#source}} in {{source}}{{/source}} does not build for Python {{release}}. You
    need PyCUDA {{wanted}} or later.
  fix:
    - "{{#source}}Update that source folder, or install the current release instead:{{/source}}"
    - $ cudawiz setup --python {{python}} --install pycuda
  log_message: >-
    The source uses features that were removed from this Python. Python 3.13 needs PyCUDA 2025.1 or
    later, and Python 3.11 needs 2022.2 or later.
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
  message: The PyCUDA source in {{source}} lacks its git submodules, which contain the Boost library that it needs.
  fix:
    - "In a git clone, fetch them:"
    - $ git submodule update --init
    - "A ZIP file from GitHub never includes them. Run this to install the released source, which does:"
    - $ cudawiz setup --install pycuda
  symptoms:
    - 'The shipped Boost library was not found'
    - "No module named '?pycuda\\.compyte|git submodules are not up-to-date"

- code: boost-missing
  severity: error
  title: PyCUDA was told to use the system's Boost, which is not installed
  fix:
    - "Run this to build with the Boost that is included with PyCUDA (USE_SHIPPED_BOOST = True):"
    - $ cudawiz setup --install pycuda
  symptoms:
    - "cannot find -lboost_(?:python|thread)|(?<![\\w/])boost/(?:python|shared_ptr|thread)\\S*\\.hpp(?:: No such file|' file not found)"

# Other packages that use CUDA.

- code: framework-newer-than-driver
  severity: warning
  title: A Python package was built for a newer CUDA than the driver supports
  brief: "{{name}} needs a newer driver"
  message: "{{name}} in {{python}} was built for CUDA {{built_for}}, but the driver supports only up to CUDA {{ceiling}}."
  fix:
    - >-
      {{#suitable}}Update the driver, or install the package's build for CUDA {{suitable}} or an
      earlier {{major}}.x.{{/suitable}}
    - "{{^suitable}}Update the driver, or install a build for an older CUDA.{{/suitable}}"
    - "{{>templates/findings/framework-build}}"
  log_fix:
    - "Update the driver, or install a build for an older CUDA. Run this to see which build fits:"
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
    - "{{#suitable}}Install the package's build for CUDA {{suitable}}.{{/suitable}}"
    - "{{^suitable}}Install a build for a CUDA release that supports this GPU.{{/suitable}}"
    - "{{>templates/findings/framework-build}}"
  log_fix:
    - "Install a build for a CUDA release that supports this GPU. Run this to see which build fits:"
    - $ cudawiz doctor
  symptoms:
    - 'is not compatible with the current PyTorch installation|PyTorch no longer supports this GPU'
    - 'Unknown CUDA arch \([\d.+PTX]+\) or GPU not supported|nvrtc: error: invalid value for --gpu-architecture'

- code: framework-needs-toolkit
  severity: warning
  title: A Python package needs the libraries of another CUDA toolkit
  brief: "{{name}} needs CUDA {{built_for}}"
  message: >-
    {{name}} in {{python}} needs the libraries of CUDA {{built_for}}, but {{#cuda}}the toolkit is
    {{cuda}}{{/cuda}}{{^cuda}}there is no toolkit{{/cuda}}.
  fix:
    - "Use a CUDA {{built_for}} toolkit{{#cuda}}, or install the package's build for CUDA {{major}}{{/cuda}}."
    - "{{>templates/findings/framework-build}}"
  log_fix:
    - "Install the package's build for your toolkit. Run this to see which build fits:"
    - $ cudawiz doctor
  symptoms:
    - 'CuPy failed to load libnvrtc|Failed to import CuPy|NvvmSupportError: libNVVM cannot be found'

- code: torch-toolkit-differs
  severity: note
  title: PyTorch and the toolkit have different major versions of CUDA
  brief: PyTorch is for another CUDA
  message: >-
    PyTorch includes its own CUDA {{built_for}} libraries, but no compiler. PyTorch itself works,
    but you cannot build its extensions with the CUDA {{cuda}} toolkit.
  fix:
    - "{{#can_install}}To build extensions, run this. It chooses or installs a toolkit that PyTorch accepts:{{/can_install}}"
    - "{{#can_install}}$ cudawiz setup --python {{python}} --install toolkit,compiler{{/can_install}}"
    - "{{^can_install}}To build extensions, choose a CUDA {{built_for}} toolkit, or install PyTorch for CUDA {{major}}.{{/can_install}}"
  log_message: >-
    The nvcc in use{{#cuda}}, version {{cuda}},{{/cuda}} does not match the CUDA version that this
    build needs. The CUDA version shown by PyTorch or nvidia-smi is not nvcc's version.
  log_fix:
    - "Activate PyTorch's environment, then run this. It chooses or installs a toolkit that PyTorch accepts:"
    - $ cudawiz setup --python python --install toolkit,compiler
  symptoms:
    - 'The detected CUDA version \((?<cuda>[\d.]+)\) mismatches the version that was used to compile'
    - 'is only supported on CUDA [\d.]+ and above|Installed CUDA version (?<cuda>[\d.]+) does not match the version torch'

- code: framework-without-cuda
  severity: note
  title: A Python package was built without CUDA
  brief: "{{name}} has no CUDA support"
  message: "{{name}} in {{python}} was built without CUDA, so it does not use the GPU."
  fix:
    - To use the GPU, install the package's build for CUDA {{suitable}} or an earlier {{major}}.x.
    - "{{>templates/findings/framework-build}}"
  log_fix:
    - "Install the package's build for CUDA. Run this to see which build fits:"
    - $ cudawiz doctor
  symptoms:
    - 'Torch not compiled with CUDA enabled|a CUDA-enabled jaxlib is not installed'

- code: numba-needs-plugin
  severity: note
  title: Numba's built-in CUDA support is too old for CUDA 13
  brief: Numba needs numba-cuda
  message: Numba's built-in CUDA support is too old for CUDA 13. To run GPU kernels, install NVIDIA's package numba-cuda.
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
