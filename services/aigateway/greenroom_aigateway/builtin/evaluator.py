"""Judges one answer."""

import re

from greenroom.aigateway.v1 import builtin_pb2 as pb
from greenroom_aigateway.builtin.reader import Reader


def _sentences(text: str) -> list[str]:
    return [part.strip() for part in re.split(r"(?<=[.!?])\s|(?<=[。！？\n])", text) if part.strip()]


def evaluate(task: pb.EvaluationTask, reader: Reader) -> pb.Judgement:
    sentences = _sentences(task.answer) or [""]
    points = list(task.key_points) or [pb.KeyPoint(text=text) for text in _sentences(task.reference_answer)[:8]]
    judgement = pb.Judgement(evaluator="builtin", version="0")
    vectors = reader.embed(sentences)
    if not points:
        relevance = float((vectors @ reader.embed([task.question])[0]).max())
        judgement.score = round(100 * min(1, max(0, relevance)))
        judgement.marks.add(criterion="relevance", earned=judgement.score, out_of=100)
        judgement.feedback = "只评判了相关性。" if task.language == "zh" else "Only relevance was judged."
        return judgement
    similarity = reader.embed([point.text for point in points]) @ vectors.T
    quotes = [sentences[index] for index in similarity.argmax(1)]
    logits = reader.entail([(quote, point.text) for quote, point in zip(quotes, points, strict=True)])
    for point, quote, close, (yes, _, no) in zip(points, quotes, similarity.max(1), logits, strict=True):
        verdict = pb.VERDICT_MISSED if close < 0.4 else pb.VERDICT_COVERED if yes > no else pb.VERDICT_CONTRADICTED
        shown = "" if verdict == pb.VERDICT_MISSED else quote
        judgement.points.add(point=point.text, essential=point.essential, verdict=verdict, quote=shown)
    covered = sum(point.verdict == pb.VERDICT_COVERED for point in judgement.points)
    judgement.score = round(100 * covered / len(points))
    judgement.marks.add(criterion="completeness", earned=judgement.score, out_of=100)
    judgement.feedback = (
        f"覆盖了 {covered}/{len(points)} 个要点。" if task.language == "zh" else f"You covered {covered} of {len(points)} points."
    )
    return judgement
