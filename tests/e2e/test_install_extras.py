"""A toolkit's optional parts, installed by the real micromamba and pip from tiny packages."""

import os
import signal
import subprocess
from pathlib import Path

import pytest
from support import toolchains, toolkit_packages, wheels
from support.sandbox import PROGRAM
from support.toolkit_packages import CONDA_INCLUDE, Channel

ENVS = "~/.local/share/cudawiz/envs"
DEFAULT_PROGRAMS = ["cuobjdump", "nvdisasm", "cu++filt", "nvprune"]


@pytest.fixture
def channel(box):
    toolchains.fake_compiler(box)
    return Channel(box)


def install(box, wanted, *more, status=3):
    return box.json("setup", "--yes", "--no-python", "--install", wanted, *more, status=status)


def root_of(answer):
    return Path(answer["choice"]["cuda"])


def environments(box):
    return sorted(path.name for path in box.path(ENVS).glob("[!.]*"))


def files_in(root):
    """What identifies each file, apart from conda's log and cudawiz's list of files."""
    logs = ["history", ".cudawiz-files"]
    files = (path for path in root.rglob("*") if path.is_file() and path.name not in logs)
    return {path: (path.stat().st_ino, path.read_bytes()) for path in files}


def finding(answer, code):
    return next((found for found in answer["findings"] if found["code"] == code), None)


def test_a_new_toolkit_has_the_default_parts_and_no_others(box, channel):
    channel.add_release("13.2")
    root = root_of(install(box, "toolkit"))
    for header in ["nvrtc.h", "nvml.h", "nvtx3/nvToolsExt.h"]:
        assert (root / CONDA_INCLUDE / header).exists()
    assert all((root / "bin" / program).exists() for program in DEFAULT_PROGRAMS)
    assert not (root / CONDA_INCLUDE / "cublas_v2.h").exists()


def test_default_parts_that_a_mirror_lacks_are_left_out_and_named(box, channel):
    channel.add_release("13.0", without=["cuda-nvprune"])
    channel.add_release("13.2", without=["cuda-nvml-dev", "cuda-nvprune"])
    answer = install(box, "toolkit")
    message = finding(answer, "install-left-out-packages")["message"]
    assert "cuda-nvml-dev" in message and "cuda-nvprune" in message and "nvrtc" not in message
    assert (root_of(answer) / "bin/cuobjdump").exists()
    assert install(box, "toolkit")["installs"] == []


def test_parts_are_added_in_place_and_nothing_else_changes(box, channel):
    channel.add_release("13.2")
    root = root_of(install(box, "toolkit"))
    before = files_in(root)
    channel.add("cuda-nvrtc-dev", "13.2.9", {f"{CONDA_INCLUDE}/nvrtc.h": "newer"})
    channel.add("libcublas-dev", "13.2.9", depends=["cuda-nvrtc-dev 13.2.9"])

    answer = install(box, "cusolver,profile")

    [action] = answer["installs"]
    assert action["prefix"] == str(root) == answer["choice"]["cuda"]
    assert action["label"] == "6 more parts for CUDA 13.2"
    assert action["download_mb"] == 379 + 142 + 153 + 32 + 7 + 399
    assert environments(box) == ["cuda-13.2"]
    assert before.items() <= files_in(root).items()
    assert all((root / CONDA_INCLUDE / name).exists() for name in ["cublas_v2.h", "cusolverDn.h"])
    assert (root / "bin/ncu").exists() and (root / "bin/nsys").exists()
    assert install(box, "cublas,cusolver,profile")["installs"] == []


def test_full_completes_a_toolkit_of_the_first_release(box, channel):
    channel.add_release("13.2")
    root = box.path(ENVS) / "cuda-13.2-cublas"
    packages = "cuda-nvcc-impl cuda-driver-dev cuda-profiler-api libcurand-dev libcublas-dev"
    made = box.spawn("micromamba", "create", "-yp", root, "-c", "conda-forge", *packages.split())
    assert made.returncode == 0, made.stderr
    assert install(box, "toolkit,cublas")["installs"] == []

    assert root_of(install(box, "full")) == root

    assert environments(box) == [root.name]
    assert all((root / name).exists() for name in toolkit_packages.CONDA_EXTRAS.values())
    assert install(box, "full")["installs"] == []


