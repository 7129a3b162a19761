"""What each column of a result is to a reader: a measure, a time, a category or a mere identifier."""

import math
import re
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from functools import cached_property, lru_cache
from typing import Any, Literal, TypeGuard

import sqlglot
from sqlglot import exp
from sqlglot.errors import SqlglotError

from sqlparley.core.language import names_an_identifier, words
from sqlparley.core.turn import Heading, Result
from sqlparley.results.charts.times import is_compact_date, moment_of, time_order

Role = Literal["measure", "time", "category", "identifier", "other"]

MAX_SIZE_RATIO = 10
MAX_STEPS = 20

_DATE_NAME = re.compile(r"date|day|month|period|(?<![a-z])(dt|ym|ds)(?![a-z])|yyyy|日期|[年月]", re.IGNORECASE)
_NON_ADDITIVE = {"avg", "average", "mean", "median", "min", "max", "rate", "ratio", "price", "per", "pct", "percent"}
_REFERS = re.compile(r"(report|assigned|belong) to|(created|updated|modified|approved|managed|referred) by")
_YEAR_NAME = re.compile(r"(?<![a-z])(year|yr|fy)(?![a-z])|年[份度]?$")
_PART_NAME = re.compile(r"(quarter|month|week|weekday|day|hour)([ _]?(num|number|no))?$|(季度|月|月份|周|星期|小时)$")
_WRAPPERS = (exp.Alias, exp.Paren, exp.Round, exp.Cast, exp.Coalesce)


@dataclass(frozen=True)
class Field:
    label: str
    role: Role
    values: tuple[Any, ...]
    formula: exp.Expr | None  # what the query selects here, less its alias, rounding and casts
    heading: Heading | None = None

    @cached_property
    def distinct(self) -> int:
        return len(set(map(repr, self.values)))

    @cached_property
    def numbers(self) -> tuple[float, ...]:
        return tuple(float(value) for value in self.values if is_number(value))

    @property
    def is_unique(self) -> bool:
        return self.distinct == len(self.values)

    @property
    def is_total(self) -> bool:
        return isinstance(self.formula, exp.Sum | exp.Count)

    @cached_property
    def adds_up(self) -> bool:
        """Whether the sum of its values means anything: not for averages and rates, though for shares of one whole."""
        if self.is_share:
            return True
        if self.heading:
            return self.heading.adds_up
        origin = _origin(self.formula)
        if isinstance(origin, exp.Sum | exp.Count):
            return True
        is_averaged = isinstance(origin, exp.Avg | exp.Median | exp.Min | exp.Max) or _is_quotient(origin)
        return not (is_averaged or _NON_ADDITIVE.intersection(words(self.label)) or re.search("均|率", self.label))

    @property
    def is_share(self) -> bool:
        """Whether its values make up 1 or 100, and are no averages that do so by chance."""
        is_whole = any(math.isclose(sum(self.numbers), whole, rel_tol=0.005) for whole in (1, 100))
        return is_whole and len(self.numbers) > 1 and not isinstance(_origin(self.formula), exp.Avg)

    @property
    def is_descending(self) -> bool:
        return list(self.numbers) == sorted(self.numbers, reverse=True)

    @property
    def is_sorted(self) -> bool:
        return self.is_descending or list(self.numbers) == sorted(self.numbers)


def fields_of(result: Result) -> tuple[Field, ...]:
    select = None if result.computation else outer_select(result.sql)
    selected = select.expressions if select and not select.is_star else []
    fields = []
    for index, label in enumerate(result.labels):
        projection = selected[index] if len(selected) == len(result.columns) else None
        formula = unwrap(projection) if projection else None
        grouped = bool(select and projection and _is_grouped_by(select, projection, index))
        values = tuple(row[index] for row in result.rows)
        heading = result.headings[index] if result.headings else None
        role = _role(result.columns[index], values, formula, grouped)
        if heading and heading.format != "text":
            role = "measure" if any(map(is_number, values)) else role
        elif role == "measure" and (heading or label in result.keys):
            role = "category" if heading else "identifier"
        elif role == "measure" and index == 0 and len(result.columns) > 1 and _numbers_the_rows(values, formula):
            role = "category"
        fields.append(Field(label, role, values, formula, heading))
    return tuple(fields)


def is_number(value: object) -> TypeGuard[float | Decimal]:
    return isinstance(value, int | float | Decimal) and not isinstance(value, bool) and math.isfinite(value)


def is_limited(result: Result) -> bool:
    """Whether rows may have been left out, so that those present are not the whole."""
    tree = syntax_tree(result.sql)
    limits = tree.find_all(exp.Limit, exp.Fetch) if tree else ()
    return result.truncated or any(not limit.find_ancestor(exp.EQ) for limit in limits)


def similar_in_size(first: Field, second: Field) -> bool:
    low, high = sorted(max(map(abs, field.numbers), default=0) for field in (first, second))
    return high <= MAX_SIZE_RATIO * low or low == 0


