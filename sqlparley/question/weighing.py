"""Weighs the meanings of some words against each other, against leaving them out, and against overlapping ones."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from sqlparley.metrics.lexicon import families_of, is_about, terms
from sqlparley.metrics.model import Attribute, Metric
from sqlparley.question.cues import FILLER, WEAK
from sqlparley.question.matching.spelling import spelling_key
from sqlparley.question.mentions import UNKNOWN_VERB, Cue, Meaning, Mention, Place, Rows, Values
from sqlparley.question.numbers import Quantity
from sqlparley.question.times import Time
from sqlparley.question.tokens import Token

MOST_MEANINGS = 10


_PLAIN_ASKING = [Meaning(Cue(kind)) for kind in ("count", "how much", "list", "which")]


def mention_of(text: str, tokens: Sequence[Token], meanings: list[Meaning], idle_cost: float | None) -> Mention:
    """`idle_cost` is that of leaving the words out if they had no meaning."""
    start, end = tokens[0].start, tokens[-1].end
    phrase = text[start:end]
    meanings = [_dearer(each, 0.8) if _is_no_money(phrase, each) else each for each in meanings]
    meanings = [each for each in meanings if not _is_glossed_character(phrase, each)]
    if any(isinstance(each.sense, Time) and not each.cost for each in meanings):  # June is seldom a first name
        meanings = [_dearer(each, 1.0) if isinstance(each.sense, Values) else each for each in meanings]
    best = sorted(_merged(meanings), key=lambda meaning: meaning.cost)[:MOST_MEANINGS]
    if not best:
        return Mention(start, end, phrase, (), idle_cost)
    best = [_dearer(each, 0.7) if _passes_over(each, best[0]) else each for each in best]
    best = _with_named_amounts_first(phrase, best)
    if best[0] in _PLAIN_ASKING:  # 多少 is no amount, and "list" no order
        best = [each for each in best if isinstance(each.sense, Cue) or each.cost < 0.3]
    is_a_filler = idle_cost == FILLER
    if idle_cost == WEAK and "kind" in families_of(phrase.lower()) and isinstance(best[0].sense, Rows):
        idle_cost = UNKNOWN_VERB  # a film's "type" is not the film, where there is a table of types
    idle_cost = _cost_of_ignoring(best, idle_cost, is_first=start == 0)
    if is_a_filler:  # "show" is seldom the table of shows
        best = [each if isinstance(each.sense, Cue | Time) else _dearer(each, 0.5) for each in best]
    return Mention(start, end, phrase, tuple(sorted(best, key=lambda meaning: meaning.cost)), idle_cost)


def _cost_of_ignoring(meanings: list[Meaning], idle_cost: float | None, *, is_first: bool) -> float | None:
    """The surer the likeliest meaning, the dearer it is to leave the words out. None where they can't be."""
    if idle_cost is None:
        return None
    best = meanings[0]
    is_a_sure_cue = isinstance(best.sense, Cue) and best.cost == 0
    if idle_cost == FILLER:
        if is_a_sure_cue:
            return 0.6
        is_an_exact_name = any(each.cost < 0.1 for each in meanings if not isinstance(each.sense, Cue))
        return 0.7 if is_an_exact_name and not is_first else idle_cost
    if idle_cost == WEAK:
        return idle_cost + max(0.0, 0.9 - best.cost)
    if idle_cost >= UNKNOWN_VERB:
        return None if is_a_sure_cue else idle_cost + max(0.0, 1.3 - best.cost)
    return idle_cost


def _dearer(meaning: Meaning, extra: float) -> Meaning:
    return Meaning(meaning.sense, meaning.cost + extra)


