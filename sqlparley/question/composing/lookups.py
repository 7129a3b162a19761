"""Questions for rows that name no table: "was EX-1234 approved?" and "list the cafes in Leeds"."""

from sqlparley.metrics.lexicon import families_of
from sqlparley.metrics.model import Attribute
from sqlparley.metrics.query import OneOf
from sqlparley.question.composing.defaults import is_of_goods
from sqlparley.question.composing.draft import Draft
from sqlparley.question.composing.pieces import Filter
from sqlparley.question.mentions import Rows


def find_lookups(draft: Draft) -> None:
    _one_row(draft)
    first = draft.first("filter", "threshold")
    if not first or draft.first("rows", "column", "figure", "group", "count", "how much", "function", "ranking"):
        return
    table = first.sense.table if first.kind == "filter" else first.sense.figure.table
    unasked = 1.0 if draft.setting.previous else 0.4
    yes, no = (0.0, 0.8) if draft.has("list", "which") else (unasked, 0.0)
    if table and draft.decide("rows of a filter", yes, no):
        goods = _goods_of_a_kind(draft, first.sense) if first.kind == "filter" else None
        draft.insert(first, "column" if goods else "rows", goods or Rows(table))


def _goods_of_a_kind(draft: Draft, kind: Filter) -> Attribute | None:
    """In a sheet of sales, "which pastries" asks for products, and not for rows."""
    if not kind.field or draft.model.things[kind.table].label or not draft.has("which", "list"):
        return None
    if "kind" not in families_of(draft.model.attribute(kind.field).name.en.rpartition(" ")[2]):
        return None
    goods = [each for each in draft.model.attributes_of(kind.table, "category", "text") if is_of_goods(each)]
    return goods[0] if goods and draft.decide("goods of a kind", 0.0, 0.4) else None


def _one_row(draft: Draft) -> None:
    """A status that is named with it is asked about, and is no filter."""
    pinned = next((item for item in draft.each("filter") if is_one_row(draft, item.sense)), None)
    if not pinned or draft.first("count"):
        return
    for item in draft.each("filter"):
        field = item.sense.field
        if field and field.table == pinned.sense.table and draft.model.attribute(field).role in ("status", "flag"):
            draft.become(item, "column", draft.model.attribute(field))
    if not draft.first("rows", "column", "figure", "date", "how much"):
        draft.insert(pinned, "rows", Rows(pinned.sense.table))


def is_one_row(draft: Draft, each: Filter) -> bool:
    test = each.conditions[0]
    if not isinstance(test, OneOf) or test.negated or len(test.values) > 1:
        return False
    return draft.model.things[test.field.table].key == (test.field,)
