"""For a file of a toolkit's optional part, `explain` gives the command that adds that part."""

import shutil

import pytest

NAMES = {
    "cublas_v2.h": "cublas",
    "cusolverDn.h": "cusolver",
    "nvtx3/nvToolsExt.h": "nvtx",
    "nvml.h": "nvml",
    "nvrtc.h": "nvrtc",
}


def tool(name):
    return shutil.which(name, path="/usr/bin:/bin") or pytest.skip(f"{name} is not installed")


def explain(box, *argv):
    """The one finding for what the command prints."""
    failed = box.spawn(*argv)
    assert failed.returncode != 0
    [finding] = box.json("explain", stdin=failed.stdout + failed.stderr, status=0)["findings"]
    return finding


def command(finding):
    return next(step for step in finding["fix"] if step.startswith("$ "))


@pytest.mark.parametrize("compiler", ["g++", "clang++"])
@pytest.mark.parametrize(("header", "part"), NAMES.items())
def test_a_missing_header(box, compiler, header, part):
    source = box.write(box.cwd / "main.cpp", f"#include <{header}>\n")
    finding = explain(box, tool(compiler), "-nostdinc", "-I.", "-E", source)
    assert header in finding["message"]
    assert command(finding).endswith(f" setup --install {part}")
    assert "12.9" not in str(finding["fix"])


@pytest.mark.parametrize(
    ("flags", "parts", "hint"),
    [
        (["-lcufft"], "cufft", "cudawiz exec"),
        (["-lcublasLt", "-lcusparse"], "cublas,cusparse", "cuBLAS and cuSPARSE"),
        (["-lcublas_static"], "cublas", "remove _static"),
        (["-lnvToolsExt"], "nvtx", "nvtx3/nvToolsExt.h"),
    ],
)
def test_missing_libraries(box, flags, parts, hint):
    finding = explain(box, tool("ld"), "-nostdlib", *flags)
    assert command(finding).endswith(f" setup --install {parts}")
    assert hint in " ".join(finding["fix"])


def test_a_library_that_the_loader_misses(box):
    source = box.write(box.cwd / "main.c", "int main(void) { return 0; }\n")
    box.spawn(tool("gcc"), "-shared", "-Wl,-soname,libcusparse.so.1", source, "-o", "library.so")
    box.spawn(tool("gcc"), source, "-Wl,--no-as-needed", "library.so")
    assert command(explain(box, box.cwd / "a.out")).endswith(" setup --install cusparse")


def test_a_missing_cmake_target(box):
    box.write(box.cwd / "main.c", "int main(void) { return 0; }\n")
    box.write(
        box.cwd / "CMakeLists.txt",
        "cmake_minimum_required(VERSION 3.18)\nproject(p C)\nadd_executable(p main.c)\n"
        "target_link_libraries(p CUDA::cusolver)\n",
    )
    finding = explain(box, tool("cmake"), "-B", "build", f"-DCMAKE_C_COMPILER={tool('gcc')}")
    assert command(finding).endswith(" setup --install cusolver")


@pytest.mark.parametrize("shell", ["bash", "dash", "zsh", "fish", "tcsh"])
def test_a_missing_program_in_each_shell(box, shell):
    finding = explain(box, tool(shell), "-c", "compute-sanitizer ./program")
    assert command(finding).endswith(" setup --install debug")


def test_a_missing_program_in_other_tools(box):
    box.write(box.cwd / "Makefile", "all:\n\t@cuobjdump program\n")
    assert command(explain(box, tool("make"))).endswith(" setup --install utilities")
    assert command(explain(box, tool("env"), "ncu")).endswith(" setup --install profile")


@pytest.mark.parametrize("program", ["my-ncu", "ncurses", "cuda-gdb.sh"])
def test_a_similar_name_is_not_a_part(box, program):
    failed = box.spawn(tool("bash"), "-c", program)
    assert box.json("explain", stdin=failed.stderr, status=1)["findings"] == []
