"""Installs programs from conda-forge into the cache, with no root and no conda."""

import hashlib
import platform
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from filelock import FileLock

from greenroom_cli.failure import CommandError
from greenroom_cli.local import conda

PACKAGES = ("redis-server 8.*", "mongodb 8.0.*", "rabbitmq-server 4.2.*")
_OWN_SERVERS = " Or set GREENROOM_REDIS_URL, GREENROOM_MONGODB_URL and GREENROOM_AMQP_URL to servers of your own."


def prefix(cache_dir: Path, packages: Sequence[str] = PACKAGES, name: str = "stores") -> Path:
    """Named after the versions, so that a release which needs others never changes a running one's programs."""
    return cache_dir.resolve() / f"{name}-{hashlib.sha256(' '.join(packages).encode()).hexdigest()[:8]}"


def installed(cache_dir: Path, packages: Sequence[str] = PACKAGES, name: str = "stores") -> bool:
    """The marker is written last and holds the path, because conda programs stop working when they are moved."""
    target = prefix(cache_dir, packages, name)
    return (target / "complete").exists() and (target / "complete").read_bytes() == bytes(target)


def install(cache_dir: Path, channel: str, packages: Sequence[str] = PACKAGES, name: str = "stores") -> Path:
    """Returns the programs' prefix. Needs no network once installed, and is safe beside another installer."""
    target = prefix(cache_dir, packages, name)
    if installed(cache_dir, packages, name):
        return target
    if any(character.isspace() for character in str(target)):
        raise CommandError(f"Programs cannot run from {cache_dir}. Set GREENROOM_CACHE_DIR to a path with no spaces.")
    try:
        cache_dir.mkdir(parents=True, exist_ok=True)
        with FileLock(cache_dir / f"{name}.lock"):
            if not installed(cache_dir, packages, name):
                shutil.rmtree(target, ignore_errors=True)
                _download(target, channel, packages, _OWN_SERVERS if packages == PACKAGES else "")
                (target / "complete").write_bytes(bytes(target))
    except OSError as error:
        raise CommandError(f"Cannot write to {cache_dir} ({error.strerror}). Set GREENROOM_CACHE_DIR.") from None
    return target


def _download(target: Path, channel: str, packages: Sequence[str], alternative: str) -> None:
    names = ", ".join(package.split()[0] for package in packages)
    print(f"Installing {names}. This happens once.", file=sys.stderr, flush=True)
    # Kept after a failure, so that the next attempt fetches only what is missing.
    downloads = target.with_name(f"{target.name}.downloads")
    command = [sys.executable, "-P", "-m", conda.__name__, str(target), str(downloads), channel, *packages]
    result = subprocess.run(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, text=True)
    if result.returncode == conda.NO_BUILD:
        raise CommandError(
            f"{result.stdout}{channel} has no build of {names} for {platform.system()} on {platform.machine()}. "
            f"Run Greenroom in a container.{alternative}"
        )
    if result.returncode:
        raise CommandError(
            f"{result.stdout}Could not install {names} from {channel}. Check the connection and free disk space, "
            f"set HTTPS_PROXY, or set GREENROOM_CONDA_CHANNEL to a mirror of conda-forge.{alternative}"
        )
    shutil.rmtree(downloads, ignore_errors=True)
