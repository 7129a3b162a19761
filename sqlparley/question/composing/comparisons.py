"""Figures against numbers and against each other: "over 500", "3 or more orders", "above average", "store 2"."""

from dataclasses import replace
from typing import cast

from sqlparley.metrics.query import Field, OneOf, Operator
from sqlparley.metrics.relations import children_of
from sqlparley.question.composing.compared import compared_figures, figures_against
from sqlparley.question.composing.counts import count_from
from sqlparley.question.composing.defaults import (
    fact_tables,
    figure_of_metric,
    figures_about,
    main_figures,
)
from sqlparley.question.composing.draft import DeadEndError, Draft, Item
from sqlparley.question.composing.negation import negation_of
from sqlparley.question.composing.pieces import Figure, Threshold, count_of, filter_on
from sqlparley.question.composing.units import in_stored_unit, lacks_a_unit, stored_per

_OPPOSITES = {">": "<=", ">=": "<", "<": ">=", "<=": ">", "=": "!=", "!=": "="}

MOST_COUNTED = 5000  # a higher bound is more likely an amount

Bounds = list[tuple[Operator, float]]


def find_comparisons(draft: Draft) -> None:
    for cue in draft.each("repeat", "several"):
        _more_than_once(draft, cue)
    for cue in draft.each("losing"):
        _at_a_loss(draft, cue)
    for cue in draft.each("sold out"):
        stock = draft.choose("implied figure", figures_about(draft.model, "stock", ()))
        draft.become(cue, "threshold", Threshold(stock, (("<=", 0),)))
    for number in draft.each("number"):
        _with_number(draft, number)
    for cue in draft.each("compare"):
        _with_figure(draft, cue)


def _with_number(draft: Draft, number: Item) -> None:
    bounds, about = _take_bounds(draft, number)
    if not bounds:
        _equality(draft, number)
        return
    unit, scale = draft.after(number, "unit"), draft.after(number, "scale")
    if scale and not about:
        about = scale.sense.about
    figure, source = draft.choose("compared figure", compared_figures(draft, number, about, unit))
    if scale:
        bounds = _scaled(bounds, in_stored_unit(draft.model, figure, scale.sense))
        draft.remove(scale)
    if unit:
        bounds = _scaled(bounds, stored_per(draft.model, figure, unit.sense.detail))
        draft.charge("unit not known", 0.5 * lacks_a_unit(draft.model, figure))
    if number.sense.is_percent and _is_a_fraction(draft, figure):
        bounds = [(operator, amount / 100) for operator, amount in bounds]
    draft.charge("number out of range", 1.5 * _is_out_of_range(draft, figure, bounds))
    draft.become(number, "threshold", Threshold(figure, tuple(bounds)), source, unit)


def _take_bounds(draft: Draft, number: Item) -> tuple[Bounds, str]:
    """The bounds that the words around a number give, if any, and what they imply: "older than" is about an age."""
    value = number.sense.value
    link = draft.after(number, "to, and", over="unit")
    upper = link and draft.after(link, "number")
    if link and upper and (link.kind == "to" or draft.has("between")):
        draft.remove(link, upper, *draft.each("between"))
        return [(">=", value), ("<=", upper.sense.value)], ""
    prefix = draft.before(number, "compare", over="figure")
    suffix = draft.after(number, "bound", over="unit, rows, figure, unknown")
    if cue := prefix or suffix:
        negation = negation_of(draft, prefix) if prefix else None
        operator = _OPPOSITES[cue.sense.detail] if negation else cue.sense.detail
        draft.remove(prefix, suffix, negation)
        return [(cast("Operator", operator), value)], cue.sense.about
    is_all_of_them = _follows(draft, number, "all")
    if is_all_of_them and draft.after(number, "rows", over="of"):  # "at all four of our branches"
        return [(">=", value)], ""
    if number.text in ("once", "twice"):
        return [("=", value)], ""
    return [], ""


def _follows(draft: Draft, number: Item, word: str) -> bool:
    return any(each.text.lower() == word and each.end + 1 == number.start for each in draft.mentions)


def _scaled(bounds: Bounds, factor: float) -> Bounds:
    return [(operator, amount * factor) for operator, amount in bounds]


def _is_a_fraction(draft: Draft, figure: Figure) -> bool:
    return isinstance(figure.value, Field) and draft.model.profile(figure.value).highest <= 1


def _is_out_of_range(draft: Draft, figure: Figure, bounds: Bounds) -> bool:
    """A bound far from every value is more likely about something else."""
    _, bound = bounds[0]
    if figure.counted:
        return bound >= MOST_COUNTED
    if not isinstance(figure.value, Field):
        return figure.format == "money" and 0 < bound < 10
    profile = draft.model.profile(figure.value)
    if 0 < bound < profile.lowest / 2:
        return True
    is_of_one_row = figure.usual == "avg" and not figure.function
    return is_of_one_row and bound > 3 * profile.highest > 0


