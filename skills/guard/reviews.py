"""When each rule was last read against its code: at the last commit that reworded it or confirmed it in a trailer."""

import re
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

from skills.guard.anchors import fingerprint
from skills.guard.library import Library, Rule, read_skill
from skills.guard.tree import GuardError, Tree, git, in_git

TRAILER = "Confirms"


@dataclass(frozen=True)
class Stale:
    """A rule that is older than its code. `reviewed` is the day on which it was last read."""

    skill: str
    rule: str
    title: str
    reviewed: str
    changed: list[str]


def stale_rules(root: Path, library: Library) -> list[Stale] | None:
    """None where the history is missing or cut short, so that nothing can be said."""
    try:
        if git(root, "rev-parse", "--is-shallow-repository").strip() == b"true":
            return None
        log = git(root, "log", "-z", "--topo-order", "--format=%H %cs %B").decode().split("\0")
    except GuardError:
        return None
    commits = [entry.split(" ", 2) for entry in log if entry]
    confirmations = {commit: confirmed_in(message) for commit, _, message in commits}
    tree_at = cache(partial(in_git, root))
    found = []
    for skill in library.skills:
        edits = git(root, "log", "--format=%H", "--", skill.page).decode().split()
        for rule in skill.rules:
            reading = None
            for commit, day, _ in commits:
                is_confirmed = rule.is_among(confirmations[commit])
                if is_confirmed or commit in edits:
                    if not is_worded_alike(tree_at(commit), rule):
                        break
                    reading = commit, day
                    if is_confirmed:
                        break
            if reading and (changed := changed_since(tree_at(reading[0]), library.tree, rule)):
                found.append(Stale(rule.skill, rule.id, rule.title, reading[1], changed))
    return found


def confirmed_in(message: str) -> set[str]:
    return set(" ".join(re.findall(rf"^{TRAILER}:(.*)", message, re.MULTILINE)).replace(",", " ").split())


def _as_in(tree: Tree, rule: Rule) -> Rule | None:
    return next((each for each in read_skill(tree, rule.skill).rules if each.name == rule.name), None)


def is_worded_alike(tree: Tree, rule: Rule) -> bool:
    return (old := _as_in(tree, rule)) is not None and (old.title, old.reasons) == (rule.title, rule.reasons)


def changed_since(before: Tree, after: Tree, rule: Rule) -> list[str]:
    """The rule's anchors whose code it did not rest on before. Code that only moved is the same code."""
    known = {fingerprint(before, anchor) for anchor in (_as_in(before, rule) or rule).anchors} - {None}
    return [anchor for anchor in rule.anchors if fingerprint(after, anchor) not in known]


def confirm(root: Path, library: Library, rules: list[Rule]) -> None:
    """Records in an empty commit that `rules` hold. It speaks of committed code, so theirs must be committed."""
    if broken := [f"{r.id}: {anchor}" for r in rules for anchor in r.anchors if not fingerprint(library.tree, anchor)]:
        raise GuardError("\n".join(["Mend these anchors first:", *broken]))
    head = in_git(root, "HEAD")
    if waiting := [rule.id for rule in rules if changed_since(head, library.tree, rule)]:
        raise GuardError(f"Their code is not committed yet. Commit it with --trailer '{TRAILER}: {' '.join(waiting)}'.")
    names = ["all"] if rules == library.rules else [rule.id for rule in rules]
    message = "Confirm rules against their code\n\n" + "\n".join(f"{TRAILER}: {name}" for name in names)
    git(root, "commit", "--allow-empty", "--only", "--no-verify", "--message", message)
