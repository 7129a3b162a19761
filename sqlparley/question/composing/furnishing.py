"""Adds to a query what its question's later clauses ask for: further columns to show, and an order."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from sqlparley.metrics.lexicon import is_about
from sqlparley.metrics.model import Attribute, Metric, SemanticModel
from sqlparley.metrics.parts import find_all
from sqlparley.metrics.query import (
    Aggregate,
    ByThing,
    Cut,
    Field,
    Listing,
    MetricQuery,
    Order,
    Query,
    Streak,
    Transform,
)
from sqlparley.metrics.relations import parents_of, relatives_of
from sqlparley.question.clauses import is_plainly
from sqlparley.question.composing.defaults import figure_of_metric, tables_in
from sqlparley.question.composing.draft import Draft
from sqlparley.question.composing.pieces import Figure, count_of, figure_of
from sqlparley.question.mentions import Cue, Mention, Rows, Sense

LOOSEST = 0.9  # of a name in a list to show


def furnished(draft: Draft, query: Query) -> Query:
    for aside in draft.mentions:
        if aside.role == "shown":
            query = _showing(draft, query, aside.parts)
        elif aside.role == "order":
            query = _ordered(draft.model, query, aside.parts)
    return _with_places(draft, query)


def _with_places(draft: Draft, query: Query) -> Query:
    """Adds the rank's number, where "the position" is asked for."""
    said = [sense for _, sense in draft.senses]
    said += [meaning.sense for aside in draft.mentions for part in aside.parts for meaning in part.meanings]
    is_ranked = any(isinstance(each, Cue) and each.kind in ("rank", "sort") for each in said)
    if Cue("place") not in said or not is_ranked or not isinstance(query, MetricQuery) or not query.groups:
        return query
    is_plain = not (query.having or query.sides or query.transforms)
    return replace(query, transforms=(Transform("rank"),)) if is_plain else query


def _showing(draft: Draft, query: Query, item: Sequence[Mention]) -> Query:
    if isinstance(query, Listing):
        columns = _columns(draft.model, item, query.table, "measure")
        draft.charge("not shown", 0.5 * (not columns and any(each.cost or _is_function(each) for each in item)))
        return replace(query, columns=tuple(dict.fromkeys((*query.columns, *columns))))
    if isinstance(query, Streak):
        who = query.who
        return replace(query, who=_with_columns(draft.model, who, item)) if isinstance(who, ByThing) else query
    if not isinstance(query, MetricQuery) or query.count_groups:
        return query
    if figure := _further_figure(draft, query, item):
        draft.charge("further figure", 0)
        return replace(query, measures=(*query.measures, figure.measure()))
    names_a_column = any(getattr(each.sense, "role", "measure") != "measure" for each in _names(item))
    draft.charge("columns for one row", 1.0 * (names_a_column and not query.groups))
    for at, group in reversed(list(enumerate(query.groups))):
        if isinstance(group, ByThing) and not _is_grouped_by(draft.model, query, item):
            groups = (*query.groups[:at], _with_columns(draft.model, group, item), *query.groups[at + 1 :])
            return replace(query, groups=groups)
    return query


def _with_columns(model: SemanticModel, thing: ByThing, item: Sequence[Mention]) -> ByThing:
    label = model.things[thing.table].label
    columns = [each for each in _columns(model, item, thing.table) if each not in label]
    return replace(thing, also=tuple(dict.fromkeys((*thing.also, *columns))))


def _is_grouped_by(model: SemanticModel, query: MetricQuery, item: Sequence[Mention]) -> bool:
    shown = set(find_all(query.groups, Field))
    shown.update(field for each in find_all(query.groups, ByThing) for field in model.things[each.table].label)
    grouped = [Rows(each.table) for each in find_all(query.groups, ByThing)]
    if not (names := _names(item)):
        return True
    *owners, last = names
    if any(isinstance(each.sense, Rows) and each.sense not in grouped for each in owners):
        return False
    return any(sense in grouped or getattr(sense, "field", None) in shown for sense in _senses(last))


