"""`explain` names the cause of messages from the field, however they were pasted."""

import html
import json
import textwrap

import pytest
from support import mock_driver, toolchains

TOO_NEW = "#error -- unsupported GNU version! gcc versions later than 12 are not supported!"
NO_DEVICE = "CUDA_ERROR_NO_DEVICE: no CUDA-capable device is detected"
NO_HEADER = "src/cpp/cuda.hpp:14:10: fatal error: cuda.h: No such file or directory"
NO_SMI = "NVIDIA-SMI has failed because it couldn't communicate with the NVIDIA driver."
MATH_CLASH = "error: exception specification is incompatible with that of previous function"

ONE_CAUSE = {
    "a.cu:3:10: fatal error: helper_cuda.h: No such file or directory": "sample-helpers-missing",
    "RuntimeError: CUDA error: invalid device ordinal": "gpu-number-invalid",
    "nvcc fatal   : Unsupported gpu architecture 'compute_'": "arch-not-detected",
    "CUDA error: PTX JIT compiler library not found": "libcuda-missing",
    TOO_NEW: "compiler-too-new",
    "error: -- unsupported clang version! clang version must be less than 12": "compiler-too-new",
    'type_traits(529): error: identifier "__is_array" is undefined': "libstdcxx-too-new",
    "limits:2089:27: error: __float128 is not supported on this target": "libstdcxx-too-new",
    "gcc: fatal error: cannot execute ‘cc1plus’: execvp: No such file or directory\n"
    "nvcc fatal   : Failed to preprocess host compiler properties.": "compiler-lacks-cxx",
    "std_function.h:435:145: error: parameter packs not expanded with '...'": "nvcc-11-with-gcc-11",
    f'mathcalls.h(79): {MATH_CLASH} "cospi"': "glibc-too-new",
    f'mathcalls.h(206): {MATH_CLASH} "rsqrtf"': "glibc-too-new",
    "nvcc fatal   : Unsupported gpu architecture 'compute_70'": "toolkit-dropped-gpu",
    "the provided PTX was compiled with an unsupported toolchain.": "ptx-newer-than-driver",
    "ImportError: /env/pycuda/_driver.cpython-37m-x86_64-linux-gnu.so: undefined symbol: "
    "cuDevicePrimaryCtxRelease_v2": "pycuda-newer-than-driver",
    "CUDA error: device kernel image is invalid": "toolkit-ahead-of-driver",
    "Failed to initialize NVML: Driver/library version mismatch": "driver-needs-reboot",
    "NVRM: The NVIDIA probe routine was not called for 1 device(s).": "gpu-held",
    "modprobe: FATAL: nvidia_drm not found in directory /lib/modules/5.5.9": "module-not-built",
    "Error! Bad return status for module build on kernel: 6.14.4 (x86_64)": "module-build-failed",
    "NVRM: supported through the NVIDIA 580.xx Legacy drivers.\n"
    "NVRM: No NVIDIA GPU found.": "driver-dropped-gpu",
    f"{NO_SMI}\nmodprobe: could not insert 'off'": "gpu-switched-off",
    "NvRmMemInitNvmap failed with Permission denied": "device-permission",
    "CUDA driver is a stub library": "driver-stub",
    "/usr/bin/ld: cannot find -lcuda: No such file or directory": "libcuda-not-linked",
    "configure: error: could not find CUDA driver library": "libcuda-not-linked",
    "ImportError: libcurand.so.10.0: cannot open shared object file": "pycuda-library-missing",
    "Does not exist: /usr/lib/cuda/include/cuda.h": "toolkit-layout-differs",
    "fatal error: cudaProfiler.h: No such file or directory": "toolkit-lacks-pycuda-part",
    "compiler_compat/ld: /lib64/ld.so: unknown type [0x13] section `.relr.dyn'": "conda-linker-old",
    "fatal error: Python.h: No such file or directory": "python-headers-missing",
    "error: externally-managed-environment": "python-externally-managed",
    "ImportError: No module named 'encodings'": "venv-dead",
    "AttributeError: _ARRAY_API not found": "pycuda-predates-numpy",
    "error: too few arguments to function 'CUresult cuCtxCreate_v4(": "pycuda-predates-cuda",
    "error: 'PyEval_CallFunction' was not declared in this scope": "pycuda-predates-python",
    "/site/include/boost/atomic/capabilities.hpp:22:63: fatal error: "
    "pycudaboost/atomic/detail/caps_gcc_atomic.hpp: No such file or directory": "boost-shadowed",
    "The shipped Boost library was not found, but USE_SHIPPED_BOOST is True.": (
        "pycuda-submodules-missing"
    ),
    "clang: error: unsupported option '-dumpspecs'": "gcc-is-clang",
    "ld: -rpath can only be used when targeting Mac OS X 10.5 or later": "macos-deployment-target",
    "bash: export: `/usr/local/cuda/bin': not a valid identifier": "setting-malformed",
    "./a.out: error while loading shared libraries: libcudart.so.11.0: cannot open shared object": (
        "cuda-library-not-found"
    ),
    "ImportError: libcublas.so.8.0: cannot open shared object file": "cuda-library-not-found",
    "undefined symbol: __nvJitLinkAddData_12_1, version libnvJitLink.so.12": "cuda-libraries-mixed",
    "a.c:1:10: fatal error: cudnn.h: No such file or directory": "cuda-add-on-missing",
    "a.c:1:10: fatal error: cooperative_groups.h: No such file or directory": "toolkit-incomplete",
    "-- The CUDA compiler identification is unknown": "cmake-cannot-use-nvcc",
    f"-- The CUDA compiler identification is unknown\n{TOO_NEW}": "compiler-too-new",
    "/usr/bin/g++-7: No such file or directory\n"
    "nvcc fatal   : Failed to preprocess host compiler properties.": "nvcc-target-gone",
    "unsupported GNU version": "compiler-too-new",
    "nvcc fatal   : Cannot find compiler 'cl.exe' in PATH": "windows-compiler",
    "ImportError: DLL load failed while importing _driver": "windows-toolkit",
    'could not select device driver "" with capabilities: [[gpu]].': "container-toolkit-missing",
    "CUDA error: all CUDA-capable devices are busy or unavailable": "gpu-prohibited",
    "cc1plus: error while loading shared libraries: libisl.so.23": "compiler-broken",
    "/usr/bin/ld: -lcuda kann nicht gefunden werden": "libcuda-not-linked",
    "/usr/bin/ld: 找不到 -lcuda": "libcuda-not-linked",
    "Could not find compiler set in environment variable CUDACXX:": "setting-stale",
    "The command could not be located because '/bin:/usr/bin' is not included in the PATH": (
        "path-overwritten"
    ),
}

