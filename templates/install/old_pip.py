"""Does what "pip install --dry-run" does, for a pip older than 22.2, which has no such option."""

import os
import sys
from typing import Any, List

from pip._internal.cli.main import main
from pip._internal.commands import install


def name_and_version(package: Any) -> str:
    if package.link.is_wheel:
        return "-".join(package.link.filename.split("-")[:2])
    return f"{package.name}-{package.metadata['Version']}"


def show_and_stop(packages: List[Any], *_: Any, **__: Any) -> None:
    print("\nWould install", *map(name_and_version, packages), flush=True)
    os._exit(0)  # pip would catch SystemExit


# If this pip were built differently, it would go on and really install.
assert hasattr(install, "install_given_reqs")
install.install_given_reqs = show_and_stop
sys.exit(main(sys.argv[1:]))
