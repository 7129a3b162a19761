"""Chooses a chart by rule, from the shape of a result and what the question is about."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from sqlglot import exp

from sqlparley.core.turn import Chart, ChartType, Result
from sqlparley.results.charts.fields import Field, fields_of, is_limited, is_ranking, outer_select, similar_in_size
from sqlparley.results.charts.obstacles import obstacle_to
from sqlparley.results.charts.times import skips_periods, time_order
from sqlparley.results.charts.totals import total_column, without_total_rows
from sqlparley.results.charts.wishes import Leaning

MAX_BARS = 30
MAX_COLOURS = 10
MAX_METRICS = 4
FEW_PERIODS = 4
MIN_DISTRIBUTION_ROWS = 10
CROWD = 100  # beyond this many rows, the twenty bars that can be read say little of the rest

_TOTAL = re.compile(r"total|sum|all|year|合计|总|全", re.IGNORECASE)
_PERCENTAGE = re.compile(r"(?<![a-z])(pct|percent(age)?)(?![a-z])|%", re.IGNORECASE)
_NO_LEANING = Leaning()


@dataclass(frozen=True)
class Shape:
    """What a result has to draw."""

    result: Result
    about: str = ""  # the label of the measure that is known to be the point

    @cached_property
    def fields(self) -> tuple[Field, ...]:
        return fields_of(without_total_rows(self.result))

    @cached_property
    def measures(self) -> list[Field]:
        """The one that is the point comes first. Unless that is known, it is the one that the rows are ranked by."""
        measures = [field for field in self.fields if field.role == "measure"]
        return sorted(measures, key=lambda field: (field.label != self.about, not self._ranks_the_rows(field)))

    def _ranks_the_rows(self, field: Field) -> bool:
        """Three figures may descend by chance, so then the query has to say so."""
        select = outer_select(self.result.sql)
        order = select.args.get("order") if select else None
        is_first_key = order is not None and order.expressions[0].this.name == field.label
        return is_first_key or (field.is_descending and field.distinct > 3)

    @cached_property
    def parts(self) -> list[Field]:
        """The columns of a pivot that has a column for their total."""
        found = total_column([field for field in self.fields if field.role == "measure"])
        return found[1] if found and _TOTAL.search(found[0].label) else []

    @property
    def series(self) -> list[Field]:
        """The measures that can be drawn side by side."""
        return self.parts or self.measures

    @property
    def alike(self) -> list[Field]:
        """The largest set of measures in one unit, such as a cohort's retention after 3, 6 and 12 months."""
        measures = [field for field in self.fields if field.role == "measure"]
        families = ([each for each in measures if _same_unit(lead, each)] for lead in measures)
        return self.parts or max(families, key=len, default=[])

    @cached_property
    def keys(self) -> list[Field]:
        return _keys(self.fields, self.measures) if self.measures else []

    @property
    def grid(self) -> tuple[Field, Field]:
        """Of two keys, the one for the axis and the one for the colours."""
        first, second = self.keys
        if first.role == second.role == "time":
            colour, x = sorted(self.keys, key=lambda field: min(map(time_order, field.values)) < (1000,))
            return x, colour
        if second.role == "time" or (first.role != "time" and first.distinct <= MAX_COLOURS < second.distinct):
            return second, first
        return first, second


def choose_chart(result: Result, leaning: Leaning = _NO_LEANING, about: str = "") -> Chart:
    shape = Shape(result, about)
    fields, measures, keys = shape.fields, shape.measures, shape.keys
    if not measures:
        return Chart()
    if leaning.steps and (steps := _steps(leaning.steps, shape)):
        return steps
    if len(result.rows) == 1:
        return _headline(fields, measures)
    is_summary = any(field.formula and field.formula.find(exp.AggFunc) for field in fields)
    if len(fields) > 5 and not (is_summary or shape.parts or _is_short_summary(shape)):
        return Chart()  # whole records, in which no column is the point
    if not keys or _is_a_crowd(shape, leaning):
        return _cloud(fields, measures)
    if len(keys) == 2:
        return _grid(*shape.grid, measures[0])
    if shape.parts:
        return Chart("stacked_bar", keys[0].label, _labels(shape.parts))
    if leaning.is_share and (parts := _parts_of_whole(keys[0], measures[:1] if about else measures, result)):
        return Chart("pie", keys[0].label, (parts.label,))
    chart = _series(keys[0], measures)
    return replace(chart, y=_labels([field for field in fields if field.label in chart.y])) if about else chart


def _steps(kind: ChartType, shape: Shape) -> Chart | None:
    """A funnel or a bridge, if the figures are one."""
    amounts = [field for field in shape.fields if field.role == "measure" and field.adds_up]
    if not amounts:
        return None
    if len(shape.result.rows) == 1:
        chart, numbers = Chart(kind, y=_labels(amounts)), [field.numbers[0] for field in amounts]
    elif len(shape.keys) == 1 and (len(amounts) == 1 or shape.keys[0].role != "time"):
        steps = max(amounts, key=lambda field: max(map(abs, field.numbers))) if kind == "waterfall" else amounts[0]
        chart, numbers = Chart(kind, shape.keys[0].label, (steps.label,)), list(steps.numbers)
    else:
        return None
    fits = numbers == sorted(numbers, reverse=True) if kind == "funnel" else min(numbers) < 0
    return chart if fits and len(numbers) > 2 and not obstacle_to(chart, shape.result) else None


