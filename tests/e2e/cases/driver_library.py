"""Machines where programs load the wrong driver library, or none."""

from support import mock_driver as mock
from support import toolchains
from support.cases import case

OLD = "580.55.01"


def healthy(box, **behaviour):
    toolchains.fake(box)
    return mock.install(box, **behaviour)


def mismatched(box, folder, version="535.54.03", cuinit=mock.CUDA_DRIVER_MISMATCH):
    return mock.libraries(box, folder, version=version, cuinit=cuinit, nvml=None)


def updated(box):
    healthy(box, cuinit=mock.CUDA_DRIVER_MISMATCH, nvml=mock.NVML_VERSION_MISMATCH)
    mock.module_loaded(box, OLD)


@case(primary="driver-needs-reboot", says=[OLD, mock.VERSION, "reboot"])
def updated_without_a_reboot(box):
    updated(box)


@case(primary="driver-mismatch", says=[f"nvidia.ko.zst is version {OLD}", "mkinitcpio"])
def half_updated(box):
    box.distro("arch", "")
    updated(box)
    mock.module_on_disk(box, OLD)


@case(primary="driver-mismatch", says="remove all driver packages from the image")
def image_with_a_driver_of_its_own(box):
    updated(box)
    box.write("/.dockerenv")


@case(primary="driver-stub", says=[".bashrc:2", "stubs from LD_LIBRARY_PATH"])
def stub_exported(box):
    healthy(box)
    stubs = mock.stub(box, "/usr/local/cuda-13.0/lib64/stubs")
    box.write("~/.bashrc", f"# CUDA\nexport LD_LIBRARY_PATH={stubs}:$LD_LIBRARY_PATH\n")


@case(primary="driver-stub", says="/opt/links")
def stub_copied_under_another_name(box):
    toolchains.fake(box)
    mock.container(box)
    mock.stub(box, "/opt/links")


@case(primary="driver-stub", says=["cuda.conf:2", "ldconfig"])
def stub_in_the_loaders_configuration(box):
    healthy(box)
    mock.stub(box, "/opt/toolkit/lib64/stubs")
    del box.env["LD_LIBRARY_PATH"]
    box.write("/etc/ld.so.conf.d/cuda.conf", "/opt/toolkit/lib64\n/opt/toolkit/lib64/stubs\n")


@case(primary="driver-shadowed", says=["cuda-compat", "590.44.01", "CUDA works with"])
def compat_library_on_a_geforce(box):
    healthy(box)
    folder = mismatched(box, "/opt/cuda-13.1/compat", "590.44.01", mock.CUDA_COMPAT_NOT_SUPPORTED)
    box.prepend("LD_LIBRARY_PATH", folder)


@case(primary="driver-shadowed", says=["app/lib/libcuda.so.1, version 535.54.03"])
def old_copy_of_an_application(box):
    healthy(box)
    box.prepend("LD_LIBRARY_PATH", mismatched(box, "/opt/app/lib"))


@case(primary="driver-shadowed", says="from LD_PRELOAD")
def old_copy_preloaded(box):
    healthy(box)
    box.env["LD_PRELOAD"] = str(mismatched(box, "/opt/old") / "libcuda.so.1")


@case(primary="driver-shadowed", says="file too short")
def empty_file_first(box):
    healthy(box)
    box.prepend("LD_LIBRARY_PATH", box.write("/opt/app/lib/libcuda.so.1").parent)


@case(primary="driver-shadowed", says="/opt/emulator")
def crashing_copy_first(box):
    healthy(box)
    box.prepend("LD_LIBRARY_PATH", mock.libraries(box, "/opt/emulator", fault="crash cuInit"))


@case(primary="libcuda-missing", says="libnvidia-compute-580")
def graphics_only_driver(box):
    box.distro("ubuntu", "24.04")
    (healthy(box) / "libcuda.so.1").unlink()


@case(primary="libcuda-missing", says="has no function cuInit")
def another_library_under_its_name(box):
    healthy(box, without=["cuInit"])


@case(primary="libcuda-missing", says="--nv")
def apptainer_without_nv(box):
    toolchains.fake(box)
    mock.cards(box, bound="nvidia")
    mock.module_loaded(box)
    box.env["APPTAINER_CONTAINER"] = "/images/work.sif"


@case(primary="libcuda-off-path", says="/usr/local/nvidia/lib64")
def library_path_was_reset(box):
    toolchains.fake(box)
    mock.container(box)
    del box.env["LD_LIBRARY_PATH"]


@case(primary="wsl-linux-driver", says=["x86_64-linux-gnu/libcuda.so.1", "apt purge"])
def linux_driver_inside_wsl(box):
    toolchains.fake(box)
    mock.wsl(box)
    box.prepend("LD_LIBRARY_PATH", mock.libraries(box, mock.LIBDIR, (), "535.54.03", nvml=None))


@case(primary="driver-fails", says="in Windows")
def wsl_cannot_reach_the_gpu(box):
    toolchains.fake(box)
    mock.wsl(box, gpus=())


@case(primary="driver-crashes", says="In cuInit")
def crash(box):
    healthy(box, fault="crash cuInit")


@case(primary="nvml-fails", says="libnvidia-ml.so.1")
def only_nvml_crashes(box):
    healthy(box, fault="crash nvmlInit_v2")
