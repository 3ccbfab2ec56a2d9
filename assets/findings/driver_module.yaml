# NVIDIA's kernel module. Entries can use the values listed in driver.yaml. The GPU's generation also
# sets one of open_only, any_module and last_branch. With last_branch comes a flag such as ends_at_470.

- code: driver-missing
  severity: error
  needs: root
  title: NVIDIA's driver is not installed
  brief: no driver
  message: >-
    This machine has an {{gpu}}, but NVIDIA's driver is not installed.{{#holder}} The GPU now uses
    the {{holder}} driver, which cannot run CUDA.{{/holder}}
  evidence: "{{library}} is installed, but there is no kernel module"
  fix:
    ubuntu:
      - "{{#any_module}}$ sudo ubuntu-drivers install{{/any_module}}"
      - "{{#open_only}}$ sudo apt install nvidia-driver-580-open{{/open_only}}"
      - "{{#last_branch}}$ sudo apt install nvidia-driver-{{last_branch}}{{/last_branch}}"
    debian:
      - "{{^open_only}}Add contrib, non-free and non-free-firmware to apt's sources, then run:{{/open_only}}"
      - >-
        {{#open_only}}Debian's own driver is too old for this GPU. Add NVIDIA's repository
        (https://developer.nvidia.com/cuda-downloads), then run:{{/open_only}}
      - >-
        $ sudo apt update && sudo apt install linux-headers-$(dpkg --print-architecture)
        {{#open_only}}nvidia-open{{/open_only}}{{^open_only}}{{#ends_at_470}}nvidia-tesla-470-driver
        libnvidia-tesla-470-cuda1{{/ends_at_470}}{{^ends_at_470}}nvidia-driver
        libcuda1{{/ends_at_470}}{{/open_only}}
      - "{{#ends_at_470}}Debian 12 is the last release with these packages.{{/ends_at_470}}"
    fedora:
      - "Enable RPM Fusion's nonfree repository (https://rpmfusion.org/Configuration), then run:"
      - "{{^last_branch}}$ sudo dnf install akmod-nvidia xorg-x11-drv-nvidia-cuda{{/last_branch}}"
      - "{{#last_branch}}$ sudo dnf install akmod-nvidia-{{last_branch}}xx xorg-x11-drv-nvidia-{{last_branch}}xx-cuda{{/last_branch}}"
      - "{{#ends_at_580}}If dnf does not find those packages, remove -580xx from their names.{{/ends_at_580}}"
    rhel:
      - "Add EPEL and NVIDIA's repository (https://developer.nvidia.com/cuda-downloads), then run:"
      - $ sudo dnf install kernel-devel-$(uname -r)
      - "$ sudo dnf module install nvidia-driver:{{#last_branch}}{{last_branch}}{{/last_branch}}{{^last_branch}}open{{/last_branch}}-dkms"
      - >-
        On release 10, "dnf module" does not exist. Instead, install the package
        {{#last_branch}}cuda-drivers-{{last_branch}}{{/last_branch}}{{^last_branch}}nvidia-open{{/last_branch}}.
    arch:
      - "{{^last_branch}}$ sudo pacman -Syu linux-headers nvidia-open-dkms nvidia-utils{{/last_branch}}"
      - "{{#last_branch}}The driver for this GPU is in the AUR:{{/last_branch}}"
      - "{{#last_branch}}$ yay -S linux-headers nvidia-{{last_branch}}xx-dkms nvidia-{{last_branch}}xx-utils{{/last_branch}}"
    opensuse:
      - "Add NVIDIA's repository (https://en.opensuse.org/SDB:NVIDIA_drivers), then run:"
      - "{{^last_branch}}$ sudo zypper install nvidia-open-driver-G07-signed-kmp-meta nvidia-compute-utils-G07{{/last_branch}}"
      - "{{#ends_at_580}}$ sudo zypper install nvidia-driver-G06-kmp-meta nvidia-compute-utils-G06{{/ends_at_580}}"
      - "{{#ends_at_470}}$ sudo zypper install nvidia-gfxG05-kmp-default nvidia-computeG05{{/ends_at_470}}"
    other:
      - Install your distribution's NVIDIA driver{{#open_only}}, with the open kernel module{{/open_only}}.
    always:
      - >-
        {{#last_branch}}Stay on branch {{last_branch}}, with the proprietary module. Later drivers
        do not support this GPU.{{/last_branch}}
      - (reboot) Then reboot.
  log_fix:
    - "Run this to see which driver fits your GPU and distribution:"
    - $ cudawiz doctor
  symptoms:
    - 'couldn.{1,3}t communicate with the NVIDIA driver|NVML: Driver Not Loaded|NVML_ERROR_DRIVER_NOT_LOADED'
    - 'Found no NVIDIA driver on your system'
    - 'driver version is insufficient'
    - 'nvidia-smi: (?:command )?not found|[Cc]ommand not found: nvidia-smi|Command .nvidia-smi. not found'
    - '(?i:driver not loaded)|/proc/driver/nvidia/version does not exist|libnvidia-ml\.so(?:\.1)?: cannot open shared object|couldn.t find libnvidia-ml\.so|NVML Shared Library Not Found'

- code: module-not-built
  severity: error
  needs: root
  title: The driver's kernel module is not built for the running kernel
  brief: no module for this kernel
  message: NVIDIA's driver is installed, but has no module for the running kernel, {{kernel}}.
  evidence: The source of version {{KernelModule.source_version}} is installed, {{#KernelModule.has_headers}}and so are{{/KernelModule.has_headers}}{{^KernelModule.has_headers}}but not{{/KernelModule.has_headers}} the headers of the running kernel
  fix:
    debian:
      - "{{#KernelModule.source_version}}$ sudo apt install linux-headers-$(uname -r) && sudo dkms autoinstall{{/KernelModule.source_version}}"
      - "{{^KernelModule.source_version}}$ sudo apt install linux-headers-$(uname -r) nvidia-kernel-dkms{{/KernelModule.source_version}}"
    ubuntu:
      - "{{#KernelModule.source_version}}$ sudo apt install linux-headers-$(uname -r) && sudo dkms autoinstall{{/KernelModule.source_version}}"
      - "{{^KernelModule.source_version}}$ sudo apt update && sudo ubuntu-drivers install{{/KernelModule.source_version}}"
    fedora: ["$ sudo dnf install kernel-devel-$(uname -r) && sudo {{#KernelModule.uses_dkms}}dkms autoinstall{{/KernelModule.uses_dkms}}{{^KernelModule.uses_dkms}}akmods --force{{/KernelModule.uses_dkms}}"]
    arch:
      - >-
        $ sudo pacman -Syu "$(cat /usr/lib/modules/$(uname -r)/pkgbase)-headers"{{^KernelModule.source_version}}{{^last_branch}}
        nvidia-open-dkms{{/last_branch}}{{/KernelModule.source_version}}
      - "{{^KernelModule.source_version}}{{#last_branch}}$ yay -S nvidia-{{last_branch}}xx-dkms{{/last_branch}}{{/KernelModule.source_version}}"
    opensuse: ["$ sudo zypper install kernel-default-devel && sudo zypper update '*nvidia*'"]
    other: ["Install the headers of the running kernel, and build the driver's module again."]
    always: [(reboot) Then reboot.]
  log_fix:
    - "Install the headers of the running kernel and build the module again. Run this to see the commands:"
    - $ cudawiz doctor
  symptoms:
    - 'FATAL: (?:Module )?nvidia[\w-]* not found in directory (?:/usr)?/lib/modules/(?<kernel>\S+)'
    - 'Your kernel headers for kernel (?<kernel>\S+) cannot be found'
    - 'couldn.{1,3}t communicate with the NVIDIA driver|NVML: Driver Not Loaded|NVML_ERROR_DRIVER_NOT_LOADED'
    - '(?i:driver not loaded)|/proc/driver/nvidia/version does not exist'
    - 'FATAL: Module nvidia[\w-]* not found|could not insert ''nvidia[\w-]*'': (?:Exec format error|Unknown symbol|Invalid argument)'

- code: module-build-failed
  severity: error
  needs: root
  title: The driver's kernel module does not build for this kernel
  brief: the module fails to build
  message: >-
    DKMS or akmods failed to build NVIDIA's module for kernel {{kernel}}. Usually the kernel is newer
    than the driver.
  evidence:
    - "{{KernelModule.build_log}}: {{KernelModule.build_error}}"
    - The source of version {{KernelModule.source_version}} is installed, {{#KernelModule.has_headers}}and so are{{/KernelModule.has_headers}}{{^KernelModule.has_headers}}but not{{/KernelModule.has_headers}} the headers of the running kernel
  fix:
    debian: ["Update the driver and build it again:", $ sudo apt update && sudo apt full-upgrade && sudo dkms autoinstall]
    fedora: ["Update the driver and build it again:", "$ sudo dnf upgrade '*nvidia*' && sudo {{#KernelModule.uses_dkms}}dkms autoinstall{{/KernelModule.uses_dkms}}{{^KernelModule.uses_dkms}}akmods --force{{/KernelModule.uses_dkms}}"]
    arch: ["Update the driver, and install the long-term support kernel:", $ sudo pacman -Syu linux-lts linux-lts-headers]
    opensuse: ["Update the driver:", $ sudo zypper update '*nvidia*']
    other: ["Update the driver to the latest version of its branch."]
    always: ["(reboot) Then reboot. If it still fails, pick an older kernel in the boot menu."]
  explains: [module-not-built]
  symptoms:
    - 'Bad return status for module build on kernel: (?<kernel>\S+)'

- code: kernel-needs-reboot
  severity: error
  needs: reboot
  title: The running kernel is no longer installed
  brief: the kernel was updated
  message: An update removed the running kernel, {{kernel}}, together with its NVIDIA module.
  evidence: /lib/modules lacks the running kernel
  fix:
    - "Save your work and reboot:"
    - $ sudo reboot

- code: secure-boot
  severity: error
  needs: root
  title: Secure Boot rejects the driver's kernel module
  brief: Secure Boot rejects the module
  message: NVIDIA's module is not loaded. With Secure Boot, the kernel loads only modules that are signed with a trusted key.
  evidence:
    - "{{KernelModule.signing_rule}} shows that only signed modules can be loaded"
    - "{{KernelModule.file}} is signed by {{KernelModule.file_signer}}"
    - "{{#KernelModule.file_license}}{{^KernelModule.file_signer}}{{KernelModule.file}} is signed by nobody{{/KernelModule.file_signer}}{{/KernelModule.file_license}}"
  fix:
    ubuntu:
      - >-
        The first command installs modules signed by Ubuntu. If you prefer to keep your module, use
        the second, which enrols this machine's key:
      - $ sudo ubuntu-drivers install
      - $ sudo mokutil --import /var/lib/shim-signed/mok/MOK.der
    debian: ["Enrol (register as trusted) the key that DKMS signs modules with:", $ sudo mokutil --import /var/lib/dkms/mok.pub]
    fedora:
      - "Enrol (register as trusted) the key that the module is signed with:"
      - "{{#KernelModule.uses_dkms}}$ sudo mokutil --import /var/lib/dkms/mok.pub{{/KernelModule.uses_dkms}}"
      - "{{^KernelModule.uses_dkms}}$ sudo kmodgenca -a && sudo mokutil --import /etc/pki/akmods/certs/public_key.der{{/KernelModule.uses_dkms}}"
      - "{{^KernelModule.uses_dkms}}$ sudo akmods --force --rebuild{{/KernelModule.uses_dkms}}"
    opensuse: ["Enrol (register as trusted) the driver's key:", $ sudo mokutil --import /usr/share/nvidia-pubkeys/*.der]
    other: ["Sign the module, and enrol the key with mokutil --import."]
    always:
      - >-
        (reboot) Then reboot. If you enrolled a key, choose "Enroll MOK" on the blue screen. If
        nothing else helps, switch Secure Boot off in the firmware.
  symptoms:
    - 'could not insert .{1,3}nvidia[\w-]*.{1,3}: (?:Key was rejected by service|Required key not available|Operation not permitted)'
    - 'Loading of (?:unsigned module|module with unavailable key) is rejected|unsigned module loading is restricted'
    - 'couldn.{1,3}t communicate with the NVIDIA driver|NVML: Driver Not Loaded|NVML_ERROR_DRIVER_NOT_LOADED'
    - '(?i:driver not loaded)|/proc/driver/nvidia/version does not exist'

- code: gpu-switched-off
  severity: error
  needs: root
  title: The laptop is set to use only its integrated graphics
  brief: switched off
  message: This laptop is set to use only its integrated graphics, so {{tool}} keeps the NVIDIA GPU off.
  fix:
    - "{{#prime_select}}$ sudo prime-select on-demand{{/prime_select}}"
    - "{{#suse_prime}}$ sudo prime-select offload{{/suse_prime}}"
    - "{{#envycontrol}}$ sudo envycontrol -s hybrid{{/envycontrol}}"
    - "{{#system76_power}}$ sudo system76-power graphics hybrid{{/system76_power}}"
    - "{{#optimus_manager}}$ optimus-manager --switch hybrid{{/optimus_manager}}"
    - "{{#supergfxctl}}$ supergfxctl -m Hybrid{{/supergfxctl}}"
    - "{{#asus_wmi}}$ echo 0 | sudo tee {{file}}{{/asus_wmi}}"
    - "{{#udev}}$ sudo mv {{file}} {{file}}.off{{/udev}}"
    - "{{#bbswitch}}$ echo ON | sudo tee /proc/acpi/bbswitch && sudo modprobe nvidia{{/bbswitch}}"
    - "{{^bbswitch}}(reboot) Then reboot.{{/bbswitch}}"
  log_fix:
    ubuntu: [$ sudo prime-select on-demand]
    other: ["Choose the hybrid mode in your graphics switcher, such as envycontrol or system76-power."]
    always: [(reboot) Then reboot.]
  symptoms:
    - 'could not (?:insert |find module by name=)\W{1,3}off\b'
    - 'NVRM: No NVIDIA GPU found'
    - 'couldn.{1,3}t communicate with the NVIDIA driver|NVML: Driver Not Loaded|NVML_ERROR_DRIVER_NOT_LOADED'

- code: gpu-held
  severity: error
  needs: root
  title: Another driver, such as nouveau, controls the GPU
  brief: used by another driver
  message: The {{holder}} driver controls the {{gpu}}, so NVIDIA's driver cannot use it. {{holder}} cannot run CUDA.
  fix:
    debian: ["$ printf 'blacklist %s\\n' nouveau nova_core | sudo tee /etc/modprobe.d/no-nouveau.conf && sudo update-initramfs -u"]
    fedora: ["$ sudo grubby --update-kernel=ALL --args='rd.driver.blacklist=nouveau,nova_core modprobe.blacklist=nouveau,nova_core'"]
    arch: ["$ printf 'blacklist %s\\n' nouveau nova_core | sudo tee /etc/modprobe.d/no-nouveau.conf && sudo mkinitcpio -P"]
    opensuse: ["$ printf 'blacklist %s\\n' nouveau nova_core | sudo tee /etc/modprobe.d/no-nouveau.conf && sudo dracut -f"]
    other: ["Blacklist nouveau and nova_core in /etc/modprobe.d, and rebuild the initramfs."]
    always: [(reboot) Then reboot.]
  symptoms:
    - 'The NVIDIA probe routine was not called for|Nouveau kernel driver is currently in use'
    - 'GPU \S+ is already bound to (?<holder>nouveau|[Nn]ova\w*)'
    - 'couldn.{1,3}t communicate with the NVIDIA driver|NVML: Driver Not Loaded|NVML_ERROR_DRIVER_NOT_LOADED'
    - 'could not insert ''nvidia[\w-]*'': No such device'

- code: gpu-set-aside
  severity: error
  needs: root
  title: The GPU is reserved for another use, such as a virtual machine
  brief: used by another module
  message: >-
    The kernel module {{holder}} controls the {{gpu}}, so NVIDIA's driver cannot use it. This is
    usually done to pass the GPU to a virtual machine.
  fix:
    debian: ["Find the setting with the command below and remove it. Then rebuild the initramfs with update-initramfs -u:"]
    fedora: ["Find the setting with the command below and remove it. Then rebuild the initramfs with dracut -f:"]
    opensuse: ["Find the setting with the command below and remove it. Then rebuild the initramfs with dracut -f:"]
    arch: ["Find the setting with the command below and remove it. Then rebuild the initramfs with mkinitcpio -P:"]
    other: ["Find the setting with the command below and remove it. Then rebuild the initramfs:"]
    always:
      - $ grep -rsE -e 'vfio|pci.stub|pciback' -e {{holder}} /etc/modprobe.d /etc/driverctl.d /etc/default/grub /proc/cmdline
      - (reboot) Then reboot.
  explains: [gpu-held]
  symptoms:
    - 'GPU \S+ is already bound to (?<holder>(?!nouveau|[Nn]ova)[\w-]+)'
    - 'could not insert ''nvidia[\w-]*'': No such device'

- code: module-blocked
  severity: error
  needs: root
  title: A setting prevents the driver's kernel module from loading
  brief: the module is blacklisted
  message: A setting on this machine prevents NVIDIA's kernel module from loading.
  fix:
    debian: ["{{#file}}$ sudoedit {{file}} && sudo update-initramfs -u{{/file}}"]
    fedora: ["{{#file}}$ sudoedit {{file}} && sudo dracut -f{{/file}}"]
    opensuse: ["{{#file}}$ sudoedit {{file}} && sudo dracut -f{{/file}}"]
    arch: ["{{#file}}$ sudoedit {{file}} && sudo mkinitcpio -P{{/file}}"]
    other: ["{{#file}}$ sudoedit {{file}}{{/file}}"]
    always:
      - "{{#file}}(reboot) In the editor, delete the lines that contain nvidia. Then reboot.{{/file}}"
      - "{{#option}}(reboot) Remove {{option}} from the kernel's command line in your boot loader. Then reboot.{{/option}}"
      - On a laptop with a graphics switcher, such as prime-select, choose its hybrid or on-demand mode instead.
  log_fix:
    - (reboot) Remove the settings that blacklist nvidia from /etc/modprobe.d and the kernel's command line. Then reboot.
  symptoms:
    - 'Module nvidia is blacklisted'

- code: module-not-loaded
  severity: error
  needs: root
  title: The driver's kernel module is not loaded
  brief: the module is not loaded
  message: NVIDIA's driver is installed, but its kernel module is not loaded.
  evidence: "{{KernelModule.file}} is installed"
  fix:
    - "If you have just installed the driver, reboot. Otherwise, load the module and read the kernel's messages:"
    - $ sudo modprobe nvidia; sudo dmesg | grep -iE 'nvrm|nvidia'

# The rules add the fix of driver-missing to each of the next four findings.

- code: driver-dropped-gpu
  severity: error
  needs: root
  title: The driver is too new for the GPU
  brief: driver too new for this GPU
  message: Driver {{version}} no longer supports the {{gpu}}. The last branch that supports it is {{last_branch}}.
  fix: ["Uninstall this driver, and install one from that branch."]
  log_message: The driver is too new for this GPU.{{#last_branch}} The last branch that supports it is {{last_branch}}.{{/last_branch}}
  log_fix:
    - "Install the legacy driver, with the proprietary module. Run this to see which packages you need:"
    - $ cudawiz doctor
  symptoms:
    - 'supported through the NVIDIA (?<last_branch>\d+)\.xx Legacy drivers'
    - 'NVRM: No NVIDIA GPU found'
    - 'could not insert ''nvidia[\w-]*'': No such device'

- code: needs-open-module
  severity: error
  needs: root
  title: The GPU needs the open kernel module (Blackwell and newer)
  brief: needs the open module
  message: The {{gpu}} works only with NVIDIA's open kernel module, but the proprietary one is installed.
  fix: ["Uninstall this driver, and install its open variant."]
  log_fix:
    ubuntu: [$ sudo apt install nvidia-driver-580-open]
    other: ["Install the driver's open variant, usually named nvidia-open."]
    always: [(reboot) Then reboot.]
  symptoms:
    - 'requires use of the NVIDIA open kernel modules'
    - '(?<![\w-])No devices were found'

- code: needs-proprietary-module
  severity: error
  needs: root
  title: The GPU needs the proprietary kernel module (older than Turing)
  brief: needs the proprietary module
  message: The {{gpu}} works only with NVIDIA's proprietary kernel module, but the open one is installed.
  fix: ["Uninstall this driver, and install its proprietary variant."]
  log_fix:
    - "Install the driver's proprietary variant. Run this to see which packages you need:"
    - $ cudawiz doctor
  symptoms:
    - 'is not supported by open\b|does not include the required GPU\b'

- code: driver-predates-gpu
  severity: error
  needs: root
  title: The driver is older than the GPU
  brief: driver too old for this GPU
  message: Driver {{version}} is older than the {{gpu}}, and does not support it.
  fix: ["Uninstall this driver, and install a current one."]
  log_fix:
    - "Install a current driver. Run this to see which packages you need:"
    - $ cudawiz doctor
  explains: [toolkit-too-new-for-driver, toolkit-ahead-of-driver]
  symptoms:
    - 'installed in this system is not supported by the\b'
    - '(?<![\w-])No devices were found'

- code: gpu-obsolete
  severity: error
  title: No maintained driver supports the GPU
  brief: too old for any current driver
  message: The {{gpu}} is too old for CUDA today. Its last driver, branch {{last_branch}}, is no longer maintained.
  fix: ["Build here and run on a machine with a newer GPU, or replace the card."]
  explains: [toolkit-dropped-gpu]
