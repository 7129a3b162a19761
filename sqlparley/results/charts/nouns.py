"""Names from a schema as words in a sentence."""

import re

from sqlparley.core.language import HAN
from sqlparley.metrics.names import spelt_out

_WORD_BREAK = re.compile(r"[_\s]+|(?<=[a-z])(?=[A-Z])|(?<=[a-z]{2})(?=\d)|(?<=[A-Z])(?=[A-Z][a-z]{2})")
_OWN_PLURALS = {"people", "staff", "data", "children", "media", "men", "women", "info", "stock", "equipment"}


def spoken(name: str) -> str:
    """In lower case, but for acronyms: short runs of capitals, and known ones such as `mrr`."""
    parts = [part for part in _WORD_BREAK.split(name) if part]
    return " ".join(part.upper() if _is_acronym(part) else part.lower() for part in parts) or name


def _is_acronym(word: str) -> bool:
    if word.isupper() and len(word.strip("()")) <= 3:
        return True
    return len(word) > 2 and spelt_out(word.lower()).isupper()


def plural(noun: str) -> str:
    if HAN.search(noun) or noun.split(" ")[-1] in _OWN_PLURALS or re.search(r"[^su]s$|[^e]ed$|[^a-z]$", noun):
        return noun
    if re.search(r"[^aeiou]y$", noun):
        return noun[:-1] + "ies"
    return noun + ("es" if noun.endswith(("s", "x", "ch", "sh")) else "s")


def spaced(chinese: str) -> str:
    """Chinese sets Latin words and digits off with spaces."""
    return re.sub(r"(?<=[A-Za-z\d])(?=[\u3400-\u9fff])|(?<=[\u3400-\u9fff])(?=[A-Za-z\d])", " ", chinese)
