import pytest

from greenroom_documents.limits import Kind
from tests.support.documents import parsed, text_of

PAIRS = [("Why rest dough?", "Its gluten relaxes."), ("What is a roux?", "Flour cooked in fat.")]
STYLES = {
    "headings": "### {n}. ⭐️ {q}\n\n{a}\n\n**[⬆ Back to Top](#contents)**\n",
    "in a list": "{n}. ### {q}\n\n    {a}\n\n    [Top](#top)\n",
    "details": "<details>\n<summary>{q}</summary><br><b>\n\n{a}\n</b></details>\n",
    "folded answer": "#### {q}\n<details><summary>Show answer</summary>\n\n{a}\n\n</details>\n",
    "bold": "**{q} 🔥 (easy)**\n{a}\n",
    "bold on one line": "- **{q}** {a}",
    "numbered": "{n}. {q}\n{a}\n",
    "numbered on one line": "{n}. {q} {a}",
    "card": "{q}::{a} #flashcards\n",
    "long card": "{q}\n?\n{a} ![[photo.png]]\n<!--SR:!2024-01-01,3,250-->\n",
    "callout": "> [!question]- {q}\n> {a}\n",
}
OPENING = (
    "# Kitchen\nStar this page if it helped you to get a job.\n\n## Contents\n- [Why rest dough?](#a)\n\n## Basics\n"
)


def questions(notes):
    return parsed(notes, "notes.md", Kind.NOTES)["question"]


@pytest.mark.parametrize("style", STYLES)
def test_a_collection_gives_its_own_questions_and_answers_and_nothing_else(style):
    notes = OPENING + "\n".join(STYLES[style].format(n=n, q=q, a=a) for n, (q, a) in enumerate(PAIRS, 1))

    assert [(each["text"], each["reference_answer"], each["key_points"]) for each in questions(notes)] == [
        (question, answer, [answer]) for question, answer in PAIRS
    ]


def test_a_request_with_no_question_mark_is_a_question():
    notes = "1. Explain blind baking\nThe shell is baked empty.\n2. Describe a bain-marie\nA bath of hot water."

    assert [each["text"] for each in questions(notes)] == ["Explain blind baking", "Describe a bain-marie"]


def test_rhetoric_and_subheadings_stay_in_their_answer():
    notes = "### 什么是缓存？\n缓存保存常用的数据。\n\n"
    notes += "**为什么这样更快呢？**因为内存比磁盘快。\n\n#### 缺点\n数据可能会过期。"

    [found] = questions(notes)

    assert found["key_points"] == ["缓存保存常用的数据。", "因为内存比磁盘快。", "数据可能会过期。"]


def test_a_definition_gives_the_key_points_and_a_list_of_names_does_only_when_alone():
    notes = "## What is a stock?\nA stock is bones simmered in water.\n\nKinds:\n- Veal\n- Fish\n"
    notes += "## Which are the mother sauces?\nThey include:\n- Velouté\n- Tomato"

    assert [each["key_points"] for each in questions(notes)] == [
        ["A stock is bones simmered in water."],
        ["They include: Velouté, Tomato"],
    ]


def test_code_above_a_folded_answer_belongs_to_the_question():
    [found] = questions(
        "## What is printed?\n```\nprint(1 + 1)\n```\n<details><summary>Answer</summary>\n\nIt prints two."
    )

    assert (found["text"], found["reference_answer"]) == ("What is printed?\nprint(1 + 1)", "It prints two.")


@pytest.mark.parametrize("tag", ["<title>", "<script>", "<style>", "<textarea>", "<pre>", "<h1>", "<!--", "<?php"])
@pytest.mark.parametrize("lead", ["- ", ""])
def test_a_line_that_opens_with_a_tags_name_loses_nothing(lead, tag):
    text = text_of(f"{lead}{tag} is markup\n\nThe end.", "notes.md", Kind.NOTES)

    assert text == f"{lead and '• '}{tag} is markup\nThe end."


def test_a_deep_list_loses_nothing():
    notes = "".join(f"{'  ' * depth}- level{depth}\n" for depth in range(40)) + "\nThe end."

    assert text_of(notes, "notes.md", Kind.NOTES).split("\n") == [*(f"• level{n}" for n in range(40)), "The end."]


def test_a_pointer_to_another_page_is_no_answer_and_no_key_point():
    notes = "### 说一说扩容机制\n详见[这篇文章](https://example.org)。\n"
    notes += "### 聊聊队列\n- 先进入的元素先出去。详见[源码](a.md)。"

    assert [(each["text"], each["key_points"]) for each in questions(notes)] == [("聊聊队列", ["先进入的元素先出去。"])]


@pytest.mark.parametrize(
    "notes",
    [
        "##Why rest dough?\nIts gluten relaxes.",
        "# 3\n## Why rest dough?\nIts gluten relaxes.",
        "## Cards\n%% Go through these every morning before baking. %%\n\nWhy rest dough?\n?\nIts gluten relaxes.",
        "Why rest dough?\n?\nIts gluten relaxes.\n\n+++\n",
    ],
)
def test_an_editors_own_marks_are_neither_question_nor_answer(notes):
    [found] = questions(notes)

    assert (found["text"], found["reference_answer"]) == PAIRS[0]
    assert found["topic"] in ("", "Cards")


def test_a_citation_is_no_key_point_and_chinese_lines_stay_apart():
    [found] = questions(
        "## 为什么要醒面？\n> 第二章 面团 ——《面点入门》第 30 页\n\n醒面让面筋松弛下来\npH 值也会随之下降"
    )

    assert found["key_points"] == ["醒面让面筋松弛下来", "pH 值也会随之下降"]
