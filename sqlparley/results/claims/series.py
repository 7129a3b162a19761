"""A result as series of figures, each figure with the labels that say what it is of."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from sqlparley.core.language import fold, words
from sqlparley.core.turn import Result
from sqlparley.results.charts.fields import Field, fields_of, is_number
from sqlparley.results.charts.times import Moment, in_time_order, moment_of
from sqlparley.results.charts.totals import total_rows

TIME = "\0time"  # the dimension of the periods, whether they label the rows or the columns
BEFORE, NOW = "before", "now"  # the periods of columns such as prior_sales and current_sales
LARGEST_PERCENTAGE = 1000  # in a column whose name doesn't say that it holds percentages

Label = str | Moment
Filter = Mapping[str, frozenset[Label]]  # by dimension

BAND = re.compile(r"[$€£¥]?\d[\d,.]*(?: ?[-–~] ?[$€£¥]?\d[\d,.]*|\+)")  # a label such as "12–24" or "2,500+"

_TOKEN = re.compile(r"[^\W\d_\u3400-\u9fff]+|\d+|[\u3400-\u9fff]")
_GLOSS = re.compile(r"\s*[(（][^()（）]*[)）]$")
_ENDING = re.compile(r"(?<=...)(ing|ed|e)$")
_SAME = {"avg": "average", "mean": "average", "pct": "percent", "percentage": "percent", "qty": "quantity"}
_VAGUE = {
    "total",
    "sum",
    "count",
    "number",
    "num",
    "n",
    "of",
    "the",
    "in",
    "per",
    "by",
    "to",
    "and",
    "数",
    "总",
    "的",
    "量",
}
_RELATIVE = re.compile(r"(?<![a-z])(this|current|(?P<before>prior|previous|prev|last))(?![a-z])", re.IGNORECASE)
_SHARE = re.compile(r"percent|pct|share|rate|ratio|growth|margin|%|率|比", re.IGNORECASE)
_IN_PERCENT = re.compile(r"percent|pct|%", re.IGNORECASE)
_CHANGE = re.compile(r"change|growth|diff|delta|lift|(?<![a-z])(yoy|mom|qoq)|增长|[同环]比|变化|差", re.IGNORECASE)


def stem(word: str) -> str:
    """A word without its ending, so that "churned" finds `churn`."""
    word = (words(fold(word)) or (word,))[0] if word.isascii() else fold(word)
    return _ENDING.sub("", _SAME.get(word, word))


def tokens_in(text: str) -> list[tuple[int, int, str]]:
    """Where each word or Chinese character starts and ends, and its stem."""
    return [(match.start(), match.end(), stem(match[0])) for match in _TOKEN.finditer(text)]


def stems_in(text: str) -> set[str]:
    """Chinese is taken in pairs of characters."""
    pairs = re.findall(r"(?=([\u3400-\u9fff]{2}))", text)
    return {token for _, _, token in tokens_in(text) if token.isascii() or len(token) > 1} | set(pairs)


@dataclass(frozen=True, eq=False)
class Cell:
    value: float
    labels: Mapping[str, Label]  # by dimension
    row: int
    is_total: bool = False

    def is_in(self, wanted: Filter) -> bool:
        return all(self.labels[name] in labels for name, labels in wanted.items() if name in self.labels)


@dataclass(frozen=True, eq=False)
class Series:
    """One measure. Its cells run from early to late if it has periods, and otherwise in the result's order."""

    name: str
    field: Field
    cells: tuple[Cell, ...]
    is_whole: bool  # the sum or share of a result that was cut off is not that of the data

    @cached_property
    def stems(self) -> set[str]:
        heading = self.field.heading
        names = [" ".join(words(self.name)), *([heading.name.en, heading.name.zh] if heading else [])]
        return {each for name in names for each in stems_in(name)} - _VAGUE

    @cached_property
    def parts(self) -> list[Cell]:
        return [cell for cell in self.cells if not cell.is_total]

    @cached_property
    def dimensions(self) -> list[str]:
        """Those that tell its cells apart."""
        return [name for name in self.cells[0].labels if len({cell.labels[name] for cell in self.cells}) > 1]

    @cached_property
    def labels(self) -> dict[str, list[Label]]:
        """Those of each of its dimensions, in order."""
        return {name: list(dict.fromkeys(cell.labels[name] for cell in self.parts)) for name in self.dimensions}

    @property
    def periods(self) -> list[Label]:
        return self.labels.get(TIME, [])

    @property
    def is_a_change(self) -> bool:
        return bool(_CHANGE.search(self.name))

    @cached_property
    def percent_scales(self) -> tuple[int, ...]:
        """What its values may be multiplied by to give a percentage."""
        if self.field.heading:
            return (1,) if self.field.heading.format == "percent" or _SHARE.search(self.name) else ()
        is_whole = all(cell.value.is_integer() for cell in self.cells)
        is_an_amount = self.field.is_total or (is_whole and self.field.adds_up)
        is_large = any(abs(cell.value) > LARGEST_PERCENTAGE for cell in self.cells)
        if not _SHARE.search(self.name) and (is_an_amount or is_large):
            return ()
        largest_fraction = 1 if _IN_PERCENT.search(self.name) else 10
        return (1, 100) if all(abs(cell.value) <= largest_fraction for cell in self.cells) else (1,)

    def within(self, wanted: Filter) -> list[Cell]:
        places = [
            {place for label in labels for place in self._places[dimension].get(label, ())}
            for dimension, labels in wanted.items()
            if dimension in self._places
        ]
        candidates = [self.cells[place] for place in sorted(set.intersection(*places))] if places else self.cells
        cells = [cell for cell in candidates if cell.is_in(wanted)] if wanted else list(candidates)
        return [cell for cell in cells if not cell.is_total] or cells

    @cached_property
    def _places(self) -> dict[str, dict[Label, list[int]]]:
        """Where each label's cells are, in each dimension that all cells have. A long result is slow to search."""
        shared = [name for name in self.cells[0].labels if all(name in cell.labels for cell in self.cells)]
        places: dict[str, dict[Label, list[int]]] = {name: {} for name in shared}
        for place, cell in enumerate(self.cells):
            for name in shared:
                places[name].setdefault(cell.labels[name], []).append(place)
        return places

    def amount(self, wanted: Filter) -> float | None:
        """The figure of a row, or of several together: their sum if that means anything, and else their mean."""
        if not (cells := self.within(wanted)) or (len(cells) > 1 and not self.is_whole):
            return None
        return sum(cell.value for cell in cells) / (1 if self.field.adds_up else len(cells))


