"""A home folder that the released program wrote, and the machine that it was written on.

Run as a program, this records the home folder that $CUDAWIZ_PROGRAM writes. See docs/testing.md."""

import os
import platform
import stat
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

import yaml

from support import mock_runtime, toolchains
from support.sandbox import REPO, Box, link_utilities

RECORDING = REPO / "tests/formats/home-1.yaml"
PYTHON = "/usr/bin/python3"

# What the user had before cudawiz first ran. The CUDA_HOME line names a toolkit that is gone.
USERS_FILES = {
    ".bashrc": "alias l=ls\nexport CUDA_HOME=/usr/local/cuda-8.0\n# Zoë's last line",
    ".aksetup-defaults.py": "# For all my builds\nCXXFLAGS = ['-O3']\n",
}
VENV = ".local/share/cudawiz/envs/course-python-*"
ACTIVATE = "# The script that activates the venv\n"
PROFILE = "format: 1\ntitle: Intro to CUDA\npackages: slides<2\nwheelhouse: wheels\n"


def machine(box):
    """One GPU, two toolkits, two compilers, and a real Python that takes no packages from pip."""
    mock_runtime.fake_toolchain(box, "12.4")
    mock_runtime.fake_toolchain(box, "13.0")
    toolchains.fake_compiler(box, "11.4.0", "/usr/bin/g++-11")
    mock_runtime.install(box)
    box.link("/usr/bin/python3", PYTHON)
    box.write(box.cwd / "profile.yaml", PROFILE)
    (box.cwd / "wheels").mkdir()
    with zipfile.ZipFile(box.cwd / "wheels/slides-1.0-py3-none-any.whl", "w") as wheel:
        info = "slides-1.0.dist-info"
        wheel.writestr("slides.py", "print('slides 1.0')\n")
        wheel.writestr(f"{info}/METADATA", "Metadata-Version: 2.1\nName: slides\nVersion: 1.0\n")
        wheel.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n")
        wheel.writestr(f"{info}/RECORD", "")


def _placeholders(box):
    """The texts that depend on where the tests run, by the names that replace them."""
    version = subprocess.check_output([PYTHON, "--version"], text=True).split()[1]
    return {
        "@BOX@": str(box.base),
        "@GLIBC@": f'"glibc": "{platform.libc_ver()[1]}"',
        "@PYTHON_VERSION@": version,
        "@PYTHON_NAME@": f"python{version.rpartition('.')[0]}",
    }


def restore(box):
    """Fills the home folder of the box from the recording."""
    text = RECORDING.read_text()
    for name, value in _placeholders(box).items():
        text = text.replace(name, value)
    for name, entry in yaml.safe_load(text).items():
        path = box.home / name
        if "link" in entry:
            box.link(path, entry["link"])
        elif "text" in entry:
            box.write(path, entry["text"], int(entry["mode"], 8))
        else:
            path.mkdir(int(entry["mode"], 8))


def _use_cudawiz(box):
    for name, text in USERS_FILES.items():
        box.write(box.home / name, text, 0o600)
    # Only the wizard comments out a line. Enter alone accepts that, and the start-up line.
    box.run("setup", "--plain", "--shell-init", stdin="\n" * 10, status=0)
    box.run("setup", "--yes", "--emit", "cmake,make,cabal,module", "--arch", "86,90", status=0)
    old = ["--cuda", box.path("/usr/local/cuda-12.4"), "--cxx", box.bin / "g++-11", "--no-python"]
    box.run("setup", "--yes", "--use", "old", *old, status=0)
    course = ["setup", "--yes", "--use", "course", "--profile", "profile.yaml", "--name", "Ada"]
    course += ["--report", box.home / "report.json"]
    box.run(*course, "--install", "packages", status=0)
    for script in box.home.glob(f"{VENV}/bin/activate*"):  # keep Python's own code out of here
        script.write_text(ACTIVATE)
    box.run(*course, "--emit", "activate,jupyter", status=0)


def _describe(path):
    if path.is_symlink():
        return {"link": os.readlink(path)}
    mode = {"mode": f"{stat.S_IMODE(path.stat().st_mode):o}"}
    return mode | {"text": path.read_bytes().decode()} if path.is_file() else mode


def _came_with_python(path):
    """Whether it is a cache, or one of the files that Python itself puts into every venv."""
    names = ("pip", "setuptools", "pkg_resources", "_distutils", "distutils", "Activate.ps1")
    return any(part.startswith((*names, "__pycache__", ".cache")) for part in path.parts)


def _represent_text(dumper, text):
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, "|" if "\n" in text else '"')


def record(folder):
    box = Box(folder / "box", link_utilities(folder / "utilities"))
    machine(box)
    _use_cudawiz(box)
    names = sorted(path.relative_to(box.home) for path in box.home.rglob("*"))
    files = {str(n): _describe(box.home / n) for n in names if not _came_with_python(n)}
    yaml.SafeDumper.add_representer(str, _represent_text)
    text = yaml.safe_dump(files, allow_unicode=True, sort_keys=False, width=sys.maxsize)
    for name, value in _placeholders(box).items():
        text = text.replace(value, name)
    return text


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.stdout.write(record(Path(scratch)))
