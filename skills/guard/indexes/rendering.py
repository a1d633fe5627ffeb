"""Lays entries out as pages: an index for each skill, the settings reference and the list of error reasons."""

import posixpath
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from importlib.resources import files

from skills.guard.indexes.program import Entry, package
from skills.guard.library import Library

SETTINGS_PAGE = "docs/settings.md"
ERRORS_PAGE = "skills/debug-playbook/references/errors.md"
_NOTICE = "<!-- Generated from the code by `uv run python -m skills.guard generate`. Do not edit. -->"
_COLUMNS = {
    "RPCs": ("RPC", "Streams"),
    "Routes": ("Route", "RPC", "Who", "Rate limit"),
    "Settings": ("Setting", "Type", "Default", "Meaning"),
    "Redis keys": ("Key, after the namespace; capitals vary",),
    "Collections": ("Collection",),
    "Queues": ("Queue, after the namespace",),
    "Error reasons": ("Reason", "HTTP"),
}
# In the order in which an operator is likely to need them. A new service follows under its own name.
_HEADINGS = {
    "aigateway": "Models",
    "examiner": "The examiner",
    "gateway": "Gateway",
    "interview": "Interviews",
    "asr": "Speech",
    "documents": "Documents",
    "accounts": "Accounts",
    "runtime": "Runtime",
    "compensator": "Repairs",
    "cli": "The command line",
    "common": "Every service",
}


@dataclass(frozen=True)
class Page:
    """`skill` is empty for a page that the whole project shares."""

    path: str
    skill: str
    text: str


def pages(library: Library, entries: list[Entry]) -> list[Page]:
    found = [_settings_page(entries), _errors_page(library, entries)]
    for skill in library.skills:
        own = [entry for entry in entries if library.owner(entry.source) == skill.name]
        path = f"{skill.folder}/references/index.md"
        if own or path in library.tree.files:
            sections = [_section(path, kind, [entry for entry in own if entry.kind == kind]) for kind in _COLUMNS]
            found.append(_page(path, skill.name, f"Index of {skill.name}", sections))
    return found


def table(columns: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    def line(cells: Sequence[str]) -> str:
        return "| " + " | ".join(" ".join(cell.split()).replace("|", r"\|") for cell in cells) + " |"

    return "\n".join([line(columns), "|---" * len(columns) + "|", *map(line, rows)])


def difference(old: str, new: str) -> str:
    """Names the rows that differ between two versions of a page."""
    before, after = (set(re.findall(r"^\| (`[^`]+`)(.*)", text, re.MULTILINE)) for text in (old, new))
    went, came = {name for name, _ in before - after}, {name for name, _ in after - before}
    changes = {"added": came - went, "removed": went - came, "changed": came & went}
    return "; ".join(f"{verb} {_some(sorted(names))}" for verb, names in changes.items() if names) or "its text differs"


def _some(names: list[str], most: int = 8) -> str:
    return ", ".join(names[:most]) + (f" and {len(names) - most} more" if names[most:] else "")


def _page(path: str, skill: str, title: str, sections: Iterable[str]) -> Page:
    return Page(path, skill, "\n\n".join([f"# {title}", _NOTICE, *filter(None, sections)]) + "\n")


def _section(page: str, kind: str, entries: list[Entry]) -> str:
    if not entries:
        return ""
    if kind == "Settings":
        rows = [(f"`{each.name}`", each.cells[1], _link(page, each.source)) for each in entries if "." not in each.name]
        pointer = f"The [settings reference]({_relative(page, SETTINGS_PAGE)}) says what each means."
        return f"## {kind}\n\n{pointer}\n\n{table(('Setting', 'Default', 'In'), rows)}"
    grouped = sorted(_sources(entries).items(), key=lambda row: (row[0][0].split()[-1], row[0]))
    lines = [(f"`{name}`", *cells, _links(page, sources)) for (name, cells), sources in grouped]
    return f"## {kind}\n\n{table((*_COLUMNS[kind], 'In'), lines)}"


def _sources(entries: Iterable[Entry]) -> dict[tuple[str, tuple[str, ...]], list[str]]:
    sources: dict[tuple[str, tuple[str, ...]], list[str]] = {}
    for entry in entries:
        sources.setdefault((entry.name, entry.cells), []).append(entry.source)
    return sources


def _relative(page: str, path: str) -> str:
    return posixpath.relpath(f"/{path}", f"/{posixpath.dirname(page)}")


def _link(page: str, path: str) -> str:
    return f"[{posixpath.basename(path)}]({_relative(page, path)})"


def _links(page: str, paths: list[str]) -> str:
    return ", ".join(_link(page, path) for path in paths)


def _settings_page(entries: list[Entry]) -> Page:
    rows: dict[str, list[tuple[str, ...]]] = {name: [] for name in _HEADINGS}
    for entry in entries:
        if entry.kind == "Settings":
            rows.setdefault(package(entry.source), []).append((f"`{entry.name}`", *entry.cells))
    introduction = (files(__package__) / "settings_introduction.md").read_text(encoding="utf-8").strip()
    sections = [
        f"## {_HEADINGS.get(name, name)}\n\n{table(_COLUMNS['Settings'], own)}" for name, own in rows.items() if own
    ]
    return _page(SETTINGS_PAGE, "", "Settings", [introduction, *sections])


def _errors_page(library: Library, entries: list[Entry]) -> Page:
    skills: dict[str, set[str]] = {}
    for entry in entries:
        if entry.kind == "Error reasons":
            skills.setdefault(entry.name, set()).add(library.owner(entry.source))
    rows = [
        (f"`{reason}`", ", ".join(f"[{name}](../../{name}/references/index.md)" for name in sorted(names) if name))
        for reason, names in sorted(skills.items())
    ]
    return _page(ERRORS_PAGE, "", "Error reasons", [table(("Reason", "The index with its status and files"), rows)])
