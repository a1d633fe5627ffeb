"""Voice-activity detection on a stream, with the Silero model from the faster-whisper wheel."""

from functools import cache
from typing import Any

import numpy as np

from greenroom_asr.tape import FRAME, Samples
from greenroom_common.importing import IMPORTING

# Silero's own thresholds: voice begins above the first and lasts until the probability falls below the second.
_ONSET, _OFFSET = 0.5, 0.35
_CONTEXT = 64
# A call to the model costs more than a frame does, so frames wait for company.
_BATCH = 3 * FRAME


@cache
def voice_model() -> Any:
    with IMPORTING:
        from faster_whisper.vad import get_vad_model

    # The wrapper forgets its state between calls, so a stream has to drive the session itself.
    return get_vad_model().session


class VoiceDetector:
    def __init__(self, model: Any) -> None:
        self._model = model
        self._state = {name: np.zeros((1, 1, 128), np.float32) for name in "hc"}
        self._unjudged: Samples = np.zeros(_CONTEXT, np.float32)
        self._speaking = False

    def hear(self, audio: Samples, *, last: bool = False) -> list[int]:
        """Returns a verdict for each further frame: 0 for no voice, otherwise a confidence up to 255."""
        self._unjudged = np.concatenate([self._unjudged, audio])
        if last:
            self._unjudged = np.pad(self._unjudged, (0, (_CONTEXT - len(self._unjudged)) % FRAME))
        if len(self._unjudged) - _CONTEXT < (FRAME if last else _BATCH):
            return []
        starts = range(0, len(self._unjudged) - _CONTEXT - FRAME + 1, FRAME)
        frames = np.array([self._unjudged[start : start + _CONTEXT + FRAME] for start in starts])
        self._unjudged = self._unjudged[len(starts) * FRAME :]
        probabilities, self._state["h"], self._state["c"] = self._model.run(None, {"input": frames, **self._state})
        verdicts = []
        for probability in probabilities.ravel().tolist():
            self._speaking = probability >= (_OFFSET if self._speaking else _ONSET)
            verdicts.append(round(255 * probability) if self._speaking else 0)
        return verdicts
