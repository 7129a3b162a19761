"""The data of a chart made ready for Plotly: series of labelled points, and text that stays text."""

import html
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

# Plotly uses pandas if it is in `sys.modules`, and fails if another thread is still importing it. This waits for that.
import pandas  # noqa: F401
import plotly.graph_objects as go

from sqlparley.core.language import Language
from sqlparley.core.translation import translate
from sqlparley.core.turn import Result
from sqlparley.results.charts.fields import Field, fields_of, is_number
from sqlparley.results.charts.times import in_time_order
from sqlparley.results.charts.totals import total_rows
from sqlparley.results.charts.wording import affixes_of, cell_text, fixed_places, shorten, title_of

MAX_LABEL = 200
MAX_NAME = 40
NUMBER = ",.12~g"
HEIGHT = 380

Drawing = tuple[go.Figure, list[str]]  # with notes on what it leaves out


@dataclass(frozen=True)
class Series:
    name: str
    labels: list[str]
    numbers: list[float | None]
    cells: list[str]  # the row and column of each point, by which the page finds what was clicked
    measure: Field

    def shown(self, place: str) -> str:
        """The template that writes the number at `place`, such as "y", in its column's format."""
        prefix, suffix = affixes_of(self.measure)
        places = fixed_places(self.measure)
        return f"{escape(prefix)}%{{{place}:{NUMBER if places is None else f',.{places}f'}}}{suffix}"


@dataclass(frozen=True)
class Plot:
    result: Result
    language: Language

    @cached_property
    def kept(self) -> list[int]:
        """Where each row that is drawn is in the result. Only a waterfall draws the rows that are totals."""
        totals = set() if self.result.chart.type == "waterfall" else total_rows(fields_of(self.result))
        return [row for row in range(len(self.result.rows)) if row not in totals]

    @cached_property
    def fields(self) -> dict[str | None, Field]:
        drawn = replace(self.result, rows=tuple(self.result.rows[row] for row in self.kept))
        return {field.label: field for field in fields_of(drawn)}

    @property
    def x(self) -> Field:
        return self.fields[self.result.chart.x]

    @property
    def ys(self) -> list[Field]:
        return [self.fields[label] for label in self.result.chart.y]

    @property
    def colour(self) -> Field | None:
        return self.fields.get(self.result.chart.color)

    def say(self, text: str, *values: object) -> str:
        return translate(text, self.language, *values)

    def title(self, field: Field) -> str:
        return escape(shorten(title_of(field, self.result, self.language), MAX_NAME))

    def label(self, field: Field, row: int) -> str:
        return shorten(cell_text(field.values[row], field, self.language), MAX_LABEL)

    def rows(self, by: Field) -> list[int]:
        """Row numbers in the query's order, or from early to late if `by` is a time."""
        return in_time_order(by.values) if by.role == "time" else list(range(len(self.kept)))

    def as_sorted(self, rows: Sequence[int]) -> list[int]:
        """In the order that the chart asks for, if any. Rows of one label go by their sum."""
        order = self.result.chart.sort
        if order is None or (order == "label" and self.x.role == "time"):
            return list(rows)
        if order == "label":
            return sorted(rows, key=lambda row: self.label(self.x, row).casefold())
        drawn = self.ys if self.result.chart.type == "stacked_bar" else self.ys[:1]
        sizes: defaultdict[str, float] = defaultdict(float)
        for row in rows:
            sizes[self.label(self.x, row)] += sum(numbers_at(measure, [row])[0] or 0 for measure in drawn)
        return sorted(rows, key=lambda row: sizes[self.label(self.x, row)], reverse=order == "descending")

    def groups(self, by: Field | None, rows: Sequence[int]) -> dict[str, list[int]]:
        if not by:
            return {"": list(rows)}
        groups: dict[str, list[int]] = {self.label(by, row): [] for row in self.rows(by)}
        for row in rows:
            groups[self.label(by, row)].append(row)
        return groups

    def series(self, name: str, measure: Field, rows: Sequence[int]) -> Series:
        column = self.result.labels.index(measure.label)
        labels = _numbered(self.label(self.x, row) for row in rows)
        return Series(name, labels, numbers_at(measure, rows), [f"{self.kept[row]} {column}" for row in rows], measure)

    def only_series(self) -> Series:
        """The steps or parts of one figure: a point for each row, or with no `x`, for each column of the only row."""
        if self.result.chart.x:
            return self.series(self.title(self.ys[0]), self.ys[0], self.as_sorted(self.rows(self.x)))
        labels = _numbered(title_of(field, self.result, self.language) for field in self.ys)
        cells = [f"0 {self.result.labels.index(field.label)}" for field in self.ys]
        return Series("", labels, [numbers_at(field, [0])[0] for field in self.ys], cells, self.ys[0])

    def all_series(self, rows: Sequence[int]) -> list[Series]:
        """One for each colour, or else one for each measure."""
        if not self.colour:
            return [self.series(self.title(measure), measure, rows) for measure in self.ys]
        groups = self.groups(self.colour, rows)
        return [self.series(escape(shorten(name, MAX_NAME)), self.ys[0], group) for name, group in groups.items()]


def numbers_at(measure: Field, rows: Iterable[int]) -> list[float | None]:
    return [float(value) if is_number(value := measure.values[row]) else None for row in rows]


def escape(text: str) -> str:
    """Plotly reads tags and links in any text, `$…$` as LaTeX, and `%{…}` as a placeholder."""
    return html.escape(text, quote=False).replace("$", "&#36;").replace("%{", "%&#123;")


def _numbered(labels: Iterable[str]) -> list[str]:
    """Plotly would pile two bars with the same label into one."""
    seen: Counter[str] = Counter()
    unique: dict[str, None] = {}
    for label in labels:
        name = label
        while name in unique:
            seen[label] += 1
            name = f"{label} ({seen[label] + 1})"
        unique[name] = None
    return list(unique)
