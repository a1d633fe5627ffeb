"""A loopback relay in front of a real store, so that one test can cut or freeze it without touching the others'."""

import asyncio
from contextlib import suppress
from urllib.parse import urlsplit


class Switch:
    def __init__(self, url):
        self._parts = urlsplit(url)
        self._flowing = asyncio.Event()
        self._flowing.set()
        self._is_cut = False
        self._writers = set()
        self._relays = set()

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._relay, "127.0.0.1")
        credentials, at, _ = self._parts.netloc.rpartition("@")
        port = self._server.sockets[0].getsockname()[1]
        self.url = self._parts._replace(netloc=f"{credentials}{at}127.0.0.1:{port}").geturl()
        return self

    async def __aexit__(self, *_):
        self._server.close()
        self.cut()
        self._flowing.set()
        await asyncio.gather(*self._relays)

    def cut(self):
        self._is_cut = True
        for writer in self._writers:
            writer.transport.abort()

    def freeze(self):
        """Holds what is sent and delivers it on `restore`, as a stopped process's socket would."""
        self._flowing.clear()

    def restore(self):
        self._is_cut = False
        self._flowing.set()

    async def _relay(self, client_reader, client_writer):
        if self._is_cut:
            return client_writer.transport.abort()
        self._relays.add(asyncio.current_task())
        store_reader, store_writer = await asyncio.open_connection(self._parts.hostname, self._parts.port)
        self._writers |= {client_writer, store_writer}
        if self._is_cut:
            self.cut()
        await asyncio.gather(self._pump(client_reader, store_writer), self._pump(store_reader, client_writer))
        self._writers -= {client_writer, store_writer}
        return None

    async def _pump(self, reader, writer):
        with suppress(OSError):
            while data := await reader.read(65536):
                await self._flowing.wait()
                writer.write(data)
                await writer.drain()
        writer.close()
