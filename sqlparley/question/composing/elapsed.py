"""Between which two dates a duration may run, where the question names one of them or none."""

from collections.abc import Iterator
from datetime import date
from typing import cast

from sqlparley.metrics.model import SemanticModel
from sqlparley.metrics.query import Elapsed, Field, Unit
from sqlparley.metrics.relations import children_of, parents_of
from sqlparley.question.composing.defaults import events_of, fact_tables, start_of
from sqlparley.question.composing.pieces import Figure
from sqlparley.question.composing.timing import covered_days, has_times

_Pairs = Iterator[tuple[Field, Field, float]]  # a start, an end and their cost


def elapsed_figures(
    model: SemanticModel, named: list[Field], near: tuple[str, ...], unit: str
) -> Iterator[tuple[Figure, float]]:
    """Each with its cost. With no `unit` it is in hours where both dates have a time of day, and otherwise in days."""
    for start, end, cost in _pairs(model, named, near):
        table = end.table if start.table in parents_of(model, end.table) else start.table
        are_timed = has_times(model, start) and has_times(model, end)
        if unit in ("second", "minute", "hour") and not are_timed:
            continue
        is_by_the_clock = not unit and are_timed
        elapsed = Elapsed(start, end, "hour" if is_by_the_clock else cast("Unit", unit or "day"))
        yield Figure(table, elapsed, usual="avg"), cost + 0.2 * is_by_the_clock


def _pairs(model: SemanticModel, named: list[Field], near: tuple[str, ...]) -> _Pairs:
    """Columns stand in the order of their events, as a rule."""
    if len(named) == 2:
        if named[0] != named[1]:
            order = list(model.attributes)
            first, last = sorted(named, key=order.index) if named[0].table == named[1].table else named
            yield (last, first, 0) if _comes_before(model, last, first) else (first, last, 0)
        return
    records = [table for table, _ in fact_tables(model, near)]
    tables = [named[0].table] if named else [*near, *records]
    for table in dict.fromkeys(tables):
        start = start_of(model, table)
        if start is None or model.attribute(start).role != "date" or model.things[table].is_calendar:
            continue
        if named and named[0] != start:
            yield from _up_to(model, start, named[0])
        else:
            yield from _around(model, table, start, is_named=bool(named))


def _comes_before(model: SemanticModel, one: Field, other: Field) -> bool:
    """Whether its days begin earlier and end no later."""
    own, others = (covered_days(model, each, date.max) for each in (one, other))
    return bool(own and others and own[0] < others[0] and own[1] <= others[1])


def _up_to(model: SemanticModel, start: Field, end: Field) -> _Pairs:
    yield start, end, 0.1
    for event in events_of(model, end.table):
        if event == end:
            return
        if event != start:
            yield event, end, 0.7


def _around(model: SemanticModel, table: str, start: Field, *, is_named: bool) -> _Pairs:
    """From a table's start to its later events, from its parent's date to its start, or on to its children's."""
    later = [field for field in events_of(model, table) if field != start]
    for place, end in enumerate(reversed(later)):
        yield start, end, 0.45 + 0.3 * place
    for parent in parents_of(model, table):
        thing = model.things[parent]
        is_an_event = not thing.label and not thing.is_calendar
        if is_an_event and thing.date and thing.date != start and model.attribute(thing.date).role == "date":
            yield thing.date, start, 0.5 if is_named else 0.7
    if is_named and not later:
        for child in children_of(model, table)[:2]:
            if (following := model.things[child].date) and following != start:
                yield start, following, 0.5
