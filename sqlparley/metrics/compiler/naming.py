"""Short snake_case names for the columns of a result."""

from collections.abc import Collection, Iterable
from datetime import timedelta

from sqlparley.core.language import WORD, singular
from sqlparley.metrics.query import (
    Across,
    Aggregate,
    Arithmetic,
    By,
    ByPart,
    ByPeriod,
    ByThing,
    Condition,
    Contains,
    During,
    Elapsed,
    Field,
    Formula,
    Group,
    OneOf,
    Overall,
    Rate,
    Value,
)
from sqlparley.sql.dates import Span

MAX_BYTES = 50  # PostgreSQL cuts a name at 63

_PREFIXES = {"sum": "total", "avg": "average"}
_RESULTS = {"+": "total", "-": "difference", "*": "amount", "/": "ratio"}


def snake(*texts: str) -> str:
    name = "_".join(word.lower() for word in WORD.findall(" ".join(texts)))
    return name.encode()[:MAX_BYTES].decode(errors="ignore").rstrip("_") or "value"


def unused(wanted: str, taken: Collection[str]) -> str:
    lowered = {name.lower() for name in taken}
    name, number = wanted, 1
    while name.lower() in lowered:
        number += 1
        name = f"{wanted}_{number}"
    return name


def role_of(key_column: str) -> str:
    """ "manager" for `manager_id`."""
    return snake(key_column).removesuffix("_id").removesuffix("_code").removesuffix("_key")


def thing_name(table: str, via: str = "") -> str:
    return role_of(via.rpartition(".")[2]) if via else singular(snake(table.rpartition(".")[2]))


def column_name(field: Field, taken: Collection[str]) -> str:
    """Its own name, unless that is taken or hides its role."""
    if field.via or unused(field.column, taken) != field.column:
        return unused(snake(thing_name(field.table, field.via), field.column), taken)
    return field.column


def value_name(value: Value | Formula | None) -> str:
    match value:
        case Field():
            return snake(value.column)
        case Elapsed():
            return f"{value.unit}s"
        case Arithmetic():
            return _RESULTS[value.operator]
        case Aggregate():
            return _aggregate_name(value)
        case Rate():
            return snake(filter_name(value.where), "rate")
        case Across():
            prefix = _PREFIXES.get(value.function, value.function)
            return snake(prefix, value_name(value.formula).removeprefix("total_"), "per", group_name(value.per))
        case Overall():
            return snake("overall", value_name(value.formula))
    return "value"


def group_name(group: Group) -> str:
    match group:
        case By():
            return snake(group.field.column)
        case ByThing():
            return thing_name(group.table, group.via)
        case ByPeriod():
            return group.period
        case ByPart():
            return {"weekend": "day_type", "day": "day_of_month"}.get(group.part, group.part)
    return f"{value_name(group.value)}_band"


def filter_name(conditions: Iterable[Condition]) -> str:
    """A few words for what the conditions keep. It is empty where there are no obvious ones."""
    names = []
    for condition in conditions:
        match condition:
            case OneOf(values=(str(text),), negated=False) | Contains(text=text, negated=False):
                names.append(text)
            case OneOf(values=(True,), negated=False):
                names.append(condition.field.column)
            case During(negated=False) if isinstance(condition.when.span, Span):
                names.append(_span_name(condition.when.span))
    return " ".join(names).strip()


def _span_name(span: Span) -> str:
    if not span.first or not span.last or span.first.day != 1 or (span.last + timedelta(days=1)).day != 1:
        return ""
    if span == Span.parse(str(span.first.year)):
        return str(span.first.year)
    is_one_month = span.last - span.first < timedelta(days=31)
    return f"{span.first:%Y %m}" if is_one_month else f"{span.first:%Y %m} to {span.last:%Y %m}"


def _aggregate_name(aggregate: Aggregate) -> str:
    kept, subject = filter_name(aggregate.where), value_name(aggregate.of)
    if aggregate.function in ("count", "distinct"):
        is_rows = aggregate.of is None or subject == "id"
        table = aggregate.of.table if isinstance(aggregate.of, Field) else aggregate.table
        return snake(kept, thing_name(table) if is_rows else subject.removesuffix("_id"), "count")
    prefix = _PREFIXES.get(aggregate.function, aggregate.function)
    if aggregate.function == "percentile":
        return f"p{100 * (aggregate.fraction or 0):.0f}_{subject}"
    return snake(kept, "" if subject.startswith(prefix) else prefix, subject)
