"""Arithmetic on figures: "price times quantity", "cost per click", "the ratio of refunds to orders"."""

from dataclasses import replace
from typing import Literal, cast

from sqlparley.metrics.query import Arithmetic, Field, Number
from sqlparley.metrics.relations import parents_of
from sqlparley.question.composing.counts import count_from
from sqlparley.question.composing.defaults import figures_about, is_money, main_figures, quantities_near
from sqlparley.question.composing.draft import DeadEndError, Draft, Item
from sqlparley.question.composing.pieces import Figure, percentage

_Operator = Literal["+", "-", "*", "/"]


def find_arithmetic(draft: Draft) -> None:
    for cue in draft.each("by"):
        _per_so_many(draft, cue)
    for cue in draft.each("operator", "out of", "ratio", "difference", "by"):
        _with_figure(draft, cue)
    for cue in draft.each("operator"):
        left, number = draft.before(cue, "figure"), draft.after(cue, "number")
        if left and number and cue.mention.sense == cue.sense:  # "over 100" is no division
            formula = Arithmetic(_operator_of(cue), left.sense.aggregate(), Number(number.sense.value))
            draft.become(left, "figure", left.sense.with_formula(formula), cue, number)
    _at_a_price(draft)


def _per_so_many(draft: Draft, cue: Item) -> None:
    """As in "revenue per 1,000 plays"."""
    number = draft.after(cue, "number") if cue.sense.detail == "per" else None
    left, right = draft.before(cue, "figure, rows"), number and draft.after(number, "figure, rows")
    if number and left and right:
        one, other = count_from(draft, left), count_from(draft, right)
        scaled = Arithmetic("/", Arithmetic("*", Number(number.sense.value), one.total()), other.total())
        draft.become(left, "figure", one.with_formula(scaled), cue, number, right)


def _at_a_price(draft: Draft) -> None:
    """What a quantity comes to, for "how much is the waste worth at cost price" and "what do the licences cost"."""
    model = draft.model
    plain = [item for item in draft.each("figure") if isinstance(item.sense.value, Field)]
    prices = [item for item in plain if item.sense.usual == "avg" and is_money(model, item.sense)]
    if len(prices) != 1 or prices[0].sense.function not in ("", "sum") or draft.has("and", "ranking", "versus"):
        return
    price = prices[0]
    asks_for_a_total = price.sense.function or draft.has("how much")
    options: list[tuple[tuple[Figure, Item | None] | None, float]] = []
    for item in plain:
        if item.sense.adds_up and not is_money(model, item.sense):
            options.append(((item.sense, item), 0.0 if asks_for_a_total else 0.4))
    if len(plain) == 1 and asks_for_a_total:
        near = tuple(sorted({price.sense.table, *(item.sense.table for item in draft.each("rows"))}))
        options += [((figure, None), 0.3 + cost) for figure, cost in quantities_near(model, near)]
    options = [each for each in options if each[0] and price.sense.table in parents_of(model, each[0][0].table)]
    if options and (chosen := draft.choose("quantity at a price", [*options, (None, 0.3)])):
        quantity, said = chosen
        worth = _combined(draft, quantity, "*", replace(price.sense, function=""))
        draft.become(price, "figure", replace(worth, format="money"), said, draft.before(price, "by"))


def _with_figure(draft: Draft, cue: Item) -> None:
    left, right = _operands(draft, cue)
    is_per = cue.sense.detail == "per"
    if right and not left and is_per and not draft.before(cue, "rows, column"):
        left = _implied_amount(draft, cue, right.sense)
    only_groups = cue.kind == "by" and not is_per and not cue.is_chinese
    if not left or not right or only_groups:
        return
    one, other = count_from(draft, left), count_from(draft, right)
    if cue.kind == "out of" and one.total() == other.total():  # "its output as a share of all output"
        return
    if cue.kind == "by" and one.usual == "avg" and not draft.decide("a price per unit", 0.2, 0.2):
        return
    if cue.kind == "out of":
        combined = one.with_formula(percentage(one.total(), other.total()), "percent")
        draft.remove(draft.first("rate"), draft.first("ratio"))
    else:
        combined = _combined(draft, one, _operator_of(cue), other)
    if cue.kind == "ratio":
        draft.remove(*(item for item in draft.between(left, right) if item.kind in ("to", "versus", "and")))
    draft.become(left, "figure", combined, cue, right)


def _operator_of(cue: Item) -> _Operator:
    if cue.kind == "operator":
        return cast("_Operator", cue.sense.detail.replace("÷", "/"))
    return "-" if cue.kind == "difference" else "/"


def _implied_amount(draft: Draft, cue: Item, unit: Figure) -> Item | None:
    """Adds the amount that is left unsaid in "what are we paying per click"."""
    amounts = [(figure, cost + 0.3) for figure, cost in main_figures(draft.model, unit.table) if figure != unit]
    spent = [(figure, cost) for figure, cost in figures_about(draft.model, "spend", (unit.table,)) if figure != unit]
    if not (amounts or spent) or len(list(draft.each("figure"))) > 1:
        return None
    return draft.insert(cue, "figure", draft.choose("implied figure", spent + amounts))


def _operands(draft: Draft, cue: Item) -> tuple[Item | None, Item | None]:
    kinds = "figure, rows" if cue.kind == "ratio" or cue.text in ("/", "divided by", "除以") else "figure"
    if cue.kind == "by" and cue.is_chinese:  # 每位乘客的票价
        unit = draft.after(cue, "figure")
        return unit and draft.after(unit, kinds, over="of, function"), unit
    if cue.kind not in ("ratio", "difference"):
        return draft.before(cue, kinds, over="is, of, rate"), draft.after(cue, kinds, over="of, function")
    links = "to, and, versus"
    if left := draft.after(cue, kinds, over="of, between"):
        link = draft.after(left, links)
        return left, link and draft.after(link, kinds)
    right = draft.before(cue, kinds, over="of")
    link = right and draft.before(right, links)
    return link and draft.before(link, kinds, over="to"), right


def _combined(draft: Draft, one: Figure, operator: _Operator, other: Figure) -> Figure:
    """Row by row where both are of one row, but for a division, which is of totals."""
    is_per_unit = [each.usual == "avg" for each in (one, other)]
    is_multiplied_out = [isinstance(each.value, Arithmetic) and each.value.operator == "*" for each in (one, other)]
    if operator != "*" and any(is_per_unit) and any(is_multiplied_out):  # a unit price less the cost of a whole line
        raise DeadEndError
    if operator == "/":
        return one.with_formula(Arithmetic("/", one.total(), other.total()))
    is_of_one_row = other.table in parents_of(draft.model, one.table) and (operator == "*" or one.table == other.table)
    if one.value and other.value and is_of_one_row and other.function in ("", one.function):
        usual = "sum" if "sum" in (one.usual, other.usual) else "avg"
        return Figure(one.table, Arithmetic(operator, one.value, other.value), function=one.function, usual=usual)
    return one.with_formula(Arithmetic(operator, one.aggregate(), other.aggregate()))
