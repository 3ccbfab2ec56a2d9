"""Takes a link command, runs the compiles that compiler.sh has saved, and then links.

The flags are those of setuptools. Only -g0 is added, because PyCUDA's setup.py tries to drop -g.
Boost.Python's small files, which all parse the same headers, are compiled as one; the longest
compile starts first; and if there are enough cores, gcc optimises that one file in parallel pieces.
"""

import os
import re
import shlex
import shutil
import subprocess
import sys
import time
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from pathlib import Path
from typing import Dict, List, NamedTuple, Optional, Sequence

COMPILER = os.environ["CUDAWIZ_CXX"]
PROGRESS = Path(__file__).with_name("progress")
SYSTEM = Path("/")
DEFERRED = b"cudawiz-deferred\0"
BOOST_PYTHON = "/libs/python/src/"
BYTES_PER_JOB = 1100 * 10**6
JOBS_TO_SPLIT = 4
# Seconds with gcc 12 at -O3. Only their ratios matter, for the order and the progress bar.
COSTS = {"wrap_cudadrv": 20.0, "mempool": 6.0, "cuda": 3.0, "wrap_curand": 3.0, "thread": 3.0}
USUAL_COST = 0.3


class Source(NamedTuple):
    flags: List[str]
    path: str
    output: str

    def command(self, *more: str) -> List[str]:
        return [COMPILER, *self.flags, "-g0", *more, "-c", self.path, "-o", self.output]


class Unit(NamedTuple):
    sources: List[Source]
    commands: List[List[str]]
    shortcut: bool = False  # if it fails, the sources are compiled plainly

    def cost(self) -> float:
        return sum(COSTS.get(Path(source.path).stem, USUAL_COST) for source in self.sources)


def read_deferred(word: str) -> Optional[Source]:
    noted = Path(word).read_bytes() if word.endswith(".o") else b""
    if not noted.startswith(DEFERRED):
        return None
    words = [os.fsdecode(part) for part in noted.split(b"\0")[1:-1]]
    path = words.pop(words.index("-c") + 1)
    output = words.pop(words.index("-o") + 1)
    return Source([flag for flag in words if flag not in ("-c", "-o")], path, output)


def numbers_in(path: Path, pattern: str = r"\d+") -> List[int]:
    try:
        return [int(number) for number in re.findall(pattern, path.read_text())]
    except OSError:
        return []


def control_groups() -> List[Path]:
    """The folders of this process's control groups, and of all that contain them."""
    listing = SYSTEM / "proc/self/cgroup"
    groups = []
    for line in listing.read_text().splitlines() if listing.exists() else []:
        _, controllers, name = line.split(":", 2)
        for group in [Path(name), *Path(name).parents]:
            groups.append(Path(SYSTEM, "sys/fs/cgroup", controllers, str(group).lstrip("/")))
    return groups


