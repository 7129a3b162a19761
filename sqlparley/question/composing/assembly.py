"""Puts the pieces of a question together as one query, and charges for whatever is left over."""

from dataclasses import replace

from sqlparley.metrics.query import Query
from sqlparley.question.composing.aggregating import as_metric_query
from sqlparley.question.composing.draft import DeadEndError, Draft
from sqlparley.question.composing.follow_up import follow_up
from sqlparley.question.composing.groups import grouping_of
from sqlparley.question.composing.implied_rank import settle_implied_rank
from sqlparley.question.composing.listing import as_listing
from sqlparley.question.composing.parts import parts_of
from sqlparley.question.composing.revising import revised
from sqlparley.question.composing.shapes import shaped
from sqlparley.question.composing.wants_rows import listed_table

# What it costs to leave out a word of each kind. Any other costs UNUSED.
LEFT_OVER = dict.fromkeys(("unknown", "of", "in", "with", "is", "stop", "and", "which", "open", "close", "list"), 0.0)
LEFT_OVER |= dict.fromkeys(("only", "back", "to", "breakdown", "everything", "current", "but", "also", "instead"), 0.15)
LEFT_OVER |= {"including": 0.6, "distinct": 0.4, "versus": 0.7, "or": 1.5, "by": 1.2, "unit": 1.0, "both": 1.0}
LEFT_OVER |= {"between": 0.6, "operator": 1.2, "not": 3.0, "number": 2.5, "beyond": 3.0, "outside": 3.0}
LEFT_OVER |= {"place": 0.1, "correlation": 0.0, "outliers": 0.0}  # which are worked out from the rows
UNUSED = 2.0


def assemble(draft: Draft) -> Query:
    if not draft.items:
        raise DeadEndError
    query = revised(draft) or _composed(draft)
    draft.charge("the same again", 2.5 * (query == draft.setting.previous and draft.is_follow_up))
    for item in draft.items:
        is_a_total = item.kind == "function" and item.sense.detail == "sum"
        draft.charge(f"unused {item.kind}", 0.1 if is_a_total else LEFT_OVER.get(item.kind, UNUSED))
    return query


def _composed(draft: Draft) -> Query:
    opening = draft.items[0].kind
    _periods_as_subjects(draft)
    parts = parts_of(draft)
    follow_up(draft, parts, opening)
    settle_implied_rank(draft, parts)
    table = listed_table(draft, parts)
    return as_listing(draft, parts, table) if table else shaped(draft, parts, as_metric_query(draft, parts))


def _periods_as_subjects(draft: Draft) -> None:
    """As in "which month", "the best day" and "销量最高的月份"."""
    for unit in draft.each("unit"):
        is_ranked = draft.has("ranking")
        if draft.has("streak", "moving") or (draft.before(unit, "number") and not is_ranked):
            continue
        is_asked = is_ranked or draft.before(unit, "which, list") or draft.after(unit, "trend, breakdown")
        yes, no = (0.0, 0.5) if is_asked else (0.6, 0.0)
        grouping = grouping_of(draft, unit, "")
        if grouping and draft.decide("period unasked", yes, no):
            draft.become(unit, "group", grouping)
    for group in draft.each("group"):
        if group.sense.part and group.sense.cue == "by" and draft.first("ranking"):
            group.sense = replace(group.sense, cue="")
