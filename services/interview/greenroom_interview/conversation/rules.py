"""The ordered chain of rules that decides whether to follow up."""

import tomllib
from collections.abc import Sequence
from functools import lru_cache
from importlib import resources
from typing import NamedTuple

import rule_engine
import structlog
from pydantic import BaseModel, ConfigDict, Field, field_validator

from greenroom_common.text.language import LANGUAGES
from greenroom_interview.texts import say


class Facts(NamedTuple):
    """All that a rule's `when` can refer to."""

    finished: bool
    follow_ups_asked: int
    max_follow_ups: int
    model_suggests: bool
    score: int
    essential_missing: int
    points_missing: int
    kind: str
    level: str
    concerns: int = 0
    tone: str = "neutral"


_FACT_TYPES = {name: rule_engine.DataType.from_type(kind) for name, kind in Facts.__annotations__.items()}


def _compile(condition: str) -> rule_engine.Rule:
    return rule_engine.Rule(condition, context=rule_engine.Context(type_resolver=_FACT_TYPES))


def _holds(condition: rule_engine.Rule, facts: Facts) -> bool:
    try:
        return bool(condition.matches(facts._asdict()))
    except rule_engine.EngineError as error:  # Such as a division by zero, which must not cost anyone an answer.
        structlog.get_logger().warning("rule failed, so it was passed over", when=condition.text, problem=error.message)
        return False


class FollowUpRule(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    name: str = Field(description="Stored with each turn that the rule decides.")
    when: str = Field(description="A condition on the answer, such as `score < 60`.")
    follow_up: bool = Field(description="Whether to follow up when it holds.")
    reason: dict[str, str] = Field(
        {}, description="What the candidate is told, by language; else in English, or else the name."
    )

    @field_validator("when")
    @classmethod
    def _must_compile(cls, condition: str) -> str:
        try:
            _compile(condition)
        except rule_engine.EngineError as error:
            raise ValueError(f"{error.message}; a rule can use {', '.join(Facts._fields)}") from error
        return condition

    def reason_in(self, language: str) -> str:
        return self.reason.get(language) or self.reason.get("en") or self.name


def default_rules() -> list[FollowUpRule]:
    tables = tomllib.loads(resources.files(__package__).joinpath("rules.toml").read_text(encoding="utf-8"))
    return [_worded(**table) for table in tables["follow_up_rules"]]


def _worded(name: str, when: str = "true", *, follow_up: bool = False) -> FollowUpRule:
    reason = {language: say(language, f"decision.{name}") for language in LANGUAGES}
    return FollowUpRule(name=name, when=when, follow_up=follow_up, reason=reason)


MOVE_ON = _worded("move_on")
NOT_MARKED = _worded("not_marked")
NOT_ALLOWED = _worded("not_allowed")
NO_USABLE_FOLLOW_UP = _worded("no_usable_follow_up")


class RuleChain:
    def __init__(self, rules: Sequence[FollowUpRule]) -> None:
        self._rules = [(_compile(rule.when), rule) for rule in rules]
        # The engine would be two fifths of this service's own work on an answer, and the same facts keep coming.
        self.decide = lru_cache(maxsize=10_000)(self._decide)

    def _decide(self, facts: Facts) -> FollowUpRule:
        """Returns the first rule that fires. No chain can follow up on a skip or past the interview's limit."""
        fired = next((rule for condition, rule in self._rules if _holds(condition, facts)), MOVE_ON)
        if fired.follow_up and (facts.finished or facts.follow_ups_asked >= facts.max_follow_ups):
            return NOT_ALLOWED
        return fired
