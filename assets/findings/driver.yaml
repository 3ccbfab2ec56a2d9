# The driver's libraries, the device files, and what hides a GPU from a process. The kernel module
# is in driver_module.yaml.
#
# Every entry can use these values: gpu, each field of the record System (such as kernel, container and
# in_job), a flag named after the scheduler, and the records Driver, CudaTrial and KernelModule. If
# several entries have the same symptom, the most likely cause comes first.

- code: gpu-hidden
  severity: error
  title: CUDA_VISIBLE_DEVICES hides every GPU
  brief: hidden by CUDA_VISIBLE_DEVICES
  message: The variable CUDA_VISIBLE_DEVICES hides every GPU from CUDA programs.
  evidence:
    - CUDA_VISIBLE_DEVICES is "{{Driver.visible_devices}}"
    - Without it, CUDA finds {{count}} GPU{{#several}}s{{/several}}, numbered from 0
  fix:
    - "Unset it, or set it to the number of a GPU, such as 0:"
    - $ unset CUDA_VISIBLE_DEVICES
    - "{{#file}}Also remove the line that sets it from {{file}}.{{/file}}"
  symptoms:
    - 'CUDA_ERROR_NO_DEVICE|cudaErrorNoDevice|no CUDA-capable device|No CUDA GPUs are available|cuInit failed: no device|cudaGetDeviceCount returned 100'
    - 'cuInit failed: invalid device ordinal'

- code: driver-stub
  severity: error
  title: A toolkit's stub library is loaded instead of the driver
  brief: a stub hides the driver
  message: Programs load a stub library instead of NVIDIA's driver. A stub has no working code, and is meant only for linking.
  fix:
    - >-
      {{#LD_LIBRARY_PATH}}Remove {{folder}} from LD_LIBRARY_PATH, both in this terminal and in the
      file that sets it.{{/LD_LIBRARY_PATH}}
    - "{{#LD_PRELOAD}}Remove {{library}} from LD_PRELOAD, both in this terminal and in the file that sets it.{{/LD_PRELOAD}}"
    - "{{#conf}}As root, remove the line {{conf}}, then run:{{/conf}}"
    - "{{#conf}}$ sudo ldconfig{{/conf}}"
    - "{{#in_system}}Move the stub out of the system's library folder:{{/in_system}}"
    - "{{#in_system}}$ sudo mv {{library}} ~/libcuda-stub && sudo ldconfig{{/in_system}}"
    - Use a stubs folder only when linking, with the -L option.
    - "{{#good}}Until you have fixed it, this makes programs load the real driver:{{/good}}"
    - '{{#good}}$ export LD_LIBRARY_PATH={{good}}"${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"{{/good}}'
  explains: [stubs-on-library-path]
  log_fix:
    - Remove every folder named stubs from LD_LIBRARY_PATH, /etc/ld.so.conf.d and the program's rpath.
    - "Run this to see which file is loaded, and why:"
    - $ cudawiz doctor
  symptoms:
    - 'CUDA driver is a stub library|CUDA_ERROR_STUB_LIBRARY|cudaErrorStubLibrary'
    - 'cuInit results in UNKNOWN_CUDA_ERROR|cuInit(?: failed)?: UNKNOWN ERROR \((?:34|-1)\)'
    - 'You should always run with libnvidia-ml\.so that is installed with your'

- code: driver-needs-reboot
  severity: error
  needs: reboot
  title: The driver was updated, but the old version is still running
  brief: updated; needs a reboot
  message: NVIDIA's driver was updated, but the kernel is still running the old version.
  evidence:
    - The running kernel module is version {{KernelModule.version}}
    - "{{KernelModule.file}} is version {{KernelModule.file_version}}"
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
  title: Another copy of libcuda hides the driver's copy
  brief: another libcuda hides the driver
  message: >-
    Programs load a copy of libcuda that does not work with this machine's driver.{{#compat}} It is
    from NVIDIA's cuda-compat package, which works only for data-centre GPUs with an older
    driver.{{/compat}}
  fix:
    - >-
      {{#LD_LIBRARY_PATH}}Remove {{folder}} from LD_LIBRARY_PATH, both in this terminal and in the
      file that sets it.{{/LD_LIBRARY_PATH}}
    - "{{#LD_PRELOAD}}Remove {{library}} from LD_PRELOAD, both in this terminal and in the file that sets it.{{/LD_PRELOAD}}"
    - "{{#conf}}As root, remove the line {{conf}}, then run:{{/conf}}"
    - "{{#conf}}$ sudo ldconfig{{/conf}}"
    - "{{#in_system}}Uninstall the package that contains {{library}}.{{/in_system}}"
    - "{{#good}}Until you have fixed it, this makes programs load the working copy:{{/good}}"
    - '{{#good}}$ export LD_LIBRARY_PATH={{good}}"${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"{{/good}}'
  log_fix:
    - Remove from LD_LIBRARY_PATH every folder that has its own libcuda, such as cuda/compat.
    - "Run this to see which file is loaded, and why:"
    - $ cudawiz doctor
  explains: [toolkit-too-new-for-driver, toolkit-ahead-of-driver]
  symptoms:
    - 'CUDA_ERROR_SYSTEM_DRIVER_MISMATCH|cudaErrorSystemDriverMismatch|unsupported display driver / cuda driver combination|cudaGetDeviceCount returned 80[34]'
    - 'CUDA_ERROR_COMPAT_NOT_SUPPORTED_ON_DEVICE|forward compatibility was attempted on non supported HW'

- code: driver-mismatch
  severity: error
  needs: root
  title: The driver's library and its kernel module have different versions
  brief: library and module differ
  message: >-
    The library and the kernel module of NVIDIA's driver have different versions.{{^container}} A
    reboot alone will not fix that.{{/container}}
  evidence:
    - The running kernel module is version {{KernelModule.version}}
    - "{{KernelModule.file}} is version {{KernelModule.file_version}}"
  fix:
    wsl: [Update the NVIDIA driver in Windows. Then run "wsl --shutdown" there.]
    jetson: ["Update all JetPack packages to the same version:", $ sudo apt update && sudo apt full-upgrade]
    debian:
      - "{{^container}}Update all driver packages to the same version:{{/container}}"
      - "{{^container}}$ sudo apt update && sudo apt full-upgrade && sudo update-initramfs -u{{/container}}"
    fedora:
      - "{{^container}}Update all driver packages to the same version:{{/container}}"
      - "{{^container}}$ sudo dnf distro-sync '*nvidia*' && sudo dracut -f{{/container}}"
    arch:
      - "{{^container}}Update all driver packages to the same version:{{/container}}"
      - "{{^container}}$ sudo pacman -Syu && sudo mkinitcpio -P{{/container}}"
    opensuse:
      - "{{^container}}Update all driver packages to the same version:{{/container}}"
      - "{{^container}}$ sudo zypper update '*nvidia*' && sudo dracut -f{{/container}}"
    other:
      - "{{^container}}Reinstall all driver packages in the same version, and rebuild the initramfs.{{/container}}"
    always:
      - >-
        {{^container}}(reboot) If you have also used NVIDIA's .run installer, remove that driver
        with nvidia-uninstall. Then reboot.{{/container}}
      - >-
        {{#container}}A container gets the driver from its host, so remove all driver packages from
        the image. If the image has none, reboot the host.{{/container}}
  explains: [toolkit-too-new-for-driver, toolkit-ahead-of-driver]

- code: wsl-linux-driver
  severity: error
  needs: root
  title: A Linux driver inside WSL hides the one from Windows
  brief: a Linux driver inside WSL
  message: >-
    A Linux NVIDIA driver is installed inside WSL, where it cannot work. It hides the driver that
    Windows provides in /usr/lib/wsl/lib.
  fix:
    debian:
      - "Remove the Linux driver. Inside WSL, install only a toolkit, never a driver:"
      - $ sudo apt purge '?name(^libnvidia-compute-)' '?name(^nvidia-driver)' '?name(^libcuda1$)'
    fedora:
      - "Remove the Linux driver. Inside WSL, install only a toolkit, never a driver:"
      - $ sudo dnf remove 'nvidia-driver*' 'xorg-x11-drv-nvidia*'
    arch:
      - "Remove the Linux driver. Inside WSL, install only a toolkit, never a driver:"
      - $ sudo pacman -Rs nvidia-utils
    other: ["Uninstall the Linux driver. Inside WSL, install only a toolkit, never a driver."]
    always:
      - "Until you have removed it, this makes programs load the driver from Windows:"
      - $ export LD_LIBRARY_PATH=/usr/lib/wsl/lib"${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
  log_message: Under WSL, a Linux NVIDIA driver hides the driver that Windows provides in /usr/lib/wsl/lib.
  symptoms:
    - 'CUDA_ERROR_NO_DEVICE|cudaErrorNoDevice|no CUDA-capable device|No CUDA GPUs are available|cuInit failed: no device|cudaGetDeviceCount returned 100'

- code: libcuda-missing
  severity: error
  needs: root
  title: The driver's CUDA library is missing
  brief: libcuda is missing
  message: >-
    {{^damaged}}libcuda.so.1 is missing{{/damaged}}{{#damaged}}{{damaged}} cannot be
    used{{/damaged}}. It is the part of NVIDIA's driver that runs CUDA programs. A toolkit does not
    include it.
  evidence:
    - "{{CudaTrial.probe.library}} has no function cuInit"
    - "{{^CudaTrial.probe.library}}{{why}}{{/CudaTrial.probe.library}}"
  fix:
    wsl: ['{{^container}}Install the NVIDIA driver in Windows, never inside WSL. Then run "wsl --shutdown" there.{{/container}}']
    jetson: ["{{^container}}$ sudo apt install --reinstall nvidia-l4t-cuda{{/container}}"]
    debian: ["{{^container}}$ sudo apt install --reinstall {{#ends_at_470}}libnvidia-tesla-470-cuda1{{/ends_at_470}}{{^ends_at_470}}libcuda1{{/ends_at_470}}{{/container}}"]
    ubuntu:
      - "{{^container}}{{#branch}}$ sudo apt install --reinstall libnvidia-compute-{{branch}}{{/branch}}{{/container}}"
      - "{{^container}}{{^branch}}$ sudo ubuntu-drivers install{{/branch}}{{/container}}"
    fedora:
      - "{{^container}}$ sudo dnf install xorg-x11-drv-nvidia{{#last_branch}}-{{last_branch}}xx{{/last_branch}}-cuda{{/container}}"
      - >-
        {{^container}}{{#ends_at_580}}If dnf does not find that package, remove -580xx from its
        name.{{/ends_at_580}}{{/container}}
    rhel: ["{{^container}}$ sudo dnf install nvidia-driver-cuda{{/container}}"]
    arch:
      - "{{^container}}{{^last_branch}}$ sudo pacman -S nvidia-utils{{/last_branch}}{{/container}}"
      - "{{^container}}{{#last_branch}}$ yay -S nvidia-{{last_branch}}xx-utils{{/last_branch}}{{/container}}"
    opensuse: ["{{^container}}$ sudo zypper install nvidia-compute{{#ends_at_470}}G05{{/ends_at_470}}{{^ends_at_470}}{{#after_580}}-G07{{/after_580}}{{^after_580}}-G06{{/after_580}}{{/ends_at_470}}{{/container}}"]
    other: ["{{^container}}Install your distribution's package for the CUDA library of NVIDIA's driver.{{/container}}"]
    always:
      - >-
        {{#container}}A container gets this library from its host. Start the container again with
        "--gpus all" (Docker), "--device nvidia.com/gpu=all" (Podman) or "--nv" (Apptainer). If it
        sets NVIDIA_DRIVER_CAPABILITIES, the value must include "compute".{{/container}}
  log_fix:
    - If you use a container, start it with "--gpus all" (Docker) or "--nv" (Apptainer). On a cluster, run on a GPU node.
    - "Otherwise, run this to see which driver package to install:"
    - $ cudawiz doctor
  symptoms:
    - 'libcuda\.so(?:\.1)?(?:: cannot open shared object file| => not found|: file too short)'
    - '(?i:PTX JIT compiler library not found)|libnvidia-ptxjitcompiler\.so[\d.]*: cannot open'
    - 'CUDA driver library cannot be found|libcuda\.so cannot found'

- code: libcuda-off-path
  severity: error
  title: The driver's library is in a folder that programs do not search
  brief: libcuda not on the library path
  message: NVIDIA's driver works, but its library is in {{folder}}, which programs do not search.
  fix:
    - "Run this line, and also add it to your shell's start-up file:"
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
  evidence: "{{#container}}NVIDIA_VISIBLE_DEVICES={{Driver.container_devices}}{{/container}}"
  fix:
    - >-
      {{#in_container}}If the host has a GPU, start the container with "--gpus all" (Docker),
      "--device nvidia.com/gpu=all" (Podman), "--nv" (Apptainer) or a limit of "nvidia.com/gpu: 1"
      (Kubernetes).{{/in_container}}
    - "{{#host_lacks_driver}}The host needs NVIDIA's driver first. Run cudawiz there.{{/host_lacks_driver}}"
    - "{{#cluster}}To run them, ask for a GPU node. Your cluster may also require a queue or an account name:{{/cluster}}"
    - "{{#cluster}}{{#slurm}}$ srun --gres=gpu:1 --pty bash{{/slurm}}{{#pbs}}$ qsub -I -l select=1:ngpus=1{{/pbs}}{{#lsf}}$ bsub -Is -gpu num=1 bash{{/lsf}}{{#sge}}$ qrsh -l gpu=1{{/sge}}{{/cluster}}"
    - >-
      {{#wsl2}}If the computer has an NVIDIA GPU, install the NVIDIA driver in Windows, never inside
      WSL. Then run "wsl --update" and "wsl --shutdown" there.{{/wsl2}}
    - '{{#wsl1}}In Windows, find this distro''s name with "wsl --list", and convert it with "wsl --set-version NAME 2".{{/wsl1}}'
  log_message: The program ran without an NVIDIA GPU, for example on a cluster's login node or in a container.
  log_fix:
    - If you use a container, start it with "--gpus all" (Docker) or "--nv" (Apptainer). On a cluster, ask for a GPU node.
  symptoms:
    - 'CUDA_ERROR_NO_DEVICE|cudaErrorNoDevice|no CUDA-capable device|No CUDA GPUs are available|cuInit failed: no device|cudaGetDeviceCount returned 100'
    - 'libcuda\.so(?:\.1)?(?:: cannot open shared object file| => not found)'
    - 'Found no NVIDIA driver on your system'
    - 'CUDA driver library cannot be found|The NVIDIA Driver was not detected|/proc/driver/nvidia/version does not exist|libnvidia-ml\.so(?:\.1)?: cannot open shared object'

- code: gpu-not-granted
  severity: error
  title: This job or container is not allowed to use the machine's GPUs
  brief: no GPU was granted
  message: >-
    This machine has a GPU, but this
    {{#in_job}}job{{/in_job}}{{^in_job}}{{#container}}container{{/container}}{{^container}}login{{/container}}{{/in_job}}
    is not allowed to use it.
  evidence:
    - CUDA_VISIBLE_DEVICES is "{{Driver.visible_devices}}"
    - "{{#CudaTrial.nodes.denied_by_policy}}The rules of this job or container do not allow opening {{CudaTrial.nodes.denied}}{{/CudaTrial.nodes.denied_by_policy}}"
  fix:
    - "{{#scheduler}}Ask for a GPU when you start the job, and let the scheduler set CUDA_VISIBLE_DEVICES:{{/scheduler}}"
    - "{{#slurm}}$ srun --gres=gpu:1 --pty bash{{/slurm}}{{#pbs}}$ qsub -I -l select=1:ngpus=1{{/pbs}}{{#lsf}}$ bsub -Is -gpu num=1 bash{{/lsf}}{{#sge}}$ qrsh -l gpu=1{{/sge}}"
    - >-
      {{^scheduler}}Start the container again with "--gpus all" (Docker), or ask this machine's
      administrator for a GPU.{{/scheduler}}
  symptoms:
    - 'Failed to initialize NVML: (?:Unknown Error|GPU access blocked by the operating system)'

- code: container-toolkit-missing
  severity: error
  needs: root
  title: Docker cannot pass GPUs to containers without NVIDIA's Container Toolkit
  fix:
    - "On the host, install NVIDIA's package nvidia-container-toolkit, then run:"
    - $ sudo nvidia-ctk runtime configure --runtime=docker && sudo systemctl restart docker
  symptoms:
    - 'could not select device driver "\w*" with capabilities: \[\[gpu|(?i:unknown or invalid runtime name: nvidia)'

- code: uvm-after-suspend
  severity: error
  needs: root
  title: CUDA stopped working after a suspend
  brief: stuck since a suspend
  message: The driver's memory module, nvidia_uvm, stopped working when the machine was suspended.
  evidence:
    - "Suspends since the machine started: {{KernelModule.suspends}}"
    - nvidia_uvm is loaded, with a use count of {{KernelModule.uvm_users}}
  fix:
    - "Reboot, or close all CUDA programs and notebooks and reload the module:"
    - $ sudo modprobe -r nvidia_uvm && sudo modprobe nvidia_uvm
    - "To prevent this after the next suspend, run:"
    - $ echo 'options nvidia NVreg_PreserveVideoMemoryAllocations=1' | sudo tee /etc/modprobe.d/nvidia-keep-memory.conf
    - $ sudo systemctl enable nvidia-suspend nvidia-resume nvidia-hibernate
  symptoms:
    - 'CUDA_ERROR_UNKNOWN|cudaErrorUnknown|CUDA unknown error|cuInit failed: unknown|(?:cudaGetDeviceCount returned|(?i:cuda) (?:\w+ ){0,3}(?:failure|error):?) 999\b'

- code: device-node-missing
  severity: error
  needs: root
  title: One of the driver's device files, such as /dev/nvidia-uvm, is missing
  brief: a device file is missing
  message: CUDA needs the device file {{node}} to use the GPU, but that file does not exist.
  evidence: "{{node}} does not exist"
  fix:
    debian: ["{{^container}}$ sudo apt install nvidia-modprobe{{/container}}"]
    always:
      - "{{#container}}Run these commands on the host, then start the container again:{{/container}}"
      - $ sudo nvidia-modprobe -c 0
      - $ sudo nvidia-modprobe -u -c 0
  symptoms:
    - 'CUDA_ERROR_UNKNOWN|cudaErrorUnknown|CUDA unknown error|cuInit failed: unknown|(?:cudaGetDeviceCount returned|(?i:cuda) (?:\w+ ){0,3}(?:failure|error):?) 999\b'
    - '/dev/nvidia(?:-uvm|ctl)\W{1,4}(?:No such file|no such file|does not exist)'

- code: device-permission
  severity: error
  needs: root
  title: This user has no permission to open the GPU's device files
  brief: no permission for the GPU
  message: Your account has no permission to open {{node}}. CUDA needs that file to use the GPU.
  evidence: "{{node}} has mode {{CudaTrial.nodes.denied_mode}} and group {{CudaTrial.nodes.denied_group}}"
  fix:
    - "{{#group}}Join the group that has permission, then log out and in again:{{/group}}"
    - '{{#group}}$ sudo usermod -aG {{group}} "$USER"{{/group}}'
    - "{{^group}}Give all users access to it, as NVIDIA's driver does by default:{{/group}}"
    - "{{^group}}$ sudo chmod a+rw {{node}}{{/group}}"
    - "{{^group}}To keep that after a reboot, remove NVreg_DeviceFileMode from the files in /etc/modprobe.d.{{/group}}"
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
  message: "{{Driver.pycuda_device_source}} tells PyCUDA to use a GPU that does not exist."
  evidence: '{{Driver.pycuda_device_source}} is "{{Driver.pycuda_device}}", and the last GPU is number {{last}}'
  fix:
    - "Remove that setting, and PyCUDA will use the first GPU:"
    - "{{#file}}$ rm {{file}}{{/file}}{{^file}}$ unset CUDA_DEVICE{{/file}}"
  symptoms:
    - 'cuDeviceGet failed: invalid device ordinal'
    - 'CUDA device number \(CUDA_DEVICE or ~/\.cuda.device\) must be an integer'

- code: gpu-prohibited
  severity: error
  needs: root
  title: The GPU's compute mode blocks all CUDA programs
  brief: compute is prohibited
  message: The {{gpu}} is set to a compute mode that blocks all CUDA programs.
  evidence: The driver reports the compute mode "Prohibited"
  fix: [$ sudo nvidia-smi --compute-mode=DEFAULT]
  log_message: The GPU does not accept another program. Either its memory is full, or its compute mode does not allow it.
  log_fix:
    - "List the programs that use the GPU, and close those that you do not need:"
    - $ nvidia-smi
    - "If its compute mode is not Default, run:"
    - $ sudo nvidia-smi --compute-mode=DEFAULT
  symptoms:
    - 'busy or unavailable|CUDA_ERROR_DEVICE_UNAVAILABLE|wasn''t able to create a context on any of the'

- code: mig-without-instances
  severity: error
  needs: root
  title: The GPU is in MIG mode, and has no instance
  brief: MIG mode without instances
  message: The {{gpu}} is in MIG mode, which splits it into smaller instances, but it has no instance that you can use.
  evidence: The driver reports MIG mode as enabled
  fix:
    - "Create one instance that uses the whole GPU:"
    - $ sudo nvidia-smi mig -cgi 0 -C
    - "Or switch MIG off:"
    - $ sudo nvidia-smi -mig 0

- code: fabric-not-ready
  severity: error
  needs: root
  title: The Fabric Manager is not running
  brief: the Fabric Manager is not running
  message: This server's GPUs are connected by NVSwitch. They do not work until NVIDIA's Fabric Manager is running.
  fix:
    - "Install the Fabric Manager in exactly the same version as the driver, and start it:"
    - $ sudo systemctl enable --now nvidia-fabricmanager
  symptoms:
    - 'CUDA_ERROR_SYSTEM_NOT_READY|cudaErrorSystemNotReady|system not yet initialized|cudaGetDeviceCount returned 802'

- code: gpu-lost
  severity: error
  needs: reboot
  title: The GPU no longer responds
  brief: the GPU no longer responds
  message: The GPU has stopped responding to the driver.
  evidence: The driver reports that the GPU is lost
  fix:
    - Switch the machine off and on. If it happens again, check the card's power cables and cooling.
  symptoms:
    - 'GPU has fallen off the bus|GPU is lost|Unable to determine the device handle for GPU'

- code: driver-hangs
  severity: error
  needs: reboot
  title: The driver does not respond
  brief: the driver hangs
  message: NVIDIA's driver did not respond when it was asked to start CUDA.
  fix:
    - "Reboot. If it happens again, look for the reason in the kernel's log:"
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
      - "{{^uvm}}Reboot.{{/uvm}}{{#uvm}}Or reboot.{{/uvm}} If it still fails, look for the reason in the kernel's log:"
      - $ sudo dmesg | grep -i nvrm
  symptoms:
    - 'RmInitAdapter failed'
    - 'cuInit failed: initialization error|CUDA driver initialization failed'

- code: nvml-fails
  severity: warning
  title: The driver's management library does not work
  brief: nvidia-smi's library fails
  message: CUDA works, but NVML does not. That is the library used by nvidia-smi and other GPU monitors.
  fix:
    - Reboot. If it still fails, reinstall all driver packages in the same version.

- code: gpu-unused
  severity: note
  title: The driver does not run one of the GPUs
  brief: one GPU is unused
  message: >-
    CUDA cannot use the {{gpu}}, because {{#dropped}}the last driver that supports it is branch
    {{last_branch}}{{/dropped}}{{^dropped}}{{#holder}}the kernel module {{holder}} controls
    it{{/holder}}{{^holder}}the driver did not start it{{/holder}}{{/dropped}}.

- code: gpus-partly-hidden
  severity: note
  title: CUDA_VISIBLE_DEVICES hides some of the GPUs
  brief: some GPUs are hidden
  message: The variable CUDA_VISIBLE_DEVICES hides some of the GPUs from CUDA programs.
