"""A box in which the sample runs: the mock driver, and a mock of the CUDA runtime on top of it.

    mock_runtime.install(box)                                   # passes
    mock_runtime.install(box, [H100], read=3200, limit=3352)    # with these figures
    mock_runtime.install(box, [RTX_3060, H100], each={1: {"fault": "corrupt triad"}})

The toolkit, the compiler and the sample's kernels stay real. The box's `ld` links the mock in place
of the runtime, so the compiler must take its linker from PATH, as a distribution's gcc does.

    mock_runtime.fake_toolchain(box)    # faster, for tests that are not about the build"""

import hashlib
import re
import shlex
import shutil
import subprocess
import tempfile
from pathlib import Path

from support import mock_driver, toolchains
from support.sandbox import REPO

SAMPLE = REPO / "templates/sample"
FIRST_KERNEL = REPO / "templates/first-kernel/add.cu"
MOCK_SOURCE = Path(__file__).with_suffix(".c")
LIBRARY = "libcudart_static.a"
MIB = 1 << 20

DEFAULTS = {
    # GB/s
    "limit": 360,
    "read": 340,
    "copy": 320,
    "triad": 330,
    "memcpy": 310,
    "host_to_device": 24,
    "device_to_host": 25,
    # The CPU does all the work, and little free memory keeps that short.
    "free_mib": 16,
    "cache_mib": 0.5,
    "display": False,
    "integrated": False,
    "wake_ms": 0,  # for this much work at the start, the GPU is eight times slower
    # PCIe generation and width: under load, and the most that the card allows.
    "link": (4, 16),
    "best_link": (4, 16),
    # What goes wrong, and where. For the kernels fill, check, copy and triad: "refuse" to launch
    # it, "skip" it silently, "corrupt" one number, "poison" the process with an error that stays,
    # or "crash". For memcpy, host_to_device and device_to_host: "skip" or "corrupt". Also
    # "refuse pinned" and "busy device".
    "fault": None,
}


def _cached(name, build):
    """The file `name`, which `build` makes in an empty folder when the sources have changed."""
    sources = [Path(__file__), MOCK_SOURCE, FIRST_KERNEL, *sorted(SAMPLE.iterdir())]
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()[:16]
    path = toolchains.CACHE / "mock-runtime" / digest / name
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
            build(Path(scratch))
            Path(scratch, name).replace(path)
    return path


def _build_library(folder):
    source = (SAMPLE / "kernels.cu").read_text() + FIRST_KERNEL.read_text()
    kernels = re.findall(r"(?ms)^(?:static __device__|__global__) .*?^}\n", source)
    (folder / "kernels_on_cpu.h").write_text('#include "kernels.h"\n' + "".join(kernels))
    headers = next(toolchains.real_toolkit().glob("targets/*/include"))
    flags = ["-O2", "-fPIC", "-I.", f"-I{SAMPLE}", f"-I{headers}"]
    subprocess.run(["cc", "-c", *flags, MOCK_SOURCE, "-o", "mock.o"], cwd=folder, check=True)
    subprocess.run(["ar", "rcs", LIBRARY, "mock.o"], cwd=folder, check=True)


def _library_flag():
    return f"-L{_cached(LIBRARY, _build_library).parent}"


def _build_sample(folder):
    nvcc = [toolchains.real_toolkit() / "bin/nvcc", "-ccbin", toolchains.real_gxx()]
    sources = [*SAMPLE.glob("*.c"), *SAMPLE.glob("*.cu")]
    subprocess.run([*nvcc, _library_flag(), *sources, "-o", "sample"], cwd=folder, check=True)


def _write_link(box, name, link):
    generation, width = link
    speed = {1: 2.5, 2: 5.0, 3: 8.0, 4: 16.0, 5: 32.0}[generation]
    box.write(f"/sys/bus/pci/devices/{name}_link_speed", f"{speed} GT/s PCIe\n")
    box.write(f"/sys/bus/pci/devices/{name}_link_width", f"{width}\n")


def configure(box, gpus=(mock_driver.RTX_3060,), each=None, slot=(5, 16), **settings):
    """Sets how the GPUs of an installed mock driver behave. `settings` replace DEFAULTS for all,
    and `each` maps a GPU's number to its own. `slot` is the best link that the mainboard allows.
    The settings also apply to samples that are already built."""
    _write_link(box, "max", slot)
    lines = []
    for index, gpu in enumerate(gpus):
        values = {**DEFAULTS, **settings, **(each or {}).get(index, {})}
        assert values.keys() == DEFAULTS.keys(), "unknown setting"
        _write_link(box, f"0000:{index + 1:02x}:00.0/current", values.pop("link"))
        _write_link(box, f"0000:{index + 1:02x}:00.0/max", values.pop("best_link"))
        if fault := values.pop("fault"):
            values[fault.replace(" ", ":")] = 1
        values["major"], values["minor"] = gpu.capability.split(".")
        values["bus"] = index + 1
        values["memory_khz"] = values.pop("limit") * 1e6 / 64  # twice a tick, on 256 bits
        values["free_bytes"] = values.pop("free_mib") * MIB
        values["cache_bytes"] = values.pop("cache_mib") * MIB
        lines += [f"{index} {key} {float(value)}\n" for key, value in values.items()]
    box.write(f"{mock_driver.LIBDIR}/runtime.conf", "".join(lines))

    linker = shlex.join([shutil.which("ld"), _library_flag()])
    box.script("/usr/bin/ld", f'exec {linker} "$@"')


def install(box, gpus=(mock_driver.RTX_3060,), **settings):
    """A healthy driver, then configure(). For another driver, call the two yourself."""
    mock_driver.install(box, gpus)
    configure(box, gpus, **settings)


def fake_toolchain(box, version="13.0"):
    """toolchains.fake(), whose nvcc "links" the sample by copying one that was really built."""
    root, compiler = toolchains.fake(box, version)
    program = shlex.quote(str(_cached("sample", _build_sample)))
    with open(root / "bin/nvcc", "a") as nvcc:
        nvcc.write(f"if [ -f sample ] && [ -f kernels.cu ]; then rm sample; cp {program} .; fi\n")
    return root, compiler