def _is_short_summary(shape: Shape) -> bool:
    """A few groups with nothing but figures beside them, as when an earlier step of the query did the summing."""
    others = len(shape.fields) - len(shape.measures) - len(shape.keys)
    return bool(shape.keys) and shape.keys[0].role != "identifier" and others == 0


def _is_a_crowd(shape: Shape, leaning: Leaning) -> bool:
    """Whether the rows are so many that their spread is the point, and not which is which."""
    rows, key = len(shape.result.rows), shape.keys[0]
    if len(shape.measures) > 1 and rows > MAX_BARS and leaning.is_relation:
        return True
    return rows > CROWD and len(shape.keys) == 1 and key.role != "time" and not leaning.is_ranking


def _headline(fields: Sequence[Field], measures: list[Field]) -> Chart:
    others = [field for field in fields if field.role != "measure"]
    if len(measures) > MAX_METRICS or len(others) > 2:
        return Chart()
    return Chart("metric", y=_labels(measures))


def _keys(fields: Sequence[Field], measures: list[Field]) -> list[Field]:
    """The one or two columns that tell the rows apart, if any do."""
    named = [field for field in fields if field.role in ("time", "category") and field.distinct > 1]
    ids = [field for field in fields if field.role == "identifier" and field.distinct > 1]
    rows = len(measures[0].values)
    usable_ids = ids if rows <= MAX_BARS or measures[0].is_sorted or measures[0].is_total else []
    # Two people may share a name, and it is still their label.
    if named and named[0].role == "category" and named[0].distinct >= 0.8 * rows:
        return named[:1]
    if unique := [field for field in named if field.is_unique]:
        return unique[:1]
    pair = (named + [field for field in ids if not field.is_unique])[:2]
    if len(pair) == 2 and len({repr(both) for both in zip(pair[0].values, pair[1].values, strict=True)}) == rows:
        return pair
    return [field for field in usable_ids if field.is_unique][:1] or (named[:1] if rows <= MAX_BARS else [])


def _series(key: Field, measures: list[Field]) -> Chart:
    lead = measures[0]
    shown = [field for field in measures if field is lead or (_same_unit(lead, field) and similar_in_size(lead, field))]
    if key.role == "time" and not key.is_unique:
        return Chart("scatter", key.label, (lead.label,))
    if key.role == "time" and _makes_a_line(key) and not is_ranking(key, lead):
        return Chart("line", key.label, _labels(shown))
    return Chart("grouped_bar" if len(shown) > 1 else "bar", key.label, _labels(shown))


def _makes_a_line(time: Field) -> bool:
    """Not for a few chosen periods, such as a quarter, the one before and the one a year ago."""
    return time.distinct > FEW_PERIODS or (time.distinct > 2 and not skips_periods(time.values))


def _grid(x: Field, colour: Field, measure: Field) -> Chart:
    if colour.distinct > MAX_COLOURS:
        return Chart("heatmap", x.label, (colour.label,), measure.label)
    if x.role == "time" and _makes_a_line(x):
        return Chart("line", x.label, (measure.label,), colour.label)
    stacks = measure.adds_up and "time" not in (x.role, colour.role)
    return Chart("stacked_bar" if stacks else "grouped_bar", x.label, (measure.label,), colour.label)


def _cloud(fields: Sequence[Field], measures: list[Field]) -> Chart:
    """Rows that are observations rather than groups."""
    if len(measures[0].numbers) < MIN_DISTRIBUTION_ROWS:
        return Chart()
    groups = [field for field in fields if field.role == "category" and 1 < field.distinct <= MAX_COLOURS]
    axes = [field for field in fields if field.role == "measure"]
    if len(axes) == 1:
        axes = [field for field in fields if field.role == "time" and field.distinct > 1][:1] + axes
    if len(axes) == 1:
        return Chart("histogram", axes[0].label)
    return Chart("scatter", axes[0].label, (axes[1].label,), groups[0].label if groups else None)


def _parts_of_whole(key: Field, measures: list[Field], result: Result) -> Field | None:
    if key.role == "time" or not key.is_unique or key.distinct > 6 or is_limited(result):
        return None
    positive = [field for field in measures if _is_positive(field)]
    shares = [field for field in positive if field.is_share]
    return next(iter(shares or [field for field in positive if _is_total(field) and len(measures) == 1]), None)


def _is_total(measure: Field) -> bool:
    return measure.heading.adds_up if measure.heading else measure.is_total


def _is_positive(measure: Field) -> bool:
    return min(measure.numbers) >= 0 and max(measure.numbers) > 0


def _same_unit(first: Field, second: Field) -> bool:
    """Names that differ only in a number; two percentages; two summaries of one column; or two totals of one kind."""
    if re.sub(r"\d+", "", first.label) == re.sub(r"\d+", "", second.label):
        return True
    if first.heading and second.heading:
        return (first.heading.format, first.heading.unit) == (second.heading.format, second.heading.unit)
    if _PERCENTAGE.search(first.label) and _PERCENTAGE.search(second.label):
        return True
    one, other = first.formula, second.formula
    if isinstance(one, exp.Min | exp.Max | exp.Avg) and isinstance(other, exp.Min | exp.Max | exp.Avg):
        return bool(one.this == other.this)
    whole = {all(number.is_integer() for number in field.numbers) for field in (first, second)}
    return first.is_total and type(one) is type(other) and len(whole) == 1


def _labels(fields: Sequence[Field]) -> tuple[str, ...]:
    return tuple(field.label for field in fields)
