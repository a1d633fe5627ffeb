"""An interview takes the level that is asked for, or else the advert's, or else the resume's."""

from unittest.mock import AsyncMock

import pytest

from greenroom.documents.v1.documents_pb2 import GetTextResponse
from greenroom.documents.v1.structure_pb2 import Structure
from greenroom.interview.v1.interview_pb2 import CreateInterviewRequest
from greenroom.interview.v1.turn_pb2 import Level
from greenroom_interview.planning.planner import Planner


class Documents:
    """A document's id is its level."""

    async def text(self, _caller, _document_id):
        return GetTextResponse(text="Buyer at Orla Foods")

    async def structure(self, _caller, document_id, _advert=""):
        return Structure(level=None if document_id == "UNSTATED" else f"CAREER_LEVEL_{document_id}")


@pytest.mark.parametrize(
    ("asked", "advert", "resume", "level"),
    [
        (None, "JUNIOR", "SENIOR", "LEVEL_JUNIOR"),
        (None, "SENIOR", "JUNIOR", "LEVEL_SENIOR"),
        (None, "UNSTATED", "SENIOR", "LEVEL_SENIOR"),
        (None, "UNSTATED", "UNSTATED", "LEVEL_MID"),
        ("LEVEL_MID", "SENIOR", "JUNIOR", "LEVEL_MID"),
    ],
)
async def test_the_adverts_level_beats_the_resumes(asked, advert, resume, level):
    order = CreateInterviewRequest(level=asked, job_id=advert, resume_id=resume, questions=[{"text": "Why buying?"}])

    summary, _ = await Planner(Documents(), AsyncMock(), AsyncMock()).prepare("interview", order)

    assert Level.Name(summary.level) == level
