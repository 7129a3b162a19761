"""Recognises the few kinds of message that are not questions about the data, by the wordings in `intents.txt`.

A message is compared as its plain words, each followed by a space: "Explain the query, please" is "explain query ".
"""

import re
from functools import cache
from itertools import product

from sqlparley.metrics.lexicon import items_of, lines_of
from sqlparley.question.tokens import words_of

_SIGNS = str.maketrans({"×": "*", "÷": "/", "（": "(", "）": ")", "^": "**"})
_THOUSANDS_COMMA = re.compile(r"(?<=\d),(?=\d{3}\b)")
_ONLY_ARITHMETIC = re.compile(r"[-+*/()\d.\s]+")
_OPERATION = re.compile(r"[\d)] ?[*/+]|[\d)] - ")  # a minus needs its spaces, or a date would be a sum


def is_small_talk(message: str) -> bool:
    words = _plain(message)
    return bool(words) and _is_made_of(words, "small talk")


def asks_to_explain(message: str) -> bool:
    words = _plain(message)
    return (
        words in _phrases("explain")
        or _has(words, "explain", "the answer")
        or _has(words, "the answer", "its meaning")
        or _has(words, "how it was found")
    )


def asks_for_tables(message: str) -> bool:
    words = _plain(message)
    rests = _what_follows(words, "which", "tables")
    return any(_is_made_of(rest, "of the database") for rest in rests) or _has(words, "contents")


def asks_for_columns(message: str) -> bool:
    words = _plain(message)
    rests = _what_follows(words, "which", "columns")
    if any(not rest or rest.startswith(_phrases("of a table")) for rest in rests):
        return True
    is_describe_table = words.startswith(_phrases("describe")) and _what_follows(words, "table") == [""]
    return (is_describe_table and len(words.split()) == 3) or _has(words, "structure")


def arithmetic_in(message: str) -> str:
    """The message's sum as Python, if it is nothing but a sum; otherwise empty."""
    text = message.lower().rstrip("?？ ")
    for opening in _wordings()["calculate"]:
        text = text.removeprefix(opening)
    for ending in _wordings()["equals"]:
        text = text.removesuffix(ending)
    expression = _THOUSANDS_COMMA.sub("", text.translate(_SIGNS)).strip()
    return expression if _ONLY_ARITHMETIC.fullmatch(expression) and _OPERATION.search(expression) else ""


def search_in(message: str) -> str:
    """What the message asks to have searched for on the web; empty if it doesn't."""
    for opening in _wordings()["search"]:
        if message.lower().startswith(opening):
            return message[len(opening) :].lstrip(":： ").strip()
    return ""


def _has(words: str, *kinds: str) -> bool:
    return bool(_what_follows(words, *kinds))


def _what_follows(words: str, *kinds: str) -> list[str]:
    """For each phrase of these kinds that the words hold, the words after it."""
    splits = (f" {words}".partition(f" {phrase}") for phrase in _phrases(*kinds))
    return [rest for _, found, rest in splits if found]


def _is_made_of(words: str, kind: str) -> bool:
    while words:
        starts = [phrase for phrase in _phrases(kind) if words.startswith(phrase)]
        if not starts:
            return False
        words = words.removeprefix(max(starts, key=len))
    return True


@cache
def _phrases(*kinds: str) -> tuple[str, ...]:
    """Every way to say one wording of each kind in a row, as plain words."""
    choices = [map(_plain, _wordings()[kind]) for kind in kinds]
    return tuple("".join(choice) for choice in product(*choices))


def _plain(text: str) -> str:
    words = f" {_spaced(text)}"
    for idle in _idle_phrases():
        while f" {idle}" in words:
            words = words.replace(f" {idle}", " ")
    return words.lstrip()


@cache
def _idle_phrases() -> list[str]:
    return sorted(map(_spaced, _wordings()["idle"]), key=len, reverse=True)


def _spaced(text: str) -> str:
    return "".join(f"{word} " for word in words_of(text) if word[0].isalnum())


@cache
def _wordings() -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for line in lines_of("intents", "sqlparley.agent"):
        kind, _, wordings = line.partition(":")
        found.setdefault(kind, []).extend(items_of(wordings))
    return found
