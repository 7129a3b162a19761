"""Loads rows of text into a typed table, in one pass of DuckDB's reader."""

import csv
import glob
import json
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

import duckdb
from sqlglot import exp

from sqlparley.sources.files.column_types import ColumnType, choose_types, report_type
from sqlparley.sources.files.forms import BLANKS
from sqlparley.sources.files.grids import Cells
from sqlparley.sources.files.layout import HEAD_ROWS, Layout, layout_of
from sqlparley.sources.files.options import ImportOptions
from sqlparley.sources.files.report import ImportReport
from sqlparley.sources.files.tidying import TOTALS, records

SAMPLE_ROWS = 500
LARGE_BYTES = 5_000_000  # from which a file is tried as it is, since tidying takes a second for every 10 MB

_MISFIT = "misfit: "


@dataclass(frozen=True)
class Loader:
    database: duckdb.DuckDBPyConnection
    table: str
    options: ImportOptions
    report: ImportReport
    scratch: Path

    def load(self, rows: Callable[[], Iterable[Cells]], separator: str = "", utf8_file: Path | None = None) -> None:
        """`rows` reads the grid from its start. A sheet has no `separator`."""
        head = list(islice(rows(), HEAD_ROWS))
        layout = layout_of(head, self.options.header_row)
        if layout.is_doubtful and self.options.header_row is None:
            text = f"Row {layout.header_row} was taken for the header, though it has figures."
            self.report.warn(self.table, text + " If there is no header, set the header row to 0.")
        if utf8_file and utf8_file.stat().st_size > LARGE_BYTES and layout.header_row == 1 and not layout.units_row:
            with suppress(duckdb.InvalidInputException, duckdb.ConversionException):
                return self._create(utf8_file, separator, layout, islice(rows(), 1, None), is_tidied=False)
        tidied = self.scratch / "tidied.csv"
        with tidied.open("w", encoding="utf-8", newline="") as file:
            writer = csv.writer(file, delimiter=separator or ",", quoting=csv.QUOTE_ALL)
            writer.writerow(layout.names)
            writer.writerows(records(rows(), layout, self.table, self.report))
        with tidied.open(encoding="utf-8", newline="") as file:
            body = islice(csv.reader(file, delimiter=separator or ","), 1, None)
            return self._create(tidied, separator, layout, body, is_tidied=True)

    def _create(self, path: Path, separator: str, layout: Layout, body: Iterable[Cells], *, is_tidied: bool) -> None:
        """A later value that doesn't fit its column's form joins the sample, and the forms are chosen again."""
        names, first_rows = layout.names, list(islice(body, SAMPLE_ROWS))
        sample = {name: {row[at] for row in first_rows if at < len(row)} for at, name in enumerate(names)}
        cells = [f"c{at}" for at in range(len(names))]
        reader = (
            f"read_csv({literal(pattern_for(path))}, auto_detect=false, header=true, "
            f"delim={literal(separator or ',')}, quote='\"', escape='\"', "
            f"max_line_size=16000000, buffer_size=16000000, columns={dict.fromkeys(cells, 'VARCHAR')})"
        )
        guard = "true" if is_tidied else f"IF({_needs_tidying(cells)}, error('untidy'), true)"
        while True:
            types = choose_types(self.database, sample, self.options, "," if separator == ";" else ".")
            columns = ", ".join(_column(column, at, is_tidied=is_tidied) for at, column in enumerate(types))
            try:
                self.database.execute(
                    f"CREATE TABLE {quoted(self.table)} AS SELECT {columns} FROM {reader} WHERE {guard}"
                )
                break
            except duckdb.InvalidInputException as error:
                _, found, misfit = str(error).partition(_MISFIT)
                at, value = json.JSONDecoder().raw_decode(misfit)[0] if found else (0, "")
                if not found or value in sample[names[int(at)]]:
                    raise
                sample[names[int(at)]].add(value)
        self._report(types, sample, reader, is_sheet=not separator)

    def _report(self, types: list[ColumnType], sample: dict[str, set[str]], reader: str, *, is_sheet: bool) -> None:
        for at, column in enumerate(types):
            if not (is_sheet and column.is_guess and column.form and column.form.name == "."):  # our own spelling
                report_type(column, self.table, self.report)
            if column.form and (blanks := sorted(value for value in sample[column.name] if value.lower() in BLANKS)):
                self.report.note(self.table, f"In {column.name}, {', '.join(blanks)} was read as no value.")
            if column.form and column.is_forced:
                lost = f"SELECT count(c{at}), min(c{at}) FROM {reader} WHERE ({column.value_of(f'c{at}')}) IS NULL"
                [(count, example)] = self.database.execute(lost).fetchall()
                if count:
                    text = f"In {column.name}, values of another type became empty: {count:,}, such as {example}."
                    self.report.warn(self.table, text, column.name)


def _column(column: ColumnType, at: int, *, is_tidied: bool) -> str:
    cell = f"c{at}"
    value = column.value_of(cell if is_tidied or column.form else f"nullif(trim({cell}), '')")
    if (column.form or not column.values) and not column.is_forced:
        misfit = f"error('{_MISFIT}' || to_json(['{at}', {cell}]))"
        otherwise = f"IF({cell} IS NULL OR lower({cell}) IN {BLANKS}, {'NULL' if column.form else cell}, {misfit})"
        value = f"COALESCE({value}, {otherwise})" if column.form else otherwise
    return f"{value} AS {quoted(column.name)}"


def _needs_tidying(cells: Sequence[str]) -> str:
    """A blank row, a note or a total."""
    label = f"lower(rtrim(COALESCE({', '.join(cells[:3])}), ':'))"
    return f"COALESCE({', '.join(cells[1:] or cells)}) IS NULL OR {label} IN {TOTALS}"


def pattern_for(path: Path) -> str:
    """DuckDB takes [, * and ? in a path for wildcards."""
    return glob.escape(str(path))


def quoted(name: str) -> str:
    return exp.to_identifier(name, quoted=True).sql("duckdb")


def literal(text: str) -> str:
    return exp.Literal.string(text).sql("duckdb")
