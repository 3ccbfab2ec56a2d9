"""Which Pythons a scan finds, what it says of them, and what it runs to find out."""

import os
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest
from support import pythons

REAL = Path(sys.executable).resolve()
REAL_VERSION = "{}.{}.{}".format(*sys.version_info)


def scan(box):
    return {Path(python["path"]): python for python in box.json("scan")["pythons"]}


def default(box):
    (path,) = [path for path, python in scan(box).items() if python["is_default"]]
    return path


def tripwire(box, name):
    """A program that leaves a trace in the home folder if it is ever run."""
    return box.script(name, f"touch {box.home}/ran")


def test_every_layout_is_found_once(box):
    homes = {
        "/usr": "system",
        "/usr/local": "other",
        "/opt/python/3.12": "other",
        "~/.pyenv/versions/3.12.1": "pyenv",
        "~/.asdf/installs/python/3.12.1": "asdf",
        "~/.local/share/mise/installs/python/3.12.1": "mise",
        "~/.local/share/uv/python/cpython-3.12.1-linux-x86_64-gnu": "uv",
        "/home/linuxbrew/.linuxbrew/Cellar/python@3.12/3.12.1": "homebrew",
    }
    for prefix in homes:
        pythons.install(box, prefix)
    box.link("~/.local/share/mise/installs/python/3.12", "3.12.1")
    box.link("/home/linuxbrew/.linuxbrew/opt/python@3.12", "../Cellar/python@3.12/3.12.1")
    box.link("~/.local/bin/python3.12", box.path("~/.pyenv/versions/3.12.1/bin/python"))
    box.prepend("PATH", box.link("/bin", "usr/bin"))
    box.script("/usr/bin/python3-config", "exit 1")
    for prefix in ["~/miniforge3", "~/miniforge3/envs/a", "~/.pixi/envs/b", "/data/listed"]:
        pythons.conda(box, prefix)
        homes[prefix] = "conda"
    box.write("~/.conda/environments.txt", f"{box.path('/data/listed')}\r\n/gone\r\n")
    for prefix in [
        "~/.virtualenvs/a",
        "~/venvs/b",
        "~/.venv",
        "~/.local/share/virtualenvs/c",
        "~/.cache/pypoetry/virtualenvs/d",
        "~/.local/share/cudawiz/envs/pycuda",
        "/data/active",
        box.cwd / ".venv",
    ]:
        pythons.venv(box, prefix, box.bin / "python3", "3.12.1")
        homes[prefix] = "venv"
    box.env["VIRTUAL_ENV"] = str(box.path("/data/active"))

    found = scan(box).values()
    assert sorted((p["prefix"], p["kind"]) for p in found) == sorted(
        (str(box.path(prefix)), kind) for prefix, kind in homes.items()
    )
    assert {(p["version"], p["pip"], p["broken"]) for p in found} == {("3.12.1", "24.0", None)}
    assert [p["prefix"] for p in found if p["is_active"]] == [box.env["VIRTUAL_ENV"]]
    assert [p["prefix"] for p in found if p["is_project"]] == [str(box.cwd / ".venv")]


def test_releases_that_share_a_prefix_stay_apart(box):
    for version in ["3.9.18", "3.12.1"]:
        pythons.install(box, "/usr", version)
    assert sorted(python["version"] for python in scan(box).values()) == ["3.12.1", "3.9.18"]


@pytest.mark.parametrize("options", [[], ["--copies"]])
def test_a_real_venv_agrees_with_its_interpreter(box, options):
    prefix = box.home / "my $env"
    subprocess.run([REAL, "-m", "venv", "--without-pip", *options, prefix], check=True)
    python = scan(box)[prefix / "bin/python"]
    question = "import sysconfig; print(sysconfig.get_path('purelib'))"
    assert python["site_packages"] == box.spawn(python["path"], "-c", question).stdout.strip()
    assert (python["version"], python["broken"], python["pip"]) == (REAL_VERSION, None, None)
    include = Path(sysconfig.get_path("include"))
    assert python["include_dir"] == (str(include) if (include / "Python.h").exists() else None)


