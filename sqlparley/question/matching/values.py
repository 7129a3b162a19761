"""Finds the stored values that a question spells out, exactly or nearly."""

from collections.abc import Iterator, Sequence

from sqlparley.core.language import HAN
from sqlparley.metrics.lexicon import is_about, notions_of
from sqlparley.metrics.model import SemanticModel
from sqlparley.metrics.query import Field
from sqlparley.question.cues import cues, idle_costs
from sqlparley.question.matching.spelling import is_misspelling, plain_words, spelling_key
from sqlparley.question.matching.stored import Stored, StoredValues
from sqlparley.question.mentions import Found, Meaning, Values
from sqlparley.question.tokens import QUOTATION, Token

LONGEST_VALUE = 14  # tokens


def values_in(text: str, tokens: Sequence[Token], stored: StoredValues, model: SemanticModel) -> Found:
    """A value in quotation marks is found twice: with them, when it is sure, and without."""
    for start, first in enumerate(tokens):
        if not first.word.isalnum():
            continue
        for end in range(start + 1, min(start + LONGEST_VALUE, len(tokens)) + 1):
            phrase = text[first.start : tokens[end - 1].end]
            words = [token.word for token in tokens[start:end]]
            for values, cost in _values_spelt(phrase, words, stored, model, is_first=start == 0):
                if start > 0 and end < len(tokens) and QUOTATION.fullmatch(text[first.start - 1 : tokens[end].end]):
                    when_quoted = 1.1 if is_a_copy(values.field, model) else 0.1
                    yield start - 1, end + 1, Meaning(values, min(cost, when_quoted))
                yield start, end, Meaning(values, cost)


def holds_values(field: Field, model: SemanticModel) -> bool:
    """Whether a question may name what the column holds."""
    attribute = model.attribute(field)
    return not attribute.hidden and attribute.role not in ("flag", "date")


def is_a_persons_name(field: Field, model: SemanticModel) -> bool:
    """Whether it holds first or last names, which have no synonyms: "price" is seldom Ms Price."""
    name = model.attribute(field).name.en
    return is_about(name, "name") and (is_about(name, "given") or is_about(name, "family"))


def is_a_copy(field: Field, model: SemanticModel) -> bool:
    """Whether the column is in a view, or in a table that a combined one covers."""
    table = model.catalog.table(field.table)
    return table is None or table.kind == "view" or bool(table.covered_by)


def _values_spelt(
    phrase: str, words: list[str], stored: StoredValues, model: SemanticModel, *, is_first: bool
) -> Iterator[tuple[Values, float]]:
    """An everyday word is a doubtful value, unless it has the stored capitals where a sentence wouldn't."""
    key = spelling_key(phrase)
    if not key:
        return
    is_everyday = all((word,) in idle_costs() or (word,) in cues() for word in words if word.isalnum())
    is_a_chinese_word = bool(HAN.search(phrase)) and len(phrase) > 1
    has_telling_capitals = phrase.isupper() or not (is_first or phrase.islower())
    for holder, cost in _holders(phrase, key, stored, is_everyday):
        field = Field(holder.column.table, holder.column.name)
        ends_in_a_stray_mark = not words[-1].isalnum() and not holder.value.endswith(words[-1])
        if ends_in_a_stray_mark or not holds_values(field, model):
            continue
        is_as_stored = phrase == holder.value and has_telling_capitals
        is_a_word_for_a_name = phrase.islower() and bool(notions_of(phrase)) and is_a_persons_name(field, model)
        is_doubtful = (is_everyday or is_a_word_for_a_name) and not is_as_stored and not is_a_chinese_word
        extra = 1.0 * is_doubtful + 1.0 * is_a_copy(field, model) + 0.1 * (not stored.is_small(holder.column))
        yield Values(field, (holder.value,)), cost + extra


def _holders(phrase: str, key: str, stored: StoredValues, is_everyday: bool) -> Iterator[tuple[Stored, float]]:
    yield from ((holder, 0.05) for holder in stored.spelt(key))
    if is_everyday or stored.spelt(key):
        return
    yield from ((holder, 0.5) for holder in stored.shortened_to(key))
    if len(key) >= 5 and key.isascii() and not (phrase.islower() and notions_of(phrase)):  # "genre" is no Gene
        close = stored.one_edit_from(key)
        yield from ((each, 0.8) for each in close if is_misspelling(plain_words(phrase), plain_words(each.value)))