SEVERAL_CAUSES = {
    "nvcc fatal   : Value 'sm_89' is not defined for option 'gpu-architecture'": (
        "toolkit-too-old old-nvcc-first"
    ),
    "bash: nvcc：未找到命令": "no-toolkit nvcc-not-on-path",
    "bash: /usr/local/cuda-11.8/bin/nvcc: No such file or directory": "setting-stale no-toolkit",
    "CUDA_TOOLKIT_ROOT_DIR not found or specified": "no-toolkit nvcc-not-on-path",
    "Could NOT find CUDAToolkit (missing: CUDA_CUDART)": "toolkit-incomplete",
    "/usr/bin/ld: cannot find -lcudart": "toolkit-incomplete toolkit-layout-differs",
    "modprobe: ERROR: could not insert 'nvidia': No such device": "gpu-held driver-dropped-gpu",
    "pycuda._driver.LogicError: cuInit failed: no device": "gpu-hidden no-gpu",
    NO_SMI: "driver-missing module-not-built secure-boot gpu-switched-off",
    "CUDA driver version is insufficient for CUDA runtime version": "toolkit-too-new-for-driver",
    "No such file or directory: ':/usr/local/cuda/bin/nvcc'": "setting-malformed",
    "No devices were found": "needs-open-module",
    "RuntimeError: CUDA unknown error": "uvm-after-suspend device-node-missing",
    NO_DEVICE: "gpu-hidden wsl-linux-driver no-gpu",
    "ImportError: libcuda.so.1: cannot open shared object file": "libcuda-missing no-gpu",
    "libstdc++.so.6: version `GLIBCXX_3.4.30' not found": (
        "pycuda-libstdcxx-old library-path-hides-system"
    ),
    NO_HEADER: "nvcc-not-on-path toolkit-layout-differs no-toolkit",
    "*** WARNING: nvcc not in path.": "under-sudo nvcc-not-on-path",
    "error invoking 'nvcc --version'": "startup-file-not-read nvcc-not-on-path",
    "FlashAttention is only supported on CUDA 11.6 and above.": "torch-toolkit-differs",
    "/usr/bin/ld: cannot find -lcurand": "pycuda-needs-curand toolkit-layout-differs",
    "ModuleNotFoundError: No module named 'pycuda'": "pycuda-missing pip-of-another-python",
    "fatal error: 'cuda_runtime_api.h' file not found": "macos-no-cuda",
}


