"""Checks the claims in a model's prose against the results.

A claim is a figure, a ranking such as "most", or a movement such as "rose". Each is doubted only where the results
contradict it or lack it under every plain reading, since a right answer that is doubted costs trust too.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from sqlparley.core.language import Language
from sqlparley.core.turn import Result
from sqlparley.results.claims.derived import FEW
from sqlparley.results.claims.evidence import Evidence
from sqlparley.results.claims.figures import Figures, Source, check_figures
from sqlparley.results.claims.movements import check_movements
from sqlparley.results.claims.pairs import check_pairs
from sqlparley.results.claims.rankings import check_rankings
from sqlparley.results.claims.sentences import Doubt, Sentence, sentences_in, series_named
from sqlparley.results.claims.series import TIME, Table

__all__ = ["Doubt", "Evidence", "Review", "doubts_in", "marked", "review", "speaks_of"]

LONG_RESULT = 100  # rows


@dataclass(frozen=True)
class Review:
    doubts: tuple[Doubt, ...]
    sources: tuple[Result, ...]  # those that the prose draws on, in the order in which it does
    sound_sentences: int  # those with no doubt in them
    quoted: Mapping[str, Counter[str]]  # by a result's query: how often the prose quotes each of its columns


def review(prose: str, evidence: Evidence) -> Review:
    """Where several results hold the same figure, the one that comes first in `evidence` is taken for its source."""
    doubts: list[Doubt] = []
    sources: list[Table] = []
    quoted: defaultdict[str, Counter[str]] = defaultdict(Counter)
    figures, sound = Figures(), 0
    for sentence in sentences_in(prose, evidence.tables):
        figures = check_figures(sentence, evidence, figures)
        found = [*figures.doubts, *check_rankings(sentence, figures), *check_movements(sentence, figures)]
        found += check_pairs(sentence, figures)
        doubts += found
        sound += not found
        for candidates in _candidates(sentence, figures):
            if not any(table in sources for table in candidates):
                sources.append(candidates[0])
        for found_in in figures.sources.values():
            for sql, label in {(each.table.result.sql, each.series.field.label) for each in found_in if each.series}:
                quoted[sql][label] += 1
    ordered = sorted(dict.fromkeys(doubts), key=lambda doubt: doubt.end)
    return Review(tuple(ordered), tuple(table.result for table in sources), sound, dict(quoted))


def speaks_of(prose: str, result: Result) -> bool:
    """Whether it names one of the result's rows or columns."""
    table = Table(result)
    return bool(series_named(prose, table)) or any(sentence.names[table] for sentence in sentences_in(prose, [table]))


def doubts_in(prose: str, evidence: Evidence) -> tuple[Doubt, ...]:
    return review(prose, evidence).doubts


def marked(prose: str, doubts: Sequence[Doubt], language: Language) -> str:
    """The answer, with the reason for the doubt after each doubted claim."""
    for doubt in reversed(doubts):
        reason = " ".join(doubt.reason.into(language).replace("]", ")").replace("*", "").split())
        prose = f"{prose[: doubt.end]} [⚠ {reason}]{prose[doubt.end :]}"
    return prose


def _telling(sources: Sequence[Source]) -> list[Table]:
    """Their tables, but for a long one that holds the figure many times: some of its cells would match nearly any."""
    matches = Counter(source.table for source in sources)
    return [table for table, count in matches.items() if count <= FEW or len(table.result.rows) <= LONG_RESULT]


def _candidates(sentence: Sentence, figures: Figures) -> list[list[Table]]:
    """For each figure, the tables that it may come from; in a sentence with none, for each name."""
    if figures.sources:
        return list(filter(None, map(_telling, figures.sources.values())))
    tables: dict[int, list[Table]] = {}
    for table, names in sentence.names.items():
        for name in names:
            if name.dimension != TIME or len(table.result.rows) > 1:
                tables.setdefault(name.start, []).append(table)
    return [tables[start] for start in sorted(tables)]
