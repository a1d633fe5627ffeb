from itertools import pairwise

from hypothesis import given
from hypothesis import strategies as st

from greenroom_asr.local.utterances import Cutter
from greenroom_asr.tape import FRAME, samples


def frames(*stretches):
    return [verdict for verdict, seconds in stretches for _ in range(samples(seconds) // FRAME)]


def cut(verdicts):
    cutter = Cutter()
    return [utterance for utterance in [*map(cutter.hear, verdicts), cutter.flush()] if utterance]


@given(st.lists(st.tuples(st.floats(0.2, 30), st.integers(90, 255), st.floats(0, 4)), max_size=8))
def test_all_speech_is_in_exactly_one_utterance_of_bounded_length(speech):
    verdicts = frames(*(part for said, level, pause in speech for part in ((level, said), (0, pause))))

    utterances = cut(verdicts)

    assert sum(utterance.voiced for utterance in utterances) == sum(map(bool, verdicts)) * FRAME
    assert all(first.end <= second.start for first, second in pairwise(utterances))
    assert all(utterance.end - utterance.start <= samples(15) for utterance in utterances)
    for utterance in utterances:
        inside = verdicts[utterance.start // FRAME : -(-utterance.end // FRAME)]
        assert sum(map(bool, inside)) * FRAME >= utterance.voiced


def test_a_hesitation_ends_a_long_utterance_but_not_a_short_one():
    assert len(cut(frames((255, 2), (0, 0.7), (255, 2)))) == 1
    assert len(cut(frames((255, 8), (0, 0.7), (255, 2)))) == 2


def test_speech_without_a_pause_is_cut_where_it_is_faintest():
    first, _ = cut(frames((255, 12), (100, 0.1), (255, 5)))

    assert samples(12) <= first.end <= samples(12.1)


def test_a_click_is_no_utterance():
    assert cut(frames((0, 1), (255, 0.1), (0, 3))) == []


def test_silence_is_not_kept():
    cutter = Cutter()
    for verdict in frames((0, 60)):
        cutter.hear(verdict)

    assert cutter.needed_from >= samples(59)
