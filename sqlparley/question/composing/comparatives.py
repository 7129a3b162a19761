"""Comparisons with "than": "more hours than budgeted", "than the average rep", "less in 2025 than in 2024"."""

from sqlparley.question.composing.counts import count_from
from sqlparley.question.composing.draft import Draft, Item
from sqlparley.question.mentions import Cue

_COMPARATIVES = ("more", "fewer", "less", "higher", "lower", "larger", "smaller", "bigger", "longer", "shorter")
_REPEATED = ("rows", "by", "every", "unit", "count", "of", "in", "back", "function", "unknown", "duration", "with")


def find_comparatives(draft: Draft) -> None:
    for than in draft.each("versus"):
        degrees = [each for each in draft.each("rank") if each.start < than.start and _is_comparative(each)]
        if than.text == "than" and degrees:
            _than(draft, degrees[-1], than)
    for cue in draft.each("compare"):
        if draft.before(cue, "time", over="in") or not draft.after(cue, "time", over="in, is, with, back"):
            _against_the_average(draft, cue)
        elif len(list(draft.each("time"))) == 2 and cue.sense.detail in "<>" and not cue.text.startswith(("af", "be")):
            draft.become(cue, "growth", Cue("growth", "", "up" if cue.sense.detail == ">" else "down"))


def _is_comparative(rank: Item) -> bool:
    return rank.text.split()[0] in _COMPARATIVES


def _than(draft: Draft, degree: Item, than: Item) -> None:
    """Makes one cue of the two words. The noun after "more" is counted."""
    is_more = degree.sense.detail == "high"
    noun = draft.after(degree, "rows", over="filter, value, unknown")
    if draft.after(than, "time", over="in, is, with, back"):
        draft.become(than, "growth", Cue("growth", "", "up" if is_more else "down"), degree)
        count = draft.first("count")
        if count and count.start < degree.start and draft.after(count, "rows"):  # "how many customers paid more"
            count.kind = "count groups"
            draft.insert(count, "which", Cue("which"))
    elif draft.after(than, "figure, number, function, average over", over="back, is, of, rows"):
        draft.become(than, "compare", Cue("compare", ">" if is_more else "<", degree.sense.about), degree)
    else:
        return
    if noun and noun.is_plural:
        draft.become(noun, "figure", count_from(draft, noun))


def _against_the_average(draft: Draft, cue: Item) -> None:
    """What follows "above the average" mostly repeats what was said before it, and is dropped."""
    average = draft.after(cue, "function, average over", over="back, rows, unknown, of")
    if not average or average.sense.detail in ("sum", "min", "max", "median"):
        return
    draft.become(average, "function", Cue("function", "avg"))
    earlier = draft.items[: draft.items.index(cue)]
    has_a_figure = any(each.kind == "figure" for each in earlier)
    for item in draft.items[draft.items.index(average) + 1 :]:
        if item.kind in ("and", "stop", "but"):
            break
        is_said_before = any(each.sense == item.sense for each in earlier)
        is_the_figure = not has_a_figure and (item.kind == "figure" or draft.before(item, "count"))
        if is_the_figure and item.kind == "rows":
            draft.become(item, "figure", count_from(draft, item))
        elif not is_the_figure and (is_said_before or item.kind in _REPEATED) and item.kind != "count":
            draft.remove(item)
        has_a_figure = has_a_figure or bool(is_the_figure)
    draft.remove(draft.after(average, "count"))
