"""Real toolkits from each origin, on a machine whose own toolkit is hidden.

/usr/local/cuda and its entry in the loader's cache would hide faults, so commands run in a private
mount namespace without them."""

import fcntl
import os
import re
import shlex
import shutil
import subprocess
import sys
from dataclasses import dataclass, field
from pathlib import Path

import pytest

from support import debian, toolchains

UNSHARE = ["/usr/bin/unshare", "--map-root-user", "--mount"]
LDCONFIG = "/sbin/ldconfig"


@dataclass
class Origin:
    root: Path
    mounts: list = field(default_factory=list)  # shell commands that prepare the namespace
    keeps_system_toolkit: bool = False


def system():
    root = toolchains.system_toolkit() or pytest.skip("this machine has no toolkit of its own")
    return Origin(root, keeps_system_toolkit=True)


def conda():
    parts = """cuda-nvcc-impl cuda-driver-dev cuda-profiler-api libcurand-dev cuda-nvrtc-dev
    cuda-nvtx-dev cuda-cuobjdump cuda-sanitizer-api libcublas-dev""".split()
    return Origin(toolchains.conda_environment("cuda-12.4-recipes", "cuda-version=12.4", *parts))


def wheels():
    """As the user's own pip leaves them: no stub, and no library without a version in its name."""
    site = toolchains.CACHE / "cuda-13.2-wheels/site-packages"
    parts = "nvcc,cudart,cccl,nvrtc,nvtx,cublas,curand,profiler,cuobjdump,sanitizer"
    site.parent.mkdir(parents=True, exist_ok=True)
    with open(site.parent / "lock", "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        pip = [sys.executable, "-m", "pip", "install", "--quiet", "--retries=0", "--target", site]
        if not site.exists() and subprocess.call([*pip, f"cuda-toolkit[{parts}]==13.2.*"]):
            pytest.skip("NVIDIA's wheels could not be downloaded")
    return Origin(site / "nvidia/cu13")


def debians():
    """Debian 12's own packages, mounted over /usr and /etc."""
    if not shutil.which("g++-11", path="/usr/bin"):
        pytest.skip("Debian's toolkit needs g++-11")
    libraries = """libcudart11.0 libnvrtc11.2 libnvrtc-builtins11.8 libcublas11 libcublaslt11
    libcurand10 libthrust-dev libcub-dev libcu++-dev""".split()
    packages = ["nvidia-cuda-toolkit", "nvidia-cuda-dev"]
    main = debian.unpacked("cuda-11.8-debian", "bookworm", *packages, component="non-free")
    more = debian.unpacked("cuda-11.8-libraries", "bookworm", *libraries, component="main non-free")
    mount = "mount -t overlay overlay -o lowerdir="
    return Origin(
        Path("/usr"), [f"{mount}{main}/usr:{more}/usr:/usr /usr", f"{mount}{main}/etc:/etc /etc"]
    )


def _driver_folders():
    """Where the loader finds the driver, which must stay visible."""
    listed = subprocess.check_output([LDCONFIG, "-p"], text=True)
    folders = re.findall(r"=> (/.*)/libcuda\.so\.1$", listed, re.MULTILINE)
    named = os.environ.get("LD_LIBRARY_PATH", "").split(":")
    return [folder for folder in named if Path(folder, "libcuda.so.1").exists()] + folders


def isolate(box, origin):
    """Returns the words that go before each command."""
    box.env |= {"PATH": "/usr/bin:/bin"}
    del box.env["CUDAWIZ_SYSROOT"]
    drivers = _driver_folders()
    if drivers:
        box.env["LD_LIBRARY_PATH"] = drivers[0]
    if not Path(UNSHARE[0]).exists() or box.spawn(*UNSHARE, "true").returncode:
        return [] if origin.keeps_system_toolkit else pytest.skip("needs a mount namespace")
    cache = box.base / "ld.so.cache"
    subprocess.run([LDCONFIG, "-X", "-i", "-f", os.devnull, "-C", cache], check=True)
    steps = [*origin.mounts, f"mount --bind {shlex.quote(str(cache))} /etc/ld.so.cache"]
    if toolchains.system_toolkit() and not origin.keeps_system_toolkit:
        steps.append(f"mount -t tmpfs tmpfs {toolchains.system_toolkit()}")
    return [
        *UNSHARE,
        "sh",
        "-c",
        f'(PATH=/usr/bin:/bin && {" && ".join(steps)}) && exec "$@"',
        "sh",
    ]
