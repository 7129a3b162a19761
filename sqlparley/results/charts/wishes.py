"""What a question's mentions say of its chart."""

from dataclasses import dataclass
from itertools import takewhile
from typing import cast, get_args

from sqlparley.checks.intent import wants_ranking
from sqlparley.core.language import HAN, words
from sqlparley.core.turn import ChartOrder, ChartRequest, ChartType
from sqlparley.question.mentions import Cue, Mention
from sqlparley.question.question import Question, is_cue

# "A stacked bar chart" names two types, and the first of these wins.
_NARROWEST_FIRST = ("none", "combo", "area", "stacked_bar", "grouped_bar")
_ORDERS: dict[ChartOrder, str] = {"label": "by label", "descending": "direction/high", "ascending": "direction/low"}


@dataclass(frozen=True)
class Leaning:
    """What a question is about, which settles the chart where the result's shape leaves a choice."""

    is_share: bool = False
    is_relation: bool = False
    is_ranking: bool = False
    steps: ChartType | None = None  # "funnel" or "waterfall"


def leaning_of(question: Question) -> Leaning:
    is_percent = question.says_word("percent", "percentage", "proportion", "what percent", "what percentage")
    return Leaning(
        is_share=bool(question.says("rate/share", "parts")) or is_percent,
        is_relation=bool(question.says("correlation", "relation", "versus")),
        is_ranking=wants_ranking(question) or bool(question.says("sort")),
        steps=next((kind for kind in get_args(ChartType) if question.says(f"steps/{kind}")), None),
    )


def request_in(question: Question) -> ChartRequest | None:
    """The chart that it asks for in so many words."""
    kind = _type_in(question)
    if not kind and not question.says("drawing/", "drawing/bar", "title"):
        return None
    request = ChartRequest(
        kind,
        second_axis=tuple(filter(None, (_named_before(question, hint) for hint in question.hinted("axis/on")))),
        sort=next((order for order, cue in _ORDERS.items() if question.says(cue)), None),
        title=next(map(_detail_of, question.hinted("title")), ""),
    )
    return None if request == ChartRequest() else request


def subject_of_chart(question: Question) -> set[str]:
    """The words of the part of the question that names a type of chart."""
    found: set[str] = set()
    for hint in question.hinted(*(f"chart/{kind}" for kind in get_args(ChartType))):
        for side in (question.before(hint), question.after(hint)):
            for mention in takewhile(lambda each: not is_cue(each, "and"), side):
                found.update(() if isinstance(mention.sense, Cue) else words(mention.text))
    return found


def type_not_offered(question: Question) -> str:
    """Such as "sankey"."""
    for hint in question.hinted("other chart"):
        return hint.text if HAN.search(hint.text) else _detail_of(hint) or hint.text
    return ""


def _type_in(question: Question) -> ChartType | None:
    named = [kind for kind in get_args(ChartType) if question.says(f"chart/{kind}")]
    if question.says("chart/bar", "drawing/bar") and question.says("chart/line", "drawing/line"):
        return "combo"
    if question.says("axis") and named in ([], ["bar"]):
        return "combo"
    narrowest_first = [kind for kind in (*_NARROWEST_FIRST, *named) if kind in named]
    return cast(ChartType, narrowest_first[0]) if narrowest_first else None


def _named_before(question: Question, hint: Mention) -> str:
    """The last name before it, which in Chinese may be several mentions: 订单, 数."""
    name, start = "", hint.start
    for mention in question.before(hint):
        if not words(mention.text) and not is_cue(mention, "and"):  # the sign in "margin %"
            continue
        if (name and mention.end < start) or is_cue(mention, "and", "with"):
            break
        name, start = mention.text + name, mention.start
    return name


def _detail_of(hint: Mention) -> str:
    return hint.sense.detail if isinstance(hint.sense, Cue) else ""
