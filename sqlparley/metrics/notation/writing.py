"""Writes queries, formulas and conditions. Every column is written with its table, so the text needs no model."""

from collections.abc import Iterable
from typing import Any

from sqlparley.metrics import query as q
from sqlparley.metrics.model import SemanticModel
from sqlparley.metrics.notation.spans import write_span
from sqlparley.metrics.notation.syntax import PART_NAMES, PLACE_NAMES, name, string
from sqlparley.metrics.parts import find_all

_BINDING = {"+": 1, "-": 1, "*": 2, "/": 2}


def write_query(query: q.Query, model: SemanticModel | None = None) -> str:  # noqa: ARG001
    """The parameters on one line, with a bar between them."""
    clauses = []
    for key, value in write_parameters(query).items():
        joined = (" and " if key in ("where", "having") else ", ").join(value) if isinstance(value, list) else value
        if key == "measures":
            clauses.append(joined)
        else:
            clauses.append(key if value is True else f"{key} {joined}")
    return " | ".join(clauses)


def write_parameters(query: q.Query) -> dict[str, Any]:
    """Those that say something. The first names the kind of query."""
    rows = {"where": [write_condition(each) for each in query.where], "when": query.when and _when(query.when)}
    parameters: dict[str, Any]
    match query:
        case q.MetricQuery():
            parameters = {
                "measures": [write_measure(each) for each in query.measures],
                "by": [write_group(each) for each in query.groups],
                **rows,
                "having": [write_condition(each) for each in query.having],
                "compare": [write_conditions(side.where) or "true" for side in query.sides],
                "add": [_transform(each, query.groups) for each in query.transforms],
                "keep": query.cut and _cut(query.cut, query.groups),
                "count_groups": query.count_groups,
            }
        case q.Listing():
            parameters = {
                "list": name(query.table),
                "columns": [write_formula(each) for each in query.columns],
                **rows,
                "order": [write_formula(each.by) + (" desc" if each.descending else "") for each in query.order],
                "limit": query.count,
                "distinct": query.distinct,
            }
        case q.Streak():
            parameters = {
                "streak": name(query.table),
                "by": [write_group(query.who), write_group(query.period)],
                "length": query.length,
                **rows,
                "having": [write_condition(each) for each in query.having],
                "keep": query.cut and _cut(query.cut, (query.who, query.period)),
                "count_groups": query.count_groups,
            }
        case q.Cohort():
            parameters = {"cohort": name(query.table), "by": [write_group(query.who), write_group(query.period)]} | rows
        case q.Change():
            parameters = {
                "why": write_measure(query.measure),
                "by": query.by and [write_group(query.by)],
                **rows,
                "before": query.before and string(write_span(query.before)),
            }
    return {key: value for key, value in parameters.items() if value}


def write_measure(measure: q.Measure) -> str:
    text = write_formula(measure.formula)
    if measure.format:
        text = _call("formatted", text, string(measure.format))
    return f"{text} as {name(measure.name)}" if measure.name else text


def write_formula(formula: q.Formula | q.Value, model: SemanticModel | None = None) -> str:  # noqa: ARG001
    match formula:
        case q.Field(table, column, via):
            path = f"{name(table)}.{name(column)}"
            return _call("via", path, string(via)) if via else path
        case q.Number(value):
            return _literal(value)
        case q.Elapsed(start, None, unit):
            return _call(f"{unit}s_since", write_formula(start))
        case q.Elapsed(start, q.Field() as end, unit):
            return _call(f"{unit}s_between", write_formula(start), write_formula(end))
        case q.Arithmetic(operator, left, right):
            binding = _BINDING[operator]
            return f"{_operand(left, binding)} {operator} {_operand(right, binding + 1)}"
        case q.Aggregate():
            return _aggregate(formula)
        case q.Rate(table, where):
            return _call("rate", write_conditions(where) or "true", rows=_unless_implied(table, where))
        case q.Across(function, inner, per):
            return _call(function, write_formula(inner), per=write_group(per))
        case q.Overall(inner):
            return _call("overall", write_formula(inner))
    raise TypeError(formula)


def write_conditions(conditions: Iterable[q.Condition], model: SemanticModel | None = None) -> str:  # noqa: ARG001
    return " and ".join(map(write_condition, conditions))


