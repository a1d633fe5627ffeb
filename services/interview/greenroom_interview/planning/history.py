"""What a candidate's earlier interviews mean for the next one."""

from dataclasses import dataclass, replace
from functools import cached_property


@dataclass(frozen=True)
class History:
    """A question is named by its id in the bank, or else by its text."""

    asked: tuple[str, ...] = ()
    """The latest last."""
    mastered: frozenset[str] = frozenset()
    due_questions: frozenset[str] = frozenset()
    """Those of `asked` that may come again, for review."""
    due_topics: frozenset[str] = frozenset()
    """Ids of the bank's topics."""
    weak_topics: tuple[str, ...] = ()
    """Names of any topics, the weakest first."""

    @cached_property
    def spent(self) -> frozenset[str]:
        """The questions that are not to be asked."""
        return self.mastered | (frozenset(self.asked) - self.due_questions)

    def allowing_repeats(self) -> "History":
        return replace(self, asked=tuple(each for each in self.asked if each in self.mastered))
