"""What the two small models notice across an interview."""

from dataclasses import replace

import pytest

from greenroom.interview.v1.stored_pb2 import Recollection
from greenroom.scoring.v1 import scoring_pb2 as pb
from greenroom_interview.conversation.closing import kind_of
from greenroom_interview.scoring.memory import recall
from greenroom_interview.scoring.rubrics import PROJECT, evaluation_of
from tests.support.cases import case_of
from tests.support.model_gateway import LOADED_ONCE

STORM = "A storm cut the power to our cold store, so I hired a generator and saved the whole stock of vaccines."


def recalled(answer, **fields):
    case = case_of(
        answer, question="Tell me more.", kind=pb.QUESTION_KIND_PROJECT, source_line="Cut delivery times by 40%"
    )
    evaluation = evaluation_of(PROJECT.spread(90, dict.fromkeys(PROJECT.weights, 0.9)), [], "Good.", "examiner", "")
    recall(replace(case, **fields), evaluation, LOADED_ONCE)
    return evaluation


def test_a_claim_at_odds_with_the_resume_is_a_concern_and_one_that_agrees_is_not():
    at_odds = recalled("I redrew the routes. We cut delivery times by 5%.")
    agreeing = recalled("I redrew the routes. Delivery times fell by 40 percent.")

    assert [(each.kind, each.quote) for each in at_odds.concerns] == [
        (pb.CONCERN_KIND_INCONSISTENT, "We cut delivery times by 5%.")
    ]
    assert (at_odds.score, sum(mark.earned for mark in at_odds.marks), agreeing.score, list(agreeing.concerns)) == (
        59,
        59,
        90,
        [],
    )


def test_a_story_told_twice_is_noticed_and_another_is_not():
    memory = [Recollection(answer=STORM)]

    again = recalled(
        "When the storm took out the cold store's power I rented a generator, and no vaccines were lost.", memory=memory
    )
    other = recalled("A new colleague was struggling with the rota, so I sat with her every Friday.", memory=memory)

    assert ("told this story" in again.feedback, other.feedback) == (True, "Good.")


@pytest.mark.parametrize(
    ("asked", "kind"),
    [
        ("What would be my biggest challenge in this job?", "work"),
        ("Is there somewhere to lock a bicycle?", "other"),
        ("How big is the team I'd be joining?", "team"),
        ("How much does the job pay?", "terms"),
        ("请问这个岗位平时需要加班吗？", "terms"),
        ("多久能收到面试结果？", "process"),
        ("Nope, I'm all set, thanks.", "none"),
        ("我这边没有其他问题了", "none"),
    ],
)
def test_the_candidates_own_question_is_known_by_its_meaning(asked, kind):
    assert kind_of(asked, LOADED_ONCE) == kind