def _columns(model: SemanticModel, item: Sequence[Mention], table: str, *also: str) -> tuple[Field, ...]:
    """The one column that an item names, or the label of the thing that it names, if a row of `table` has one."""
    steps, names = parents_of(model, table), _names(item)
    owners = {sense.table for each in names[:-1] for sense in _senses(each) if isinstance(sense, Rows)}
    options: list[tuple[float, tuple[Field, ...]]] = []
    if names and is_about(names[-1].text, "name"):
        options += [(-1.0, model.things[owner].label) for owner in owners if owner in steps]
    for meaning in (meaning for each in names[-1:] for meaning in each.meanings if meaning.cost <= LOOSEST):
        sense = meaning.sense
        if isinstance(sense, Rows) and sense.table in steps:
            options.append((meaning.cost + 0.1, model.things[sense.table].label))
        elif isinstance(sense, Attribute) and sense.field.table in steps and (sense.role != "measure" or also):
            label = model.things[sense.field.table].label
            cost = meaning.cost + 0.15 * steps[sense.field.table] - 0.6 * (sense.field.table in owners)
            options.append((cost, label if sense.field in label and meaning.cost else (sense.field,)))
    return min(options, key=lambda option: option[0])[1] if options else ()


def _further_figure(draft: Draft, query: MetricQuery, item: Sequence[Mention]) -> Figure | None:
    """One that the item names, and the query doesn't have in any form."""
    if query.sides or not query.measures or not (tables := tables_in(query.measures[0].formula)):
        return None
    used = [sense for _, sense in draft.senses if sense]
    fields = set(find_all(query.measures, Field))
    counted = {each.table for each in find_all(query.measures, Aggregate) if each.of is None}
    is_a_count = any(is_plainly(each, "count") for each in item)
    for mention in _names(item)[-1:]:
        senses = list(_senses(mention))
        if any(getattr(sense, "field", None) in fields or (sense in used and not is_a_count) for sense in senses):
            return None
        for figure in _figures(senses, is_a_count):
            if figure.counted and figure.table in counted:
                return None
            if figure.table in relatives_of(draft.model, tables[0]):
                functions = [each.sense.detail for each in item if isinstance(each.sense, Cue) and _is_function(each)]
                return replace(figure, function=functions[0]) if functions and figure.value else figure
    return None


def _is_function(mention: Mention) -> bool:
    return is_plainly(mention, "function")


def _figures(senses: Sequence[Sense], is_a_count: bool) -> Iterator[Figure]:
    for sense in senses:
        if isinstance(sense, Rows) and is_a_count:
            yield count_of(sense.table)
        elif isinstance(sense, Attribute) and sense.role == "measure":
            yield figure_of(sense)
        elif isinstance(sense, Metric):
            yield figure_of_metric(sense)


def _names(item: Sequence[Mention]) -> list[Mention]:
    """Those before any word such as "of" or "in" that follows a name: the last is what the item is."""
    names: list[Mention] = []
    for mention in item:
        if names and mention.text.isascii() and is_plainly(mention, "in", "with", "by"):
            break
        if names and mention.text == "of":  # "the name of the vendor" is "the vendor's name"
            return [*_names(item[item.index(mention) + 1 :])[-1:], *names]
        if any(isinstance(sense, Rows | Attribute | Metric) for sense in _senses(mention)):
            names.append(mention)
    return names


def _senses(mention: Mention) -> Iterator[Sense]:
    return (each.sense for each in mention.meanings if each.cost <= min(mention.cost + 0.35, LOOSEST))


def _ordered(model: SemanticModel, query: Query, clause: Sequence[Mention]) -> Query:
    """Figures already come from the highest, and periods in their own order."""
    cues = [each.sense for each in clause if isinstance(each.sense, Cue) and each.sense.kind in ("direction", "rank")]
    is_descending = any(cue.detail in ("high", "best") and cue.about != "age" for cue in cues[:1])
    if isinstance(query, Listing) and not query.order:
        dates = [each.field for each in model.attributes_of(query.table, "date") if each.field in query.columns]
        is_by_date = any(cue.about in ("date", "age") for cue in cues)
        by = _columns(model, clause, query.table, "measure") or tuple(dates[:1] if is_by_date else ())
        by = by or (() if is_descending else model.things[query.table].label)
        return replace(query, order=tuple(Order(field, is_descending) for field in by))
    is_lowest_first = any(cue.detail == "low" and not cue.about for cue in cues[:1])
    is_by_a_name = any(each.text.lower().startswith("alphabet") for each in clause) or bool(_names(clause))
    if isinstance(query, MetricQuery) and query.groups and not query.cut and is_lowest_first and not is_by_a_name:
        return replace(query, cut=Cut(lowest=True))
    return query
