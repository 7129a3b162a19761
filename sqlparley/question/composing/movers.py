"""Questions about those that rose or fell between two spans, and about the share of the top few together."""

from dataclasses import replace

from sqlparley.metrics.parts import rewrite
from sqlparley.metrics.query import (
    Aggregate,
    Among,
    Arithmetic,
    Comparison,
    Condition,
    Cut,
    During,
    Formula,
    Measure,
    MetricQuery,
)
from sqlparley.question.composing.draft import Draft
from sqlparley.question.composing.parts import Parts
from sqlparley.question.composing.pieces import percentage
from sqlparley.question.mentions import Cue


def direction_of(draft: Draft) -> str:
    """Whether the question speaks of a rise, "up", or a fall, "down". Empty for both or neither."""
    said = {sense.about for _, sense in draft.senses if isinstance(sense, Cue) and sense.kind == "growth"}
    said |= {each.sense.about for each in draft.each("growth")}
    said.discard("")
    return said.pop() if len(said) == 1 else ""


def only_the_movers(draft: Draft, parts: Parts, query: MetricQuery, direction: str) -> MetricQuery:
    """For "which products sold less in 2025 than in 2024"."""
    is_of_spans = len(query.sides) == 2 and all(isinstance(side.where[0], During) for side in query.sides)
    asks_which = any(not each.cue for each in parts.groupings) and not query.cut and not query.having
    if not (direction and is_of_spans and asks_which and draft.decide("only the movers", 0.0, 0.5)):
        return query
    measure = query.measures[0]
    later, earlier = (_narrowed(measure.formula, side.where) for side in query.sides)
    change = Measure(Arithmetic("-", later, earlier), format=measure.format)
    measures = (Measure(later, format=measure.format), Measure(earlier, format=measure.format), change)
    having = (Comparison(later, ">" if direction == "up" else "<", earlier),)
    return replace(query, measures=measures, sides=(), having=having, cut=Cut(lowest=direction == "down", by=2))


def top_few_together(draft: Draft, query: MetricQuery) -> MetricQuery:
    """For "what share of revenue comes from our ten biggest customers"."""
    is_of_a_few = query.cut and query.cut.count and query.cut.count > 1 and len(query.groups) == 1
    if not is_of_a_few or [each.kind for each in query.transforms] != ["share"] or query.having:
        return query
    kinds = [sense.kind for _, sense in draft.senses if isinstance(sense, Cue) and sense.kind in ("rate", "rank")]
    asks_for_a_share = kinds[:1] == ["rate"] or draft.is_chinese
    if not draft.decide("the top few together", *((0.0, 0.6) if asks_for_a_share else (0.9, 0.0))):
        return query
    total = query.measures[0].formula
    members = Among(replace(query, measures=query.measures[:1], transforms=()))
    share = Measure(percentage(_narrowed(total, (members,)), total), format="percent")
    return MetricQuery((share,), where=query.where, when=query.when)


def _narrowed(formula: Formula, where: tuple[Condition, ...]) -> Formula:
    def narrowed(part: object) -> object:
        return replace(part, where=(*part.where, *where)) if isinstance(part, Aggregate) else part

    return rewrite(formula, narrowed)
