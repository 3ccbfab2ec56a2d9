"""The sample: what it reports on healthy and faulty GPUs, and as a project of its own."""

import shutil
from pathlib import Path

import pytest
from support import debian, mock_runtime, toolchains
from support.mock_driver import GTX_1050, H100, RTX_3060, RTX_4090


def sample_on(box, gpus=(RTX_3060,), status=0, version="13.0", **settings):
    mock_runtime.fake_toolchain(box, version)
    mock_runtime.install(box, gpus, **settings)
    return box.json("setup", "--yes", status=status)["sample"]


def only_device(box, gpu=RTX_3060, **settings):
    sample = sample_on(box, [gpu], **settings)
    assert sample["status"] == "passed"
    (device,) = sample["devices"]
    return device


def test_reports_what_the_gpu_measured(box):
    speeds = {
        "read": 3210,
        "copy": 3040,
        "triad": 3100,
        "memcpy": 3010,
        "host_to_device": 54.5,
        "device_to_host": 55.5,
    }
    device = only_device(box, H100, limit=3352, link=(5, 16), best_link=(5, 16), **speeds)
    assert device["bandwidth_gbs"] == pytest.approx({"theoretical": 3352, **speeds})
    assert (device["name"], device["capability"]) == (H100.name, "9.0")
    assert (device["memory_mib"], device["cores"], device["notes"]) == (81559, 28 * 128, [])

    shown = box.run("sample", status=0).stdout
    for text in ["3210.0 GB/s, 96% of 3352", "54.5 GB/s, 86% of 63", "PCIe 5.0 x16\n"]:
        assert text in shown


@pytest.mark.parametrize(
    ("fault", "error"),
    [
        ("refuse fill", "no kernel image"),
        ("refuse check", "no kernel image"),
        ("refuse copy", "no kernel image"),
        ("refuse triad", "no kernel image"),
        ("skip fill", "wrong numbers in the read test"),
        ("skip check", "wrong numbers in the read test"),
        ("skip copy", "wrong numbers in the copy test"),
        ("corrupt fill", "wrong numbers in the read test"),
        ("corrupt copy", "wrong numbers in the copy test"),
        ("corrupt triad", "wrong numbers in the triad test"),
        ("skip memcpy", "wrong numbers in the cudaMemcpy test"),
        ("skip device_to_host", "wrong numbers in the transfer test"),
        ("corrupt host_to_device", "wrong numbers in the transfer test"),
        ("poison triad", "illegal memory access"),
        ("crash copy", "The sample "),
        ("busy device", "busy or unavailable"),
    ],
)
def test_a_fault_fails_it(box, fault, error):
    sample = sample_on(box, status=1, fault=fault)
    (device,) = sample["devices"]
    assert (sample["status"], device["passed"], device["name"]) == ("failed", False, RTX_3060.name)
    assert error in device["error"]


def test_an_unverified_figure_is_not_shown(box):
    (device,) = sample_on(box, status=1, fault="corrupt triad")["devices"]
    assert device["bandwidth_gbs"]["copy"] == 320
    assert device["bandwidth_gbs"]["triad"] is None
    shown = box.run("sample", status=1).stdout
    assert "wrong numbers" in shown and "Triad" not in shown


def test_refused_pinned_memory_is_a_note(box):
    device = only_device(box, fault="refuse pinned")
    assert device["bandwidth_gbs"]["host_to_device"] is None
    assert ["refused pinned memory" in note for note in device["notes"]] == [True]


def test_slow_memory_on_battery_is_a_note(box):
    box.write("/sys/class/power_supply/BAT0/type", "Battery\n")
    box.write("/sys/class/power_supply/BAT0/status", "Discharging\n")
    slow, battery = only_device(box, read=200)["notes"]
    assert "much slower than its limit" in slow and "Measured on battery" in battery


def test_a_sleepy_gpu_gets_time_to_wake(box):
    device = only_device(box, wake_ms=3)
    assert (device["bandwidth_gbs"]["read"], device["notes"]) == (340, [])


def test_a_laptop_gpu_keeps_memory_for_its_display(box):
    device = only_device(
        box, GTX_1050, version="12.4", limit=112, read=100, free_mib=1500, display=True
    )
    assert device["time_limited"]
    assert device["array_mib"] == 42  # 0.4 ms at 112 GB/s


