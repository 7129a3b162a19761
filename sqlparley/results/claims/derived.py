"""The figures that a sentence may work out from results.

Among all the differences and shares of 25 rows nearly any number can be found. So only the rows that a clause is
about count, and only the kind of sum that the sentence's words announce.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, combinations, islice, permutations, product

from sqlparley.results.claims.numerals import Numeral, numerals_in
from sqlparley.results.claims.sentences import Clause, Name, Sentence, filter_of, series_named
from sqlparley.results.claims.series import BAND, TIME, Filter, Series, Table, stems_in

FEW = 4
MOST_SUBJECTS = 16

CHANGE = re.compile(
    r"\b(than|more|less|fewer|higher|lower|up|down|above|below|ahead|behind|gap|net|extra|lift|uplift|los[est]\w*"
    r"|r[io]s(e[ns]?|ing)|f[ae]ll\w*|gr[eo]w\w*|dip\w*|shr[aiu]nk\w*|add\w*|abandon\w*|leave|left|spread|swing|apart|shortfall|separat\w*"
    r"|points?"
    r"|(increas|decreas|declin|drop|differ|chang|gain|lead|exceed|jump|climb|improv|slip|trail|beat)\w*)\b"
    r"|[比差增减降涨跌升]|流失|[多少高低][了出]|[+−]|\(-",
    re.IGNORECASE,
)
_TOGETHER = re.compile(
    r"together|combined|total|overall|\b(sum|top|bottom|first|both|rest|remaining|others?|and|plus)\b|[共合总前其和与]",
    re.I,
)
_REST = re.compile(
    r"\b(rest|remaining|others?|los[est]\w*|leave|left|drop\w*|abandon\w*|retain\w*|retention|ke(ep|pt)\w*|not|stay\w*)\b"
    r"|n't|其[余他]|流失|留存|未",
    re.IGNORECASE,
)
AVERAGE = re.compile(r"\b(averag\w*|mean|median|typical\w*|per|each|an? (day|week|month|year))\b|均|每|单价", re.I)
_AS_AN_AVERAGE = re.compile(r"\b(averag(ed|es|ing)|average of)( about| around| roughly)?\W*$", re.IGNORECASE)
_NET = re.compile(r"\bnet\b|净", re.IGNORECASE)
_RATIO = re.compile(r"times\b|\d ?[x×]|ratio|-?fold|倍", re.IGNORECASE)
_OF_A_BASE = re.compile(r"\b(add|gain|los[est]|shed|drop|gap|differ)\w*[^.,;]*$", re.IGNORECASE)  # "added 5% of…"
_IN_POINTS = re.compile(r"point|\bp(p|ts)\b|百分点", re.IGNORECASE)
_FRACTION = re.compile(r"(?:\b(?:top|bottom|upper|lower) |[前后] ?)(?:half|一半|(?P<percent>\d+)%)", re.IGNORECASE)
_OF_ALL = re.compile(r"\s+of (the )?(total|all)\b")
_TOP = re.compile(r"(\b(top|first|largest|biggest|last|bottom) |[前后] ?)$", re.IGNORECASE)

Derived = tuple[float, bool]  # a value, and whether it is a percentage


def derived_from(table: Table, sentence: Sentence, numeral: Numeral) -> Iterator[Derived]:
    scope = _Scope(table, sentence, sentence.clause_at(numeral.start), numeral)
    for series in scope.series:
        for value, is_percent in _down_a_column(scope, series):
            yield value, is_percent
            if not is_percent:
                yield from ((value * scale, True) for scale in series.percent_scales)
    yield from _across_columns(scope)


def between(values: Sequence[float], numeral: Numeral) -> Iterator[Derived]:
    """From figures that the sentence states, or that stand alone in their results."""
    if len(values) > 1 and _TOGETHER.search(numeral.sentence):
        yield from ((sum(some), False) for count in (2, 3, len(values)) for some in combinations(values, count))
    for one, other in permutations(values, 2):
        yield from _compared(one, other, numeral)
        yield from _share(one, other, numeral)
        if other and AVERAGE.search(numeral.sentence):
            yield one / other, False


@dataclass(frozen=True)
class _Scope:
    """The rows of a table that a clause is about."""

    table: Table
    sentence: Sentence
    clause: Clause
    numeral: Numeral

    @cached_property
    def series(self) -> list[Series]:
        """All, but for a phrase such as ", up 5%", which is of the measure just named."""
        place = self.sentence.clauses.index(self.clause)
        if place and re.match(r"\W*(up|down) \S+ ?(on .*)?\W*$", self.clause.text):
            return series_named(self.sentence.clauses[place - 1].text, self.table) or self.table.series
        return self.table.series

    @cached_property
    def nearby(self) -> list[Name]:
        previous = self.sentence.previous
        return [*self.sentence.names[self.table], *self._in_part, *(previous.names[self.table] if previous else ())]

    @property
    def _in_part(self) -> list[Name]:
        """Labels that the sentence calls by one of their words: "support" for Customer Support."""
        stems = {each for each in stems_in(self.sentence.text) if len(each) > 3 or not each.isascii()}
        found = [labels for spelling, labels in self.table.spellings.items() if stems.intersection(spelling)]
        names = [Name(0, 0, dimension, frozenset([label])) for labels in found for dimension, label in labels]
        return names if len(names) <= FEW else []

    @cached_property
    def names(self) -> list[Name]:
        """In a dimension that the clause leaves open, whatever the sentence names; failing all, the last sentence."""
        own = self.sentence.subject_of(self.clause, self.table)
        named = {name.dimension for name in own}
        return [*own, *(each for each in self.sentence.names[self.table] if each.dimension not in named)] or self.nearby

    @cached_property
    def subjects(self) -> list[Filter]:
        """Each combination of the names, with and without each dimension."""
        options = [
            [None, *(name for name in self.names if name.dimension == dimension)] for dimension in filter_of(self.names)
        ]
        chosen = (filter_of(filter(None, names)) for names in product(*options))
        return list(islice(filter(None, chosen), MOST_SUBJECTS))

    def without_later_subjects(self, names: list[Name]) -> list[Name]:
        """In "Ayr has 26% and Bath has 71", Bath is no part of the 26%."""
        later = [clause for clause in self.sentence.clauses if clause.start >= self.clause.end]
        with_figures = {self.sentence.clause_at(numeral.start) for numeral in self.sentence.numerals}
        theirs = [name for each in later if each in with_figures for name in self.sentence.names_in(each, self.table)]
        taken = {name.labels for name in theirs} if self.has_own_name else set()
        return [name for name in names if name.labels not in taken]

    def span_in(self, series: Series) -> list[Filter]:
        """All periods from the first that the sentence names to the last, as in "from January to June"."""
        named = filter_of(self.sentence.names[self.table]).get(TIME, frozenset())
        places = [at for at, period in enumerate(series.periods) if period in named]
        if len(places) < 2:
            return []
        return [{**filter_of(self.names), TIME: frozenset(series.periods[places[0] : places[-1] + 1])}]

    @property
    def is_an_average(self) -> bool:
        """Whether the figure is introduced as one, and so is no change between two rows."""
        return bool(_AS_AN_AVERAGE.search(self.numeral.before)) and not CHANGE.search(self.clause.text)

    @property
    def announces_a_change(self) -> bool:
        """Whether the figure's own clause does, or the one before it where this one has no subject of its own."""
        place = self.sentence.clauses.index(self.clause)
        start = self.clause.start if self.has_own_name else self.sentence.clauses[max(place - 1, 0)].start
        near = self.sentence.text[start : self.clause.end + len("than")]
        return self.numeral.is_a_change or bool(CHANGE.search(near) or _IN_POINTS.search(self.sentence.text))

    @property
    def sets_two_apart(self) -> bool:
        """Whether a row or an average is named after the figure, as in "is 80% of Leeds's"."""
        names_a_row = any(name.start > self.numeral.end for name in self.sentence.names[self.table])
        return names_a_row or bool(AVERAGE.search(self.numeral.after))

    @property
    def has_own_name(self) -> bool:
        return any(name.dimension != TIME for name in self.sentence.names_in(self.clause, self.table))


