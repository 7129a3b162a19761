"""Decides whether a question asks for rows, with nothing aggregated, or for figures."""

from sqlparley.metrics.query import ByThing
from sqlparley.metrics.relations import parents_of
from sqlparley.question.composing.draft import Draft
from sqlparley.question.composing.parts import Parts
from sqlparley.question.composing.pieces import Figure
from sqlparley.question.composing.thresholds import holds_for_groups


def listed_table(draft: Draft, parts: Parts) -> str:
    """The table whose rows the question may be asking for, or "" if it asks for figures."""
    figures = list(parts.figures)
    if parts.rank and parts.rank.figure:
        figures.append(parts.rank.figure)
    if _is_aggregated(draft, parts, figures) or _is_grouped(parts):
        return ""
    named = [each.table for each in figures] + [item.sense.field.table for item in parts.columns]
    named += [each.table for each in parts.groupings]
    if parts.subject:
        return parts.subject.table if _is_listed(draft, parts, parts.subject.table, named) else ""
    if not named and not parts.times:
        named = [each.table for each in parts.dates]
    table = next((each for each in named if all(other in parents_of(draft.model, each) for other in named)), "")
    return table if table and _wants_values(draft, parts, table) else ""


def _is_aggregated(draft: Draft, parts: Parts, figures: list[Figure]) -> bool:
    if parts.transforms or parts.sides or draft.has("share", "growth", "trend", "count"):
        return True
    if not figures:
        return draft.has("streak", "cohort", "why", "function", "how much")
    return not all(_is_of_each_row(figure, parts) for figure in figures)


def _is_of_each_row(figure: Figure, parts: Parts) -> bool:
    """The "total" of an order may be its own."""
    return figure.is_plain or bool(figure.function == "sum" and figure.value and parts.subject)


def _is_grouped(parts: Parts) -> bool:
    """Only "each" of the things that are listed is no grouping."""
    if any(each.cue != "each" or not isinstance(each.group, ByThing) for each in parts.groupings):
        return True
    if parts.groupings and parts.subject:
        return parts.groupings[0].table != parts.subject.table
    return bool(parts.groupings and parts.rank)


def _is_listed(draft: Draft, parts: Parts, table: str, named: list[str]) -> bool:
    """Whether all that is asked can be said of each row of the table. If so, the listing is charged for."""
    parents, rank = parents_of(draft.model, table), parts.rank
    if any(each not in parents for each in named) or parts.is_ranked_by_a_count:
        return False
    for each in parts.thresholds:
        may_hold_for_groups = each.figure.table in parents or not each.figure.is_plain
        if may_hold_for_groups and holds_for_groups(draft, each, ByThing(table)):
            return False
    if any(each.figure.table not in parents for each in parts.thresholds):
        return False
    is_theirs = draft.says_and_their
    has_a_cue = draft.has("list", "which", "everything", "with") or is_theirs
    is_asked = has_a_cue or rank or parts.columns or parts.thresholds or draft.is_follow_up
    is_absence = any(each.field is None for each in parts.filters)
    draft.charge("list unasked", 0 if is_asked or is_absence else 0.35 + 0.5 * bool(parts.figures))
    draft.charge("total as a list", 0.8 * (not rank and any(each.function for each in parts.figures)))
    is_a_bare_figure = bool(parts.figures) and not (rank or parts.columns or draft.has("list") or is_theirs)
    draft.charge("figure as a list", 0.5 * is_a_bare_figure)
    return True


def _wants_values(draft: Draft, parts: Parts, table: str) -> bool:
    """Whether columns that are named with no things are to be listed."""
    thing = draft.model.things[table]
    identity = (*thing.label, *thing.key)
    if parts.groupings or any(item.sense.field in identity for item in parts.columns):
        return _is_listed(draft, parts, table, [])
    if parts.is_ranked_by_a_count or any(not each.figure.is_plain for each in parts.thresholds):
        return False
    is_of_one_thing = any(each.field in identity for each in parts.filters)
    yes, no = _costs_of_listing(draft, parts, is_of_one_thing)
    return draft.decide("values as a list", yes, no)


def _costs_of_listing(draft: Draft, parts: Parts, is_of_one_thing: bool) -> tuple[float, float]:
    rank = parts.rank
    if rank and rank.figure:
        if parts.columns:
            return (0.45, 0.2) if rank.figure.usual == "avg" else (0.9, 0.0)
        asks_for_rows = rank.count or len(parts.figures) > 1 or draft.has("which", "list")
        return (0.1, 0.5) if asks_for_rows else (0.9, 0.0)
    if parts.figures:
        if is_of_one_thing:
            return 0.1, 0.2
        return (0.3, 0.2) if draft.has("list") else (1.3, 0.0)
    if draft.has("breakdown") or parts.thresholds:
        return 1.0, 0.0
    return (0.0, 0.8) if is_of_one_thing or draft.has("list", "which", "distinct") else (0.4, 0.2)
