"""Writes an interview as a file that a person can read, and reads such a file back, trusting nothing in it."""

from google.protobuf import json_format
from google.protobuf.message import Message

from greenroom.interview.v1 import exported_pb2, stored_coaching_pb2, stored_pb2
from greenroom.runtime.v1 import runtime_pb2
from greenroom_common import portability
from greenroom_common.errors import GreenroomError, InvalidInput
from greenroom_common.text.language import LANGUAGES
from greenroom_interview.adapters import formats
from greenroom_interview.adapters.attached import BETTER_ANSWER, CLOSING, READING, RETRY
from greenroom_interview.adapters.record import REMARKS_KEY, InterviewRecord
from greenroom_interview.api.delivery import check_delivery
from greenroom_interview.api.transcript import show_transcript
from greenroom_interview.domain import limits
from greenroom_interview.domain.position import START, Position
from greenroom_interview.reports.export import TEMPLATES, export
from greenroom_interview.reports.report import build_report
from greenroom_interview.scoring.cases import LEVEL_NAMES

FORMAT = 1
RECORD_TYPES: dict[str, type[Message]] = {
    "rescore:": stored_pb2.StoredRescore,
    REMARKS_KEY: stored_pb2.StoredRemarks,
    CLOSING: stored_pb2.StoredClosing,
    RETRY: stored_coaching_pb2.StoredRetry,
    BETTER_ANSWER: stored_coaching_pb2.StoredBetterAnswer,
    READING: stored_coaching_pb2.StoredReading,
}
"""The message that a record holds, by how its key begins."""


def write(record: InterviewRecord) -> bytes:
    view = record.view
    file = exported_pb2.ExportedInterview(
        format=FORMAT,
        id=record.id,
        created_at=view.header.created_at,
        summary=record.summary,
        materials=record.materials,
        turns=map(_decoded, view.turns),
        extra_attempts=map(_decoded, view.extra_attempts),
    )
    file.materials.ClearField("group_ids")
    for attached in view.records:
        each = file.records.add(record=attached)
        each.content.Pack(_type_of(attached).FromString(attached.content))
        each.record.ClearField("content")
    return json_format.MessageToJson(file, preserving_proto_field_name=True, ensure_ascii=False).encode()


def read(source: portability.ImportedFile) -> runtime_pb2.View:
    """Returns the whole interview, still under its exported id, once it has been shown to open and add up."""
    file = exported_pb2.ExportedInterview()
    try:
        json_format.Parse(source.content.read().decode("utf-8-sig"), file, ignore_unknown_fields=True)
        if file.format <= FORMAT:
            view = _view_of(file, source)
            _check(InterviewRecord(view))
            return view
    except (json_format.Error, GreenroomError, LookupError, ValueError, ArithmeticError) as flaw:
        raise portability.damaged(source.path) from flaw
    raise InvalidInput("EXPORT_TOO_NEW", "This export was made by a newer Greenroom. Upgrade to import it.")


def _view_of(file: exported_pb2.ExportedInterview, source: portability.ImportedFile) -> runtime_pb2.View:
    _require(file.format and file.id and file.HasField("created_at"))
    summary, materials = file.summary, file.materials
    materials.ClearField("group_ids")  # Or a file could name a group whose budget its re-scores then spend.
    for holder, name in (
        (summary, "resume_id"),
        (summary, "job_id"),
        *((question.source, "document_id") for question in materials.questions),
    ):
        setattr(holder, name, source.document_id(getattr(holder, name)))
    turns = [_encoded(turn) for turn in file.turns]
    view = runtime_pb2.View(
        header=runtime_pb2.Header(
            interview_id=file.id,
            owner_id=source.user_id,
            created_at=file.created_at,
            preparation=runtime_pb2.PREPARATION_READY,
            summary=formats.dump(summary),
        ),
        materials=formats.dump(materials),
        sequence=len(turns),
        question_number=turns[-1].mark.next_question_number if turns else START.number,
        turns=turns,
        marks=[turn.mark for turn in turns],
        extra_attempts=map(_encoded, file.extra_attempts),
    )
    for each in file.records:
        message = _type_of(each.record)()
        _require(each.content.Unpack(message))
        each.record.content = message.SerializeToString()
        view.records.append(each.record)
    return view


def _type_of(record: runtime_pb2.Record) -> type[Message]:
    for prefix, kind in RECORD_TYPES.items():
        if record.key.startswith(prefix):
            return kind
    raise LookupError("no message is known for this record")


def _decoded(turn: runtime_pb2.Turn) -> exported_pb2.ExportedTurn:
    decoded = exported_pb2.ExportedTurn(
        mark=turn.mark,
        score=formats.load(stored_pb2.StoredScore, turn.mark.summary),
        content=formats.load(stored_pb2.StoredTurn, turn.content),
    )
    decoded.mark.ClearField("summary")
    return decoded


def _encoded(turn: exported_pb2.ExportedTurn) -> runtime_pb2.Turn:
    score, evaluation, intent = turn.score, turn.content.evaluation, turn.mark.intent
    _require(0 <= score.score == evaluation.score <= 100 and min(score.covered_count, score.open_count) >= 0)
    _require(len(turn.content.answer) <= limits.MAX_ANSWER_CHARACTERS and intent.kind and intent.request_id)
    _require(turn.mark.turn_id.isalnum() and len(turn.mark.turn_id) <= 64 and turn.mark.sequence > 0)
    if intent.kind != runtime_pb2.TURN_KIND_ASIDE:
        _require(
            bool(turn.content.decision.follow_up) == bool(Position.parse(turn.mark.next_question_number).follow_ups)
        )
    _require(abs(score.hints) <= 1 and len(turn.content.remark) <= limits.MAX_ANSWER_CHARACTERS)
    limits.check_move(intent.question_number or START.number, intent.request_id)
    check_delivery(turn.content.delivery)
    turn.mark.summary = formats.dump(score)
    return runtime_pb2.Turn(mark=turn.mark, content=formats.dump(turn.content))


def _check(record: InterviewRecord) -> None:
    summary, questions, view = record.summary, record.materials.questions, record.view
    _require(summary.language in LANGUAGES and summary.level in LEVEL_NAMES and summary.ByteSize() <= 4096)
    _require(0 < summary.question_count == len(questions) <= limits.MAX_QUESTIONS)
    _require(0 <= summary.max_follow_ups <= limits.MAX_FOLLOW_UPS)
    _require(
        len(view.turns) <= summary.question_count * (summary.max_follow_ups + 1 + limits.MAX_ASIDES_A_QUESTION) + 1
    )
    for question in questions:
        indexes = (index for planned in question.follow_ups for index in planned.key_point_indexes)
        _require(all(0 <= index < len(question.key_points) for index in indexes))
    parents = ["", *(mark.turn_id for mark in view.marks)]
    _require(all((mark.sequence, mark.parent_id) == (n + 1, parents[n]) for n, mark in enumerate(view.marks)))
    _require(len(set(parents)) == len(parents))
    _require(len({mark.intent.request_id for mark in view.marks}) == len(view.marks))
    _require(all(each.turn_id in parents for each in view.records))
    _require(all(0 <= evaluation.score <= 100 for evaluation in record.rescores.values()))
    show_transcript(record)
    _require(all(0 <= total.score <= total.ceiling <= 100 for total in record.totals.questions))
    report = build_report(record)
    for format_name in TEMPLATES:
        export(report, format_name)


def _require(condition: object) -> None:
    if not condition:
        raise ValueError("the interview does not hold together")
