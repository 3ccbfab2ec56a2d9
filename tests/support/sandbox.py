"""A scratch home folder, environment and fixture tree in which to run the program."""

import json
import os
import shutil
import subprocess
from pathlib import Path

from support import sanitizers

REPO = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("CUDAWIZ_BUILD", REPO / "build")).resolve()
# The program as users get it. `make test` sets PROGRAM to the one that is built with sanitizers.
ORDINARY_PROGRAM = BUILD / "cudawiz"
PROGRAM = Path(os.environ.get("CUDAWIZ_PROGRAM", ORDINARY_PROGRAM)).resolve()

# What a compiler, nvcc and the generated scripts need from PATH. No Python, compiler or nvcc.
UTILITIES = """sh bash dash zsh fish tcsh csh env as ld ar ranlib nm objdump strip make cmake cat cp
mv rm ln ls mkdir chmod dirname basename readlink realpath sed grep awk tr head tail cut sort uname
id sleep expr touch true false printf test yes wc find xargs tar gzip mktemp stty tty""".split()


def link_utilities(folder):
    """Fills `folder` with links to the UTILITIES, and returns it."""
    folder.mkdir(exist_ok=True)
    for name in UTILITIES:
        if found := shutil.which(name, path="/usr/bin:/bin:/usr/local/bin"):
            (folder / name).symlink_to(found)
    return folder


class Box:
    """`root` replaces / in the paths that the program searches, and starts as a bare Debian 12
    with no Python, compiler, toolkit or GPU. PATH is its /usr/bin, then basic utilities."""

    def __init__(self, base, utilities, program=PROGRAM):
        self.program = program
        self.base = base
        self.root = base / "root"
        self.home = base / "home"
        self.cwd = base / "project"
        self.tmp = base / "tmp"
        self.bin = self.root / "usr/bin"
        self.config = self.home / ".config/cudawiz"
        self.state = self.home / ".local/state/cudawiz"
        for folder in (self.home, self.cwd, self.tmp, self.bin):
            folder.mkdir(parents=True)
        self.env = {
            "HOME": str(self.home),
            "PATH": f"{self.bin}:{utilities}",
            "SHELL": "/bin/bash",
            "LANG": "C.UTF-8",
            "TMPDIR": str(self.tmp),
            "CUDAWIZ_SYSROOT": str(self.root),
            **sanitizers.variables(base),
        }
        self.distro("debian", "12")
        self.write("/etc/machine-id", "0123456789abcdef0123456789abcdef\n")

    def use_real_machine(self):
        """Uses the real / and environment, not the fixture tree. Keeps the scratch folders."""
        own = {name: self.env[name] for name in ["HOME", "TMPDIR", "LANG", "SHELL"]}
        own |= sanitizers.variables(self.base)
        dropped = ("XDG_", "TERM", "MAKE")
        self.env.clear()
        self.env.update({k: v for k, v in os.environ.items() if not k.startswith(dropped)}, **own)

    def path(self, name):
        """A str is a path in the fixture tree, or in the home folder if it starts with ~/.
        A Path is returned unchanged."""
        if isinstance(name, Path):
            return name
        return self.home / name[2:] if name.startswith("~/") else self.root / name.lstrip("/")

    def write(self, name, content="", mode=0o644):
        path = self.path(name)
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.is_symlink():  # never write through to a real file
            path.unlink()
        path.write_bytes(content if isinstance(content, bytes) else os.fsencode(content))
        path.chmod(mode)
        return path

    def script(self, name, body):
        return self.write(name, f"#!/bin/sh\n{body}\n", 0o755)

    def link(self, name, target):
        path = self.path(name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.unlink(missing_ok=True)
        path.symlink_to(target)
        return path

    def distro(self, name, release):
        pretty = f"{name.title()} {release}"
        self.write(
            "/etc/os-release", f'ID={name}\nVERSION_ID="{release}"\nPRETTY_NAME="{pretty}"\n'
        )

    def prepend(self, variable, folder):
        self.env[variable] = ":".join(filter(None, [str(folder), self.env.get(variable)]))

    def spawn(self, *argv, stdin="", timeout=300):
        """Runs any command in the box."""
        return subprocess.run(
            [os.fspath(word) for word in argv],
            env=self.env,
            cwd=self.cwd,
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            errors="surrogateescape",
            timeout=timeout,
            check=False,
        )

    def run(self, *arguments, status=None, **options):
        """Runs cudawiz, checking its exit status if one is given."""
        result = self.spawn(self.program, *arguments, **options)
        expected = (0, 1, 2, 3) if status is None else (status,)
        assert result.returncode in expected, f"{result.returncode}\n{result.stdout}{result.stderr}"
        return result

    def json(self, *arguments, **options):
        return json.loads(self.run(*arguments, "--json", **options).stdout)

    def snapshot(self):
        """Everything in the home folder: contents and modes of files, and targets of links."""

        def describe(path):
            if path.is_symlink():
                return os.readlink(path)
            return (path.stat().st_mode, path.read_bytes() if path.is_file() else None)

        return {str(path.relative_to(self.home)): describe(path) for path in self.home.rglob("*")}