def test_a_named_part_that_the_mirror_lacks_fails_and_changes_nothing(box, channel):
    channel.add_release("13.0").add_release("13.2", without=["libcufft-dev"])
    root = root_of(install(box, "toolkit"))
    before = files_in(root)
    assert install(box, "cufft", status=1)["primary"] == "install-package-not-found"
    assert files_in(root) == before
    assert finding(install(box, "full"), "install-left-out-packages")


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL])
def test_an_addition_that_is_stopped_half_way_is_finished_by_the_next(box, channel, ending):
    channel.add_release("13.2")
    root = root_of(install(box, "toolkit"))
    real, ready = (box.bin / "micromamba").resolve(), box.base / "ready"
    os.mkfifo(ready)
    header = root / CONDA_INCLUDE / "cublas_v2.h"
    box.script("/usr/bin/micromamba", f"echo half > {header}; echo > {ready}; exec sleep 60")
    argv = [PROGRAM, "setup", "--yes", "--install", "cublas"]
    running = subprocess.Popen(argv, env=box.env, cwd=box.cwd, stderr=subprocess.DEVNULL)
    ready.read_text()
    running.send_signal(ending)
    running.wait()
    box.link("/usr/bin/micromamba", real)

    assert root_of(box.json("setup", "--yes", status=3)) == root
    assert root_of(install(box, "cublas")) == root
    assert header.read_text() == ""


def test_another_installers_toolkit_is_never_written_to(box, channel):
    channel.add_release("12.4").add_release("13.2")
    system = toolchains.fake_toolkit(box, "12.4")
    box.write(system / "include/cufft.h")
    before = files_in(system)
    assert install(box, "cufft")["installs"] == []

    refused = install(box, "cublas", "--cuda", system, status=1)
    assert refused["primary"] == "install-toolkit-not-ours"

    own = root_of(install(box, "cublas"))
    assert own.name == "cuda-12.4"
    assert (own / CONDA_INCLUDE / "cufft.h").exists()
    box.json("setup", "--yes", "--cuda", system, status=3)
    assert root_of(install(box, "cusparse")) == own
    assert (own / CONDA_INCLUDE / "cusparse.h").exists()
    assert (environments(box), files_in(system)) == (["cuda-12.4"], before)


def test_parts_are_added_to_wheels_from_the_same_version(box):
    toolchains.add_compiler(box, Path("/usr/bin/g++"))
    box.link("/usr/bin/python3", wheels.SYSTEM_PYTHON)
    toolkit_packages.add_wheels(box, "13.2.1", without=["nvtx"])
    answer = install(box, "toolkit")
    root = root_of(answer)
    assert "nvtx" in finding(answer, "install-left-out-packages")["message"]
    assert b"nvmlInit_v2" in (root / "lib/stubs/libnvidia-ml.so").read_bytes()
    before = files_in(root)
    toolkit_packages.add_wheels(box, "13.2.1")
    toolkit_packages.add_wheels(box, "13.2.2")
    Channel(box).add_release("13.2")

    assert root_of(install(box, "cublas,profile")) == root

    assert environments(box) == ["cuda-13.2-wheels"]
    assert before.items() <= files_in(root).items()
    assert all((root / name).exists() for name in ["lib/libcublas.so", "bin/ncu", "bin/nsys"])
    box.script(root / "bin/compute-sanitizer", "echo the wheel that the first release installed")
    install(box, "debug")
    assert (root / "bin/compute-sanitizer").read_text() == (root / "bin/cuda-gdb").read_text() == ""
    assert install(box, "cublas,debug,profile")["installs"] == []


@pytest.mark.parametrize("installed_before", [False, True])
def test_a_part_ticked_on_the_result_page_is_written_and_tested(
    box, channel, terminal, installed_before
):
    channel.add_release("13.2")
    if installed_before:
        install(box, "cublas", "--use", "other")
    system = toolchains.fake_toolkit(box, "13.2")
    terminal.start(PROGRAM, "setup", "--no-python", "--cuda", system)
    for page in ["Overview", "· Python", "· Compiler", "· CUDA", "· Architectures", "· Preview"]:
        terminal.wait_for(page, "Enter ")
        terminal.press("Enter")
    terminal.wait_for("Result", "add parts")
    terminal.press("a")
    terminal.wait_for("[ ] cuBLAS", " MB")
    terminal.press("Down", "Down", "Down", "Down", "Space")
    terminal.wait_until(lambda: "[ ] cuBLAS" not in terminal.screen(), "a tick at cuBLAS")
    terminal.press("Enter")
    if not installed_before:
        terminal.wait_for("▸ [ Not now ]")  # because this machine has no GPU
        terminal.press("Left", "Left", "Enter")
    terminal.wait_for("Preview")
    terminal.press("Enter")
    terminal.wait_for("Result")
    assert (box.config / "include/cublas_v2.h").exists()
