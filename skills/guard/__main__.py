"""Keeps the skills true to the code. Exits with 1 when something needs mending, and 2 when it cannot tell."""

import json
import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Sequence
from dataclasses import asdict
from pathlib import Path

from skills.guard import indexes, moves, reviews, tree
from skills.guard.affected import on_indexes, on_rules
from skills.guard.checks import faults
from skills.guard.library import Library, Rule, is_within
from skills.guard.report import as_markdown, health

COMMAND = "python -m skills.guard"


def check(options: Namespace) -> int:
    """Fail on a bad format, a dead link, an anchor that is gone or an index that is out of date."""
    library = _library(options)
    found = faults(library)
    for fault in found:
        print(fault)
    print(f"{len(library.skills)} skills, {len(library.rules)} rules, {len(found)} faults.")
    return int(bool(found))


def affected(options: Namespace) -> int:
    """List the rules and indexes that a change touches; fail until each is confirmed or regenerated."""
    after = Library(tree.staged(options.root) if options.staged else tree.on_disk(options.root))
    base = tree.branch_point(options.root, options.base)
    in_message = reviews.confirmed_in(options.message.read_text(encoding="utf-8")) if options.message else set()
    on_branch = reviews.confirmed_in(tree.git(options.root, "log", "--format=%B", f"{base}..HEAD").decode())
    stale = {each.rule for each in reviews.stale_rules(options.root, after) or ()} if on_branch else set()

    def is_confirmed(rule: Rule) -> bool:
        return rule.is_among(in_message) or (rule.is_among(on_branch) and rule.id not in stale)

    before = tree.in_git(options.root, base)
    found = [*on_rules(before, after, is_confirmed), *on_indexes(before, after)]
    unsettled = not all(impact.settled for impact in found)
    if options.json:
        print(json.dumps([asdict(impact) for impact in found], indent=2))
    else:
        print("\n".join(map(str, found)) or "The change touches no rule and no index.")
        if unsettled:
            print(f"\nRead each rule against its code. Reword it, or commit with --trailer '{reviews.TRAILER}: RULE'.")
            print(f"For an index, run `{COMMAND} generate`.")
    return int(unsettled)


def report(options: Namespace) -> int:
    """Print the health report."""
    found = health(options.root, _library(options))
    print(json.dumps(asdict(found), indent=2) if options.json else as_markdown(found))
    return 0


def generate(options: Namespace) -> int:
    """Rewrite the indexes from the code."""
    library = _library(options)
    if unknown := set(options.skills) - {skill.name for skill in library.skills}:
        raise tree.GuardError(f"No skill is called {min(unknown)!r}.")
    for page in indexes.pages(library, indexes.entries(library.tree)):
        wanted = not options.skills or page.skill in ("", *options.skills)
        if wanted and library.tree.text(page.path) != page.text:
            file = options.root / page.path
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(page.text, encoding="utf-8")
            print(f"Wrote {page.path}")
    return 0


def confirm(options: Namespace) -> int:
    """Record, in an empty commit, that rules have been read against their committed code, and hold."""
    library = _library(options)
    if options.all == bool(options.rules):
        raise tree.GuardError("Name the rules or skills that you have read, or give --all.")
    rules = library.rules if options.all else library.select(options.rules)
    reviews.confirm(options.root, library, rules)
    print("\n".join(f"Confirmed {rule.id}" for rule in rules))
    return 0


def mend(options: Namespace) -> int:
    """Point the skills at the new places of files and symbols that have moved."""
    files = _library(options).tree
    for path in sorted(path for path in files.files if path.startswith("skills/") and path.endswith(".md")):
        if moved := moves.moves(files, files.text(path)):
            (options.root / path).write_text(moves.mended(files.text(path), moved), encoding="utf-8")
            print("\n".join(f"{path}: {old} is now {new}" for old, new in moved.items()))
    return 0


def where(options: Namespace) -> int:
    """Name the skill that covers a file or folder, and the rules that rest on it."""
    library = _library(options)
    path = Path(os.path.relpath(options.root / options.path, options.root)).as_posix()
    if not library.tree.has(path):
        raise tree.GuardError(f"There is no {path} in the project.")
    print(f"Read skills/{owner}/SKILL.md" if (owner := library.owner(path)) else "No one skill covers it.")
    for rule in library.rules:
        if any(is_within(anchor.partition("::")[0], path) for anchor in rule.anchors):
            print(f"{rule.id}: {rule.title}")
    return 0


def proofs(options: Namespace) -> int:
    """Print the tests that prove rules, as arguments for pytest."""
    print("\n".join(sorted({test for rule in _library(options).select(options.rules) for test in rule.tests})))
    return 0


def _library(options: Namespace) -> Library:
    library = Library(tree.on_disk(options.root))
    if not library.skills:
        raise tree.GuardError(f"There are no skills in {options.root}.")
    return library


def _parser() -> ArgumentParser:
    parser = ArgumentParser(prog=COMMAND, description=__doc__)
    parser.add_argument("--root", type=Path, default=Path(__file__).parents[2], help="the project; by default this one")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def add(run: Callable[[Namespace], int]) -> ArgumentParser:
        command = commands.add_parser(run.__name__, help=run.__doc__, description=run.__doc__)
        command.set_defaults(run=run)
        return command

    add(check)
    add(mend)
    diff = add(affected)
    diff.add_argument("--base", default="HEAD", help="compare with where this branch left BASE; by default HEAD")
    diff.add_argument("--staged", action="store_true", help="look at what is staged, not at the working tree")
    diff.add_argument("--message", type=Path, help="a file with the commit message, whose trailers confirm rules")
    diff.add_argument("--json", action="store_true", help="as JSON")
    add(report).add_argument("--json", action="store_true", help="as JSON, not Markdown")
    add(generate).add_argument("skills", nargs="*", metavar="SKILL", help="only these skills' and the shared ones")
    confirming = add(confirm)
    confirming.add_argument("rules", nargs="*", metavar="RULE", help="a rule, or a skill for all of its rules")
    confirming.add_argument("--all", action="store_true", help="every rule")
    add(where).add_argument("path", help="from the project's root")
    add(proofs).add_argument("rules", nargs="+", metavar="RULE", help="a rule, or a skill for all of its rules")
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    try:
        return int(options.run(options))
    except tree.GuardError as error:
        print(error, file=sys.stderr)
        return 2


if __name__ == "__main__":
    sys.exit(main())
