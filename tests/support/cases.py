"""The table of broken and healthy machines that `doctor` must diagnose correctly."""

import importlib.util
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

CASES_DIR = Path(__file__).parent.parent / "e2e" / "cases"


@dataclass(frozen=True)
class Case:
    name: str
    build: Callable
    primary: str | None
    also: tuple[str, ...]
    says: tuple[str, ...]
    full: bool


_cases: list[Case] = []


def case(*, primary, also=(), says=(), full=False):
    """Registers a function that builds a machine in its `box`; it may ask for other fixtures too.

    `primary` is the root cause that doctor must name, or None for a healthy machine. `also` are
    the codes of further findings, notes included, that must appear. Each text of `says` must be in
    the message, evidence or fix of one of those findings. `full` leaves it to `make test-full`.
    """

    def register(build):
        name = f"{build.__module__}.{build.__name__}"
        _cases.append(Case(name, build, primary, _tuple(also), _tuple(says), full))
        return build

    return register


def _tuple(texts):
    return (texts,) if isinstance(texts, str) else tuple(texts)


def load_cases():
    _cases.clear()
    for path in sorted(CASES_DIR.glob("*.py")):
        spec = importlib.util.spec_from_file_location(path.stem, path)
        spec.loader.exec_module(importlib.util.module_from_spec(spec))
    return list(_cases)
