"""Installs for real, from the package indexes that this machine is set up to use."""

import os
import pprint
import runpy
import shlex
import shutil
import subprocess
from pathlib import Path

import pytest
from support import pythons, toolchains

pytestmark = pytest.mark.full

SYSTEM_PYTHON = Path("/usr/bin/python3")
NETWORK_SETTINGS = tuple("PIP_ UV_ SSL_ REQUESTS_ CURL_ HTTP NO_PROXY CONDA_SSL MAMBA_SSL".split())
LONG = 1800

COMPILE_CUBIN = """
import ctypes, glob, os, sys
ctypes.CDLL(glob.glob(os.environ["CUDA_HOME"] + "/**/stubs/libcuda.so", recursive=True)[0])
from pycuda.compiler import DynamicModule, compile
module = DynamicModule.__new__(DynamicModule)  # making one needs a GPU
module.cuda_libdir = None
assert os.path.isfile(module._locate_cuda_libdir()[0] + "/libcudadevrt.a")
source = "#include <pycuda-helpers.hpp>\\n__global__ void k(float *x) { *x = 1; }"
sys.exit(compile(source, arch="sm_80", no_extern_c=True, cache_dir=False)[:4] != b"\\x7fELF")
"""


@pytest.fixture(autouse=True)
def online(box):
    box.env |= {k: v for k, v in os.environ.items() if k.upper().startswith(NETWORK_SETTINGS)}


@pytest.fixture
def managed_python():
    if not any(Path("/usr/lib").glob("python3*/EXTERNALLY-MANAGED")):
        pytest.skip("the system's Python is not externally managed")
    return SYSTEM_PYTHON


def add_program(box, name):
    if not (path := shutil.which(name)):
        pytest.skip(f"{name} is not installed")
    box.link(f"/usr/bin/{name}", path)


def set_up(box, *arguments, status=3):
    return box.json("setup", "--yes", *arguments, status=status, timeout=LONG)


def installed(answer):
    return [(plan["what"], plan["route"], plan["status"]) for plan in answer["installs"]]


def assert_compiles_cubin(box, answer):
    assert answer["pycuda"]["status"] == "compiled", answer["pycuda"]["log"]
    box.run("exec", "--", answer["choice"]["python"], "-B", "-c", COMPILE_CUBIN, status=0)


def test_conda_route_from_nothing_but_a_managed_python(box, managed_python):
    add_program(box, "micromamba")
    request = ["--python", managed_python, "--install", "toolkit,compiler,pycuda"]

    answer = set_up(box, *request)

    assert installed(answer) == [
        ("compiler", "conda", "installed"),
        ("toolkit", "conda", "installed"),
        ("pycuda", "source", "installed"),
    ]
    envs = str(box.home / ".local/share/cudawiz/envs")
    assert all(answer["choice"][part].startswith(envs) for part in ("python", "cxx", "cuda"))
    assert_compiles_cubin(box, answer)
    again = set_up(box, *request)
    assert (again["changed"], again["installs"], again["choice"]) == (False, [], answer["choice"])


def test_wheel_route_keeps_the_compiler_that_works(box, managed_python):
    gxx = toolchains.add_compiler(box)

    answer = set_up(box, "--python", managed_python, "--install", "toolkit,compiler,pycuda")

    assert installed(answer) == [
        ("toolkit", "wheels", "installed"),
        ("pycuda", "source", "installed"),
    ]
    assert answer["choice"]["cxx"] == str(gxx)
    assert answer["sample"]["status"] == "built"
    assert_compiles_cubin(box, answer)


def test_a_boost_in_pythons_own_flags_is_got_out_of_the_way(box):
    toolchains.working(box)
    cached = toolchains.conda_environment("python-boost", "python=3.12", "pip", "libboost-headers")
    prefix = box.home / "python"
    shutil.copytree(cached, prefix, symlinks=True, ignore=shutil.ignore_patterns("boost"))
    for settings in prefix.glob("lib/python3.12/_sysconfigdata_*.py"):
        variables = runpy.run_path(str(settings))["build_time_vars"]
        for name in ("CFLAGS", "BASECFLAGS"):
            variables[name] += f" -I{cached}/include"
        settings.write_text(f"build_time_vars = {pprint.pformat(variables)}\n")
    python = prefix / "bin/python3"
    assert box.json("doctor", "--python", python)["primary"] == "boost-shadowed"

    answer = set_up(box, "--python", python, "--install", "pycuda")

    assert answer["installs"][0]["prefix"] == str(prefix)
    assert_compiles_cubin(box, answer)


