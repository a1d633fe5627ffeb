"""Builds an interview's report from its turns alone."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from greenroom.asr.v1 import delivery_pb2
from greenroom.interview.v1 import report_pb2, turn_pb2
from greenroom.scoring.v1 import scoring_pb2
from greenroom_interview.adapters.events import GRAVE
from greenroom_interview.adapters.record import InterviewRecord
from greenroom_interview.domain.limits import MAX_FILLERS
from greenroom_interview.domain.position import Position
from greenroom_interview.domain.totals import QuestionTotal, mean, rounded
from greenroom_interview.reports import readings
from greenroom_interview.reports.turns import show_turn, show_turns, withhold
from greenroom_interview.scoring.cases import open_points
from greenroom_interview.texts import look_up, say

GRADES = ((85, "excellent"), (70, "good"), (50, "fair"), (0, "weak"))
# Below this, a question or a criterion is worth a next step.
SOLID_SCORE = 70
MOST_QUESTIONS_TO_REVISIT = 3
# A story's result and a project's results are one quality.
SAME_AXIS = {"result": "results"}


def build_report(record: InterviewRecord) -> report_pb2.Report:
    """Needs the record at FULL_RUNTIME."""
    summary, totals = record.summary, record.totals
    turns_by_question = defaultdict(list)
    for turn in show_turns(record):
        main = Position.parse(turn.question_number).main
        turns_by_question[main].append(withhold(turn, exam=False, question_open=main == record.position.main))
    shown = [] if record.under_exam else totals.questions
    questions = [_question(record, total, turns_by_question[total.number]) for total in shown]
    turns = [turn for question in questions for turn in question.turns]
    report = report_pb2.Report(
        interview_id=record.id,
        title=summary.title,
        language=summary.language,
        created_at=record.view.header.created_at,
        overall_score=0 if record.under_exam else totals.overall_score,
        withheld=record.under_exam,
        complete=record.complete,
        finished=record.finished,
        question_count=summary.question_count,
        answered_count=totals.answered_count,
        skipped_count=totals.skipped_count,
        provisional=any(turn.evaluation.provisional for turn in turns),
        rough=any(turn.evaluation.rough for turn in turns),
        questions=questions,
        radar=_radar(questions, summary.language),
        topics=_topics(questions),
        delivery=_delivery([turn.delivery for turn in turns if turn.delivery.duration_seconds]),
        resume=record.materials.resume_review if record.materials.HasField("resume_review") else None,
        extra_attempts=[show_turn(turn) for turn in record.extra_attempts if not record.under_exam],
        commentary=record.remarks,
        demeanor=readings.summarise(record.view.records),
        archive_unreachable=record.view.archive_unreachable,
    )
    report.headline = _headline(report)
    report.next_steps.extend(list(_next_steps(report)) or [say(report.language, "next_step.harder")])
    return report


def _question(record: InterviewRecord, total: QuestionTotal, turns: list[turn_pb2.Turn]) -> report_pb2.QuestionReport:
    planned = record.materials.questions[total.number - 1]
    still_open = [point.point for point in open_points([turn.evaluation for turn in turns])]
    under_way = record.position.main == total.number
    question = report_pb2.QuestionReport(
        number=str(total.number),
        text=planned.text,
        kind=planned.kind,
        topic=planned.topic,
        source=planned.source,
        score=total.score,
        earned_back=total.earned_back,
        skipped=total.skipped,
        waiting=not total.marked,
        hint_count=total.hint_count,
        most_score=total.ceiling,
        turns=turns,
        missing_points=turns[0].evaluation.missing_points if total.skipped else still_open,
        reference_answer="" if under_way else planned.reference_answer,
    )
    if under_way and planned.source.origin == turn_pb2.ORIGIN_LIBRARY:
        question.source.ClearField("quote")
    return question


def _headline(report: report_pb2.Report) -> str:
    if not report.complete:
        return say(report.language, "headline.partial", answered=report.answered_count, count=report.question_count)
    if any(question.waiting for question in report.questions):
        return say(report.language, "headline.waiting")
    grade = next(name for least, name in GRADES if report.overall_score >= least)
    return say(report.language, f"headline.{grade}", score=report.overall_score)


def criterion_label(language: str, criterion: str) -> str:
    return str(look_up(language, "criterion").get(SAME_AXIS.get(criterion, criterion), criterion))


def _radar(questions: Sequence[report_pb2.QuestionReport], language: str) -> list[report_pb2.RadarAxis]:
    marks_by_axis = defaultdict(list)
    for question in questions:
        for mark in question.turns[0].evaluation.marks:
            if mark.out_of:
                marks_by_axis[SAME_AXIS.get(mark.criterion, mark.criterion)].append(mark)
    return [
        report_pb2.RadarAxis(
            criterion=criterion,
            label=criterion_label(language, criterion),
            score=rounded(100 * sum(mark.earned for mark in marks) / sum(mark.out_of for mark in marks)),
            answer_count=len(marks),
        )
        for criterion, marks in marks_by_axis.items()
    ]


def _topics(questions: Sequence[report_pb2.QuestionReport]) -> list[report_pb2.TopicScore]:
    scores = defaultdict(list)
    for question in questions:
        if question.topic and not question.waiting:
            scores[question.topic].append(question.score)
    topics = (report_pb2.TopicScore(topic=k, score=mean(v), question_count=len(v)) for k, v in scores.items())
    return sorted(topics, key=lambda topic: topic.score)


def _delivery(spoken: Sequence[delivery_pb2.Delivery]) -> delivery_pb2.Delivery | None:
    if not spoken:
        return None
    # Words and characters cannot be averaged, so the pace is that of the language spoken for longer.
    seconds: defaultdict[delivery_pb2.PaceUnit.ValueType, float] = defaultdict(float)
    fillers: Counter[str] = Counter()
    for each in spoken:
        seconds[each.pace_unit] += each.duration_seconds
        fillers.update({filler.word: filler.count for filler in each.fillers})
    unit = max(seconds, key=seconds.__getitem__)
    said = sum(each.pace_per_minute * each.duration_seconds for each in spoken if each.pace_unit == unit)
    return delivery_pb2.Delivery(
        duration_seconds=sum(seconds.values()),
        pace_per_minute=said / seconds[unit],
        pace_unit=unit,
        long_pause_count=sum(each.long_pause_count for each in spoken),
        longest_pause_seconds=max(each.longest_pause_seconds for each in spoken),
        filler_count=sum(each.filler_count for each in spoken),
        fillers=[delivery_pb2.Filler(word=word, count=count) for word, count in fillers.most_common(MAX_FILLERS)],
    )


def _next_steps(report: report_pb2.Report) -> Iterator[str]:
    language = report.language
    answered = sorted(
        (question for question in report.questions if not question.skipped and not question.waiting),
        key=lambda each: each.score,
    )
    revisit = (step for question in answered if (step := _revisit(question, language)))
    yield from list(revisit)[:MOST_QUESTIONS_TO_REVISIT]
    habits = look_up(language, "habit")
    weak = [axis for axis in report.radar if axis.score < SOLID_SCORE and axis.criterion in habits]
    if weak:
        axis = min(weak, key=lambda each: each.score)
        yield say(language, "next_step.habit", label=axis.label, score=axis.score, habit=habits[axis.criterion])
    if skipped := [question.number for question in report.questions if question.skipped]:
        yield say(language, "next_step.skipped", numbers=say(language, "comma").join(skipped))
    if any(question.waiting for question in report.questions):
        yield say(language, "next_step.waiting")
    if len(report.questions) < report.question_count:
        yield say(language, "next_step.unfinished" if report.finished else "next_step.under_way")


def _revisit(question: report_pb2.QuestionReport, language: str) -> str:
    """A concern or a wrong statement always earns a step, whatever the score."""
    for concern in (each for turn in question.turns for each in turn.evaluation.concerns if each.kind in GRAVE):
        return say(language, "next_step.rethink", number=question.number, quote=concern.quote)
    for point in question.turns[0].evaluation.points:
        if point.verdict == scoring_pb2.VERDICT_CONTRADICTED and point.point in question.missing_points:
            return say(language, "next_step.correct", number=question.number, point=point.point)
    if question.score >= SOLID_SCORE:
        return ""
    if question.missing_points:
        first = question.missing_points[0]
        return say(language, "next_step.cover", number=question.number, score=question.score, point=first)
    return say(language, "next_step.retry", number=question.number, score=question.score)
