"""Filters that need no number: stored values, flags, empty cells and parts of a text."""

from itertools import takewhile

from sqlparley.catalog.flags import truth_of
from sqlparley.metrics.model import SemanticModel
from sqlparley.metrics.query import By, Field, OneOf
from sqlparley.question.composing.blanks import find_empty, find_present
from sqlparley.question.composing.draft import Draft, Item
from sqlparley.question.composing.negation import find_all_but, negation_of
from sqlparley.question.composing.pieces import Filter, Grouping, filter_on
from sqlparley.question.composing.texts import find_contained, find_quoted
from sqlparley.question.composing.values import find_values


def find_filters(draft: Draft) -> None:
    for item in draft.each("named"):
        field = getattr(item.sense.where[0], "field", None)
        draft.become(item, "filter", Filter(field.table if field else "", item.sense.where, field))
    for cue in draft.each("including"):
        _as_well(draft, cue)
    find_all_but(draft)
    for cue in draft.each("contains"):
        find_contained(draft, cue)
    for item in draft.each("value"):
        find_values(draft, item)
    for item in draft.each("flag"):
        _flag(draft, item)
    for cue in draft.each("missing", "not"):
        find_empty(draft, cue)
    for cue in draft.each("with"):
        find_present(draft, cue)
    for item in draft.each("quoted"):
        find_quoted(draft, item)


def _as_well(draft: Draft, cue: Item) -> None:
    """Neither "including cancelled ones" nor "including those with no orders" narrows anything."""
    if draft.after(cue, "back") or draft.after(cue, "with", over="rows"):
        later = draft.items[draft.items.index(cue) :]
        draft.remove(*takewhile(lambda item: item.kind != "stop" and item.text != ",", later))
    elif (state := draft.after(cue, "value, flag", over="rows, is")) and draft.decide("as well", 0, 1.0):
        draft.remove(cue, state)


def _flag(draft: Draft, item: Item) -> None:
    """A flag is a filter, or a group where both of its states are asked for."""
    field = item.sense.field
    twin = next((each for each in draft.each("flag") if each is not item and each.sense == item.sense), None)
    versus = draft.after(item, "versus, or, and", over="rows, figure, of")
    contrast = versus and draft.after(versus, "not, unknown")
    by = draft.before(item, "by")
    comma = draft.before(item, "and")
    if contrast and contrast.kind == "not" and comma and comma.text == "," and versus and versus.kind == "or":
        draft.remove(item, versus, contrast)  # "all customers, active or not"
        return
    if twin or contrast or (by and not draft.after(item, "rate")):
        negation = twin and (negation_of(draft, twin) or negation_of(draft, item))
        absorbed = (twin, negation, contrast, *draft.each("versus"), by)
        draft.become(item, "group", Grouping("by", field.table, By(field)), *absorbed)
        return
    function = draft.before(item, "function")
    negation = negation_of(draft, item) or _closing_negation(draft, item)
    draft.become(item, "filter", flag_filter(draft.model, field, not negation), negation)
    if function and function.sense.detail == "avg" and not draft.has("figure"):
        function.kind = "rate"


def _closing_negation(draft: Draft, flag: Item) -> Item | None:
    """A "not" after the flag, with nothing else that it could be said of."""
    if draft.after(flag, "value, flag, rows, date, figure, column", over="is, not, with"):
        return None
    return draft.after(flag, "not", over="is")


def flag_filter(model: SemanticModel, field: Field, truth: bool) -> Filter:
    """The rows where the flag is so, however the column spells that."""
    spelt = {truth_of(value): value for value in model.profile(field).commonest}
    if truth in spelt:
        return filter_on(field, OneOf(field, (spelt[truth],)))
    return filter_on(field, OneOf(field, tuple(spelt.values()), negated=True))
