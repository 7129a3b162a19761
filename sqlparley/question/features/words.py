"""How a reading uses the question's words: which it takes loosely, and which it leaves out, and where those stand."""

from collections.abc import Iterator, Sequence

from sqlparley.core.language import HAN
from sqlparley.metrics.lexicon import notions_of, terms
from sqlparley.question.composing.senses import kind_of
from sqlparley.question.cues import is_listed
from sqlparley.question.mentions import Cue, Mention, Sense, Values

Senses = Sequence[tuple[Mention, Sense | None]]

_GRAMMAR = ("of", "in", "is", "stop", "and", "open", "close")


def asking_words(senses: Senses) -> set[str]:
    """The kinds of its cues, and those of its words that may stand in a question about any data."""
    kinds = {sense.kind for _, sense in senses if isinstance(sense, Cue) and sense.kind not in _GRAMMAR}
    found = {f"cue {kind}" for kind in kinds} or {"no cue"}
    for mention, _ in senses:
        is_a_mark_or_letter = len(mention.text) == 1 and mention.text.isascii()
        if is_listed(mention.text) and not is_a_mark_or_letter:
            found.add(f'"{mention.text.lower()}"')
    return found


def uses_of(senses: Senses) -> Iterator[str]:
    telling = [(mention, sense) for mention, sense in senses if sense or mention.may_matter]
    kinds = ["start", *(kind_of(sense) if sense else "unknown" for _, sense in telling), "end"]
    for at, (mention, sense) in enumerate(telling):
        if sense is None:
            yield from _unknown(mention, kinds[at], kinds[at + 2])
        else:
            yield from _taken(mention, sense)
            yield f"{kinds[at]} then {kinds[at + 1]}"
    for mention, sense in senses:
        if mention.is_aside:
            yield from _aside(mention, [used for _, used in senses])
        elif mention.role:
            yield f"{kind_of(sense) if sense else 'nothing'} {mention.role}"
        elif sense is None and not mention.may_matter and (mention.meanings or mention.cost):
            yield f'left out "{mention.text.lower()}"' if is_listed(mention.text) else "left out a slip"
            for best in mention.meanings[:1]:
                yield f"weak word for a {_closeness(best.cost)} {kind_of(best.sense)}"


def _taken(mention: Mention, sense: Sense) -> Iterator[str]:
    cost = next(meaning.cost for meaning in mention.meanings if meaning.sense == sense)
    kind = kind_of(sense)
    if is_listed(mention.text):
        yield f'"{mention.text.lower()}" as {kind}'
    if not isinstance(sense, Cue):
        yield f"{_closeness(cost)} {kind}"
        yield f"{_closeness(cost)} {_script(mention)}"
        yield f"{_script(mention)} as {kind}"
        if isinstance(sense, Values) and len(terms(mention.text)) < min(len(terms(each)) for each in sense.values):
            yield f"part of a value as a {_script(mention) if mention.text.islower() else 'name'}"
        rivals = [each for each in mention.meanings if each.sense != sense and each.cost < cost + 0.2]
        yield from {f"{kind} with a rival {kind_of(each.sense)}" for each in rivals}


def _unknown(mention: Mention, earlier: str, later: str) -> Iterator[str]:
    side = "Chinese" if HAN.search(mention.text) else "English"
    notion = " notion" if notions_of(mention.text.lower()) else ""
    yield f"unknown {_script(mention)}{notion}"
    yield f"unknown {side} after {earlier}"
    yield f"unknown {side} before {later}"
    yield from (f"left out a {_closeness(each.cost)} {kind_of(each.sense)}" for each in mention.meanings[:1])


def _aside(clause: Mention, used: Sequence[Sense | None]) -> Iterator[str]:
    name = f"{clause.role} aside".strip()
    yield f"opening {name}" if clause.start == 0 else f"later {name}"
    for mention in clause.parts:
        if mention.sense and mention.sense not in used:
            yield f"{name} with {kind_of(mention.sense)}"
        elif mention.is_unknown:
            yield f"{name} with unknown"


def _closeness(cost: float) -> str:
    if cost < 0.75:
        return "exact" if cost < 0.3 else "close"
    return "loose" if cost < 1.25 else "remote"


def _script(mention: Mention) -> str:
    text = mention.text.lower()
    if HAN.search(text):
        return "character" if len(text) == 1 else "Chinese word"
    if text.endswith(("ed", "ing", "ly")):
        return "verb"
    if text.endswith(("er", "ers", "ors")):
        return "doer"
    return "plural" if text.endswith("s") else "word"
