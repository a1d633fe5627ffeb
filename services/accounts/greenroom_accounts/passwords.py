"""Argon2id, on threads of its own so that a crowd signing in delays no token check."""

import asyncio
import secrets
import unicodedata
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from argon2 import PasswordHasher
from argon2.exceptions import VerifyMismatchError

from greenroom_common.errors import Unavailable

T = TypeVar("T")
THREADS = 2
MAX_WAITING = 256


class Passwords:
    def __init__(self) -> None:
        # OWASP's parameters. The library's default of 64 MB a hash is too much for a small container.
        self._hasher = PasswordHasher(time_cost=2, memory_cost=19 * 1024, parallelism=1)
        self._threads = ThreadPoolExecutor(THREADS, "argon2")
        self._waiting = 0
        self._decoy = self._hasher.hash(secrets.token_hex())

    async def hash(self, password: str) -> str:
        return await self._run(lambda: self._hasher.hash(_normal(password)))

    async def matches(self, stored: str | None, password: str) -> bool:
        """Takes as long with nothing stored, so that timing does not tell whether an account exists."""
        try:
            return await self._run(lambda: self._hasher.verify(stored or self._decoy, _normal(password)))
        except VerifyMismatchError:
            return False

    async def _run(self, work: Callable[[], T]) -> T:
        if self._waiting >= MAX_WAITING:
            raise Unavailable("BUSY", "Many people are signing in. Try again in a moment.", retry_after_seconds=3)
        self._waiting += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._threads, work)
        finally:
            self._waiting -= 1


def _normal(password: str) -> str:
    """Keyboards and input methods encode the same characters in different ways."""
    return unicodedata.normalize("NFKC", password)
