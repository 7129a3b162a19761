"""What kind of query a reading is, in words that hold for any data."""

from collections.abc import Iterator

from sqlparley.metrics import query as q
from sqlparley.metrics.model import SemanticModel
from sqlparley.metrics.parts import find_all

_PARTS = (
    *(q.Rate, q.Across, q.Overall, q.Elapsed, q.Arithmetic, q.Related, q.Among, q.AnyOf, q.Contains, q.Empty),
    *(q.Comparison, q.OnPart, q.AsOf, q.Side, q.Transform, q.Cut, q.When, q.ByPeriod, q.ByPart, q.ByBand, q.ByThing),
)


def outline_of(query: q.Query, model: SemanticModel) -> list[str]:
    """The few things that a question's way of asking says most about."""
    if isinstance(query, q.Listing):
        return ["list of values" if query.distinct else "list of rows", "ordered list" if query.order else "plain list"]
    if not isinstance(query, q.MetricQuery):
        return [type(query).__name__]
    if query.cut:
        layout = "ranked"
    elif query.groups and not query.count_groups:
        layout = "grouped"
    else:
        layout = "one row"
    return [layout, *(_figure(measure.formula, model) for measure in query.measures[:2])]


def details_of(query: q.Query, model: SemanticModel) -> Iterator[str]:
    present = set(map(type, find_all(query, object)))
    yield from (f"has {kind.__name__}" for kind in _PARTS if kind in present)
    if isinstance(query, q.MetricQuery):
        yield f"{min(len(query.measures), 3)} figures"
        yield f"{min(len(query.groups), 3)} groups"
        yield from (f"by {_group(group, model)}" for group in query.groups)
        yield from (f"adds {transform.kind}" for transform in query.transforms)
        if not (query.groups or query.where or query.when or query.sides):
            yield f"bare {_figure(query.measures[0].formula, model)}"
    elif isinstance(query, q.Listing):
        yield "list of named things" if model.things[query.table].label else "list of records"
        yield "narrowed list" if query.where or query.when or query.count else "whole list"
    for condition in find_all(query, q.OneOf):
        several = " in several" if len(condition.values) > 1 else ""
        yield f"where {model.attribute(condition.field).role}{several}"
    for when in find_all(query, q.When):
        yield f"one of {min(len(model.attributes_of(when.date.table, 'date')), 3)} dates"
        yield "date of a named thing" if model.things[when.date.table].label else "date of a record"


def _figure(formula: q.Formula, model: SemanticModel) -> str:
    if not isinstance(formula, q.Aggregate):
        return type(formula).__name__
    if formula.of is None:
        return "count of named things" if model.things[formula.table].label else "count of records"
    if not isinstance(formula.of, q.Field) or formula.function == "distinct":
        return f"{formula.function} of {type(formula.of).__name__}"
    attribute = model.attribute(formula.of)
    if attribute.role != "measure":
        return f"{formula.function} of {attribute.role}"
    kind = "money" if attribute.format == "money" else "number"
    return f"{formula.function} of {kind}"


def _group(group: q.Group, model: SemanticModel) -> str:
    if isinstance(group, q.ByThing):
        return "named thing" if model.things[group.table].label else "record"
    if isinstance(group, q.By) and isinstance(group.field, q.Field):
        return model.attribute(group.field).role
    return group.period if isinstance(group, q.ByPeriod) else type(group).__name__
