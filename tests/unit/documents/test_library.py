from itertools import islice, pairwise

from hypothesis import given, settings
from hypothesis import strategies as st

from greenroom_common.memory import free_bytes
from greenroom_common.text.words import search_terms
from greenroom_documents.api.sampling import spread
from greenroom_documents.ingest.memory_pressure import MAX_PAUSE_SECONDS, MemoryPressure
from greenroom_documents.limits import Kind
from greenroom_documents.parts import Block
from greenroom_documents.search import ranking
from greenroom_documents.search.chunking import CHUNK_WIDTH, Chunker
from tests.support.documents import book, parsed, sentences, text_of

NOTES = """# Redis
## Contents
Persistence, eviction and everything else that follows below.
## Persistence
Redis can keep data in two ways:
- RDB writes snapshots
- AOF logs every write
```sh
# What is this comment?
```
## Eviction
Q1: What does LRU evict?
A: The key unused for longest. Redis samples keys
to approximate it.

2. 什么是缓存穿透？答：查询不存在的数据。可以用布隆过滤器。

Is this left unanswered?
"""


def chunks_of(texts):
    chunker = Chunker()
    return [*(c for text in texts for c in chunker.add(Block(text), opens_section=False)), *chunker.finish()]


def test_headings_and_pairs_become_questions_that_cite_their_passage():
    records = parsed(NOTES, "redis.md", Kind.NOTES)

    assert [(question["text"], question["key_points"]) for question in records["question"]] == [
        ("On “Redis”: what can you tell me about “Persistence”?", ["RDB writes snapshots", "AOF logs every write"]),
        ("What does LRU evict?", ["The key unused for longest.", "Redis samples keys to approximate it."]),
        ("什么是缓存穿透？", ["查询不存在的数据。", "可以用布隆过滤器。"]),
    ]
    for question in records["question"]:
        assert question["key_points"][0] in records["chunk"][question["chunk"]]["text"]


def test_plain_text_notes_give_questions_from_their_titles_and_short_answers():
    notes = "Leases\nA lease is a lock that expires by itself.\n\nWho renews it?\n\nIts holder\n\n"
    notes += "一、缓存\n缓存把常用的数据放在更快的存储里，减少查询。"

    assert [(each["text"], each["key_points"][0][:10]) for each in parsed(notes, "n.txt", Kind.NOTES)["question"]] == [
        ("What can you tell me about “Leases”?", "A lease is"),
        ("Who renews it?", "Its holder"),
        ("请讲讲“缓存”。", "缓存把常用的数据放在"),
    ]


def test_notes_saved_again_from_their_extracted_text_give_the_same_passages_and_questions():
    original = parsed(NOTES, "redis.md", Kind.NOTES)

    corrected = parsed(text_of(NOTES, "redis.md", Kind.NOTES), "correction.txt", Kind.NOTES)

    assert corrected == original


def test_long_markdown_loses_nothing_where_it_is_cut_into_parts():
    notes = book(80, "md")

    assert text_of(notes, "book.md", Kind.NOTES).split() == notes.decode().split()


def test_neighbouring_passages_share_a_sentence():
    chunks = chunks_of([" ".join(islice(sentences(1), 60))])

    assert len(chunks) > 5
    assert all(after.text.split(".")[0] in before.text for before, after in pairwise(chunks))


@settings(max_examples=60)
@given(st.lists(st.tuples(st.text("ab 汉。.A", min_size=1, max_size=12), st.integers(1, 150)), max_size=8))
def test_passages_are_bounded_and_hold_every_character_in_order(paragraphs):
    texts = [text * times for text, times in paragraphs]

    chunks = chunks_of(texts)

    assert all(len(chunk.text) <= CHUNK_WIDTH for chunk in chunks)
    assert [chunk.number for chunk in chunks] == list(range(len(chunks)))
    remaining = iter("".join(chunk.text for chunk in chunks))
    assert all(character in remaining for character in "".join(texts).replace(" ", ""))


def test_keywords_match_stems_chinese_and_names_with_symbols():
    texts = ["Indexing speeds up queries.", "布隆过滤器防止缓存穿透", "Templates in C++", "Pointers in C"]
    index = ranking.KeywordIndex(" ".join(search_terms(text)) for text in texts)

    def found(query):
        return ranking.best(index.scores(query), [True], [len(texts)])

    assert [found(query) for query in ("INDEXES", "什么是缓存穿透", "what is in c++", "zebra", "?!")] == [
        [0],
        [1],
        [2],
        [],
        [],
    ]


def test_fusion_prefers_what_both_rankings_found():
    assert [number for number, _ in ranking.fuse([[1, 2, 3], [4, 3]])] == [3, 1, 4, 2]


@given(st.lists(st.integers(0, 40), min_size=1, max_size=5), st.integers(0, 60), st.text(max_size=4))
def test_a_draw_is_repeatable_fair_and_has_no_repeats(counts, wanted, seed):
    picks = spread(counts, wanted, seed)

    assert picks == spread(counts, wanted, seed)
    assert len(set(picks)) == len(picks) == min(wanted, sum(counts))
    shares = [sum(position == at for position, _ in picks) for at in range(len(counts))]
    assert all(share == count or share >= max(shares) - 1 for share, count in zip(shares, counts, strict=True))


def test_intake_pauses_when_memory_is_short_resumes_at_a_higher_mark_and_never_pauses_for_good():
    machine = {"free": 0, "now": 0}
    memory = MemoryPressure(100, lambda: machine["free"], lambda: machine["now"])

    def has_room(**state):
        machine.update(state)
        return memory.has_room()

    assert [has_room(free=free) for free in (110, 90, 110, 130, 90)] == [True, False, False, True, False]
    assert has_room(now=MAX_PAUSE_SECONDS + 1)


def test_a_containers_limit_counts_before_the_machines(tmp_path):
    (tmp_path / "memory.max").write_text("1000\n")
    (tmp_path / "memory.stat").write_text("anon 700\nfile 250\n")

    assert free_bytes(tmp_path) == 300
