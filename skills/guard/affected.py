"""From two versions of the project, the rules and indexes that the change between them touches."""

from dataclasses import dataclass

from skills.guard import indexes
from skills.guard.anchors import fingerprint
from skills.guard.library import Library
from skills.guard.reviews import stale_rules
from skills.guard.tree import Tree


@dataclass(frozen=True)
class Impact:
    """`settled` once the change itself confirms the rule or regenerates the index."""

    skill: str
    subject: str
    title: str
    changes: list[str]
    settled: bool

    def __str__(self) -> str:
        heading = f"{'ok  ' if self.settled else 'TODO'} {self.subject}: {self.title}"
        return "\n       ".join([heading, *self.changes])


def impacts(before: Tree, after: Tree) -> list[Impact]:
    library = Library(after)
    return [*_on_rules(before, library), *_on_indexes(before, library)]


def _on_rules(before: Tree, library: Library) -> list[Impact]:
    stale = {each.rule for each in stale_rules(library)}
    found = []
    for rule in library.rules:
        marks = {anchor: (fingerprint(before, anchor), fingerprint(library.tree, anchor)) for anchor in rule.anchors}
        changes = [f"{_what_became(old, new)} {anchor}" for anchor, (old, new) in marks.items() if old != new]
        if changes:
            found.append(Impact(rule.skill, rule.id, rule.title, changes, settled=rule.id not in stale))
    return found


def _what_became(old: str | None, new: str | None) -> str:
    return "changed" if old and new else "removed" if old else "added"


def _on_indexes(before: Tree, library: Library) -> list[Impact]:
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
