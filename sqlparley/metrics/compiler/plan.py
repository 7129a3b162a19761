"""Decides which figures a metric query needs, and what its columns are called."""

from dataclasses import dataclass, field, replace

from sqlparley.core.errors import QueryError
from sqlparley.metrics.compiler.compiled import Output
from sqlparley.metrics.compiler.context import Context
from sqlparley.metrics.compiler.formulas import expanded
from sqlparley.metrics.compiler.groups import GroupColumn, group_columns, names_in
from sqlparley.metrics.compiler.naming import filter_name, snake, unused, value_name
from sqlparley.metrics.parts import find_all
from sqlparley.metrics.query import (
    Aggregate,
    ByPeriod,
    Condition,
    During,
    Field,
    Formula,
    MetricQuery,
    When,
)
from sqlparley.sql.dates import Span

GROWTHS = ("growth", "yearly_growth")
ALONG_TIME = (*GROWTHS, "change", "running", "moving")


@dataclass
class Plan:
    query: MetricQuery
    columns: tuple[GroupColumn, ...]
    where: tuple[Condition, ...]  # with the span, unless it is compared with an earlier one
    sides: tuple[tuple[Condition, ...], ...]  # what each measure is computed under: at least one
    compares_spans: bool
    formulas: dict[str, Formula] = field(default_factory=dict)  # by column, whether it is shown or not
    outputs: list[Output] = field(default_factory=list)  # those after the groups

    @property
    def period(self) -> GroupColumn | None:
        return next((column for column in self.columns if isinstance(column.source, ByPeriod)), None)

    @property
    def span(self) -> Span:
        span = self.query.when.span if self.query.when else Span()
        assert isinstance(span, Span), "relative spans are resolved first"
        return span

    @property
    def own_sides(self) -> range:
        """The sides that thresholds and transforms are about, which an earlier span is not."""
        return range(1 if self.compares_spans else len(self.sides))

    def new_name(self, wanted: str) -> str:
        return unused(wanted, [*names_in(self.columns), *self.formulas, *(output.name for output in self.outputs)])

    def column_for(self, formula: Formula) -> str:
        """The column that holds an expanded formula. It is added if there is none."""
        name = next((name for name, known in self.formulas.items() if known == formula), None)
        name = name or self.new_name(value_name(formula))
        self.formulas[name] = formula
        return name

    def measure_column(self, measure: int, side: int = 0) -> str:
        names = [each.name for each in self.outputs if each.kind in ("measure", "earlier") and each.measure == measure]
        if not names:
            raise QueryError("That refers to a measure which the query doesn't have. Add the measure.")
        return names[side]

    def columns_of(self, groups: tuple[int, ...]) -> tuple[GroupColumn, ...]:
        if any(not 0 <= group < len(self.query.groups) for group in groups):
            raise QueryError("That refers to a group which the query doesn't have. Add the group.")
        return tuple(column for column in self.columns if column.group in groups)


def plan_of(context: Context, query: MetricQuery, compared: tuple[When, When] | None) -> Plan:
    """`compared` is the later span and the earlier one, where the measures are to be set against those."""
    is_along_time = any(transform.kind in ALONG_TIME for transform in query.transforms)
    if is_along_time and sum(isinstance(group, ByPeriod) for group in query.groups) > 1:
        raise QueryError("Growth, running totals and moving averages follow one kind of period. Group by only one.")
    columns = group_columns(context, query.groups, period_starts=is_along_time)
    if compared:
        plan = Plan(query, columns, query.where, tuple((During(when),) for when in compared), compares_spans=True)
    else:
        where = (*query.where, During(query.when)) if query.when else query.where
        plan = Plan(query, columns, where, tuple(side.where for side in query.sides) or ((),), compares_spans=False)

    for position in range(len(query.measures)):
        _add_measure(context, plan, position)
    if not query.measures and not query.having:
        if not columns:
            raise QueryError("There is nothing to compute. Add a count, a total or another figure.")
        plan.column_for(Aggregate("count", next(find_all(columns[0].source, Field)).table))
    return plan


def _add_measure(context: Context, plan: Plan, position: int) -> None:
    measure, has_sides = plan.query.measures[position], bool(plan.query.sides)
    base = snake(measure.name) if measure.name else value_name(measure.formula)
    for side, only in enumerate(plan.sides):
        if plan.compares_spans and side:
            output = Output(plan.new_name(f"earlier_{base}"), "earlier", measure=position)
        elif has_sides:
            name = plan.new_name(snake(base, filter_name(only) or chr(ord("a") + side % 26)))
            output = Output(name, "measure", measure=position, side=side)
        else:
            output = Output(plan.new_name(base), "measure", measure=position)
        plan.formulas[output.name] = expanded(context, measure.formula, only)
        plan.outputs.append(output)

    if len(plan.sides) == 2:
        prefix = f"{base}_" if len(plan.query.measures) > 1 else ""
        growth = next((at for at, each in enumerate(plan.query.transforms) if each.kind in GROWTHS), None)
        plan.outputs.append(Output(plan.new_name(f"{prefix}difference"), "difference", measure=position))
        percent = Output(plan.new_name(f"{prefix}percent_difference"), "percent_difference", measure=position)
        plan.outputs.append(replace(percent, transform=growth) if plan.compares_spans else percent)
