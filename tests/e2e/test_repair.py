"""Set up, really change the machine, and repair."""

import json
import re
import shutil

import pytest
from support import mock_driver, mock_runtime, toolchains
from support.sandbox import PROGRAM, REPO


def changes(answer):
    return {row["what"]: row for row in answer["changes"] if row["changed"]}


def actions(answer):
    return [step["action"] for step in answer["steps"]]


def record_of(box):
    (path,) = box.state.glob("proofs/*/default.json")
    return path


def test_nothing_changed(box):
    mock_runtime.fake_toolchain(box)
    mock_runtime.install(box)
    box.run("setup", "--yes", status=0)
    before = box.snapshot()
    text = box.run("repair", "--yes", status=0).stdout
    assert "Nothing has changed" in text
    assert "Ready" in text
    assert box.snapshot() == before


def test_compiler_removed_and_default_too_new(box):
    toolchains.add_toolkit(box, toolchains.toolkit("12.4"))
    toolchains.add_compiler(box, toolchains.conda_gxx(toolchains.gcc(14)))
    chosen = box.link("/usr/bin/g++-12", toolchains.real_gxx(toolchains.toolkit("12.4")))
    assert box.json("setup", "--yes", "--arch", "86", status=3)["choice"]["cxx"] == str(chosen)

    chosen.unlink()
    before = box.snapshot()
    stuck = box.json("repair", "--dry-run", status=0)
    assert changes(stuck)["Compiler"]["now"] is None
    assert actions(stuck)[0] == "manual"
    assert box.snapshot() == before

    spare = box.link("/usr/bin/g++-11", toolchains.conda_gxx(toolchains.gcc(11)))
    answer = box.json("repair", "--yes", status=3)
    assert actions(answer) == ["switch", "write", "sample"]
    assert answer["choice"]["archs"] == ["sm_86"]
    assert spare.samefile(answer["choice"]["cxx"])
    assert answer["sample"]["status"] == "built"


def test_toolkit_replaced_by_another_release(box):
    toolchains.add_compiler(box, toolchains.real_gxx(toolchains.toolkit("12.4")))
    old = box.path("/usr/local/cuda-12.4")
    old.parent.mkdir(parents=True)
    copy = 'cp -al "$0" "$1" || cp -aT "$0" "$1"'
    assert box.spawn("sh", "-c", copy, toolchains.toolkit("12.4"), old).returncode == 0
    toolchains.add_toolkit(box, old)
    assert box.json("setup", "--yes", "--arch", "86", status=3)["choice"]["cuda"] == str(old)

    shutil.rmtree(old)
    new = toolchains.add_toolkit(box)
    answer = box.json("repair", "--yes", status=3)
    assert changes(answer)["Toolkit"]["then"] == "CUDA 12.4"
    assert (answer["choice"]["cuda"], answer["sample"]["status"]) == (str(new), "built")
    version = box.run("exec", "--", "nvcc", "--version", status=0).stdout
    assert f"release {toolchains.release_of(new)}" in version
    assert changes(box.json("repair", "--dry-run")) == {}


def test_compiler_upgraded_in_place(box):
    toolchains.fake(box, "12.4")
    spare = toolchains.fake_compiler(box, "11.4.0", "/usr/bin/g++-11")
    box.run("setup", "--yes", status=3)
    toolchains.fake_compiler(box, "14.2.0")
    box.distro("debian", "13")
    answer = box.json("repair", "--yes", status=3)
    rows = changes(answer)
    assert (rows["Compiler"]["then"], rows["Compiler"]["now"]) == ("gcc 12.2.0", "gcc 14.2.0")
    assert "too new" in rows["Compiler"]["broke"]
    assert rows["System"]["broke"] is None
    assert answer["choice"]["cxx"] == str(spare)


def test_stops_for_a_reboot_and_carries_on(box):
    mock_runtime.fake_toolchain(box)
    mock_runtime.install(box)
    box.run("setup", "--yes", status=0)
    config = {name: data for name, data in box.snapshot().items() if ".config" in name}

    mock_driver.install(box, version="590.44.01", cuinit=803, nvml=18)
    mock_driver.module_loaded(box)
    text = box.run("repair", "--yes", status=1).stdout
    assert re.search(r"Driver +580.65.06 +590.44.01 .*needs a reboot", text)
    assert config.items() <= box.snapshot().items()

    mock_driver.install(box, version="590.44.01")
    text = box.run("repair", "--yes", status=0).stdout
    assert "The repair continues" in text
    assert "590.44.01" in text
    assert "Nothing has changed" in box.run("repair", "--yes", status=0).stdout