@pytest.mark.parametrize(("free_mib", "array_mib"), [(48, 6), (4, 1)])
def test_little_free_memory_gives_small_arrays_and_a_note(box, free_mib, array_mib):
    device = only_device(box, free_mib=free_mib, cache_mib=32)
    assert device["array_mib"] == array_mib
    assert ["measure the GPU's cache" in note for note in device["notes"]] == [True]


def test_no_free_memory_fails(box):
    (device,) = sample_on(box, status=1, free_mib=1)["devices"]
    assert "out of memory" in device["error"]


def test_an_integrated_gpu_has_no_known_limit(box):
    assert only_device(box, integrated=True)["bandwidth_gbs"]["theoretical"] is None
    assert "340.0 GB/s\n" in box.run("sample", status=0).stdout


@pytest.mark.parametrize(
    ("links", "shown"),
    [
        ({"link": (3, 4)}, "PCIe 3.0 x4; card and slot allow 4.0 x16\n"),
        ({"link": (3, 8), "slot": (3, 8)}, "PCIe 3.0 x8\n"),
    ],
)
def test_a_link_is_slow_only_if_card_and_slot_allow_more(box, links, shown):
    only_device(box, **links)
    assert shown in box.run("sample", status=0).stdout


def test_every_gpu_is_measured(box):
    devices = sample_on(box, [RTX_3060, RTX_4090], each={1: {"read": 350}})["devices"]
    found = [(device["name"], device["bandwidth_gbs"]["read"]) for device in devices]
    assert found == [(RTX_3060.name, 340), (RTX_4090.name, 350)]


@pytest.mark.parametrize("fault", ["corrupt copy", "poison copy", "crash copy"])
def test_one_bad_gpu_fails_it_and_spoils_no_other(box, fault):
    sample = sample_on(box, [RTX_3060, RTX_4090], status=1, each={0: {"fault": fault}})
    assert sample["status"] == "failed"
    assert [device["passed"] for device in sample["devices"]] == [False, True]


def test_without_a_gpu_it_is_built_and_not_run(box):
    toolchains.fake(box)
    sample = box.json("setup", "--yes", status=3)["sample"]
    assert (sample["status"], sample["devices"]) == ("built", [])
    assert "built but not run" in box.run("sample", status=3).stdout


def refuse_commands(box, word):
    """A fake toolchain whose nvcc fails when its arguments hold `word`."""
    root, _ = toolchains.fake(box)
    script = (root / "bin/nvcc").read_text().removeprefix("#!/bin/sh\n")
    refusal = f'case "$*" in *{word}*) echo "out of luck"; exit 1 ;; esac'
    box.script(root / "bin/nvcc", f"{refusal}\n{script}")


def test_a_failed_link_is_the_samples_failure_and_not_the_test_compiles(box):
    refuse_commands(box, "--no-device-link")
    report = box.json("setup", "--yes", status=1)
    assert [tried["passed"] for tried in report["proofs"]] == [True]
    assert report["sample"]["status"] == "failed" and "out of luck" in report["sample"]["log"]


@pytest.mark.parametrize(("refused", "passed"), [("-std=c++14", True), ("functional", False)])
def test_only_the_default_dialect_can_refuse_a_pair(box, refused, passed):
    refuse_commands(box, refused)
    report = box.json("setup", "--yes", status=3 if passed else 1)
    assert [tried["passed"] for tried in report["proofs"]] == [passed]


def test_only_visible_gpus_are_used(box):
    box.env["CUDA_VISIBLE_DEVICES"] = "1"
    devices = sample_on(box, [RTX_3060, RTX_4090], each={0: {"fault": "busy device"}})["devices"]
    assert [device["name"] for device in devices] == [RTX_4090.name]


def test_kept_sources_build_and_run_with_plain_make(box):
    toolchains.working(box)
    mock_runtime.install(box)
    assert box.json("setup", "--yes", status=0)["sample"]["status"] == "passed"
    box.run("sample", "--keep", "my project", status=0)
    made = box.run("exec", "--", "make", "-C", "my project", "run", status=0)
    assert made.stderr == ""
    assert made.stdout.split("Passed")[1].split()[0] == "yes"


