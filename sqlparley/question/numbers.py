"""The one parser of numbers as people write them: 1,200, 50k, $3.5m, 15%, twenty-five, 一万五, 1.5万."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

_SMALL = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
    seventeen eighteen nineteen"""
_TIMES = {"once": 1, "twice": 2, "half an": 0.5, "half a": 0.5}
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_WORDS = {word: n for n, word in enumerate(_SMALL.split())} | {word: 10 * n for n, word in enumerate(_TENS.split(), 2)}
_SCALES = {"dozen": 12, "hundred": 100, "百": 100, "千": 10**3, "万": 10**4, "w": 10**4, "百万": 10**6, "亿": 10**8}
_SCALES |= dict.fromkeys(("k", "thousand", "grand"), 10**3) | dict.fromkeys(("m", "mn", "mil", "million"), 10**6)
_SCALES |= dict.fromkeys(("bn", "billion"), 10**9) | {"千万": 10**7}

_DIGITS = r"(?<![\d.])(?:(?<![\w)%-])-)?(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?"
_SPELT = rf"\b(?:(?:{'|'.join(_TENS.split())})[- ])?(?:{'|'.join(_WORDS)})\b|\ba(?= (?:dozen|hundred|thousand|million))"
_SPELT += rf"|\b(?:{'|'.join(_TIMES)})\b"
_SCALE = "|".join(sorted(_SCALES, key=len, reverse=True))
_NUMBER = re.compile(
    rf"(?P<currency>[$€£¥] ?)?(?P<part>百分之)?"
    rf"(?:(?P<numeral>{_DIGITS}|{_SPELT})(?: ?(?P<scale>{_SCALE})(?![a-z]))?"
    r"|(?P<round>百万|千万)|(?P<chinese>[零〇一二两三四五六七八九十][零〇一二两三四五六七八九十百千万亿]*))"
    r"(?P<percent> ?(?:%|percent\b|per cent\b))?",
    re.IGNORECASE,
)
_CURRENCY = re.compile(r" ?(元|块|美元|(dollar|euro|buck)s?\b|(yuan|usd|eur|gbp|rmb)\b)", re.IGNORECASE)


@dataclass(frozen=True)
class Quantity:
    value: float  # an int where it is whole
    is_percent: bool = False
    is_money: bool = False


def numbers_in(text: str) -> Iterator[tuple[int, int, Quantity]]:
    """Each number, with where it starts and ends."""
    for match in _NUMBER.finditer(text):
        try:
            scale = _SCALES.get((match["scale"] or match["round"] or "").lower(), 1)
            value = number_of(match["numeral"] or match["chinese"] or "1") * scale
        except ValueError:  # Chinese digits that make no number, such as 七七八八十
            continue
        is_money = bool(match["currency"] or _CURRENCY.match(text, match.end()))
        quantity = Quantity(_whole(value), bool(match["percent"] or match["part"]), is_money)
        yield match.start(), match.end(), quantity


def number_of(numeral: str) -> float:
    """The value of one numeral, in digits, English or Chinese. Raises ValueError for anything else."""
    if numeral.lower() in _TIMES:
        return _TIMES[numeral.lower()]
    words = re.split("[- ]", numeral.lower())
    if words == ["a"]:
        return 1
    if all(word in _WORDS for word in words):
        return sum(_WORDS[word] for word in words)
    if numeral.isascii():
        return _whole(float(numeral.replace(",", "")))
    from cn2an import cn2an  # which takes a tenth of a second to import

    return _whole(float(cn2an(numeral, "smart")))


def _whole(value: float) -> float:
    return int(value) if value == int(value) else round(value, 10)
