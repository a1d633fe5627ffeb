"""Ports that stay free for a child while it is down."""

import errno
import random
import socket
from contextlib import ExitStack

from greenroom_cli.failure import CommandError

LOOPBACK = "127.0.0.1"
# Below the range of every supported system's outgoing connections, which could otherwise take a dead child's port.
_CANDIDATES = range(12000, 32000)


class Ports(ExitStack):
    """Holds each TCP port's UDP twin until closed, which tells other installations that the number is taken."""

    def pick(self) -> int:
        for port in random.SystemRandom().sample(_CANDIDATES, 200):
            try:
                self._hold(LOOPBACK, port)
            except OSError:
                continue
            return port
        raise CommandError(f"No port is free on {LOOPBACK}. Close some programs and try again.")

    def claim(self, host: str, port: int) -> None:
        try:
            self._hold(host, port)
        except OSError as error:
            if error.errno == errno.EADDRINUSE:
                raise CommandError(
                    f"Port {port} is in use. Stop the program that has it, or choose another with --port."
                ) from None
            raise CommandError(
                f"Cannot listen on {host}:{port} ({error.strerror}). Choose another --port or --host."
            ) from None

    def _hold(self, host: str, port: int) -> None:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        with socket.socket(family) as probe:
            probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            probe.bind((host, port))
        self.enter_context(socket.socket(type=socket.SOCK_DGRAM)).bind((LOOPBACK, port))
