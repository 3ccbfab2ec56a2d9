"""Macs, as fixture trees, and other machines for which there is no CUDA."""

from support import macs, toolchains
from support.cases import case


@case(primary="macos-no-cuda", says=["10.2", "Apple silicon", "Linux machine"])
def apple_silicon(box):
    macs.mac(box, "15.1", apple_silicon=True)


@case(primary="macos-no-cuda", says=["10.2", "10.13"])
def intel_without_a_toolkit(box):
    macs.mac(box, "13.6")


@case(primary=None, also="macos-last-cuda", says="10.2")
def intel_with_the_last_toolkit(box):
    macs.mac(box)
    macs.toolkit(box)


@case(primary=None, also="macos-last-cuda", says="compile programs, but not run")
def intel_upgraded_past_the_driver(box):
    macs.mac(box, "10.15.7")
    macs.toolkit(box)


@case(primary="gcc-is-clang", says=["-ccbin", "clang++"])
def old_nvcc_takes_clang_for_gcc(box):
    macs.mac(box, "10.9.5")
    macs.toolkit(box, "5.0")


@case(primary="mac-needs-clang", says="clang++")
def homebrew_gcc_comes_first(box):
    macs.mac(box)
    root = macs.toolkit(box)
    gxx = toolchains.fake_compiler(box, "8.5.0", "/usr/local/bin/g++")
    box.prepend("PATH", gxx.parent)
    nvcc = root / "bin/nvcc"
    nvcc.write_text(nvcc.read_text().replace("exit !apple &&", "exit !apple; "))


@case(primary="unsupported-cpu", says="armv7l")
def arm_with_32_bits(box):
    box.write("/proc/sys/kernel/arch", "armv7l\n")


@case(primary="unsupported-cpu", says="12.4")
def power(box):
    box.write("/proc/sys/kernel/arch", "ppc64le\n")
