"""Holds "rose" and "fell" against the result. Where a clause can be read in several ways, any will do."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from sqlparley.results.claims.figures import Figures, Source
from sqlparley.results.claims.numerals import Numeral
from sqlparley.results.claims.rankings import UNSURE
from sqlparley.results.claims.sentences import Clause, Doubt, Name, Sentence, filter_of, series_named
from sqlparley.results.claims.series import TIME, Filter, Series, Table

RISE = re.compile(
    r"\b(rose|risen|grew|grown|increased|climbed|jumped|surged|doubled|an increase|(?<!made )(?<!makes )(?<!make )"
    r"(?<!signed )(?<!add )(?<!adds )up(?= (from|on|by|[$€£]?\d)))\b|增长|上[升涨]|增加|回升",
    re.IGNORECASE,
)
FALL = re.compile(
    r"\b(fell(?! (short|behind|into|within|on))|fallen|dropped(?! (out|off))|declined"
    r"|decreased|dipped|shrank|slipped|halved"
    r"|a (decrease|decline)|down(?= (from|on|by|[$€£]?\d)))\b|下[降跌滑]|减少|回落",
    re.IGNORECASE,
)
_OF_SOMETHING_ELSE = re.compile(
    r"\b(share|rate|gap|growth|margin|average|ratio|lead|pace|loss\w*)\b|率|占比|差距|增速|均", re.I
)
_A_YEAR_BACK = re.compile(r"year|yoy|同比|去年", re.IGNORECASE)
_ENDS_A_SPAN = re.compile(
    r"(\b(to|by|until|through|since|after|before|from|between)( [a-z]+){0,4} |[至到从自] ?)$", re.IGNORECASE
)


def check_movements(sentence: Sentence, figures: Figures) -> Iterator[Doubt]:
    for place, clause in enumerate(sentence.clauses):
        rises, falls = RISE.search(sentence.text, clause.start), FALL.search(sentence.text, clause.start)
        words = [word for word in (rises, falls) if word and word.start() < clause.end]
        if len(words) != 1 or UNSURE.search(sentence.text[: clause.end]):
            continue
        end = clause.end
        for following in sentence.clauses[place + 1 :]:
            if not re.match(r"(from|to|against|versus|vs|compared)\b", following.text):
                break
            end = following.end
        span = Clause(clause.start, end, sentence.text[clause.start : end])
        changes = list(_stated(sentence, span, figures)) or [
            change
            for table in _tables_of(sentence, clause)
            for change in _changes(sentence, clause, span, table, figures)
        ]
        if changes and not any(change > 0 if words[0] is rises else change < 0 for change in changes):
            yield sentence.doubt_of(
                clause, "the result shows no rise" if words[0] is rises else "the result shows no fall"
            )


def _tables_of(sentence: Sentence, clause: Clause) -> Sequence[Table]:
    """Those that have its subject, if it has one."""
    subjects = {table: filter_of(sentence.subject_of(clause, table)).keys() - {TIME} for table in sentence.tables}
    return [table for table, dimensions in subjects.items() if dimensions and table.series] or sentence.tables


def _stated(sentence: Sentence, span: Clause, figures: Figures) -> Iterator[float]:
    """What the clause's own figures say: "from 120 to 130", or a quoted change with its sign."""
    numerals = [each for each in sentence.numerals if span.start <= each.start < span.end]
    starts = [each for each in numerals if re.search(r"(\bfrom( about)?|[从由]) *$", each.before)]
    ends = [each for each in numerals if re.search(r"(\bto( about)?|[至到]) *$", each.before)]
    sources = [source for each in numerals for source in figures.sources.get(each, ())]
    if len(starts) == len(ends) == 1 and not any(source.value < 0 for source in sources if source.cell):
        yield ends[0].value - starts[0].value
    elif _is_a_worked_out_change(numerals, sources):
        yield from (source.value for source in sources)
    else:
        yield from (source.value for source in sources if source.series and source.series.is_a_change)


def _is_a_worked_out_change(numerals: Sequence[Numeral], sources: Sequence[Source]) -> bool:
    """As in "down 10.8%". Taken the other way round it would be another percentage, so its sign is known."""
    if len(numerals) != 1 or not numerals[0].is_percent:
        return False
    is_announced = numerals[0].is_a_change or numerals[0].before.endswith("by ")
    return is_announced and bool(sources) and not any(source.cell for source in sources)


def _changes(sentence: Sentence, clause: Clause, span: Clause, table: Table, figures: Figures) -> Iterator[float]:
    named = series_named(clause.text, table)
    other = _OF_SOMETHING_ELSE.search(clause.text)
    if other and not series_named(other[0], table) and not any(other[0] in series.name for series in named):
        return
    subject = sentence.subject_of(clause, table)
    wanted = filter_of(name for name in subject if name.dimension != TIME)
    periods = [name for name in sentence.names_in(span, table) if name.dimension == TIME]
    earlier = [name for name in sentence.names[table] if name.dimension == TIME and name.start < clause.start]
    if not periods and len(earlier) == 2:  # "from 10 in May to 12 in June, an increase of 20%"
        periods = earlier
    elif len(periods) < 2:
        periods = list(dict.fromkeys([*(name for name in subject if name.dimension == TIME), *periods]))
    for series in named or figures.series_in(table, clause) or table.series:
        if series.is_a_change:
            yield from (cell.value for cell in series.within({**wanted, **filter_of(periods[-1:])}))
            continue
        rows = [{name: frozenset([cell.labels[name]])} for name in series.dimensions for cell in series.parts[:100]]
        for each in [wanted, *([] if wanted or named else (row for row in rows if TIME not in row))]:
            yield from _steps(series, each, periods, sentence.text)


def _steps(series: Series, wanted: Filter, periods: list[Name], sentence: str) -> Iterator[float]:
    """The changes over time that may be meant."""
    order = series.periods
    spans = sorted(
        ([at for at, each in enumerate(order) if each in name.labels] for name in periods), key=lambda s: s[:1]
    )
    spans = [span for span in spans if span]
    is_an_end = any(_ENDS_A_SPAN.search(sentence[: name.start]) for name in periods)
    if len(spans) == 2:
        pairs = [(spans[0], spans[1])] + ([] if is_an_end else _before(spans[0], sentence))
    elif len(spans) == 1:
        [span] = spans
        pairs = [*_before(span, sentence), *(([earlier], [later]) for earlier, later in pairwise(span))]
        if is_an_end:
            pairs += [([0], span), (span, [len(order) - 1]), (span, [at + len(span) for at in span])]
    else:
        pairs = [([earlier], [later]) for earlier, later in pairwise(range(len(order)))]
    for pair in pairs:
        if pair[0] != pair[1] and all(0 <= at < len(order) for side in pair for at in side):
            old, new = (series.amount({**wanted, TIME: frozenset(order[at] for at in side)}) for side in pair)
            if old is not None and new is not None:
                yield new - old
                if old < 0 and new < 0:  # a loss that grows
                    yield old - new


def _before(span: list[int], sentence: str) -> list[tuple[list[int], list[int]]]:
    shifts = [len(span), *((12, 4) if _A_YEAR_BACK.search(sentence) else ())]
    return [([at - shift for at in span], span) for shift in shifts]
