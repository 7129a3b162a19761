"""The tools that work on results, and those beyond the database. The docstrings are what the model reads."""

from collections.abc import Callable
from dataclasses import replace
from typing import Literal

from pydantic import BaseModel, Field

from sqlparley.agent.numbering import LATEST, NumberedResults
from sqlparley.agent.run import Attempt, Run
from sqlparley.agent.web_search import search_with_approval
from sqlparley.core.errors import QueryError
from sqlparley.core.turn import ChartOrder, ChartRequest, ChartType, Computation, Result
from sqlparley.results.charts.requests import apply, unmet, without_needless_notes
from sqlparley.results.computing import compute

MOST_SHOWN = 8


class Shown(BaseModel):
    result: int
    title: str = ""
    chart: Literal["auto", ChartType] = "auto"
    x: str = ""
    y: list[str] = Field(default_factory=list)
    color: str = ""
    second_axis: list[str] = Field(default_factory=list)
    sort: Literal["auto", ChartOrder] = "auto"

    @property
    def draws(self) -> bool:
        return replace(self.request, title="") != ChartRequest()

    @property
    def request(self) -> ChartRequest:
        kind = None if self.chart == "auto" else self.chart
        order = None if self.sort == "auto" else self.sort
        y, second_axis = tuple(self.y), tuple(self.second_axis)
        return ChartRequest(kind, self.x or None, y, self.color or None, second_axis, order, self.title.strip())


class ResultTools:
    def __init__(self, run: Run, numbered: NumberedResults) -> None:
        self._run, self._numbered = run, numbered

    def offered(self) -> list[Callable[..., str]]:
        searching = [self.web_search] if self._run.options.search_key else []
        return [self.show, self.statistics, self.calculate, self.python, *searching]

    def show(self, results: list[Shown]) -> str:
        """Choose the results to show under your answer, by number, the main one first. Rules choose whatever you leave
        out of a chart. x, y, color and second_axis are column names. A waterfall needs decreases to be negative."""
        if not 1 <= len(results) <= MOST_SHOWN:
            raise QueryError(f"Give 1 to {MOST_SHOWN} results.")
        found = without_needless_notes([self._numbered.result(each.result) for each in results], self._run.asked)
        self._numbered.laid_out = {result.sql for result, each in zip(found, results, strict=True) if each.draws}
        self._numbered.chosen = [apply(result, each.request) for result, each in zip(found, results, strict=True)]
        drawn = zip(results, self._numbered.chosen, strict=True)
        lines = [f"Result {each.result}: {self._chart_of(result)}" for each, result in drawn]
        return "\n".join([*lines, "Now write your answer."])

    def statistics(
        self,
        kind: Literal["forecast", "compare", "correlate", "outliers"],
        result: int = LATEST,
        columns: tuple[str, ...] = (),
        periods: int = 3,
    ) -> str:
        """Make a new result from one, by default the latest. forecast: from a row for each period, with all history.
        compare: two groups, with interval and p; rows are (group, value) records, or one a group with successes and
        trials, or with n, mean and sd. correlate: two columns. outliers: one. `columns` picks the figures."""
        source = self._numbered.readable(result)
        return self._entered(compute(source, Computation(kind, tuple(columns), periods), self._run.catalog))

    def calculate(self, expression: str) -> str:
        """Work out arithmetic exactly, such as 477.53 * 1.19."""
        from sqlparley.results.computing.sandbox import run_python

        return self._quotable(run_python(expression))

    def python(self, code: str) -> str:
        """Run plain Python on whole results: results[3]["column"] is a list, and results[-1] the latest. It can import
        math, statistics, datetime, collections, itertools, functools, decimal, re and json; no pandas or numpy. Gives
        the last expression. A list of dicts becomes a new result."""
        from sqlparley.results.computing.sandbox import as_result, as_text, evaluate, results_read_by

        sources = {number: self._numbered.readable(number) for number in results_read_by(code)}
        printed, value = evaluate(code, sources)
        if table := as_result(value, code, sources):
            return self._quotable(printed) + self._entered(table)
        return self._quotable(as_text(printed, value))

    def web_search(self, query: str) -> str:
        """Search the web for a fact that the database lacks, such as an exchange rate. Send none of the user's data."""
        return self._quotable(search_with_approval(self._run, query))

    def _entered(self, result: Result) -> str:
        return self._numbered.enter(Attempt(result.sql, result))

    def _chart_of(self, result: Result) -> str:
        chart = result.chart
        drawn = "a table" if chart.type == "none" else f"a table and a chart ({chart.type})"
        if reason := unmet(result):
            return f"{reason.en} The user is told so, and sees {drawn}."
        return f"shown as {drawn}."

    def _quotable(self, text: str) -> str:
        """Notes that the answer may quote `text`, and passes it on."""
        self._run.outside_facts.append(text)
        return text
