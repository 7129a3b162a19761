"""CPU seconds and memory on large data, at a tenth of each target's size and at all of it. It needs 4 GB of disk.

python -m benchmarks.sizes
"""

import os
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event

from benchmarks.timing import cpu_seconds_of, run_python
from sqlparley.analyst import open_catalog
from sqlparley.checks import check
from sqlparley.metrics.inference import semantic_model
from sqlparley.question.finding import warm
from sqlparley.question.question import Question
from sqlparley.results.overview import overview_of
from sqlparley.results.query import execute
from sqlparley.results.suggestions import opening_questions
from sqlparley.sources.fetch import LIMITS

QUESTION = "Revenue by region for web sales"
QUERY = """
    SELECT c.region, SUM(s.amount) FROM sales AS s JOIN customers AS c ON c.id = s.customer_id
    WHERE s.channel = 'web' AND s.day BETWEEN '2024-01-01' AND '2024-12-31' GROUP BY c.region
"""


def build_sqlite(path: Path, rows: int, note_length: int = 1) -> Path:
    numbers = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT {})"
    with closing(sqlite3.connect(path)) as database:
        database.executescript(f"""
            PRAGMA journal_mode = OFF;
            CREATE TABLE customers (id INTEGER PRIMARY KEY, name TEXT, region TEXT);
            CREATE TABLE sales (id INTEGER PRIMARY KEY, customer_id INT, day TEXT, channel TEXT, amount REAL, note);
            {numbers.format(10_000)} INSERT INTO customers SELECT i, 'Customer ' || i, 'Region ' || (i % 12) FROM n;
            {numbers.format(rows)} INSERT INTO sales
            SELECT i, 1 + i * 7919 % 10000, date('2023-01-01', (i % 1000) || ' days'), IIF(i % 3, 'web', 'shop'),
                   i % 9973 / 100.0, printf('%.{note_length}c', 'x') FROM n;
        """)
    return path


def opening_and_export(folder: Path, rows: int) -> None:
    path = build_sqlite(folder / "large.sqlite", rows, note_length=160)
    ready = cpu_seconds_of(lambda: opening_questions(semantic_model(open_catalog(path))))
    print(f"open {path.stat().st_size / 1e6:,.0f} MB of SQLite and suggest questions: {ready:.2f} s")
    whole = cpu_seconds_of(lambda: list(overview_of(semantic_model(open_catalog(path)), Event())))
    print(f"its whole overview, which is worked out in the background: {whole:.1f} s")
    seconds, memory = run_python("-m", "sqlparley", "sql", path, "SELECT id, day, channel, amount FROM sales", "--csv")
    print(f"export {rows:,} rows: {seconds:.1f} s, {memory:.0f} MB")


def checking(folder: Path, rows: int) -> None:
    catalog = open_catalog(build_sqlite(folder / "checked.sqlite", rows))
    background = cpu_seconds_of(lambda: warm(semantic_model(catalog)))
    result = execute(QUERY, catalog, LIMITS)
    query = cpu_seconds_of(lambda: execute(QUERY, catalog, LIMITS))
    ours = cpu_seconds_of(lambda: check(result, Question(QUESTION, catalog)))
    print(
        f"on {rows:,} rows: query {query:.2f} s, reading and checks {ours:.2f} s, "
        f"after {background:.1f} s of reading in the background"
    )


def importing(folder: Path, rows: int) -> None:
    path = folder / "sales.csv"
    write = f"""COPY (
        SELECT i AS id, DATE '2023-01-01' + (i % 1000)::INT AS day, 'Customer ' || (i * 7919 % 10000) AS customer,
               IF(i % 3 = 0, 'web', 'shop') AS channel, i % 7 AS quantity, i % 9973 / 100 AS amount
        FROM range({rows}) AS n(i)
    ) TO '{path}'"""
    duck = "import duckdb, sys; duckdb.connect(sys.argv[1]).execute(sys.argv[2]).close()"
    run_python("-c", duck, ":memory:", write)
    own, _ = run_python("-c", duck, folder / "own.duckdb", f"CREATE TABLE sales AS FROM read_csv('{path}')")
    seconds, memory = run_python("-m", "sqlparley", "schema", path)
    print(f"import {rows:,} rows of CSV: {seconds:.1f} s, {memory:.0f} MB; DuckDB's read_csv: {own:.1f} s")


def main() -> None:
    for measure, rows in ((opening_and_export, 5_000_000), (checking, 2_000_000), (importing, 10_000_000)):
        for share in (10, 1):
            with TemporaryDirectory() as folder:
                os.environ["SQLPARLEY_HOME"] = folder
                measure(Path(folder), rows // share)


if __name__ == "__main__":
    main()
