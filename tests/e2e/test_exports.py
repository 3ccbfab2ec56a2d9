"""The exports and the start-up line, in real shells."""

import re
import shutil

import pytest
from support import shells, toolchains
from support.shells import SHELLS, environment, exports, fake_setup

every_shell = pytest.mark.parametrize("shell", SHELLS)


def own_nvcc_environment(box, variable):
    prefix = box.path("/opt/theirs")
    shells.echoing_nvcc(box, prefix / "bin/nvcc", "theirs")
    box.env[variable] = str(prefix)
    box.prepend("PATH", prefix / "bin")
    return prefix


def test_only_cuda_variables_change_and_twice_equals_once(box):
    fake_setup(box, "--arch", "80,9.0+PTX")
    root = box.config
    for shell in SHELLS:
        file = exports(box.config, shell)
        before, once = environment(box, shell, []), environment(box, shell, [file])
        assert environment(box, shell, [file, file]) == once, shell
        assert once == before | {
            "PATH": f"{box.config}/bin:{before['PATH']}",
            "CUDA_HOME": str(root),
            "CUDA_PATH": str(root),
            "CUDA_ROOT": str(root),
            "CUDA_INC_PATH": f"{root}/include",
            "COMPILER_PATH": f"{root}/wrappers",
            "CUDAWIZ_COMPILER_PATH": f"{root}/wrappers",
            "CUDAARCHS": "80-real;90-real;90-virtual",
            "TORCH_CUDA_ARCH_LIST": "8.0;9.0+PTX",
            "PYTORCH_NVCC": "nvcc",
            "CUDAWIZ_CUDAARCHS": "80-real;90-real;90-virtual",
            "CUDAWIZ_TORCH_CUDA_ARCH_LIST": "8.0;9.0+PTX",
            "CUDAWIZ_PYTORCH_NVCC": "nvcc",
            "CUDAWIZ_SETUP": str(box.config),
        }, shell


def test_loading_one_setup_replaces_another(box):
    fake_setup(box, "--arch", "80")
    fake_setup(box, "--use", "new", "--arch", "90", version="13.0")
    for shell in SHELLS:
        default, new = exports(box.config, shell), exports(box.config / "setups/new", shell)
        assert environment(box, shell, [default, new]) == environment(box, shell, [new])
        assert environment(box, shell, [new, default]) == environment(box, shell, [default])


@pytest.mark.parametrize("variable", ["CONDA_PREFIX", "VIRTUAL_ENV"])
def test_active_environment_with_its_own_nvcc_wins(box, variable):
    fake_setup(box)
    plain = dict(box.env)
    for shell in SHELLS:
        file = exports(box.config, shell)
        box.env = dict(plain)
        loaded = environment(box, shell, [file])
        for start in (plain, loaded):  # activated before the exports; a subshell after them
            box.env = dict(start)
            prefix = own_nvcc_environment(box, variable)
            found = environment(box, shell, [file])
            assert found["PATH"] == f"{prefix}/bin:{box.config}/bin:{plain['PATH']}", shell
            assert not {"CUDA_HOME", "CUDA_PATH", "CUDAARCHS"} & found.keys(), shell
    mixed = [f"-I{box.config}/include", "x.cu", f"-L{box.config}/lib64"]
    assert box.spawn(box.config / "bin/nvcc", *mixed).stdout.split() == ["theirs", "x.cu"]


def test_chosen_toolkit_keeps_its_launcher_when_it_is_the_active_environment(box):
    root = fake_setup(box)
    box.env["CONDA_PREFIX"] = str(box.link("/opt/alias", root))
    box.prepend("PATH", box.path("/opt/alias/bin"))
    for shell in SHELLS:
        found = environment(box, shell, [exports(box.config, shell)])
        assert found["PATH"].startswith(f"{box.config}/bin:"), shell
        assert found["CUDA_HOME"] == str(box.config)


def test_the_users_own_lists_stay(box):
    fake_setup(box, "--emit", "module")
    own = {"CUDAARCHS": "86", "TORCH_CUDA_ARCH_LIST": "8.6", "PYTORCH_NVCC": "ccache nvcc"}
    box.env |= own
    for shell in SHELLS:
        assert own.items() <= environment(box, shell, [exports(box.config, shell)] * 2).items()
    assert own.items() <= box.json("env", status=0)["variables"].items()


SESSIONS = {
    "bash -c": ["--norc", "-eu", "-c"],
    "bash terminal": ["--norc", "-i"],
    "zsh -c": ["-f", "-eu", "-c"],
    "zsh terminal": ["-f", "-i"],
    "fish -c": ["--no-config", "-c"],
    "tcsh terminal": ["-f", "-i"],
}


