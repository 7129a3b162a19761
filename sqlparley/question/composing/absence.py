"""Things that have no related rows: "customers who never ordered", "2025年没来的患者"."""

from sqlparley.metrics.model import SemanticModel
from sqlparley.metrics.query import (
    Aggregate,
    Among,
    By,
    ByThing,
    Condition,
    During,
    Group,
    Measure,
    MetricQuery,
    Related,
)
from sqlparley.metrics.relations import children_of, parents_of, relatives_of
from sqlparley.question.composing.draft import Draft, Item
from sqlparley.question.composing.groups import grouping_of
from sqlparley.question.composing.pieces import Filter, table_of_group
from sqlparley.question.composing.timing import when_of


def find_absences(draft: Draft) -> None:
    for cue in draft.each("not"):
        if cue.sense.detail:
            continue
        nouns = list(draft.each("rows", "figure", "column"))
        named = draft.after(cue, "rows, figure, date", over="filter, time, with, is, in, of, unknown, current, by")
        if nouns == [named]:
            named = None  # it is the subject: 没来的患者
        subjects = [(item, group) for item in nouns if item is not named and (group := _group(draft, item))]
        if draft.is_chinese:
            subjects.reverse()
        options = [
            (group, 0.5 * place + 1.0 * _is_an_object(draft, cue, item) - 0.7 * _is_said_of(draft, cue, item))
            for place, (item, group) in enumerate(subjects[:3])
        ]
        if options:
            _absence(draft, cue, draft.choose("absence's subject", options), named)


def _is_an_object(draft: Draft, cue: Item, noun: Item) -> bool:
    """As 东西 in 没买过东西. Things that come after the verb are its subject only after 的."""
    return draft.is_chinese and noun.start > cue.start and not draft.before(noun, "of", over="filter")


def _is_said_of(draft: Draft, cue: Item, noun: Item) -> bool:
    """As the rooms are in "the hotel and number of all rooms that never had a booking"."""
    return not draft.is_chinese and bool(draft.after(noun, "with")) and draft.before(cue, "rows", "with, is") is noun


def _group(draft: Draft, item: Item) -> Group | None:
    if item.kind == "figure":
        counted: Group | None = item.sense.counted
        return counted
    grouping = grouping_of(draft, item, "")
    return grouping.group if grouping else None


def _absence(draft: Draft, cue: Item, subject: Group, named: Item | None) -> None:
    """`named` is the item that says what is absent, if any does."""
    assert isinstance(subject, By | ByThing)
    own = table_of_group(subject)
    named_date = named.sense.field if named and named.kind == "date" else None
    said = (named_date or named.sense).table if named else ""
    options = _absent_tables(draft.model, subject, said)
    if not options:
        return
    table = draft.choose("absent rows", options)
    inside = [item for item in draft.each("filter") if _is_of_the_absent(draft, cue, item, own, table)]
    conditions = tuple(condition for item in inside for condition in item.sense.conditions)
    time = _time_of(draft, cue)
    when = when_of(draft, time.sense, named_date or draft.model.things[table].date) if time else None
    absent: Condition
    if table == own:
        seen = MetricQuery((Measure(Aggregate("count", table)),), (subject,), conditions, when)
        absent = Among(seen, negated=True)
        draft.remove(*(item for item in draft.each("rows") if item.sense.table == own))
    else:
        if when:
            conditions += (During(when),)
        via = named.sense.via if named and named.kind == "rows" else ""
        absent = Related(table, conditions, negated=True, via=via, of=own)
    draft.become(cue, "filter", Filter(own, (absent,)), named if said == table else None, time, *inside)


def _absent_tables(model: SemanticModel, subject: By | ByThing, said: str) -> list[tuple[str, float]]:
    """Where the subject may lack rows. A column's value, unlike a thing, can lack them in its own table."""
    own = table_of_group(subject)
    is_a_value = isinstance(subject, By)
    is_below = said in relatives_of(model, own) and said not in parents_of(model, own)
    options = [(said, 0.0)] if is_below or (said == own and is_a_value) else []
    for place, child in enumerate(children_of(model, own)[:3]):
        options.append((child, 0.5 + 0.3 * place + 1.0 * bool(said)))
    if is_a_value:
        options.append((own, 0.8))
    return options


def _is_of_the_absent(draft: Draft, cue: Item, condition: Item, own: str, absent: str) -> bool:
    """Whether a filter narrows the rows that are absent, and not the subject."""
    follows = condition.start > cue.start
    if absent == own:
        return follows or draft.is_chinese
    return follows and condition.sense.table not in parents_of(draft.model, own)


def _time_of(draft: Draft, cue: Item) -> Item | None:
    """The time in which the rows are absent."""
    times = list(draft.each("time"))
    if later := [item for item in times if item.start > cue.start]:
        return later[0]
    if draft.is_chinese and (earlier := draft.before(cue, "time", over="in, with")):
        return earlier
    if len(times) != 1 or draft.has("date"):
        return None
    owner = draft.before(times[0], "rows", over="in, of")
    is_the_subjects = owner and not draft.model.things[owner.sense.table].label  # "sessions in May that nobody booked"
    return None if is_the_subjects else times[0]
