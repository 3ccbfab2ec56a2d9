"""Installing Python packages never harms those that are there. The venvs and pip are real."""

import os
import shutil
import signal
import subprocess
import time

import pytest
from support import pythons, toolchains, wheels
from support.sandbox import PROGRAM
from support.wheels import evaluate, files_of, wheel

ENVS = "~/.local/share/cudawiz/envs"


@pytest.fixture
def index(box):
    toolchains.fake(box)
    return wheels.use_index(box)


@pytest.fixture
def python(box, index):
    """The user's venv, whose package "thesis" needs an old NumPy."""
    python = wheels.venv(box)
    wheel(index, "numpy", "1.24.4", script="numpy:print")
    wheel(index, "thesis", "1", needs=["numpy (<1.25)"])
    wheels.pip_install(box, python, "thesis")
    wheel(index, "numpy", "2.4.6", script="numpy:print")
    return python


def request(box, python, packages, offline=False):
    wheelhouse = f"wheelhouse: {box.base / 'index'}\n" * offline
    box.write(box.cwd / "p.yaml", f"format: 1\npackages: [{packages}]\n{wheelhouse}")
    return ["setup", "--profile", "p.yaml", "--name", "Ada", "--python", python]


def install(box, python, packages, status=3, **options):
    command = request(box, python, packages, **options)
    return box.json(*command, "--yes", "--install", "packages", status=status)


def test_a_new_package_goes_into_the_users_venv_with_its_script(box, index, python):
    files = {"course/__init__.py": "def main(): print('hello')\n"}
    wheel(index, "course", "1", files, needs=["numpy"], script="course:main")
    before = files_of(python)
    answer = install(box, python, "course")
    assert answer["choice"]["python"] == str(python)
    assert answer["installs"][0]["changes"] == [
        {"name": "course", "before": None, "after": "1", "address": None, "breaks": []}
    ]
    assert before.items() <= files_of(python).items()
    assert box.spawn(python.with_name("course")).stdout == "hello\n"
    assert box.spawn(python, "-m", "pip", "uninstall", "--yes", "course").returncode == 0
    assert files_of(python) == before


@pytest.mark.parametrize("offline", [False, True])
@pytest.mark.parametrize("wanted", ["numpy>=1.26", "course"])
def test_a_change_to_an_installed_package_goes_into_a_new_venv(box, index, python, wanted, offline):
    wheel(index, "course", "1", needs=["numpy>=2"])
    before = files_of(python)
    answer = install(box, python, wanted, offline=offline)
    assert files_of(python) == before
    assert answer["conflicts"][0]["changes"] == [
        {
            "name": "numpy",
            "before": "1.24.4",
            "after": "2.4.6",
            "address": None,
            "breaks": ["thesis needs numpy<1.25"],
        }
    ]
    assert answer["choice"]["python"].startswith(str(box.path(ENVS)))
    assert evaluate(box, answer["choice"]["python"], "numpy") == "2.4.6"

    again = install(box, python, wanted, offline=offline)
    assert (again["changed"], again["installs"], again["choice"]) == (False, [], answer["choice"])


def test_a_dry_run_with_a_wheelhouse_shows_both_versions(box, python):
    before = box.snapshot()
    command = request(box, python, "numpy>=1.26", offline=True)
    shown = box.run(*command, "--dry-run", "--install", "packages", status=0).stdout
    assert "numpy 1.24.4 2.4.6 thesis needs numpy<1.25" in " ".join(shown.split())
    assert "into a new venv" in shown
    assert box.snapshot() == before


def test_enter_alone_keeps_the_users_packages(box, python):
    before = files_of(python)
    box.run(*request(box, python, "numpy>=1.26"), "--plain", stdin="\n" * 20, status=3)
    assert files_of(python) == before
    assert evaluate(box, next(box.path(ENVS).glob("*/bin/python")), "numpy") == "2.4.6"


def test_the_user_may_ask_for_the_change_and_keeps_their_own_files(box, python):
    notes = box.write(pythons.site(python) / "numpy/my_notes.txt", "mine")
    command = request(box, python, "numpy>=1.26", offline=True)
    shown = box.run(*command, "--plain", stdin="\n" * 6 + "2\n" + "\n" * 10, status=3).stdout
    assert "You chose to change these packages" in shown
    assert evaluate(box, python, "numpy") == "2.4.6"
    assert [path.name for path in pythons.site(python).glob("numpy-*")] == ["numpy-2.4.6.dist-info"]
    assert notes.read_text() == "mine"
    assert not box.path(ENVS).exists()


def test_a_package_that_would_overwrite_anothers_file_goes_into_a_new_venv(box, index, python):
    wheel(index, "rival", "1", {"rival.py": "", "thesis/__init__.py": "VERSION = 'rival'\n"})
    before = files_of(python)
    answer = install(box, python, "rival")
    assert files_of(python) == before
    assert answer["conflicts"][0]["file"].endswith("site-packages/thesis/__init__.py")
    assert answer["choice"]["python"] != str(python)


