"""Pythons that cannot build PyCUDA, PyCUDAs that cannot be imported, and mismatched packages."""

from support import mock_driver, pythons, toolchains
from support.cases import case


def machine(box, cuda="12.4", gpu=mock_driver.RTX_3060, **driver):
    mock_driver.install(box, [gpu], **driver)
    toolchains.fake(box, cuda)


def active_venv(box, version="3.11.2", **hardware):
    machine(box, **hardware)
    python = pythons.venv(box, "~/work", pythons.debian(box, version), version)
    pythons.activate(box, python)
    return python


def active_conda(box, **options):
    machine(box)
    python = pythons.conda(box, **options)
    pythons.activate(box, python, "CONDA_PREFIX")
    return python


# Healthy machines.


@case(primary=None, also="python-externally-managed")
def healthy_debian(box):
    machine(box)
    pythons.debian(box)


@case(primary=None)
def healthy_fedora(box):
    machine(box)
    box.distro("fedora", "41")
    python = pythons.install(box, "/usr", "3.13.0", lib="lib64")
    box.write("/usr/bin/pip", f"#! {python} -sP\n", 0o755)


@case(primary=None)
def healthy_conda(box):
    python = active_conda(box)
    pythons.pycuda(box, python)
    pythons.conda(box, "~/miniforge3/envs/old", "3.6.15", linker=None, libstdcxx=25)


@case(primary=None)
def healthy_pyenv(box):
    machine(box)
    pythons.debian(box, headers=False, venv=False)
    for version in ["2.7.18", "3.12.1"]:
        pythons.install(box, f"~/.pyenv/versions/{version}", version)
    box.write("~/.pyenv/version", "3.12.1\n")
    box.prepend("PATH", box.script("~/.pyenv/shims/python3", "exit 1").parent)


@case(primary=None, also="pip-of-another-python")
def healthy_uv_venv_without_pip(box):
    machine(box)
    box.write("/usr/bin/pip", f"#!{pythons.debian(box)}\n", 0o755)
    base = pythons.install(box, "~/.local/share/uv/python/cpython-3.12.1-linux-x86_64-gnu")
    pythons.activate(box, pythons.venv(box, box.cwd / ".venv", base, "3.12.1", pip=False))


@case(primary=None, also="pip-of-another-python")
def healthy_venv_with_pip_only_as_a_module(box):
    box.write("/usr/bin/pip", f"#!{pythons.debian(box)}\n", 0o755)
    active_venv(box)


@case(primary=None)
def healthy_venv_with_everything(box):
    python = active_venv(box)
    pythons.pycuda(box, python)
    pythons.torch(box, python, "2.5.1", "12.1")
    for name in ["cupy-cuda12x", "jaxlib", "jax-cuda12-plugin", "numba"]:
        pythons.package(box, pythons.site(python), name, "1.0")


@case(primary=None, also="pythons-dead", says="the Python that it was made from is gone")
def healthy_with_a_forgotten_dead_venv(box):
    active_venv(box)
    pythons.venv(box, "~/.virtualenvs/thesis", box.path("/usr/bin/python3.7"), "3.7.3")


@case(primary=None, also="python-missing", says="sudo apt install python3 python3-dev")
def no_python(box):
    machine(box)


# Building.


@case(primary="python-headers-missing", says="sudo apt install python3.12-dev")
def headers_missing_behind_a_venv(box):
    machine(box)
    base = pythons.debian(box, "3.12.3", headers=False)
    pythons.activate(box, pythons.venv(box, "~/work", base, "3.12.3"))


@case(primary="python-headers-missing", says="sudo zypper install python311-devel")
def headers_missing_on_opensuse(box):
    machine(box)
    box.distro("opensuse", "15.6")
    pythons.install(box, "/usr", "3.11.9", headers=False, lib="lib64")


@case(primary="python-headers-missing", says="python3.11-dev")
def headers_missing_in_the_default_while_another_has_them(box):
    machine(box)
    pythons.debian(box, headers=False)
    pythons.conda(box)


@case(primary="python-venv-missing", says="sudo apt install python3.11-venv")
def managed_without_venv(box):
    machine(box)
    pythons.debian(box, venv=False)


@case(primary="python-too-old", says=("3.6.8", "sudo dnf install python3.12"))
def too_old(box):
    machine(box)
    box.distro("rhel", "8.10")
    pythons.install(box, "/usr", "3.6.8", lib="lib64")


@case(primary="python-broken", says="No module named 'encodings'")
def python_fails_at_start(box):
    machine(box)
    box.script(
        "/usr/bin/python3", "echo \"ModuleNotFoundError: No module named 'encodings'\" >&2; exit 1"
    )


