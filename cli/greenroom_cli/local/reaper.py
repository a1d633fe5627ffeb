"""Ends the supervisor's children if the supervisor is killed.

Runs as a script. Its input carries `+PID` for each process group started and `-PID` for each that ended. The system
closes that pipe however the supervisor dies, which makes this work without Linux's parent-death signal.
"""

import os
import signal
import sys
import time

GRACE_SECONDS = 5


def signal_groups(groups: set[int], number: int) -> set[int]:
    """Returns the groups that still exist."""
    alive = set()
    for group in groups:
        try:
            os.killpg(group, number)
        except (ProcessLookupError, PermissionError):
            continue
        alive.add(group)
    return alive


def end_groups(groups: set[int]) -> None:
    signal_groups(groups, signal.SIGTERM)
    signal_groups(groups, signal.SIGCONT)
    deadline = time.monotonic() + GRACE_SECONDS
    while (groups := signal_groups(groups, 0)) and time.monotonic() < deadline:
        time.sleep(0.05)
    signal_groups(groups, signal.SIGKILL)


def main() -> None:
    groups: set[int] = set()
    for line in sys.stdin:
        if (pid := int(line)) > 0:
            groups.add(pid)
        else:
            groups.discard(-pid)
    end_groups(groups)


if __name__ == "__main__":
    main()
