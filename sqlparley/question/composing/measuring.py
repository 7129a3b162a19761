"""Settles what is measured where the question leaves that to be understood."""

from dataclasses import replace

from sqlparley.metrics.query import Field
from sqlparley.question.composing.counts import asks_for_things
from sqlparley.question.composing.defaults import fact_tables, is_money, is_of_goods, main_figures
from sqlparley.question.composing.draft import Draft, Item
from sqlparley.question.composing.implied_count import implied_count, names_things_in_the_plural
from sqlparley.question.composing.parts import Parts
from sqlparley.question.composing.pieces import Figure, figure_of
from sqlparley.question.mentions import Cue

_TRADING = ("did", "have", "has", "we", "了", "卖", "一共", "总共")  # with these, "how much" asks for a total


def settle_figures(draft: Draft, parts: Parts) -> None:
    """A count with no noun, and a question with no figure, count the things that it is about."""
    rank = parts.rank
    if rank and rank.figure and rank.figure not in parts.figures:
        parts.figures.insert(0, rank.figure)
    if _asks_for_the_amount_too(draft, parts):
        _main_amount(draft, parts, "")
    elif not parts.figures:
        _settle_amount(draft, parts)
    asks_for_money = any("钱" in cue.text or "money" in cue.text for cue in draft.each("how much"))
    is_of_money = any(is_money(draft.model, each) or not isinstance(each.value, Field) for each in parts.figures)
    draft.charge("quantity for money", 1.0 * (asks_for_money and bool(parts.figures) and not is_of_money))
    asks_how_much = bool(draft.take("how much"))
    draft.charge("how much of no amount", 1.0 * (asks_how_much and not parts.figures))
    cue = draft.first("count")
    if cue and parts.figures and not _is_a_further_figure(draft, cue):
        draft.charge("count as how much", 0 if cue.is_chinese or cue.sense.detail else 0.7)
        is_all_money = all(is_money(draft.model, each) for each in parts.figures)
        draft.charge("money as a number of things", 1.2 * (is_all_money and asks_for_things(cue)))
    elif cue or _needs_a_count(parts):
        figure = implied_count(draft, parts, cue)
        parts.figures.append(figure)
        if rank and not rank.figure:
            parts.rank = replace(rank, figure=figure)
    draft.take("count")


def _asks_for_the_amount_too(draft: Draft, parts: Parts) -> bool:
    """As in "how many refunds, and how much"."""
    how_much = draft.first("how much")
    is_counted = (parts.figures or draft.has("count")) and all(each.counted for each in parts.figures)
    return bool(how_much and is_counted and draft.before(how_much, "and", over="function, in, is"))


def _is_a_further_figure(draft: Draft, count: Item) -> bool:
    is_linked = draft.before(count, "and") or draft.after(count, "and")
    return bool(is_linked) or count.sense.detail == "people" or count.text.endswith("数")


def _needs_a_count(parts: Parts) -> bool:
    if parts.is_ranked_by_a_count:
        return True
    threshold_gives_a_figure = any(parts.subject or not each.figure.is_plain for each in parts.thresholds)
    return not parts.figures and not threshold_gives_a_figure


def _settle_amount(draft: Draft, parts: Parts) -> None:
    """With no figure, "how much" and "the average" may be about the main amount."""
    for difference in draft.each("difference"):
        if difference.sense.detail == "amount":
            draft.insert(difference, "how much", Cue("how much"))
    asking = draft.first("how much", "function", "per head")
    if not asking or draft.has("count"):
        return
    yes, no = (0.6, 0.0) if _is_about_rows(draft, parts, asking) else (0.0, 0.6)
    if draft.decide("main amount", yes, no):
        _main_amount(draft, parts, asking.sense.detail)


def _is_about_rows(draft: Draft, parts: Parts, asking: Item) -> bool:
    """As in "total orders", "average orders per day" and "how much did orders grow"."""
    if not parts.context:
        return False
    is_total = asking.kind == "function" and names_things_in_the_plural(draft, parts)
    is_across = asking.sense.detail == "avg" and any(each.cue != "by" for each in parts.groupings)
    return is_total or is_across or draft.has("growth")


def _main_amount(draft: Draft, parts: Parts, function: str) -> None:
    near = tuple(sorted({*parts.tables(), *(rows.table for rows in parts.context)}))
    options = [
        (figure, cost + extra)
        for table, extra in fact_tables(draft.model, near)[:2]
        for figure, cost in main_figures(draft.model, table)
    ]
    options += _prices(draft, parts)
    if options:
        figure = draft.choose("implied figure", [(figure, cost + 0.3) for figure, cost in options])
        parts.figures.append(replace(figure, function=function) if function else figure)
        draft.remove(*(cue for cue in draft.each("function") if cue.sense.detail == function))


def _prices(draft: Draft, parts: Parts) -> list[tuple[Figure, float]]:
    """The price of the goods that are named, for "how much is a haircut"."""
    named = [each.field for each in parts.filters if each.field and is_of_goods(draft.model.attribute(each.field))]
    has_a_verb = any(mention.text.lower() in _TRADING for mention in draft.mentions)
    if not named or parts.times or parts.groupings or has_a_verb:
        return []
    measures = draft.model.attributes_of(named[0].table, "measure")
    prices = [each for each in measures if each.format == "money" and (each.aggregate == "avg" or len(measures) == 1)]
    return [(figure_of(each), -0.1) for each in prices[:1]]
