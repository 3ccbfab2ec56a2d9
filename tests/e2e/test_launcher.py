"""What the launcher adds to nvcc's command line. Plain nvcc is the control."""

import re

import pytest
from support import shells, toolchains
from support.shells import fake_setup

ARCHS = ["-gencode=arch=compute_80,code=sm_80", "-gencode=arch=compute_90,code=compute_90"]


def test_launcher_adds_only_what_the_caller_left_open(box):
    root = fake_setup(box, "--arch", "sm_80,compute_90", version="13.0")
    shells.echoing_nvcc(box, root / "bin/nvcc", "ours")
    ccbin = ["-ccbin", str(box.bin / "g++")]

    def added(*words):
        lines = box.spawn(box.config / "bin/nvcc", *words).stdout.splitlines()
        assert lines[:2] == ["ours", "-Wno-deprecated-gpu-targets"]
        assert lines[-len(words) - 1 :] == [*words, f"-Xlinker=-rpath,{root}/lib64"]
        return lines[2 : -len(words) - 1]

    assert added("-c", "a b.cu", "", "--archiver-binary=ar", "-DX=a -arch b") == ccbin + ARCHS
    assert added("-dlto", "a.o") == ccbin + ARCHS
    cases = {
        "-ccbin -ccbin=clang++ --compiler-bindir=/x": ARCHS,
        "-arch -arch=native -code=sm_80 -gencode --generate-code=x --gpu-architecture": ccbin,
        "--cubin -ptx --preprocess -dlto --lto": [*ccbin, "-arch=sm_80"],
        "-O3 *": ccbin + ARCHS,
    }
    box.write(box.cwd / "-ccbin")  # what * would expand to
    box.write(box.cwd / "empty")
    box.write(box.cwd / "outer", '-DA="b c"\n--options-file "in ner"')
    for words, expected in cases.items():
        for word in words.split():
            box.write(box.cwd / "in ner", f"-g\r\n{word}\r\n")
            assert added(word, "x.cu") == expected, word
            assert added("-optf", "empty,in ner", "x.cu") == expected, word
            assert added("--options-file=outer", "x.cu") == expected, word
            for variable in ("NVCC_PREPEND_FLAGS", "NVCC_APPEND_FLAGS"):
                box.env[variable] = f"-g\t{word}"
                assert added("x.cu") == expected, word
                del box.env[variable]
    box.write(box.cwd / "loop", "-optf loop")
    assert added("-optf", "loop") == ccbin + ARCHS
    box.env["NVCC_CCBIN"] = "clang++"
    assert added("x.cu") == ARCHS


def test_vanished_compiler_is_named_by_the_launcher(box):
    fake_setup(box, "--use", "old")
    (box.bin / "g++").unlink()
    box.run("exec", "--use", "old", "--", "true", status=0)
    result = box.spawn(box.config / "setups/old/bin/nvcc", "x.cu")
    assert result.returncode == 127
    assert result.stderr == f"nvcc: {box.bin}/g++ no longer exists. Run: cudawiz repair --use old\n"


@pytest.fixture(params=[None, "12.4"])
def plain(box, request):
    """Makes a set-up with a real toolkit and two architectures. Returns the toolkit's own nvcc."""
    root = toolchains.toolkit(request.param) if request.param else toolchains.real_toolkit()
    toolchains.add_compiler(box, toolchains.real_gxx(root))
    box.run("setup", "--yes", "--no-python", "--cuda", root, "--arch", "80,90", status=3)
    box.write(box.cwd / "k.cu", "__global__ void k() {}\nint main() {}\n")
    box.write(box.cwd / "options", "-arch=sm_86 -ccbin g++ -dlto\n")
    return root / "bin/nvcc"


def compare(box, plain, script):
    """Returns whether the script works with plain nvcc. If so, it must work with the launcher too,
    and give no new warning."""
    control = box.spawn("/bin/sh", "-ec", script, plain)
    if control.returncode == 0:
        result = box.spawn("/bin/sh", "-ec", script, box.config / "bin/nvcc")
        assert result.returncode == 0, f"{script}: {result.stderr[-500:]}"
        assert "warning" in control.stderr or "warning" not in result.stderr, script
    return control.returncode == 0


@pytest.mark.full
def test_every_option_that_nvcc_lists_is_accepted(box, plain):
    listed = re.findall(r"^(--\S+) +(?:(\S.*?) +)?\((-\S+)\)", box.spawn(plain, "-h").stdout, re.M)
    examples = {"-arch": "sm_86", "-gencode": "arch=compute_86,code=sm_86", "-ccbin": "g++"}
    examples |= {"-optf": "options", "-code": "compute_75"}
    worked = 0
    for long, takes, short in listed:
        value = examples.get(short, re.match(r"[{\[]([\w+-]+)|", takes)[1] or "1")
        for option in [f"{short} {value}", f"{long}={value}"] if takes else [short, long]:
            worked += compare(box, plain, f'"$0" --dryrun {option} k.cu')
    assert worked > 1.7 * len(listed) > 170


@pytest.mark.full
def test_builds_in_several_steps_work_as_with_plain_nvcc(box, plain):
    scripts = [
        "@ -dlto -dc k.cu; @ -dlto k.o; ./a.out; @ -dlto -dlink -cubin k.o",
        "@ -dlto -dc k.cu; @ -gen-opt-lto --dlink-time-opt -c k.cu",
        "@ -dc k.cu; @ -dlink -cubin k.o; @ -lib k.o -o k.a; @ k.a",
        "@ -lto -run k.cu",
        "@ -cubin -rdc=true k.cu; @ -dlink k.cubin; @ -ptx k.cu; @ -fatbin k.ptx",
        "@ -optf options -dc k.cu; echo -arch=sm_86 | @ -optf /dev/stdin -E k.cu",
        "@ -optix-ir k.cu; @ -M k.cu; @ -cuda k.cu; @ --version",
        "NVCC_PREPEND_FLAGS='-ccbin g++ -dlto' @ -c k.cu",
        "@ -Xcompiler -fPIE,-static-pie k.cu; ./a.out",
    ]
    failed = [script for script in scripts if not compare(box, plain, script.replace("@", '"$0"'))]
    # Some installs lack the library that links LTO code, so that plain nvcc fails too.
    assert all("lto" in script for script in failed)