def test_a_step_is_not_called_done_because_another_came_before_it(box):
    mock_runtime.fake_toolchain(box, "12.4")
    mock_runtime.install(box)
    box.run("setup", "--yes", status=0)
    toolchains.fake_compiler(box, "14.2.0")
    box.run("repair", "--yes", status=1)
    mock_driver.install(box, version="590.44.01", cuinit=803, nvml=18)
    mock_driver.module_loaded(box)
    text = box.run("repair", "--yes", status=1).stdout
    assert "2. gcc 14.2 is newer" in text
    assert "The repair continues" not in text


@pytest.mark.parametrize(
    ("now", "primary"),
    [
        ({"read": 320}, None),
        ({"read": 200}, "bandwidth-dropped"),
        ({"link": (1, 16)}, "pcie-link-slow"),
        ({"link": (3, 8), "slot": (3, 8)}, None),
    ],
)
def test_flags_a_slower_gpu(box, now, primary):
    mock_runtime.fake_toolchain(box)
    mock_runtime.install(box, read=340)
    box.run("setup", "--yes", status=0)
    mock_runtime.configure(box, **now)
    assert box.json("repair", "--yes", status=0)["primary"] == primary


def test_another_machine_with_the_same_home_is_no_change(box):
    toolchains.fake(box)
    box.run("setup", "--yes", status=3)
    laptop = box.path("/etc/machine-id").read_text()
    box.write("/etc/machine-id", "f" * 32)
    box.distro("rocky", "8")
    answer = box.json("repair", "--yes", status=3)
    assert (answer["since"], answer["changes"]) == (None, [])

    box.write("/etc/machine-id", laptop)
    box.distro("debian", "12")
    assert "Nothing has changed" in box.run("repair", "--yes", status=3).stdout


def test_keeps_to_a_workshops_range(box):
    first, _ = toolchains.fake(box, "12.4")
    newest = toolchains.fake_toolkit(box, "13.0")
    profile = box.write("~/lab.yaml", "format: 1\nrequirements:\n  cuda: 12.x\n")
    box.run("setup", "--yes", "--profile", profile, status=3)
    box.run("setup", "--yes", status=3)
    shutil.rmtree(first)
    text = box.run("repair", "--yes", status=1).stdout
    assert "your workshop's CUDA 12" in text
    assert "cudawiz repair --install toolkit,compiler" in text
    freely = box.run("repair", "--plain", stdin="2\n" + "\n" * 4 + "q\n").stdout
    assert re.search(r"CUDA 13.0 .*recommended", freely)

    spare = toolchains.fake_toolkit(box, "12.9", on_path=False)
    assert box.json("repair", "--yes", status=3)["choice"]["cuda"] == str(spare)
    box.run("setup", "--yes", "--cuda", newest, status=3)
    assert "Nothing has changed" in box.run("repair", "--yes", status=3).stdout


def test_deleted_exports_come_back(box):
    toolchains.fake(box)
    box.run("setup", "--yes", status=3)
    (box.config / "env.sh").unlink()
    assert actions(box.json("repair", "--yes", status=3)) == ["write", "sample"]
    assert (box.config / "env.sh").is_file()


def test_format_1_record_opens(box):
    toolchains.fake(box)
    box.run("setup", "--yes", status=3)
    shutil.copy(REPO / "tests/formats/proof-1.json", record_of(box))
    answer = box.json("repair", "--dry-run", status=0)
    assert answer["since"] == "2026-03-01"
    assert changes(answer)["NumPy"]["then"] == "1.26.4"


@pytest.mark.parametrize(("text", "said"), [(json.dumps({"format": 2}), "newer"), ("{", "damaged")])
def test_unreadable_record_is_named_and_left(box, text, said):
    toolchains.fake(box)
    box.run("setup", "--yes", status=3)
    record_of(box).write_text(text)
    before = box.snapshot()
    complaint = box.run("repair", "--yes", status=2).stderr
    assert said in complaint
    assert str(record_of(box)) in complaint
    assert box.snapshot() == before


def test_a_bare_start_opens_on_what_changed(box, terminal):
    toolchains.fake(box, "12.4")
    toolchains.fake_compiler(box, "11.4.0", "/usr/bin/g++-11")
    box.run("setup", "--yes", status=3)
    toolchains.fake_compiler(box, "14.2.0")
    terminal.start(PROGRAM).wait_for("What changed", "gcc 14.2.0", "How to repair it", "Repair")
    terminal.press("Enter")
    terminal.wait_for("Preview")
    terminal.press("Enter")
    terminal.wait_for("Result", "built the sample")
    terminal.press("Enter")
    assert terminal.wait_for_exit() == 3

    terminal.start(PROGRAM).wait_for("Nothing has changed", "Choose differently")
    terminal.press("Tab", "Enter")
    terminal.wait_for("Overview")
