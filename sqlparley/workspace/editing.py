"""Changes the query, the reading or the chart of one of an answer's results."""

from dataclasses import replace

from sqlparley.catalog.catalog import Catalog
from sqlparley.core.errors import ParleyError
from sqlparley.core.language import Language, Text
from sqlparley.core.translation import in_both
from sqlparley.core.turn import Chart, ChartRequest, Finding, Result, Step, Turn
from sqlparley.results.answers.sentence import plain_answer
from sqlparley.results.charts.obstacles import obstacle_to
from sqlparley.results.charts.requests import apply, unmet
from sqlparley.results.charts.wording import caption_of
from sqlparley.results.computing import compute
from sqlparley.results.query import run_as_typed
from sqlparley.workspace.knowledge.learning import RUN_SQL

CHANGED = "changed_reading"


def with_result(turn: Turn, result: Result, alternative: Result | None = None) -> Turn:
    """The answer with another main result. The user has settled how the question is read, so nothing is offered."""
    return _settled(replace(turn, result=result, alternative=alternative))


def with_query(turn: Turn, index: int, sql: str, catalog: Catalog) -> Turn:
    """The answer with this query run in place of one result's, or of none if it failed. The trace keeps the old one."""
    old = turn.results[index] if turn.results else None
    new = run_as_typed(sql, catalog, turn.question)
    steps = list(turn.steps)
    if old and old.sql != new.sql:
        feedback = " ".join(["The user corrected this query.", *(each.message.en for each in old.warnings)])
        steps += [Step("action", RUN_SQL + old.sql), Step("error", feedback)]
    steps.append(Step("action", RUN_SQL + new.sql))
    if old and old.computation:
        new = compute(new, old.computation, catalog)
    elif old and old.labels == new.labels and min(len(old.rows), len(new.rows)) > 1 and not obstacle_to(old.chart, new):
        new = replace(new, chart=old.chart)
    if turn.more_results and not new.title:  # the old title may name a period or a filter that is gone
        new = replace(new, title=Text(caption_of(new, "en"), caption_of(new, "zh")))
    return _settled(replace(_with_result_at(turn, index, new), steps=tuple(steps), alternative=None))


def with_reading(turn: Turn, index: int, changed: Turn) -> Turn:
    """`changed` answers the reading that the user has made of one result. Doubts about the old one go with it."""
    assert changed.result
    note = Finding(CHANGED, "note", in_both("You changed this reading, so it may differ from the question."))
    edited = _with_result_at(turn, index, replace(changed.result, findings=(*changed.result.findings, note)))
    return _settled(replace(edited, steps=(*turn.steps, *changed.steps), alternative=None))


def with_chart(turn: Turn, index: int, chart: Chart, title: str, language: Language) -> Turn:
    """The answer with one result redrawn. Where only the type has changed, the rules choose its columns."""
    result = turn.results[index]
    if chart.type != result.chart.type and replace(chart, type=result.chart.type) == result.chart:
        request = ChartRequest(chart.type, sort=chart.sort, title=title)
    else:
        request = ChartRequest(chart.type, chart.x, chart.y, chart.color, chart.second_axis, chart.sort, title)
    result = apply(result if result.chart.band else replace(result, chart=Chart()), request)
    if reason := unmet(result):
        raise ParleyError(reason.into(language))
    return _with_result_at(turn, index, result)


def _with_result_at(turn: Turn, index: int, result: Result) -> Turn:
    results = list(turn.results) or [result]  # a question that failed has none yet
    results[index] = result
    return replace(turn, result=results[0], more_results=tuple(results[1:]))


def _settled(turn: Turn) -> Turn:
    """The prose spoke of the old rows, so a plain sentence on each result takes its place."""
    answer = "\n".join(plain_answer(result, turn.language) for result in turn.results)
    answered = replace(turn, status="answered", answer=answer, is_prose=False)
    return replace(answered, choices=(), offers=(), unknown_words=(), needs_model=False, comparison=None)
