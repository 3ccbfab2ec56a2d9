"""Installing a toolkit and a compiler, with scripts in place of the installers."""

import os
import shutil
import signal
import subprocess

import pytest
from support import faults, mock_driver, mock_runtime, pythons, toolchains
from support.sandbox import PROGRAM

ENVS = "~/.local/share/cudawiz/envs"

# Notes its arguments, "downloads" into the cache, and copies a prepared tree to the prefix.
MICROMAMBA = """\
echo "$*" >> {base}/calls
mkdir -p "$4/conda-meta" "$CONDA_PKGS_DIRS" ~/.conda
echo "$4" >> ~/.conda/environments.txt
echo package >> "$CONDA_PKGS_DIRS/download"
{trouble}
case "$*" in *gxx_impl*) cp -R {base}/gcc/. "$4" ;; *) cp -R {base}/cuda/. "$4" ;; esac"""

PIP_DISTRUSTS = (
    "Retrying (Retry(total=0)) after connection broken by SSLError([SSL: CERTIFICATE_VERIFY_FAILED]"
)


def micromamba(box, cuda="13.0", gcc="15.1.0", trouble=""):
    toolchains.fake_toolkit(box, cuda, root=box.base / "cuda", on_path=False)
    toolchains.fake_compiler(box, gcc, box.base / "gcc/bin/x86_64-conda-linux-gnu-g++")
    box.script("/usr/bin/micromamba", MICROMAMBA.format(base=box.base, trouble=trouble))


def python_without_pip(box, **options):
    """With it, micromamba cannot be downloaded."""
    pythons.debian(box, venv=False, **options)
    shutil.rmtree(box.path("/usr/lib/python3/dist-packages"))


def calls(box):
    noted = box.base / "calls"
    return noted.read_text().splitlines() if noted.exists() else []


def environments(box):
    return sorted(path.name for path in box.path(ENVS).glob("*"))


def preview(box, wanted="toolkit,compiler", *more, status=0):
    before = box.snapshot()
    answer = box.json("setup", "--dry-run", "--install", wanted, *more, status=status)
    assert (box.snapshot(), calls(box)) == (before, [])
    return answer


def install(box, wanted="toolkit,compiler", *more, status=3):
    return box.json("setup", "--yes", "--install", wanted, *more, status=status)


def labels(answer):
    return [plan["label"] for plan in answer["installs"]]


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        (["--install", "toolkit,driver"], '"driver"'),
        (["--install", ","], "separated by commas"),
        (["--install", "toolkit", "--install-from", "apt"], '"apt"'),
        (["--install-from", "conda"], "--install toolkit"),
        (["--install", "pycuda", "--no-python"], "--no-python"),
        (["--install", "pycuda", "--pycuda-source", "nowhere"], "no such file"),
        (["--install", "pycuda", "--pycuda-source", "."], "no PyCUDA in it"),
    ],
)
def test_bad_options_are_named(box, arguments, named):
    assert named in box.run("setup", "--yes", *arguments, status=2).stderr
    assert box.snapshot() == {}


@pytest.mark.parametrize(
    ("gpu", "driver", "ceiling", "expected"),
    [
        (mock_driver.RTX_3060, "580.65.06", "13.0", ["CUDA 13.0"]),
        (mock_driver.GTX_1050, "580.65.06", "13.0", ["CUDA 12.9"]),
        (mock_driver.RTX_3060, "550.54.14", "12.4", ["gcc 13", "CUDA 12.4"]),
    ],
)
def test_the_release_suits_driver_and_gpu_and_a_compiler_comes_only_if_needed(
    box, gpu, driver, ceiling, expected
):
    mock_driver.install(box, [gpu], version=driver, cuda=ceiling)
    toolchains.fake_compiler(box, "14.2.0")
    micromamba(box)
    assert labels(preview(box)) == expected


def test_named_architectures_hold_the_release_back(box):
    micromamba(box)
    assert labels(preview(box, "toolkit,compiler", "--arch", "6.1")) == ["gcc 14", "CUDA 12.9"]


def test_the_commands_shown_are_those_run_and_a_second_run_does_nothing(box):
    micromamba(box)
    shown = [plan["commands"][0] for plan in preview(box)["installs"]]

    result = box.run("setup", "--yes", "--install", "toolkit,compiler", status=3)

    assert sorted(f"{box.bin}/micromamba {call}" for call in calls(box)) == sorted(shown)
    assert all(command in result.stderr for command in shown)
    assert "MB to download" in result.stderr
    again = install(box)
    assert (again["changed"], again["installs"], len(calls(box))) == (False, [], 2)
    assert again["choice"]["cuda"] == str(box.path(ENVS) / "cuda-13.2")


