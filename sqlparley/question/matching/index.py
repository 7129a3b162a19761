"""Matches runs of a question's words with the words of names, in any order, and with some left out."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from sqlparley.core.language import HAN
from sqlparley.metrics.lexicon import abbreviations, families_of, is_about, notions_of, plain_words
from sqlparley.metrics.names import spelt_out
from sqlparley.question.cues import cues, idle_costs, is_asking_word
from sqlparley.question.matching.concepts import (
    STAND_IN,
    Concepts,
    concept,
    concepts_in_name,
    concepts_in_question,
    families_in_name,
    stem_concept,
)
from sqlparley.question.matching.dictionary import LONGEST_WORD, is_chinese_word
from sqlparley.question.matching.names import Name
from sqlparley.question.mentions import Found, Meaning, Values
from sqlparley.question.tokens import Token

MOST_COST = 2.0
MOST_VALUE_COST = 1.6
TYPO = 0.6
CLIPPED = 0.75
PART_OF_VALUE = 0.8
_PREPOSITIONS = ("in", "on", "of", "at")
_LINKS = ("of", "-", "的", "/")


class _Hit(NamedTuple):
    """Some words of a name that share a concept with the question's."""

    name: int  # its number
    places: frozenset[int]  # of the words, in the name
    cost: float


class _Run(NamedTuple):
    """Neighbouring tokens of the question that have matched some words of one name."""

    start: int  # the index of its first token
    name: int
    places: frozenset[int]


_Runs = dict[_Run, float]  # with their costs


