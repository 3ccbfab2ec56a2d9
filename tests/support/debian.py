"""Packages of any Debian release, unpacked into the fixture cache. Nothing gets installed."""

import fcntl
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest

from support.toolchains import CACHE

KEYRING = Path("/usr/share/keyrings/debian-archive-keyring.gpg")


def _mirror():
    """$CUDAWIZ_DEBIAN_MIRROR, or else the mirror that this system's apt uses."""
    if named := os.environ.get("CUDAWIZ_DEBIAN_MIRROR"):
        return named
    targets = ["apt-get", "indextargets", "--no-release-info", "--format", "$(REPO_URI)"]
    for address in subprocess.check_output(targets, text=True).split():
        if address.endswith("/debian/"):
            return address
    pytest.skip("apt knows no mirror of Debian")


def _download(folder, release, component, packages):
    for name in ("lists/partial", "sources"):
        (folder / name).mkdir(parents=True)
    (folder / "sources/debian.list").write_text(
        f"deb [signed-by={KEYRING}] {_mirror()} {release} {component}\n"
    )
    settings = {
        "Dir::Etc::SourceList": os.devnull,
        "Dir::Etc::SourceParts": folder / "sources",
        "Dir::State::Lists": folder / "lists",
        "Dir::State::Status": os.devnull,
        "Dir::Cache": folder,
        "Acquire::Languages": "none",
    }
    apt = ["apt-get", "-qq", *(f"-o{key}={value}" for key, value in settings.items())]
    subprocess.run([*apt, "update", "--error-on=any"], check=True)
    subprocess.run([*apt, "download", *packages], cwd=folder, check=True)


def unpacked(name, release, *packages, component="main"):
    """The cached tree `name`, which holds the files of those packages."""
    tree = CACHE / name
    CACHE.mkdir(parents=True, exist_ok=True)
    with open(CACHE / f"{name}.lock", "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if tree.is_dir():
            return tree
        if not (shutil.which("apt-get") and KEYRING.exists()):
            pytest.skip(f"{name} is not in {CACHE}, and making it needs apt and Debian's keyring")
        with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
            folder = Path(scratch)
            _download(folder, release, component, packages)
            for package in folder.glob("*.deb"):
                subprocess.run(["dpkg-deb", "--extract", package, folder / "tree"], check=True)
            (folder / "tree").rename(tree)
    return tree