def test_the_first_kernel_builds_with_make_and_cmake_and_checks_itself(box):
    toolchains.working(box)
    mock_runtime.install(box)
    box.run("setup", "--yes", status=0)
    box.run("sample", "--keep", "my lesson", status=0)
    box.cwd /= "my lesson/first-kernel"
    correct = "100000 of 100000 sums are correct."
    assert correct in box.run("exec", "--", "make", "run", status=0).stdout

    command = (box.cwd / "CMakeLists.txt").read_text().splitlines()[0].partition(": ")[2]
    assert correct in box.run("exec", "--", "sh", "-c", command, status=0).stdout

    for fault, said in [("corrupt add", "99999 of 100000"), ("refuse add", "no kernel image")]:
        mock_runtime.configure(box, fault=fault)
        result = box.spawn("./add")
        assert result.returncode == 1
        assert said in result.stdout + result.stderr


def test_the_first_kernel_is_the_same_in_both_languages():
    in_python = mock_runtime.FIRST_KERNEL.with_suffix(".py").read_text().split('"""')[3]
    assert "__global__" in in_python
    assert in_python in mock_runtime.FIRST_KERNEL.read_text()


def test_keep_replaces_no_file(box):
    sample_on(box)
    mine = box.write(box.cwd / "old/main.c", "mine")
    assert "main.c exists" in box.run("sample", "--keep", "old", status=2).stderr
    assert [path.read_text() for path in mine.parent.iterdir()] == ["mine"]


def cuda_11_8(box):
    """Debian's files of it (conda-forge has no nvcc before 12), in NVIDIA's layout."""
    packages = ["nvidia-cuda-toolkit", "nvidia-cuda-dev"]
    usr = debian.unpacked("cuda-11.8-debian", "bookworm", *packages, component="non-free") / "usr"
    private = usr / "lib/nvidia-cuda-toolkit"
    root = box.path("/opt/cuda-11.8")
    box.write(root / "bin/nvcc", (private / "bin/nvcc").read_bytes(), 0o755)
    box.write(root / "bin/nvcc.profile", NVCC_PROFILE)
    for name in ["cudafe++", "fatbinary", "nvlink", "ptxas"]:
        box.link(root / "bin" / name, usr / "bin" / name)
    box.link(root / "bin/crt", private / "bin/crt")
    box.link(root / "nvvm/bin/cicc", private / "bin/cicc")
    box.link(root / "nvvm/libdevice", private / "libdevice")
    box.link(root / "include", usr / "include")
    box.link(root / "lib64", next(usr.glob("lib/*-linux-gnu")))
    return root


NVCC_PROFILE = """\
TOP = $(_HERE_)/..
NVVMIR_LIBRARY_DIR = $(TOP)/nvvm/libdevice
PATH += $(TOP)/nvvm/bin:$(_HERE_):
INCLUDES += "-I$(TOP)/include" $(_SPACE_)
LIBRARIES =+ $(_SPACE_) "-L$(TOP)/lib64/stubs" "-L$(TOP)/lib64"
"""


@pytest.mark.full
@pytest.mark.parametrize("version", ["11.8", "12.0", "12.4", "12.9", "13.0", "13.2"])
def test_builds_on_each_release(box, version):
    root = cuda_11_8(box) if version == "11.8" else toolchains.toolkit(version)
    toolchains.add_toolkit(box, root)
    gxx = shutil.which("g++-11", path="/usr/bin") or pytest.skip("needs g++-11")
    toolchains.add_compiler(box, Path(gxx))
    sample = box.json("setup", "--yes", status=3)["sample"]
    assert (sample["status"], sample["devices"]) == ("built", [])

    mock_runtime.install(box)
    assert box.json("setup", "--yes", "--arch", "8.6", status=0)["sample"]["status"] == "passed"
    box.run("sample", "--keep", "kept", status=0)
    box.run("exec", "--", "make", "-C", "kept", "run", status=0)


@pytest.mark.parametrize("key", ["cuda", "cxx"])
def test_a_line_that_was_deleted_from_the_saved_answers_is_named(box, key):
    toolchains.fake(box)
    box.run("setup", "--yes", status=3)
    saved = box.home / ".config/cudawiz/setup.yaml"
    saved.write_text(saved.read_text().replace(f"\n{key}:", "\n# "))
    assert f"setup.yaml has no line for {key}." in box.run("sample", status=1).stderr
