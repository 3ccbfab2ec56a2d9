"""A first run on a machine that was set up by hand."""

import json
import runpy

import pytest
from support import faults, mock_driver, toolchains
from support.sandbox import PROGRAM


def verdicts(answer):
    return {entry["setting"]: entry["reason"] for entry in answer["earlier"]}


def pip_would_read(box):
    script = "import json, runpy, sys; v = runpy.run_path(sys.argv[1]); print(v['CXXFLAGS'], "
    script += "v['LDFLAGS'], v['CUDA_TRACE'], v['CUDA_PRETEND_VERSION'], v['CUDADRV_LIBNAME'])"
    defaults = box.path("~/.aksetup-defaults.py")
    return box.run("exec", "--", "/usr/bin/python3", "-c", script, defaults, status=0).stdout


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_keeps_what_still_makes_sense(box, line_end):
    toolchains.fake(box, "13.0")
    box.link("/usr/bin/python3", "/usr/bin/python3")
    own = toolchains.fake_toolkit(box, "12.4", root="~/tools/gpu", on_path=False)
    text = f"""\ufeffCUDA_ROOT = "{own}"  # the lab's
'''
CUDA_ENABLE_GL = True
'''
CUDA_TRACE = True
CUDA_PRETEND_VERSION = 3010
CUDADRV_LIBNAME = ['nvcuda']
BOOST_INC_DIR = []
USE_SHIPPED_BOOST = False
CXXFLAGS = [
    '-O3',  # fast
    '-arch', 'i386', '-I/no/such/folder',
]
LDFLAGS = ['-L' + open({str(box.base / "ran")!r}, 'w').name]
"""
    box.write("~/.aksetup-defaults.py", text.replace("\n", line_end))
    answer = box.json("repair", "--yes", status=3)
    assert not (box.base / "ran").exists()
    assert answer["choice"]["cuda"] == str(own)
    assert verdicts(answer) == {
        f"CUDA_ROOT {own}": None,
        "CUDA_TRACE True": None,
        "CUDA_PRETEND_VERSION 3010": "the toolkit's real version is used",
        "CUDADRV_LIBNAME nvcuda": "the chosen toolkit's libraries are used",
        "USE_SHIPPED_BOOST False": "PyCUDA now includes its own Boost",
        "CXXFLAGS -O3": None,
        "CXXFLAGS -arch i386": "it belongs to another platform",
        "CXXFLAGS -I/no/such/folder": "that path is gone",
        "LDFLAGS": "it is computed by code, which cudawiz does not run",
    }
    assert answer["earlier"][1]["line"] == 5
    written = runpy.run_path(box.config / "siteconf.py")
    assert (written["CXXFLAGS"], written["CUDA_TRACE"]) == (["-O3"], True)
    assert pip_would_read(box) == f"['-O3'] {written['LDFLAGS']} True None ['cuda']\n"
    assert box.json("setup", "--yes", status=3)["changed"] is False


def test_a_toolkit_that_is_gone_is_named(box):
    root, _ = toolchains.fake(box)
    box.write(box.cwd / "siteconf.py", "CUDA_ROOT = '/usr/local/cuda-8.0'\n")
    box.write("~/.bashrc", f"export CUDA_HOME={root}\n")
    text = box.run("setup", "--yes", status=3).stdout
    assert "Dropped CUDA_ROOT /usr/local/cuda-8.0" in text
    assert "siteconf.py:1): it is gone" in text
    assert f"Kept CUDA_HOME {root} (~/.bashrc:1)" in text


def test_a_downloaded_siteconf_runs_nothing(box):
    root, _ = toolchains.fake(box)
    box.script(box.cwd / "cuda/bin/nvcc", f"touch {box.base}/ran")
    flags = "CXXFLAGS = ['-fplugin=x.so', '-O2']"
    box.write(box.cwd / "siteconf.py", f"CUDA_ROOT = 'cuda'\n{flags}\n")
    choice = box.json("setup", "--yes", status=3)["choice"]
    assert (choice["cuda"], choice["cxxflags"]) == (str(root), ["-O2"])
    assert not (box.base / "ran").exists()


