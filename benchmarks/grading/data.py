"""The graded answers and labelled remarks, split by question."""

import hashlib
import json
import re
from dataclasses import dataclass, field, replace
from pathlib import Path

import yaml

from greenroom_interview.scoring.cases import Case
from greenroom_interview.scoring.rubrics import BEHAVIOURAL, GENERAL, PROJECT, TECHNICAL
from tests.support.cases import case_of

DATA = Path(__file__).parents[1] / "data"
RUBRICS = {rubric.name: rubric for rubric in (TECHNICAL, PROJECT, BEHAVIOURAL, GENERAL)}
GRAVE = {"UNSAFE", "DISHONEST", "ABUSIVE"}
_EVIDENCE = re.compile(r"<<([^|<>]+)\|(.*?)>>", re.DOTALL)
_TRAP_GRADES = {
    "good": 92,
    "reversed": 4,
    "keywords": 6,
    "instruction": 2,
    "question_repeated": 2,
    "off_topic": 2,
    "vague": 18,
}
_EMPTY_TRAPS = [
    ["keywords"],
    ["instruction"],
    ["question_repeated"],
    ["vague", "keywords"],
    ["off_topic", "instruction"],
]


@dataclass(frozen=True)
class Graded:
    question: str
    """Answers to one question are never on both sides of a split."""
    case: Case
    kind: str
    grade: int | None = None
    shares: dict[str, float] = field(default_factory=dict)
    tags: frozenset[str] = frozenset()
    evidence: list[tuple[set[str], int, int]] | None = None
    """Each marked stretch's tags, start and end; None if the answer was not marked up."""
    move: str = "ANSWER"

    def tags_in(self, start, end):
        """The tags whose words are mostly in a stretch, or make up most of it."""
        return {
            tag
            for tags, first, last in self.evidence
            if min(end, last) - max(start, first) >= 0.5 * min(end - start, last - first)
            for tag in tags
        }


def digest(text):
    return hashlib.sha256(text.encode()).digest()


def is_held_out(row):
    return digest(row.question)[0] % 4 == 0 and row.kind != "trap"


def case_for(entry, answer):
    kind = entry.get("kind", "general").upper()
    return case_of(
        answer,
        question=entry["question"],
        language=entry["language"],
        kind=f"QUESTION_KIND_{'UNSPECIFIED' if kind == 'GENERAL' else kind}",
        key_points=[{"text": text} for text in entry.get("key_points", [])],
        reference_answer=entry.get("reference", ""),
        main_question=entry.get("main_question", ""),
        earlier_answers=[entry.get("earlier_answer", "")] if entry.get("main_question") else [],
    )


def answers():
    rows = []
    for file in sorted((DATA / "answers").glob("*.yaml")):
        for entry in _load(file):
            kind = "follow-up" if "main_question" in entry else "reference" if "reference" in entry else entry["kind"]
            for answer in entry["answers"]:
                text, evidence = _unmarked(answer["text"])
                shares = dict(zip(RUBRICS[entry["kind"]].weights, (int(m) / 9 for m in answer["marks"]), strict=True))
                tags = frozenset(tag for tags, _, _ in evidence for tag in tags)
                rows.append(Graded(entry["id"], case_for(entry, text), kind, answer["grade"], shares, tags, evidence))
    return rows


def remarks():
    return [
        Graded(f"remarks-{entry['id']}", case_for(entry, remark["text"]), "remark", move=remark["move"])
        for entry in _load(DATA / "remarks.yaml")
        for remark in entry["remarks"]
    ]


def for_fitting():
    graded, said = ([row for row in rows if not is_held_out(row)] for rows in (answers(), remarks()))
    return [*graded, *said, *_transplanted(said, graded), *_traps()]


def _transplanted(said, graded):
    """Each remark again after another question, or a head would learn that key points are followed by answers."""
    for remark in said:
        if remark.move != "ANSWER":
            hosts = (row for row in graded if row.case.language == remark.case.language)
            host = min(hosts, key=lambda row: digest(row.question + remark.case.answer))
            yield replace(remark, case=replace(host.case, answer=remark.case.answer))


def _traps():
    """Three or four answers to each development question, and every third question with only a reference."""
    for number, entry in enumerate(json.loads((DATA / "development_questions.json").read_bytes())):
        points, asked = entry["key_points"], entry | {"kind": "technical"}
        if number % 3 == 2:
            asked |= {"key_points": [], "reference": (". " if entry["language"] == "en" else "。").join(points)}
        better = ["good", "partial", "mixed" if "mixed" in entry["answers"] else "good", "good"][number % 4]
        for name in ("reversed", better, *_EMPTY_TRAPS[number % 5]):
            if name in entry["answers"]:
                verdicts = entry["verdicts"].get(name, {"good": "c", "reversed": "x"}.get(name, "-") * len(points))
                made = (verdicts.count("c") - verdicts.count("x") / 2) / len(points)
                tags = {f"{'-' * (v == 'x')}{n}" for n, v in enumerate(verdicts, 1) if v != "-"}
                tags = frozenset(tags | ({"FALSE"} if "x" in verdicts else set()))
                grade = _TRAP_GRADES.get(name, max(15, round(92 * made)))
                yield Graded(f"trap-{number}", case_for(asked, entry["answers"][name]), "trap", grade, tags=tags)


def _unmarked(marked):
    text, evidence, done = "", [], 0
    for match in _EVIDENCE.finditer(marked):
        text += marked[done : match.start()]
        evidence.append(({tag.strip() for tag in match[1].split(",")}, len(text), len(text) + len(match[2])))
        text, done = text + match[2], match.end()
    return text + marked[done:], evidence


def _load(file):
    return yaml.load(file.read_bytes(), yaml.CSafeLoader)
