"""Builds what an evaluator is given, without an interview."""

from greenroom.interview.v1 import stored_pb2
from greenroom_interview.scoring.cases import Case


def case_of(answer, *, question="", language="en", main_question="", earlier_answers=(), source_line="", **planned):
    """With a `main_question`, `question` is a follow-up to it and `key_points` are what that asks about."""
    source = {"origin": "ORIGIN_RESUME", "quote": source_line} if source_line else {"origin": "ORIGIN_LIST"}
    main = stored_pb2.PlannedQuestion(text=main_question or question, source=source, **planned)
    earlier = [
        stored_pb2.StoredTurn(
            question=main.text, answer=text, decision={"follow_up": question}, follow_up_points=main.key_points
        )
        for text in earlier_answers
    ]
    return Case(main, answer, language, earlier=earlier)
