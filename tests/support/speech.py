"""Synthesises English speech for tests, with a public-domain voice (LJSpeech) that runs on onnxruntime alone.

    write_wav(path, ANSWER)         # 16-bit mono
    pcm = speak("I wrote the tests.", sample_rate=48_000)

The voice takes phonemes, so it can say only the words in `_LEXICON`; add others as eSpeak's British English
writes them. The same text always gives the same audio.
"""

import json
import re
import wave
from functools import cache
from pathlib import Path

import numpy as np
import onnxruntime
import soxr
from huggingface_hub import hf_hub_download

ANSWER = "We put a queue in front of the database, and the service became much faster."

_VOICE = "rhasspy/piper-voices", "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx"
_LEXICON = dict(
    entry.split(":")
    for entry in """
    a:ɐ and:and became:bɪkˈeɪm because:bɪkˈʌz before:bɪfˈɔː cache:kˈaʃ data:dˈeɪtə database:dˈeɪtəbˌeɪs every:ˈɛvɹɪ
    faster:fˈastə for:fɔː front:fɹˈʌnt good:ɡˈʊd grafana:ɡɹəfˈɑːnə i:aɪ in:ɪn is:ɪz it:ɪt kyverno:kaɪvˈɜːnəʊ
    much:mˈʌtʃ my:maɪ night:nˈaɪt of:ɒv on:ˈɒn our:aʊə project:pɹˈɒdʒɛkt put:pˌʊt queue:kjˈuː ran:ɹˈan
    service:sˈɜːvɪs slow:slˈəʊ team:tˈiːm tests:tˈɛsts the:ðə them:ðˌɛm then:ðˈɛn to:tə uh:ˈʌ um:ˈʌm used:jˈuːzd
    very:vˈɛɹɪ was:wɒz we:wiː with:wɪð wrote:ɹˈəʊt
    docker:dˈɒkə kafka:kˈafkə kubernetes:kˌuːbənˈɛtiːz mongodb:mˈɒŋɡəʊdˌiːbˈiː nginx:ˈɛndʒɪnˈɛks python:pˈaɪθən
    redis:ɹˈɛdɪs
    """.split()  # noqa: SIM905
)


@cache
def _voice():
    repository, model = _VOICE
    config = json.loads(Path(hf_hub_download(repository, f"{model}.json")).read_bytes())
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    return onnxruntime.InferenceSession(hf_hub_download(repository, model), options), config


@cache
def speak(text, sample_rate=16_000):
    """Returns 16-bit little-endian mono PCM."""
    session, config = _voice()
    phonemes = re.sub("[a-z]+", lambda word: _LEXICON[word[0]], text.lower())
    ids = config["phoneme_id_map"]
    sequence = [number for phoneme in f"^{phonemes}" for number in ids[phoneme] + ids["_"]] + ids["$"]
    inputs = {
        "input": np.array([sequence], np.int64),
        "input_lengths": np.array([len(sequence)], np.int64),
        "scales": np.array([0, 1, 0], np.float32),  # No noise, normal speed.
    }
    audio = soxr.resample(session.run(None, inputs)[0].ravel(), config["audio"]["sample_rate"], sample_rate)
    return (audio / np.abs(audio).max() * 20_000).astype("<i2").tobytes()


def silence(seconds, sample_rate=16_000):
    return bytes(2 * round(seconds * sample_rate))


def write_wav(path, text=ANSWER, sample_rate=48_000, *, silence_after_seconds=2):
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, sample_rate, 0, "NONE", ""))
        file.writeframes(
            silence(0.3, sample_rate) + speak(text, sample_rate) + silence(silence_after_seconds, sample_rate)
        )
    return path
