"""Each generated file, read by the tool that it is for."""

import json
import os
import re
import shutil
import subprocess
import sys

import pytest
from support import pythons, shells, toolchains
from support.sandbox import REPO
from support.shells import SHELLS, environment, exports, fake_setup

# As PyCUDA's aksetup reads its files.
READ_CONFIG = """
import json, sys
names = {}
exec(compile(open(sys.argv[1]).read(), sys.argv[1], "exec"), names)
del names["__builtins__"]
print(json.dumps(names))
"""
KERNEL = "#include <functional>\n__global__ void k() {}\nint main() {}\n"


def tool(name):
    return shutil.which(name) or pytest.skip(f"{name} is not installed")


def succeed(box, *argv, **options):
    result = box.spawn(*argv, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    assert "warning" not in (result.stdout + result.stderr).lower()
    return result.stdout


def read_config(box, file):
    return json.loads(succeed(box, sys.executable, "-I", "-c", READ_CONFIG, file))


def venv(box, *options):
    python = shells.real_python(box)
    succeed(box, python, "-m", "venv", *options, box.home / "venv")
    return box.home / "venv"


def real_setup(box, version, *arguments):
    root = toolchains.toolkit(version) if version else toolchains.real_toolkit()
    toolchains.add_compiler(box, toolchains.real_gxx(root))
    box.run("setup", "--yes", "--cuda", root, "--arch", "80,90", *arguments, status=3)
    return root


def test_pip_defaults_follow_the_nvcc_in_use(box):
    python = shells.real_python(box)
    defaults = box.write("~/.aksetup-defaults.py", "LDFLAGS = ['-s']\n")
    old = fake_setup(box, "--python", python)
    new = fake_setup(box, "--python", python, "--use", "new", version="13.0")
    assert read_config(box, box.config / "siteconf.py") == {
        "CUDA_ROOT": str(old),
        "CUDA_INC_DIR": [f"{old}/include"],
        "CUDADRV_LIB_DIR": [f"{old}/lib64/stubs"],
        "CUDA_ENABLE_CURAND": True,
        "CURAND_LIB_DIR": [f"{old}/lib64"],
        "USE_SHIPPED_BOOST": True,
        "CUDA_TRACE": False,
        "CUDA_ENABLE_GL": False,
        "CUDA_PRETEND_VERSION": None,
        "CUDADRV_LIBNAME": ["cuda"],
        "CURAND_LIBNAME": ["curand"],
        "CXXFLAGS": [],
        "LDFLAGS": [f"-Wl,-rpath,{old}/lib64", "-s"],
    }
    assert read_config(box, defaults) == {"LDFLAGS": ["-s"]}
    for root, folder in [(new, box.config / "setups/new"), (old, box.config)]:
        box.env = environment(box, "dash", [folder / "env.sh"])
        expected = read_config(box, folder / "siteconf.py")
        assert read_config(box, defaults) == expected
        assert expected["LDFLAGS"][-1] == "-s"
        assert expected["CUDA_ROOT"] == str(root)
    box.env["CONDA_PREFIX"] = str(old)
    box.prepend("PATH", old / "bin")
    assert read_config(box, defaults)["CUDA_ROOT"] == str(old)
    box.env["CONDA_PREFIX"] = str(box.script("/opt/theirs/bin/nvcc", "").parents[1])
    assert read_config(box, defaults) == {"LDFLAGS": ["-s"]}


def test_module_load_equals_the_exports(box):
    fake_setup(box, "--emit", "module")
    box.env["MODULEPATH"] = str(box.home / ".local/share/cudawiz/modules")
    load = box.write(box.tmp / "load", succeed(box, tool("modulecmd"), "sh", "load", "cudawiz"))
    loaded = environment(box, "dash", [load])
    assert loaded["LOADEDMODULES"] == "cudawiz/default"
    assert environment(box, "dash", [box.config / "env.sh"]).items() <= loaded.items()
    box.env["CUDAARCHS"] = "86"
    assert not re.search(r"\bCUDAARCHS", succeed(box, tool("modulecmd"), "sh", "load", "cudawiz"))


def test_venv_activation_loads_the_setup_and_deactivate_puts_back(box, monkeypatch):
    monkeypatch.setitem(shells.STRICT, "tcsh", ["-f"])  # Python's own script fails under -e
    fake_setup(box, "--arch", "80")
    prefix = venv(box, "--without-pip")
    scripts = {path: path.read_bytes() for path in prefix.glob("bin/activate*")}
    project = ["--python", prefix / "bin/python", "--use", "project"]
    fake_setup(box, *project, "--emit", "activate", version="13.0")
    box.env["VIRTUAL_ENV_DISABLE_PROMPT"] = "1"
    for shell in SHELLS:
        if shell == "tcsh":  # and it needs a prompt
            box.write(
                box.config / "env.csh", "set prompt = %\n" + (box.config / "env.csh").read_text()
            )
        script = prefix / "bin" / exports(prefix, shell).name.replace("env", "activate")
        script = script.with_suffix("") if script.suffix == ".sh" else script
        default = exports(box.config, shell)
        active = environment(box, shell, [default, script, script])
        assert active["CUDA_HOME"] == f"{box.config}/setups/project"
        assert active["PATH"].startswith(f"{box.config}/setups/project/bin:{prefix}/bin:")
        if shell in ("bash", "zsh", "fish"):
            left = environment(box, shell, [default, script, script], "deactivate")
            assert left == environment(box, shell, [default]), shell
    box.run("setup", "--yes", *project, "--emit", "none", status=3)
    assert {path: path.read_bytes() for path in scripts} == scripts


def test_conda_hooks_load_the_setup_and_put_back(box):
    prefix = box.home / "conda"
    pythons.conda(box, prefix)
    fake_setup(box, "--python", prefix / "bin/python3", "--emit", "activate")
    box.env["CUDA_HOME"] = "/mine"
    for shell in ("dash", "zsh", "fish"):
        name = exports(prefix, shell).name.replace("env", "cudawiz")
        enter, leave = (prefix / f"etc/conda/{way}.d" / name for way in ("activate", "deactivate"))
        assert environment(box, shell, [enter])["CUDA_HOME"] == str(box.config)
        assert environment(box, shell, [enter, enter, leave]) == environment(box, shell, [])


def test_extras_that_cannot_apply_are_refused_by_name(box):
    toolchains.fake(box)
    shells.real_python(box)
    assert "modulefile" in box.run("setup", "--yes", "--emit", "modulefile", status=2).stderr
    assert "venv" in box.run("setup", "--yes", "--emit", "activate", status=2).stderr
    assert not box.config.exists()


@pytest.mark.parametrize("emit", ["activate", "jupyter"])
def test_saved_extras_do_not_stop_a_setup_that_has_lost_its_venv(box, emit):
    prefix = venv(box, "--without-pip")
    fake_setup(box, "--python", prefix / "bin/python", "--emit", emit)
    shutil.rmtree(prefix)
    fake_setup(box)
    assert f"- {emit}" in (box.config / "setup.yaml").read_text()
    assert not list(box.home.rglob("kernel.json"))


def test_a_kernel_that_cannot_start_is_reported_with_its_cure(box):
    toolchains.fake(box)
    python = venv(box, "--without-pip") / "bin/python"
    pythons.package(box, pythons.site(python), "pip", "24.0")

    def fixes():
        answer = box.json("setup", "--yes", "--python", python, "--emit", "jupyter", status=3)
        return [f["fix"] for f in answer["findings"] if f["code"] == "kernel-lacks-ipykernel"]

    assert fixes() == [[f"$ {python} -m pip install --no-compile -- ipykernel"]]
    box.write(pythons.site(python) / "ipykernel_launcher.py")
    assert fixes() == []


@pytest.mark.full
def test_jupyter_kernel_carries_the_settings(box):
    pytest.importorskip("ipykernel")
    root = fake_setup(box, "--python", shells.real_python(box), "--emit", "jupyter")
    launch = """
from jupyter_client.manager import run_kernel
with run_kernel(kernel_name="cudawiz") as client:
    client.execute_interactive("import os, shutil; print(os.environ['CUDA_HOME'], shutil.which('nvcc'))")
"""  # noqa: E501
    assert box.spawn(sys.executable, "-c", launch).stdout == f"{root} {box.config}/bin/nvcc\n"


@pytest.mark.full
@pytest.mark.parametrize("version", [None, "12.4"])
@pytest.mark.parametrize("way", ["exports", "toolchain file"])
def test_cmake_builds_with_the_choice(box, version, way):
    real_setup(box, version, "--no-python", "--emit", "cmake")
    box.write(box.cwd / "k.cu", KERNEL)
    box.write(
        box.cwd / "CMakeLists.txt",
        "cmake_minimum_required(VERSION 3.20)\nproject(k CUDA CXX)\n"
        "find_package(CUDAToolkit REQUIRED)\nadd_executable(k k.cu)\n"
        "target_link_libraries(k CUDA::cudart_static)\n",
    )
    options = [f"-DCMAKE_TOOLCHAIN_FILE={box.config}/toolchain.cmake"]
    if way == "exports":
        box.env, options = environment(box, "dash", [box.config / "env.sh"]), []
    succeed(box, tool("cmake"), "-B", "build", *options)
    log = succeed(box, tool("cmake"), "--build", "build", "--verbose")
    assert f"{box.config}/bin/nvcc" in log and "code=[sm_80]" in log and "code=[sm_90]" in log
    succeed(box, box.cwd / "build/k")


@pytest.mark.full
@pytest.mark.parametrize("version", [None, "12.4"])
def test_make_builds_with_the_fragment(box, version):
    real_setup(box, version, "--no-python", "--emit", "make")
    box.write(box.cwd / "k.cu", KERNEL)
    box.write(box.cwd / "c.cc", "#include <cuda_runtime.h>\nint main() { cudaGetLastError(); }\n")
    box.write(
        box.cwd / "Makefile",
        f"include {box.config}/cuda.mk\nall:\n\t$(NVCC) k.cu -o k && ./k\n"
        "\t$(CUDA_CXX) $(CUDA_CPPFLAGS) c.cc $(CUDA_LDFLAGS) -lcudart -o c && ./c\n",
    )
    succeed(box, tool("make"))


@pytest.mark.full
def test_cabal_links_the_driver(box):
    cabal, ghc = tool("cabal"), tool("ghc")
    real_setup(box, "12.4", "--no-python", "--emit", "cabal")
    box.write(
        box.cwd / "probe.cabal",
        "cabal-version: 2.4\nname: probe\nversion: 0\nexecutable probe\n  main-is: Main.hs\n"
        "  build-depends: base\n  default-language: Haskell2010\n  includes: cuda.h\n"
        "  extra-libraries: cuda\n",
    )
    box.write(
        box.cwd / "Main.hs",
        'import Foreign.C\nforeign import ccall "cuInit" cuInit :: CUInt -> IO CInt\n'
        "main = cuInit 0 >>= print\n",
    )
    box.write(box.cwd / "cabal.project", "packages: .\n")
    box.write("~/.cabal/config")  # no package index
    shutil.copy(box.config / "cabal.project.local", box.cwd)
    box.env["PATH"] += f":{os.path.dirname(ghc)}"
    result = box.spawn(cabal, "build", "--offline")
    assert result.returncode == 0, result.stdout + result.stderr
    (program,) = box.cwd.glob("dist-newstyle/**/build/probe/probe")
    assert b"libcuda.so.1" in program.read_bytes()


@pytest.mark.full
def test_pip_builds_pycuda_from_the_generated_config(box):
    """conda's layout is one that PyCUDA cannot guess, and CUDA 13 lacks one of its headers."""
    prefix = venv(box)
    root = real_setup(box, "13.0", "--python", prefix / "bin/python")
    box.env["PATH"] += ":/usr/bin"  # Python builds extensions with the system's compiler
    box.env |= {name: value for name, value in os.environ.items() if name.startswith("PIP_")}
    python = ["exec", "--", prefix / "bin/python"]
    box.run(
        *python, *"-m pip install --no-binary pycuda pycuda numpy".split(), status=0, timeout=3000
    )
    stub = next(root.glob("targets/*/lib/stubs/libcuda.so"))
    check = f"""
import ctypes
ctypes.CDLL("{stub}")
from pycuda import compiler, driver
source = '#include <pycuda-helpers.hpp>\\nextern "C" __global__ void k() {{}}'
print(driver.get_version()[:2], compiler.compile(source, arch="sm_86", no_extern_c=True)[1:4])
"""
    result = box.run(*python, "-W", "error::UserWarning", "-c", check, status=0)
    assert result.stdout == "(13, 0) b'ELF'\n"
    (module,) = prefix.glob("lib/*/site-packages/pycuda/_driver*.so")
    assert str(stub.parents[1]) in subprocess.check_output(["objdump", "-p", module], text=True)


def test_new_terminals_use_the_venv_unless_another_environment_is_active(box, monkeypatch):
    monkeypatch.setitem(shells.STRICT, "tcsh", ["-f"])  # Python's activate.csh stops under -e
    prefix = venv(box, "--without-pip")
    fake_setup(box, "--python", prefix, "--emit", "venv,activate")
    box.env["VIRTUAL_ENV_DISABLE_PROMPT"] = "1"
    prompt = box.write(box.tmp / "prompt.csh", "set prompt = %\n")
    plain = dict(box.env)
    for active, expected in [
        ({}, str(prefix)),
        ({"CONDA_PREFIX": "/conda", "CONDA_DEFAULT_ENV": "base"}, str(prefix)),
        ({"CONDA_PREFIX": "/conda/envs/a", "CONDA_DEFAULT_ENV": "a"}, None),
        ({"VIRTUAL_ENV": "/other"}, "/other"),
    ]:
        box.env = plain | active
        for shell in SHELLS:
            files = [prompt] * (shell == "tcsh") + [exports(box.config, shell)] * 2
            found = environment(box, shell, files)
            assert found.get("VIRTUAL_ENV") == expected, (shell, active)
            assert found["PATH"].count(f"{prefix}/bin") == (expected == str(prefix)), shell
        assert box.run("exec", "sh", "-c", "echo $VIRTUAL_ENV").stdout.strip() == (expected or "")


def test_exec_uses_only_a_venv_that_cudawiz_made(box):
    ask = ["exec", "python", "-c", "import sys; print(sys.prefix)"]
    fake_setup(box, "--python", venv(box, "--without-pip"))
    box.run(*ask, status=127)
    ours = box.home / ".local/share/cudawiz/envs/python"
    box.spawn("/usr/bin/python3", "-m", "venv", "--without-pip", ours)
    fake_setup(box, "--python", ours)
    assert box.run(*ask, status=0).stdout == f"{ours}\n"
    command = box.run("doctor").stdout.split("To use it, run:")[1]
    assert box.spawn("bash", "-c", f"{command.strip()} && echo $VIRTUAL_ENV").stdout == f"{ours}\n"


def test_clangd_reads_a_kernel_and_the_users_settings_stay(box):
    clangd = shutil.which("clangd") or pytest.skip("clangd is not installed")
    toolchains.working(box)
    own = "CompileFlags:\n  Add: [-DBEFORE]\n"
    config = box.write("~/.config/clangd/config.yaml", own)
    box.run("setup", "--yes", "--no-python", "--emit", "clangd")
    later = "---\nCompileFlags:\n  Add: [-DAFTER]\n"
    box.write(config, config.read_text() + later)
    source = (REPO / "tests/recipes/kernel.cu").read_text() + "int own = BEFORE + AFTER;\n"
    shutil.copy(REPO / "tests/recipes/check.h", box.cwd)
    result = box.spawn(clangd, f"--check={box.write(box.cwd / 'k.cu', source)}")
    assert result.returncode == 0, result.stderr
    assert "config error" not in result.stderr
    box.run("setup", "--yes", "--no-python", "--emit", "none")
    assert config.read_text().split() == (own + later).split()
