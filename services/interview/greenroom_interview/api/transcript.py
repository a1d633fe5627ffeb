"""Shows an interview as all that was said in it."""

from collections.abc import Iterator

from greenroom.interview.v1 import conversation_pb2 as pb
from greenroom.runtime.v1 import runtime_pb2
from greenroom.scoring.v1.scoring_pb2 import MOVE_ANSWER, MOVE_PASS, Move
from greenroom_interview.adapters.record import InterviewRecord, LoggedTurn
from greenroom_interview.api.presenting import show_current
from greenroom_interview.conversation import closing, script
from greenroom_interview.domain.position import START
from greenroom_interview.domain.totals import HINT_COST
from greenroom_interview.reports.turns import show_turn, withhold


def show_transcript(record: InterviewRecord) -> pb.GetTranscriptResponse:
    """Needs the record at FULL_RUNTIME."""
    transcript = pb.GetTranscriptResponse(interview=show_current(record))
    if record.prepared:
        transcript.utterances.extend(_utterances(record))
        transcript.hint_count = hints = record.totals.hint_count
        # A concern's cap would tell a score.
        transcript.most_score = 100 - HINT_COST * hints if record.under_exam else record.totals.most_score
        transcript.hinted.extend(
            pb.Hinted(question_number=str(each.number), hint_count=each.hint_count, most_score=each.ceiling)
            for each in record.totals.questions
            if each.hint_count and not each.skipped and not record.under_exam
        )
        transcript.inviting_questions = closing.is_inviting(record)
    elif record.opening:
        transcript.utterances.append(_interviewer(script.greeting(record.summary, record.opening), START.number))
        transcript.most_score = 100
    return transcript


def move_of(turn: LoggedTurn) -> Move.ValueType:
    return turn.content.move or (MOVE_PASS if turn.mark.intent.kind == runtime_pb2.TURN_KIND_SKIP else MOVE_ANSWER)


def _utterances(record: InterviewRecord) -> Iterator[pb.Utterance]:
    yield _interviewer(script.greeting(record.summary, record.materials.questions[0].text), START.number)
    for turn in record.log:
        if (intent := turn.mark.intent).kind != runtime_pb2.TURN_KIND_FINISH:
            text = turn.content.answer or turn.content.remark
            said = _candidate(text, move_of(turn), intent.request_id, intent.question_number)
            if not turn.is_aside:
                shown, is_open = (
                    show_turn(turn, record.rescores.get(turn.mark.turn_id)),
                    turn.position.main == record.position.main,
                )
                said.move = MOVE_PASS if shown.skipped else MOVE_ANSWER
                said.turn.CopyFrom(withhold(shown, exam=record.under_exam, question_open=is_open))
            yield said
        yield _interviewer(script.said_after(record, turn), turn.mark.next_question_number)
    for request_id, exchange in closing.exchanges_in(record).items():
        yield _candidate(exchange.text, MOVE_ANSWER if exchange.text else MOVE_PASS, request_id)
        yield _interviewer(exchange.reply)


def _interviewer(text: str, number: str = "") -> pb.Utterance:
    return pb.Utterance(speaker=pb.SPEAKER_INTERVIEWER, text=text, question_number=number)


def _candidate(text: str, move: Move.ValueType, request_id: str, number: str = "") -> pb.Utterance:
    return pb.Utterance(
        speaker=pb.SPEAKER_CANDIDATE, text=text, move=move, request_id=request_id, question_number=number
    )
