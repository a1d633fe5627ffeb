"""Runs the parser in a child process under caps on time and memory."""

import asyncio
import os
import sys
import time
from collections.abc import AsyncGenerator
from contextlib import suppress

import orjson
import psutil

from greenroom_documents.ingest.parsing import Output, Task
from greenroom_documents.limits import MB
from greenroom_documents.readers.source import Unreadable

WATCH_SECONDS = 0.05
MAX_RECORD_BYTES = 2 * MB


class ParserCrashed(Exception):
    """The cause may be the file or the machine, so the job is tried again."""


class OverCap(Unreadable):
    """The file might be read on a quieter or larger machine."""


async def parse_in_child(task: Task, *, seconds: float, memory_mb: int) -> AsyncGenerator[Output, None]:
    """The output of `parsing.parse`. Raises Unreadable or ParserCrashed; closing it ends the child."""
    # The child handles untrusted files, and has no use for the stores' passwords.
    environment = {name: value for name, value in os.environ.items() if not name.startswith("GREENROOM_")}
    child = await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", "-m", "greenroom_documents.ingest.parser_child"),
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.DEVNULL,
        env=environment | {"OPENBLAS_NUM_THREADS": "1"},
        limit=MAX_RECORD_BYTES,
    )
    assert child.stdin and child.stdout
    watch = asyncio.create_task(_watch(child, seconds, memory_mb))
    try:
        child.stdin.write(orjson.dumps(task) + b"\n")
        while (line := await child.stdout.readline()).endswith(b"\n"):
            name, record = orjson.loads(line)
            if name == "unreadable":
                raise Unreadable(**record)
            if name == "crash":
                raise ParserCrashed(record["error"], record["frames"])
            yield name, record
            if name == "summary":
                return
        raise (await watch) or ParserCrashed(f"exit status {await child.wait()}")
    finally:
        watch.cancel()
        with suppress(ProcessLookupError):
            child.kill()
        child.stdin.close()
        await child.stdout.read()
        await child.wait()


async def _watch(child: asyncio.subprocess.Process, seconds: float, memory_mb: int) -> OverCap | None:
    """Polls, because macOS ignores RLIMIT_AS and ONNX Runtime reserves far more address space than it uses."""
    deadline = time.monotonic() + seconds
    with suppress(psutil.Error, ProcessLookupError):
        process = psutil.Process(child.pid)
        while child.returncode is None:
            if process.memory_info().rss > memory_mb * MB:
                child.kill()
                return OverCap("EXPANDS_TOO_FAR", f"Reading this file takes over {memory_mb} MB of memory. Split it.")
            if time.monotonic() > deadline:
                child.kill()
                return OverCap("TOOK_TOO_LONG", f"Reading this file takes over {seconds:g} seconds. Split it.")
            await asyncio.sleep(WATCH_SECONDS)
    return None
