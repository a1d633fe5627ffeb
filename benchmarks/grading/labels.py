"""What each of the examiner's heads should say of a graded answer: one dict for each row that the head reads."""

from benchmarks.grading.data import GRAVE
from greenroom_interview.scoring.moves import MOVES
from greenroom_interview.scoring.parts import EVERY_PART, PARTS
from greenroom_interview.scoring.rubrics import rubric_for


def answer(row, script):
    label = move(row) | concern(row, script)[0] | {kind: kind in row.tags for kind in GRAVE if row.tags & GRAVE}
    label |= {f"{criterion}_above": share - row.grade / 100 for criterion, share in row.shares.items()}
    if row.grade is not None and not row.tags & {*GRAVE, "FALSE"}:
        label["merit"] = row.grade / 100
    return [label | score(row, script)[0] | _parts(row, row.tags)]


def passage(row, script):
    if row.evidence is None:
        return [{} for _ in script.passages]
    labels = []
    for each in script.passages:
        tags = row.tags_in(each.start, each.end)
        label = {"grave": bool(tags & GRAVE), "false": "FALSE" in tags} | _parts(row, tags)
        labels.append(label | ({"point": any(map(str.isdigit, tags))} if row.case.key_points else {}))
    return labels


def statement(row, script):
    return [
        {"covered": f"{number}" in row.tags, "contradicted": f"-{number}" in row.tags} if _has_verdicts(row) else {}
        for number in range(1, len(script.statements) + 1)
    ]


def quote(row, script, candidates):
    labels = []
    for number, nearest in enumerate(candidates, 1):
        for rank, at in enumerate(nearest):
            marked = row.evidence is not None
            tags = row.tags_in(script.passages[at].start, script.passages[at].end) if marked else row.tags
            label = {"makes": f"{number}" in tags, "denies": f"-{number}" in tags}
            # A trap's verdict names no passage. It is taken to be the nearest, and nothing is assumed of the others.
            known = _has_verdicts(row) and (marked or rank == 0 or not any(label.values()))
            labels.append(label if known else {})
    return labels


def part(row, script):
    shown = _parts(row, row.tags)
    return [{"shown": shown[name]} if name in shown else {} for name in EVERY_PART]


def concern(row, script):
    return [{"grave": bool(row.tags & GRAVE), "false": "FALSE" in row.tags}]


def score(row, script):
    grade = row.grade if row.move == "ANSWER" else 0
    return [{} if grade is None else {"grade": grade / 100}]


def move(row):
    return {name: row.move == name for name in MOVES}


def _parts(row, tags):
    return {name: name in tags for name in PARTS.get(rubric_for(row.case.question), ())} if row.shares else {}


def _has_verdicts(row):
    return row.case.key_points and row.kind != "remark"