def test_a_working_toolchain_is_left_alone(box):
    toolchains.fake(box)
    micromamba(box)
    assert install(box)["installs"] == []
    assert calls(box) == []


def test_a_compiler_follows_when_the_test_compile_refuses_the_installed_one(box):
    toolchains.fake_compiler(box, "30.0.0", "/usr/bin/clang++", family="clang")
    micromamba(box)
    answer = install(box)
    assert labels(answer) == ["CUDA 13.2", "gcc 15"]
    assert answer["choice"]["cxx"].endswith("gcc-15/bin/x86_64-conda-linux-gnu-g++")


def test_a_damaged_toolkit_with_the_users_files_in_it_is_not_deleted(box):
    toolchains.fake_compiler(box)
    micromamba(box)
    notes = box.write(f"{ENVS}/cuda-13.2/notes.txt", "mine")
    assert install(box)["choice"]["cuda"] == str(box.path(ENVS) / "cuda-13.2-2")
    assert notes.read_text() == "mine"


def test_output_keeps_the_install_within_its_folder(box):
    micromamba(box)
    answer = install(box, "toolkit,compiler", "--output", "out")
    assert answer["choice"]["cuda"] == str(box.cwd / "out/envs/cuda-13.2")
    assert box.snapshot() == {}


def test_without_conda_cuda_13_comes_from_wheels(box):
    pythons.debian(box)
    toolchains.fake_compiler(box)
    [plan] = preview(box)["installs"]
    assert plan["route"] == "wheels"
    assert " -m venv " in plan["commands"][0]
    assert "'cuda-toolkit[nvcc,cudart,cccl,curand,profiler]==13.2.*'" in plan["commands"][1]


@pytest.mark.parametrize(
    ("driver", "ceiling", "more", "code"),
    [
        ("550.54.14", "12.4", [], "install-needs-conda"),
        ("550.54.14", "12.4", ["--install-from", "wheels"], "install-has-no-wheels"),
        ("470.42.01", "11.4", [], "install-has-no-package"),
    ],
)
def test_what_cannot_be_installed_is_refused_with_the_reason(box, driver, ceiling, more, code):
    mock_driver.install(box, version=driver, cuda=ceiling)
    python_without_pip(box)
    toolchains.fake_compiler(box, "9.5.0")
    answer = install(box, "toolkit", *more, status=1)
    assert answer["primary"] == code
    assert "no-toolkit" in [finding["code"] for finding in answer["findings"]]
    assert box.snapshot() == {}


@pytest.mark.parametrize(
    ("distro", "command"),
    [
        ("ubuntu", "sudo apt update && sudo apt install g++ python3.11-venv python3.11-dev"),
        ("fedora", "sudo dnf install gcc-c++ python3-pip 'pkgconfig(python-3.11)'"),
        ("opensuse", "sudo zypper install gcc-c++ python311-pip python311-devel"),
    ],
)
def test_all_missing_means_are_one_command(box, distro, command):
    box.distro(distro, "24")
    python_without_pip(box, headers=False)
    toolchains.fake_compiler(box, c_only=True)
    answer = install(box, "toolkit,compiler,pycuda", status=1)
    assert answer["primary"] == "install-lacks-means"
    assert sum(finding["severity"] == "error" for finding in answer["findings"]) == 2  # no toolkit
    assert answer["findings"][0]["fix"][1:] == [f"$ {command}"]
    assert box.snapshot() == {}


def test_missing_headers_of_the_users_venv_stop_the_large_download(box):
    micromamba(box)
    base = pythons.debian(box, headers=False)
    pythons.activate(box, pythons.venv(box, "~/work", base, "3.11.2"))
    assert install(box, "toolkit,compiler,pycuda", status=1)["primary"] == "install-lacks-means"
    assert calls(box) == []


def test_a_small_disk_is_refused_before_the_download(box):
    micromamba(box)
    setup = [PROGRAM, "setup", "-y", "--install", "toolkit,compiler"]
    result = faults.with_mounts(box, 'tmpfs size=50m "$HOME"; "$@"', *setup)
    assert result.returncode == 1
    assert "has 52 MB free" in " ".join(result.stdout.split())
    assert calls(box) == []


