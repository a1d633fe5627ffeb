"""Solves and installs conda packages: `python -m ... PREFIX DOWNLOADS CHANNEL PACKAGE...`.

This is a process of its own because rattler's threads can abort an interpreter that is shutting down. Progress goes
to standard error, and the cause of a failure to standard output. The package's build runs it too, so it
imports nothing of Greenroom's.
"""

import asyncio
import os
import signal
import sys
from pathlib import Path

NO_BUILD = 3


async def install(target: str, downloads: str, channel: str, *packages: str) -> int:
    import rattler
    from rattler.exceptions import SolverError

    client = rattler.Client.default_client()  # It follows HTTPS_PROXY and NO_PROXY.
    try:
        records = await rattler.solve(
            [channel],
            packages,
            gateway=rattler.Gateway(cache_dir=Path(downloads, "repodata"), client=client, show_progress=True),
            # A GPU would pull in gigabytes of CUDA that nothing here uses.
            virtual_packages=[
                each for each in rattler.VirtualPackage.detect() if "cuda" not in str(each.into_generic())
            ],
        )
        await rattler.install(records, target, cache_dir=Path(downloads, "packages"), client=client)
    except Exception as error:  # rattler's many errors share no narrower base
        print(str(error).strip(), flush=True)
        return NO_BUILD if isinstance(error, SolverError) else 1
    return 0


if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    os._exit(asyncio.run(install(*sys.argv[1:])))
