"""Names the move that a head has heard."""

from collections.abc import Mapping

from greenroom.scoring.v1 import scoring_pb2 as pb

MOVES = ("ANSWER", "CLARIFY", "REPEAT", "HINT", "WAIT", "PASS")


def move_heard(outputs: Mapping[str, float], answer_below: float) -> pb.Move.ValueType:
    """When in doubt it is an answer, since an answer taken for an aside goes unmarked."""
    if outputs["ANSWER"] >= answer_below:
        return pb.MOVE_ANSWER
    return pb.Move.Value(f"MOVE_{max(MOVES[1:], key=outputs.__getitem__)}")
