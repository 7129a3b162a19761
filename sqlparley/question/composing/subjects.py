"""Groups that no word such as "by" asks for: the things and columns that a question is about."""

from dataclasses import replace

from sqlparley.metrics.query import By, ByBand, ByThing, Field
from sqlparley.question.composing.draft import Draft, Item
from sqlparley.question.composing.groups import FEW_NUMBERS, grouping_of
from sqlparley.question.composing.parts import Parts
from sqlparley.question.composing.pieces import Grouping, count_of
from sqlparley.question.mentions import Values


def settle_distribution(draft: Draft, parts: Parts) -> None:
    """Counts the rows for each value or band, for "distribution of ratings"."""
    if not draft.has("breakdown") or draft.is_follow_up:
        return
    if parts.groupings or parts.columns or parts.subject:
        return
    plain = [(each, each.value) for each in parts.figures if each.is_plain and isinstance(each.value, Field)]
    if len(plain) != 1:
        return
    figure, field = plain[0]
    is_few = draft.model.profile(field).distinct <= FEW_NUMBERS
    parts.groupings.append(Grouping("by", figure.table, By(field) if is_few else ByBand(field)))
    parts.figures = [each for each in parts.figures if each is not figure] or [count_of(figure.table)]


def subjects_as_groups(draft: Draft, parts: Parts) -> None:
    """The things and columns that are asked for are groups too. A thing's own columns are shown with it."""
    has_a_cue = draft.has("list", "breakdown", "share", "versus", "streak", "cohort", "why")
    is_asked = has_a_cue or bool(parts.rank or parts.thresholds)
    if parts.subject:
        draft.charge("things as groups", 0 if is_asked else 0.9)
        is_within_others = bool(parts.groupings) and not (parts.rank or parts.thresholds)
        draft.charge(
            "records within groups", 1.0 * (is_within_others and not draft.model.things[parts.subject.table].label)
        )
        parts.groupings.append(Grouping("", parts.subject.table, ByThing(parts.subject.table, parts.subject.via)))
    keys: list[Field] = []
    for item in parts.columns:
        grouping = grouping_of(draft, item, "")
        if not grouping or _only_names_a_filter(draft, parts, item, is_asked):
            continue
        is_a_key = isinstance(grouping.group, ByThing) and item.sense.role == "key"
        if is_a_key and draft.model.things[grouping.table].label:
            keys.append(item.sense.field)
        draft.charge("column as a group", (0 if is_asked else 0.3) + 0.4 * (item.sense.role == "text"))
        parts.groupings.append(grouping)
    parts.columns = []
    parts.groupings = _without_repeats(parts.groupings)
    _show_columns_with_their_thing(draft, parts, keys)


def _only_names_a_filter(draft: Draft, parts: Parts, column: Item, is_asked: bool) -> bool:
    is_filtered = any(each.field == column.sense.field for each in parts.filters)
    if is_filtered and draft.decide("column of a filter", 0.1, 0.3):
        return True
    return _is_narrowed(draft, column) and not is_asked and draft.decide("narrowed column", 0.1, 0.5)


def _is_narrowed(draft: Draft, column: Item) -> bool:
    """Whether a value stands before it. "Enterprise customers" is one filter, and asks for no row for each."""
    earlier = [sense for mention, sense in draft.senses if sense and mention.end <= column.start]
    return bool(earlier) and isinstance(earlier[-1], Values)


def _without_repeats(groupings: list[Grouping]) -> list[Grouping]:
    """A group that is named twice keeps its first cue and its last place."""
    backwards = {each.group or each: each for each in reversed(groupings)}
    return list(reversed(backwards.values()))


def _show_columns_with_their_thing(draft: Draft, parts: Parts, keys: list[Field]) -> None:
    for at, thing in enumerate(parts.groupings):
        if not isinstance(thing.group, ByThing):
            continue
        unasked = [each for each in parts.groupings if not each.cue and each.table == thing.table]
        own = {each: each.group.field for each in unasked if isinstance(each.group, By)}
        also = (*(key for key in keys if key.table == thing.table), *own.values())
        if also and len(draft.model.things[thing.table].key) == 1:
            parts.groupings[at] = replace(thing, group=replace(thing.group, also=also))
            parts.groupings = [each for each in parts.groupings if each not in own]
            return
