"""Reads the label of a time or a period, however a query spells it: 2024-03, Mar 2024, 2024年3月, Q1 or 20240130."""

import calendar
import math
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from itertools import pairwise

MONTH_NAMES = (
    "january", "february", "march", "april", "may", "june",
    "july", "august", "september", "october", "november", "december",
)  # fmt: skip
WEEKDAY_NAMES = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")

_CHINESE_MONTHS = ("一", "二", "三", "四", "五", "六", "七", "八", "九", "十", "十一", "十二")
_MONTHS = {spelling: at for at, name in enumerate(MONTH_NAMES, 1) for spelling in (name, name[:3])} | {"sept": 9}
_MONTHS |= {f"{name}月": at for at, name in enumerate(_CHINESE_MONTHS, 1)}
_WEEKDAYS = {spelling: at for at, name in enumerate(WEEKDAY_NAMES, 1) for spelling in (name, name[:3])}
_WEEKDAYS |= {word + day: min(at, 7) for at, day in enumerate("一二三四五六日天", 1) for word in ("周", "星期")}

_YEAR = r"(?:fy ?)?(?P<year>[12]\d{3})"
_MONTH_NAME = rf"(?P<month>{'|'.join(_MONTHS)})\.?"
_SPELLINGS = [
    re.compile(pattern)
    for pattern in (
        rf"{_YEAR}年?",
        rf"{_YEAR}[-/年](?P<month>\d\d?)(?:月|[-/月](?P<day>\d\d?)日?(?:[ t](?P<clock>\d\d.*))?)?",
        rf"{_YEAR}(?P<month>\d\d)(?P<day>\d\d)?",
        rf"(?:{_YEAR}[- 年]?)?(?:q|第(?=\d季度))(?P<quarter>[1-4])(?:季度)?",
        rf"q(?P<quarter>[1-4])[- ]{_YEAR}",
        rf"{_YEAR}[- ]?h(?P<half>[12])",
        rf"{_YEAR}[- ]?w(?P<week>\d\d?)",
        rf"{_MONTH_NAME}(?:[- ]{_YEAR})?",
        rf"{_YEAR}[- 年]{_MONTH_NAME}",
        r"(?P<month>\d\d?)月份?",
        rf"(?P<weekday>{'|'.join(_WEEKDAYS)})",
    )
]


@dataclass(frozen=True)
class Moment:
    """A part that the label doesn't give is 0."""

    year: int = 0
    half: int = 0
    quarter: int = 0
    month: int = 0
    week: int = 0
    day: int = 0
    weekday: int = 0
    clock: str = ""

    @property
    def days(self) -> tuple[date, date] | None:
        """Its first and last day, where the label settles them."""
        if not self.year:
            return None
        with suppress(ValueError):
            if self.day:
                return date(self.year, self.month, self.day), date(self.year, self.month, self.day)
            if self.week:
                return date.fromisocalendar(self.year, self.week, 1), date.fromisocalendar(self.year, self.week, 7)
            first, last = self._months()
            _, last_day = calendar.monthrange(self.year, last)
            return date(self.year, first, 1), date(self.year, last, last_day)
        return None

    def _months(self) -> tuple[int, int]:
        """Its first and last month."""
        if self.month:
            return self.month, self.month
        if self.quarter:
            return 3 * self.quarter - 2, 3 * self.quarter
        if self.half:
            return 6 * self.half - 5, 6 * self.half
        return 1, 12


def moment_of(value: object) -> Moment | None:
    text = str(value).strip().lower()
    match = next(filter(None, (spelling.fullmatch(text) for spelling in _SPELLINGS)), None)
    if not match:
        return None
    parts = {name: part for name, part in match.groupdict().items() if part}
    clock = parts.pop("clock", "")
    numbers = {name: _MONTHS.get(part) or _WEEKDAYS.get(part) or int(part) for name, part in parts.items()}
    return Moment(**numbers, clock=clock)


def is_compact_date(value: object) -> bool:
    """Such as 20240130 or 202401."""
    moment = moment_of(value) if str(value).isdecimal() else None
    return bool(moment and moment.month and moment.days and 1900 <= moment.year <= 2100)


def skips_periods(values: Sequence[object]) -> bool:
    """Whether months, quarters or years are missing between those that the labels name."""
    moments = filter(None, map(moment_of, values))
    spans = sorted({days for moment in moments if not moment.day and (days := moment.days)})
    return any((start - end).days > 1 for (_, end), (start, _) in pairwise(spans))


def time_order(value: object) -> tuple[float, ...]:
    if value is None:
        return (math.inf,)
    if not (moment := moment_of(value)):
        return tuple(map(float, re.findall(r"\d+", str(value))))
    parts = (moment.year, moment.half, moment.quarter, moment.month, moment.week, moment.day, moment.weekday)
    return (*filter(None, parts), *map(float, re.findall(r"\d+", moment.clock)))


def in_time_order(values: Sequence[object]) -> list[int]:
    """Positions from early to late. Months that the query starts elsewhere, as in a fiscal year, stay so."""
    positions = range(len(values))
    labels = list(dict.fromkeys(map(str, values)))
    moments = list(map(moment_of, labels))
    if all(moment and not moment.year for moment in moments) and labels != sorted(labels) and len(labels) > 2:
        orders = list(map(time_order, labels))
        start = orders.index(min(orders))
        if orders[start:] + orders[:start] == sorted(orders):
            return sorted(positions, key=lambda at: labels.index(str(values[at])))
    return sorted(positions, key=lambda at: time_order(values[at]))