def explain(box, log, status=0):
    path = box.write(box.cwd / "build.log", log)
    return box.json("explain", path, status=status)


def codes(answer):
    return [finding["code"] for finding in answer["findings"]]


@pytest.mark.parametrize(("message", "code"), ONE_CAUSE.items(), ids=ONE_CAUSE.values())
def test_one_cause(box, message, code):
    answer = explain(box, f"Building wheel\n{message}\nerror: exit status 1\n")
    assert (answer["format"], answer["primary"], codes(answer)) == (1, code, [code])
    assert not answer["findings"][0]["possible"]


@pytest.mark.parametrize(("message", "causes"), SEVERAL_CAUSES.items(), ids=SEVERAL_CAUSES.values())
def test_a_healthy_machine_lists_every_cause(box, message, causes):
    toolchains.fake(box)
    mock_driver.install(box)
    answer = explain(box, message)
    assert set(causes.split()) <= set(codes(answer))
    assert all(finding["possible"] for finding in answer["findings"])


def test_the_machine_picks_among_causes(box):
    toolchains.fake_compiler(box)
    root = toolchains.fake_toolkit(box, on_path=False)
    answer = explain(box, NO_HEADER)
    assert codes(answer) == ["nvcc-not-on-path"]
    assert str(root) in answer["findings"][0]["message"]
    assert NO_HEADER in answer["findings"][0]["evidence"]


def test_the_machine_names_the_line_behind_a_cause(box):
    toolchains.fake_compiler(box)
    root = toolchains.fake_toolkit(box, on_path=False)
    box.write("~/.bashrc", f"export PAHT={root}/bin:$PATH\n")
    assert codes(explain(box, "zsh: command not found: nvcc")) == ["variable-misspelled"]


def test_a_machine_without_a_gpu_still_lists_the_other_causes(box):
    answer = explain(box, NO_DEVICE)
    assert answer["primary"] == "no-gpu"
    assert "gpu-hidden" in codes(answer)


PASTED = {
    "crlf": f"make\r\n{TOO_NEW}\r\n",
    "bom": f"\ufeff{TOO_NEW}",
    "colours": TOO_NEW.replace("GNU", "\x1b[01;31m\x1b[KGNU\x1b[m\x1b[K"),
    "hyperlink": TOO_NEW.replace("GNU", "\x1b]8;;file:///x\x1b\\GNU\x1b]8;;\x07"),
    "pip": f"  × did not run successfully.\n  │ exit code: 1\n  ╰─> [9 lines]\n      {TOO_NEW}",
    "progress": f"10%\r20%\r{TOO_NEW}",
    "wrapped at a space": textwrap.fill(f"host_config.h:132:2: error: {TOO_NEW}", 52),
    "wrapped in a word": f"host_config.h:132:2: error: {TOO_NEW[:17]}\n{TOO_NEW[17:]}",
    "one long line": "x" * 5990 + TOO_NEW,
    "utf-16le": f"\ufeff😀 {TOO_NEW}\r\n".encode("utf-16-le"),
    "utf-16be": f"\ufeff{TOO_NEW}\r\n".encode("utf-16-be"),
    "binary": b"\0\xff\xfe\n" + TOO_NEW.encode() + b"\xe9\0",
}