def count_jobs() -> int:
    """As many as there are cores and memory for, within the limits of a container or batch job."""
    cores = [len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1]
    memory = [1024 * kib for kib in numbers_in(SYSTEM / "proc/meminfo", r"MemAvailable: *(\d+)")]
    for group in control_groups():
        quota = numbers_in(group / "cpu.max") or (
            numbers_in(group / "cpu.cfs_quota_us", r"^\d+")
            + numbers_in(group / "cpu.cfs_period_us")
        )
        if len(quota) == 2:
            cores.append(-(-quota[0] // quota[1]))
        used = sum(numbers_in(group / "memory.stat", r"(?m)^(?:anon|total_rss) (\d+)"))
        for name in ("memory.max", "memory.limit_in_bytes"):
            memory += [limit - used for limit in numbers_in(group / name)]
    return max(1, min(cores + [free // BYTES_PER_JOB for free in memory]))


def plain(source: Source) -> Unit:
    return Unit([source], [source.command()])


def as_one(sources: List[Source]) -> Unit:
    whole = sources[0]._replace(path=sources[0].output + ".cpp")
    Path(whole.path).write_text("".join(f'#include "{source.path}"\n' for source in sources))
    return Unit(sources, [whole.command("-iquote", ".")], shortcut=True)


def in_pieces(source: Source, jobs: int) -> Unit:
    parsed = source._replace(output=source.output + ".lto.o")
    finish = [COMPILER, *source.flags, "-g0", f"-flto={jobs}", "-flinker-output=nolto-rel"]
    finish += ["-r", "-nostdlib", parsed.output, "-o", source.output]
    return Unit([source], [parsed.command("-flto"), finish], shortcut=True)


def divide(sources: List[Source], jobs: int) -> List[Unit]:
    boost = [source for source in sources if BOOST_PYTHON in source.path]
    units = [plain(source) for source in sources if BOOST_PYTHON not in source.path]
    units.sort(key=Unit.cost, reverse=True)
    can_split = os.environ["CUDAWIZ_CXX_FAMILY"] == "gcc" and shutil.which("make")
    if len(units) > 1 and jobs >= JOBS_TO_SPLIT and can_split:
        units[0] = in_pieces(units[0].sources[0], jobs)
    return sorted(units + ([as_one(boost)] if boost else []), key=Unit.cost, reverse=True)


class Build:
    def __init__(self, sources: List[Source]) -> None:
        self.sources = sources
        self.jobs = count_jobs()
        self.pool = ThreadPoolExecutor(self.jobs)
        self.pending: Dict[Future[Optional[str]], Unit] = {}
        self.started: Dict[str, float] = {}
        self.merged: List[str] = []
        self.done: List[Unit] = []
        self.seconds_spent = 0.0
        self.fraction = 0.0

    def compile(self, unit: Unit) -> Optional[str]:
        """Returns what went wrong, if anything did."""
        self.started[unit.sources[0].output] = time.monotonic()
        for command in unit.commands:
            result = subprocess.run(
                command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, check=False
            )
            if result.returncode != 0:
                return f"{shlex.join(command)}\n{result.stdout.decode(errors='replace')}"
        return None

    def submit(self, units: Sequence[Unit]) -> None:
        for unit in units:
            self.pending[self.pool.submit(self.compile, unit)] = unit

    def seconds_in(self, unit: Unit) -> float:
        now = time.monotonic()
        return now - self.started.get(unit.sources[0].output, now)

    def take_in(self, unit: Unit, trouble: Optional[str]) -> None:
        if trouble is None:
            self.done.append(unit)
            self.merged += [source.output for source in unit.sources[1:]]
            self.seconds_spent += self.seconds_in(unit)
        elif unit.shortcut:
            self.submit([plain(source) for source in unit.sources])
        else:
            print(trouble, file=sys.stderr, flush=True)
            os._exit(1)  # without waiting for the other compiles, which cudawiz ends

    def tell(self) -> None:
        """Counts the finished units, and the running ones at the pace seen so far."""
        finished = sum(unit.cost() for unit in self.done)
        pace = self.seconds_spent / finished if finished else 2.0
        running = sum(
            min(self.seconds_in(unit) / pace, 0.95 * unit.cost()) for unit in self.pending.values()
        )
        total = Unit(self.sources, []).cost()
        self.fraction = max(self.fraction, 0.97 * (finished + running) / total)
        files = sum(len(unit.sources) for unit in self.done)
        draft = PROGRESS.with_suffix(".new")
        draft.write_text(
            f"{self.fraction:.3f} Compiling PyCUDA, {self.jobs} at a time: "
            f"{files} of {len(self.sources)} files done\n"
        )
        draft.replace(PROGRESS)

    def run(self) -> None:
        self.submit(divide(self.sources, self.jobs))
        while self.pending:
            for future in wait(self.pending, 0.4, FIRST_COMPLETED).done:
                self.take_in(self.pending.pop(future), future.result())
            if len(self.sources) > 1:
                self.tell()
        self.pool.shutdown()


def main(words: List[str]) -> None:
    build = Build([source for source in map(read_deferred, words) if source])
    build.run()
    os.execv(COMPILER, [COMPILER, *(word for word in words if word not in build.merged)])


if __name__ == "__main__":
    main(sys.argv[1:])
