"""The reading: all that a query computes, as a line of parts in which a misreading shows at a glance."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from sqlparley.core.language import Text
from sqlparley.core.translation import in_both
from sqlparley.metrics import query as q
from sqlparley.metrics.compiler.compiled import Compiled
from sqlparley.metrics.model import SemanticModel
from sqlparley.results.wording import times
from sqlparley.results.wording.phrases import Phrases
from sqlparley.results.wording.scope import side_text

PartKind = Literal["measure", "rows", "by", "where", "when", "having", "compare", "add", "order", "keep", "count"]

_LEADS: dict[PartKind, Text] = {
    "by": in_both("by {}"),
    "where": in_both("where {}", context="reading"),
    "having": in_both("only where {}"),
    "add": in_both("with {}"),
    "order": in_both("ordered by {}"),
}


@dataclass(frozen=True)
class Part:
    """It stands for `getattr(query, attribute)`, or for the item at `position` in that tuple."""

    kind: PartKind
    text: Text
    attribute: str
    position: int | None = None


_Worded = tuple[PartKind, str, str, int | None]


def parts_of(query: q.Query, model: SemanticModel, compiled: Compiled | None = None) -> tuple[Part, ...]:
    """With `compiled`, relative spans also give their days. A part's text has no leading "by" or "where"."""
    spans = compiled.spans if compiled else None
    english, chinese = (_parts(query, words, compiled) for words in Phrases.in_both(model, spans))
    return tuple(
        Part(kind, Text(en, zh), attribute, position)
        for (kind, en, attribute, position), (_, zh, _, _) in zip(english, chinese, strict=True)
    )


def reading_of_query(query: q.Query, model: SemanticModel, compiled: Compiled | None = None) -> Text:
    parts = parts_of(query, model, compiled)
    return Text(*(_line(parts, words) for words in Phrases.in_both(model)))


def led_text(part: Part, words: Phrases) -> str:
    """A part's text with its leading "by" or "where", to stand alone."""
    text = part.text.into(words.language)
    if part.attribute == "sides" and part.position:
        return words.say("against {}", text)
    return words.say(_LEADS[part.kind], text) if part.kind in _LEADS else text


def transform_text(transform: q.Transform, query: q.MetricQuery, words: Phrases) -> str:
    within = words.all_of(words.group(query.groups[each]) for each in transform.within)
    period = next((group.period for group in query.groups if isinstance(group, q.ByPeriod)), None)
    match transform.kind:
        case "share" if within:
            return words.say("share within each {}", within)
        case "share":
            return words.say("share of total")
        case "cumulative_share":
            return words.say("cumulative share")
        case "growth":
            return words.say("growth on the {} before", period or "period")
        case "yearly_growth":
            return words.say("growth on a year earlier")
        case "change":
            return words.say("change on the {} before", period or "period")
        case "rank":
            return words.say("rank")
        case "running":
            return words.say("running total")
    length = times.unit_text(period, words, 1) if period else words.say("period")
    return words.say("{}-{} moving average", transform.periods, length)


def ranked_text(query: q.MetricQuery, words: Phrases) -> str:
    """What the rows are ranked by."""
    by = query.cut.by if query.cut else 0
    if isinstance(by, int):
        return words.measure(query.measures[by])
    figure = words.measure(query.measures[0])
    if by == "transform" and query.transforms:
        return words.say("{} {}", figure, transform_text(query.transforms[0], query, words), context="transformed")
    difference = words.say("difference in {}", figure)
    return f"{difference} (%)" if by == "transform" else difference


def _line(parts: tuple[Part, ...], words: Phrases) -> str:
    texts: dict[PartKind, list[str]] = {}
    for part in parts:
        texts.setdefault(part.kind, []).append(part.text.into(words.language))
    pieces = []
    for kind, items in texts.items():
        if kind == "compare":
            text = f" {words.say('against')} ".join(items)
        elif kind in ("where", "having") and words.language == "zh":
            text = "，".join(items)
        else:
            text = words.all_of(items)
        pieces.append(words.say(_LEADS[kind], text) if kind in _LEADS else text)
    return words.capital(" · ".join(pieces))


