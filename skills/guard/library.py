"""Reads the skills: their front matter, their rules, and the links and names in their pages."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from typing import Any

import yaml
from markdown_it import MarkdownIt
from markdown_it.token import Token

from skills.guard.tree import GuardError, Tree

_FRONT_MATTER = re.compile(r"\A---\n(.*?)\n---\n", re.DOTALL)


@dataclass(frozen=True)
class Paragraph:
    """A heading, a paragraph, a list item or a table cell."""

    line: int
    heading_level: int
    text: str
    spans: list[str]
    links: list[str]


@dataclass
class Rule:
    skill: str
    name: str
    title: str
    line: int
    reasons: list[str] = field(default_factory=list)
    code: list[str] = field(default_factory=list)
    tests: list[str] = field(default_factory=list)

    @property
    def id(self) -> str:
        return f"{self.skill}/{self.name}"

    @property
    def anchors(self) -> list[str]:
        return self.code + self.tests

    def is_among(self, names: set[str]) -> bool:
        return not names.isdisjoint(("all", self.skill, self.name, self.id))


@dataclass
class Skill:
    name: str
    front_matter: dict[str, Any]
    sections: list[str] = field(default_factory=list)
    rules: list[Rule] = field(default_factory=list)
    open_questions: list[str] = field(default_factory=list)

    @property
    def folder(self) -> str:
        return f"skills/{self.name}"

    @property
    def page(self) -> str:
        return f"{self.folder}/SKILL.md"

    @property
    def covers(self) -> list[str]:
        """The files, and the folders with a final slash, that this skill answers for."""
        metadata = self.front_matter.get("metadata")
        return str(metadata.get("covers", "")).split() if isinstance(metadata, dict) else []


class Library:
    def __init__(self, tree: Tree) -> None:
        self.tree = tree
        names = sorted(path.split("/")[1] for path in tree.files if re.fullmatch(r"skills/[^/]+/SKILL\.md", path))
        self.skills = [read_skill(tree, name) for name in names]
        self.rules = [rule for skill in self.skills for rule in skill.rules]
        self._covers = sorted(((path, skill.name) for skill in self.skills for path in skill.covers), reverse=True)

    def owner(self, path: str) -> str:
        """The skill that covers `path` most narrowly; empty if none does."""
        return next((name for place, name in self._covers if is_within(path, place)), "")

    def select(self, names: list[str]) -> list[Rule]:
        """Each name is a skill, a rule, or `skill/rule`."""
        chosen: dict[str, Rule] = {}
        for name in names:
            if not (rules := {rule.id: rule for rule in self.rules if rule.is_among({name})}):
                raise GuardError(f"No skill or rule is called {name!r}.")
            chosen |= rules
        return list(chosen.values())


def is_within(path: str, place: str) -> bool:
    return f"{path.rstrip('/')}/".startswith(f"{place.rstrip('/')}/")


def read_yaml(text: str, path: str) -> dict[str, Any]:
    try:
        value = yaml.safe_load(text)
    except yaml.YAMLError as error:
        raise GuardError(f"{path} holds invalid YAML: {error}") from None
    return value if isinstance(value, dict) else {}


@cache
def paragraphs(markdown: str) -> list[Paragraph]:
    body = _FRONT_MATTER.sub(lambda found: "\n" * found[0].count("\n"), markdown)
    return list(_paragraphs(MarkdownIt().enable("table").parse(body)))


def _paragraphs(tokens: list[Token]) -> Iterator[Paragraph]:
    line = level = 0
    for token in tokens:
        line = token.map[0] + 1 if token.map else line
        if token.type == "inline":
            parts = token.children or []
            spans = [part.content for part in parts if part.type == "code_inline"]
            links = [str(target) for part in parts if (target := part.attrGet("href") or part.attrGet("src"))]
            yield Paragraph(line, level, token.content, spans, links)
        level = int(token.tag[1]) if token.type == "heading_open" else 0


def read_skill(tree: Tree, name: str) -> Skill:
    path = f"skills/{name}/SKILL.md"
    text = tree.text(path)
    front_matter = _FRONT_MATTER.match(text)
    skill = Skill(name, read_yaml(front_matter[1], path) if front_matter else {})
    section = ""
    for paragraph in paragraphs(text):
        if paragraph.heading_level == 2:
            skill.sections.append(section := paragraph.text)
        elif section == "Open questions":
            skill.open_questions.append(" ".join(paragraph.text.split()))
        elif section == "Invariants" and paragraph.heading_level == 3:
            rule_name, _, title = paragraph.text.partition(": ")
            skill.rules.append(Rule(name, rule_name, title, paragraph.line))
        elif section == "Invariants" and skill.rules:
            if paragraph.text.startswith("Code:"):
                skill.rules[-1].code += paragraph.spans
            elif paragraph.text.startswith("Test:"):
                skill.rules[-1].tests += paragraph.spans
            else:
                skill.rules[-1].reasons += paragraph.text.split()
    return skill
