"""Recordings with their transcripts, and how results are scored against them."""

import csv
from dataclasses import dataclass
from itertools import cycle

import numpy as np
import soundfile
import soxr
from rapidfuzz.distance import Levenshtein

from greenroom_asr.tape import FRAME, SAMPLE_RATE, to_floats
from greenroom_asr.text import words
from greenroom_asr.voice import VoiceDetector, voice_model
from tests.support.mesh import LocalMesh

BYTES_PER_SECOND = 2 * SAMPLE_RATE


@dataclass(frozen=True)
class Clip:
    group: str
    language: str
    pcm: bytes
    transcript: str


def load_clips(folder):
    clips = []
    with (folder / "manifest.tsv").open(encoding="utf-8") as manifest:
        for row in csv.DictReader(manifest, delimiter="\t"):
            audio, rate = soundfile.read(folder / row["file"], dtype="int16", always_2d=True)
            pcm = soxr.resample(audio[:, 0], rate, SAMPLE_RATE).tobytes()
            english = "accented English" if "accented" in row["file"] else "native English"
            clips.append(
                Clip("Mandarin" if row["language"] == "zh" else english, row["language"], pcm, row["transcript"])
            )
    return clips


def joined(clips, seconds, first=0):
    """The English clips end to end from the `first`, over and over, until they last `seconds`."""
    english = [clip for clip in clips if clip.language == "en"]
    chosen, length = [], 0
    for clip in cycle(english[first % len(english) :] + english[: first % len(english)]):
        chosen.append(clip)
        length += len(clip.pcm)
        if length >= seconds * BYTES_PER_SECOND:
            break
    return chosen


def pcm_of(clips):
    return b"".join(clip.pcm for clip in clips)


def errors(heard, said):
    """Edits and reference length, in words or Chinese characters. Only case and punctuation are forgiven."""
    heard, said = (words(text.replace("-", " ")) for text in (heard, said))
    return np.array([Levenshtein.distance(heard, said), len(said)])


def voiced_times(pcm):
    return np.flatnonzero(VoiceDetector(voice_model()).hear(to_floats(pcm), last=True)) * FRAME / SAMPLE_RATE


def caption_lags(voiced, updates, until):
    """For every 0.1 s, how long ago the oldest speech without a caption was said.

    `updates` are pairs: when a caption came, and how many seconds of audio it covered.
    """
    lags = []
    for now in np.arange(0, until, 0.1):
        covered = max((seconds for at, seconds in updates if at <= now), default=0)
        waiting = voiced[np.searchsorted(voiced, covered) :]
        lags.append(max(0, now - waiting[0]) if len(waiting) else 0)
    return lags


def updates_in(recording):
    return [(at, (message["ed"] or 0) / 1000) for at, message in recording.messages]


def speech_mesh(stores, *, model=False, **settings):
    return LocalMesh(stores, model=model, settings={"rate_limits": False, **settings})