def _parts(query: q.Query, words: Phrases, compiled: Compiled | None) -> Iterator[_Worded]:
    match query:
        case q.MetricQuery():
            yield from (("measure", _measure(each, words), "measures", at) for at, each in enumerate(query.measures))
            yield from (("by", words.exact_group(each), "groups", at) for at, each in enumerate(query.groups))
            yield from _rows(query, words)
            yield from _finish(query, words, compiled)
        case q.Listing():
            yield from _listing(query, words)
        case q.Streak():
            yield from _streak(query, words)
        case q.Cohort():
            text = words.say("retention since the first {}", words.thing(query.table))
            yield "rows", text, "table", None
            yield "by", words.exact_group(query.who), "who", None
            yield "by", words.exact_group(query.period), "period", None
            yield from _rows(query, words)
        case q.Change():
            yield "measure", words.say("change in {}", _measure(query.measure, words)), "measure", None
            if by := query.by or (compiled.by if compiled else None):
                yield "by", words.exact_group(by), "by", None
            yield from _rows(query, words)
            before = words.span(query.before) if query.before else words.say("the period before")
            yield "compare", _compared(compiled, words) or words.say("against {}", before), "before", None


def _measure(measure: q.Measure, words: Phrases) -> str:
    """A name that is not a metric's could hide anything, so its formula follows."""
    formula, name = words.formula(measure.formula), words.measure(measure)
    if not measure.name or name.casefold() == formula.casefold():
        return formula
    return words.say("{} ({})", name, formula)


def _rows(query: q.Query, words: Phrases) -> Iterator[_Worded]:
    yield from (("where", words.condition(each), "where", at) for at, each in enumerate(query.where))
    if query.when:
        text = words.say("{} {}", words.column(query.when.date), words.exact_during(query.when), context="dated")
        yield "when", text, "when", None


def _finish(query: q.MetricQuery, words: Phrases, compiled: Compiled | None) -> Iterator[_Worded]:
    for at, side in enumerate(query.sides):
        yield "compare", words.conditions(side.where) if side.where else side_text(side, words), "sides", at
    yield from (("having", words.condition(each), "having", at) for at, each in enumerate(query.having))
    for at, transform in enumerate(query.transforms):
        text = transform_text(transform, query, words)
        if transform.kind.endswith("growth") and (compared := _compared(compiled, words)):
            text = words.say("{} ({})", text, compared)
        yield "add", text, "transforms", at
    if query.cut:
        yield "keep", _cut(query.cut, query, words), "cut", None
    if query.count_groups:
        yield "count", words.say("how many there are"), "count_groups", None


def _compared(compiled: Compiled | None, words: Phrases) -> str:
    if not (compiled and compiled.compared):
        return ""
    return words.say("{} against {}", *map(words.span, compiled.compared))


def _cut(cut: q.Cut, query: q.MetricQuery, words: Phrases) -> str:
    if cut.count is None:
        text = words.say("lowest first") if cut.lowest else words.say("highest first")
    else:
        text = words.say("bottom {}", cut.count) if cut.lowest else words.say("top {}", cut.count)
    if cut.by != 0 or len(query.measures) > 1 or query.transforms:
        text = words.say("{} by {}", text, ranked_text(query, words))
    within = words.all_of(words.group(query.groups[each]) for each in cut.within)
    return words.say("{} in each {}", text, within) if within else text


def _listing(query: q.Listing, words: Phrases) -> Iterator[_Worded]:
    yield "rows", words.say("list of {}", words.things(query.table)), "table", None
    yield from (("measure", words.formula(each), "columns", at) for at, each in enumerate(query.columns))
    yield from _rows(query, words)
    for at, order in enumerate(query.order):
        template = in_both("{} (descending)") if order.descending else in_both("{} (ascending)")
        yield "order", words.say(template, words.formula(order.by)), "order", at
    if query.count:
        yield "keep", words.say("first {}", query.count, context="reading"), "count", None
    if query.distinct:
        yield "count", words.say("without repeats"), "distinct", None


def _streak(query: q.Streak, words: Phrases) -> Iterator[_Worded]:
    periods = times.unit_text(query.period.period, words)
    run = words.things(query.table), query.length, periods
    yield "rows", words.say("{} in {} or more consecutive {}", *run), "length", None
    yield "by", words.exact_group(query.who), "who", None
    yield "by", words.exact_group(query.period), "period", None
    yield from _rows(query, words)
    yield from (("having", words.condition(each), "having", at) for at, each in enumerate(query.having))
    if query.cut and query.cut.count:
        template = in_both("the shortest {}") if query.cut.lowest else in_both("the longest {}")
        yield "keep", words.say(template, query.cut.count), "cut", None
    if query.count_groups:
        yield "count", words.say("how many there are"), "count_groups", None
