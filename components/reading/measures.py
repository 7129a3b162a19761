"""The fields of a measure, and of what is done with it: a calculation, a threshold, a cut."""

from dataclasses import replace

import streamlit as st

from components.reading.conditions import draw_operator, draw_values
from components.reading.picking import pick
from components.text import t
from sqlparley.metrics import query as q
from sqlparley.results.menus import Menus
from sqlparley.results.wording.formats import metric_of
from sqlparley.results.wording.reading import transform_text


def draw_measure(menus: Menus, current: q.Measure | None, key: str) -> q.Measure | None:
    start: object = current
    function: str | None = None
    values: tuple[object, ...] = ()
    match current and current.formula:
        case formula if formula and (metric := metric_of(formula, menus.model)):
            start = q.Measure(metric.formula, metric.name.en, metric.format)
        case q.Aggregate(used, _, q.Field() as field, (), None, None) if used != "count":
            start, function = field, used
        case q.Aggregate("count", table, None, (), None, None):
            start = q.Measure(q.Aggregate("count", table))
        case q.Rate(table, (q.OneOf(field, values, False),)) if table == field.table:
            start, function = field, "rate"
    chosen = pick(t("Figure"), menus.figures(), start, f"{key}_figure")
    if not isinstance(chosen, q.Field):
        return chosen
    is_same = chosen == start
    return _draw_aggregate(menus, chosen, function if is_same else None, values if is_same else (), f"{key}_{chosen}")


def _draw_aggregate(
    menus: Menus, field: q.Field, function: str | None, values: tuple[object, ...], key: str
) -> q.Measure | None:
    attribute = menus.model.attribute(field)
    functions: dict[str, q.Function | str] = {t("Number of different values"): "distinct"}
    if attribute.role == "measure":
        usual: dict[str, q.Function] = {t("Sum"): "sum", t("Average"): "avg", t("Median"): "median"}
        functions = {**usual, t("Lowest"): "min", t("Highest"): "max", **functions}
        function = function or attribute.aggregate
    elif attribute.role in ("date", "year"):
        functions = {t("Earliest"): "min", t("Latest"): "max", **functions}
    else:
        functions[t("Share of rows with a value")] = "rate"
    is_state = attribute.role in ("status", "flag")
    chosen = pick(t("Worked out as"), functions, function or ("rate" if is_state else "distinct"), f"{key}_function")
    if chosen == "rate":
        picked = draw_values(menus, field, values, key)
        return q.Measure(q.Rate(field.table, (q.OneOf(field, picked),))) if picked else None
    return q.Measure(q.Aggregate(chosen, field.table, field)) if chosen else None  # type: ignore[arg-type]


def draw_transform(menus: Menus, current: q.Transform | None, key: str) -> q.Transform | None:
    query = menus.query
    assert isinstance(query, q.MetricQuery)
    offered = [q.Transform("growth"), q.Transform("yearly_growth")]
    if query.groups:
        offered += [q.Transform("share"), q.Transform("cumulative_share")]
    if len(query.groups) > 1:
        offered += [q.Transform("share", within=(at,)) for at in range(len(query.groups))]
    if any(isinstance(group, q.ByPeriod) for group in query.groups):
        offered += [
            q.Transform("change"),
            q.Transform("running"),
            *(q.Transform("moving", periods) for periods in (3, 7, 12)),
        ]
    menu = {transform_text(each, query, menus.words): each for each in [*offered, *filter(None, [current])]}
    return pick(t("Calculation"), menu, current, f"{key}_transform")


def draw_threshold(menus: Menus, current: q.Comparison | None, key: str) -> q.Comparison | None:
    query = menus.query
    measures = query.measures if isinstance(query, q.MetricQuery) else ()
    formulas = [*(each.formula for each in measures), *([current.left] if current else [])]
    menu = {menus.words.formula(each): each for each in formulas}
    left = pick(t("Figure"), menu, formulas[-1] if current else formulas[0], f"{key}_left")
    operator = draw_operator(current.operator if current else ">", key)
    start = current.right.value if current and isinstance(current.right, q.Number) else None
    number = st.number_input(t("Number"), value=start if start is None else float(start), format="%f", key=f"{key}_n")
    return q.Comparison(left, operator, q.Number(number)) if left and operator and number is not None else None


def draw_cut(menus: Menus, current: q.Cut | None, key: str) -> q.Cut:
    cut = current or q.Cut(5)
    is_lowest = pick(t("Order"), {t("Highest first"): False, t("Lowest first"): True}, cut.lowest, f"{key}_end")
    count = st.number_input(t("How many"), 1, value=cut.count, placeholder=t("All"), key=f"{key}_count")
    cut = replace(cut, count=count, lowest=bool(is_lowest))
    if isinstance(query := menus.query, q.MetricQuery) and len(query.groups) > 1:
        scopes: dict[str, tuple[int, ...]] = {t("overall"): ()}
        scopes |= {t("in each {}", menus.words.group(group)): (at,) for at, group in enumerate(query.groups)}
        within = pick(t("Ranked"), scopes, cut.within, f"{key}_within")
        cut = cut if within is None else replace(cut, within=within)
    return cut
