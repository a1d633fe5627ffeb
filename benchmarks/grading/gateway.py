"""The real examiner and small models in this process, behind the calls that an evaluator makes of the AI gateway."""

import asyncio
from contextlib import asynccontextmanager

import numpy as np

from greenroom.aigateway.v1 import aigateway_pb2 as ai
from greenroom.common.v1.common_pb2 import Caller
from greenroom.examiner.v1 import examiner_pb2
from greenroom_aigateway.local.models import BuiltinModels
from greenroom_examiner.settings import Settings
from greenroom_interview.scoring.evaluator import Asker
from tests.support.examiner import examiner_service

MODEL, LAYER, THREADS = (
    Settings.model_fields[f"examiner_{name}"].get_default(call_default_factory=True)
    for name in ("model", "layer", "threads")
)
ASKER = Asker(Caller(user_id="benchmark"), "benchmark")
_COMING = (ai.EXAMINER_STATE_DOWNLOADING, ai.EXAMINER_STATE_LOADING, ai.EXAMINER_STATE_NOT_NEEDED)


class Gateway:
    def __init__(self, examiner):
        self._examiner, self.small_models = examiner, BuiltinModels()

    async def Read(self, request, timeout=None):
        return (await self._examiner.Read(examiner_pb2.ReadRequest(request=request), timeout=timeout)).response

    async def Compare(self, request, timeout=None):
        pairs = [(pair.premise, pair.hypothesis) for pair in request.pairs]
        read, texts = (self.small_models.entail, pairs) if pairs else (self.small_models.embed, list(request.texts))
        return ai.CompareResponse(rows=np.asarray(await asyncio.to_thread(read, texts), "<f4").tobytes())


@asynccontextmanager
async def running_examiner():
    """It is downloaded if need be."""
    async with examiner_service(examiner_model=MODEL, examiner_layer=LAYER, examiner_threads=THREADS) as client:
        while (status := await client.status()).state in _COMING:
            await asyncio.sleep(0.5)
        if status.state != ai.EXAMINER_STATE_READY:
            raise SystemExit(status.detail)
        yield Gateway(client.stub)