def _equality(draft: Draft, number: Item) -> None:
    """A number with no bound picks rows: "rating 4 or 5", "store 2"."""
    is_a_scale = _follows(draft, number, "per")
    if number.text == "一" or is_a_scale:  # 一 is mostly "a"
        return
    options = _numbered_columns(draft, number)
    if not options:
        return
    field, item = draft.choose("numbered", options)
    values = [number.sense.value]
    link = draft.after(number, "or, and, versus")
    while link and (other := draft.after(link, "number")):
        values.append(other.sense.value)
        following = draft.after(other, "or, and")
        draft.remove(link if link.kind != "versus" else None, other)
        link = following
    negation = negation_of(draft, item or number)
    condition = OneOf(field, tuple(values), negated=bool(negation))
    draft.become(number, "filter", filter_on(field, condition), item, negation)


def _numbered_columns(draft: Draft, number: Item) -> list[tuple[tuple[Field, Item | None], float]]:
    """Each column that may hold the number, with the item that it would use up."""
    kinds = "figure, column, rows"
    options: list[tuple[tuple[Field, Item | None], float]] = []
    for item, cost in ((draft.before(number, kinds, over="is, of"), 0.1), (draft.after(number, kinds), 0.3)):
        if item and (field := _numbered(draft, item, number)):
            options.append(((field, item), cost))
    if number.sense.value <= 10:
        for rating, cost in figures_about(draft.model, "rating", ())[:1]:
            if isinstance(rating.value, Field):
                options.append(((rating.value, None), 1.2 + cost))
    return options


def _numbered(draft: Draft, item: Item, number: Item) -> Field | None:
    """The column that "rating 5" or "order 1042" is about, if it holds such numbers."""
    if item.kind == "rows":
        keys = draft.model.things[item.sense.table].key
        field = keys[0] if len(keys) == 1 and item.start < number.start and number.text.isdigit() else None
    else:
        field = item.sense.value if item.kind == "figure" else item.sense.field
    return field if isinstance(field, Field) and draft.model.profile(field).is_number else None


def _with_figure(draft: Draft, cue: Item) -> None:
    left = draft.before(cue, "figure", over="is, with, of, rows, unknown")
    function = draft.after(cue, "function", over="back, rows, unknown")
    right = draft.after(cue, "figure", over="back, of, function, rows, is")
    near = tuple(item.sense.table for item in draft.each("rows", "figure"))
    is_with_average = (function and function.sense.detail == "avg") or (right and right.sense.function == "avg")
    if is_with_average:
        named = left or right or draft.first("figure")
        if not named and not cue.sense.about:
            tables = fact_tables(draft.model, tuple(sorted(set(near))))[:1]
            amounts = [option for table, _ in tables for option in main_figures(draft.model, table)]
            named = draft.insert(cue, "figure", draft.choose("implied figure", amounts))
        if left:
            figure = left.sense
        elif named:
            figure = replace(named.sense, function="")
        elif cue.sense.about and (implied := figures_about(draft.model, cue.sense.about, near)):
            figure = draft.choose("implied figure", implied)
        else:
            return
        draft.become(cue, "threshold", Threshold(figure, ((cue.sense.detail, "average"),)), named, right, function)
    elif right and (options := figures_against(draft.model, right.sense, left, near)):
        figure, source = draft.choose("compared figure", options)
        if figure == right.sense:
            raise DeadEndError
        draft.become(cue, "threshold", Threshold(figure, ((cue.sense.detail, right.sense),)), source, right)


def _at_a_loss(draft: Draft, cue: Item) -> None:
    profits = [figure_of_metric(metric) for metric in draft.model.metrics if metric.name.en == "profit"]
    options = [(figure, 0.0) for figure in profits] + figures_about(draft.model, "profit", ())
    draft.become(cue, "threshold", Threshold(draft.choose("implied figure", options), (("<", 0),)))


def _more_than_once(draft: Draft, cue: Item) -> None:
    noun = draft.after(cue, "rows, column") if cue.kind == "several" else None
    if noun:
        draft.become(noun, "threshold", Threshold(count_from(draft, noun), ((">", 1),)), cue)
        return
    named = {item.sense.table for item in draft.each("rows", "figure")}
    below = {child for table in named for child in children_of(draft.model, table)}
    options: list[tuple[tuple[str, Item | None], float]] = []
    options += [((item.sense.table, item), 0.0) for item in draft.each("rows") if item.sense.table in below]
    options += [((table, None), 0.4 + cost) for table, cost in fact_tables(draft.model, tuple(sorted(named)))]
    table, source = draft.choose("repeated rows", options)
    draft.become(cue, "threshold", Threshold(count_of(table), ((">", 1),)), source)
