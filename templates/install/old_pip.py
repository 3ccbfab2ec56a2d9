"""Does what "pip install --dry-run --report=resolved.json" does, for a pip older than 22.2."""

import json
import os
import sys
from typing import Any, Dict, List

from pip._internal.cli.main import main
from pip._internal.commands import install


def describe(package: Any) -> Dict[str, Any]:
    link = package.link
    version = link.filename.split("-")[1] if link.is_wheel else package.metadata["Version"]
    direct = package.original_link
    return {
        "metadata": {"name": package.name, "version": version},
        "is_direct": bool(direct),
        "download_info": {"url": direct and direct.url},
    }


def report_and_stop(packages: List[Any], *_: Any, **__: Any) -> None:
    with open("resolved.json", "w") as report:
        json.dump({"install": [describe(package) for package in packages]}, report)
    os._exit(0)  # pip would catch SystemExit


# If this pip were built differently, it would go on and really install.
assert hasattr(install, "install_given_reqs")
install.install_given_reqs = report_and_stop
sys.exit(main(sys.argv[1:]))