def session(box, name, *lines):
    """Runs the lines, in which "load" loads the exports. Returns what each "show" printed."""
    shell, options = name.split()[0], SESSIONS[name]
    show = box.script(box.tmp / "show", 'echo "<$CUDA_HOME $CUDA_PATH $PYTORCH_NVCC>"')
    script = "\n".join(lines).replace("show", str(show)) + "\n"
    script = script.replace("load", f"source {exports(box.config, shell)}")
    if shell == "tcsh":
        script = re.sub(r"export (\w+)=", r"setenv \1 ", script).replace("unset ", "unsetenv ")
    if shell == "fish":
        script = script.replace("unset ", "set -e ")
    typed = {"stdin": script} if "-i" in options else {}
    result = box.spawn(shells.path_of(shell), *options, *[script] * (not typed), **typed)
    return re.findall("<(.*)>", result.stdout)


@pytest.mark.parametrize("name", SESSIONS)
def test_a_toolkit_chosen_after_the_exports_is_not_mixed_with_ours(box, name):
    root = fake_setup(box)
    other = shells.echoing_nvcc(box, "/opt/other/bin/nvcc", "other").parents[1]
    ours, path = f"{box.config} {box.config} nvcc", f"{box.config}/bin:{box.env['PATH']}"
    switch, back = f"export PATH={other}/bin:{path}", f"export PATH={path}"
    box.env["CUDA_PATH"] = "/mine"
    conda = [f"export CONDA_PREFIX={other}", switch, "show", back, "unset CONDA_PREFIX", "show"]
    assert session(box, name, "load", "show", *conda) == [ours, " /mine ", ours]
    module = [switch, f"export CUDA_HOME={other}", "show", f"{back}; unset CUDA_HOME", "show"]
    assert session(box, name, "load", *module) == [f"{other} /mine ", ours]
    same = [f"export PATH={root}/bin:{path}", "show", "export CUDA_PATH=/new", back, "show"]
    assert session(box, name, "load", *same) == [ours, f"{box.config} /new nvcc"]
    if "tcsh" not in name:
        assert session(box, name, "load", f"{switch}; show") == [" /mine "]
        assert session(box, name, "load", f"export CUDA_HOME={other}; show") == [f"{other} /mine "]


@pytest.mark.parametrize("name", ["bash -c", "bash terminal", "zsh -c", "zsh terminal"])
def test_the_hook_keeps_the_shells_own_state(box, name):
    fake_setup(box)
    trap = ["trap 'count=$((${count-0} + 1))' DEBUG", "load", "count=0", 'echo "<$count>"']
    assert int(session(box, name, *trap)[-1]) > 0
    state = ["set +e", "load", "PATH=/x:$PATH; false last", 'echo "<$? $_>"']
    assert "1 last" in session(box, name, *state)
    if name == "bash terminal":
        prompt = ["""PROMPT_COMMAND+='; echo "<$?>"'""", "(exit 7)"]
        assert session(box, name, "load", *prompt)[-1] == "7"


@pytest.mark.parametrize("shell", ["bash", "zsh"])
def test_only_a_script_that_can_switch_toolkits_gets_a_trap(box, shell):
    fake_setup(box)
    file = [exports(box.config, shell)]
    assert shells.run(box, shell, file, "trap") == ""
    assert "_cudawiz_follow" in shells.run(box, shell, file, "PATH=$PATH:/x; trap")


def test_a_prompt_tool_keeps_its_debug_trap(box):
    fake_setup(box)
    tool = """old=$PROMPT_COMMAND; tool() { eval "$old"; }; PROMPT_COMMAND=tool; trap : DEBUG"""
    found = session(box, "bash terminal", f"load; {tool}", 'echo "<$(trap -p DEBUG)>"')
    assert found == ["trap -- ':' DEBUG"]


def test_the_users_precmd_still_runs_in_tcsh(box):
    fake_setup(box)
    found = session(box, "tcsh terminal", "alias precmd 'show'", "load", "load", "true")
    assert len(found) == 4


def test_a_long_path_keeps_its_entries_and_is_never_cut_by_patterns(box):
    fake_setup(box)
    entries = [f"/apps/{number} */bin" for number in range(1000)] + box.env["PATH"].split(":")
    launcher = f"{box.config}/bin"
    box.env["PATH"] = ":".join([*entries[:500], launcher, *entries[500:], launcher])
    for shell in SHELLS:
        found = environment(box, shell, [exports(box.config, shell)])
        assert found["PATH"].split(":") == [launcher, *entries], shell
    # These operators try every length, and so take quadratic time.
    code = re.sub(r"(?m)^ *#.*", "", (box.config / "switch.sh").read_text())
    assert not re.search(r"\$\{\w+[%#][^}]*\*", code)


def test_loading_runs_no_command_per_entry_of_path(box):
    fake_setup(box)

    def commands(shell, entries):
        script = f"PATH={'/apps/bin:' * entries}$PATH; set -x; . {box.config}/env.sh; . $0"
        trace = box.spawn(shells.path_of(shell), "-c", script, box.config / "env.sh").stderr
        return len(trace.splitlines())

    for shell in ("dash", "bash", "zsh"):
        assert commands(shell, 1000) == commands(shell, 1) > 10


