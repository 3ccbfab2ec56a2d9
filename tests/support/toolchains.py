"""Toolkits and compilers for a box: real ones, and scripts that imitate them."""

import fcntl
import functools
import os
import re
import shlex
import shutil
import subprocess
from pathlib import Path

import pytest

CACHE = Path(os.environ.get("CUDAWIZ_FIXTURES", "/var/tmp/cudawiz-fixtures"))
CONDA_CPU = {"x86_64": "64"}.get(os.uname().machine, os.uname().machine)


def conda_environment(name, *packages):
    """The prefix of a cached environment, which is created on first use."""
    prefix = CACHE / name
    unfinished = CACHE / f"{name}.unfinished"
    CACHE.mkdir(parents=True, exist_ok=True)
    with open(CACHE / f"{name}.lock", "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if (prefix / "conda-meta").is_dir() and not unfinished.exists():
            return prefix
        installer = next(filter(None, map(shutil.which, ["micromamba", "mamba", "conda"])), None)
        if not installer:
            give_up = pytest.fail if os.environ.get("CUDAWIZ_REQUIRE_TOOLKITS") else pytest.skip
            give_up(f"{name} is not in {CACHE}, and making it needs micromamba, mamba or conda")
        # Environments cannot be moved once made, so a file marks an unfinished one.
        unfinished.touch()
        shutil.rmtree(prefix, ignore_errors=True)
        channel = ["--override-channels", "--channel", "conda-forge"]
        subprocess.run(
            [installer, "create", "--yes", "--quiet", "--prefix", prefix, *channel, *packages],
            env={**os.environ, "HOME": str(CACHE)},
            check=True,
        )
        unfinished.unlink()
    return prefix


def toolkit(version):
    """The prefix of a real CUDA toolkit, with the parts that PyCUDA needs (except for 12.0)."""
    parts = ["cuda-driver-dev", "cuda-profiler-api", "libcurand-dev"] * (version != "12.0")
    return conda_environment(f"cuda-{version}", f"cuda-version={version}", "cuda-nvcc-impl", *parts)


def gcc(major):
    """The prefix of a real gcc. Its C++ compiler is `conda_gxx(prefix)`."""
    return conda_environment(f"gcc-{major}", f"gxx_impl_linux-{CONDA_CPU}={major}")


def conda_gxx(prefix):
    return prefix / "bin" / f"{os.uname().machine}-conda-linux-gnu-g++"


def system_toolkit():
    """The root of this machine's own toolkit, if it is in NVIDIA's layout and has every part."""
    parts = ["bin/nvcc.profile", "include/cudaProfiler.h", "lib64/libcurand.so", "lib64/stubs"]
    roots = (Path(root).resolve() for root in ["/usr/local/cuda", "/opt/cuda"])
    return next((root for root in roots if all((root / part).exists() for part in parts)), None)


def real_toolkit():
    """The root of a toolkit that works: this machine's, else one from conda-forge."""
    return system_toolkit() or toolkit("13.0")


def header_number(root, name, pattern):
    header = next(path for path in [root / name, *root.glob(f"targets/*/{name}")] if path.exists())
    return int(re.search(pattern, header.read_text(errors="replace")).group(1))


def release_of(root):
    """Such as "13.0"."""
    number = header_number(root, "include/cuda.h", r"define CUDA_VERSION (\d+)")
    return f"{number // 1000}.{number % 1000 // 10}"


@functools.cache
def real_gxx(root=None):
    """A g++ that the toolkit at `root`, or else real_toolkit(), accepts."""
    limit = header_number(root or real_toolkit(), "include/crt/host_config.h", r"__GNUC__ > (\d+)")
    if gxx := shutil.which("g++", path="/usr/bin"):
        version = subprocess.check_output([gxx, "-dumpversion"], text=True)
        if int(version.split(".")[0]) <= limit:
            return Path(gxx)
    return conda_gxx(gcc(limit))


def add_compiler(box, gxx=None):
    """Makes a real compiler the box's gcc and g++. Returns the path of that g++."""
    gxx = gxx or real_gxx()
    box.link("/usr/bin/gcc", gxx.with_name(gxx.name.replace("g++", "gcc")))
    return box.link("/usr/bin/g++", gxx)


def add_toolkit(box, root=None, on_path=True):
    """Makes a real toolkit the box's /usr/local/cuda. Returns its root, as a scan reports it."""
    root = root or real_toolkit()
    link = box.link("/usr/local/cuda", root)
    if on_path:
        box.prepend("PATH", link / "bin")
    return root


def working(box):
    """A real toolkit and compiler, both on PATH. Each `doctor` or `setup` then compiles for a
    second or two. Returns the toolkit's root and the compiler's path."""
    return add_toolkit(box), add_compiler(box)


def fake(box, version="13.0"):
    """Like working(), but with fast scripts: every compile passes, and makes empty files."""
    return fake_toolkit(box, version), fake_compiler(box)


# The newest gcc and clang that a release accepts, and the architectures that it builds for.
RELEASES = {
    "5.0": (4, 0, "20 30 35"),
    "10.1": (8, 8, "30 35 37 50 52 60 61 70 75"),
    "10.2": (8, 8, "30 35 37 50 52 60 61 70 75"),
    "11.5": (11, 12, "35 37 50 52 60 61 70 75 80 86 87"),
    "11.8": (11, 14, "35 37 50 52 60 61 70 75 80 86 87 89 90"),
    "12.0": (12, 14, "50 52 60 61 70 75 80 86 87 89 90"),
    "12.4": (13, 17, "50 52 60 61 70 75 80 86 87 89 90"),
    "12.8": (14, 19, "50 52 60 61 70 75 80 86 87 89 90 100 101 120"),
    "12.9": (14, 19, "50 52 60 61 70 75 80 86 87 89 90 100 101 103 120 121"),
    "13.0": (15, 20, "75 80 86 87 88 89 90 100 103 110 120 121"),
    "13.2": (15, 21, "75 80 86 87 88 89 90 100 103 110 120 121"),
}
FAKE_PROGRAMS = "bin/ptxas bin/cudafe++ bin/fatbinary bin/nvlink nvvm/bin/cicc".split()
FAKE_FILES = """bin/nvcc.profile bin/crt/link.stub nvvm/libdevice/libdevice.10.bc
include/cuda_runtime.h include/cuda_runtime_api.h include/cudaProfiler.h include/curand.h
lib64/libcudart.so lib64/libcudart_static.a lib64/libcudadevrt.a lib64/libcurand.so
lib64/stubs/libcuda.so""".split()

FAKE_NVCC = """\
case " $* " in
*" --version "*) echo "Cuda compilation tools, release {version}, V{version}.1"; exit ;;
*" --list-gpu-code "*) printf 'sm_%s\\n' {archs}; exit ;;
esac
{compile}
while [ $# -gt 1 ]; do [ "$1" != -o ] || : > "$2"; shift; done"""


def fake_toolkit(box, version="13.0", root=None, on_path=True, fails_with=None):
    """A whole toolkit of empty files and a script, by default in /usr/local/cuda-VERSION. It
    refuses the compilers that the real one does. With `fails_with`, every compile prints that and
    fails. Returns its root."""
    root = box.path(root or f"/usr/local/cuda-{version}")
    max_gcc, max_clang, archs = RELEASES[version]
    for name in FAKE_FILES:
        box.write(root / name)
    for name in FAKE_PROGRAMS:
        box.script(root / name, "")
    major, minor = map(int, version.split("."))
    box.write(root / "include/cuda.h", f"#define CUDA_VERSION {major * 1000 + minor * 10}\n")
    box.write(
        root / "include/crt/host_config.h",
        f"#if __GNUC__ > {max_gcc}\n#error -- unsupported GNU version!\n#endif\n"
        f"#if (__clang_major__ >= {max_clang + 1})\n#error -- unsupported clang version!\n#endif\n",
    )
    compile_ = f"echo {shlex.quote(fails_with)} >&2; exit 1" if fails_with else FAKE_CHECK
    compile_ = compile_.replace("@gcc", str(max_gcc)).replace("@clang", str(max_clang))
    box.script(root / "bin/nvcc", FAKE_NVCC.format(version=version, archs=archs, compile=compile_))
    if on_path:
        box.prepend("PATH", root / "bin")
    return root


FAKE_CHECK = """\
cxx=gcc last=
for word; do
    case $last in -ccbin | --compiler-bindir) cxx=$word ;; esac
    case $word in -ccbin=* | --compiler-bindir=*) cxx=${word#*=} ;; esac
    last=$word
done
"$cxx" -x c++ -E -dM /dev/null | awk '
    $2 == "__GNUC__" { gcc = $3 } $2 == "__clang_major__" { clang = $3 }
    $2 == "__APPLE__" { apple = 1 }
    END { exit !apple && (!gcc || (clang ? clang > @clang : gcc > @gcc)) }' ||
    { echo "error: #error -- unsupported GNU version!" >&2; exit 1; }"""


def fake_compiler(box, version="12.2.0", path="/usr/bin/g++", family="gcc", glibc=36, c_only=False):
    """A script that answers as that compiler does, and one for C beside it (gcc for g++).
    `family` is "gcc", "clang" or "apple-clang". Returns its path."""
    numbers = version.split(".")
    gnu = ["__GNUC__", "__GNUC_MINOR__", "__GNUC_PATCHLEVEL__"]
    clang = ["__clang_major__", "__clang_minor__", "__clang_patchlevel__"]
    macros = {"__GLIBC__": 2, "__GLIBC_MINOR__": glibc}
    if family == "gcc":
        macros |= dict(zip(gnu, numbers), _GLIBCXX_RELEASE=numbers[0])
    else:
        macros |= dict(zip(clang, numbers), __clang__=1, __GNUC__=4)
    if family == "apple-clang":
        macros |= {"__apple_build_version__": 1, "__APPLE__": 1}
    body = "printf '#define %s %s\\n' " + " ".join(f"{k} {v}" for k, v in macros.items())
    path = box.path(path)
    twin = path.with_name(path.name.replace("clang++", "clang").replace("g++", "gcc"))
    if c_only:
        refusal = "gcc: fatal error: cannot execute 'cc1plus': execvp: No such file or directory"
        return box.script(twin, f'case "$*" in *c++*) echo "{refusal}" >&2; exit 1 ;; esac\n{body}')
    box.script(twin, body)
    return box.script(path, body)
