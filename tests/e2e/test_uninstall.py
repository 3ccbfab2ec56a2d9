"""Removing what cudawiz has put on the disk, and nothing that is the user's."""

import json
import os
import shutil
import subprocess

import pytest
from support import pythons, released_home, toolchains, wheels
from support.sandbox import PROGRAM

ENVS = "~/.local/share/cudawiz/envs"
MB = 1000 * 1000

# Like the real one, it links a large file from its cache, and lists the environment.
MICROMAMBA = """\
mkdir -p "$4/conda-meta" "$CONDA_PKGS_DIRS" ~/.conda
echo "$4" >> ~/.conda/environments.txt
head -c 3000000 /dev/urandom > "$CONDA_PKGS_DIRS/${{4##*/}}.so"
ln "$CONDA_PKGS_DIRS/${{4##*/}}.so" "$4/large.so"
case "$*" in *gxx_impl*) cp -R {base}/gcc/. "$4" ;; *) cp -R {base}/cuda/. "$4" ;; esac"""


def install_toolchain(box, *more):
    toolchains.fake_toolkit(box, "13.2", root=box.base / "cuda", on_path=False)
    toolchains.fake_compiler(box, "15.1.0", box.base / "gcc/bin/x86_64-conda-linux-gnu-g++")
    box.script("/usr/bin/micromamba", MICROMAMBA.format(base=box.base))
    box.run("setup", "--yes", "--no-python", "--install", "toolkit,compiler", *more, status=3)
    return box.path(ENVS) / "cuda-13.2", box.path(ENVS) / "gcc-15"


def install_venv(box):
    """A venv that cudawiz makes with the real pip, with a profile's package in it."""
    released_home.machine(box)
    course = ["--profile", "profile.yaml", "--install", "packages", "--report", box.tmp / "r.json"]
    box.run("setup", "--yes", *course, status=0)
    box.run("setup", "--yes", "--emit", "activate,jupyter,module", status=0)
    (venv,) = box.path(ENVS).iterdir()
    return venv


def use_system_toolchain(box, *more):
    cuda, cxx = toolchains.fake(box)
    box.run("setup", "--yes", "--no-python", "--cuda", cuda, "--cxx", cxx, *more, status=3)


def uninstall(box, *more):
    return box.json("uninstall", "--yes", *more, status=0)


def left(box):
    return sorted(path.name for path in box.path(ENVS).glob("*"))


def test_the_home_folder_ends_as_it_began(box):
    box.write("~/.bashrc", "alias l=ls\n")
    before = box.snapshot()
    install_toolchain(box, "--shell-init", "--emit", "cmake,module")
    use_system_toolchain(box, "--use", "second")
    box.run("sample", "--keep", "~/lesson")

    installed = box.snapshot()
    listing = box.run("uninstall", "--dry-run", status=0).stdout
    assert f"{ENVS}/cuda-13.2 3 MB" in " ".join(listing.split())
    assert "program itself" in listing
    assert "--yes" in box.run("uninstall", status=2).stderr
    assert box.snapshot() == installed

    answer = uninstall(box)
    assert (answer["changed"], answer["kept"]) == (True, [])
    assert 6 * MB < answer["bytes"] < 7 * MB  # the linked files count once
    assert box.snapshot() == before
    assert uninstall(box)["changed"] is False
    assert box.snapshot() == before


def test_the_users_lines_edits_and_conda_environments_stay(box):
    listed = box.write("~/.conda/environments.txt", "/opt/mine\n")
    install_toolchain(box, "--shell-init")
    box.run("sample", "--keep", "~/lesson")
    for path in [box.path("~/.bashrc"), box.config / "env.sh", box.path("~/lesson/kernels.cu")]:
        path.write_text(path.read_text() + "# mine\n")

    kept = {item["path"] for item in uninstall(box)["kept"]}

    assert kept == {str(box.config / "env.sh"), str(box.path("~/lesson"))}
    assert box.path("~/.bashrc").read_text().strip() == "# mine"
    assert [path.name for path in box.config.iterdir()] == ["env.sh"]
    assert box.path("~/lesson/Makefile").exists()
    assert listed.read_text() == "/opt/mine\n"


def test_a_venv_that_was_only_used_is_removed(box):
    venv = install_venv(box)
    assert box.spawn(venv / "bin/python", "-m", "slides").returncode == 0
    assert uninstall(box)["kept"] == []
    assert box.snapshot() == {}


