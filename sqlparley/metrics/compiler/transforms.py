"""Shares, growth, running totals and moving averages, as windows over the groups' figures."""

from collections.abc import Sequence
from datetime import timedelta

from sqlglot import exp

from sqlparley.core.errors import QueryError
from sqlparley.core.translation import in_both
from sqlparley.metrics.compiler import times
from sqlparley.metrics.compiler.compiled import Output
from sqlparley.metrics.compiler.context import Context
from sqlparley.metrics.compiler.figures import figures
from sqlparley.metrics.compiler.formulas import ZERO_WITHOUT_ROWS, adds_up, is_exact, terms_of
from sqlparley.metrics.compiler.grain import counts_rows_twice
from sqlparley.metrics.compiler.groups import GroupColumn, has_own_order, keys_of
from sqlparley.metrics.compiler.ordering import SortKey, ordered
from sqlparley.metrics.compiler.plan import GROWTHS, Plan
from sqlparley.metrics.compiler.stage import Stage
from sqlparley.metrics.compiler.syntax import arithmetic, over, percent, percent_change
from sqlparley.metrics.query import Aggregate, ByPart, ByPeriod, Cut, Empty, Transform
from sqlparley.sql.dates import Span, day_literal, shifted
from sqlparley.sql.template import fill

_PER_YEAR = {"day": 366, "week": 52, "month": 12, "quarter": 4, "year": 1}
_NAMES = {
    "share": "share_percent",
    "cumulative_share": "cumulative_percent",
    "growth": "growth_percent",
    "yearly_growth": "yearly_growth_percent",
    "change": "change",
    "rank": "rank",
    "running": "running_total",
    "moving": "moving_average",
}


def natural_order(context: Context, columns: Sequence[GroupColumn], figure: str | None) -> list[SortKey]:
    """Periods and bands in their own order, and then the largest figure first. Names settle a tie."""
    keys = [
        SortKey(column.name, nulls_last=column.is_ordinal and not isinstance(column.source, ByPeriod))
        for column in columns
        if has_own_order(context, column)
    ]
    others = [SortKey(column.name) for column in columns if column.output and not has_own_order(context, column)]
    if figure and others:
        keys.append(SortKey(figure, descending=True))
    return keys + others


def lead_in(context: Context, plan: Plan) -> Span | None:
    """The whole periods before the query's span that growth and moving averages look back at."""
    group = plan.period.source if plan.period else None
    if not isinstance(group, ByPeriod) or not plan.span.first or not spans_its_periods(plan):
        return None
    count = max((_periods_back(transform, group) for transform in plan.query.transforms), default=0)
    if count < 1:
        return None
    start = times.calendar_of(context, group).around(plan.span.first).start
    return Span(shifted(start, group.period, -count), start - timedelta(days=1))


def _periods_back(transform: Transform, group: ByPeriod) -> int:
    match transform.kind:
        case "growth" | "change":
            return 1
        case "yearly_growth":
            return _PER_YEAR[group.period]
        case "moving":
            return transform.periods - 1
    return 0


def spans_its_periods(plan: Plan) -> bool:
    """Whether the span is on the same date as the periods."""
    group = plan.period.source if plan.period else None
    return isinstance(group, ByPeriod) and plan.query.when is not None and plan.query.when.date == group.date


def transformed(context: Context, plan: Plan, stage: Stage) -> Stage:
    """Adds a column to the stage, and an output to the plan, for each transform."""
    wanted = [
        (position, transform)
        for position, transform in enumerate(plan.query.transforms)
        if not (plan.compares_spans and transform.kind in GROWTHS)
    ]
    if not wanted:
        return stage
    stage = stage.as_step(context, "totals")
    for position, transform in wanted:
        for side in plan.own_sides:
            figure = plan.measure_column(0, side)
            name = plan.new_name(_NAMES[transform.kind])
            stage.columns[name] = _column(context, plan, stage, transform, figure)
            side_shown = side if plan.query.sides else None
            plan.outputs.append(Output(name, "transform", measure=0, side=side_shown, transform=position))
    if lead_in(context, plan):
        stage = stage.as_step(context, "compared")
    if in_span := _in_span(context, plan, stage):
        stage.keep(in_span)
    return stage


def _column(context: Context, plan: Plan, stage: Stage, transform: Transform, figure: str) -> exp.Expr:
    if transform.kind in ("share", "cumulative_share"):
        return _share(context, plan, stage, transform, figure)
    if transform.kind == "rank":
        return _rank(context, plan, stage)
    return _along_the_periods(context, plan, stage, transform, figure)


