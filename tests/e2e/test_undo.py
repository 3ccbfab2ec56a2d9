"""Writing the user's files, and undoing that."""

import json
import os
import shutil
import stat
import subprocess
from pathlib import Path

import pytest
from support import shells, toolchains
from support.sandbox import PROGRAM, REPO

SETUP = ["setup", "--yes", "--shell-init"]
needs_root = pytest.mark.skipif(os.geteuid() != 0, reason="only root can give files away")


@pytest.fixture
def home(box):
    toolchains.fake(box)
    shells.real_python(box)
    box.write("~/.bashrc", "alias l=ls\n", 0o600)
    return box


def users_files(box):
    """The home folder, without cudawiz's own journal and records."""
    return {name: what for name, what in box.snapshot().items() if not name.startswith(".local")}


def actions(answer):
    return {os.path.basename(file["path"]): file["action"] for file in answer["files"]}


def test_second_run_changes_nothing_and_undo_restores_all(home):
    home.link("~/.aksetup-defaults.py", "dotfiles/aksetup")
    home.write("~/dotfiles/aksetup", b"\xef\xbb\xbfCUDA_TRACE = True\r\n# caf\xc3\xa9", 0o640)
    pristine, before = home.snapshot(), users_files(home)
    home.run("setup", "--dry-run", "--shell-init", status=0)
    assert users_files(home) == before
    assert home.json(*SETUP, status=3)["changed"]
    after = users_files(home)
    assert after[".aksetup-defaults.py"] == "dotfiles/aksetup"
    mode, text = after["dotfiles/aksetup"]
    assert stat.S_IMODE(mode) == 0o640
    assert text.startswith(before["dotfiles/aksetup"][1] + b"\r\n# >>> cudawiz >>>\r\n")
    assert stat.S_IMODE(next((home.state / "undo").iterdir()).stat().st_mode) == 0o600

    assert not home.json(*SETUP, status=3)["changed"]
    assert "--yes" in home.run("undo", status=2).stderr
    preview = home.json("undo", "--dry-run", status=0)
    assert (actions(preview)[".bashrc"], actions(preview)["env.sh"]) == ("update", "remove")
    assert not preview["changed"]
    assert users_files(home) == after
    assert home.json("undo", "--yes", status=0)["changed"]
    assert home.snapshot() == pristine
    assert "nothing to undo" in home.run("undo", status=0).stdout


def test_undo_steps_back_one_change_or_all(home):
    states = [users_files(home)]
    for more in (["--arch", "80"], ["--arch", "90", "--emit", "make"], ["--emit", "none"]):
        home.run(*SETUP, *more, status=3)
        states.append(users_files(home))
    assert ".config/cudawiz/cuda.mk" in states[2].keys() - states[3].keys()
    home.run("undo", "--yes", status=0)
    assert users_files(home) == states[2]
    assert len(home.json("undo", "--all", "--yes", status=0)["undone"]) == 2
    assert users_files(home) == states[0]


def test_undo_keeps_what_the_user_wrote_since(home):
    home.run(*SETUP, status=3)
    bashrc, siteconf = home.path("~/.bashrc"), home.config / "siteconf.py"
    bashrc.write_text("first\n" + bashrc.read_text() + "last\n")
    siteconf.write_text("CUDA_TRACE = True\n")
    assert home.json("undo", "--yes", status=0)["kept"] == [str(siteconf)]
    assert bashrc.read_text() == "first\nalias l=ls\nlast\n"
    assert os.listdir(home.config) == ["siteconf.py"]


def test_undo_of_a_named_setup_leaves_the_others(home):
    home.run("setup", "--yes", "--use", "old", status=3)
    home.run("setup", "--yes", "--use", "new", status=3)
    home.run("undo", "--yes", "--use", "old", status=0)
    assert os.listdir(home.config / "setups") == ["new"]
    defaults = home.path("~/.aksetup-defaults.py").read_text()
    assert "cudawiz-new" in defaults and "cudawiz-old" not in defaults


def test_output_writes_nowhere_else(home):
    before = home.snapshot()
    extras = ["--emit", "cmake,make,cabal,module,jupyter"]
    answer = home.json("setup", "--yes", "--output", "out", *extras, status=3)
    assert home.snapshot() == before
    assert os.listdir(home.cwd) == ["out"]
    assert all(file["path"].startswith(f"{home.cwd}/out/") for file in answer["files"])


@pytest.mark.parametrize(
    "name",
    ["env.sh", "siteconf.py", "setup.yaml", "bin/nvcc", "cuda.mk", "modules/cudawiz/default"],
)
def test_output_does_not_overwrite_a_file_of_the_users(home, name):
    file = home.write(home.cwd / "out" / name, "format: 1\n\n\n# Written by cudawiz, in part\n")
    text = file.read_text()
    result = home.run("setup", "--yes", "--output", "out", "--emit", "make,module", status=1)
    assert f"{file} already exists" in " ".join(result.stderr.split())
    assert [path for path in home.cwd.rglob("*") if path.is_file()] == [file]
    assert file.read_text() == text


@pytest.mark.parametrize(
    "name", [".config/cudawiz/cuda.mk", ".local/share/jupyter/kernels/cudawiz/kernel.json"]
)
def test_an_extra_neither_replaces_nor_removes_a_file_of_the_users(home, name):
    home.run("setup", "--yes", status=3)
    file = home.write(home.home / name, "mine\n")
    home.run("setup", "--yes", "--emit", "make,jupyter", status=1)
    home.run("setup", "--yes", "--emit", "none", status=3)
    assert file.read_text() == "mine\n"


