"""Cuts a stream into utterances at its pauses, so that the cost of a second does not grow with the answer."""

from dataclasses import dataclass

from greenroom_asr.tape import FRAME, samples

# (length so far, pause that ends it), in seconds. Whisper errs on fragments, so a short utterance waits for a clear
# pause. A long one takes the next breath, because its length is what the speaker waits for after finishing.
_ENDING_PAUSES = ((10.0, 0.2), (7.0, 0.5), (0.0, 1.2))
_LONGEST = samples(14.0)
_FORCED_CUT_WINDOW = samples(4.0)
# The detector is late for soft consonants, so an utterance keeps some audio on either side.
_MARGIN = samples(0.5)
# Anything briefer is a click or a cough.
_LEAST_VOICE = samples(0.15)


@dataclass(frozen=True, slots=True)
class Utterance:
    """Positions in samples, and how many of the samples between them are voice."""

    start: int
    end: int
    voiced: int


class Cutter:
    """Takes the detector's verdicts for the frames from `position` on. Utterances never overlap."""

    def __init__(self, position: int = 0) -> None:
        self._floor = position
        self._heard_until = position // FRAME * FRAME
        # The verdicts from the open utterance's first voice until now; empty between utterances.
        self._verdicts: list[int] = []
        self._pause = 0

    @property
    def next_frame(self) -> int:
        return self._heard_until // FRAME

    @property
    def needed_from(self) -> int:
        """No later utterance starts before this position."""
        return max(self._floor, self._heard_until - len(self._verdicts) * FRAME - _MARGIN)

    @property
    def open(self) -> Utterance | None:
        """What has been said since the last cut."""
        return self._utterance(len(self._verdicts), self._heard_until - max(0, self._pause - _MARGIN))

    def hear(self, verdict: int) -> Utterance | None:
        """Returns the utterance that this frame completes, if any."""
        self._heard_until += FRAME
        if not verdict and not self._verdicts:
            return None
        self._verdicts.append(verdict)
        self._pause = 0 if verdict else self._pause + FRAME
        length = len(self._verdicts) * FRAME
        if any(length - self._pause >= samples(said) and self._pause >= samples(gap) for said, gap in _ENDING_PAUSES):
            # The next word may follow at once, so half of the pause is left for its margin.
            return self._cut(len(self._verdicts), self._heard_until - self._pause + min(_MARGIN, self._pause // 2))
        if length >= _LONGEST:
            recent = range(len(self._verdicts) - _FORCED_CUT_WINDOW // FRAME, len(self._verdicts))
            faintest = min(recent, key=lambda frame: sum(self._verdicts[frame - 2 : frame + 1]))
            return self._cut(faintest, self._heard_until - (len(self._verdicts) - faintest) * FRAME)
        return None

    def flush(self) -> Utterance | None:
        return self._cut(len(self._verdicts), self._heard_until - max(0, self._pause - _MARGIN))

    def _utterance(self, frames: int, end: int) -> Utterance | None:
        voiced = (frames - self._verdicts[:frames].count(0)) * FRAME
        return Utterance(self.needed_from, end, voiced) if voiced >= _LEAST_VOICE else None

    def _cut(self, frames: int, end: int) -> Utterance | None:
        utterance = self._utterance(frames, end)
        if utterance:
            self._floor = end
        rest = self._verdicts[frames:]
        self._verdicts = rest if any(rest) else []
        return utterance
