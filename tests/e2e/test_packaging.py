"""Each way to install the program, tried as a user would try it."""

import fcntl
import json
import os
import re
import shutil
import subprocess

import pytest
from support import minimal_root, mock_driver, toolchains
from support.sandbox import BUILD, ORDINARY_PROGRAM, REPO

NOBODY = 65534


def make(*arguments, cwd=REPO):
    env = {name: value for name, value in os.environ.items() if not name.startswith("MAKE")}
    command = ["make", f"-j{os.cpu_count()}", *arguments]
    subprocess.run(command, cwd=cwd, env=env, check=True, stdin=subprocess.DEVNULL)


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    root = tmp_path_factory.mktemp("staged here")
    make("install", "-o", ORDINARY_PROGRAM, f"BUILD={BUILD}", f"DESTDIR={root}", "PREFIX=/opt/c")
    return root / "opt/c"


def test_man_page_has_every_command_and_option(box, prefix):
    page = (prefix / "share/man/man1/cudawiz.1").read_text().replace("\\-", "-")
    for command in re.findall(r"(?m)^  (\w+) ", box.run("--help").stdout):
        assert f"cudawiz {command} " in page
        for option in re.findall(r"--[\w-]+", box.run(command, "--help").stdout):
            assert option in page


def test_links_in_the_installed_manual_lead_somewhere(prefix):
    def anchors(page):
        headings = re.findall(r"(?m)^#+ (.*)", page.read_text())
        return [re.sub(r"[^\w -]", "", text).lower().replace(" ", "-") for text in headings]

    links = [
        (page, *link)
        for page in (prefix / "share/doc").rglob("*.md")
        for link in re.findall(r"\]\(([^):#]*)#?([^):]*)\)", page.read_text())
    ]
    assert links
    for page, name, anchor in links:
        target = page.parent / name if name else page
        assert target.exists(), page.name
        assert not anchor or anchor in anchors(target), page.name


def test_a_tilde_that_the_shell_left_means_the_home_folder(box):
    install = ["-C", REPO, "-o", ORDINARY_PROGRAM, f"BUILD={BUILD}", "PREFIX=~/my tools"]
    assert f'"{box.home}/my tools"/bin' in box.spawn("make", "-n", "install", *install).stdout


@pytest.mark.parametrize(
    ("shell", "load"),
    [
        ("bash", "source {}/bash-completion/completions/cudawiz"),
        ("zsh", "fpath=({}/zsh/site-functions $fpath); autoload compinit; compinit -u"),
        ("fish", "source {}/fish/vendor_completions.d/cudawiz.fish"),
    ],
)
def test_completion(box, terminal, prefix, shell, load):
    box.prepend("PATH", prefix / "bin")
    box.write("~/.zshrc")
    share = box.link("~/share", prefix / "share")
    terminal.start(shutil.which(shell), "-i")
    terminal.resize(300, 24)  # no prompt may wrap the line
    terminal.type(f"{load.format(share)}; echo load''ed\n")
    terminal.wait_for("loaded")
    terminal.type("cudawiz doc\t")
    terminal.wait_for("cudawiz doctor")
    terminal.type("--mark\t")
    terminal.wait_for("cudawiz doctor --markdown")


def test_plain_make_names_what_is_missing_and_installs_nothing(box):
    box.script("/usr/bin/apt-get", f"touch {box.base}/installed")
    box.script("/usr/bin/pkg-config", "exit 1")
    result = box.spawn("make", "-C", REPO, f"BUILD={box.tmp}")
    assert result.returncode != 0
    assert re.search("apt-get install .*libglib2.0-dev", result.stdout)
    assert not (box.base / "installed").exists()


@pytest.mark.parametrize(
    ("manager", "package"),
    [
        ("apt-get", "libyaml-dev"),
        ("dnf", "libyaml-devel"),
        ("pacman", "libyaml"),
        ("zypper", "gcc"),
    ],
)
def test_sudo_is_used_only_after_a_yes(box, manager, package):
    log = box.base / "log"
    box.script(f"/usr/bin/{manager}", "")
    box.script("/usr/bin/id", "echo 1000")
    box.script("/usr/bin/sudo", f'echo "$@" >>{log}')
    for answer in ["", "\n", "n\n"]:
        assert box.spawn(REPO / ".make/packages", "build", stdin=answer).returncode == 1
        assert not log.exists()
    result = box.spawn(REPO / ".make/packages", "build", stdin="y\n")
    command = log.read_text().splitlines()[-1]
    assert package in command.split()
    assert f"sudo {command}" in result.stdout

    box.path("/usr/bin/sudo").unlink()
    result = box.spawn(REPO / ".make/packages", "build", stdin="y\n")
    assert result.returncode == 1
    assert f" {command}" in result.stdout and "command as root" in result.stdout


def does_its_job(box, program):
    """Outside the checkout, and not as root."""
    toolchains.working(box)
    copy = shutil.copy(program, box.base / "cudawiz")
    demote = []
    if os.geteuid() == 0:
        for folder in [box.base, *box.base.parents[:3]]:
            folder.chmod(folder.stat().st_mode | 0o011)
        subprocess.run(["chown", "-R", str(NOBODY), box.home, box.tmp], check=True)
        ids = [f"--reuid={NOBODY}", f"--regid={NOBODY}", "--clear-groups"]
        demote = [shutil.which("setpriv"), *ids]
        box.env["PATH"] += ":/usr/bin"
    result = box.spawn(*demote, copy, "setup", "--yes", "--arch", "86")
    assert result.returncode == 3, result.stdout + result.stderr
    assert "built the sample" in result.stdout
    assert (box.config / "env.sh").stat().st_uid != 0


