"""Finds spans of time in a question, by the wordings in `wordlists/time.txt`."""

import calendar
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date, timedelta
from functools import cache
from itertools import pairwise
from typing import Literal, cast

from sqlparley.metrics.lexicon import lines_of
from sqlparley.metrics.query import Relative
from sqlparley.question.numbers import number_of
from sqlparley.sql.dates import Period, Span

Bound = Literal["", "since", "after", "before", "until", "as of"]

_MONTHS = "january february march april may june july august september october november december"
_PERIODS: tuple[Period, ...] = ("day", "week", "month", "quarter", "year")
_MONTHS_IN = {"month": 1, "quarter": 3, "year": 12}
_FIXED = {
    "half year": Relative("month", count=6, rolling=True),
    "ytd": Relative("year", to_date=True),
    "mtd": Relative("month", to_date=True),
    "qtd": Relative("quarter", to_date=True),
    "today": Relative("day"),
    "yesterday": Relative("day", back=1),
}
_EDGE = r"(?:(?<![a-z])|(?![a-z0-9]))(?:(?![a-z])|(?<![a-z0-9]))"  # not inside a word, though it may touch Chinese
_MOMENTS = ("this", "last", "before last", "rolling", "to date", *_FIXED, "date", "fiscal", "months", "days")


@dataclass(frozen=True)
class Dated:
    """A year, or a part of one. `part` is as in a period's label: "", "-H1", "-Q3", "-03" or "-03-18"."""

    year: int | None = None
    years_back: int | None = None
    part: str = ""

    @property
    def lacks_year(self) -> bool:
        return self.year is None and self.years_back is None


@dataclass(frozen=True)
class Time:
    """One moment, perhaps with an open end, or the range from it to `last`."""

    first: Dated | Relative
    last: Dated | Relative | None = None
    bound: Bound = ""

    def span(self, anchor: date, first_month: int = 1) -> Span | Relative:
        """`anchor` is the day that counts as today. A part with no year is the latest that has begun."""
        if isinstance(self.first, Relative) and not (self.last or self.bound):
            return self.first
        first, last = days_of(self.first, anchor, first_month)
        if self.last:
            return Span(first, days_of(self.last, anchor, first_month)[1])
        day = timedelta(days=1)
        by_bound = {
            "": Span(first, last),
            "since": Span(first),
            "after": Span(last + day),
            "before": Span(None, first - day),
            "until": Span(None, last),
            "as of": Span(None, last),
        }
        return by_bound[self.bound]


def days_of(moment: Dated | Relative, anchor: date, first_month: int = 1) -> tuple[date, date]:
    if isinstance(moment, Relative):
        return _relative_days(moment, anchor)
    year = moment.year or anchor.year - (moment.years_back or 0)
    span = Span.parse(f"{year}{moment.part}", first_month)
    assert span.first
    assert span.last
    if moment.lacks_year and span.first > anchor:
        return days_of(replace(moment, year=year - 1), anchor, first_month)
    return span.first, span.last


def _relative_days(moment: Relative, anchor: date) -> tuple[date, date]:
    if moment.rolling:
        return _shifted(anchor + timedelta(days=1), moment.period, -moment.count), anchor
    if moment.period in ("day", "week"):
        start = anchor - timedelta(days=anchor.weekday() if moment.period == "week" else 0)
    else:
        start = date(anchor.year, anchor.month - (anchor.month - 1) % _MONTHS_IN[moment.period], 1)
    first = _shifted(start, moment.period, -moment.back)
    return first, anchor if moment.to_date else _shifted(first, moment.period, 1) - timedelta(days=1)


def _shifted(day: date, period: Period, count: int) -> date:
    if period in ("day", "week"):
        return day + timedelta(days=count * (7 if period == "week" else 1))
    year, month = divmod(day.year * 12 + day.month - 1 + count * _MONTHS_IN[period], 12)
    return date(year, month + 1, min(day.day, calendar.monthrange(year, month + 1)[1]))


def times_in(text: str) -> Iterator[tuple[int, int, Time]]:
    """Each span of time with where it starts and ends: alone, and with the words around it that extend it."""
    moments = list(_moments(text))
    for start, end, time in moments:
        yield start, end, time
        for bound in cast("tuple[Bound, ...]", ("since", "after", "before", "until", "as of")):
            prefix, suffix = _prefix(f"{bound} prefix", text, start), _suffix(f"{bound} suffix", text, end)
            is_a_whole_year = isinstance(time.first, Dated) and not time.first.part
            is_throughout = is_a_whole_year and text[prefix:start].lower().startswith("thr")
            if (prefix, suffix) != (start, end) and not time.last and not is_throughout:
                yield prefix, suffix, replace(time, bound=bound)
    for (start, first_end, first), (last_start, end, last) in pairwise(moments):
        opening, link = _prefix("range prefix", text, start), text[first_end:last_start].strip().lower()
        is_between = link in ("and", "和", "与") and ("between" in text[opening:start].lower() or "之间" in text[end:])
        if is_between or re.fullmatch(_any("range"), link):
            yield opening, end, Time(with_year_of(first.first, last.first), with_year_of(last.first, first.first))


def with_year_of(moment: Dated | Relative, other: Dated | Relative) -> Dated | Relative:
    """In "March to May 2024" and "April vs May 2024", the year holds for both."""
    if not isinstance(moment, Dated) or not moment.lacks_year:
        return moment
    if isinstance(other, Relative):
        return replace(moment, years_back=other.back) if other.period == "year" else moment
    return replace(moment, year=other.year, years_back=other.years_back)


