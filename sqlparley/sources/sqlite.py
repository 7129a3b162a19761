"""A SQLite file, made read-only by the engine itself."""

import sqlite3
import time
from collections.abc import Generator, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from threading import Event
from typing import Any

from sqlglot import exp

from sqlparley.core.errors import QueryError, QueryTimeoutError, SourceError, StoppedError
from sqlparley.core.language import Text
from sqlparley.core.translation import in_both
from sqlparley.core.turn import Row
from sqlparley.sources.contract import Column, Schema
from sqlparley.sources.sqlite_file import read_header, uri_of, uses_wal, wal_path
from sqlparley.sources.sqlite_schema import read_schema
from sqlparley.sources.stamps import Stamp, stamp_of

MAX_VALUE_BYTES = 100_000_000

_READS = {sqlite3.SQLITE_SELECT, sqlite3.SQLITE_READ, sqlite3.SQLITE_FUNCTION, sqlite3.SQLITE_RECURSIVE}
_READ_PRAGMAS = {
    *("table_list", "table_info", "table_xinfo", "foreign_key_list", "index_list", "index_info", "index_xinfo"),
    *("data_version", "page_size"),  # full-text tables ask for these
}


class SQLiteSource:
    """Each query has its own connection, so threads share nothing and no lock outlives a query.

    The tables of `beside`, a second SQLite file, are queried as if they were the first one's. `imports` is where a
    fast copy of the file may be kept.
    """

    dialect = "sqlite"

    def __init__(self, path: Path, beside: Path | None = None, imports: Path | None = None) -> None:
        self.name = path.name
        self.imports = imports
        self._beside = beside
        self.path = path.expanduser().resolve()
        self._stamp = self.current_stamp()
        self._uses_wal = uses_wal(read_header(self.path))

    @property
    def size(self) -> int:
        """In bytes, when it was opened."""
        return sum(size for _, size, *_ in self._stamp)

    def introspect(self) -> Schema:
        try:
            with self._connect(seconds=60) as connection:
                schema = read_schema(connection)
        except QueryError as error:
            raise SourceError("{} can't be opened: {}", self.name, error) from None
        if self._beside:
            schema = replace(schema, tables=schema.tables + SQLiteSource(self._beside).introspect().tables)
        if not self._wal_is_absent():
            return schema
        note = in_both(
            "{} uses a write-ahead log, and has no -wal file beside it. "
            "If it was copied while a program had it open, its newest rows are missing: close that program and "
            "copy it again.",
            self.name,
        )
        return replace(schema, notes=(*schema.notes, note))

    def has_changed(self) -> bool:
        return self.current_stamp() != self._stamp

    def stream(self, sql: str, seconds: float, stop: Event | None = None) -> Generator[Row]:
        with self._connect(seconds, stop) as connection:
            cursor = connection.execute(sql)
            yield tuple(column[0] for column in cursor.description or ())
            yield from cursor

    def validate(self, sql: str) -> None:
        with self._connect(seconds=5) as connection:
            connection.execute(f"EXPLAIN {sql}")

    def sample(self, column: Column, size: int, seconds: float) -> list[Any]:
        table, name = (exp.to_identifier(part, quoted=True).sql() for part in (column.table, column.name))
        value = f"iif(typeof({name}) IN ('text', 'blob'), substr({name}, 1, 200), {name})"
        with self._connect(seconds) as connection:
            rows = connection.execute(f"SELECT {value} FROM {table} LIMIT {size + 1}").fetchall()
            if len(rows) > size:
                # The first rows are only the oldest, so stride over the rowids where the table has them.
                strided = f"""
                    WITH RECURSIVE step(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM step LIMIT {size}),
                      span(low, high) AS (SELECT (SELECT min(rowid) FROM {table}), (SELECT max(rowid) FROM {table}))
                    SELECT {value} FROM {table}
                    WHERE rowid IN (SELECT low + CAST((high - low) * (n / {size - 1}.0) AS INT) FROM step, span)
                """
                with suppress(sqlite3.OperationalError):  # it has no rowid, or time is up: the first rows must do
                    spread = connection.execute(strided).fetchall()
                    rows = spread if len(spread) > size // 4 else rows
        return [row[0] for row in rows[:size]]

    def current_stamp(self) -> Stamp:
        return stamp_of([self.path, wal_path(self.path)])

    def _wal_is_absent(self) -> bool:
        return self._uses_wal and not wal_path(self.path).exists()

    @contextmanager
    def _connect(self, seconds: float, stop: Event | None = None) -> Iterator[sqlite3.Connection]:
        stop, deadline = stop or Event(), time.monotonic() + seconds
        # Without `immutable`, merely reading a WAL database leaves two new files in the user's folder.
        uri = uri_of(self.path) + ("?immutable=1" if self._wal_is_absent() else "?mode=ro")
        try:
            with closing(sqlite3.connect(uri, uri=True, isolation_level=None, timeout=1)) as connection:
                if self._beside:
                    connection.execute("ATTACH ? AS added", [uri_of(self._beside.resolve()) + "?immutable=1"])
                _restrict(connection)
                connection.set_progress_handler(lambda: stop.is_set() or time.monotonic() > deadline, 10_000)
                yield connection
        except (sqlite3.Error, UnicodeError) as error:
            if stop.is_set():
                raise StoppedError("Stopped.") from None
            if time.monotonic() > deadline:
                raise QueryTimeoutError.after(seconds) from None
            raise QueryError(_explain(error)) from None


def _restrict(connection: sqlite3.Connection) -> None:
    connection.text_factory = lambda data: data.decode(errors="replace")
    connection.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, MAX_VALUE_BYTES)
    for collation in ("LOCALIZED", "UNICODE"):  # Android's
        connection.create_collation(collation, lambda a, b: (a > b) - (a < b))
    # An R*Tree prepares its write statements when first read, which the authorizer would refuse.
    spatial = "SELECT name FROM sqlite_master WHERE sql LIKE 'CREATE VIRTUAL TABLE%USING rtree%'"
    for (name,) in connection.execute(spatial).fetchall():
        with suppress(sqlite3.OperationalError):  # a broken one is noted when the schema is read
            connection.execute("SELECT 1 FROM pragma_table_info(?)", [name]).fetchall()
    connection.set_authorizer(_authorize)


def _authorize(action: int, subject: str | None, *_: str | None) -> int:
    """`mode=ro` alone still lets ATTACH and VACUUM INTO write other files."""
    allowed = (
        action in _READS
        or (action == sqlite3.SQLITE_PRAGMA and (subject or "").lower() in _READ_PRAGMAS)
        or (action == sqlite3.SQLITE_UPDATE and subject == "sqlite_master")  # asked on opening a virtual table
    )
    return sqlite3.SQLITE_OK if allowed else sqlite3.SQLITE_DENY


def _explain(error: Exception) -> str | Text:
    match getattr(error, "sqlite_errorname", ""):
        case "SQLITE_AUTH" | "SQLITE_READONLY":
            return "The database is read-only here. Use a SELECT."
        case "SQLITE_CORRUPT" | "SQLITE_NOTADB":
            return in_both("The file is damaged ({}). Copy it again, or restore it from a backup.", error)
        case "SQLITE_BUSY":
            return "Another program has locked the database. Try again when it has finished writing."
        case "SQLITE_CANTOPEN":
            return "The file has been moved or can no longer be read. Open it again."
        case "SQLITE_TOOBIG":
            return in_both(
                "One value is over the limit of {} MB. Select its length() instead.", MAX_VALUE_BYTES // 10**6
            )
    return str(error)
