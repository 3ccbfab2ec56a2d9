"""Getting micromamba on a machine that has no conda, with the real pip and venv module."""

import os
import shutil
import subprocess

import pytest
from support import mock_driver, pythons, toolchains, wheels
from support.sandbox import PROGRAM

DOWNLOADED = "~/.cache/cudawiz/micromamba/bin/micromamba"

MICROMAMBA = """\
echo "$0 $CONDA_PKGS_DIRS $*" >> {base}/calls
mkdir -p "$4/conda-meta"
case "$*" in *gxx_impl*) cp -R {base}/gcc/. "$4" ;; *) cp -R {base}/cuda/. "$4" ;; esac"""

# Imitates py-rattler. If the test has made the pipe `gate`, it waits there in mid-install.
RATTLER = """\
import os, shutil
class VirtualPackage:
    detect = list
async def solve(channels, names, virtual_packages):
    with open("{base}/solved", "a") as log:
        print(*channels, *names, file=log)
async def install(packages, folder, show_progress):
    os.makedirs(folder + "/bin")
    shutil.copy("{base}/micromamba", folder + "/bin")
    if os.path.exists("{base}/gate"):
        assert open("{base}/gate").read() == "go"
"""


@pytest.fixture
def laptop(box):
    """Driver 570, which rules out NVIDIA's wheels, and an index that has py-rattler."""
    mock_driver.install(box, version="570.133.07", cuda="12.8")
    toolchains.fake_toolkit(box, "12.8", root=box.base / "cuda", on_path=False)
    toolchains.fake_compiler(box, "14.2.0", box.base / "gcc/bin/x86_64-conda-linux-gnu-g++")
    box.script(box.base / "micromamba", MICROMAMBA.format(base=box.base))
    files = {"rattler/__init__.py": RATTLER.format(base=box.base)}
    wheels.wheel(wheels.use_index(box), "py_rattler", "0.30.2", files)
    return box


def lines(path):
    return path.read_text().splitlines() if path.exists() else []


def install(box, *more, status=None):
    return box.json("setup", "--no-python", "--install", "toolkit,compiler", *more, status=status)


def add_python(box):
    python = wheels.venv(box)
    box.prepend("PATH", python.parent)
    return python


def test_micromamba_is_shown_first_and_downloaded_once_outside_the_users_python(laptop):
    python = add_python(laptop)
    laptop.env |= {"PIP_REQUIRE_VIRTUALENV": "1", "PYTHONDONTWRITEBYTECODE": "1"}
    before = laptop.snapshot()
    pip, rattler, conda = install(laptop, "--dry-run", status=0)["installs"][0]["commands"]
    assert "py-rattler" in pip and rattler.endswith("/micromamba conda-forge")
    assert conda.startswith(f"{laptop.path(DOWNLOADED)} create ")
    assert laptop.snapshot() == before

    files = wheels.files_of(python)
    assert install(laptop, "--yes")["choice"]["cuda"].endswith("envs/cuda-12.8")
    assert lines(laptop.base / "solved") == ["conda-forge micromamba"]
    assert wheels.files_of(python) == files
    assert list(laptop.tmp.iterdir()) == []


def test_a_python_without_pip_gets_it_from_a_temporary_venv(laptop):
    subprocess.run(
        [wheels.SYSTEM_PYTHON, "-m", "venv", "--without-pip", laptop.path("~/venv")], check=True
    )
    laptop.prepend("PATH", laptop.path("~/venv/bin"))
    assert " -m venv " in install(laptop, "--yes")["installs"][0]["commands"][0]
    assert laptop.path(DOWNLOADED).exists()


def test_without_pip_and_the_venv_module_it_takes_uv_or_one_command(laptop):
    pythons.debian(laptop, venv=False)
    shutil.rmtree(laptop.path("/usr/lib/python3/dist-packages"))
    toolchains.fake_compiler(laptop)
    finding = install(laptop, "--yes", status=1)["findings"][0]
    assert finding["code"] == "install-needs-conda"

    uv = laptop.script("~/.local/bin/uv", "")
    [plan] = install(laptop, "--dry-run", status=0)["installs"]
    assert plan["commands"][0].startswith(f"{uv} pip install ")


