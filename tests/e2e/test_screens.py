"""The full-screen wizard in a real terminal."""

import re
import shlex
import shutil
import signal
from pathlib import Path

import pytest
from support import mock_driver, screenshot, toolchains
from support.sandbox import PROGRAM

COLOUR = re.compile(r"\x1b\[(?:[0-9;]*;)?3[0-8]")
BACKGROUND = re.compile(r"\x1b\[(?:[0-9;]*;)?4[0-8]")


@pytest.fixture(autouse=True)
def machine(box):
    toolchains.fake(box, "12.4")
    toolchains.fake_compiler(box, "11.4.0", "/usr/bin/g++-11")
    toolchains.fake_compiler(box, "14.2.0", "/usr/bin/g++-14")
    mock_driver.install(box)


@pytest.fixture
def gate(box):
    """Test compiles wait until this file exists."""
    path = box.base / "gate"
    nvcc = box.path("/usr/local/cuda-12.4/bin/nvcc")
    wait = f"until [ -e {shlex.quote(str(path))} ]; do sleep 0.05; done\n"
    text = nvcc.read_text().replace(toolchains.FAKE_CHECK[:14], wait + toolchains.FAKE_CHECK[:14])
    box.write(nvcc, text, 0o755)
    yield path
    path.touch()


def start(terminal, **env):
    terminal.start(PROGRAM, **env).wait_for("best combination")


def go_to(terminal, title, **env):
    start(terminal, **env)
    for step in ["Python", "Compiler", "CUDA", "Architectures"]:
        if step == "Compiler":
            terminal.type("/no python")
        terminal.press("Enter")
        terminal.wait_for(f"· {step}")
        if step == title:
            return


def status_of(terminal):
    return Path(f"/proc/{terminal.pid}/status").read_text()


def quit_cleanly(terminal):
    terminal.press("q")
    assert terminal.wait_for_exit() in (0, 1)
    assert terminal.is_restored()


def test_moving_choosing_and_going_back(box, terminal):
    go_to(terminal, "Compiler")
    assert "recommended" in terminal.line_with("▸ ✓ gcc 12.2")
    terminal.press("End", "Up", "Enter")
    terminal.wait_for("▸ ✗ gcc 14.2", "cannot be used")
    terminal.press("Home", "j", "Enter")
    terminal.wait_for("· CUDA")
    terminal.press("Escape")
    assert "gcc 11.4" in terminal.wait_for("· Compiler").split("▸")[1].splitlines()[0]
    quit_cleanly(terminal)
    assert not box.config.exists()


def test_filter_tick_help_and_log(terminal):
    go_to(terminal, "Architectures")
    terminal.type("/hopper ")
    terminal.wait_for("[x] sm_90", without="sm_86")
    terminal.press("Enter")
    terminal.wait_for("[x] sm_90", "[x] sm_86")
    terminal.press("?")
    terminal.wait_for("· Help", "machine code")
    terminal.press("q", "?", "End")
    terminal.wait_for("Space      tick", "↑ ", without="more lines\n ─")
    terminal.press("q", "l")
    terminal.wait_for("· Log", "nvcc")
    terminal.press("Escape")
    terminal.wait_for("[x] sm_90")


def test_typing_a_path(box, terminal):
    toolchains.fake_compiler(box, "13.2.0", "~/outils/é 1/g++")
    box.script("~/outils/é \033[31m2/g++", "")
    go_to(terminal, "Compiler")
    terminal.press("End", "Enter")
    terminal.wait_for("Tab complete")
    terminal.type("/nowhere\n")
    assert "/nowhere" in terminal.line_with("✗")
    terminal.press("C-u")
    terminal.paste("~/out\n")
    terminal.press("Tab", "Tab")
    terminal.wait_for("▸ ~/outils/é\n", "é 1/", "é ^[[31m2/", without="✗")
    assert terminal.state("cursor_x") == str(len(" ▸ ~/outils/é "))
    terminal.type("1\tg+\t\n")
    terminal.wait_for("· Compiler", "gcc 13.2")


def test_checking_a_path_can_be_cancelled(box, terminal):
    box.script("~/slow/g++", "exec sleep 600")
    go_to(terminal, "Compiler")
    terminal.press("End", "Enter")
    terminal.wait_for("Tab complete")
    terminal.type("~/slow/g++\n")
    terminal.wait_for("Checking ~/slow/g++", "Esc cancel")
    terminal.press("Escape")
    terminal.wait_for("▸ ~/slow/g++", without="✗")
    terminal.press("Escape")
    terminal.wait_for("Another path", without="slow")


def test_unknown_keys_and_pastes_do_nothing(terminal):
    go_to(terminal, "Compiler")
    terminal.type("\033[1;9q\033q")
    terminal.paste("q\n\n")
    terminal.press("End")
    terminal.wait_for("· Compiler", "▸   Another path")


def test_keys_typed_during_work_do_not_consent(box, terminal, gate):
    go_to(terminal, "Architectures")
    terminal.press("Enter")
    terminal.wait_for("Compiling with CUDA 12.4", "Esc cancel")
    terminal.press("Escape")
    terminal.wait_for("· Architectures")
    terminal.press("Enter", "Enter", "Enter", "l")
    terminal.wait_for("· Log")
    gate.touch()
    terminal.press("Enter", "Enter")
    terminal.wait_for("· Preview")
    terminal.press("Right")
    terminal.wait_for("▸ [ Leave")
    quit_cleanly(terminal)
    assert not box.config.exists()


def test_resizing(terminal):
    start(terminal)
    terminal.resize(120, 40)
    assert "q quit" in terminal.wait_for("─" * 118).splitlines()[39]
    terminal.resize(30, 8)
    terminal.wait_for("too small")
    terminal.resize(1, 1)
    terminal.resize(50, 14)
    terminal.wait_for("Overview", "more lines", "q quit")
    quit_cleanly(terminal)


