"""Which CUDA release is chosen or installed: the one that --cuda names, or that PyTorch needs."""

import pytest
from support import mock_driver, pythons, toolchains


@pytest.fixture(autouse=True)
def compiler_and_installer(box):
    toolchains.fake_compiler(box)
    box.script("/usr/bin/micromamba", "exit 1")


def preview(box, *arguments, status=0):
    return box.json("setup", "--dry-run", *arguments, status=status)


def planned(box, *arguments):
    return [action["label"] for action in preview(box, *arguments)["installs"]]


def with_pytorch(box, cuda):
    python = pythons.venv(box, "~/work", pythons.debian(box), "3.11.2")
    pythons.activate(box, python)
    pythons.torch(box, python, "2.5.1", cuda)


@pytest.mark.parametrize(
    ("typed", "chosen"), [("12.4", "12.4"), ("12.4.1", "12.4"), ("12", "12.8")]
)
def test_a_release_picks_an_installed_toolkit(box, typed, chosen):
    roots = {v: toolchains.fake_toolkit(box, v, on_path=False) for v in ["12.4", "12.8", "13.0"]}
    answer = preview(box, "--cuda", typed, "--install", "toolkit")
    assert (answer["choice"]["cuda"], answer["installs"]) == (str(roots[chosen]), [])
    assert box.json("doctor", "--cuda", typed)["choice"]["cuda"] == str(roots[chosen])


def test_a_folder_of_that_name_comes_first(box):
    toolchains.fake_toolkit(box, "12.8")
    folder = toolchains.fake_toolkit(box, "13.0", box.cwd / "12.8", on_path=False)
    assert preview(box, "--cuda", "12.8")["choice"]["cuda"] == str(folder)


def test_a_release_that_is_not_there_is_installed_only_if_asked(box):
    toolchains.fake_toolkit(box, "13.0")
    refusal = " ".join(box.run("setup", "--yes", "--cuda", "12.8", status=2).stderr.split())
    assert "has CUDA 13.0" in refusal and "setup --cuda 12.8 --install toolkit" in refusal
    assert planned(box, "--cuda", "12.8", "--install", "toolkit") == ["CUDA 12.8"]
    assert planned(box, "--cuda", "12", "--install", "cublas") == ["CUDA 12.9"]


@pytest.mark.parametrize("typed", ["12.7", "11.8", "99"])
def test_a_release_that_cannot_be_installed_is_an_error(box, typed):
    result = box.run("setup", "--yes", "--cuda", typed, "--install", "toolkit", status=2)
    assert "12.6, 12.8" in " ".join(result.stderr.split())


@pytest.mark.parametrize(
    ("gpu", "typed", "cause"),
    [(mock_driver.RTX_3060, "13.0", "your driver"), (mock_driver.RTX_5090, "12.4", "your GPU")],
)
def test_a_release_that_the_machine_cannot_use_is_not_installed(box, gpu, typed, cause):
    mock_driver.install(box, [gpu], version="570.26", cuda="12.8")
    [finding, *_] = preview(box, "--cuda", typed, "--install", "toolkit", status=1)["findings"]
    assert finding["code"] == "install-release-unsuitable" and cause in finding["message"]
    assert finding["fix"][-1].endswith(" setup --cuda 12.8 --install toolkit")


@pytest.mark.parametrize(
    ("built_for", "chosen"), [("12.4", "12.4"), ("12.6", "12.8"), (None, "13.0")]
)
def test_the_recommended_toolkit_can_build_pytorchs_extensions(box, built_for, chosen):
    roots = {v: toolchains.fake_toolkit(box, v) for v in ["12.4", "12.8", "13.0"]}
    with_pytorch(box, built_for)
    assert preview(box)["choice"]["cuda"] == str(roots[chosen])


@pytest.mark.parametrize(
    ("built_for", "gpu", "gcc", "expected"),
    [
        ("12.6", mock_driver.RTX_3060, "12.2.0", "CUDA 12.6"),
        ("12.1", mock_driver.RTX_3060, "13.2.0", "CUDA 12.4"),
        ("12.4", mock_driver.RTX_5090, "12.2.0", "CUDA 12.8"),
        ("11.8", mock_driver.RTX_3060, "12.2.0", "CUDA 13.0"),
    ],
)
def test_the_toolkit_to_install_is_the_closest_that_works(box, built_for, gpu, gcc, expected):
    mock_driver.install(box, [gpu], version="580.65.06", cuda="13.0")
    toolchains.fake_compiler(box, gcc)
    with_pytorch(box, built_for)
    assert planned(box, "--install", "toolkit") == [expected]


def test_the_fix_for_a_toolkit_that_pytorch_refuses_installs_another(box):
    toolchains.fake_toolkit(box, "13.0")
    with_pytorch(box, "12.8")
    [note] = [f for f in box.json("doctor")["findings"] if f["code"] == "torch-toolkit-differs"]
    assert planned(box, *note["fix"][-1].split()[3:]) == ["CUDA 12.8"]
    assert planned(box, "--install", "toolkit", "--no-python") == []
