"""What a query about the market should give, worked out with pandas: join everything, filter, drop the repeats."""

import math
import operator
from dataclasses import replace
from functools import cache
from itertools import chain

import pandas as pd

from sqlparley.metrics import query as q
from sqlparley.metrics.parts import find_all, rewrite
from tests.metrics.market import COLUMNS, PLACED, ROWS

# Each child, its key and its parent. They form a tree, so there is one way between any two tables.
JOINS = [
    ("orders", "customer_id", "customers"),
    ("items", "order_id", "orders"),
    ("items", "product_id", "products"),
    ("refunds", "order_id", "orders"),
]
OPERATORS = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "=": operator.eq,
    "!=": operator.ne,
    ">": operator.gt,
    ">=": operator.ge,
    "<": operator.lt,
    "<=": operator.le,
}
FREQUENCIES = {"day": "D", "week": "W-SUN", "month": "M", "quarter": "Q", "year": "Y"}
NOT_THIS_ROW = (q.Related, q.Among, q.Overall)


@cache
def table(name):
    frame = pd.DataFrame(ROWS[name], columns=COLUMNS[name])
    for column in {"placed", "sent", "paid"} & set(frame):
        frame[column] = pd.to_datetime(frame[column])
    return frame.assign(row=range(len(frame))).add_prefix(f"{name}.")


@cache
def joined(base, needed, came_from=None):
    """`base` with the `needed` tables beside it, or None if none of them lies this way."""
    frame, is_needed = table(base), came_from is None or base in needed
    for child, key, parent in JOINS:
        other = {child: parent, parent: child}.get(base)
        if other in (None, came_from) or (beyond := joined(other, needed, base)) is None:
            continue
        on = (f"{child}.{key}", f"{parent}.id")
        if base == child:
            how = "inner" if beyond.attrs["has_children"] else "left"
            merged = frame.merge(beyond, how, left_on=on[0], right_on=on[1])
        else:
            merged = frame.merge(beyond, left_on=on[1], right_on=on[0])
        merged.attrs = {"has_children": frame.attrs.get("has_children") or base == parent or how == "inner"}
        frame, is_needed = merged, True
    frame.attrs.setdefault("has_children", False)
    return frame if is_needed else None


def value(frame, what):
    match what:
        case q.Field():
            return frame[f"{what.table}.{what.column}"]
        case q.Number():
            return what.value
        case q.Elapsed():
            return (value(frame, what.end) - value(frame, what.start)) / pd.Timedelta(1, what.unit)
        case q.Arithmetic():
            return OPERATORS[what.operator](value(frame, what.left), value(frame, what.right))


def meets(frame, condition):  # noqa: C901
    match condition:
        case q.OneOf():
            found = value(frame, condition.field).isin(condition.values)
        case q.Empty():
            found = value(frame, condition.field).isna()
        case q.Contains():
            pattern = {"start": "^{}", "end": "{}$", "anywhere": "{}"}[condition.place].format(condition.text)
            found = value(frame, condition.field).str.contains(pattern, case=False, na=False)
        case q.Comparison():
            left, right = value(frame, condition.left), value(frame, condition.right)
            return OPERATORS[condition.operator](left, math.nan if right is None else right) & left.notna()
        case q.AnyOf():
            return pd.concat([meets(frame, each) for each in condition.conditions], axis=1).any(axis=1)
        case q.During():
            span, days = condition.when.span, value(frame, condition.when.date).dt.normalize()
            found = days.between(str(span.first or "1900"), str(span.last or "2100"))
        case q.OnPart():
            return (value(frame, condition.date).dt.weekday + 1).isin(condition.values)
        case q.AsOf():
            day, ended = pd.Timestamp(condition.day), value(frame, condition.end).dt.normalize()
            return (value(frame, condition.start) <= day) & ~(ended <= day)
        case q.Related():
            found = frame["orders.id"].isin(rows("orders", (), condition.where)["orders.id"])
        case q.Among():
            found = frame["customers.id"].isin([key[0] for key in result(condition.query)])
    return found != condition.negated


def group_key(frame, group):
    match group:
        case q.By():
            return value(frame, group.field)
        case q.ByThing():
            return frame[f"{group.table}.id"]
        case q.ByPeriod():
            return value(frame, group.date).dt.to_period(FREQUENCIES[group.period])
        case q.ByPart():
            dates = value(frame, group.date).dt
            if group.part in ("weekday", "weekend"):
                return dates.weekday if group.part == "weekday" else dates.weekday // 5
            return getattr(dates, group.part)
        case q.ByBand(edges=()):
            return (value(frame, group.value) / group.width).round(6) // 1
        case q.ByBand():
            return pd.cut(value(frame, group.value), [-math.inf, *group.edges, math.inf], right=False, labels=False)