def test_a_profiles_folders_replace_the_network(laptop):
    add_python(laptop)
    toolchains.fake_compiler(laptop)
    laptop.write(laptop.cwd / "channel/noarch/repodata.json", "{}")
    laptop.write(
        laptop.cwd / "p.yaml", "format: 1\ntitle: T\nwheelhouse: wheels\nconda_channel: channel"
    )
    (laptop.cwd / "wheels").mkdir()
    for fill in [
        lambda: shutil.move(next(laptop.base.glob("index/*")), laptop.cwd / "wheels"),
        lambda: laptop.write(laptop.cwd / "channel/linux-64/micromamba-2.9.0-0.conda"),
    ]:
        refused = install(laptop, "--yes", "--profile", "p.yaml", status=1)
        assert refused["primary"] == "install-needs-conda"
        fill()
    install(laptop, "--yes", "--profile", "p.yaml")
    assert lines(laptop.base / "solved") == [f"{(laptop.cwd / 'channel').as_uri()} micromamba"]


def start(box, goal, *more):
    argv = [PROGRAM, "setup", "--yes", "--no-python", "--install", goal, *more]
    return subprocess.Popen(argv, env=box.env, cwd=box.cwd, stderr=subprocess.PIPE, text=True)


@pytest.mark.parametrize("first_is_killed", [False, True])
def test_a_second_install_waits_for_the_download(laptop, first_is_killed):
    add_python(laptop)
    toolchains.fake_compiler(laptop)
    laptop.write(laptop.cwd / "older.yaml", "format: 1\ntitle: T\nrequirements: {cuda: 12.4}")
    gate = laptop.base / "gate"
    os.mkfifo(gate)
    with start(laptop, "toolkit") as first, open(gate, "w") as opened:
        gate.unlink()
        with start(laptop, "toolkit", "--profile", "older.yaml") as second:
            assert any("get_micromamba" in line for line in second.stderr)
            assert lines(laptop.base / "calls") == []
            if first_is_killed:
                first.kill()
            else:
                opened.write("go")
                opened.close()
            second.communicate()
        first.communicate()
    assert len(lines(laptop.base / "solved")) == 1 + first_is_killed
    caches = {call.split()[1] for call in lines(laptop.base / "calls")}
    assert len(caches) == 2 - first_is_killed  # mamba would lock a shared one


def test_micromamba_beside_the_program_is_used_even_from_that_folder(laptop):
    laptop.program = shutil.copy(PROGRAM, laptop.cwd)
    beside = shutil.copy(laptop.base / "micromamba", laptop.cwd)
    install(laptop, "--yes")
    assert [call.split()[0] for call in lines(laptop.base / "calls")] == [beside] * 2


def test_micromamba_that_others_could_have_put_there_is_not_used(laptop):
    laptop.program = shutil.copy(PROGRAM, laptop.cwd)
    shutil.copy(laptop.base / "micromamba", laptop.cwd)
    laptop.cwd.chmod(0o1777)
    install(laptop, "--yes", status=1)
    assert lines(laptop.base / "calls") == []


@pytest.mark.full
def test_the_real_micromamba_arrives_and_installs_a_toolkit(box):
    box.env |= {k: v for k, v in os.environ.items() if "CERT" in k or "proxy" in k.lower()}
    mock_driver.install(box, version="570.133.07", cuda="12.8")
    toolchains.add_compiler(box)
    add_python(box)
    answer = box.json("setup", "--yes", "--no-python", "--install", "toolkit", timeout=900)
    assert [action["status"] for action in answer["installs"]] == ["installed"], answer["findings"]
    assert box.spawn(box.path(DOWNLOADED), "--version").returncode == 0
    assert [path.name for path in box.path("~/.cache").iterdir()] == ["cudawiz"]
