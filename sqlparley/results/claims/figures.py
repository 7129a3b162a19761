"""Holds each figure of a sentence against the row and the column that it is said of."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import permutations

from sqlparley.results.charts.nouns import spoken
from sqlparley.results.charts.times import Moment
from sqlparley.results.charts.wording import number_text
from sqlparley.results.claims.asides import is_an_aside
from sqlparley.results.claims.derived import Derived, between, derived_from
from sqlparley.results.claims.evidence import Evidence
from sqlparley.results.claims.exact import exact_figures
from sqlparley.results.claims.numerals import Numeral
from sqlparley.results.claims.periods import holds
from sqlparley.results.claims.sentences import Clause, Doubt, Name, Sentence, filter_of, label_text, series_named
from sqlparley.results.claims.series import TIME, Cell, Filter, Series, Table, stems_in

MOST_OPERANDS = 6

_PAIRED = re.compile(r"respectively|分别", re.IGNORECASE)
_ANOTHER_ROW = re.compile(
    r"\b(others?|next|rest|previous\w*|prior|earlier|later|following|last|elsewhere|peak|low|high|\w{3,}est|then|only"
    r"|second|third|runner|no|never|rang\w+|between|ago)\b|其[他余次]|上[月年周季期]|去年|最|随后",
    re.IGNORECASE,
)
_NOUN_AFTER = re.compile(r" ([a-z]+)(?= *$|[.,;:)(]| +(?:\(|(?:in|from|for|on|at|and|during|with)\b))")
_GOES_ON = re.compile(r"(?: \([^)]*\))? (?!(?:in|from|for|on|at|and|during|with|this|last|so)\b)[a-z]")
_NOUN_BEFORE = re.compile(r"(\w+?)(?: (?:of|was|were|is|are)|:| ?[为是达]) *$")
_SAME_SUBJECT = re.compile(r"\W*(at|with|to|from|by|on|[为达仅只有至]*)\W*(just|only|about)?\W*")
_ANNOUNCED = re.compile(
    r"\b(more|less|by|of|than|times|(few|high|low|larg|small|great|bigg|long|short|fast|slow|cheap)er)\b|[多少了倍]"
)
_DENIED = re.compile(r"\b(no|not|until|before|next|will)\b|n't|没有|未", re.IGNORECASE)


@dataclass(frozen=True)
class Source:
    """Where a figure comes from. One that is worked out has no series and no cell."""

    table: Table
    value: float
    series: Series | None = None
    cell: Cell | None = None


@dataclass
class Figures:
    """What became of the figures of one sentence."""

    sources: dict[Numeral, list[Source]] = field(default_factory=dict)
    doubts: list[Doubt] = field(default_factory=list)

    def series_in(self, table: Table, clause: Clause) -> list[Series]:
        """Those that the clause quotes, or that a phrase such as ", with 350" right after it does."""
        near = (
            sources
            for numeral, sources in self.sources.items()
            if clause.start <= numeral.start and _SAME_SUBJECT.fullmatch(numeral.before[clause.end :])
        )
        found = (source for sources in near for source in sources if source.table is table)
        return list(dict.fromkeys(source.series for source in found if source.series))


def check_figures(sentence: Sentence, evidence: Evidence, before: Figures) -> Figures:
    """`before` is what became of the sentence before, whose figures this one may build on."""
    figures = Figures(doubts=list(_unknown_dates(sentence, evidence)))
    quoted = {numeral: list(_cells_like(numeral, evidence)) for numeral in sentence.numerals}
    unsettled = []
    for numeral in sentence.numerals:
        sources = [source for source in quoted[numeral] if _is_said_of(source, numeral, sentence, quoted)]
        if not sources and not quoted[numeral]:
            sources = list(_worked_out(numeral, sentence, evidence, is_unquoted=True))
        if is_an_aside(numeral, evidence.most_rows) and not any(source.cell for source in sources):
            continue
        if sources:
            figures.sources[numeral] = sources
        elif not _matching(numeral, [*evidence.given_figures, *(() if quoted[numeral] else evidence.said_figures)]):
            unsettled.append(numeral)
    for numeral in unsettled:
        sources = list(_from_stated(numeral, evidence, [figures, before]))
        if not sources and quoted[numeral]:
            sources = list(_as_a_result(numeral, sentence, evidence, quoted[numeral]))
        if sources:
            figures.sources[numeral] = sources
        else:
            figures.doubts.append(_doubt(numeral, sentence, evidence, quoted[numeral]))
    return figures


def _matching(numeral: Numeral, figures: Iterable[Derived]) -> list[float]:
    low, high = numeral.bounds
    return [value for value, is_percent in figures if is_percent == numeral.is_percent and low <= abs(value) <= high]


def _cells_like(numeral: Numeral, evidence: Evidence) -> Iterator[Source]:
    low, high = numeral.bounds
    for table in evidence.tables:
        for series in table.series:
            for scale in series.percent_scales if numeral.is_percent else (1,):
                cells = (cell for cell in series.cells if low <= abs(cell.value * scale) <= high)
                yield from (Source(table, cell.value * scale, series, cell) for cell in cells)


def _worked_out(numeral: Numeral, sentence: Sentence, evidence: Evidence, is_unquoted: bool) -> Iterator[Source]:
    for table in evidence.tables:
        found = _matching(numeral, derived_from(table, sentence, numeral))
        if not found and is_unquoted:
            names_a_pair = any(len(labels) == 2 for labels in filter_of(sentence.names[table]).values())
            found = _matching(numeral, exact_figures(table, numeral, names_a_pair=names_a_pair))
        yield from (Source(table, value) for value in _one_of_each_sign(found))


def _one_of_each_sign(values: list[float]) -> list[float]:
    return list({value > 0: value for value in values}.values())


def _as_a_result(numeral: Numeral, sentence: Sentence, evidence: Evidence, quoted: list[Source]) -> Iterator[Source]:
    """A difference or a share may happen to equal a cell. The subject's own cell under another noun is no such case."""
    clause = sentence.clause_at(numeral.start)
    subjects = {table: filter_of(sentence.subject_of(clause, table)) for table in evidence.tables}
    if any(each.cell and each.cell.is_in(subjects[each.table]) for each in quoted):
        return
    having_the_subject = [table for table, subject in subjects.items() if subject.keys() - {TIME}]
    is_announced = numeral.is_percent or _ANNOUNCED.search(clause.text)
    values = [abs(each.value) for each in quoted]
    for source in _worked_out(numeral, sentence, evidence, is_unquoted=False):
        if source.table in (having_the_subject or evidence.tables) and (
            is_announced or abs(source.value) not in values
        ):
            yield source


