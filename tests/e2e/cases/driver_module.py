"""Machines whose kernel module is absent, wrong for the GPU, or kept from it."""

from support import mock_driver as mock
from support import toolchains
from support.cases import case

OTHER_KERNEL = "6.8.0-40-generic"
BLACKLIST = "blacklist nvidia\nblacklist nvidia-drm\nalias nvidia off\n"
REMOVE_RULE = (
    'ACTION=="add", SUBSYSTEM=="pci", ATTR{vendor}=="0x10de", ATTR{class}=="0x03[0-9]*", '
    'ATTR{power/control}="auto", ATTR{remove}="1"\n'
)


def unloaded(box, gpus=(mock.RTX_3060,), bound=None, version=mock.VERSION, cuda="12.9", **module):
    """The driver is installed, but its module does not run."""
    toolchains.fake(box, cuda)
    mock.cards(box, gpus, bound)
    mock.module_on_disk(box, version, **module)
    mock.libraries(box, mock.LIBDIR, (), version, nvml=mock.NVML_DRIVER_NOT_LOADED)


def unbuilt(box):
    unloaded(box, kernel=OTHER_KERNEL)
    box.write(f"/lib/modules/{mock.KERNEL}/modules.dep", "kernel/video/nvidiafb.ko:\n")


def secure_boot(box):
    box.write("/sys/firmware/efi/efivars/SecureBoot-8be4df61", b"\6\0\0\0\1")


@case(primary="driver-missing", says=["RTX 3060 (Ampere)", "nouveau", "nvidia-driver libcuda1"])
def nouveau_and_no_driver(box):
    toolchains.fake(box)
    mock.cards(box, bound="nouveau")


@case(primary="driver-missing", says=["10de:1c8d (Pascal)", "nvidia-580xx-dkms"])
def unnamed_old_card_and_no_driver(box):
    toolchains.fake(box, "12.9")
    box.distro("arch", "")
    mock.pci_device(box, "0000:01:00.0", "10de", "1c8d", "030200")


@case(primary="driver-missing")
def stub_and_no_driver(box):
    toolchains.fake(box)
    mock.cards(box)
    mock.stub(box, "/opt/toolkit/lib64/stubs")


@case(primary="driver-missing", says="no kernel module")
def libraries_alone(box):
    unbuilt(box)
    box.path(f"/lib/modules/{OTHER_KERNEL}/modules.dep").unlink()


@case(primary="gpu-held", says=["nouveau", "0000:01:00.0", "update-initramfs"])
def nouveau_came_first(box):
    unloaded(box, bound="nouveau")


@case(primary="gpu-held", says=["NovaCore", "grubby"])
def nova_came_first(box):
    box.distro("fedora", "43")
    unloaded(box, bound="NovaCore")


@case(primary="gpu-set-aside", says="vfio-pci")
def passed_to_a_guest(box):
    unloaded(box, bound="vfio-pci")


@case(primary="gpu-set-aside", says="pci-stub")
def reserved_and_no_driver(box):
    toolchains.fake(box)
    mock.cards(box, bound="pci-stub")


@case(primary="secure-boot", says=["SecureBoot-8be4df61", "signed by Local key", "dkms/mok.pub"])
def key_not_enrolled(box):
    unloaded(box, signer="Local key")
    secure_boot(box)


@case(primary="secure-boot", says=["lockdown", "signed by nobody", "kmodgenca"])
def unsigned_module_leaves_the_card_to_nouveau(box):
    box.distro("fedora", "42")
    unloaded(box, bound="nouveau")
    box.write("/sys/kernel/security/lockdown", "none [integrity] confidentiality\n")


@case(primary="module-not-loaded")
def secure_boot_with_the_distros_signature(box):
    unloaded(box, signer="Canonical Ltd. Kernel Module Signing")
    secure_boot(box)


@case(primary="module-not-loaded")
def secure_boot_that_the_kernel_ignores(box):
    unloaded(box)
    secure_boot(box)
    box.write("/sys/kernel/security/lockdown", "[none] integrity confidentiality\n")


@case(primary="module-not-built", says=[mock.KERNEL, OTHER_KERNEL, "nvidia-open-dkms"])
def module_for_another_kernel(box):
    box.distro("arch", "")
    unbuilt(box)


@case(primary="module-not-built", says=["but not the headers", "dkms autoinstall"])
def headers_missing(box):
    unbuilt(box)
    box.write(f"/var/lib/dkms/nvidia-current/{mock.VERSION}/source/dkms.conf")


@case(primary="module-build-failed", says=["make.log", "error: no type"])
def build_fails(box):
    unbuilt(box)
    log = f"DKMS make.log for kernel {mock.KERNEL}\ncc -Werror=x\nnv.c:9: error: no type\n"
    box.write(f"/var/lib/dkms/nvidia/{mock.VERSION}/build/make.log", log)


