"""A repair makes a dead venv again, and takes no package from another source than before."""

import shutil
import socket
import sys
from pathlib import Path

import pytest
from support import pythons, toolchains, wheels
from support.wheels import evaluate, files_of, wheel


@pytest.fixture
def base(box):
    """A Python that a test can remove. The system's own is there to replace it."""
    toolchains.fake(box)
    base = box.path("/opt/python/bin/python3")
    base.parent.mkdir(parents=True)
    shutil.copy(wheels.SYSTEM_PYTHON, base)
    box.link("/opt/python/include", "/usr/include")
    box.link("/opt/python/lib", "/usr/lib")
    box.link("/usr/bin/python3", wheels.SYSTEM_PYTHON)
    return base


def set_up_and_break(box, base, python, *more):
    box.run("setup", "--yes", "--python", python, *more, status=3)
    base.unlink()


def test_the_packages_come_back_and_the_old_venv_stays(box, base):
    index = wheels.use_index(box)
    python = wheels.venv(box, "~/lab", base)
    files = {name: wheel(index, name, "1.0") for name in ["same", "gone", "direct"]}
    wheels.pip_install(box, python, "same", "gone", files["direct"])
    set_up_and_break(box, base, python, "--emit", "activate")
    files["gone"].unlink()
    old = files_of(python)

    answer = box.json("repair", "--yes", status=3)

    assert [step["action"] for step in answer["steps"]] == ["venv", "write", "sample"]
    assert [row["broke"] for row in answer["changes"] if row["changed"]] == ["it no longer starts"]
    assert evaluate(box, answer["choice"]["python"], "same") == "1.0"
    assert {path: data for path, data in files_of(python).items() if "lib" in path.parts} == {
        path: data for path, data in old.items() if "lib" in path.parts
    }
    assert answer["primary"] == "packages-not-restored"
    assert answer["findings"][0]["evidence"] == [
        f"direct 1.0 is missing: it came from {files['direct']}",
        "gone 1.0 is missing: no wheel from the index is known to be the same",
    ]
    assert [step["action"] for step in box.json("repair", "--dry-run")["steps"]] == ["sample"]


def test_a_strangers_package_of_the_same_name_is_not_taken(box, base):
    index, private = wheels.use_index(box), box.base / "private"
    python = wheels.venv(box, "~/lab", base)
    for name, version in [("newer", "1.0"), ("twin", "1.0"), ("torch", "2.5.1+cu121")]:
        wheel(private, name, version, {f"{name}/__init__.py": "VERSION = 'ours'\n"})
    wheel(private, "empty", "1.0", {"empty/__init__.py": "", "empty/core.py": ""})
    wheel(index, "empty", "1.0", {"empty/__init__.py": ""})
    wheels.pip_install(box, python, "--no-deps", *private.iterdir())
    for origin in pythons.site(python).glob("*/direct_url.json"):  # as if from another index
        origin.unlink()
    for name, version in [("newer", "9.9"), ("torch", "2.5.1"), ("torch", "2.9.0")]:
        wheel(index, name, version)
    wheel(index, "twin", "1.0", {"twin/__init__.py": "", "twin.pth": "import sys; sys.exit(9)"})
    set_up_and_break(box, base, python)

    answer = box.json("repair", "--yes", status=3)

    site = pythons.site(Path(answer["choice"]["python"]))
    assert not [
        path for name in ("newer", "twin", "torch", "empty") for path in site.glob(f"{name}*")
    ]
    evidence = answer["findings"][0]["evidence"]
    assert "twin 1.0 is missing: the index has different files under this name" in evidence
    assert len(evidence) == 4


def test_a_package_gets_a_newer_version_if_the_index_had_it_for_the_old_python(box, base):
    index, private = wheels.use_index(box), box.base / "private"
    python = wheels.venv(box, "~/lab", base)
    wheel(private, "torch", "2.5.1+cu121")
    wheel(private, "vision", "1.0", needs=["torch"])
    wheels.pip_install(box, python, "--find-links", private, "vision")
    set_up_and_break(box, base, python)
    # The venv now looks as if it had been made with the release before this one.
    old = f"3.{sys.version_info.minor - 1}"
    site = pythons.site(python)
    site.parent.rename(site.parent.with_name(f"python{old}"))
    box.write("~/lab/pyvenv.cfg", f"home = {base.parent}\nversion = {old}.0\n")
    wheel(index, "vision", "1.0", needs=["torch"], tag=f"cp{old.replace('.', '')}-none-any")
    wheel(index, "vision", "2.0", needs=["torch", "helper"])
    wheel(index, "helper", "1.0")
    wheel(index, "torch", "2.9.0")

    answer = box.json("repair", "--yes", status=3)

    new = answer["choice"]["python"]
    assert [evaluate(box, new, name) for name in ("vision", "helper", "torch")] == [
        "2.0",
        "1.0",
        "",
    ]
    assert "vision 1.0 is now 2.0" in answer["findings"][0]["evidence"]


def test_without_a_network_the_repair_fails_and_can_be_tried_again(box, base):
    python = wheels.venv(box, "~/lab", base)
    wheel(wheels.use_index(box), "same", "1.0")
    wheels.pip_install(box, python, "same")
    set_up_and_break(box, base, python)
    with socket.socket() as refusing:
        refusing.bind(("127.0.0.1", 0))
        address = f"http://127.0.0.1:{refusing.getsockname()[1]}/"
        box.env |= {"PIP_NO_INDEX": "0", "PIP_INDEX_URL": address, "PIP_RETRIES": "1"}
        del box.env["PIP_FIND_LINKS"]
        assert box.json("repair", "--yes", status=1)["primary"] == "install-has-no-network"
    wheels.use_index(box)
    assert evaluate(box, box.json("repair", "--yes", status=3)["choice"]["python"], "same") == "1.0"


def test_pycuda_does_not_bring_the_indexs_numpy_in_place_of_a_private_one(box, base):
    python = wheels.venv(box, "~/lab", base)
    wheel(wheels.use_index(box), "numpy", "2.1.0")
    for name, version in [("numpy", "1.26.4+mkl"), ("pycuda", "2026.1")]:
        box.write(pythons.package(box, pythons.site(python), name, version) / "RECORD")
    box.run("setup", "--yes", "--python", python)
    base.unlink()
    answer = box.json("repair", "--yes", status=3)
    assert "pycuda-not-replaced" in [finding["code"] for finding in answer["findings"]]
    assert evaluate(box, answer["choice"]["python"], "numpy") == ""
