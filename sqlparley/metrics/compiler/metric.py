"""Compiles a `MetricQuery`: the figures, then differences and transforms, then thresholds, and last the cut."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import timedelta
from functools import partial

from sqlglot import exp

from sqlparley.core.errors import QueryError
from sqlparley.metrics.compiler.compiled import Output
from sqlparley.metrics.compiler.context import Context
from sqlparley.metrics.compiler.coverage import note_partial_periods, note_partly_covered
from sqlparley.metrics.compiler.figures import Filler, figures
from sqlparley.metrics.compiler.filling import members_of, with_members, with_periods
from sqlparley.metrics.compiler.formulas import (
    aggregated_tables,
    expanded,
    is_exact,
    is_met_without_rows,
    terms_of,
    without_rows,
)
from sqlparley.metrics.compiler.groups import GroupColumn, group_label, keys_of
from sqlparley.metrics.compiler.ordering import SortKey, counted, final_select, first_rows
from sqlparley.metrics.compiler.plan import Plan, plan_of
from sqlparley.metrics.compiler.stage import Stage
from sqlparley.metrics.compiler.syntax import all_of, any_of, arithmetic, literal, percent_change, present
from sqlparley.metrics.compiler.transforms import lead_in, natural_order, spans_its_periods, transformed
from sqlparley.metrics.compiler.values import require_comparable
from sqlparley.metrics.parts import find_all
from sqlparley.metrics.query import (
    Aggregate,
    AnyOf,
    ByPeriod,
    ByThing,
    Condition,
    During,
    Field,
    Formula,
    MetricQuery,
    Number,
    Value,
    When,
)
from sqlparley.sql.dates import Span
from sqlparley.sql.template import fill


@dataclass
class Table:
    """The rows of a result, before they are labelled and put in order."""

    stage: Stage
    columns: tuple[GroupColumn, ...]
    outputs: list[Output]  # those after the groups
    order: list[SortKey]


def metric_table(context: Context, query: MetricQuery, compared: tuple[When, When] | None = None) -> Table:
    plan = plan_of(context, query, compared)
    passes = _thresholds(context, plan)
    keep_empty = _zero_matters(plan)
    fillers = _member_filler(context, plan) if keep_empty else []
    fillers += _period_filler(context, plan)
    stage = figures(context, plan.formulas, plan.columns, _rows_read(context, plan), fillers, keep_empty=keep_empty)

    stage = transformed(context, plan, _with_differences(context, plan, stage))
    if query.having:
        stage = stage.without_windows(context, "compared") if plan.columns else stage.as_step(context, "totals")
        if stage.source.args.get("group"):
            stage.source.having(passes(stage), copy=False)
        else:
            stage.source.where(passes(stage), copy=False)
    if query.having or query.cut:
        stage = _real_things(context, plan, stage)
    _note_incomplete(context, plan)

    figure = plan.measure_column(0) if query.measures else None
    order = natural_order(context, plan.columns, figure)
    if query.cut and plan.columns:
        key, within = _ranking(context, plan), plan.columns_of(query.cut.within)
        order = [*natural_order(context, within, None), key, *natural_order(context, plan.columns, None)]
        if query.cut.count is not None:
            stage = first_rows(context, stage, [key], query.cut.count, keys_of(within))
    return Table(stage, plan.columns, plan.outputs, order)


def finished(context: Context, table: Table, *, count_groups: bool = False) -> tuple[exp.Select, tuple[Output, ...]]:
    stage = table.stage
    if count_groups:
        keys = keys_of(table.columns)
        is_one_group = len({column.group for column in table.columns}) == 1
        return counted(context, stage, keys[0] if is_one_group else None), (Output("how_many", "count"),)
    if stage.source.args.get("group") and any(column.is_ordinal for column in table.columns):
        stage = stage.as_step(context, "totals")
    shown = {
        column.output: group_label(context, column, stage.columns[column.name])
        for column in table.columns
        if column.output
    }
    shown |= {output: stage.columns[output.name] for output in table.outputs}
    select = final_select(context, stage, {output.name: value for output, value in shown.items()}, table.order)
    return select, tuple(shown)


def _thresholds(context: Context, plan: Plan) -> Callable[[Stage], exp.Expr]:
    """Adds their figures to the plan, and gives the test. With sides, a group has to pass on one of them."""

    for threshold in plan.query.having:
        require_comparable(context, threshold)

    def operand(formula: Formula | Value, side: int) -> str | exp.Expr:
        if isinstance(formula, Number):
            return literal(formula.value)
        return plan.column_for(expanded(context, formula, plan.sides[side]))

    sides = [
        [(operand(each.left, side), each.operator, operand(each.right, side)) for each in plan.query.having]
        for side in plan.own_sides
    ]

    def passes(stage: Stage) -> exp.Expr:
        def test(left: str | exp.Expr, operator: str, right: str | exp.Expr) -> exp.Expr:
            one, other = (stage.columns[each] if isinstance(each, str) else each for each in (left, right))
            return fill(f":one {operator} :other", one=one, other=other)

        return any_of(all_of(test(*each) for each in tests) for tests in sides)

    return passes


def _zero_matters(plan: Plan) -> bool:
    """Whether a group with no rows could be in the answer."""
    query = plan.query
    if query.having:
        return all(map(is_met_without_rows, query.having))
    if not query.cut or not query.cut.lowest or not isinstance(query.cut.by, int):
        return False
    return without_rows(plan.formulas[plan.measure_column(query.cut.by)]) == 0


def _member_filler(context: Context, plan: Plan) -> list[Filler]:
    query = plan.query
    within = query.cut.within if query.cut else ()
    candidates = [
        column.source
        for column in plan.columns
        if isinstance(column.source, Field)
        and column.is_key
        and column.group not in within
        and (query.having or isinstance(query.groups[column.group], ByThing))
    ]
    terms = [term for formula in plan.formulas.values() for term in terms_of(formula)]
    for table in dict.fromkeys(term.table for term in terms if isinstance(term, Aggregate)):
        if members := members_of(context, table, candidates, plan.columns, plan.where):
            return [partial(with_members, context, members)]
    return []


def _period_filler(context: Context, plan: Plan) -> list[Filler]:
    if not plan.period or not plan.period.is_ordinal:
        return []
    span = plan.span if spans_its_periods(plan) else Span()
    if before := lead_in(context, plan):
        span = Span(before.first, span.last)
    return [partial(with_periods, context, plan.period, span)]


def _rows_read(context: Context, plan: Plan) -> tuple[Condition, ...]:
    """The query's conditions, with its span widened by the periods that its transforms look back at."""
    before, when = lead_in(context, plan), plan.query.when
    if not before or not when:
        return plan.where
    if before.end + timedelta(days=1) == plan.span.first:
        return *plan.query.where, During(replace(when, span=Span(before.first, plan.span.last)))
    return *plan.query.where, AnyOf((During(replace(when, span=before)), During(when)))