@case(primary="module-not-loaded", says="nvidia-current-open.ko.xz is installed")
def debians_name_for_the_module(box):
    unloaded(box)
    modules = ["kernel/nvidia/nvidiafb.ko:", "dkms/nvidia-current-uvm.ko: dkms/nvidia.ko"]
    modules.append("dkms/nvidia-current-open.ko.xz: kernel/drm.ko")
    box.write(f"/lib/modules/{mock.KERNEL}/modules.dep", "\n".join(modules))


@case(primary="kernel-needs-reboot", says=mock.KERNEL)
def running_kernel_removed(box):
    unloaded(box, kernel="6.9.0-1-generic")


@case(primary="driver-dropped-gpu", says=["595.58.03", "Pascal", "apt install nvidia-driver-580"])
def pascal_after_an_update(box):
    box.distro("ubuntu", "24.04")
    unloaded(box, [mock.GTX_1050], "nouveau", "595.58.03", is_open=True)


@case(
    primary="driver-dropped-gpu",
    also="toolkit-dropped-gpu",
    says=["Kepler", "nvidia-tesla-470-driver"],
)
def kepler_under_a_current_driver(box):
    unloaded(box, [mock.GT_710])


@case(primary="gpu-obsolete", says=["Fermi", "390"])
def fermi(box):
    unloaded(box, [mock.GTX_580])


@case(primary="driver-predates-gpu", says=["550.163.01", "Blackwell", "nvidia-open"])
def blackwell_under_an_old_driver(box):
    unloaded(box, [mock.RTX_5090], version="550.163.01")
    mock.libraries(box, mock.LIBDIR, (), "550.163.01", "12.4", nvml=mock.NVML_DRIVER_NOT_LOADED)


@case(primary="needs-open-module", says=["RTX 5090", "nvidia-driver-580-open"])
def blackwell_under_the_proprietary_module(box):
    box.distro("ubuntu", "24.04")
    unloaded(box, [mock.RTX_5090], "nvidia")
    mock.module_loaded(box)
    mock.libraries(box, mock.LIBDIR, ())


@case(primary="needs-proprietary-module", says=["Dual MIT/GPL", "nvidia-driver-G06-kmp-meta"])
def pascal_under_the_open_module(box):
    box.distro("opensuse", "16.0")
    unloaded(box, [mock.GTX_1050], is_open=True)


@case(primary="gpu-switched-off", says=["nvidia.conf:2: blacklist nvidia", "select on-demand"])
def prime_select_intel(box):
    unloaded(box)
    box.write("/lib/modprobe.d/blacklist-nvidia.conf", "# Generated by nvidia-prime\n" + BLACKLIST)


@case(primary="gpu-switched-off", says=["50-remove-nvidia.rules:2", "envycontrol -s hybrid"])
def envycontrol_took_the_card_off_the_bus(box):
    unloaded(box, ())
    box.write("/etc/udev/rules.d/50-remove-nvidia.rules", "# By EnvyControl\n" + REMOVE_RULE)


@case(primary="gpu-switched-off", says="00-remove-nvidia.rules.off")
def own_rule_took_the_card_off_the_bus(box):
    unloaded(box, ())
    box.write("/etc/udev/rules.d/00-remove-nvidia.rules", REMOVE_RULE)


@case(primary="gpu-switched-off", says="dgpu_disable")
def firmware_switch(box):
    unloaded(box, ())
    box.write("/sys/devices/platform/asus-nb-wmi/dgpu_disable", "1\n")


@case(primary="module-blocked", says="local.conf:2: install nvidia /bin/false")
def blocked_by_hand(box):
    unloaded(box)
    box.write("/etc/modprobe.d/local.conf", "blacklist nvidiafb\r\ninstall nvidia /bin/false\r\n")


@case(primary="module-blocked", says="off.conf:1")
def blocked_and_off_the_bus(box):
    unloaded(box, ())
    box.write("/etc/modprobe.d/off.conf", BLACKLIST)


@case(primary="module-blocked", says="Remove module_blacklist=nouveau,nvidia from")
def blocked_at_boot(box):
    unloaded(box)
    box.write("/proc/cmdline", "root=/dev/sda1 module_blacklist=nouveau,nvidia quiet\n")


@case(primary="module-not-loaded", says="modprobe nvidia")
def blacklist_that_another_file_overrides(box):
    unloaded(box)
    box.write("/lib/modprobe.d/gpu.conf", BLACKLIST)
    box.write("/etc/modprobe.d/gpu.conf", "# blacklist nvidia\nblacklist nvidiafb\n")
