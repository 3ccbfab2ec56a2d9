"""The wizard's flow, in a real terminal."""

from support import mock_runtime, toolchains
from support.sandbox import PROGRAM

QUESTIONS = ["This is your machine", "· Python", "· Compiler", "· CUDA", "· Architectures"]


def enter_through(terminal, pages):
    for page in pages:
        terminal.wait_for(page)
        terminal.press("Enter")


def test_enter_alone_finishes(box, terminal):
    toolchains.working(box)
    box.link("/usr/bin/python3", "/usr/bin/python3")
    mock_runtime.install(box)
    terminal.start(PROGRAM)
    enter_through(terminal, QUESTIONS)
    terminal.wait_for("· Preview", "siteconf.py", ".bashrc")
    assert box.snapshot() == {}
    terminal.press("Enter")
    terminal.wait_for("Result", "Ready", "RTX 3060", "GB/s")
    terminal.press("Enter")
    assert terminal.wait_for_exit() == 0
    assert "source ~/.config/cudawiz/env.sh" in terminal.scrollback()
    assert str(box.config / "bin/nvcc") in box.spawn("bash", "-ic", "command -v nvcc").stdout


def test_quitting_at_the_preview_writes_nothing(box, terminal):
    toolchains.fake(box)
    box.link("/usr/bin/python3", "/usr/bin/python3")
    terminal.start(PROGRAM)
    enter_through(terminal, QUESTIONS)
    terminal.wait_for("· Preview")
    terminal.press("q")
    assert terminal.wait_for_exit() == 1
    assert box.snapshot() == {}
    assert list(box.tmp.iterdir()) == []


def test_another_toolkit_brings_its_compiler_and_going_back_keeps_it(box, terminal):
    toolchains.fake_compiler(box, "14.2.0")
    toolchains.fake_compiler(box, "13.3.0", "/usr/bin/g++-13")
    toolchains.fake_toolkit(box, "12.4", on_path=False)
    toolchains.fake_toolkit(box, "13.0")
    terminal.start(PROGRAM, "setup", "--no-python")
    enter_through(terminal, QUESTIONS[:3])
    terminal.wait_for("· CUDA")
    terminal.press("Down", "Enter")
    terminal.wait_for("· Architectures")
    terminal.press("Escape")
    terminal.wait_for("· CUDA")
    assert "▸" in terminal.line_with("CUDA 12.4")
    terminal.press("Escape")
    terminal.wait_for("· Compiler", "too new for CUDA 12.4")
    assert "▸" in terminal.line_with("gcc 13.3 ")


def test_with_nothing_installed_it_advises_and_rescans(box, terminal):
    terminal.start(PROGRAM, "setup", "--no-python")
    terminal.wait_for("Overview", "apt install", "r rescan")
    toolchains.fake(box)
    terminal.press("r")
    terminal.wait_for("CUDA 13.0", "passed")


def test_stale_lines_are_commented_out_undoably(box, terminal):
    toolchains.fake(box)
    original = "alias l=ls\nexport CUDA_HOME=/usr/local/cuda-8.0\n"
    bashrc = box.write("~/.bashrc", original)
    terminal.start(PROGRAM, "setup", "--no-python")
    terminal.wait_for("A later page offers", without="setting-stale")
    enter_through(terminal, [*QUESTIONS, "~/.bashrc:2", "· Preview", "Result"])
    assert terminal.wait_for_exit() == 3
    assert bashrc.read_text().splitlines()[1].startswith("#")
    box.run("undo", "--yes", status=0)
    assert bashrc.read_text() == original


def test_a_file_edited_during_the_preview_is_shown_again(box, terminal):
    toolchains.fake(box)
    terminal.start(PROGRAM, "setup", "--no-python")
    enter_through(terminal, QUESTIONS)
    terminal.wait_for("· Preview")
    bashrc = box.write("~/.bashrc", "alias l=ls\n")
    terminal.press("Enter")
    terminal.wait_for("has just changed one of them")
    assert not box.config.exists()
    enter_through(terminal, ["· Preview", "Result"])
    assert terminal.wait_for_exit() == 3
    assert bashrc.read_text().startswith("alias l=ls\n# >>> cudawiz")


def test_a_start_up_line_that_is_there_is_not_offered(box):
    toolchains.fake(box)
    offer = "Load it in every new terminal"
    for options, offered in [([], True), (["--shell-init"], False)]:
        box.run("setup", "--yes", *options, status=3)
        (box.config / "env.csh").unlink()
        text = box.run("repair", "--plain", stdin="\nq\n").stdout
        assert ("Preview" in text, offer in text) == (True, offered)


def test_line_mode_takes_answers_from_a_pipe(box):
    mock_runtime.fake_toolchain(box)
    mock_runtime.install(box)
    box.link("/usr/bin/python3", "/usr/bin/python3")
    assert box.run("--plain", stdin="\n" * 5).returncode == 1
    assert box.snapshot() == {}
    assert "Ready" in box.run("--plain", stdin="\n" * 7, status=0).stdout


def test_programs_that_it_starts_cannot_reach_the_terminal(box, terminal):
    toolchains.fake(box)
    box.script("/usr/bin/clang++", f"echo intruder >/dev/tty; echo $? >{box.base}/status")
    terminal.start(PROGRAM, "scan")
    assert terminal.wait_for_exit() == 0
    assert (box.base / "status").read_text() != "0\n"
    assert "intruder" not in terminal.scrollback()
