# The driver's libraries, the device files, and what hides a GPU from a process. The kernel module
# is in driver_module.yaml.
#
# Every entry may use: gpu, kernel, container, scheduler (whose name is also a flag), in_job.
# Where one message has several causes, the likeliest comes first.

- code: gpu-hidden
  severity: error
  title: CUDA_VISIBLE_DEVICES hides every GPU
  brief: hidden by CUDA_VISIBLE_DEVICES
  message: The variable CUDA_VISIBLE_DEVICES hides every GPU from CUDA programs.
  fix:
    - "Unset it, or set it to the number of a GPU, such as 0:"
    - $ unset CUDA_VISIBLE_DEVICES
    - "{{#file}}Remove the line that sets it from {{file}}.{{/file}}"
  symptoms:
    - 'CUDA_ERROR_NO_DEVICE|cudaErrorNoDevice|no CUDA-capable device|No CUDA GPUs are available|cuInit failed: no device|cudaGetDeviceCount returned 100'
    - 'cuInit failed: invalid device ordinal'

- code: driver-stub
  severity: error
  title: A toolkit's stub is loaded in place of the driver
  brief: a stub hides the driver
  message: >-
    Programs load a stub in place of NVIDIA's driver. A stub is an empty stand-in that is only
    meant for linking.
  fix:
    - "{{#LD_LIBRARY_PATH}}Take {{folder}} out of LD_LIBRARY_PATH, here and where it is set.{{/LD_LIBRARY_PATH}}"
    - "{{#LD_PRELOAD}}Take {{library}} out of LD_PRELOAD, here and where it is set.{{/LD_PRELOAD}}"
    - "{{#conf}}As root, remove the line {{conf}}, then:{{/conf}}"
    - "{{#conf}}$ sudo ldconfig{{/conf}}"
    - "{{#in_system}}Move it out of the way:{{/in_system}}"
    - "{{#in_system}}$ sudo mv {{library}} ~/libcuda-stub && sudo ldconfig{{/in_system}}"
    - Name a stubs folder only to the linker, with -L.
    - "{{#good}}Until then, put the real driver first:{{/good}}"
    - '{{#good}}$ export LD_LIBRARY_PATH={{good}}"${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"{{/good}}'
  explains: [stubs-on-library-path]
  log_fix:
    - Take every folder named stubs out of LD_LIBRARY_PATH, /etc/ld.so.conf.d and the program's rpath.
    - "This shows which file is loaded, and why:"
    - $ cudawiz doctor
  symptoms:
    - 'CUDA driver is a stub library|CUDA_ERROR_STUB_LIBRARY|cudaErrorStubLibrary'
    - 'cuInit results in UNKNOWN_CUDA_ERROR|cuInit(?: failed)?: UNKNOWN ERROR \((?:34|-1)\)'
    - 'You should always run with libnvidia-ml\.so that is installed with your'

- code: driver-needs-reboot
  severity: error
  needs: reboot
  title: The driver was updated, and the old one still runs
  brief: updated; needs a reboot
  message: NVIDIA's driver was updated, but the kernel still runs the version from before.
  fix:
    - "Save your work and reboot:"
    - $ sudo reboot
  explains: [toolkit-too-new-for-driver, toolkit-ahead-of-driver]
  symptoms:
    - '[Dd]river/library version mismatch|NVML_ERROR_LIB_RM_VERSION_MISMATCH|NVMLError_LibRmVersionMismatch'
    - 'NVRM: API mismatch|kernel version \S+ does not match DSO version'
    - 'CUDA_ERROR_SYSTEM_DRIVER_MISMATCH|cudaErrorSystemDriverMismatch|unsupported display driver / cuda driver combination|cudaGetDeviceCount returned 80[34]'
    - 'CUDA_ERROR_COMPAT_NOT_SUPPORTED_ON_DEVICE|forward compatibility was attempted on non supported HW'