@pytest.mark.parametrize("log", PASTED.values(), ids=PASTED)
def test_as_pasted(box, log):
    answer = explain(box, log)
    assert codes(answer) == ["compiler-too-new"]
    assert "$ sudo apt install g++-12" in answer["findings"][0]["fix"]


PROFILER = "cudaProfiler.h: No such file or directory"
OLD_ARCH = "nvcc fatal   : Value ‘sm_35’ is not defined for option ‘gpu-architecture’"
MANGLED = {
    "html": html.escape(OLD_ARCH.replace("‘", "'").replace("’", "'")),
    "repr": f"[stderr: {OLD_ARCH.encode()!r}]",
    "notebook": json.dumps([f"\x1b[0;31m{OLD_ARCH}".replace("sm_", "\x1b[1msm_") + "\n"]),
    "markdown": OLD_ARCH.replace("_", "\\_").replace("‘", "`").replace("’", "`"),
    "saved as cp1252": OLD_ARCH.encode("cp1252"),
    "read as cp1252": OLD_ARCH.encode().decode("cp1252"),
    "read as cp437": OLD_ARCH.encode().decode("cp437"),
    "quoted": textwrap.indent(textwrap.fill(OLD_ARCH, 40), "> "),
    "docker": textwrap.indent(textwrap.fill(OLD_ARCH, 40), "#8 12.34 "),
    "cat -v": f"a.cpp:1:10: ^[[01;31m^[[Kfatal error: ^[[m^[[K{PROFILER}",
    "escape lost": f"a.cpp:1:10: [01;31m[Kfatal error: [m[K{PROFILER}",
    "German": "a.c:1: Schwerer Fehler: cudaProfiler.h: Datei oder Verzeichnis nicht gefunden",
    "Chinese": "a.cpp:1:10: 致命错误：cudaProfiler.h：没有那个文件或目录",
    "MSVC": "a.cpp(1): fatal error C1083: Cannot open include file: 'cudaProfiler.h': No such file",
}


@pytest.mark.parametrize("log", MANGLED.values(), ids=MANGLED)
def test_as_mangled_on_the_way(box, log):
    code = "toolkit-lacks-pycuda-part" if "cudaProfiler" in str(log) else "toolkit-dropped-gpu"
    assert codes(explain(box, log)) == [code]


def test_text_from_standard_input_is_inert(box):
    shown = box.run("explain", stdin=f"\x1b]0;title\x07\x9b2J {TOO_NEW}", status=0).stdout
    assert "[compiler-too-new]" in shown and "sudo apt install g++-12" in shown
    assert not {"\x1b", "\x07", "\x9b"} & set(shown)


@pytest.mark.parametrize("log", ["", "Successfully installed pycuda\nnvcc -c a.cu -lcuda\n"])
def test_nothing_recognised(box, log):
    assert explain(box, log, status=1) == {"format": 1, "primary": None, "findings": []}
    assert "cudawiz doctor" in box.run("explain", stdin=log, status=1).stdout


def test_the_limit(box):
    line = b"g++ -O2 -Isrc/cpp -c src/cpp/cuda.cpp -o build/cuda.o\n"
    log = (line * ((64 << 20) // len(line) - 2) + TOO_NEW.encode()).ljust(64 << 20)
    assert explain(box, log)["primary"] == "compiler-too-new"
    path = box.cwd / "build.log"
    with path.open("ab") as file:
        file.write(b"\n")
    assert "64 MiB" in box.run("explain", path, status=2).stderr
    path.unlink()


def test_a_missing_file(box):
    assert "Cannot read gone.log" in box.run("explain", "gone.log", status=2).stderr
