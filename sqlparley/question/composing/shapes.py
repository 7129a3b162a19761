"""Streaks, cohorts and "why did it change", which take their parts from the metric query that the other words make."""

from dataclasses import replace

from sqlparley.metrics.lexicon import is_about
from sqlparley.metrics.model import SemanticModel
from sqlparley.metrics.query import (
    Aggregate,
    By,
    ByPeriod,
    ByThing,
    Change,
    Cohort,
    Cut,
    Field,
    MetricQuery,
    Query,
    Related,
    Streak,
)
from sqlparley.metrics.relations import children_of, parents_of
from sqlparley.question.composing.defaults import fact_tables, tables_in
from sqlparley.question.composing.draft import DeadEndError, Draft
from sqlparley.question.composing.parts import Parts
from sqlparley.question.composing.pieces import table_of_group
from sqlparley.question.composing.streaks import Run
from sqlparley.sql.dates import Period


def shaped(draft: Draft, parts: Parts, query: MetricQuery) -> Query:
    if draft.take("why"):
        return _change(query)
    if run := draft.first("streak"):
        draft.remove(run)
        return _streak(draft, parts, query, run.sense)
    if draft.take("cohort"):
        who, table, date = _activity(draft, parts, query)
        return Cohort(who, table, ByPeriod(date, _period(draft, query)), query.where, query.when)
    return query


def _change(query: MetricQuery) -> Change:
    by = next((group for group in query.groups if isinstance(group, By | ByThing)), None)
    spans = [condition.when for side in query.sides for condition in side.where if hasattr(condition, "when")]
    if len(spans) == 2:
        return Change(query.measures[0], spans[0], spans[1].span, by, query.where)
    if query.when is None:
        raise DeadEndError
    return Change(query.measures[0], query.when, None, by, query.where)


def _streak(draft: Draft, parts: Parts, query: MetricQuery, run: Run) -> Streak:
    who, table, date = _activity(draft, parts, query)
    is_for_each = any(each.cue and each.group == who for each in parts.groupings)
    cut = query.cut and replace(query.cut, within=())
    if run.is_longest and not (is_for_each or run.length):
        number = draft.first("number")
        draft.remove(number)
        cut = Cut(int(number.sense.value) if number else 1)
    is_counted = query.count_groups or not (run.is_longest or who in query.groups)
    where = tuple(each for each in query.where if not (isinstance(each, Related) and not each.where))
    when = query.when and replace(query.when, date=date)
    length = run.length or (1 if run.is_longest else 2)
    return Streak(who, table, ByPeriod(date, run.period), length, where, when, cut, is_counted, query.having)


def _period(draft: Draft, query: MetricQuery) -> Period:
    units = [unit.sense.detail for unit in draft.take("unit")]
    named = [*units, *(group.period for group in query.groups if isinstance(group, ByPeriod))]
    return next((period for period in named if period in ("day", "week", "month", "quarter", "year")), "month")


def _activity(draft: Draft, parts: Parts, query: MetricQuery) -> tuple[By | ByThing, str, Field]:
    """Who is followed, in which table's rows, and by which date."""
    model = draft.model
    measured = tables_in(query.measures[0].formula)[0]
    who = draft.choose("who is followed", _followed(model, query, measured))
    own = table_of_group(who)
    tables = [(table, cost) for table, cost in fact_tables(model, (own,)) if table != own or isinstance(who, By)]
    named = [*tables_in(query.having[0].left)] if query.having else []
    named += [rows.table for rows in parts.context] + [each.table for each in parts.dates]
    named = [each for each in dict.fromkeys(named) if each != own and model.things[each].date]
    options = [(table, cost + 0.3 * (table != measured) + 0.8 * bool(named)) for table, cost in tables]
    options += [(each, 0.3 * place + 0.8 * bool(model.things[each].label)) for place, each in enumerate(named)]
    table = draft.choose("activity", options)
    date = parts.date if parts.date and parts.date.table == table else model.things[table].date
    if not date:
        raise DeadEndError
    return who, table, date


def _followed(model: SemanticModel, query: MetricQuery, measured: str) -> list[tuple[By | ByThing, float]]:
    """A group of the query, what it counts, or things that have records: each with its cost."""
    options: list[tuple[By | ByThing, float]] = []
    options += [(group, 0) for group in query.groups if isinstance(group, By | ByThing)]
    match query.measures[0].formula:
        case Aggregate(function="distinct", of=Field() as counted):
            parents = [
                join.parent for join in model.joins if (join.table, join.columns) == (counted.table, (counted.column,))
            ]
            options.append((ByThing(parents[0]) if parents else By(counted), 0.1))
    for table, steps in parents_of(model, measured).items():
        if children_of(model, table):
            are_people = is_about(model.things[table].name.en, "people")
            options.append((ByThing(table), 0.2 + 0.1 * steps + 0.6 * (not are_people)))
    return options
