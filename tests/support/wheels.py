"""Small real packages, and real venvs to install them into with the real pip."""

import base64
import fcntl
import hashlib
import shutil
import subprocess
import zipfile
from pathlib import Path

from support import pythons

SYSTEM_PYTHON = Path("/usr/bin/python3")


def wheel(folder, name, version, files=None, needs=(), tag="py3-none-any", script=None):
    """Without `files`, it has one module, whose VERSION is the version."""
    info = f"{name}-{version}.dist-info"
    files = dict(files or {f"{name}/__init__.py": f"VERSION = {version!r}\n"})
    requires = "".join(f"Requires-Dist: {need}\n" for need in needs)
    files[f"{info}/METADATA"] = (
        f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n{requires}"
    )
    files[f"{info}/WHEEL"] = f"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: {tag}\n"
    if script:
        files[f"{info}/entry_points.txt"] = f"[console_scripts]\n{name} = {script}\n"
    record = f"{info}/RECORD,,\n"
    for path, text in files.items():
        digest = base64.urlsafe_b64encode(hashlib.sha256(text.encode()).digest()).decode()
        record += f"{path},sha256={digest.rstrip('=')},{len(text)}\n"
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / f"{name}-{version}-{tag}.whl"
    with zipfile.ZipFile(path, "w") as archive:
        for member, text in {**files, f"{info}/RECORD": record}.items():
            archive.writestr(member, text)
    return path


def use_index(box):
    """Makes a folder pip's only source of packages, and returns it."""
    index = box.base / "index"
    index.mkdir(exist_ok=True)
    box.env |= {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": str(index)}
    return index


def venv(box, prefix="~/venv", base=SYSTEM_PYTHON):
    """A venv with pip, which is copied from one shared venv to save time. Returns its Python."""
    shared = box.base.parent / "venv-with-pip"
    with open(box.base.parent / "venv-with-pip.lock", "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not shared.exists():
            subprocess.run([SYSTEM_PYTHON, "-m", "venv", shared], check=True)
    python = box.path(prefix) / "bin/python"
    subprocess.run([base, "-m", "venv", "--without-pip", box.path(prefix)], check=True)
    for folder in pythons.site(shared / "bin/python").glob("pip*"):
        shutil.copytree(folder, pythons.site(python) / folder.name)
    return python


def pip_install(box, python, *arguments):
    result = box.spawn(python, "-m", "pip", "install", "--quiet", "--no-compile", *arguments)
    assert result.returncode == 0, result.stderr


def files_of(python):
    """Every file of the environment, without bytecode."""
    paths = python.parent.parent.rglob("*")
    return {path: path.read_bytes() for path in paths if path.is_file() and path.suffix != ".pyc"}


def evaluate(box, python, module, expression="VERSION"):
    return box.spawn(python, "-Bc", f"import {module}; print({module}.{expression})").stdout.strip()
