from hypothesis import given
from hypothesis import strategies as st

from greenroom_asr.assembler import REORDER_WINDOW, Assembler, Segment
from greenroom_asr.text import join

SENTENCES = st.lists(
    st.lists(st.sampled_from(["very", "good", "荣耀", "这款", "Go"]), min_size=1, max_size=4), max_size=4
)


def assemble(*segments):
    assembler = Assembler()
    for segment in segments:
        assembler.apply(segment)
    return assembler


def text_of(*segments):
    return assemble(*segments).transcript.snapshot


def with_interims(sentences):
    segments = []
    for index, sentence in enumerate(sentences):
        for heard in range(1, len(sentence)):
            segments.append(Segment(len(segments), join(sentence[:heard]), False, bg=index * 1000))
        segments.append(Segment(len(segments), join(sentence), True, bg=index * 1000, ed=index * 1000 + 900))
    return segments


def with_corrections(sentences):
    segments = []
    for sentence in sentences:
        first = len(segments)
        segments.append(Segment(first, sentence[0], pgs="apd"))
        for heard in range(2, len(sentence) + 1):
            segments.append(Segment(len(segments), join(sentence[:heard]), pgs="rpl", rg=(first, len(segments) - 1)))
    return segments


def with_times_only(sentences):
    segments = []
    for index, sentence in enumerate(sentences):
        for heard in range(1, len(sentence) + 1):
            segments.append(
                Segment(len(segments), join(sentence[:heard]), bg=index * 1000, ed=index * 1000 + heard * 200)
            )
    return segments


@given(SENTENCES, st.sampled_from([with_interims, with_corrections, with_times_only]), st.data())
def test_any_order_and_any_duplicates_give_what_was_said(sentences, style, data):
    segments = style(sentences)
    duplicates = data.draw(st.lists(st.sampled_from(segments), max_size=6)) if segments else []
    assembler = assemble(*data.draw(st.permutations(segments + duplicates)))
    said = join(word for sentence in sentences for word in sentence)

    assert assembler.transcript.snapshot == said
    assembler.settle()
    assert (assembler.transcript.committed, assembler.transcript.live) == (said, "")


ANY_SEGMENT = st.builds(
    Segment,
    id=st.integers(0, 24),
    text=st.text("ab 好，.", max_size=6),
    final=st.sampled_from([None, False, True]),
    pgs=st.sampled_from([None, None, "apd", "rpl", "odd"]),
    rg=st.none() | st.tuples(st.integers(0, 24), st.integers(0, 24)),
    bg=st.none() | st.integers(0, 50),
    ed=st.none() | st.integers(0, 50),
)


@given(st.lists(ANY_SEGMENT | st.sampled_from(["settle", "abandon"]), max_size=50))
def test_committed_text_only_grows_and_revisions_count_changes(steps):
    assembler = Assembler()
    for step in steps:
        before = assembler.transcript
        assembler.apply(step) if isinstance(step, Segment) else getattr(assembler, step)()
        after = assembler.transcript

        assert after.committed.startswith(before.committed)
        assert after.revision - before.revision == ((after.committed, after.live) != (before.committed, before.live))


def test_finals_are_committed_and_the_interim_is_live():
    transcript = assemble(*with_interims([["It", "works."], ["Very", "very", "well"]])[:-1]).transcript

    assert (transcript.committed, transcript.live) == ("It works.", " Very very")


def test_a_final_waits_for_a_missing_number_but_not_for_good():
    assembler = assemble(Segment(1, "One.", True))
    assert assembler.transcript.committed == ""

    for number in range(2, REORDER_WINDOW + 1):
        assembler.apply(Segment(number, "two", False))
    assert assembler.transcript.committed == "One."

    assembler.apply(Segment(0, "Late.", True, bg=0))
    assert assembler.transcript.committed == "One. Late."


def test_an_interim_whose_final_never_came_is_kept():
    assert text_of(Segment(0, "first thought", False, bg=0), Segment(2, "and so on", False, bg=5000)) == (
        "first thought and so on"
    )


def test_an_empty_final_withdraws_its_interim_but_an_empty_interim_does_not():
    assert text_of(Segment(0, "uh", False), Segment(1, "", True)) == ""
    assert text_of(Segment(0, "uh", False), Segment(1, "", False)) == "uh"


def test_a_replacement_without_a_range_deletes_nothing():
    assert text_of(Segment(0, "今天", pgs="apd"), Segment(1, "我们", pgs="rpl")) == "今天我们"


def test_a_replacement_of_committed_text_adds_only_its_new_words():
    assert text_of(Segment(0, "今天我门", True), Segment(1, "今天我们来聊", pgs="rpl", rg=(0, 0))) == "今天我门来聊"
    assert text_of(Segment(0, "we use", True), Segment(1, "we use Go", pgs="rpl", rg=(0, 0))) == "we use Go"


def test_without_instructions_both_time_and_wording_must_agree():
    old = Segment(0, "we used a cash", bg=0, ed=1000)

    assert text_of(old, Segment(1, "we used a cache", bg=400, ed=1400)) == "we used a cache"
    assert text_of(old, Segment(1, "we used a cache", bg=410, ed=1410)) == "we used a cash we used a cache"
    assert text_of(old, Segment(1, "then it broke", bg=100, ed=1100)) == "we used a cash then it broke"
    assert text_of(old, Segment(1, "then it broke", bg=0, ed=1000)) == "then it broke"
    assert text_of(old, Segment(1, "used a", bg=200, ed=700)) == "we used a cash"


def test_a_longer_version_replaces_all_the_pieces_that_it_covers():
    pieces = Segment(0, "今天", bg=0, ed=400), Segment(1, "我们", bg=400, ed=800)

    assert text_of(*pieces, Segment(2, "今天我们来聊", bg=0, ed=1200)) == "今天我们来聊"


def test_words_said_twice_stay():
    assert text_of(Segment(0, "王者荣耀", bg=0, ed=900), Segment(1, "荣耀典藏", bg=850, ed=1800)) == "王者荣耀荣耀典藏"


def test_abandoned_text_shows_until_it_is_heard_again():
    assembler = assemble(Segment(0, "One.", True, bg=0, ed=900), Segment(1, "two", False, bg=1000))

    assembler.abandon()
    assert (assembler.transcript.snapshot, assembler.committed_until_ms) == ("One. two", 900)
    assembler.apply(Segment(assembler.next_id, "Two three.", True, bg=1000, ed=2000))
    assert assembler.transcript.committed == "One. Two three."
