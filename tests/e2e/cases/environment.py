"""Variables, start-up files and sudo. The forms of single lines are in unit/test_environment.c."""

import os

import pytest
from support import mock_driver, toolchains
from support.cases import case


def off_path(box, version="13.0"):
    """A toolkit and a compiler, with nothing in the environment that leads to nvcc."""
    toolchains.fake_compiler(box)
    return toolchains.fake_toolkit(box, version, on_path=False)


@case(primary=None)
def healthy_with_nvidias_exports(box):
    root, _ = toolchains.fake(box)
    mock_driver.install(box)
    box.write(
        "~/.bashrc",
        f"export PATH={root}/bin${{PATH:+:${{PATH}}}}\n"
        f"export LD_LIBRARY_PATH={root}/lib64\\\n"
        "                         ${LD_LIBRARY_PATH:+:${LD_LIBRARY_PATH}}\n"
        f"export CUDA_HOME={root}\n",
    )
    box.env["CUDA_HOME"] = str(root)
    box.prepend("LD_LIBRARY_PATH", root / "lib64")


@case(primary=None)
def healthy_with_the_variables_of_nvidias_image(box):
    root, _ = toolchains.fake(box)
    box.prepend("PATH", box.path("/usr/local/nvidia/bin"))
    box.env |= {
        "LD_LIBRARY_PATH": f"{box.path('/usr/local/nvidia/lib')}:{root}/lib64",
        "LIBRARY_PATH": f"{root}/lib64/stubs",
        "CUDA_VERSION": "13.0.0",
        "NVIDIA_VISIBLE_DEVICES": "all",
        "NVIDIA_REQUIRE_CUDA": "cuda>=13.0",
        "NVIDIA_DRIVER_CAPABILITIES": "compute,utility",
    }


@case(primary="setting-stale", says=[".bashrc:2: export LD_LIBRARY_PATH=", "cuda-8.0/lib64"])
def stale_toolkit_export_in_bashrc(box):
    toolchains.fake(box)
    gone = box.path("/usr/local/cuda-8.0/lib64")
    box.write("~/.bashrc", f"alias l=ls\nexport LD_LIBRARY_PATH=/work/lib:{gone}\n")
    box.env["LD_LIBRARY_PATH"] = f"/work/lib:{gone}"


@case(primary="setting-stale", says=[".profile:1:", "cuda-13.0/bin/nvcc exists", "cudawiz setup"])
def stale_line_is_why_nvcc_is_missing(box):
    off_path(box)
    box.write("~/.profile", f"PATH={box.path('/usr/local/cuda-11.2/bin')}:$PATH\n")


@case(primary="setting-stale", says=["/etc/profile.d/cuda.sh:1:", "as root"])
def stale_line_in_a_system_file(box):
    toolchains.fake(box)
    box.write("/etc/profile.d/cuda.sh", f"export CUDA_HOME={box.path('/opt/cuda')}\n")


@case(primary="setting-stale", says=[".bashrc:1:", "g++-9"])
def stale_compiler_in_nvcc_flags(box):
    toolchains.fake(box)
    flags = f"-ccbin {box.bin}/g++-9"
    box.write("~/.bashrc", f"export NVCC_PREPEND_FLAGS='{flags}'\n")
    box.env["NVCC_PREPEND_FLAGS"] = flags


@case(primary="cuda-link-dead")
def dead_link_is_behind_the_stale_lines(box):
    off_path(box)
    link = box.link("/usr/local/cuda", "cuda-11.8")
    box.write("~/.bashrc", f"export PATH={link}/bin:$PATH\n")


@case(primary="variable-misspelled", says=[".bashrc:1:", "LD_LIBARY_PATH to LD_LIBRARY_PATH"])
def misspelled_library_path(box):
    root, _ = toolchains.fake(box)
    box.write("~/.bashrc", f"export LD_LIBARY_PATH={root}/lib64\n")
    box.env["LD_LIBARY_PATH"] = f"{root}/lib64"


@case(primary="variable-misspelled", says="CUDA_VISIBLE_DEVICE to CUDA_VISIBLE_DEVICES")
def misspelled_variable_that_no_file_sets(box):
    toolchains.fake(box)
    box.env["CUDA_VISIBLE_DEVICE"] = "0"


@case(primary="setting-malformed", says=[".zshrc:1:", "Remove the spaces"])
def spaces_around_the_equals_sign(box):
    box.env["SHELL"] = "/usr/bin/zsh"
    box.write("~/.zshrc", f"export PATH = {off_path(box)}/bin:$PATH\n")


@case(primary="path-overwritten", says=[".bashrc:1:", ":$PATH"])
def path_is_replaced(box):
    root = off_path(box)
    box.write("~/.bashrc", f"export PATH={root}/bin\n")
    box.prepend("PATH", root / "bin")


@case(primary="cuda-home-not-a-toolkit", says="not its top folder")
def cuda_home_is_the_bin_folder(box):
    box.env["CUDA_HOME"] = str(toolchains.fake(box)[0] / "bin")


