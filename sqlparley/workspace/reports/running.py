"""Runs a report, and compares each item with an earlier time. One broken item doesn't stop the rest."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from sqlparley.core.errors import ParleyError
from sqlparley.core.language import Text
from sqlparley.core.translation import in_both
from sqlparley.core.turn import DOUBTS, Result
from sqlparley.metrics import query as q
from sqlparley.metrics.model import SemanticModel
from sqlparley.results.computing import compute
from sqlparley.results.metric_query import run_query
from sqlparley.results.query import run_as_typed
from sqlparley.results.wording.speaker import said
from sqlparley.sql.dates import Span
from sqlparley.workspace.reports.changes import change_since
from sqlparley.workspace.reports.coverage import coverage_of, period_warnings
from sqlparley.workspace.reports.periods import MONTHS_IN, label_of, month_number, moved_label
from sqlparley.workspace.reports.runs import Change, Outcome, Run
from sqlparley.workspace.reports.setting import plan_of
from sqlparley.workspace.reports.store import Item, Report
from sqlparley.workspace.reports.titles import period_name, span_name, title_for

Against = Literal["period before", "year before"] | Run


def run_report(
    report: Report,
    model: SemanticModel,
    given: Mapping[str, str],
    location: str = "",
    kept: Sequence[Run] = (),
    against: Against = "period before",
) -> Run:
    """Runs every item, with `given` in place of the last run's values. Nothing is stored.

    An earlier period comes from this data if it is there, and otherwise from `kept` or from what was pinned.
    """
    values, location = _values(report, given), location or report.location
    runner = _Runner(report, model, location, kept, against)
    outcomes = tuple(runner.outcome(item, report.values_for(item, values)) for item in report.items)
    return Run(report.name, model.catalog.source.name, location, values, outcomes)


def _values(report: Report, given: Mapping[str, str]) -> dict[str, str]:
    """The value of every parameter. A name may be typed in any case, and a period in any spelling."""
    values = report.parameters
    names = {name.lower(): name for name in values}
    for typed, value in given.items():
        name = typed if typed in values else names.get(typed.strip().lower())
        if not name:
            known = ", ".join(values) or "–"
            raise ParleyError("{} is not a parameter of this report. It has: {}.", typed.strip(), known)
        values[name] = value.strip()
    for kind in values.keys() & MONTHS_IN:
        values[kind] = label_of(kind, month_number(kind, values[kind]))
    return values


@dataclass(frozen=True)
class _Earlier:
    """An item's result from another time."""

    result: Result
    values: Mapping[str, str]
    location: str
    name: Text
    change: Change | None = None
    source: str = ""  # the data's name, which an upload shares with the file that it is a copy of


