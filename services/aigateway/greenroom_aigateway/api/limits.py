"""Refuses a request that is malformed or too large, before anything is spent on it."""

from collections.abc import Sequence

import jsonschema_rs
import orjson

from greenroom.aigateway.v1.aigateway_pb2 import CompareRequest, GenerateRequest
from greenroom_aigateway.domain.stages import CHAT_STAGES, Stage
from greenroom_aigateway.providers.openai_request import ROLES
from greenroom_aigateway.providers.replies import validator_for
from greenroom_common.errors import InvalidInput, TooLarge

MAX_PROMPT_CHARACTERS = 1_000_000
MAX_IMAGE_BYTES = 5 * 2**20
MAX_REPLY_TOKENS = 65_536
MAX_TEXTS = 256
MAX_TEXT_CHARACTERS = 32_000
MAX_SPEECH_CHARACTERS = 4096
IMAGE_TYPES = ("image/jpeg", "image/png", "image/webp")


def check_generate(request: GenerateRequest, stage: Stage) -> None:
    _require(stage in CHAT_STAGES, f"The {stage} stage has a call of its own.")
    _require(bool(request.messages), "Send at least one message.")
    _require(0 <= request.max_tokens <= MAX_REPLY_TOKENS, f"Set max_tokens from 0 to {MAX_REPLY_TOKENS:,}.")
    _require(0 <= request.temperature <= 1, "Set temperature from 0 to 1.")
    characters = 0
    for message in request.messages:
        _require(message.role in ROLES, "Give every message a role.")
        characters += len(message.text)
        for image in message.images:
            _require(image.media_type in IMAGE_TYPES and bool(image.data), "Send a JPEG, PNG or WebP picture.")
            if len(image.data) > MAX_IMAGE_BYTES:
                raise TooLarge("IMAGE_TOO_LARGE", f"A picture may be {MAX_IMAGE_BYTES >> 20} MB at most.")
    if characters > MAX_PROMPT_CHARACTERS:
        raise TooLarge("PROMPT_TOO_LONG", f"A prompt may be {MAX_PROMPT_CHARACTERS:,} characters at most.")
    try:
        if request.json_schema:
            validator_for(request.json_schema)
        for tool in request.tools:
            orjson.loads(tool.parameters_schema or "{}")
    except (ValueError, jsonschema_rs.ReferencingError):
        raise InvalidInput("INVALID_MODEL_REQUEST", "A schema in the request is not a whole JSON Schema.") from None


def check_texts(texts: Sequence[str], longest: int = MAX_TEXT_CHARACTERS) -> None:
    if len(texts) > MAX_TEXTS:
        raise TooLarge("TOO_MANY_TEXTS", f"Send {MAX_TEXTS} texts at most.")
    if any(len(text) > longest for text in texts):
        raise TooLarge("TEXT_TOO_LONG", f"A text may be {longest:,} characters at most.")
    _require(bool(texts) and all(text.strip() for text in texts), "Send at least one text, and none that is blank.")


def check_compare(request: CompareRequest) -> None:
    _require(bool(request.texts) != bool(request.pairs), "Send either texts or pairs.")
    texts = [*request.texts, *(text for pair in request.pairs for text in (pair.premise, pair.hypothesis))]
    if len(request.pairs) > MAX_TEXTS or sum(map(len, texts)) > MAX_PROMPT_CHARACTERS:
        raise TooLarge("TOO_MANY_TEXTS", f"Send {MAX_TEXTS} pairs and {MAX_PROMPT_CHARACTERS:,} characters at most.")


def _require(condition: bool, advice: str) -> None:
    if not condition:
        raise InvalidInput("INVALID_MODEL_REQUEST", advice)