def _down_a_column(scope: _Scope, series: Series) -> Iterator[Derived]:
    text, values = scope.sentence.text, [cell.value for cell in series.parts]
    if len(values) < 2:
        return
    total = sum(values) if series.is_whole else 0
    subjects = [*scope.subjects, *([] if scope.has_own_name else _unnamed(scope, series))]
    if series.is_whole:
        yield total, False
        yield from _averages(values, text)
    for subject in subjects:
        if (amount := series.amount(subject)) is None:
            continue
        yield amount, False
        yield from _of_the_total_row(series, subject)
        yield from _averages([cell.value for cell in series.within(subject)], text)
        for other in () if scope.is_an_average else _others(scope, series, subject):
            yield from _against(amount, other, scope, series)
        for name in scope.sentence.names[scope.table]:
            if (named := series.amount({**subject, name.dimension: name.labels})) is not None:
                yield from _share(named, amount, scope.numeral)
    if _NET.search(text):
        yield from _compared(values[-1], values[0], scope.numeral)
    if total:
        yield from _of_several_rows(scope, series)


def _of_the_total_row(series: Series, subject: Filter) -> Iterator[Derived]:
    """Its sum over some periods, which may differ a little from that of rounded parts."""
    if totals := [cell.value for cell in series.cells if cell.is_total and cell.is_in(subject)]:
        yield sum(totals), False


