"""How much memory there is. A container's limit counts."""

from contextlib import suppress
from pathlib import Path

import psutil

_CGROUP = Path("/sys/fs/cgroup")


def total_bytes(cgroup: Path = _CGROUP) -> int:
    limits = [psutil.virtual_memory().total]
    files = [cgroup / "memory/memory.limit_in_bytes", cgroup / "memory.max"]
    with suppress(OSError):  # Outside a container, systemd may limit this process's group or one above it.
        own = Path(Path("/proc/self/cgroup").read_text().partition("0::/")[2].strip())
        files += [cgroup / group / "memory.max" for group in (own, *own.parents)]
    for file in files:
        with suppress(OSError, ValueError):
            limits.append(int(file.read_text()))
    return min(limits)


def free_bytes(cgroup: Path = _CGROUP) -> int:
    free: int = psutil.virtual_memory().available
    try:
        # Cached files count towards a container's use, but are given up when memory is wanted.
        used = dict(line.split() for line in (cgroup / "memory.stat").read_text().splitlines())["anon"]
        return min(free, int((cgroup / "memory.max").read_text()) - int(used))
    except (OSError, KeyError, ValueError):
        return free
