"""Today's program on a home folder that the first release really wrote."""

import json

import pytest
from support import released_home, shells, toolchains

# The name of each set-up, with its CUDA release, compiler and architectures.
SETUPS = {
    "default": ("13.0", "g++", ["sm_86", "sm_90"]),
    "old": ("12.4", "g++-11", ["sm_86"]),
    "course": ("13.0", "g++", ["sm_86"]),
}


@pytest.fixture
def home(box):
    released_home.machine(box)
    released_home.restore(box)
    return box


def venv_of(box):
    (venv,) = box.home.glob(released_home.VENV)
    return venv


def add_pip(box):
    """The recording leaves out the venv's pip, which is large and slow to put back."""
    assert box.spawn(venv_of(box) / "bin/python", "-m", "ensurepip").returncode == 0


def assert_choice_is_kept(box, name, choice):
    cuda, compiler, archs = SETUPS[name]
    python = {"default": box.bin / "python3", "course": venv_of(box) / "bin/python"}.get(name)
    assert choice["cuda"] == str(box.path(f"/usr/local/cuda-{cuda}"))
    assert choice["cxx"] == str(box.bin / compiler)
    assert choice["archs"] == archs
    assert choice["python"] == (python and str(python))


def assert_undo_restores_the_users_files(box):
    assert box.json("undo", "--all", "--yes", status=0)["kept"] == []
    for name, text in released_home.USERS_FILES.items():
        assert box.snapshot()[name] == (0o100600, text.encode())
    for script in venv_of(box).glob("bin/activate*"):
        assert script.read_text() == released_home.ACTIVATE
    for folder in [".config", ".local/share/cudawiz/modules", ".local/share/jupyter"]:
        assert not (box.home / folder).exists()
    assert box.spawn(venv_of(box) / "bin/python", "-Bm", "slides").stdout == "slides 1.0\n"


@pytest.mark.parametrize("name", SETUPS)
def test_each_set_up_opens_and_nothing_is_written(home, name):
    before = home.snapshot()
    cuda = SETUPS[name][0]
    variables = home.json("env", "--use", name, status=0)["variables"]
    assert variables["CUDA_HOME"] == str(home.path(f"/usr/local/cuda-{cuda}"))
    version = home.run("exec", "--use", name, "--", "nvcc", "--version", status=0).stdout
    assert f"release {cuda}" in version
    diagnosis = home.json("doctor", "--use", name, status=0)
    assert diagnosis["primary"] is None
    assert_choice_is_kept(home, name, diagnosis["choice"])
    assert home.snapshot() == before


def test_undo_restores_the_users_files(home):
    assert_undo_restores_the_users_files(home)


def test_repair_knows_the_last_good_state_and_keeps_every_answer(home):
    add_pip(home)
    for name in SETUPS:
        answer = home.json("repair", "--yes", "--use", name, status=0)
        assert answer["since"] is not None
        assert answer["changes"]
        assert [row["what"] for row in answer["changes"] if row["changed"]] == []
        assert answer["sample"]["status"] == "passed"
        assert_choice_is_kept(home, name, answer["choice"])
        assert home.json("repair", "--yes", "--use", name, status=0)["changed"] is False
    assert "CUDA 13.0" in (home.config / "toolchain.cmake").read_text()
    for emitted in ["cuda.mk", "cabal.project.local"]:
        assert "cuda-13.0" in (home.config / emitted).read_text()
    assert "-O3" in (home.config / "siteconf.py").read_text()
    assert home.path("~/.bashrc").read_text().count(">>> cudawiz") == 1
    loaded = shells.environment(home, "bash", [home.config / "env.sh"])
    assert home.path("/usr/local/cuda-13.0/include").samefile(loaded["CUDA_HOME"] + "/include")
    assert home.spawn("bash", "-ic", "command -v nvcc").stdout == f"{home.config}/bin/nvcc\n"
    assert_undo_restores_the_users_files(home)


def test_repair_after_an_upgrade_and_then_undo(home):
    toolchains.fake_compiler(home, "14.2.0", "/usr/bin/g++-11")
    answer = home.json("repair", "--yes", "--use", "old", status=0)
    [row] = [row for row in answer["changes"] if row["changed"]]
    assert (row["then"], row["now"]) == ("gcc 11.4.0", "gcc 14.2.0")
    assert answer["choice"]["cxx"] == str(home.bin / "g++")
    assert answer["sample"]["status"] == "passed"
    assert_undo_restores_the_users_files(home)


def test_the_profile_keeps_the_venv_that_already_has_its_packages(home):
    add_pip(home)
    command = ["--use", "course", "--profile", "profile.yaml", "--install", "packages"]
    answer = home.json("setup", "--yes", *command, status=0)
    assert answer["installs"] == []
    assert_choice_is_kept(home, "course", answer["choice"])


def test_the_report_opens(home):
    path = home.path("~/report.json")
    [attendee] = home.json("roster", path, status=0)["attendees"]
    assert (attendee["name"], attendee["status"]) == ("Ada", "ready")
    diagnosis = home.json("doctor", "--machine", path, status=0)
    stored = json.loads(path.read_text())
    assert diagnosis["choice"]["cuda"] == stored["choice"]["cuda"]
    assert [gpu["name"] for gpu in diagnosis["machine"]["gpus"]] == ["NVIDIA GeForce RTX 3060"]
