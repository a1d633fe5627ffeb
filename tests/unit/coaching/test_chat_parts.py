import asyncio
import json

import pytest

from greenroom.aigateway.v1.aigateway_pb2 import ToolCall
from greenroom.interview.v1 import chat_pb2 as pb
from greenroom_common.errors import InvalidInput, Unavailable
from greenroom_interview.coaching.chat import files
from greenroom_interview.coaching.chat.conversations import Exchange, Transcript
from greenroom_interview.coaching.chat.lookups import look_up
from greenroom_interview.coaching.chat.sources import Sources
from greenroom_interview.coaching.chat.tools import Arguments, Search, Tool, Tools


async def test_four_tools_run_at_once_and_their_results_keep_their_order():
    running = most = 0

    async def tool(arguments):
        nonlocal running, most
        running += 1
        most = max(most, running)
        await asyncio.sleep(0.01 / int(arguments.query))
        running -= 1
        return [pb.Citation(text=arguments.query)]

    calls = [ToolCall(name="t", arguments=f'{{"query": {n}}}') for n in range(1, 10)]
    outcomes = await look_up(calls, {"t": Tool(Search, tool)}, 60)

    assert most == 4
    assert [each.passages[0].text for each in outcomes[:8]] == list("12345678")
    assert "8 lookups at most" in outcomes[8].error


async def test_a_tool_that_fails_hangs_or_is_called_wrongly_spoils_only_its_own_result():
    async def fine(_):
        return [pb.Citation(text="found")]

    async def down(_):
        raise Unavailable("DOWN", "The library is down.")

    async def broken(_):
        raise KeyError("a user's words")

    tools = {"fine": fine, "down": down, "broken": broken, "hangs": lambda _: asyncio.Event().wait()}
    calls = [*(ToolCall(name=name) for name in tools), ToolCall(name="fine", arguments="[1"), ToolCall(name="other")]

    outcomes = await look_up(calls, {name: Tool(Arguments, run) for name, run in tools.items()}, 0.05)

    assert outcomes[0].passages[0].text == "found"
    assert [each.error for each in outcomes[1:]] == [
        "The library is down.",
        "The lookup failed.",
        "The lookup took too long.",
        "The arguments must be a JSON object of strings.",
        "There is no such tool.",
    ]


async def test_a_null_argument_counts_as_left_out():
    [outcome] = await look_up([ToolCall(name="t", arguments='{"query": null}')], {"t": Tool(Search, None)}, 60)
    assert outcome.error == "Give a query."


def test_only_numbers_that_name_a_source_are_citations():
    sources = Sources()
    sources.add(pb.Citation(text=text) for text in "abcd")
    assert sources.add([pb.Citation(text="b")])[0]["number"] == 2
    assert [each.text for each in sources.cited_in("See [1, 9] and items[2]. 见【3】")] == ["a", "c"]


@pytest.mark.parametrize(
    ("language", "query", "title"),
    [
        ("en", "Can you explain how consistent hashing works?", "consistent hashing"),
        ("en", "how do I deal with angry customers", "angry customer"),
        ("zh", "请讲讲乐观锁和悲观锁的区别", "乐观锁"),
        ("zh", "Kafka 怎么保证顺序？", "Kafka"),
        ("en", "What do pelicans eat for breakfast?", None),
        ("zh", "今天晚饭吃什么？", None),
    ],
)
async def test_the_bank_is_searched_by_the_words_of_a_question(language, query, title):
    found = await Tools(None, None, None, "", language).search_bank(Search(query=query))
    assert title in found[0].title if title else not found


def transcript():
    question = pb.ChatMessage(role=pb.CHAT_ROLE_USER, text="为什么？", request_id="a")
    reply = pb.ChatMessage(role=pb.CHAT_ROLE_COACH, text="See [1].", request_id="a", citations=[pb.Citation(number=1)])
    return Transcript(pb.Conversation(id="c"), [Exchange(question, reply)])


def test_an_exported_conversation_reads_back_the_same():
    assert files.read("c.json", files.write(transcript())) == transcript()


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"format": 2}, "EXPORT_TOO_NEW"),
        ({"conversation": {}}, "INVALID_EXPORT"),
        ({"messages": [{}]}, "INVALID_EXPORT"),
    ],
)
def test_a_damaged_or_newer_export_is_refused(change, reason):
    with pytest.raises(InvalidInput, match=reason):
        files.read("c.json", json.dumps(json.loads(files.write(transcript())) | change).encode())
