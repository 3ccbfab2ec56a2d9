"""Ordinary ways to build a CUDA program, under the exports alone, with a toolkit of each origin.

The control is NVIDIA's install with NVIDIA's own instructions, and no cudawiz. With a GPU, each
program also checks its result."""

import shutil
from dataclasses import dataclass
from pathlib import Path

import pytest
from support import origins, toolchains
from support.sandbox import REPO, Box

EXPECTED = "checked" if Path("/dev/nvidiactl").exists() else "started"
GXX = "g++ -I$CUDA_HOME/include -L$CUDA_HOME/lib64 -o program"
CMAKE = "cmake -S . -B build && cmake --build build && cp build/program ."


@dataclass
class Recipe:
    """`build` leaves ./program. It is skipped if the toolkit has no file named `part`."""

    build: str
    languages: str = ""
    project: str = ""
    part: str = "nvcc"


RECIPES = {
    "nvcc": Recipe("nvcc kernel.cu -o program"),
    "nvcc-by-root": Recipe("$CUDA_HOME/bin/nvcc -rdc=true -cudart shared kernel.cu -o program"),
    "nvcc-cublas": Recipe("nvcc blas.cpp -lcublas -o program", part="cublas_v2.h"),
    "g++": Recipe(f"{GXX} host.cpp -lcudart"),
    "clang++": Recipe(f"clang{GXX[1:]} host.cpp -lcudart"),
    "g++-gold-with-own-run-path": Recipe(f"{GXX} -fuse-ld=gold -Wl,-rpath,/x host.cpp -lcudart"),
    "g++-nvrtc-nvtx": Recipe(f"{GXX} nvrtc.cpp -lnvrtc -lcudart -ldl", part="nvrtc.h"),
    "g++-driver-stub": Recipe(
        f"{GXX} host.cpp -lcudart -L$CUDA_HOME/lib64/stubs -Wl,--as-needed -lcuda",
        part="libcuda.so",
    ),
    "root-from-path": Recipe(
        f"CUDA_HOME=$(dirname $(dirname $(command -v nvcc))) && {GXX} host.cpp -lcudart"
    ),
    "ptxas": Recipe(
        "nvcc -ptx -arch=sm_80 kernel.cu && ptxas -arch=sm_80 kernel.ptx -o kernel.cubin && "
        f"{GXX} host.cpp -lcudart"
    ),
    "cuobjdump": Recipe(
        "nvcc kernel.cu -o program && cuobjdump --list-elf program | grep sm_", part="cuobjdump"
    ),
    "compute-sanitizer": Recipe(
        f"compute-sanitizer --version && {GXX} host.cpp -lcudart", part="compute-sanitizer"
    ),
    "cmake-cudart": Recipe(
        CMAKE,
        "CUDA",
        """find_package(CUDAToolkit REQUIRED)
        add_executable(program kernel.cu)
        set_target_properties(program PROPERTIES CUDA_RUNTIME_LIBRARY None)
        target_link_libraries(program CUDA::cudart)""",
    ),
    "cmake-installed-cublas": Recipe(
        "cmake -S . -B build && cmake --build build && cmake --install build --prefix $PWD",
        "CXX",
        """find_package(CUDAToolkit REQUIRED)
        add_executable(program blas.cpp)
        target_link_libraries(program CUDA::cublas CUDA::cudart)
        install(TARGETS program DESTINATION .)""",
        "cublas_v2.h",
    ),
    "cmake-runs-the-tools": Recipe(
        CMAKE,
        "CXX",
        """find_package(CUDAToolkit REQUIRED)
        add_custom_target(tools ALL
            COMMAND ${CUDAToolkit_BIN_DIR}/bin2c ../check.h > check.c
            COMMAND ${CUDAToolkit_NVCC_EXECUTABLE} ../kernel.cu -o program)""",
    ),
    "cmake-thrust": Recipe(
        CMAKE,
        "CXX CUDA",
        """find_package(Thrust REQUIRED CONFIG)
        thrust_create_target(Thrust)
        add_executable(program thrust.cu)
        target_link_libraries(program Thrust)""",
    ),
    "cmake-cccl": Recipe(
        CMAKE,
        "CXX CUDA",
        """find_package(CCCL REQUIRED CONFIG)
        add_executable(program kernel.cu)
        target_link_libraries(program CCCL::CCCL)""",
        "cccl-config.cmake",
    ),
    "cmake-old-findcuda": Recipe(
        CMAKE,
        "C CXX",
        """find_package(CUDA REQUIRED)
        cuda_add_executable(program kernel.cu)""",
    ),
    "meson": Recipe("meson setup build && ninja -C build && cp build/program ."),
}
MESON = """project('recipe', 'cpp')
executable('program', 'host.cpp', dependencies: dependency('cuda', modules: ['cudart']))
"""
ORIGINS = {
    "control": origins.system,
    "system": origins.system,
    "conda": origins.conda,
    "wheels": origins.wheels,
    "debian": origins.debians,
}
QUICK = {("system", "g++"), ("system", "g++-nvrtc-nvtx"), ("system", "cmake-installed-cublas")}


