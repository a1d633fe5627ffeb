"""The examiner in this process, and what stands around it: a made-up model, a hub that serves it, and vLLM."""

import base64
import json
from contextlib import asynccontextmanager

import numpy as np
import safetensors
from aiohttp import web
from aiohttp.test_utils import TestServer
from tokenizers import AddedToken, Tokenizer, decoders, models, pre_tokenizers

from greenroom.aigateway.v1 import aigateway_pb2 as ai
from greenroom.examiner.v1 import examiner_pb2 as pb
from greenroom.examiner.v1.examiner_pb2_grpc import ExaminerServiceStub
from greenroom_examiner.main import Settings, open_service
from tests.support.grpc_bridge import real_channel
from tests.support.waiting import until

SMALL_MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
SMALL = {"examiner_model": SMALL_MODEL, "examiner_layer": 4, "examiner_reserve_gb": 0, "examiner_threads": 1}
_LAYERS, _WIDTH, _INNER, _HEADS, _KEY_HEADS = 4, 128, 256, 4, 2


class Client:
    def __init__(self, channel):
        self.stub = ExaminerServiceStub(channel)

    async def status(self, needed=True):
        return (await self.stub.Prepare(pb.PrepareRequest(needed=needed))).status

    async def reaches(self, state, needed=True):
        async def reached():
            status = await self.status(needed)
            return status.state == getattr(ai, f"EXAMINER_STATE_{state}") and status

        return await until(reached, 280)

    async def read(self, user, replies=("Grade: ",), *, timeout=60, user_id="ada", **fields):
        fields = {"system": "Mark the answer.", "endings": [{"reply": reply} for reply in replies], **fields}
        request = pb.ReadRequest(request=ai.ReadRequest(user_id=user_id, user=user, **fields))
        return (await self.stub.Read(request, timeout=timeout)).response

    async def write(self, user, max_tokens=20, **fields):
        request = ai.WriteRequest(user_id="ada", system="Be brief.", user=user, max_tokens=max_tokens, **fields)
        return [reply.response async for reply in self.stub.Write(pb.WriteRequest(request=request), timeout=60)]


@asynccontextmanager
async def examiner_service(**changes):
    settings = Settings(**{"service_secret": "secret", "examiner": True} | SMALL | changes)
    async with open_service(settings) as service, real_channel(service, settings) as channel:
        yield Client(channel)


def distance(state, expected):
    """As a share of the expected state's length."""
    state, expected = (np.array(getattr(each, "values", each)) for each in (state, expected))
    return np.linalg.norm(state - expected) / np.linalg.norm(expected)


def make_model(folder):
    """Random weights in SmolLM3's form: two shards, a layer without positions, and a few huge activations."""
    folder.mkdir()
    alphabet = sorted(pre_tokenizers.ByteLevel.alphabet())
    tokenizer = Tokenizer(models.BPE({letter: index for index, letter in enumerate(alphabet)}, []))
    tokenizer.pre_tokenizer, tokenizer.decoder = pre_tokenizers.ByteLevel(add_prefix_space=False), decoders.ByteLevel()
    tokenizer.add_special_tokens(["<|im_start|>", "<|im_end|>"])
    tokenizer.add_tokens([AddedToken("<think>"), AddedToken("</think>")])
    tokenizer.save(str(folder / "tokenizer.json"))
    config = {
        "model_type": "smollm3",
        "hidden_size": _WIDTH,
        "intermediate_size": _INNER,
        "num_hidden_layers": _LAYERS,
        "num_attention_heads": _HEADS,
        "num_key_value_heads": _KEY_HEADS,
        "vocab_size": tokenizer.get_vocab_size(),
        "max_position_embeddings": 65536,
        "rms_norm_eps": 1e-6,
        "rope_theta": 5e6,
        "tie_word_embeddings": True,
        "no_rope_layers": [1, 0, 1, 1],
    }
    random, keys = np.random.default_rng(0), _WIDTH * _KEY_HEADS // _HEADS
    tensors = {
        "model.embed_tokens": random.normal(size=(config["vocab_size"], _WIDTH)),
        "model.norm": random.uniform(0.5, 2, _WIDTH),
    }
    shapes = {"self_attn.q": _WIDTH, "self_attn.k": keys, "self_attn.v": keys, "self_attn.o": _WIDTH}
    shapes |= {"mlp.gate": _INNER, "mlp.up": _INNER, "mlp.down": _WIDTH}
    for layer in (f"model.layers.{index}" for index in range(_LAYERS)):
        for name, rows in shapes.items():
            columns = _INNER if name == "mlp.down" else _WIDTH
            tensors[f"{layer}.{name}_proj"] = random.normal(size=(rows, columns)) / columns**0.5
        tensors[f"{layer}.mlp.up_proj"][7] *= 8
        for name in ("input", "post_attention"):
            tensors[f"{layer}.{name}_layernorm"] = random.uniform(0.5, 1.5, _WIDTH)
    shards = {f"{name}.weight": f"model-{index % 2}.safetensors" for index, name in enumerate(tensors)}
    for shard in set(shards.values()):
        header, data = {}, b""
        for name in (name for name in shards if shards[name] == shard):
            values = tensors[name.removesuffix(".weight")]
            raw = (values.astype(np.float32).view(np.uint32) >> 16).astype("<u2").tobytes()
            header[name] = {"dtype": "BF16", "shape": values.shape, "data_offsets": [len(data), len(data) + len(raw)]}
            data += raw
        described = json.dumps(header).encode()
        (folder / shard).write_bytes(len(described).to_bytes(8, "little") + described + data)
    documents = {"config": config, "model.safetensors.index": {"weight_map": shards}, "tokenizer_config": {}}
    for name, document in documents.items():
        (folder / f"{name}.json").write_text(json.dumps(document))
    return folder