@dataclass(frozen=True, eq=False)
class Table:
    result: Result

    @cached_property
    def fields(self) -> tuple[Field, ...]:
        return fields_of(self.result)

    @cached_property
    def labels(self) -> dict[str, list[Label]]:
        """Those of each row, by dimension."""
        keys = [field for field in self.fields if field.role in ("category", "time", "identifier")]
        labels: dict[str, list[Label]] = {key.label: list(map(str, key.values)) for key in keys}
        if self._time:
            labels[TIME] = [moment_of(value) or str(value) for value in self._time.values]
            del labels[self._time.label]
        return labels

    @cached_property
    def spellings(self) -> dict[tuple[str, ...], list[tuple[str, str]]]:
        """The dimensions and labels that each run of stems stands for."""
        found: dict[tuple[str, ...], list[tuple[str, str]]] = {}
        for name, labels in self.labels.items():
            for label in dict.fromkeys(labels):
                if isinstance(label, str) and label != "None" and _can_be_named(label):
                    for spelling in _spellings_of(label):
                        found.setdefault(spelling, []).append((name, label))
        return found

    @cached_property
    def series(self) -> list[Series]:
        """Columns that differ only in a period, such as sales_2023 and sales_2024, make one."""
        merged: dict[str, Series] = {}
        for field in self.fields:
            if field.role == "measure" or (field.role == "category" and field.numbers):
                name, period = (field.label, None) if self._time else _without_period(field.label)
                cells = tuple(self._cells(field, period))
                earlier = merged.get(name) or Series(name, field, (), not self.result.truncated)
                merged[name] = replace(earlier, cells=(*earlier.cells, *cells))
        return [_in_order(series) if not self._time else series for series in merged.values() if series.cells]

    @cached_property
    def _time(self) -> Field | None:
        times = (field for field in self.fields if field.role == "time")
        return next((field for field in times if any(map(moment_of, field.values))), None)

    def _cells(self, field: Field, period: Label | None) -> Iterator[Cell]:
        totals = total_rows(self.fields)
        rows: Iterable[int] = in_time_order(self._time.values) if self._time else range(len(field.values))
        for row in rows:
            if is_number(field.values[row]):
                labels = {name: each[row] for name, each in self.labels.items()} | ({TIME: period} if period else {})
                yield Cell(float(field.values[row]), labels, row, row in totals)


def _spellings_of(label: str) -> set[tuple[str, ...]]:
    """As it stands, in the plural ("walk-ins"), and without a gloss in brackets: "Light" for "Light (1-3)"."""
    bare = _GLOSS.sub("", label)
    texts = {label, bare, f"{bare}s"} if len(bare) > 2 and _can_be_named(bare) else {label}
    return {tuple(token for _, _, token in tokens_in(text)) for text in texts}


def _can_be_named(label: str) -> bool:
    """Not a bare number, which prose would state as a figure."""
    return len(label) < 200 and bool(any(map(str.isalpha, label)) or BAND.fullmatch(label))


def _without_period(label: str) -> tuple[str, Label | None]:
    if relative := _RELATIVE.search(label):
        return label.replace(relative[0], "").strip("_ -"), BEFORE if relative["before"] else NOW
    parts = re.findall(r"\d{4}-\d\d|(?:\d{4}[-_ ])?[QqHh][1-4](?:[-_ ]\d{4})?|\d{4}年?|\d\d?月|[A-Z]?[a-z]+", label)
    periods = [(part, moment_of(part.replace("_", "-"))) for part in parts]
    periods = [(part, moment) for part, moment in periods if moment]
    return (label.replace(periods[0][0], "").strip("_ -"), periods[0][1]) if len(periods) == 1 else (label, None)


def _in_order(series: Series) -> Series:
    def order(cell: Cell) -> tuple[int, ...]:
        moment = cell.labels.get(TIME)
        return (
            (moment.year, moment.half, moment.quarter, moment.month) if isinstance(moment, Moment) else (moment == NOW,)
        )

    return replace(series, cells=tuple(sorted(series.cells, key=order)))
