"""Nouns that are counted: "how many orders", "orders and revenue", "distinct customers"."""

from dataclasses import replace

from sqlparley.metrics.lexicon import families_of, is_about
from sqlparley.metrics.query import Field
from sqlparley.question.composing.defaults import is_money, quantities_near
from sqlparley.question.composing.draft import Draft, Item
from sqlparley.question.composing.pieces import Figure, count_of, distinct_count
from sqlparley.question.composing.senses import table_of

_NOUNS = "rows, column, figure, date"

# What may stand between "how many" and the noun after it, and between a noun and a later word that counts it.
_BEFORE_NOUN = "of, filter, time, distinct, unknown, back, not, and, or, number, repeat, ongoing, current"
_AFTER_NOUN = "of, with, is, function, filter, time, unknown, distinct, in, breakdown"


def find_counts(draft: Draft) -> None:
    for cue in draft.each("count"):
        _count(draft, cue)
    for noun in draft.each("rows"):
        if _is_listed_with_a_figure(draft, noun) and draft.decide("counted in a list", 0.1, 0.6):
            draft.become(noun, "figure", count_from(draft, noun))
    for cue in draft.each("distinct"):
        following = draft.after(cue, "rows, column", over="filter")
        if following and not draft.has("list", "which") and draft.decide("count the distinct", 0.3, 0.3):
            draft.become(following, "figure", count_from(draft, following, is_distinct=True), cue)


def _count(draft: Draft, cue: Item) -> None:
    options = _countable(draft, cue)
    if twin := draft.after(cue, "count"):  # "count the number of"
        if twin.sense.detail != "after":
            draft.remove(cue)
            return
        draft.remove(twin)
    if _counts_a_part(draft, cue) or not options:
        return
    noun = draft.choose("counted noun", [*options, (None, 1.2)])
    if not noun:
        return
    modifier = draft.before(noun, "figure")
    if modifier and noun.kind == "rows" and modifier.start > cue.start and not modifier.is_plural:  # "expense lines"
        draft.remove(modifier)
    draft.charge("money as a number of things", 1.2 * _is_money_for_things(draft, cue, noun))
    if amount := _quantity_of(draft, noun):
        draft.become(noun, "figure", amount, cue)
        return
    distinct = [each for each in draft.between(cue, noun) if each.kind == "distinct"]
    figure = count_from(draft, noun, is_distinct=bool(distinct))
    function = draft.before(cue, "function")
    total = function if function and function.sense.detail == "sum" else None
    draft.become(noun, "figure", figure, cue, *distinct, total)


def _is_money_for_things(draft: Draft, cue: Item, noun: Item) -> bool:
    """A bare 多少 may ask how much, and "how many" and 多少件 never do."""
    return noun.kind == "figure" and asks_for_things(cue) and is_money(draft.model, noun.sense)


def asks_for_things(count: Item) -> bool:
    return count.text not in ("多少", "有多少", "amount of") and count.sense.detail != "after"


def _is_listed_with_a_figure(draft: Draft, noun: Item) -> bool:
    """As in "orders and revenue"."""
    if draft.before(noun, "in, of, which, list"):
        return False
    if (link := draft.after(noun, "and")) and draft.after(link, "figure, count, rate"):
        return True
    link = draft.before(noun, "and", over="filter")
    return bool(link and draft.before(link, "figure"))


def _counts_a_part(draft: Draft, cue: Item) -> bool:
    """In "how many orders, and how many were cancelled", the filter is the second count's own."""
    whole = draft.before(cue, "figure", over="and, of, is, in, time, group")
    part = draft.after(cue, "filter", over="of, is, back")
    if not (whole and part and whole.sense.counted and draft.before(cue, "and")) or draft.after(part, _NOUNS):
        return False
    formula = replace(whole.sense.formula, where=part.sense.conditions)
    draft.become(cue, "figure", whole.sense.with_formula(formula), part)
    return True


def _quantity_of(draft: Draft, noun: Item) -> Figure | None:
    """The quantity to add up, if "how many products did we sell" is taken to ask for units."""
    name = draft.model.things[noun.sense.table].name.en if noun.kind == "rows" else noun.text
    if noun.kind == "figure" or "goods" not in families_of(name.rpartition(" ")[2]) or draft.first("distinct"):
        return None
    options = [(figure, 0.5 + cost) for figure, cost in quantities_near(draft.model, (table_of(noun.sense),))]
    return draft.choose("units of goods", [*options, (None, 0.0)]) if options else None


def _countable(draft: Draft, cue: Item) -> list[tuple[Item, float]]:
    """In "how many customer orders" the last noun is counted, and in "how many customers ordered" the first."""
    options: list[tuple[Item, float]] = []
    looks_back = cue.sense.detail == "after" or (cue.is_chinese and cue.text.endswith("数"))
    noun = None if looks_back else draft.after(cue, _NOUNS, over=_BEFORE_NOUN)
    while noun:
        following = None if noun.is_plural else draft.after(noun, _NOUNS, over="filter")
        is_modifier = bool(following and not following.is_verb)
        is_its_verb = noun.is_verb and bool(options)
        options.append((noun, 0.5 * is_modifier + 0.6 * is_its_verb + _oddness(noun)))
        noun = following
    if (cue.is_chinese or not options) and (earlier := draft.before(cue, _NOUNS, over=_AFTER_NOUN)):
        options.append((earlier, 0.7 * bool(options) + 0.1 * len(draft.between(cue, earlier)) + _oddness(earlier)))
    if cue.sense.detail == "units":  # which a quantity may hold
        return [(noun, cost + 1.3 * (noun.kind != "figure")) for noun, cost in options]
    if cue.sense.detail == "people":
        return [(noun, cost + 1.2 * (not _is_people(draft, noun))) for noun, cost in options]
    return options


def _oddness(noun: Item) -> float:
    return 0.3 * (noun.kind in ("date", "column"))


def _is_people(draft: Draft, noun: Item) -> bool:
    if noun.kind == "rows":
        return is_about(draft.model.things[noun.sense.table].name.en, "people")
    return noun.kind == "figure" or is_about(noun.sense.name.en, "people")


def count_from(draft: Draft, noun: Item, *, is_distinct: bool = False) -> Figure:
    """A count of things or of a column's values. "How many seats" is their total."""
    if noun.kind == "figure":
        figure: Figure = noun.sense
        return distinct_count(figure.value) if is_distinct and isinstance(figure.value, Field) else figure
    if noun.kind == "rows" and noun.sense.via:
        table, _, column = noun.sense.via.rpartition(".")
        return distinct_count(Field(table, column))
    if noun.kind == "rows":
        return count_of(noun.sense.table)
    field = noun.sense.field
    if noun.kind == "date":
        draft.insert(noun, "date", noun.sense)  # it still says which date is meant
        return count_of(field.table)
    thing = draft.model.things[field.table]
    stands_for_its_rows = (field,) == thing.key or (field in thing.label and not is_distinct)
    return count_of(field.table) if stands_for_its_rows else distinct_count(field)
