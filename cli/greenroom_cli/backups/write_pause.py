"""Holds off a standalone MongoDB's writes, which is the only way to read one at a single instant.

The lock outlives its connection, so a process of its own holds it and lets go when its input closes. A backup that
is killed therefore never leaves the database locked.
"""

import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from pymongo import MongoClient
from pymongo.errors import OperationFailure

from greenroom_cli.failure import CommandError


@contextmanager
def writes_paused(url: str) -> Iterator[None]:
    command = [sys.executable, "-P", "-m", __name__]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, start_new_session=True
    ) as holder:
        assert holder.stdin and holder.stdout
        print(url, file=holder.stdin, flush=True)
        if holder.stdout.readline() != "paused\n":
            raise CommandError("MongoDB would not pause its writes. Give its user the hostManager role.")
        yield


def main() -> None:
    with MongoClient[dict[str, object]](sys.stdin.readline().strip()) as client:
        try:
            client.admin.command("fsync", lock=True)
        except OperationFailure:
            return
        try:
            print("paused", flush=True)
            sys.stdin.read()
        finally:
            client.admin.command("fsyncUnlock")


if __name__ == "__main__":
    main()
