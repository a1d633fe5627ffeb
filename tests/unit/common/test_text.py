import re
import string
import subprocess
import sys
from importlib import resources
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from greenroom_common.text.catalogue import Catalogue
from greenroom_common.text.sentences import BULLET, sentence_spans, sentences
from greenroom_common.text.words import search_terms


@pytest.mark.parametrize("package", ["greenroom_interview.texts", "greenroom_cli.practice"])
def test_both_languages_have_the_same_texts_with_the_same_blanks(package):
    def shape(entry):
        if isinstance(entry, dict):
            return {key: shape(value) for key, value in entry.items()}
        if isinstance(entry, list) and isinstance(entry[0], dict):
            return [shape(each) for each in entry]
        return {name for _, name, _, _ in string.Formatter().parse("".join(entry)) if name}

    english, chinese = map(shape, Catalogue(package).by_language.values())
    assert english == chinese


def test_every_text_that_the_interviewer_names_exists():
    catalogue = Catalogue("greenroom_interview.texts")
    sources = Path(str(resources.files("greenroom_interview"))).rglob("*.py")
    named = re.compile(r'(?<![.\w])(?:say|look_up)\(\s*[\w.]+,\s*"([\w.]+)"')
    keys = {key for source in sources for key in named.findall(source.read_text("utf-8"))}

    assert "probe.ask" in keys
    assert all(catalogue.look_up("en", key) for key in keys)


@given(st.text("aA1. \n。；•”中"), st.booleans())
def test_sentence_spans_cover_the_text(text, edited):
    assert "".join(text[start:end] for start, end in sentence_spans(text, edited=edited)) == text


def test_an_answer_is_split_without_trusting_its_capitals_or_spaces():
    text = "it locks, e.g. rows. then it waits.Next it\nwrites • Done"
    assert sentences(text) == ["it locks, e.g. rows.", "then it waits.", "Next it\nwrites", "Done"]


def test_a_document_is_not_split_at_abbreviations_or_names():
    first = "A Sr. Engineer at Acme Inc. for the U.S. Navy used System.Text daily."
    assert sentences(f"{first} 上线；复盘。", edited=True) == [first, "上线；", "复盘。"]


@pytest.mark.parametrize("mark", ["• ", "- ", "1. ", "(2) ", "3、", "（4）", "⑤", "120. "])
def test_a_bullet_is_matched_with_its_space(mark):
    assert BULLET.match(f"{mark}Item")[0] == mark


@pytest.mark.parametrize("text", ["-5 degrees", "3.5 times", "(555) 123-4567", "404.", "200、301"])
def test_a_number_is_not_a_bullet(text):
    assert not BULLET.match(text)


def test_search_terms_are_those_that_the_library_has_stored():
    assert search_terms("Ｃaching in C++ 幂等性") == ["cach", "in", "c++", "幂", "等", "性", "幂等", "等性"]


def test_no_dictionary_is_loaded_until_it_is_used():
    loaded = "import sys, greenroom_interview.main; print({'rjieba', 'opencc', 'bm25s'} & sys.modules.keys())"
    assert subprocess.check_output([sys.executable, "-c", loaded], text=True) == "set()\n"
