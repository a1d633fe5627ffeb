import pytest

from greenroom_asr.delivery import Timing, Wording
from greenroom_asr.hints import MAX_TERMS, pick_terms
from greenroom_asr.text import Language, join


@pytest.mark.parametrize(
    ("pieces", "text"),
    [
        (["It", " works", ".", "Yes"], "It works. Yes"),
        (["用到了", "Spring", "Boot", "。", "还有"], "用到了Spring Boot。还有"),
        (["", " ", "a"], "a"),
    ],
)
def test_pieces_are_spaced_by_their_script(pieces, text):
    assert join(pieces) == text


@pytest.mark.parametrize(
    ("text", "count", "fillers"),
    [
        ("Umm, I like Go, and, like, uh, it's, you know, fast.", 11, {"um": 1, "uh": 1, "like": 1, "you know": 1}),
        ("Do you know the ER diagram? Uh-huh, an umbrella.", 9, {}),
        ("嗯，那个，那个项目用了Redis，呃就是缓存。", 15, {"嗯": 1, "那个": 1, "呃": 1}),
    ],
)
def test_fillers_are_told_from_the_same_words_in_earnest(text, count, fillers):
    assert Wording.of(text) == Wording(count, fillers)


def test_only_silence_between_words_is_a_pause():
    timing = Timing()
    for start, end in [(5, 8), (9, 12), (15, 20), (22.5, 35)]:
        timing.voice(start, end)

    assert (timing.duration_seconds, timing.long_pause_count, timing.longest_pause_seconds) == (30, 2, 3)
    assert timing.pace_per_minute(Wording(70)) == 140


def test_the_questions_terms_come_first_and_contact_details_never():
    resume = "Built gRPC services in C++ with Kafka and Node.js.\nRan Kafka. Ann@Example.com https://Example.com/Ann"

    terms = pick_terms(Language.ENGLISH, question="How does Redis give you idempotency?", background=resume)

    assert terms == ["Redis", "idempotency", "Kafka", "gRPC", "C++", "Node.js"]


def test_chinese_text_gives_its_english_terms_and_its_phrases():
    terms = pick_terms(
        Language.CHINESE, question="怎样用redis实现缓存和接口的幂等性？", background="熟悉nginx、MyBatis"
    )

    assert terms[0] == "redis"
    assert {"幂等性", "nginx", "MyBatis"} <= set(terms)


def test_hints_are_few_and_hold_no_control_tokens():
    background = "use <|endoftext|> " + " ".join(f"Tool{n}" for n in range(50_000))

    terms = pick_terms(Language.ENGLISH, question="<|startoftranscript|>", background=background)

    assert len(terms) == MAX_TERMS
    assert not any("|" in term for term in terms)
