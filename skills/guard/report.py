"""The health report: what is broken, what is older than its code, and what no skill covers."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from skills.guard.checks import Fault, faults
from skills.guard.indexes import table
from skills.guard.library import Library
from skills.guard.reviews import Stale, stale_rules

_NO_HISTORY = "Unknown: this copy does not have the whole git history."


@dataclass(frozen=True)
class SkillHealth:
    """`unanchored` lists the source files that the skill covers but on which no rule rests."""

    name: str
    rules: int
    source_files: int
    unanchored: list[str]
    open_questions: list[str]


@dataclass(frozen=True)
class Health:
    skills: list[SkillHealth]
    broken_anchors: list[Fault]
    other_faults: list[Fault]
    stale_rules: list[Stale] | None
    uncovered: list[str]


def health(root: Path, library: Library) -> Health:
    owners = {path: library.owner(path) for path in library.tree.source() if not path.endswith("/__init__.py")}
    anchored = {anchor.partition("::")[0] for rule in library.rules for anchor in rule.code}
    skills = []
    for skill in library.skills:
        files = [path for path, owner in owners.items() if owner == skill.name]
        unanchored = [path for path in files if path not in anchored]
        skills.append(SkillHealth(skill.name, len(skill.rules), len(files), unanchored, skill.open_questions))
    found = faults(library)
    return Health(
        skills=skills,
        broken_anchors=[fault for fault in found if fault.kind == "anchor"],
        other_faults=[fault for fault in found if fault.kind != "anchor"],
        stale_rules=stale_rules(root, library),
        uncovered=[path for path, owner in owners.items() if not owner],
    )


def as_markdown(report: Health) -> str:
    stale = report.stale_rules
    columns = ("Skill", "Rules", "Older than their code", "Broken anchors", "Source files", "With a rule")
    rows = [
        (
            skill.name,
            skill.rules,
            "?" if stale is None else sum(each.skill == skill.name for each in stale),
            sum(each.skill == skill.name for each in report.broken_anchors),
            skill.source_files,
            skill.source_files - len(skill.unanchored),
        )
        for skill in report.skills
    ]
    questions = [f"{skill.name}: {question}" for skill in report.skills for question in skill.open_questions]
    sections = [
        "# Health of the skills",
        table(columns, [[str(cell) for cell in row] for row in rows]),
        _section("Broken anchors", report.broken_anchors),
        _section("Other faults", report.other_faults),
        _section("Rules older than their code", [_NO_HISTORY] if stale is None else map(_describe, stale)),
        _section("Source that no skill covers", (f"`{path}`" for path in report.uncovered)),
        _section("Open questions", questions),
    ]
    return "\n\n".join(sections)


def _describe(stale: Stale) -> str:
    changed = ", ".join(f"`{anchor}`" for anchor in stale.changed)
    return f"**{stale.rule}**: {stale.title}. Changed since {stale.reviewed}: {changed}"


def _section(title: str, items: Iterable[object]) -> str:
    return f"## {title}\n\n" + ("\n".join(f"- {item}" for item in items) or "None.")
