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


def test_a_projects_include_and_lib_never_lead_to_the_toolkit(box):
    root = fake_setup(box, "--output", ".")
    assert not [path for path in box.cwd.iterdir() if path.is_symlink()]
    assert cuda_home(box, box.cwd) == str(box.cwd / "cuda-root")
    assert (box.cwd / "cuda-root/lib").samefile(root / "lib64")
    (box.cwd / "links.txt").unlink()
    other = toolchains.fake_toolkit(box, "13.0", on_path=False)
    box.run("setup", "--yes", "--no-python", "--output", ".", "--cuda", other, status=3)
    for name in ("lib64", "bin/ptxas"):
        assert (box.cwd / "cuda-root" / name).samefile(other / name)


@pytest.mark.parametrize("name", ["bin/ptxas", "bin/crt", "lib64", "include"])
def test_a_file_in_place_of_a_link_is_the_users(box, name):
    fake_setup(box)
    (box.config / name).unlink()
    own = box.write(box.config / ("include/a.h" if name == "include" else name), "mine")
    assert box.json("setup", "--yes", "--no-python", status=3)["changed"]
    assert not box.json("setup", "--yes", "--no-python", status=3)["changed"]
    assert os.path.exists(cuda_home(box, box.config) + "/lib64/libcudart.so")
    box.run("undo", "--yes", status=0)
    box.run("undo", "--all", "--yes", status=0)
    assert own.read_text() == "mine"
    assert not [path for path in box.config.rglob("*") if path.is_symlink()]


def test_a_folder_of_links_that_holds_a_users_file_stays_a_folder(box):
    wheel = box.path("/opt/site-packages/nvidia/cu13")
    toolchains.fake_toolkit(box, "13.0", wheel, on_path=False)
    toolchains.fake_compiler(box)
    box.run("setup", "--yes", "--no-python", "--cuda", wheel, status=3)
    assert not (box.config / "lib64").is_symlink()
    own = box.write(box.config / "lib64/libmine.so", "mine")
    whole = fake_setup(box)
    assert (box.config / "lib64/libcudart.so").samefile(whole / "lib64/libcudart.so")
    assert own.read_text() == "mine"


@pytest.mark.parametrize("name", ["cuda-root", "cuda-root/include", "cuda-root/targets"])
def test_a_link_of_the_users_is_never_removed(box, name):
    root = toolchains.fake_toolkit(box, on_path=False)
    toolchains.fake_compiler(box)
    theirs = box.write(box.base / "theirs/a.h").parent
    box.link(box.cwd / name, theirs)
    result = box.run("setup", "--yes", "--no-python", "--cuda", root, "--output", ".", status=1)
    assert f"{name} already exists" in " ".join(result.stderr.split())
    assert (box.cwd / name).readlink() == theirs
    assert os.listdir(theirs) == ["a.h"]


def test_nvidias_other_libraries_in_a_conda_environment_are_linked(box):
    root = layouts.conda(box)
    toolchains.fake_compiler(box)
    release = toolchains.release_of(toolchains.real_toolkit())
    nvcc = toolchains.FAKE_NVCC.format(version=release, archs="80 87", compile="")
    box.script(root / "bin/nvcc", nvcc)
    box.run("setup", "--yes", "--no-python", "--cuda", root)
    nvidias = "include/cudnn.h include/nccl.h lib/libcudnn.so lib/libcutensor.so.2".split()
    others = "include/zlib.h lib/libstdc++.so.6 lib/libpython3.so lib/libcurl.so".split()
    for name in nvidias + others:
        box.write(root / name)
    box.run("setup", "--yes", "--no-python", "--cuda", root)
    for name in [*nvidias, "include/cuda.h", "lib/libcudart.so", "lib/stubs/libcuda.so"]:
        assert (box.config / name).is_file(), name
    assert not [name for name in others if (box.config / name).exists()]
    assert f"-rpath {box.config}/lib64" in (box.config / "wrappers/linker").read_text()
    box.run("undo", "--all", "--yes", status=0)
    assert not box.config.exists()


def test_ld_run_path_still_counts(box):
    toolchains.working(box)
    box.run("setup", "--yes", "--no-python")
    box.write(box.cwd / "main.cpp", "int main() {}")
    box.env["LD_RUN_PATH"] = "/my libs:$ORIGIN"
    gxx = "g++ -L$CUDA_HOME/lib64"
    for command, first in [
        (gxx, "/my libs:$ORIGIN:/"),
        (f"{gxx} -Wl,-rpath,/own", "/own:/"),
        ("nvcc --cudart none", "/my libs:$ORIGIN:/"),
        ("nvcc --cudart none -Xlinker -rpath=/own", "/own:/"),
    ]:
        script = f"{command} main.cpp && /usr/bin/readelf -d a.out"
        found = shells.run(box, "dash", [box.config / "env.sh"], script)
        assert f"path: [{first}" in found, command
        assert found.count("my libs") == first.count("my libs"), command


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
