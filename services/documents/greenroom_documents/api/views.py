"""Stored rows as the contract's messages."""

from greenroom.documents.v1 import documents_pb2 as pb
from greenroom_common.errors import InvalidInput
from greenroom_documents.limits import Kind
from greenroom_documents.parts import Chunk, Question
from greenroom_documents.store.files import PART_BYTES, part_count
from greenroom_documents.store.indexes import Registry
from greenroom_documents.store.records import Record, State

_KINDS = {pb.DocumentKind.Value(f"DOCUMENT_KIND_{kind.name}"): kind for kind in Kind}


def kind_of(number: "pb.DocumentKind.ValueType") -> Kind:
    if number not in _KINDS:
        raise InvalidInput("INVALID_KIND", f"Give a kind: {', '.join(Kind)}.")
    return _KINDS[number]


def document(record: Record, viewer_id: str, active_index: str | None, received: list[int] | None) -> pb.Document:
    shown = pb.Document(
        id=record.id,
        kind=pb.DocumentKind.Value(f"DOCUMENT_KIND_{record.kind.upper()}"),
        state=pb.DocumentState.Value(f"DOCUMENT_STATE_{record.state.upper()}"),
        filename=record.filename,
        size_bytes=record.size,
        sha256=record.sha256,
        progress=record.progress,
        corrected=record.corrected,
        revision=record.revision,
        encoding=record.encoding,
        group_id=record.group_id,
        duplicate=record.is_duplicate,
        owner_id=record.owner_id,
        owned=record.owner_id == viewer_id,
    )
    shown.created_at.FromDatetime(record.created_at)
    if record.state == State.READY:
        shown.progress, shown.embedded = 1, active_index in record.embedded_in
        for name in ("language", "page_count", "chunk_count", "question_count"):
            setattr(shown, name, getattr(record, name))
        if record.left_out:
            shown.left_out.row_count = record.left_out.row_count
            shown.left_out.columns.extend(record.left_out.columns)
    elif record.error:
        shown.error, shown.error_reason = record.error.detail, record.error.reason
    elif received is not None:
        count = part_count(record.size)
        shown.upload.CopyFrom(pb.Upload(part_size_bytes=PART_BYTES, part_count=count, received_parts=received))
        shown.progress = len(received) / count
    return shown


def passage(record: Record, chunk: Chunk | None) -> pb.Passage:
    shown = pb.Passage(document_id=record.id, filename=record.filename)
    if chunk:
        shown.chunk, shown.page, shown.heading, shown.text = chunk.number, chunk.page, chunk.heading, chunk.text
    return shown


def question(record: Record, found: Question, chunk: Chunk | None) -> pb.Question:
    fields = {name: value for name, value in vars(found).items() if name != "chunk"}
    return pb.Question(**fields, citation=passage(record, chunk))


def index(registry: Registry, index_id: str, vector_count: int, chunk_count: int) -> pb.Index:
    entry = registry.indexes[index_id]
    states = {registry.building: pb.INDEX_STATE_BUILDING, registry.active: pb.INDEX_STATE_ACTIVE}
    shown = pb.Index(
        id=index_id,
        model=entry.model,
        state=states.get(index_id, pb.INDEX_STATE_STANDBY),
        vector_count=vector_count,
        chunk_count=chunk_count,
        dimensions=entry.dimensions,
        error=entry.error if vector_count < chunk_count else None,
    )
    shown.created_at.FromDatetime(entry.created_at)
    return shown
