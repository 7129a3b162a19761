"""The name and the number format of each column of a result."""

from sqlparley.core.language import Text
from sqlparley.core.turn import Heading
from sqlparley.metrics import query as q
from sqlparley.metrics.compiler.compiled import Compiled, Output
from sqlparley.metrics.model import SemanticModel
from sqlparley.results.wording import times
from sqlparley.results.wording.formats import adds_up, format_of, unit_of
from sqlparley.results.wording.phrases import Phrases
from sqlparley.results.wording.reading import transform_text
from sqlparley.results.wording.scope import side_text

_PERCENTAGES = ("share", "cumulative_share", "growth", "yearly_growth")


def headings_of(query: q.Query, compiled: Compiled, model: SemanticModel) -> tuple[Heading, ...]:
    speakers = Phrases.in_both(model, compiled.spans)
    headings = []
    for output in compiled.outputs:
        name = Text(*(words.capital(_name(output, query, compiled, words)) for words in speakers))
        headings.append(_formatted(name, output, query, compiled, model))
    return tuple(headings)


def groups_of(query: q.Query, compiled: Compiled) -> tuple[q.Group, ...]:
    """The query's groups, in the positions that its outputs give them."""
    match query:
        case q.MetricQuery():
            return query.groups
        case q.Streak() | q.Cohort():
            return query.who, query.period
    return (compiled.by,) if compiled.by else ()


def _measure_of(output: Output, query: q.Query) -> q.Measure | None:
    if isinstance(query, q.MetricQuery):
        return query.measures[output.measure or 0]
    return query.measure if isinstance(query, q.Change) else None


def _name(output: Output, query: q.Query, compiled: Compiled, words: Phrases) -> str:
    groups = groups_of(query, compiled)
    if output.kind == "group":
        is_one_of_several = sum(each.kind == "group" and each.group == output.group for each in compiled.outputs) > 1
        return (
            words.column(output.field) if is_one_of_several and output.field else words.group(groups[output.group or 0])
        )
    if output.kind in ("key", "detail", "value"):
        return words.formula(output.value) if output.value else output.name
    if output.kind == "count":
        counted = groups[:1] if isinstance(query, q.Streak) else groups
        return words.say("number of {}", words.all_of(words.plural(words.group(each)) for each in counted))
    if isinstance(query, q.Streak | q.Cohort):
        return _of_shape(output, query, words)
    return _of_figure(output, query, compiled, words)


def _of_figure(output: Output, query: q.Query, compiled: Compiled, words: Phrases) -> str:
    measure = _measure_of(output, query)
    name = words.measure(measure) if measure else output.name
    several = isinstance(query, q.MetricQuery) and len(query.measures) > 1
    if isinstance(query, q.MetricQuery) and output.kind == "transform":
        name = transform_text(query.transforms[output.transform or 0], query, words)
    if isinstance(query, q.MetricQuery) and output.side is not None:
        return words.say("{}: {}", name, side_text(query.sides[output.side], words))
    if output.kind in ("measure", "earlier") and compiled.compared:
        return words.say("{}: {}", name, words.span(compiled.compared[output.kind == "earlier"]))
    if output.kind in ("difference", "percent_difference"):
        gap = words.say("change") if compiled.compared else words.say("difference")
        if output.kind == "percent_difference":
            gap = words.say("% change") if compiled.compared else words.say("% difference")
        return words.say("{} in {}", gap, name, context="gap") if several else gap
    return name


def _of_shape(output: Output, query: q.Streak | q.Cohort, words: Phrases) -> str:
    periods = times.unit_text(query.period.period, words)
    match output.kind:
        case "streak_length":
            return words.say("consecutive {}", periods.removeprefix("个"))
        case "streak_start":
            return words.say("starting")
        case "cohort":
            return words.say("first {}", words.group(query.period))
        case "periods_later":
            return words.say("{} later", periods.removeprefix("个"))
        case "active":
            return words.say("active {}", words.plural(words.member(query.who)))
    return words.say("retention")


def _formatted(name: Text, output: Output, query: q.Query, compiled: Compiled, model: SemanticModel) -> Heading:
    if output.kind in ("count", "streak_length", "active"):
        return Heading(name, "count")
    if output.kind in ("percent_difference", "retention"):
        return Heading(name, "percent")
    if output.kind in ("value", "detail") and output.value and _is_a_quantity(output.value, model):
        return Heading(name, format_of(output.value, model), unit_of(output.value, model))
    measure = _measure_of(output, query)
    if not measure or output.kind not in ("measure", "earlier", "difference", "transform"):
        return Heading(name)
    formula = measure.formula
    if (
        isinstance(formula, q.Aggregate)
        and formula.function in ("min", "max")
        and not _is_a_quantity(formula.of, model)
    ):
        return Heading(name)
    style, unit = measure.format or format_of(formula, model), unit_of(formula, model)
    if output.kind == "transform" and isinstance(query, q.MetricQuery):
        kind = query.transforms[output.transform or 0].kind
        if kind in _PERCENTAGES:
            return Heading(name, "percent")
        if kind == "rank":
            return Heading(name)
        return Heading(name, "number" if kind == "moving" and style == "count" else style, unit)
    return Heading(name, style, unit, adds_up(formula, groups_of(query, compiled), model))


def _is_a_quantity(value: q.Value | None, model: SemanticModel) -> bool:
    return not isinstance(value, q.Field) or model.attribute(value).role == "measure"
