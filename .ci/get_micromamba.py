"""Installs conda-forge's micromamba into a folder, with py-rattler. Usage: SCRIPT FOLDER"""

import asyncio
import sys
from pathlib import Path

import rattler


async def install_micromamba(folder: Path) -> None:
    system = rattler.VirtualPackage.detect()
    packages = await rattler.solve(["conda-forge"], ["micromamba"], virtual_packages=system)
    await rattler.install(packages, folder, show_progress=False)


asyncio.run(install_micromamba(Path(sys.argv[1]).resolve()))
