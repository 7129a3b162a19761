"""What is to be measured: columns and metrics, with the functions that are said of them."""

from dataclasses import replace
from typing import cast

from sqlparley.core.language import Text
from sqlparley.metrics.model import Metric
from sqlparley.metrics.query import Aggregate, Arithmetic, Formula
from sqlparley.question.composing.defaults import figure_of_metric, is_a_fraction
from sqlparley.question.composing.draft import Draft, Item
from sqlparley.question.composing.pieces import Figure, Filter, figure_of
from sqlparley.question.composing.units import in_its_own_unit

# What may stand between a word such as "average" and the figure that it is said of.
_BETWEEN = "of, filter, time, distinct, unknown, is, back, group"
_WORTH = ("value", "worth", "金额")


def find_figures(draft: Draft) -> None:
    is_alone = len(list(draft.each("measure", "metric"))) == 1
    for item in draft.each("measure"):
        draft.become(item, "figure", in_its_own_unit(draft.model, figure_of(item.sense), item.text))
    for item in draft.each("metric"):
        draft.become(item, "figure", figure_of_metric(_plainest(draft, item, is_alone)))
    for item in draft.each("figure"):
        twin = draft.after(item, "figure", over="of")
        if twin and twin.sense.aggregate() == item.sense.aggregate():  # "revenue amount"
            draft.remove(twin)


def _plainest(draft: Draft, item: Item, is_alone: bool) -> Metric:
    """A well-known metric gives up a part that the question may not mean, or that a list or an average can't use."""
    metric: Metric = item.sense
    formula = metric.formula
    if metric.is_own:
        return metric
    if (
        is_alone
        and isinstance(formula, Aggregate)
        and formula.where
        and draft.has("list", "function", "rank", "compare")
    ):
        draft.insert(item, "filter", Filter(formula.table, formula.where, getattr(formula.where[0], "field", None)))
        return replace(metric, formula=replace(formula, where=()))
    is_averaged = any(cue.sense.detail == "avg" for cue in draft.each("function")) or item.text.startswith("av")
    may_be_a_total = metric.name.en == "average order value" and any(each in item.text for each in _WORTH)
    if isinstance(formula, Arithmetic) and may_be_a_total and not is_averaged and draft.decide("all orders", 0.0, 0.5):
        return Metric(Text("", ""), cast("Formula", formula.left), "money")
    return metric


def apply_functions(draft: Draft) -> None:
    for cue in draft.each("percentile"):
        if number := draft.before(cue, "number", over="unknown"):
            _apply(draft, cue, "percentile", number.sense.value / 100)
            draft.remove(number, *(item for item in draft.each("unknown") if item.text in ("th", "st", "nd", "rd")))
    for cue in reversed(list(draft.each("function"))):
        if not draft.before(cue, "compare") or draft.after(cue, "figure"):
            _apply(draft, cue, cue.sense.detail)


def _apply(draft: Draft, cue: Item, function: str, fraction: float | None = None) -> None:
    if counts := draft.after(cue, "count", over="of, group"):
        if not draft.after(counts, "figure"):
            return
        draft.remove(counts)  # "average number of operators", where a column holds it
    options = _targets(draft, cue, function)
    if not options:
        return
    target = draft.choose("function's figure", options)
    figure = target.sense if target.kind == "figure" else figure_of(target.sense)
    if figure.value is None:  # a metric has its own way of aggregating
        if function == "sum" or (function == "avg" and _is_a_ratio(figure)):
            draft.remove(cue)
        return
    applied = replace(figure, function=function, fraction=fraction)
    is_linked = any(item.kind == "and" for item in draft.between(cue, target))
    can_take_it = figure.function in ("", function) or (figure.function, function) == ("sum", "avg")
    if figure.function and is_linked:  # "minimum and maximum price"
        draft.become(cue, "figure", applied)
    elif can_take_it or function == "sum":
        keeps_its_own = figure.function and function == "sum"
        draft.become(target, "figure", figure if keeps_its_own else applied, cue)
        draft.charge("total of what doesn't add up", 0.5 * (function == "sum" and figure.usual == "avg"))
        draft.charge("total of a fraction", 1.5 * (function == "sum" and is_a_fraction(draft.model, figure)))
        _spread(draft, target, applied)


def _targets(draft: Draft, cue: Item, function: str) -> list[tuple[Item, float]]:
    """What the function may be said of, each with its cost."""
    options = []
    following = draft.after(cue, "figure", over=f"{_BETWEEN}, rows, column, date, and, count, in")
    if following:
        options.append((following, 0.1 * len(draft.between(cue, following))))
    if earlier := draft.before(cue, "figure", over=f"{_BETWEEN}, in, rows, count, and, which"):
        options.append((earlier, 0.2 + 0.4 * bool(following) + 0.1 * len(draft.between(cue, earlier))))
    if column := draft.after(cue, "column, date", over="of"):
        is_a_mean_year = function == "avg" and column.sense.role == "year"
        if function in ("min", "max") or is_a_mean_year:
            options.append((column, 0.3))
    return options


def _is_a_ratio(figure: Figure) -> bool:
    formula = figure.formula
    return isinstance(formula, Arithmetic) and formula.operator == "/"


def _spread(draft: Draft, item: Item, applied: Figure) -> None:
    """Passes the function on to the next figure: "average price and cost" asks for two averages."""
    link = draft.after(item, "and")
    other = link and draft.after(link, "figure", over="and")
    if not other or not other.sense.is_plain or other.sense.usual == applied.function:
        return
    if draft.decide("shared function", 0, 0.7):
        other.sense = replace(other.sense, function=applied.function, fraction=applied.fraction)
        _spread(draft, other, applied)
