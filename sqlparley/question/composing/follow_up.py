"""Decides whether a question stands alone, or edits the query before it."""

from sqlparley.metrics.model import Attribute
from sqlparley.metrics.query import Listing, MetricQuery
from sqlparley.question.composing.draft import DeadEndError, Draft
from sqlparley.question.composing.keeping import keep_unsaid
from sqlparley.question.composing.lookups import is_one_row
from sqlparley.question.composing.parts import Parts
from sqlparley.question.mentions import Cue, Rows

_GRAMMAR = [Cue(kind) for kind in ("of", "in", "is", "stop", "and", "to", "with")]


def follow_up(draft: Draft, parts: Parts, opening: str) -> None:
    """`opening` is the kind of the question's first item."""
    previous = draft.setting.previous
    if all(not sense or sense in _GRAMMAR for _, sense in draft.senses):
        raise DeadEndError
    is_whole = _is_whole(draft, parts)
    points_back = opening in ("and", "but") or _points_back(draft)
    if not isinstance(previous, MetricQuery | Listing):
        if (previous or draft.setting.follows_sql) and (points_back or not is_whole):
            draft.charge("follows what can't be edited", 3.0)
        return
    if is_whole and any(
        each.role == "background" and each.start == 0 and len(each.parts) > 8 for each in draft.mentions
    ):
        return  # a message with its own story stands alone
    if points_back:
        costs = 0.0, 1.0 if is_whole else 2.0
    elif is_whole:
        costs = (0.3, 0.3) if _only_ranks(parts) else (2.0, 0.0)
    else:
        costs = 0.1, 0.5 if parts.figures else 1.2
    if draft.decide("follow-up", *costs):
        draft.charge("long follow-up", 0.1 * max(sum(len(each.parts) or 1 for each in draft.mentions) - 8, 0))
        draft.charge("follow-up on one row", 1.5 * any(is_one_row(draft, each) for each in parts.filters))
        keep_unsaid(draft, parts, previous)
        draft.take("back", "instead", "also", "only")


def _points_back(draft: Draft) -> bool:
    """In "each country and the players who come from it", the word points inside the question."""
    nouns = [mention.start for mention, sense in draft.senses if isinstance(sense, Rows | Attribute)]
    for cue in draft.each("back", "instead", "also", "only"):
        named_before = sum(start < cue.start for start in nouns)
        if cue.kind != "back" or cue.is_chinese:
            return True
        if cue.text in ("their", "its"):
            if not named_before:
                return True
        elif named_before < 2 and cue.text not in ("there", "whose"):
            return True
    return False


def _only_ranks(parts: Parts) -> bool:
    """As "which supplier is the slowest" does, which may be by the figure before."""
    says_more = parts.figures or parts.filters or parts.times or parts.thresholds or parts.context
    return parts.rank is not None and not says_more


def _is_whole(draft: Draft, parts: Parts) -> bool:
    """Whether it could be asked with nothing before it."""
    things = parts.context or parts.subject
    if parts.figures or draft.first("count"):
        is_counted = any(figure.counted for figure in parts.figures)
        return bool(things or is_counted or parts.groupings or parts.times or parts.filters)
    if parts.subject and (parts.filters or parts.thresholds or parts.rank or parts.columns):
        return True
    return bool(things and (parts.groupings or parts.columns or parts.thresholds))
