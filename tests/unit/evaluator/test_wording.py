"""Feedback and follow-ups, from findings that are given."""

import itertools
import re
from dataclasses import replace

import pytest

from greenroom.interview.v1 import stored_pb2
from greenroom.scoring.v1 import scoring_pb2 as pb
from greenroom_interview.scoring.assessment import Assessment
from greenroom_interview.scoring.parts import PARTS, part_name
from greenroom_interview.scoring.rubrics import PROJECT, rubric_for
from greenroom_interview.scoring.wording import judgement_of
from tests.support.cases import case_of

VERDICTS = {"c": pb.VERDICT_COVERED, "-": pb.VERDICT_MISSED, "x": pb.VERDICT_CONTRADICTED}
POINTS = ["Vents siphon.", "Traps evaporate.", "Lint wicks."]
TECHNICAL = case_of("", question="Why?", key_points=[{"text": text} for text in POINTS])
STORY = case_of("", question="What did you build?", kind="QUESTION_KIND_PROJECT")


def judged(case, score, ticks, concerns=(), **shares):
    rubric = rubric_for(case.question)
    names = POINTS if case.key_points else [part_name(part, case.language) for part in PARTS.get(rubric, ())]
    points = [
        pb.PointEvidence(point=name, verdict=VERDICTS[tick], quote=f"Words {at}." * (tick != "-"))
        for at, (name, tick) in enumerate(zip(names, ticks, strict=False))
    ]
    found = Assessment(score, dict.fromkeys(rubric.weights, 0.6) | shares, points, list(concerns))
    return judgement_of(case, rubric, found, "examiner", rubric.version)


def test_a_right_answer_by_another_route_keeps_its_marks_and_is_told_so():
    evaluation = judged(TECHNICAL, 88, "---").evaluation

    assert evaluation.score == 88
    assert "another route" in evaluation.feedback
    assert sum(point.rstrip(".") in evaluation.feedback for point in POINTS) == 1


def test_a_low_score_beside_every_tick_is_explained():
    feedback = judged(TECHNICAL, 55, "ccc", depth=0.1).evaluation.feedback

    assert feedback.startswith("You made every point, starting with “Words 0”. What holds the score down")
    assert "a level deeper" in feedback


def test_a_contradicted_point_is_a_concern_that_caps_the_score():
    evaluation = judged(TECHNICAL, 80, "ccx").evaluation

    assert (evaluation.score, [(c.kind, c.quote) for c in evaluation.concerns]) == (
        59,
        [(pb.CONCERN_KIND_FALSE, "Words 2.")],
    )
    assert evaluation.feedback.startswith("“Words 2” seems to go against this: Lint wicks.")


def test_an_unsafe_act_is_quoted_and_nothing_is_praised():
    unsafe = pb.Concern(kind=pb.CONCERN_KIND_UNSAFE, quote="I bypassed the guard.")

    evaluation = judged(STORY, 90, "cccc", [unsafe]).evaluation

    assert evaluation.score == 20
    assert re.findall("“(.*?)”", evaluation.feedback) == ["I bypassed the guard"]


def test_a_story_is_asked_for_what_it_lacks_and_then_for_its_reasons():
    first = judged(STORY, 60, "ccc-")
    turn = stored_pb2.StoredTurn(evaluation=first.evaluation, decision={"follow_up": first.proposal})

    second = judged(replace(STORY, earlier=[turn]), 20, "")

    assert (first.proposal.startswith("What changed"), first.proposal_points) == (True, [part_name("results", "en")])
    assert second.proposal not in ("", first.proposal)
    assert judged(STORY, 90, "cccc").proposal.startswith("You said, “Words 1”. What else did you consider")


@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_mix_of_findings_has_feedback_and_no_follow_up_gives_a_point_away(language):
    general = case_of("", question="Why us?")
    mixes = [(TECHNICAL, "c-x", 3), (STORY, "c-", len(PARTS[PROJECT])), (general, "", 0)]
    for (case, kinds, count), score in itertools.product(mixes, (0, 45, 74, 95)):
        for ticks in itertools.product(kinds, repeat=count):
            judgement = judged(replace(case, language=language), score, ticks)

            assert bool(re.search("[一-鿿]", judgement.evaluation.feedback)) == (language == "zh")
            assert "“”" not in judgement.evaluation.feedback + judgement.proposal
            assert judgement.proposal or (case is TECHNICAL and set(ticks) == {"c"})
            assert not re.search("siphon|evaporate|wicks", judgement.proposal)
