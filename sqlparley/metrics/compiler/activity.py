"""Compiles a `Streak` and a `Cohort`, which both start from who had rows in which period."""

from dataclasses import replace

from sqlglot import exp

from sqlparley.metrics.compiler import times
from sqlparley.metrics.compiler.compiled import Kind, Output
from sqlparley.metrics.compiler.context import Context
from sqlparley.metrics.compiler.coverage import note_partial_periods
from sqlparley.metrics.compiler.figures import figures
from sqlparley.metrics.compiler.formulas import expanded
from sqlparley.metrics.compiler.groups import GroupColumn, group_columns, keys_of, names_in
from sqlparley.metrics.compiler.metric import Table
from sqlparley.metrics.compiler.naming import unused, value_name
from sqlparley.metrics.compiler.ordering import SortKey, final_select, first_rows
from sqlparley.metrics.compiler.stage import Stage
from sqlparley.metrics.compiler.syntax import ascending, by_size, divided, literal, over, percent, present
from sqlparley.metrics.compiler.values import require_comparable
from sqlparley.metrics.query import Aggregate, Cohort, Comparison, Condition, During, Formula, Streak, Value
from sqlparley.sql.dates import Span
from sqlparley.sql.template import fill

_RESERVED = ("run", "nth", "streak_length", "streak_start", "first_period", "active")


def streak_table(context: Context, streak: Streak) -> Table:
    """Consecutive periods have the same distance from their row number, which turns each run of them into a group."""
    calendar = times.calendar_of(context, streak.period)
    *who, period = group_columns(context, [streak.who, streak.period], _RESERVED, period_starts=True)
    where = (*streak.where, During(streak.when)) if streak.when else streak.where
    active = _activity(context, streak.table, (*who, period), where, streak.having)
    names, keys, start = [column.name for column in who], keys_of(who), active.columns[period.name]

    number = over(fill("ROW_NUMBER()"), active.values(keys), [ascending(start, context.model.catalog)])
    run = fill(":position - :step * :number", position=calendar.position(start), step=calendar.step, number=number)
    runs = Stage(active.source, active.columns | {"run": run}).as_step(context, "runs")
    lengths = {"streak_length": fill("COUNT(*)"), "first_period": fill("MIN(:x)", x=runs.columns[period.name])}
    streaks = Stage(
        runs.source.group_by(*runs.values([*names, "run"])).having(fill("COUNT(*) >= :n", n=streak.length)),
        {name: runs.columns[name] for name in names} | lengths,
    ).as_step(context, "streaks")

    length, first = streaks.values(lengths)
    longest_first = [by_size(length, descending=True), ascending(first, context.model.catalog)]
    streaks.columns["nth"] = over(fill("ROW_NUMBER()"), streaks.values(keys), longest_first)
    stage = streaks.as_step(context, "longest")
    stage.keep(stage.columns.pop("nth").eq(1))
    stage.columns["streak_start"] = calendar.label(stage.columns.pop("first_period"))

    by_length = SortKey("streak_length", descending=not (streak.cut and streak.cut.lowest))
    if streak.cut and streak.cut.count is not None:
        stage = first_rows(context, stage, [by_length], streak.cut.count)
    outputs = [Output("streak_length", "streak_length"), Output("streak_start", "streak_start")]
    return Table(stage, tuple(who), outputs, [by_length, *(SortKey(column.name) for column in who if column.output)])


def cohort_select(context: Context, cohort: Cohort) -> tuple[exp.Select, tuple[Output, ...]]:
    """A member's cohort is the period of its very first row. The span says only which cohorts are shown."""
    calendar, dialect = times.calendar_of(context, cohort.period), context.dialect
    *who, period = group_columns(context, [cohort.who, cohort.period], _RESERVED, period_starts=True)
    active = _activity(context, cohort.table, (*(column for column in who if column.is_key), period), cohort.where)
    joined = over(fill("MIN(:x)", x=active.columns[period.name]), active.values(keys_of(who)))
    members = Stage(active.source, {"first_period": joined, period.name: active.columns[period.name]})
    members = members.as_step(context, "members")

    span = cohort.when.span if cohort.when and isinstance(cohort.when.span, Span) else Span()
    if span.first:
        span = replace(span, first=calendar.around(span.first).start)
    members.keep(*span.holds(members.columns["first_period"].copy(), dialect))
    grouped = members.source.group_by(*members.values(members.columns))
    stage = Stage(grouped, members.columns | {"active": fill("COUNT(*)")}).as_step(context, "cohorts")
    note_partial_periods(context, cohort.period, Span(span.first))

    first, start, count = stage.values(["first_period", period.name, "active"])
    distance = fill(":later - :first", later=calendar.position(start), first=calendar.position(first))
    size = over(fill("FIRST_VALUE(:x)", x=count), [first], [ascending(start, context.model.catalog)])
    columns: dict[tuple[str, Kind], exp.Expr] = {
        ("cohort", "cohort"): calendar.label(first),
        (cohort.period.period, "group"): calendar.label(start),
        ("periods_later", "periods_later"): fill("CAST(:x AS INTEGER)", x=divided(distance, literal(calendar.step))),
        ("active", "active"): count,
        ("retention_percent", "retention"): percent(count, size),
    }
    shown = {name: value for (name, _), value in columns.items()}
    outputs = tuple(Output(name, kind, group=1 if kind == "group" else None) for name, kind in columns)
    return final_select(context, stage, shown, [SortKey("first_period"), SortKey(period.name)]), outputs


def _activity(
    context: Context,
    table: str,
    columns: tuple[GroupColumn, ...],
    where: tuple[Condition, ...],
    having: tuple[Comparison, ...] = (),
) -> Stage:
    """One row for each member and period that meets the thresholds. Rows that belong to nobody are left out."""
    names: dict[Formula | Value, str] = {}
    for formula in (Aggregate("count", table), *(side for each in having for side in (each.left, each.right))):
        names.setdefault(formula, unused(value_name(formula), [*names_in(columns), *names.values()]))
    stage = figures(context, {name: expanded(context, formula) for formula, name in names.items()}, columns, where)
    stage.keep(present(stage.columns[keys_of(columns)[0]]))
    if having:
        stage = stage.as_step(context, "periods")
    for threshold in having:
        require_comparable(context, threshold)
        left, right = (stage.columns[names[side]] for side in (threshold.left, threshold.right))
        stage.keep(fill(f":left {threshold.operator} :right", left=left, right=right))
    for name in names.values():
        del stage.columns[name]
    return stage.as_step(context, "activity")
