"""The words of a streak: "in each of six or more consecutive months", "their longest run", "连续三个月"."""

from dataclasses import dataclass

from sqlparley.question.composing.draft import Draft, Item
from sqlparley.sql.dates import Period

_PERIODS = ("day", "week", "month", "quarter", "year")


@dataclass(frozen=True)
class Run:
    period: Period
    length: int | None  # the least that is asked for
    is_longest: bool


def find_streak(draft: Draft) -> None:
    """Joins them into one item, so that no later step takes the length for a threshold or a duration."""
    cues = list(draft.each("streak"))
    if not cues:
        return
    named = [each for each in draft.each("unit", "every") if each.sense.detail in _PERIODS]
    named.sort(key=lambda unit: min(abs(unit.start - cue.start) for cue in cues))
    period: Period = named[0].sense.detail if named else "month"
    units = [each for each in named if each.sense.detail == period]
    lengths = (_take_length(draft, each) for each in (*cues, *units))
    length = next(filter(None, lengths), None)
    longest = [each for each in draft.each("rank") if _is_about_the_run(draft, each)]
    counts = [draft.before(each, "count") for each in (*cues, *units)]
    groupers = [draft.before(each, "by", over="of, streak") for each in units]
    absorbed = (*cues[1:], *units, *longest, *counts, *groupers, *draft.each("duration"))
    draft.become(cues[0], "streak", Run(period, length, bool(longest)), *absorbed)


def _take_length(draft: Draft, word: Item) -> int | None:
    """The number beside a word of the streak. "More than 3" is 4."""
    number = draft.before(word, "number", over="bound, unit")
    if word.kind == "streak" and not (number and (not word.is_chinese or draft.after(number, "unit"))):
        number = draft.after(word, "number", over="compare, of")
    is_of_each_period = number and word.kind != "streak" and draft.word_after(number) in ("a", "per", "each", "every")
    if not number or number.sense.is_money or number.sense.value < 2 or is_of_each_period:
        return None
    compare = draft.before(number, "compare", over="streak")
    bound = draft.after(number, "bound", over="unit, streak")
    draft.remove(number, compare, bound, *([draft.before(compare, "by")] if compare else []))
    return int(number.sense.value) + bool(compare and compare.sense.detail == ">")


def _is_about_the_run(draft: Draft, rank: Item) -> bool:
    is_before_it = draft.after(rank, "streak", over="count, unit, unknown, rows, date, of")
    return rank.sense.about == "duration" or bool(is_before_it)
