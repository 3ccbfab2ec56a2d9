"""Times every command and its peers, on this machine and on a crowded one. `make bench` runs it.

Each figure is the median of whole processes, after one warm-up. Nothing is written outside a
temporary folder."""

import argparse
import json
import re
import shlex
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from bench import crowded, interactive
from support.sandbox import PROGRAM, Box

PEERS = ["env-doctor check", "cuda-doctor", "uv python list --offline"]
CMAKE_PROJECT = "cmake_minimum_required(VERSION 3.18)\nproject(p NONE)\nenable_language(CUDA)\n"
LOG = "g++ -c source.cpp\n" * 5000 + "error: #error -- unsupported GNU version!\n"
REPORTS = 1000


def real_machine(folder, program):
    """A box on the real machine, with a scratch home folder."""
    box = Box(folder, None, program)
    box.use_real_machine()
    box.env.setdefault("PYENV_ROOT", str(Path.home() / ".pyenv"))
    return box


def forget(box):
    """Removes the set-up, so that the next run is a first run."""
    for folder in [box.config, box.state, box.cwd / "cmake"]:
        shutil.rmtree(folder, ignore_errors=True)
    for name in [".aksetup-defaults.py", ".bashrc"]:
        (box.home / name).unlink(missing_ok=True)


def peak_memory(box, command):
    """In MB, of cudawiz alone. The kernel's own count would include the compilers that it runs."""
    peak = 0
    with subprocess.Popen([box.program, command], env=box.env, stdout=subprocess.DEVNULL) as p:
        while p.poll() is None:
            found = re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{p.pid}/status").read_text())
            peak = int(found[1]) * 1024 if found else peak
    return peak / 1e6


def bandwidths(box):
    return {
        f"GPU {index} ({device['name']}), {name}": figure
        for index, device in enumerate(box.json("sample")["devices"])
        for name, figure in device["bandwidth_gbs"].items()
        if figure is not None
    }


def column(figures, unit):
    spread = f"({min(figures):.1f} to {max(figures):.1f})"
    return f"{statistics.median(figures):9.1f} {unit}  {spread:<22}"


class Bench:
    """Has one box for each program. The programs take turns, and each gets a column."""

    def __init__(self, boxes, runs, peers_dir):
        self.boxes = boxes
        self.runs = runs
        self.peers_dir = peers_dir and peers_dir.resolve()

    def repeat(self, measure, before=None, unit="ms", boxes=None):
        """Prints each figure that `measure(box)` returns by name. Times are given in seconds."""
        rounds = {box: [] for box in boxes or self.boxes}
        for _ in range(self.runs + 1):
            for box, measured in rounds.items():
                if before:
                    before(box)
                measured.append(measure(box))
        scale = 1000 if unit == "ms" else 1
        for name in rounds[self.boxes[0]][0]:
            series = ([scale * row[name] for row in rows[1:]] for rows in rounds.values())
            columns = "".join(column(figures, unit) for figures in series)
            print(f"{name:<40}{columns}".rstrip(), flush=True)

    def time(self, command, before=None, stdin=""):
        argv = shlex.split(command)
        ours = argv[0] == "cudawiz"
        peer = shutil.which(argv[0], path=self.peers_dir) or shutil.which(argv[0])

        def once(box):
            start = time.perf_counter()
            result = box.spawn(box.program if ours else peer, *argv[1:], stdin=stdin)
            took = time.perf_counter() - start
            if (ours or argv[0] == "cmake") and result.returncode not in (0, 3):
                sys.exit(f"{command} failed:\n{result.stdout}{result.stderr}")
            return {command: took}

        if ours:
            self.repeat(once, before)
        elif peer:
            self.repeat(once, before, boxes=self.boxes[:1])
        else:
            print(f"{command:<40}not installed")

    def describe(self):
        scan = self.boxes[0].json("scan")
        kinds = ["pythons", "compilers", "toolkits", "gpus"]
        print("\n#", ", ".join(f"{len(scan[kind])} {kind}" for kind in kinds))
        print("# Columns:", ", ".join(str(box.program) for box in self.boxes))
        self.repeat(lambda box: {"scan, peak memory": peak_memory(box, "scan")}, unit="MB")

    def read_only(self, peers):
        for box in self.boxes:
            box.write(box.cwd / "CMakeLists.txt", CMAKE_PROJECT)
            box.write(box.cwd / "build.log", LOG)
        for command in ["scan", "scan --json", "doctor", "doctor --json", "doctor --markdown"]:
            self.time(f"cudawiz {command}")
        for command in ["explain build.log", "explain --json build.log"]:
            self.time(f"cudawiz {command}")
        for command in peers:
            self.time(command)
        self.time("cmake -S . -B cmake", forget)

    def setting_up(self):
        self.repeat(interactive.responses, forget)
        self.repeat(interactive.walk, forget)
        self.time("cudawiz setup --plain", forget, stdin="\n" * 7)
        self.time("cudawiz setup --yes --json", forget)
        self.time("cudawiz setup --yes", forget)

    def once_set_up(self):
        for command in ["repair --yes", "repair --yes --json", "sample", "sample --json", "env"]:
            self.time(f"cudawiz {command}")
        for command in ["exec -- true", "profile", "undo --dry-run"]:
            self.time(f"cudawiz {command}")

    def roster(self):
        for box in self.boxes:
            box.write(box.cwd / "profile.yaml", "format: 1\ntitle: Bench\n")
            box.run("setup", "--yes", "--profile", "profile.yaml", "--report", "report.json")
            report = json.loads((box.cwd / "report.json").read_text())
            for number in range(REPORTS):
                text = json.dumps({**report, "name": f"Attendee {number}"}, indent=2)
                box.write(box.cwd / f"{REPORTS}-reports/{number}.json", text)
        for option in ["", " --csv", " --json"]:
            self.time(f"cudawiz roster {REPORTS}-reports{option}")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--peer", action="append", default=[], metavar="COMMAND")
    parser.add_argument("--only", choices=["here", "crowded"])
    parser.add_argument("--peers-in", type=Path, metavar="DIR", help="a folder to look in first")
    parser.add_argument("--against", type=Path, metavar="PATH", help="another cudawiz to time too")
    options = parser.parse_args()
    programs = [PROGRAM, options.against.resolve()] if options.against else [PROGRAM]
    peers = PEERS + options.peer
    shares = {None: [0, 0.25, 0.5, 1], "here": [0], "crowded": [0.25, 0.5, 1]}[options.only]
    for share in shares:
        with tempfile.TemporaryDirectory() as folder:
            boxes = [real_machine(Path(folder, str(n)), path) for n, path in enumerate(programs)]
            if share:
                for box in boxes:
                    crowded.fill(box, share)
            bench = Bench(boxes, options.runs, options.peers_in)
            bench.describe()
            if 0 < share < 1:
                bench.time("cudawiz scan")
                continue
            bench.read_only(peers)
            bench.setting_up()
            bench.once_set_up()
            if not share:
                bench.roster()
                bench.repeat(bandwidths, unit="GB/s")


if __name__ == "__main__":
    main()
