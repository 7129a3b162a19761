"""Cuts a message into clauses, and says what each is for, by the wordings in `wordlists/clauses.txt`.

    We are planning visits. | Who spent most in each city? | Leave out refunds | , and show the name and the total.
    background                request                        request             shown

A clause that nothing marks belongs to the request.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Literal

from sqlparley.metrics.lexicon import items_of, lines_of
from sqlparley.question.mentions import Cue, Mention, Quoted, Values
from sqlparley.question.numbers import Quantity
from sqlparley.question.times import Time
from sqlparley.question.tokens import words_of

Role = Literal["request", "background", "shown", "format", "order", "widening", "definition", "exclusion"]
Stretch = Sequence[Mention]
Words = tuple[str, ...]

LONGEST_WORDING = 6  # mentions
ENOUGH = 2  # telling words in a request
SHORTEST_STORY = 4  # mentions
SHORTEST_REQUEST = 6  # mentions, before a clause in its own sentence can be about what to show

_SENTENCE_ENDS = set(".?!。")
_MARKS = set(";:,()—–、")
_LINKS = ("and", "but", "和", "及", "与")
_SHAPING = ("by", "every", "rank", "compare", "count", "function", "rate", "growth", "streak", "running", "not")
_LISTED = ("function", "count", "unit", "of", "stop", "back", "rate", "running", "difference")
_INSTRUCTIONS: tuple[Role, ...] = ("format", "order", "widening", "background", "definition")


@dataclass(frozen=True)
class Clause:
    """Its mentions begin with the mark or the "and" that sets it off."""

    role: Role
    mentions: tuple[Mention, ...]


def clauses_of(text: str, cut: Stretch) -> list[Clause]:
    """All of the cut, in order."""
    sentences = list(_sentences(cut))
    request = _request_among(text, sentences)
    if not request:
        return [Clause("request", tuple(cut))]
    clauses: list[Clause] = []
    for sentence in sentences:
        if sentence is request:
            clauses += _of_the_request(text, sentence)
        elif sentence[0].start > request[0].start:
            clauses += _of_a_later_sentence(text, sentence)
        else:
            clauses.append(Clause(_role_before_the_request(text, sentence, request), tuple(sentence)))
    return clauses


def names_something(mention: Mention) -> bool:
    return mention.sense is not None and not isinstance(mention.sense, Cue | Quantity | Quoted) and mention.cost < 1.2


def narrows(mention: Mention) -> bool:
    """Whether it is clearly a time or a stored value."""
    return isinstance(mention.sense, Time | Values) and mention.cost < 0.7


def is_plainly(mention: Mention, *kinds: str) -> bool:
    """Whether it is most likely a cue of one of these kinds."""
    return isinstance(mention.sense, Cue) and mention.sense.kind in kinds and mention.cost < 0.5


def _sentences(cut: Stretch) -> Iterator[Stretch]:
    start = 0
    for at, mention in enumerate(cut, start=1):
        if mention.text in _SENTENCE_ENDS or at == len(cut):
            yield cut[start:at]
            start = at


def _request_among(text: str, sentences: list[Stretch]) -> Stretch | None:
    """The first that asks for something in the data. Failing that, it is the one that says most, if any does."""
    standing = [each for at, each in enumerate(sentences) if not _is_an_instruction(text, each, sentences[:at])]
    plain = [each for each in standing if _asks_plainly(text, each)]
    for among, kind in ((plain, "asks"), (standing, "asks"), (standing, "wishes")):
        for sentence in among:
            if _substance(text, sentence, kind) >= ENOUGH:
                return sentence
    if asking := [each for each in plain if _substance(text, each, "asks")]:
        return asking[0]
    fullest = max(standing, key=_telling_words)
    is_a_story = len(sentences) > 1 and _is_a_story(text, fullest) and not _substance(text, fullest, "asks")
    return fullest if _telling_words(fullest) and not is_a_story else None


def _asks_plainly(text: str, sentence: Stretch) -> bool:
    return sentence[-1].text == "?" or _says(text, sentence, "asks/opens", "polite", "bids")


def _is_an_instruction(text: str, sentence: Stretch, earlier: list[Stretch]) -> bool:
    """Whether it says how to answer, or what to show, and asks for nothing new."""
    follows_a_story = all(_is_a_story(text, each) and not _asks_plainly(text, each) for each in earlier)
    if not earlier or (follows_a_story and _asks_plainly(text, sentence)):
        return False
    is_shaped = any(narrows(each) or is_plainly(each, *_SHAPING[:4], "not") for each in sentence)
    is_a_list = not is_shaped and _says(text, sentence, "shown") and any(map(is_a_joint, sentence[2:]))
    return sentence[-1].text != "?" and (is_a_list or _says(text, sentence, "instruction"))


def _substance(text: str, sentence: Stretch, kind: str) -> int:
    """How many telling words it has, but for its occasion. 0 unless a clause has a wording of this kind."""
    segments = list(_segments(text, sentence))
    asking = next((at for at, each in enumerate(segments) if _says(text, each, kind)), None)
    if asking is None:
        return 0
    return sum(_telling_words(each) for at, each in enumerate(segments) if at >= asking or _narrows_it(text, each))


def _telling_words(stretch: Stretch) -> int:
    return sum(names_something(each) or is_plainly(each, *_SHAPING) for each in stretch)


def _asking_at(text: str, segments: list[Stretch]) -> int | None:
    for kind in ("asks", "wishes"):
        for at, segment in enumerate(segments):
            if _says(text, segment, kind):
                return at
    return None


def _narrows_it(text: str, segment: Stretch) -> bool:
    """Whether a clause before the words that ask belongs to the request: "For each city", "Of the paid orders"."""
    words = [each.text.lower() for each in segment]
    if any(is_plainly(each, "by", "every") for each in segment[:3]) and "all" not in words[:3]:
        return True
    if words[0] == "for" and not {"who", "that", "which", "with"}.isdisjoint(words):  # "for those who left"
        return True
    if _says(text, segment, "occasion", "background"):
        return False
    return _says(text, segment, "condition") or not _says(text, segment, "story")


def _role_before_the_request(text: str, sentence: Stretch, request: Stretch) -> Role:
    """In "Anyone who spent over 500 qualifies. Who is that?", the story holds the request's condition."""
    if _sets_a_bound(sentence) and not _sets_a_bound(request) and _says(text, sentence, "criterion"):
        return "request"
    if _says(text, sentence, "definition"):
        return "definition"
    return "background" if _is_a_story(text, sentence) else "request"


