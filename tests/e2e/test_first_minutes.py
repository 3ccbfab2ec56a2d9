"""The button "Set it up for me", on a laptop with only a driver. A script replaces conda."""

import re
import shutil

import pytest
from support import mock_runtime, pythons, toolchains, wheels
from support.sandbox import PROGRAM

ENVS = "~/.local/share/cudawiz/envs"

# Copies a prepared tree to the prefix, once the test has opened the gate.
MICROMAMBA = """\
echo "$*" >> {base}/calls
mkdir -p "$4/conda-meta"
until [ -e {base}/gate ]; do sleep 0.05; done
{trouble}
case "$*" in *gxx_impl*) what=gcc ;; *python=*) what=python ;; *) what=cuda ;; esac
cp -R {base}/$what/. "$4" """


def bare_laptop(box, trouble=""):
    """Its Python has no headers and no venv module."""
    mock_runtime.install(box)
    root, compiler = mock_runtime.fake_toolchain(box)
    shutil.move(root, box.base / "cuda")
    for name in ("g++", "gcc"):
        compiler.with_name(name).unlink(missing_ok=True)
    toolchains.fake_compiler(box, "15.1.0", box.base / "gcc/bin/x86_64-conda-linux-gnu-g++")
    pythons.install(box, box.base / "python", "3.11.9")
    pythons.debian(box, headers=False, venv=False)
    box.script("/usr/bin/micromamba", MICROMAMBA.format(base=box.base, trouble=trouble))


def calls(box):
    noted = box.base / "calls"
    return noted.read_text().splitlines() if noted.exists() else []


def test_the_first_page_offers_everything_and_shows_no_error(box, terminal):
    bare_laptop(box)
    terminal.start(PROGRAM)
    screen = terminal.wait_for(
        "▸ [ Set it up for me ]", "Step by step", "Python 3.11, to be installed"
    )
    assert re.search(r"download is about \d+ MB", " ".join(screen.split()))
    assert not re.search("✗|sudo|cudawiz setup", screen)
    terminal.press("Enter")
    terminal.wait_for("Install", "gcc 15", "CUDA 13.0", "Python 3.11", "PyCUDA", "Not now")
    terminal.press("Escape")
    terminal.wait_for("Overview", "Set it up for me")
    terminal.press("Right", "Enter")
    terminal.wait_for("· Python", "Let cudawiz install a Python")
    assert (calls(box), box.snapshot()) == ([], {})


def test_installs_run_side_by_side_on_one_page_and_escape_cancels_them_all(box, terminal):
    bare_laptop(box)
    terminal.start(PROGRAM)
    terminal.wait_for("▸ [ Set it up for me ]")
    terminal.press("Enter")
    terminal.wait_for("Not now")
    terminal.press("Enter")
    terminal.wait_until(lambda: len(calls(box)) == 3, "three installs at once")
    terminal.wait_for("Installing gcc 15", "Installing CUDA 13.0", "Installing Python", "Waiting")
    terminal.press("Escape")
    terminal.wait_for("Overview")
    assert list(box.path(ENVS).iterdir()) == []


def test_three_keys_lead_to_a_tested_kernel(box, terminal):
    bare_laptop(box)
    (box.base / "gate").touch()
    terminal.start(PROGRAM, "setup", "--no-python")
    for page in ["▸ [ Set it up for me ]", "Not now", "Write, then run the sample"]:
        terminal.wait_for(page)
        terminal.press("Enter")
    terminal.wait_for("Result", "Ready")


def test_one_failed_install_does_not_undo_the_others(box):
    bare_laptop(box, trouble='case "$*" in *gxx_impl*) echo something odd; exit 1 ;; esac')
    (box.base / "gate").touch()
    answer = box.json("setup", "--yes", "--install", "toolkit,compiler,pycuda", status=1)
    assert answer["findings"][0]["evidence"][0] == "something odd"
    outcomes = {action["what"]: action["status"] for action in answer["installs"]}
    assert outcomes == {"compiler": "failed", "toolkit": "installed", "python": "installed"}


def test_pycuda_goes_into_a_venv_of_the_new_python(box):
    bare_laptop(box)
    answer = box.json("setup", "--dry-run", "--install", "toolkit,compiler,pycuda", status=0)
    *_, python, pycuda = answer["installs"]
    assert python["commands"][0].endswith(" python=3.11")
    assert pycuda["commands"][0].startswith(f"{python['prefix']}/bin/python3 -m venv ")


def test_a_python_that_the_user_named_is_not_exchanged(box):
    bare_laptop(box)
    request = ["--install", "toolkit,compiler,pycuda", "--python", box.bin / "python3"]
    assert box.json("setup", "--yes", *request, status=1)["primary"] == "install-lacks-means"
    assert calls(box) == []


def test_without_a_gpu_the_offer_is_not_the_default(box, terminal):
    box.script("/usr/bin/micromamba", "exit 1")
    terminal.start(PROGRAM).wait_for("▸ [ Step by step ]", "Set it up for me")


def test_step_numbers_never_go_backwards(box):
    bare_laptop(box)
    (box.base / "gate").touch()
    shown = box.run("setup", "--plain", "--no-python", stdin="2\n" + "\n" * 12, status=0).stdout
    numbers = re.findall(r"Step (\d) of", shown)
    assert numbers == sorted(numbers)
    assert len(set(numbers)) >= 6


def test_the_preview_offers_cudawizs_venv_to_new_terminals(box, terminal):
    toolchains.fake(box)
    python = wheels.venv(box, f"{ENVS}/python-3")
    terminal.start(PROGRAM, "setup", "--python", python)
    for page in ["Overview", "· Python", "· Compiler", "· CUDA", "· Architectures"]:
        terminal.wait_for(page, "Enter ")
        terminal.press("Enter")
    terminal.wait_for("· Preview", "Press v to use")
    terminal.press("v")
    terminal.wait_for("New terminals will use")
    terminal.press("Enter")
    terminal.wait_for("Result")
    assert box.spawn("bash", "-ic", "command -v python").stdout == f"{python}\n"


@pytest.mark.parametrize("made_here", [True, False])
def test_a_projects_venv_is_recommended_unless_it_was_downloaded(box, made_here):
    toolchains.fake(box)
    box.link("/usr/bin/python3", wheels.SYSTEM_PYTHON)
    wheels.venv(box, box.cwd / ".venv" if made_here else box.base / "elsewhere")
    if not made_here:
        shutil.move(box.base / "elsewhere", box.cwd / ".venv")
    chosen = box.json("setup", "--dry-run", status=0)["choice"]["python"]
    assert chosen.startswith(str(box.cwd / ".venv")) == made_here
