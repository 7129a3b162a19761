"""Which results an answer shows: those that the model chose, or else those that its prose draws on."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from sqlglot import exp

from sqlparley.agent.numbering import NumberedResults
from sqlparley.agent.result_tools import MOST_SHOWN
from sqlparley.core.language import Text
from sqlparley.core.translation import in_both
from sqlparley.core.turn import Result
from sqlparley.question.question import Question
from sqlparley.results.charts.fields import fields_of, syntax_tree
from sqlparley.results.charts.requests import unmet, with_chart_of, without_needless_notes
from sqlparley.results.charts.wishes import request_in
from sqlparley.results.charts.wording import caption_of
from sqlparley.results.claims import Review


def results_to_show(numbered: NumberedResults, question: Question, prose: Review | None = None) -> list[Result]:
    """Each with a chart of what the prose says of it."""
    drawn_on = _with_asked_chart(_drawn_on(numbered, prose.sources if prose else ()), numbered, question)
    shown = numbered.chosen or without_needless_notes(drawn_on, question)
    quoted = {sql: counts for sql, counts in prose.quoted.items() if sql not in numbered.laid_out} if prose else {}
    return _titled([with_chart_of(each, quoted.get(each.sql, Counter()), question) for each in shown])


def _drawn_on(numbered: NumberedResults, drawn_on: Sequence[Result]) -> list[Result]:
    """Prose that draws on none gets the last result, unless that is only a look at a date."""
    current = list(numbered.current.values())
    drawn = [each for each in drawn_on if any(each is result for result in current)]
    drawn = _with_computations(drawn, current)
    telling = [each for each in current if not _is_a_look(each)]
    return drawn[:MOST_SHOWN] or telling[-1:] or current[-1:]


def _with_asked_chart(drawn: list[Result], numbered: NumberedResults, question: Question) -> list[Result]:
    """A box plot needs single records, which prose doesn't quote. The result that has the chart is shown anyway."""
    request = request_in(question)
    if not request or not request.type or any(not unmet(each) and not each.computation for each in drawn):
        return drawn
    charted = [each for each in numbered.current.values() if each.chart.type == request.type]
    missing = [each for each in charted[-1:] if not any(each is other for other in drawn)]
    return [*missing, *drawn][:MOST_SHOWN]


def _with_computations(drawn: Sequence[Result], current: Sequence[Result]) -> list[Result]:
    """A statistic takes the place of the rows that it was made from. Only a correlation needs them, for its scatter."""
    shown: list[Result] = []
    for result in drawn:
        statistics = [] if result.computation else _statistics_of(result, current)
        is_needed = all(each.computation and each.computation.kind == "correlate" for each in statistics)
        wanted = [*statistics, result] if is_needed else statistics
        shown += [each for each in wanted if not any(each is other for other in shown)]
    return shown


def _statistics_of(source: Result, results: Sequence[Result]) -> list[Result]:
    of_its_rows = [each for each in results if each.sql == source.sql]
    return [each for each in of_its_rows if each.computation and each.computation.kind != "python"]


def _is_a_look(result: Result) -> bool:
    return len(result.rows) == 1 and all(field.role == "time" for field in fields_of(result))


def _titled(results: Sequence[Result]) -> list[Result]:
    if len(results) == 1:
        return list(results)
    titles = [each.title or Text(caption_of(each, "en"), caption_of(each, "zh")) for each in results]
    titled = [replace(result, title=title) for result, title in zip(results, titles, strict=True)]
    return [_told_apart(result, [each for each in titled if each.title == result.title]) for result in titled]


def _told_apart(result: Result, namesakes: Sequence[Result]) -> Result:
    """Adds to its title the values that it is filtered by, unless all of the same title are: "… (mobile)"."""
    own = [value for value in _filter_values(result) if not all(value in _filter_values(each) for each in namesakes)]
    if not own or not result.title:
        return result
    return replace(result, title=in_both("{} ({})", result.title, ", ".join(own)))


def _filter_values(result: Result) -> list[str]:
    tree = syntax_tree(result.sql)
    literals = tree.find_all(exp.Literal, bfs=False) if tree else ()
    return list(dict.fromkeys(literal.name for literal in literals if literal.find_ancestor(exp.Where)))
