"""A report that is shared leaks nothing, and gives the same findings when it is replayed."""

import http.server
import json
import threading

import pytest
from support import mock_driver, mock_runtime, pythons, toolchains
from support.sandbox import PROGRAM


def verdicts(report):
    return [(finding["code"], finding["severity"]) for finding in report["findings"]]


def assert_replays(box, text, original, status):
    """The report gives the original's findings, and so does the Markdown that is made from it."""
    replay = ["doctor", "--machine", "-"]
    page = box.run(*replay, "--markdown", stdin=text, status=status).stdout
    for shared in [text, page]:
        assert verdicts(box.json(*replay, stdin=shared, status=status)) == verdicts(original)


class RefusingIndex(http.server.BaseHTTPRequestHandler):
    """Lists one wheel with a signed link, and refuses it. Under /drop it closes the connection."""

    def do_GET(self):
        if self.path.startswith("/drop"):
            return
        self.send_response(403 if ".whl" in self.path else 200)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        self.wfile.write(b'<a href="slides-1-py3-none-any.whl?signature=qzsigned">slides</a>')

    def log_message(self, *_):
        pass


@pytest.fixture
def index():
    with http.server.HTTPServer(("127.0.0.1", 0), RefusingIndex) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"127.0.0.1:{server.server_port}"
        server.shutdown()


def test_a_failed_install_is_replayed_without_its_tokens(box, index):
    toolchains.fake(box)
    box.spawn("/usr/bin/python3", "-m", "venv", "v")
    box.env["PIP_INDEX_URL"] = f"http://qzname:qzword@{index}/qztoken/simple"
    box.write(box.cwd / "p.yaml", "format: 1\npackages: [slides]\n")
    options = ["--python", "v", "--profile", "p.yaml", "--install", "packages"]
    answer = box.json("setup", "--yes", *options, "--report", "r.json", status=1)
    text = (box.cwd / "r.json").read_text()
    assert "qztoken" in json.dumps(answer)
    assert "qz" not in text and "slides" in text
    assert_replays(box, text, answer, 1)

    box.write(box.cwd / "unredacted.json", json.dumps(answer))
    assert "qz" not in box.run("roster", "--json", ".", status=0).stdout


def test_a_path_that_pip_prints_without_its_host_is_redacted(box, index):
    box.spawn("/usr/bin/python3", "-m", "venv", "v")
    options = ["--retries=1", "--disable-pip-version-check", f"-ihttp://{index}/drop/qztoken"]
    log = box.spawn(box.cwd / "v/bin/pip", "download", *options, "slides").stderr
    assert ": /drop/qztoken/slides/" in log
    toolchains.fake_compiler(box)
    toolchains.fake_toolkit(box, fails_with=log)
    page = box.run("doctor", "--markdown", status=1).stdout
    assert "Retrying" in page and "qz" not in page


def venv_in(box, folder):
    toolchains.fake(box)
    python = pythons.venv(box, f"/srv/{folder}/env", pythons.install(box, "/usr"), "3.12.1")
    pythons.activate(box, python)


@pytest.mark.parametrize(
    ("variable", "account", "folder"),
    [
        ("USER", "qzane.qzoe@qzorp.example", "qzane.qzoe"),
        ("USER", "QZORP\\qzane", "qzorp/Qzane"),
        ("LOGNAME", "qzane.qzoe", "QZOE-gpu"),
        ("SUDO_USER", "qzane", "qzane2"),
        ("HOME", "qzane", "qzane"),
    ],
)
def test_no_part_of_the_account_name_is_shared(box, variable, account, folder):
    venv_in(box, folder)
    box.env[variable] = str(box.base / account) if variable == "HOME" else account
    original = box.run("doctor", "--json")
    page = box.run("doctor", "--markdown").stdout
    assert "qz" not in page.lower() and "/env/bin/python" in page
    assert_replays(box, page, json.loads(original.stdout), original.returncode)

    del box.env[variable]
    elsewhere = box.run("doctor", "--machine", "-", "--markdown", stdin=original.stdout)
    assert "qz" not in elsewhere.stdout.lower()


def test_the_full_name_is_not_shared(box):
    venv_in(box, "qzane_qzoe")
    passwd = box.write("/etc/passwd", f"u17:x:0:0:Qzane Qzoe,,,:{box.home}:/bin/sh\n")
    script = '/bin/mount --bind "$0" /etc/passwd && "$1" doctor --markdown'
    page = box.spawn("/usr/bin/env", "/usr/bin/unshare", "-rm", "sh", "-c", script, passwd, PROGRAM)
    if not page.stdout:
        pytest.skip("this machine allows no private mount")
    assert "/srv/user/env" in page.stdout and "qz" not in page.stdout.lower()


def test_the_roster_redacts_the_output_of_doctor(box):
    toolchains.fake_compiler(box)
    toolchains.fake_toolkit(box, root="/usr/local/cuda-qzane", on_path=False)
    box.env["USER"] = "qzane"
    box.write(box.cwd / "sent.json", box.run("doctor", "--json", status=1).stdout)
    [attendee] = box.json("roster", "sent.json", status=0)["attendees"]
    assert "cuda-user" in attendee["message"] and "qz" not in json.dumps(attendee)


def test_a_profile_is_replayed(box):
    venv_in(box, "course")
    box.write(box.cwd / "p.yaml", "format: 1\npackages: [slides]\n")
    original = box.json("doctor", "--profile", "p.yaml", status=1)
    assert original["primary"] == "workshop-packages"
    assert box.json("doctor", "--machine", "-", stdin=json.dumps(original), status=1) == original
    page = box.run("doctor", "--profile", "p.yaml", "--markdown", status=1).stdout
    assert_replays(box, page, original, 1)


def test_a_slowdown_is_replayed(box):
    mock_runtime.fake_toolchain(box)
    mock_runtime.install(box, [mock_driver.RTX_3060])
    box.run("setup", "--yes", status=0)
    mock_runtime.configure(box, read=100)
    answer = box.json("repair", "--yes", status=0)
    assert answer["primary"] == "bandwidth-dropped"
    assert_replays(box, json.dumps(answer), answer, 0)
