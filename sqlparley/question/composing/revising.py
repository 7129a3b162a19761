"""A follow-up that swaps one value inside the query before: "make it 120k", or another value in a rate."""

from dataclasses import replace

from sqlparley.metrics.parts import find_all, rewrite
from sqlparley.metrics.query import Comparison, Listing, MetricQuery, Number, OneOf, Query
from sqlparley.question.composing.draft import Draft, Item

_GRAMMAR = ("instead", "and", "but", "back", "stop", "of", "in", "is", "to", "with", "only", "unknown", "rows")


def revised(draft: Draft) -> Query | None:
    """None unless the question says one thing, and the query before has a place for it."""
    previous = draft.setting.previous
    said = [item for item in draft.items if item.kind not in _GRAMMAR]
    if len(said) != 1 or not isinstance(previous, MetricQuery | Listing):
        return None
    query = _with_number(previous, said[0]) if said[0].kind == "number" else _with_value(previous, said[0])
    if query is None:
        return None
    draft.charge("follow-up: yes", 0)
    draft.charge("revised", 0.1)
    draft.remove(said[0], *draft.each("instead", "back", "only", "rows"))
    return query


def _with_number(previous: MetricQuery | Listing, number: Item) -> Query | None:
    value = number.sense.value
    tests = [each for each in find_all(previous, Comparison) if isinstance(each.right, Number)]
    if len(tests) == 1:
        return rewrite(previous, lambda part: replace(part, right=Number(value)) if part == tests[0] else part)
    if value != int(value) or value < 1:
        return None
    if isinstance(previous, Listing):
        return replace(previous, count=int(value)) if previous.count else None
    return replace(previous, cut=replace(previous.cut, count=int(value))) if previous.cut else None


def _with_value(previous: MetricQuery | Listing, item: Item) -> Query | None:
    if item.kind != "filter":
        return None
    holder = previous.where if isinstance(previous, Listing) else previous.measures
    tests = [each for each in find_all(holder, OneOf) if each.field == item.sense.field]
    if not tests:
        return None
    return rewrite(previous, lambda part: item.sense.conditions[0] if part == tests[0] else part)
