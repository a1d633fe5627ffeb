"""Writes questions on a job's core tasks. Nobody has checked an answer to them, so they have no key points."""

from collections.abc import Iterator
from functools import cache
from typing import Any

import yaml

from greenroom.interview.v1 import stored_pb2, turn_pb2
from greenroom.scoring.v1 import scoring_pb2
from greenroom_interview.planning.bank.loading import in_language
from greenroom_interview.planning.occupations.table import FOLDER, Occupation
from greenroom_interview.texts import look_up, say

LANGUAGE_OF_TASKS = "en"


def about_the_job(occupation: Occupation | None, language: str) -> Iterator[stored_pb2.PlannedQuestion]:
    """The occupation's tasks, then the sorts of work that those are, and then what could be asked in any job."""
    if occupation:
        reason = say(language, "source.occupation", name=occupation.title)
        if language == LANGUAGE_OF_TASKS:
            wordings = look_up(language, "question.task")
            for number, task in enumerate(occupation.tasks):
                yield _question(wordings[number % len(wordings)].format(task=task), reason, language)
        by_verb = {verb: each["text"] for each in _activities()["activities"] for verb in each["verbs"]}
        for text in dict.fromkeys(by_verb.get(task.split()[0]) for task in occupation.tasks):
            if text:
                yield _question(in_language(language, text), reason, language)
    for text in _activities()["any_job"]:
        yield _question(in_language(language, text), say(language, "source.role"), language)


def _question(text: str, reason: str, language: str) -> stored_pb2.PlannedQuestion:
    reason = say(language, "space").join([reason, say(language, "source.no_key")])
    return stored_pb2.PlannedQuestion(
        text=text,
        kind=scoring_pb2.QUESTION_KIND_TECHNICAL,
        topic=say(language, "question.the_work"),
        source=turn_pb2.Source(origin=turn_pb2.ORIGIN_ROLE, reason=reason),
    )


@cache
def _activities() -> Any:
    return yaml.load((FOLDER / "activities.yaml").read_bytes(), Loader=yaml.CSafeLoader)