def _sets_a_bound(sentence: Stretch) -> bool:
    has_a_number = any(isinstance(each.sense, Quantity) for each in sentence)
    return has_a_number and any(is_plainly(each, "compare", "bound", "streak") for each in sentence)


def _is_a_story(text: str, sentence: Stretch) -> bool:
    is_long = len(sentence) >= 2 * SHORTEST_STORY and not _says(text, sentence, "condition")
    has_a_verb = len(sentence) >= SHORTEST_STORY and _says(text, sentence, "story")
    return is_long or has_a_verb or _says(text, sentence, "occasion")


def _of_the_request(text: str, sentence: Stretch) -> Iterator[Clause]:
    """Before the words that ask there may be an occasion, and after them instructions."""
    segments = list(_segments(text, sentence))
    asking = _asking_at(text, segments) or 0
    is_polite = _says(text, segments[asking], "polite", "wishes")
    for segment in segments[:asking]:
        is_sure = is_polite or _says(text, segment, "occasion", "background")
        yield Clause("background" if is_sure and not _narrows_it(text, segment) else "request", tuple(segment))
    yield Clause("request", tuple(segments[asking]))
    may_show = sum(map(len, segments[: asking + 1])) >= SHORTEST_REQUEST
    role: Role = "request"
    for segment in segments[asking + 1 :]:
        role = _role_of(text, segment, role, ("beside",)) if may_show else "request"
        may_show = may_show or segment[-1].end - sentence[0].start > 10 * SHORTEST_REQUEST
        yield Clause(role, tuple(segment))


def _of_a_later_sentence(text: str, sentence: Stretch) -> Iterator[Clause]:
    segments = list(_segments(text, sentence))
    is_a_condition = any(narrows(each) or is_plainly(each, "not", "only", "compare") for each in segments[0])
    role: Role = "request"
    if _says(text, sentence, "shown/holds") or _is_a_bare_list(sentence):
        role = "shown"
    elif _is_a_remark(text, segments[0]):
        role = "background"
    elif _says(text, segments[0], "explanation") and not is_a_condition and not _says(text, segments[0][-1:], "asks"):
        role = "definition"
    for at, segment in enumerate(segments):
        role = _role_of(text, segment, role, ("shown/opens", "beside"), is_first=at == 0)
        if at and _only_contrasts(segment):
            role = "widening"
        yield Clause(role, tuple(segment))


def _only_contrasts(segment: Stretch) -> bool:
    """As "not weight" does after "go by the number of parcels"."""
    opening = [each.text.lower() for each in segment[:2]]
    is_a_state = any(narrows(each) or each.text.endswith("ed") for each in segment)
    return opening == [",", "not"] and not is_a_state


