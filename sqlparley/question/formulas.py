"""Finds a value that a question spells out from the data's columns: "quantity times unit price, less the discount"."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from sqlparley.metrics.lexicon import is_about
from sqlparley.metrics.model import Attribute, SemanticModel
from sqlparley.metrics.query import Arithmetic, Number, Value
from sqlparley.metrics.relations import parents_of
from sqlparley.question.mentions import Cue, Mention, Rows
from sqlparley.question.numbers import Quantity

LOOSEST_OPERAND = 1.2
WIDEST_GAP = 4  # mentions between an operand and an operator
PER_JOIN = 0.15


@dataclass(frozen=True)
class Spelt:
    """The mentions `cut[start:end]`, as a value for each row of `table`."""

    start: int
    end: int
    table: str
    value: Value


def spelt_value(cut: Sequence[Mention], model: SemanticModel) -> Spelt | None:
    """The first that has a product of two columns in it."""
    for start in range(len(cut)):
        tables = dict.fromkeys(each.field.table for each, _ in _measures(cut[start]))
        found = [each for table in tables for each in _from(cut, start, table, model)]
        if found:
            return min(found, key=lambda pair: (-pair[0].end, pair[1]))[0]
    return None


def _from(cut: Sequence[Mention], start: int, table: str, model: SemanticModel) -> Iterator[tuple[Spelt, float]]:
    """The longest that begins here and is about this table, if any, with its cost."""
    columns, cost = [], 0.0
    operators = ["+"]
    end = at = start
    while operand := _operand(cut[at], table, model):
        columns.append(operand[0])
        cost, end = cost + operand[1], at + 1
        if not (step := _next_step(cut, end)):
            break
        operators.append(step[0])
        at = step[1]
    if len(set(columns)) > 1 and "*" in operators[: len(columns)]:
        yield Spelt(start, end, table, _worked_out(columns, operators)), cost


def _next_step(cut: Sequence[Mention], start: int) -> tuple[str, int] | None:
    """The operator that follows, and the place of its operand. "Times one minus" is a minus."""
    operator, gap = "", 0
    for at in range(start, len(cut)):
        mention = cut[at]
        if found := _operator_of(mention):
            operator, gap = found, 0
        elif operator and _measures(mention):
            return operator, at
        elif gap == WIDEST_GAP or not _says_nothing(mention):
            return None
        else:
            gap += 1
    return None


def _worked_out(columns: list[Attribute], operators: list[str]) -> Value:
    """Products come first. A rate that is taken off is a part of the product before it."""
    terms: list[tuple[str, Value]] = []
    for column, operator in zip(columns, operators, strict=False):
        is_a_rate = column.aggregate == "avg" and (column.format != "money" or is_about(column.name.en, "discount"))
        value: Value = Arithmetic("/", column.field, Number(100)) if column.format == "percent" else column.field
        if operator == "-" and is_a_rate:
            operator, value = "*", Arithmetic("-", Number(1), value)
        if operator == "*":
            sign, earlier = terms.pop()
            terms.append((sign, Arithmetic("*", earlier, value)))
        else:
            terms.append((operator, value))
    total = terms[0][1]
    for sign, term in terms[1:]:
        total = Arithmetic("-" if sign == "-" else "+", total, term)
    return total


def _operand(mention: Mention, table: str, model: SemanticModel) -> tuple[Attribute, float] | None:
    steps = parents_of(model, table)
    options = [
        (each, cost + PER_JOIN * steps[each.field.table])
        for each, cost in _measures(mention)
        if each.field.table in steps
    ]
    return min(options, key=lambda option: option[1], default=None)


def _measures(mention: Mention) -> list[tuple[Attribute, float]]:
    return [
        (each.sense, each.cost)
        for each in mention.meanings
        if isinstance(each.sense, Attribute) and each.sense.role == "measure" and each.cost <= LOOSEST_OPERAND
    ]


def _operator_of(mention: Mention) -> str:
    cues = (each.sense for each in mention.meanings if isinstance(each.sense, Cue))
    return next((cue.detail for cue in cues if cue.kind == "operator" and cue.detail != "÷"), "")


def _says_nothing(mention: Mention) -> bool:
    """As "the", "its", "line" and the "one" of "one minus" do inside a formula."""
    sense = mention.sense
    if isinstance(sense, Cue):
        return sense.kind in ("of", "back", "open", "close", "also") or mention.text == ","
    return sense is None or isinstance(sense, Rows) or sense == Quantity(1)
