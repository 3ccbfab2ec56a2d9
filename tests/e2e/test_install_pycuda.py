"""Installing and checking PyCUDA with the real pip. A small package replaces PyCUDA itself."""

import json
import os
import shutil
import tarfile

import pytest
from support import mock_runtime, pythons, toolchains, wheels
from support.sandbox import PROGRAM
from support.wheels import evaluate, files_of, wheel

DEPENDENCIES = {"numpy": "2.1.0", "pytools": "2024.1", "platformdirs": "4", "mako": "1"}

PYPROJECT = """[build-system]
requires = []
build-backend = "backend"
backend-path = ["."]
"""

# "Builds" by copying a prepared wheel, and keeps the site config for the test to read.
BACKEND = """
import glob, os, shutil, sys
def build_wheel(folder, *_, **__):
    shutil.copy(os.environ["PYTHONPATH"] + "/siteconf.py", {base!r})
    {trouble}
    return os.path.basename(shutil.copy(glob.glob("prepared/*.whl")[0], folder))
"""


def pycuda_wheel(folder, version="2026.1", cuda=(13, 0), driver="", cubin=None, needs=()):
    cubin = cubin or b"\x7fELF scale_and_add"
    files = {
        "pycuda/__init__.py": f"VERSION_TEXT = {version!r}\n",
        "pycuda/driver.py": f"{driver}\ndef get_version(): return {cuda}\n",
        "pycuda/gpuarray.py": "",
        "pycuda/compiler.py": f"def compile(*_, **__): return {cubin!r}\n",
    }
    return wheel(folder, "pycuda", version, files, needs)


def write_source(box, folder, trouble="", version="2026.1", **built):
    pythons.pycuda_source(box, folder, version)
    box.write(folder / "pyproject.toml", PYPROJECT)
    box.write(folder / "backend.py", BACKEND.format(base=str(box.base), trouble=trouble))
    pycuda_wheel(folder / "prepared", version, **built)
    return folder


def publish(box, version="2026.1", **source):
    """Makes this the only PyCUDA on the index."""
    for old in wheels.use_index(box).glob("pycuda*"):
        old.unlink()
    folder = write_source(box, box.base / f"pycuda-{version}", version=version, **source)
    with tarfile.open(box.base / f"index/pycuda-{version}.tar.gz", "w:gz") as archive:
        archive.add(folder, folder.name)
    shutil.rmtree(folder)


def write_pycuda(box, python, source=None, **old):
    """Installs one as if it had come from the index, or from the folder `source`."""
    wheels.pip_install(
        box,
        python,
        "--find-links",
        pycuda_wheel(box.base / "old", **old).parent,
        "--only-binary=:all:",
        "pycuda",
    )
    [metadata] = pythons.site(python).glob("pycuda-*")
    if source:
        box.write(
            metadata / "direct_url.json", json.dumps({"url": source.as_uri(), "dir_info": {}})
        )
    return metadata


@pytest.fixture
def python(box):
    """A venv that has everything but PyCUDA, beside a toolchain."""
    root, _ = toolchains.fake(box)
    box.write(root / "lib64/stubs/libcuda.so", pythons.binary("void cuInit(){}", "-shared"))
    python = wheels.venv(box)
    for name, version in {**DEPENDENCIES, "setuptools": "80.0"}.items():
        pythons.package(box, pythons.site(python), name, version)
    publish(box)
    return python


def install(box, python, *more, status=3):
    return box.json("setup", "-y", "--python", python, "--install", "pycuda", *more, status=status)


def preview(box, *more, status=0):
    return box.json("setup", "--dry-run", "--install", "pycuda", *more, status=status)


def was_built(box):
    return (box.base / "siteconf.py").exists()


def test_it_is_built_without_caches_and_checked_and_then_left_alone(box, python):
    answer = install(box, python)
    [command] = answer["installs"][0]["commands"]
    assert command.endswith("--no-cache-dir --no-build-isolation -- pycuda")
    assert "cuda-13.0/lib64/stubs" in (box.base / "siteconf.py").read_text()
    assert answer["pycuda"]["status"] == "compiled"
    assert answer["libraries"] == [answer["pycuda"]]

    before = box.snapshot()
    assert not install(box, python)["changed"]
    assert box.snapshot() == before


def test_a_dependency_that_our_table_lacks_is_installed_too(box, python):
    publish(box, needs=["appdirs>=1", "pytest ; extra == 'test'"])
    wheel(box.base / "index", "appdirs", "1.4")
    install(box, python)
    assert evaluate(box, python, "appdirs") == "1.4"


def test_a_saved_set_up_without_python_does_not_stand_in_the_way(box, python):
    box.run("setup", "--yes", "--no-python", status=3)
    pythons.activate(box, python)
    answer = box.json("setup", "--yes", "--install", "pycuda", status=3)
    assert answer["choice"]["python"] == str(python)


