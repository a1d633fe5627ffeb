"""A strict local server for iFlytek's three protocols, written from their documentation. Its replies are synthetic.

It cannot recognise speech. Instead `marked_speech` hides a word's number in the low byte of each sample, and the
server reports `w7` when it has received most of word 7. So a lost, cut or doubled stretch of audio shows in the text.

    python -m tests.support.iflytek_stand_in --port 9100
"""

import argparse
import asyncio
import base64
import hashlib
import hmac
import json
import re
import time
from contextlib import asynccontextmanager
from datetime import datetime
from email.utils import parsedate_to_datetime
from urllib.parse import parse_qsl, quote, urlsplit

import numpy as np
import uvloop
from websockets.asyncio.server import serve
from websockets.exceptions import ConnectionClosed

APP_ID, API_KEY, API_SECRET = "testapp1", "test-key", "test-secret"
PATHS = {"iat": "/v2/iat", "rtasr": "/v1/ws", "ast": "/ast/communicate/v1"}
PACKET_BYTES, PACKET_MS = 1280, 40
PACKETS_PER_WORD = 6
SENTENCE_PAUSE_PACKETS = 10
ALLOWED_LEAD_SECONDS = 0.12


def settings_for(protocol, port):
    return {
        "asr_provider": "iflytek",
        "iflytek_protocol": protocol,
        "iflytek_url": f"ws://127.0.0.1:{port}{PATHS[protocol]}",
        "iflytek_app_id": APP_ID,
        "iflytek_api_key": API_KEY,
        "iflytek_api_secret": API_SECRET,
    }