def _along_the_periods(context: Context, plan: Plan, stage: Stage, transform: Transform, figure: str) -> exp.Expr:
    if transform.kind == "change" and not plan.period:
        raise QueryError("A change needs periods. Group by day, week or month.")
    value = stage.columns[figure]
    axis = plan.period or next((column for column in plan.columns if has_own_order(context, column)), None)
    if axis:
        along = [axis]
        series = stage.values(keys_of(column for column in plan.columns if column != axis))
    elif transform.kind == "running":
        along, series = list(plan.columns), []
    else:
        raise QueryError("A moving average needs periods. Group by day, week or month.")
    order = ordered(context, stage, natural_order(context, along, figure))

    if transform.kind == "running":
        if not adds_up(plan.formulas[figure]):
            raise QueryError("Only a total or a count of rows can be accumulated. Choose one as the first measure.")
        if in_span := _in_span(context, plan, stage):
            value = fill("CASE WHEN :test THEN :x END", test=in_span, x=value)
        return over(fill("SUM(:x)", x=value), series, order, "UNBOUNDED")
    if transform.kind == "moving":
        if transform.periods < 1:
            raise QueryError("A moving average needs at least one period.")
        average = over(fill("AVG(:x)", x=value), series, order, str(transform.periods - 1))
        place = over(fill("ROW_NUMBER()"), series, order)
        return fill("CASE WHEN :place >= :n THEN :average END", place=place, n=transform.periods, average=average)
    earlier = _earlier(context, stage, along[0], transform, value, series)
    return arithmetic("-", value, earlier) if transform.kind == "change" else percent_change(value, earlier)


def _rank(context: Context, plan: Plan, stage: Stage) -> exp.Expr:
    """Those that tie share a place."""
    cut = plan.query.cut or Cut()
    if not isinstance(cut.by, int) or plan.query.having or plan.query.sides or lead_in(context, plan):
        raise QueryError(
            "A rank is by one of the figures, among all groups. Leave out the comparison or the threshold."
        )
    figure = plan.measure_column(cut.by)
    key = SortKey(figure, descending=not cut.lowest, nulls_last=True, is_exact=is_exact(context, plan.formulas[figure]))
    within = stage.values(keys_of(plan.columns_of(cut.within)))
    return over(fill("RANK()"), within, ordered(context, stage, [key]))


def _earlier(
    context: Context, stage: Stage, column: GroupColumn, transform: Transform, value: exp.Expr, series: list[exp.Expr]
) -> exp.Expr:
    """The value in the period that growth compares with. No period is missing, so rows can be counted back."""
    assert isinstance(column.source, ByPeriod), "growth with no period compares two spans"
    order = ordered(context, stage, [SortKey(column.name)])

    def back(of: exp.Expr, periods: int) -> exp.Expr:
        return over(fill("LAG(:x)" if periods == 1 else "LAG(:x, :n)", x=of, n=periods), series, order)

    if transform.kind != "yearly_growth":
        return back(value, 1)
    if column.source.period != "day":
        return back(value, _PER_YEAR[column.source.period])
    day = times.part_of(stage.columns[column.name], "day", context.dialect)
    template = "CASE WHEN :earlier = :day THEN :usual ELSE :leap END"
    return fill(template, earlier=back(day, 365), day=day, usual=back(value, 365), leap=back(value, 366))


def _share(context: Context, plan: Plan, stage: Stage, transform: Transform, figure: str) -> exp.Expr:
    formula, within = plan.formulas[figure], plan.columns_of(transform.within)
    if not adds_up(formula, ZERO_WITHOUT_ROWS):
        raise QueryError("Only a total or a count has shares. Choose one as the first measure.")
    value, partition = stage.columns[figure], stage.values(keys_of(within))
    if in_span := _in_span(context, plan, stage):
        value = fill("CASE WHEN :test THEN :x END", test=in_span, x=value)
    others = [column for column in plan.columns if column not in within]
    terms = [term for term in terms_of(formula) if isinstance(term, Aggregate)]
    overlaps = not adds_up(formula) or any(counts_rows_twice(context, term, others) for term in terms)

    if transform.kind == "cumulative_share":
        order = ordered(context, stage, natural_order(context, others, figure))
        so_far = over(fill("SUM(:x)", x=value), partition, order, "UNBOUNDED")
        if overlaps:
            context.note(
                "overlapping_groups",
                in_both(
                    "Some may count in several groups, so the cumulative share is of the groups' sum, not of the total."
                ),
            )
        return percent(so_far, over(fill("SUM(:x)", x=value), partition))
    if not overlaps:
        return percent(value, over(fill("SUM(:x)", x=value), partition))

    context.note(
        "overlapping_groups",
        in_both("Some may count in several groups, so the shares can add up to more than 100%."),
    )
    dated = [Empty(each.source.date, negated=True) for each in others if isinstance(each.source, ByPeriod | ByPart)]
    whole = figures(context, {figure: formula}, within, (*plan.where, *dated)).as_step(context, "whole")
    stage.look_up(whole, keys_of(within), context.dialect)
    return percent(value, whole.columns[figure])


def _in_span(context: Context, plan: Plan, stage: Stage) -> exp.Expr | None:
    """What tells the span's own periods from those of the lead-in, if there is one."""
    before = lead_in(context, plan)
    if before is None or plan.period is None:
        return None
    return stage.columns[plan.period.name] >= day_literal(before.end + timedelta(days=1), context.dialect)