def test_stopping_and_continuing(terminal):
    go_to(terminal, "Compiler")
    terminal.press("C-z")
    terminal.wait_until_restored()
    terminal.wait_until(lambda: "T (stopped)" in status_of(terminal), "it to stop")
    terminal.resize(100, 30)
    terminal.type("fg\n")
    terminal.wait_for("· Compiler", "─" * 98)
    terminal.press("End")
    terminal.wait_for("▸   Another path")
    assert terminal.state("cursor_flag") == "0"
    quit_cleanly(terminal)


def test_ctrl_c(box, terminal, gate):
    start(terminal)
    terminal.press("C-c")
    assert terminal.wait_for_exit() == 128 + signal.SIGINT
    assert terminal.is_restored()
    assert not list(box.tmp.iterdir())


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGSEGV, signal.SIGQUIT])
def test_a_deadly_signal_restores_the_terminal(terminal, number):
    start(terminal, ASAN_OPTIONS="handle_segv=0")  # ASan would report this signal as a crash
    terminal.signal(number)
    assert terminal.wait_for_exit() == 128 + number
    assert terminal.is_restored()


@pytest.mark.parametrize("trap", ["", "trap '' HUP"])
def test_hang_up(box, terminal, gate, trap):
    terminal.start("sh", "-c", f'{trap}\nexec "$0"', PROGRAM).wait_for("best combination")
    terminal.hang_up()
    assert terminal.wait_for_exit() in (1, 128 + signal.SIGHUP)
    assert not list(box.tmp.iterdir())


def test_sleeps_when_idle(terminal):
    start(terminal)
    terminal.wait_for("passed")

    def wakings():
        return re.findall(r"ctxt_switches:.*", status_of(terminal))

    def stays_asleep():
        before = wakings()
        for _ in range(20):
            terminal.screen()
        return wakings() == before

    terminal.wait_until(stays_asleep, "it to sleep", timeout=10)


def test_colours(terminal, tmp_path):
    start(terminal)
    capture = terminal.screen(colours=True)
    assert COLOUR.search(capture) and not BACKGROUND.search(capture)
    screenshot.save(capture, tmp_path / "overview.svg")
    assert re.search(r'font-weight="bold">cudawiz<', (tmp_path / "overview.svg").read_text())
    quit_cleanly(terminal)
    start(terminal, NO_COLOR="1")
    assert not COLOUR.search(terminal.screen(colours=True))


def test_ascii_outside_utf8(terminal):
    start(terminal, LANG="C")
    terminal.press("Enter")
    assert terminal.wait_for("Another path...", "Up/Dn move", "q quit").isascii()


@pytest.mark.parametrize("term", ["never-heard-of", None, "vt100"])
def test_other_terminals(terminal, term):
    start(terminal, TERM=term)
    terminal.press("Enter")
    terminal.wait_for("· Python")
    terminal.press("End")
    terminal.wait_for("▸   No Python")
    quit_cleanly(terminal)


@pytest.mark.parametrize("term", ["dumb", "paper"])
def test_a_terminal_without_a_cursor_gets_lines(box, terminal, term):
    description = box.write("~/paper.ti", "paper|no cursor movement,\n\tam, cr=\\r,\n")
    box.spawn(shutil.which("tic"), "-o", box.home / ".terminfo", description).check_returncode()
    terminal.start(PROGRAM, TERM=term).wait_for("Press Enter to go on")
    terminal.press("Enter")
    terminal.wait_for("Step 2 of 7: Python", "A number")
    terminal.press("C-d")
    assert terminal.wait_for_exit() == 1
    assert terminal.is_restored()


def test_lines_drop_what_was_typed_during_work(terminal, gate):
    terminal.start(PROGRAM, "--plain").wait_for("Compiling with")
    terminal.type("early\n")
    terminal.wait_for("early")
    gate.touch()
    terminal.wait_for("Press Enter to go on")
    terminal.type("late\n")
    terminal.wait_for('"late" is not')
    assert '"early" is not' not in terminal.scrollback()


def test_unattended_tells_progress_and_wipes_it(terminal, gate):
    terminal.start(PROGRAM, "setup", "--dry-run").wait_for("Compiling with")
    gate.touch()
    assert terminal.wait_for_exit() == 0
    assert "Compiling with" not in terminal.scrollback()


def piped(box, *answers, end="\n"):
    return box.run("--plain", stdin="".join(answer + end for answer in answers)).stdout


def number_of(text, output):
    return re.search(rf"(\d+)\. {re.escape(text)}", output).group(1)


def test_piped_answers(box):
    skip = number_of("No Python", piped(box, ""))
    lists = piped(box, "", skip, "", "")
    refused, older = number_of("gcc 14.2", lists), number_of("gcc 11.4", lists)
    archs = f"{number_of('sm_86', lists)}, {number_of('sm_90', lists)}"
    compiler = ["99", refused, f"d {refused}", "?", older]
    output = piped(box, "", "b", "", skip, *compiler, "", "0", archs, end="\r\n")
    assert output.count("Step 1 of 7: Overview") == 2
    assert '"99" is not a number from 1 to' in output
    assert "gcc 14.2 cannot be used" in output
    assert "Each CUDA release accepts" in output
    assert "Tick at least one" in output
    preview = output.split("Preview")[1]
    assert "g++-11" in preview and "sm_90" in preview
    assert "\033" not in output
    assert not box.config.exists(), "the end of input is no consent"


def test_an_endless_answer_is_refused(box):
    assert "at most 4096 bytes" in piped(box, "x" * 5000)
