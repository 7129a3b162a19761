"""Stored values as filters: "paid", "not in Leeds", "web vs shop"."""

from sqlparley.metrics.lexicon import is_about
from sqlparley.metrics.model import Attribute
from sqlparley.metrics.query import By, Field, OneOf
from sqlparley.question.composing.draft import Draft, Item
from sqlparley.question.composing.negation import negation_of
from sqlparley.question.composing.pieces import Grouping, filter_on
from sqlparley.question.mentions import Rows


def find_values(draft: Draft, item: Item) -> None:
    """Values of one column go together, and its name beside them adds nothing."""
    field = item.sense.field
    same = [each for each in draft.each("value") if each.sense.field == field]
    for each in same:
        draft.remove(*_its_names(draft, each, field))
    _charge_for_an_event(draft, item)
    _charge_for_a_table(draft, item)
    negation = negation_of(draft, item)
    negations = {each: negation_of(draft, each) for each in same[1:]}
    others = [each for each, own in negations.items() if own in (None, negation) or (own and negation)]
    links = [link for each in others for link in draft.between(item, each) if link.kind in ("and", "or", "versus")]
    values = tuple(dict.fromkeys(value for each in (item, *others) for value in each.sense.values))
    if negation and draft.model.attribute(field).role == "status":
        values += _void_values(draft, field, values)
    opposite = next((each for each in same[1:] if each not in others and each.sense == item.sense), None)
    draft.become(item, "filter", filter_on(field, OneOf(field, values, negated=bool(negation))), negation, *others)
    draft.remove(*(negations[each] for each in others))
    if opposite and len(list(draft.each("time"))) == 2:  # "attended in 2024 but not attended in 2025"
        draft.become(opposite, "filter", item.sense)
    elif opposite:  # "members vs non-members"
        unlike = filter_on(field, OneOf(field, values, negated=True))
        draft.become(opposite, "filter", unlike, negation_of(draft, opposite))
    elif others and len(values) > 1 and not negation:
        _side_by_side(draft, item, links)


def _void_values(draft: Draft, field: Field, excluded: tuple[str, ...]) -> tuple[str, ...]:
    """A void invoice is neither paid nor unpaid."""
    others = [str(value) for value in draft.model.profile(field).commonest if value not in excluded]
    void = tuple(value for value in others if is_about(value, "void"))
    is_left_out = 0 < len(void) < len(others) and not any(is_about(value, "void") for value in excluded)
    return void if is_left_out and draft.decide("without the void", 0, 0.3) else ()


def _charge_for_an_event(draft: Draft, item: Item) -> None:
    """Charges for taking "cancelled in March" as a status, where there is a date of cancelling."""
    dates = [each for each in item.mention.meanings if isinstance(each.sense, Attribute) and each.sense.role == "date"]
    if dates and draft.first("time", "every", "unit", "trend") and dates[0].cost < item.mention.cost + 0.6:
        draft.charge("state for an event", 0.1 if draft.beside(item, "rows, figure") else 0.6)


def _charge_for_a_table(draft: Draft, item: Item) -> None:
    """Charges for taking "the cost of repairs" as a status, where there is a table of repairs."""
    tables = [each for each in item.mention.meanings if isinstance(each.sense, Rows)]
    close = {each.sense for each in tables if each.cost < item.mention.cost + 0.6} - {Rows(item.sense.field.table)}
    if close and draft.model.attribute(item.sense.field).role == "status":
        is_measured = any(Rows(each.sense.table) in close for each in draft.each("figure"))
        draft.charge("state for a table", 1.5 if is_measured else 0.4)


def _its_names(draft: Draft, value: Item, field: Field) -> list[Item]:
    """The items beside a value that only say where it is stored, as in "status is open"."""
    earlier = draft.before(value, "column, rows", over="is, of, not, compare, with, unknown")
    later = draft.after(value, "column, rows", over="of")
    names = []
    for item in (earlier, later):
        if item and _names(draft, item, field) and not draft.before(item, "by, which"):
            names += [item, *(each for each in draft.between(item, value) if each.kind == "compare")]
    return names


def _names(draft: Draft, item: Item, field: Field) -> bool:
    """Whether it is the column, or the one thing that the column identifies."""
    if item.kind == "column":
        return bool(item.sense.field == field)
    if item.is_plural or item.sense.via or item.sense.table != field.table:
        return False
    thing = draft.model.things[field.table]
    return field in (*thing.label, *thing.key)


def _side_by_side(draft: Draft, item: Item, links: list[Item]) -> None:
    """Asks whether values are groups: "web vs shop" are, "web or shop" aren't, and "web and shop" may be."""
    if draft.has("difference", "both"):
        return
    field = item.sense.field
    yes, no = _costs_of_a_row_for_each(draft, {link.kind for link in links})
    draft.remove(*links)
    if draft.decide("a row for each value", yes, no):
        draft.insert(item, "group", Grouping("versus", field.table, By(field)))
        draft.take("versus")
        item.kind = "side"


def _costs_of_a_row_for_each(draft: Draft, links: set[str]) -> tuple[float, float]:
    asks_which_is_higher = draft.is_chinese and "and" in links and draft.has("rank", "which")
    if draft.has("versus", "breakdown") or asks_which_is_higher:
        return 0.0, 1.5
    if draft.has("only") and draft.setting.previous:
        return 1.0, 0.0
    if "or" in links:
        return (0.1, 0.6) if draft.has("rank") and not draft.has("rows") else (1.0, 0.0)
    return (1.0, 0.0) if draft.asks_for_a_total else (0.2, 0.45)
