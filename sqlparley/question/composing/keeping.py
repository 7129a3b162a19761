"""A follow-up edits the query before it: what it doesn't name, it keeps."""

from dataclasses import replace
from datetime import timedelta

from sqlparley.metrics.query import (
    Among,
    By,
    ByPeriod,
    ByThing,
    Cut,
    Field,
    Group,
    Listing,
    MetricQuery,
    OneOf,
    Relative,
    When,
)
from sqlparley.question.composing.draft import Draft, Item
from sqlparley.question.composing.parts import Parts
from sqlparley.question.composing.pieces import Filter, Rank, figure_of, table_of_group
from sqlparley.question.composing.recalling import (
    recalled_date,
    recalled_figure,
    recalled_filter,
    recalled_grouping,
    recalled_thresholds,
)
from sqlparley.question.composing.spans import PERIOD_DAYS
from sqlparley.question.mentions import Rows
from sqlparley.sql.dates import Span, shifted


def keep_unsaid(draft: Draft, parts: Parts, previous: MetricQuery | Listing) -> None:
    """Adds to `parts` whatever of the query before they don't replace."""
    refiltered = {each.field for each in parts.filters if each.field}
    refiltered |= {each.figure.value for each in parts.thresholds if isinstance(each.figure.value, Field)}
    compares = draft.has("versus", "difference", "growth") and len(parts.times) == 1
    if compares and not any(cue.sense.detail for cue in draft.each("growth")):
        parts.earlier = previous.when
    parts.when = _a_period_earlier(draft, parts, previous.when) or previous.when
    parts.date = previous.when.date if previous.when else None
    if isinstance(previous, Listing):
        _keep_rows(draft, parts, previous)
        _keep_order(draft, parts, previous)
    else:
        _keep_query(draft, parts, previous)
    recalled = map(recalled_filter, previous.where)
    kept = [each for each in recalled if each.field not in refiltered or _is_only_trimmed(each, parts.filters)]
    parts.filters += kept


def _is_only_trimmed(earlier: Filter, filters: list[Filter]) -> bool:
    """After "urgent or high", "drop the high ones" leaves the urgent."""
    test = earlier.conditions[0]
    later = [each.conditions[0] for each in filters if each.field == earlier.field]
    only_exclude = bool(later) and all(isinstance(each, OneOf) and each.negated for each in later)
    return isinstance(test, OneOf) and (test.negated or len(test.values) > 1) and only_exclude


def _a_period_earlier(draft: Draft, parts: Parts, when: When | None) -> When | None:
    """For "and the year before?"."""
    cue = next((each for each in draft.each("growth") if each.text.endswith(("before", "earlier"))), None)
    if (
        not cue
        or not when
        or parts.times
        or cue.sense.detail not in PERIOD_DAYS
        or draft.has("versus", "rate", "difference")
    ):
        return None
    if len(list(draft.each("growth"))) > 1:
        return None
    if isinstance(when.span, Relative) and when.span.period == cue.sense.detail and not when.span.rolling:
        draft.remove(cue)
        return replace(when, span=replace(when.span, back=when.span.back + when.span.count, to_date=False))
    if not (isinstance(when.span, Span) and when.span.first and when.span.last):
        return None
    draft.remove(cue)
    first, after = (shifted(day, cue.sense.detail, -1) for day in (when.span.first, when.span.last + timedelta(days=1)))
    return replace(when, span=Span(first, after - timedelta(days=1)))


def _keep_rows(draft: Draft, parts: Parts, previous: Listing) -> None:
    if parts.figures and not parts.columns and parts.figures[0].value in previous.columns:
        return  # it is in the list already, so its total is asked for
    if not parts.figures and (draft.has("count") or parts.groupings):
        parts.context.append(Rows(previous.table))
    elif not parts.groupings and all(figure.is_plain for figure in parts.figures):
        _list_rows(parts, previous.table)


def _list_rows(parts: Parts, table: str) -> None:
    parts.subject = parts.subject or Rows(table)
    parts.is_plural = True


def _keep_order(draft: Draft, parts: Parts, previous: Listing) -> None:
    if not previous.order or not isinstance(by := previous.order[0].by, Field):
        return
    figure = figure_of(draft.model.attribute(by))
    if parts.rank:
        if not parts.rank.figure and not parts.rank.about:
            parts.rank = replace(parts.rank, figure=figure, count=parts.rank.count or previous.count)
    elif parts.subject:
        end = "high" if previous.order[0].descending else "low"
        parts.rank = Rank(end, count=previous.count, keeps_all=not previous.count, figure=figure)
    elif previous.count:
        draft.charge("of the rows kept before", 2.0)