def _from_stated(numeral: Numeral, evidence: Evidence, known: list[Figures]) -> Iterator[Source]:
    """From figures that are borne out already, or that are the only one in their result."""
    stated = [(each.is_percent, sources[0]) for figures in known for each, sources in figures.sources.items()]
    stated += [
        (False, Source(table, series.cells[0].value))
        for table in evidence.tables
        for series in table.series
        if len(table.series) == len(series.cells) == 1
    ]
    for are_percentages in (False, True):
        operands = [source for is_percent, source in stated if is_percent == are_percentages][:MOST_OPERANDS]
        values = list(dict.fromkeys(abs(source.value) for source in operands))
        derived = list(between(values, numeral))
        if len(values) == 2:  # too few to need a word that announces the sum
            derived += [(values[0] - values[1], False), *((a / b, False) for a, b in permutations(values) if b)]
        derived += [(value, True) for value, _ in derived if are_percentages]  # a difference in points
        for value in _one_of_each_sign(_matching(numeral, derived)):
            yield from (Source(table, value) for table in dict.fromkeys(source.table for source in operands))


def _is_said_of(source: Source, numeral: Numeral, sentence: Sentence, quoted: dict[Numeral, list[Source]]) -> bool:
    assert source.cell
    wanted = _rows_meant(source, numeral, sentence, quoted)
    return source.cell.is_in(wanted) and not _column_meant(source, numeral, sentence)


def _rows_meant(source: Source, numeral: Numeral, sentence: Sentence, quoted: dict[Numeral, list[Source]]) -> Filter:
    """The rows that a figure is said of, but only where the sentence leaves no room for another reading."""
    clause, table = sentence.clause_at(numeral.start), source.table
    if _PAIRED.search(sentence.text):
        return filter_of(sentence.names[table])
    own = sentence.names_in(clause, table)
    is_open = clause.compares or _ANOTHER_ROW.search(clause.text)
    names = own if is_open else sentence.subject_of(clause, table)
    names = [name for name in names if not _is_its_unit(name, numeral)]

    def has_its_figure(name: Name) -> bool:
        """Then a second figure from the same column is of something else, which may go by another word."""
        elsewhere = (each for other, found in quoted.items() if other != numeral for each in found)
        same_column = (each.cell for each in elsewhere if each.cell and each.series is source.series)
        return any(cell.is_in(filter_of([*names, name])) for cell in same_column)

    taken = {name.dimension for name in names if has_its_figure(name) and not _is_beside(name, numeral)}
    return filter_of(name for name in names if name.dimension not in taken)