class NameIndex:
    """Looks names up by the concepts of their words."""

    def __init__(self, names: Iterable[Name]) -> None:
        self._names = list(names)
        self._hits: dict[str, list[_Hit]] = defaultdict(list)
        for number, name in enumerate(self._names):
            for places, key, cost in _concepts_of(name):
                self._hits[key].append(_Hit(number, places, cost))
        words = {word for name in self._names for word in name.words if word.isascii() and word.isalpha()}
        self._words = sorted(words | {word for short in words for word in spelt_out(short).lower().split()})
        coded = {word for name in self._names if name.may_be_coded for word in name.words if word in words}
        self._codes = sorted(word for word in coded if len(word) <= 5 and not _is_a_word(word))

    def find(self, tokens: Sequence[Token]) -> Found:
        """Each meaning of a run of tokens, with the index of its first token and of the one after its last."""
        by_end: dict[int, _Runs] = defaultdict(dict)
        for start in range(len(tokens)):
            runs = by_end[start]
            is_across_a_link = not runs
            if start and tokens[start - 1].word in _LINKS:
                runs = runs | by_end[start - 1]
            for end, concepts in self._units(tokens, start):
                for run, cost in self._extended(start, runs, self._best_hits(concepts), is_across_a_link):
                    by_end[end][run] = min(cost, by_end[end].get(run, cost))
        for end, runs in by_end.items():
            for run, cost in runs.items():
                name = self._names[run.name]
                total = cost + name.cost + _cost_of_unsaid(name, run.places, tokens[run.start : end])
                most = MOST_VALUE_COST if isinstance(name.sense, Values) else MOST_COST
                is_ragged = total > name.cost + 0.3 and _has_a_loose_end(tokens[run.start : end])
                is_in_its_number = not name.is_plural or tokens[end - 1].word.endswith("s")
                if run.places & name.telling and total <= most and is_in_its_number and not is_ragged:
                    yield run.start, end, Meaning(name.sense, total)

    def corrections(self, word: str) -> list[str]:
        """The words that one which is in none of our lists may be a slip for."""
        if len(word) < 4 or not word.isascii() or not word.isalpha():
            return []
        if _is_a_word(word) or concept(word) in self._hits:
            return []
        most_edits = 2 if len(word) > 7 else 1
        listed = [words[0] for words in (*cues(), *idle_costs()) if len(words) == 1]
        for known in ([*self._words, *listed], plain_words()):
            forms = [form for each in known if each[0] == word[0] and len(each) > 2 for form in (each, f"{each}s")]
            if close := process.extract(word, forms, scorer=OSA.distance, score_cutoff=most_edits, limit=3):
                return [each for each, distance, _ in close if distance == close[0][1]]
        return []

    def _extended(
        self, start: int, runs: _Runs, hits: dict[int, list[_Hit]], is_across_a_link: bool
    ) -> Iterator[tuple[_Run, float]]:
        """New runs, and those that go on. Across "of" only a name's own words join up: "date of birth"."""
        for number, own in hits.items():
            yield from ((_Run(start, number, hit.places), hit.cost) for hit in own)
        for run, cost in runs.items():
            name = self._names[run.name]
            for hit in hits.get(run.name, ()):
                if run.places & hit.places or cost + hit.cost > MOST_COST:
                    continue
                places = run.places | hit.places
                is_own = all(name.weights[at] for at in places)
                is_misplaced = hit.places <= name.leading and not run.places <= name.leading
                if is_misplaced or (is_across_a_link and not is_own):
                    continue
                is_reversed = is_own and max(hit.places) < max(run.places)
                yield _Run(run.start, run.name, places), cost + hit.cost + 0.35 * is_reversed

    def _best_hits(self, concepts: Concepts) -> dict[int, list[_Hit]]:
        """By the number of the name."""
        best: dict[tuple[int, frozenset[int]], float] = {}
        for key, own_cost in concepts.items():
            for number, places, cost in self._hits.get(key, ()):
                if own_cost and len(key) == 1 and not self._names[number].is_translated:  # "earn" is 赚, but no profit
                    continue
                total = own_cost + cost
                if isinstance(self._names[number].sense, Values):
                    total *= 1.6 if key[0] == "§" else 1.2  # a wrong filter does more harm than a wrong name
                best[number, places] = min(total, best.get((number, places), total))
        hits: dict[int, list[_Hit]] = defaultdict(list)
        for (number, places), cost in best.items():
            hits[number].append(_Hit(number, places, cost))
        return hits

    def _units(self, tokens: Sequence[Token], start: int) -> Iterator[tuple[int, Concepts]]:
        """The words and set phrases that begin here, each with where it ends."""
        word = tokens[start].word
        if not word.isalnum():
            return
        yield start + 1, self._word_concepts(word)
        is_chinese = bool(HAN.match(word))
        longest = 2 * LONGEST_WORD if is_chinese else 4
        for end in range(start + 2, min(start + longest, len(tokens)) + 1):
            words = [token.word for token in tokens[start:end] if token.word != "-"]
            if not (tokens[end - 1].word.isalnum() and "".join(words).isalnum()):
                continue
            phrase = "".join(words) if is_chinese else " ".join(words)
            is_listed = is_chinese_word(phrase) if is_chinese else notions_of(phrase) or families_of(phrase)
            if is_listed:
                yield end, _without_lost_cues(concepts_in_question(phrase), words)
            elif concept(phrase) in self._hits or stem_concept(phrase) in self._hits:
                yield end, {concept(phrase): 0, stem_concept(phrase): 0.25}

    def _word_concepts(self, word: str) -> Concepts:
        """Its own, those of the words that it may be a slip or short for, and the codes that may be short for it."""
        if len(word) <= 3 and word.isascii() and is_asking_word(word):
            return {word: 0}  # "in" is no India
        if word == "times":  # which multiplies or counts, and is no length of time
            return {}
        found = dict(concepts_in_question(word))
        guesses = [(other, TYPO) for other in self.corrections(word)]
        if len(word) >= 3 and word.isascii() and not _is_a_word(word):
            guesses += [(other, CLIPPED) for other in self._words if other.startswith(word.removesuffix("s"))]
        for other, extra in guesses:
            for key, cost in concepts_in_question(other).items():
                found[key] = min(cost + extra, found.get(key, cost + extra))
        spelt = [(key, cost) for key, cost in found.items() if key.isalpha() and key.isascii() and cost < 0.7]
        for code in self._codes:
            costs = [cost + _shortening_cost(code, key) for key, cost in spelt if _shortens(code, key)]
            if costs and code not in found:
                found[code] = min(costs)
        return found