def test_undo_restores_edits_to_our_files(home):
    home.run("setup", "--yes", "--emit", "make", status=3)
    edits = {name: (home.config / name).read_text() + "# mine\n" for name in ("env.sh", "cuda.mk")}
    edits["env.fish"] = "damaged"
    for name, text in edits.items():
        (home.config / name).write_text(text)
    home.run("setup", "--yes", "--emit", "none", status=3)
    assert sorted(home.config.glob("[ce]*.[mf]*")) == [home.config / "env.fish"]
    assert "damaged" not in (home.config / "env.fish").read_text()
    home.run("undo", "--all", "--yes", status=0)
    assert {path.name: path.read_text() for path in home.config.iterdir()} == edits


def test_undo_keeps_a_block_that_the_user_edited(home):
    home.run(*SETUP, status=3)
    bashrc = home.path("~/.bashrc")
    bashrc.write_text(bashrc.read_text().replace("# <<<", "export MINE=1\n# <<<"))
    assert home.json("undo", "--yes", status=0)["kept"] == [str(bashrc)]
    assert "MINE" in bashrc.read_text()


@pytest.mark.parametrize(
    "content, mode, complaint",
    [
        ("x\n", 0o444, "read-only"),
        ("x\n".encode("utf-16"), 0o644, "not plain text"),
        ("# >>> cudawiz >>>\nmine\n", 0o644, "do not pair up"),
    ],
)
def test_startup_file_that_cannot_be_changed_stops_everything(home, content, mode, complaint):
    home.write("~/.bashrc", content, mode)
    before = users_files(home)
    message = " ".join(home.run(*SETUP, status=1).stderr.split())
    assert complaint in message and ".bashrc" in message
    assert users_files(home) == before


@needs_root
def test_root_leaves_a_users_files_the_users(home):
    for path in (home.home, home.path("~/.bashrc")):
        os.chown(path, 1234, 1234)
    home.run(*SETUP, status=3)
    assert {path.lstat().st_uid for path in home.home.rglob("*")} == {1234}


def test_setup_yaml_is_read_back_and_a_newer_one_is_left_alone(home):
    home.run(*SETUP, "--arch", "86,89", status=3)
    file = home.config / "setup.yaml"
    text = file.read_text()
    file.write_bytes(b"\xef\xbb\xbf" + text.replace("sm_89", "9.0").replace("\n", "\r\n").encode())
    assert home.json("setup", "--dry-run", status=0)["choice"]["archs"] == ["sm_86", "sm_90"]
    for old, new, complaint in [
        ("format: 1", "format: 2", "newer cudawiz"),
        ("overlay: []", "overlay: ['x(){}']", "setup.yaml:9:"),
        ("emit: []", "emit: [ninja]", "ninja"),
    ]:
        file.write_text(text.replace(old, new))
        before = home.snapshot()
        assert complaint in " ".join(home.run(*SETUP, status=2).stderr.split())
        assert home.snapshot() == before


def test_first_format_of_setup_yaml_is_replayed(home):
    toolchains.fake_toolkit(home, "12.4", "/opt/cuda-12.4", on_path=False)
    toolchains.fake_compiler(home, "13.2.0", "/opt/gcc-13/bin/g++")
    saved = (REPO / "tests/formats/setup-1.yaml").read_text().replace("/opt", f"{home.root}/opt")
    file = home.write(home.config / "setup.yaml", saved)
    home.run("setup", "--yes", status=3)
    assert [line for line in file.read_text().splitlines() if line[0] != "#"] == saved.splitlines()
    assert (home.config / "cuda.mk").exists()


def test_launcher_that_lost_its_permission_gets_it_back(home):
    home.run(*SETUP, status=3)
    (home.config / "bin/nvcc").chmod(0o644)
    assert actions(home.json(*SETUP, status=3))["nvcc"] == "update"
    assert os.access(home.config / "bin/nvcc", os.X_OK)


def test_runs_at_once_make_one_change(home):
    before = users_files(home)
    quiet = {"stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL}
    runs = [subprocess.Popen([PROGRAM, *SETUP], env=home.env, **quiet) for _ in range(3)]
    assert [run.wait() for run in runs] == [3, 3, 3]
    assert home.path("~/.bashrc").read_text().count(">>> cudawiz") == 1
    home.run("undo", "--all", "--yes", status=0)
    assert users_files(home) == before


@pytest.mark.skipif(not shutil.which("strace"), reason="strace is not installed")
@pytest.mark.parametrize("fault, status", [("signal=KILL", -9), ("error=ENOSPC", 1)])
def test_fault_between_two_files_is_taken_back(home, fault, status):
    """tests/unit/test_transaction.c strikes every step; this shows one through the program."""
    home.run("setup", "--yes", "--use", "earlier", status=3)
    before = users_files(home)
    calls = "?rename,renameat,renameat2"
    strace = [shutil.which("strace"), "-o", home.tmp / "trace", "-e", f"trace={calls}"]
    only = ["-P", home.config / ".env.fish.cudawiz-new", "-e", f"inject={calls}:{fault}"]
    result = home.spawn(*strace, *only, PROGRAM, *SETUP)
    assert result.returncode == status, result.stderr
    assert (home.config / "env.sh").exists() == (status == -9)
    if status == -9:
        home.run("undo", "--yes", status=0)
    assert users_files(home) == before


def test_reads_the_journals_first_format(box):
    entry = (REPO / "tests/formats/undo-1.json").read_text().replace("/home/user", str(box.home))
    box.write(box.state / "undo/000001.json", entry)
    for change in json.loads(entry)["changes"]:
        box.write(Path(change["path"]), change["after"], change["mode_after"])
    box.run("undo", "--yes", status=0)
    assert (box.home / ".bashrc").read_text() == "alias l=ls\n"
    assert not (box.home / ".config").exists()
