"""Composes a question's mentions into the metric queries that they may mean, each with the costs of reading it so.

A draft starts as a row of items, one for each mention. The STEPS join neighbours into larger pieces, and `assemble`
fits the pieces together. For "top 3 cities by average price":

    mentions   top | 3 | cities | by | average | price
    pieces     Rank(high, 3) | the column city | Figure(avg, price)
    query      the average price, grouped by city, cut to the highest 3

Wherever words can be taken in several ways, as "by" can here, the draft chooses one and is charged a cost under a
named reason. A cost says how unusual the choice is: 0 for the usual one, and about 2 for a long shot. A word that is
left unused costs too. The costs order the search here. Their reasons are also features by which `scoring` ranks the
candidates, so the weights must be fitted again when a reason is renamed or a cost is changed.
"""

import heapq
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from sqlparley.metrics.query import Query
from sqlparley.question.composing import (
    absence,
    adjusting,
    alternatives,
    arithmetic,
    comparatives,
    comparisons,
    counts,
    durations,
    figures,
    filters,
    groups,
    lookups,
    negation,
    ranks,
    rates,
    returning,
    senses,
    states,
    streaks,
    units,
    whom,
)
from sqlparley.question.composing.assembly import assemble
from sqlparley.question.composing.draft import DeadEndError, Draft, Setting
from sqlparley.question.composing.furnishing import furnished
from sqlparley.question.cutting import cost_of_cut
from sqlparley.question.mentions import Mention, Sense

MOST_DRAFTS = 160
DEAD_END = 2.0
MARGIN = 2.5  # a reading that costs this much more than the best is not looked for

# Each joins neighbouring items into larger ones, and so depends on those before it.
STEPS = (
    senses.choose_senses,
    streaks.find_streak,
    whom.find_whom,
    durations.find_durations,
    figures.find_figures,
    adjusting.find_adjustments,
    comparatives.find_comparatives,
    states.find_awaited,
    filters.find_filters,
    negation.find_excluded_times,
    states.find_ongoing,
    groups.find_groups,
    ranks.find_ranks,
    figures.apply_functions,
    counts.find_counts,
    comparisons.find_comparisons,
    alternatives.find_alternatives,
    units.convert_units,
    lookups.find_lookups,
    arithmetic.find_arithmetic,
    absence.find_absences,
    negation.find_excluded_filters,
    returning.find_returning,
    rates.find_rates,
)


@dataclass(frozen=True)
class Candidate:
    query: Query
    costs: dict[str, float]  # by reason
    senses: tuple[tuple[Mention, Sense | None], ...]  # what each mention was taken for
    is_follow_up: bool

    @property
    def cost(self) -> float:
        return sum(self.costs.values())


class _Way(NamedTuple):
    """A draft that is yet to be tried."""

    priority: float  # midway between its bound and what the draft that it differs from came to
    bound: float  # what it will cost at least
    cut: int
    choices: tuple[int, ...]


def compose(cuts: Sequence[Sequence[Mention]], setting: Setting) -> list[Candidate]:
    """The cheapest first.

    The steps take the likeliest option wherever they have a choice. They are then run again with other options, those
    that add the least cost first.
    """
    waiting = [_Way(cost_of_cut(cut), cost_of_cut(cut), at, ()) for at, cut in enumerate(cuts)]
    heapq.heapify(waiting)
    found: dict[Query, Candidate] = {}
    least = float("inf")
    for _ in range(MOST_DRAFTS):
        if not waiting or waiting[0].priority > least + MARGIN:
            break
        way = heapq.heappop(waiting)
        draft = Draft(cuts[way.cut], setting, way.choices)
        total = way.bound + DEAD_END
        with suppress(DeadEndError):
            for step in STEPS:
                step(draft)
            query = assemble(draft)
            total = sum(draft.costs.values())
            if query not in found or total < found[query].cost:
                shown = furnished(draft, query)
                found[query] = Candidate(shown, dict(draft.costs), tuple(draft.senses), draft.is_follow_up)
                least = min(least, total)
        for extra, other_choices in draft.other_ways():
            heapq.heappush(waiting, _Way((way.bound + total) / 2 + extra, way.bound + extra, way.cut, other_choices))
    return sorted(found.values(), key=lambda candidate: candidate.cost)
