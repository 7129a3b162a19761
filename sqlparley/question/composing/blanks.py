"""Filters for cells that are empty or filled: "no email", "not yet shipped", "with a coupon"."""

from sqlparley.metrics.model import Attribute
from sqlparley.metrics.query import AnyOf, Comparison, Condition, Empty, Field, Number
from sqlparley.question.composing.draft import Draft, Item
from sqlparley.question.composing.pieces import filter_on
from sqlparley.question.composing.senses import table_of


def find_empty(draft: Draft, cue: Item) -> None:
    """Takes "without an agent" for empty cells. "No orders" is an absence, and is left for later."""
    target = _said_to_be_empty(draft, cue)
    if not target or not (field := _nullable(draft, target)):
        return
    if cue.sense.detail and cue.text != "without":  # "not counting fees" says nothing of empty cells
        return
    has_blanks = draft.model.has_blanks(field)
    if target.kind == "date" and draft.model.things[field.table].date == field and not has_blanks:
        return
    if cue.kind == "missing":
        negation = draft.before(cue, "not", over="is")
        draft.become(target, "filter", filter_on(field, Empty(field, negated=bool(negation))), cue, negation)
    elif target.kind == "figure" and 0 in draft.model.profile(field).commonest:
        is_zero = Comparison(field, "=", Number(0))
        draft.become(target, "filter", filter_on(field, AnyOf((is_zero, Empty(field))) if has_blanks else is_zero), cue)
    elif has_blanks or target.kind != "rows":
        yes, no = (0.1, 0.5) if has_blanks else (1.8, 0.0)
        if draft.decide("empty cell", yes, no):
            draft.become(target, "filter", filter_on(field, Empty(field)), cue)


def _said_to_be_empty(draft: Draft, cue: Item) -> Item | None:
    kinds = "column, date, figure, rows"
    later = draft.after(cue, kinds, over="is, with, of, current, unknown")
    if cue.kind != "missing":
        return later
    if earlier := draft.before(cue, "column, date, figure", over="is, not"):
        return earlier
    if cue.is_chinese and not later:
        return draft.before(cue, kinds, over="is, with, not")
    return later


def find_present(draft: Draft, cue: Item) -> None:
    """Takes "with a coupon" and "有折扣" for rows that have one."""
    target = draft.after(cue, "column, figure")
    if not target or cue.text in ("that", "where", "whose"):
        return
    is_compared = draft.after(target, "compare, number, is, of, filter, rank, between, bound")
    is_ranked = target.kind == "figure" and draft.has("rank")
    if is_compared or is_ranked or not (field := _nullable(draft, target)):
        return
    profile = draft.model.profile(field)
    if target.kind == "figure" and profile.lowest == 0 and 0 in profile.commonest[:1]:
        condition: Condition = Comparison(field, ">", Number(0))
    elif profile.blank_share > 0:
        condition = Empty(field, negated=True)
    else:
        return
    if draft.decide("has a value", 0.15, 0.4):
        draft.become(target, "filter", filter_on(field, condition))


def _nullable(draft: Draft, item: Item) -> Field | None:
    """The column that is empty where the item is missing. For things, that is the key which leads to them."""
    if item.kind == "figure":
        return item.sense.value if isinstance(item.sense.value, Field) else None
    if item.kind != "rows":
        attribute: Attribute = item.sense
        return attribute.field
    keys = [Field(join.table, join.columns[0]) for join in draft.model.joins if join.parent == item.sense.table]
    keys = [key for key in keys if item.sense.via in ("", f"{key.table}.{key.column}")]
    named = {table_of(each.sense) for each in draft.each("rows", "value") if each is not item}
    if len(keys) == 1 and not named:
        return keys[0]
    return next((key for key in keys if key.table in named), None)
