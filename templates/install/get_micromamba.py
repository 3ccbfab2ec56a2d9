"""Installs micromamba with py-rattler. Usage: get_micromamba.py FOLDER CHANNEL"""

import asyncio
import os
import sys

import rattler


async def install_micromamba(folder: str, channel: str) -> None:
    system = rattler.VirtualPackage.detect()
    packages = await rattler.solve([channel], ["micromamba"], virtual_packages=system)
    await rattler.install(packages, folder, show_progress=False)


asyncio.run(install_micromamba(*sys.argv[1:]))
# py-rattler's threads sometimes abort the process while Python shuts down, so skip that.
os._exit(0)