def write_condition(condition: q.Condition) -> str:
    match condition:
        case q.OneOf(field, (str() | bool() as value,), negated):
            return f"{write_formula(field)} {'!=' if negated else '='} {_literal(value)}"
        case q.OneOf(field, values, negated):
            return f"{write_formula(field)} {'not in' if negated else 'in'} {_tuple(map(_literal, values))}"
        case q.Comparison(left, operator, right):
            return f"{write_formula(left)} {operator} {write_formula(right)}"
        case q.Empty(field, negated):
            return f"{write_formula(field)} is {'not null' if negated else 'null'}"
        case q.OnPart(date, part, numbers):
            return f"{PART_NAMES[part]}({write_formula(date)}) in {_tuple(map(str, numbers))}"
        case q.AsOf(start, end, day):
            return _call("as_of", write_formula(start), write_formula(end), string(day.isoformat()))
        case q.AnyOf(conditions):
            written = list(map(write_condition, conditions))
            return f"({' or '.join(written)})" if len(written) > 1 else _call("any_of", *written)
    return ("not " if condition.negated else "") + _test(condition)


def write_group(group: q.Group) -> str:
    match group:
        case q.By(field):
            return write_formula(field)
        case q.ByThing(table, "", ()):
            return name(table)
        case q.ByThing(table, via, also):
            return _call("each", name(table), *map(write_formula, also), via=via and string(via))
        case q.ByPeriod(date, period):
            return _call(period, write_formula(date))
        case q.ByPart(date, part):
            return _call(PART_NAMES[part], write_formula(date))
        case q.ByBand(value, width, edges):
            return _call("bands", write_formula(value), *map(_literal, edges), width=_literal(width) if width else "")
    raise TypeError(group)


def _test(condition: q.Contains | q.During | q.Related | q.Among) -> str:
    match condition:
        case q.Contains(field, text, place):
            return _call(PLACE_NAMES[place], write_formula(field), string(text))
        case q.During(when):
            return _when(when)
        case q.Related(table, where, _, via, of):
            return _call("has", name(table), write_conditions(where), via=via and string(via), of=of and name(of))
        case q.Among(query):
            return _call("among", write_query(query))


def _aggregate(aggregate: q.Aggregate) -> str:
    text = _call(
        "count_distinct" if aggregate.function == "distinct" else aggregate.function,
        write_formula(aggregate.of) if aggregate.of else name(aggregate.table),
        "" if aggregate.fraction is None else _literal(aggregate.fraction),
        rows=_unless_implied(aggregate.table, aggregate.of) if aggregate.of else "",
        date=write_formula(aggregate.date) if aggregate.date else "",
    )
    return f"{text} filter (where {write_conditions(aggregate.where)})" if aggregate.where else text


def _unless_implied(table: str, contents: object) -> str:
    """The table whose rows are taken goes without saying where every column is its own."""
    tables = {(field.table, field.via) for field in find_all(contents, q.Field)}
    has_subquery = any(find_all(contents, q.Related)) or any(find_all(contents, q.Among))
    return "" if tables == {(table, "")} and not has_subquery else name(table)


def _when(when: q.When) -> str:
    return _call("during", write_formula(when.date), string(write_span(when.span)))


def _transform(transform: q.Transform, groups: tuple[q.Group, ...]) -> str:
    is_usual = transform.periods == q.Transform.periods and transform.kind != "moving"
    text = _call(transform.kind, "" if is_usual else str(transform.periods), per=_within(transform.within, groups))
    return text.removesuffix("()")


def _cut(cut: q.Cut, groups: tuple[q.Group, ...]) -> str:
    if cut.count is None:
        function, count = "ascending" if cut.lowest else "descending", ""
    else:
        function, count = "bottom" if cut.lowest else "top", str(cut.count)
    by = cut.by if isinstance(cut.by, str) else str(cut.by + 1)
    return _call(function, count, by="" if cut.by == 0 else by, per=_within(cut.within, groups)).removesuffix("()")


def _within(positions: tuple[int, ...], groups: tuple[q.Group, ...]) -> str:
    written = [write_group(groups[position]) for position in positions]
    return _tuple(written) if len(written) > 1 else "".join(written)


def _operand(operand: q.Formula | q.Value, binding: int) -> str:
    is_looser = isinstance(operand, q.Arithmetic) and _BINDING[operand.operator] < binding
    return f"({write_formula(operand)})" if is_looser else write_formula(operand)


def _literal(value: str | float | bool) -> str:
    if isinstance(value, str):
        return string(value)
    return str(value).lower().removesuffix(".0")


def _tuple(items: Iterable[str]) -> str:
    return f"({', '.join(items)})"


def _call(function: str, *arguments: str, **options: str) -> str:
    """Empty arguments are left out."""
    named = [f"{option} => {value}" for option, value in options.items() if value]
    return function + _tuple(filter(None, (*arguments, *named)))
