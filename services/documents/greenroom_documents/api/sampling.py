"""Chooses which of some documents' passages or questions an interview gets."""

import random
from collections.abc import Sequence


def spread(counts: Sequence[int], wanted: int, seed: str) -> list[tuple[int, int]]:
    """Pairs of a document's position and an item's number.

    Documents take turns, and each one's picks come from equal stretches of it, so no file or chapter crowds out
    the rest. If everything is wanted, each document's items keep their order.
    """
    chance = random.Random(seed)
    shares = [0] * len(counts)
    turns: list[int] = []
    while len(turns) < min(wanted, sum(counts)):
        for position, count in enumerate(counts):
            if shares[position] < count and len(turns) < wanted:
                shares[position] += 1
                turns.append(position)
    picks = [
        [chance.randrange(count * n // share, count * (n + 1) // share) for n in range(share)]
        for count, share in zip(counts, shares, strict=True)
    ]
    return [(position, picks[position].pop(0)) for position in turns]
