"""Finds how tables are joined, along the catalog's foreign keys."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from sqlglot import exp

from sqlparley.sources.contract import ForeignKey
from sqlparley.sql.names import column_ref

MAX_HOPS = 5

JoinPath = tuple[ForeignKey, ...]


def shortest_paths(keys: Sequence[ForeignKey], start: Iterable[str], goal: str) -> list[JoinPath]:
    """Every shortest chain of keys from any table in `start` to `goal`. More than one means that it is ambiguous."""
    links = defaultdict(list)
    for key in keys:
        links[key.table].append((key.parent, key))
        links[key.parent].append((key.table, key))

    reached: dict[str, list[JoinPath]] = {table: [()] for table in start}
    frontier = dict(reached)
    for _ in range(MAX_HOPS):
        if goal in reached:
            break
        following: dict[str, list[JoinPath]] = defaultdict(list)
        for table, paths in frontier.items():
            for neighbour, key in links[table]:
                if neighbour not in reached:
                    following[neighbour] += [(*path, key) for path in paths]
        frontier = dict(following)
        reached |= frontier
    return reached.get(goal, [])


def join_condition(key: ForeignKey, child: str, parent: str) -> exp.Expr:
    """The ON clause for `key`, given the aliases of its two tables."""
    return exp.and_(*(column_ref(own, child).eq(column_ref(target, parent)) for own, target in key.pairs))
