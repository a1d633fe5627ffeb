"""Installs the stores' programs from conda-forge into the cache, with no root and no conda."""

import asyncio
import hashlib
import platform
import shutil
import sys
from pathlib import Path

from filelock import FileLock

from greenroom_cli.failure import CommandError

PACKAGES = ("redis-server 8.*", "mongodb 8.0.*", "rabbitmq-server 4.2.*")
_OWN_SERVERS = "or set GREENROOM_REDIS_URL, GREENROOM_MONGODB_URL and GREENROOM_AMQP_URL to servers of your own"


def prefix(cache_dir: Path) -> Path:
    """Named after the versions, so that a release which needs others never changes a running one's programs."""
    return cache_dir / f"stores-{hashlib.sha256(' '.join(PACKAGES).encode()).hexdigest()[:8]}"


def installed(cache_dir: Path) -> bool:
    """The marker is written last and holds the path, because conda programs stop working when they are moved."""
    marker = prefix(cache_dir) / "complete"
    return marker.exists() and marker.read_bytes() == bytes(prefix(cache_dir).resolve())


def install(cache_dir: Path, channel: str) -> Path:
    """Returns the programs' prefix. Needs no network once installed, and is safe beside another installer."""
    target = prefix(cache_dir)
    if installed(cache_dir):
        return target
    if any(character.isspace() for character in str(target.resolve())):
        raise CommandError(
            f"RabbitMQ cannot run from {cache_dir}, because the path has a space in it. "
            "Set GREENROOM_CACHE_DIR to a path without one."
        )
    cache_dir.mkdir(parents=True, exist_ok=True)
    with FileLock(cache_dir / "stores.lock"):
        if not installed(cache_dir):
            shutil.rmtree(target, ignore_errors=True)
            asyncio.run(_download(target.resolve(), cache_dir / "conda", channel))
            (target / "complete").write_bytes(bytes(target.resolve()))
            shutil.rmtree(cache_dir / "conda", ignore_errors=True)
    return target


async def _download(target: Path, downloads: Path, channel: str) -> None:
    import rattler
    from rattler.exceptions import SolverError

    print("Installing Redis, MongoDB and RabbitMQ (about 235 MB, once).", file=sys.stderr, flush=True)
    # The client follows HTTPS_PROXY and NO_PROXY.
    client = rattler.Client.default_client()
    try:
        records = await rattler.solve(
            [channel],
            PACKAGES,
            gateway=rattler.Gateway(cache_dir=downloads / "repodata", client=client, show_progress=True),
            virtual_packages=rattler.VirtualPackage.detect(),
        )
        await rattler.install(records, target, cache_dir=downloads / "packages", client=client)
    except SolverError as error:
        raise CommandError(
            f"{channel} has no build of the stores for {platform.system()} on {platform.machine()}. "
            f"Use the Compose file, {_OWN_SERVERS}.\n{error}"
        ) from None
    except Exception as error:  # rattler's many errors share no narrower base
        raise CommandError(
            f"Could not download the stores from {channel}: {error}\nCheck the connection, set HTTPS_PROXY, "
            f"set GREENROOM_CONDA_CHANNEL to a mirror of conda-forge, {_OWN_SERVERS}."
        ) from None