@pytest.mark.parametrize(
    ("root", "versions", "file", "text"),
    [
        ("~/.pyenv", "versions", "~/.pyenv/version", "3.10.13\n"),
        ("~/.pyenv", "versions", ".python-version", "3.10\r\n3.12.1\r\n"),
        ("~/.pyenv", "versions", ".python-version", "\ufeff3.10.13"),
        ("~/.pyenv", "versions", ".python-version", "# not 3.12.1\n3.10.13\n"),
        ("~/.pyenv", "versions", "../.python-version", "3.10.13"),
        ("/srv/pyenv", "versions", ".python-version", "3.10.13"),
        ("~/.asdf", "installs/python", "~/.tool-versions", "nodejs 20\npython 3.10.13 # old\n"),
        ("~/.local/share/mise", "installs/python", "mise.toml", '[tools]\npython = "3.10"\n'),
    ],
)
def test_shims_are_seen_through_and_never_run(box, root, versions, file, text):
    system = pythons.debian(box)
    for version in ["3.10.9", "3.10.13", "3.12.1"]:
        pythons.install(box, f"{root}/{versions}/{version}", version)
    box.prepend("PATH", tripwire(box, f"{root}/shims/python3").parent)
    assert default(box) == system
    box.write(file if file.startswith("~") else box.cwd / file, text)
    assert default(box) == box.path(f"{root}/{versions}/3.10.13/bin/python3")
    assert not (box.home / "ran").exists()


def test_a_wrapper_counts_as_the_python_behind_it(box):
    box.link("/usr/bin/python3", REAL)
    box.prepend("PATH", box.script("~/bin/python3", f'exec {REAL} "$@"').parent)
    (python,) = scan(box).values()
    assert (python["version"], python["is_default"]) == (REAL_VERSION, True)
    assert python["path"] == str(box.path("/usr/bin/python3"))


def test_nothing_distrusted_is_run(box):
    box.prepend("PATH", tripwire(box, "/shared/bin/python3").parent)
    box.path("/shared/bin").chmod(0o777)
    pythons.venv(box, box.cwd / ".venv", tripwire(box, box.cwd / "tools/python3"), "3.12.1")
    tripwire(box, box.cwd / "python3")
    box.prepend("PATH", ".")
    assert sorted(python["not_run"] for python in scan(box).values()) == [
        "it belongs to the current folder",
        "other users can change it",
    ]
    assert not (box.home / "ran").exists()


def test_failing_pythons_are_listed_as_broken(box):
    pythons.debian(box)
    crashes = box.script("/opt/a/bin/python3", "kill -SEGV $$")
    floods = box.script("/opt/b/bin/python3", "yes | head -c 9000000")
    empty = box.write("/opt/c/bin/python3", mode=0o755)
    loops = box.link("/opt/d/bin/python3", "python3")
    cut_short = pythons.install(box, "/opt/e")
    os.truncate(cut_short, 100)
    lost_library = pythons.install(box, "/opt/f")
    box.write(
        lost_library.resolve(), pythons.binary("int main(){}", needs="libpython3.99.so"), 0o755
    )
    box.link("~/.virtualenvs", ".virtualenvs")
    broken = {path.parent for path, python in scan(box).items() if python["broken"]}
    assert broken == {p.parent for p in [crashes, floods, empty, loops, cut_short, lost_library]}


@pytest.mark.full
def test_hanging_pythons_wait_side_by_side(box):
    for name in "abc":
        # Each goes on to hang only once all have started.
        box.script(
            f"/opt/{name}/bin/python3",
            f"cd {box.home}; touch {name}; sleep 2; test -e a -a -e b -a -e c && sleep 600",
        )
    assert [p["broken"] for p in scan(box).values()] == ["it did not answer in time"] * 3


def test_packages_come_from_where_python_imports_them(box):
    base = pythons.debian(box)
    box.write("/usr/lib/python3/dist-packages/numpy-1.24.2.egg-info/PKG-INFO")
    box.write("/usr/local/lib/python3.11/dist-packages/PyCUDA.egg-info", "Version: 2022.1\n")
    pythons.package(box, box.path("~/.local/lib/python3.11/site-packages"), "numpy", "1.26.4")
    pythons.package(box, box.path("~/.local/lib/python3.11/site-packages"), "numpydoc", "9.0")
    closed = pythons.venv(box, "~/venvs/closed", base, "3.11.2")
    sharing = pythons.venv(box, "~/venvs/sharing", base, "3.11.2", shares=True)
    found = {path: (p["pip"], p["numpy"], p["pycuda"]) for path, p in scan(box).items()}
    assert found == {
        base: ("23.0.1", "1.26.4", "2022.1"),
        closed: ("24.0", None, None),
        sharing: ("24.0", "1.26.4", "2022.1"),
    }


