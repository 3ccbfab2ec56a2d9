"""A machine on which things go wrong at a chosen point, and what must hold afterwards."""

import contextlib
import os
import shutil
import subprocess
import time
from pathlib import Path

import pytest

from support import mock_runtime, pythons
from support.sandbox import PROGRAM
from support.terminal import DEADLINE

SETUP = ["setup", "--yes", "--shell-init"]
BASHRC = "alias l=ls\n"


def prepend_line(script, line):
    first, rest = script.read_bytes().split(b"\n", 1)
    script.write_bytes(b"\n".join([first, os.fsencode(line), rest]))


def machine(box):
    """A machine where set-up passes unless stall() is used. Returns its toolkit and compiler."""
    root, compiler = mock_runtime.fake_toolchain(box)
    mock_runtime.install(box)
    pythons.debian(box)
    box.write("~/.bashrc", BASHRC)
    # Like nvcc, it leaves the work to a child of its own.
    hang = box.script(box.base / "hang", f"sleep 600 & : > {box.base}/stalled; wait")
    stalls = f"[ ! -e {box.base}/stall-in-%s ] ||"
    nvcc = root / "bin/nvcc"
    prepend_line(compiler, f"{stalls % 'scan'} {hang}")
    litter = ': > "$TMPDIR/tmpxft_1"'
    prepend_line(nvcc, f'case "$*" in *.cu*) {stalls % "compile"} {{ {litter}; {hang}; }} ;; esac')
    with open(nvcc, "a") as script:
        script.write(f"[ ! -f sample ] || {stalls % 'run'} cp {hang} sample\n")
    return root, compiler


@contextlib.contextmanager
def stall(box, phase):
    """Makes cudawiz hang in its "scan", "compile" or "run" phase. Yields a function that returns
    whether it has started to hang."""
    switch = box.write(box.base / f"stall-in-{phase}")
    yield (box.base / "stalled").exists
    switch.unlink()


def start(box, *arguments):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.Popen([PROGRAM, *arguments], env=box.env, cwd=box.cwd, text=True, **pipes)


def wait_until(condition, describe):
    deadline = time.monotonic() + DEADLINE
    while not condition():
        assert time.monotonic() < deadline, describe()
        time.sleep(0.02)


def processes_of(box):
    """The command lines of all processes that were started in the box and still run."""
    mark = os.fsencode(f"CUDAWIZ_SYSROOT={box.root}")
    found = []
    for process in Path("/proc").glob("[0-9]*"):
        with contextlib.suppress(OSError):
            if mark in (process / "environ").read_bytes().split(b"\0"):
                found.append((process / "cmdline").read_bytes())
    return found


def assert_no_process_left(box):
    """Waits, because a killed process needs a moment to disappear."""
    wait_until(lambda: not processes_of(box), lambda: f"Still running: {processes_of(box)}")


def assert_nothing_left(box):
    assert_no_process_left(box)
    assert not list(box.tmp.iterdir())
    assert not [name for name in box.snapshot() if name.endswith(("-new", "lock", "pending.json"))]


def assert_files_whole(box, before):
    """Checks that the home folder equals the snapshot `before`, or has a complete set-up that
    undo removes. Returns whether it had a set-up."""
    if box.snapshot() == before:
        return False
    planned = box.json("setup", "--dry-run", "--shell-init", status=0)["files"]
    assert {file["action"] for file in planned} == {"keep"}
    box.run("undo", "--all", "--yes", status=0)
    assert box.snapshot() == before
    return True


def words(text):
    """The text on one line, with single spaces."""
    return " ".join(text.split())


def _unshare(box, *options):
    command = [shutil.which("unshare") or pytest.skip("unshare is not installed"), *options]
    if box.spawn(*command, "true").returncode != 0:
        pytest.skip("user namespaces are not allowed here")
    return command


def as_user(box, number=1234):
    """The start of a command that runs as an ordinary user of that number, who owns the box."""
    return _unshare(box, f"--map-user={number}", f"--map-group={number}")


def with_mounts(box, script, *argv):
    """Runs `script`, in which "$@" is `argv` and `tmpfs OPTIONS FOLDER` makes a private mount."""
    mount = shutil.which("mount") or pytest.skip("mount is not installed")
    prelude = f'tmpfs() {{ {mount} -t tmpfs -o "$1" tmpfs "$2" || exit 77; }}\n'
    private = _unshare(box, "--map-root-user", "--mount")
    result = box.spawn(*private, "sh", "-c", prelude + script, "sh", *argv)
    if result.returncode == 77:
        pytest.skip("mounting is not allowed here")
    return result
