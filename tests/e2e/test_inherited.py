"""Process state that cudawiz inherits from its caller: signals, descriptors and the umask."""

import stat
import sys

import pytest
from support import faults, toolchains
from support.sandbox import PROGRAM

STATES = {
    "ignored SIGCHLD": "signal.signal(signal.SIGCHLD, signal.SIG_IGN)",
    "blocked signals": "signal.pthread_sigmask(signal.SIG_BLOCK, signal.valid_signals())",
    "closed input": "os.close(0)",
    "closed input and error": "os.close(0); os.close(2)",
    "umask 0": "os.umask(0)",
    "umask 777": "os.umask(0o777)",
}
every_state = pytest.mark.parametrize("state", STATES)


def start_with(box, state, *argv):
    script = f"import os, signal, sys; {STATES[state]}; os.execv(sys.argv[1], sys.argv[1:])"
    return box.spawn(sys.executable, "-c", script, *argv)


@every_state
def test_a_failed_compile_fails(box, state):
    root, _ = toolchains.fake(box)
    faults.prepend_line(root / "bin/nvcc", 'case "$*" in *.cu*) exit 1 ;; esac')
    assert start_with(box, state, PROGRAM, "setup", "--yes").returncode == 1
    assert not (box.config / "env.sh").exists()


@every_state
def test_a_good_setup_passes_and_is_usable(box, state):
    faults.machine(box)
    assert start_with(box, state, PROGRAM, *faults.SETUP).returncode == 0
    for path in [box.config, *box.config.rglob("*")]:
        mode = path.stat().st_mode
        assert mode & (stat.S_IRUSR | stat.S_IWUSR | stat.S_IWOTH) == stat.S_IRUSR | stat.S_IWUSR


@every_state
def test_exec_passes_the_state_on(box, state):
    toolchains.fake(box)
    box.run("setup", "--yes", status=3)
    for show in [
        ["/bin/grep", "-E", "^(Umask|SigBlk|SigIgn)", "/proc/self/status"],
        ["/bin/ls", "/proc/self/fd"],
    ]:
        direct = start_with(box, state, *show).stdout
        assert start_with(box, state, PROGRAM, "exec", "--", *show).stdout == direct != ""


def test_closed_output_is_an_error(box):
    result = box.spawn("sh", "-c", '"$0" scan --json >&-', PROGRAM)
    assert result.returncode == 1
    assert "output" in result.stderr
