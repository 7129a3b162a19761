"""Which amount is meant by a word as general as "revenue", "spend" or "how much"."""

from functools import lru_cache

from sqlparley.metrics.lexicon import is_about, terms
from sqlparley.metrics.model import Attribute, Metric, SemanticModel
from sqlparley.metrics.names import name_words, spelt_out
from sqlparley.metrics.query import Aggregate

MAIN_METRICS = ("revenue", "spending", "total cost")


def main_amounts(model: SemanticModel) -> list[tuple[Attribute | Metric, float]]:
    """Each with a cost, which is lowest for the plainest amount of a table of dated records."""
    found: list[tuple[Attribute | Metric, float]] = [
        (each, 0.1) for each in model.metrics if each.name.en in MAIN_METRICS
    ]
    for table, thing in model.things.items():
        amounts = [each for each in model.attributes_of(table, "measure") if each.format == "money"]
        amounts = [each for each in amounts if not is_about(each.name.en, "notional")]
        extra = 0.25 * is_about(thing.name.en, "paid")  # payments only settle what was sold
        is_mixed = any(each.name.en == "spending" and _is_of(each, table) for each in model.metrics)
        extra += 0.6 * is_mixed  # a ledger's one amount adds money out to money in
        for place, amount in enumerate(sorted(amounts, key=oddness_of)[:2]):
            found.append((amount, 0.1 + oddness_of(amount) + 0.2 * place + 0.3 * (thing.date is None) + extra))
    return found


def _is_of(metric: Metric, table: str) -> bool:
    return isinstance(metric.formula, Aggregate) and metric.formula.table == table


def stored_tables(model: SemanticModel) -> list[str]:
    """Without views, and without the tables that a combined one covers."""
    return [table.name for table in model.catalog.tables if table.kind == "table" and not table.covered_by]


def amounts_of(model: SemanticModel, table: str) -> list[Attribute]:
    """Its measures that add up."""
    return [each for each in model.attributes_of(table, "measure") if each.aggregate == "sum"]


def record_numbers(model: SemanticModel, table: str) -> list[Attribute]:
    """The order number in an export that has a row for each line, where no table of orders exists."""
    joined = {column for join in model.joins if join.table == table for column in join.columns}
    keys = [each for each in model.attributes_of(table, "key", "category") if _identifies(each)]
    keys = [each for each in keys if each.field.column not in joined]
    return [each for each in keys if is_about(each.name.en, "sale") and _repeats(model, each)]


@lru_cache(maxsize=256)
def _repeats(model: SemanticModel, column: Attribute) -> bool:
    """A sample that takes every so many rows seldom has two lines of one order."""
    if not model.profile(column.field).is_unique:
        return True
    table = model.catalog.table(column.field.table)
    return (
        table is not None and table.kind == "table" and model.catalog.is_unique(table, [column.field.column]) is False
    )


def _identifies(column: Attribute) -> bool:
    """A short export has so few order numbers that they pass for categories."""
    return column.role == "key" or column.name.en.endswith((" number", " id", "号"))


def oddness_of(measure: Attribute) -> float:
    """How unlike a table's main figure it is: 0 for revenue."""
    name = measure.name.en
    cost = 0.5 * (measure.aggregate != "sum") + 0.5 * (measure.format != "money")
    of_its_table = set(terms(" ".join(map(spelt_out, name_words(measure.field.table)))))
    cost += 0.1 * is_about(name, "gross")
    if is_about(name, "secondary") or is_about(name, "level"):
        return cost + 0.4 + 0.1 * of_its_table.isdisjoint(terms(name))
    is_plainest = is_about(name, "final") or not of_its_table.isdisjoint(terms(name))
    is_a_part = is_about(name, "paid") and name.isascii() and of_its_table.isdisjoint(terms(name))
    return cost + 0.15 * (not is_about(name, "revenue")) + 0.05 * (not is_plainest) + 0.1 * is_a_part
