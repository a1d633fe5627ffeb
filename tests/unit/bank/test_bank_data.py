import re
from collections import Counter

import pytest
import yaml

from greenroom_common.text.language import LANGUAGES, language_of
from greenroom_interview.planning.bank.loading import FOLDER, load_bank
from greenroom_interview.planning.bank.model import LEVELS

HAN = re.compile(r"[\u3400-\u9fff]")


def texts_of(question):
    parts = (*question.key_points, *question.follow_ups)
    return [
        question.text,
        question.model_answer,
        question.scope,
        *question.hints,
        *question.misconceptions,
        *(part.text for part in parts),
    ]


def test_every_file_says_that_a_model_wrote_it_and_ties_its_notes_to_real_points():
    for path in FOLDER.rglob("*.yaml"):
        entry = yaml.load(path.read_bytes(), Loader=yaml.CSafeLoader)
        assert entry["provenance"] == "model-written", path
        for question in entry.get("questions", ()):
            numbers = range(1, len(question["essential"]) + len(question["further"]) + 1)
            assert {*question["misconceptions"], *question["follow_ups"]} <= set(numbers), question["id"]


def test_there_are_at_least_800_distinct_questions():
    questions = [question for topic in load_bank("en").topics.values() for question in topic.questions]
    assert len(questions) == len({each.id for each in questions}) == len({each.text for each in questions}) >= 800


def test_the_bank_is_deep_in_backend_and_in_stories_and_covers_many_professions():
    topics = load_bank("zh").topics.values()
    by_area = Counter(topic.areas[0].id for topic in topics for _ in topic.questions)
    by_profession = Counter(topic.areas[0].profession for topic in topics for _ in topic.questions)
    texts = " ".join(question.text for topic in topics for question in topic.questions)

    assert by_area["backend"] + by_area["databases"] + by_area["distributed"] >= 200
    assert all(subject in texts for subject in ("AQS", "ConcurrentHashMap", "类加载", "IoC", "三次握手", "自我介绍"))
    assert by_area["behavioural"] >= 80
    assert sum(count >= 12 for name, count in by_profession.items() if name not in ("any", "software")) >= 25


def test_every_area_has_questions_at_each_level():
    bank = load_bank("en")
    found = Counter((topic.areas[0].id, each.level) for topic in bank.topics.values() for each in topic.questions)
    assert set(found) >= {(area, level) for area in bank.areas if area != "common" for level in LEVELS}


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_question_is_whole(language):
    for question in load_bank(language).questions.values():
        assert 3 <= len(question.key_points) <= 5, question.id
        assert question.key_points[0].essential and not question.key_points[-1].essential, question.id
        assert question.misconceptions and question.follow_ups and len(question.hints) == 2, question.id
        assert all(len(point.text) <= 110 and point.text[-1] in ".。" for point in question.key_points), question.id
        assert language_of(question.model_answer) == language, question.id
        assert all(bool(HAN.search(text)) == (language == "zh") for text in texts_of(question)), question.id


def test_terms_and_titles_are_plain_lower_case_text():
    bank = load_bank("en")
    words = [word for topic in bank.topics.values() for word in topic.terms]
    words += [word for area in bank.areas.values() for word in area.titles]
    assert all(isinstance(word, str) and word == word.casefold().strip() for word in words)
