"""Fits the reader's three linear models. Nothing is random, so the same examples give the same weights."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.sparse import csr_array
from scipy.special import expit

from benchmarks.reader.labelling import Example
from sqlparley.question.features import Features
from sqlparley.question.scoring import Weights, in_context

Vector = NDArray[np.float64]

FEWEST_DATABASES = 5
READINGS_SIGHTED = 5
FOLDS = 4
FREE = ("bias", "cost", "share", "log share")  # weights that nothing pulls towards zero
RANK_PENALTY, RIGHT_PENALTY, LACK_PENALTY = 2.0, 15.0, 3.0


def fit(examples: Sequence[Example]) -> Weights:
    """The chances are fitted on rankings that never saw the database, as they won't have in use."""
    names = _common_features(examples)
    judged: list[tuple[Features, bool]] = []
    lacking: list[tuple[Features, bool]] = []
    for seen, unseen in _folds(examples):
        rank = _fit_ranking(seen, names)
        for example in unseen:
            best = in_context(example.evidence, rank)[:1]
            judged += [(features, example.right[at]) for at, features in best]
            lacking.append((best[0][1] if best else example.evidence.question | {"bias": 1}, not example.gold_sql))
    right, lacks_data = _fit_logistic(judged, names, RIGHT_PENALTY), _fit_logistic(lacking, names, LACK_PENALTY)
    return Weights(_fit_ranking(examples, names), right, lacks_data)


def held_out(examples: Sequence[Example]) -> Iterator[tuple[Example, Weights]]:
    """Each example with weights that were fitted on other databases."""
    for seen, unseen in _folds(examples):
        weights = fit(seen)
        yield from ((example, weights) for example in unseen)


def _folds(examples: Sequence[Example]) -> Iterator[tuple[list[Example], list[Example]]]:
    """For each part of the databases, the examples of the others and its own."""
    databases = sorted({example.database for example in examples})
    for fold in range(FOLDS):
        own = set(databases[fold::FOLDS])
        seen = [each for each in examples if each.database not in own]
        unseen = [each for each in examples if each.database in own]
        yield seen, unseen


def _fit_ranking(examples: Sequence[Example], names: list[str]) -> dict[str, float]:
    """Makes the right readings of each question as likely as can be, among all of its readings."""
    examples = [example for example in examples if any(example.right)]
    matrix = _matrix([features for example in examples for features in example.evidence.readings], names)
    question = np.repeat(np.arange(len(examples)), [len(example.right) for example in examples])
    is_right = np.array([right for example in examples for right in example.right])

    def loss(weights: Vector) -> tuple[float, Vector]:
        odds = np.exp(np.clip(matrix @ weights, -200, 200))
        of_all, of_right = np.bincount(question, odds), np.bincount(question, odds * is_right)
        slopes = odds / of_all[question] - odds * is_right / of_right[question]
        return float(np.log(of_all / of_right).sum()), slopes @ matrix

    return _minimised(loss, names, RANK_PENALTY)


def _fit_logistic(rows: Sequence[tuple[Features, bool]], names: list[str], penalty: float) -> dict[str, float]:
    matrix = _matrix([features for features, _ in rows], names)
    truth = np.array([is_so for _, is_so in rows], dtype=float)

    def loss(weights: Vector) -> tuple[float, Vector]:
        scores = matrix @ weights
        return float((np.logaddexp(0, scores) - truth * scores).sum()), (expit(scores) - truth) @ matrix

    return _minimised(loss, names, penalty)


def _matrix(rows: Sequence[Features], names: Sequence[str]) -> csr_array:
    column_of = {name: at for at, name in enumerate(names)}
    cells = []
    for at, row in enumerate(rows):
        cells += [(value, at, column_of[name]) for name, value in row.items() if name in column_of]
    values, row_numbers, columns = zip(*cells, strict=True)
    return csr_array((values, (row_numbers, columns)), shape=(len(rows), len(names)), dtype=float)


def _common_features(examples: Sequence[Example]) -> list[str]:
    """Those seen with several databases. A rarer one would only remember its questions."""
    databases: dict[str, set[str]] = defaultdict(set)
    for example in examples:
        for features in (example.evidence.question, *example.evidence.readings[:READINGS_SIGHTED]):
            for name in features:
                databases[name].add(example.database)
    return sorted({name for name, seen in databases.items() if len(seen) >= FEWEST_DATABASES} | set(FREE))


def _minimised(loss: Callable[[Vector], tuple[float, Vector]], names: list[str], penalty: float) -> dict[str, float]:
    pulls = np.array([0.01 if name in FREE else penalty for name in names])

    def penalised(weights: Vector) -> tuple[float, Vector]:
        value, slopes = loss(weights)
        return value + float(pulls @ weights**2) / 2, slopes + pulls * weights

    found = minimize(penalised, np.zeros(len(names)), jac=True, method="L-BFGS-B").x
    return {name: round(float(weight), 3) for name, weight in zip(names, found, strict=True) if abs(weight) >= 0.005}