def test_uv_rebuilds_a_stale_pycuda_and_a_bad_source_leaves_it_in_place(box):
    toolchains.working(box)
    venv = box.home / "venv"
    subprocess.run([SYSTEM_PYTHON, "-m", "venv", "--without-pip", venv], check=True)
    add_program(box, "uv")
    python = venv / "bin/python"
    pythons.package(box, pythons.site(python), "pycuda", "2026.1")
    box.write(pythons.site(python) / "pycuda-2026.1.dist-info/RECORD")

    answer = set_up(box, "--python", python, "--install", "pycuda")

    assert "uv pip install" in answer["installs"][0]["commands"][-1]
    assert_compiles_cubin(box, answer)

    broken = box.home / "source"
    pythons.pycuda_source(box, broken, "2099.1")
    box.write(
        broken / "setup.py",
        "import setuptools\nsetuptools.setup(name='pycuda', version='2099.1', packages=['pycuda'])",
    )
    failed = set_up(box, "--install", "pycuda", "--pycuda-source", broken, status=1)

    assert installed(failed) == [("pycuda", "source", "failed")]
    assert_compiles_cubin(box, set_up(box))


CMAKE_PROJECT = """cmake_minimum_required(VERSION 3.18)
project(p CXX)
find_package(CUDAToolkit REQUIRED)
add_executable(p main.cpp)
target_link_libraries(p CUDA::nppc)
"""
DEFAULT_PARTS = """#include <nvml.h>
#include <nvrtc.h>
#include <nvtx3/nvToolsExt.h>
__global__ void kernel() {}
int main(int argc, char **) {
    nvtxMarkA("start");
    return argc > 1 ? (int)nvmlInit() : (int)nvrtcVersion(&argc, &argc);
}
"""


@pytest.mark.parametrize("source", ["conda", "wheels"])
def test_following_explain_ends_each_error_about_a_missing_part(box, managed_python, source):
    toolchains.add_compiler(box)
    add_program(box, "micromamba")
    box.link("/usr/bin/python3", managed_python)
    root = set_up(box, "--no-python", "--install", "toolkit", "--install-from", source)["choice"]

    def shell(command):
        return box.spawn(box.program, "exec", "--", "bash", "-c", command)

    box.write(box.cwd / "default.cu", DEFAULT_PARTS)
    stubs = f"-L{root['cuda']}/lib64/stubs"
    built = shell(f"nvcc default.cu -lnvrtc {stubs} -lnvidia-ml && cuobjdump -sass a.out")
    assert "kernel" in built.stdout, built.stderr

    # Few machines have these two libraries in the compiler's own folders, where cuBLAS often is.
    box.write(box.cwd / "jpeg.cu", "#include <nvjpeg.h>\nint main() { nvjpegDestroy(0); }\n")
    box.write(box.cwd / "main.cpp", "int main() {}\n")
    box.write(box.cwd / "CMakeLists.txt", CMAKE_PROJECT)
    for part, command in {
        "nvjpeg": "nvcc jpeg.cu -lnvjpeg && ./a.out",
        "npp": "cmake -B build && cmake --build build && build/p",
        "debug": "compute-sanitizer --version",
        "profile": "nsys --version && ncu --version",
    }.items():
        failed = shell(command)
        assert failed.returncode != 0, command
        [finding] = box.json("explain", stdin=failed.stdout + failed.stderr)["findings"]
        fix = next(shlex.split(step)[2:] for step in finding["fix"] if step.startswith("$ "))
        assert fix == ["setup", "--install", part]

        assert set_up(box, *fix[1:])["choice"] == root

        again = shell(command)
        assert again.returncode == 0, again.stdout + again.stderr
