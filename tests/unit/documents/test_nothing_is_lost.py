"""Every word that is put into a file comes out of its reader, or the file is refused."""

import csv
import html
import io
import json
import re
from pathlib import Path

import docx
import openpyxl
import pptx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from greenroom_documents.limits import Kind
from greenroom_documents.readers.source import Unreadable
from tests.support.documents import odt, parsed, pdf, saved, text_of

# Each {} becomes a word that occurs nowhere else in the file.
PROSE = [
    "{}",
    "{} {}",
    "{} {}?",
    "{}: {}, {}.",
    "{}-{} & {}",
    "50% {} <{}>",
    "({}) {}",
    "Page {}",
    "1. {}",
    "- {}",
    "# {}",
]
MARKDOWN = [
    *PROSE,
    *("", "- <title> {}", "- <script> {}", "<style> {}", "> {}", "**{}** {}", "`{}`", "```", "| {} | {} |", "---"),
    *("<details><summary>{} <script> {}</summary>", "</details>", "    {}", "  " * 12 + "- {}", "<!-- {}", "{}::{}"),
]
CELLS = ["", "{}", "{} {}?", "{}, {}", '"{}" {}', "{}; {}", "Question", "Answer", "Interview questions (technical)"]


def filled(templates):
    count = iter(range(10_000))
    return [re.sub("{}", lambda _: f"w{next(count)}z", template) for template in templates]


def words_in(text):
    return set(re.findall(r"w\d+z", text))


def as_docx(lines):
    document = docx.Document()
    for at, line in enumerate(lines):
        (document.add_table(1, 2).cell(0, 1) if at % 3 == 2 else document).add_paragraph(line)
    return saved(document)


def as_pptx(lines):
    deck = pptx.Presentation()
    slide = deck.slides.add_slide(deck.slide_layouts[6])
    for at, line in enumerate(lines):
        slide.shapes.add_textbox(at % 2 * 4_000_000, at * 300_000, 3_000_000, 250_000).text = line
    return saved(deck)


def as_latex(lines):
    forms = ["\\section{%s}", "\\item %s", "\\textbf{%s} \\\\", "\\cventry{a}{%s}", "\\own{%s}", "%s \\hfill"]
    body = (forms[at % len(forms)] % re.sub("([%&#])", r"\\\1", line) for at, line in enumerate(lines))
    return "\\documentclass{article}\\newcommand{\\own}[1]{\\emph{#1}}\\begin{document}\n" + "\n".join(body)


WRITERS = {
    "txt": "\n".join,
    "html": lambda lines: "".join(f"<{['p', 'li', 'h2', 'td'][at % 4]}>{html.escape(s)}" for at, s in enumerate(lines)),
    "json": lambda lines: json.dumps({"work": [{"highlights": lines[::2], "summary": "\n".join(lines[1::2])}]}),
    "pdf": lambda lines: pdf(
        [(50 + at % 3 // 2 * 270, 90 + at // 2 * 13 + at % 2 * 200, s) for at, s in enumerate(lines)]
    ),
    "docx": as_docx,
    "pptx": as_pptx,
    "odt": lambda lines: odt(
        "".join(f"<t:list><t:list-item><t:p>{html.escape(s)}</t:p></t:list-item></t:list>" for s in lines)
    ),
    "rtf": lambda lines: "{\\rtf1 " + "".join(f"{{\\b {line}}}\\par " for line in lines) + "}",
    "tex": as_latex,
}


@pytest.mark.parametrize("extension", WRITERS)
@settings(max_examples=15, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PROSE), min_size=2, max_size=14).map(filled))
def test_every_word_of_a_document_comes_out(extension, lines):
    assert words_in(text_of(WRITERS[extension](lines), f"cv.{extension}")) == words_in(" ".join(lines))


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(MARKDOWN), max_size=14).map(lambda lines: filled(["{} {}", *lines])))
def test_every_word_of_markdown_notes_comes_out_and_can_be_searched(lines):
    found = parsed("\n".join(lines), "notes.md", Kind.NOTES)

    for name in ("text", "chunk"):
        assert words_in(" ".join(part["text"] for part in found[name])) == words_in(" ".join(lines))


@settings(max_examples=15, derandomize=True, deadline=None)
@given(st.lists(st.text("abcxyzéЖ简历", min_size=4, max_size=4), min_size=3, max_size=3))
def test_every_word_of_an_old_word_file_comes_out(new_words):
    """No library writes the format, so words of the same length take the place of those in a saved file."""
    data = (Path(__file__).parent / "files" / "resume.doc").read_bytes()
    expected = text_of(data, "cv.doc")
    for old, new in zip(("José", "Mary", "ward"), new_words, strict=True):
        assert old in expected
        data, expected = data.replace(old.encode("utf-16-le"), new.encode("utf-16-le")), expected.replace(old, new)

    assert text_of(data, "cv.doc") == expected


def as_csv(rows):
    csv.writer(file := io.StringIO()).writerows(rows)
    return file.getvalue()


def as_xlsx(rows):
    book = openpyxl.Workbook()
    for at, row in enumerate(rows):
        (book.create_sheet() if at == 4 else book.worksheets[-1]).append(row)
    return saved(book)


@pytest.mark.parametrize(("extension", "write"), [("csv", as_csv), ("xlsx", as_xlsx)])
@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(st.lists(st.sampled_from(CELLS), min_size=1, max_size=3), min_size=1, max_size=7))
def test_every_word_of_a_list_is_in_a_question_or_is_declared_left_out(extension, write, templates):
    cells = iter(filled(cell for row in templates for cell in row))
    rows = [[next(cells) for _ in row] for row in templates]
    try:
        found = parsed(write(rows), f"list.{extension}", Kind.QUESTIONS)
    except Unreadable as refusal:
        assert refusal.reason in ("BAD_QUESTION_LIST", "NO_TEXT")
        return

    parts, left_out = [page["part"] for page in found["preview"]], found["summary"][0]["left_out"]
    labels = [row["cells"] for part in parts for row in part["rows"] if row["use"] in ("header", "topic")]
    assert words_in(str(parts)) == words_in(str(rows))
    if words_in(str(rows)) - words_in(str([found["question"], labels])):
        assert left_out["row_count"] or left_out["columns"]
