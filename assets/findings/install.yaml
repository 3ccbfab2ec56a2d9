# Reasons why a toolkit, a compiler or PyCUDA cannot be installed, or does not work.

- code: pycuda-proof-failed
  severity: error
  title: PyCUDA is installed, but its test failed
  brief: PyCUDA does not work
  message: The test of PyCUDA failed in {{python}}.
  fix:
    always:
      - "Run this to build it again for this set-up:"
      - $ cudawiz setup --python {{python}} --install pycuda

- code: pycuda-not-replaced
  severity: warning
  title: The installed PyCUDA is the user's own, so cudawiz does not replace it
  brief: your own PyCUDA
  message: >-
    PyCUDA must be built again for {{python}}. cudawiz has not replaced the one that you have,
    because {{why}}.
  fix:
    always:
      - "To build it from your own source code, give that folder or archive:"
      - $ cudawiz setup --install pycuda --pycuda-source FOLDER
      - >-
        To use the one from the package index instead, first uninstall yours with the program that
        installed it. Then run:
      - $ cudawiz setup --install pycuda

- code: kernel-lacks-ipykernel
  severity: warning
  title: The Jupyter kernel's Python has no ipykernel
  brief: the Jupyter kernel cannot start
  message: The Jupyter kernel cannot start until {{python}} has the package ipykernel.
  fix:
    always:
      - >-
        {{#command}}$ {{command|verbatim}}{{/command}}{{^command}}Install it with the program that
        manages the packages of that Python.{{/command}}

- code: install-lacks-means
  severity: error
  needs: root
  title: The install needs system packages that are missing
  brief: system packages are missing
  message: >-
    The install needs {{#others}}{{others}} and {{/others}}{{last}}, which only the system's package
    manager can add.
  fix:
    debian:
      - "Run this command, or ask an administrator to run it. Then try again:"
      - >-
        $ sudo apt update && sudo apt install{{#compiler}} g++{{/compiler}}{{#python}} python3
        python3-dev python3-venv{{/python}}{{#venv}} python{{dotted}}-venv{{/venv}}{{#headers}}
        python{{dotted}}-dev{{/headers}}
    fedora:
      - "Run this command, or ask an administrator to run it. Then try again:"
      - >-
        $ sudo dnf install{{#compiler}} gcc-c++{{/compiler}}{{#python}} python3
        python3-devel{{/python}}{{#venv}} python3-pip{{/venv}}{{#headers}}
        'pkgconfig(python-'{{dotted}}')'{{/headers}}
    opensuse:
      - "Run this command, or ask an administrator to run it. Then try again:"
      - >-
        $ sudo zypper install{{#compiler}} gcc-c++{{/compiler}}{{#python}} python3
        python3-devel{{/python}}{{#venv}} python{{joined}}-pip{{/venv}}{{#headers}}
        python{{joined}}-devel{{/headers}}
    arch:
      - "Run this command, or ask an administrator to run it. Then try again:"
      - $ sudo pacman -S --needed gcc python
    other: ["Install it with your package manager, or ask an administrator. Then try again."]
  explains:
    [no-compiler, compiler-lacks-cxx, python-headers-missing, python-venv-missing, python-missing]

- code: install-goals-conflict
  severity: error
  title: The packages that were asked for cannot be installed together
  brief: the packages conflict
  message: >-
    The packages that were asked for cannot be installed together, not even in a new venv. They
    need different versions of {{what}}.
  fix:
    always:
      - Allow more versions in the workshop's profile, or show this message to your instructor.

- code: install-needs-conda
  severity: error
  title: Installing without root needs micromamba, mamba or conda
  brief: needs micromamba or conda
  message: >-
    To install {{what}} without root, cudawiz needs micromamba, mamba or conda. None of them was
    found. cudawiz can download micromamba, but that needs Python 3.8 or later with pip, the venv
    module or uv. With a workshop's profile, its wheelhouse must have py-rattler, and its channel
    must have micromamba.
  fix:
    debian:
      - "Run this command, and then try again:"
      - $ sudo apt update && sudo apt install python3-venv
    fedora:
      - "Run this command, and then try again:"
      - $ sudo dnf install python3-pip
    opensuse:
      - "Run this command, and then try again:"
      - $ sudo zypper install python3-pip
    arch:
      - "Run this command, and then try again:"
      - $ sudo pacman -S --needed python
    always:
      - Without root, use cudawiz's portable archive, which includes micromamba, or install Miniforge.

- code: install-has-no-wheels
  severity: error
  title: NVIDIA's wheels have no nvcc for the CUDA release that fits the machine
  brief: no wheels before CUDA 13
  message: This machine needs CUDA {{cuda}}, and NVIDIA's wheels have nvcc only for CUDA 13 and later.
  fix:
    always:
      - "Run this to get it from conda-forge:"
      - $ cudawiz setup --install toolkit,compiler --install-from conda

- code: install-has-no-package
  severity: error
  title: No toolkit or compiler that fits the machine can be installed without root
  brief: no package fits this machine
  message: >-
    {{#cuda}}This driver and GPU need CUDA {{cuda}}, and cudawiz can install only 12.0 and
    later.{{/cuda}}{{#gcc}}This toolkit needs gcc {{gcc}}, and cudawiz can install only 9 and
    later.{{/gcc}}{{^cuda}}{{^gcc}}There is no package that cudawiz could install for this system,
    driver and GPU.{{/gcc}}{{/cuda}}
  fix:
    always:
      - "This shows what the machine can use instead, and whether a newer driver would help:"
      - $ cudawiz doctor

- code: install-release-unsuitable
  severity: error
  title: The CUDA release that was asked for does not suit the machine
  brief: CUDA {{cuda}} does not suit this machine
  message: >-
    CUDA {{cuda}} was not installed, because {{#ceiling}}your driver supports only CUDA {{ceiling}}
    and earlier{{/ceiling}}{{^ceiling}}{{#range}}the workshop needs CUDA
    {{range}}{{/range}}{{^range}}it cannot build programs for your GPU{{/range}}{{/ceiling}}.
  fix:
    always:
      - "{{#best}}Run this to install a release that works here:{{/best}}"
      - "{{#best}}$ cudawiz setup --cuda {{best}} --install toolkit{{/best}}"
      - "{{^best}}This shows what the machine can use instead:{{/best}}"
      - "{{^best}}$ cudawiz doctor{{/best}}"

- code: install-toolkit-not-ours
  severity: error
  title: cudawiz adds parts only to a toolkit that it installed itself
  brief: not a toolkit of cudawiz
  message: >-
    The toolkit in {{root}} lacks {{titles}}. cudawiz did not install that toolkit, so it does not
    change it.
  fix:
    always:
      - "Run this to get a toolkit that has what you asked for, without root:"
      - $ cudawiz setup {{#cuda}}--cuda {{cuda}} {{/cuda}}--install {{extras}}
      - Or add the missing part with the package manager or installer that this toolkit came from.

- code: install-toolkit-changed
  severity: error
  title: The toolkit's environment was changed, so nothing can be added to it
  brief: the toolkit was changed
  message: "cudawiz cannot add to the toolkit in {{prefix}}, because {{cause}}."
  fix:
    always:
      - Move that folder away or delete it. Then run the same command again, to install a new toolkit.

- code: install-left-out-packages
  severity: warning
  title: The package source lacks some optional parts of the toolkit
  brief: optional parts were left out
  message: >-
    These optional packages were not installed, because your package source has no version of them
    that fits this toolkit: {{packages}}. The rest of the toolkit is installed.
  fix:
    always:
      - If you need them, add them to your mirror or package folder, or choose another release with --cuda.

- code: install-lacks-room
  severity: error
  title: The disk has too little room for the install
  brief: too little disk space
  message: This needs about {{needed}} MB, and the disk that holds {{dir}} has {{free}} MB free.
  fix:
    always:
      - Make room, or set XDG_DATA_HOME and XDG_CACHE_HOME to folders on a larger disk.
  log_message: The disk is full.
  symptoms:
    - 'No space left on device|Disk quota exceeded'

- code: install-has-no-network
  severity: error
  title: The installer could not reach its packages
  fix:
    always:
      - >-
        Check the network. pip, uv and conda follow your own settings for proxies, mirrors and
        certificates. Then try again. The finished downloads are kept.
      - "Without a network, PyCUDA can be installed from a folder of packages:"
      - $ cudawiz setup --install pycuda --pycuda-source FOLDER
  explains: [install-package-not-found]
  symptoms:
    - "Retrying \\(Retry\\(total=0.*after connection broken|CondaHTTPError|CondaSSLError"
    - 'Download error \(\d+\)|error sending request for url'

- code: install-distrusts-certificate
  severity: error
  title: The installer does not trust the certificate of its package server
  fix:
    always:
      - >-
        A campus or company network may use its own certificate. Ask its administrators
        for that file, name it in PIP_CERT (for pip), SSL_CERT_FILE (uv), CONDA_SSL_VERIFY (conda)
        or MAMBA_SSL_VERIFY (mamba, micromamba), and try again.
      - A wrong date on this machine has the same effect.
  explains: [install-has-no-network, install-package-not-found]
  symptoms:
    - 'CERTIFICATE_VERIFY_FAILED|SSL certificate problem|invalid peer certificate'
    - 'Download error \((?:60|77)\) \w+'

- code: install-package-not-found
  severity: error
  title: The package index, channel or wheelhouse does not have a package that is needed
  fix:
    always:
      - >-
        Add that package, in a version for this Python and processor, to your wheelhouse or mirror.
        Then try again.
  symptoms:
    - 'No matching distribution found for \S+|was not found in the (?:provided package locations|package registry)'
    - 'does not exist \(perhaps a typo or a missing channel\)|PackagesNotFoundError'
    - '\b(?:cuda-[\w-]+|lib(?:cu|n)\w+-dev|nsight-compute)\b.* is not installable because'

- code: install-failed
  severity: error
  title: An installer or the build of PyCUDA failed
  brief: the install failed
  message: "{{why}} Nothing unfinished was left behind."
  fix:
    always:
      - Try again. The finished downloads are kept.
