"""What `doctor` prints, and the reports that it writes and reads. Its rules are in cases/."""

import json

import pytest
from support import mock_driver, toolchains
from support.sandbox import REPO

SAMPLE = REPO / "tests/formats/report-1.json"
UUID = "GPU-8d1e2f3a-0000-1111-2222-333344445555"


def codes(report):
    return [finding["code"] for finding in report["findings"]]


def test_a_healthy_machine(box):
    toolchains.fake(box)
    assert "test compile passed" in box.run("doctor", status=3).stdout
    mock_driver.install(box)
    shown = box.run("doctor", status=0).stdout
    assert "RTX 3060" in shown and "No kernel was run" in shown


def test_the_primary_cause_comes_first(box):
    toolchains.fake_toolkit(box, "12.4")
    toolchains.fake_compiler(box, "14.2.0")
    box.env["CUDA_VISIBLE_DEVICE"] = "0"
    shown = box.run("doctor", status=1).stdout
    places = [shown.index(text) for text in ["Debian 12", "[compiler-too-new]", "[variable-miss"]]
    assert places == sorted(places)
    assert "test compile passed" not in shown


def test_markdown_keeps_private_things_out(box):
    root = toolchains.fake_toolkit(box, root="~/cuda")
    toolchains.fake_compiler(box)
    mock_driver.install(box)
    box.write("/proc/sys/kernel/hostname", "qzbox.lab.example\n")
    gone = "/scratch/qzuser/qzbox/cuda-8.0/lib64"
    box.env |= {
        "USER": "qzuser",
        "CUDAHOSTCXX": "g++ -DKEY=secret15",
        "API_TOKEN": "secret1",
        "CUDA_VISIBLE_DEVICES": UUID,
        "NVCC_APPEND_FLAGS": "-DKEY=secret2 -arch sm_86",
    }
    box.prepend("LD_LIBRARY_PATH", "/work/secret3/lib")
    box.write(
        "~/.bashrc",
        f"export LD_LIBRARY_PATH=/work/secret3/lib:{gone} # secret4\n"
        f"export KEY=secret5 CUDA_HOEM={root}; login secret6\n"
        "export NVCC_APPEND_FLAGS='-DKEY=secret2 -ccbin /opt/gone/g++'\n"
        f'export CUDA_ROOT={root} "secret7"\n'
        f"setenv CUDA_ROOT {root} secret10\n"
        "export CUDA_VISIBLE_DEVICES=$(ssh secret11 pick) CUDA_DEVICE=`secret12`\n"
        f'export CUDACXX="{gone}/nvcc -DKEY=secret13" CUDA_DIR=${{D:-/secret14}}\n'
        f'export CUDA_PATH="{root}; export KEY=secret8\n'
        'export OTHER="secret9"\n',
    )
    markdown = box.run("doctor", "--markdown").stdout
    for private in ["qzuser", "qzbox", str(box.home), UUID[4:12], "secret"]:
        assert private not in markdown
    assert "/home/user/.bashrc:1: LD_LIBRARY_PATH holds /scratch/user/host/cuda-8.0" in markdown
    again = box.json("doctor", "--machine", "-", stdin=markdown)
    assert codes(again) == codes(box.json("doctor"))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_sample_of_format_1(box, encoding):
    text = SAMPLE.read_text().replace("\n", "\r\n")
    saved = box.write(box.cwd / "report.json", text.encode(encoding))
    report = box.json("doctor", "--machine", saved, status=1)
    assert report["primary"] == "compiler-too-new"
    assert "setting-stale" in codes(report)


def test_a_failed_sample_is_diagnosed_again(box):
    toolchains.fake(box)
    mock_driver.install(box)
    log = "the provided PTX was compiled with an unsupported toolchain."
    saved = box.json("doctor") | {"sample": {"status": "failed", "log": log}}
    again = box.json("doctor", "--machine", "-", stdin=json.dumps(saved), status=1)
    assert again["primary"] == "ptx-newer-than-driver"


def holding(machine):
    return json.dumps({"format": 1, "machine": machine})


REFUSED = {
    "empty": ("", "empty or cut short"),
    "cut short": (SAMPLE.read_text()[:200], "empty or cut short"),
    "not JSON": ("\n\x1b[2Jhello", "line 2 is not valid JSON"),
    "a list": ("[]", "not the output of cudawiz doctor"),
    "a scan": ('{"format": 1, "pythons": []}', "not the output of cudawiz doctor"),
    "newer": ('{"format": 2}', "format 2, which needs a newer cudawiz"),
    "wrong type": (holding({"system": {"wsl": "yes"}}), '"wsl" should be true or false'),
    "no root": (holding({"toolkits": [{}]}), '"toolkits" has no "root"'),
    "deep": (holding({"x": json.loads("[" * 40 + "]" * 40)}), "nested more than 32"),
    "very deep": ("[" * 100_000, "nested more than 32"),
    "long": (holding({"gpus": [{}] * 2001}), "more than 2000 entries"),
    "many": (holding({"x": [[{}] * 2000] * 6}), "more than 10000 objects"),
    "large": (" " * (8 << 20) + holding({}), "8 MiB"),
}


@pytest.mark.parametrize(("text", "complaint"), REFUSED.values(), ids=REFUSED)
def test_a_damaged_report_is_named(box, text, complaint):
    box.write(box.cwd / "sent.json", text)
    result = box.run("doctor", "--machine", "sent.json", status=2)
    assert "sent.json" in result.stderr and complaint in result.stderr
    assert not result.stdout and "\x1b" not in result.stderr


@pytest.mark.parametrize("form", [[], ["--json"], ["--markdown"]])
def test_a_reports_text_stays_text(box, form):
    markup = "\\u001b[2J\\u009b\\n```json <img> [a](b)"
    forged = SAMPLE.read_text().replace("cuda-8.0", markup).replace("Debian", markup)
    shown = box.run("doctor", "--machine", "-", *form, stdin=forged, status=1).stdout
    assert "2J" in shown and not {"\x1b", "\x9b"} & set(shown)
    if form == ["--markdown"]:
        prose = [line for line in shown.splitlines() if not line.startswith(("    ", "{"))]
        assert prose.count("```json") == 1
        assert not any("<img>" in line or "[a]" in line for line in prose)


def test_one_form_at_a_time(box):
    assert "not both" in box.run("doctor", "--json", "--markdown", status=2).stderr


def test_the_page_of_codes_is_current(box):
    page = box.spawn(REPO / ".make/findings", "--print").stdout
    assert page == (REPO / "docs/findings.md").read_text(), "run .make/findings"


def test_explain_picks_the_cause_on_the_machine_of_a_report(box):
    toolchains.fake_compiler(box)
    toolchains.fake_toolkit(box, on_path=False)
    box.write(box.cwd / "report.json", box.run("doctor", "--json").stdout)
    box.write(box.cwd / "log", "zsh: command not found: nvcc\n")
    toolchains.fake_toolkit(box)
    assert len(codes(box.json("explain", "log"))) > 1
    assert codes(box.json("explain", "log", "--machine", "report.json")) == ["nvcc-not-on-path"]
    assert "absent.json" in box.run("explain", "log", "--machine", "absent.json", status=2).stderr
