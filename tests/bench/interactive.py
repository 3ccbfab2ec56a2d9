"""Times the curses wizard. Each function returns seconds, by name."""

import fcntl
import os
import pty
import select
import struct
import subprocess
import termios
import time

from support.terminal import DEADLINE, Terminal

READING = 2  # seconds spent on the preview
QUESTIONS = ["· Python", "· Compiler", "· CUDA", "· Architectures"]


def read_until(fd, text):
    output = b""
    while text not in output:
        if not select.select([fd], [], [], DEADLINE)[0]:
            raise TimeoutError(f"Timed out waiting for {text}: {output}")
        output += os.read(fd, 1 << 16)
    return time.perf_counter()


def await_silence(fd, seconds):
    while select.select([fd], [], [], seconds)[0]:
        os.read(fd, 1 << 16)


def processor_seconds(pid):
    return time.clock_gettime(~pid << 3 | 2)  # as clock_getcpuclockid() names that clock


def responses(box):
    """Uses a bare pseudo-terminal, because tmux's own delay is larger than these times."""
    ours, theirs = pty.openpty()
    fcntl.ioctl(ours, termios.TIOCSWINSZ, struct.pack("4H", 24, 80, 0, 0))
    streams = dict.fromkeys(["stdin", "stdout", "stderr"], theirs)
    env = {**box.env, "TERM": "xterm-256color"}
    start = time.perf_counter()
    with subprocess.Popen([box.program, "setup"], env=env, cwd=box.cwd, **streams) as wizard:
        first_frame = read_until(ours, b"cudawiz") - start
        overview = read_until(ours, b"rescan") - start
        keys = []
        # Forwards while the test compile still runs, then down a list and back.
        for key in [b"\r", b"\x1bOB", b"\x1bOB", b"\x1bOA", b"\x1bOA", b"\r", b"\r", b"\r"]:
            await_silence(ours, 0.02)
            start = time.perf_counter()
            os.write(ours, key)
            if select.select([ours], [], [], 0.5)[0]:
                keys.append(time.perf_counter() - start)
        await_silence(ours, 3)
        before = processor_seconds(wizard.pid)
        time.sleep(1)
        idle = processor_seconds(wizard.pid) - before
        wizard.terminate()
    os.close(ours)
    os.close(theirs)
    return {
        "first frame": first_frame,
        "overview, with the scan": overview,
        "slowest key": max(keys),
        "CPU in an idle second": idle,
    }


def walk(box):
    with Terminal(box.env, box.cwd) as terminal:
        terminal.start(box.program, "setup")
        for page in ["· Overview", *QUESTIONS]:
            terminal.wait_for(page, "Enter")
            terminal.press("Enter")
        terminal.wait_for("· Preview")
        time.sleep(READING)
        start = time.perf_counter()
        terminal.press("Enter")
        while "Finish" not in terminal.screen():
            time.sleep(0.005)
        return {"Enter on the preview to the result": time.perf_counter() - start}
