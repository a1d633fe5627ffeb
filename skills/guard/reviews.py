"""What each rule's code and tests looked like when someone last read the rule against them."""

import json
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Any

from skills.guard.anchors import fingerprint
from skills.guard.library import Library, Rule
from skills.guard.tree import GuardError, Tree

FORMAT = 1


@dataclass(frozen=True)
class Stale:
    """A rule that is older than its code. `reviewed` is empty if it has never been confirmed."""

    skill: str
    rule: str
    title: str
    reviewed: str
    changed: list[str]


def stale_rules(library: Library) -> list[Stale]:
    reviews = {skill.name: _read(library.tree, skill.name) for skill in library.skills}
    found = []
    for rule in library.rules:
        review = reviews[rule.skill].get(rule.name, {"date": "", "anchors": {}})
        now = _fingerprints(library.tree, rule)
        if changed := [anchor for anchor, mark in now.items() if not mark or mark != review["anchors"].get(anchor)]:
            found.append(Stale(rule.skill, rule.id, rule.title, review["date"], changed))
    return found


def confirm(root: Path, library: Library, rules: list[Rule], today: date) -> list[Rule]:
    """Records that `rules` hold today, and returns those whose record changed. A broken anchor records nothing."""
    marks = {rule.id: _fingerprints(library.tree, rule) for rule in rules}
    if broken := [f"{id}: {anchor}" for id, each in marks.items() for anchor, mark in each.items() if not mark]:
        raise GuardError("\n".join(["Mend these anchors first:", *broken]))
    confirmed = []
    for skill in library.skills:
        before = _read(library.tree, skill.name)
        after = {rule.name: before[rule.name] for rule in skill.rules if rule.name in before}
        for rule in skill.rules:
            if rule.id in marks and marks[rule.id] != before.get(rule.name, {}).get("anchors"):
                after[rule.name] = {"date": today.isoformat(), "anchors": marks[rule.id]}
                confirmed.append(rule)
        if after != before:
            text = json.dumps({"format": FORMAT, "rules": after}, indent=1, sort_keys=True)
            (root / _path(skill.name)).write_text(f"{text}\n", encoding="utf-8")
    return confirmed


def _fingerprints(tree: Tree, rule: Rule) -> dict[str, str | None]:
    return {anchor: fingerprint(tree, anchor) for anchor in rule.anchors}


def _path(skill: str) -> str:
    return f"skills/{skill}/reviewed.json"


def _read(tree: Tree, skill: str) -> dict[str, Any]:
    if _path(skill) not in tree.files:
        return {}
    try:
        stored = json.loads(tree.text(_path(skill)))
    except json.JSONDecodeError as error:
        raise GuardError(f"{_path(skill)} is not valid JSON ({error}). After a conflict, keep either side.") from None
    if stored.get("format") != FORMAT:
        raise GuardError(f"{_path(skill)} is not in format {FORMAT}.")
    return dict(stored["rules"])