def _with_differences(context: Context, plan: Plan, stage: Stage) -> Stage:
    differences = [output for output in plan.outputs if output.kind in ("difference", "percent_difference")]
    if differences:
        stage = stage.as_step(context, "sides")
    for output in differences:
        first, second = (stage.columns[plan.measure_column(output.measure or 0, side)] for side in (0, 1))
        is_percent = output.kind == "percent_difference"
        stage.columns[output.name] = percent_change(first, second) if is_percent else arithmetic("-", first, second)
    return stage


def _real_things(context: Context, plan: Plan, stage: Stage) -> Stage:
    """Drops the group that is no thing: orders with no customer are in a breakdown, but aren't the best customer."""
    tables = set(aggregated_tables(tuple(plan.formulas.values())))
    for position, group in enumerate(plan.query.groups):
        if isinstance(group, ByThing) and (group.via or tables != {group.table}):
            stage = stage.without_windows(context, "compared")
            stage.keep(present(stage.columns[keys_of(plan.columns_of((position,)))[0]]))
    return stage


def _ranking(context: Context, plan: Plan) -> SortKey:
    cut = plan.query.cut
    assert cut is not None
    if isinstance(cut.by, int):
        name = plan.measure_column(cut.by)
        is_precise = is_exact(context, plan.formulas[name])
    else:
        if cut.by == "transform":
            outputs = [output for output in plan.outputs if output.transform == 0]
            outputs = outputs or [output for output in plan.outputs if output.kind == "percent_difference"]
        else:
            outputs = [output for output in plan.outputs if output.kind == cut.by]
        if not outputs:
            raise QueryError("There is no {} to order by. Add one, or order by a measure.", cut.by)
        name, is_precise = outputs[0].name, False
    return SortKey(name, descending=not cut.lowest, nulls_last=True, is_exact=is_precise)


def _note_incomplete(context: Context, plan: Plan) -> None:
    if plan.period and isinstance(plan.period.source, ByPeriod):
        note_partial_periods(context, plan.period.source, plan.span if spans_its_periods(plan) else Span())
    for when in find_all(plan.query.sides, When):
        if isinstance(when.span, Span):
            note_partly_covered(context, when.date, when.span)
