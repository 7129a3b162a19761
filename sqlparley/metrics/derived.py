"""Amounts that no column holds, though the columns settle them: revenue from prices, spending from signed amounts."""

import re
from collections.abc import Iterator, Sequence

from sqlparley.core.language import HAN, Text
from sqlparley.metrics.amounts import amounts_of, oddness_of, stored_tables
from sqlparley.metrics.lexicon import is_about, terms
from sqlparley.metrics.model import Attribute, Metric, SemanticModel
from sqlparley.metrics.query import (
    Aggregate,
    Arithmetic,
    Comparison,
    Condition,
    Empty,
    Field,
    Formula,
    Number,
    OneOf,
    Value,
)

MOST_WAYS = 4  # income, expense, transfer and the like

_PERIOD_RATES = {"hourly": "hour", "daily": "day", "nightly": "night"}


def multiplied_out(model: SemanticModel) -> dict[str, Formula]:
    """Revenue, cost and stock value, where only prices are stored. Each is from the first table that gives it."""
    found: dict[str, Formula] = {}
    for table in stored_tables(model):
        for name, value in _values_of_a_row(model, table):
            found.setdefault(name, Aggregate("sum", table, value))
    return found


def derived_metrics(model: SemanticModel) -> list[Metric]:
    """Levies, spending and income, total costs and amounts owed. Each is from the first table that gives it."""
    found: dict[str, Metric] = {}
    for table in stored_tables(model):
        for derive in (_levies, _signed_amounts, _typed_amounts, _totals_of_parts, _unpaid):
            for metric in derive(model, table):
                found.setdefault(metric.name.en, metric)
    return list(found.values())


def _values_of_a_row(model: SemanticModel, table: str) -> Iterator[tuple[str, Value]]:
    """What one row is worth, by name. Its price or cost may be its own or a parent's."""
    thing = model.things[table]
    own = model.attributes_of(table, "measure")
    parents = [join.parent for join in model.joins if join.table == table]
    nearby = [each for parent in parents for each in model.attributes_of(parent, "measure")]
    amounts = amounts_of(model, table)
    money = [each for each in amounts if each.format == "money" and not is_about(each.name.en, "deducted")]
    unit_costs = [each for each in own if each.aggregate == "avg" or each.name.en.startswith("单位")]
    cost = _first(unit_costs + nearby, "cost")
    price = _price(own, nearby)
    stock, quantity = _first(amounts, "stock"), _first(amounts, "quantity")
    if stock and (thing.label or not thing.date or is_about(thing.name.en, "stock")):
        if each_worth := _first(own + nearby, "cost") or price:
            yield "stock_value", Arithmetic("*", stock, each_worth)
    elif quantity and not thing.label:
        is_totalled_above = price and price.table != table and _first(_money(model, price.table), "revenue")
        if price and not _first(money, "revenue") and not is_totalled_above:
            gross = Arithmetic("*", quantity, price)
            share = _discount_share(own)
            yield "revenue", Arithmetic("*", gross, Arithmetic("-", Number(1), share)) if share else gross
            if share:
                yield "discount_given", Arithmetic("*", gross, share)
        if cost and not _first(amounts, "cost"):
            yield "cost", Arithmetic("*", quantity, cost)
    elif thing.date and not _first(money, "revenue"):
        if charged := _charged_by_the_unit(amounts, own + nearby):
            yield "revenue", charged
        elif price and _is_paid_once(model, table, price, money):
            yield "revenue", price


def _price(own: list[Attribute], nearby: list[Attribute]) -> Field | None:
    """The plainest of a table's own, or else of its parents'."""
    for measures in (own, nearby):
        prices = [each for each in measures if each.aggregate == "avg" and is_about(each.name.en, "price")]
        prices = [each for each in prices if not is_about(each.name.en, "bought")]
        if prices:
            return min(prices, key=oddness_of).field
    return None


def _is_paid_once(model: SemanticModel, table: str, price: Field, money: Sequence[Attribute]) -> bool:
    """A car's or a house's sale price is, and a product's list price isn't."""
    name = model.attribute(price).name.en
    if price.table == table and is_about(name, "final"):
        return True
    is_stored_elsewhere = any(_first(_money(model, other), "revenue") for other in stored_tables(model))
    is_a_sale = not model.things[table].label and not is_about(model.things[table].name.en, "mishap")
    return is_a_sale and not money and not is_stored_elsewhere and "per" not in name.split()


def _charged_by_the_unit(amounts: Sequence[Attribute], rates: Sequence[Attribute]) -> Value | None:
    """Hours at an hourly rate, or kilograms at a price per kilogram."""
    for rate in rates:
        words = rate.name.en.split()
        unit = words[-1] if "per" in words[:-1] else _PERIOD_RATES.get(words[0], "")
        if unit and rate.aggregate == "avg" and (is_about(rate.name.en, "price") or "rate" in words):
            for amount in amounts:
                is_in_it = terms(unit)[0] in terms(f"{amount.name.en} {amount.unit}")
                if is_in_it and not is_about(amount.name.en, "goal"):
                    return Arithmetic("*", amount.field, rate.field)
    return None


def _discount_share(measures: list[Attribute]) -> Value | None:
    for each in measures:
        if is_about(each.name.en, "discount") and each.aggregate == "avg":
            return Arithmetic("/", each.field, Number(100)) if each.format == "percent" else each.field
    return None


