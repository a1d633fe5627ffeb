"""From two versions of the project, the rules and indexes that the change between them touches."""

from collections.abc import Callable
from dataclasses import dataclass

from skills.guard import indexes
from skills.guard.anchors import fingerprint
from skills.guard.library import Library, Rule
from skills.guard.reviews import changed_since, is_worded_alike
from skills.guard.tree import Tree


@dataclass(frozen=True)
class Impact:
    """`settled` once the change itself rewords or confirms the rule, or regenerates the index."""

    skill: str
    subject: str
    title: str
    changes: list[str]
    settled: bool

    def __str__(self) -> str:
        heading = f"{'ok  ' if self.settled else 'TODO'} {self.subject}: {self.title}"
        return "\n       ".join([heading, *self.changes])


def on_rules(before: Tree, library: Library, is_confirmed: Callable[[Rule], bool]) -> list[Impact]:
    found = []
    for rule in library.rules:
        if changed := changed_since(before, library.tree, rule):
            changes = [f"{_what_became(fingerprint(before, at), fingerprint(library.tree, at))} {at}" for at in changed]
            settled = is_confirmed(rule) or not is_worded_alike(before, rule)
            found.append(Impact(rule.skill, rule.id, rule.title, changes, settled))
    return found


def _what_became(old: str | None, new: str | None) -> str:
    return "removed" if not new else "changed" if old else "added"


def on_indexes(before: Tree, library: Library) -> list[Impact]:
    old = {page.path: page.text for page in indexes.pages(library, indexes.entries(before))}
    return [
        Impact(
            page.skill,
            page.path,
            "a generated index",
            [indexes.difference(old.get(page.path, ""), page.text)],
            settled=library.tree.text(page.path) == page.text,
        )
        for page in indexes.pages(library, indexes.entries(library.tree))
        if page.text != old.get(page.path)
    ]