@pytest.mark.parametrize(
    "stale", [{"cuda": (12, 4)}, {"driver": "raise ImportError"}, {"version": "2024.1"}]
)
def test_a_stale_one_is_rebuilt(box, python, stale):
    write_pycuda(box, python, **stale)
    answer = install(box, python)
    assert (answer["pycuda"]["cuda"], answer["choice"]["python"]) == ("13.0", str(python))
    assert [path.name for path in pythons.site(python).glob("pycuda-*")] == [
        "pycuda-2026.1.dist-info"
    ]


@pytest.mark.parametrize(
    ("new", "code"),
    [
        ({"trouble": "sys.exit('virtual memory exhausted')"}, "build-out-of-memory"),
        ({"trouble": "os.kill(os.getppid(), 9)"}, "install-failed"),
        ({"version": "2026.2", "driver": "raise ImportError('odd')"}, "install-failed"),
    ],
)
def test_a_failed_build_is_explained_and_leaves_the_previous_one(box, python, new, code):
    write_pycuda(box, python, cuda=(12, 4))
    publish(box, **new)
    before = files_of(python)
    assert install(box, python, status=1)["primary"] == code
    assert files_of(python) == before


def repair_after_a_new_toolkit(box, python, status=3):
    box.run("setup", "--yes", "--python", python, status=3)
    [record] = box.state.glob("proofs/*/default.json")
    record.write_text(record.read_text().replace("CUDA 13.0", "CUDA 12.4"))
    return box.json("repair", "--yes", status=status)


def test_a_repair_builds_a_fork_again_from_the_fork(box, python):
    fork = write_source(box, box.home / "fork", driver="FORK = 'mine'")
    write_pycuda(box, python, fork, cuda=(12, 4))
    answer = repair_after_a_new_toolkit(box, python)
    assert answer["steps"][0]["text"] == "Build PyCUDA again from ~/fork."
    assert (answer["pycuda"]["cuda"], evaluate(box, python, "pycuda.driver", "FORK")) == (
        "13.0",
        "mine",
    )
    [origin] = pythons.site(python).glob("pycuda-*/direct_url.json")
    assert json.loads(origin.read_text())["url"] == fork.as_uri()


@pytest.mark.parametrize(
    "why", ["is not there", "was edited", "editable", "private", "pip did not"]
)
def test_a_repair_leaves_the_users_own_pycuda_alone(box, python, why):
    version = "2026.1+lab" if why == "private" else "2026.1"
    source = box.home / "fork" if why == "is not there" else None
    metadata = write_pycuda(box, python, source, cuda=(12, 4), version=version)
    if why == "was edited":
        box.write(pythons.site(python) / "pycuda/gpuarray.py", "# my patch")
    if why == "editable":
        origin = {"url": pythons.site(python).as_uri(), "dir_info": {"editable": True}}
        box.write(metadata / "direct_url.json", json.dumps(origin))
    if why == "pip did not":
        box.write(metadata / "INSTALLER", "conda")
    before = files_of(python)
    answer = repair_after_a_new_toolkit(box, python)
    assert answer["primary"] == "pycuda-not-replaced"
    assert why in answer["findings"][0]["message"]
    assert (files_of(python), was_built(box)) == (before, False)


def test_install_does_not_replace_a_lost_fork_until_a_source_is_named(box, python):
    write_pycuda(box, python, box.home / "gone", cuda=(12, 4))
    assert install(box, python, status=1)["primary"] == "pycuda-not-replaced"
    source = write_source(box, box.home / "fork")
    assert install(box, python, "--pycuda-source", source)["pycuda"]["cuda"] == "13.0"


def test_a_fork_in_cudawizs_own_venv_is_not_replaced_either(box, python):
    release = pythons.site(python).parent.name.removeprefix("python")
    own = wheels.venv(box, f"~/.local/share/cudawiz/envs/python-{release}")
    write_pycuda(box, own, box.home / "gone", cuda=(12, 4))
    before = files_of(own)
    assert install(box, wheels.SYSTEM_PYTHON, status=1)["primary"] == "pycuda-not-replaced"
    assert files_of(own) == before


def test_goals_that_conflict_with_each_other_end_the_run(box, python):
    index = box.base / "index"
    for name, version in {**DEPENDENCIES, "setuptools": "80.0", "typing": "4.4"}.items():
        wheel(index, name, version)
    wheel(index, "typing", "4.6")
    publish(box, needs=["typing>=4.6"])
    box.write(box.cwd / "p.yaml", "format: 1\npackages: [typing==4.4, pycuda]\n")
    request = ["--python", wheels.SYSTEM_PYTHON, "--profile", "p.yaml", "--install", "packages"]
    assert box.json("setup", "--yes", *request, status=1)["primary"] == "install-goals-conflict"
    assert len(os.listdir(box.path("~/.local/share/cudawiz/envs"))) == 1