def test_a_damaged_extension_module_is_harmless(box):
    base = pythons.debian(box)
    for size in [0, 10, 64, 4000]:
        os.truncate(pythons.pycuda(box, pythons.venv(box, f"~/venvs/{size}", base, "3.11.2")), size)
    assert sum(python["pycuda"] == "2026.1" for python in scan(box).values()) == 4


@pytest.mark.parametrize(
    ("path", "why"),
    [
        ("~/nowhere", "there is no such file"),
        ("~/notes", "this folder has no bin/python"),
        ("~/notes/python", "it cannot be run"),
        ("~/notes/tool", "it does not answer like a Python"),
        ("/bin/ls", "it does not answer like a Python"),
    ],
)
def test_a_wrong_path_is_refused_by_name(box, path, why):
    box.write("~/notes/python")
    box.script("~/notes/tool", "echo hello")
    refusal = box.run("setup", "--yes", "--dry-run", "--python", path, status=2).stderr
    assert f"{path[1:]} is not a Python: {why}." in " ".join(refusal.split())


@pytest.mark.parametrize(
    ("code", "log"),
    [
        ("python-headers-missing", "wrap_python.hpp:57:11: fatal error: pyconfig.h: No such file"),
        ("python-headers-missing", "a.c:1:10: fatal error: 'Python.h' file not found"),
        (
            "python-venv-missing",
            "was not created successfully because ensurepip is not\navailable.",
        ),
        ("python-externally-managed", "error: The interpreter at /usr is externally managed"),
        ("python-not-writable", "[Errno 13] Permission denied: '/usr/lib/python3/dist-packages/a'"),
        ("python-broken", "python: error while loading shared libraries: libpython3.9.so.1.0: "),
        ("python-home-wrong", "PYTHONHOME = '/opt/a'\nError: No module named 'encodings'"),
        ("venv-dead", "PYTHONHOME = (not set)\nError: No module named 'encodings'"),
        ("venv-dead", "bash: /e/bin/pip: /e/bin/python3.8: bad interpreter: No such file"),
        ("boost-shadowed", "/s/include/boost/a.hpp:2:6: fatal error: pycudaboost/a/b.hpp: No such"),
        ("boost-missing", "/usr/bin/ld: cannot find -lboost_python-py27"),
        ("conda-linker-old", "/c/compiler_compat/ld: cannot find /lib64/libpthread.so.0"),
        ("siteconf-invalid", "KeyError: 'invalid config key in siteconf.py: CUDA_HOME'"),
        ("build-out-of-memory", "g++: fatal error: Killed signal terminated program cc1plus"),
        ("pycuda-library-missing", "ImportError: libcurand.so.9.1: cannot open shared object file"),
        (
            "pycuda-library-missing",
            "ImportError: libboost_python3.so.1.65: cannot open shared object",
        ),
        ("pycuda-newer-than-driver", "_driver.so: undefined symbol: cuCtxCreate_v4"),
        ("pycuda-for-another-python", "/pycuda/_driver.so: undefined symbol: _Py_ZeroStruct"),
        ("pycuda-predates-python", "/pycuda/_driver.so: undefined symbol: PyEval_CallMethod"),
        ("pycuda-predates-python", "error: ‘PyEval_CallMethod’ was not declared in this scope"),
        ("pycuda-predates-numpy", "error: ‘PyArray_Descr’ has no member named ‘elsize’"),
        ("pycuda-predates-cuda", "error: too few arguments to function ‘CUresult cuCtxCreate_v4("),
        (
            "pycuda-submodules-missing",
            "ModuleNotFoundError: No module named 'pycuda.compyte.array'",
        ),
        ("framework-lacks-gpu", "sm_120 is not compatible with the current PyTorch installation."),
        ("framework-without-cuda", "AssertionError: Torch not compiled with CUDA enabled"),
    ],
)
def test_explain_names_the_one_cause(box, code, log):
    assert [f["code"] for f in box.json("explain", stdin=log, status=0)["findings"]] == [code]


def test_explain_asks_this_machine_why_pycuda_is_not_found(box):
    log = "ModuleNotFoundError: No module named 'pycuda'"
    pythons.debian(box)
    assert len(box.json("explain", stdin=log)["findings"]) > 1
    box.write("~/.local/lib/python3.10/site-packages/pycuda/__init__.py")
    assert [f["code"] for f in box.json("explain", stdin=log)["findings"]] == ["pycuda-left-behind"]
