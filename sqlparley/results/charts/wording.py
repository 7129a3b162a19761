"""Column titles and cell values as a person would write them."""

import re
import unicodedata
from decimal import Decimal
from typing import Any

from sqlglot import exp

from sqlparley.core.language import Language, Text, names_an_identifier, words
from sqlparley.core.translation import in_both, translate
from sqlparley.core.turn import ChartType, Result
from sqlparley.results.charts.fields import Field, fields_of, is_number, outer_select, unwrap
from sqlparley.results.charts.nouns import plural, spaced, spoken
from sqlparley.results.charts.times import is_compact_date

NO_VALUE = in_both("(no value)")
DATE_PARTS = {
    "%Y": in_both("year", context="times"),
    "%Y-%m": in_both("month", context="times"),
    "%m": in_both("calendar month"),
    "%Y-%m-%d": in_both("day", context="times"),
    "%d": in_both("day of the month"),
    "%Y-%W": in_both("week"),
    "%w": in_both("weekday"),
    "%H": in_both("hour"),
}
CHART_NAMES: dict[ChartType, Text] = {
    "line": in_both("Line"),
    "area": in_both("Area"),
    "bar": in_both("Bars"),
    "grouped_bar": in_both("Grouped bars"),
    "stacked_bar": in_both("Stacked bars"),
    "combo": in_both("Bars and line"),
    "scatter": in_both("Scatter"),
    "histogram": in_both("Histogram"),
    "box": in_both("Box plot"),
    "heatmap": in_both("Heatmap"),
    "pie": in_both("Pie"),
    "funnel": in_both("Funnel"),
    "waterfall": in_both("Waterfall"),
    "metric": in_both("Single figure"),
    "none": in_both("No chart"),
}
OPERATORS: dict[type[exp.Expr], str] = {exp.Add: "+", exp.Sub: "−", exp.Mul: "×", exp.Div: "÷"}

_SUMMARIES: dict[type[exp.Expr], Text] = {
    exp.Sum: in_both("sum of {}", context="axis"),
    exp.Avg: in_both("average {}", context="axis"),
    exp.Min: in_both("minimum {}"),
    exp.Max: in_both("maximum {}"),
}
_VAGUE_ALIAS = re.compile(r"[a-z]\d?|cnt|count|num|sum|avg|min|max|val|value|result|_col\d+", re.IGNORECASE)


def title_of(field: Field, result: Result, language: Language) -> str:
    """`AvgOrder` is "Avg order", and an unnamed `COUNT(*)` over `Parcel` is "Number of parcels"."""
    if field.heading:
        name, unit = field.heading.name.into(language), field.heading.unit
        is_shown = not unit or unit in name or unit in affixes_of(field)
        return _capitalised(name) + ("" if is_shown else f" ({unit})")
    unnamed = in_both("period", context="axis") if field.role == "time" else in_both("value")
    named = _is_named(field, result)
    title = re.sub(r"\bpct\b", "%", spoken(field.label), flags=re.IGNORECASE) if named else unnamed.into(language)
    if field.formula and (not named or _VAGUE_ALIAS.fullmatch(field.label)):
        title = _describe(field.formula, language) or title
    title = spaced(title) if language == "zh" else title
    return _capitalised(title)


def _capitalised(title: str) -> str:
    """A stored value such as free_week stays as it is written."""
    return title if re.match(r"[a-z\d]+_", title) else title[:1].upper() + title[1:]


def caption_of(result: Result, language: Language) -> str:
    """A caption for a result that was given no title: "Revenue by month"."""
    fields = fields_of(result)
    drawn = [field for field in fields if field.role == "measure" and field.label in (result.chart.y or result.labels)]
    what = translate(", ", language).join(title_of(field, result, language) for field in (drawn or fields)[:3])
    keys = [field for field in fields if field.label in (result.chart.x, result.chart.color) and field not in drawn]
    if not drawn or not keys:
        return what
    titles = [title_of(key, result, language) for key in keys]
    names = [title if title[1:2].isupper() or language == "zh" else title.lower() for title in titles]
    by = translate("{} and {}", language, *names, context="list") if len(names) > 1 else names[0]
    return translate("{} by {}", language, what, by, context="axis")


def cell_text(value: Any, field: Field, language: Language) -> str:
    """Only a measure is rounded and gets thousands separators: a year or an id stays as it is."""
    if value is None:
        return NO_VALUE.into(language)
    if isinstance(value, bytes):
        return blob_text(value)
    if field.role == "measure" and is_number(value) and not _may_be_a_year(value, field):
        return figure_text(value, field)
    if field.role == "time" and is_compact_date(value):
        return "-".join(filter(None, (str(value)[:4], str(value)[4:6], str(value)[6:])))
    text = str(value).removesuffix(".0") if isinstance(value, float) else " ".join(str(value).split())
    return text or in_both("(blank)").into(language)


