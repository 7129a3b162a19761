"""Turns the times that a question names into one span, or into spans side by side."""

from dataclasses import replace
from datetime import date
from functools import partial

from sqlparley.metrics.lexicon import is_about
from sqlparley.metrics.model import SemanticModel
from sqlparley.metrics.query import AsOf, During, Field, OnPart, Relative, Side, Transform, When
from sqlparley.question.composing.draft import Draft, Item
from sqlparley.question.composing.parts import Parts
from sqlparley.question.composing.pieces import Filter, Grouping
from sqlparley.question.composing.timing import anchor_of, covered_days, when_of
from sqlparley.question.mentions import Cue
from sqlparley.question.times import Dated, Time, days_of, with_year_of
from sqlparley.sql.dates import Period, Span

_THE_SAME = ("same", "the same", "同期", "同比", "同月")
PERIOD_DAYS: dict[Period, int] = {"day": 1, "week": 7, "month": 31, "quarter": 92, "year": 366}  # at most


def settle_spans(draft: Draft, parts: Parts, field: Field) -> None:
    times = _completed_times(draft, parts)
    if len(times) == 1 and parts.earlier:
        draft.take("versus", "difference", "growth")
        parts.when = None
        parts.sides = (_side(parts.earlier), _side(when_of(draft, times[0], field)))
    elif len(times) == 1:
        _one_span(draft, parts, times[0], field)
    elif len(times) == 2 and (joined := _joined(draft, times, field)):
        parts.when = joined
    elif times:
        _compared_spans(draft, parts, times, field)


def _side(when: When) -> Side:
    return Side((During(when),))


def _completed_times(draft: Draft, parts: Parts) -> list[Time]:
    """Each with what it leaves to another to say. "Growth from 2023 to 2024" has two times, and not one."""
    parts.times = [each for each in parts.times if not _only_describes_a_transform(draft, parts, each)]
    if _is_against_the_month_before(draft, parts.times):
        parts.times = parts.times[:1]
        draft.insert(draft.items[0], "growth", Cue("growth", "previous"))
    pairs = zip(parts.times, parts.times[::-1], strict=True)
    times = [replace(each, first=with_year_of(each.first, other.first)) for each, other in pairs]
    if len(times) == 2 and times[0] == times[1]:  # "November against November last year"
        times = parts.times
    if len(times) == 2 and (same := [cue for cue in draft.each("growth") if cue.sense.detail == "same"]):
        times = _with_the_same_part(*times)
        draft.become(same[0], "versus", Cue("versus"))
    has_periods = parts.has_periods or any(cue.sense.detail in PERIOD_DAYS for cue in draft.each("growth"))
    if len(times) == 1 and times[0].last and draft.has("growth", "difference", "versus") and not has_periods:
        return [Time(times[0].first), Time(times[0].last)]
    return times


def _is_against_the_month_before(draft: Draft, times: list[Time]) -> bool:
    """In 3月比上个月, the last month is February."""
    if len(times) != 2 or not draft.is_chinese or not draft.has("versus") or times[1].first != Relative("month", 1):
        return False
    return isinstance(times[0].first, Dated) and times[0].first.part[1:].isdigit() and not times[0].last


def _only_describes_a_transform(draft: Draft, parts: Parts, time: Time) -> bool:
    """Beside periods, "the previous month" is what growth is against, and "year to date" asks for a running total."""
    moment = time.first
    periods = {each.period for each in parts.groupings}
    if isinstance(moment, Relative) and moment.back == 1 and moment.period in periods:
        is_compared = draft.has("growth", "versus", "difference")
        if is_compared and not draft.has("growth"):
            draft.insert(draft.items[0], "growth", Cue("growth", "previous"))
        return is_compared
    if isinstance(moment, Relative):
        is_from_the_start = moment.to_date or (time.bound in ("until", "as of") and not moment.back)  # 截至当月
    else:
        is_new_year = moment.part in ("-01", "-01-01") and not time.last
        is_from_the_start = is_new_year and (time.bound == "since" or draft.has("running"))
    if not (is_from_the_start and parts.has_periods and len(parts.times) > 1):
        return False
    if not draft.has("running"):
        draft.items.append(Item("running", Cue("running"), draft.mentions[0]))
    return True


def _with_the_same_part(one: Time, other: Time) -> list[Time]:
    """Gives the second the first's part of a year, for "Q3 2025 against the same period of 2024"."""
    if isinstance(one.first, Dated) and isinstance(other.first, Dated) and not other.first.part:
        return [one, Time(replace(other.first, part=one.first.part))]
    return [one, other]


def _one_span(draft: Draft, parts: Parts, time: Time, field: Field) -> None:
    moment = time.first
    if isinstance(moment, Dated) and moment.lacks_year:
        if parts.when and isinstance(parts.when.span, Span):
            earlier = parts.when.span.last or parts.when.span.first
            time = replace(time, first=replace(moment, year=earlier.year if earlier else None))
        elif not parts.when and _is_month_of_every_year(draft, time, moment, field):
            parts.filters.append(Filter(field.table, (OnPart(field, "month", (int(moment.part[1:]),)),)))
            return
    when = when_of(draft, time, field)
    end = _end_of(draft.model, field)
    if end and _is_as_of(draft, time, when) and isinstance(when.span, Span) and when.span.last:
        parts.filters = [each for each in parts.filters if each.field != end]
        parts.filters.append(Filter(field.table, (AsOf(field, end, when.span.last),)))
        draft.take("ongoing")
    elif negation := draft.first("outside"):
        parts.filters.append(Filter(field.table, (During(when, negated=True),)))
        draft.remove(negation)
        draft.charge("negated span", 0.5)
    else:
        draft.charge("active in a span", 0.4 * len(draft.take("ongoing")))
        parts.when = when
        if any(isinstance(condition, During) for side in parts.sides for condition in side.where):
            parts.sides = ()