def _keep_query(draft: Draft, parts: Parts, previous: MetricQuery) -> None:
    first = recalled_figure(previous.measures[0])
    counted = first.counted or (ByThing(first.table) if first.table and draft.has("list") else None)
    if counted and not previous.groups and _only_asks_which(draft, parts) and draft.decide("list the counted", 0, 0.8):
        _list_the_counted(draft, parts, counted)
        return
    has_groups = bool(parts.groupings or parts.columns or parts.subject or draft.has("trend"))
    narrows = _is_about_those(draft, parts, previous, has_groups)
    _keep_figures(draft, parts, previous)
    if narrows:
        _narrow_to_those(draft, parts, previous, has_groups)
        return
    changes_period = parts.has_periods and any(isinstance(each, ByPeriod) for each in previous.groups)
    if not has_groups or (previous.groups and _adds_to_the_groups(draft, parts, changes_period)):
        _keep_groups(parts, previous)
    if not has_groups or changes_period:
        parts.transforms += previous.transforms
    parts.sides = previous.sides
    parts.date = parts.date or recalled_date(previous)
    _keep_rank(parts, previous, regroups=has_groups and not draft.has("instead"))


def _only_asks_which(draft: Draft, parts: Parts) -> bool:
    if parts.figures or parts.groupings or parts.rank or draft.has("count", "breakdown"):
        return False
    return draft.has("list", "everything", "which")


def _list_the_counted(draft: Draft, parts: Parts, counted: Group) -> None:
    if isinstance(counted, ByThing):
        _list_rows(parts, counted.table)
    elif isinstance(counted, By) and not parts.columns:
        parts.columns.append(Item("column", draft.model.attribute(counted.field), draft.mentions[0]))


def _is_about_those(draft: Draft, parts: Parts, previous: MetricQuery, has_groups: bool) -> bool:
    """Whether a word such as "those" means the few groups that the answer before kept."""
    kept_a_few = (previous.cut and previous.cut.count) or previous.having
    if not (previous.groups and kept_a_few and draft.has("back")):
        return False
    asks_anew = has_groups or parts.figures or draft.has("count")
    yes, no = (0.1, 0.5) if asks_anew else (0.7, 0.1)
    return draft.decide("about those", yes, no)


def _narrow_to_those(draft: Draft, parts: Parts, previous: MetricQuery, has_groups: bool) -> None:
    group, cut = previous.groups[-1], previous.cut
    were_several = cut is not None and (cut.count or 0) > 1
    if any(cue.sense.detail == "first" for cue in draft.each("back")):
        cut = Cut(1, lowest=bool(cut and cut.lowest))
    members = replace(previous, groups=(group,), cut=cut, count_groups=False)
    parts.filters.append(Filter(table_of_group(group), (Among(members),)))
    if were_several and not has_groups and draft.decide("each of those", 0.1, 0.3):
        parts.groupings.append(recalled_grouping(group, "by"))


def _adds_to_the_groups(draft: Draft, parts: Parts, changes_period: bool) -> bool:
    if draft.has("instead") or changes_period or parts.rank:
        yes, no = 0.9, 0.0
    elif draft.has("also", "breakdown", "back"):
        yes, no = 0.1, 0.4
    else:
        yes, no = 0.5, 0.1
    return draft.decide("keep the groups", yes, no)


def _keep_groups(parts: Parts, previous: MetricQuery) -> None:
    within = previous.cut.within if previous.cut else ()
    earlier = [recalled_grouping(group, "each" if at in within else "") for at, group in enumerate(previous.groups)]
    parts.groupings = earlier + parts.groupings
    parts.thresholds += recalled_thresholds(previous)
    parts.counts_groups = previous.count_groups


def _keep_figures(draft: Draft, parts: Parts, previous: MetricQuery) -> None:
    earlier = [recalled_figure(measure) for measure in previous.measures]
    first = earlier[0]
    kept = earlier if draft.has("also") else []
    function = draft.first("function")
    asks_for_amount = draft.has("how much") or (function and not parts.groupings and not draft.has("count"))
    if parts.figures:
        if first.function == "avg" and parts.figures[0].is_plain and draft.decide("same function", 0.1, 0.3):
            parts.figures[0] = replace(parts.figures[0], function="avg")
        parts.figures = kept + parts.figures
    elif asks_for_amount and first.counted:  # "and how much was that?"
        parts.context.append(Rows(first.table))
    elif draft.has("count") or _counts_others(draft, parts):
        parts.context = parts.context or [Rows(first.table)]
        parts.figures = kept
    elif function and first.value:
        parts.figures = [*kept, replace(first, function=function.sense.detail)]
        draft.remove(function)
    else:
        parts.figures = earlier


def _counts_others(draft: Draft, parts: Parts) -> bool:
    """As in "and refunds?"."""
    if not parts.context or parts.filters:
        return False
    return draft.decide("count others", 0.3 if parts.times else 0.0, 0.2)


def _keep_rank(parts: Parts, previous: MetricQuery, regroups: bool) -> None:
    cut, rank = previous.cut, parts.rank
    figure = parts.figures[0] if parts.figures else None
    if rank:
        count = rank.count or (cut.count if cut else None)
        keeps_all = rank.keeps_all and not (count and rank.figure and not regroups)  # "rank by cost instead"
        parts.rank = replace(rank, figure=rank.figure or figure, count=count, keeps_all=keeps_all)
    elif cut and not regroups:
        parts.rank = Rank("low" if cut.lowest else "high", count=cut.count, keeps_all=not cut.count, figure=figure)