def test_a_venv_with_the_users_package_needs_its_own_yes(box, terminal):
    venv = install_venv(box)
    wheels.pip_install(box, venv / "bin/python", wheels.wheel(box.base, "thesis", "1.0"))
    # A later install by cudawiz must not claim that package.
    wheels.wheel(box.cwd / "wheels", "extra", "1.0")
    box.write(box.cwd / "more.yaml", "format: 1\ntitle: T\npackages: extra\nwheelhouse: wheels")
    box.run("setup", "--yes", "--profile", "more.yaml", "--install", "packages", status=0)

    [kept] = uninstall(box)["kept"]
    assert kept["reason"].endswith("your own: thesis.")
    assert wheels.evaluate(box, venv / "bin/python", "thesis") == "1.0"
    assert "cudawiz" not in (venv / "bin/activate").read_text().replace(str(venv), "")

    terminal.start("/bin/sh", "-c", '"$0" uninstall; "$0" uninstall; read line', PROGRAM)
    terminal.wait_for("thesis", "Also remove")
    terminal.press("Enter")
    terminal.wait_for("nothing to remove")
    assert venv.exists()
    terminal.type("y\n")
    terminal.wait_for("That freed")
    assert not box.path("~/.local").exists()


@pytest.mark.parametrize("name", ["notes.txt", "include/cuda.h", "odd\nname"])
def test_a_file_that_the_user_added_or_changed_keeps_its_environment(box, name):
    cuda, _ = install_toolchain(box)
    box.write(cuda / name, "my own words")
    [kept] = uninstall(box)["kept"]
    assert (kept["path"], kept["verdict"]) == (str(cuda), "ask")
    assert name in kept["reason"]
    assert box.path("~/.conda/environments.txt").read_text() == f"{cuda}\n"


def test_the_base_of_the_users_venv_stays(box):
    _, gcc = install_toolchain(box)
    pythons.venv(box, "~/venv", gcc / "bin/python3", "3.12.1")
    [kept] = uninstall(box)["kept"]
    assert "~/venv" in kept["reason"]
    assert left(box) == ["gcc-15"]


def test_output_leaves_the_users_files_in_that_folder(box):
    own = [box.write(box.cwd / name, "mine") for name in ["cache/a", "state/b", "envs/mine/c"]]
    before = set(box.cwd.rglob("*"))
    install_toolchain(box, "--output", ".")
    uninstall(box, "--output", ".")
    assert set(box.cwd.rglob("*")) == before > set(own)

    install_toolchain(box, "--output", "out")
    uninstall(box, "--output", "out")
    assert set(box.cwd.rglob("*")) == before


@pytest.mark.parametrize("data", ["", "cudawiz", "cudawiz/conda"])
def test_folders_that_coincide_or_nest_lose_nothing_that_stays(box, data):
    box.env["XDG_CACHE_HOME"] = box.env["XDG_STATE_HOME"] = str(box.base / "scratch")
    box.env["XDG_DATA_HOME"] = str(box.base / "scratch" / data)
    install_toolchain(box)
    envs = box.base / "scratch" / data / "cudawiz/envs"
    own = box.write(envs / "cuda-13.2/mine.txt", "mine")
    uninstall(box, "--unused")
    assert own.exists() and (envs / "gcc-15").exists()
    assert box.json("undo", "--dry-run")["undone"]
    uninstall(box)
    assert own.exists() and not (envs / "gcc-15").exists()


@pytest.mark.parametrize("more", [[], ["--unused"]])
def test_output_leaves_what_only_has_one_of_our_names(box, more):
    names = "cache/.cache/huggingface/model cache/pip/a cache/conda/pkgs/b state/proofs/lemma.tex"
    names += " envs/python-3.11/pyvenv.cfg envs/cuda-12.1/conda-meta/history"
    own = [box.write(box.cwd / name, "mine") for name in names.split()]
    use_system_toolchain(box, "--output", ".")
    uninstall(box, "--output", ".", *more)
    assert [path for path in own if not path.exists()] == []


def test_a_cache_that_is_a_link_to_a_shared_folder_stays(box):
    own = box.write("~/scratch/conda/bin/conda", "mine")
    box.path("~/.cache").mkdir(exist_ok=True)
    box.path("~/.cache/cudawiz").symlink_to(box.path("~/scratch"))
    assert [item["verdict"] for item in uninstall(box)["kept"]] == ["ask"]
    assert own.exists()


def test_unused_spares_what_an_output_set_up_uses(box):
    install_toolchain(box)
    box.run("setup", "--yes", "--no-python", "--output", "project/out", status=3)
    box.write(box.cwd / "ansible/setup.yaml", "- hosts: all")
    use_system_toolchain(box)
    uninstall(box, "--unused")
    assert left(box) == ["cuda-13.2", "gcc-15"]

    (box.cwd / "project").rename(box.cwd / ".hidden")
    listing = box.run("uninstall", "--unused", status=2).stdout
    assert "with --output in other folders" in " ".join(listing.split())