def rows(base, groups, where, of=None):
    """Each row of `base` once for each of its groups, whose keys are in the column "key"."""
    needed = {each.table for kind in (q.Field, q.ByThing) for each in find_all((groups, where, of), kind, NOT_THIS_ROW)}
    needed |= {
        "orders" if isinstance(each, q.Related) else "customers" for each in where if isinstance(each, NOT_THIS_ROW)
    }
    frame = joined(base, frozenset(needed))
    for condition in where:
        frame = frame[meets(frame, condition)]
    for group in groups:
        if isinstance(group, q.ByPeriod | q.ByPart):
            frame = frame[value(frame, group.date).notna()]
    keys = [[None if pd.isna(key) else key for key in group_key(frame, group)] for group in groups]
    frame = frame.assign(key=pd.Series(list(zip(*keys, strict=True)) or [()] * len(frame), frame.index, dtype=object))
    return frame.drop_duplicates([f"{base}.row", "key"])


class Figure:
    """A value for each group that has rows, and for any other."""

    def __init__(self, groups, value_of):
        self.groups, self.value_of = set(groups), value_of

    def __call__(self, key):
        found = self.value_of(key)
        return None if found is None or pd.isna(found) else float(found)


def combined(series, function, fraction=None):
    if function == "percentile":
        return series.quantile(fraction)
    return series.agg({"avg": "mean", "distinct": "nunique"}.get(function, function))


def figure(formula, groups, where, dates=()):
    match formula:
        case q.Aggregate():
            if formula.date:
                groups, where = _redated((groups, where), dates, formula.date)
            frame = rows(formula.table, groups, (*where, *formula.where), formula.of)
            values = value(frame, formula.of or q.Field(formula.table, "row"))
            found = {}
            for key, each in zip(frame["key"], values, strict=True):
                found.setdefault(key, []).append(each)
            function, fraction = formula.function, formula.fraction
            return Figure(found, lambda key: combined(pd.Series(found.get(key, []), dtype=float), function, fraction))
        case q.Rate():
            part = q.Arithmetic("*", q.Number(100), q.Aggregate("count", formula.table, where=formula.where))
            return figure(q.Arithmetic("/", part, q.Aggregate("count", formula.table)), groups, where)
        case q.Number():
            return Figure((), lambda _: formula.value)
        case q.Overall():
            whole = figure(formula.formula, (), where)(())
            return Figure((), lambda _: whole)
        case q.Across():
            inner, found = figure(formula.formula, (*groups, formula.per), where), {}
            for key in inner.groups:
                if key[-1] is not None:
                    found.setdefault(key[:-1], []).append(inner(key))
            return Figure(found, lambda key: combined(pd.Series(found.get(key, []), dtype=float), formula.function))
    left, right = (figure(side, groups, where, dates) for side in (formula.left, formula.right))
    return Figure(left.groups | right.groups, lambda key: calculated(formula.operator, left(key), right(key)))


def _redated(parts, dates, own_date):
    groups, where = parts

    def change(part):
        is_timed = isinstance(part, q.When | q.ByPeriod | q.ByPart | q.OnPart)
        return replace(part, date=own_date) if is_timed and part.date in dates else part

    return rewrite(groups, change), tuple(
        each if isinstance(each, NOT_THIS_ROW) else rewrite(each, change) for each in where
    )


def calculated(sign, left, right):
    return None if left is None or right is None or (sign == "/" and right == 0) else OPERATORS[sign](left, right)


def change(later, earlier):
    return calculated("/", calculated("*", 100, calculated("-", later, earlier)), earlier and abs(earlier))


def result(query):
    """For each group's key, its figures in the order of the result's columns."""
    where = (*query.where, q.During(query.when)) if query.when else query.where
    others = tuple(each for each in where if not any(find_all(each, q.Overall)))
    where = rewrite(where, lambda part: q.Number(figure(part, (), others)(())) if isinstance(part, q.Overall) else part)
    if any(each.kind != "share" for each in query.transforms):
        return _trend(query, where)
    dates = {
        each.date
        for kind in (q.When, q.ByPeriod, q.ByPart)
        for each in find_all((query.when, query.sides, query.groups), kind)
    }
    sides = [(*where, *side.where) for side in query.sides] or [where]
    measures = [[figure(each.formula, query.groups, side, dates) for side in sides] for each in query.measures]
    thresholds = [(figure(each.left, query.groups, side), each) for each in query.having for side in sides]
    keys = {key for each in chain(*measures, (pair[0] for pair in thresholds)) for key in each.groups}
    if (query.cut and query.cut.lowest) or (query.having and query.having[0].operator != ">"):
        name = query.groups[0].table
        own = tuple(each for each in query.where if each.field.table == name)
        keys |= set(rows(name, query.groups, own)["key"])

    found = {}
    for key in keys if query.groups else [()]:
        cells = []
        for by_side in measures:
            both = [each(key) for each in by_side]
            cells += [*both, calculated("-", *both), change(*both)] if query.sides else both
        found[key] = cells
    for share in query.transforms:
        for side in sides:
            outer = tuple(query.groups[position] for position in share.within)
            dated = [q.Empty(each.date, True) for each in query.groups if isinstance(each, q.ByPeriod | q.ByPart)]
            part = figure(query.measures[0].formula, query.groups, side)
            whole = figure(query.measures[0].formula, outer, (*side, *dated))
            for key, cells in found.items():
                cells.append(calculated("/", calculated("*", 100, part(key)), whole(key[: len(outer)])))
    if thresholds:
        found = {
            key: cells
            for key, cells in found.items()
            if any(OPERATORS[each.operator](total(key), each.right.value) for total, each in thresholds)
        }
    if query.cut or query.having:
        things = [position for position, group in enumerate(query.groups) if isinstance(group, q.ByThing)]
        found = {key: cells for key, cells in found.items() if all(key[position] for position in things)}
    return _cut(found, query.cut) if query.cut else found


