"""Streaming speech to text."""

import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from greenroom.asr.v1 import asr_pb2
from greenroom.interview.v1.interview_pb2_grpc import InterviewServiceStub
from greenroom_asr.settings import Settings
from greenroom_common.mesh import Mesh
from greenroom_common.models import Progress
from greenroom_common.server import Service, run_service

__all__ = ["Settings", "main", "open_service", "prefetch"]


@asynccontextmanager
async def open_service(settings: Settings) -> AsyncIterator[Service]:
    # These import numpy, whose threads must start after `main` has bounded them.
    from greenroom_asr.iflytek.recognizer import IflytekRecognizer
    from greenroom_asr.local.recognizer import LocalRecognizer
    from greenroom_asr.servicer import AsrServicer

    local = LocalRecognizer(settings)
    recognizer = IflytekRecognizer(settings, fallback=local) if settings.asr_provider == "iflytek" else local
    async with Mesh(settings) as mesh:
        servicer = AsrServicer(settings, recognizer, InterviewServiceStub(mesh.channel("interview")))
        yield Service({asr_pb2.DESCRIPTOR.services_by_name["AsrService"]: servicer}, ready=lambda: True)


def prefetch(settings: Settings, progress: Progress | None = None) -> None:
    """Fetches the Whisper models, which iFlytek's fallback needs too."""
    from greenroom_asr.local.recognizer import download

    download(settings, progress or (lambda _: None))


def main() -> None:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    run_service("asr", Settings(), open_service)
