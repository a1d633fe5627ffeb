"""The documents service: uploads, parsing, the study library and its search."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from greenroom.common.v1 import common_pb2
from greenroom.documents.v1 import documents_pb2
from greenroom_common import portability
from greenroom_common.mesh import Mesh
from greenroom_common.mongo_store import MongoStore
from greenroom_common.server import Service, run_service
from greenroom_common.tasks import Background
from greenroom_common.work_queue import WorkQueue
from greenroom_documents.contents import INDEXES as CONTENT_INDEXES
from greenroom_documents.contents import Contents
from greenroom_documents.editing import Editing
from greenroom_documents.embedding import Embedder
from greenroom_documents.files import INDEXES as FILE_INDEXES
from greenroom_documents.files import Files
from greenroom_documents.indexes import Indexes
from greenroom_documents.intake import Intake, Lane
from greenroom_documents.jobs import RETRY_DELAYS_SECONDS, Jobs
from greenroom_documents.limits import MB, Kind
from greenroom_documents.memory_pressure import MemoryPressure
from greenroom_documents.models import Models
from greenroom_documents.portability import PortabilityServicer
from greenroom_documents.reading import Reading
from greenroom_documents.records import INDEXES as RECORD_INDEXES
from greenroom_documents.records import Records
from greenroom_documents.removal import Removal
from greenroom_documents.search import Search
from greenroom_documents.servicer import DocumentsServicer
from greenroom_documents.settings import Settings
from greenroom_documents.uploads import Uploads

__all__ = ["Settings", "main", "open_service"]

SWEEP_SECONDS = 60


@asynccontextmanager
async def open_service(settings: Settings) -> AsyncIterator[Service]:
    async with (
        MongoStore(settings, "documents", RECORD_INDEXES | FILE_INDEXES | CONTENT_INDEXES) as mongo,
        WorkQueue(settings, "documents.resumes", RETRY_DELAYS_SECONDS) as resume_queue,
        WorkQueue(settings, "documents.library", RETRY_DELAYS_SECONDS) as library_queue,
        Mesh(settings) as mesh,
        Background() as background,
    ):
        records, files, contents, models = Records(mongo), Files(mongo), Contents(mongo), Models(mesh)
        indexes = Indexes(mongo, records, contents)
        embedder = Embedder(records, contents, indexes, models)
        removal = Removal(mongo, records, files, contents)
        search = Search(records, contents, indexes, models, settings.search_cache_mb * MB)
        jobs = Jobs(settings, records, files, contents, on_ready=embedder.wake)
        lanes = [
            Lane([Kind.RESUME, Kind.JOB, Kind.QUESTIONS], resume_queue, settings.resume_parsers),
            Lane([Kind.NOTES], library_queue, settings.library_parsers),
        ]
        intake = Intake(records, jobs, MemoryPressure(settings.parser_min_free_memory_mb * MB), lanes, background)
        uploads = Uploads(records, files, removal, intake)
        servicer = DocumentsServicer(
            records=records,
            files=files,
            uploads=uploads,
            editing=Editing(records, intake),
            reading=Reading(records, contents),
            removal=removal,
            intake=intake,
            search=search,
            indexes=indexes,
            embedder=embedder,
            models=models,
        )

        intake.start()
        background.every(0, embedder.step)
        background.every(settings.parser_stuck_seconds / 5, jobs.restart_stuck)
        background.every(SWEEP_SECONDS, lambda: removal.sweep(settings.abandoned_upload_hours * 3600))
        background.every(SWEEP_SECONDS, search.expire)
        background.every(10 * SWEEP_SECONDS, jobs.remove_stale_scratch_files)
        yield Service(
            servicers={
                documents_pb2.DESCRIPTOR.services_by_name["DocumentsService"]: servicer,
                common_pb2.DESCRIPTOR.services_by_name["UserDataService"]: servicer,
                portability.SERVICE: PortabilityServicer(records, files, uploads, removal),
            },
            ready=lambda: mongo.up,
        )


def main() -> None:
    run_service("documents", Settings(), open_service)
