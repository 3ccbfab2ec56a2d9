"""An attendee who follows a workshop's profile."""

import json
import os
import pwd

import pytest
from support import mock_driver, mock_runtime, pythons, toolchains, wheels
from support.sandbox import PROGRAM

TEXTS = """format: 1
title: Intro to CUDA
welcome: Glad that you came.
closing: See you on Monday.
contact: the course forum
without_gpu: Use the lab's server.
"""
QUESTIONS = ["This is your machine", "· Python", "· Compiler", "· CUDA", "· Architectures"]


def profile(box, more=""):
    box.write(box.cwd / "p.yaml", TEXTS + more)
    return ["setup", "--profile", "p.yaml"]


def with_gpu(box, gpu=mock_driver.RTX_3060):
    mock_runtime.fake_toolchain(box, "12.4")
    mock_runtime.install(box, [gpu])


def wheelhouse(box, *releases):
    for name, version in releases:
        wheels.wheel(box.cwd / "wheels", name, version, {f"{name}.py": f"print({version!r})"})
    return "wheelhouse: wheels\n"


def report(box, name="cudawiz-report.json"):
    return json.loads((box.cwd / name).read_text())


def standing(box):
    [attendee] = box.json("roster", ".", status=0)["attendees"]
    return attendee["status"], attendee["primary"]


def test_enter_alone_installs_from_the_wheelhouse_and_ends_with_a_report(box, terminal):
    with_gpu(box)
    box.link("/usr/bin/python3", "/usr/bin/python3")
    offline = wheelhouse(box, ("slides", "1.0"), ("slides", "2.0"))
    command = profile(box, f"packages: slides<2\n{offline}")
    terminal.start(PROGRAM, *command, "--output", "out")
    terminal.wait_for("Intro to CUDA", "Glad that you came.", "lacks slides<2", "course forum")
    terminal.press("Enter")
    terminal.wait_for("What name")
    terminal.type("Zoë Ng\r")
    for page in QUESTIONS:
        assert "--install packages" not in terminal.wait_for(page)
        terminal.press("Enter")
    terminal.wait_for("· Install", "slides<2", "--no-index")
    assert not (box.cwd / "out").exists()
    terminal.press("Enter")
    terminal.wait_for("· Preview")
    terminal.press("Enter")
    terminal.wait_for("Result", "Ready")
    terminal.press("Enter")
    assert terminal.wait_for_exit() == 0
    for text in ["See you on Monday.", "Send this report to", "cudawiz-report-zoë-ng.json"]:
        assert text in terminal.scrollback()
    assert report(box, "out/cudawiz-report-zoë-ng.json")["name"] == "Zoë Ng"
    assert box.snapshot() == {}

    again = box.json(*command, "--output", "out", "--yes", "--install", "packages", status=0)
    assert (again["changed"], again["installs"]) == (False, [])
    assert box.spawn(again["choice"]["python"], "-m", "slides").stdout == "1.0\n"


def test_numbered_lines_give_the_same(box):
    with_gpu(box)
    result = box.run(*profile(box), "--plain", "--no-python", stdin="\nAda\n" + "\n" * 10, status=0)
    for text in ["Glad that you came.", "Checklist", "See you on Monday.", "report-ada.json"]:
        assert text in result.stdout
    assert standing(box) == ("ready", None)


def test_one_who_quits_still_has_a_report(box, terminal):
    with_gpu(box)
    terminal.start(PROGRAM, *profile(box))
    terminal.wait_for("Checklist")
    terminal.press("q")
    assert terminal.wait_for_exit() == 1
    assert standing(box) == ("stuck", "workshop-not-finished")
    assert box.snapshot() == {}


def test_a_run_that_breaks_off_still_has_a_report(box):
    with_gpu(box)
    box.write("~/.config", "a file in the way")
    assert "cudawiz-report.json" in box.run(*profile(box), "--yes", status=1).stderr
    assert standing(box) == ("stuck", "workshop-stopped")


def test_it_solves_within_the_ranges(box):
    older, _ = toolchains.fake(box, "12.4")
    toolchains.fake_toolkit(box, "13.0")
    pythons.install(box, "/usr", "3.13.1")
    wanted = pythons.install(box, "~/.pyenv/versions/3.10.4", "3.10.4")
    mock_driver.install(box)
    command = profile(box, "requirements: {python: 3.10, cuda: 12.x}\narchitectures: 70")
    choice = box.json(*command, "--dry-run", status=0)["choice"]
    assert choice["cuda"] == str(older)
    assert os.path.samefile(choice["python"], wanted)
    assert choice["archs"] == ["sm_70", "sm_86"]
    assert os.listdir(box.cwd) == ["p.yaml"]


