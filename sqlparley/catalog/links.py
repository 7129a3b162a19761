"""Which columns and tables the database's keys tie together."""

from collections.abc import Hashable, Iterable
from typing import TypeVar

from sqlparley.catalog.catalog import Catalog
from sqlparley.sources.contract import Column
from sqlparley.sql.joins import join_condition, shortest_paths

T = TypeVar("T", bound=Hashable)


def connected(start: T, links: Iterable[set[T]]) -> set[T]:
    """Everything that a chain of links leads to."""
    reached, pending = {start}, list(links)
    while touching := [link for link in pending if link & reached]:
        reached.update(*touching)
        pending = [link for link in pending if not link <= reached]
    return reached


def share_a_key(catalog: Catalog, left: Column, right: Column) -> bool:
    """Whether foreign keys say that two columns hold the same kind of identifier."""
    return _place(right) in connected(_place(left), _key_links(catalog))


def is_key(catalog: Catalog, column: Column) -> bool:
    table = catalog.table(column.table)
    is_primary = table is not None and table.primary_key == (column.name,)
    return is_primary or any(_place(column) in link for link in _key_links(catalog))


def known_route(catalog: Catalog, start: str, goal: str) -> str:
    """The conditions that join two tables along their keys; empty if there are none."""
    if start == goal:
        path = tuple(key for key in catalog.keys if key.table == key.parent == start)[:1]
    else:
        path = next(iter(shortest_paths(catalog.keys, [start], goal)), ())
    return " AND ".join(join_condition(key, key.table, key.parent).sql(catalog.dialect) for key in path)


def _key_links(catalog: Catalog) -> list[set[tuple[str, str]]]:
    return [
        {(key.table, own.lower()), (key.parent, target.lower())} for key in catalog.keys for own, target in key.pairs
    ]


def _place(column: Column) -> tuple[str, str]:
    return column.table, column.name.lower()