def test_installed_program_serves_an_ordinary_user(box, prefix):
    does_its_job(box, prefix / "bin/cudawiz")


@pytest.mark.full
@pytest.mark.skipif(not shutil.which("dpkg-shlibdeps"), reason="needs dpkg-dev")
def test_deb(box, tmp_path):
    make("deb", f"BUILD={BUILD}")
    (package,) = BUILD.glob("cudawiz_*.deb")
    assert "libglib2.0" in subprocess.check_output(["dpkg", "-f", package, "Depends"], text=True)
    subprocess.run(["dpkg", "-x", package, tmp_path], check=True)
    does_its_job(box, tmp_path / "usr/bin/cudawiz")


@pytest.mark.full
@pytest.mark.parametrize("origin", ["tarball", "clone"])
def test_source(box, tmp_path, origin):
    if origin == "clone":
        subprocess.run(["git", "clone", "--quiet", REPO.as_uri(), tmp_path], check=True)
    else:
        make("dist", f"BUILD={box.base}")
        (tarball,) = box.base.glob("cudawiz-*.tar.gz")
        subprocess.run(["tar", "-xf", tarball, "--strip-components=1"], cwd=tmp_path, check=True)
    make("install", f"PREFIX={tmp_path}/installed", cwd=tmp_path)
    does_its_job(box, tmp_path / "installed/bin/cudawiz")


@pytest.fixture(scope="module")
def archive():
    with open(BUILD / "portable.lock", "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        make("portable", f"BUILD={BUILD}")
        (tarball,) = BUILD.glob("cudawiz-*-linux-*.tar.gz")
        return tarball.read_bytes()


@pytest.mark.full
def test_portable(box, tmp_path, archive):
    subprocess.run(["tar", "-xz", "--strip-components=1"], input=archive, cwd=tmp_path, check=True)
    needs = subprocess.check_output(["objdump", "-p", tmp_path / "cudawiz"], text=True)
    assert set(re.findall(r"NEEDED +lib(\w+)", needs)) <= {"c", "m", "dl", "pthread"}
    assert max(int(minor) for minor in re.findall(r"GLIBC_2\.(\d+)", needs)) <= 28
    does_its_job(box, tmp_path / "cudawiz")
    assert box.spawn(tmp_path / "micromamba", "--version").returncode == 0
    assert os.fsencode(BUILD) not in (tmp_path / "micromamba").read_bytes()
    assert "Redistribution" in (tmp_path / "licenses/micromamba/mamba/LICENSE").read_text()

    relink = (tmp_path / "NOTICE").read_text().splitlines()[-1]
    subprocess.run(relink, shell=True, cwd=tmp_path, check=True)
    assert box.spawn(tmp_path / "cudawiz", "--version").stdout == box.run("--version").stdout


COMPILE_KERNEL = """\
import sys, pycuda.compiler
source = "__global__ void twice(float *x) { x[threadIdx.x] *= 2; }"
cubin = pycuda.compiler.compile(source, arch="sm_86", cache_dir=False)
print(cubin[1:4].decode(), b"twice" in cubin)"""


def add_driver_570(box):
    """The mock driver, with every function that PyCUDA links to. Those that it adds only fail."""
    folder = mock_driver.libraries(box, mock_driver.LIBDIR, version="570.133.07", cuda="12.8")
    stub = next(toolchains.toolkit("12.9").glob("targets/*/lib/stubs/libcuda.so"))
    names = re.findall(r" T (cu\w+)", subprocess.check_output(["nm", "-D", stub], text=True))
    rest = "".join(f"__attribute__((weak)) int {name}() {{ return 801; }}\n" for name in names)
    sources = [REPO / "tests/support/mock_driver.c", box.write(box.tmp / "rest.c", rest)]
    library = (folder / "libcuda.so.1").resolve()
    subprocess.run(["cc", "-shared", "-fPIC", "-o", library, *sources], check=True)


@pytest.mark.full
def test_portable_gets_from_a_bare_system_to_a_pycuda_kernel_and_back(box, archive):
    shutil.rmtree(box.root)
    box.root.mkdir()
    minimal_root.make(box.root)
    add_driver_570(box)
    box.write("/opt/cudawiz.tar.gz", archive)

    def run(*argv):
        return minimal_root.run(box.root, *argv)

    assert run("tar", "-xf", "/opt/cudawiz.tar.gz", "--strip-components=1").returncode == 0
    before = run("find").stdout.split()
    result = run("./cudawiz", "setup", "--yes", "--json", "--install", "toolkit,compiler,pycuda")
    box.write(box.base / "setup.log", result.stdout + result.stderr)
    answer = json.loads(result.stdout)
    installed = {action["what"] for action in answer["installs"] if action["status"] == "installed"}
    assert installed >= {"toolkit", "compiler", "pycuda"}, result.stdout
    assert answer["choice"]["cuda"].endswith("cuda-12.8")

    # The mock driver runs no kernels, so this stops at the machine code.
    compiled = run("./cudawiz", "exec", "--", answer["choice"]["python"], "-c", COMPILE_KERNEL)
    assert compiled.stdout == "ELF True\n", compiled.stderr

    removal = run("./cudawiz", "uninstall", "--yes")
    assert sorted(run("find").stdout.split()) == sorted(before), removal.stdout + removal.stderr
