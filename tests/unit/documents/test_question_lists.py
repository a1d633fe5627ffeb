import csv
import io
import json

import openpyxl
import pytest

from greenroom_documents.limits import Kind
from greenroom_documents.readers.source import Unreadable
from tests.support.documents import parsed, saved

HEADER = ["question", "key_points", "reference_answer"]
ROWS = [
    ['What is a "lease", briefly?', "a lock; expires", "A lock,\nwith a timeout."],
    ["什么是缓存？", "1. 更快\n2. 会过期", ""],
]
EXPECTED = [
    ('What is a "lease", briefly?', ["a lock", "expires"], "A lock,\nwith a timeout."),
    ("什么是缓存？", ["更快", "会过期"], ""),
]


def questions(data, filename="list.csv"):
    found = parsed(data, filename, Kind.QUESTIONS)["question"]
    return [(each["text"], each["key_points"], each["reference_answer"]) for each in found]


def table(rows, **dialect):
    csv.writer(file := io.StringIO(), **dialect).writerows(rows)
    return file.getvalue()


def workbook(*sheets):
    book = openpyxl.Workbook()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    return saved(book)


LAYOUTS = {
    "clean": [HEADER, *ROWS],
    "letter case": [[" QUESTION ", "Key Points (optional)", "Model Answer"], *ROWS],
    "chinese": [["题目", "要点", "参考答案"], *ROWS],
    "title and gaps": [["Interview questions"], ["Spring, week 2"], [], HEADER, ROWS[0], ["", "", ""], HEADER, ROWS[1]],
    "other columns": [["Question #", *HEADER[::-1], "Level"], *([n, *row[::-1], "easy"] for n, row in enumerate(ROWS))],
    "merged cells": [HEADER, [ROWS[0][0], "a lock", ROWS[0][2]], ["", "expires", ""], ROWS[1]],
    "two tables": [HEADER[::-1], ROWS[0][::-1], [], [*HEADER, "topic"], [*ROWS[1], "缓存"]],
}


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("separator", ",;\t|")
def test_a_csv_list_is_the_same_in_any_layout(layout, separator):
    assert questions(table(LAYOUTS[layout], delimiter=separator)) == EXPECTED


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_workbook_is_the_same_in_any_layout(layout):
    assert questions(workbook([["Fill in the next sheet."]], LAYOUTS[layout]), "list.xlsx") == EXPECTED


@pytest.mark.parametrize(
    "data",
    [
        table(LAYOUTS["clean"], delimiter="\t").encode("utf-16"),
        "sep=;\r\n" + table(LAYOUTS["clean"], delimiter=";"),
        table(LAYOUTS["clean"]).replace("\r\n", "\r").encode("utf-8-sig"),
        f"```csv\n{table(LAYOUTS['clean'])}```\n",
    ],
)
def test_a_csv_list_is_the_same_as_excel_or_a_chatbot_gives_it(data):
    assert questions(data) == EXPECTED


@pytest.mark.parametrize(
    "dump", [json.dumps, lambda q: json.dumps({"title": "x", "Questions": q}), lambda q: "\n".join(map(json.dumps, q))]
)
def test_json_may_be_a_list_an_object_or_lines(dump):
    items = [{"Text": text, "keyPoints": points, "answer": answer or None} for text, points, answer in EXPECTED]

    assert questions(dump(items), "list.json") == EXPECTED


def test_every_sheet_with_a_header_is_imported():
    assert questions(workbook([HEADER, ROWS[0]], [HEADER, ROWS[1]]), "list.xlsx") == EXPECTED


@pytest.mark.parametrize("header", ["", "Question\n"])
def test_a_single_column_keeps_its_commas(header):
    lines = ["Why us, and why now?", "# of shards needed?", "Tell me about you."]

    assert [text for text, _, _ in questions(header + "\n".join(lines))] == lines


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ("question,answer\nWhy?,Because\n,Orphan", "Line 3 has no question"),
        ("question,answer\nWhy, then?,Because", "Line 2 has more cells than the header"),
        ('question,answer\nWhy?,Because\n"Open,quote\nNext?,Yes', "Line 3 has a quotation mark that is not closed"),
        ("question,text\nWhy?,How?", 'both "question" and "text"'),
        ("question,answer\n", "holds no questions"),
        ('[{"text": "Why?", "key_points": [{"a": 1}]}]', "Item 1 has a list or object"),
        ("question\n" + "x" * 2001, "the limit is 2,000"),
        ("question\n" + "Why?\n" * 5001, "may hold 5,000 questions"),
    ],
    ids=range(8),
)
def test_a_list_that_cannot_be_used_whole_is_refused_naming_the_place(data, message):
    with pytest.raises(Unreadable, match=message):
        questions(data)


def read(data, filename="list.csv", **edits):
    return parsed(data, filename, Kind.QUESTIONS, edits=json.dumps(edits))


PAIRS = [("Why rest dough?", [], "Gluten relaxes, so it rolls."), ("What is a roux?", [], "Flour cooked in fat.")]
ANKI = "#separator:Semicolon\n#html:true\n#guid column:1\n#deck column:2\n"


