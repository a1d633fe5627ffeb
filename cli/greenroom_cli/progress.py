"""Shows how far a download is. Nothing is shown for one that has nothing to do."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import Progress

_QUIET_SECONDS = 1


@contextmanager
def shown(label: str, *, as_bar: bool) -> Iterator[Callable[[float], None]]:
    """Yields a function to call with the share done. Without a bar, it prints a line for each fifth."""
    console, began = Console(stderr=True), time.monotonic()
    bar = Progress(console=console) if as_bar and console.is_terminal else None
    task = bar.add_task(label, total=1) if bar else None
    fifths_printed = -1
    visible = False

    def report(share: float) -> None:
        nonlocal fifths_printed, visible
        visible = visible or (share < 1 and time.monotonic() - began > _QUIET_SECONDS)
        if visible and bar and task is not None:
            bar.start()
            bar.update(task, completed=share)
        elif visible and int(share * 5) > fifths_printed:
            fifths_printed = int(share * 5)
            print(f"{label}: {share:.0%}", file=sys.stderr, flush=True)

    try:
        yield report
    finally:
        if bar and visible:
            bar.stop()
