"""Two rates that are set against each other must share their row or their column."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise, product

from sqlparley.results.claims.figures import Figures, Source
from sqlparley.results.claims.sentences import Doubt, Sentence

_AGAINST = re.compile(r"\b(against|versus|vs\.?|compared (with|to)) $", re.IGNORECASE)


def check_pairs(sentence: Sentence, figures: Figures) -> Iterator[Doubt]:
    for first, second in pairwise(sentence.numerals):
        is_a_pair = first.is_percent and second.is_percent and _AGAINST.search(second.before)
        if is_a_pair and _are_unrelated(figures.sources.get(first, ()), figures.sources.get(second, ())):
            yield sentence.doubt(first.start, second.end, "these two figures are from different columns")


def _are_unrelated(firsts: Sequence[Source], seconds: Sequence[Source]) -> bool:
    """Whether both are cells of one result, wherever they may come from, and never of one row or one column."""
    for one, other in product(firsts, seconds):
        if not (one.cell and other.cell) or one.table is not other.table:
            return False
        if one.series is other.series or one.cell.row == other.cell.row:
            return False
    return bool(firsts and seconds)
