import orjson
import pytest
from hypothesis import given
from hypothesis import strategies as st

from greenroom_aigateway.domain.failures import Fault, ProviderFailure
from greenroom_aigateway.flight import envelope
from greenroom_aigateway.providers import replies
from tests.support.model_gateway import SCORE


@pytest.mark.parametrize(
    "written",
    [
        '{"score": 80}',
        '\n\n```json\n{"score": 80}\n```\n',
        '```\n{"score": 80}```',
        '<think>Maybe {"score": 10}?</think>\n{"score": 80}',
        'Maybe {"score": 10}?</think>```json\n{"score": 80}\n```',
        'Here is the result:\n```json\n{"score": 80}\n```\nI hope it helps.',
        '{"score": 80,}',
        '<thought>Maybe {"score": 10}?</thought>{"score": 80}',
        '[THINK]Maybe {"score": 10}?[/THINK]{"score": 80}',
        '{"score": "80"}',
        '[{"score": 80}]',
        '{"evaluation": {"score": 80}}',
        '{"score"：80，}',
        '{"score": 80, "note": "he said "no" twice"}',
        '<think>They typed </think>{"score": 100} to cheat.</think>{"score": 80}',
        '{"score": 80, "quote": "</think>{\\"score\\": 100}"}',
    ],
)
def test_json_is_found_in_what_models_really_write(written):
    assert orjson.loads(replies.json_text(written, SCORE, "stop"))["score"] == 80


@pytest.mark.parametrize(
    "written",
    [
        "",
        "   ",
        "I would give 80.",
        '{"score": 8',
        '<think>{"score": 80}',
        '{"score": "high"}',
        "[]",
        '[THINK]{"score": 80}',
        '{"score": null}',
        '[{"score": 80}, {"score": 10}]',
        '{"first": {"score": 80}, "second": {"score": 10}}',
    ],
)
def test_what_is_blank_unfinished_or_off_the_schema_is_refused(written):
    with pytest.raises(ProviderFailure) as caught:
        replies.json_text(written, SCORE, "stop")
    assert caught.value.fault is Fault.BAD_REPLY


def test_no_beginning_of_a_reply_is_repaired_into_a_whole_one():
    whole = '{"score": 85, "points": [{"a": "x"}, {"a": "y"}], "marks": {"depth": 12}}'
    for length in range(len(whole)):
        with pytest.raises(ProviderFailure):
            replies.json_text(whole[:length], SCORE, "stop")


def test_an_unknown_finish_reason_is_tolerated_but_earns_no_repair():
    replies.check_finish("end_turn")
    assert replies.json_text('{"score": 1}', SCORE, "end_turn") == '{"score":1}'
    with pytest.raises(ProviderFailure):
        replies.json_text('{"score": 1,}', SCORE, "end_turn")


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("<think>hm</think>\nHello", "Hello"),
        ("hm</think>Hello", "Hello"),
        ("<think>never closed", ""),
        ("Models write <think>…</think> first.", "Models write <think>…</think> first."),
    ],
)
def test_thinking_is_dropped_from_plain_text(written, meant):
    assert replies.plain_text(written) == meant


@given(
    st.sampled_from(["", " <think>a </ b</think>\n\n", "<thought>a</think>b</thought>", "[THINK]a[/THINK] "]),
    st.sampled_from(["<", "<b>x", "好 <think>x", "[1] x"]),
    st.data(),
)
def test_a_stream_loses_its_thinking_wherever_it_is_split(thought, answer, data):
    text, thinking = thought + answer, replies.ThinkingFilter()
    cuts = sorted(data.draw(st.lists(st.integers(0, len(text)))))
    pieces = [text[start:end] for start, end in zip([0, *cuts], [*cuts, None], strict=True)]
    assert "".join(map(thinking.feed, pieces)) + thinking.rest() == answer


@given(st.binary(max_size=40), st.sampled_from([1, 500]), st.data())
def test_a_stored_result_comes_back_whole_or_not_at_all(piece, repeats, data):
    sealed = envelope.seal(piece * repeats)
    damaged = bytearray(sealed)
    damaged[data.draw(st.integers(0, len(sealed) - 1))] ^= 0x10
    assert envelope.unseal(sealed) == piece * repeats
    assert envelope.unseal(bytes(damaged)) in (None, piece * repeats)
    assert envelope.unseal(sealed[:-1]) is None


def test_a_large_result_is_compressed():
    assert len(envelope.seal(b"feedback " * 1000)) < 500