def test_without_a_gpu_the_instructors_advice_is_shown(box):
    toolchains.fake(box)
    command = profile(box, "requirements: {capability: 7.5, gpu_memory: 8 GB}")
    text = box.run(*command, "--yes", status=3).stdout
    assert "this machine can only compile" in text
    assert "Use the lab's server." in text
    assert standing(box) == ("compile-only", "no-gpu")


def test_so_it_is_with_a_gpu_that_will_not_do(box):
    with_gpu(box, mock_driver.GTX_1050)
    text = box.run(*profile(box, "requirements: {capability: 7.5}"), "--yes", status=1).stdout
    assert "Use the lab's server." in text
    assert "ask: the course forum" in text
    assert "See you on Monday." not in text


def test_packages_wait_for_consent(box):
    toolchains.fake(box)
    pythons.debian(box)
    command = profile(box, "packages: [scipy, mako]")
    answer = box.json(*command, "--yes", status=1)
    assert (answer["primary"], answer["installs"]) == ("workshop-packages", [])
    assert answer["findings"][0]["fix"] == ["$ cudawiz setup --profile p.yaml --install packages"]
    [plan] = box.json(*command, "--dry-run", "--install", "packages", status=0)["installs"]
    assert plan["commands"][-1].endswith(f" --prefix={plan['prefix']} -- scipy mako")


def test_a_local_channel_stands_in_for_conda_forge_within_the_range(box):
    box.script("/usr/bin/micromamba", "exit 1")
    box.write(box.cwd / "my channel/noarch/repodata.json", "{}")
    command = profile(box, "requirements: {cuda: 12.0 to 12.4}\nconda_channel: my channel")
    plans = box.json(*command, "--dry-run", "--install", "toolkit,compiler", status=0)["installs"]
    assert [plan["label"] for plan in plans] == ["gcc 13", "CUDA 12.4"]
    for plan in plans:
        assert (box.cwd / "my channel").as_uri() in plan["commands"][0]
        assert "conda-forge" not in plan["commands"][0]


def test_a_profiles_texts_stay_text(box):
    toolchains.fake(box)
    typed = "$(touch here) `touch here` {{title}} %s%n"
    escapes = 'welcome: "\\e]0;x\\a"\ncontact: "\\e[2J"\nclosing: "\\x9b2J"'
    box.write(box.cwd / "p.yaml", f'format: 1\ntitle: "{typed}"\n{escapes}')
    text = box.run("setup", "--yes", "--profile", "p.yaml", status=3).stdout
    assert typed in text
    assert not set(text) & set("\x1b\a\x9b")
    assert sorted(os.listdir(box.cwd)) == ["cudawiz-report.json", "p.yaml"]
    assert "$(touch" not in repr(box.snapshot())
    assert "`touch" not in repr(box.snapshot())


def test_the_report_is_redacted_and_can_be_diagnosed(box):
    toolchains.fake_compiler(box)
    toolchains.fake_toolkit(box, root="~/cuda")
    box.write("/proc/sys/kernel/hostname", "zebra-laptop\n")
    box.write("~/.bashrc", "export PATH=/opt/private-project:$HOME/cuda/bin:$PATH\n")
    user = pwd.getpwuid(os.getuid()).pw_name
    answer = box.json(*profile(box), "--yes", "--name", user, "--report", "r.json", status=3)
    text = (box.cwd / "r.json").read_text()
    for private in [str(box.home), answer["machine"]["system"]["hostname"], "private-project"]:
        assert private in json.dumps(answer)
        assert private not in text
    assert report(box, "r.json")["name"] == user
    assert report(box, "r.json")["choice"]["cuda"] == "/home/user/cuda"
    assert box.json("doctor", "--machine", "r.json", status=3)["primary"] == answer["primary"]


def test_a_name_cannot_move_the_report(box):
    toolchains.fake(box)
    box.run(*profile(box), "--yes", "--name", "../../a b/c", status=3)
    assert report(box, "cudawiz-report-a-b-c.json")["name"] == "../../a b/c"


@pytest.mark.parametrize("held", ["my notes", '{"format": 2, "name": "x", "machine": {}}'])
def test_only_an_earlier_report_is_replaced(box, held):
    toolchains.fake(box)
    taken = box.write(box.cwd / "r.json", held)
    assert "left alone" in box.run(*profile(box), "--yes", "--report", taken, status=2).stderr
    assert (taken.read_text(), box.snapshot()) == (held, {})
    taken.unlink()
    for name in ["first", "second"]:
        box.run("setup", "--yes", "--report", taken, "--name", name, status=3)
        assert report(box, "r.json")["name"] == name


def test_options_that_need_a_profile_say_so(box):
    assert "--profile" in box.run("setup", "--yes", "--name", "Ada", status=2).stderr
    assert "--profile" in box.run("setup", "--yes", "--install", "packages", status=2).stderr
