"""The whole 80x24 text of each page of the wizard, compared with the files in tests/pages/.

After you change a page, rewrite the files and read their diff:

    CUDAWIZ_REWRITE_PAGES=1 /usr/bin/python3 -m pytest tests/e2e/test_pages.py"""

import difflib
import fcntl
import os
import platform
import re
import shutil
from pathlib import Path

import pytest
from support import faults, mock_runtime, pythons, toolchains
from support.sandbox import PROGRAM, REPO

EXPECTED = REPO / "tests/pages"
BUSY = "○"  # marks a test compile that still runs
QUESTIONS = ["Overview", "Python", "Compiler", "CUDA", "Architectures"]

pytestmark = pytest.mark.skipif(platform.machine() != "x86_64", reason="the pages name x86_64")


@pytest.fixture
def box_folder():
    """The pages show paths, and wrap around them. So these tests take turns in one fixed folder."""
    folder = Path("/tmp/cudawiz-pages")
    with open(os.open(f"{folder}.lock", os.O_RDONLY | os.O_CREAT, 0o644)) as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(0o700)
        yield folder
        shutil.rmtree(folder)


def pinned(screen):
    """Replaces what a box cannot control, with text of the same length."""
    screen = re.sub(r"\d{4}-\d\d-\d\d", "YYYY-MM-DD", screen)
    return re.sub(rf"(glibc +){re.escape(platform.libc_ver()[1])}", r"\g<1>2.36", screen)


class Walk:
    """Goes through the wizard. It knows a page by its title and by the keys in its footer."""

    def __init__(self, terminal):
        self.terminal = terminal
        self.left = None
        self.differences = []

    def start(self, *arguments):
        self.terminal.start(PROGRAM, *arguments)

    def reach(self, title, *texts, busy=False):
        """Returns the screen once it is a new one, waits for the user, and is completely drawn."""
        previous = None

        def settled():
            nonlocal previous
            screen = self.terminal.screen()
            header, *_, footer = screen.splitlines()
            unchanged, previous = screen == previous, screen
            waits = ("Enter" in footer or "Help" in header) and (busy or BUSY not in screen)
            arrived = title in header and all(text in screen for text in texts)
            return unchanged and waits and arrived and screen != self.left and screen

        return self.terminal.wait_until(settled, f"the page {title} with {texts}")

    def press(self, *keys):
        self.left = self.terminal.screen()
        self.terminal.press(*keys)

    def accept(self, *titles, busy=False):
        for title in titles:
            self.reach(title, busy=busy)
            self.press("Enter")

    def check(self, name, title, *texts):
        """Compares the page with its file. The walk goes on, so that one run shows every change."""
        shown, path = pinned(self.reach(title, *texts)), EXPECTED / f"{name}.txt"
        if os.environ.get("CUDAWIZ_REWRITE_PAGES"):
            path.write_text(shown, "utf-8")
        lines = [text.splitlines(keepends=True) for text in (path.read_text("utf-8"), shown)]
        self.differences += difflib.unified_diff(*lines, str(path), "the screen")

    def finish(self):
        assert not self.differences, "".join([*self.differences, "\n", __doc__])


@pytest.fixture
def walk(box, terminal):
    box.write("/proc/sys/kernel/hostname", "laptop\n")
    mock_runtime.install(box)
    return Walk(terminal)


def workstation(box):
    """Two of each: Pythons, compilers and toolkits. One compiler is too new for CUDA 12.4."""
    pythons.debian(box)
    pythons.install(box, "~/.pyenv/versions/3.12.1", "3.12.1")
    mock_runtime.fake_toolchain(box, "12.4")
    mock_runtime.fake_toolchain(box, "13.0")
    toolchains.fake_compiler(box, "14.2.0", "/usr/bin/g++-14")


def test_a_first_run(box, walk):
    workstation(box)
    box.write("~/.bashrc", "alias l=ls\nexport CUDA_HOME=/usr/local/cuda-8.0\n")
    walk.start()
    for title in QUESTIONS:
        walk.check(title.lower(), title)
        walk.press("Enter")
    walk.check("old-settings", "Old settings")
    walk.press("Enter")
    walk.check("preview", "Preview")
    walk.press("?")
    walk.check("help", "Help")
    walk.press("Escape")
    walk.reach("Preview")
    walk.press("e")
    walk.check("extras", "Extras")
    walk.press("Escape")
    walk.accept("Preview")
    walk.check("result", "Result")
    walk.finish()


def test_a_typed_path(box, walk):
    workstation(box)
    walk.start()
    walk.accept(*QUESTIONS[:3])
    walk.reach("CUDA")
    walk.press("End", "Enter")
    walk.reach("CUDA", "Tab")
    walk.terminal.type("~/cuda")
    walk.check("typed-path", "CUDA", "~/cuda")
    walk.press("Enter")
    walk.check("typed-path-refused", "CUDA", "✗")
    walk.finish()


def test_a_failed_test_compile(box, walk):
    """The page appears for a user who answers the questions before the test compile has failed."""
    toolchains.fake_compiler(box)
    error = "cicc: error while loading shared libraries: libz.so.1"
    toolkit = toolchains.fake_toolkit(box, fails_with=error)
    gate = box.base / "gate"
    wait = f'case "$*" in *.cu*) until [ -e {gate} ]; do sleep 0.05; done ;; esac'
    faults.prepend_line(toolkit / "bin/nvcc", wait)
    walk.start("setup", "--no-python")
    walk.accept(*QUESTIONS, busy=True)
    gate.touch()
    walk.check("test-compile-failed", "Test compile")
    walk.finish()


def test_repair(box, walk):
    mock_runtime.fake_toolchain(box, "12.4")
    toolchains.fake_compiler(box, "11.4.0", "/usr/bin/g++-11")
    pythons.debian(box)
    box.run("setup", "--yes", status=0)
    toolchains.fake_compiler(box, "14.2.0")
    walk.start()
    walk.check("what-changed", "What changed")
    walk.finish()


def test_a_workshop(box, walk):
    workstation(box)
    profile = (REPO / "tests/formats/profile-1.yaml").read_text()
    box.write(box.cwd / "workshop.yaml", re.sub(r".*free_disk.*\n", "", profile))
    walk.start("setup", "--profile", "workshop.yaml")
    walk.check("workshop-welcome", "Workshop")
    walk.press("Enter")
    walk.check("workshop-name", "Workshop")
    walk.finish()


def test_an_install(box, walk):
    box.script("/usr/bin/micromamba", "echo 'No space left on device' >&2; exit 1")
    pythons.debian(box, headers=False, venv=False)
    walk.start()
    walk.check("overview-bare", "Overview")
    walk.press("Enter")
    walk.check("install-consent", "Install")
    walk.press("Right", "Enter")
    walk.check("install-parts", "Install", "optional")
    walk.press("Escape")
    walk.reach("Install", "Not now")
    walk.press("Enter")
    walk.check("install-trouble", "Install", "✗")
    walk.finish()
