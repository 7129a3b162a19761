"""Finds the word that negates a condition: "not paid", "leave out orders that were refunded", "除上海以外"."""

from dataclasses import replace

from sqlparley.metrics.query import Empty, OneOf, Related
from sqlparley.question.composing.draft import Draft, Item
from sqlparley.question.mentions import Cue

_ALL = ("all", "every", "any")
_BEFORE_NEGATED = "is, in, with, of, to, current, and"
_BEFORE_EXCLUDED = f"{_BEFORE_NEGATED}, rows, back, unknown, column"


def negation_of(draft: Draft, item: Item) -> Item | None:
    """One word negates a whole list of a column's values: "not refunded or cancelled"."""
    return next(filter(None, (_beside(draft, each) for each in _listed_with(draft, item))), None)


def _listed_with(draft: Draft, item: Item) -> list[Item]:
    listed = [item]
    for each in listed:
        for look in (draft.before, draft.after):
            link = look(each, "or, and") if item.kind == "value" else None
            other = look(link, "value") if link and link.text not in (",", "and") else None
            if other and other not in listed and other.sense.field == item.sense.field:
                listed.append(other)
    return listed


def _beside(draft: Draft, item: Item) -> Item | None:
    earlier = draft.before(item, "not", over=_BEFORE_NEGATED)
    if earlier and earlier.sense.detail != "after" and not _ends_a_clause(draft, earlier, item):
        return earlier
    excluding = draft.before(item, "not", over=_BEFORE_EXCLUDED)
    if excluding and excluding.sense.detail == "except" and not _ends_a_clause(draft, excluding, item):
        return excluding
    later = draft.after(item, "not", over="of, rows, is, back, column")
    return later if later and later.sense.detail == "after" else None


def _ends_a_clause(draft: Draft, cue: Item, item: Item) -> bool:
    """Whether a comma follows the cue directly, as in "refunds excluded, paid orders by month"."""
    return any(each.text == "," for each in draft.between(cue, item)[:1])


def find_all_but(draft: Draft) -> None:
    """Marks the "but" in "all cities but Paris"."""
    for cue in draft.each("but"):
        words = " ".join(each.text.lower() for each in draft.mentions if each.end <= cue.start).split()[-3:]
        if draft.after(cue, "value") and "," not in words and any(word.startswith(_ALL) for word in words):
            draft.become(cue, "not", Cue("not", "except"))


def find_excluded_filters(draft: Draft) -> None:
    """Turns a filter round, for "leave out orders that have not shipped"."""
    for cue in draft.each("not"):
        item = (
            draft.after(cue, "filter", over="rows, with, is, unknown, back") if cue.sense.detail == "except" else None
        )
        match item and item.sense.conditions:
            case (Empty() | Related() | OneOf() as only,) if item:
                opposite = replace(item.sense, conditions=(replace(only, negated=not only.negated),))
                draft.become(item, "filter", opposite, cue)


def find_excluded_times(draft: Draft) -> None:
    """Marks the cue in "outside 2024" and "2024年除外"."""
    for cue in draft.each("not"):
        if cue.sense.detail == "except" and (time := draft.after(cue, "time", over="in, of, rows, with, is")):
            draft.become(cue, "outside", cue.sense, draft.after(time, "not"))
        elif cue.sense.detail == "after" and draft.before(cue, "time", over="of, rows"):
            draft.become(cue, "outside", cue.sense)
