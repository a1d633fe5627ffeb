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
        ("Why?,Because\nHow?,So", "no header names them"),
        ("question,text\nWhy?,How?", 'both "question" and "text"'),
        ("question,answer\n", "holds no questions"),
        ('[{"text": "Why?", "key_points": [{"a": 1}]}]', "Item 1 has a list or object"),
        ("question\n" + "x" * 2001, "the limit is 2,000"),
        ("question\n" + "Why?\n" * 5001, "may hold 5,000 questions"),
    ],
    ids=range(9),
)
def test_a_list_that_cannot_be_used_whole_is_refused_naming_the_place(data, message):
    with pytest.raises(Unreadable, match=message):
        questions(data)
