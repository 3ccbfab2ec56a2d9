"""Paths stay text in every generated file, or are refused by name."""

import json
import os
import shutil
import sys

import pytest
from support import shells, toolchains
from support.shells import SHELLS, environment, exports, fake_setup

ODD = "a b'c\"d$HOME`touch made`$(touch made)\\e!f*[g]{h}#i%j~é"
NOT_UTF8 = os.fsdecode(b"\xff")


def move_home(box, name):
    box.home = box.base / name
    box.home.mkdir()
    box.env["HOME"] = str(box.home)
    box.config = box.home / ".config/cudawiz"


def test_any_home_folder_works_in_every_shell_and_in_python(box):
    move_home(box, f"{ODD}\n;{NOT_UTF8}")
    root = toolchains.fake_toolkit(box, "13.0", box.base / f"it's ; a*\n!{NOT_UTF8}", on_path=False)
    toolchains.fake_compiler(box)
    shells.real_python(box)
    for shell in SHELLS:
        box.env["SHELL"] = shells.path_of(shell)
        answer = box.json("setup", "--yes", "--shell-init", "--cuda", root, status=3)
        assert "startup-line-not-reached" not in json.dumps(answer["findings"]), shell
        found = environment(box, shell, [exports(box.config, shell)] * 2)
        assert found["PATH"] == f"{box.config}/bin:{box.env['PATH']}", shell
        assert found["CUDA_HOME"] == str(box.config), shell
    assert (box.config / "include").samefile(root / "include")
    assert not box.json("setup", "--yes", status=3)["changed"]

    read = "import os, sys; exec(open(sys.argv[1]).read()); os.write(1, os.fsencode(CUDA_ROOT))"
    for file in (box.config / "siteconf.py", box.home / ".aksetup-defaults.py"):
        assert box.run("exec", sys.executable, "-c", read, file, status=0).stdout == str(root)
    box.run("undo", "--all", "--yes", status=0)
    assert not (box.home / ".aksetup-defaults.py").exists()
    assert not list(box.base.rglob("made"))


def test_build_tools_read_odd_paths(box):
    move_home(box, ODD.replace("\\", ""))
    fake_setup(box, "--emit", "cmake,make,module")
    launcher = f"{box.config}/bin/nvcc"
    for name in ("toolchain.cmake", "cuda.mk"):
        shutil.copy(box.config / name, box.cwd)
    box.write(box.cwd / "Makefile", "include cuda.mk\nall:\n\t@printf %s $(NVCC)\n")
    assert box.spawn("make").stdout == launcher
    box.write(box.cwd / "show", 'include(./toolchain.cmake)\nmessage("${CMAKE_CUDA_COMPILER}")\n')
    assert box.spawn("cmake", "-P", "show").stderr == launcher + "\n"
    assert not list(box.base.rglob("made"))


@pytest.mark.parametrize(
    "name, emit, complaint",
    [("a:b", "none", "colon"), ("a;b", "cmake", "semicolon"), ("a\nb", "make", "line break")],
)
def test_folder_that_a_tool_cannot_take_is_refused(box, name, emit, complaint):
    toolchains.fake(box)
    result = box.run("setup", "--yes", "--no-python", "--output", name, "--emit", emit, status=2)
    assert complaint in " ".join(result.stderr.split())
    assert not (box.cwd / name / "env.sh").exists()


def test_compiler_that_nvcc_would_hand_to_a_shell_is_refused(box):
    toolchains.fake_toolkit(box)
    cxx = toolchains.fake_compiler(box, path="/opt/`touch made`/g++")
    result = box.run("setup", "--yes", "--no-python", "--cxx", cxx)
    assert result.returncode in (1, 2)
    assert "nvcc cannot work with" in " ".join((result.stdout + result.stderr).split())
    assert not box.config.exists()


@pytest.mark.full
def test_real_nvcc_finds_our_headers_in_an_odd_home_folder(box):
    move_home(box, f"{ODD},\n")
    root = toolchains.toolkit("13.0")
    cxx = box.link("/opt/it's here/g++", toolchains.real_gxx(root))
    box.run("setup", "--yes", "--no-python", "--cuda", root, "--cxx", cxx, status=3)
    box.write(box.cwd / "k.cu", "#include <surface_functions.h>\n__global__ void k() {}\n")
    assert box.run("exec", "nvcc", "--cubin", "k.cu", status=0).stderr == ""
    assert not list(box.base.rglob("made"))