@case(primary="cuda-home-differs", says=["CUDA 12.4", "CUDA 13.0"])
def cuda_home_is_an_older_toolkit(box):
    toolchains.fake(box)
    box.env["CUDA_HOME"] = str(toolchains.fake_toolkit(box, "12.4", on_path=False))


@case(primary="library-path-differs", says=["CUDA 12.4", "CUDA 12.9"])
def libraries_of_another_toolkit(box):
    toolchains.fake(box, "12.9")
    box.prepend("LD_LIBRARY_PATH", toolchains.fake_toolkit(box, "12.4", on_path=False) / "lib64")


@case(primary="library-path-hides-system", says=[".bashrc:1:", "anaconda3/lib"])
def conda_libraries_for_every_program(box):
    toolchains.fake(box)
    box.write("~/anaconda3/conda-meta/history")
    box.write("~/anaconda3/lib/libstdc++.so.6")
    box.write("~/.bashrc", "export LD_LIBRARY_PATH=~/anaconda3/lib:$LD_LIBRARY_PATH\n")


@case(primary="stubs-on-library-path", says="lib64/stubs")
def stubs_that_do_no_harm_yet(box):
    root, _ = toolchains.fake(box)
    mock_driver.install(box)
    box.prepend("LD_LIBRARY_PATH", root / "lib64/stubs")


@case(primary="startup-file-not-read", says=[".bashrc:1:", "editor"])
def ide_does_not_inherit_bashrc(box):
    box.write("~/.bashrc", f"export PATH={off_path(box)}/bin:$PATH\n")


@case(primary="startup-file-not-read", says="your shell, zsh, does not read")
def line_is_in_another_shells_file(box):
    box.env["SHELL"] = "/bin/zsh"
    box.write("~/.bashrc", f"export PATH={off_path(box)}/bin:$PATH\n")


@case(primary="under-sudo", says="venv")
def sudo_resets_path(box):
    if os.geteuid() != 0:
        pytest.skip("only root can be under sudo")
    off_path(box)
    box.env["SUDO_USER"] = "user"


ELSEWHERE = {
    "~/.pam_environment": "CUDA_HOME DEFAULT={}",
    "~/.config/environment.d/cuda.conf": "CUDA_PATH={}",
    "~/.bashrc.d/cuda": "export CUDA_ROOT={}",
    "~/env/etc/conda/activate.d/vars.sh": "export CUDA_DIR={}",
}


@case(primary="setting-stale", says=[f"{name[1:]}:1: " for name in ELSEWHERE])
def stale_lines_in_files_that_other_programs_read(box):
    toolchains.fake(box)
    gone = str(box.path("/usr/local/cuda-9.0"))
    for name, line in ELSEWHERE.items():
        box.write(name, line.format(gone))
    box.env |= dict.fromkeys(["CUDA_HOME", "CUDA_PATH", "CUDA_ROOT", "CUDA_DIR"], gone)
    box.env["CONDA_PREFIX"] = str(box.path("~/env"))


@case(primary=None)
def healthy_with_files_that_nothing_reads(box):
    toolchains.fake(box)
    for name, line in ELSEWHERE.items():
        box.write(name, line.format(box.path("/usr/local/cuda-9.0")))
    box.env |= {"CUDAARCHS": "75-real;90a;100f-virtual", "TORCH_CUDA_ARCH_LIST": "8.6 12.0+PTX"}


@case(primary="setting-arch-unsupported", says=[".bashrc:1:", "sm_61", "sm_70"])
def architectures_of_an_earlier_toolkit(box):
    toolchains.fake(box)
    box.write("~/.bashrc", "export NVCC_APPEND_FLAGS=-arch=sm_61\n")
    box.env |= {"NVCC_APPEND_FLAGS": "-arch=sm_61", "TORCH_CUDA_ARCH_LIST": "7.0;8.6+PTX"}


@case(primary="setting-option-refused", says=[".bashrc:1:", '"-fPIC"'])
def option_that_nvcc_refuses(box):
    toolchains.working(box)
    box.write("~/.bashrc", "export NVCC_APPEND_FLAGS='-O3 -fPIC'\n")
    box.env |= {"NVCC_PREPEND_FLAGS": "-Xcompiler -Wall", "NVCC_APPEND_FLAGS": "-O3 -fPIC"}


@case(primary="compiler-broken", says=["__gmpz_init", "$ unset LD_LIBRARY_PATH"])
def library_path_breaks_the_compiler(box):
    toolchains.fake_toolkit(box)
    complaint = "/usr/lib/gcc/cc1plus: symbol lookup error: undefined symbol: __gmpz_init"
    for name in ["gcc", "g++"]:
        box.script(box.bin / name, f"echo {complaint} >&2; exit 1")
    box.prepend("LD_LIBRARY_PATH", box.write("/opt/matlab/lib/libgmp.so.10").parent)


@case(primary="driver-stub", also="no-gpu", says="from LD_LIBRARY_PATH")
def stub_exported_on_a_login_node(box):
    toolchains.fake(box)
    mock_driver.stub(box, "/opt/build/lib")