- code: driver-shadowed
  severity: error
  title: Another copy of libcuda hides the driver's own
  brief: another libcuda hides the driver
  message: >-
    Programs load a copy of libcuda that does not work with this machine's driver.{{#compat}} It is
    from NVIDIA's cuda-compat package, which only serves data-centre GPUs with an older
    driver.{{/compat}}
  fix:
    - "{{#LD_LIBRARY_PATH}}Take {{folder}} out of LD_LIBRARY_PATH, here and where it is set.{{/LD_LIBRARY_PATH}}"
    - "{{#LD_PRELOAD}}Take {{library}} out of LD_PRELOAD, here and where it is set.{{/LD_PRELOAD}}"
    - "{{#conf}}As root, remove the line {{conf}}, then:{{/conf}}"
    - "{{#conf}}$ sudo ldconfig{{/conf}}"
    - "{{#in_system}}Uninstall the package that brought {{library}}.{{/in_system}}"
    - "{{#good}}Until then, put the working copy first:{{/good}}"
    - '{{#good}}$ export LD_LIBRARY_PATH={{good}}"${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"{{/good}}'
  log_fix:
    - Take folders with a libcuda of their own, such as cuda/compat, out of LD_LIBRARY_PATH.
    - "This shows which file is loaded, and why:"
    - $ cudawiz doctor
  explains: [toolkit-too-new-for-driver, toolkit-ahead-of-driver]
  symptoms:
    - 'CUDA_ERROR_SYSTEM_DRIVER_MISMATCH|cudaErrorSystemDriverMismatch|unsupported display driver / cuda driver combination|cudaGetDeviceCount returned 80[34]'
    - 'CUDA_ERROR_COMPAT_NOT_SUPPORTED_ON_DEVICE|forward compatibility was attempted on non supported HW'

