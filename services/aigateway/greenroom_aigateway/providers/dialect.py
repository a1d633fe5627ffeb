"""What one model has been found to accept, learned from the words of its refusals."""

import re
from dataclasses import dataclass, replace
from typing import Self

from greenroom_aigateway.domain.presets import JsonMode
from greenroom_aigateway.providers.connection import Json
from greenroom_aigateway.providers.diagnosis import NO_SYSTEM_ROLE

EFFORT = "reasoning_effort"
_EFFORTS = ("none", "minimal", "low", "medium", "high")
_EFFORT_WORDS = (EFFORT, "reasoning effort", "reasoning.effort", "reasoning value", "think value", "thinking")
_UNKNOWN_FIELD_WORDS = ("unrecognized", "unknown", "unsupported parameter", "not permitted", "not support thinking")
_JSON_WORDS = ("response_format", "json_schema", "json mode", "json_object", "grammar", "schema")
_TOOL_WORDS = ("tools", "tool use", "tool choice", "tool_choice")
# Fields that only tune a call, and the words by which a refusal names them.
_DISPENSABLE = {
    "temperature": ("temperature",),
    "stream_options": ("stream_options",),
    "enable_thinking": ("enable_thinking",),
    "chat_template_kwargs": ("chat_template_kwargs",),
    "max_tokens": ("max_tokens",),
}


@dataclass(frozen=True)
class Dialect:
    json_mode: JsonMode
    length_field: str
    omitted: frozenset[str] = frozenset()
    effort: str | None = None
    """In place of the `reasoning_effort` in the provider's settings."""
    has_system_role: bool = True

    def without(self, name: str) -> Self:
        return replace(self, omitted=self.omitted | {name})

    def without_what_was_refused(self, said: str, sent: Json) -> Self | None:
        """A plainer dialect, if the refusal names something that a call can do without."""
        said = said.lower()

        def names(*words: str) -> bool:
            return any(word in said for word in words)

        if "response_format" in sent and names(*_JSON_WORDS):
            return replace(self, json_mode="object" if self.json_mode == "schema" else "prompt")
        if names("max_completion_tokens"):
            other = "max_tokens" if self.length_field == "max_completion_tokens" else "max_completion_tokens"
            return replace(self, length_field=other)
        for name, words in _DISPENSABLE.items():
            if name in sent and names(*words):
                return self.without(name)
        if "tools" in sent and names(*_TOOL_WORDS):
            # OpenAI's reasoning models take tools here only while they do not reason.
            untried = self.effort is None and EFFORT not in self.omitted and sent.get(EFFORT) != "none"
            return replace(self, effort="none") if untried and names(EFFORT) else self.without("tools")
        if "thinking" in sent and names("thinking", "思考"):
            # A model that cannot stop thinking does so at full effort unless it is given another.
            offered = None if EFFORT in sent else next(iter(_efforts_in(said)), None)
            return replace(self.without("thinking"), effort=offered or self.effort)
        if EFFORT in sent and names(*_EFFORT_WORDS, f"'{sent[EFFORT]}'"):
            effort = None if names(*_UNKNOWN_FIELD_WORDS) else _next_effort(sent[EFFORT], said)
            return replace(self, effort=effort) if effort else self.without(EFFORT)
        if NO_SYSTEM_ROLE.search(said) and any(message["role"] == "system" for message in sent["messages"]):
            return replace(self, has_system_role=False)
        return None


def _efforts_in(said: str) -> list[str]:
    words = set(re.findall("[a-z]+", said))
    return [effort for effort in _EFFORTS if effort in words]


def _next_effort(refused: str, said: str) -> str | None:
    """The least that the refusal offers; if it offers none, the next up to "low"."""
    if refused not in _EFFORTS:
        return None
    step = _EFFORTS.index(refused) + 1
    offered = [effort for effort in _efforts_in(said) if effort in _EFFORTS[step:]]
    return next(iter(offered or _EFFORTS[step : _EFFORTS.index("medium")]), None)