def _levies(model: SemanticModel, table: str) -> Iterator[Metric]:
    """A commission that is stored as a rate is that part of the table's main amount."""
    measures = model.attributes_of(table, "measure")
    amount = min((each for each in measures if each.format == "money"), key=oddness_of, default=None)
    if not amount or _first([amount, *amounts_of(model, table)], "levied"):
        return
    for rate in measures:
        name = re.sub(r" (rate|percent|percentage)$|(率|比例)$", "", rate.name.en)
        if rate.format == "percent" and is_about(name, "levied") and name != rate.name.en:
            part = Arithmetic("/", Arithmetic("*", amount.field, rate.field), Number(100))
            yield Metric(Text(name, name), Aggregate("sum", table, part), "money", is_own=False)


def _signed_amounts(model: SemanticModel, table: str) -> Iterator[Metric]:
    """A statement whose one amount is mostly negative holds spending and income together."""
    money = _money(model, table)
    if len(money) != 1:
        return
    field, profile = money[0].field, model.profile(money[0].field)
    negatives = sum(float(value) < 0 for value in (profile.example, *profile.commonest) if value is not None)
    if profile.lowest < 0 < profile.highest and negatives >= 3:
        spent = Aggregate("sum", table, Arithmetic("*", Number(-1), field), (Comparison(field, "<", Number(0)),))
        received = Aggregate("sum", table, field, (Comparison(field, ">", Number(0)),))
        yield from _both_ways(spent, received)


def _typed_amounts(model: SemanticModel, table: str) -> Iterator[Metric]:
    """A ledger whose one amount is always positive says in another column which way the money went."""
    money = _money(model, table)
    if len(money) != 1 or model.profile(money[0].field).lowest < 0:
        return
    for column in model.attributes_of(table, "category", "status"):
        values = [str(value) for value in model.profile(column.field).commonest]
        ways = [tuple(value for value in values if _says_only(value, way)) for way in ("money out", "money in")]
        if all(ways) and len(values) <= MOST_WAYS:
            yield from _both_ways(
                *(Aggregate("sum", table, money[0].field, (OneOf(column.field, way),)) for way in ways)
            )
            return


def _says_only(value: str, kind: str) -> bool:
    """As "Debit" does, and "debit card" doesn't."""
    return is_about(value, kind) and len(terms(value)) == 1


def _both_ways(spent: Formula, received: Formula) -> Iterator[Metric]:
    yield _amount(Text("spending", "支出"), spent, "spend, spent, expense, cost, outgoings, 花, 花费, 花钱, 开销, 消费")
    yield _amount(Text("income", "收入"), received, "earn, earned, earnings, money in, 赚, 到账, 进账")


def _totals_of_parts(model: SemanticModel, table: str) -> Iterator[Metric]:
    """A labour cost and a parts cost, with no total beside them."""
    money = _money(model, table)
    costs = [each for each in money if each.name.en.endswith((" cost", "费", "费用", "成本"))]
    if len(costs) < 2 or len(costs) < len(money) or _first(money, "added"):
        return
    formula: Formula
    if any(model.has_blanks(each.field) for each in costs):
        formula = _added([Aggregate("sum", table, each.field) for each in costs])
    else:
        formula = Aggregate("sum", table, _added([each.field for each in costs]))
    synonyms = "cost, 费用, 总成本"
    if HAN.search(costs[0].name.en):  # 费 is as often a fee that is taken in
        synonyms += ", 总收入, 收入"
    yield _amount(Text("total cost", "总费用"), formula, synonyms)


def _unpaid(model: SemanticModel, table: str) -> Iterator[Metric]:
    """The amounts of the bills whose status, or else whose empty date of payment, says that they aren't paid."""
    money, tests = _money(model, table), list(_unpaid_tests(model, table))
    is_stored = any(is_about(each.name.en, "level") for each in amounts_of(model, table))
    money = [each for each in money if not is_about(each.name.en, "deducted")]
    if money and tests and not is_stored:
        formula = Aggregate("sum", table, min(money, key=oddness_of).field, (tests[0],))
        yield _amount(Text("amount owed", "欠款"), formula, "owed, owe, owes, owing, receivables, arrears, 欠, 欠费")


def _unpaid_tests(model: SemanticModel, table: str) -> Iterator[Condition]:
    for status in model.attributes_of(table, "status"):
        values = [str(value) for value in model.profile(status.field).commonest]
        paid = [value for value in values if is_about(value, "paid") and not is_about(value, "owing")]
        unpaid = tuple(value for value in values if is_about(value, "owing"))
        if paid and unpaid and not any(is_about(value, "partly") for value in values):
            yield OneOf(status.field, unpaid)
    for date in model.attributes_of(table, "date"):
        if is_about(date.name.en, "paid") and model.has_blanks(date.field):
            yield Empty(date.field)


def _amount(name: Text, formula: Formula, synonyms: str) -> Metric:
    return Metric(name, formula, "money", tuple(synonyms.split(", ")), is_own=False)


def _added(parts: Sequence[Value | Formula]) -> Arithmetic:
    """The sum of two or more."""
    total = Arithmetic("+", parts[0], parts[1])
    for part in parts[2:]:
        total = Arithmetic("+", total, part)
    return total


def _money(model: SemanticModel, table: str) -> list[Attribute]:
    return [each for each in amounts_of(model, table) if each.format == "money" and not is_about(each.name.en, "level")]


def _first(attributes: Sequence[Attribute], kind: str) -> Field | None:
    return next((each.field for each in attributes if is_about(each.name.en, kind)), None)