def test_a_version_that_an_installed_package_refuses_goes_into_a_new_venv(box, python):
    write_pycuda(box, python, version="2025.1.2", cuda=(12, 4))
    wheels.pip_install(box, python, wheel(box.base, "solver", "1", needs=["pycuda<2026"]))
    for name, version in {**DEPENDENCIES, "setuptools": "80.0"}.items():
        wheel(box.base / "index", name, version)
    before = files_of(python)
    answer = install(box, python)
    assert answer["conflicts"][0]["changes"][0]["breaks"] == ["solver needs pycuda<2026"]
    assert (answer["pycuda"]["version"], files_of(python)) == ("2026.1", before)


def test_one_that_was_already_there_is_checked_in_a_clean_environment(box, python):
    check = "import os; assert 'CPATH' not in os.environ and os.environ['PYCUDA_DISABLE_CACHE']"
    write_pycuda(box, python, driver=check)
    box.env["CPATH"] = str(box.home)
    box.write(box.cwd / "pycuda.py", "raise ImportError")
    shown = box.run("setup", "--yes", "--python", python, status=3).stdout
    assert "There is no GPU to run it on" in " ".join(shown.split())


def test_one_that_fails_its_check_is_an_error(box, python):
    write_pycuda(box, python, cubin=b"junk")
    answer = box.json("setup", "--yes", "--python", python, status=1)
    assert (answer["primary"], answer["pycuda"]["status"]) == ("pycuda-proof-failed", "failed")


def test_the_result_page_offers_a_rebuild_and_not_now_returns_to_it(box, python, terminal):
    write_pycuda(box, python, driver="raise ImportError")
    terminal.start(PROGRAM, "setup", "--python", python)
    for page in ["This is your machine", "· Python", "· Compiler", "· CUDA", "· Arch", "· Preview"]:
        terminal.wait_for(page)
        terminal.press("Enter")
    for answer in [["Right", "Enter"], ["Enter"]]:
        terminal.wait_for("Rebuild PyCUDA")
        terminal.press("Right", "Enter")
        terminal.wait_for("MB to download")
        assert not was_built(box)
        terminal.press(*answer)
    terminal.wait_for("Preview")
    terminal.press("Enter")
    terminal.wait_for("imports and compiles a kernel", without="Rebuild PyCUDA")


def test_with_a_gpu_an_import_is_not_enough(box, python):
    mock_runtime.install(box)
    mock_runtime.fake_toolchain(box)
    write_pycuda(box, python)
    answer = box.json("setup", "--yes", "--python", python, status=1)
    assert (answer["sample"]["status"], answer["pycuda"]["status"]) == ("passed", "failed")


def test_a_managed_python_gets_a_venv_which_goes_if_the_install_fails(box):
    toolchains.fake(box)
    python = pythons.debian(box)
    [plan] = preview(box)["installs"]
    prefix = box.path("~/.local/share/cudawiz/envs/python-3.11")
    assert plan["commands"][0] == f"{python} -m venv {prefix}"
    assert box.snapshot() == {}

    assert install(box, python, status=1)["installs"][0]["status"] == "failed"
    assert list(prefix.parent.iterdir()) == []


def test_uv_stands_in_for_a_missing_venv_module(box):
    toolchains.fake(box)
    pythons.debian(box, venv=False)
    uv = box.script("/usr/bin/uv", "")
    commands = preview(box)["installs"][0]["commands"]
    assert [command.split()[:2] for command in commands[:2]] == [
        [str(uv), "venv"],
        [str(uv), "pip"],
    ]


def test_a_wheelhouse_gives_its_newest_sdist_and_keeps_off_the_network(box):
    toolchains.fake(box)
    pythons.debian(box)
    for version in ("2025.1.2", "2026.1", "2025.1.10"):
        box.write(box.cwd / f"wheels/pycuda-{version}.tar.gz")
    [plan] = preview(box, "--pycuda-source", "wheels")["installs"]
    assert all(f"--no-index --find-links={box.cwd}/wheels" in c for c in plan["commands"][1:])
    assert plan["commands"][-1].endswith("pycuda-2026.1.tar.gz")
    assert plan["download_mb"] == 0


@pytest.mark.parametrize(
    ("version", "submodules", "code"),
    [("2025.1.1", True, "pycuda-predates-cuda"), ("2026.1", False, "pycuda-submodules-missing")],
)
def test_a_source_that_cannot_work_is_refused_before_the_build(
    box, python, version, submodules, code
):
    pythons.pycuda_source(box, box.home / "source", version, submodules)
    assert install(box, python, "--pycuda-source", "~/source", status=1)["primary"] == code
    assert not was_built(box)


def test_a_missing_header_is_refused_before_the_build(box, python):
    box.path("/usr/local/cuda-13.0/include/cudaProfiler.h").unlink()
    assert install(box, python, status=1)["primary"] == "toolkit-lacks-pycuda-part"
    assert not was_built(box)


def test_a_source_tree_is_built_from_a_copy_without_its_old_build(box, python):
    source = write_source(box, box.home / "my source", "assert not os.path.exists('build')")
    box.write(source / "build/stale.o")
    before = sorted(os.listdir(source))
    install(box, python, "--pycuda-source", source)
    assert was_built(box)
    assert sorted(os.listdir(source)) == before
