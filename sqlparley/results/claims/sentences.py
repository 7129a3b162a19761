"""Cuts prose into sentences and clauses, and finds the rows and columns that each speaks of."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from sqlparley.core.language import Text
from sqlparley.core.translation import in_both
from sqlparley.results.charts.times import Moment
from sqlparley.results.claims.numerals import Numeral, numerals_in
from sqlparley.results.claims.periods import Period, holds, periods_in
from sqlparley.results.claims.series import BAND, TIME, Filter, Label, Series, Table, stems_in, tokens_in

LONGEST_NAME = 14  # words, or Chinese characters

_SENTENCE_END = re.compile(r"(?<=[.!?])(?<!vs\.)(?<!e\.g\.)(?<!i\.e\.)(?<!approx\.)\s+(?=[^a-z\s])|[。！？\n]")
_NOT_PROSE = re.compile(r"```.*?(```|\Z)|`[^`\n]*[a-zA-Z(][^`\n]*`|https?://[!-~]+|\*+", re.DOTALL)
_LIST_NUMBER = re.compile(r"^[ #>-]*\d{1,2}(?:\.(?= )|[)、])|(?<![\w.,(（])\d[)）、]", re.MULTILINE)
_COMPARING = r"from|than|versus|vs|against|compared (?:with|to)|ahead of|behind|followed by|after|before|since"
_BREAK = re.compile(
    rf"(?:,(?!\d{{3}})|[;，；、—]|(?=\b(?:{_COMPARING}|and|but|while|whereas|though|although|which|where|so)\b)"
    r"|(?=[而但]|其次|[高低多少]于|(?<![环同占])比(?![例重率])))",
    re.IGNORECASE,
)
_COMPARES = re.compile(rf"\W*(?:(?:{_COMPARING}|(?:up|down) (?:from|on))\b|比|较|[高低多少]于|其次)", re.IGNORECASE)
_TO = re.compile(r"\bto\b")
_ARTICLE = re.compile(r"(^\W*)A (?!\w+(ed|s)\b|had\b|won\b|and\b)")


@dataclass(frozen=True)
class Doubt:
    """A claim that the results don't bear out, and where it stands."""

    start: int
    end: int
    reason: Text


@dataclass(frozen=True)
class Name:
    """Words that pick rows of a table: a value, or a period and the labels within it."""

    start: int
    end: int
    dimension: str
    labels: frozenset[Label]


@dataclass(frozen=True)
class Clause:
    start: int
    end: int
    text: str

    @property
    def compares(self) -> bool:
        """Whether it brings in something else to compare with, so that it has not the subject of the one before."""
        return bool(_COMPARES.match(self.text))


class Sentence:
    def __init__(self, text: str, offset: int, tables: Sequence[Table], previous: "Sentence | None") -> None:
        self.text, self.offset, self.tables, self.previous = text, offset, tables, previous
        self.periods: list[Period] = periods_in(text)
        self.names = {table: _names(table, text, self.periods) for table in tables}

    @cached_property
    def numerals(self) -> list[Numeral]:
        """The sentence's numerals, except those within a date or a name."""
        taken = [(each.start, each.end) for each in self.periods] + [(each.start, each.end) for each in self._all_names]
        return [each for each in numerals_in(self.text) if not any(each.start < b and a < each.end for a, b in taken)]

    @cached_property
    def clauses(self) -> list[Clause]:
        cuts = {match.end() for match in _BREAK.finditer(self.text)}
        for start in re.finditer(r"\bfrom\b", self.text, re.IGNORECASE):
            cuts.update(match.start() for match in [_TO.search(self.text, start.end())] if match)
        taken = [(each.start, each.end) for each in self.periods] + [(each.start, each.end) for each in self._all_names]
        edges = sorted({0, len(self.text), *(cut for cut in cuts if not any(a < cut < b for a, b in taken))})
        clauses = (Clause(start, end, self.text[start:end]) for start, end in pairwise(edges))
        return [clause for clause in clauses if re.search(r"\w", clause.text)]

    @property
    def _all_names(self) -> list[Name]:
        return [name for names in self.names.values() for name in names]

    def clause_at(self, position: int) -> Clause:
        return next(clause for clause in self.clauses if position < clause.end)

    def names_in(self, clause: Clause, table: Table) -> list[Name]:
        return [name for name in self.names[table] if clause.start <= name.start < clause.end]

    def subject_of(self, clause: Clause, table: Table) -> list[Name]:
        """Its own names, and in each dimension that it doesn't name, those of the nearest clause before it."""
        names = self.names_in(clause, table)
        for earlier in reversed(self.clauses[: self.clauses.index(clause)]):
            known = {name.dimension for name in names}
            if not earlier.compares:
                names += [name for name in self.names_in(earlier, table) if name.dimension not in known]
        return names

    def doubt(self, start: int, end: int, reason: str, *values: object) -> Doubt:
        return Doubt(self.offset + start, self.offset + end, in_both(reason, *values))

    def doubt_of(self, clause: Clause, reason: str, *values: object) -> Doubt:
        start = clause.start + len(clause.text) - len(clause.text.lstrip())
        return self.doubt(start, clause.start + len(clause.text.rstrip(" ,.;:，；、")), reason, *values)


