import pytest

from greenroom_interview.planning.bank.loading import load_bank
from greenroom_interview.planning.bank.picking import pick_questions

BACKEND = (
    "Backend engineer\nBuilt order services in Java and Spring Boot.\nTuned MySQL and Redis; moved events to Kafka."
)
NURSE = (
    "Registered nurse\nCared for ICU patients. Kept the ward's Oracle database and SQL reports. React fast to alarms."
)
MARKETER = (
    "Marketing manager\nRan SEO and brand campaigns with a software engineer.\nSQL, Python, HTML, Google Analytics"
)
CHINESE_NURSE = "主管护师\n负责重症患者的护理，维护科室 Oracle 数据库，整理病历索引。"
CHINESE_MARKETER = "市场经理\n负责品牌推广和小红书投放，配合前端上线活动页，会用 SQL 和 Python。"
CHEF = "Head chef\nRan a kitchen of nine. Kept recipes in a MySQL database. Excel, SQL."
BANK = load_bank("en")


def pick(**arguments):
    return pick_questions(**{"count": 8, "language": "en", "kind": "technical", **arguments})


def professions(picks):
    return {BANK.topics[each.question.topic].areas[0].profession for each in picks} - {"any"}


@pytest.mark.parametrize(
    ("resume", "expected"),
    [
        (BACKEND, {"software"}),
        (NURSE, {"nursing"}),
        (CHINESE_NURSE, {"nursing"}),
        (MARKETER, {"marketing"}),
        (CHINESE_MARKETER, {"marketing"}),
        ("招聘专员\n负责后端、前端岗位的招聘，办理劳动合同和社保。", {"people"}),
        (CHEF, {"cooking"}),
        ("", set()),
    ],
)
def test_questions_come_only_from_the_candidates_profession(resume, expected):
    assert professions(pick(resume=resume, count=30)) == expected


def test_a_topic_due_from_another_profession_is_not_asked():
    assert professions(pick(resume=NURSE, due_topics={"indexes"})) == {"nursing"}


def test_the_advert_decides_for_someone_changing_careers():
    assert professions(pick(resume=NURSE, advert="We need an accountant for month end.")) == {"finance"}


def test_the_resume_settles_an_advert_that_speaks_of_two_professions():
    advert = "We make marketing software. We need a backend engineer for Java, MySQL and Redis."
    assert professions(pick(resume=BACKEND, advert=advert, count=30)) == {"software"}


def test_a_question_names_the_sentence_that_prompted_it():
    [found] = pick(
        resume="Backend engineer. Ran the team lunch. Moved events to ＫＡＦＫＡ.", only_topics={"messaging"}, count=1
    )
    assert (found.reason, found.line) == ("resume", "Moved events to ＫＡＦＫＡ.")


def test_a_language_is_asked_about_only_when_it_is_really_used():
    resume = "Software engineer\nJavaScript, TypeScript and React.\nCourses: Java"
    assert "java" not in {each.question.topic for each in pick(resume=resume, count=150)}
    assert "java" in {each.question.topic for each in pick(resume=resume, advert="Java developer", count=150)}


def test_an_interview_ranges_over_topics():
    questions = [each.question for each in pick(resume=BACKEND)]
    assert [each.kind for each in questions] == ["technical"] * 8
    assert len({each.topic for each in questions}) == 8


@pytest.mark.parametrize("level", ["junior", "mid", "senior"])
def test_questions_are_at_the_level_asked_for(level):
    assert {each.question.level for each in pick(resume=BACKEND, level=level)} == {level}


def test_due_topics_come_first_and_mastered_questions_never():
    mastered = {each.question.id for each in pick(resume=BACKEND)}
    picks = pick(resume=BACKEND, due_topics={"security"}, spent=mastered, count=30)
    assert (picks[0].question.topic, picks[0].reason) == ("security", "review")
    assert not mastered & {each.question.id for each in picks}


def test_stories_of_student_life_are_only_for_those_starting_out():
    def topics(level):
        picks = pick(resume="Mentored students and an intern.", kind="behavioural", level=level, count=100)
        return {each.question.topic for each in picks}

    assert topics("junior") - topics("senior") == {"campus-stories"}


def test_the_seed_alone_varies_the_choice():
    assert pick(resume=BACKEND, seed="a") == pick(resume=BACKEND, seed="a") != pick(resume=BACKEND, seed="b")
