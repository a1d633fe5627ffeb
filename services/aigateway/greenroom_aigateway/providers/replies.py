"""Turns what a model wrote into what a caller can trust, or refuses it."""

import re
from functools import lru_cache
from itertools import islice

import jsonschema_rs
import orjson

from greenroom_aigateway.domain.failures import Fault, ProviderFailure
from greenroom_aigateway.providers import schemas

_THINKING_TAGS = {"<think>": "</think>", "<thought>": "</thought>", "[THINK]": "[/THINK]"}
_MAX_REPAIR_CHARACTERS = 100_000
_MISTAKES_NAMED = 5
_FAILED_FINISHES = {
    "length": Fault.CUT_OFF,
    "model_context_window_exceeded": Fault.TOO_LONG,
    "content_filter": Fault.BLOCKED,
    "sensitive": Fault.BLOCKED,
    "insufficient_system_resource": Fault.OUTAGE,
    "network_error": Fault.OUTAGE,
    "aborted": Fault.OUTAGE,
    "abort": Fault.OUTAGE,
    "error": Fault.OUTAGE,
}


@lru_cache(maxsize=128)
def validator_for(schema: str) -> jsonschema_rs.Validator:
    """Raises ValueError for a schema that is not one."""
    return jsonschema_rs.validator_for(orjson.loads(schema), retriever=_no_retrieval)


def _no_retrieval(_uri: str) -> None:
    raise ValueError("a schema must be whole")


def check_finish(finish_reason: str) -> None:
    """Comes before any repair, which would turn the cut-off `{"score": 8` into a score of 8."""
    if fault := _FAILED_FINISHES.get(finish_reason):
        raise ProviderFailure(fault, said=f"The reply ended with {finish_reason}.")


def _tags_of(text: str) -> tuple[str, str]:
    """The thinking tags that `text` opens with, or else the usual pair."""
    opening = next(filter(text.lstrip().startswith, _THINKING_TAGS), "<think>")
    return opening, _THINKING_TAGS[opening]


def plain_text(text: str) -> str:
    """The text after any thinking, whose opening tag may be missing. An unclosed thought leaves nothing."""
    opening, closing = _tags_of(text)
    before, closed, after = text.partition(closing)
    thinking = before.lstrip().startswith(opening)
    if closed and (thinking or opening not in before):
        return after.strip()
    return "" if thinking else text.strip()


def json_text(text: str, schema: str, finish_reason: str) -> str:
    """Strict JSON that satisfies `schema`."""
    value = _parse(text.strip(), may_repair=finish_reason == "stop")
    validator = validator_for(schema)
    if not validator.is_valid(value):
        value = schemas.as_meant(value, orjson.loads(schema))
        if mistakes := [_mistake(error) for error in islice(validator.iter_errors(value), _MISTAKES_NAMED)]:
            raise ProviderFailure(Fault.BAD_REPLY, said=f"The reply does not fit the schema: {'; '.join(mistakes)}.")
    return orjson.dumps(value).decode()


def _mistake(error: jsonschema_rs.ValidationError) -> str:
    """Quotes no value, since this goes into a system message and a value may hold a candidate's words."""
    place = "/" + "/".join(map(str, error.instance_path))[:100]
    if isinstance(error.kind, jsonschema_rs.ValidationErrorKind.Required):
        return f'{place} lacks "{error.kind.property}"'
    return f'{place} breaks its "{error.schema_path[-1]}" rule' if error.schema_path else f"{place} is not allowed"


def _parse(text: str, *, may_repair: bool) -> object:
    # A reply may quote a candidate who typed a closing tag and some JSON. Requiring the JSON to run to the very
    # end keeps such a quotation from passing for the reply.
    opening, closing = _tags_of(text)
    after_thoughts = [match.end() for match in islice(re.finditer(re.escape(closing), text), 8)]
    for start in (0, *after_thoughts):
        try:
            return orjson.loads(_unfenced(text[start:]))
        except orjson.JSONDecodeError:
            continue
    if not text.startswith(("{", "```")):
        text = "" if text.startswith(opening) and not after_thoughts else text.rpartition(closing)[2]
    body = text[text.find("{") : text.rfind("}") + 1]
    whole = body and text.count("{") == text.count("}") and body.count("[") == body.count("]")
    if may_repair and whole and len(body) <= _MAX_REPAIR_CHARACTERS:
        from json_repair import repair_json

        try:
            return orjson.loads(repair_json(body, ensure_ascii=False))
        except (ValueError, RecursionError):
            pass
    raise ProviderFailure(Fault.BAD_REPLY, said="The reply is not JSON." if text.strip() else "The reply is blank.")


def _unfenced(text: str) -> str:
    text = text.strip()
    if text.startswith("```"):
        text = text[3:].removesuffix("```")
        return text[4:] if text[:4].lower() == "json" else text
    return text


class ThinkingFilter:
    """Withholds a stream's opening thought and the blank space before its first word."""

    def __init__(self) -> None:
        self._held = ""
        self._awaited = ""  # The tag that will close the thought under way.
        self._speaking = False

    def feed(self, piece: str) -> str:
        if self._speaking:
            return piece
        held = self._held + piece
        if not self._awaited and held.lstrip().startswith(tuple(_THINKING_TAGS)):
            _, self._awaited = _tags_of(held)
        if self._awaited:
            _, closed, after = held.partition(self._awaited)
            if not closed:
                self._held = held[-len(self._awaited) :]
                return ""
            held, self._awaited = after, ""
        self._held = held.lstrip()
        if any(opening.startswith(self._held) for opening in _THINKING_TAGS):
            return ""
        self._speaking = True
        visible, self._held = self._held, ""
        return visible

    def rest(self) -> str:
        return "" if self._awaited else self._held