def sentences_in(prose: str, tables: Sequence[Table]) -> Iterator[Sentence]:
    """Code, addresses, list numbers and emphasis are blanked out, so that every position stays as it is in `prose`."""
    text = _NOT_PROSE.sub(_blank, prose)
    if any(mark.strip(" #>-.)）、") == "1" for mark in _LIST_NUMBER.findall(text)):
        text = _LIST_NUMBER.sub(_blank, text)
    start, previous = 0, None
    for end, following in [*(match.span() for match in _SENTENCE_END.finditer(text)), (len(text), 0)]:
        if re.search(r"\w", text[start:end]):
            previous = Sentence(text[start:end], start, tables, previous)
            yield previous
        start = following


def _blank(match: re.Match[str]) -> str:
    return re.sub(r"[^\n]", " ", match[0])


def filter_of(names: Iterable[Name]) -> Filter:
    wanted: dict[str, frozenset[Label]] = {}
    for name in names:
        wanted[name.dimension] = wanted.get(name.dimension, frozenset()) | name.labels
    return wanted


def series_named(text: str, table: Table) -> list[Series]:
    """The closest only: "average order value" names avg_order_value, and not orders too."""
    stems = stems_in(text)
    matched = {series: series.stems & stems for series in table.series}
    return [series for series, own in matched.items() if own and not any(own < other for other in matched.values())]


def label_text(label: Label) -> str:
    if isinstance(label, str):
        return label
    parts = [label.year or "", label.half and f"H{label.half}", label.quarter and f"Q{label.quarter}"]
    parts += [label.week and f"W{label.week:02}", label.month and f"{label.month:02}", label.day and f"{label.day:02}"]
    return "-".join(str(part) for part in parts if part) or f"#{label.weekday}"


def _names(table: Table, text: str, periods: Sequence[Period]) -> list[Name]:
    names = list(_values(table, text))
    moments = {cell.labels.get(TIME) for series in table.series for cell in series.cells}
    for period in periods:
        within = frozenset(each for each in moments if isinstance(each, Moment) and holds(period.moment, each))
        if within and not any(name.start <= period.start < name.end for name in names):
            names.append(Name(period.start, period.end, TIME, within))
    return sorted(names, key=lambda name: name.start)


def _values(table: Table, text: str) -> Iterator[Name]:
    """The longest label at each place."""
    tokens, at = tokens_in(_ARTICLE.sub(r"\1  ", text)), 0
    while at < len(tokens):
        length = 1
        for end in range(min(len(tokens), at + LONGEST_NAME), at, -1):
            start, stop = tokens[at][0], tokens[end - 1][1]
            found = table.spellings.get(tuple(token for _, _, token in tokens[at:end]), [])
            found = [(name, label) for name, label in found if _is_written(label, text, start, stop, table)]
            for dimension in dict.fromkeys(name for name, _ in found):
                yield Name(start, stop, dimension, frozenset(label for name, label in found if name == dimension))
            if found:
                length = end - at
                break
        at += length


def _is_written(label: str, text: str, start: int, stop: int, table: Table) -> bool:
    """Whether words that have a label's stems do mean that label."""
    written = text[start:stop]
    if BAND.fullmatch(label):
        return bool(BAND.match(text, start))
    if len(label) <= 2:
        return label == written
    # Beside a step called "Visited", "visits" is still the column of that name.
    is_a_column = any(written.lower() == series.name.lower().replace("_", " ") for series in table.series)
    return written.lower() == label.lower() or not is_a_column
