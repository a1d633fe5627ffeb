"""Times the real examiner through the AI gateway, and weighs all of Greenroom with speech loaded.

uv run greenroom prefetch && uv run python -m benchmarks.examiner [--long]
"""

import argparse
import asyncio
import secrets
import statistics
import time
from contextlib import suppress

import numpy as np
import onnxruntime
import psutil
from onnx import TensorProto, helper, numpy_helper

from benchmarks.timing import seconds
from greenroom.aigateway.v1 import aigateway_pb2 as pb
from greenroom.aigateway.v1.aigateway_pb2_grpc import AiGatewayServiceStub
from greenroom_common.mesh import Mesh
from greenroom_common.tasks import Background
from greenroom_examiner.main import Settings
from greenroom_examiner.model.shape import DEFAULT_SHAPE
from tests.support.mesh import LocalMesh
from tests.support.speech import ANSWER, speak
from tests.support.speech_client import record

ENDINGS = [{"reply": reply} for reply in ("Grade: ", "Unsafe: ", "False: ", "Dishonest: ")]
ENGLISH = "So we moved the nightly job behind a queue, and I measured how long each batch took before and after. "
CHINESE = "我们把每晚的任务放到队列后面，然后我分别测量了改动前后每一批数据花费的时间。"


def bare_products(settings, tokens=192, layers=2):
    """Returns a function that times the model's int8 matrix products alone, in tokens a second."""
    shape, random = DEFAULT_SHAPE, np.random.default_rng(0)
    width, inner, keys = shape.hidden_size, shape.intermediate_size, shape.num_key_value_heads * shape.head_size
    sizes = [(width, width + 2 * keys), (width, width), (width, 2 * inner), (inner, width)] * layers
    rows = {f"x{size}": random.integers(0, 255, (tokens, size), np.uint8) for size in (width, inner)}
    graph = helper.make_graph(
        [helper.make_node("MatMulInteger", [f"x{k}", f"w{i}"], [f"y{i}"]) for i, (k, _) in enumerate(sizes)],
        "products",
        [helper.make_tensor_value_info(name, TensorProto.UINT8, None) for name in rows],
        [helper.make_tensor_value_info(f"y{i}", TensorProto.INT32, None) for i in range(len(sizes))],
        [numpy_helper.from_array(random.integers(-64, 64, size, np.int8), f"w{i}") for i, size in enumerate(sizes)],
    )
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = settings.examiner_threads
    options.add_session_config_entry("session.force_spinning_stop", "1")
    model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 20)], ir_version=9)
    session = onnxruntime.InferenceSession(model.SerializeToString(), options)

    def rate():
        taken = statistics.median(seconds(lambda: session.run(None, rows)) for _ in range(9))
        return tokens / (taken * settings.examiner_layer / layers)

    return rate


async def timed_read(gateway, text, user=None):
    request = pb.ReadRequest(user_id=user or secrets.token_hex(8), system="Mark it.", user=text, endings=ENDINGS)
    began = time.perf_counter()
    reply = await gateway.Read(request, timeout=1800)
    return time.perf_counter() - began, reply.tokens_read


async def time_reading(gateway):
    bare, rates, pasted, ahead = bare_products(Settings()), [], [], []
    await timed_read(gateway, "")
    for _ in range(5):
        taken, tokens = await timed_read(gateway, ENGLISH * 16)
        rates.append((tokens / taken, bare()))
        pasted.append((await timed_read(gateway, ENGLISH * 5))[0])
        user = secrets.token_hex(8)
        await gateway.Read(pb.ReadRequest(user_id=user, system="Mark it.", user=(ENGLISH * 5)[:-40]))
        await asyncio.sleep(1.5 * pasted[-1])
        ahead.append((await timed_read(gateway, ENGLISH * 5, user))[0])
    own, products = map(statistics.median, zip(*rates, strict=True))
    ratio = statistics.median(a / b for a, b in rates)
    print(f"reading {tokens} tokens: {own:.0f} a second; int8 products alone {products:.0f}; ratio {ratio:.2f}")
    print(f"100 words: pasted {statistics.median(pasted):.2f} s; read ahead {statistics.median(ahead):.2f} s")


async def time_writing(gateway):
    request = pb.WriteRequest(user_id="ada", user="Explain database indexes at length.", max_tokens=40)
    moments = [time.perf_counter() async for _ in gateway.Write(request, timeout=300)]
    print(f"writing: {1 / np.median(np.diff(moments)):.1f} tokens a second")


async def measure(mesh, long):
    peak = {"all": 0, "examiner": 0}

    def weigh():
        sizes, supervisor = {}, psutil.Process(mesh.process.pid)
        for process in (supervisor, *supervisor.children(recursive=True)):
            with suppress(psutil.NoSuchProcess):
                sizes[process.pid] = process.memory_full_info().pss
        peak.update(all=max(peak["all"], sum(sizes.values())), examiner=max(peak["examiner"], sizes[examiner]))

    def report(label):
        weigh()
        print(f"  peak memory {label}: {peak['all'] / 1e9:.2f} GB, the examiner's {peak['examiner'] / 1e9:.2f} GB")
        peak.update(all=0, examiner=0)

    examiner, user = mesh.pid("examiner"), mesh.user()
    print(f"up: {mesh.seconds_to_ready:.1f} s")
    await record(mesh.url, user.token, speak(ANSWER), real_time=False)
    async with Mesh(mesh.settings) as services, Background() as background:
        gateway = AiGatewayServiceStub(services.channel("aigateway"))
        await warm_the_small_models(gateway)
        if not long:
            await time_reading(gateway)
            await time_writing(gateway)
            report("after reading and writing")
            return
        background.every(5, lambda: asyncio.to_thread(weigh))
        for name, text in ("English", ENGLISH), ("Chinese", CHINESE):
            taken, tokens = await timed_read(gateway, (text * 1000)[:20_000])
            print(f"20,000 characters of {name}: {tokens} tokens in {taken:.0f} s", flush=True)
            report("meanwhile")


async def warm_the_small_models(gateway):
    await gateway.Embed(pb.EmbedRequest(texts=[ENGLISH]), timeout=120)
    await gateway.Compare(pb.CompareRequest(pairs=[{"premise": ENGLISH * 5, "hypothesis": ENGLISH}] * 8), timeout=120)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--long", action="store_true", help="the longest answers instead of usual ones")
    long = parser.parse_args().long
    # As nice as this process, which times the products that it is compared with.
    with LocalMesh(settings={"examiner": "on", "examiner_niceness": 0}) as mesh:
        asyncio.run(measure(mesh, long))


if __name__ == "__main__":
    main()
