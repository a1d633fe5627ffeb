"""Has the examiner write a follow-up to a story, in which it takes up something that the candidate said."""

from contextlib import aclosing

import structlog

from greenroom.aigateway.v1.aigateway_pb2 import WriteRequest
from greenroom.scoring.v1 import scoring_pb2
from greenroom_common.errors import GreenroomError
from greenroom_interview.adapters.aigateway import Models
from greenroom_interview.prompts import Prompts
from greenroom_interview.scoring.cases import Case
from greenroom_interview.scoring.evaluator import Asker
from greenroom_interview.scoring.parts import part_named
from greenroom_interview.texts import look_up, say

# On two cores it reads about fifteen times as fast as it writes, so both are kept short.
MOST_TOKENS, MOST_ANSWER_BYTES = 32, 800
PATIENCE_SECONDS = 7
DEEPER = ("broke", "results", "decisions")


async def write_probe(
    models: Models, prompts: Prompts, case: Case, asker: Asker, still_open: list[scoring_pb2.PointEvidence]
) -> str:
    """Unchecked; empty if the examiner wrote no whole question in time."""
    request = probe_request(prompts, case, still_open)
    request.user_id, text = asker.caller.user_id, request.reply
    try:
        async with aclosing(models.write(request, PATIENCE_SECONDS)) as pieces:
            async for piece in pieces:
                text += piece
                if ends := [text.index(mark) for mark in "?？" if mark in text]:
                    return " ".join(text[: min(ends) + 1].split())
    except GreenroomError as error:
        structlog.get_logger().info("no follow-up was written", reason=error.reason)
    return ""


def probe_request(prompts: Prompts, case: Case, still_open: list[scoring_pb2.PointEvidence]) -> WriteRequest:
    parts = [part for point in still_open if (part := part_named(point.point))]
    openings = look_up(case.language, "probe.opening")
    # Beginning the reply keeps a small model to one short question. First what the story lacks, then deeper.
    unused = (
        angle
        for angle in (*parts, *DEEPER)
        if angle in openings and not any(turn.decision.follow_up.startswith(openings[angle]) for turn in case.earlier)
    )
    angle = next(unused, DEEPER[0])
    said = " ".join(case.answer.split()).encode()[:MOST_ANSWER_BYTES].decode(errors="ignore")
    return WriteRequest(
        system=prompts.render("probe", language=case.language).text,
        user=say(case.language, "probe.ask", answer=said, subject=say(case.language, f"probe.subject.{angle}")),
        reply=openings[angle],
        max_tokens=MOST_TOKENS,
    )
