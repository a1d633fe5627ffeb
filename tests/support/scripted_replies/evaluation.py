"""Marks an answer by whether it repeats the key points, so a test steers the result through its answer.

A key point is covered when the answer holds half of its words. With no key points, 40 characters make a good answer.
In a conversation, a text that names a move in brackets, such as "(hint)", is that move.
"""

import re

import orjson

MOVES = ("clarify", "repeat", "hint", "wait", "pass")
_CRITERION = re.compile(r'- "(\w+)", 0 to (\d+)')
_WORD = re.compile(r"[a-z0-9]+|\w")


def marks(request, percent):
    return {
        name: round(int(most) * percent / 100) for name, most in _CRITERION.findall(request["messages"][0]["content"])
    }


def material_of(request):
    return orjson.loads(next(each["content"] for each in request["messages"] if each["role"] == "user"))


def in_chinese(request):
    return "Simplified Chinese" in request["messages"][0]["content"]


def reply(request):
    marking = _marking(request)
    if "live conversation" not in request["messages"][0]["content"]:
        return marking
    material = material_of(request)
    move = material.get("known_move") or next((move for move in MOVES if f"({move})" in material["answer"]), "answer")
    follow_up = marking.pop("follow_up")
    reading = {
        "move": move,
        "grade": sum(marking["marks"].values()),
        "open": marking.pop("follow_up_points"),
        "worry": False,
        "press": marking.pop("follow_up_needed"),
        "say": {"answer": follow_up, "clarify": "Any kind of database will do."}.get(move, ""),
    }
    return reading | marking


def _marking(request):
    material = material_of(request)
    answer = material["answer"]
    said = set(_WORD.findall(answer.lower()))
    points = []
    for point in material.get("key_points", ()):
        words = set(_WORD.findall(point["point"].lower()))
        points.append(_point(point["number"], "", 2 * len(words & said) >= len(words), answer))
    chinese = in_chinese(request)
    points = points or [
        _point(1, "给出具体的例子" if chinese else "Gives a concrete example", len(answer) >= 40, answer)
    ]
    missed = [point["number"] for point in points if point["verdict"] == "missed"]
    asked = len(material.get("earlier_answers", ())) + 1
    return {
        "points": points,
        "marks": marks(request, 90 - 70 * len(missed) / len(points)),
        "feedback": "这是脚本给出的反馈。" if chinese else "This is scripted feedback.",
        "follow_up_needed": False,
        "follow_up": f"能再展开讲讲吗（{asked}）？" if chinese else f"Could you say more about that ({asked})?",
        "follow_up_points": missed + [point["number"] for point in material.get("other_open_points", ())],
    }


def _point(number, text, covered, answer):
    verdict, quote = ("covered", answer[:80]) if covered else ("missed", "")
    return {"number": number, "point": text, "verdict": verdict, "quote": quote}
