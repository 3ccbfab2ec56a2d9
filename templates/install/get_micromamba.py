"""Installs micromamba with py-rattler. Usage: get_micromamba.py FOLDER CHANNEL"""

import asyncio
import sys

import rattler


async def install_micromamba(folder: str, channel: str) -> None:
    system = rattler.VirtualPackage.detect()
    packages = await rattler.solve([channel], ["micromamba"], virtual_packages=system)
    await rattler.install(packages, folder, show_progress=False)


asyncio.run(install_micromamba(*sys.argv[1:]))