@pytest.mark.parametrize(
    "data",
    [
        "Why rest dough?\tGluten relaxes, so it rolls.\nWhat is a roux?\tFlour cooked in fat.",
        "Why rest dough?,Gluten relaxes, so it rolls.\nWhat is a roux?,Flour cooked in fat.",
        '1,Why rest dough?,"Gluten relaxes, so it rolls."\n2,What is a roux?,Flour cooked in fat.',
        "Frage;Antwort\nWhy rest dough?;Gluten relaxes, so it rolls.\nWhat is a roux?;Flour cooked in fat.",
        "Question asked|Best reply\nWhy rest dough?|Gluten relaxes, so it rolls.\nWhat is a roux?|Flour cooked in fat.",
        f"{ANKI}x1;Food;Why rest <i>dough</i>?;Gluten relaxes, so it rolls.[sound:a.mp3]\n"
        'x2;Food;What is a roux?;"<div>Flour&nbsp;cooked in fat.</div>"',
    ],
    ids=["tabs", "quizlet with commas", "numbered", "unknown header", "other header", "anki"],
)
def test_exports_and_lists_with_no_known_header_give_questions_with_answers(data):
    assert questions(data, "cards.txt") == PAIRS


def test_a_quizlet_term_may_hold_a_quotation_mark():
    assert questions('Roux\t"Brown" or white\nJus\tPan juices') == [
        ("Roux", [], '"Brown" or white'),
        ("Jus", [], "Pan juices"),
    ]


def test_a_cloze_card_asks_for_what_it_hides():
    assert questions("#separator:tab\nWater boils at {{c1::100::number}} C\t") == [
        ("Water boils at ____ C", [], "Water boils at 100 C")
    ]


@pytest.mark.parametrize("line", ["Interview questions (technical)", "面试题（技术）", "Question"])
def test_a_line_like_a_header_drops_nothing_above_it(line):
    assert [text for text, _, _ in questions(f"Why us?\nWhy now?\n{line}\nWhat is DNS?")] == [
        *("Why us?", "Why now?", "What is DNS?")
    ]


def test_titles_and_sections_are_not_asked_and_what_is_left_out_is_counted():
    first = [
        ["Prepared for the spring round"],
        ["Question", "Answer", "Level"],
        ["Sauces"],
        ["What is a roux?", "Fat", "easy"],
    ]
    second = [["About you"], ["Why us?"], ["Tell me about a hard day"]]

    found = read(workbook(first, second), "list.xlsx")

    assert [(each["text"], each["topic"]) for each in found["question"]] == [
        ("What is a roux?", "Sauces"),
        ("Why us?", "About you"),
        ("Tell me about a hard day", "About you"),
    ]
    assert found["summary"][0]["left_out"] == {"row_count": 1, "columns": ["Level"]}


@pytest.mark.parametrize(
    ("value", "form", "shown"),
    [
        (0.2, "0%", "20%"),
        (755, "0000", "0755"),
        (1234.5, '"$"#,##0.00', "$1,234.50"),
        (13800138000, "General", "13800138000"),
    ],
)
def test_a_cell_reads_as_excel_shows_it(value, form, shown):
    book = openpyxl.Workbook()
    book.active.append(["question", "answer"])
    book.active.append(["How much?", value])
    book.active["B2"].number_format = form

    assert questions(saved(book), "list.xlsx") == [("How much?", [], shown)]


@pytest.mark.parametrize(
    ("answer", "is_advice"),
    [
        ("Be honest. Mention one thing that you learned.", True),
        ("The candidate should name a real project.", True),
        ("结合自身经历，突出自己的优势。", True),
        ("Run ss with the listening flag.", False),
        ("I mention risks early. Be honest, my first boss said.", False),
    ],
)
def test_advice_is_guidance_and_no_reference(answer, is_advice):
    [found] = read(table([["question", "answer"], ["How would you go about it?", answer]]))["question"]

    assert (found["guidance"], found["reference_answer"]) == ((answer, "") if is_advice else ("", answer))


def test_the_owners_edits_assign_columns_and_change_or_remove_rows():
    data = "question,answer,x\nWhy?,Because,a\n,Orphan,b\nHow?,So,c"
    rows = [{"number": 2, "use": "removed"}, {"number": 3, "cells": ["How so?", "So", "d"]}]

    found = read(data, columns=[{"table": 0, "roles": ["question", "", "answer"]}], rows=rows)

    assert [(each["text"], each["reference_answer"]) for each in found["question"]] == [("Why?", "a"), ("How so?", "d")]
    assert [row["use"] for row in found["preview"][0]["part"]["rows"]] == ["header", "question", "removed", "question"]


def test_a_header_that_names_only_the_answers_is_not_asked():
    assert questions("Dish,Definition\nRoux,Flour cooked in fat\nJus,Thin gravy") == [
        ("Roux", [], "Flour cooked in fat"),
        ("Jus", [], "Thin gravy"),
    ]
