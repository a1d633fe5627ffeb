"""The examiner: a language model that reads answers."""

import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

import aiohttp

from greenroom.examiner.v1 import examiner_pb2
from greenroom_common.models import ModelUnavailable, Progress
from greenroom_common.server import Service, run_service
from greenroom_common.tasks import Background
from greenroom_examiner.api.servicer import ExaminerServicer
from greenroom_examiner.host import TEND_SECONDS, Host, obstacle
from greenroom_examiner.machine import GB, disk_shortfall
from greenroom_examiner.model.export import write_cut_model
from greenroom_examiner.model.files import ModelFiles
from greenroom_examiner.settings import Settings

__all__ = ["Settings", "export_for_vllm", "hindrance", "main", "open_service", "outlook", "prefetch"]


@asynccontextmanager
async def open_service(settings: Settings) -> AsyncIterator[Service]:
    async with aiohttp.ClientSession() as session, Background() as background:
        host = Host(settings, background, session)
        background.every(TEND_SECONDS, host.tend)
        servicer = ExaminerServicer(settings, host)
        # Ready without its model too, since it must be reached to say why.
        yield Service({examiner_pb2.DESCRIPTOR.services_by_name["ExaminerService"]: servicer}, ready=lambda: True)


def hindrance(settings: Settings) -> str | None:
    """Why the examiner would not run on this machine."""
    status = obstacle(settings, _files(settings))
    return status.detail if status else None


def outlook(settings: Settings) -> str:
    """What starting it would do."""
    files, layers = _files(settings), settings.local_layers
    if not layers:
        return "The examiner will use vLLM."
    size = files.download_bytes(files.shape.num_hidden_layers) / GB
    download = f"Unless a provider scores answers, `greenroom up` will download it ({size:.1f} GB)."
    return hindrance(settings) or ("The examiner is downloaded." if files.has(layers) else download)


def prefetch(settings: Settings, progress: Progress | None = None) -> None:
    """Fetches every layer, so that writing needs no download either."""
    files = _files(settings)
    layers = settings.local_layers and files.shape.num_hidden_layers
    if not files.has(layers) and (shortfall := disk_shortfall(files.folder, files.disk_bytes_needed(layers))):
        raise ModelUnavailable(shortfall)
    files.fetch(layers, progress or (lambda _: None))


def export_for_vllm(settings: Settings, target: Path, progress: Progress) -> None:
    write_cut_model(_files(settings).source, settings.examiner_layer, target, progress)


def main() -> None:
    settings = Settings()
    os.nice(settings.examiner_niceness)  # Before any thread starts, since on Linux each has its own.
    run_service("examiner", settings, open_service)


def _files(settings: Settings) -> ModelFiles:
    return ModelFiles(settings.examiner_model, settings.cache_dir / "models")
