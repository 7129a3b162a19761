"""Words that say what an amount takes in: "revenue after discounts", "before discounts", "not counting freight"."""

from dataclasses import replace

from sqlparley.metrics.lexicon import is_about
from sqlparley.metrics.parts import find_all, rewrite
from sqlparley.metrics.query import Arithmetic, Field, Number
from sqlparley.question.composing.defaults import figure_of_metric
from sqlparley.question.composing.draft import Draft, Item
from sqlparley.question.mentions import Cue

_BETWEEN = "of, back, unknown, rows"


def find_adjustments(draft: Draft) -> None:
    _value_of_stock(draft)
    for item in draft.each("figure"):
        part = item.sense.value
        if isinstance(part, Field) and _may_be_a_part(draft.model.attribute(part).name.en):
            cue = draft.before(item, "operator, compare, not, including", over=_BETWEEN)
            cue = cue or draft.after(item, "not")
            if cue and not draft.after(item, "number, compare"):
                _adjust(draft, cue, item, part)
            elif _is_taken_off_already(draft, item, part) and draft.decide("part of the amount", 0.0, 0.5):
                draft.remove(item)


def _is_taken_off_already(draft: Draft, item: Item, part: Field) -> bool:
    """As the discount is in "sales net of discounts", where "sales net" has been taken for one name."""
    is_asked_for = draft.before(item, "and, function, with, rank") or draft.after(item, "number, compare")
    holders = [each for each in draft.each("figure") if each is not item and part in find_all(each.sense.value, Field)]
    return bool(holders) and not is_asked_for


def _may_be_a_part(name: str) -> bool:
    return is_about(name, "deducted") or is_about(name, "secondary")


def _value_of_stock(draft: Draft) -> None:
    """What stock is "worth" is its units at their price, or at the one that is named."""
    stored = [item for item in draft.each("figure") if isinstance(item.sense.value, Field)]
    columns = {item: draft.model.attribute(item.sense.value) for item in stored}
    stock = next((item for item, each in columns.items() if is_about(each.name.en, "stock")), None)
    metric = next((each for each in draft.model.metrics if each.name.en == "stock value"), None)
    said = [mention for mention in draft.mentions if is_about(mention.text, "worth")]
    if not (stock and metric and said) or columns[stock].format == "money":
        return
    figure = figure_of_metric(metric)
    prices = [item for item, each in columns.items() if each.format == "money" and each.aggregate == "avg"]
    if prices:
        figure = replace(figure, value=Arithmetic("*", stock.sense.value, prices[0].sense.value))
    words = [item for item in draft.items if item.mention in said and item is not stock]
    draft.become(stock, "figure", figure, *prices[:1], *words)


def _adjust(draft: Draft, cue: Item, item: Item, part: Field) -> None:
    amounts = [each for each in draft.each("figure") if each is not item and each.sense.value != part]
    is_a_rate = item.sense.usual == "avg"
    is_taken_off = cue.sense in (Cue("operator", "-"), Cue("compare", ">"), Cue("including")) or "扣" in cue.text
    holders = [each for each in amounts if part in find_all(each.sense.value, Field)]
    if is_taken_off and is_a_rate:  # a worked-out revenue has its discount off already, and a stored one is as it is
        draft.remove(cue, item)
    elif holders and not is_taken_off:
        for holder in holders:
            holder.sense = replace(holder.sense, value=rewrite(holder.sense.value, lambda each: _without(each, part)))
        draft.remove(cue, item)
    elif cue.kind == "not" and (amounts if cue.text == "without" else cue.sense.detail):  # it was never in
        draft.charge("part left out", 0)
        link = draft.after(item, "and")
        goes_on = link and link.text != "," and draft.after(link, "value")  # "leave out freight and refunded orders"
        draft.remove(item, link if goes_on else cue)


def _without(value: object, rate: Field) -> object:
    match value:
        case Arithmetic("*", gross, Arithmetic("-", Number(1), share)) if rate in find_all(share, Field):
            return gross
    return value
