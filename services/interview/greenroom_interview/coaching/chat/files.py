"""Writes a conversation as a file that a person can read, and reads such a file back, trusting nothing in it."""

from dataclasses import replace

from google.protobuf import json_format

from greenroom.interview.v1 import chat_pb2 as pb
from greenroom.interview.v1.stored_coaching_pb2 import ExportedConversation
from greenroom_common import portability
from greenroom_common.errors import GreenroomError, InvalidInput
from greenroom_interview.coaching.chat.conversations import MAX_EXCHANGES, Exchange, Transcript
from greenroom_interview.coaching.chat.servicer import check_question

FORMAT = 1
# What MongoDB's limit on a document leaves for messages.
MAX_BYTES = 15 * 1024 * 1024
MAX_ID_CHARACTERS = 64


def write(transcript: Transcript) -> bytes:
    file = ExportedConversation(format=FORMAT, conversation=transcript.conversation, messages=transcript.messages)
    return json_format.MessageToJson(file, preserving_proto_field_name=True, ensure_ascii=False).encode()


def read(path: str, content: bytes) -> Transcript:
    """The conversation, still with the ids that it was exported with."""
    file = ExportedConversation()
    try:
        json_format.Parse(content.decode("utf-8-sig"), file, ignore_unknown_fields=True)
        if file.format <= FORMAT:
            return _transcript(file)
    except (json_format.Error, GreenroomError, ValueError) as flaw:
        raise portability.damaged(path) from flaw
    raise InvalidInput("EXPORT_TOO_NEW", "This export was made by a newer Greenroom. Upgrade to import it.")


def _transcript(file: ExportedConversation) -> Transcript:
    exchanges: dict[str, Exchange] = {}
    for message in file.messages:
        asked = exchanges.get(message.request_id)
        if message.role == pb.CHAT_ROLE_USER and message.request_id and not asked:
            check_question(message.text, message.request_id)
            exchanges[message.request_id] = Exchange(message)
        elif message.role == pb.CHAT_ROLE_COACH and asked and not asked.reply:
            exchanges[message.request_id] = replace(asked, reply=message)
        else:
            raise ValueError("a message is out of place")
    whole = file.format > 0 and 0 < len(file.conversation.id) <= MAX_ID_CHARACTERS
    if not whole or len(exchanges) > MAX_EXCHANGES or file.ByteSize() > MAX_BYTES:
        raise ValueError("the conversation does not hold together")
    return Transcript(file.conversation, list(exchanges.values()))
