"""Whether this machine has room for the model."""

import shutil
from pathlib import Path

import psutil

from greenroom_common import memory
from greenroom_examiner.model.shape import Shape

GB = 10**9
_PROCESS_BYTES = 0.45 * GB
_LEAST_TOKENS = 6000
# The stores need room too.
_DISK_TO_LEAVE_BYTES = 1 * GB


def free_memory_bytes() -> int:
    return memory.free_bytes() + psutil.swap_memory().free


def loaded_bytes(shape: Shape, layers: int) -> int:
    """The process with that many layers loaded, before it has read anything."""
    return int(_PROCESS_BYTES + shape.weights(layers))


def working_bytes(shape: Shape, layers: int) -> int:
    """The least in which it can work."""
    return loaded_bytes(shape, layers) + _LEAST_TOKENS * shape.bytes_per_token(layers)


def disk_shortfall(folder: Path, needed_bytes: int) -> str | None:
    free = shutil.disk_usage(next(path for path in (folder, *folder.parents) if path.exists())).free
    if not needed_bytes or free >= needed_bytes + _DISK_TO_LEAVE_BYTES:
        return None
    return (
        f"The examiner needs {(needed_bytes + _DISK_TO_LEAVE_BYTES) / GB:.1f} GB of disk, and {free / GB:.1f} GB are "
        "free. Free some, or set GREENROOM_CACHE_DIR to a folder on another disk."
    )
