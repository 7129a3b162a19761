"""The dates and periods that a sentence names."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from sqlparley.results.charts.times import MONTH_NAMES, WEEKDAY_NAMES, Moment, moment_of

_ORDINALS = {"first": 1, "second": 2, "third": 3, "fourth": 4, "一": 1, "二": 2, "三": 3, "四": 4, "上": 1, "下": 2}
_MONTHS = "|".join(spelling.title() for name in MONTH_NAMES for spelling in (name, name[:3]))
_MONTH = rf"\b(?P<month>{_MONTHS}|Sept)\b\.?"
_YEAR = r"(?P<year>(?:19|20)\d\d)(?![\d%千万亿]|[.,]\d)"
_OF_YEAR = rf"(?:,? (?:of )?(?:FY)?{_YEAR})?"
_IN_YEAR = rf"(?:{_YEAR} ?年 ?)?"
_DAY = r"(?P<day>[0-3]?\d)(?:st|nd|rd|th)?(?![\d%a-z]|[.,]\d)"
_ENDS_A_PHRASE = r"(?=\s*(?:[^\w\s-]|$|(?:and|so|but|of the month)\b))"  # unlike "the 90th percentile"
_SPELLINGS = [
    re.compile(pattern)
    for pattern in (
        rf"(?<!\d){_YEAR}[-/](?P<month>[01]?\d)(?:[-/](?P<day>\d\d?)(?:[ T]\d\d:\d\d(?::\d\d)?)?)?(?!\d)",
        rf"(?:{_YEAR}[- ]?|(?<![A-Za-z]))W(?P<week>\d\d?)(?!\d)",
        rf"{_IN_YEAR}(?<!\d)(?P<month>[01]?\d|十[一二]?|[一二三四五六七八九]) ?月份?(?: ?(?P<day>\d\d?) ?[日号])?",
        r"(?<![\d.,])(?P<month>[01]?\d)(?=(?: ?[、和至到–~-] ?[01]?\d)+ ?月)",  # the 7 of "7、8 月"
        rf"{_MONTH} (?:\d\d?[–-])?{_DAY}{_OF_YEAR}",
        rf"(?<![\d.,$])(?:\d\d?[–-])?{_DAY} (?:of )?{_MONTH}{_OF_YEAR}",
        rf"{_MONTH}{_OF_YEAR}",
        rf"(?:{_YEAR}[- 年]*|(?<![A-Za-z]))(?:Q(?P<quarter>[1-4])|H(?P<half>[12]))(?!\d)(?: (?P<of>20\d\d)\b)?",
        rf"(?i:\b(?P<quarter>first|second|third|fourth)[- ]quarter){_OF_YEAR}",
        rf"(?i:\b(?P<half>first|second)[- ]half){_OF_YEAR}",
        rf"{_IN_YEAR}(?:第?(?P<quarter>[一二三四1-4])季度|(?P<half>[上下])半年)",
        rf"(?<![\d.,$€£¥]){_YEAR}",
        rf"(?<=\bthe )(?P<day>[0-3]?\d)(?:st|nd|rd|th)\b{_ENDS_A_PHRASE}",
        r"(?<![\d.,近第均])(?P<day>[0-3]?\d) ?[日号](?![均内])",
        rf"(?P<weekday>\b(?:{'|'.join(name.title() for name in WEEKDAY_NAMES)})|(?:周|星期)[一二三四五六日天])",
    )
]


@dataclass(frozen=True)
class Period:
    start: int
    end: int
    moment: Moment


def periods_in(sentence: str) -> list[Period]:
    """Where two spellings overlap, the one that says more wins."""
    found: list[Period] = []
    for period in _candidates(sentence):
        if not any(period.start < other.end and other.start < period.end for other in found):
            found.append(period)
    return sorted(found, key=lambda period: period.start)


def holds(period: Moment, moment: Moment) -> bool:
    """Whether a result's label lies within a period that prose names, often without its year."""
    quarter = moment.quarter or (moment.month + 2) // 3
    pairs = [
        (period.half, moment.half or (quarter + 1) // 2),
        (period.quarter, quarter),
        (period.month, moment.month),
        (period.week, moment.week),
        (period.day, moment.day),
        (period.weekday, moment.weekday),
    ]
    parts = [named == own for named, own in pairs if named]
    if period.year and (moment.year or not parts):
        parts.append(period.year == moment.year)
    return all(parts)


def _candidates(sentence: str) -> Iterator[Period]:
    for spelling in _SPELLINGS:
        for match in spelling.finditer(sentence):
            parts = {name.replace("of", "year"): part for name, part in match.groupdict().items() if part}
            numbers = {name: _number(name, part) for name, part in parts.items()}
            if numbers.get("month", 0) <= 12 and numbers.get("day", 0) <= 31:
                yield Period(match.start(), match.end(), Moment(**numbers, clock=""))


def _number(name: str, part: str) -> int:
    if part.isdecimal():
        return int(part)
    if name in ("quarter", "half"):
        return _ORDINALS[part.lower()]
    moment = moment_of(part) or moment_of(f"{part}月")
    assert moment
    return moment.month or moment.weekday
