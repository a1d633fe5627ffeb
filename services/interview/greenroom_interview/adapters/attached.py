"""The records that are attached to an interview for the candidate's own later requests."""

import hashlib
from collections.abc import Iterable

from greenroom.runtime.v1 import runtime_pb2
from greenroom_common.errors import Conflict, Unavailable
from greenroom_interview.adapters.record import InterviewRecord

RETRY = "retry:"
BETTER_ANSWER = "better:"
READING = "demeanor:"
CLOSING = "closing:"


def digest(content: str | bytes) -> str:
    return hashlib.sha256(content.encode() if isinstance(content, str) else content).hexdigest()[:32]


def of_type(records: Iterable[runtime_pb2.Record], prefix: str) -> list[runtime_pb2.Record]:
    return [record for record in records if record.key.startswith(prefix)]


def by_key(interview: InterviewRecord, prefix: str) -> dict[str, runtime_pb2.Record]:
    """By key, oldest first. Fails while they are out of reach, rather than passing for none."""
    if interview.view.archive_unreachable:
        raise Unavailable("RECOVERING", "The archive is out of reach. Send the same request again in a moment.")
    return {record.key: record for record in of_type(interview.view.records, prefix)}


def request_id_reused() -> Conflict:
    return Conflict("REQUEST_ID_REUSED", "This `request_id` was used for something else. Send a new one.")