@dataclass
class Machine:
    box: Box
    origin: origins.Origin
    prefix: list
    exports: str

    def shell(self, script):
        return self.box.spawn(*self.prefix, "sh", "-ec", f"{self.exports}\n{script}")


def prepare(box, name):
    origin = ORIGINS[name]()
    prefix = origins.isolate(box, origin)
    if name == "control":
        root = origin.root
        exports = f"""export PATH={root}/bin:$PATH CUDA_HOME={root}
        export CMAKE_PREFIX_PATH={root}/lib64/cmake
        export LD_LIBRARY_PATH={root}/lib64${{LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}}"""
        return Machine(box, origin, prefix, exports)
    result = box.spawn(*prefix, box.program, "setup", "--yes", "--no-python", "--cuda", origin.root)
    assert result.returncode in (0, 3), result.stdout + result.stderr
    return Machine(box, origin, prefix, f". {box.config}/env.sh")


@pytest.fixture(scope="module")
def machines(tmp_path_factory, utilities):
    """Sets up each origin once."""
    made = {}

    def get(name):
        if name not in made:
            made[name] = prepare(Box(tmp_path_factory.mktemp(name), utilities), name)
        return made[name]

    return get


def write_project(folder, recipe):
    shutil.copytree(REPO / "tests/recipes", folder)
    head = f"cmake_minimum_required(VERSION 3.18)\nproject(recipe {recipe.languages})\n"
    (folder / "CMakeLists.txt").write_text(f"{head}{recipe.project}\n")
    (folder / "meson.build").write_text(MESON)


def has_part(machine, name):
    """Asks the toolkit's own folders, so that a link that is missing fails and does not skip."""
    places = "bin {.,targets/*}/include {lib64,lib/*,targets/*/lib,cuda_cccl/lib}/{stubs,cmake/*}"
    listing = f"cd {machine.origin.root}; for place in {places}; do ls -d $place/{name}; done"
    return machine.box.spawn(*machine.prefix, "bash", "-c", listing).stdout


def cells():
    for origin in ORIGINS:
        for name in RECIPES:
            marks = [] if (origin, name) in QUICK else [pytest.mark.full]
            yield pytest.param(origin, name, marks=marks)


@pytest.mark.parametrize(("origin", "name"), list(cells()))
def test_recipe_builds_and_starts(machines, origin, name):
    machine, recipe = machines(origin), RECIPES[name]
    tool = recipe.build.split()[0]
    if tool in ("clang++", "cmake", "meson") and machine.shell(f"command -v {tool}").returncode:
        pytest.skip(f"{tool} is not installed")
    if not has_part(machine, recipe.part):
        pytest.skip(f"this toolkit has no {recipe.part}")
    folder = machine.box.cwd / name
    write_project(folder, recipe)
    result = machine.shell(f"cd {folder}\n({recipe.build}) >&2\n./program")
    assert (result.returncode, result.stdout.strip()) == (0, EXPECTED), result.stderr


@pytest.mark.full
@pytest.mark.parametrize("name", ["cmake-cudart", "cmake-old-findcuda", "g++"])
def test_our_compiler_is_the_only_one(box, name):
    gxx = toolchains.conda_gxx(toolchains.gcc(13))
    origin = origins.conda()
    bare = dict(box.env)
    prefix = origins.isolate(box, origin)
    box.env |= bare
    box.run("setup", "--yes", "--no-python", "--cuda", origin.root, "--cxx", gxx)
    write_project(box.cwd / name, RECIPES[name])
    machine = Machine(box, origin, prefix, f". {box.config}/env.sh")
    result = machine.shell(f"cd {name}\n({RECIPES[name].build}) >&2\n./program")
    assert (result.returncode, result.stdout.strip()) == (0, EXPECTED), result.stderr


def test_a_program_without_cuda_is_linked_as_before(machines):
    machine = machines("system")
    machine.box.write(machine.box.cwd / "plain.c", "int main(void) { return 0; }\n")
    for flags in ["", "-static-pie -L$CUDA_HOME/lib64", "-flto", "-fuse-ld=gold"]:
        result = machine.shell(
            f"gcc {flags} plain.c -o with; env -u COMPILER_PATH gcc {flags} plain.c -o without\n"
            "./with; cmp with without"
        )
        assert result.returncode == 0, result.stdout + result.stderr