def is_ranking(time: Field, measure: Field) -> bool:
    """The five best months are a ranking, and a line through them would hide those between."""
    order = [time_order(value) for value in time.values if value is not None]
    return measure.is_sorted and order not in (sorted(order), sorted(order, reverse=True))


@lru_cache(maxsize=64)
def syntax_tree(sql: str) -> exp.Expr | None:
    """A result doesn't know its dialect. SQLite's accepts every style of quoting, and DuckDB's most other syntax."""
    for dialect in ("sqlite", "duckdb"):
        try:
            return next(filter(None, sqlglot.parse(sql, dialect)), None)
        except (SqlglotError, RecursionError):
            continue
    return None


def outer_select(sql: str) -> exp.Select | None:
    tree = syntax_tree(sql)
    return tree if isinstance(tree, exp.Select) else None


def unwrap(node: exp.Expr) -> exp.Expr:
    while isinstance(node, _WRAPPERS):
        node = node.this
    if isinstance(node, exp.Subquery) and isinstance(node.this, exp.Select) and node.this.expressions:
        return unwrap(node.this.expressions[0])
    return node


def _origin(formula: exp.Expr | None) -> exp.Expr | None:
    """What a column is computed from, where an earlier step of the query names it."""
    if not isinstance(formula, exp.Column):
        return formula
    named = (alias for alias in formula.root().find_all(exp.Alias) if alias.alias.lower() == formula.name.lower())
    return next((unwrap(alias) for alias in named if alias.parent_select is not formula.parent_select), formula)


def _is_quotient(formula: exp.Expr | None) -> bool:
    """A total in thousands is still a total."""
    if isinstance(formula, exp.Mul):
        return any(_is_quotient(unwrap(side)) for side in formula.iter_expressions())
    return isinstance(formula, exp.Div) and not formula.expression.is_number


def _is_grouped_by(select: exp.Select, projection: exp.Expr, index: int) -> bool:
    keys = select.args["group"].expressions if select.args.get("group") else []
    names = {projection.alias_or_name.lower(), str(index + 1)}
    return any(
        key == projection.unalias() or (isinstance(key, exp.Column | exp.Literal) and key.name.lower() in names)
        for key in keys
    )


def _role(name: str, values: tuple[Any, ...], formula: exp.Expr | None, grouped: bool) -> Role:
    present = [value for value in values if value is not None]
    if not present or any(isinstance(value, bytes | list | dict) for value in present):
        return "other"
    numeric = all(isinstance(value, float) or is_number(value) for value in present)
    if numeric and isinstance(formula, exp.Count | exp.Sum | exp.Avg):
        return "measure"
    source = formula.this if isinstance(formula, exp.Min | exp.Max) else formula
    names = [] if "(" in name else [name]  # an unnamed column is labelled with its SQL
    if isinstance(source, exp.Column):
        names.append(source.name)
    if _is_time(names, present, source):
        return "time"
    is_position = isinstance(source, exp.Window) and isinstance(source.this, exp.RowNumber | exp.Rank | exp.DenseRank)
    refers = any(_REFERS.fullmatch(" ".join(words(name))) for name in names)
    if numeric and (is_position or refers):
        return "identifier"
    if any(map(names_an_identifier, names)):
        return "identifier"
    if not numeric:
        return "category"
    if not any(map(is_number, present)):
        return "other"
    return "category" if grouped else "measure"


def _numbers_the_rows(values: tuple[Any, ...], formula: exp.Expr | None) -> bool:
    """As a decile or a step does: 1, 2, 3 and so on."""
    is_counted = isinstance(_origin(formula), exp.AggFunc)
    return 3 < len(values) <= MAX_STEPS and not is_counted and values == tuple(range(1, len(values) + 1))


def _is_period(value: object) -> bool:
    return isinstance(value, str) and not value.isdecimal() and moment_of(value) is not None


def _is_time(names: list[str], values: list[Any], formula: exp.Expr | None) -> bool:
    if all(isinstance(value, date) or _is_period(value) for value in values):
        return True
    texts = [str(value).removesuffix(".0") for value in values]
    if all(map(is_compact_date, texts)):
        is_beyond_chance = len(set(texts)) >= 3 and all(len(text) == len("20240130") for text in texts)
        return is_beyond_chance or any(map(_DATE_NAME.search, names))
    if not all(text.isdecimal() and len(text) <= 4 for text in texts):
        return False
    if isinstance(formula, exp.TimeToStr | exp.Extract | exp.Year | exp.Month):
        return True
    if all(1000 <= int(text) <= 2200 for text in texts):
        return isinstance(formula, exp.Substring) or any(_YEAR_NAME.search(" ".join(words(name))) for name in names)
    could_be_weeks = all(int(text) <= 53 for text in texts)
    names_a_part = any(_PART_NAME.search(name.lower()) and "per" not in words(name) for name in names)
    return could_be_weeks and names_a_part