@every_shell
def test_startup_line_loads_the_exports_and_outlives_the_toolkit(box, shell):
    box.env["SHELL"] = shells.path_of(shell)
    root = fake_setup(box)
    answer = box.json("setup", "--yes", "--no-python", "--shell-init", status=3)
    assert "startup-line-not-reached" not in [finding["code"] for finding in answer["findings"]]
    (file,) = [change["path"] for change in answer["files"] if change["action"] != "keep"]
    with open(file) as opened:
        assert str(box.home) not in opened.read()
    assert not box.json("setup", "--yes", "--no-python", "--shell-init")["changed"]

    def start(*options):
        login = ["-l"] if shell == "dash" else []
        result = box.spawn(box.env["SHELL"], *login, *options, stdin="/usr/bin/env\n")
        assert result.returncode == 0
        return result.stdout + result.stderr

    assert f"CUDA_HOME={box.config}\n" in start("-i")
    assert "cudawiz repair" not in start("-i")
    shutil.rmtree(root)
    assert start("-i").count("cudawiz repair") == 1
    assert f"CUDA_HOME={box.config}" not in start("-i")
    assert environment(box, shell, [exports(box.config, shell)]) == environment(box, shell, [])
    shutil.rmtree(box.config)
    assert "cudawiz" not in start("-i").replace(str(box.base), "")


def test_line_that_a_new_shell_does_not_reach_is_reported(box):
    box.write("~/.bashrc", "return\n")
    fake_setup(box)
    findings = box.json("setup", "--yes", "--no-python", "--shell-init")["findings"]
    assert "startup-line-not-reached" in [finding["code"] for finding in findings]


def test_over_ssh_the_line_goes_where_a_login_shell_reads_it(box):
    box.env["SSH_CONNECTION"] = "set"
    profile = box.write("~/.bash_profile", "# . ~/.bashrc\n")
    fake_setup(box, "--shell-init")
    assert "cudawiz/env.sh" in profile.read_text()
    assert not box.path("~/.bashrc").exists()


def test_env_prints_the_exports(box):
    assert "cudawiz setup" in box.run("env", status=1).stderr
    fake_setup(box)
    assert box.run("env", status=0).stdout == (box.config / "env.sh").read_text()
    assert box.run("env", "--shell", "tcsh").stdout == (box.config / "env.csh").read_text()
    assert "nushell" in box.run("env", "--shell", "nushell", status=2).stderr
    box.env["SHELL"] = "/usr/bin/fish"
    answer = box.json("env", status=0)
    assert (answer["shell"], answer["file"]) == ("fish", str(box.config / "env.fish"))
    assert answer["variables"]["CUDA_HOME"] == str(box.config)
    assert answer["variables"]["PATH"] == f"{box.config}/bin:{box.env['PATH']}"


def test_exec_runs_a_command_as_it_was_typed(box):
    root = fake_setup(box)
    box.env["odd.name"] = "kept"
    script = 'cat; printf "%s|" "$CUDA_HOME" "$(command -v nvcc)" "$@"; exit 3'
    result = box.run("exec", "--", "sh", "-c", script, "sh", "a b", "--json", stdin="in|", status=3)
    assert result.stdout == f"in|{box.config}|{box.config}/bin/nvcc|a b|--json|"
    assert "odd.name=kept" in box.run("exec", "env", status=0).stdout
    assert "no-such-program" in box.run("exec", "--", "no-such-program", status=127).stderr
    box.run("exec", status=2)
    shutil.rmtree(root)
    assert "cudawiz repair" in box.run("exec", "--", "true", status=1).stderr


@pytest.mark.skipif(not shutil.which("shellcheck"), reason="shellcheck is not installed")
def test_scripts_pass_shellcheck(box):
    fake_setup(box, version="13.0")
    # SC3013 is test -ef, which every sh has and POSIX.1-2024 requires.
    files = [box.config / name for name in ("env.sh", "switch.sh", "bin/nvcc", "wrappers/linker")]
    result = box.spawn(shutil.which("shellcheck"), "-s", "sh", "-e", "SC3013", *files)
    assert result.stdout == ""


@pytest.mark.full
def test_cuda_12_4_with_a_default_gcc_14_compiles_in_every_shell(box):
    toolchains.add_toolkit(box, toolchains.toolkit("12.4"), on_path=False)
    toolchains.add_compiler(box, toolchains.conda_gxx(toolchains.gcc(14)))
    box.link("/usr/bin/g++-12", toolchains.real_gxx(toolchains.toolkit("12.4")))
    answer = box.json("setup", "--yes", "--no-python", "--arch", "80,90", status=3)
    assert answer["choice"]["cxx"] == str(box.bin / "g++-12")
    box.write(box.cwd / "k.cu", "__global__ void k() {}\nint main() {}\n")
    for shell in SHELLS:
        script = f"nvcc k.cu -cudart shared -o {shell}.out\n./{shell}.out\ng++ -dumpversion"
        assert shells.run(box, shell, [exports(box.config, shell)], script).startswith("14")
    shells.run(box, "dash", [box.config / "env.sh"], "nvcc --cubin -arch sm_86 k.cu\nnvcc -M k.cu")
