"""A minimal Debian system in a folder, with an ordinary user. It has Debian's python3, but no
compiler, pip, venv module, Python headers or conda. Making and entering it needs root."""

import fcntl
import os
import shutil
import subprocess
from pathlib import Path

import pytest

from support import debian
from support.toolchains import CACHE

USER = 1500
HOME = "/home/student"
CERTIFICATES = "/etc/ssl/certs/ca-certificates.crt"
ENTER = f"""\
mount --rbind /proc "$0/proc" && mount --rbind /dev "$0/dev" &&
exec chroot --userspec={USER}:{USER} "$0" /usr/bin/env -i -C {HOME} "$@"
"""


def _cached():
    tree = CACHE / "minimal-root"
    CACHE.mkdir(parents=True, exist_ok=True)
    with open(CACHE / "minimal-root.lock", "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not tree.is_dir():
            if not shutil.which("debootstrap"):
                pytest.skip(f"minimal-root is not in {CACHE}, and making it needs debootstrap")
            draft = CACHE / "minimal-root.unfinished"
            shutil.rmtree(draft, ignore_errors=True)
            options = ["--variant=minbase", "--include=python3,ca-certificates"]
            subprocess.run(
                ["debootstrap", *options, "bookworm", draft, debian._mirror()], check=True
            )
            draft.rename(tree)
    return tree


def make(root):
    """Fills the folder `root`. The system reaches package servers as this machine does."""
    if os.geteuid() != 0:
        pytest.skip("entering a chroot needs root")
    subprocess.run(["cp", "-a", f"{_cached()}/.", root], check=True)
    for name in ["/etc/resolv.conf", CERTIFICATES]:
        if Path(name).exists():
            shutil.copy(name, f"{root}{name}")
    with open(root / "etc/passwd", "a") as accounts:
        accounts.write(f"student:x:{USER}:{USER}::{HOME}:/bin/bash\n")
    os.mkdir(f"{root}{HOME}")
    os.chown(f"{root}{HOME}", USER, USER)


def run(root, *argv):
    """Runs a command there as the user, in the home folder."""
    env = {"HOME": HOME, "PATH": "/usr/bin:/bin", "SHELL": "/bin/bash", "PIP_CERT": CERTIFICATES}
    env |= {name: value for name, value in os.environ.items() if name.lower().endswith("_proxy")}
    words = [f"{name}={value}" for name, value in env.items()]
    command = ["unshare", "--mount", "sh", "-c", ENTER, root, *words, *argv]
    return subprocess.run(
        command, stdin=subprocess.DEVNULL, capture_output=True, text=True, check=False
    )
