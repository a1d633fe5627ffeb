"""The project's files, as they are on disk or as git holds them."""

import ast
import os
import re
import subprocess
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path, PurePosixPath

SOURCE_SUFFIXES = (".py", ".proto", ".lua", ".j2", ".ts", ".tsx")
_NOT_PRODUCT = ("tests/", "benchmarks/")
_BUILT = {"dist", "generated", "gateway/greenroom_gateway/static", ".ci/tools"}


class GuardError(Exception):
    """The guard cannot do what was asked; the message says why."""


class Tree:
    """Paths are relative to the root, with forward slashes."""

    def __init__(self, paths: Iterable[str], load: Callable[[str], bytes]) -> None:
        self.files = frozenset(paths)
        self.folders = frozenset(str(parent) for path in self.files for parent in PurePosixPath(path).parents)
        self._load = load
        self._modules: dict[str, ast.Module] = {}

    def has(self, path: str) -> bool:
        return path in self.files or path.rstrip("/") in self.folders

    def text(self, path: str) -> str:
        """Empty for a file that is not there."""
        try:
            return self._load(path).decode("utf-8-sig").replace("\r\n", "\n") if path in self.files else ""
        except UnicodeDecodeError:
            raise GuardError(f"{path} is not UTF-8.") from None

    def module(self, path: str) -> ast.Module:
        if path not in self._modules:
            try:
                self._modules[path] = ast.parse(self.text(path))
            except SyntaxError as error:
                raise GuardError(f"{path}:{error.lineno} is not valid Python: {error.msg}.") from None
        return self._modules[path]

    def source(self, *suffixes: str) -> list[str]:
        """The code that skills should cover: all but tests and benchmarks."""
        wanted = suffixes or SOURCE_SUFFIXES
        return sorted(path for path in self.files if path.endswith(wanted) and not path.startswith(_NOT_PRODUCT))


def on_disk(root: Path) -> Tree:
    """Needs no git, so a shallow clone and an unpacked archive give the same result."""
    paths: list[str] = []
    for folder, subfolders, names in os.walk(root):
        here = Path(folder).relative_to(root)
        subfolders[:] = [name for name in subfolders if _is_written_by_hand(here / name)]
        paths += ((here / name).as_posix() for name in names)
    return Tree(paths, lambda path: (root / path).read_bytes())


def _is_written_by_hand(folder: Path) -> bool:
    if folder.name.startswith("."):
        return folder.name in (".ci", ".github")
    return folder.name not in ("node_modules", "__pycache__") and folder.as_posix() not in _BUILT


def in_git(root: Path, revision: str) -> Tree:
    listing = git(root, "ls-tree", "-r", "-z", revision).decode()
    blobs = {path: blob for blob, path in re.findall(r"blob (\w+)\t([^\0]+)", listing)}
    return Tree(blobs, lambda path: _blob(root, blobs[path]))


@cache
def _blob(root: Path, name: str) -> bytes:
    return git(root, "cat-file", "blob", name)


def staged(root: Path) -> Tree:
    return in_git(root, git(root, "write-tree").decode().strip())


def branch_point(root: Path, revision: str) -> str:
    """Where the current branch left `revision`, so that others' later changes do not count as ours."""
    return git(root, "merge-base", "--end-of-options", revision, "HEAD").decode().strip()


def git(root: Path, *arguments: str) -> bytes:
    done = subprocess.run(["git", "-C", root, *arguments], capture_output=True, check=False)
    if done.returncode:
        cause = done.stderr.decode().strip() or "no common commit; a shallow clone needs `git fetch --unshallow`"
        raise GuardError(f"git {arguments[0]}: {cause}")
    return done.stdout
