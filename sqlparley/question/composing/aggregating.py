"""Questions that ask for figures, as a metric query."""

from dataclasses import replace

from sqlparley.metrics.parts import rewrite
from sqlparley.metrics.query import (
    Across,
    Aggregate,
    By,
    ByPeriod,
    ByThing,
    Comparison,
    Empty,
    Field,
    MetricQuery,
    OneOf,
    Transform,
)
from sqlparley.metrics.relations import children_of, parents_of, relatives_of
from sqlparley.question.composing.averages import settle_averages
from sqlparley.question.composing.conditions import conditions_of
from sqlparley.question.composing.defaults import fact_tables
from sqlparley.question.composing.draft import DeadEndError, Draft
from sqlparley.question.composing.having import settle_thresholds
from sqlparley.question.composing.measuring import settle_figures
from sqlparley.question.composing.movers import direction_of, only_the_movers, top_few_together
from sqlparley.question.composing.ordering import cut_of
from sqlparley.question.composing.parts import Parts
from sqlparley.question.composing.periods import settle_time
from sqlparley.question.composing.pieces import Figure, Filter, Grouping, count_of
from sqlparley.question.composing.sides import settle_sides
from sqlparley.question.composing.subjects import settle_distribution, subjects_as_groups
from sqlparley.question.mentions import Cue

MOSTLY_EMPTY = 0.4  # the share of a column's cells


def as_metric_query(draft: Draft, parts: Parts) -> MetricQuery:
    """Settles the figures, groups, times and order in turn, each of which may change the parts for the next."""
    settle_distribution(draft, parts)
    if _is_in_order_of_periods(parts):
        parts.rank = None
    settle_figures(draft, parts)
    subjects_as_groups(draft, parts)
    having = settle_thresholds(draft, parts)
    if not parts.figures:
        raise DeadEndError
    direction = direction_of(draft)
    settle_time(draft, parts, parts.figures[0].table)
    having = _across_the_periods(parts, having)
    settle_averages(draft, parts)
    settle_sides(draft, parts)
    cut = cut_of(draft, parts, direction)
    parts.figures = [_counted_where_it_happened(draft, parts, figure) for figure in parts.figures]
    parts.figures = [_once_for_each_record(draft, parts, figure) for figure in parts.figures]
    draft.charge("timeless figure in a span", 1.2 * any(_is_timeless(draft, parts, each) for each in parts.figures))
    groups = tuple(dict.fromkeys(each.group for each in parts.groupings if each.group))
    if parts.counts_groups and not groups:
        raise DeadEndError
    for each in parts.groupings:
        for figure in parts.figures:
            _charge_for_grain(draft, figure, each)
    _without_empty_groups(draft, parts)
    if draft.take("share"):
        draft.charge("share of nothing", 0 if groups else 2.0)
        parts.transforms.append(_share(parts))
    measures = tuple(dict.fromkeys(_dated(draft, parts, figure).measure() for figure in parts.figures))
    where = conditions_of(draft, parts, parts.figures[0].table)
    query = MetricQuery(
        measures, groups, where, parts.when, having, parts.sides, tuple(parts.transforms), cut, parts.counts_groups
    )
    _charge_for_shape(draft, parts, query)
    return top_few_together(draft, only_the_movers(draft, parts, query, direction))


def _across_the_periods(parts: Parts, having: tuple[Comparison, ...]) -> tuple[Comparison, ...]:
    """Months that are "above average" are above that of the months, whose date wasn't known until now."""
    periods = [each.group for each in parts.groupings if isinstance(each.group, ByPeriod)]
    if len(parts.groupings) != 1 or not periods:
        return having
    return rewrite(having, lambda part: replace(part, per=periods[0]) if isinstance(part, Across) else part)


def _is_in_order_of_periods(parts: Parts) -> bool:
    """In "by year, oldest first", the sort asks for the order that periods have anyway."""
    if not parts.rank or not parts.rank.keeps_all:
        return False
    return parts.rank.about in ("date", "age") and parts.has_periods


def _share(parts: Parts) -> Transform:
    """Shares add up within each period, and within a group that follows "each"."""
    outer = enumerate(parts.groupings[:-1])
    within = tuple(at for at, each in outer if each.cue == "each" or isinstance(each.group, ByPeriod))
    return Transform("share", within=within)


