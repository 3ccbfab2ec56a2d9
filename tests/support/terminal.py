"""Drives a program in a real terminal: a private tmux server, with a shell that has job control.

Needs only the standard library and tmux.
"""

import contextlib
import os
import shlex
import shutil
import signal
import subprocess
import tempfile
import time
from pathlib import Path

CONFIG = """
set -g status off
set -g escape-time 0
set -g default-terminal screen-256color
set -g remain-on-exit on
"""
PROMPT = "$ "
DEADLINE = 60


class Terminal:
    """`env` is the program's whole environment, except for a default TERM. Use it in a `with`."""

    def __init__(self, env, cwd, width=80, height=24):
        self.env, self.cwd, self.size = env, cwd, (width, height)
        # A socket's path is limited to about 100 bytes, so it cannot be in the test's folder.
        self.folder = Path(tempfile.mkdtemp(prefix="terminal-"))
        self.tty = None
        self.modes = None

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.hang_up()
        try:
            if self.pid:
                self.wait_for_exit()
        except AssertionError:
            self.signal(signal.SIGKILL)
            raise
        shutil.rmtree(self.folder)

    def tmux(self, *arguments):
        return subprocess.run(
            [shutil.which("tmux") or "tmux", "-u", "-S", self.folder / "socket", *arguments],
            env={"HOME": str(self.folder), "LANG": "C.UTF-8", "PATH": os.defpath},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            encoding="utf-8",
            errors="replace",
            timeout=DEADLINE,
            check=True,
        ).stdout

    def state(self, name):
        """One of tmux's format variables, such as cursor_x."""
        return self.tmux("display-message", "-p", f"#{{{name}}}").strip()

    def _open(self):
        (self.folder / "config").write_text(CONFIG)
        width, height = map(str, self.size)
        # Unlike bash, dash does not restore the terminal's modes after a program ends.
        shell = ["env", f"PS1={PROMPT}", shutil.which("dash") or "sh", "-i"]
        session = ["new-session", "-d", "-x", width, "-y", height, "-c", self.cwd]
        self.tmux("-f", self.folder / "config", *session, *shell)
        self.tty = self.state("pane_tty")
        self.wait_for(PROMPT.strip())
        self.modes = self._stty()

    def _stty(self):
        with open(os.open(self.tty, os.O_RDONLY | os.O_NOCTTY), "rb") as tty:
            return subprocess.run(["stty", "-g"], stdin=tty, capture_output=True, check=True).stdout

    def start(self, *argv, **env):
        """Runs a command, with these further variables. May be called again once it has ended."""
        if not self.tty:
            self._open()
        variables = {"TERM": "screen-256color", **self.env, **env}
        settings = [f"{name}={value}" for name, value in variables.items() if value is not None]
        command = shlex.join(["env", "-i", *settings, *map(os.fspath, argv)])
        pid, status = (shlex.quote(str(self.folder / name)) for name in ("pid", "status"))
        (self.folder / "start").write_bytes(os.fsencode(f"echo $$ >{pid}\nexec {command}\n"))
        # This shell outlives Ctrl-C and a hang-up, to record how the program ended.
        (self.folder / "watch").write_text(
            "trap : INT QUIT HUP\nulimit -c 0\nprintf '\\033[H\\033[2J'\n"
            f"sh {shlex.quote(str(self.folder / 'start'))}\necho $? >{status}\n"
        )
        for name in ("pid", "status"):
            (self.folder / name).unlink(missing_ok=True)
        self.type(shlex.join(["sh", str(self.folder / "watch")]) + "\n")
        self.wait_until(lambda: self._number("pid"), "the program to start")
        return self

    def _number(self, name):
        path = self.folder / name
        text = path.read_text() if path.exists() else ""
        return int(text) if text.endswith("\n") else None

    @property
    def pid(self):
        return self._number("pid")

    def press(self, *keys):
        """Keys by their tmux names: Enter, Escape, Down, PageUp, Space, Tab, BSpace, C-z, q."""
        self.tmux("send-keys", "--", *keys)

    def type(self, text):
        self.tmux("send-keys", "-H", *(f"{byte:x}" for byte in os.fsencode(text)))

    def paste(self, text):
        (self.folder / "paste").write_bytes(os.fsencode(text))
        self.tmux("load-buffer", self.folder / "paste", ";", "paste-buffer", "-p")

    def resize(self, width, height):
        self.tmux("resize-window", "-x", str(width), "-y", str(height))

    def signal(self, number):
        os.kill(self.pid, number)

    def hang_up(self):
        """Closes the terminal, as when its window is closed or ssh drops."""
        if self.tty:
            self.tty = None
            with contextlib.suppress(subprocess.CalledProcessError):
                self.tmux("kill-server")

    def screen(self, colours=False):
        """The visible text. With `colours`, it includes the escape sequences that style it."""
        return self.tmux("capture-pane", "-p", *(["-e", "-N"] if colours else []))

    def scrollback(self):
        """All ordinary output so far, with the rows that the terminal wrapped joined again."""
        return self.tmux("capture-pane", "-p", "-J", "-S", "-")

    def line_with(self, text):
        return next(line for line in self.wait_for(text).splitlines() if text in line)

    def wait_until(self, condition, what, timeout=DEADLINE):
        deadline, pause = time.monotonic() + timeout, 0.005
        while not (result := condition()):
            if time.monotonic() > deadline:
                raise AssertionError(f"Timed out waiting for {what}:\n{self.tty and self.screen()}")
            time.sleep(pause)
            pause = min(pause * 1.5, 0.1)
        return result

    def wait_for(self, *texts, without=None, timeout=DEADLINE):
        """Returns the screen, once it shows all the texts and not `without`."""

        def shown():
            screen = self.screen()
            if all(text in screen for text in texts) and not (without and without in screen):
                return screen
            return None

        return self.wait_until(shown, f"{texts}, without {without!r}", timeout)

    def wait_for_exit(self, timeout=DEADLINE):
        """The exit status as a shell gives it: after a signal, 128 plus its number."""
        self.wait_until(lambda: self._number("status") is not None, "the exit", timeout)
        return self._number("status")

    def is_restored(self):
        """Whether the terminal is as the shell had it: modes, screen, cursor and keypad."""
        flags = "#{alternate_on} #{cursor_flag} #{keypad_cursor_flag}"
        shown = self.tmux("display-message", "-p", flags).strip()
        return shown == "0 1 0" and self._stty() == self.modes

    def wait_until_restored(self):
        self.wait_until(self.is_restored, "the terminal to be restored")