def _is_a_bare_list(sentence: Stretch) -> bool:
    """As in "Name and join date"."""
    said = [each for each in sentence if each.sense or each.cost]
    listed = [each for each in said if is_a_joint(each) or names_something(each) or is_plainly(each, *_LISTED)]
    is_only_names = len(listed) >= len(said) - 1 and not any(narrows(each) or is_plainly(each, "not") for each in said)
    return is_only_names and any(map(is_a_joint, said)) and not is_plainly(said[0], "by", "only", "and")


def _is_a_remark(text: str, opening: Stretch) -> bool:
    """As "We plan to write to them in May" is, and "We only want paid ones" isn't."""
    is_a_condition = any(is_plainly(each, "not", "only") for each in opening)
    return _says(text, opening, "speaker") and not is_a_condition and not _says(text, opening, "asks/holds")


def _role_of(text: str, segment: Stretch, earlier: Role, showing: tuple[str, ...], *, is_first: bool = False) -> Role:
    """A list goes on, as do a story and an order, until a clause says that it is something else."""
    is_an_echo = _says(text, segment, "echo/opens") and _says(text, segment, "echo/holds")
    is_shown = is_an_echo or _says(text, segment, *showing)
    opened = [role for role in _INSTRUCTIONS if _says(text, segment, f"{role}/opens")]
    if is_shown and "background" not in opened and (is_first or earlier != "background"):
        return "shown"
    held = [role for role in _INSTRUCTIONS if _says(text, segment, role)]
    if text[: segment[-1].end].rstrip(".").endswith(" first") and len(segment) < 8:
        held.append("order")
    is_an_item = earlier == "shown" and held == ["format"] and any(map(names_something, segment))
    if opened or (held and not is_an_item):
        return (opened or held)[0]
    is_a_condition = any(is_plainly(each, "not", "only") for each in segment[:4])
    ends_with_its_clause = earlier in ("widening", "definition", "format") and not is_first
    return "request" if is_a_condition or ends_with_its_clause else earlier


def _segments(text: str, sentence: Stretch) -> Iterator[Stretch]:
    """Cut before each mark, before words that start a clause, and before an "and" that opens one."""
    start = 0
    for at, mention in enumerate(sentence):
        rest = sentence[at:]
        if all(map(is_a_joint, sentence[start:at])):
            continue
        is_a_dash = mention.text == "-" and text[mention.start - 1 : mention.end + 1] == " - "
        is_a_link = mention.text.lower() in _LINKS and _opens_a_clause(text, rest)
        if mention.text in _MARKS or is_a_dash or is_a_link or _says(text, rest[:LONGEST_WORDING], *_starters()):
            yield sentence[start:at]
            start = at
    yield sentence[start:]


def _opens_a_clause(text: str, rest: Stretch) -> bool:
    roles = (*_INSTRUCTIONS, "shown", "beside", "echo", "exclusion")
    return _says(text, rest, *(f"{role}/opens" for role in roles))


def is_a_joint(mention: Mention) -> bool:
    return mention.text in _MARKS or mention.text.lower() in _LINKS


def _says(text: str, stretch: Stretch, *kinds: str) -> bool:
    """Whether it has a wording of one of the kinds, such as "order" or "order/opens", where that counts."""
    words = words_of(text[stretch[0].start : stretch[-1].end])
    openings = list(_openings(words))
    for kind, wordings in _wordings().items():
        role, _, where = kind.partition("/")
        if role not in kinds and kind not in kinds:
            continue
        places: Sequence[int]
        if where == "holds":
            places = range(len(words))
        else:
            places = range(1) if where == "starts" and kind in kinds else openings
        if any(words[at : at + len(each)] == each for at in places for each in wordings):
            return True
    return False


def _openings(words: Words) -> Iterator[int]:
    """The first place, and those after each mark or word such as "please" at the start."""
    at = 0
    while at < len(words):
        yield at
        leads = [each for each in _wordings()["lead/opens"] if words[at : at + len(each)] == each]
        if not leads and words[at].isalnum():
            return
        at += max(map(len, leads), default=1)


def _starters() -> list[str]:
    return [kind for kind in _wordings() if kind.endswith("/starts")]


@cache
def _wordings() -> dict[str, list[Words]]:
    found: dict[str, list[Words]] = {}
    for line in lines_of("clauses", "sqlparley.question"):
        kind, _, listed = line.partition(":")
        found.setdefault(kind, []).extend(map(words_of, items_of(listed)))
    return found