@case(primary="venv-dead", says=("made with Python 3.9", "replaced by 3.11", "cudawiz repair"))
def venv_after_an_upgrade(box):
    machine(box)
    pythons.activate(box, pythons.venv(box, "~/work", pythons.debian(box), "3.9.2"))


@case(primary="venv-dead", says="is gone")
def project_venv_with_a_dangling_link(box):
    machine(box)
    pythons.debian(box)
    pythons.venv(box, box.cwd / ".venv", box.path("~/.pyenv/versions/3.10.4/bin/python"), "3.10.4")


@case(primary="boost-shadowed", says="/site/include")
def boost_in_pythons_flags(box):
    machine(box)
    folder = box.write("/site/include/boost/version.hpp").parent.parent
    pythons.install(box, "/usr", config={"CFLAGS": f"-O2 -I {folder} -Wall"})


@case(primary="boost-shadowed", says="/opt/boost")
def boost_in_the_environments_flags(box):
    active_venv(box)
    box.env["CPPFLAGS"] = f"-I{box.write('/opt/boost/boost/version.hpp').parent.parent}"


@case(primary="python-libstdcxx-old", says=("gcc 11", "'libstdcxx-ng>=12'"))
def conda_cxx_library_older_than_the_compiler(box):
    active_conda(box, libstdcxx=29)


@case(primary="conda-linker-old", says="compiler_compat/ld 2.35.1")
def conda_linker_cannot_read_glibc(box):
    active_conda(box, linker="2.35.1")


@case(primary="pycuda-submodules-missing", says="git submodule update --init")
def checkout_without_submodules(box):
    active_venv(box)
    pythons.pycuda_source(box, box.cwd, submodules=False)


@case(primary="pycuda-predates-python", says=("2024.1.2", "2025.1 or later"))
def checkout_predates_python_3_13(box):
    active_venv(box, "3.13.0")
    pythons.pycuda_source(box, box.cwd, "2024.1.2")


@case(primary="pycuda-predates-cuda", says="2025.1.2")
def checkout_predates_cuda_13(box):
    active_venv(box, cuda="13.0")
    pythons.pycuda_source(box, box.cwd, "2025.1.1")


# Importing.


@case(
    primary="pip-of-another-python",
    says=("anaconda3/bin/python", "PyCUDA 2026.1 was installed into"),
)
def pip_of_anaconda(box):
    machine(box)
    pythons.debian(box)
    other = pythons.conda(box, "~/anaconda3", "3.8.5")
    pythons.pycuda(box, other)
    box.prepend("PATH", box.write("~/.local/bin/pip", f"#!{other}\n", 0o755).parent)


@case(primary="python-home-wrong", says="unset PYTHONHOME")
def home_of_another_python(box):
    active_venv(box)
    box.env["PYTHONHOME"] = str(pythons.conda(box, "~/anaconda3", "3.8.5").parent.parent)


@case(
    primary="package-from-outside", says=(".local/lib/python3.12/site-packages", "uninstall numpy")
)
def users_numpy_leaks_into_conda(box):
    pythons.pycuda(box, active_conda(box), numpy="1.26.4", numpy_core="numpy.core")
    pythons.package(box, box.path("~/.local/lib/python3.12/site-packages"), "numpy", "2.1.0")


@case(primary="pycuda-left-behind", says="python3.10/site-packages/pycuda")
def user_install_left_behind_by_an_upgrade(box):
    machine(box)
    pythons.debian(box)
    box.write("~/.local/lib/python3.10/site-packages/pycuda/__init__.py")


@case(primary="pycuda-for-another-python", says="built for Python 3.10")
def module_of_another_python(box):
    pythons.pycuda(box, active_venv(box), built_for="3.10")


@case(primary="pycuda-library-missing", says="libcurand.so.10.0")
def module_of_another_toolkit(box):
    pythons.pycuda(box, active_venv(box), needs="libcurand.so.10.0")


@case(primary=None)
def healthy_module_finds_its_library_by_run_path(box):
    python = active_venv(box)
    pythons.pycuda(box, python, needs="libcurand.so.10", run_path="$ORIGIN/../nvidia/lib")
    box.write(pythons.site(python) / "nvidia/lib/libcurand.so.10")


@case(primary="pycuda-loads-stub", says="lib64/stubs")
def stub_in_the_run_path(box):
    stub = box.write("/opt/toolkit/lib64/stubs/libcuda.so")
    box.link(stub.with_name("libcuda.so.1"), stub.name)
    pythons.pycuda(box, active_venv(box), run_path=stub.parent)