@dataclass(frozen=True)
class _Runner:
    report: Report
    model: SemanticModel
    location: str
    kept: Sequence[Run]
    against: Against

    def outcome(self, item: Item, values: dict[str, str]) -> Outcome:
        try:
            plan = plan_of(item, values, self.model)
            result = self._checked(self._result(item, plan), item, values, plan)
        except ParleyError as error:
            title = title_for(item, values, None)
            return Outcome(item.key, title, item.note, values, error=error.text)
        outcome = Outcome(item.key, title_for(item, values, result), item.note, values, result)
        if outcome.lacks_data:
            return outcome
        return replace(outcome, change=self._change(item, values, plan, result))

    def _result(self, item: Item, plan: q.Query | str) -> Result:
        catalog, pinned = self.model.catalog, item.pinned
        result = run_as_typed(plan, catalog, item.question) if isinstance(plan, str) else run_query(plan, self.model)
        return compute(result, pinned.computation, catalog) if pinned.computation else result

    def _checked(self, result: Result, item: Item, values: Mapping[str, str], plan: q.Query | str) -> Result:
        """The result with warnings about its period, the doubts that it was pinned with, and its pinned chart."""
        pinned, kind = item.pinned, item.period_kind
        period = (kind, values[kind]) if kind else None
        warnings = list(period_warnings(result, period, coverage_of(plan, self.model)))
        said_already = ("outside_data", "unfinished_period") if warnings else ()
        own = [each for each in result.findings if each.kind not in said_already]
        standing = [warning for warning in pinned.warnings if warning.kind in DOUBTS]
        keeps_chart = result.labels == pinned.labels and len(result.rows) > 1 and pinned.chart.type != "metric"
        return replace(
            result, findings=(*warnings, *standing, *own), chart=pinned.chart if keeps_chart else result.chart
        )

    def _change(self, item: Item, values: dict[str, str], plan: q.Query | str, result: Result) -> Change | None:
        """Against the chosen run; or else an earlier period, if the item has one; or else its last run."""
        if isinstance(self.against, Run):
            earlier = next(_results_in([self.against], item), None)
            return _compared(earlier, plan, result) if earlier else None
        if item.period_kind:
            return self._change_on_period(item, item.period_kind, values, plan, result)
        earlier = self._kept_with(item, values)
        if not earlier:
            return None
        is_same_data = earlier.location == self.location or earlier.source == self.model.catalog.source.name
        is_rerun = is_same_data and earlier.result.rows == result.rows
        if is_rerun and earlier.change:
            return earlier.change  # running it twice is no news
        return _compared(earlier, plan, result)

    def _change_on_period(
        self, item: Item, kind: str, values: dict[str, str], plan: q.Query | str, result: Result
    ) -> Change:
        months = 12 if self.against == "year before" else MONTHS_IN[kind]
        label = moved_label(kind, values[kind], -months)
        try:
            earlier = self._of_period(item, kind, values | {kind: label})
        except ParleyError as error:
            return Change(said("Not compared with {}: {}", period_name(kind, label), error.text))
        if not earlier:
            return _nothing_for(period_name(kind, label))
        return _compared(earlier, plan, result)

    def _of_period(self, item: Item, kind: str, values: dict[str, str]) -> _Earlier | None:
        """The item's result for another period: from this data if that covers it, or else as it was kept."""
        plan = plan_of(item, values, self.model)
        name = period_name(kind, values[kind])
        if not isinstance(plan, str) and plan.when and isinstance(plan.when.span, Span):
            name = span_name(plan.when.span)
        if any(each.stands_for((kind, values[kind])) for each in coverage_of(plan, self.model)):
            return _Earlier(self._result(item, plan), values, self.location, name)
        kept = self._kept_with(item, values)
        return replace(kept, name=name) if kept else None

    def _kept_with(self, item: Item, values: Mapping[str, str]) -> _Earlier | None:
        """The item's latest result with these values, in a kept run or else as it was pinned."""
        for earlier in _results_in(self.kept, item):
            if earlier.values == values:
                return earlier
        if item.last and item.last_values == values:
            return _Earlier(item.last, values, item.source, in_both("the pinned figures"))
        return None


def _compared(earlier: _Earlier, plan: q.Query | str, result: Result) -> Change:
    """Rows that a ranking, a threshold or a listing chose have no total."""
    is_chosen = isinstance(plan, q.MetricQuery) and bool(plan.having or (plan.cut and plan.cut.count))
    is_whole = not (is_chosen or isinstance(plan, q.Listing))
    change = change_since(earlier.result, result, earlier.name, is_whole=is_whole)
    return replace(change, location=earlier.location)


def _results_in(runs: Sequence[Run], item: Item) -> Iterator[_Earlier]:
    key = item.key
    for run in runs:
        for outcome in run.outcomes:
            if outcome.key == key and outcome.result and not outcome.lacks_data:
                name = _run_name(run, outcome)
                yield _Earlier(outcome.result, outcome.values, run.location, name, outcome.change, run.source)


def _run_name(run: Run, outcome: Outcome) -> Text:
    about = ", ".join([*outcome.values.values(), run.source])
    return said("the run of {} ({})", run.time[:16], about)


def _nothing_for(period: Text) -> Change:
    return Change(said("Not compared with {}: neither this data nor a kept run covers it.", period))
