"""Real shells, started with nothing but the box's environment, and set-ups for them to load."""

import os
import shutil

import pytest

from support import toolchains

SHELLS = ["dash", "bash", "zsh", "fish", "tcsh"]
SYNTAX = {"fish": "fish", "tcsh": "csh"}
# These keep a shell from reading start-up files, and make it stop at an error or an unset name.
STRICT = {"fish": ["--no-config"], "tcsh": ["-f", "-e"], "zsh": ["-f", "-eu"]}
SHELLS_OWN = {"_", "SHLVL", "PWD", "OLDPWD", "SOURCE0", "SOURCE1", "SOURCE2"}


def path_of(shell):
    return shutil.which(shell) or pytest.skip(f"{shell} is not installed")


def fake_setup(box, *arguments, version="12.4"):
    """Writes a set-up for a toolkit and compiler of scripts. Returns the toolkit's root."""
    root = toolchains.fake_toolkit(box, version, on_path=False)
    toolchains.fake_compiler(box)
    python = [] if "--python" in arguments else ["--no-python"]
    box.run("setup", "--yes", "--cuda", root, *python, *arguments, status=3)
    return root


def exports(folder, shell):
    return folder / f"env.{SYNTAX.get(shell, 'sh')}"


def run(box, shell, sources, script):
    """Sources each file in a bare shell, then runs `script`. Nothing may go to standard error."""
    lines = []
    for number, source in enumerate(sources):
        box.env[f"SOURCE{number}"] = str(source)
        word = f"$SOURCE{number}:q" if shell == "tcsh" else f'"$SOURCE{number}"'
        lines.append(f"{'.' if shell == 'dash' else 'source'} {word}")
    file = box.write(box.tmp / "script", "\n".join([*lines, script, ""]))
    result = box.spawn(path_of(shell), *STRICT.get(shell, ["-eu"]), file)
    for number in range(len(sources)):
        del box.env[f"SOURCE{number}"]
    assert (result.returncode, result.stderr) == (0, ""), f"{shell}: {result.stderr}"
    return result.stdout


def environment(box, shell, sources, script=""):
    """The variables that a program gets after run() with the same arguments."""
    entries = run(box, shell, sources, f"{script}\n/usr/bin/env -0").split("\0")[:-1]
    pairs = (entry.split("=", 1) for entry in entries)
    return {name: value for name, value in pairs if name not in SHELLS_OWN}


def echoing_nvcc(box, path, label):
    """Puts a script there that prints `label` and its arguments, one to a line."""
    return box.script(path, f'printf "%s\\n" {label} "$@"')


def real_python(box):
    """Makes the system's Python the box's. Returns its path."""
    return box.link("/usr/bin/python3", os.path.realpath("/usr/bin/python3"))
