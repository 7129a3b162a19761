"""The rows whose figure lies beyond Tukey's fences, as in a box plot."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from sqlparley.core.errors import QueryError
from sqlparley.core.translation import in_both
from sqlparley.core.turn import Chart, Computation, Heading, Result
from sqlparley.results.charts.fields import Field, is_number
from sqlparley.results.charts.wording import figure_text
from sqlparley.results.computing.columns import (
    computed,
    heading_like,
    measures_of,
    name_of,
    named_fields,
    remark,
    rounded,
)

LEAST_VALUES = 10
FENCE = 1.5  # interquartile ranges
MANY = 0.05  # of the rows
MOST_BARS = 30


def outliers(source: Result, columns: Sequence[str] = ()) -> Result:
    """The furthest out come first."""
    if not (measures := measures_of(source, columns)):
        raise QueryError("Outliers need a column of figures. Ask for one first.")
    measure, fields = measures[0], named_fields(source, ())
    if (count := len(measure.numbers)) < LEAST_VALUES:
        raise QueryError("The data is too thin for outliers: it has {} values, and needs {}.", count, LEAST_VALUES)
    first, third = map(float, np.percentile(measure.numbers, [25, 75]))
    if first == third:
        raise QueryError("Most of the values are the same, so there is no usual range. Count each value instead.")
    low, high = first - FENCE * (third - first), third + FENCE * (third - first)
    beyond = {at: max(low - float(v), float(v) - high) for at, v in enumerate(measure.values) if is_number(v)}
    found = sorted((at for at in beyond if beyond[at] > 0), key=lambda at: -beyond[at])

    name = name_of(measure, source)
    headings = {
        field.label: heading_like(field, name_of(field, source))
        if field.role == "measure"
        else Heading(name_of(field, source))
        for field in fields
    }
    shown_low, shown_high = (figure_text(rounded(each), measure) for each in (max(low, min(measure.numbers)), high))
    findings = [
        remark(
            "outliers",
            in_both(
                "An outlier lies over {} interquartile ranges beyond the quartiles. Trend and season are ignored.",
                FENCE,
            ),
        )
    ]
    if len(found) > max(MANY * count, 3):
        findings.append(remark("outliers", in_both("So many outliers mean a long tail, and not so many mistakes.")))
    result = computed(
        source,
        Computation("outliers", tuple(columns)),
        headings,
        [tuple(field.values[at] for field in fields) for at in found],
        title=in_both("{}: outliers", name),
        summary=in_both(
            "{} is unusual in {:,} of {:,} rows. The usual range is {} to {}.",
            name,
            len(found),
            count,
            shown_low,
            shown_high,
        ),
        chart=Chart(),
        findings=findings,
    )
    names = [field for field in fields if field.role == "category" and _tells_apart(field, found)]
    key = next(iter(names or [field for field in fields if field.role != "measure" and field.is_unique]), None)
    if key and 1 < len(found) <= MOST_BARS:
        return replace(result, chart=Chart("bar", key.label, (measure.label,), sort="descending"))
    return result


def _tells_apart(field: Field, rows: Sequence[int]) -> bool:
    return len({repr(field.values[row]) for row in rows}) == len(rows)
