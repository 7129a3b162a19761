"""Dates are compared as text, so '2024-03-31 09:00' lies after '2024-03-31', and a number before them all."""

import re
from collections.abc import Iterator

from sqlglot import exp

from sqlparley.checks.probe import Probe
from sqlparley.checks.query import Query
from sqlparley.core.translation import in_both
from sqlparley.core.turn import Finding
from sqlparley.sql.clauses import COMPARISONS, RANGES, comparisons, definition
from sqlparley.sql.template import fill

_ISO_START = re.compile(r"\d{4}(-\d\d(-\d\d([ T].*)?)?)?")
_ISO_DAY = re.compile(r"\d{4}-\d\d-\d\d")
_ISO_MONTH = re.compile(r"\d{4}-\d\d")
_FIELDS = {"%Y": "2001", "%m": "01", "%d": "31", "%H": "09", "%M": "30", "%S": "00", "%w": "3"}
_FIELD = re.compile("|".join(_FIELDS))
_ISO = ("iso_date", "iso_datetime")
_NUMERIC = ("epoch_seconds", "epoch_millis", "julian", "compact")


def date_range(query: Query, probe: Probe) -> Iterator[Finding]:
    for _, test in query.find(*COMPARISONS):
        for date, bound in comparisons(test):
            if bound.find(exp.Column, exp.AggFunc):
                continue
            if query.is_loosely_typed and (example := _unlike(query, probe, test, date, bound)) is not None:
                yield _another_form(query.show(date), query.show(bound), example)
            elif query.profile(date).date_format in _ISO and _includes(test, bound):
                late = fill("CAST(:date AS TEXT) LIKE :bound || '_%' AND :date > :bound", date=date, bound=bound)
                if row := probe.example(test, late, date):
                    yield _last_day(query.show(date), query.show(bound), row[0])


def _includes(test: exp.Expr, bound: exp.Expr) -> bool:
    """Whether the bound is meant as the last period that counts."""
    if isinstance(test, exp.LTE | exp.GTE):
        return bound is (test.right if isinstance(test, exp.LTE) else test.left)
    return isinstance(test, exp.EQ | exp.NEQ | exp.In) or bound.arg_key == "high"


def _unlike(query: Query, probe: Probe, test: exp.Expr, date: exp.Expr, bound: exp.Expr) -> object:
    """An example of the dates, if they and the bound are written in different ways."""
    computed, _ = definition(date)
    profile = query.profile(date)
    if isinstance(computed, exp.TimeToStr):
        return _unlike_format(computed.text("format"), test, bound)
    if profile.is_number:
        return profile.example if bound.is_string and _ISO_DAY.match(bound.name) else None
    if not profile.date_format:
        return None
    text = bound.name if isinstance(bound, exp.Literal) else str(probe.rows(exp.select(bound.copy()))[0][0])
    if not text[:1].isdigit():
        return None
    if profile.date_format == "year_month" and _ISO_MONTH.fullmatch(str(profile.example)) and "-" in text:
        differs = _unlike_format("%Y-%m", test, bound) is not None if bound.is_string else len(text) > len("2024-01")
    elif profile.date_format in _NUMERIC:
        differs = "-" in text or len(text) == 4
    elif profile.date_format not in _ISO:
        differs = bool(_ISO_START.fullmatch(text))
    elif len(text) == 4 and not isinstance(bound.unnest(), exp.Sub):  # 2024-01-01 without quotes is 2022
        # A bare year works against a TEXT column, but a DATE column turns it into a number, below all text.
        below_all = fill(":date > :bound AND CAST(:date AS TEXT) < CAST(:bound AS TEXT)", date=date, bound=bound)
        differs = probe.example(test, below_all, date) is not None
    else:
        differs = text.isdigit() or not _ISO_START.fullmatch(text)
    return profile.example if differs else None


def _unlike_format(pattern: str, test: exp.Expr, bound: exp.Expr) -> str | None:
    """An example of what a strftime pattern gives, if the bound has another form: '%Y-%m' never equals '2024-1'."""
    example = _FIELD.sub(lambda field: _FIELDS[field[0]], pattern)
    if "%" in example or not bound.is_string or (bound.name.isdigit() and example.isdigit()):
        return None
    shape = re.sub(r"\d", "0", example)
    given = re.sub(r"\d", "0", bound.name)
    if not isinstance(test, RANGES):
        return None if given == shape else example
    ends_period = _includes(test, bound) and given.startswith(shape)
    return None if ends_period or shape.startswith(given) else example


def _another_form(date: str, bound: str, example: object) -> Finding:
    message = in_both("{} has values such as {!r}, which can't be compared with {}.", date, example, bound)
    advice = f"{date} looks like {example!r}: bring both sides to one form, such as 'YYYY-MM-DD' in quotes."
    return Finding("date_compare", "warning", message, advice)


def _last_day(date: str, bound: str, example: object) -> Finding:
    message = in_both(
        "{} holds values such as '{}', which count as later than {} and fall on the wrong side.", date, example, bound
    )
    advice = f"Compare date({date}) with full dates, or use < with the first day after the period."
    return Finding("date_compare", "warning", message, advice)
