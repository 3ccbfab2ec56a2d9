"""Checks that the other tests would notice a memory error in the program."""

import pytest
from support import pythons, sanitizers
from support.sandbox import ORDINARY_PROGRAM, PROGRAM

pytestmark = pytest.mark.skipif(PROGRAM == ORDINARY_PROGRAM, reason="needs the sanitized program")


@pytest.mark.parametrize(
    ("mistake", "reported"),
    [
        ("memset(malloc(8), 0, 9);", "heap-buffer-overflow"),
        ("for (int i = 0; i < 9; i++) malloc(8);", "detected memory leaks"),
    ],
)
def test_an_error_inside_a_terminal_is_reported(box, terminal, mistake, reported):
    source = "#include <stdlib.h>\n#include <string.h>\n"
    source += f"__attribute__((constructor)) void run(void) {{ {mistake} }}"
    library = box.write("/mistake.so", pythons.binary(source, "-shared", "-w", "-fno-builtin"))
    terminal.start(PROGRAM, "--version", LD_PRELOAD=library)
    assert terminal.wait_for_exit() == 99
    assert reported in sanitizers.reports(box.base)
    for report in box.base.glob(f"{sanitizers.REPORT}.*"):
        report.unlink()
