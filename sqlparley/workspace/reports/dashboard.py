"""A first dashboard from the semantic model: headline figures, a trend, breakdowns and leaders, for one month."""

import logging
from collections.abc import Iterator

from sqlparley.core.errors import ParleyError, QueryError
from sqlparley.core.turn import Turn
from sqlparley.metrics import query as q
from sqlparley.metrics.model import SemanticModel
from sqlparley.metrics.parts import find_all
from sqlparley.results.metric_query import run_query
from sqlparley.results.subjects import Subject, subjects_of
from sqlparley.sql.dates import Span
from sqlparley.workspace.reports.coverage import Coverage, covered_by
from sqlparley.workspace.reports.periods import days_of, moved_label
from sqlparley.workspace.reports.store import Report, pin

MOST_TILES = 4
TOP = 10
TREND_MONTHS = 12
FEWEST_MONTHS = 3

_log = logging.getLogger(__name__)


def first_dashboard(empty: Report, model: SemanticModel) -> Report:
    """The report, filled for the last month that is complete, or for all the data if it has no dates."""
    subjects = subjects_of(model)
    report = _filled(empty, subjects[0], model) if subjects else empty
    if not report.items:
        raise ParleyError("This data has no rows to make a dashboard of. Open other data.")
    return report


def _filled(report: Report, subject: Subject, model: SemanticModel) -> Report:
    coverage = covered_by(subject.date, model) if subject.date else None
    parameters = {"month": _last_whole_month(coverage)} if coverage else {}
    for query in _queries(subject, coverage, model):
        try:
            result = run_query(query, model)
        except QueryError as error:  # such as a metric that this month's date doesn't reach
            _log.info("The first dashboard leaves out an item: %s", error)
            continue
        report = pin(report, Turn("", "answered", "", result), title="", note="", parameters=parameters)
    return report


def _last_whole_month(coverage: Coverage) -> str:
    *earlier, latest = coverage.months
    _, last_day = days_of("month", latest)
    if coverage.last == last_day or not earlier:
        return latest
    return earlier[-1]


def _queries(subject: Subject, coverage: Coverage | None, model: SemanticModel) -> Iterator[q.MetricQuery]:
    when = q.When(coverage.column, Span.parse(_last_whole_month(coverage))) if coverage else None
    main = (subject.measure,)
    yield from (q.MetricQuery((measure,), when=when) for measure in _headlines(subject, model)[:MOST_TILES])
    if coverage:
        yield _trend(subject.measure, coverage)
    yield from (q.MetricQuery(main, (group,), when=when) for group in subject.groups[:2])
    yield from (q.MetricQuery(main, (thing,), when=when, cut=q.Cut(TOP)) for thing in subject.things[:1])


def _trend(measure: q.Measure, coverage: Coverage) -> q.MetricQuery:
    """Over a year by month, or by day where the data has too few months for a line."""
    date, month = coverage.column, _last_whole_month(coverage)
    if len(coverage.months) < FEWEST_MONTHS and coverage.first != coverage.last:
        return q.MetricQuery((measure,), (q.ByPeriod(date, "day"),), when=q.When(date, Span.parse(month)))
    year = Span.parse(f"{moved_label('month', month, 1 - TREND_MONTHS)}..{month}")
    return q.MetricQuery((measure,), (q.ByPeriod(date, "month"),), when=q.When(date, year))


def _headlines(subject: Subject, model: SemanticModel) -> list[q.Measure]:
    """Its main measure, how many events there were, and the metrics of those events, with the user's own first."""
    events = subject.date.table if subject.date else subject.table
    metrics = []
    for metric in sorted(model.metrics, key=lambda each: (not each.is_own, not _is_a_ratio(each.formula))):
        tables = {each.table for each in find_all(metric.formula, q.Aggregate)}
        if tables <= {subject.table, events}:
            metrics.append(q.Measure(metric.formula, metric.name.en, metric.format))
    averages = [
        q.Measure(q.Aggregate(each.aggregate, subject.table, each.field))
        for each in model.attributes_of(subject.table, "measure")
    ]
    distinct: dict[q.Formula, q.Measure] = {}
    for measure in (subject.measure, q.Measure(q.Aggregate("count", events)), *metrics, *averages):
        distinct.setdefault(measure.formula, measure)
    return list(distinct.values())


def _is_a_ratio(formula: q.Formula) -> bool:
    return isinstance(formula, q.Arithmetic) and formula.operator == "/"
