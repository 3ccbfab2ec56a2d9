"""The machine as it is, with its real GPU and toolkit. Skipped where there is no GPU."""

import os
from pathlib import Path

import pytest
from support import screenshot
from support.sandbox import PROGRAM

pytestmark = pytest.mark.skipif(not Path("/dev/nvidiactl").exists(), reason="needs an NVIDIA GPU")

# One kernel starts another, which needs the toolkit's device runtime.
DYNAMIC_MODULE = """
import numpy, pycuda.autoinit, pycuda.driver
from pycuda.compiler import DynamicSourceModule
module = DynamicSourceModule(
    "__global__ void child(int *x) { *x = 42; }"
    "__global__ void parent(int *x) { child<<<1, 1>>>(x); }")
value = numpy.zeros(1, numpy.int32)
module.get_function("parent")(pycuda.driver.InOut(value), block=(1, 1, 1))
assert value[0] == 42
"""


@pytest.fixture(autouse=True)
def real_machine(box):
    box.use_real_machine()


def test_unattended_setup(box):
    answer = box.json("setup", "--yes", status=0)
    assert answer["sample"]["status"] == "passed"
    for device in answer["sample"]["devices"]:
        figures = device["bandwidth_gbs"]
        assert 0 < figures["read"] < (figures["theoretical"] or float("inf"))
    assert "Nothing has changed" in box.run("repair", "--yes", status=0).stdout


def test_enter_alone_finishes(box, terminal):
    terminal.start(PROGRAM)
    terminal.wait_for("test compile with this toolkit and compiler passed")
    for page in ["Overview", "· Python", "· Compiler", "· CUDA", "· Architectures", "· Preview"]:
        terminal.wait_for(page, "Enter ")
        terminal.press("Enter")
    terminal.wait_for("Result", "Ready", "GB/s")
    if picture := os.environ.get("CUDAWIZ_SCREENSHOT"):
        screenshot.save(terminal.screen(colours=True), picture)
    terminal.press("Enter")
    assert terminal.wait_for_exit() == 0
    assert (box.config / "siteconf.py").is_file()


def test_doctor_finds_it_healthy(box):
    findings = box.json("doctor", status=0)["findings"]
    assert [finding for finding in findings if finding["severity"] != "note"] == []


def test_doctor_names_a_hidden_gpu(box):
    box.env["CUDA_VISIBLE_DEVICES"] = ""
    assert box.json("doctor", status=1)["primary"] == "gpu-hidden"


def test_doctor_names_the_stub(box):
    stub = Path(box.json("scan")["toolkits"][0]["stub_dir"], "libcuda.so")
    box.prepend("LD_LIBRARY_PATH", box.link("~/stubs/libcuda.so.1", stub).parent)
    assert box.json("doctor", status=1)["primary"] == "driver-stub"


@pytest.mark.full
def test_the_wizard_installs_pycuda_from_its_result_page(box, terminal):
    """Without a network, set CUDAWIZ_WHEELHOUSE to a folder with PyCUDA and what it needs."""
    python = box.home / "venv/bin/python"
    assert box.spawn("python3", "-m", "venv", "--without-pip", box.home / "venv").returncode == 0
    wheelhouse = os.environ.get("CUDAWIZ_WHEELHOUSE")
    source = ["--pycuda-source", wheelhouse] if wheelhouse else []
    terminal.start(PROGRAM, "setup", "--python", python, *source)
    for page in ["Overview", "· Python", "· Compiler", "· CUDA", "· Architectures", "· Preview"]:
        terminal.wait_for(page, "Enter ")
        terminal.press("Enter")
    terminal.wait_for("Result", "Install PyCUDA")
    terminal.press("Right", "Enter")
    terminal.wait_for("Install", "Not now")
    terminal.press("Enter")
    terminal.wait_for("Preview", timeout=600)
    terminal.press("Enter")
    terminal.wait_for("Ready", "gpuarray sum gave correct results")
    terminal.press("Enter")
    assert terminal.wait_for_exit() == 0

    box.run("sample", "--keep", "kept", status=0)
    box.run("exec", "--", python, "kept/first-kernel/add.py", status=0)
    box.run("exec", "--", python, "-c", DYNAMIC_MODULE, status=0)


def test_the_first_kernel_in_c_gives_correct_results(box):
    box.run("setup", "--yes", status=0)
    box.run("sample", "--keep", "kept", status=0)
    box.run("exec", "--", "sh", "-ec", "cd kept/first-kernel; make; ./add", status=0)


@pytest.mark.full
def test_set_it_up_for_me_reaches_a_working_pycuda_in_four_keys(box, terminal):
    wheelhouse = os.environ.get("CUDAWIZ_WHEELHOUSE")
    source = ["--pycuda-source", wheelhouse] if wheelhouse else []
    terminal.start(PROGRAM, "setup", "--python", "/usr/bin/python3", *source)
    terminal.wait_for("Set it up for me")
    terminal.press("Right", "Enter")
    terminal.wait_for("a new venv", "Not now")
    terminal.press("Enter")
    terminal.wait_for("Preview", timeout=600)
    terminal.press("Enter")
    terminal.wait_for("Ready", "gpuarray sum gave correct results")
    box.run("exec", "--", "python", "-c", "import pycuda.autoinit", status=0)
