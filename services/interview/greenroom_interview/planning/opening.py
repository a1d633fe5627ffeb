"""Shows the first question while a model is still writing the rest, and holds the plan to it."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass

from greenroom.interview.v1 import stored_pb2, turn_pb2
from greenroom_common.errors import Unavailable
from greenroom_interview.texts import say


@dataclass
class Opening:
    summary: stored_pb2.StoredSummary
    """As it is stored, so a process that adopts the preparation knows what the candidate was shown."""
    store: Callable[[stored_pb2.StoredSummary], Awaitable[object]]

    async def announce(self, text: str, language: str) -> None:
        if not self.summary.opening:
            self.summary.opening, self.summary.language = text, language
            with suppress(Unavailable):  # It is then shown with the rest.
                await self.store(self.summary)

    def put_first(self, materials: stored_pb2.StoredMaterials) -> None:
        """If the model's reply later proved unusable, the question stays, and is judged with no key points."""
        questions = list(materials.questions)
        if (text := self.summary.opening) and questions[0].text != text:
            source = turn_pb2.Source(origin=turn_pb2.ORIGIN_ROLE, reason=say(self.summary.language, "source.role"))
            bare = stored_pb2.PlannedQuestion(text=text, source=source)
            first = next((question for question in questions if question.text == text), bare)
            others = [question for question in questions if question is not first][: len(questions) - 1]
            ordered = stored_pb2.StoredMaterials(questions=[first, *others])
            materials.ClearField("questions")
            materials.MergeFrom(ordered)
