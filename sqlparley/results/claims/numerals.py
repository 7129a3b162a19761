"""The figures in a sentence, and what each may have been rounded from."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass

from sqlparley.question.numbers import numbers_in

UNSAID_ROUNDING = 0.005  # of a figure that ends in zeros: enough for any with three significant digits

_DIGITS = re.compile(r"\d[\d,]*(?:\.(\d+))?")
_PERCENT = re.compile(r"\s?(％|pct\b|pp\b|percentage[- ]points?|个百分点)", re.IGNORECASE)
_BILLIONS = re.compile(r"B\b")
_CLASSIFIER = re.compile(r"[多余]?[个位名条笔张本件家种次元人项首份单台款类部倍岁天]")
_ONLY = re.compile(r"(\b(only|just|exactly|there is|there was) |[只仅共]有)$", re.IGNORECASE)
_ABOUT = re.compile(
    r"(\b(about|around|roughly|approx\w*\.?|nearly|almost|some|close to)|[~≈约近]为?)\W*$", re.IGNORECASE
)
_OVER = re.compile(r"(\b(over|more than|above|at least|exceed\w*|top\w+|passed)|超过?|逾|突破|高于)\W*$", re.IGNORECASE)
_UNDER = re.compile(r"(\b(under|less than|fewer than|below|within|at most|up to)|不[到足]|低于)\W*$", re.IGNORECASE)
_BETWEEN = re.compile(r"\bbetween (\S+ and )?$", re.IGNORECASE)
_MOVES_BY = re.compile(
    r"(\b((?<!made )(?<!make )(?<!makes )(?<!making )up|down|rose|grew|fell)( by)?( about)? +"
    r"|(?<![\d%])[+−]|(增长|下降|上[升涨]|减少)了? ?)$",
    re.IGNORECASE,
)
_IS_A_PART = re.compile(r"\s+of\b")
_SETS_AGAINST = re.compile(
    r"\s+(more|less|above|below|up|down|worse|(few|high|low|cheap|dear|bett|larg|small|bigg|long|short|fast|slow)er)\b"
)
_NEVER = re.compile(r"\b(no|none|never|not)\b|n't|没有|未", re.IGNORECASE)


@dataclass(frozen=True)
class Numeral:
    start: int
    end: int
    value: float  # without its sign, which prose carries in words such as "fell"
    is_percent: bool
    sentence: str

    @property
    def text(self) -> str:
        return self.sentence[self.start : self.end]

    @property
    def before(self) -> str:
        return self.sentence[: self.start]

    @property
    def after(self) -> str:
        return self.sentence[self.end :]

    @property
    def is_a_change(self) -> bool:
        """Whether it is a percentage that the words beside it make a change: "up 5%", "5% more"."""
        moves = self.text.startswith(("+", "−")) or _MOVES_BY.search(self.before) or _SETS_AGAINST.match(self.after)
        return self.is_percent and bool(moves) and not _IS_A_PART.match(self.after)

    @property
    def is_a_share(self) -> bool:
        """Likewise, a part of something: "5% of revenue"."""
        is_a_part = _IS_A_PART.match(self.after) or re.search(r"占比?[为约]? ?$", self.before)
        return self.is_percent and bool(is_a_part) and not _MOVES_BY.search(self.before)

    @property
    def step(self) -> float:
        """What its last digit is worth: 100 in "1.2k"."""
        digits = [*_DIGITS.finditer(self.text)]
        if len(digits) == 1 and (written := float(digits[0][0].replace(",", ""))):
            return self.value / written * 10.0 ** -len(digits[0][1] or "")
        return _roundness(self.value) if self.value >= 1000 else 1

    @property
    def coarseness(self) -> float:
        """As `step`, but trailing zeros count as rounding: 1,000 for 15,000."""
        return max(self.step, _roundness(self.value)) if "." not in self.text else self.step

    @property
    def bounds(self) -> tuple[float, float]:
        """What may have been rounded to it: "60" is 60, and only "about 60" may be 59. "71,100" may be 71,088."""
        value, slack = self.value, self.step / 2 + 8 * math.ulp(self.value)
        coarse = max(self.step, _roundness(value))
        if value >= 1000 and "." not in self.text:
            slack = max(slack, min(coarse / 2, value * UNSAID_ROUNDING))
        reach = max(slack, min(coarse, value / 4))
        is_over = _OVER.search(self.before) or self.after.startswith(("多", "余", "+", "以上"))
        is_under = _UNDER.search(self.before) or self.after.startswith(("以下", "以内"))
        if _BETWEEN.search(self.before) or ((is_over or is_under) and _NEVER.search(self.before)):
            return value - max(reach, 2 * slack), value + max(reach, 2 * slack)
        if is_over or is_under:
            return (value - slack, value + reach) if is_over else (value - reach, value + slack)
        if _ABOUT.search(self.before) or "左右" in self.after[:4]:
            slack = max(slack, min(coarse / 2, value / 10))
        return value - slack, value + slack


def numerals_in(sentence: str) -> Iterator[Numeral]:
    spans: list[tuple[int, int, float, bool]] = []
    for start, end, quantity in numbers_in(sentence):
        value = abs(float(quantity.value))
        if spans and _goes_on(
            sentence[spans[-1][0] : spans[-1][1]], sentence[spans[-1][1] : start], spans[-1][2], value
        ):
            start, _, larger, _ = spans.pop()
            value += larger
        if _BILLIONS.match(sentence, end) and quantity.is_money:
            end, value = end + 1, value * 1e9
        spans.append((start, end, value, quantity.is_percent))
    for start, end, value, is_percent in spans:
        numeral = Numeral(start, end, value, is_percent or bool(_PERCENT.match(sentence, end)), sentence)
        if math.isfinite(value) and _states_a_quantity(numeral):
            yield numeral


def _goes_on(earlier: str, gap: str, larger: float, smaller: float) -> bool:
    """As in "two hundred and five" or "1亿2000万"."""
    is_spelt = gap in (" ", " and ") and earlier.endswith(("hundred", "thousand")) and not earlier[0].isdigit()
    return smaller < larger and (is_spelt or (not gap and earlier.endswith(("亿", "万", "千"))))


def _states_a_quantity(numeral: Numeral) -> bool:
    """Whether a numeral counts or measures something, unlike those in "one of them", "MP3" and "十分"."""
    text, before, after = numeral.text, numeral.before, numeral.after
    if _DIGITS.search(text):
        return not re.search(r"[A-Za-z_]\Z", before) or text[0] in "$€£¥" or (before[-3:].isupper() and len(before) > 2)
    if text.lower() in ("one", "一"):
        return bool(_ONLY.search(before))
    if text.isascii() or numeral.is_percent:
        return True
    concludes = before.endswith(("是", "为", "有", "共", "达")) and after[:1] in ("", "。", "，")
    return bool(_CLASSIFIER.match(after)) or concludes


def _roundness(value: float) -> float:
    """1,000 for 15,000."""
    if not value or not float(value).is_integer():
        return 0
    digits = str(int(value))
    return float(10 ** (len(digits) - len(digits.rstrip("0"))))
