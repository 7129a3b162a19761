"""Figures too exact to be chance. These count as worked out from a result, with no word to announce them."""

from collections.abc import Iterator
from itertools import combinations, permutations

from sqlparley.results.claims.derived import AVERAGE, Derived
from sqlparley.results.claims.numerals import Numeral
from sqlparley.results.claims.series import Series, Table

CHANCE = 0.01  # that a wrong figure is let through
SPREAD = 5  # the natural logarithm of the range over which the candidates roughly lie
MOST_ROWS = 40


def exact_figures(table: Table, numeral: Numeral, *, names_a_pair: bool) -> Iterator[Derived]:
    """Each kind of sum is tried only if it has few enough candidates for the figure's precision.

    Where the sentence names a pair of rows, the difference of some other pair doesn't bear it out.
    """
    if not numeral.value or not table.series or len(table.result.rows) > MOST_ROWS or table.result.truncated:
        return
    kinds = [_of_totals, _within_rows, _of_runs]
    if AVERAGE.search(numeral.sentence):
        kinds.append(_means_of_runs)
    if not names_a_pair:
        kinds.append(_of_pairs)
    for kind in kinds:
        candidates = [each for each in kind(table) if each[1] == numeral.is_percent]
        if len(candidates) * numeral.coarseness / numeral.value / SPREAD <= CHANCE:
            yield from candidates


def _of_totals(table: Table) -> Iterator[Derived]:
    totals = [sum(cell.value for cell in series.parts) for series in table.series if series.field.adds_up]
    for one, other in permutations(totals, 2):
        yield from _of_two(one, other)


def _within_rows(table: Table) -> Iterator[Derived]:
    for over, under in permutations(table.series[:8], 2):
        for one, other in zip(over.cells, under.cells, strict=False):
            yield from _of_two(one.value, other.value)


def _of_pairs(table: Table) -> Iterator[Derived]:
    for series in table.series:
        for one, other in combinations(series.parts[:MOST_ROWS], 2):
            yield from ((one.value - other.value, False), (one.value + other.value, False))


def _of_runs(table: Table) -> Iterator[Derived]:
    for series in table.series:
        for run in _runs(series):
            yield sum(run), False
            if series.field.is_share:
                yield from ((sum(run) * scale, True) for scale in series.percent_scales)


def _means_of_runs(table: Table) -> Iterator[Derived]:
    return ((sum(run) / len(run), False) for series in table.series for run in _runs(series))


def _runs(series: Series) -> Iterator[list[float]]:
    """Rows that follow each other, such as the summer months or the weekend."""
    values = [cell.value for cell in series.parts[:MOST_ROWS]]
    return (values[start : last + 1] for start, last in combinations(range(len(values)), 2))


def _of_two(one: float, other: float) -> Iterator[Derived]:
    yield one - other, False
    if other:
        yield from ((one / other, False), (100 * one / other, True), (100 * (one - other) / other, True))
