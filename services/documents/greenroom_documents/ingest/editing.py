"""What an owner may change about a document after it is uploaded."""

from greenroom.common.v1.common_pb2 import Caller
from greenroom_common.errors import Conflict, Forbidden, InvalidInput, TooLarge
from greenroom_common.mongo_store import Document
from greenroom_documents.characters import tidy
from greenroom_documents.ingest.intake import Intake
from greenroom_documents.ingest.parsing import MIN_LETTERS, SEGMENT_CHARACTERS
from greenroom_documents.limits import LIMITS, TEXT_PAGE_CHARACTERS, Kind
from greenroom_documents.store.records import Record, Records, State, not_found, require_ready

ENCODINGS = ("gb18030", "big5", "windows-1252")
UNICODE = "utf-8"
"""Takes back a named encoding."""
CORRECTION_WAIT_SECONDS = 5


class Editing:
    def __init__(self, records: Records, intake: Intake) -> None:
        self._records, self._intake = records, intake

    async def correct(self, caller: Caller, document_id: str, text: str, revision: int) -> Record:
        """`revision` is the one that the text was made from, or 0 to replace whichever stands."""
        record = await self._uploaded(caller, document_id)
        if record.kind == Kind.QUESTIONS:
            raise Conflict("WRONG_KIND", "A question list has no text to correct. Correct its table instead.")
        limit = min(TEXT_PAGE_CHARACTERS, LIMITS[record.kind].characters)
        # Longer text is read a page at a time, and saving one page would drop the others.
        if len(text) > limit or record.text_count * SEGMENT_CHARACTERS > TEXT_PAGE_CHARACTERS:
            raise TooLarge("TOO_MUCH_TEXT", f"Only text of up to {limit:,} characters can be corrected here.")
        if sum(map(str.isalpha, tidy(text))) < MIN_LETTERS:
            raise InvalidInput("NO_TEXT", "The corrected text is empty. Send the document's whole text.")
        text = text.replace("\0", "")
        while True:
            if revision not in (0, record.revision):
                if await self._records.find_one({"_id": document_id, "correction": text}):
                    break  # A repeat of a request that was served.
                raise Conflict(
                    "TEXT_CHANGED", "The text has changed since you read it. Read it again, and correct that."
                )
            unread: Document = {"page_marks": []} if record.error else {}
            if await self._intake.submit(record, correction=text, corrected=True, edits="", **unread):
                break
            record = await self._uploaded(caller, document_id)
        return await self._records.settled(caller, document_id, CORRECTION_WAIT_SECONDS)

    async def reparse(self, caller: Caller, document_id: str, *, discard_correction: bool, encoding: str) -> Record:
        if encoding not in ("", UNICODE, *ENCODINGS):
            raise InvalidInput("INVALID_ENCODING", f"Name one of these encodings: {', '.join(ENCODINGS)}, {UNICODE}.")
        changes: Document = {"encoding": "" if encoding == UNICODE else encoding} if encoding else {}
        if discard_correction:
            changes |= {"correction": None, "corrected": False, "edits": ""}
        while True:
            record = await self._uploaded(caller, document_id)
            if record.state == State.PARSING and not changes:
                return record
            if queued := await self._intake.submit(record, **changes):
                return queued

    async def share(self, caller: Caller, document_id: str, group_id: str) -> Record:
        record = await self._records.owned(caller, document_id)
        if group_id and record.kind not in (Kind.NOTES, Kind.QUESTIONS):
            raise Conflict(
                "WRONG_KIND", "Only notes and question lists can be shared. Resumes and adverts stay private."
            )
        if group_id and group_id not in caller.group_ids:
            raise Forbidden("NOT_IN_GROUP", "You can share only with a group that you belong to.")
        if shared := await self._records.change({"_id": document_id}, {"$set": {"group_id": group_id or None}}):
            return shared
        raise not_found()

    async def _uploaded(self, caller: Caller, document_id: str) -> Record:
        record = await self._records.owned(caller, document_id)
        return require_ready(record) if record.state == State.UPLOADING else record
