"""The root of links that CUDA_HOME names."""

import os
import shutil

import pytest
from support import layouts, shells, toolchains
from support.shells import environment, fake_setup


def cuda_home(box, folder):
    return environment(box, "dash", [folder / "env.sh"])["CUDA_HOME"]


@pytest.mark.parametrize("layout", layouts.ALL, ids=lambda layout: layout.__name__)
def test_every_layout_is_shown_as_nvidias(box, layout):
    root = layout(box)
    toolchains.fake_compiler(box)
    # A script in nvcc's place saves the time of a test compile.
    nvcc = root / ("lib/nvidia-cuda-toolkit" if layout is layouts.debian else "") / "bin/nvcc"
    release = toolchains.release_of(toolchains.real_toolkit())
    box.script(nvcc, toolchains.FAKE_NVCC.format(version=release, archs="80 87", compile=""))
    before = box.snapshot()
    box.run("setup", "--yes", "--no-python", "--cuda", root)
    for name in """include/cuda_runtime.h include/curand.h include/crt/host_config.h bin/ptxas
    lib64/libcudart.so lib64/libcurand.so lib/libcudadevrt.a""".split():
        assert (box.config / name).is_file(), name
    assert list(box.config.glob("targets/*/include/cuda.h"))
    box.run("undo", "--all", "--yes", status=0)
    assert not box.config.exists()
    assert before.items() <= box.snapshot().items()


def test_only_cuda_programs_are_linked_and_new_ones_follow(box):
    root = fake_setup(box)
    for name in ("cuobjdump", "python", "gcc", "nvim"):
        box.script(root / "bin" / name, "")
    box.write(root / "include/cublas_v2.h")
    assert (box.config / "include/cublas_v2.h").exists()
    assert box.json("setup", "--yes", "--no-python", status=3)["changed"]
    programs = "crt cudafe++ cuobjdump fatbinary nvcc nvlink ptxas".split()
    assert sorted(os.listdir(box.config / "bin")) == programs
    box.run("undo", "--yes", status=0)
    assert not os.path.lexists(box.config / "bin/cuobjdump")


def test_changing_the_layout_never_writes_into_a_toolkit(box):
    whole = fake_setup(box)
    wheel = box.path("/opt/site-packages/nvidia/cu13")
    toolchains.fake_toolkit(box, "13.0", wheel, on_path=False)
    listing = sorted(box.root.rglob("*"))
    first = box.snapshot()
    for root in (wheel, whole, wheel):
        box.run("setup", "--yes", "--no-python", "--cuda", root, status=3)
        assert (box.config / "lib64/libcudart.so").samefile(root / "lib64/libcudart.so")
    for _ in range(3):
        box.run("undo", "--yes", status=0)
    assert sorted(box.root.rglob("*")) == listing
    now = box.snapshot()
    assert all(now[name] == first[name] for name in first if name.startswith(".config"))


@pytest.mark.parametrize("lost", ["include", "bin/ptxas", "links.txt"])
def test_a_lost_link_is_made_again(box, lost):
    fake_setup(box)
    (box.config / lost).unlink()
    assert bool(box.json("doctor")["saved"]["file_faults"]) == (lost != "links.txt")
    assert box.json("setup", "--yes", "--no-python", status=3)["changed"]
    assert (box.config / lost).exists()
    assert cuda_home(box, box.config) == str(box.config)
    assert not box.json("setup", "--yes", "--no-python", status=3)["changed"]


def test_the_users_names_in_an_output_folder_are_kept(box):
    own = [box.write(box.cwd / name, "mine") for name in ("include/a.h", "bin/ptxas", "nvvm")]
    root = fake_setup(box, "--output", box.cwd)
    home = box.cwd / "cuda-root"
    assert cuda_home(box, box.cwd) == str(home)
    assert (home / "include").samefile(root / "include")
    assert (home / "bin/nvcc").samefile(box.cwd / "bin/nvcc")
    assert not box.json("setup", "--yes", "--no-python", "--output", box.cwd, status=3)["changed"]
    box.run("undo", "--yes", "--output", box.cwd, status=0)
    assert [path.read_text() for path in own] == ["mine"] * 3
    assert not home.exists()


def test_a_folder_with_a_space_is_kept_out_of_cuda_home(box):
    root = fake_setup(box, "--output", box.cwd / "my set-up")
    assert cuda_home(box, box.cwd / "my set-up") == str(root)


def test_doctor_finds_nothing_wrong_under_the_exports(box):
    toolchains.fake_compiler(box)
    gxx = toolchains.fake_compiler(box, path="/opt/gcc-12/bin/g++")
    root = fake_setup(box, "--cxx", gxx)
    for name in ("gcc", "g++"):
        (box.bin / name).unlink()
    box.run("setup", "--yes", "--no-python", status=3)
    assert (box.config / "bin/c++").exists()
    without = box.json("doctor")
    box.env = environment(box, "dash", [box.config / "env.sh"])
    report = box.json("doctor")
    assert {f["code"] for f in report["findings"]} <= {f["code"] for f in without["findings"]}
    scan = box.json("scan")
    assert [toolkit["root"] for toolkit in scan["toolkits"]] == [str(root)]
    assert [compiler["path"] for compiler in scan["compilers"]] == [str(gxx)]


def test_a_compiler_that_is_installed_later_is_used(box):
    root = toolchains.fake_toolkit(box, on_path=False)
    gxx = toolchains.fake_compiler(box, path="/opt/gcc-12/bin/g++")
    box.run("setup", "--yes", "--no-python", "--cuda", root, "--cxx", gxx, status=3)
    file = [box.config / "env.sh"]
    assert "__GNUC__ 12" in shells.run(box, "dash", file, "c++")
    toolchains.fake_compiler(box, "13.1.0")
    assert "__GNUC__ 13" in shells.run(box, "dash", file, "g++")
    box.run("setup", "--yes", "--no-python", status=3)
    assert not os.path.lexists(box.config / "bin/g++")


@pytest.mark.skipif(not shutil.which("cmake"), reason="cmake is not installed")
def test_cmake_accepts_the_architecture_list(box):
    toolchains.working(box)
    if toolchains.release_of(toolchains.real_toolkit()) < "12.9":
        pytest.skip("sm_100f needs CUDA 12.9")
    box.run("setup", "--yes", "--no-python", "--arch", "sm_100f")
    project = "cmake_minimum_required(VERSION 3.20)\nproject(p CUDA)\n"
    box.write(box.cwd / "CMakeLists.txt", project)
    assert "Build files have been written" in box.run("exec", "cmake", ".", status=0).stdout


@pytest.mark.parametrize(
    ("asked", "exported"),
    [("86,90a", "8.6;9.0a"), ("88", "8.6"), ("120", "9.0+PTX"), ("89+PTX,100f", "8.9+PTX;9.0+PTX")],
)
def test_pytorch_gets_only_architectures_that_it_lists(box, asked, exported):
    prefix = box.home / "venv"
    box.spawn("/usr/bin/python3", "-m", "venv", "--without-pip", prefix)
    known = "    supported_arches = ['7.5', '8.0', '8.6', '8.7',\n    '8.9', '9.0', '9.0a']\n"
    box.write(next(prefix.glob("lib/*/site-packages")) / "torch/utils/cpp_extension.py", known)
    fake_setup(box, "--python", prefix, "--arch", asked, version="13.0")
    assert box.json("env")["variables"]["TORCH_CUDA_ARCH_LIST"] == exported