def _against(amount: float, other: float, scope: _Scope, series: Series) -> Iterator[Derived]:
    """The gap between two rates looks like one more rate, so it has to be announced nearby."""
    if not (series.percent_scales and scope.numeral.is_percent) or scope.announces_a_change:
        yield from _compared(amount, other, scope.numeral)
        yield from _compared(other, amount, scope.numeral)
    if series.field.adds_up or scope.sets_two_apart:
        yield from _share(amount, other, scope.numeral)


def _of_several_rows(scope: _Scope, series: Series) -> Iterator[Derived]:
    for span in scope.span_in(series):
        if values := [cell.value for cell in series.within(span)]:
            yield sum(values), False
            yield from _averages(values, scope.sentence.text)
    if _TOGETHER.search(scope.sentence.text):
        yield from _together(scope, series)
    if series.field.adds_up:
        yield from ((part, False) for part in _beyond_an_edge(scope, series))


def _beyond_an_edge(scope: _Scope, series: Series) -> Iterator[float]:
    """Where the rows are bands, the sum on either side of an edge that is stated, as in "beyond 60 hours"."""
    edges = {numeral.value for numeral in scope.sentence.numerals}
    values = [cell.value for cell in series.parts]
    for at, cell in enumerate(series.parts):
        bands = [label for label in cell.labels.values() if isinstance(label, str) and BAND.fullmatch(label)]
        if any(numeral.value in edges for band in bands for numeral in numerals_in(band)):
            yield from (sum(part) for cut in (at, at + 1) for part in (values[:cut], values[cut:]))


def _together(scope: _Scope, series: Series) -> Iterator[Derived]:
    """Over all periods, or in one of the last two."""
    periods = [{TIME: frozenset([each])} for each in series.periods[-2:] if len(series.dimensions) > 1]
    for period in [{}, *periods]:
        for part in _sums(scope, series, period):
            yield part, False
            yield from _share(part, sum(cell.value for cell in series.within(period)), scope.numeral)


