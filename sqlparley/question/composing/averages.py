"""Averages over groups: "average orders per customer" is one figure, and "average rating per team" one for each."""

from dataclasses import replace
from typing import Literal, cast

from sqlparley.metrics.lexicon import is_about
from sqlparley.metrics.model import SemanticModel
from sqlparley.metrics.query import Across, Aggregate, Arithmetic, By, ByPeriod, ByThing, Field, Group
from sqlparley.metrics.relations import parents_of
from sqlparley.question.composing.defaults import people_in
from sqlparley.question.composing.draft import Draft, Item
from sqlparley.question.composing.parts import Parts
from sqlparley.question.composing.pieces import Figure, Grouping
from sqlparley.question.composing.senses import table_of
from sqlparley.question.mentions import Rows

MANY_MEMBERS = 40  # "average per" one of so many is one figure, and not a breakdown


_AcrossFunction = Literal["avg", "min", "max", "median"]


def settle_averages(draft: Draft, parts: Parts) -> None:
    """Moves a grouping into the figure, where the question asks for one figure across its members."""
    cue = next((each for each in draft.each("function", "per head") if each.sense.detail != "sum"), None)
    if not cue or cue.kind != "per head":
        _across_groups(draft, parts, cue)
        _across_headers(draft, parts)
        return
    if cue.text == "per person" and draft.decide("a row for each person", 0.1, 0.3):
        _by_person(draft, parts)
    else:
        _per_head(draft, parts)
    draft.remove(cue)


def _across_groups(draft: Draft, parts: Parts, cue: Item | None) -> None:
    functions = ("avg", "") if cue else ("avg",)
    at = next((at for at, each in enumerate(parts.figures) if each.function in functions), 0)
    figure = parts.figures[at]
    function = cue.sense.detail if cue else figure.function
    for grouping in sorted(parts.groupings, key=lambda each: each.cue not in ("per", "over")):
        if not grouping.group or grouping.cue not in ("per", "each", "over", "by"):
            continue
        if grouping.group == ByThing(figure.table) and figure.value and grouping.cue != "by":  # "per order"
            yes, no = (0.0, 1.5) if function or grouping.cue == "per" else (0.8, 0.0)
            if draft.decide("average of rows", yes, no):
                parts.figures[at] = replace(figure, function=function or "avg")
                parts.groupings.remove(grouping)
            continue
        costs = _costs_of_across(draft, parts, figure, grouping, function)
        if costs and draft.decide("average across", *costs):
            across = Across(cast("_AcrossFunction", function or "avg"), figure.total(), grouping.group)
            parts.figures[at] = figure.with_formula(across)
            _rank_by(parts, parts.figures[at], instead_of=figure)
            parts.groupings.remove(grouping)
            draft.remove(cue)
            return
        if grouping.cue == "over":  # an average monthly salary is that of the rows
            parts.groupings.remove(grouping)


def _across_headers(draft: Draft, parts: Parts) -> None:
    """The "average booking value" is that of whole bookings, where the amounts are on their lines."""
    figure = parts.figures[0]
    date = draft.model.things[figure.table].date if figure.table else None
    is_of_lines = date is not None and date.table != figure.table and figure.function == "avg" and figure.adds_up
    if date and is_of_lines and Rows(date.table) in parts.context and draft.decide("average of headers", 0.0, 0.7):
        parts.figures[0] = figure.with_formula(Across("avg", figure.total(), ByThing(date.table)), figure.format)
        _rank_by(parts, parts.figures[0], instead_of=figure)


def _rank_by(parts: Parts, figure: Figure, *, instead_of: Figure) -> None:
    if parts.rank and parts.rank.figure == instead_of:
        parts.rank = replace(parts.rank, figure=figure)


def _costs_of_across(
    draft: Draft, parts: Parts, figure: Figure, grouping: Grouping, function: str
) -> tuple[float, float] | None:
    """The costs of one figure across the groups, and of one for each. None where only the second makes sense."""
    can_be_averaged = figure.adds_up or (figure.formula and grouping.cue == "over")
    if not can_be_averaged or function not in ("avg", "median", "max", "min", ""):
        return None
    if grouping.cue == "over":
        is_a_wage = isinstance(figure.value, Field) and is_about(draft.model.attribute(figure.value).name.en, "wage")
        return (0.3, 0.0) if is_a_wage else (0.0, 1.2)
    if figure.counted and function:
        return (0.3, 0.3) if grouping.cue == "by" else (0.0, 0.5)
    is_a_period = isinstance(grouping.group, ByPeriod)
    if grouping.cue == "by":
        return (0.7, 0.1) if is_a_period and function == "avg" else None
    is_many = is_a_period or _members(draft, grouping) > MANY_MEMBERS
    is_per = grouping.cue == "per"
    if function == "avg":
        return (0.1, 0.6) if is_many and (is_per or draft.is_chinese) else (0.9, 0.0)
    if function or is_a_period:
        return None
    has_another_group = len(parts.groupings) > 1 or parts.rank
    return (0.2, 0.5) if has_another_group and is_per and is_many else None


def _members(draft: Draft, grouping: Grouping) -> int:
    if isinstance(grouping.group, By):
        return draft.model.profile(grouping.group.field).distinct
    first = draft.model.attributes_of(grouping.table)[:1]
    return draft.model.profile(first[0].field).present if first else 0


def _by_person(draft: Draft, parts: Parts) -> None:
    parents = parents_of(draft.model, parts.figures[0].table)
    options = [(people, cost) for people, cost in people_in(draft.model) if table_of(people) in parents]
    people = draft.choose("who", options)
    group = ByThing(people.table) if isinstance(people, Rows) else By(people.field)
    parts.groupings.append(Grouping("by", table_of(people), group))


def _per_head(draft: Draft, parts: Parts) -> None:
    """Divides by a column that counts people, or else averages across people or rows."""
    figure = parts.figures[0]
    of_rows = replace(figure, function="avg")
    options = []
    for heads in draft.model.attributes_of(figure.table, "measure"):
        if is_about(heads.name.en, "people"):
            ratio = Arithmetic("/", figure.total(), Aggregate("sum", figure.table, heads.field))
            options.append((figure.with_formula(ratio), 0.1))
    for place, people in enumerate(_groups_of_people(draft.model, figure.table)[:2]):
        is_each_row = people == ByThing(figure.table)
        average = of_rows if is_each_row else figure.with_formula(Across("avg", figure.total(), people))
        options.append((average, 0.2 + 0.4 * place))
    parts.figures[0] = draft.choose("per head", [*options, (of_rows, 0.6)])
    _rank_by(parts, parts.figures[0], instead_of=figure)


def _groups_of_people(model: SemanticModel, table: str) -> list[Group]:
    things = [ByThing(each) for each in parents_of(model, table) if is_about(model.things[each].name.en, "people")]
    columns = model.attributes_of(table, "category", "key", "text")
    return [*things, *(By(each.field) for each in columns if is_about(each.name.en, "people"))]
