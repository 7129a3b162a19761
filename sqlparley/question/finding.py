"""Finds what each stretch of a question may mean, and the likeliest ways to cut the question into such mentions."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import chain

from sqlparley.catalog.catalog import Catalog
from sqlparley.core.language import HAN
from sqlparley.metrics.lexicon import is_about
from sqlparley.metrics.model import Metric, SemanticModel
from sqlparley.metrics.query import Field
from sqlparley.question.asides import marked_asides, possible_asides
from sqlparley.question.clock import BETWEEN_HOURS, hours_in
from sqlparley.question.cues import FILLER, cues, idle_costs
from sqlparley.question.cutting import likeliest_cuts
from sqlparley.question.hints import chart_words_in
from sqlparley.question.horizon import horizon_in
from sqlparley.question.matching.dictionary import LONGEST_WORD, is_chinese_word
from sqlparley.question.matching.index import TYPO, NameIndex
from sqlparley.question.matching.names import names_in, value_name
from sqlparley.question.matching.stored import READING_SECONDS, StoredValues
from sqlparley.question.matching.values import holds_values, is_a_copy, is_a_persons_name, values_in
from sqlparley.question.mentions import UNKNOWN, UNKNOWN_VERB, Cue, Found, Meaning, Mention, Place, Quoted
from sqlparley.question.numbers import numbers_in
from sqlparley.question.times import times_in
from sqlparley.question.tokens import QUOTATION, Token, tokens_of
from sqlparley.question.weighing import mention_of, with_loose_phrases_charged, with_splits_charged

WAIT_SECONDS = 5.0  # after this, a question makes do with the values read so far
MOST_WORDED_VALUES = 4000

LONGEST_CUE = 7  # tokens
FEW_VALUES = 20
FEW_CODES = 10  # among more, a short value resembles some word by chance

_BEFORE_ONCE = ("than ", "least ", "most ", "only ", "just ", "exactly ")

stored_values = lru_cache(maxsize=8)(StoredValues)


def warm(model: SemanticModel) -> None:
    """Do now what would otherwise slow the first question."""
    stored_values(model.catalog).read(READING_SECONDS)
    cuts_of("total by month in 2024", model)  # which builds the indexes


def unread(catalog: Catalog) -> list[str]:
    """The tables and columns in which a stored value may be missed, since the scan budget didn't cover them."""
    return stored_values(catalog).unread()


def cuts_of(text: str, model: SemanticModel) -> list[tuple[Mention, ...]]:
    """Ways to cut the whole text into mentions, the likeliest first."""
    stored = stored_values(model.catalog)
    stored.read(WAIT_SECONDS)
    index = _index(model, len(stored))
    tokens = [part for token in tokens_of(text) for part in _without_prefix(token, index)]
    found: dict[Place, list[Meaning]] = defaultdict(list)
    sources = _cues(tokens, index), _figures(text, tokens), index.find(tokens), values_in(text, tokens, stored, model)
    for start, end, meaning in chain(*sources):
        found[start, end].append(meaning)
    idle = _idle(tokens, index) | _beside_the_query(text, tokens)
    mentions = {
        (start, end): mention_of(text, tokens[start:end], found.get((start, end), []), idle.get((start, end)))
        for start, end in sorted({*found, *idle})
    }
    mentions = with_splits_charged(with_loose_phrases_charged(mentions))
    return _with_asides(text, tokens, mentions, model)


def _with_asides(
    text: str, tokens: Sequence[Token], mentions: dict[Place, Mention], model: SemanticModel
) -> list[tuple[Mention, ...]]:
    starts = {token.start: at for at, token in enumerate(tokens)}
    ends = {token.end: at + 1 for at, token in enumerate(tokens)}

    def likeliest(found: dict[Place, Mention]) -> list[tuple[Mention, ...]]:
        return likeliest_cuts(dict(sorted(found.items())), len(tokens))

    for marked in marked_asides(text, likeliest(mentions)[0], model):
        mentions = {at: each for at, each in mentions.items() if each.end <= marked.start or each.start >= marked.end}
        mentions[starts[marked.start], ends[marked.end]] = marked
    possible = {(starts[each.start], ends[each.end]): each for each in possible_asides(text, likeliest(mentions)[0])}
    return likeliest(possible | mentions)


@lru_cache(maxsize=8)
def _index(model: SemanticModel, _values_read: int) -> NameIndex:
    """Built anew when more values have been read. The smallest sets of values come first, while there is room."""
    names = list(names_in(model))
    room = MOST_WORDED_VALUES
    for column, texts in sorted(stored_values(model.catalog).small_sets().items(), key=lambda pair: len(pair[1])):
        field = Field(column.table, column.name)
        if not holds_values(field, model) or is_a_copy(field, model) or len(texts) > room:
            continue
        attribute = model.attribute(field)
        are_few = len(texts) <= FEW_VALUES
        if is_a_persons_name(field, model) or (is_about(attribute.name.en, "contact") and not are_few):
            continue
        cost = 0.1 if attribute.role in ("category", "status") or are_few else 0.35
        are_grades = {"A", "B"} <= set(texts)  # which are short for nothing
        are_codes = len(texts) <= FEW_CODES and not are_grades and not is_about(attribute.name.en, "territory")
        are_letters = all(len(text) == 1 for text in texts)  # or else "R" is a rating, and short for nothing
        for text in (text for text in texts if len(text) <= 40):
            names.append(value_name(field, text, cost, may_be_coded=are_codes and (len(text) > 1 or are_letters)))
            if text.startswith("已") and len(text) > 2:  # 退款 for 已退款
                names.append(
                    replace(value_name(field, text[1:], cost + 0.15, may_be_coded=False), sense=names[-1].sense)
                )
        room -= len(texts)
    return NameIndex(names)


