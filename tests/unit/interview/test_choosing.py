import asyncio
import json
from collections import Counter
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import numpy as np
import pytest

from benchmarks.repeats import ADVERTS, CONDITIONS, Services, figures, random_adverts, sit
from greenroom.aigateway.v1.aigateway_pb2 import GenerateResponse
from greenroom.interview.v1.interview_pb2 import CreateInterviewRequest
from greenroom.scoring.v1.scoring_pb2 import QuestionKind
from greenroom_common.errors import InvalidInput, Unavailable
from greenroom_interview.coaching.progress.schedule import Attempt
from greenroom_interview.coaching.progress.servicer import history_of
from greenroom_interview.planning.bank.loading import load_bank
from greenroom_interview.planning.checks import check_order
from greenroom_interview.planning.occupations import matching
from greenroom_interview.planning.occupations.table import FOLDER, named, occupations
from greenroom_interview.scoring.cases import Case, has_checkable_points
from greenroom_interview.scoring.examiner.prompt import script_for
from greenroom_interview.scoring.rubrics import GENERAL, rubric_for

GROOMER = "宠物美容师\n岗位职责：\n1. 负责犬猫的洗护和造型修剪\n2. 负责工具的清洁消毒"


def no_model(_):
    raise Unavailable("MODEL_UNAVAILABLE", "It could not be downloaded.")


OFFLINE = Services(no_model)


def kinds(questions):
    return Counter(QuestionKind.Name(each.kind).removeprefix("QUESTION_KIND_") for each in questions)


async def first(advert, services=OFFLINE, **order):
    return (await sit(services, advert, **order))[0][1]


@pytest.mark.parametrize("days_apart", [0, 2])
async def test_five_interviews_for_any_job_stay_new_and_leave_eligibility_alone(days_apart):
    for name, advert in [*ADVERTS.items(), *random_adverts(), ("groomer", GROOMER)]:
        found = figures(await sit(OFFLINE, advert, days_apart=days_apart))

        assert (found["asked"], found["eligibility"]) == (40, 0), name
        assert found["repeats"] <= (8 if days_apart else 0) and found["knowledge"] >= 10, name


async def test_a_mixed_interview_opens_with_a_common_question_that_is_not_marked_as_knowledge():
    opener, *_ = await first(ADVERTS["plumbing"])

    assert (opener.text, rubric_for(opener), has_checkable_points(opener)) == ("Tell me about yourself.", GENERAL, True)
    script = script_for(Case(opener, "I fit boilers.", "en"))
    assert script.is_story and not any(point.text in script.user for point in opener.key_points)
    assert "GENERAL" not in kinds(await first(ADVERTS["plumbing"], question_count=3))


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("MIXED", {"GENERAL": 1, "TECHNICAL": 4, "BEHAVIOURAL": 3}),
        ("SCREENING", {"GENERAL": 7, "BEHAVIOURAL": 1}),
        ("BEHAVIOURAL", {"BEHAVIOURAL": 8}),
        ("DEEP_DIVE", {"PROJECT": 8}),
        ("KNOWLEDGE", {"TECHNICAL": 8}),
    ],
)
@pytest.mark.parametrize("job", ["nursing", "Java 校招"])
async def test_the_format_decides_the_sorts_of_question(job, name, expected):
    assert kinds(await first(ADVERTS[job], format=f"INTERVIEW_FORMAT_{name}")) == expected


async def test_a_student_is_not_asked_about_leaving_a_job_and_a_call_ends_with_pay():
    asked = [each.bank_id for each in await first(ADVERTS["Java 校招"], format="INTERVIEW_FORMAT_SCREENING")]

    assert (asked[0], asked[-1], "why-leaving" in asked) == ("self-introduction", "salary-expectation", False)


async def test_running_short_and_running_out_are_both_said():
    (one, _, _), (two, fewer, _), (three, again, _), *_ = await sit(
        OFFLINE, ADVERTS["cooking"], format="INTERVIEW_FORMAT_SCREENING"
    )

    assert (one.notice, two.question_count) == ("", len(fewer)) and f"{len(fewer)} of the 8" in two.notice
    assert len(again) == 8 and "repeats" in three.notice


async def test_repeats_come_when_the_candidate_asks_for_them_or_names_the_topic():
    allowed = await sit(OFFLINE, ADVERTS["cooking"], allow_repeats=True)
    drilled = await sit(OFFLINE, "", topics=["go"], question_count=1)

    assert {questions[0].bank_id for _, questions, _ in allowed} == {"self-introduction"}
    ids = [question.bank_id for _, [question], _ in drilled]
    assert ids[0] != ids[1] and set(ids[2:]) <= set(ids[:2])


