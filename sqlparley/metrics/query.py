"""The metric query: a small typed value that says what to compute. It holds no SQL.

"The three best categories by revenue in 2024" is

    MetricQuery(
        measures=(Measure(Aggregate("sum", "lines", Field("lines", "amount"))),),
        groups=(By(Field("products", "category")),),
        when=When(Field("orders", "order_date"), Span.parse("2024")),
        cut=Cut(3),
    )
"""

from __future__ import annotations

from dataclasses import dataclass
from datetime import date
from typing import Literal

from sqlparley.sql.dates import Period, Span

Function = Literal["count", "distinct", "sum", "avg", "min", "max", "median", "percentile"]
Operator = Literal["=", "!=", ">", ">=", "<", "<="]
Unit = Literal["second", "minute", "hour", "day", "week", "month", "year"]
DatePart = Literal["weekday", "weekend", "hour", "month", "day"]  # "month" is of the year, and "day" of the month
Format = Literal["count", "number", "money", "percent"]  # a percentage is out of 100


# Values: one for each row.


@dataclass(frozen=True)
class Field:
    """A column. Where several keys lead to its table, `via` names the one to follow: "flights.origin"."""

    table: str
    column: str
    via: str = ""


@dataclass(frozen=True)
class Number:
    value: float


@dataclass(frozen=True)
class Elapsed:
    """The time from one date to another, with its fraction. With no `end`, until today."""

    start: Field
    end: Field | None
    unit: Unit = "day"


@dataclass(frozen=True)
class Arithmetic:
    """On values or on formulas. Division keeps its fraction, and gives NULL for a zero."""

    operator: Literal["+", "-", "*", "/"]
    left: Value | Formula
    right: Value | Formula


# Formulas: one figure for each group.


@dataclass(frozen=True)
class Aggregate:
    """A figure from the rows of `table`, each taken once. A count with no `of` counts the rows."""

    function: Function
    table: str
    of: Value | None = None
    where: tuple[Condition, ...] = ()  # its own filter
    fraction: float | None = None  # of a percentile: 0.9
    date: Field | None = None  # what dates it, in place of the query's date: refunds by refund date, beside orders


@dataclass(frozen=True)
class Rate:
    """The percentage of the rows of `table` that meet the conditions."""

    table: str
    where: tuple[Condition, ...]


@dataclass(frozen=True)
class Across:
    """A figure for each member of `per`, aggregated in turn: the daily average, or the most orders of any customer.

    Only members that have rows take part.
    """

    function: Literal["avg", "min", "max", "median"]
    formula: Formula
    per: Group


@dataclass(frozen=True)
class Overall:
    """A formula over all rows that the query's other filters and time keep, whatever the group: "above the average"."""

    formula: Formula


@dataclass(frozen=True)
class Measure:
    """Without a name and a format, they follow from the formula."""

    formula: Formula
    name: str = ""
    format: Format | None = None


# Time


@dataclass(frozen=True)
class Relative:
    """Periods counted back from the anchor, which is today if the data reaches it and otherwise its last date.

    `back` is 0 for this month and 1 for last month; with a `count` of 3, the two before it are taken too.
    `rolling` counts back from the anchor day itself, and `to_date` ends there.
    """

    period: Period
    back: int = 0
    count: int = 1
    rolling: bool = False
    to_date: bool = False


@dataclass(frozen=True)
class When:
    date: Field
    span: Span | Relative


# Conditions


@dataclass(frozen=True)
class OneOf:
    """Negated, it keeps the rows that have no value."""

    field: Field
    values: tuple[str | float | bool, ...]
    negated: bool = False


@dataclass(frozen=True)
class Comparison:
    """Of numbers, or of two date columns. As a threshold, its sides are formulas."""

    left: Value | Formula
    operator: Operator
    right: Value | Formula


@dataclass(frozen=True)
class Contains:
    """Ignores letter case."""

    field: Field
    text: str
    place: Literal["anywhere", "start", "end"] = "anywhere"
    negated: bool = False


@dataclass(frozen=True)
class Empty:
    field: Field
    negated: bool = False


@dataclass(frozen=True)
class During:
    when: When
    negated: bool = False


@dataclass(frozen=True)
class OnPart:
    """Weekdays run from 1 for Monday, and "weekend" is 1 or 0."""

    date: Field
    part: DatePart
    values: tuple[int, ...]


@dataclass(frozen=True)
class AsOf:
    """Begun by that day, and not yet ended. A row with no end goes on, and one that ends on the day has ended."""

    start: Field
    end: Field
    day: date


