"""What has been read already, kept in memory so that a longer prompt can go on from it."""

import time
from dataclasses import dataclass, field

from greenroom_examiner.engine.network import Memory
from greenroom_examiner.engine.tree import shared_length

KEEP_SECONDS = 900
_PER_OWNER = 2
_SYSTEM_MESSAGES = 8


@dataclass(eq=False)
class _Prefix:
    owner: str | None
    """None for a system message, which is all that users share: a quick reply would betray what another wrote."""
    tokens: list[int]
    memory: Memory
    used_at: float = field(default_factory=time.monotonic)


class Prefixes:
    def __init__(self, budget_bytes: int) -> None:
        self.budget_bytes = budget_bytes
        self._kept: list[_Prefix] = []

    @property
    def bytes(self) -> int:
        return sum(prefix.memory.bytes for prefix in self._kept)

    def find(self, owner: str, tokens: list[int], layers: int) -> tuple[int, Memory | None]:
        """How many of the tokens have been read, and the memory of them."""
        known, prefix = self._best(owner, tokens, layers)
        return known, prefix.memory if prefix else None

    def keep(self, owner: str, tokens: list[int], system_length: int, memory: Memory) -> None:
        layers, system = len(memory.cache), tokens[:system_length]
        if len(system) == system_length:
            known, shared = self._best(None, system, layers)
            if shared and known == system_length:
                shared.used_at = time.monotonic()
            else:
                self._add(_Prefix(None, system, memory.start(system_length)), _SYSTEM_MESSAGES)
        known, earlier = self._best(owner, tokens, layers)
        if known == len(tokens) or memory.bytes > self.budget_bytes:
            return
        # A draft that has grown, or had its last words changed, replaces its older self.
        if earlier and earlier.owner and known - system_length > 0.75 * (len(earlier.tokens) - system_length):
            self._kept.remove(earlier)
        self._add(_Prefix(owner, tokens, memory), _PER_OWNER)

    def forget(self, owner: str) -> None:
        self._kept = [prefix for prefix in self._kept if prefix.owner != owner]

    def expire(self) -> None:
        oldest = time.monotonic() - KEEP_SECONDS
        self._kept = [prefix for prefix in self._kept if prefix.owner is None or prefix.used_at > oldest]

    def shrink(self, most_bytes: int) -> None:
        """Takes from whoever holds most, so that one user's long text does not push out everyone's short ones."""
        while self._kept and self.bytes > most_bytes:
            held: dict[str | None, int] = {}
            for prefix in self._kept:
                held[prefix.owner] = held.get(prefix.owner, 0) + prefix.memory.bytes
            greediest = max(held, key=held.__getitem__)
            candidates = self._of(greediest) if held[greediest] > most_bytes / 2 else self._kept
            self._kept.remove(min(candidates, key=lambda prefix: prefix.used_at))

    def _add(self, prefix: _Prefix, most: int) -> None:
        self._kept.append(prefix)
        for surplus in sorted(self._of(prefix.owner), key=lambda other: other.used_at)[:-most]:
            self._kept.remove(surplus)
        self.shrink(self.budget_bytes)

    def _of(self, owner: str | None) -> list[_Prefix]:
        return [prefix for prefix in self._kept if prefix.owner == owner]

    def _best(self, owner: str | None, tokens: list[int], layers: int) -> tuple[int, _Prefix | None]:
        usable = [each for each in self._kept if each.owner in (owner, None) and len(each.memory.cache) >= layers]
        matches = ((shared_length(each.tokens, tokens), each) for each in usable)
        return max(matches, key=lambda match: match[0], default=(0, None))