def _passes_over(meaning: Meaning, best: Meaning) -> bool:
    """Whether it is a loose name, where the words spell another of its kind: "hire date" for the due date."""
    if isinstance(best.sense, Values) and best.cost < 0.15:  # "bugs" are issues, but not all issues are bugs
        return meaning.sense == Rows(best.sense.field.table) and meaning.cost >= 0.4
    is_spelt = best.cost < 0.15 and isinstance(best.sense, Rows | Attribute)
    return is_spelt and type(meaning.sense) is type(best.sense) and meaning.cost >= 0.4


def _with_named_amounts_first(phrase: str, meanings: list[Meaning]) -> list[Meaning]:
    """A "fee" may be any main amount, unless the data has a fee."""
    amounts = {each: each.sense.name.en for each in meanings if isinstance(each.sense, Attribute | Metric)}
    named = [each for each, name in amounts.items() if set(terms(phrase)) <= set(terms(name))]
    if not named or not is_about(phrase, "secondary"):
        return meanings
    return [_dearer(each, 0.5) if each in amounts and each not in named else each for each in meanings]


def _is_glossed_character(phrase: str, meaning: Meaning) -> bool:
    """后 may mean "queen", but hardly ever does."""
    is_a_character = len(phrase) == 1 and not phrase.isascii()
    return is_a_character and isinstance(meaning.sense, Values | Metric) and meaning.cost > 0.85


def _is_no_money(phrase: str, meaning: Meaning) -> bool:
    """Whether a word for money is loosely taken for a quantity."""
    sense = meaning.sense
    is_a_quantity = isinstance(sense, Attribute) and sense.role == "measure" and sense.format != "money"
    return is_a_quantity and meaning.cost > 0.5 and is_about(phrase, "money")


def _merged(meanings: list[Meaning]) -> Iterator[Meaning]:
    """Each sense once. Values of one column that fit equally well go together: "Paid", "paid" and "PAID"."""
    by_sense: dict[object, list[Meaning]] = defaultdict(list)
    for meaning in sorted(meanings, key=lambda meaning: meaning.cost):
        by_sense[meaning.sense.field if isinstance(meaning.sense, Values) else meaning.sense].append(meaning)
    for best, *others in by_sense.values():
        if isinstance(best.sense, Values):
            close = [each.sense for each in (best, *others) if each.cost <= best.cost + 0.12]
            values = sorted({value for sense in close if isinstance(sense, Values) for value in sense.values})
            kinds = len(set(map(spelling_key, values)))
            yield Meaning(Values(best.sense.field, tuple(values)), best.cost + min(0.1 * (kinds - 1), 0.6))
        else:
            yield best


def with_loose_phrases_charged(mentions: dict[Place, Mention]) -> dict[Place, Mention]:
    """A "smart meter" is a meter, but the reading must not lose "smart" where the data has that too."""
    charged = dict(mentions)
    for (start, end), whole in mentions.items():
        if whole.cost < 0.6 or not whole.meanings:
            continue
        for middle in range(start + 1, end):
            halves = [mentions.get((start, middle)), mentions.get((middle, end))]
            senses = {half.sense for half in halves if half and half.cost < 1 and not isinstance(half.sense, Cue)}
            if len(senses - {None}) == 2:
                meanings = tuple(_dearer(each, 0.7) for each in whole.meanings)
                charged[start, end] = replace(whole, meanings=meanings)
    return charged


def with_splits_charged(mentions: dict[Place, Mention]) -> dict[Place, Mention]:
    """The parts of "how many" or "March 2024" seldom mean anything by themselves."""
    charged = dict(mentions)
    for (start, end), whole in mentions.items():
        if end - start > 1 and whole.cost <= 0.15:
            extra = 1.2 if isinstance(whole.sense, Time | Quantity | Cue) else 0.5
            for place, part in mentions.items():
                if place[0] == start and place[1] < end:
                    meanings = tuple(_dearer(each, extra) for each in part.meanings)
                    idle_cost = None if part.idle_cost is None else part.idle_cost + extra
                    charged[place] = replace(part, meanings=meanings, idle_cost=idle_cost)
    return charged
