"""Formulas, groups and conditions in words. Each can hold the others."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from sqlparley.catalog.flags import truth_of
from sqlparley.core.language import Text
from sqlparley.core.translation import in_both
from sqlparley.metrics import query as q
from sqlparley.metrics.model import SemanticModel
from sqlparley.results.charts.nouns import spoken
from sqlparley.results.charts.wording import number_text
from sqlparley.results.wording import times
from sqlparley.results.wording.formats import metric_of
from sqlparley.results.wording.nouns import Nouns
from sqlparley.sql.dates import Span

_SIGNS = {"+": "+", "-": "−", "*": "×", "/": "÷"}
_BINDING = {"+": 1, "-": 1, "*": 2, "/": 2}
_AGGREGATES = {
    "sum": in_both("sum of {}"),
    "avg": in_both("average {}"),
    "min": in_both("lowest {}"),
    "max": in_both("highest {}"),
    "median": in_both("median {}"),
}
_OF_DATES = {"min": in_both("earliest {}"), "max": in_both("latest {}")}
_COMPARISONS = {
    "=": in_both("{} is {}", context="number"),
    "!=": in_both("{} is not {}"),
    ">": in_both("{} is above {}"),
    ">=": in_both("{} is at least {}"),
    "<": in_both("{} is below {}"),
    "<=": in_both("{} is at most {}"),
}
_DATE_COMPARISONS = _COMPARISONS | {
    ">": in_both("{} is after {}"),
    ">=": in_both("{} is not before {}"),
    "<": in_both("{} is before {}"),
    "<=": in_both("{} is not after {}"),
}
_ON_PART = {"hour": in_both("{} is in the hour from {}"), "month": in_both("{} is in {}", context="month")}
_CONTAINS = {
    ("anywhere", False): in_both('{} contains "{}"'),
    ("anywhere", True): in_both('{} doesn\'t contain "{}"'),
    ("start", False): in_both('{} starts with "{}"'),
    ("start", True): in_both('{} doesn\'t start with "{}"'),
    ("end", False): in_both('{} ends with "{}"'),
    ("end", True): in_both('{} doesn\'t end with "{}"'),
}


@dataclass(frozen=True)
class Phrases(Nouns):
    spans: Mapping[q.When, Span]  # the days that relative spans came to, where they are known

    @classmethod
    def in_both(cls, model: SemanticModel, spans: Mapping[q.When, Span] | None = None) -> tuple["Phrases", "Phrases"]:
        return cls("en", model, spans or {}), cls("zh", model, spans or {})

    # Formulas

    def measure(self, measure: q.Measure) -> str:
        """Its name in a title or a sentence."""
        metric = metric_of(measure.formula, self.model)
        if metric and measure.name in ("", metric.name.en, metric.name.zh, *metric.synonyms):
            return metric.name.into(self.language)
        if measure.name:
            return spoken(measure.name) if measure.name.islower() else measure.name.replace("_", " ")
        match measure.formula:
            case q.Aggregate("sum", _, q.Field() as field, (), _, None):
                name = self.column(field)
                is_a_total = any(word in name for word in ("total", "总", "合计"))
                return name if is_a_total else self.say("total {}", name)
        return self.formula(measure.formula)

    def formula(self, formula: q.Formula | q.Value) -> str:
        metric = metric_of(formula, self.model)
        return metric.name.into(self.language) if metric else self.spelt_out(formula)

    def spelt_out(self, formula: q.Formula | q.Value) -> str:
        """What it computes, whatever it is called."""
        match formula:
            case q.Field():
                return self.column(formula)
            case q.Number(value):
                return number_text(value) if round(value, 2) == value else str(value)
            case q.Elapsed(start, end, unit):
                until = self.column(end) if end else self.say("today")
                units = times.unit_text(unit, self).removeprefix("个")
                return self.say("{} from {} to {}", units, self.column(start), until)
            case q.Arithmetic(operator, left, right):
                binding = _BINDING[operator]
                return f"{self._operand(left, binding)} {_SIGNS[operator]} {self._operand(right, binding + 1)}"
            case q.Aggregate():
                return self._aggregate(formula)
            case q.Rate(table, where):
                return self._rate(table, where)
            case q.Across(function, inner, per):
                figure = self.measure(q.Measure(inner))
                each = self.say("{} per {}", figure, self._each(per))
                return self.say(_AGGREGATES[function], each)
            case q.Overall(inner):
                return self.say("the overall {}", self.formula(inner))

    def _operand(self, operand: q.Formula | q.Value, binding: int) -> str:
        text = self.formula(operand)
        is_looser = isinstance(operand, q.Arithmetic) and _BINDING[operand.operator] < binding
        is_filtered = isinstance(operand, q.Aggregate) and operand.where
        return f"({text})" if (is_looser or is_filtered) and not metric_of(operand, self.model) else text

    def _aggregate(self, aggregate: q.Aggregate) -> str:
        if aggregate.date:
            undated = self.formula(replace(aggregate, date=None))
            return self.say("{} (dated by {})", undated, self.column(aggregate.date))
        if aggregate.where:
            whole = self.formula(replace(aggregate, where=()))
            return self.say("{} where {}", whole, self.conditions(aggregate.where))
        function, of = aggregate.function, aggregate.of
        if of is None:
            return self.say("number of {}", self.things(aggregate.table))
        name = self.formula(of)
        if function == "count":
            return self.say("number of {} with {}", self.things(aggregate.table), name)
        if function == "distinct":
            counted = self.plural(self.entity(of)) if isinstance(of, q.Field) else name
            return self.say("number of different {}", counted)
        if isinstance(of, q.Arithmetic):
            name = f"({name})"
        if function == "percentile":
            return self.say("{1} percentile of {0}", name, *_percentile(aggregate.fraction or 0))
        template = (_AGGREGATES | _OF_DATES if self._is_date(of) else _AGGREGATES)[function]
        return self.say(template, name)

    def _rate(self, table: str, where: tuple[q.Condition, ...]) -> str:
        if len(where) == 1 and (state := self.state(where[0], table)):
            return self.say("share of {1} {0}", self.things(table), state)
        return self.say("share of {} where {}", self.things(table), self.conditions(where))

    # Groups

    def group(self, group: q.Group) -> str:
        """As a heading."""
        match group:
            case q.By() | q.ByThing():
                return self.member(group)
            case q.ByPeriod(_, period):
                name = times.PERIODS[period].into(self.language)
                is_fiscal = self.model.first_month > 1 and period in ("quarter", "year")
                return self.say("fiscal {}", name) if is_fiscal else name
            case q.ByPart(_, part):
                return times.PARTS[part].into(self.language)
            case q.ByBand(value):
                return self.say("{} band", self.formula(value))

    def exact_group(self, group: q.Group) -> str:
        """A group's name, with the column that it is taken from."""
        match group:
            case q.By(field):
                return self.column(field)
            case q.ByThing(also=also) if also:
                return self.say("{} (with {})", self.group(group), self.all_of(map(self.column, also)))
            case q.ByPeriod(date) | q.ByPart(date):
                return self.say("{} of {}", self.group(group), self.column(date), context="phrases")
            case q.ByBand(value, width, _) if width:
                return self.say("{} in bands of {}", self.formula(value), number_text(width))
            case q.ByBand(value, _, edges):
                return self.say("{} cut at {}", self.formula(value), self.all_of(map(number_text, edges)))
        return self.group(group)

    def _each(self, group: q.Group) -> str:
        if isinstance(group, q.ByPeriod):
            return self.say(Text(group.period, times.EVERY[group.period].zh.removeprefix("每")))
        return self.say("{}", self.group(group), context="each")

    # Conditions

    def conditions(self, conditions: Iterable[q.Condition]) -> str:
        text = ""
        for each in map(self.condition, conditions):
            text = self.say("{} and {}", text, each) if text else each
        return text or self.say("anything holds")

    def condition(self, condition: q.Condition) -> str:  # noqa: C901
        match condition:
            case q.OneOf(field, values, negated):
                template = in_both("{} is not {}", context="value") if negated else in_both("{} is {}", context="value")
                return self.say(template, self.column(field), self.any_of(self.stored(each, field) for each in values))
            case q.Comparison(left, operator, right):
                template = (_DATE_COMPARISONS if self._is_date(left) else _COMPARISONS)[operator]
                is_year = isinstance(left, q.Field) and self.model.attribute(left).role in ("year", "key")
                limit = self.formula(right).replace(",", "") if is_year else self.formula(right)
                return self.say(template, self.formula(left), limit)
            case q.Contains(field, text, place, negated):
                return self.say(_CONTAINS[place, negated], self.column(field), text)
            case q.Empty(field, negated):
                template = in_both("{} is not empty") if negated else in_both("{} is empty")
                return self.say(template, self.column(field))
            case q.During(when, negated):
                template = in_both("{} is not {}", context="time") if negated else in_both("{} is {}", context="time")
                return self.say(template, self.column(when.date), self.exact_during(when))
            case q.OnPart(date, part, numbers):
                named = self.any_of(times.part_text(each, part, self) for each in numbers)
                template = _ON_PART.get(part, in_both("{} is on {}"))
                return self.say(template, self.column(date), named)
            case q.AsOf(start, end, day):
                ends = self.column(start), self.column(end), times.span_text(Span(day, day), self)
                return self.say("{2} is between {0} and {1}", *ends)
            case q.Related():
                return self._related(condition)
            case q.Among(query, negated):
                template = in_both("{} is not among {}") if negated else in_both("{} is among {}")
                return self.say(template, self.group(query.groups[0]), self._members(query))
            case q.AnyOf(conditions):
                return f"({self.any_of(map(self.condition, conditions))})"

    def stored(self, value: object, field: q.Field) -> str:
        """A value of a column."""
        truth = truth_of(value) if isinstance(value, bool) or self.model.attribute(field).role == "flag" else None
        if truth is not None:
            return self.say("yes") if truth else self.say("no")
        text = str(value).removesuffix(".0") if isinstance(value, float) else " ".join(str(value).split())
        return text or self.say("(blank)")

    def state(self, condition: q.Condition, table: str) -> str:
        """The word that a status puts before the table's things, as in "cancelled orders"; otherwise empty."""
        if not isinstance(condition, q.OneOf) or condition.negated or condition.field.table != table:
            return ""
        is_worded = all(isinstance(each, str) and len(each) > 1 for each in condition.values)
        is_status = self.model.attribute(condition.field).role == "status"
        states = (each.lower() if each.istitle() else each for each in map(str, condition.values))
        return self.any_of(states) if is_status and is_worded else ""

    def _related(self, related: q.Related) -> str:
        things = self.things(related.table)
        match related.where:
            case (q.During(when, False),) if when.date == self.model.things[related.table].date:
                things = self.say("{} {}", things, self.exact_during(when), context="during")
            case (only,) if state := self.state(only, related.table):
                things = self.join([state, things])
            case (_, *_):
                things = self.say("{} (where {})", things, self.conditions(related.where))
        if related.via:
            things = self.say("{} (as {})", things, self._role(related.via))
        if related.of:
            template = in_both("the {} has no {}") if related.negated else in_both("the {} has {}")
            return self.say(template, self.thing(related.of), things)
        return self.say("there are no {}", things) if related.negated else self.say("there are {}", things)

    def _role(self, via: str) -> str:
        return next((self.entity(each) for each in self.model.attributes if f"{each.table}.{each.column}" == via), via)

    def _members(self, query: q.MetricQuery) -> str:
        limits = [*query.where, *([q.During(query.when)] if query.when else []), *query.having]
        members = self.group(query.groups[0]) if self.language == "zh" else "those"
        if query.cut and query.cut.count:
            ranked = query.measures[query.cut.by if isinstance(query.cut.by, int) else 0]
            template = in_both("the bottom {} by {}") if query.cut.lowest else in_both("the top {} by {}")
            members = self.say(template, query.cut.count, self.formula(ranked.formula))
        return self.say("{} (where {})", members, self.conditions(limits)) if limits else members

    # Time

    def span(self, span: Span | q.Relative) -> str:
        return times.span_text(span, self, self.model.first_month)

    def during(self, when: q.When | None) -> str:
        """A phrase for a span, in its own days where they are known."""
        return times.during_text(self.spans.get(when, when.span), self, self.model.first_month) if when else ""

    def exact_during(self, when: q.When) -> str:
        """As it was asked for, and then what it came to."""
        asked = times.during_text(when.span, self, self.model.first_month)
        if isinstance(when.span, Span) or when not in self.spans:
            return asked
        return self.say("{} ({})", asked, self.span(self.spans[when]))

    def _is_date(self, value: object) -> bool:
        if isinstance(value, q.Aggregate) and value.function in _OF_DATES:
            value = value.of
        return isinstance(value, q.Field) and self.model.attribute(value).role == "date"


def _percentile(fraction: float) -> tuple[str, str]:
    """A percentile's number with its English ending and without: "90th" and "90"."""
    number = f"{100 * fraction:g}"
    ending = "th" if number[-2:-1] == "1" else {"1": "st", "2": "nd", "3": "rd"}.get(number[-1], "th")
    return number + ending, number
