"""What is done with a model's output. The real tokenizer is used, and the model's replies are scripted."""

from types import SimpleNamespace

import numpy as np
import pytest

from greenroom_asr.local.conversion import whisper_recipe
from greenroom_asr.local.whisper import Whisper
from greenroom_asr.settings import Settings
from greenroom_asr.tape import samples
from greenroom_asr.text import Language

CLIP = np.zeros(samples(4), np.float32)
SAID = "We moved the reads to a replica."


@pytest.fixture(scope="module")
def whisper():
    return Whisper(whisper_recipe("openai/whisper-tiny", Settings().cache_dir).ensure(), workers=1)


@pytest.fixture
def reply(whisper, monkeypatch):
    def script(*texts):
        results = [SimpleNamespace(sequences_ids=[whisper._encode(t)], scores=[0], no_speech_prob=0) for t in texts]
        monkeypatch.setattr(whisper, "_model", SimpleNamespace(generate=lambda *_, **__: [results.pop(0)]))

    return script


@pytest.mark.parametrize(
    ("readings", "kept"),
    [
        ([SAID], SAID),
        ([f"{SAID} {SAID}", SAID], SAID),
        ([f"{SAID} {SAID}", f"{SAID} {SAID}"], f"{SAID} {SAID}"),
        (["I agree. I agree.", "I agree."], "I agree."),
        (["We moved.", SAID], SAID),
        (["<|0.00|> We moved the reads<|1.50|>", f"<|0.00|> {SAID}<|3.60|>"], SAID),
        (["We moved.", "Moved."], "We moved."),
        (["We" + " no," * 40, SAID], SAID),
        (["We" + " no," * 40] * 2, "We no,"),
    ],
)
def test_a_doubtful_reading_is_checked_against_a_full_window(whisper, reply, readings, kept):
    reply(*readings)

    assert whisper.transcribe(CLIP, 4, Language.ENGLISH, ()) == kept


def test_chinese_is_simplified_and_punctuated_but_its_terms_are_untouched(whisper, reply):
    reply("我們用Node.js, 數據庫是MySQL 8.0,對嗎?還有.NET")

    assert whisper.transcribe(CLIP, 4, Language.CHINESE, ()) == "我们用Node.js，数据库是MySQL 8.0，对吗？还有.NET。"


def test_a_draft_has_no_closing_stop_and_never_shows_a_loop(whisper, reply):
    reply("We moved the...", " no," * 40)

    assert whisper.draft([CLIP], Language.ENGLISH) + whisper.draft([CLIP], Language.ENGLISH) == ["We moved the", ""]
