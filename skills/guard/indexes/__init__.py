"""The pages that are generated from the code. None quotes a comment or a line number, so neither dates them."""

from skills.guard.indexes.contracts import ROUTE, routes, rpcs
from skills.guard.indexes.errors import error_reasons
from skills.guard.indexes.program import Entry, Program
from skills.guard.indexes.rendering import difference, pages, table
from skills.guard.indexes.settings import settings
from skills.guard.indexes.storage import collections, queues, redis_keys
from skills.guard.tree import Tree

__all__ = ["ROUTE", "Entry", "difference", "entries", "pages", "table"]


def entries(tree: Tree) -> list[Entry]:
    program = Program(tree)
    finders = (rpcs, routes, settings, redis_keys, collections, queues, error_reasons)
    return list(dict.fromkeys(entry for find in finders for entry in find(program)))
