"""`doctor` and `sample` judge the saved set-up as it is, and not a new choice."""

import shutil

import pytest
from support import mock_driver, mock_runtime, pythons, toolchains
from support.sandbox import PROGRAM


def saved(box, *options):
    """Saves a set-up that passes on an RTX 3060. Returns its toolkit and its compiler."""
    parts = mock_runtime.fake_toolchain(box, "12.4")
    mock_runtime.install(box)
    box.run("setup", "--yes", *options, status=0)
    return parts


def other_gpu(box):
    saved(box)
    mock_runtime.install(box, [mock_driver.H100])


def gpu_too_new_for_the_toolkit(box):
    saved(box)
    toolchains.fake_toolkit(box, "13.0")
    mock_runtime.install(box, [mock_driver.RTX_5090])


def compiler_upgraded(box):
    saved(box)
    toolchains.fake_compiler(box, "14.2.0")
    toolchains.fake_compiler(box, "12.2.0", "/usr/bin/g++-12")


def compiler_gone(box):
    toolchains.fake_compiler(box, "11.4.0", "/opt/old/g++")
    saved(box, "--cxx", box.path("/opt/old/g++"))
    shutil.rmtree(box.path("/opt/old"))


def toolkit_gone(box):
    toolkit, _ = saved(box)
    shutil.rmtree(toolkit)
    toolchains.fake_toolkit(box, "13.0")


def python_gone(box):
    pythons.install(box, "/usr")
    saved(box, "--python", pythons.install(box, "/opt/python"))
    shutil.rmtree(box.path("/opt/python"))


def launcher_gone(box):
    saved(box)
    (box.config / "bin/nvcc").unlink()


def exports_gone(box):
    saved(box)
    (box.config / "env.sh").unlink()


def edited_but_not_applied(box):
    other_gpu(box)
    answers = box.config / "setup.yaml"
    answers.write_text(answers.read_text().replace("_86", "_90"))


def glibc_upgraded(box):
    toolkit, _ = saved(box)
    nvcc = toolkit / "bin/nvcc"
    clash = (
        "/usr/include/bits/mathcalls.h(79): error: exception specification is incompatible with "
        'that of previous function "cospi"'
    )
    refusal = f"""case "$CPATH $*" in *overlay* | *--version* | *--list*) ;;
    *) echo '{clash}' >&2; exit 1 ;; esac"""
    nvcc.write_text(nvcc.read_text().replace("\n", f"\n{refusal}\n", 1))


FAULTS = {
    other_gpu: "archs-miss-gpu",
    gpu_too_new_for_the_toolkit: "toolkit-too-old",
    compiler_upgraded: "compiler-too-new",
    compiler_gone: "launcher-stale",
    toolkit_gone: "launcher-stale",
    python_gone: "launcher-stale",
    launcher_gone: "setup-outdated",
    exports_gone: "setup-outdated",
    edited_but_not_applied: "setup-outdated",
    glibc_upgraded: "setup-outdated",
}


@pytest.mark.parametrize("fault", FAULTS, ids=lambda fault: fault.__name__)
def test_a_broken_set_up_is_an_error_that_repair_fixes(box, fault):
    fault(box)
    report = box.json("doctor", status=1)
    assert report["primary"] == FAULTS[fault]
    assert "$ cudawiz repair" in report["findings"][0]["fix"]

    page = box.run("doctor", "--markdown", status=1).stdout
    assert box.json("doctor", "--machine", "-", stdin=page, status=1)["primary"] == FAULTS[fault]

    box.run("repair", "--yes")
    assert FAULTS[fault] not in box.run("exec", "--", PROGRAM, "doctor").stdout


def test_a_working_set_up_passes_and_the_closing_line_says_what_was_not_tried(box):
    saved(box, "--use", "course")
    shown = box.run("doctor", "--use", "course", status=0).stdout
    assert "No kernel was run, and no Python library was imported." in shown
    assert shown.endswith("cudawiz repair --use course\n")


def test_options_ask_about_another_choice(box):
    other_gpu(box)
    assert box.json("doctor", "--arch", "sm_90", status=0)["choice"]["archs"] == ["sm_90"]


def test_the_sample_does_not_pass_without_the_launcher(box):
    launcher_gone(box)
    findings = box.json("sample", status=1)["findings"]
    assert "setup-outdated" in [finding["code"] for finding in findings]
