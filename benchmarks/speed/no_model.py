"""What needs neither a model nor any data set: the reader from a cold start, and metric queries on a fast copy."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.sizes import build_sqlite
from benchmarks.timing import cpu_seconds_of, run_python
from sqlparley.analyst import open_catalog
from sqlparley.core.locations import APP
from sqlparley.metrics.inference import semantic_model
from sqlparley.metrics.notation import read_query
from sqlparley.results.metric_query import run_query
from sqlparley.sources.fast_copy import fast_copy_of

REPEATS = 5
ROWS = 2_000_000
SHOP = APP / "sample_dbs" / "shop.sqlite"
COMMANDS = {
    "import pandas": ("-c", "import pandas"),
    "sql": ("-m", "sqlparley", "sql", SHOP, "SELECT channel, COUNT(*) FROM orders GROUP BY 1"),
    "ask in English": ("-m", "sqlparley", "ask", SHOP, "Total revenue by month in 2024", "--model", "none"),
    "ask in Chinese": ("-m", "sqlparley", "ask", SHOP, "2024年每月的销售额", "--model", "none"),
}
QUERIES = (
    "sum(sales.amount) | by customers.region",
    "sum(sales.amount) | by customers.region, month(sales.day)",
    "median(sales.amount) | by sales.channel",
)


def cold_start() -> Iterator[str]:
    """The commands take turns, so that a change in the machine's load falls on all of them."""
    taken: dict[str, list[float]] = {name: [] for name in COMMANDS}
    for _ in range(REPEATS):
        for name, arguments in COMMANDS.items():
            seconds, _ = run_python(*arguments)
            taken[name].append(seconds)
    floor = median(taken["import pandas"])
    for name, runs in taken.items():
        yield f"from a cold start, {name}: {median(runs):.2f} CPU seconds, {median(runs) / floor:.1f}×"


def fast_copy() -> Iterator[str]:
    """Whole metric queries, compiled, run and worded, beside the same on the copy opened as a DuckDB database."""
    with TemporaryDirectory() as folder:
        path = build_sqlite(Path(folder, "sales.sqlite"), ROWS)
        in_sqlite = [cpu_seconds_of(_runner(text, path)) for text in QUERIES]
        copy = fast_copy_of(open_catalog(path).source)
        assert copy
        copy.want()
        making = cpu_seconds_of(copy.refresh)
        sizes = f"{copy.source.size / 1e6:.0f} MB to {copy.megabytes:.0f} MB"
        yield f"copying {ROWS:,} rows, {sizes}: {making:.1f} CPU seconds"
        for text, alone in zip(QUERIES, in_sqlite, strict=True):
            with_copy, in_duckdb = _runner(text, path), _runner(text, copy.file)
            first, *later = [(cpu_seconds_of(with_copy), cpu_seconds_of(in_duckdb)) for _ in range(REPEATS + 1)]
            ours, floor = map(median, zip(*later, strict=True))
            yield (
                f"{text}, in CPU seconds: SQLite {alone:.2f}; with the copy {ours:.2f} (first {first[0]:.2f}); "
                f"DuckDB {floor:.2f} (first {first[1]:.2f})"
            )
        copy.delete()


def _runner(text: str, path: Path) -> Callable[[], object]:
    """Runs the query on a database that has just been opened."""
    model = semantic_model(open_catalog(path))
    return partial(run_query, read_query(text, model), model)