def _is_its_unit(name: Name, numeral: Numeral) -> bool:
    """In "1,823 leads never book", the row called Lead only lends its name to what is counted."""
    written = numeral.sentence[name.start : name.end]
    is_a_plural = written.islower() and written.endswith("s") and written not in map(str.lower, map(str, name.labels))
    is_counted = name.start == numeral.end + 1 or numeral.sentence[: name.start].endswith(" of ")
    return is_counted and is_a_plural and bool(_GOES_ON.match(numeral.sentence, name.end))


def _is_beside(name: Name, numeral: Numeral) -> bool:
    gap = numeral.sentence[name.end : numeral.start] if name.end <= numeral.start else "far"
    return not gap.strip(" (（:：")


def _column_meant(source: Source, numeral: Numeral, sentence: Sentence) -> Series | None:
    """Another column of the table, if the figure has its name beside it and the clause has no word of its own."""
    assert source.series
    clause = sentence.clause_at(numeral.start)
    after = _NOUN_AFTER.match(sentence.text[: clause.end], numeral.end)
    before = _NOUN_BEFORE.search(sentence.text[clause.start : numeral.start])
    beside = after or before
    noun = stems_in(beside[1] if beside else "")
    if numeral.is_percent or source.series.stems & stems_in(sentence.text) or not source.series.stems:
        return None
    is_part = re.search(r"\b(lost|los\w+|gained|won|added|new|only|just)\b", clause.text, re.IGNORECASE)
    return next((each for each in source.table.series if each.stems and each.stems <= noun and not is_part), None)


def _doubt(numeral: Numeral, sentence: Sentence, evidence: Evidence, quoted: list[Source]) -> Doubt:
    """It gives the right figure where only one can be meant."""
    clause, meant = sentence.clause_at(numeral.start), set()
    for source in quoted:
        series = _column_meant(source, numeral, sentence) or source.series
        assert series
        meant.update(series.within(filter_of(sentence.subject_of(clause, source.table))))
    if not quoted and not numeral.is_percent and len(sentence.numerals) == 1:
        for table in evidence.tables[:1]:
            for series in series_named(clause.text, table) or table.series:
                meant.update(series.within(filter_of(sentence.subject_of(clause, table))))
    if len(meant) == 1 and not numeral.is_percent:
        value = number_text(meant.pop().value)
        return sentence.doubt(numeral.start, numeral.end, "the result has {}", value)
    if len(quoted) == 1 and (owner := _owner_of(quoted[0])):
        return sentence.doubt(numeral.start, numeral.end, "in the result this is {}", owner)
    if quoted:
        return sentence.doubt(numeral.start, numeral.end, "this figure is of something else")
    return sentence.doubt(numeral.start, numeral.end, "not found in the results")


def _owner_of(source: Source) -> str:
    """The row and the column of a figure: "Leeds, churn rate"."""
    assert source.cell
    assert source.series
    labels = [label_text(source.cell.labels[dimension]) for dimension in source.series.dimensions[:2]]
    return ", ".join(filter(None, [*labels, spoken(source.series.name)]))


def _unknown_dates(sentence: Sentence, evidence: Evidence) -> Iterator[Doubt]:
    """A day or a year. The first and last days of a month are how prose spells out a period."""
    for period in sentence.periods if not _DENIED.search(sentence.text) else ():
        moment = period.moment
        if moment.day in (1, 28, 29, 30, 31):
            is_known = not moment.year or any(each.year == moment.year for each in evidence.moments)
        elif moment.day:
            is_known = any(holds(moment, each) for each in evidence.moments)
        else:
            is_known = not moment.year or any(holds(Moment(moment.year), each) for each in evidence.moments)
        cells = (cell for table in evidence.tables for series in table.series for cell in series.cells)
        if not is_known and not any(cell.value == moment.year for cell in cells):
            yield sentence.doubt(period.start, period.end, "this date is not in the results")
