"""Checks the speaking figures that a client or an imported file claims."""

import math

from greenroom.asr.v1.delivery_pb2 import Delivery
from greenroom_common.errors import InvalidInput
from greenroom_interview.domain.limits import MAX_DELIVERY_FIGURE, MAX_FILLER_CHARACTERS, MAX_FILLERS


def check_delivery(delivery: Delivery) -> None:
    figures = [delivery.duration_seconds, delivery.pace_per_minute, delivery.longest_pause_seconds]
    figures += [delivery.long_pause_count, delivery.filler_count, *(filler.count for filler in delivery.fillers)]
    if (
        not all(math.isfinite(figure) and 0 <= figure <= MAX_DELIVERY_FIGURE for figure in figures)
        or len(delivery.fillers) > MAX_FILLERS
        or any(len(filler.word) > MAX_FILLER_CHARACTERS for filler in delivery.fillers)
    ):
        raise InvalidInput("INVALID_DELIVERY", "Send `delivery` as the transcription gave it, or leave it out.")
