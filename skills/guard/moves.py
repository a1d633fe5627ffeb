"""Finds where the code went that a skill names at its old place."""

import re
from pathlib import PurePosixPath

from skills.guard.anchors import fingerprint
from skills.guard.tree import Tree

_PLACE = re.compile(r"(?<![\w./-])((?:[\w.-]+/)+[\w-]+\.\w+)(::[\w.:]*\w)?")


def moves(tree: Tree, page: str) -> dict[str, str]:
    """The new name of each file or symbol that has left its place and has one clear successor."""
    found = {}
    for path, symbol in _PLACE.findall(page):
        if path.partition("/")[0] in tree.folders and not fingerprint(tree, path + symbol):
            found[path + symbol] = _successor(tree, PurePosixPath(path), symbol)
    return {old: new for old, new in found.items() if new}


def mended(page: str, moved: dict[str, str]) -> str:
    return _PLACE.sub(lambda place: moved.get(place[0], place[0]), page)


def _successor(tree: Tree, old: PurePosixPath, symbol: str) -> str:
    alike = [path for path in map(PurePosixPath, tree.files) if path.suffix == old.suffix]
    if symbol:
        name = re.split(r"[.:]+", symbol)[-1]
        alike = [path for path in alike if name in tree.text(str(path)) and fingerprint(tree, f"{path}{symbol}")]
    else:
        alike = [path for path in alike if path.name == old.name]
    near = [path for path in alike if path.parts[:2] == old.parts[:2]] or alike
    best = [path for path in near if path.name == old.name] or near
    return f"{best[0]}{symbol}" if len(best) == 1 else ""
