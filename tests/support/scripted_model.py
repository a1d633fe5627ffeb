"""An OpenAI-compatible server for tests and benchmarks, with a valid reply for every stage.

In a test:

    with ScriptedModel() as model:
        ...  # point GREENROOM_LLM_BASE_URL at model.base_url; any key and model name will do
        model.cue(status=503, stage="evaluation", times=2)
        assert model.calls("evaluation") == 3
        model.reset()

As a process (`python -m tests.support.scripted_model --port P`), the same over HTTP: `POST /cue` with a `Cue` as
JSON, `GET /calls` for `{"total", "by_stage", "arrivals"}` and `POST /reset`.
"""

import argparse
import asyncio
import io
import re
import threading
import time
import wave
import zlib
from collections import Counter, deque
from dataclasses import dataclass, field

import orjson
import uvloop
from aiohttp import web

from tests.support.scripted_replies import ToolCalls, reply_to

DIMENSIONS = 64
STAGE_BY_PATH = {"/v1/embeddings": "embedding", "/v1/rerank": "rerank", "/v1/audio/speech": "speech"}


@dataclass
class Cue:
    """How to misbehave. The newest cue that fits a call applies to it."""

    stage: str | None = None  # None: every stage
    times: int | None = None  # None: until reset
    latency_ms: float = 0
    status: int = 200
    headers: dict = field(default_factory=dict)
    body: dict | str | None = None  # sent as it is, in place of a proper reply
    content: str | None = None  # the model's words, in place of the stage's
    finish_reason: str = "stop"
    hang: bool = False  # send nothing until reset
    keep_alive: bool = False  # send blank lines until reset, as a busy provider does
    chunk_delay_ms: float = 0
    hold_after_chunks: int | None = None  # a stream stops there until reset
    break_after_chunks: int | None = None


class ScriptedModel:
    def __init__(self, port=0, latency_ms=0):
        self.port = port
        self.latency_ms = latency_ms
        self.requests = deque(maxlen=200)  # the latest (stage, headers, body)
        self.arrivals = deque(maxlen=100_000)  # monotonic seconds
        self._counts = Counter()
        self._cues = []
        self._resets = 0

    @property
    def base_url(self):
        return f"http://127.0.0.1:{self.port}/v1"

    def calls(self, stage=None):
        return self._counts[stage] if stage else self._counts.total()

    def cue(self, **fields):
        self._cues.insert(0, Cue(**fields))

    def reset(self):
        """Forgets cues and counts, and lets hanging calls answer."""
        self._cues = []
        self._counts = Counter()
        self.requests.clear()
        self.arrivals.clear()
        self._resets += 1

    def __enter__(self):
        started = threading.Event()
        self._thread = threading.Thread(target=lambda: uvloop.run(self.serve(started.set)), daemon=True)
        self._thread.start()
        if not started.wait(30):
            raise RuntimeError(f"The scripted model could not listen on port {self.port}")
        return self

    def __exit__(self, *_):
        self._loop.call_soon_threadsafe(self._stopping.set)
        self._thread.join()

    async def serve(self, on_started):
        self._loop, self._stopping = asyncio.get_running_loop(), asyncio.Event()
        server = web.Server(self._handle, access_log=None, handler_cancellation=True)
        runner = web.ServerRunner(server, shutdown_timeout=0.1)
        await runner.setup()
        await web.TCPSite(runner, "127.0.0.1", self.port, backlog=4096).start()
        self.port = runner.addresses[0][1]
        on_started()
        await self._stopping.wait()
        await runner.cleanup()

    async def _handle(self, request):
        payload = await request.content.read()
        match request.method, request.path:
            case "POST", path if path == "/v1/chat/completions" or path in STAGE_BY_PATH:
                stage = STAGE_BY_PATH.get(path) or request.headers.get("X-Greenroom-Stage", "other")
                return await self._answer(request, stage, orjson.loads(payload))
            case "GET", "/v1/models":
                return _json({"object": "list", "data": [{"id": "scripted", "object": "model"}]})
            case "GET", "/calls":
                return _json({"total": self.calls(), "by_stage": self._counts, "arrivals": list(self.arrivals)})
            case "GET", "/last":
                return _json(self.requests[-1][2])
            case "POST", "/cue":
                self.cue(**orjson.loads(payload))
                return _json({})
            case "POST", "/reset":
                self.reset()
                return _json({})
        return web.Response(status=404, text="404 page not found")

    def _take_cue(self, stage):
        for cue in self._cues:
            if cue.stage in (None, stage) and cue.times != 0:
                if cue.times:
                    cue.times -= 1
                return cue
        return Cue()

    async def _answer(self, request, stage, body):
        resets, cue = self._resets, self._take_cue(stage)
        self.requests.append((stage, request.headers, body))
        self.arrivals.append(time.monotonic())
        self._counts[stage] += 1
        if delay_ms := self.latency_ms + cue.latency_ms:
            await asyncio.sleep(delay_ms / 1000)

        async def until_reset():
            while resets == self._resets:
                await asyncio.sleep(0.05)

        if cue.hang:
            await until_reset()
        if cue.keep_alive:
            response = web.StreamResponse()
            await response.prepare(request)
            while resets == self._resets:
                await response.write(b": keep-alive\n\n" if body.get("stream") else b"\n")
                await asyncio.sleep(0.05)
            return response
        if isinstance(cue.body, str):
            return web.Response(body=cue.body.encode(), status=cue.status, headers=cue.headers)
        if cue.body is not None or cue.status != 200:
            failure = {"error": {"message": "A scripted failure", "type": "server_error", "code": None}}
            return _json(failure if cue.body is None else cue.body, cue.status, cue.headers)
        match stage:
            case "embedding":
                return _json(_embeddings(body))
            case "rerank":
                return _json(_ranking(body))
            case "speech":
                return web.Response(body=_silence(), content_type="audio/wav")
        completion = _completion(reply_to(stage, body) if cue.content is None else cue.content, body, cue)
        return await _stream(request, completion, cue, until_reset) if body.get("stream") else _json(completion)


