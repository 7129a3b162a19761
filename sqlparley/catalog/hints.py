"""Adds to an engine's terse error what the catalog knows, so that a person or a model can correct the query."""

import re
from collections.abc import Iterable

from rapidfuzz import fuzz, process
from sqlglot import exp

from sqlparley.catalog.catalog import Catalog

MOST_NAMES = 20

# As SQLite, DuckDB, PostgreSQL, MySQL and Trino word them.
_NO_TABLE = (
    r"^no such table: (?:\w+\.)?(.+)",
    r"Table with name (.+?) does not exist",
    r'^relation "(.+?)" does not exist',
    r"Table '(?:.+\.)?(.+?)' does(?:n't| not) exist",
)
_NO_COLUMN = (
    r'^no such column: (?:[^.]+\.)?"?([^"]+)',
    r'(?:Referenced column|does not have a column named) "(.+?)"',
    r'^column (?:\w+\.)?"?(.+?)"? does not exist',
    r"(?:Unknown column|: Column) '(?:[^.']+\.)?(.+?)'",
)


def explain_error(message: str, sql: str, catalog: Catalog) -> str:
    if (name := _named(message, _NO_TABLE)) and not catalog.table(name):
        return unknown_table(name, catalog)
    if name := _named(message, _NO_COLUMN):
        return _unknown_column(name, sql, catalog)
    if match := re.match(r"ambiguous column name: (.+)", message):
        return f"{match[1]} is in more than one of the joined tables. Put its table's name before it."
    return message


def unknown_table(name: str, catalog: Catalog) -> str:
    tables = _nearest(name, (table.name for table in catalog.tables), catalog)
    return f"{name} is not a table. The database has {tables or 'no tables'}."


def _named(message: str, patterns: Iterable[str]) -> str:
    return next((match[1] for pattern in patterns if (match := re.search(pattern, message))), "")


def _unknown_column(name: str, sql: str, catalog: Catalog) -> str:
    if holders := [table.name for table in catalog.tables if table.column(name)]:
        return f"{name} is not a column of the table given for it. It is in {_nearest(name, holders, catalog)}."
    tree = catalog.parse(sql)
    named = dict.fromkeys(table.name for table in tree.find_all(exp.Table)) if tree else {}
    contents = (
        f"{catalog.spell(table.name)} has {_nearest(name, (column.name for column in table.columns), catalog)}"
        for table in filter(None, map(catalog.table, named))
    )
    return "; ".join([f"{name} is not a column", *contents]) + "."


def _nearest(name: str, names: Iterable[str], catalog: Catalog) -> str:
    ranked = process.extract(name, list(names), scorer=fuzz.ratio, processor=str.lower, limit=None)
    listed = ", ".join(catalog.spell(choice) for choice, *_ in ranked[:MOST_NAMES])
    return listed + (f" and {len(ranked) - MOST_NAMES:,} more" if len(ranked) > MOST_NAMES else "")