@case(primary="pycuda-newer-than-driver", says="cuDevicePrimaryCtxRelease_v2")
def module_newer_than_the_driver(box):
    pythons.pycuda(box, active_venv(box), calls="cuDevicePrimaryCtxRelease_v2")


@case(primary="pycuda-libstdcxx-old", says=("gcc 12 or later", "'libstdcxx-ng>=12'"))
def module_needs_a_newer_cxx_library_than_condas(box):
    python = active_conda(box, libstdcxx=29)
    pythons.pycuda(box, python, needs="libstdc++.so.6", symbols="GLIBCXX_3.4.30")


@case(primary="pycuda-libstdcxx-old", says=("matlab/libstdc++.so.6", "LD_LIBRARY_PATH"))
def old_cxx_library_on_the_library_path(box):
    pythons.pycuda(box, active_venv(box), needs="libstdc++.so.6", symbols="GLIBCXX_3.4.30")
    pythons.cxx_library(box, box.path("/opt/matlab"), 25)
    box.prepend("LD_LIBRARY_PATH", box.path("/opt/matlab"))


@case(primary="pycuda-predates-numpy", says=("2022.2.2", "NumPy 2.1.0"))
def release_predates_numpy_2(box):
    pythons.pycuda(box, active_venv(box), "2022.2.2", numpy_core="numpy.core")


@case(primary="pycuda-predates-numpy", says="'numpy<2'")
def new_release_built_against_numpy_1(box):
    pythons.pycuda(box, active_venv(box), numpy_core="numpy.core")


@case(primary="pycuda-predates-cuda", says="2025.1.1")
def release_predates_cuda_13(box):
    pythons.pycuda(box, active_venv(box, cuda="13.0"), "2025.1.1")


@case(primary=None, also="pycuda-source-shadows")
def run_from_the_source_folder(box):
    pythons.pycuda(box, active_venv(box))
    pythons.pycuda_source(box, box.cwd)


# Other packages.


def with_old_driver(box):
    mock_driver.install(box, version="550.54.14", cuda="12.4")
    toolchains.fake(box, "12.4")
    return pythons.install(box, "/usr")


@case(primary="framework-newer-than-driver", says=("PyTorch", "CUDA 13.0", "up to CUDA 12.4"))
def torch_newer_than_the_driver(box):
    pythons.torch(box, with_old_driver(box), "2.9.0", "13.0")


@case(primary="framework-newer-than-driver", says="'jax[cuda12]'")
def jax_newer_than_the_driver(box):
    pythons.package(box, pythons.site(with_old_driver(box)), "jax-cuda13-plugin", "0.7.1")


@case(primary="framework-newer-than-driver", says="'numba-cuda[cu12]'")
def numba_newer_than_the_driver(box):
    folder = pythons.site(with_old_driver(box))
    pythons.package(box, folder, "numba-cuda", "0.20.0")
    pythons.package(box, folder, "nvidia-cuda-nvrtc", "13.0.88")


@case(primary=None, also="framework-newer-than-driver", says="envs/vision")
def mismatch_in_an_inactive_environment(box):
    with_old_driver(box)
    pythons.torch(box, pythons.conda(box, "~/.conda/envs/vision"), "2.9.0", "13.0")


@case(primary="framework-lacks-gpu", says=("RTX 5090", "capability 12.0"))
def torch_older_than_the_gpu(box):
    pythons.torch(box, active_venv(box, cuda="13.0", gpu=mock_driver.RTX_5090), "2.5.1", "12.4")


@case(primary="framework-lacks-gpu", says=("GTX 1050", "build for CUDA 12.6"))
def torch_dropped_the_gpu(box):
    pythons.torch(box, active_venv(box, gpu=mock_driver.GTX_1050), "2.8.0", "12.8")


@case(primary="framework-needs-toolkit", says="pip install cupy-cuda12x")
def cupy_for_another_toolkit(box):
    pythons.package(box, pythons.site(active_venv(box)), "cupy-cuda11x", "13.3.0")


@case(primary="cupy-installed-twice", says="uninstall cupy cupy-cuda12x")
def two_cupys(box):
    folder = pythons.site(active_venv(box))
    pythons.package(box, folder, "cupy", "13.3.0")
    pythons.package(box, folder, "cupy-cuda12x", "13.3.0")


@case(primary=None, also="torch-toolkit-differs", says="CUDA 11.8 libraries, but no compiler")
def torch_brings_another_cuda(box):
    pythons.torch(box, active_venv(box), "2.1.0", "11.8")


@case(primary=None, also="framework-without-cuda")
def torch_for_the_cpu(box):
    pythons.torch(box, active_venv(box), "2.5.1+cpu", None)
