"""The scripts that make setuptools compile PyCUDA's files side by side."""

import os
import runpy
import sys
from pathlib import Path

import pytest
from support import toolchains
from support.sandbox import REPO


def build_as_setuptools_would(box, sources, jobs=2):
    """Returns the link's result, and the words of each call to the real compiler."""
    tools = box.base / "tools"
    for name in ("compiler.sh", "link.py"):
        text = (REPO / "templates/install" / name).read_text()
        box.write(tools / name, text.replace("= count_jobs()", f"= {jobs}"), 0o755)
    log = box.base / "compiles"
    cxx = box.script("/usr/bin/c++", f'echo "$*" >> {log}; exec {toolchains.real_gxx()} "$@"')
    box.env |= {"CUDAWIZ_PYTHON": sys.executable, "CUDAWIZ_CXX": str(cxx)}
    box.env["CUDAWIZ_CXX_FAMILY"] = "gcc"
    objects = [f"{Path(name).stem}.o" for name in sources]
    for (name, text), output in zip(sources.items(), objects):
        box.write(box.cwd / name, text)
        box.spawn(tools / "compiler.sh", "-O3", "-g", '-DWORD="a b"', "-c", name, "-o", output)
    result = box.spawn(tools / "compiler.sh", *objects, "-o", "program")
    return result, [line.split() for line in log.read_text().splitlines()]


@pytest.mark.parametrize("clash", ["", "static int shared;"])
def test_files_compiled_as_one_or_apart_link_alike_at_the_same_level(box, clash):
    result, commands = build_as_setuptools_would(
        box,
        {
            "boost/libs/python/src/a.cpp": clash + "int a() { return 1; }",
            "boost/libs/python/src/b.cpp": clash + "int b() { return sizeof WORD; }",
            "src/wrap_cudadrv.cpp": "int a(), b(); int main() { return a() + b(); }",
        },
    )
    assert result.returncode == 0, result.stderr
    assert box.spawn("./program").returncode == 5
    compiles = [words for words in commands if "-c" in words]
    assert len(compiles) == (4 if clash else 2)
    assert {word for words in compiles for word in words if word.startswith("-O")} == {"-O3"}
    assert (box.base / "tools/progress").read_text().endswith("3 of 3 files done\n")


def test_with_cores_to_spare_the_longest_file_is_optimised_in_pieces(box):
    main = "static int f(int n) { return n + 4; } int main(int n, char **) { return f(n); }"
    sources = {"src/bitlog.cpp": "", "src/wrap_cudadrv.cpp": main}
    result, commands = build_as_setuptools_would(box, sources, jobs=8)
    assert result.returncode == 0, result.stderr
    assert box.spawn("./program").returncode == 5
    assert [words[0] for words in commands if "-flto=8" in words] == ["-O3"]
    assert sum("src/wrap_cudadrv.cpp" in words for words in commands) == 1


@pytest.mark.parametrize(
    ("limits", "jobs"),
    [
        ({"cpu.max": "max 100000", "memory.max": "max"}, 16),
        ({"cpu.max": "250000 100000"}, 3),
        ({"cpu.cfs_quota_us": "-1", "cpu.cfs_period_us": "100000"}, 16),
        ({"memory.max": "4000000000", "memory.stat": "anon 1000000000\nfile 2000000000"}, 2),
        ({"memory.limit_in_bytes": "500000000"}, 1),
    ],
)
def test_jobs_stay_within_a_containers_limits(box, monkeypatch, limits, jobs):
    monkeypatch.setenv("CUDAWIZ_CXX", "c++")
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(16))
    count_jobs = runpy.run_path(str(REPO / "templates/install/link.py"))["count_jobs"]
    box.write("/proc/meminfo", "MemAvailable: 64000000 kB\n")
    box.write("/proc/self/cgroup", "0::/batch/job\n")
    for name, text in limits.items():
        box.write(f"/sys/fs/cgroup/batch/{name}", text)
    count_jobs.__globals__["SYSTEM"] = box.root
    assert count_jobs() == jobs


def test_a_compile_error_comes_out_with_its_command(box):
    result, _ = build_as_setuptools_would(box, {"src/cuda.cpp": "#include <absent.h>"})
    assert result.returncode == 1
    assert "-c src/cuda.cpp" in result.stderr
    assert "absent.h: No such file" in result.stderr
