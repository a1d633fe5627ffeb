"""QualificationService."""

from dataclasses import dataclass

from greenroom.interview.v1 import qualification_pb2 as pb
from greenroom_common.errors import require_admin
from greenroom_interview.scoring.evaluator import Evaluator
from greenroom_interview.scoring.qualification import qualify


@dataclass(frozen=True)
class QualificationServicer:
    evaluator: Evaluator

    async def Qualify(self, request: pb.QualifyRequest, _: object) -> pb.QualifyResponse:
        require_admin(request.caller.admin)
        return await qualify(self.evaluator, request.caller)