def _has_a_loose_end(tokens: Sequence[Token]) -> bool:
    """As "on orders" has for the units on order, and "products in" for the units in stock."""
    words = [token.word for token in tokens]
    is_a_count = words[:2] in (["number", "of"], ["no", "of"])  # and no order number
    return len(words) > 1 and (is_a_count or not {words[0], words[-1]}.isdisjoint(_PREPOSITIONS))


def _cost_of_unsaid(name: Name, said: frozenset[int], tokens: Sequence[Token]) -> float:
    """A part of a stored value costs nearly the same for each value that has the word."""
    unsaid = sum(weight for at, weight in enumerate(name.weights) if at not in said)
    if not isinstance(name.sense, Values) or unsaid <= PART_OF_VALUE:
        return unsaid
    is_one_character = len(tokens) == 1 and len(tokens[0].word) == 1
    return PART_OF_VALUE + 0.02 * unsaid + 1.0 * is_one_character


def _without_lost_cues(concepts: Concepts, words: Sequence[str]) -> Concepts:
    """Makes a phrase's loose concepts dearer where they would swallow a cue, as "budget" would in "over budget"."""
    kinds = {getattr(meaning.sense, "kind", "") for word in words for meaning in cues().get((word,), ())}
    if kinds.isdisjoint(("compare", "not", "rate", "by", "count", "function", "rank", "duration")):
        return concepts
    return {key: cost + 1.0 if cost >= STAND_IN else cost for key, cost in concepts.items()}


def _concepts_of(name: Name) -> Iterator[tuple[frozenset[int], str, float]]:
    """Those of each word, and of each run of a name's own words."""
    for at, word in enumerate(name.words):
        concepts = concepts_in_name(word) if name.is_translated or word.isascii() else {word: 0}
        if isinstance(name.sense, Values) and is_about(spelt_out(word), "light") and word in abbreviations():
            concepts = {word: 0}  # NM is a state, and no name
        is_one_of_many_codes = len(word) == 2 and word.isascii() and not name.may_be_coded
        extra = {key: 0.5 * (is_one_of_many_codes and key != word) for key in concepts}
        yield from ((frozenset([at]), key, cost + extra[key]) for key, cost in concepts.items())
    own = [word for word, weight in zip(name.words, name.weights, strict=True) if weight]
    for start in range(len(own)):
        for end in range(start + 2, min(start + 4, len(own)) + 1):
            for phrase in {" ".join(own[start:end]), " ".join(map(spelt_out, own[start:end])).lower()}:
                yield frozenset(range(start, end)), concept(phrase), 0
                yield frozenset(range(start, end)), stem_concept(phrase), 0
                yield from ((frozenset(range(start, end)), key, cost) for key, cost in families_in_name(phrase, 0))


def _is_a_word(word: str) -> bool:
    if len(word) <= 2:
        return False
    return bool(notions_of(word)) or word in plain_words() or (word,) in idle_costs() or (word,) in cues()


def _shortens(code: str, word: str) -> bool:
    """Whether the word begins as the code does, and has its letters in order."""
    if len(word) <= len(code) + 1 or code[0] != word[0]:
        return False
    rest = iter(word)  # each search uses it up as far as the letter that it finds
    return all(letter in rest for letter in code)


def _shortening_cost(code: str, word: str) -> float:
    """The shorter a code, the more words it fits. One that has a listed meaning is unlikely to have another."""
    return {1: 1.05, 2: 0.9}.get(len(code), 0.65) + 0.15 * (not word.startswith(code)) + 0.5 * (code in abbreviations())
