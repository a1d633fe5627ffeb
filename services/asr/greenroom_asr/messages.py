"""A stream's transcript and delivery as they go on the wire."""

from greenroom.asr.v1 import asr_pb2, delivery_pb2
from greenroom_asr.assembler import Transcript
from greenroom_asr.delivery import Timing, Wording
from greenroom_asr.text import Language

_PACE_UNITS = {Language.ENGLISH: delivery_pb2.PACE_UNIT_WORDS, Language.CHINESE: delivery_pb2.PACE_UNIT_CHARACTERS}
_MAX_FILLERS = 32


class Reporter:
    """Counts committed words once, so that an update late in a long answer costs no more than an early one."""

    def __init__(self, language: Language, timing: Timing) -> None:
        self._language = language
        self._timing = timing
        self._committed = Wording()
        self._counted = 0

    def report(self, transcript: Transcript) -> asr_pb2.Transcript:
        self._committed += Wording.of(transcript.committed[self._counted :])
        self._counted = len(transcript.committed)
        message = asr_pb2.Transcript(
            revision=transcript.revision,
            snapshot=transcript.snapshot,
            committed_text=transcript.committed,
            live_text=transcript.live,
            delivery=self._delivery(self._committed + Wording.of(transcript.live)),
        )
        if last := transcript.last:
            segment = asr_pb2.Transcript(
                segment_id=last.id,
                segment_text=last.text,
                pgs=last.pgs,
                rg=last.rg,
                bg=last.bg,
                ed=last.ed,
                finalized=bool(last.final),
            )
            message.MergeFrom(segment)
        return message

    def _delivery(self, wording: Wording) -> delivery_pb2.Delivery:
        timing = self._timing if wording.word_count else Timing()
        return delivery_pb2.Delivery(
            duration_seconds=round(timing.duration_seconds, 1),
            pace_per_minute=round(timing.pace_per_minute(wording)),
            pace_unit=_PACE_UNITS[self._language],
            long_pause_count=timing.long_pause_count,
            longest_pause_seconds=round(timing.longest_pause_seconds, 1),
            filler_count=wording.fillers.total(),
            fillers=[delivery_pb2.Filler(word=word, count=n) for word, n in wording.fillers.most_common(_MAX_FILLERS)],
        )
