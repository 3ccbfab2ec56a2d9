"""The command line: help, and wrong input, which must get a clear error and change nothing."""

import re

import pytest
from support import toolchains
from support.sandbox import PROGRAM


def test_every_command_has_help_and_takes_a_name(box):
    commands = re.findall(r"(?m)^  (\w+) ", box.run("--help", status=0).stdout)
    assert {"setup", "scan", "doctor", "repair", "undo"} <= set(commands)
    for command in commands:
        text = box.run(command, "--help", status=0).stdout
        assert text.startswith(f"Usage: cudawiz {command} ")
        assert "--use NAME" in text
        assert max(map(len, text.splitlines())) <= 80
        assert box.run("help", command).stdout == text


def test_version(box):
    assert re.fullmatch(r"cudawiz \d+\.\d+\.\d+\n", box.run("--version", status=0).stdout)


def test_without_a_terminal_it_names_the_unattended_way(box):
    assert "setup --yes" in box.run(status=2).stderr


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["docter"], ["docter", "doctor"]),
        (["scan", "--cuda", "/x"], ["--cuda", "--json"]),
        (["scan", "extra"], ["extra"]),
        (["setup", "--json"], ["--yes"]),
        (["setup", "--cuda", "--yes"], ["--cuda DIR"]),
        (["setup", "--yes", "--cuda="], ["--cuda DIR"]),
        (["setup", "--yes", "--cuda", "/no/zoë"], ["/no/zoë", "nvcc"]),
        (["setup", "--yes", "--cxx", "/no/such"], ["/no/such", "compiler"]),
        (["setup", "--yes", "--python", "/no/such"], ["/no/such", "Python"]),
        (["setup", "--yes", "--python", "x", "--no-python"], ["not both"]),
        (["setup", "--yes", "--arch", "ampere"], ["ampere", "sm_86"]),
        (["setup", "--yes", "--arch", "sm_35"], ["sm_35", "sm_75"]),
        (["setup", "--yes", "--emit", "bazel"], ["bazel", "cmake"]),
        (["setup", "--yes", "--use", "../x"], ["../x"]),
        (["setup", "--yes", "--output", "x", "--shell-init"], ["--shell-init"]),
    ],
)
def test_wrong_input(box, arguments, said):
    toolchains.fake(box)
    result = box.run(*arguments, status=2)
    assert all(text in result.stderr for text in said), result.stderr
    assert result.stdout == ""
    assert box.snapshot() == {}
    assert list(box.tmp.iterdir()) == []


def test_escape_sequences_in_arguments_are_not_echoed(box):
    assert "\x1b" not in box.run("setup", "--yes", "--cuda", "/\x1b[2J", status=2).stderr


def test_options_may_precede_the_command(box):
    assert box.json("--use", "doctor", "scan")["toolkits"] == []


def test_output_that_cannot_be_written_is_a_failure(box):
    result = box.spawn("sh", "-c", '"$0" scan --json >/dev/full', PROGRAM)
    assert result.returncode == 1
    assert "No space left" in result.stderr
