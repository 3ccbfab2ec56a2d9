"""A real toolkit's files, linked into each of the layouts in which toolkits get installed.

Each function returns the toolkit's root, and leaves the environment as that layout's own
instructions do."""

import os

from support import mock_driver, toolchains

CPU = os.uname().machine
TARGET = f"targets/{'sbsa' if CPU == 'aarch64' else CPU}-linux"
STAGES = ["cudafe++", "fatbinary", "nvlink", "ptxas"]
PROFILE = """\
TOP = $(_HERE_)/..
CICC_PATH = {nvvm}/bin
NVVMIR_LIBRARY_DIR = {libdevice}
PATH += $(CICC_PATH):$(_HERE_):
INCLUDES += "-I{include}" "-I{include}/cccl" $(_SPACE_)
LIBRARIES =+ $(_SPACE_) "-L{lib}/stubs" "-L{lib}"
"""


def _real(name):
    root = toolchains.real_toolkit()
    return root / TARGET / name if (root / TARGET / name).exists() else root / name


def _link_all(box, folder, sources):
    for source in sources:
        box.link(folder / source.name, source)


def _add_curand(box, include, lib):
    _link_all(box, include, _real("include").glob("curand*"))
    _link_all(box, lib, _real("lib").glob("libcurand.so*"))


def _assemble(box, root, include, lib, curand=True, stages=None, nvvm=None, libdevice=None):
    real = toolchains.real_toolkit()
    nvvm = nvvm or root / "nvvm"
    libdevice = libdevice or nvvm / "libdevice"
    _link_all(box, root / "bin", [real / "bin/nvcc", real / "bin/crt"])
    _link_all(box, stages or root / "bin", [real / "bin" / name for name in STAGES])
    _link_all(box, nvvm / "bin", [real / "nvvm/bin/cicc"])
    _link_all(box, libdevice, (real / "nvvm/libdevice").iterdir())
    _link_all(box, include, (h for h in _real("include").iterdir() if "curand" not in h.name))
    _link_all(box, lib, _real("lib").glob("libcuda[dr]*"))
    _link_all(box, lib / "stubs", [_real("lib") / "stubs/libcuda.so"])
    if curand:
        _add_curand(box, include, lib)
    profile = PROFILE.format(include=include, lib=lib, nvvm=nvvm, libdevice=libdevice)
    box.write(root / "bin/nvcc.profile", profile)


def with_targets(box, root, curand=True):
    _assemble(box, root, root / TARGET / "include", root / TARGET / "lib", curand)
    box.link(root / "include", f"{TARGET}/include")
    box.link(root / "lib64", f"{TARGET}/lib")
    return root


def _release():
    return toolchains.release_of(toolchains.real_toolkit())


def nvidia_packages(box):
    box.distro("ubuntu", "24.04")
    root = with_targets(box, box.path(f"/usr/local/cuda-{_release()}"))
    alternative = box.link("/etc/alternatives/cuda", root)
    box.link(f"/usr/local/cuda-{_release().split('.')[0]}", alternative)
    box.prepend("PATH", box.link("/usr/local/cuda", alternative) / "bin")
    return root


def runfile(box):
    """Installed without root, into the home folder."""
    box.distro("rocky", "9.4")
    root = with_targets(box, box.path(f"~/cuda-{_release()}"))
    box.prepend("PATH", root / "bin")
    box.prepend("LD_LIBRARY_PATH", root / "lib64")
    return root


def arch(box):
    box.distro("arch", "")
    root = with_targets(box, box.path("/opt/cuda"))
    box.env["PATH"] += f":{root}/bin"
    box.env |= {"CUDA_PATH": str(root), "NVCC_CCBIN": str(box.bin / "g++")}
    return root


def debian(box):
    usr = box.path("/usr")
    home = usr / "lib/nvidia-cuda-toolkit"
    lib = usr / f"lib/{CPU}-linux-gnu"
    _assemble(box, home, usr / "include", lib, True, usr / "bin", home, home / "libdevice")
    with open(home / "bin/nvcc.profile", "a") as profile:  # the real /usr/bin is on every PATH
        profile.write(f"PATH += {usr}/bin:\n")
    box.script("/usr/bin/nvcc", f'\nexec {home}/bin/nvcc "$@"')
    for empty in ("bin", "include", "lib64"):
        (usr / "lib/cuda" / empty).mkdir(parents=True)
    return usr


def conda(box):
    root = box.path("~/miniforge3/envs/gpu")
    _assemble(box, root, root / TARGET / "include", root / TARGET / "lib")
    box.link(root / TARGET / "bin/nvcc", "../../../bin/nvcc")
    box.write(root / "conda-meta/history")
    box.write("~/miniforge3/conda-meta/history")
    box.env["CONDA_PREFIX"] = str(root)
    box.prepend("PATH", root / "bin")
    return root


def wheels(box):
    """NVIDIA's wheels have no stub, and no libraries without a version in their names."""
    root = box.path("~/venv/lib/python3.12/site-packages/nvidia/cu13")
    _assemble(box, root, root / "include", root / "lib")
    for name in ("libcudart.so", "libcurand.so", "stubs/libcuda.so"):
        (root / "lib" / name).unlink()
    box.prepend("PATH", root / "bin")
    return root


def hpc_sdk(box):
    """The nvcc on PATH is a program that picks one of the bundled toolkits."""
    sdk = box.path(f"/opt/nvidia/hpc_sdk/Linux_{CPU}/25.9")
    root = with_targets(box, sdk / "cuda" / _release(), curand=False)
    math = sdk / "math_libs" / _release() / TARGET
    _add_curand(box, math / "include", math / "lib")
    pick = f'exec "$(dirname "$0")/../../cuda/{_release()}/bin/nvcc" "$@"'
    box.script(sdk / "compilers/bin/nvcc", pick)
    box.env["NVHPC_ROOT"] = str(sdk)
    box.prepend("PATH", sdk / "compilers/bin")
    return root


def jetson(box):
    root = nvidia_packages(box)
    mock_driver.jetson(box, cuda=_release())
    return root


ALL = [nvidia_packages, runfile, arch, debian, conda, wheels, hpc_sdk, jetson]
