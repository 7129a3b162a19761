"""Readable names for tables and columns: "invoice date" for `inv_dt`, and "unit cost" in € for "Unit Cost (€)"."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from sqlparley.core.language import HAN, WORD, Text, singular
from sqlparley.metrics.lexicon import abbreviations, is_about, notions_of, plain_words, without_vowels
from sqlparley.sources.contract import Table

_UNIT = re.compile(r"\s*[(（\[]([^()（）\[\]]*)[)）\]]\s*$")
_CHINESE_FILLER = re.compile(r"(?<=..)(信息表|信息|表)$")
_CODE = re.compile(r"(?<![A-Za-z])[A-Za-z]{1,2}\d+(?:[a-z](?![a-z]))?")
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?"
_TRAILING_DATE = re.compile(
    rf"(?:[-_ ](?:{_MONTH}|q[1-4]|\d\d?)){{0,2}}[-_ ]?(?<!\d)(?:fy)?(?:19|20)\d\d年?"
    rf"(?:[-_ ]?(?:{_MONTH}|q[1-4]|\d\d?[月日]?)){{0,2}}$",
    re.IGNORECASE,
)
_ENDINGS = {"at": "时间", "on": "日期", "id": "编号"}
_VOWELS = frozenset("aeiou")
SHORTEST_COMPOUND = 6


def table_names(tables: Sequence[Table]) -> dict[str, Text]:
    """By stored name. `jobs_2026_10` is "job", unless only its date tells it from another table."""
    dated = {table.name: table.name.removeprefix(f"{table.schema}.") for table in tables}
    undated = {stored: _TRAILING_DATE.sub("", name) or name for stored, name in dated.items()}
    names = {stored: _table_name(name) for stored, name in undated.items()}
    uses = Counter(names.values())
    return {stored: name if uses[name] == 1 else _table_name(dated[stored]) for stored, name in names.items()}


def _table_name(name: str) -> Text:
    """In the singular, and without the likes of "dim" and "tbl"."""
    parts = name_words(_CHINESE_FILLER.sub("", name))
    kept = [part for part in parts if not is_about(part, "filler") and (len(part) > 1 or HAN.search(part))] or parts
    if not kept:
        return Text(name, name)
    is_a_set_phrase = len(kept) > 1 and notions_of(" ".join(kept))
    *first, last = kept if is_a_set_phrase else map(spelt_out, kept)
    return _in_both_languages([*first, last if last in ("sales", "series", "species", "news") else singular(last)])


def column_name(name: str, table: Table) -> tuple[Text, str]:
    """The readable name, and the unit that was written in brackets after it."""
    bare, unit = split_unit(name)
    parts = name_words(bare)
    if len(parts) > 1 and _all_begin_with(parts[0], table):
        parts = parts[1:]
    if not parts:
        return Text(name, name), ""
    spaced = " ".join(parts)
    for code in _CODE.findall(bare):  # p90, co2 and b2b stay whole
        spaced = re.sub(rf"\b{' '.join(name_words(code))}\b", code.lower(), spaced)
    return _in_both_languages([spelt_out(part) for part in spaced.split()]), unit


def split_unit(name: str) -> tuple[str, str]:
    if (match := _UNIT.search(name)) and match.start() > 0:
        return name[: match.start()], match[1].strip()
    if name.endswith("%") and len(name) > 1:
        return name[:-1], "%"
    return name, ""


@lru_cache(maxsize=50_000)
def name_words(name: str) -> tuple[str, ...]:
    """In lower case, with words that were run together taken apart: `custkey` gives cust, key."""
    found = WORD.findall(re.sub(r"IDs\b", "Ids", name).replace("#", " no"))
    return tuple(part for word in found for part in _taken_apart(word.lower()))


def _taken_apart(word: str) -> tuple[str, ...]:
    if len(word) < SHORTEST_COMPOUND or _is_known(word) or notions_of(word):
        return (word,)
    for cut in range(len(word) - 2, 2, -1):
        head, tail = word[:cut], word[cut:]
        if _is_known(head) and (tail in ("id", "no", "dt") or (len(tail) > 2 and tail in plain_words())):
            return head, tail
    return (word,)


def _is_known(word: str) -> bool:
    return singular(word) in plain_words() or word in plain_words() or word in abbreviations()


def _all_begin_with(prefix: str, table: Table) -> bool:
    """As in `o_orderkey` and `o_totalprice`."""
    is_short = len(prefix) <= 2 and prefix.isascii()
    return is_short and len(table.columns) > 1 and all(name_words(c.name)[:1] == (prefix,) for c in table.columns)


def spelt_out(word: str) -> str:
    """An acronym such as MRR is better known than what it stands for, and stays."""
    expansions = abbreviations().get(word, ())
    if word in ("id", "at", "on", "in", "to", "is", "of", "by", "per"):
        return word
    if not expansions:
        return without_vowels().get(word, word) if len(word) > 3 and _VOWELS.isdisjoint(word[1:]) else word
    if len(expansions[0].split()) > 1 and word != "dob":
        return word.upper() if len(word) <= 4 and word not in ("fname", "lname") else expansions[0]
    is_a_word_itself = any(notion.is_general and notion.english[:1] == (word,) for notion in notions_of(word))
    return word if is_a_word_itself else expansions[0]


def _in_both_languages(parts: list[str]) -> Text:
    """A Chinese name stays as it is. An English one is translated only if the word lists have all of it."""
    english = re.sub(r"(?<=[\u3400-\u9fff]) | (?=[\u3400-\u9fff])", "", " ".join(parts))
    if HAN.search(english):
        return Text(english, english)
    words = [_in_chinese(part) for part in parts]
    first_words = [word.removeprefix("已") for word in words[:-1]]  # 取消原因, and not 已取消原因
    word_by_word = "".join(first_words + words[-1:]) if all(words) else english
    return Text(english, _in_chinese(english) or word_by_word)


def _in_chinese(phrase: str) -> str:
    """Only by the one general notion that it heads, or else the only one that lists it. A short word may be a code."""
    if phrase in _ENDINGS:
        return _ENDINGS[phrase]
    listing = [notion for notion in notions_of(phrase) if notion.is_general and notion.chinese and notion.lists(phrase)]
    headed = [notion for notion in listing if singular(notion.english[0]) == singular(phrase)]
    senses = headed or (listing if len(phrase) > 3 else [])
    return senses[0].chinese[0] if len(senses) == 1 else ""
