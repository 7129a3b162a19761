"""Ranks and sorts: "top 5", "the cheapest", "销售额最高的三个", "from high to low"."""

from dataclasses import replace

from sqlparley.metrics.lexicon import is_about
from sqlparley.metrics.query import Field
from sqlparley.question.composing.counts import count_from
from sqlparley.question.composing.defaults import is_timed, main_figures
from sqlparley.question.composing.draft import Draft, Item
from sqlparley.question.composing.pieces import Figure, Rank

MOST_RANKED = 200


def find_ranks(draft: Draft) -> None:
    cues = list(draft.each("rank"))
    if len(cues) == 2 and _are_both_ends(draft, *cues):
        for cue in cues:
            draft.become(cue, "function", replace(cue.sense, detail="max" if cue.sense.detail == "high" else "min"))
    elif cues:
        _rank(draft, cues)
    elif sorts := draft.take("sort", "direction"):
        _sort(draft, sorts)


def _are_both_ends(draft: Draft, one: Item, other: Item) -> bool:
    is_opposed = {one.sense.detail, other.sense.detail} == {"high", "low"}
    return is_opposed and any(item.kind == "and" for item in draft.between(one, other))


def _rank(draft: Draft, cues: list[Item]) -> None:
    """In "top 5 lowest" and "最低的前三", the word that says more decides."""
    number = next(filter(None, (_count_beside(draft, cue) for cue in cues)), None)
    main = max(cues, key=lambda cue: (bool(cue.sense.about), cue.text not in ("top", "前", "first")))
    details = {cue.sense.detail for cue in cues if cue.text not in ("top", "前", "first")}
    draft.charge("two ranks", 2.5 * (len(details) > 1) + 0.4 * (len(cues) - 1))
    draft.charge("rank with no number", 1.5 * (main.text in ("前", "后") and not number))
    leading = draft.before(main, "leading") or draft.after(main, "leading", over="figure, rows")
    keeps_all = not number and bool(leading or draft.first("sort")) and not draft.has("which")
    rank = Rank(main.sense.detail, main.sense.about, int(number.sense.value) if number else None, keeps_all)
    if not number and draft.has("or") and (both := draft.first("both")):  # "higher for tea or coffee? show both"
        rank = replace(rank, keeps_all=True)
        draft.remove(both)
    if main.text.startswith(("fast", "slow", "最快", "最慢")) and draft.has("growth"):  # "grew fastest"
        rank = replace(rank, detail="high" if rank.detail == "low" else "low", about="")
    counted = _counted_after(draft, main)
    _as_a_total(draft, main)
    others = [cue for cue in cues if cue is not main]
    draft.become(main, "ranking", rank, number, leading, *others, *draft.each("sort", "direction"))
    for noun in counted:
        draft.become(noun, "figure", _measure_of(draft, noun))


def _as_a_total(draft: Draft, cue: Item) -> None:
    """The "most hours" are added up, though a length of time is mostly averaged."""
    if not cue.text.endswith(("most", "fewest", "多", "少")) or draft.has("function"):
        return
    item = draft.before(cue, "figure") if cue.is_chinese else draft.after(cue, "figure")
    if not item or not isinstance(item.sense.value, Field) or item.sense.usual != "avg":
        return
    if is_timed(draft.model.attribute(item.sense.value)) and draft.decide("most time in all", 0.0, 0.6):
        item.sense = replace(item.sense, function="sum")


def _measure_of(draft: Draft, noun: Item) -> Figure:
    """A count; but "by total payments" is by their amount."""
    is_money = noun.follows_by and is_about(noun.text, "received")
    amounts = main_figures(draft.model, noun.sense.table)[:1] if is_money else []
    return draft.choose(
        "count or amount", [*((each, 0.0) for each, _ in amounts), (count_from(draft, noun), 0.5 * is_money)]
    )


def _count_beside(draft: Draft, cue: Item) -> Item | None:
    """The number that says how many to keep."""
    earlier = draft.before(cue, "number", over="rows, column, unit, with, filter, figure, is")
    number = draft.after(cue, "number", over="of") or earlier or _count_of_the_ranked(draft)
    if not number or draft.before(number, "compare, between") or number.sense.is_money or number.sense.is_percent:
        return None
    value = number.sense.value
    return number if value == int(value) and 1 <= value <= MOST_RANKED else None


def _count_of_the_ranked(draft: Draft) -> Item | None:
    """The number in "which three tools earned the most", however far the rank's word is."""
    for number in draft.each("number"):
        noun = draft.after(number, "rows, column, unit, date", over="filter, unknown")
        is_bounded = draft.before(number, "compare, between, by") or draft.after(number, "bound", over="unit, rows")
        if noun and (noun.is_plural or noun.is_chinese or draft.before(number, "which")) and not is_bounded:
            return number
    return None


def _counted_after(draft: Draft, cue: Item) -> list[Item]:
    """The nouns that a rank counts, as in "the most orders", "订单最多" and "by orders"."""
    by = [item for item in draft.each("rows") if item.follows_by]
    if cue.text.removeprefix("the ") in ("most", "fewest", "least", "more", "fewer"):
        noun = draft.after(cue, "rows, column", over="filter, distinct, unknown, of")
        return [noun] if noun and (noun.is_plural or noun.kind == "rows") and not draft.after(noun, "figure") else by
    if cue.text.endswith(("多", "少")):
        noun = draft.before(cue, "rows, column", over="of, filter")
        noun = noun if noun and getattr(noun.sense, "role", "key") == "key" else None
        return [noun] if noun and not draft.before(noun, "which") and draft.decide("most of them", 0, 0.8) else by
    return by


def _sort(draft: Draft, cues: list[Item]) -> None:
    """Figures sort from the highest, and names and periods from the lowest, unless a word says otherwise."""
    place = sum(item.start < cues[0].start for item in draft.items)
    following = next((item.kind for item in draft.items[place:] if item.kind not in ("of", "back")), "")
    is_by_label = cues[0].text.startswith("alphabet") or following in ("unit", "column", "group")
    usual = "low" if is_by_label else "high"
    direction = next((cue.sense.detail for cue in cues if cue.kind == "direction"), usual)
    rank = Rank(direction, "label" if is_by_label else "", keeps_all=True)
    draft.items.insert(place, Item("ranking", rank, cues[0].mention))
    for noun in draft.each("rows"):
        if noun.follows_by:
            draft.become(noun, "figure", count_from(draft, noun))