@pytest.mark.parametrize("where", ["environment", "bashrc", "both"])
@pytest.mark.parametrize(
    "name, value, archs",
    [
        ("TORCH_CUDA_ARCH_LIST", "8.0;9.0+PTX", "sm_80 sm_90 compute_90"),
        ("TORCH_CUDA_ARCH_LIST", "Ampere 9.0a", "sm_80 sm_86 compute_86 sm_90a"),
        ("CUDAARCHS", "75-real;86;90-virtual", "sm_75 sm_86 compute_86 compute_90"),
        ("CUDAARCHS", "native", "sm_75 sm_80 compute_80"),
    ],
)
def test_own_architectures_join_the_choice_and_stay_set(box, where, name, value, archs):
    toolchains.fake(box, "13.0")
    if where != "environment":
        box.write("~/.bashrc", f"export {name}='{value}'\n")
    if where != "bashrc":
        box.env[name] = value
    answer = box.json("setup", "--yes", "--shell-init", status=3)
    assert answer["choice"]["archs"] == archs.split()
    assert [(entry["setting"], entry["kept"]) for entry in answer["earlier"]] == [
        (f"{name} {value}", True)
    ]
    assert box.spawn("bash", "-ic", f"echo ${name}").stdout == f"{value}\n"


def test_own_architectures_are_added_to_the_gpus(box):
    toolchains.fake(box, "13.0")
    mock_driver.install(box)
    alone = box.json("setup", "--dry-run")["choice"]["archs"]
    box.env["TORCH_CUDA_ARCH_LIST"] = "6.1;7.5"
    assert box.json("setup", "--dry-run")["choice"]["archs"] == ["sm_75", *alone]
    text = faults.words(box.run("setup", "--dry-run").stdout)
    assert "Kept TORCH_CUDA_ARCH_LIST 6.1;7.5 (in the environment)." in text
    assert "Dropped sm_61 (in the environment): CUDA 13.0 cannot build it" in text


def test_a_toolkit_that_builds_the_own_architectures_is_preferred(box):
    toolchains.fake_compiler(box)
    old, _ = (toolchains.fake_toolkit(box, release, on_path=False) for release in ["12.4", "13.0"])
    box.env["CUDAARCHS"] = "61-real"
    assert box.json("setup", "--dry-run")["choice"]["cuda"] == str(old)


def test_a_list_that_is_set_later_is_not_overridden(box):
    toolchains.fake(box, "13.0")
    box.run("setup", "--yes", "--shell-init", status=3)
    bashrc = box.path("~/.bashrc")
    bashrc.write_text("export CUDAARCHS=90\n" + bashrc.read_text())
    assert box.spawn("bash", "-ic", "echo $CUDAARCHS").stdout == "90\n"
    box.env["TORCH_CUDA_ARCH_LIST"] = "Hopper"
    assert box.run("exec", "--", "sh", "-c", "echo $TORCH_CUDA_ARCH_LIST").stdout == "Hopper\n"


def test_values_from_the_exports_are_not_the_users(box):
    toolchains.fake(box, "13.0")
    box.run("setup", "--yes", "--arch", "90", status=3)
    other = [PROGRAM, "setup", "--dry-run", "--use", "other", "--json"]
    answer = json.loads(box.run("exec", "--", *other).stdout)
    assert answer["earlier"] == []
    assert "sm_90" not in answer["choice"]["archs"]


def test_a_replaced_cuda_home_from_the_environment_is_listed(box):
    toolchains.fake(box, "13.0")
    other = box.env["CUDA_HOME"] = str(toolchains.fake_toolkit(box, "12.4", on_path=False))
    assert verdicts(box.json("setup", "--dry-run")) == {f"CUDA_HOME {other}": "another was chosen"}