def _averages(values: Sequence[float], sentence: str) -> Iterator[Derived]:
    if AVERAGE.search(sentence):
        ordered = sorted(values)
        yield sum(values) / len(values), False
        yield (ordered[len(values) // 2] + ordered[(len(values) - 1) // 2]) / 2, False


def _unnamed(scope: _Scope, series: Series) -> list[Filter]:
    """What a clause that names nothing may mean: the ends of the series, its extremes, and rows that it quotes."""
    cells = series.parts
    stated = [numeral.bounds for numeral in scope.sentence.numerals if numeral != scope.numeral]
    quoted = [cell for cell in cells if any(low <= abs(cell.value) <= high for low, high in stated)][:FEW]
    extremes = [cells[0], cells[-1], *(pick(cells, key=lambda cell: cell.value) for pick in (min, max))]
    is_open = not scope.sentence.subject_of(scope.clause, scope.table)
    chosen = list(quoted)
    if is_open:
        chosen.extend(cells if len(cells) <= FEW else extremes)
    rows: list[Filter] = [{name: frozenset([label]) for name, label in cell.labels.items()} for cell in chosen]
    if is_open and series.periods:
        rows.append({TIME: frozenset([series.periods[-1]])})
    return rows


def _others(scope: _Scope, series: Series, subject: Filter) -> Iterator[float]:
    """What a subject may be set against: whatever is named near it, its neighbours, and the wholes that hold it."""
    is_of_all = _OF_ALL.match(scope.numeral.after)  # which leaves only the wholes, and a year that holds the month
    nearby = [name for name in scope.nearby if not is_of_all or len(name.labels) > 1]
    rivals: list[Filter] = [{**subject, name.dimension: name.labels} for name in nearby]
    if series.is_whole:
        rivals += [{}, *({name: each for name, each in subject.items() if name != dropped} for dropped in subject)]
        if AVERAGE.search(scope.sentence.text):
            yield sum(cell.value for cell in series.parts) / len(series.parts)
    for dimension in [] if is_of_all else series.dimensions:
        labels = series.labels[dimension]
        places = [at for at, label in enumerate(labels) if label in subject.get(dimension, ())]
        if places:
            year = {12, 4} if dimension == TIME else set()
            shifts = {len(places), -len(places), places[0], *year}
            if places == [0]:  # from the first step of a funnel to its last
                shifts.add(1 - len(labels))
            shifted = ([at - shift for at in places] for shift in shifts if shift)
            rivals += [
                {**subject, dimension: frozenset(labels[at] for at in each)}
                for each in shifted
                if each[0] >= 0 and each[-1] < len(labels)
            ]
    yield from (amount for rival in rivals if rival != subject and (amount := series.amount(rival)) is not None)


def _sums(scope: _Scope, series: Series, period: Filter) -> Iterator[float]:
    """Of the rows that are named, of the top few or as many as are listed in other words, and of the rest."""
    values = [cell.value for cell in series.within(period)]
    counts = {int(each.value) for each in scope.sentence.numerals if _TOP.search(each.before) or each.value <= FEW}
    counts.update(_rows_in_a_fraction(scope.clause.text, len(values)))
    counts.add(len(re.findall(r",| and |[、和与]", scope.sentence.text[: scope.clause.end - 1])) + 1)
    orders = (values, values[::-1], sorted(values, reverse=True))
    sums = [part for order in orders for count, part in enumerate(accumulate(order), 1) if count in counts - {1}]
    named = [scope.without_later_subjects(names) for names in (scope.sentence.names[scope.table], scope.nearby)]
    sums += filter(None, (series.amount({**filter_of(names), **period}) for names in named if names))
    yield from sums
    if _REST.search(scope.sentence.text):
        yield from (sum(values) - part for part in sums)


def _rows_in_a_fraction(clause: str, rows: int) -> Iterator[int]:
    """Of ten rows, "the bottom half" is five and "the top 30%" three."""
    for match in _FRACTION.finditer(clause):
        yield round(rows * int(match["percent"] or 50) / 100)


def _across_columns(scope: _Scope) -> Iterator[Derived]:
    """Within a row: 208 of 4,000. And a subject's own change, from its first period to its last."""
    text, table = scope.sentence.text, scope.table
    subjects: list[Filter] = [*scope.subjects, *([] if scope.has_own_name else [{}])]
    if table.series and not scope.has_own_name:
        subjects += [*_unnamed(scope, table.series[0]), *scope.span_in(table.series[0])]
    for subject in subjects:
        amounts = [amount for series in table.series[: 2 * FEW] if (amount := series.amount(subject)) is not None]
        yield from between(amounts, scope.numeral)
        for series in scope.series:
            periods = [each for each in series.periods if TIME not in subject or each in subject[TIME]]
            ends = [series.amount({**subject, TIME: frozenset([each])}) for each in periods[:1] + periods[-2:]]
            for earlier in ends[:-1]:
                if earlier is not None and ends[-1] is not None:
                    yield from _compared(ends[-1], earlier, scope.numeral)
    if AVERAGE.search(text) and not scope.has_own_name:
        for over, under in permutations(table.series[:FEW], 2):
            quotients = [a.value / b.value for a, b in zip(over.parts, under.parts, strict=False) if b.value]
            yield from ((pick(quotients), False) for pick in (min, max) if quotients)


def _compared(new: float, old: float, numeral: Numeral) -> Iterator[Derived]:
    if numeral.is_a_share and not _OF_A_BASE.search(numeral.before):
        return
    if CHANGE.search(numeral.sentence):
        yield new - old, False
        if old:
            yield 100 * (new - old) / old, True
    if old and _RATIO.search(numeral.sentence):
        yield new / old, False


def _share(part: float, whole: float, numeral: Numeral) -> Iterator[Derived]:
    """A change is a share only where the part is itself the step, as in "up 194, or +21%"."""
    stated = (each.bounds for each in numerals_in(numeral.sentence) if not each.is_percent)
    is_a_step = numeral.is_a_change and (part < 0 or any(low <= part <= high for low, high in stated))
    if whole and abs(part) <= abs(whole):
        if not numeral.is_a_change or is_a_step:
            yield 100 * part / whole, True
        if _REST.search(numeral.sentence):
            yield 100 - 100 * part / whole, True
            yield whole - part, False