def _without_prefix(token: Token, index: NameIndex) -> list[Token]:
    """Takes "unpaid" for "not paid", unless the data has a word for it."""
    if (
        not token.word.startswith(("un", "inactive", "incomplete", "invalid", "ineligible"))
        or len(token.word) < 6
        or (token.word,) in cues()
    ):
        return [token]
    rest = Token(token.word[2:], token.start + 2, token.end)
    as_a_whole = _least_cost(token, index)
    if as_a_whole > 0.7 and _least_cost(rest, index) + 0.2 < as_a_whole:
        return [Token("un", token.start, rest.start), rest]
    return [token]


def _least_cost(token: Token, index: NameIndex) -> float:
    """Of a stored name or value. The amount that is owed is no meaning of "unpaid" in "unpaid invoices"."""
    stored = (meaning for _, _, meaning in index.find([token]) if not isinstance(meaning.sense, Metric))
    return min((meaning.cost for meaning in stored), default=UNKNOWN)


def _cues(tokens: Sequence[Token], index: NameIndex) -> Found:
    """Those that are spelt right, and then those with one misspelt word."""
    words = [token.word for token in tokens]
    yield from _cues_in(words)
    for at, word in enumerate(words):
        for correction in index.corrections(word):
            for start, end, meaning in _cues_in([*words[:at], correction, *words[at + 1 :]]):
                if start <= at < end:
                    yield start, end, Meaning(meaning.sense, meaning.cost + TYPO)


def _cues_in(words: list[str]) -> Found:
    for start in range(len(words)):
        for end in range(start + 1, min(start + LONGEST_CUE, len(words)) + 1):
            for meaning in cues().get(tuple(words[start:end]), ()):
                yield start, end, meaning


def _figures(text: str, tokens: Sequence[Token]) -> Found:
    """Numbers, times and quotations."""
    starts = {token.start: at for at, token in enumerate(tokens)}
    ends = {token.end: at + 1 for at, token in enumerate(tokens)}
    found = [(start, end, Meaning(time, 2 * _is_may_the_verb(text, start, end))) for start, end, time in times_in(text)]
    times = {(start, end) for start, end, _ in found}
    for start, end, quantity in numbers_in(text):
        is_doubtful = (start, end) in times or text[start:end].lower() in ("one", "一")
        if _is_once_the_conjunction(text, start, end):
            continue
        found.append((start, end, Meaning(quantity, 0.7 if is_doubtful else 0)))
    found += [(start, end, Meaning(Cue("on", "hour", hours))) for start, end, hours in hours_in(text)]
    found += [(match.start(), match.end(), Meaning(Cue("beyond"))) for match in BETWEEN_HOURS.finditer(text)]
    for match in QUOTATION.finditer(text):
        found.append((match.start(), match.end(), Meaning(Quoted(match[match.lastindex or 0]), 0.8)))
    for start, end, meaning in found:
        if start in starts and end in ends:
            yield starts[start], ends[end], meaning


def _is_once_the_conjunction(text: str, start: int, end: int) -> bool:
    """As in "once refunds are taken out"."""
    begins_a_clause = len(text[end:].split()) > 2 and not text[end:].startswith((",", " in ", " a ", " during "))
    return text[start:end].lower() == "once" and begins_a_clause and not text[:start].lower().endswith(_BEFORE_ONCE)


def _is_may_the_verb(text: str, start: int, end: int) -> bool:
    is_after_a_pronoun = text[:start].lower().endswith(("we ", "they ", "it ", "that ", "which ", "who "))
    is_before_a_verb = text[end:].lower().startswith((" i ", " we ", " be ", " have ", " not ", " no "))
    return text[start:end].lower() == "may" and (is_after_a_pronoun or is_before_a_verb)


def _idle(tokens: Sequence[Token], index: NameIndex) -> dict[Place, float]:
    """The cost of leaving out each word."""
    words, costs = [token.word for token in tokens], {}
    for start, word in enumerate(words):
        slips = [idle_costs()[other,] + TYPO for other in index.corrections(word) if (other,) in idle_costs()]
        costs[start, start + 1] = min(slips, default=_unknown_cost(word))
        for end in range(start + 1, min(start + LONGEST_WORD, len(words)) + 1):
            if (phrase := tuple(words[start:end])) in idle_costs():
                costs[start, end] = idle_costs()[phrase]
            elif HAN.fullmatch("".join(phrase)) and is_chinese_word("".join(phrase)):
                costs[start, end] = UNKNOWN
    return costs


def _beside_the_query(text: str, tokens: Sequence[Token]) -> dict[Place, float]:
    """A chart's words and a forecast's horizon cost nothing to leave out, but for a cue such as "histogram"."""
    costs = {}
    for said in filter(None, [*chart_words_in(text), horizon_in(text)]):
        inside = [at for at, token in enumerate(tokens) if said.start <= token.start < said.end]
        if tuple(tokens[at].word for at in inside) not in cues():
            costs[inside[0], inside[-1] + 1] = FILLER
    return costs


def _unknown_cost(word: str) -> float:
    """An unknown verb or adverb seldom changes what is asked for, and a noun or an adjective often does."""
    if not word.isalnum():
        return FILLER
    is_a_verb = word.endswith(("ed", "ing", "ly")) and not word.startswith("un")
    return UNKNOWN_VERB if is_a_verb or (len(word) == 1 and not word.isdigit()) else UNKNOWN