def test_a_package_that_would_hide_the_users_module_goes_into_a_new_venv(box, index, python):
    box.write(pythons.site(python) / "helpers.py", "VERSION = 'mine'")
    wheel(index, "helpers", "1")
    assert install(box, python, "helpers")["choice"]["python"] != str(python)
    assert evaluate(box, python, "helpers") == "mine"


def add_dependency_by_address(box, index):
    ours = wheel(box.base / "private", "labtools", "1", {"labtools.py": "VERSION = 'ours'"})
    wheel(index, "labtools", "1")
    return f"labtools @ {ours.as_uri()}"


def test_a_dependency_by_address_comes_from_that_address(box, index, python):
    wheel(index, "course", "1", needs=[add_dependency_by_address(box, index)])
    install(box, python, "course")
    assert evaluate(box, python, "labtools") == "ours"


def test_packages_can_share_a_namespace(box, index, python):
    wheel(index, "left", "1", {"space/__init__.py": "", "space/left.py": "VERSION = 'l'"})
    wheel(index, "right", "1", {"space/__init__.py": "", "space/right.py": "VERSION = 'r'"})
    wheels.pip_install(box, python, "left")
    assert install(box, python, "right")["choice"]["python"] == str(python)
    assert [evaluate(box, python, f"space.{side}") for side in ("left", "right")] == ["l", "r"]


def test_a_failed_install_leaves_the_venv_as_it_was(box, index, python):
    wheel(index, "course", "1", needs=["absent"])
    before = files_of(python)
    assert install(box, python, "course", status=1)["primary"] == "install-package-not-found"
    assert files_of(python) == before


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL])
def test_a_stopped_install_leaves_the_venv_working(box, index, python, stop):
    wheel(index, "big", "1", {f"big/m{number}.py": "" for number in range(6000)})
    before = files_of(python)
    argv = [PROGRAM, *request(box, python, "big"), "--yes", "--install", "packages"]
    running = subprocess.Popen(argv, env=box.env, cwd=box.cwd, stderr=subprocess.DEVNULL)
    stage = pythons.site(python) / "cudawiz-stage"
    while running.poll() is None and not any(stage.glob("lib/*/*/big/m100.py")):
        time.sleep(0.002)
    running.send_signal(stop)
    assert running.wait() == -stop
    assert {
        path: data for path, data in files_of(python).items() if "cudawiz" not in str(path)
    } == before
    assert stage.exists() == (stop == signal.SIGKILL)

    install(box, python, "big")
    assert len(os.listdir(pythons.site(python) / "big")) == 6000
    assert not list(pythons.site(python).glob("*cudawiz*"))


def test_cudawizs_own_venv_keeps_what_the_user_put_there(box, index):
    for name in ("course", "mine", "extra"):
        wheel(index, name, "1")
    wheel(index, "course", "2", needs=["extra ; extra == 'more'"])
    own = install(box, wheels.SYSTEM_PYTHON, "course==1")["choice"]["python"]
    wheels.pip_install(box, own, "mine")
    notes = box.write(box.path(ENVS) / os.listdir(box.path(ENVS))[0] / "notes.txt", "mine")

    assert install(box, wheels.SYSTEM_PYTHON, "'pip[extra]'")["choice"]["python"] == own
    assert install(box, wheels.SYSTEM_PYTHON, "course==2")["choice"]["python"] != own
    assert [evaluate(box, own, name) for name in ("mine", "course")] == ["1", "1"]
    assert notes.exists()


def test_the_users_pip_settings_do_not_redirect_the_install(box, python):
    box.write("~/.config/pip/pip.conf", "[global]\nquiet = 2\n[install]\nuser = true\n")
    box.env["PIP_TARGET"] = str(box.home / "elsewhere")
    before = files_of(python)
    assert (
        evaluate(box, install(box, python, "numpy>=1.26")["choice"]["python"], "numpy") == "2.4.6"
    )
    assert files_of(python) == before
    assert not box.path("~/elsewhere").exists()


@pytest.mark.full
@pytest.mark.parametrize("installer", ["pip==20.0.2", "pip==21.2.4", "pip==22.0.2", "pip", "uv"])
def test_old_and_new_installers_give_the_same(box, index, python, installer):
    target = box.base / "installer"
    fetch = ["-m", "pip", "install", "--quiet", "--target", target, installer]
    subprocess.run([python, *fetch], check=True)
    for old in pythons.site(python).glob("pip*"):
        shutil.rmtree(old)
    for new in target.glob("pip*"):
        new.rename(pythons.site(python) / new.name)
    box.link("/usr/bin/uv", target / "bin/uv")
    by_address = [add_dependency_by_address(box, index)] * (installer != "uv")  # uv refuses these
    wheel(index, "my_course", "1.0.post1", needs=["numpy", *by_address], script="os:getcwd")
    before = files_of(python)

    assert install(box, python, "my-course", offline=True)["choice"]["python"] == str(python)
    assert evaluate(box, python, "my_course") == "1.0.post1"
    assert evaluate(box, python, "labtools") == "ours" * len(by_address)
    assert str(python) in python.with_name("my_course").read_text()
    assert install(box, python, "numpy>2", offline=True)["conflicts"][0]["changes"][0]["breaks"]
    assert before.items() <= files_of(python).items()