def _is_month_of_every_year(draft: Draft, time: Time, moment: Dated, field: Field) -> bool:
    covered = covered_days(draft.model, field, draft.setting.today)
    if not covered or (covered[1] - covered[0]).days <= PERIOD_DAYS["year"]:
        return False
    is_a_month = moment.part[1:].isdigit() and not (time.last or time.bound)
    return is_a_month and draft.decide("every year's", 0.3, 0.4)


def _end_of(model: SemanticModel, start: Field) -> Field | None:
    dates = model.attributes_of(start.table, "date")
    return next((each.field for each in dates if is_about(each.name.en, "end") and each.field != start), None)


def _is_as_of(draft: Draft, time: Time, when: When) -> bool:
    """Whether it asks for what had begun and not yet ended on a day."""
    if time.bound == "as of":
        return True
    if not isinstance(when.span, Span) or when.span.first != when.span.last:
        return False
    if draft.has("ongoing"):
        return True
    return bool(draft.model.things[when.date.table].label) and draft.decide("as of a day", 0, 0.4)


def _joined(draft: Draft, times: list[Time], field: Field) -> When | None:
    """Two that make one span: "the 30 days up to 1 March", "after 2022 and before June 2024", "Q1 ... in 2024"."""
    closing = next((time for time in times if time.bound in ("until", "as of", "before")), None)
    if closing:
        other = times[1] if times[0] is closing else times[0]
        end = when_of(draft, closing, field).span
        if isinstance(end, Span) and end.last and other.bound in ("", "since", "after"):
            start = _first_day(other, end.last, draft.model.first_month)
            return When(field, Span(start, end.last)) if start and start <= end.last else None
    part = next((time for time in times if _is_part_of_a_year(time)), None)
    has_a_whole = any(not _is_part_of_a_year(time) and not time.last for time in times)
    if part and has_a_whole and not draft.has("versus", "growth"):
        return when_of(draft, part, field)
    return None


def _first_day(time: Time, anchor: date, first_month: int) -> date | None:
    if time.bound and isinstance(span := time.span(anchor, first_month), Span):
        return span.first
    return days_of(time.first, anchor, first_month)[0]


def _is_part_of_a_year(time: Time) -> bool:
    return isinstance(time.first, Dated) and bool(time.first.part)


def _compared_spans(draft: Draft, parts: Parts, times: list[Time], field: Field) -> None:
    """Spans that follow each other may be one. Others stand side by side, the latest first."""
    days = partial(days_of, anchor=anchor_of(draft, field), first_month=draft.model.first_month)
    times = sorted(times, key=lambda time: days(time.first))
    is_compared = bool(draft.take("versus", "difference")) or draft.has("growth")
    is_to_the_same = any(mention.text.lower() in _THE_SAME for mention in draft.mentions)
    first_start, first_end = days(times[0].first)
    last_start, last_end = days(times[-1].last or times[-1].first)
    is_adjacent = (last_start - first_end).days == 1
    if len(times) > 2:
        parts.when = When(field, Span(first_start, last_end))
        if not parts.has_periods and (is_compared or draft.decide("a row for each span", 0.2, 0.4)):
            parts.groupings.append(Grouping("by", period=_period_of(first_start, first_end)))
    elif is_to_the_same and _are_years_of_periods(parts, times):  # "each month of 2025 against the same month of 2024"
        draft.take("growth", "rate", "back")
        parts.when = when_of(draft, times[1], field)
        parts.transforms.append(Transform("yearly_growth"))
    elif is_adjacent and _are_one_span(draft, parts, is_compared):
        parts.when = When(field, Span(first_start, last_end))
    else:
        draft.take("growth", "or", "rate", "share")
        parts.when = None
        parts.sides = tuple(_side(when_of(draft, time, field)) for time in reversed(times))


def _are_years_of_periods(parts: Parts, times: list[Time]) -> bool:
    years = [time.first.year for time in times if isinstance(time.first, Dated) and not time.first.part]
    is_by_a_part = any(each.period in ("month", "quarter", "week") for each in parts.groupings)
    return is_by_a_part and len(years) == 2 and years[1] == (years[0] or 0) + 1


def _are_one_span(draft: Draft, parts: Parts, is_compared: bool) -> bool:
    if parts.has_periods:
        return True
    is_one_total = parts.thresholds or parts.rank or draft.has("streak") or draft.asks_for_a_total
    return not is_compared and not draft.decide("spans side by side", *((0.8, 0.0) if is_one_total else (0.2, 0.5)))


def _period_of(first: date, last: date) -> Period:
    """The shortest that holds so many days."""
    return next((period for period, days in PERIOD_DAYS.items() if (last - first).days < days), "year")
