"""Growth, trends, running totals and moving averages, which bring their own period where none is named."""

from datetime import date

from sqlparley.metrics.query import ByPeriod, Field, Transform, When
from sqlparley.question.composing.draft import Draft
from sqlparley.question.composing.parts import Parts
from sqlparley.question.composing.pieces import Grouping
from sqlparley.question.composing.spans import PERIOD_DAYS
from sqlparley.question.composing.timing import anchor_of
from sqlparley.question.times import days_of
from sqlparley.sql.dates import Period, Span

_RELATIVE = (
    "%",
    "percent",
    "rate",
    "gr",
    "mom",
    "qoq",
    "wow",
    "yoy",
    "over",
    "-on-",
    " on ",
    "比",
    "率",
    "幅",
    "增长",
    "增速",
)


def settle_changes(draft: Draft, parts: Parts, field: Field) -> None:
    named = _named_period(parts)
    wanted = _growth(draft, parts, named)
    for cue in draft.take("running")[:1]:
        parts.transforms.append(Transform("running"))
        draft.charge("running with no period", 0.8 * (not named and cue.is_chinese))
        wanted = "month"
    for cue in draft.each("moving"):
        number, unit = draft.first("number"), draft.first("unit")
        parts.transforms.append(Transform("moving", int(number.sense.value) if number else 3))
        wanted = unit.sense.detail if unit and unit.sense.detail in PERIOD_DAYS else "month"
        draft.remove(cue, number, unit, *draft.each("function"))
    if draft.take("trend", "forecast") and not wanted:
        wanted = "day" if parts.when and _length(draft, parts.when) <= PERIOD_DAYS["month"] else "month"
    if wanted and not named:
        holds_years = draft.model.attribute(field).role == "year"
        parts.groupings.insert(0, Grouping("by", period="year" if holds_years else wanted))


def _named_period(parts: Parts) -> Period | None:
    for each in parts.groupings:
        if each.period:
            return each.period
        if isinstance(each.group, ByPeriod):
            return each.group.period
    return None


def _growth(draft: Draft, parts: Parts, named: Period | None) -> Period | None:
    """Adds the growth that is asked for, if any, and returns the period that it needs."""
    cues = draft.take("growth")
    if not cues:
        return None
    said = [each.text for each in (*cues, *draft.take("versus", "share", "rate", "difference"))]
    detail = next((cue.sense.detail for cue in cues if cue.sense.detail), "").replace("same", "year")
    step: Period = "month" if detail else "year"
    if detail in PERIOD_DAYS:
        step = detail
    has_several_steps = not parts.when or (detail in PERIOD_DAYS and _length(draft, parts.when) > PERIOD_DAYS[step])
    wanted = step if has_several_steps else None
    yes, no = (0.2, 0.3) if named or has_several_steps else (0.5, 0.1)
    if not detail and not parts.rank and draft.decide("change as a trend", yes, no):
        return wanted or "month"
    is_yearly = detail == "year" and (named or wanted) != "year"
    is_relative = is_yearly or any(word in text for text in said for word in _RELATIVE)
    if (named or wanted) and not is_relative:
        parts.transforms += [Transform("change"), Transform("growth")]
    else:
        parts.transforms.append(Transform("yearly_growth" if is_yearly else "growth"))
    return wanted


def _length(draft: Draft, when: When) -> int:
    if isinstance(when.span, Span):
        return ((when.span.last or date.max) - (when.span.first or date.min)).days + 1
    first, last = days_of(when.span, anchor_of(draft, when.date))
    return (last - first).days + 1