def marked_speech(carrier, sentences, pause_seconds=0.6, *, murmur=False):
    """Returns PCM and the words in it. `carrier` is 16 kHz speech, and `sentences` are their lengths in words.

    With `murmur`, pauses hold a voice in which the server finds no words.
    """
    voice = np.frombuffer(carrier, "<i2") & ~0xFF
    pieces, said = [], []
    for length in sentences:
        numbers = [(len(said) + n) % 255 + 1 for n in range(length)]
        marks = np.repeat(numbers, PACKETS_PER_WORD * PACKET_BYTES // 2)
        pieces += [np.resize(voice, len(marks)) | marks, np.resize(voice, round(pause_seconds * 16_000)) * murmur]
        said += [f"w{number}" for number in numbers]
    return np.concatenate(pieces).astype("<i2").tobytes(), said


class Refusal(Exception):
    """A breach of the protocol: a code for each of IAT, RTASR and AST, and a description."""


class StandIn:
    """`faults` has one entry for each of the first sessions: None, or (packets, what happens after that many).

    What happens is "drop", "mute", "garbage", "finish" or an error code. Breaches are listed in `violations`.
    """

    def __init__(self, *, faults=(), session_seconds=60):
        self.faults = list(faults)
        self.session_seconds = session_seconds
        self.violations = []
        self.sessions = 0
        self.packets = 0
        self.signatures = set()

    @asynccontextmanager
    async def running(self, port=0):
        async with serve(self._serve, "127.0.0.1", port, process_request=self._handshake, backlog=512) as server:
            self.port = server.sockets[0].getsockname()[1]
            yield self

    def _handshake(self, connection, request):
        connection.began = time.monotonic()
        url = urlsplit(request.path)
        query = connection.query = dict(parse_qsl(url.query))
        if url.path not in PATHS.values() or "+" in url.query:
            self.violations.append("unknown path, or a query that is not percent-encoded")
            return connection.respond(404, "")
        if url.path != PATHS["iat"]:
            return None
        signed = f"host: {request.headers['Host']}\ndate: {query['date']}\nGET {url.path} HTTP/1.1"
        expected = (
            f'api_key="{API_KEY}", algorithm="hmac-sha256", headers="host date request-line", '
            f'signature="{_mac(API_SECRET, signed, hashlib.sha256)}"'
        )
        if base64.b64decode(query["authorization"]).decode() != expected or query["host"] != request.headers["Host"]:
            return connection.respond(401, '{"message":"HMAC signature does not match"}')
        if abs(parsedate_to_datetime(query["date"]).timestamp() - time.time()) > 300:
            return connection.respond(403, '{"message":"invalid date"}')
        return None

    async def _serve(self, connection):
        self.sessions += 1
        kinds = {PATHS["iat"]: _Iat, PATHS["rtasr"]: _Rtasr, PATHS["ast"]: _Ast}
        session = kinds[urlsplit(connection.request.path).path](self, connection)
        try:
            try:
                await session.run(self.faults.pop(0) if self.faults else None)
            except Refusal as refusal:
                self.violations.append(refusal.args[-1])
                await session.error(refusal.args[session.column])
        except ConnectionClosed:
            pass


class _Session:
    idle_seconds = 15

    def __init__(self, server, connection):
        self.server, self.connection = server, connection
        self.packets = self.messages = self.run_length = self.mark = 0
        self.words = []
        self.bg = self.ed = 0

    async def run(self, fault):
        if not await self.greet(self.connection.query):
            return None
        while True:
            if fault and self.packets >= fault[0]:
                return await self.misbehave(fault[1])
            try:
                async with asyncio.timeout(self.idle_seconds):
                    pcm = self.unpack(await self.connection.recv())
            except TimeoutError:
                raise Refusal(10200, "10205", "37005", "idle") from None
            if pcm is None:
                return await self.finish()
            self.check(pcm)
            await self.hear(pcm[PACKET_BYTES // 2])

    def check(self, pcm):
        elapsed = time.monotonic() - self.connection.began
        if len(pcm) != PACKET_BYTES:
            raise Refusal(10043, "10107", "100001", f"a packet of {len(pcm)} bytes")
        if self.packets * PACKET_MS / 1000 > elapsed + ALLOWED_LEAD_SECONDS:
            raise Refusal(10700, "10700", "100001", "audio sent too fast")
        if self.packets * PACKET_MS / 1000 > self.server.session_seconds and self.column == 0:
            raise Refusal(10114, None, None, "session too long")
        self.packets += 1
        self.server.packets += 1

    async def hear(self, mark):
        self.run_length = self.run_length + 1 if mark == self.mark else 1
        self.mark = mark
        if mark and self.run_length == PACKETS_PER_WORD // 2 + 1:
            if not self.words:
                self.bg = (self.packets - self.run_length) * PACKET_MS
            self.words.append(f"w{mark}")
            await self.result(final=False)
        if mark:
            self.ed = self.packets * PACKET_MS
        elif self.words and self.run_length == SENTENCE_PAUSE_PACKETS:
            await self.result(final=True)
            self.words = []

    async def misbehave(self, how):
        if how == "drop":
            self.connection.transport.abort()
        elif how == "mute":
            async for _ in self.connection:
                pass
        elif how == "garbage":
            await self.connection.send("<html>")
            await self.connection.wait_closed()
        elif how == "finish":
            await self.finish()
        else:
            await self.error(how)

    async def send(self, message):
        await self.connection.send(json.dumps(message, ensure_ascii=False))

    def sentence(self, final):
        words = [{"cw": [{"w": word, "wp": "n"}], "wb": 0, "we": 0} for word in self.words]
        times = {"bg": self.number(self.bg), "ed": self.number(self.ed if final else 0)}
        self.messages += 1
        return {
            "seg_id": self.messages - 1,
            "cn": {"st": {**times, "type": "0" if final else "1", "rt": [{"ws": words}]}},
        }


class _Iat(_Session):
    column, idle_seconds, sentence_start, corrects = 0, 10, 1, False

    async def greet(self, query):
        return True

    def unpack(self, message):
        if not isinstance(message, str):
            raise Refusal(10160, None, None, "IAT takes JSON text")
        frame = json.loads(message)
        data = frame["data"]
        if (data["status"] == 0) != (self.packets == 0) or ("common" in frame) != (self.packets == 0):
            raise Refusal(10165, None, None, "only the first frame has status 0 and `common`")
        if data["status"] == 2:
            return None
        if not self.packets:
            business = frame["business"]
            self.corrects = business.get("dwa") == "wpgs"
            allowed = business["language"] == "zh_cn" or (business["language"] == "en_us" and not self.corrects)
            if frame["common"]["app_id"] != APP_ID or not allowed or business["eos"] > 10_000:
                raise Refusal(10163, None, None, "bad parameters")
        if (data["format"], data["encoding"]) != ("audio/L16;rate=16000", "raw"):
            raise Refusal(10163, None, None, "bad format")
        return base64.b64decode(data["audio"], validate=True)

    async def result(self, final, last=False):
        if not (final or self.corrects):
            return
        self.messages += 1
        words = [{"bg": self.bg // 10, "cw": [{"sc": 0, "w": word}, {"sc": 0, "w": "no"}]} for word in self.words]
        result = {"sn": self.messages, "ls": last, "bg": 0, "ed": 0, "ws": words}
        if self.corrects:
            revises = self.messages > self.sentence_start
            result |= {"pgs": "rpl", "rg": [self.sentence_start, self.messages - 1]} if revises else {"pgs": "apd"}
        if final:
            self.sentence_start = self.messages + 1
        await self.send({"code": 0, "message": "success", "sid": "s", "data": {"status": 1 + last, "result": result}})

    async def finish(self):
        await self.result(final=True, last=True)

    async def error(self, code):
        await self.send({"code": int(code), "message": "refused", "sid": "s"})


class _Rtasr(_Session):
    column, number = 1, str

    async def greet(self, query):
        digest = hashlib.md5((query["appid"] + query["ts"]).encode()).hexdigest()
        fresh = abs(int(query["ts"]) - time.time()) < 300 and query.get("lang", "cn") in ("cn", "en")
        if query["appid"] != APP_ID or query["signa"] != _mac(API_KEY, digest, hashlib.sha1) or not fresh:
            return await self.error("10110")
        await self.envelope("started")
        return True

    def unpack(self, message):
        if isinstance(message, str):
            raise Refusal(None, "10106", None, "RTASR takes binary messages only")
        return None if message == b'{"end": true}' else message

    async def result(self, final):
        await self.envelope("result", data=json.dumps(self.sentence(final)))

    async def finish(self):
        if self.words:
            await self.result(final=True)

    async def error(self, code):
        await self.envelope("error", code=str(code))

    async def envelope(self, action, code="0", data=""):
        await self.send({"action": action, "code": code, "data": data, "desc": "", "sid": "s"})


class _Ast(_Session):
    column, number = 2, int

    async def greet(self, query):
        signature = query.pop("signature")
        signed = "&".join(f"{quote(name, safe='')}={quote(value, safe='')}" for name, value in sorted(query.items()))
        if (query["appId"], query["accessKeyId"], signature) != (
            APP_ID,
            API_KEY,
            _mac(API_SECRET, signed, hashlib.sha1),
        ):
            return await self.error("35001")
        if signature in self.server.signatures:
            raise Refusal(None, None, "35030", "a signature was used twice")
        self.server.signatures.add(signature)
        well_formed = re.fullmatch(r"[\d-]{10}T[\d:]{8}[+-]\d{4}", query["utc"])
        if not well_formed or abs(datetime.fromisoformat(query["utc"]).timestamp() - time.time()) > 300:
            raise Refusal(None, None, "35014", "bad time")
        if (query["audio_encode"], query["samplerate"], query["lang"]) != ("pcm_s16le", "16000", "autodialect"):
            raise Refusal(None, None, "35020", "bad parameters")
        await self.send({"msg_type": "action", "data": {"action": "started", "sessionId": query["uuid"]}})
        return True

    def unpack(self, message):
        if isinstance(message, bytes):
            return message
        if json.loads(message) != {"end": True, "sessionId": self.connection.query["uuid"]}:
            raise Refusal(None, None, "37010", "bad end marker")
        return None

    async def result(self, final, last=False):
        await self.send({"msg_type": "result", "res_type": "asr", "data": {**self.sentence(final), "ls": last}})

    async def finish(self):
        await self.result(final=True, last=True)

    async def error(self, code):
        await self.send({"msg_type": "action", "data": {"action": "error", "code": str(code), "desc": "refused"}})


def _mac(key, text, digest):
    return base64.b64encode(hmac.new(key.encode(), text.encode(), digest).digest()).decode()


async def _serve_for_good(port):
    async with StandIn().running(port) as server:
        print(server.port, flush=True)
        await asyncio.Event().wait()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="A stand-in for iFlytek's speech recognition.")
    parser.add_argument("--port", type=int, default=0)
    uvloop.run(_serve_for_good(parser.parse_args().port))