def exact_states(folder, tokens, layers=None):
    """Every token's state by the model's definition, in floating point from the published files."""
    config = json.loads((folder / "config.json").read_text())
    weights = {
        name.removesuffix(".weight"): (np.frombuffer(tensor["data"], "<u2").astype(np.uint32) << 16)
        .view(np.float32)
        .reshape(tensor["shape"])
        for shard in folder.glob("*.safetensors")
        for name, tensor in safetensors.deserialize(shard.read_bytes())
    }
    count, size = len(tokens), _WIDTH // _HEADS
    turns = np.exp(1j * np.outer(range(count), config["rope_theta"] ** -(np.arange(0, size, 2) / size)))

    def norm(rows, name):
        return rows / np.sqrt((rows**2).mean(-1, keepdims=True) + config["rms_norm_eps"]) * weights[name]

    def placed(heads):
        turned = (heads[..., : size // 2] + 1j * heads[..., size // 2 :]) * turns
        return np.concatenate([turned.real, turned.imag], -1)

    hidden = weights["model.embed_tokens"][tokens]
    for index in range(layers or config["num_hidden_layers"]):
        layer = f"model.layers.{index}"
        normal = norm(hidden, f"{layer}.input_layernorm")
        query, key, value = (
            (normal @ weights[f"{layer}.self_attn.{part}_proj"].T).reshape(count, -1, size).swapaxes(0, 1)
            for part in "qkv"
        )
        if config["no_rope_layers"][index]:
            query, key = placed(query), placed(key)
        key, value = (np.repeat(each, _HEADS // _KEY_HEADS, 0) for each in (key, value))
        attention = np.tril(np.exp(query @ key.swapaxes(1, 2) / size**0.5))
        mixed = (attention / attention.sum(-1, keepdims=True) @ value).swapaxes(0, 1).reshape(count, -1)
        hidden = hidden + mixed @ weights[f"{layer}.self_attn.o_proj"].T
        normal = norm(hidden, f"{layer}.post_attention_layernorm")
        gate, up = (normal @ weights[f"{layer}.mlp.{part}_proj"].T for part in ("gate", "up"))
        hidden = hidden + (gate / (1 + np.exp(-gate)) * up) @ weights[f"{layer}.mlp.down_proj"].T
    return norm(hidden, "model.norm")


class Hub:
    """Serves one folder as any model. It fails once `allowance` bytes of weights have been sent."""

    def __init__(self, folder):
        self.folder, self.requests, self.sent, self.allowance = folder, 0, 0, float("inf")
        app = web.Application()
        app.router.add_get("/{owner}/{name}/resolve/{revision}/{file}", self._file)
        self.server = TestServer(app)

    async def _file(self, request):
        self.requests += 1
        path = self.folder / request.match_info["file"]
        if path.suffix == ".safetensors":
            if self.sent >= self.allowance:
                raise web.HTTPServiceUnavailable
            self.sent += request.http_range.stop - request.http_range.start
        return web.FileResponse(path, headers={"X-Repo-Commit": "a" * 40})


def vllm_stand_in(folder, served_name, key):
    """vLLM's /pooling with the task token_embed, and its /v1/completions, as its protocol classes define them."""

    async def pooling(request):
        body = await request.json()
        if request.headers.get("Authorization") != f"Bearer {key}":
            raise web.HTTPUnauthorized
        if body["model"] != served_name:
            raise web.HTTPNotFound
        if (body["task"], body["encoding_format"]) != ("token_embed", "base64"):
            raise web.HTTPBadRequest
        states = exact_states(folder, body["input"])
        if body.get("use_activation", True):
            states /= np.linalg.norm(states, axis=1, keepdims=True)
        data = base64.b64encode(states.astype("<f4").tobytes()).decode()
        return web.json_response({"object": "list", "data": [{"index": 0, "object": "pooling", "data": data}]})

    async def completions(request):
        body, tokenizer = await request.json(), Tokenizer.from_file(str(folder / "tokenizer.json"))
        tokens = tokenizer.encode("为什么？<|im_end|>").ids if body.get("return_token_ids") else None
        return web.json_response({"choices": [{"index": 0, "text": "为什么？", "token_ids": tokens}]})

    app = web.Application()
    app.add_routes([web.post("/pooling", pooling), web.post("/v1/completions", completions)])
    return TestServer(app)
