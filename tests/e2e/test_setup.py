"""`setup --yes` and `sample`: choosing, proving, and what they report."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from support import mock_driver, mock_runtime, toolchains


def test_from_nothing_to_a_verified_kernel(box):
    root, gxx = toolchains.working(box)
    mock_runtime.install(box, read=340, limit=360)
    answer = box.json("setup", "--yes", status=0)
    assert answer["format"] == 1
    assert answer["primary"] is None
    assert answer["changed"] is True
    assert answer["choice"]["cuda"] == str(root)
    assert answer["choice"]["archs"] == ["sm_86"]
    assert answer["sample"]["status"] == "passed"
    (device,) = answer["sample"]["devices"]
    assert device["bandwidth_gbs"]["read"] == pytest.approx(340, rel=0.02)
    assert device["bandwidth_gbs"]["theoretical"] == pytest.approx(360, rel=0.01)
    assert list(box.tmp.iterdir()) == []


def test_second_run_changes_nothing(box):
    mock_runtime.fake_toolchain(box)
    mock_runtime.install(box)
    assert "Ready" in box.run("setup", "--yes", status=0).stdout
    before = box.snapshot()
    mock_runtime.configure(box, read=333)
    assert box.json("setup", "--yes", status=0)["changed"] is False
    assert box.snapshot() == before


def test_without_a_gpu_it_is_built_and_not_called_ready(box):
    toolchains.fake(box)
    result = box.run("setup", "--yes", status=3)
    assert "no GPU to run it on" in result.stdout
    assert "ready" not in result.stdout.lower()
    answer = box.json("sample", status=3)
    assert (answer["status"], answer["devices"]) == ("built", [])


def test_wrong_numbers_are_a_failure(box):
    mock_runtime.fake_toolchain(box)
    mock_runtime.install(box, fault="corrupt triad")
    answer = box.json("setup", "--yes", status=1)
    assert answer["sample"]["status"] == "failed"
    assert answer["primary"]
    assert not (box.state / "proofs").exists()


def test_dry_run_previews_and_writes_nothing(box):
    toolchains.fake(box)
    text = box.run("setup", "--dry-run", "--shell-init", status=0).stdout
    assert all(name in text for name in ["env.sh", "siteconf.py", ".bashrc", "CUDA_ROOT"])
    assert box.snapshot() == {}


def test_output_folder_gets_everything(box):
    toolchains.fake(box)
    box.run("setup", "--yes", "--output", "out", status=3)
    assert (box.cwd / "out/env.sh").is_file()
    assert box.snapshot() == {}


def test_falls_back_when_a_test_compile_fails(box):
    toolchains.fake_compiler(box)
    good = toolchains.fake_toolkit(box, "12.4", on_path=False)
    toolchains.fake_toolkit(box, "13.0", fails_with="cicc: crashed")
    answer = box.json("setup", "--yes", status=3)
    assert answer["choice"]["cuda"] == str(good)
    assert [proof["passed"] for proof in answer["proofs"]] == [False, True]


def test_nothing_is_written_when_nothing_compiles(box):
    toolchains.fake_compiler(box)
    toolchains.fake_toolkit(box, fails_with="cicc: crashed")
    assert "cicc: crashed" in box.run("setup", "--yes", status=1).stdout
    assert box.snapshot() == {}


def test_keeps_the_toolkit_in_use_unless_a_gpu_needs_another(box):
    toolchains.fake_compiler(box)
    older = toolchains.fake_toolkit(box, "12.4")
    newer = toolchains.fake_toolkit(box, "13.0", on_path=False)
    mock_driver.install(box)
    assert box.json("setup", "--dry-run")["choice"]["cuda"] == str(older)
    mock_driver.install(box, [mock_driver.RTX_3060, mock_driver.RTX_5090])
    choice = box.json("setup", "--dry-run")["choice"]
    assert (choice["cuda"], choice["archs"]) == (str(newer), ["sm_86", "sm_120"])


def test_saved_answers_are_replayed(box):
    toolchains.fake(box)
    other = toolchains.fake_compiler(box, "11.4.0", "/opt/own/bin/c++")
    first = box.json("setup", "--yes", "--cxx", other, "--arch", "8.6+PTX", status=3)["choice"]
    assert (first["cxx"], first["archs"]) == (str(other), ["sm_86", "compute_86"])
    assert box.json("setup", "--yes", status=3)["choice"] == first


def test_named_setups_stand_side_by_side(box):
    toolchains.fake_compiler(box)
    roots = {name: toolchains.fake_toolkit(box, name) for name in ["12.4", "13.0"]}
    for name, root in roots.items():
        box.run("setup", "--yes", "--use", f"cuda{name}", "--cuda", root, status=3)
    for name, root in roots.items():
        use = ["--use", f"cuda{name}"]
        assert f"release {name}" in box.run("exec", *use, "--", "nvcc", "--version").stdout
        answer = box.json("repair", "--yes", *use, status=3)
        assert (answer["choice"]["cuda"], answer["changed"]) == (str(root), False)


def test_named_setups_made_at_once_share_the_defaults_file(box):
    toolchains.fake(box)
    box.link("/usr/bin/python3", "/usr/bin/python3")
    names = [f"node{number}" for number in range(6)]
    with ThreadPoolExecutor(len(names)) as pool:
        list(pool.map(lambda name: box.run("setup", "--yes", "--use", name, status=3), names))
    defaults = box.path("~/.aksetup-defaults.py").read_text()
    assert [defaults.count(f">>> cudawiz-{name} >>>") for name in names] == [1] * len(names)
    box.run("undo", "--all", "--yes", status=0)
    assert not box.path("~/.aksetup-defaults.py").exists()


def test_advice_is_for_the_named_setup(box):
    root, _ = toolchains.fake(box, "12.4")
    box.run("setup", "--yes", "--use", "ml", status=3)
    for command, status in [(["sample"], 1), (["env"], 1), (["repair", "-y", "--use", "mll"], 2)]:
        assert "The saved set-ups are: ml." in box.run(*command, status=status).stderr

    toolchains.fake_compiler(box, "14.2.0")
    assert "cudawiz setup --use ml --install" in box.run("doctor", "--use", "ml", status=1).stdout
    assert "cudawiz repair --use ml --install" in box.run("repair", "-y", "--use", "ml").stdout
    (root / "bin/nvcc").unlink()
    for command in [["sample"], ["exec", "--", "true"]]:
        assert box.run("--use", "ml", *command, status=1).stderr.endswith("repair --use ml\n")


def test_sample_needs_a_setup(box):
    assert "cudawiz setup" in box.run("sample", status=1).stderr
    root, _ = toolchains.fake(box)
    box.run("setup", "--yes", status=3)
    (root / "bin/nvcc").unlink()
    result = box.run("sample", status=1)
    assert "cudawiz repair" in result.stdout + result.stderr