- code: driver-mismatch
  severity: error
  needs: root
  title: The driver's library and its kernel module are of different versions
  brief: library and module differ
  message: >-
    The library and the kernel module of NVIDIA's driver are of different versions{{^container}}, and a
    reboot alone will not change that{{/container}}.
  fix:
    wsl: [Update the NVIDIA driver in Windows. Then run "wsl --shutdown" there.]
    jetson: ["Bring all of JetPack to one version:", $ sudo apt update && sudo apt full-upgrade]
    debian:
      - "{{^container}}Bring all of the driver to one version:{{/container}}"
      - "{{^container}}$ sudo apt update && sudo apt full-upgrade && sudo update-initramfs -u{{/container}}"
    fedora:
      - "{{^container}}Bring all of the driver to one version:{{/container}}"
      - "{{^container}}$ sudo dnf distro-sync '*nvidia*' && sudo dracut -f{{/container}}"
    arch:
      - "{{^container}}Bring all of the driver to one version:{{/container}}"
      - "{{^container}}$ sudo pacman -Syu && sudo mkinitcpio -P{{/container}}"
    opensuse:
      - "{{^container}}Bring all of the driver to one version:{{/container}}"
      - "{{^container}}$ sudo zypper update '*nvidia*' && sudo dracut -f{{/container}}"
    other:
      - "{{^container}}Reinstall the driver, all at one version, and rebuild the initramfs.{{/container}}"
    always:
      - "{{^container}}(reboot) If you once used NVIDIA's .run installer too, take it out with nvidia-uninstall. Then reboot.{{/container}}"
      - >-
        {{#container}}A container gets the driver from its host: remove driver packages from the
        image. If it has none, reboot the host.{{/container}}
  explains: [toolkit-too-new-for-driver, toolkit-ahead-of-driver]

- code: wsl-linux-driver
  severity: error
  needs: root
  title: A Linux driver inside WSL hides the one from Windows
  brief: a Linux driver inside WSL
  message: >-
    A Linux NVIDIA driver is installed inside WSL, where it cannot work. It hides the one that
    Windows provides in /usr/lib/wsl/lib.
  fix:
    debian:
      - "Remove it. Inside WSL, install only a toolkit, never a driver:"
      - $ sudo apt purge '?name(^libnvidia-compute-)' '?name(^nvidia-driver)' '?name(^libcuda1$)'
    fedora:
      - "Remove it. Inside WSL, install only a toolkit, never a driver:"
      - $ sudo dnf remove 'nvidia-driver*' 'xorg-x11-drv-nvidia*'
    arch:
      - "Remove it. Inside WSL, install only a toolkit, never a driver:"
      - $ sudo pacman -Rs nvidia-utils
    other: ["Uninstall it. Inside WSL, install only a toolkit, never a driver."]
    always:
      - "Until then, put the driver from Windows first:"
      - $ export LD_LIBRARY_PATH=/usr/lib/wsl/lib"${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
  log_message: Under WSL, a Linux NVIDIA driver hides the one that Windows provides in /usr/lib/wsl/lib.
  symptoms:
    - 'CUDA_ERROR_NO_DEVICE|cudaErrorNoDevice|no CUDA-capable device|No CUDA GPUs are available|cuInit failed: no device|cudaGetDeviceCount returned 100'

- code: libcuda-missing
  severity: error
  needs: root
  title: The driver's CUDA library is missing
  brief: libcuda is missing
  message: >-
    {{^damaged}}libcuda.so.1 is missing{{/damaged}}{{#damaged}}{{damaged}} cannot be
    used{{/damaged}}. It is the part of NVIDIA's driver that runs CUDA, and no toolkit brings it.
  fix:
    wsl: ['{{^container}}Install the NVIDIA driver in Windows, never inside WSL. Then run "wsl --shutdown" there.{{/container}}']
    jetson: ["{{^container}}$ sudo apt install --reinstall nvidia-l4t-cuda{{/container}}"]
    debian: ["{{^container}}$ sudo apt install --reinstall {{#ends_at_470}}libnvidia-tesla-470-cuda1{{/ends_at_470}}{{^ends_at_470}}libcuda1{{/ends_at_470}}{{/container}}"]
    ubuntu:
      - "{{^container}}{{#branch}}$ sudo apt install --reinstall libnvidia-compute-{{branch}}{{/branch}}{{/container}}"
      - "{{^container}}{{^branch}}$ sudo ubuntu-drivers install{{/branch}}{{/container}}"
    fedora:
      - "{{^container}}$ sudo dnf install xorg-x11-drv-nvidia{{#last_branch}}-{{last_branch}}xx{{/last_branch}}-cuda{{/container}}"
      - "{{^container}}{{#ends_at_580}}Where dnf finds no such package, leave out -580xx.{{/ends_at_580}}{{/container}}"
    rhel: ["{{^container}}$ sudo dnf install nvidia-driver-cuda{{/container}}"]
    arch:
      - "{{^container}}{{^last_branch}}$ sudo pacman -S nvidia-utils{{/last_branch}}{{/container}}"
      - "{{^container}}{{#last_branch}}$ yay -S nvidia-{{last_branch}}xx-utils{{/last_branch}}{{/container}}"
    opensuse: ["{{^container}}$ sudo zypper install nvidia-compute{{#ends_at_470}}G05{{/ends_at_470}}{{^ends_at_470}}{{#after_580}}-G07{{/after_580}}{{^after_580}}-G06{{/after_580}}{{/ends_at_470}}{{/container}}"]
    other: ["{{^container}}Install the compute part of your distro's NVIDIA driver.{{/container}}"]
    always:
      - >-
        {{#container}}A container gets it from its host. Start it again with "--gpus all" (Docker),
        "--device nvidia.com/gpu=all" (Podman) or "--nv" (Apptainer). If it sets
        NVIDIA_DRIVER_CAPABILITIES, that must include "compute".{{/container}}
  log_fix:
    - 'In a container, start it with "--gpus all" (Docker) or "--nv" (Apptainer). On a cluster, run on a GPU node.'
    - "Anywhere else, this names the driver package to install:"
    - $ cudawiz doctor
  symptoms:
    - 'libcuda\.so(?:\.1)?(?:: cannot open shared object file| => not found|: file too short)'
    - '(?i:PTX JIT compiler library not found)|libnvidia-ptxjitcompiler\.so[\d.]*: cannot open'
    - 'CUDA driver library cannot be found|libcuda\.so cannot found'

- code: libcuda-off-path
  severity: error
  title: The driver's library is where programs do not look
  brief: libcuda is off the library path
  message: NVIDIA's driver works, but its library is in {{folder}}, where programs do not look.
  fix:
    - "Add that folder, here and in your shell's start-up file:"
    - $ export LD_LIBRARY_PATH={{folder}}"${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"

- code: no-gpu
  severity: note
  title: There is no NVIDIA GPU here
  brief: no NVIDIA GPU
  message: >-
    {{#plain}}This machine has no NVIDIA GPU.{{/plain}}{{#in_container}}This container was started
    without an NVIDIA GPU.{{/in_container}}{{#cluster}}This {{#in_job}}job's
    node{{/in_job}}{{^in_job}}cluster login node{{/in_job}} has no NVIDIA
    GPU.{{/cluster}}{{#wsl2}}Windows passes no NVIDIA GPU to WSL.{{/wsl2}}{{#wsl1}}WSL 1 cannot use a
    GPU.{{/wsl1}} CUDA programs can be built here, but not run.
  fix:
    - >-
      {{#in_container}}If the host has one, start the container with "--gpus all" (Docker),
      "--device nvidia.com/gpu=all" (Podman), "--nv" (Apptainer) or a limit of "nvidia.com/gpu: 1"
      (Kubernetes).{{/in_container}}
    - "{{#host_lacks_driver}}The host needs NVIDIA's driver first. Run cudawiz there.{{/host_lacks_driver}}"
    - "{{#cluster}}To run them, ask for a GPU node. Your site may want a queue or an account too:{{/cluster}}"
    - "{{#cluster}}{{#slurm}}$ srun --gres=gpu:1 --pty bash{{/slurm}}{{#pbs}}$ qsub -I -l select=1:ngpus=1{{/pbs}}{{#lsf}}$ bsub -Is -gpu num=1 bash{{/lsf}}{{#sge}}$ qrsh -l gpu=1{{/sge}}{{/cluster}}"
    - '{{#wsl2}}If the computer has one, install the NVIDIA driver in Windows, never inside WSL. Then run "wsl --update" and "wsl --shutdown" there.{{/wsl2}}'
    - '{{#wsl1}}In Windows, find this distro''s name with "wsl --list", and convert it with "wsl --set-version NAME 2".{{/wsl1}}'
  log_message: The program ran where there is no NVIDIA GPU, such as a login node or a container without one.
  log_fix:
    - 'In a container, start it with "--gpus all" (Docker) or "--nv" (Apptainer). On a cluster, ask for a GPU node.'
  symptoms:
    - 'CUDA_ERROR_NO_DEVICE|cudaErrorNoDevice|no CUDA-capable device|No CUDA GPUs are available|cuInit failed: no device|cudaGetDeviceCount returned 100'
    - 'libcuda\.so(?:\.1)?(?:: cannot open shared object file| => not found)'
    - 'Found no NVIDIA driver on your system'
    - 'CUDA driver library cannot be found|The NVIDIA Driver was not detected|/proc/driver/nvidia/version does not exist|libnvidia-ml\.so(?:\.1)?: cannot open shared object'

- code: gpu-not-granted
  severity: error
  title: This job or container may not use the machine's GPUs
  brief: no GPU was granted
  message: >-
    This machine has a GPU, but this {{#in_job}}job{{/in_job}}{{^in_job}}{{#container}}container{{/container}}{{^container}}login{{/container}}{{/in_job}}
    may not use it.
  fix:
    - "{{#scheduler}}Ask for a GPU when you start the job, and leave CUDA_VISIBLE_DEVICES to the scheduler:{{/scheduler}}"
    - "{{#slurm}}$ srun --gres=gpu:1 --pty bash{{/slurm}}{{#pbs}}$ qsub -I -l select=1:ngpus=1{{/pbs}}{{#lsf}}$ bsub -Is -gpu num=1 bash{{/lsf}}{{#sge}}$ qrsh -l gpu=1{{/sge}}"
    - '{{^scheduler}}Start the container again with "--gpus all" (Docker), or ask whoever runs this machine for a GPU.{{/scheduler}}'
  symptoms:
    - 'Failed to initialize NVML: (?:Unknown Error|GPU access blocked by the operating system)'

- code: container-toolkit-missing
  severity: error
  needs: root
  title: Docker lacks the part that passes GPUs to containers
  fix:
    - "On the host, install NVIDIA's package nvidia-container-toolkit, then:"
    - $ sudo nvidia-ctk runtime configure --runtime=docker && sudo systemctl restart docker
  symptoms:
    - 'could not select device driver "\w*" with capabilities: \[\[gpu|(?i:unknown or invalid runtime name: nvidia)'

- code: uvm-after-suspend
  severity: error
  needs: root
  title: CUDA stopped working after a suspend
  brief: stuck since a suspend
  message: The driver's memory module, nvidia_uvm, has been stuck since the machine was suspended.
  fix:
    - "Close all CUDA programs, notebooks too, and reload it. A reboot does the same:"
    - $ sudo modprobe -r nvidia_uvm && sudo modprobe nvidia_uvm
    - "To keep it from coming back:"
    - $ echo 'options nvidia NVreg_PreserveVideoMemoryAllocations=1' | sudo tee /etc/modprobe.d/nvidia-keep-memory.conf
    - $ sudo systemctl enable nvidia-suspend nvidia-resume nvidia-hibernate
  symptoms:
    - 'CUDA_ERROR_UNKNOWN|cudaErrorUnknown|CUDA unknown error|cuInit failed: unknown|(?:cudaGetDeviceCount returned|(?i:cuda) (?:\w+ ){0,3}(?:failure|error):?) 999\b'

- code: device-node-missing
  severity: error
  needs: root
  title: One of the driver's device files, such as /dev/nvidia-uvm, is missing
  brief: a device file is missing
  message: CUDA reaches the GPU through the file {{node}}, and nothing has created it.
  fix:
    debian: ["{{^container}}$ sudo apt install nvidia-modprobe{{/container}}"]
    always:
      - "{{#container}}Run these on the host, then start the container again:{{/container}}"
      - $ sudo nvidia-modprobe -c 0
      - $ sudo nvidia-modprobe -u -c 0
  symptoms:
    - 'CUDA_ERROR_UNKNOWN|cudaErrorUnknown|CUDA unknown error|cuInit failed: unknown|(?:cudaGetDeviceCount returned|(?i:cuda) (?:\w+ ){0,3}(?:failure|error):?) 999\b'
    - '/dev/nvidia(?:-uvm|ctl)\W{1,4}(?:No such file|no such file|does not exist)'

- code: device-permission
  severity: error
  needs: root
  title: This user may not open the GPU's device files
  brief: no permission for the GPU
  message: Your account may not open {{node}}, through which CUDA reaches the GPU.
  fix:
    - "{{#group}}Join the group that may, then log out and in again:{{/group}}"
    - '{{#group}}$ sudo usermod -aG {{group}} "$USER"{{/group}}'
    - "{{^group}}Open it to all users, as NVIDIA's driver does by default:{{/group}}"
    - "{{^group}}$ sudo chmod a+rw {{node}}{{/group}}"
    - "{{^group}}To make that last, remove NVreg_DeviceFileMode from the files in /etc/modprobe.d.{{/group}}"
  log_fix:
    - "Join the group that owns /dev/nvidia* or /dev/nvmap, usually video, then log out and in again:"
    - $ sudo usermod -aG video "$USER"
  symptoms:
    - 'NvRmMemInitNvmap failed(?: with|: error) Permission denied'
    - 'Failed to initialize NVML: Insufficient Permissions'
    - '/dev/nvidia[\w-]+\W{1,4}Permission denied'

- code: pycuda-device-invalid
  severity: warning
  title: PyCUDA is told to use a GPU that does not exist
  brief: PyCUDA's GPU does not exist
  message: "{{source}} tells PyCUDA to use a GPU that does not exist."
  fix:
    - "Without it, PyCUDA takes the first GPU:"
    - "{{#file}}$ rm {{file}}{{/file}}{{^file}}$ unset CUDA_DEVICE{{/file}}"
  symptoms:
    - 'cuDeviceGet failed: invalid device ordinal'
    - 'CUDA device number \(CUDA_DEVICE or ~/\.cuda.device\) must be an integer'

- code: gpu-prohibited
  severity: error
  needs: root
  title: The GPU's compute mode allows no program
  brief: compute is prohibited
  message: The {{gpu}} is set to a compute mode that allows no CUDA program.
  fix: [$ sudo nvidia-smi --compute-mode=DEFAULT]
  log_message: The GPU takes no further program. Its memory is full, or its compute mode forbids it.
  log_fix:
    - "See what runs on it, and close what you can:"
    - $ nvidia-smi
    - "If its compute mode is not Default:"
    - $ sudo nvidia-smi --compute-mode=DEFAULT
  symptoms:
    - 'busy or unavailable|CUDA_ERROR_DEVICE_UNAVAILABLE|wasn''t able to create a context on any of the'

- code: mig-without-instances
  severity: error
  needs: root
  title: The GPU is in MIG mode, and has no instance
  brief: MIG mode without instances
  message: The {{gpu}} is set to be split into instances (MIG), but has none for you to use.
  fix:
    - "Create one that spans the GPU:"
    - $ sudo nvidia-smi mig -cgi 0 -C
    - "Or switch MIG off:"
    - $ sudo nvidia-smi -mig 0

- code: fabric-not-ready
  severity: error
  needs: root
  title: The Fabric Manager is not running
  brief: the Fabric Manager is not running
  message: This server's GPUs are joined by NVSwitch, and wait for NVIDIA's Fabric Manager.
  fix:
    - "Install the Fabric Manager in exactly the driver's version, and start it:"
    - $ sudo systemctl enable --now nvidia-fabricmanager
  symptoms:
    - 'CUDA_ERROR_SYSTEM_NOT_READY|cudaErrorSystemNotReady|system not yet initialized|cudaGetDeviceCount returned 802'

- code: gpu-lost
  severity: error
  needs: reboot
  title: The GPU no longer answers
  brief: the GPU no longer answers
  message: The GPU has stopped answering the driver.
  fix:
    - Switch the machine off and on. If it happens again, check the card's power cables and cooling.
  symptoms:
    - 'GPU has fallen off the bus|GPU is lost|Unable to determine the device handle for GPU'

- code: driver-hangs
  severity: error
  needs: reboot
  title: The driver does not answer
  brief: the driver hangs
  message: NVIDIA's driver did not answer when it was asked to start CUDA.
  fix:
    - "Reboot. If it happens again, the kernel's log tells why:"
    - $ sudo dmesg | grep -i nvrm

- code: driver-crashes
  severity: error
  needs: root
  title: The driver's library crashes
  brief: the driver crashes
  message: NVIDIA's driver crashed when it was asked to start CUDA.
  fix:
    wsl: ['Update the NVIDIA driver in Windows. Then run "wsl --update" and "wsl --shutdown" there.']
    other: ["Reboot. If it still crashes, reinstall the driver's packages."]

- code: driver-fails
  severity: error
  title: The driver cannot start CUDA
  brief: CUDA does not start
  message: NVIDIA's driver is installed, but cannot start CUDA.
  fix:
    wsl: ['Update the NVIDIA driver in Windows. Then run "wsl --update" and "wsl --shutdown" there.']
    other:
      - "{{#uvm}}Close all CUDA programs, and reload the driver's memory module:{{/uvm}}"
      - "{{#uvm}}$ sudo modprobe -r nvidia_uvm && sudo modprobe nvidia_uvm{{/uvm}}"
      - "{{^uvm}}Reboot.{{/uvm}}{{#uvm}}Or reboot.{{/uvm}} If it still fails, the kernel's log tells why:"
      - $ sudo dmesg | grep -i nvrm
  symptoms:
    - 'RmInitAdapter failed'
    - 'cuInit failed: initialization error|CUDA driver initialization failed'

- code: nvml-fails
  severity: warning
  title: The driver's management library does not work
  brief: nvidia-smi's library fails
  message: CUDA works, but the library behind nvidia-smi and other GPU monitors does not.
  fix:
    - Reboot. If it still fails, reinstall the driver's packages, all at one version.

- code: gpu-unused
  severity: note
  title: One of several GPUs is not served by the driver
  brief: one GPU is unused
  message: >-
    CUDA cannot use the {{gpu}}{{#dropped}}, whose last driver is branch
    {{last_branch}}{{/dropped}}{{^dropped}}{{#holder}}, which the module {{holder}}
    holds{{/holder}}{{^holder}}, which the driver did not take{{/holder}}{{/dropped}}.

- code: gpus-partly-hidden
  severity: note
  title: CUDA_VISIBLE_DEVICES hides some of the GPUs
  brief: some GPUs are hidden
  message: The variable CUDA_VISIBLE_DEVICES hides some of the GPUs from CUDA programs.