def test_unused_asks_about_a_python_that_an_unseen_venv_may_need(box):
    box.script(box.base / "gcc/bin/python3", "exit 1")
    _, gcc = install_toolchain(box)
    use_system_toolchain(box)
    [kept] = uninstall(box, "--unused")["kept"]
    assert (kept["path"], kept["verdict"]) == (str(gcc), "ask")
    assert "may need it" in kept["reason"]


def test_one_set_up_cannot_be_named(box):
    use_system_toolchain(box, "--use", "old")
    assert "undo --all --use old" in box.run("uninstall", "-y", "--use", "old", status=2).stderr


def test_unused_spares_every_set_up_and_its_parts(box):
    install_toolchain(box, "--use", "course")
    use_system_toolchain(box)
    answer = uninstall(box, "--unused")
    assert [item["what"] for item in answer["removed"]] == ["downloads"]
    assert answer["bytes"] < MB  # the environments still hold the linked files

    use_system_toolchain(box, "--use", "course")
    uninstall(box, "--unused")
    assert left(box) == []
    box.run("doctor", "--use", "course", status=3)
    assert box.json("undo", "--dry-run")["undone"]


def test_unused_spares_what_another_machine_last_used(box):
    install_toolchain(box)
    (record,) = box.state.glob("proofs/*/default.json")
    moved = record.read_text().replace(str(box.home), "/nfs/ada")
    other = box.write(box.state / "proofs/gpu-node/default.json", moved)
    use_system_toolchain(box)
    uninstall(box, "--unused")
    assert left(box) == ["cuda-13.2", "gcc-15"]

    other.write_text("{")
    assert str(other) in box.run("uninstall", "--unused", "--yes", status=2).stderr
    assert left(box) == ["cuda-13.2", "gcc-15"]


def test_unused_spares_the_toolkit_of_a_pycuda_in_the_users_venv(box):
    cuda, _ = install_toolchain(box)
    use_system_toolchain(box)
    python = pythons.venv(box, "~/venv", pythons.debian(box), "3.11.2")
    pythons.pycuda(box, python, run_path=cuda / "lib64")
    uninstall(box, "--unused")
    assert left(box) == ["cuda-13.2"]
    assert "The PyCUDA in ~/venv" in box.run("uninstall", "--yes", status=0).stdout
    assert left(box) == []


def test_a_running_install_is_not_disturbed(box):
    ready = box.base / "ready"
    os.mkfifo(ready)
    toolchains.fake_compiler(box)
    box.script("/usr/bin/micromamba", f'mkdir -p "$4"; echo > {ready}; exec sleep 60')
    argv = [PROGRAM, "setup", "--yes", "--install", "toolkit"]
    with subprocess.Popen(argv, env=box.env, cwd=box.cwd, stderr=subprocess.DEVNULL) as running:
        ready.read_text()
        refusal = box.run("uninstall", "--yes")
        running.kill()
    assert "Another cudawiz" in refusal.stderr
    uninstall(box)
    assert box.snapshot() == {}


def test_the_first_releases_venv_stays_because_its_packages_are_unknown(box):
    released_home.machine(box)
    released_home.restore(box)
    (venv,) = box.home.glob(released_home.VENV)
    [kept] = uninstall(box)["kept"]
    assert kept["path"] == str(venv)
    assert box.spawn(venv / "bin/python", "-Bm", "slides").stdout == "slides 1.0\n"
    for name, text in released_home.USERS_FILES.items():
        assert (box.home / name).read_text() == text
    assert not box.config.exists() and not box.state.exists()


def test_without_a_manifest_pips_records_decide(box):
    python = wheels.venv(box, f"{ENVS}/python-3.11")
    index = wheels.use_index(box)
    wheels.wheel(index, "pycuda", "2026.1", needs=["pytools"])
    wheels.wheel(index, "pytools", "1.0")
    wheels.pip_install(box, python, "pycuda")
    assert box.json("uninstall", "--dry-run")["kept"] == []
    box.write(pythons.site(python) / "pytools/__init__.py", "# patched")
    [kept] = uninstall(box)["kept"]
    assert "pytools/__init__.py" in kept["reason"]


def test_without_a_manifest_condas_records_decide(box):
    prefix = box.path(ENVS) / "cuda-13.0"
    real = toolchains.toolkit("13.0")
    shutil.copytree(real / "conda-meta", prefix / "conda-meta")
    record = json.loads(next(real.glob("conda-meta/cuda-profiler-api-*.json")).read_text())
    for name in record["files"]:
        (prefix / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy2(real / name, prefix / name)
    assert box.json("uninstall", "--dry-run")["kept"] == []
    history = prefix / "conda-meta/history"
    ours = history.read_text()
    for text in [
        ours + "# cmd: conda install something\n",
        ours.replace(" cuda-nvcc-impl ", " pytorch cuda-nvcc-impl "),
    ]:
        history.write_text(text)
        assert len(uninstall(box)["kept"]) == 1