def _charge_for_shape(draft: Draft, parts: Parts, query: MetricQuery) -> None:
    """Charges for more or fewer figures and groups than the wording leads one to expect."""
    cues = [sense for _, sense in draft.senses if isinstance(sense, Cue)]
    is_one_row = not query.groups and not query.sides
    asks_for_a_list = draft.has("list", "everything")
    draft.charge("one figure for a list", 1.0 * (is_one_row and asks_for_a_list))

    further_figures = len(query.measures) - 1
    links = sum(cue in (Cue("and"), Cue("versus"), Cue("also")) for cue in cues)
    is_explained = bool(query.having) or draft.is_follow_up
    draft.charge("many figures", 0.2 * further_figures)
    draft.charge("figures with no link", 1.0 * (further_figures > links and not is_explained))

    is_counted = any(cue.kind == "count" for cue in cues)
    has_unasked_group = not query.cut and any(not each.cue for each in parts.groupings)
    draft.charge("counted by an unasked group", 0.8 * (is_counted and has_unasked_group and not is_explained))
    pinned = {
        each.field for each in query.where if isinstance(each, OneOf) and len(each.values) == 1 and not each.negated
    }
    counted = {each.counted.field for each in parts.figures if isinstance(each.counted, By)}
    draft.charge("counts what it names", 2.0 * bool(pinned & counted))
    draft.charge("many groups", 0.5 * max(len(query.groups) - 2, 0))


def _without_empty_groups(draft: Draft, parts: Parts) -> None:
    """A reason for cancelling is empty wherever nothing was cancelled, and those rows are not asked about."""
    is_ranked = parts.rank is not None and not parts.rank.keeps_all
    tolerated = 0 if is_ranked else MOSTLY_EMPTY
    for each in parts.groupings:
        if not isinstance(each.group, By):
            continue
        field = each.group.field
        is_filtered = any(other.field == field for other in parts.filters)
        if not is_filtered and draft.model.profile(field).blank_share > tolerated:
            parts.filters.append(Filter(each.table, (Empty(field, negated=True),)))


def _counted_where_it_happened(draft: Draft, parts: Parts, figure: Figure) -> Figure:
    """Counts the different customers among the orders, for "customers by month of order"."""
    if not isinstance(figure.counted, ByThing) or figure.formula != Aggregate("count", figure.table):
        return figure
    model = draft.model
    used = {*parts.tables(), *(rows.table for rows in parts.context)}
    if parts.date:
        used.add(parts.date.table)
    below = used.difference(parents_of(model, figure.table))
    if not below:
        return figure
    is_grouped_below = any(each.table in below for each in parts.groupings)
    is_dated_below = parts.date is not None and parts.date.table in below
    for table, _ in fact_tables(model, tuple(sorted({*used, figure.table}))):
        keys = [join.columns for join in model.joins if (join.table, join.parent) == (table, figure.table)]
        if len(keys) != 1:
            continue
        if is_dated_below or (is_grouped_below and len(keys[0]) == 1):
            is_named = any(each.field in model.things[figure.table].label for each in parts.filters)
            yes, no = (0.0, 1.0) if is_named else (0.7, 0.0)
            if draft.decide("count the records", yes, no):  # "how many yoga classes"
                return count_of(table)
            return replace(figure, table=table, formula=Aggregate("distinct", table, Field(table, keys[0][0])))
    return figure


def _once_for_each_record(draft: Draft, parts: Parts, figure: Figure) -> Figure:
    """The total price "of the rentals" takes a film's price once for each of its rentals."""
    model = draft.model
    if not isinstance(figure.value, Field) or not model.things[figure.table].label:
        return figure
    below = [rows.table for rows in parts.context if rows.table in children_of(model, figure.table)]
    if not below or figure.aggregate() != Aggregate("sum", figure.table, figure.value):
        return figure
    return replace(figure, table=below[0]) if draft.decide("once for each record", 0.0, 0.3) else figure


def _is_timeless(draft: Draft, parts: Parts, figure: Figure) -> bool:
    """A product's units in stock don't change with the year of its orders."""
    if not figure.value or (figure.function or figure.usual) != "sum":
        return False
    return bool(draft.model.things[figure.table].label) and parts.is_dated_below(draft.model, figure.table)


def _charge_for_grain(draft: Draft, figure: Figure, grouping: Grouping) -> None:
    """An order's total by product would be counted once for each product."""
    if not grouping.table or not figure.table or grouping.table in parents_of(draft.model, figure.table):
        is_each_row = grouping.group == figure.counted
        draft.charge("count of each one", 2.0 * is_each_row)
    elif grouping.table not in relatives_of(draft.model, figure.table):
        raise DeadEndError
    else:
        is_a_sum = figure.counted is None and (figure.function or figure.usual) == "sum"
        draft.charge("group across a fan-out", 1.5 if is_a_sum else 0.4)


def _dated(draft: Draft, parts: Parts, figure: Figure) -> Figure:
    """Refunds beside orders are dated by their own date."""
    if not parts.date or not figure.table or figure.table == parts.figures[0].table:
        return figure
    formula = figure.aggregate()
    own = draft.model.things[figure.table].date
    if own and own != parts.date and isinstance(formula, Aggregate):
        return replace(figure, formula=replace(formula, date=own))
    return figure
