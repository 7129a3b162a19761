"""What is known about a database. Facts about its data are found when first asked for, within bounds, and kept."""

import hashlib
import logging
import time
from collections.abc import Callable, Hashable, Sequence
from functools import cached_property
from typing import Any, TypeVar, cast

from sqlglot import exp

from sqlparley.catalog.keys import candidate_keys
from sqlparley.catalog.profile import Profile, profile_of
from sqlparley.core.errors import QueryError
from sqlparley.core.turn import Row
from sqlparley.sources.contract import Column, ForeignKey, Source, Table
from sqlparley.sources.fetch import Limits, fetch
from sqlparley.sources.qualified import flatten, spell_out
from sqlparley.sql.arithmetic import with_exact_arithmetic
from sqlparley.sql.names import needs_quotes
from sqlparley.sql.parse import parse_query

PROBE_SECONDS = 1.0
KEY_INFERENCE_SECONDS = 3.0
SAMPLE_SIZE = 500

T = TypeVar("T")

_log = logging.getLogger(__name__)


class Catalog:
    def __init__(self, source: Source) -> None:
        schema = source.introspect()
        self.source = source
        self.dialect = source.dialect
        self.nulls_sort_first = source.dialect in ("sqlite", "mysql")
        self.tables = schema.tables
        self.notes = schema.notes
        self.caveats = schema.caveats
        self.is_imported = schema.is_imported
        self._by_name = {table.name.lower(): table for table in schema.tables}
        self._facts: dict[Hashable, Any] = {}

    @property
    def original(self) -> "Catalog":
        """Itself, unless it is the catalog of a copy."""
        return self

    def table(self, name: str) -> Table | None:
        return self._by_name.get(name.lower())

    def quote(self, name: str) -> str:
        return exp.to_identifier(name, quoted=True).sql(self.dialect)

    def spell(self, name: str) -> str:
        """A name as the model should write it."""
        is_folded = self.dialect == "postgres" and name != name.lower()
        return self.quote(name) if needs_quotes(name) or is_folded else name

    def parse(self, sql: str) -> exp.Query | None:
        """None for anything but one query that sqlglot can read."""
        try:
            return flatten(parse_query(sql, self.dialect), self.tables)
        except QueryError:
            return None

    def write(self, tree: exp.Expr, *, pretty: bool = False) -> str:
        """SQL for this engine, with names in the letter case that it insists on."""
        if self.dialect in ("postgres", "mysql"):
            tree = tree.copy()
            for node in tree.find_all(exp.Identifier):
                if name := self._spellings.get(node.name) or self._spellings.get(node.name.lower()):
                    node.set("quoted", node.quoted or self.spell(name) != name)
                    node.set("this", name)
        sql = with_exact_arithmetic(tree, self.dialect).sql(self.dialect, pretty=pretty, max_text_width=100)
        return spell_out(sql, self.tables, self.dialect)

    @cached_property
    def _spellings(self) -> dict[str, str]:
        names = [name for table in self.tables for name in (table.name, *(column.name for column in table.columns))]
        return {name.lower(): name for name in names} | {name: name for name in names}

    @cached_property
    def fingerprint(self) -> str:
        """The same for next month's file, and in every release: knowledge is stored under it.

        Tables' names are left out, since an import takes them from the files'. So are the tables that an import makes
        of others, such as the one that combines several months.
        """
        copies = {name for table in self.tables for name in table.copied_to}
        originals = [table for table in self.tables if table.name not in copies]
        shapes = sorted(sorted(column.name.lower() for column in table.columns) for table in originals)
        return hashlib.sha256(ascii(shapes).encode()).hexdigest()[:16]

    @cached_property
    def keys(self) -> tuple[ForeignKey, ...]:
        """The declared foreign keys, and those that names suggest and the data bears out."""
        keys = [key for table in self.tables for key in table.foreign_keys]
        deadline = time.monotonic() + KEY_INFERENCE_SECONDS
        for candidate in candidate_keys(self.tables):
            if time.monotonic() > deadline:
                break
            if not any(_conflict(candidate, key) for key in keys) and self._holds(candidate):
                keys.append(candidate)
        return tuple(keys)

    def profile(self, column: Column) -> Profile:
        return self._remember(("profile", column), lambda: profile_of(column, self._sample(column)))

    def row_count(self, table: Table) -> int | None:
        """None where counting takes too long."""
        rows = self._probe(f"SELECT COUNT(*) FROM {self.quote(table.name)}")
        return rows[0][0] if rows else None

    def values(self, column: Column, limit: int) -> tuple[Any, ...] | None:
        """Every distinct value but NULL; None if there are more than `limit`, or finding them takes too long."""
        name = self.quote(column.name)
        rows = self._probe(f"SELECT DISTINCT {name} FROM {self.quote(column.table)} WHERE {name} IS NOT NULL", limit)
        return None if rows is None else tuple(row[0] for row in rows)

    def has_blanks(self, column: Column) -> bool:
        blank = exp.func("NULLIF", exp.cast(exp.column(column.name, quoted=True), "TEXT"), exp.Literal.string(""))
        rows = f"SELECT 1 FROM {self.quote(column.table)} WHERE {blank.sql(self.dialect)} IS NULL LIMIT 1"
        return bool(self._probe(rows))

    def is_unique(self, table: Table, columns: Sequence[str]) -> bool | None:
        """Whether no two rows share these columns' values, NULLs aside; None where finding out takes too long."""
        if table.primary_key and {name.lower() for name in table.primary_key} <= {name.lower() for name in columns}:
            return True
        names = [self.quote(name) for name in columns]
        present = " AND ".join(f"{name} IS NOT NULL" for name in names)
        repeats = self._probe(
            f"SELECT 1 FROM {self.quote(table.name)} WHERE {present} "
            f"GROUP BY {', '.join(names)} HAVING COUNT(*) > 1 LIMIT 1"
        )
        return None if repeats is None else not repeats

    def _holds(self, key: ForeignKey) -> bool:
        if not self.is_unique(self._by_name[key.parent.lower()], key.parent_columns):
            return False
        child, parent = self.quote(key.columns[0]), self.quote(key.parent_columns[0])
        rows = self._probe(
            f"SELECT AVG(CASE WHEN v IN (SELECT {parent} FROM {self.quote(key.parent)}) THEN 1.0 ELSE 0 END) "
            f"FROM (SELECT {child} AS v FROM {self.quote(key.table)} WHERE {child} IS NOT NULL LIMIT 5000) AS child"
        )
        return bool(rows and (rows[0][0] or 0) >= 0.9)  # real data has a few orphans

    def _sample(self, column: Column) -> list[Any]:
        try:
            return self.source.sample(column, SAMPLE_SIZE, PROBE_SECONDS)
        except QueryError as error:
            _log.debug("No sample of %s.%s: %s", column.table, column.name, error)
            return []

    def _probe(self, sql: str, limit: int = 1) -> tuple[Row, ...] | None:
        def run() -> tuple[Row, ...] | None:
            try:
                result = fetch(self.source, sql, Limits(PROBE_SECONDS, rows=limit, bytes=5_000_000))
            except QueryError as error:
                _log.debug("A probe gave nothing: %s\n%s", error, sql)
                return None
            return None if result.truncated else result.rows

        return self._remember((sql, limit), run)

    def _remember(self, question: Hashable, find: Callable[[], T]) -> T:
        if question not in self._facts:
            self._facts[question] = find()
        return cast("T", self._facts[question])


def _conflict(candidate: ForeignKey, key: ForeignKey) -> bool:
    """A column has one parent, and a parent doesn't also refer back to its child."""
    child, parent = (candidate.table, candidate.columns), (candidate.parent, candidate.parent_columns)
    return (key.table, key.columns) in (child, parent) and (
        key.table == candidate.table or (key.parent, key.parent_columns) == child
    )
