import signal

import pytest
from support import sanitizers
from support.sandbox import Box, link_utilities
from support.terminal import Terminal

# In the background or under nohup these signals are ignored. Do not pass that on to the program.
for number in (signal.SIGINT, signal.SIGQUIT, signal.SIGHUP):
    if signal.getsignal(number) == signal.SIG_IGN:
        signal.signal(number, lambda *_: None)


@pytest.fixture(scope="session")
def utilities(tmp_path_factory):
    return link_utilities(tmp_path_factory.mktemp("utilities"))


@pytest.fixture
def box_folder(tmp_path_factory):
    return tmp_path_factory.mktemp("box")


@pytest.fixture
def box(box_folder, utilities):
    """A scratch machine. The test fails if a sanitizer reported anything in it."""
    made = Box(box_folder, utilities)
    yield made
    if reports := sanitizers.reports(made.base):
        pytest.fail(reports, pytrace=False)


@pytest.fixture
def terminal(box):
    """An 80x24 terminal in the box: `terminal.start(PROGRAM, "setup")`."""
    with Terminal(box.env, box.cwd) as opened:
        yield opened
