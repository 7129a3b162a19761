"""Turns a rank into an order: which end comes first, and how many are kept."""

from dataclasses import replace
from typing import Literal

from sqlparley.metrics.lexicon import is_about
from sqlparley.metrics.parts import find_all
from sqlparley.metrics.query import Cut, Field, OneOf, Rate
from sqlparley.question.composing.draft import Draft
from sqlparley.question.composing.parts import Parts
from sqlparley.question.composing.pieces import Figure, Rank
from sqlparley.question.mentions import Cue

USUAL_TOP = 10

_IN_PERCENT = ("%", "percent", "rate", "fastest", "率", "幅", "百分", "最快")


def cut_of(draft: Draft, parts: Parts, direction: str) -> Cut | None:
    """The order of the groups. With nothing to rank, "highest price" becomes a maximum and there is none.

    Where the `direction` of a change is "down", the largest is the lowest.
    """
    rank = parts.rank
    if not rank or rank.about == "label":  # groups come in their own order
        return None
    figure = rank.figure if rank.figure in parts.figures else parts.figures[0]
    at = parts.figures.index(figure)
    lowest = is_lowest(draft, replace(rank, figure=figure))
    extreme = replace(figure, function="min" if lowest else "max")
    ranked = [each for each in parts.groupings if each.cue in ("", "versus")]
    if not ranked and figure.is_plain and _asks_for_the_extreme(draft, parts, rank):
        parts.figures[at] = extreme
        return None
    if isinstance(figure.value, Field) and draft.model.attribute(figure.value).role != "measure":
        parts.figures[at] = extreme
    if not parts.groupings:
        draft.charge("rank of nothing", 0 if parts.sides else 2.5)
        return None
    is_within_each = not ranked and parts.groupings[-1].cue == "each" and not rank.keeps_all
    draft.charge("ranks what it is within", 1.5 * is_within_each)
    ranked = ranked or parts.groupings[-1:]
    outer = [each for each in parts.groupings if each not in ranked]
    parts.groupings = outer + ranked
    within = () if rank.keeps_all else tuple(range(len(outer)))
    by = _ordered_by(draft, parts, at)
    is_a_fall = direction == "down" and isinstance(by, str)
    return Cut(count_in(draft, parts), lowest != is_a_fall, by, within)


def _asks_for_the_extreme(draft: Draft, parts: Parts, rank: Rank) -> bool:
    if rank.count or rank.keeps_all:
        return False
    if not parts.groupings:
        return True
    yes, no = (0.6, 0.1) if draft.has("which") else (0.1, 0.5)
    return draft.decide("extreme for each", yes, no)


def _ordered_by(draft: Draft, parts: Parts, figure_at: int) -> int | Literal["transform", "difference"]:
    if parts.transforms and parts.transforms[0].kind in ("growth", "yearly_growth", "change"):
        return "transform"
    if len(parts.sides) != 2:
        return figure_at
    said = [mention.text.lower() for mention, sense in draft.senses if isinstance(sense, Cue)]
    is_relative = any(word in text for text in said for word in _IN_PERCENT)
    return "transform" if draft.decide("by percent", *((0.0, 1.5) if is_relative else (0.6, 0.0))) else "difference"


def is_lowest(draft: Draft, rank: Rank) -> bool:
    """Whether the lowest come first. The best delay is the lowest."""
    if rank.detail in ("high", "low"):
        return rank.detail == "low"
    is_unwanted = rank.figure is not None and _is_unwanted(draft, rank.figure)
    return is_unwanted if rank.detail == "best" else not is_unwanted


def _is_unwanted(draft: Draft, figure: Figure) -> bool:
    if isinstance(figure.value, Field):
        return is_about(draft.model.attribute(figure.value).name.en, "unwanted")
    if isinstance(figure.formula, Rate):
        said = [mention.text for mention, sense in draft.senses if sense]
        said += [str(each.values) for each in find_all(figure.formula, OneOf)]
        return is_about(" ".join(said), "unwanted")
    if figure.usual == "avg" or is_about(figure.name, "unwanted"):
        return True
    said = [mention.text for mention, sense in draft.senses if sense and not isinstance(sense, Cue)]
    if draft.is_follow_up:
        said += [str(each.values) for each in find_all(draft.setting.previous, OneOf)]
    return figure.counted is not None and is_about(" ".join(said), "unwanted")


def count_in(draft: Draft, parts: Parts) -> int | None:
    """How many of the ranked are kept, or None for all."""
    rank = parts.rank
    if not rank or rank.keeps_all:
        return None
    if rank.count:
        return rank.count
    if parts.is_plural or any(cue.is_chinese for cue in draft.each("list")):
        return draft.choose("how many to keep", [(USUAL_TOP, 0.3), (1, 0.45), (5, 0.6)])
    return 1
