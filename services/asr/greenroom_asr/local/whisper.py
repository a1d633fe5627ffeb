"""Runs one Whisper model on utterances. Calls block, and may come from several threads at once."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import ctranslate2
import numpy as np
from faster_whisper.feature_extractor import FeatureExtractor
from opencc import OpenCC
from tokenizers import Tokenizer

from greenroom_asr.tape import SAMPLE_RATE, Samples, samples
from greenroom_asr.text import Language, words
from greenroom_common.text.language import HAN

# Whisper was trained on 30 s windows. This much padding is as accurate and several times faster; less is not.
_SHORTEST_WINDOW = samples(10)
_LEAST_PADDING = samples(2)
_FULL_WINDOW = samples(30)
_ENCODER_STEP = 320

# Whisper continues in the manner of its prompt: punctuated, in Simplified characters, with hesitations left in.
_MANNER = {
    Language.ENGLISH: " Um, so I, uh, worked on, like, a few things, and, um, you know, it went well.",
    Language.CHINESE: "嗯，好的。呃，以下是我的回答。",
}
_TERM_FORMAT = {Language.ENGLISH: " {},", Language.CHINESE: "{}，"}
_TERM_TOKENS = 120
# More than anyone can say, so a result that reaches it is a loop.
_TOKENS_PER_SECOND = {Language.ENGLISH: 10, Language.CHINESE: 14}
# A reading that has fewer words, or that ends further from the end of its clip, has probably skipped some.
_FEWEST_WORDS_PER_SECOND = {Language.ENGLISH: 0.75, Language.CHINESE: 1.5}
_MOST_UNREAD_SECONDS = 2.0
# Whisper's own test for a window with no speech.
_NO_SPEECH_PROBABILITY, _LOW_LOG_PROBABILITY = 0.6, -1.0

# Four or more words said twice running, or a whole reading that is nothing but repetition.
_REPEATED_PHRASE = re.compile(r"(?<!\S)((?:\S+ ){4,}?)\1|^(.+? )\2+$")
_LOOP = re.compile(r"(.+?)\1{3,}")
_PUNCTUATION_BY_CHINESE = re.compile(rf"(?<=[{HAN}])[,.?!](?![A-Za-z.])\s*|[,?!]\s*(?=[{HAN}])")
_FULL_WIDTH = str.maketrans(",.?!", "，。？！", " ")


@dataclass(frozen=True, slots=True)
class _Reading:
    text: str
    looped: bool
    unread_seconds: float


class Whisper:
    def __init__(self, folder: Path, *, workers: int) -> None:
        # Threads that share one call wait for each other by spinning, which is ruinous on a busy machine.
        self._model = ctranslate2.models.Whisper(
            str(folder), compute_type="int8", inter_threads=workers, intra_threads=1
        )
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._features = FeatureExtractor(feature_size=self._model.n_mels)
        # Text tokens come before the first of these, and times after the second.
        self._end_of_text, self._no_times = self._special("endoftext", "notimestamps")
        self._simplified = OpenCC("t2s")
        # The makers suppress symbols to keep out notes such as [music], but C++, C# and TCP/IP need these.
        symbols = json.loads((folder / "config.json").read_bytes())["suppress_ids"]
        self._suppressed = [token for token in symbols if self._tokenizer.decode([token]) not in ("+", "++", "#", "/")]

    def draft(self, clips: Sequence[Samples], language: Language) -> list[str]:
        """Quick readings of utterances in progress. A batch shares each pass over the decoder's weights."""
        # No prompt: a batch needs one for all its speakers, and a small model invents the hesitations it is shown.
        readings = self._read(clips, language, [], timed=False)
        # Whisper closes every clip with a full stop, even in mid-sentence.
        return ["" if reading.looped else reading.text.rstrip(".。…-— ") for reading in readings]

    def transcribe(self, clip: Samples, voiced_seconds: float, language: Language, terms: Sequence[str]) -> str:
        [first] = self._read([clip], language, self._prompt(language, terms), timed=True)
        said = words(first.text)
        sparse = (
            len(said) < int(voiced_seconds * _FEWEST_WORDS_PER_SECOND[language])
            or first.unread_seconds > _MOST_UNREAD_SECONDS
        )
        if not (first.looped or sparse or _REPEATED_PHRASE.search(" ".join([*said, ""]))):
            return first.text
        # A short window or a prompt can make Whisper repeat or skip. Without them it shows what was really said.
        [second] = self._read([clip], language, [], timed=True, window=_FULL_WINDOW)
        if second.looped:
            return _LOOP.sub(r"\1", first.text) if first.looped else first.text
        return first.text if sparse and not first.looped and len(words(second.text)) <= len(said) else second.text

    def _prompt(self, language: Language, terms: Sequence[str]) -> list[int]:
        """Earlier speech is left out on purpose: Whisper skips words that its prompt has just said."""
        hints: list[int] = []
        for term in terms:
            well_known = len(self._encode(f" {term.lower()}")) == 1 or len(self._encode(term)) == 1
            tokens = self._encode(_TERM_FORMAT[language].format(term))
            if not well_known and len(hints) + len(tokens) <= _TERM_TOKENS:
                hints = tokens + hints  # What is nearest to the speech counts most.
        return [*self._special("startofprev"), *hints, *self._encode(_MANNER[language])]

    def _read(
        self, clips: Sequence[Samples], language: Language, prompt: list[int], *, timed: bool, window: int = 0
    ) -> list[_Reading]:
        """Asking for times costs a few tokens, and stops a prompted model from dropping whole clauses."""
        longest = max(map(len, clips))
        window = window or max(_SHORTEST_WINDOW, longest + _LEAST_PADDING) // _ENCODER_STEP * _ENCODER_STEP
        features = np.stack([self._features(np.pad(clip, (0, window - len(clip))), padding=0) for clip in clips])
        prompt = (
            prompt + self._special("startoftranscript", language, "transcribe") + ([] if timed else [self._no_times])
        )
        limit = _token_limit(longest, language)
        results = self._model.generate(
            ctranslate2.StorageView.from_array(np.ascontiguousarray(features)),
            [prompt] * len(clips),
            beam_size=1,
            # CTranslate2 generates at most half of this, and at most what the prompt leaves of it.
            max_length=limit + max(limit, len(prompt)),
            suppress_tokens=self._suppressed,
            return_scores=True,
            return_no_speech_prob=True,
        )
        readings = []
        for clip, result in zip(clips, results, strict=True):
            [tokens] = result.sequences_ids
            noise = result.no_speech_prob > _NO_SPEECH_PROBABILITY and result.scores[0] < _LOW_LOG_PROBABILITY
            text = "" if noise else self._written(tokens, language)
            closed = bool(tokens) and tokens[-1] > self._no_times
            unread = len(clip) - (tokens[-1] - self._no_times - 1) * _ENCODER_STEP if closed else 0
            readings.append(_Reading(text, len(tokens) >= _token_limit(len(clip), language), unread / SAMPLE_RATE))
        return readings

    def _written(self, tokens: list[int], language: Language) -> str:
        # A Chinese character may span tokens, and a clip may end inside one.
        text: str = (
            self._tokenizer.decode([token for token in tokens if token < self._end_of_text])
            .replace("\ufffd", "")
            .strip()
        )
        if language is Language.CHINESE:
            # Nothing else would part this utterance from the next, since Chinese has no spaces.
            text += "。" if text[-1:].isalnum() else ""
            text = _PUNCTUATION_BY_CHINESE.sub(
                lambda mark: mark[0].translate(_FULL_WIDTH), self._simplified.convert(text)
            )
        return text if words(text) else ""

    def _encode(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(text, add_special_tokens=False).ids)

    def _special(self, *names: str) -> list[int]:
        return self._encode("".join(f"<|{name}|>" for name in names))


def _token_limit(length: int, language: Language) -> int:
    return 10 + length * _TOKENS_PER_SECOND[language] // SAMPLE_RATE