def _moments(text: str) -> Iterator[tuple[int, int, Time]]:
    """The longest of those that overlap."""
    found = [(match, kind) for kind, pattern in _patterns() for match in pattern.finditer(text)]
    reached = 0
    for match, kind in sorted(found, key=lambda pair: (pair[0].start(), -len(pair[0][0].strip()))):
        parts = {name.rstrip("_"): value.lower() for name, value in match.groupdict().items() if value}
        if match.start() >= reached and (time := _time(kind, parts)):
            reached = match.start() + len(match[0].rstrip())
            yield match.end() - len(match[0].lstrip()), reached, time


def _time(kind: str, parts: dict[str, str]) -> Time | None:
    if kind in _FIXED:
        return Time(_FIXED[kind])
    if "p" in parts:
        period = next(period for period in _PERIODS if re.fullmatch(_any(period), parts["p"]))
        if kind == "rolling":
            return Time(Relative(period, count=int(number_of(parts.get("n", "1"))), rolling=True))
        return Time(Relative(period, {"last": 1, "before last": 2}.get(kind, 0), to_date=kind == "to date"))
    first = _dated(parts)
    if first and kind == "months":
        return Time(first, _dated(parts | {"m": parts["m2"]}))
    if first and kind == "days":
        return Time(first, _dated(parts | {"d": parts["d2"]}))
    return Time(first) if first else None


def _dated(parts: dict[str, str]) -> Dated | None:
    back = next((n for n in range(3) if re.fullmatch(_any(f"years back {n}"), parts.get("y", ""))), None)
    year = int(number_of(parts["y"])) if "y" in parts and back is None else None
    if "yy" in parts:
        year = 2000 + int(parts["yy"])
    if "q" in parts or "h" in parts:
        return Dated(year, back, f"-Q{_ordinal(parts['q'])}" if "q" in parts else f"-H{_ordinal(parts['h'])}")
    if "M" in parts:
        parts = parts | {"m": str([name[:3] for name in _MONTHS.split()].index(parts["M"][:3]) + 1)}
    numbers = [int(number_of(parts[name].rstrip("stndrh"))) for name in ("m", "d") if name in parts]
    month, day = [*numbers, 1, 1][:2]
    try:
        date(year or 2024, month, day)  # a leap year, which has every day
    except ValueError:
        return None
    return Dated(year, back, "".join(f"-{number:02}" for number in numbers))


def _ordinal(word: str) -> int:
    named = (n for n in range(1, 5) if re.fullmatch(_any(f"ordinal {n}"), word))
    return next(named, None) or int(number_of(word))


def _prefix(kind: str, text: str, start: int) -> int:
    match = re.search(rf"{_EDGE}(?:{_any(kind)}) ?$", text[:start], re.IGNORECASE)
    return match.start() if match else start


def _suffix(kind: str, text: str, end: int) -> int:
    match = re.match(rf" ?(?:{_any(kind)})(?![a-z])", text[end:], re.IGNORECASE)
    return end + match.end() if match else end


@cache
def _patterns() -> list[tuple[str, re.Pattern[str]]]:
    chinese = "[一二两三四五六七八九十]"
    years_back = "|".join(_any(f"years back {n}") for n in range(3))
    month = rf"(?<!\d)(?:1[0-2]|0?[1-9])(?!\d)|十[一二]?|{chinese}"
    day = rf"(?<!\d)(?:3[01]|[12]\d|0?[1-9])(?:st|nd|rd|th)?(?!\d)|{chinese}{{1,3}}"
    parts = {
        "y": rf"(?<![\d.$€£¥])(?<!\d,)(?:1[89]|20)\d\d(?![\d%+]|[.,]\d{{3}})"
        rf"|二[〇零][〇零一二三][〇零一-九]|{years_back}",
        "yy": r"(?<!\d)[12]\d(?!\d)",
        "M": "|".join(f"{name}|{name[:3]}" for name in _MONTHS.split()) + "|sept",
        "m": month,
        "m2": month,
        "d": day,
        "d2": day,
        "q": "[1-4一二三四]|first|second|third|fourth|1st|2nd|3rd|4th|final|last(?= quarter of (?:the year|\\d))",
        "h": "[12上下]|first|second|1st|2nd",
        "n": rf"[1-9]\d{{0,2}}|one|two|three|four|five|six|seven|eight|nine|ten|twelve|thirty|十?{chinese}十?",
        "p": "|".join(map(_any, _PERIODS)),
    }
    return [(kind, _compiled(pattern, parts)) for kind in _MOMENTS for pattern in _wordings()[kind]]


def _compiled(pattern: str, parts: dict[str, str]) -> re.Pattern[str]:
    used: list[str] = []

    def group(placeholder: re.Match[str]) -> str:
        """A part that a pattern has twice needs a second name."""
        used.append(placeholder[1])
        return f"(?P<{placeholder[1]}{'_' * (used.count(placeholder[1]) - 1)}>{parts[placeholder[1]]})"

    spaced = re.sub(r"(?<!\[) ", " ?", pattern)
    filled = re.sub(r"\{([A-Za-z]+2?)\}", group, spaced)
    return re.compile(rf"{_EDGE}(?:{filled}){_EDGE}", re.IGNORECASE)


def _any(kind: str) -> str:
    return "|".join(sorted(_wordings()[kind], key=len, reverse=True))


@cache
def _wordings() -> dict[str, list[str]]:
    wordings: dict[str, list[str]] = {}
    for line in lines_of("time", "sqlparley.question"):
        kind, _, patterns = line.partition(":")
        wordings.setdefault(kind, []).extend(pattern.strip() for pattern in patterns.split(";"))
    return wordings