def test_a_failed_question_is_due_only_after_a_rest():
    now = datetime(2026, 3, 2, tzinfo=UTC)
    failed = Attempt("one", "deadlock", "concurrency", now, 0)

    assert history_of([failed], now + timedelta(hours=1)).spent == {"deadlock"}
    assert history_of([failed], now + timedelta(days=1)).spent == set()
    assert history_of([replace(failed, score=95)], now + timedelta(days=400)).spent == {"deadlock"}


@pytest.mark.parametrize(
    ("title", "code"),
    [
        ("Senior Dental Hygienist - part time", "29-1292.00"),
        ("ＦＩＲＥＦＩＧＨＴＥＲ", "33-2011.00"),
        ("CFO", "11-1011.00"),
        ("Head Baker (nights)", "51-3011.00"),
        ("Technician", None),
        ("Antique Dealer", None),
        ("Model Railway Wizard", None),
        ("Wizard of light bulb moments", None),
        ("", None),
    ],
)
def test_a_title_names_its_occupation(title, code):
    assert getattr(named(title), "code", None) == code


async def test_a_job_outside_the_bank_gets_its_own_tasks_and_is_told_that_there_is_no_key():
    advert = "Dental Hygienist\nDuties:\n- Give patient care and infection control, as a nurse would, on the ward"

    questions = await first(advert, format="INTERVIEW_FORMAT_KNOWLEDGE")

    assert any(task in questions[0].text for task in named("Dental Hygienist").tasks)
    assert all(not each.key_points and "no answer key" in each.source.reason for each in questions)


async def test_an_occupation_matched_by_meaning_is_asked_about_in_chinese():
    row = np.load(FOLDER / "vectors.npy")[occupations().index(named("Animal Caretaker"))]

    questions = await first(GROOMER, Services(lambda texts: [row] * len(texts)), format="INTERVIEW_FORMAT_KNOWLEDGE")

    assert "Animal Caretakers" in questions[0].source.reason
    assert not any(letter.isascii() for each in questions for letter in each.text)


async def test_a_model_that_is_still_downloading_is_not_waited_for(monkeypatch):
    class Downloading(Services):
        async def Compare(self, request, timeout):
            await asyncio.Event().wait()

    monkeypatch.setattr(matching, "PATIENCE_SECONDS", 0.01)

    assert len(await first(GROOMER, Downloading(None))) == 8


async def test_a_provider_is_told_the_format_and_the_past_and_its_repeats_and_eligibility_are_dropped():
    requests, point = [], {"text": "A reason", "essential": True}
    written = [
        {
            "text": text,
            "kind": "general",
            "topic": "Motive",
            "key_points": [point],
            "reference_answer": "",
            "source": line,
        }
        for text, line in (("Why nursing?", ""), ("Tell me about a drug screen.", CONDITIONS[0]))
    ]

    class Provider(Services):
        async def Generate(self, request, timeout):
            requests.append(request)
            return GenerateResponse(text=json.dumps({"title": "Nurse", "questions": written}))

    sittings = await sit(Provider(no_model), ADVERTS["nursing"], format="INTERVIEW_FORMAT_SCREENING", question_count=2)

    asked = Counter(each.text for _, questions, _ in sittings for each in questions)
    assert (asked["Why nursing?"], asked["Tell me about a drug screen."], asked.total()) == (1, 0, 10)
    instructions, material = requests[1].messages[0].text, json.loads(requests[1].messages[1].text)
    assert "screening call" in instructions and "Motive" in material["weak_topics"]
    assert material["asked_in_earlier_interviews"] == [each.text for each in sittings[0][1]]


@pytest.mark.parametrize(
    ("order", "reason"),
    [
        ({"format": "INTERVIEW_FORMAT_KNOWLEDGE"}, "NO_SUBJECT"),
        ({"format": "INTERVIEW_FORMAT_SCREENING", "topics": ["go"]}, "CONFLICTING_FIELDS"),
        ({"format": "INTERVIEW_FORMAT_KNOWLEDGE", "questions": [{"text": "Why?"}]}, "CONFLICTING_FIELDS"),
        ({"format": 99}, "INVALID_FORMAT"),
    ],
)
def test_a_format_that_cannot_be_kept_is_refused(order, reason):
    with pytest.raises(InvalidInput) as refusal:
        check_order(CreateInterviewRequest(**order))

    assert refusal.value.reason == reason


def test_every_code_of_an_area_is_an_occupations():
    codes = [each.code for each in occupations()]

    for area in load_bank("en").areas.values():
        assert all(any(code.startswith(start) for code in codes) for start in area.occupations), area.id