@pytest.mark.parametrize(
    ("message", "code"),
    [
        ("critical libmamba Download error (6) Could not resolve", "install-has-no-network"),
        ("Download error (60) SSL peer certificate was not OK", "install-distrusts-certificate"),
        (PIP_DISTRUSTS, "install-distrusts-certificate"),
        ("OSError: No space left on device", "install-lacks-room"),
        ("something unheard of", "install-failed"),
    ],
)
def test_a_failed_installer_is_explained_and_leaves_only_its_downloads(box, message, code):
    toolchains.fake_compiler(box)
    micromamba(box, trouble=f"echo '{message}' >&2; exit 1")
    answer = install(box, status=1)
    assert answer["primary"] == code
    assert message in answer["findings"][0]["evidence"][0]
    assert message in (box.state / "logs/install.log").read_text()
    assert environments(box) == []

    micromamba(box)
    assert labels(install(box)) == ["CUDA 13.2"]
    [download] = box.path("~/.cache/cudawiz/conda").glob("**/download")
    assert download.read_text() == "package\n" * 2


def test_an_installer_that_delivers_nothing_has_failed(box):
    toolchains.fake_compiler(box)
    micromamba(box, trouble="exit 0")
    assert "left no bin/nvcc" in install(box, status=1)["findings"][0]["message"]
    assert environments(box) == []


def start_and_hang(box):
    """Returns once the installer has made half an environment."""
    ready = box.base / "ready"
    os.mkfifo(ready)
    toolchains.fake_compiler(box)
    micromamba(box, trouble=f'cp -R {box.base}/cuda/bin "$4"; echo > {ready}; exec sleep 60')
    argv = [PROGRAM, "setup", "--yes", "--install", "toolkit"]
    running = subprocess.Popen(argv, env=box.env, cwd=box.cwd, stderr=subprocess.DEVNULL)
    ready.read_text()
    return running


def test_an_interrupt_leaves_nothing_half_made(box):
    running = start_and_hang(box)
    running.send_signal(signal.SIGINT)
    assert running.wait() == -signal.SIGINT
    assert environments(box) == []
    assert list(box.tmp.iterdir()) == []


def test_a_second_run_waits_its_turn_and_the_next_clears_up_after_a_kill(box):
    running = start_and_hang(box)
    assert "Another cudawiz" in install(box, "toolkit", status=1)["findings"][0]["message"]
    running.kill()
    running.wait()
    assert box.json("setup", "--yes", status=1)["primary"] == "no-toolkit"
    assert environments(box) == []


def test_the_wizard_asks_once_for_all_that_a_fresh_system_lacks(box, terminal):
    python_without_pip(box, headers=False)
    terminal.start(PROGRAM, "setup")
    terminal.wait_for("This is your machine")
    terminal.press("Enter")
    terminal.wait_for("· Python", "Show the one command")
    terminal.press("Enter")
    terminal.wait_for("apt install g++ python3.11-venv python3.11-dev")
    pythons.debian(box)
    terminal.press("Right", "Enter")
    terminal.wait_for("· Python", "recommended", without="Show the one command")


def reach_the_offer(terminal):
    terminal.start(PROGRAM, "setup", "--no-python")
    if "▸ [ Step by step ]" not in terminal.wait_for("Step by step"):
        terminal.press("Right")
    terminal.press("Enter")
    terminal.wait_for("· Python")
    terminal.press("Enter")
    terminal.wait_for("· Compiler", "and a compiler, without root")
    terminal.press("Enter")
    terminal.wait_for("· Install", "MB to download", "micromamba")


def test_enter_alone_installs_what_a_gpu_machine_lacks(box, terminal):
    mock_runtime.install(box)
    micromamba(box)
    reach_the_offer(terminal)
    terminal.wait_for("The download is 388 MB")
    assert calls(box) == []
    terminal.press("Enter")
    terminal.wait_for("· Compiler", "compiles with CUDA 13.0")
    assert environments(box) == ["cuda-13.0", "gcc-15"]


def test_enter_alone_downloads_nothing_without_a_gpu(box, terminal):
    micromamba(box)
    reach_the_offer(terminal)
    terminal.wait_for("no NVIDIA GPU")
    terminal.press("Enter")
    terminal.wait_for("and a compiler, without root")
    assert calls(box) == []


def test_progress_follows_the_disk_and_escape_cancels(box, terminal):
    mock_runtime.install(box)
    grow = f'{shutil.which("truncate")} -s 1115MB "$4/part"'
    micromamba(box, trouble=f"{grow}; exec sleep 60")
    reach_the_offer(terminal)
    terminal.press("Enter")
    terminal.wait_for("Installing gcc 15: 50%")
    terminal.press("Escape")
    terminal.wait_for("and a compiler, without root")
    assert environments(box) == []
