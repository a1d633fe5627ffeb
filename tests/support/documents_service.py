"""The documents service in this process, on real stores, beside a stand-in for the AI gateway."""

import uuid
import zlib
from contextlib import asynccontextmanager

import numpy as np
from pymongo import MongoClient

from greenroom.aigateway.v1 import aigateway_pb2 as ai
from greenroom.common.v1.common_pb2 import Caller
from greenroom.documents.v1 import documents_pb2 as pb
from greenroom_common.errors import Conflict, Unavailable
from greenroom_common.server import Service, serving
from greenroom_documents.main import Settings, open_service
from tests.support.grpc_bridge import Bridge
from tests.support.waiting import until

SYNONYMS = {"automobile": "car"}
PATIENT = {"mongodb_timeout_seconds": 30, "amqp_timeout_seconds": 30}


class Gateway:
    """Its vectors count words, and know one synonym that keyword search does not."""

    def __init__(self):
        self.reset()

    def reset(self):
        self.model, self.down, self.reranks, self.batches = "first", set(), False, []

    async def ListStages(self, request, context):
        return ai.ListStagesResponse(stages=[ai.StageStatus(stage=ai.STAGE_EMBEDDING, model=self.model)])

    async def Embed(self, request, context):
        if request.model in self.down:
            raise Unavailable("MODEL_UNAVAILABLE", "The provider is down.")
        self.batches.append((request.model, len(request.texts)))
        vectors = np.zeros((len(request.texts), 100 * len(request.model)), "<f4")
        for vector, text in zip(vectors, request.texts, strict=True):
            for word in text.lower().replace(".", "").split():
                vector[zlib.crc32(SYNONYMS.get(word, word).encode()) % len(vector)] += 1
        vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
        return ai.EmbedResponse(model=request.model, dimensions=vectors.shape[1], vectors=vectors.tobytes())

    async def Rerank(self, request, context):
        if not self.reranks:
            raise Conflict("NO_MODEL", "No reranker is set.")
        return ai.RerankResponse(scores=[len(passage) for passage in request.passages])

    def __getattr__(self, name):
        return None


class Documents:
    def __init__(self, service, settings, gateway, database):
        self.service, self.settings, self.gateway, self.database = service, settings, gateway, database
        self.bridge = Bridge(service, settings)
        self.servicer = next(iter(service.servicers.values()))

    async def call(self, name, caller, **fields):
        reply = await self.bridge.call(name, getattr(pb, f"{name}Request")(caller=caller, **fields))
        return reply.document if name.endswith(("Document", "Upload", "Part")) and name != "DeleteDocument" else reply

    async def upload(self, caller, data, filename="notes.md", kind=pb.DOCUMENT_KIND_NOTES):
        data = data.encode() if isinstance(data, str) else data
        first = pb.CreateDocumentRequest(caller=caller, kind=kind, filename=filename, size_bytes=len(data))
        rest = [pb.CreateDocumentRequest(data=data[at : at + 2**20]) for at in range(0, len(data), 2**20)]
        return (await self.bridge.call("CreateDocument", [first, *rest])).document

    async def settled(self, caller, document):
        async def ended():
            current = await self.call("GetDocument", caller, id=document.id, wait_seconds=20)
            return current if current.state != pb.DOCUMENT_STATE_PARSING else None

        return await until(ended)

    async def add(self, caller, *arguments, **options):
        return await self.settled(caller, await self.upload(caller, *arguments, **options))

    async def embedded(self, caller, document):
        async def is_embedded():
            return (await self.call("GetDocument", caller, id=document.id)).embedded

        await until(is_embedded)
        return document

    def rows(self, document_id):
        """How many rows each collection holds for a document, leaving out those with none."""
        about = {"$or": [{"_id": document_id}, {"document_id": document_id}, {"files_id": document_id}]}
        counts = {name: self.database[name].count_documents(about) for name in self.database.list_collection_names()}
        return {name.removeprefix("documents_"): count for name, count in counts.items() if count}


def someone(*groups, admin=False):
    return Caller(user_id=uuid.uuid4().hex, group_ids=groups, admin=admin)


@asynccontextmanager
async def running_documents(**values):
    gateway = Gateway()
    settings = Settings(**{"port": 0, "drain_seconds": 0, "parser_min_free_memory_mb": 0, **PATIENT, **values})
    stand_in = Service({ai.DESCRIPTOR.services_by_name["AiGatewayService"]: gateway}, lambda: True)
    async with serving(stand_in, settings) as port:
        settings = settings.model_copy(update={"addresses": {"aigateway": f"127.0.0.1:{port}"}})
        async with open_service(settings) as service:
            await until(service.ready)
            with MongoClient(settings.require("mongodb_url")) as client:
                yield Documents(service, settings, gateway, client[settings.mongodb_database])
