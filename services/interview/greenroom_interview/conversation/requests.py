"""What a client asks of the answer path."""

import hashlib
from dataclasses import dataclass

from greenroom.asr.v1.delivery_pb2 import Delivery
from greenroom.common.v1.common_pb2 import Caller
from greenroom.runtime.v1 import runtime_pb2
from greenroom.scoring.v1 import scoring_pb2


@dataclass(frozen=True, slots=True)
class TurnRequest:
    """To answer, skip or finish; or a message, whose turn may prove to be an answer, a skip or an aside."""

    caller: Caller
    interview_id: str
    kind: runtime_pb2.TurnKind.ValueType
    question_number: str = ""
    request_id: str = ""
    text: str = ""
    delivery: Delivery | None = None
    is_message: bool = False
    named_move: scoring_pb2.Move.ValueType = scoring_pb2.MOVE_UNSPECIFIED

    def intent(self) -> runtime_pb2.Intent:
        kind = f"message {self.named_move}" if self.is_message else self.kind
        said = f"{self.interview_id}\n{kind}\n{self.question_number}\n{self.text}"
        fingerprint = hashlib.sha256(said.encode()).hexdigest()[:32]
        return runtime_pb2.Intent(
            request_id=self.request_id or f"derived-{fingerprint}",
            fingerprint=fingerprint,
            kind=self.kind,
            question_number=self.question_number,
        )
