"""Runs each unit test program, which make has built with ASan and UBSan."""

import os
import subprocess
from pathlib import Path

import pytest
from support.sandbox import BUILD, REPO

NAMES = sorted(path.stem for path in Path(__file__).parent.glob("test_*.c"))


@pytest.mark.parametrize("name", NAMES)
def test_unit(name, tmp_path):
    result = subprocess.run(
        [BUILD / "checked/tests/unit" / name],
        env={**os.environ, "HOME": str(tmp_path), "TMPDIR": str(tmp_path)},
        cwd=REPO,
        capture_output=True,
        text=True,
        errors="replace",
        check=False,
    )
    assert result.returncode == 0, result.stdout + result.stderr
    assert "\nok " in result.stdout