def figure_text(value: float | Decimal, field: Field) -> str:
    """A number in the format and the unit of a column."""
    places = fixed_places(field)
    is_lost = places is None or (value != 0 and round(value, places) == 0)
    digits = number_text(-value if value < 0 else value) if is_lost else f"{abs(value):,.{places}f}"
    prefix, suffix = affixes_of(field)
    return f"{'-' if value < 0 else ''}{prefix}{digits}{suffix}"


def fixed_places(field: Field) -> int | None:
    """The decimals of money and of percentages. Other figures have as many as they need."""
    kind = field.heading.format if field.heading else "number"
    if kind == "money":
        return 0 if all(number.is_integer() for number in field.numbers) else 2
    if kind == "percent":
        return 2 if all(abs(number) < 10 for number in field.numbers) else 1
    return None


def affixes_of(field: Field) -> tuple[str, str]:
    """A currency's sign goes before a figure, and the percent sign after it."""
    if not field.heading:
        return "", ""
    if field.heading.format == "percent":
        return "", "%"
    is_sign = len(field.heading.unit) == 1 and unicodedata.category(field.heading.unit) == "Sc"
    return field.heading.unit if is_sign else "", ""


def blob_text(blob: bytes) -> str:
    return f"<{len(blob):,} byte{'' if len(blob) == 1 else 's'}>"


def shorten(text: str, width: int) -> str:
    return text if len(text) <= width else text[: width - 1].rstrip() + "…"


def _may_be_a_year(value: object, field: Field) -> bool:
    """A stored 1998 under a name such as `founded`. As a quantity it reads well enough without its comma."""
    stored = isinstance(field.formula, exp.Column | exp.Min | exp.Max)
    return (
        stored
        and not field.heading
        and isinstance(value, int)
        and all(1800 <= number <= 2100 for number in field.numbers)
    )


def number_text(value: float | Decimal) -> str:
    if isinstance(value, float) and (abs(value) >= 1e18 or 0 < abs(value) < 1e-7):
        return f"{value:.6g}"
    if value == int(value):
        return f"{int(value):,}"
    if -1 < value < 1:
        return f"{Decimal(f'{float(value):.4g}'):f}"
    bound = 100 if round(value, 2) == value else 1000
    already_rounded = round(value, 4) == value and -bound < value < bound
    return f"{value:,}" if already_rounded else f"{value:,.2f}"


def _is_named(field: Field, result: Result) -> bool:
    """Whether the label is an alias or a column's name. An engine labels anything else with its SQL."""
    select = outer_select(result.sql)
    if not select or not field.formula:
        return not re.match(r"\w+\(", field.label)
    return isinstance(select.expressions[result.labels.index(field.label)], exp.Alias | exp.Column)


def _describe(node: exp.Expr, language: Language) -> str | None:
    node = unwrap(node)
    if isinstance(node, exp.Column | exp.Literal):
        return spoken(node.name)
    if isinstance(node, exp.Count):
        return _count(node).into(language)
    if isinstance(node, exp.TimeToStr) and (part := DATE_PARTS.get(node.text("format"))):
        return part.into(language)
    if type(node) in _SUMMARIES and not node.expressions and (inner := _describe(node.this, language)):
        return _SUMMARIES[type(node)].into(language).format(inner)
    if type(node) in OPERATORS and not node.find(exp.Paren):
        left, right = (_describe(side, language) for side in (node.this, node.expression))
        return f"{left} {OPERATORS[type(node)]} {right}" if left and right else None
    if isinstance(node, exp.DPipe) and not node.find(exp.AggFunc):
        return ", ".join(spoken(column.name) for column in node.find_all(exp.Column, bfs=False))
    return None


def _count(count: exp.Count) -> Text:
    counted, select = count.this, count.parent_select
    if isinstance(counted, exp.Distinct) and [type(each) for each in counted.expressions] == [exp.Column]:
        name = spoken(counted.expressions[0].name)
        things = re.sub(r"(?<=.)( id|编号)$", "", name, flags=re.IGNORECASE)
        return in_both("number of different {}", Text(plural(things), things), context="axis")
    table = _only_table(select)
    if not (select and table and _counts_rows(counted, table)):
        name = spoken(counted.name) if isinstance(counted, exp.Column) else ""
        return in_both("count of {}", name, context="axis") if name else in_both("count", context="axis")
    things = spoken(table).removesuffix("表")
    if select.args.get("where"):
        return in_both("number of matching {}", Text(plural(things), things))
    return in_both("number of {}", Text(plural(things), things), context="axis")


def _only_table(select: exp.Select | None) -> str | None:
    """After a join, or over a subquery, a row is no longer one of anything that has a name."""
    if (
        not select
        or select.args.get("joins")
        or select.root().find(exp.CTE)
        or not (source := select.args.get("from_"))
    ):
        return None
    return source.this.name if isinstance(source.this, exp.Table) else None


def _counts_rows(counted: exp.Expr | None, table: str) -> bool:
    if isinstance(counted, exp.Column):
        return names_an_identifier(counted.name) and words(counted.name)[:-1] in ((), words(table))
    return counted is None or isinstance(counted, exp.Star | exp.Literal)