def _cut(found, cut):
    sign = 1 if cut.lowest else -1
    sizes = {key: sign * round(cells[0], 8) for key, cells in found.items() if cells[0] is not None}

    def ahead_of(key):
        rivals = [other for other in sizes if other[: len(cut.within)] == key[: len(cut.within)]]
        return sum(sizes[other] < sizes[key] for other in rivals)

    return {key: found[key] for key in sizes if ahead_of(key) < cut.count}


def _trend(query, where):
    """Periods inside the span come from the span's rows, and earlier ones from all rows."""
    frequency, span = FREQUENCIES[query.groups[0].period], query.when.span if query.when else q.Span()
    inside = [figure(each.formula, query.groups, where) for each in query.measures]
    always = [figure(each.formula, query.groups, query.where) for each in query.measures]
    year = {"D": 366, "W-SUN": 52, "M": 12, "Q": 4, "Y": 1}[frequency]
    back = {"growth": 1, "change": 1, "yearly_growth": year, "moving": 2, "running": 0}
    reach = max(back[each.kind] for each in query.transforms)
    dates = value(table("orders"), PLACED)
    first = pd.Period(span.first, frequency) if span.first else None
    keys = {key for each in inside for key in each.groups}
    keys |= {key for each in always for key in each.groups if first and first - reach <= key[0] < first}
    periods = [key[0] for key in keys]
    periods += [max(first - reach, pd.Period(dates.min(), frequency))] if first else []
    periods += [pd.Period(min(pd.Timestamp(span.last), dates.max()), frequency)] if span.last else []
    calendar = pd.period_range(min(periods), max(periods)) if periods else []

    found = {}
    for series in {key[1:] for key in keys} if len(query.groups) > 1 else [()]:
        totals = pd.Series({p: (always if first and p < first else inside)[0]((p, *series)) for p in calendar})
        shown = totals[first:] if len(totals) else totals
        added = {"running": shown.cumsum(), "moving": totals.rolling(3).mean(), "change": totals.diff()}
        for period in shown.index:
            year_ago = pd.Period(period.start_time - pd.DateOffset(years=1), "D") if frequency == "D" else period - year
            earlier = {"growth": period - 1, "yearly_growth": year_ago}
            cells = [each((period, *series)) for each in inside]
            for kind in (each.kind for each in query.transforms):
                cell = added[kind][period] if kind in added else change(cells[0], totals.get(earlier[kind]))
                cells.append(None if pd.isna(cell) else cell)
            found[period, *series] = cells
    return found


def labels(group, key):
    """The cells that show a group's key."""
    if isinstance(group, q.ByThing):
        name = key and ROWS[group.table][int(key) - 1][1]
        return (name, key) if group.table == "customers" else (name,)  # two customers share a name
    if key is None or isinstance(group, q.By):
        return (key,)
    if isinstance(group, q.ByPeriod):
        return (str(key.start_time.date()) if group.period in ("day", "week") else str(key).replace("Q", "-Q"),)
    if isinstance(group, q.ByPart):
        if group.part == "weekday":
            return (pd.Timestamp(2024, 1, 1 + key).day_name(),)
        return (("Weekday", "Weekend")[key] if group.part == "weekend" else key,)
    if group.edges:
        return (("< 2", "2–4", "4+")[int(key)],)
    return ("–".join(f"{n * group.width + 0:.{int(group.width < 1)}f}" for n in (key, key + 1)),)


def expected_rows(query):
    return [
        (*(cell for group, each in zip(query.groups, key, strict=True) for cell in labels(group, each)), *cells)
        for key, cells in result(query).items()
    ]
