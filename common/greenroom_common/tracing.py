"""OpenTelemetry traces across the gateway, gRPC and RabbitMQ. With no collector set, nothing is loaded or run.

Spans carry route and method names and error reasons, never what a user sent.
"""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import TYPE_CHECKING, Literal

from greenroom_common.settings import Settings

if TYPE_CHECKING:
    from opentelemetry.trace import Tracer

PARENT_HEADER = "traceparent"
Kind = Literal["SERVER", "CLIENT", "PRODUCER", "CONSUMER"]

_tracer: "Tracer | None" = None
_UNTRACED = nullcontext()


def start_tracing(service: str, settings: Settings) -> None:
    global _tracer
    if not settings.otlp_endpoint:
        return
    from opentelemetry.exporter.otlp.proto.grpc.trace_exporter import OTLPSpanExporter
    from opentelemetry.sdk.resources import Resource
    from opentelemetry.sdk.trace import TracerProvider
    from opentelemetry.sdk.trace.export import BatchSpanProcessor

    # Not made the global provider, which would switch on libraries' own spans, and those record URLs.
    provider = TracerProvider(resource=Resource.create({"service.name": f"greenroom-{service}"}))
    provider.add_span_processor(BatchSpanProcessor(OTLPSpanExporter(settings.otlp_endpoint)))
    _tracer = provider.get_tracer("greenroom")


def root_span(name: str) -> AbstractContextManager[None]:
    return _span(name, "SERVER", "") if _tracer else _UNTRACED


def span(name: str, kind: Kind, parent: str) -> AbstractContextManager[None]:
    """Continues a trace. Work with no `parent`, such as polling, starts none."""
    return _span(name, kind, parent) if _tracer and parent else _UNTRACED


def current() -> str:
    """The W3C `traceparent` of the span in progress; empty if there is none."""
    if not _tracer:
        return ""
    from opentelemetry.propagate import inject

    headers: dict[str, str] = {}
    inject(headers)
    return headers.get(PARENT_HEADER, "")


@contextmanager
def _span(name: str, kind: Kind, parent: str) -> Iterator[None]:
    from opentelemetry.propagate import extract
    from opentelemetry.trace import SpanKind, StatusCode

    assert _tracer
    with _tracer.start_as_current_span(
        name, extract({PARENT_HEADER: parent}), SpanKind[kind], record_exception=False, set_status_on_exception=False
    ) as active:
        try:
            yield
        except Exception as error:
            active.set_status(StatusCode.ERROR, getattr(error, "reason", type(error).__name__))
            raise
