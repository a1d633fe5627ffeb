"""The documents service: uploads, parsing, the study library and its search."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from greenroom.common.v1 import common_pb2
from greenroom.documents.v1 import documents_pb2
from greenroom.portability.v1.portability_pb2 import ForgetDeletedRequest
from greenroom.portability.v1.portability_pb2_grpc import SourcesServiceStub
from greenroom_common import portability
from greenroom_common.mesh import Mesh
from greenroom_common.mongo_store import MongoStore
from greenroom_common.server import Service, run_service
from greenroom_common.tasks import Background
from greenroom_common.work_queue import WorkQueue
from greenroom_documents.api.portability import PortabilityServicer
from greenroom_documents.api.reading import Reading
from greenroom_documents.api.servicer import DocumentsServicer
from greenroom_documents.api.understanding import Understanding
from greenroom_documents.ingest.editing import Editing
from greenroom_documents.ingest.intake import Intake, Lane
from greenroom_documents.ingest.jobs import RETRY_DELAYS_SECONDS, Jobs
from greenroom_documents.ingest.memory_pressure import MemoryPressure
from greenroom_documents.ingest.uploads import Uploads
from greenroom_documents.limits import MB, Kind
from greenroom_documents.search.aigateway_client import AiGatewayClient
from greenroom_documents.search.embedding import Embedder
from greenroom_documents.search.finder import Search
from greenroom_documents.settings import Settings
from greenroom_documents.store.files import INDEXES as FILE_INDEXES
from greenroom_documents.store.files import Files
from greenroom_documents.store.indexes import Indexes
from greenroom_documents.store.records import INDEXES as RECORD_INDEXES
from greenroom_documents.store.records import Records
from greenroom_documents.store.removal import Removal
from greenroom_documents.store.rows import INDEXES as ROW_INDEXES
from greenroom_documents.store.rows import Rows
from greenroom_documents.store.space import Space

__all__ = ["Settings", "main", "open_service"]

SWEEP_SECONDS = 60


@asynccontextmanager
async def open_service(settings: Settings) -> AsyncIterator[Service]:
    async with (
        MongoStore(settings, "documents", RECORD_INDEXES | FILE_INDEXES | ROW_INDEXES) as mongo,
        WorkQueue(settings, "documents.resumes", RETRY_DELAYS_SECONDS) as resume_queue,
        WorkQueue(settings, "documents.library", RETRY_DELAYS_SECONDS) as library_queue,
        Mesh(settings) as mesh,
        Background() as background,
    ):
        records, files, rows, gateway = Records(mongo), Files(mongo), Rows(mongo), AiGatewayClient(mesh)
        indexes = Indexes(mongo, records, rows)
        embedder = Embedder(records, rows, indexes, gateway)
        removal = Removal(mongo, records, files, rows, partial(_forget_copies, mesh))
        search = Search(records, rows, indexes, gateway, settings.search_cache_mb * MB)
        space = Space(settings, mongo, records, files)
        jobs = Jobs(settings, records, files, rows, space, on_ready=embedder.wake)
        lanes = [
            Lane([Kind.RESUME, Kind.JOB, Kind.QUESTIONS], resume_queue, settings.resume_parsers),
            Lane([Kind.NOTES], library_queue, settings.library_parsers),
        ]
        intake = Intake(records, jobs, MemoryPressure(settings.parser_min_free_memory_mb * MB), lanes, background)
        uploads = Uploads(records, files, removal, intake, space)
        editing, reading = Editing(records, intake), Reading(records, rows)
        understanding = Understanding(records, rows, reading, intake)
        servicer = DocumentsServicer(
            records,
            files,
            uploads,
            editing,
            reading,
            understanding,
            removal,
            intake,
            search,
            indexes,
            embedder,
            gateway,
            space,
        )

        for lane in lanes:
            intake.start(lane)
        background.every(0, embedder.step)
        background.every(1, space.reclaim)
        background.every(settings.parser_stuck_seconds / 5, jobs.restart_stuck)
        background.every(SWEEP_SECONDS, lambda: removal.sweep(settings.abandoned_upload_hours * 3600))
        background.every(SWEEP_SECONDS, search.expire)
        background.every(10 * SWEEP_SECONDS, jobs.remove_stale_scratch_files)
        yield Service(
            servicers={
                documents_pb2.DESCRIPTOR.services_by_name["DocumentsService"]: servicer,
                common_pb2.DESCRIPTOR.services_by_name["UserDataService"]: servicer,
                portability.SERVICE: PortabilityServicer(records, files, uploads, removal, intake),
            },
            ready=lambda: mongo.up,
        )


async def _forget_copies(mesh: Mesh, user_id: str, document_id: str) -> None:
    request = ForgetDeletedRequest(user_id=user_id, document_id=document_id)
    await SourcesServiceStub(mesh.channel("interview")).ForgetDeleted(request, timeout=120)


def main() -> None:
    run_service("documents", Settings(), open_service)
