"""Which start-up file gets the line, and what checking the shell does to the shell's jobs."""

import os
import signal

import pytest
from support import faults, shells, toolchains

USUAL_FILES = {
    "bash": ".bashrc",
    "zsh": ".zshrc",
    "fish": ".config/fish/config.fish",
    "tcsh": ".cshrc",
    "dash": ".profile",
    "ksh": ".kshrc",
    "mksh": ".mkshrc",
}


def add_line(box, shell):
    """Returns the start-up files that changed, after a new shell was seen to load the line."""
    box.env["SHELL"] = shells.path_of(shell)
    answer = box.json("setup", "--yes", "--shell-init", status=3)
    assert "startup-line-not-reached" not in [finding["code"] for finding in answer["findings"]]
    changed = [file["path"] for file in answer["files"] if file["action"] != "keep"]
    return [os.path.relpath(path, box.home) for path in changed if "/cudawiz/" not in path]


@pytest.fixture(autouse=True)
def toolchain(box):
    toolchains.fake(box)


@pytest.mark.parametrize("first", ["bash", "zsh", "fish", "tcsh", "dash"])
def test_after_a_change_of_shell_each_gets_its_own_file(box, first):
    box.write("~/.profile", 'if [ -n "$BASH_VERSION" ]; then\n  . "$HOME/.bashrc"\nfi\n')
    for shell in dict.fromkeys([first, *shells.SHELLS]):
        assert add_line(box, shell) == [USUAL_FILES[shell]]
    assert add_line(box, first) == []


@pytest.mark.parametrize("shell", ["ksh", "mksh"])
def test_korn_shells(box, shell):
    assert add_line(box, shell) == [USUAL_FILES[shell]]
    box.env["ENV"] = str(box.write("~/.shinit"))
    assert add_line(box, shell) == [".shinit"]


@pytest.mark.parametrize(
    "zshenv",
    [
        "ZDOTDIR=$HOME/.config/zsh",
        'export ZDOTDIR="${XDG_CONFIG_HOME:-$HOME/.config}/zsh"',
        ": ${ZDOTDIR:=~/.config/zsh}",
        "[[ -d ~/.config/zsh ]] && ZDOTDIR=~/.config/zsh\n[[ -d ~/no ]] && ZDOTDIR=~/no",
    ],
)
def test_zdotdir_from_zshenv(box, zshenv):
    assert add_line(box, "zsh") == [".zshrc"]
    box.write("~/.zshenv", f"echo hello\n{zshenv}\n")
    box.write("~/.config/zsh/.zshrc")
    assert add_line(box, "zsh") == [".config/zsh/.zshrc"]
    assert add_line(box, "zsh") == []


def test_folders_from_the_environment(box):
    box.env |= {"ZDOTDIR": str(box.home / "z"), "XDG_CONFIG_HOME": str(box.home / "x")}
    assert add_line(box, "zsh") == ["z/.zshrc"]
    assert add_line(box, "fish") == ["x/fish/config.fish"]


def test_tcshrc_hides_cshrc(box):
    assert add_line(box, "tcsh") == [".cshrc"]
    box.write("~/.tcshrc")
    assert add_line(box, str(box.link("~/bin/csh", shells.path_of("tcsh")))) == [".tcshrc"]


@pytest.mark.parametrize("login_file", [".profile", ".bash_login", ".bash_profile"])
def test_over_ssh_no_login_file_is_hidden(box, login_file):
    assert add_line(box, "bash") == [".bashrc"]
    box.write(f"~/{login_file}")
    box.env["SSH_CONNECTION"] = "set"
    assert add_line(box, "bash") == [login_file]


def test_a_moved_line_stays_for_its_own_shell(box):
    add_line(box, "bash")
    box.write("~/dotfiles/cuda", box.path("~/.bashrc").read_text())
    box.write("~/.bashrc", ". ~/dotfiles/cuda\n")
    box.write("~/.profile", ". ~/.bashrc\n")
    assert add_line(box, "bash") == []
    assert add_line(box, "zsh") == [".zshrc"]


def add_job(box, shell, after=""):
    """Starts a job from the start-up file. Returns a function that lets it write and finish."""
    go, done = box.base / "go", box.base / "done"
    wait = f"until [ -e {go} ] || [ $((n += 1)) = 3000 ]; do sleep 0.02; done"
    job = box.script(box.base / "job", f"{wait}; echo out && echo error >&2 && touch {done}")
    box.write(f"~/{USUAL_FILES[shell]}", f"{job} &\n{after}\n")

    def finish():
        go.touch()
        faults.wait_until(done.exists, lambda: "The job was killed.")

    return finish


@pytest.mark.parametrize("shell", USUAL_FILES)
def test_background_jobs_survive_the_check(box, shell):
    finish = add_job(box, shell, "shopt -s huponexit" if shell == "bash" else "")
    add_line(box, shell)
    finish()


@pytest.mark.parametrize(
    "number", [signal.SIGINT, signal.SIGKILL, pytest.param(0, marks=pytest.mark.full, id="timeout")]
)
def test_background_jobs_survive_a_stopped_check(box, number):
    finish = add_job(box, "bash", f"touch {box.base}/stalled; wait")
    with faults.start(box, *faults.SETUP) as running:
        faults.wait_until((box.base / "stalled").exists, lambda: "The shell was not started.")
        running.send_signal(number)
        running.communicate()
    finish()
    faults.assert_no_process_left(box)
