"""What a word may stand for. A question's word matches a name's word where the two share a concept.

A concept is a word in the singular, a stem after "~", a Chinese character after "#", or a family after "§".
Each comes with its cost.
"""

from collections.abc import Iterable
from functools import lru_cache

from sqlparley.core.language import HAN, fold, singular
from sqlparley.metrics.lexicon import Notion, abbreviations, families_of, is_about, notions_of, plain_words, stem
from sqlparley.question.matching.dictionary import glosses

Concepts = dict[str, float]

MAIN_AMOUNT = "§revenue"
ANY_RECORDS = "§deal"

SAME_STEM = 0.25
SYNONYM = 0.45
TRANSLATION = 0.25
GLOSS = 0.55
STAND_IN = 0.95
FAMILY = 0.5  # on each side
SHARED_CHARACTER = 0.7  # on each side


def concept(phrase: str) -> str:
    """The same for "check-ins" and "checkin"."""
    return "".join(singular(fold(word)) for word in phrase.replace("-", " ").split())


def stem_concept(phrase: str) -> str:
    return "~" + "".join(map(stem, phrase.replace("-", " ").split()))


@lru_cache(maxsize=50_000)
def concepts_in_name(word: str) -> Concepts:
    if word in (MAIN_AMOUNT, ANY_RECORDS):
        return {word: 0.0}
    found = {concept(word): 0.0, **dict(families_in_name(word, 0))}
    if HAN.search(word):
        is_undoing = is_about(word, "void")  # 缴费 is no 退费
        _add(found, [each for each in _characters(word) if not is_undoing or is_about(each[0], "void")])
        for place, gloss in enumerate(glosses(word)):
            _add(found, _forms(gloss, GLOSS + 0.05 * place))
        return found
    found[stem_concept(word)] = 0.0
    for place, expansion in enumerate(abbreviations().get(word, ())):
        cost = 0.05 + 0.15 * place + 0.6 * (word in plain_words() and len(word) > 3)
        _add(found, [(concept(expansion), cost), (stem_concept(expansion), cost), *families_in_name(expansion, cost)])
    return found


@lru_cache(maxsize=50_000)
def concepts_in_question(phrase: str) -> Concepts:
    """`phrase` is in lower case, with spaces between English words."""
    is_chinese = bool(HAN.search(phrase))
    found = dict(_forms(phrase, 0))
    _add(found, _related(phrase, 0))
    for place, expansion in enumerate(abbreviations().get(phrase) or abbreviations().get(phrase.removesuffix("s"), ())):
        cost = 0.15 + 0.15 * place + 0.6 * (phrase in plain_words() and len(phrase) > 3)
        _add(found, [*_forms(expansion, cost), *_related(expansion, cost)])
    if is_chinese:
        _add(found, _characters(phrase))
        for place, gloss in enumerate(glosses(phrase)):
            cost = GLOSS + 0.05 * place + 0.4 * (len(phrase) == 1)
            _add(found, [*_forms(gloss, cost), *_related(gloss, cost + 0.15)])
            _add(found, [(concept(word), cost + 0.6) for word in gloss.split()[-1:]])
    return found


def _related(phrase: str, cost: float) -> Iterable[tuple[str, float]]:
    yield from _families(phrase, cost)
    for place, notion in enumerate(notions_of(phrase)):
        base = cost + 0.08 * place + SAME_STEM * (not notion.lists(phrase))
        yield from _synonyms(notion, base, bool(HAN.search(phrase)))
        for order, stand_in in enumerate(notion.stand_ins):
            yield from _forms(stand_in, base + STAND_IN + 0.1 * order)
            for other in notions_of(stand_in)[:1]:
                yield from ((word, base + STAND_IN + 0.1 * order + 0.1) for word in other.chinese)


def _synonyms(notion: Notion, cost: float, is_chinese: bool) -> Iterable[tuple[str, float]]:
    for place, word in enumerate(notion.english):
        yield from _forms(word, cost + (TRANSLATION if is_chinese else SYNONYM) + min(0.03 * place, 0.15))
    for place, word in enumerate(notion.chinese):
        yield concept(word), cost + (SYNONYM if is_chinese else TRANSLATION) + min(0.03 * place, 0.15)


def _families(phrase: str, cost: float) -> list[tuple[str, float]]:
    return [(f"§{family}", cost + FAMILY) for family in families_of(phrase)]


def families_in_name(word: str, cost: float) -> list[tuple[str, float]]:
    """Which amount is the main one takes more than a word to tell."""
    return [(key, total) for key, total in _families(word, cost) if key != MAIN_AMOUNT]


def _forms(phrase: str, cost: float) -> list[tuple[str, float]]:
    return [(concept(phrase), cost), (stem_concept(phrase), cost + SAME_STEM)]


def _characters(word: str) -> list[tuple[str, float]]:
    """Chinese words are often clipped or recombined: 药费 for 药品费, 接诊 for 就诊."""
    return [(f"#{char}", SHARED_CHARACTER if len(word) > 1 else 0.1) for char in word if len(word) <= 3]


def _add(found: Concepts, more: Iterable[tuple[str, float]]) -> None:
    for key, cost in more:
        found[key] = min(cost, found.get(key, cost))
