"""Reads queries, formulas and conditions. What can't be read raises `QueryError`, and is never skipped."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal, cast, get_args, get_type_hints

from sqlglot import exp
from sqlglot.tokenizer_core import TokenType

from sqlparley.core.errors import QueryError
from sqlparley.metrics import query as q
from sqlparley.metrics.model import SemanticModel
from sqlparley.metrics.notation import names, nodes
from sqlparley.metrics.notation.expressions import Expressions
from sqlparley.metrics.notation.nodes import Call, wrong
from sqlparley.metrics.notation.spans import read_span
from sqlparley.metrics.notation.syntax import parse, split

# The parameter that opens each kind of query, and the others that it takes.
KINDS = {
    "measures": ("by", "where", "when", "having", "compare", "add", "keep", "count_groups"),
    "list": ("columns", "where", "when", "order", "limit", "distinct"),
    "streak": ("by", "length", "where", "when", "having", "keep", "count_groups"),
    "cohort": ("by", "where", "when"),
    "why": ("by", "where", "when", "before"),
}
_KEYS = {*KINDS, *(key for keys in KINDS.values() for key in keys)}
_TRANSFORMS = get_args(get_type_hints(q.Transform)["kind"])


def read_formula(text: str, model: SemanticModel) -> q.Formula:
    return Expressions(model, read_query).formula(parse(text))


def read_conditions(text: str, model: SemanticModel) -> tuple[q.Condition, ...]:
    return Expressions(model, read_query).conditions(parse(text)) if text.strip() else ()


def read_query(text: str, model: SemanticModel) -> q.Query:
    parameters: dict[str, list[str]] = {}
    for clause in split(text, TokenType.PIPE):
        key, *rest = clause.split(maxsplit=1)
        if key.lower() in _KEYS:
            parameters.setdefault(key.lower(), []).extend(rest or ["true"])
        elif not parameters:
            parameters["measures"] = [clause]
        else:
            raise QueryError('"{}" is not a part of a query. Choose from: {}.', key, ", ".join(sorted(_KEYS)))
    return read_parameters(parameters, model)


def read_parameters(parameters: Mapping[str, Any], model: SemanticModel) -> q.Query:
    """Each parameter is a text, a number, a yes or no, or a list of texts. Empty ones are ignored."""
    given = {key: value for key, value in parameters.items() if value}
    kinds = [kind for kind in KINDS if kind in given]
    if len(kinds) != 1:
        raise QueryError("A query needs exactly one of these: {}.", ", ".join(KINDS))
    kind = kinds[0]
    if stray := [key for key in given if key != kind and key not in KINDS[kind]]:
        raise QueryError('"{}" doesn\'t go with "{}". Choose from: {}.', stray[0], kind, ", ".join(KINDS[kind]))
    clauses = _Clauses(given, Expressions(model, read_query))
    match kind:
        case "list":
            return clauses.listing()
        case "streak":
            return clauses.streak()
        case "cohort":
            return clauses.cohort()
        case "why":
            return clauses.change()
    return clauses.metric_query()


@dataclass(frozen=True)
class _Clauses:
    given: Mapping[str, Any]
    read: Expressions

    def metric_query(self) -> q.MetricQuery:
        measures = tuple(map(self._measure, self._all("measures")))
        if not measures:
            raise QueryError("Name a measure.")
        groups = self._groups()
        return q.MetricQuery(
            measures,
            groups,
            self._where(),
            self._when(),
            having=self._having(),
            sides=tuple(q.Side(self.read.conditions(node)) for node in self._all("compare")),
            transforms=tuple(self._transform(node, groups) for node in self._all("add")),
            cut=self._cut(groups, measures),
            count_groups=self._flag("count_groups"),
        )

    def listing(self) -> q.Listing:
        limit = self._one("limit")
        return q.Listing(
            self.read.table(self._needed("list")),
            tuple(map(self.read.value, self._all("columns"))),
            self._where(),
            self._when(),
            order=tuple(map(self._order, self._texts("order"))),
            count=nodes.whole_number(limit) if limit else None,
            distinct=self._flag("distinct"),
        )

    def streak(self) -> q.Streak:
        who, period = self._who_and_period()
        length = self._one("length")
        return q.Streak(
            who,
            self.read.table(self._needed("streak")),
            period,
            nodes.whole_number(length) if length else q.Streak.length,
            self._where(),
            self._when(),
            cut=self._cut((who, period), ()),
            count_groups=self._flag("count_groups"),
            having=self._having(),
        )

    def cohort(self) -> q.Cohort:
        who, period = self._who_and_period()
        return q.Cohort(who, self.read.table(self._needed("cohort")), period, self._where(), self._when())

    def change(self) -> q.Change:
        groups = self._groups()
        by = groups[0] if groups else None
        if len(groups) > 1 or not isinstance(by, q.By | q.ByThing | None):
            raise QueryError('A change is explained by one column or table. Give one of those in "by", or none.')
        before = "".join(self._texts("before")).strip("'")
        return q.Change(
            self._measure(self._needed("why")),
            self.read.when(self._needed("when")),
            before=read_span(before, self.read.model.first_month) if before else None,
            by=by,
            where=self._where(),
        )

    def _texts(self, key: str) -> list[str]:
        value = self.given.get(key, [])
        texts = value if isinstance(value, list | tuple) else [value]
        return [piece for text in texts for piece in split(str(text), TokenType.COMMA)]

    def _all(self, key: str) -> list[exp.Expr]:
        return [parse(text) for text in self._texts(key)]

    def _one(self, key: str) -> exp.Expr | None:
        found = self._all(key)
        if len(found) > 1:
            raise QueryError('"{}" takes one value. Leave the others out.', key)
        return found[0] if found else None

    def _needed(self, key: str) -> exp.Expr:
        if (node := self._one(key)) is None:
            raise QueryError('This query needs "{}". Add it.', key)
        return node

    def _flag(self, key: str) -> bool:
        node = self._one(key)
        if not isinstance(node, exp.Boolean | None):
            raise wrong(node, "true, false")
        return bool(node and node.this)

    def _where(self) -> tuple[q.Condition, ...]:
        return tuple(each for node in self._all("where") for each in self.read.conditions(node))

    def _when(self) -> q.When | None:
        node = self._one("when")
        return self.read.when(node) if node else None

    def _groups(self) -> tuple[q.Group, ...]:
        return tuple(map(self.read.group, self._all("by")))

    def _who_and_period(self) -> tuple[q.By | q.ByThing, q.ByPeriod]:
        match self._groups():
            case (q.By() | q.ByThing() as who, q.ByPeriod() as period):
                return who, period
            case (q.ByPeriod() as period, q.By() | q.ByThing() as who):
                return who, period
        raise QueryError('"by" must say who, and in which periods. Write it like this: customers, month(orders.date)')

    def _measure(self, node: exp.Expr) -> q.Measure:
        name, node = node.alias, node.unalias()
        style: q.Format | None = None
        call = Call.of(node)
        if call.function == "formatted":
            call.expect("sum(t.a), 'money'", 2)
            node, style = call.arguments[0], cast("q.Format", nodes.text(call.arguments[1]))
            if style not in get_args(q.Format):
                raise wrong(call.arguments[1], ", ".join(get_args(q.Format)))
        if nodes.bare_name(node) and (metric := names.find_metric(node.name, self.read.model)):
            return q.Measure(metric.formula, name or metric.name.en, style or metric.format)
        return q.Measure(self.read.formula(node), name, style)

    def _having(self) -> tuple[q.Comparison, ...]:
        return tuple(each for node in self._all("having") for each in self._thresholds(node))

    def _thresholds(self, node: exp.Expr) -> list[q.Comparison]:
        conditions = self.read.conditions(node)
        thresholds = [each for each in conditions if isinstance(each, q.Comparison)]
        if len(thresholds) < len(conditions):
            raise wrong(node, "sum(t.a) > 1000")
        return thresholds

    def _order(self, text: str) -> q.Order:
        *value, last = text.rsplit(maxsplit=1)
        if value and last.lower() in ("asc", "desc"):
            return q.Order(self.read.value(parse(value[0])), descending=last.lower() == "desc")
        return q.Order(self.read.value(parse(text)))

    def _transform(self, node: exp.Expr, groups: tuple[q.Group, ...]) -> q.Transform:
        call = _word_or_call(node)
        if call.function not in _TRANSFORMS:
            raise wrong(node, ", ".join(_TRANSFORMS))
        call.expect("3" if call.function == "moving" else "per => t.a", 0, 1, options=["per"])
        periods = nodes.whole_number(call.arguments[0]) if call.arguments else q.Transform.periods
        return q.Transform(cast("Any", call.function), periods, self._within(call, groups))

    def _cut(self, groups: tuple[q.Group, ...], measures: tuple[q.Measure, ...]) -> q.Cut | None:
        if (node := self._one("keep")) is None:
            return None
        call = _word_or_call(node)
        if call.function in ("top", "bottom"):
            call.expect("3, per => t.a", 1, options=["by", "per"])
        elif call.function in ("descending", "ascending"):
            call.expect("by => 2", 0, options=["by", "per"])
        else:
            raise wrong(node, "top(3), bottom(1, per => t.a), descending, ascending")
        by = call.option("by")
        return q.Cut(
            nodes.whole_number(call.arguments[0]) if call.arguments else None,
            lowest=call.function in ("bottom", "ascending"),
            by=self._ranked(by, measures) if by else 0,
            within=self._within(call, groups),
        )

    def _ranked(self, node: exp.Expr, measures: tuple[q.Measure, ...]) -> int | Literal["transform", "difference"]:
        """A measure by its number, its name or its formula."""
        word = nodes.bare_name(node)
        if word and word in (named := [each.name for each in measures]) and word not in ("transform", "difference"):
            return named.index(word)
        if word.lower() == "difference":
            return "difference"
        if word.lower() in ("transform", *_TRANSFORMS):
            return "transform"
        if nodes.is_number(node):
            if (position := nodes.whole_number(node)) <= len(measures):
                return position - 1
        elif (formula := self.read.formula(node)) in (formulas := [each.formula for each in measures]):
            return formulas.index(formula)
        raise QueryError('Rows can be ranked only by one of the measures. Add it to "measures".')

    def _within(self, call: Call, groups: tuple[q.Group, ...]) -> tuple[int, ...]:
        wanted = [self.read.group(node) for node in nodes.items(call.option("per"))]
        if not set(wanted) <= set(groups):
            raise QueryError('What follows "per" must be one of the groups. Add it to "by".')
        return tuple(map(groups.index, wanted))


def _word_or_call(node: exp.Expr) -> Call:
    word = nodes.bare_name(node)
    return Call(word.lower()) if word else Call.of(node)
