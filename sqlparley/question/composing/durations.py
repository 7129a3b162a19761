"""The time between two dates ("days to pay"), and whether one came after another ("paid after the due date")."""

from sqlparley.metrics.query import Comparison, Field
from sqlparley.question.composing.defaults import figures_about, is_timed
from sqlparley.question.composing.draft import Draft, Item
from sqlparley.question.composing.elapsed import elapsed_figures
from sqlparley.question.composing.lateness import find_lateness
from sqlparley.question.composing.pieces import Figure, Filter, Grouping, figure_of
from sqlparley.question.composing.senses import table_of
from sqlparley.question.composing.units import in_unit, stored_per
from sqlparley.question.numbers import Quantity


def find_durations(draft: Draft) -> None:
    for unit in draft.each("unit"):
        _imply_one(draft, unit)
    for cue in draft.each("count"):
        _count_periods(draft, cue)
    for cue in draft.each("late"):
        find_lateness(draft, cue)
    for cue in draft.each("compare"):
        _date_against_date(draft, cue)
    if asking := _duration_cue(draft):
        _duration(draft, asking)


def _imply_one(draft: Draft, unit: Item) -> None:
    """As in "over an hour" and "a week or longer"."""
    if (compare := draft.before(unit, "compare")) and not unit.is_plural and unit.sense.detail != "quarter":
        draft.insert(compare, "number", Quantity(1))
    elif draft.after(unit, "bound") and (earlier := draft.before(unit, "in, is, of, with")):
        draft.insert(earlier, "number", Quantity(1))


def _count_periods(draft: Draft, cue: Item) -> None:
    """As in "on how many days did revenue pass 8,000"."""
    unit = draft.after(cue, "unit", over="value, flag, distinct")
    if not unit or unit.sense.detail not in ("day", "week", "month"):
        return
    yes, no = (0.0, 0.6) if draft.between(cue, unit) else (0.6, 0.0)  # "how many rainy days"
    if draft.has("compare", "value", "flag", "rows", "distinct") and draft.decide("count the periods", yes, no):
        draft.become(unit, "group", Grouping("", period=unit.sense.detail))
        cue.kind = "count groups"


def _duration_cue(draft: Draft) -> Item | None:
    """The word that asks for a length of time. A rank such as "fastest" does where a date is named."""
    if cue := draft.first("duration"):
        return cue
    for unit in draft.each("unit"):
        if _measures_time(draft, unit):
            return unit
    for rank in draft.each("rank"):
        if rank.sense.about == "duration" and draft.has("date"):
            return draft.insert(rank, "duration", rank.sense)
    return None


def _measures_time(draft: Draft, unit: Item) -> bool:
    """It does in "average days" and "over 3 days", and not in "by day" and "which day"."""
    if draft.before(unit, "by, which, breakdown") or unit.sense.detail == "quarter" or draft.after(unit, "moving"):
        return False
    if number := draft.before(unit, "number"):
        is_a_bound = draft.before(number, "compare, in, between, and") or draft.after(unit, "bound")
        is_a_rate = draft.word_after(number) in ("a", "an", "per")  # "70k a year"
        return bool(is_a_bound) and not is_a_rate and not draft.has("streak")
    if unit.is_plural and not draft.before(unit, "rank"):
        return True
    return unit.is_chinese and bool(draft.before(unit, "count"))


def _duration(draft: Draft, cue: Item) -> None:
    units = [each for each in draft.each("unit") if each is cue or _is_its_unit(draft, each)]
    unit = cue.sense.detail if cue.sense.kind == "duration" else ""
    if units:
        unit = units[0].sense.detail
    is_a_bound = any(draft.before(each, "number") for each in units)
    if named := next((item for item in draft.each("measure") if is_timed(item.sense)), None):
        is_converted = stored_per(draft.model, figure_of(named.sense), unit) != 1
        if cue.kind == "duration" or not (is_a_bound or is_converted):
            draft.remove(cue)
        return
    figure, used = draft.choose("duration", _durations(draft, unit, is_a_bound))
    if not figure:
        return
    if cue.kind == "unit" and not is_a_bound and draft.before(cue, "count"):  # "how many days before the start"
        draft.remove(draft.after(cue, "compare, operator"))
    draft.remove(draft.before(cue, "count"))
    if is_a_bound and isinstance(figure.value, Field):  # the unit stays, to scale the number
        draft.items.insert(0, Item("figure", figure, cue.mention))
        draft.remove(cue if cue.kind == "duration" else None)
        return
    home = cue if cue.kind == "duration" or not used else used[-1]
    draft.become(home, "figure", figure, *(item for item in (cue, *units, *used) if item is not home))


def _durations(draft: Draft, unit: str, is_a_bound: bool) -> list[tuple[tuple[Figure | None, list[Item]], float]]:
    """Each that may be meant, worked out or stored, with the named dates that it would use up."""
    model = draft.model
    dates = list(draft.each("date"))[:2]
    near = tuple(dict.fromkeys(filter(None, (table_of(item.sense) for item in draft.items))))
    options: list[tuple[tuple[Figure | None, list[Item]], float]] = [((None, []), 2.0)]
    subsets = [dates, dates[:1], dates[1:], []] if dates else [[]]
    for used in subsets:
        unused = 0.4 * (len(dates) - len(used))
        fields = [item.sense.field for item in used]
        options += [((figure, used), cost + unused) for figure, cost in elapsed_figures(model, fields, near, unit)]
    stored = figures_about(model, unit or "duration", near) or figures_about(model, "duration", near)
    for figure, cost in stored:
        converted = figure if is_a_bound else in_unit(model, figure, unit)
        options.append(((converted, []), cost + 0.25 + 0.4 * bool(dates)))
    return options


def _is_its_unit(draft: Draft, unit: Item) -> bool:
    if draft.before(unit, "by, which"):
        return False
    return unit.is_plural or unit.is_chinese or bool(draft.before(unit, "number"))


def _date_against_date(draft: Draft, cue: Item) -> None:
    left, right = draft.before(cue, "date", over="is, with, rows"), draft.after(cue, "date", over="of, back")
    if left and right and left.sense != right.sense:
        condition = Comparison(left.sense.field, cue.sense.detail, right.sense.field)
        draft.become(cue, "filter", Filter(left.sense.field.table, (condition,), left.sense.field), left, right)