def _json(value, status=200, headers=None):
    return web.Response(body=orjson.dumps(value), status=status, headers=headers, content_type="application/json")


def _completion(reply, body, cue):
    choice = {"index": 0, "finish_reason": cue.finish_reason}
    if isinstance(reply, ToolCalls):
        functions = [{"name": name, "arguments": orjson.dumps(arguments).decode()} for name, arguments in reply.calls]
        calls = [{"id": f"call_{n}", "type": "function", "function": function} for n, function in enumerate(functions)]
        choice |= {
            "message": {"role": "assistant", "content": None, "tool_calls": calls},
            "finish_reason": "tool_calls",
        }
    else:
        text = reply if isinstance(reply, str) else orjson.dumps(reply).decode()
        choice["message"] = {"role": "assistant", "content": text}
    return {
        "id": "scripted",
        "object": "chat.completion",
        "created": int(time.time()),
        "model": body.get("model"),
        "choices": [choice],
        "usage": {"prompt_tokens": 100, "completion_tokens": 20, "total_tokens": 120},
    }


async def _stream(request, completion, cue, until_reset):
    [choice] = completion["choices"]
    deltas = [{"content": piece} for piece in re.findall(r"(?s).{1,12}", choice["message"]["content"] or "")]
    for index, call in enumerate(choice["message"].get("tool_calls", [])):
        name, arguments = call["function"]["name"], call["function"]["arguments"]
        deltas.append(
            {"tool_calls": [{**call, "index": index, "function": {"name": name, "arguments": arguments[:3]}}]}
        )
        deltas.append({"tool_calls": [{"index": index, "function": {"arguments": arguments[3:]}}]})
    chunks = [{"choices": [{"index": 0, "delta": delta, "finish_reason": None}]} for delta in deltas]
    chunks.append({"choices": [{"index": 0, "delta": {}, "finish_reason": choice["finish_reason"]}]})
    chunks.append({"choices": [], "usage": completion["usage"]})
    response = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
    await response.prepare(request)
    for sent, chunk in enumerate(chunks):
        if sent == cue.hold_after_chunks:
            await until_reset()
        if sent == cue.break_after_chunks:
            request.transport.close()
            return response
        await response.write(b"data: " + orjson.dumps(chunk) + b"\n\n")
        await asyncio.sleep(cue.chunk_delay_ms / 1000)
    await response.write(b"data: [DONE]\n\n")
    return response


def _terms(text):
    return re.findall(r"[a-z0-9]+|\w", text.lower())


def _embeddings(body):
    """Hashed bags of words, so that texts with words in common are near each other."""
    rows = []
    for index, text in enumerate([body["input"]] if isinstance(body["input"], str) else body["input"]):
        vector = [0.001] * DIMENSIONS
        for term in _terms(text):
            vector[zlib.crc32(term.encode()) % DIMENSIONS] += 1
        rows.append({"object": "embedding", "index": index, "embedding": vector})
    return {"object": "list", "data": rows, "model": body["model"], "usage": {"prompt_tokens": 10 * len(rows)}}


def _ranking(body):
    sought = set(_terms(body["query"]))
    results = [
        {"index": index, "relevance_score": len(sought.intersection(_terms(passage))) / max(len(sought), 1)}
        for index, passage in enumerate(body["documents"])
    ]
    return {"results": sorted(results, key=lambda result: -result["relevance_score"])}


def _silence():
    recording = io.BytesIO()
    with wave.open(recording, "wb") as writer:
        writer.setparams((1, 2, 16000, 0, "NONE", ""))
        writer.writeframes(bytes(3200))
    return recording.getvalue()


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--port", type=int, required=True)
    parser.add_argument("--latency-ms", type=float, default=0)
    arguments = parser.parse_args()
    model = ScriptedModel(arguments.port, arguments.latency_ms)
    uvloop.run(model.serve(lambda: print(model.base_url, flush=True)))


if __name__ == "__main__":
    main()