@dataclass(frozen=True)
class Related:
    """Some row of `table` belongs to this one and meets the conditions; negated, none does.

    With `of`, it is the row's thing in that table that must have them: orders of customers who never complained.
    """

    table: str
    where: tuple[Condition, ...] = ()
    negated: bool = False
    via: str = ""
    of: str = ""


@dataclass(frozen=True)
class Among:
    """The row's member of the other query's only group is in that query's result: "from the top ten customers"."""

    query: MetricQuery
    negated: bool = False


@dataclass(frozen=True)
class AnyOf:
    conditions: tuple[Condition, ...]


# Groups


@dataclass(frozen=True)
class By:
    field: Field


@dataclass(frozen=True)
class ByThing:
    """Each row of a table, shown by its label. Two that share a label stay apart."""

    table: str
    via: str = ""
    also: tuple[Field, ...] = ()  # more of its columns to show


@dataclass(frozen=True)
class ByPeriod:
    date: Field
    period: Period


@dataclass(frozen=True)
class ByPart:
    date: Field
    part: DatePart


@dataclass(frozen=True)
class ByBand:
    """Bands of one `width`, or between `edges`. Each holds its lower edge."""

    value: Value
    width: float | None = None
    edges: tuple[float, ...] = ()


# What is done with the figures


@dataclass(frozen=True)
class Side:
    """One side of A against B. Each measure gets a column for each side."""

    where: tuple[Condition, ...]


@dataclass(frozen=True)
class Transform:
    """One more column, from the first measure.

    "share" is of the total within the groups at the positions in `within`. "growth" is against the period before,
    and "yearly_growth" against the same one a year earlier: of each period where the query has periods, and
    otherwise of its whole span. "change" is the difference from the period before, and "moving" averages `periods` of
    them. "rank" is the place among all groups, in the order of the `Cut`.
    """

    kind: Literal["share", "cumulative_share", "growth", "yearly_growth", "change", "running", "moving", "rank"]
    periods: int = 3
    within: tuple[int, ...] = ()


@dataclass(frozen=True)
class Cut:
    """The order of the rows, and how many to keep. Those that tie with the last are kept too, and NULL never leads.

    `by` is the position of a measure, or else the first transform or the difference between two sides. Where there
    are two sides and no transform, "transform" is their difference in percent.
    """

    count: int | None = None
    lowest: bool = False
    by: int | Literal["transform", "difference"] = 0
    within: tuple[int, ...] = ()  # the positions of the groups in each of which it applies


@dataclass(frozen=True)
class MetricQuery:
    measures: tuple[Measure, ...]
    groups: tuple[Group, ...] = ()
    where: tuple[Condition, ...] = ()
    when: When | None = None
    having: tuple[Comparison, ...] = ()
    sides: tuple[Side, ...] = ()
    transforms: tuple[Transform, ...] = ()
    cut: Cut | None = None
    count_groups: bool = False  # how many rows it has, in place of the rows


# Shapes, which share the measures, filters and time


@dataclass(frozen=True)
class Order:
    by: Value
    descending: bool = False


@dataclass(frozen=True)
class Listing:
    """The rows of a table. With no `columns`, its label and what the filters and the order are about."""

    table: str
    columns: tuple[Value, ...] = ()
    where: tuple[Condition, ...] = ()
    when: When | None = None
    order: tuple[Order, ...] = ()
    count: int | None = None  # ties are kept, as in a `Cut`
    distinct: bool = False


@dataclass(frozen=True)
class Streak:
    """Those who have rows in `table` in `length` or more consecutive periods."""

    who: By | ByThing
    table: str
    period: ByPeriod
    length: int = 2
    where: tuple[Condition, ...] = ()
    when: When | None = None
    cut: Cut | None = None  # the longest
    count_groups: bool = False
    having: tuple[Comparison, ...] = ()  # what each of the periods must meet


@dataclass(frozen=True)
class Cohort:
    """Of those who first had a row in `table` in each period, how many had one in each later period."""

    who: By | ByThing
    table: str
    period: ByPeriod
    where: tuple[Condition, ...] = ()
    when: When | None = None


@dataclass(frozen=True)
class Change:
    """Why a figure differs from that of an earlier span: by default the one before, and by the most telling group."""

    measure: Measure
    when: When
    before: Span | Relative | None = None
    by: By | ByThing | None = None
    where: tuple[Condition, ...] = ()


Value = Field | Number | Elapsed | Arithmetic
Formula = Aggregate | Rate | Across | Overall | Number | Arithmetic
Condition = OneOf | Comparison | Contains | Empty | During | OnPart | AsOf | Related | Among | AnyOf
Group = By | ByThing | ByPeriod | ByPart | ByBand
Query = MetricQuery | Listing | Streak | Cohort | Change
