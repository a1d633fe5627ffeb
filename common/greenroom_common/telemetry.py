"""Starts logs, metrics and traces. Log ids and reasons, never a resume, an answer, a token or a key."""

import logging
import sys
import traceback
from contextvars import ContextVar

import prometheus_client
import structlog
from structlog.typing import EventDict, WrappedLogger

from greenroom_common import tracing
from greenroom_common.settings import Settings

REQUEST_ID_HEADER = "x-request-id"
SECONDS_BUCKETS = (0.005, 0.025, 0.1, 0.25, 1, 2.5, 5, 10, 30, 90)
request_id: ContextVar[str] = ContextVar("request_id", default="")


def start_telemetry(service: str, settings: Settings) -> None:
    def add_context(_logger: WrappedLogger, _level: str, event: EventDict) -> EventDict:
        event["service"] = service
        if current := request_id.get():
            event["request_id"] = current
        return event

    steps: list[structlog.typing.Processor] = [
        structlog.processors.add_log_level,
        structlog.processors.TimeStamper(fmt="iso"),
        add_context,
        _describe_exception,
    ]
    structlog.configure(
        processors=[*steps, structlog.processors.JSONRenderer(ensure_ascii=False)],
        wrapper_class=structlog.make_filtering_bound_logger(settings.log_level.lower()),
        logger_factory=structlog.WriteLoggerFactory(sys.stderr),
        cache_logger_on_first_use=True,
    )
    libraries = logging.StreamHandler()
    libraries.setFormatter(
        structlog.stdlib.ProcessorFormatter(processor=structlog.processors.JSONRenderer(), foreign_pre_chain=steps)
    )
    logging.basicConfig(level=logging.WARNING, handlers=[libraries], force=True)
    # An outage is logged once by its guard; these would log every attempt to reconnect.
    for noisy in ("aiormq", "aio_pika"):
        logging.getLogger(noisy).setLevel(logging.CRITICAL)
    tracing.start_tracing(service, settings)
    if settings.metrics_port:
        prometheus_client.start_http_server(settings.metrics_port, settings.host)


def _describe_exception(_logger: WrappedLogger, _level: str, event: EventDict) -> EventDict:
    """Logs an exception's type and stack but not its message, which may quote its input."""
    info = event.pop("exc_info", None)
    error = sys.exception() if info is True else info[1] if isinstance(info, tuple) else info
    causes: list[EventDict] = []
    while isinstance(error, BaseException) and len(causes) < 5:
        frames = [
            f"{frame.filename}:{frame.lineno} {frame.name}" for frame in traceback.extract_tb(error.__traceback__)
        ]
        causes.append({"type": type(error).__name__, "stack": frames})
        error = error.exceptions[0] if isinstance(error, BaseExceptionGroup) else error.__cause__
    if causes:
        event["exception"] = causes
    return event
