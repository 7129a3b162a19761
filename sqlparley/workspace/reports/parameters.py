"""Finds the dates and filter values of an answer that can become parameters."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from sqlglot import exp

from sqlparley.catalog.catalog import Catalog
from sqlparley.core.errors import QueryError
from sqlparley.core.language import words
from sqlparley.core.turn import Result
from sqlparley.metrics import query as q
from sqlparley.metrics.compiler import compile_query
from sqlparley.metrics.inference import semantic_model
from sqlparley.metrics.model import SemanticModel
from sqlparley.metrics.notation import query_of
from sqlparley.metrics.notation.spans import write_span
from sqlparley.metrics.parts import find_all
from sqlparley.sql.dates import Span
from sqlparley.workspace.reports.parameter_names import free_name, parameter_name
from sqlparley.workspace.reports.periods import MONTHS_IN, is_period, whole_period

_TESTS = (exp.EQ, exp.NEQ, exp.GT, exp.GTE, exp.LT, exp.LTE, exp.Between, exp.In, exp.Like)
_DATE_FUNCTIONS = (exp.TimeToStr, exp.Extract, exp.Year, exp.Month, exp.Date, exp.TsOrDsToDate)

_Found = tuple[list[str], list[tuple[str, str]]]  # dates, and other values with their columns


@dataclass(frozen=True)
class Slot:
    """A value in a test, and what it is compared with."""

    node: exp.Literal
    subject: exp.Expr

    @property
    def column(self) -> str:
        return next((column.name for column in self.subject.find_all(exp.Column)), "")

    @property
    def is_date(self) -> bool:
        """2024 may be a price, unless what it is compared with speaks of time."""
        if not is_period(self.node.name):
            return False
        is_named_for_time = bool({"year", "date"}.intersection(words(self.column))) or "年" in self.column
        return "-" in self.node.name or is_named_for_time or self.subject.find(*_DATE_FUNCTIONS) is not None

    @property
    def is_left_out(self) -> bool:
        """Whether its test drops the rows that have it."""
        test = self.node.find_ancestor(*_TESTS)
        assert test
        return isinstance(test, exp.NEQ) or isinstance(test.parent, exp.Not) or bool(test.args.get("negate"))

    @property
    def is_month_number(self) -> bool:
        """Whether it is compared with a date's month, or with a column named month."""
        if not self.node.name.isdigit():
            return False
        call = self.subject.find(exp.TimeToStr, exp.Extract, exp.Month)
        if isinstance(call, exp.Month):
            return True
        part = (call.text("format") or call.name) if call else self.column
        return part.lower() in ("%m", "month")


def parameters_of(result: Result, catalog: Catalog) -> dict[str, str]:
    """The parameters that a result can have, each with its value there: a period or some days, and filter values."""
    dates, others = _dates_and_values(result, catalog)
    days = sorted({text[:10] for text in dates})
    parameters = {}
    if period := whole_period(dates):
        kind, label = period
        parameters[kind] = label
    elif len(days) == 2:
        parameters["from"], parameters["to"] = days
    else:
        others += [("date", day) for day in days]
    for column, value in dict.fromkeys(others):
        parameters[free_name(parameter_name(column), taken=[*parameters, *MONTHS_IN])] = value
    return parameters


def slots_in(tree: exp.Expr | None) -> Iterator[Slot]:
    """Each value that a query compares with a column, in the order written."""
    if tree is None:
        return
    for node in tree.find_all(exp.Literal, bfs=False):
        operand = node.parent if isinstance(node.parent, exp.Cast | exp.Date) else node
        test = operand.parent
        if not isinstance(test, _TESTS):
            continue
        subject = test.expression if operand is test.this else test.this
        if subject and subject.find(exp.Column):
            yield Slot(node, subject)


def is_one_month(span: Span | q.Relative) -> bool:
    """Whether a span is "this month", "last month" or a single one before."""
    return isinstance(span, q.Relative) and span == q.Relative("month", span.back)


def is_a_year(column: str, text: str) -> bool:
    return len(text) == len("2024") and is_period(text) and ("year" in words(column) or "年" in column)


def value_text(value: object) -> str:
    return str(value).removesuffix(".0") if isinstance(value, float) else str(value)


def _dates_and_values(result: Result, catalog: Catalog) -> _Found:
    if result.analysis:
        model = semantic_model(catalog)
        with suppress(QueryError):  # an analysis of release 1 that no query equals is read from its SQL
            return _of_query(query_of(result.analysis, model), model)
    return _of_sql(result.sql, catalog)


def _of_sql(sql: str, catalog: Catalog) -> _Found:
    slots = list(slots_in(catalog.parse(sql)))
    dates = [slot.node.name for slot in slots if slot.is_date]
    months = [int(slot.node.name) for slot in slots if slot.is_month_number]
    if len(set(months)) == 1 and len(set(dates)) == 1 and len(dates[0]) == len("2024"):
        dates = [f"{dates[0]}-{months[0]:02}"]
    values = [slot for slot in slots if not slot.is_date and not slot.is_month_number]
    fixed = {(slot.column, slot.node.name) for slot in values if slot.is_left_out}
    return dates, [(slot.column, slot.node.name) for slot in values if (slot.column, slot.node.name) not in fixed]


def _of_query(query: q.Query, model: SemanticModel) -> _Found:
    fixed = _tested_values(tuple(_fixed_parts(query)))
    values = [each for each in _tested_values(query) if each not in fixed]
    years = [text for column, text in values if is_a_year(column, text)]
    return [*_dates_of(query, model), *years], [(column, text) for column, text in values if text not in years]


def _fixed_parts(query: q.Query) -> Iterator[object]:
    """Those whose values are no parameters: "Status: Cancelled" above a report would read as a filter for it.

    They define a named measure or a rate, or leave rows out.
    """
    yield from (each for each in find_all(query, q.Measure) if each.name)
    yield from find_all(query, q.Rate)
    yield from (each for each in find_all(query, q.OneOf) if each.negated)
    yield from (each for each in find_all(query, q.Contains) if each.negated)
    yield from (each for each in find_all(query, q.Comparison) if each.operator == "!=")


def _tested_values(part: object) -> list[tuple[str, str]]:
    """Each value that a part of a query compares with a column, after that column's name."""
    tests = [(each.field.column, value) for each in find_all(part, q.OneOf) for value in each.values]
    tests += [(each.field.column, each.text) for each in find_all(part, q.Contains)]
    for each in find_all(part, q.Comparison):
        if isinstance(each.left, q.Field) and isinstance(each.right, q.Number):
            tests.append((each.left.column, each.right.value))
    return [(column, value_text(value)) for column, value in tests if not isinstance(value, bool)]


def _dates_of(query: q.Query, model: SemanticModel) -> list[str]:
    """A lone "last month" is the month that it came to. Other relative spans move by themselves."""
    whens = list(dict.fromkeys(find_all(query, q.When)))
    if len(whens) == 1 and is_one_month(whens[0].span):
        return [write_span(compile_query(query, model).spans[whens[0]])]
    dates = [each.day.isoformat() for each in find_all(query, q.AsOf)]
    for span in (when.span for when in whens if isinstance(when.span, Span)):
        labels = [label for label in write_span(span).split("..") if label]
        if any(len(label) == len("2024-01-31") for label in labels):
            labels = [day.isoformat() for day in (span.first, span.last) if day]
        dates += labels
    return [each for each in dates if is_period(each)]
