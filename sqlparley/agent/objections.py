"""What a model is told when its reply can't stand."""

import re
from collections.abc import Sequence

from sqlparley.results.claims import Doubt
from sqlparley.results.claims.movements import FALL, RISE
from sqlparley.results.claims.rankings import HIGHEST, LOWEST

CUT_OFF = "Your reply was cut off. Send it again, shorter."
EMPTY = "Your reply was empty. Run a query, or answer."
NO_QUERY = "You have run no query, so you can't know that. Run one, and answer from its result."
PUT_OFF = "That only says what you will do. Do it now with a tool, or give the answer."
WARNED = "The result carries a warning, so its figures are probably wrong. Correct the query and run it."
DOUBTED = "The results don't bear out part of your answer:"

MOST_NAMED = 6
CONTEXT = 40  # characters before a claim

_WILL = r"\b(let me|let's|i'll|i will|i am going to|i'm going to|i need to|i have to)"
_PUTS_OFF = re.compile(
    rf"({_WILL}( \w+){{0,2}} (quer|run|check|look|fetch|retriev|find|get|pull|calculat"
    rf"|comput|examin|analy[sz]|count|try)"
    r"|(让我|我[将来先]|我需要)[^，。]{0,6}(查|看|运行|统计|计算))[^.。!?\n]*\W*\Z",
    re.IGNORECASE,
)
_UNFINISHED = re.compile(
    r"\b(incomplete|unfinished|partial|not (yet )?(complete|finished|over)|so far|to date|(runs|covers|goes) only)\b"
    r"|不完整|未结束|只到|截至",
    re.IGNORECASE,
)
_OFFERS = re.compile(r"\b(if|once|when|and i'll|ask|tell me)\b|如果|请", re.IGNORECASE)
_ASSERTS = re.compile(r"\b(is|was|are|were|has|had|sold|leads|rose|fell|grew|[a-z]{2,}ed)\b|[是为了]|最.$")
_NOT_OF_THE_DATA = re.compile(
    r"\b(can\w*|could|ask|example|such as|like|quer\w+|sql|means?|columns?|tables?|which|what|who|if)\b"
    r"|[?？\"“]|可以|例如|比如|哪|字段",
    re.IGNORECASE,
)


def naming(doubts: Sequence[Doubt], answer: str) -> str:
    lines = []
    for doubt in doubts[:MOST_NAMED]:
        before = re.split(r"\.\s|[。\n]", answer[: doubt.start])[-1]
        if len(before) > CONTEXT:
            before = "…" + re.sub(r"^[!-~]* ", "", before[-CONTEXT:])
        lines.append(f'- "{before}«{answer[doubt.start : doubt.end]}»": {doubt.reason.en}')
    advice = "Correct it, or get the figure from a tool, and send the whole answer again. Don't mention this message."
    return "\n".join([DOUBTED, *lines, advice])


def puts_off(answer: str) -> bool:
    """Whether it ends by announcing a step, as in "Let me query the table"."""
    last = re.split(r"(?<=[.!?。])\s+|\n", answer.strip())[-1]
    return bool(_PUTS_OFF.search(last)) and not _OFFERS.search(last)


def ranks_or_moves(answer: str) -> bool:
    """Whether it says that something is the largest or has risen, and doesn't just offer to find out."""
    return any(
        any(cue.search(sentence) for cue in (HIGHEST, LOWEST, RISE, FALL))
        and _ASSERTS.search(sentence)
        and not _NOT_OF_THE_DATA.search(sentence)
        for sentence in re.split(r"(?<=[.!?])\s+|[。\n]", answer)
    )


def admits_an_unfinished_period(answer: str) -> bool:
    return bool(_UNFINISHED.search(answer))


def before_asking(text: str) -> str:
    """Its sentences up to the first that is a question."""
    return re.split(r"(?:(?!\.\s)[^。!！\n])*[?？]", text, maxsplit=1)[0]


def only_asks(answer: str) -> bool:
    """Whether it opens with a question to the user."""
    return bool(re.match(r"[^.!。！\n]*[?？]", answer))
