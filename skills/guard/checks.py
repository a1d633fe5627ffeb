"""Everything that makes `check` fail: format, links, anchors, names and indexes."""

import posixpath
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from urllib.parse import unquote, urlsplit

from skills.guard import indexes
from skills.guard.anchors import fingerprint
from skills.guard.library import Library, Skill, paragraphs, read_yaml
from skills.guard.tree import Tree

ROUTER = "AGENTS.md"
SECTIONS = ("When to use it", "Invariants", "Entry points", "Steps")
MAX_LINES = 500
_FIELDS = {"name", "description", "license", "compatibility", "metadata", "allowed-tools"}
_NAME = re.compile(r"[a-z0-9]+(-[a-z0-9]+)*")
_PATH = re.compile(r"[\w.-]+(/[\w.-]+)*/?(::[\w.:]+)?")
_CONSTANT = re.compile(r"\b[A-Z]+(?:_[A-Z0-9]+)+\b")


@dataclass(frozen=True)
class Fault:
    """`skill` is empty for a page that the whole project shares."""

    skill: str
    kind: str
    place: str
    message: str

    def __str__(self) -> str:
        return f"{self.place}: [{self.skill or 'shared'}] {self.kind}: {self.message}"


def faults(library: Library) -> list[Fault]:
    entries = indexes.entries(library.tree)
    pages = indexes.pages(library, entries)
    names = _Names(library.tree, entries)
    found = list(_in_page(library, names, "", ROUTER))
    for skill in library.skills:
        found += (Fault(skill.name, "format", skill.page, message) for message in _format(library.tree, skill))
        written = {path for path in library.tree.files if path.startswith(f"{skill.folder}/") and path.endswith(".md")}
        for path in sorted(written - {page.path for page in pages}):
            found += _in_page(library, names, skill.name, path)
    for page in pages:
        if (text := library.tree.text(page.path)) != page.text:
            message = f"out of date ({indexes.difference(text, page.text)}); run `python -m skills.guard generate`"
            found.append(Fault(page.skill, "index", page.path, message))
    return found


def _format(tree: Tree, skill: Skill) -> Iterator[str]:
    fields, metadata = skill.front_matter, skill.front_matter.get("metadata", {})
    if fields.get("name") != skill.name or not _NAME.fullmatch(skill.name) or len(skill.name) > 64:
        yield "the name must be the folder's: up to 64 lower-case letters and digits, joined by single hyphens"
    if not (isinstance(fields.get("description"), str) and 0 < len(fields["description"]) <= 1024):
        yield "the description must have 1 to 1,024 characters"
    if not (isinstance(metadata, dict) and all(isinstance(value, str) for value in metadata.values())):
        yield "metadata must map strings to strings"
    yield from (f"the format has no field `{name}`" for name in fields if name not in _FIELDS)
    yield from (f"the section `{title}` is missing" for title in SECTIONS if title not in skill.sections)
    yield from (f"it covers {path}, which is not there" for path in skill.covers if not tree.has(path))
    if tree.text(skill.page).count("\n") >= MAX_LINES:
        yield f"it must stay under {MAX_LINES} lines; move detail to references/"
    if skill.page not in _targets(tree, ROUTER):
        yield f"{ROUTER} does not link to it"
    references = {path for path in tree.files if path.startswith(f"{skill.folder}/references/")}
    if not references:
        yield "references/ is missing"
    yield from (f"it does not link to {path}" for path in sorted(references - _targets(tree, skill.page)))
    yield from _interface(tree, f"{skill.folder}/agents/openai.yaml")
    yield from _rules(skill)


def _interface(tree: Tree, path: str) -> Iterator[str]:
    interface = read_yaml(tree.text(path), path).get("interface")
    if not (isinstance(interface, dict) and interface.get("display_name") and interface.get("default_prompt")):
        yield f"{path} needs interface.display_name and interface.default_prompt"
    elif not 25 <= len(str(interface.get("short_description", ""))) <= 64:
        yield f"{path} needs an interface.short_description of 25 to 64 characters"


def _rules(skill: Skill) -> Iterator[str]:
    counts = Counter(rule.name for rule in skill.rules)
    yield from (f"two rules are called {name}" for name, count in counts.items() if count > 1)
    for rule in skill.rules:
        if not (_NAME.fullmatch(rule.name) and rule.title):
            yield f"the heading on line {rule.line} must read `### short-name: The rule`"
        if not rule.code:
            yield f"the rule {rule.name} needs a `Code:` line with what enforces it"
        if not rule.tests or not all(re.fullmatch(r"tests/.+\.py(::\w+)?::test_\w+", test) for test in rule.tests):
            yield f"the rule {rule.name} needs a `Test:` line, with each test as tests/FILE.py::test_NAME"


class _Names:
    """Tells whether something in backticks, if it looks like a path, a route or a constant, is still there."""

    def __init__(self, tree: Tree, entries: list[indexes.Entry]) -> None:
        self._tree = tree
        self._routes = {entry.name for entry in entries if entry.kind == "Routes"}
        self._constants = {name for path in tree.source() for name in _CONSTANT.findall(tree.text(path))}
        self._constants |= {f"GREENROOM_{entry.name.upper()}" for entry in entries if entry.kind == "Settings"}

    def is_gone(self, span: str) -> bool:
        if _PATH.fullmatch(span) and "::" in span:
            return not fingerprint(self._tree, span)
        if _PATH.fullmatch(span) and "/" in span and span.partition("/")[0] in self._tree.folders:
            has_placeholder = re.search(r"\b[A-Z]{4,}\b", span.removesuffix("SKILL.md"))
            return not (has_placeholder or self._tree.has(span))
        if indexes.ROUTE.fullmatch(span):
            return span not in self._routes
        return bool(_CONSTANT.fullmatch(span)) and span not in self._constants


def _in_page(library: Library, names: _Names, skill: str, path: str) -> Iterator[Fault]:
    tree = library.tree
    rules = [rule for rule in library.rules if path == f"skills/{rule.skill}/SKILL.md"]
    for rule in rules:
        for anchor in rule.anchors:
            if not fingerprint(tree, anchor):
                yield Fault(skill, "anchor", f"{path}:{rule.line}", f"{anchor} is gone; {rule.id} rests on it")
    anchored = {anchor for rule in rules for anchor in rule.anchors}
    for paragraph in paragraphs(tree.text(path)):
        place = f"{path}:{paragraph.line}"
        for span in paragraph.spans:
            if span not in anchored and names.is_gone(span):
                yield Fault(skill, "anchor", place, f"{span} is gone")
        for link in paragraph.links:
            if (target := _target(path, link)) and not _leads_somewhere(tree, target, urlsplit(link).fragment):
                yield Fault(skill, "link", place, f"{link} leads nowhere")


def _target(page: str, link: str) -> str:
    """The path that a link names; empty for a link to another site."""
    parts = urlsplit(link)
    if parts.scheme or parts.netloc:
        return ""
    return posixpath.normpath(posixpath.join(posixpath.dirname(page), unquote(parts.path))) if parts.path else page


def _targets(tree: Tree, page: str) -> set[str]:
    return {_target(page, link) for paragraph in paragraphs(tree.text(page)) for link in paragraph.links}


def _leads_somewhere(tree: Tree, path: str, fragment: str) -> bool:
    if not (fragment and path.endswith(".md")):
        return tree.has(path)
    headings = (paragraph.text for paragraph in paragraphs(tree.text(path)) if paragraph.heading_level)
    return unquote(fragment) in {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}
