"""Settles whether each threshold of a metric query holds for its rows or for its groups."""

from sqlparley.metrics.query import ByThing, Comparison, Group
from sqlparley.question.composing.draft import Draft
from sqlparley.question.composing.parts import Parts
from sqlparley.question.composing.pieces import Figure, Grouping, Threshold, count_of, table_of_group
from sqlparley.question.composing.thresholds import as_filter, holds_for_groups, on_groups, on_rows


def settle_thresholds(draft: Draft, parts: Parts) -> tuple[Comparison, ...]:
    """Those that hold for rows become filters. The others are returned."""
    having: list[Comparison] = []
    asked = [each for each in parts.groupings if not each.cue] or parts.groupings
    counted = next((figure.counted for figure in parts.figures if figure.counted), None)
    for threshold in parts.thresholds:
        has_a_subject = any(not each.cue for each in parts.groupings)
        if counted and not has_a_subject and threshold.figure.counted != counted:
            having += _on_the_counted(draft, parts, threshold, counted)
        elif asked:
            having += _on_a_grouping(draft, parts, threshold, asked[-1])
        else:
            parts.filters.append(as_filter(draft, threshold, _named_subject(parts, threshold.figure)))
    if not parts.figures and parts.thresholds:
        parts.figures.append(count_of(parts.thresholds[0].figure.table))
    return tuple(having)


def _on_the_counted(draft: Draft, parts: Parts, threshold: Threshold, counted: Group) -> list[Comparison]:
    """As in "how many customers spent over 500"."""
    if parts.groupings or len(parts.figures) != 1:
        parts.filters.append(as_filter(draft, threshold, counted))
        return []
    if not holds_for_groups(draft, threshold, counted):
        parts.filters.append(on_rows(threshold))
        return []
    parts.groupings = [Grouping("", table_of_group(counted), counted)]
    parts.figures = [threshold.figure]
    parts.counts_groups = True
    return list(on_groups(threshold, counted))


def _on_a_grouping(draft: Draft, parts: Parts, threshold: Threshold, grouping: Grouping) -> list[Comparison]:
    """As in "which customers spent over 500"."""
    figure, group = threshold.figure, grouping.group
    narrows_a_breakdown = grouping.cue and figure.is_plain and parts.figures and not draft.has("streak")
    if draft.is_follow_up and figure.is_plain and parts.figures and figure.value != parts.figures[0].value:
        narrows_a_breakdown = draft.decide("bound on the rows before", 0.0, 0.8)  # "only those over 1,000 miles"
    if narrows_a_breakdown or (group and not holds_for_groups(draft, threshold, group)):
        parts.filters.append(on_rows(threshold))
        return []
    if figure.is_plain:
        parts.figures = [each for each in parts.figures if each.counted is None]
    if figure not in parts.figures:
        parts.figures = [*parts.figures, figure]
    return list(on_groups(threshold, group or ByThing(figure.table)))


def _named_subject(parts: Parts, figure: Figure) -> Group | None:
    return next((ByThing(rows.table) for rows in parts.context if rows.table != figure.table), None)
