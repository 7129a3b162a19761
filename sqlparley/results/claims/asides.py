"""Numbers that state no figure of the data: "95% confidence", "scored from 1 to 5", "check again in 30 days"."""

import re

from sqlparley.results.claims.numerals import Numeral

_LEVEL = re.compile(
    r"[- ]*(of the time|confiden|CI\b|interval|range|prediction|level|significan|的?置信|的?预测区间|区间)", re.I
)
_AT_A_LEVEL = re.compile(r"(\bp ?[<>≤]|\balpha|α|significan\w*( at| level of)?( the)?|置信(度|水平)为?)\W*$", re.I)
_THRESHOLD = re.compile(r"significan|p[- ]value|\bp ?=|threshold|显著|p 值", re.IGNORECASE)
_SCALE = re.compile(r"\b(scale|scored|rated|scores? runs?|stars?)\b|满分|分制|评分范围", re.IGNORECASE)
_RANGE = re.compile(r"\b[01] ?(to|and|[-–~到至]) ?(5|7|10|100)\b|满分 ?\d+|\d+ ?分制|\d+-point")
_OUT_OF = re.compile(r"\.\d+ ?(out of |/ ?)$|\bper $|每 ?$", re.IGNORECASE)
_ONE_IN = re.compile(r"\b(one|two|three|four|nine) (in|out of) $", re.IGNORECASE)  # a rough share, and no count
_END_OF_THE_ROWS = re.compile(r"(\bthe (top|bottom|\w{3,}est) |[前后] ?)$", re.IGNORECASE)
_RANK = re.compile(r"(\b(top|first|last|past|next|bottom|rank|ranked|no\.|result|step|week) |#|[前第后] ?)$", re.I)
_OF_THE_ANSWER = re.compile(
    r"[- ](\w+ )?(things|points?\b(?! (above|below|higher|lower))|caveats|notes|takeaways"
    r"|options|ways|questions|suggestions"
    r"|findings|results|charts|tables|queries|decimal|ideas)| ?[点个][建注发方]| ?位小数",
    re.IGNORECASE,
)
_ADVICE = re.compile(
    r"\b(could|should|would|recommend|suggest|consider|try|aim|target|if you|let's|again"
    r"|next)\b|'d\b|\?|建议|可以|目标",
    re.I,
)
_DURATION = re.compile(r"[- ](more )?(minute|hour|day|week|month|quarter|year)| ?(分钟|小时|天|周|个月)", re.IGNORECASE)
_NAMES_ROWS = re.compile(r" (outliers|rows|are|were)\b")
_TOTAL = re.compile(r"(\b(there (are|were)|have|has|total of|all) |共有?|有) ?$", re.IGNORECASE)


def is_an_aside(numeral: Numeral, most_rows: int) -> bool:
    before, after, value = numeral.before, numeral.after, numeral.value
    if numeral.is_percent:
        is_level = value in (80, 90, 95, 99) and _LEVEL.match(after)
        is_a_quantile = (value in (1, 2) or value % 5 == 0) and _END_OF_THE_ROWS.search(before)
        return bool(is_level or is_a_quantile or (value in (1, 5, 95) and _THRESHOLD.search(numeral.sentence)))
    if value in (0.1, 0.05, 0.01, 0.001) and (_AT_A_LEVEL.search(before) or _THRESHOLD.search(numeral.sentence)):
        return True
    if numeral.step != 1:
        return False
    in_range = any(each.start() <= numeral.start < each.end() for each in _RANGE.finditer(numeral.sentence))
    if (in_range and _SCALE.search(numeral.sentence)) or (_OUT_OF.search(before) and value in (5, 10, 100, 1000)):
        return True
    if _ONE_IN.search(before):
        return True
    if (value <= 6 and _OF_THE_ANSWER.match(after)) or (_DURATION.match(after) and _ADVICE.search(numeral.sentence)):
        return True
    return _counts_rows(numeral, most_rows)


def _counts_rows(numeral: Numeral, most_rows: int) -> bool:
    """A rank, or "three of them". Which rows it counts is beyond this check, unless it claims to count them all."""
    if numeral.value > most_rows or numeral.text[0] in "$€£¥":
        return False
    if _RANK.search(numeral.before) or re.match(r"(st|nd|rd|th)\b", numeral.after):
        return True
    if re.search(r"\b(other|remaining) $|其[余他] ?$", numeral.before) and _NAMES_ROWS.match(numeral.after):
        return True
    is_spelt = not numeral.text[0].isdigit()
    is_of_rows = is_spelt or re.match(r" of (the |these |them|\d)", numeral.after) or _DURATION.match(numeral.after)
    return bool(is_of_rows) and not (_TOTAL.search(numeral.before) and len(numeral.after.split()) <= 1)
