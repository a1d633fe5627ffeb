"""The process that reads one file. It takes a line of JSON and writes one for each record."""

import json
import os
import sys
import threading
import time
import traceback
from pathlib import Path

from greenroom_documents.ingest.parsing import parse_task
from greenroom_documents.limits import Kind
from greenroom_documents.readers.source import Unreadable

LIBRARY_NICENESS = 5
# By the CPU seconds used: an ordinary file is read at once, a scanned page shares the cores with the local models,
# and a long job gets what they leave.
NICENESS_AFTER = {1: 10, 6: 19}


def main() -> None:
    task = json.loads(sys.stdin.buffer.readline())
    threading.Thread(target=_exit_with_parent, args=[Path(task["path"])], daemon=True).start()
    # Whatever a library prints must not land among the records.
    output = os.fdopen(os.dup(1), "w", encoding="utf-8")
    os.dup2(2, 1)
    if task["kind"] == Kind.NOTES:
        os.nice(LIBRARY_NICENESS)
    threading.Thread(target=_give_way, daemon=True).start()

    def write(name: str, record: object) -> None:
        print(json.dumps([name, record], ensure_ascii=False), file=output, flush=name not in ("chunk", "question"))

    try:
        for name, record in parse_task(task):
            write(name, record)
    except Unreadable as error:
        write("unreadable", {"reason": error.reason, "detail": error.detail})
    except Exception as error:
        # Where it failed, without the message, which might quote the file.
        write("crash", {"error": type(error).__name__, "frames": traceback.format_tb(error.__traceback__)[-5:]})
    os._exit(0)


def _give_way() -> None:
    os.setpgid(0, 0)  # On Linux each thread has its own priority, and only a group's reaches them all.
    for seconds, niceness in NICENESS_AFTER.items():
        while (left := seconds - time.process_time()) > 0:
            time.sleep(max(left, 0.05))
        os.setpriority(os.PRIO_PGRP, 0, max(niceness, os.getpriority(os.PRIO_PGRP, 0)))


def _exit_with_parent(scratch_file: Path) -> None:
    """The pipe closes however the service ends, on every platform."""
    os.read(0, 1)
    scratch_file.unlink(missing_ok=True)
    os._exit(1)


if __name__ == "__main__":
    main()
