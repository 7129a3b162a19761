"""The well-known metrics of `wordlists/metrics.txt` whose inputs a database has."""

import ast
from collections.abc import Iterable
from typing import Literal, cast

from sqlparley.core.language import HAN, Text
from sqlparley.metrics.amounts import amounts_of, record_numbers, stored_tables
from sqlparley.metrics.derived import derived_metrics, multiplied_out
from sqlparley.metrics.lexicon import is_about, items_of, lines_of, notions_of, terms
from sqlparley.metrics.model import Attribute, Metric, SemanticModel
from sqlparley.metrics.parts import find_all
from sqlparley.metrics.query import Aggregate, Arithmetic, Field, Format, Formula, Number

_OPERATORS: dict[type, Literal["+", "-", "*", "/"]] = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/"}
_TOTALS = ("total", "total amount", "net amount", "line total", "amount", "金额", "总金额", "实付金额", "实收金额")
_NET = ("net sales", "net revenue", "discounted sales", "discounted value", "折后销售额", "折后金额")
_COUNTED = ("order", "user", "lead", "session")  # inputs for which a table's rows may be counted


class _MissingInputError(Exception):
    """The database has nothing for a word of a metric's formula."""


def well_known_metrics(model: SemanticModel) -> list[Metric]:
    """Those that no column stores under the same name. One may be the input of a later one."""
    metrics = []
    inputs = multiplied_out(model)
    if "revenue" in inputs:
        metrics.append(Metric(Text("revenue", "销售额"), inputs["revenue"], "money", _NET, is_own=False))
    if "cost" in inputs:
        synonyms = ("cost", "cogs", "total cost", "成本", "cost of sales")
        metrics.append(Metric(Text("cost of goods", "销售成本"), inputs["cost"], "money", synonyms, is_own=False))
    for line in lines_of("metrics"):
        listed, _, definition = line.partition("=")
        number_format, _, text = (part.strip() for part in definition.partition(":"))
        names = items_of(listed)
        if names[0] == "amount owed" and any(is_about(each.name.en, "level") for each in model.attributes.values()):
            continue
        if any(metric.name.en == names[0] for metric in metrics) or _is_stored(names[0], model):
            continue
        try:
            formula = _formula(ast.parse(text, mode="eval").body, model, inputs)
        except _MissingInputError:
            continue
        if (
            names[0] == "profit"
            and "cost" not in inputs
            and len({each.table for each in find_all(formula, Aggregate)}) > 1
        ):
            continue  # the cost of repairs is not that of what was sold
        inputs[names[0]] = formula
        name = Text(names[0], next(filter(HAN.search, names)))
        metrics.append(Metric(name, formula, cast("Format", number_format), names[1:], is_own=False))
    names_taken = {metric.name.en for metric in metrics}
    return metrics + [each for each in derived_metrics(model) if each.name.en not in names_taken]


def _is_stored(name: str, model: SemanticModel) -> bool:
    return any(terms(each.name.en) == terms(name) for each in model.attributes.values())


def _formula(node: ast.expr, model: SemanticModel, inputs: dict[str, Formula]) -> Formula:
    match node:
        case ast.BinOp(left, operator, right):
            sides = _formula(left, model, inputs), _formula(right, model, inputs)
            return _row_by_row(Arithmetic(_OPERATORS[type(operator)], *sides), model)
        case ast.Constant(int(value)):
            return Number(value)
        case ast.Name(word):
            return inputs.get(word) or _input(word.replace("_", " "), model)
    raise ValueError(ast.unparse(node))


def _row_by_row(formula: Arithmetic, model: SemanticModel) -> Formula:
    """A difference of two totals of one table is a total too, and so can be averaged, or asked of each row."""
    match formula:
        case Arithmetic("-", Aggregate("sum", table, left), Aggregate("sum", other, right)) if left and right:
            if table == other and not any(map(model.has_blanks, find_all((left, right), Field))):
                return Aggregate("sum", table, Arithmetic("-", left, right))
    return formula


def _input(word: str, model: SemanticModel) -> Formula:
    """The total of the column with this name, or the count of the table. Synonyms serve in the word's absence."""
    names = _names_for(word)
    if count := _count_of_table(word, [word], stored_tables(model), model):
        return count
    amounts = [each for table in stored_tables(model) for each in amounts_of(model, table)]
    for name in names:
        if found := [each for each in amounts if _is_called(each, name, model)]:
            return _total(found[0].field)
    plainest = names[:3] if word == "revenue" else names[:12]
    qualified = [each for each in amounts if _is_a_kind_of(each.name.en, plainest)]
    qualified = [each for each in qualified if not is_about(each.name.en, "notional")]
    if len(qualified) == 1:
        return _total(qualified[0].field)
    for table in stored_tables(model):
        if word == "order" and (numbers := record_numbers(model, table)):
            return Aggregate("distinct", table, numbers[0].field)
        if count := _count_of_table(word, names, [table], model):
            return count
    if word == "order":
        return _orders_of_a_sheet(model)
    raise _MissingInputError


def _names_for(word: str) -> list[str]:
    """The word itself, and then its synonyms."""
    names = [word]
    for notion in notions_of(word)[:1]:
        names += notion.english + notion.chinese
    if word == "revenue":
        names += _TOTALS
    return names


def _count_of_table(word: str, names: list[str], tables: Iterable[str], model: SemanticModel) -> Aggregate | None:
    """Of the first of the tables that has one of the names, if the word is for something that is counted."""
    named = (table for table in tables if terms(model.things[table].name.en) in map(terms, names))
    return next((Aggregate("count", table) for table in named), None) if word in _COUNTED else None


def _orders_of_a_sheet(model: SemanticModel) -> Formula:
    for table in stored_tables(model):
        if any(is_about(model.attribute(key).name.en, "sale") for key in model.things[table].key):
            return Aggregate("count", table)
    raise _MissingInputError


def _is_a_kind_of(name: str, kinds: list[str]) -> bool:
    """As "freight revenue" is of revenue, and 采购成本 of 成本."""
    return any(terms(name)[-1:] == terms(kind) or (HAN.search(kind) and name.endswith(kind)) for kind in kinds)


def _is_called(attribute: Attribute, name: str, model: SemanticModel) -> bool:
    """Words that add nothing, as in "total revenue amount" and an order's "order total", are passed over."""
    own, wanted = set(terms(attribute.name.en)), set(terms(name))
    idle = {*terms("total net amount quantity count number units"), *terms(model.things[attribute.field.table].name.en)}
    return wanted <= own and own - wanted <= idle


def _total(field: Field) -> Aggregate:
    return Aggregate("sum", field.table, field)
