"""The coach. It cites each source; a question such as `call [["read_report", {}]]` makes it use tools."""

import json

from tests.support.scripted_replies import ToolCalls


def reply(request):
    messages = request["messages"]
    questions = [message["content"] for message in messages if message["role"] == "user"]
    material = json.loads(questions[-1])
    if "response_format" in request:
        return _better_answer(material)
    results = [json.loads(message["content"]) for message in messages if message["role"] == "tool"]
    verb, _, calls = material["question"].partition(" ")
    if request.get("tools") and (verb == "loop" or (verb == "call" and not results)):
        return ToolCalls(json.loads(calls))
    numbers = sorted({source["number"] for each in (material, *results) for source in each.get("sources", ())})
    return f"This is reply {len(questions)}. " + " ".join(f"See [{number}]." for number in numbers)


def _better_answer(material):
    yours = [{"origin": "yours", "text": answer, "quote": answer} for answer in material.get("answers", ())]
    added = [{"origin": "added", "text": point, "quote": ""} for point in material.get("missing_points", ())]
    return {"parts": [*yours, *added, {"origin": "blank", "text": "an example of your own", "quote": ""}]}
