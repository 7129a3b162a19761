"""A small market with every awkward thing in it, and seeded random queries about it.

It has NULL keys, values and dates, twin names, ties, things with no rows and months with no orders.
"""

import random
from datetime import date, timedelta

import pytest

from sqlparley.metrics.compiler import compile_query
from sqlparley.metrics.notation import write_query
from sqlparley.metrics.query import (
    Across,
    Aggregate,
    Among,
    AnyOf,
    Arithmetic,
    AsOf,
    By,
    ByBand,
    ByPart,
    ByPeriod,
    ByThing,
    Comparison,
    Contains,
    Cut,
    During,
    Elapsed,
    Empty,
    Field,
    Measure,
    MetricQuery,
    Number,
    OneOf,
    OnPart,
    Overall,
    Rate,
    Related,
    Side,
    Transform,
    When,
)
from sqlparley.sources.fetch import LIMITS, fetch
from sqlparley.sql.dates import Span

TODAY = date(2026, 6, 15)
SCHEMA = """
CREATE TABLE customers (id INT PRIMARY KEY, name VARCHAR(20), country VARCHAR(20));
CREATE TABLE products (id INT PRIMARY KEY, title VARCHAR(20), category VARCHAR(20), price DOUBLE);
CREATE TABLE orders (id INT PRIMARY KEY, customer_id INT, placed DATE, sent TIMESTAMP, channel VARCHAR(20),
                     total DOUBLE, freight DOUBLE, FOREIGN KEY (customer_id) REFERENCES customers (id));
CREATE TABLE items (order_id INT, product_id INT, quantity INT, weight INT,
                    FOREIGN KEY (order_id) REFERENCES orders (id), FOREIGN KEY (product_id) REFERENCES products (id));
CREATE TABLE refunds (order_id INT, paid TIMESTAMP, amount DOUBLE, FOREIGN KEY (order_id) REFERENCES orders (id));
"""
COLUMNS = {
    "customers": ("id", "name", "country"),
    "products": ("id", "title", "category", "price"),
    "orders": ("id", "customer_id", "placed", "sent", "channel", "total", "freight"),
    "items": ("order_id", "product_id", "quantity", "weight"),
    "refunds": ("order_id", "paid", "amount"),
}
VALUES = {
    Field("customers", "country"): ("Chile", "Ghana", "Nepal"),
    Field("products", "category"): ("Ferns", "Cacti", "Herbs"),
    Field("orders", "channel"): ("post", "shop", "web"),
}
PLACED, SENT, PAID = Field("orders", "placed"), Field("orders", "sent"), Field("refunds", "paid")
TOTAL, QUANTITY, PRICE = Field("orders", "total"), Field("items", "quantity"), Field("products", "price")
NUMBERS = {
    "orders": (TOTAL, Elapsed(PLACED, SENT, "hour"), Elapsed(PLACED, SENT, "day")),
    "items": (QUANTITY, Arithmetic("*", QUANTITY, PRICE), Arithmetic("/", QUANTITY, Number(2))),
    "products": (PRICE,),
    "refunds": (Field("refunds", "amount"),),
}
# A sum of nothing but NULLs is 0 in pandas, so sums are of columns that have none.
SUMMED = {
    "orders": Field("orders", "freight"),
    "items": Field("items", "weight"),
    "refunds": Field("refunds", "amount"),
}
SPANS = ("2023", "2024", "2024-Q1", "2023-11..2024-04", "2024-02-10..2024-09-20", "2024..", "..2023-12-31")


def _rows():
    draw = random.Random(7)

    def maybe(value):
        return None if draw.random() < 0.1 else value

    def one_of(table, column):
        return draw.choice((*VALUES[Field(table, column)] * 2, None))

    days = [date(2023, 1, 1) + timedelta(days=n) for n in range(731)]
    days = [day for day in days if (day.year, day.month) not in ((2023, 6), (2024, 3), (2024, 4))]
    days = [days[0], days[-1], date(2024, 2, 29), date(2023, 2, 28), *draw.choices(days, k=116)]
    names = ["Ada", "Ben", "Cy", "Ada", "Di", "Eve", "Flo", "Gus", "Hal", "Ida"]
    titles = ["Yarrow", "Thyme", "Sage", "Cholla", "Holly", "Moss", "Rue"]
    orders = []
    for number, day in enumerate(days, start=1):
        sent = f"{day + timedelta(days=draw.randint(0, 40))} {draw.randint(0, 23):02}:{draw.choice((0, 30)):02}:00"
        placed = str(day) if number < 5 else maybe(str(day))
        total = maybe(draw.choice((-12.5, 0.1, 0.2, 10, 20, 20, 35.5, 50, 99.9)))
        customer, freight = maybe(draw.randint(1, 8)), draw.choice((0.1, 0.2, 0.3, 4, 4))
        orders.append((number, customer, placed, maybe(sent), one_of("orders", "channel"), total, freight))
    return {
        "customers": [(n, name, one_of("customers", "country")) for n, name in enumerate(names, start=1)],
        "products": [(n, title, one_of("products", "category"), maybe(n * 2.5)) for n, title in enumerate(titles, 1)],
        "orders": orders,
        "items": [
            (maybe(draw.randint(1, 110)), maybe(draw.randint(1, 6)), maybe(draw.randint(1, 5)), draw.randint(1, 9))
            for _ in range(220)
        ],
        "refunds": [(draw.randint(1, 60), f"{draw.choice(days)} 09:00:00", draw.choice((5, 7.5))) for _ in range(30)],
    }


def _literal(value):
    return "NULL" if value is None else repr(value)


ROWS = _rows()
SCRIPT = SCHEMA + ";\n".join(
    f"INSERT INTO {table} VALUES " + ", ".join(f"({', '.join(map(_literal, row))})" for row in rows)
    for table, rows in ROWS.items()
)


SHAPES = [
    "streak orders | by customers, month(orders.placed) | length 3",
    "streak orders | by customers, week(orders.placed) | keep top(1)",
    "streak items | by products.category, day(orders.placed) | count_groups",
    "cohort orders | by customers, quarter(orders.placed)",
    "cohort orders | by products, week(orders.placed) | when during(orders.placed, '2023')",
    "why sum(orders.total) | when during(orders.placed, '2024-02')",
    "why count(orders) | when during(orders.placed, 'last quarter') | by products.category",
    "list customers | where not has(orders)",
    "list orders | columns orders.id, customers.name | order orders.total desc | limit 2",
    "list orders | columns orders.id | where orders.sent > orders.placed | order orders.sent desc | limit 3",
    "list products | columns products.title | where products.price > overall(median(products.price))",
    "list customers | columns customers.name | where not contains(customers.name, 'a_')",
    "min(orders.placed), max(orders.sent), max(customers.name) | by customers.country",
    "avg(days_since(orders.placed)), max(years_between(orders.placed, orders.sent))",
    "max(orders.sent) - min(orders.placed), avg(orders.sent - orders.placed) | by customers",
    "sum(orders.total) | by products | add cumulative_share",
    "sum(orders.total) | by orders.channel | when during(orders.placed, 'this quarter') | add yearly_growth",
    "sum(orders.total) | by orders.channel | add growth | keep top(1, by => growth)",
    "count(items) | by products | having count(items) > overall(avg(count(items), per => products)) | count_groups",
    "count(orders) | by orders.channel, customers.country | count_groups",
]


def rows_of(query, model):
    return fetch(model.catalog.source, compile_query(query, model, TODAY).sql, LIMITS).rows


def assert_same_rows(rows, expected, query):
    """In any order, and whatever types the engine gives its numbers and dates."""

    def plain(cell):
        return cell if cell is None else str(cell) if isinstance(cell, str | date) else float(cell)

    def nearly(cell):
        return pytest.approx(cell, rel=1e-7, abs=1e-7) if isinstance(cell, float) else cell

    def order(row):
        return [str(round(cell, 3) + 0 if isinstance(cell, float) else cell) for cell in row]

    found, wanted = (sorted((tuple(map(plain, row)) for row in each), key=order) for each in (rows, expected))
    assert found == [tuple(map(nearly, row)) for row in wanted], write_query(query)


def random_query(seed):
    draw = random.Random(seed)
    return draw.choice((_breakdown, _breakdown, _breakdown, _trend, _with_zeros))(draw)


def _some(draw, make, *counts):
    return tuple(dict.fromkeys(make(draw) for _ in range(draw.choice(counts))))


def _when(draw):
    return When(PLACED, Span.parse(draw.choice(SPANS)))


def _plain_condition(draw):
    field, negated = draw.choice(list(VALUES)), draw.random() < 0.3
    return draw.choice(
        (
            OneOf(field, tuple(draw.sample(VALUES[field], draw.randint(1, 2))), negated),
            OneOf(field, VALUES[field][:1], negated),
            Empty(field, negated=not negated),
            Contains(field, draw.choice("EHS"), draw.choice(("anywhere", "start", "end")), negated),
            Comparison(draw.choice((TOTAL, QUANTITY, PRICE)), draw.choice((">", "<=", "!=")), Number(3)),
            AnyOf((Comparison(TOTAL, ">=", Number(50)), Empty(SENT))),
            During(When(SENT, Span.parse(draw.choice(SPANS))), negated),
            OnPart(PLACED, "weekday", (1, 2, 6, 7)),
            AsOf(PLACED, SENT, date(2024, 8, 15)),
        )
    )


def _condition(draw):
    negated, best = draw.random() < 0.5, (Measure(Aggregate("sum", "orders", TOTAL)),)
    if draw.random() < 0.75:
        return _plain_condition(draw)
    return draw.choice(
        (
            Related("refunds", (Comparison(Field("refunds", "amount"), ">", Number(6)),), negated, of="orders"),
            Related("products", (OneOf(Field("products", "title"), ("Sage",)),), negated, of="orders"),
            Among(MetricQuery(best, (ByThing("customers"),), cut=Cut(3)), negated),
            Comparison(TOTAL, ">", Overall(Aggregate("avg", "orders", TOTAL))),
        )
    )


def _additive(draw):
    table = draw.choice(("orders", "items"))
    return draw.choice((Aggregate("count", table), Aggregate("sum", table, SUMMED[table])))


def _aggregate(draw):
    table = draw.choice(("orders", "orders", "items", "items", "refunds", "products", "customers"))
    where = _some(draw, _plain_condition, 0, 0, 0, 1)
    if table == "customers" or draw.random() < 0.2:
        return Aggregate("count", table, where=where)
    function = draw.choice(("count", "distinct", "avg", "min", "max", "median", "percentile"))
    of = NUMBERS[table][0] if function == "distinct" else draw.choice(NUMBERS[table])
    if table in SUMMED and draw.random() < 0.3:
        function, of = "sum", SUMMED[table]
    own_date = PAID if table == "refunds" and draw.random() < 0.5 else None
    return Aggregate(function, table, of, where, 0.9 if function == "percentile" else None, own_date)


def _formula(draw):
    if draw.random() < 0.6:
        return _aggregate(draw)
    per = draw.choice((ByPeriod(PLACED, "month"), ByThing("customers")))
    return draw.choice(
        (
            Rate(draw.choice(("orders", "items")), (_plain_condition(draw),)),
            Arithmetic(draw.choice("+-*/"), _additive(draw), _aggregate(draw)),
            Across(draw.choice(("avg", "max", "median")), _additive(draw), per),
            Arithmetic("/", _additive(draw), Overall(_additive(draw))),
        )
    )


def _category(draw):
    return draw.choice((*map(By, VALUES), ByThing("customers"), ByThing("products")))


def _group(draw):
    return draw.choice(
        (
            *(_category(draw) for _ in range(4)),
            ByPeriod(PLACED, draw.choice(("day", "week", "month", "quarter", "year"))),
            ByPart(draw.choice((PLACED, SENT)), draw.choice(("weekday", "weekend", "month", "day"))),
            draw.choice((ByBand(TOTAL, 20), ByBand(TOTAL, 0.1), ByBand(QUANTITY, edges=(2, 4)), ByPart(SENT, "hour"))),
        )
    )


def _breakdown(draw):
    groups = _some(draw, _group, 0, 1, 1, 1, 2)
    formulas, extras = _some(draw, _formula, 1, 1, 2, 3), {}
    within = (0,) if len(groups) == 2 and draw.random() < 0.5 else ()
    if groups and draw.random() < 0.25:
        formulas = (draw.choice((_additive(draw), Aggregate("distinct", "orders", TOTAL))), *formulas[1:])
        extras["transforms"] = (Transform("share", within=within),)
    if draw.random() < 0.2:
        extras["sides"] = (Side((_plain_condition(draw),)), Side((_plain_condition(draw),)))
    if groups and draw.random() < 0.2:
        extras["having"] = (Comparison(Aggregate("count", "orders"), ">", Number(draw.randint(1, 6))),)
    if groups and draw.random() < 0.3:
        extras["cut"] = Cut(draw.randint(1, 3), within=within)
    when = _when(draw) if draw.random() < 0.4 else None
    return MetricQuery(tuple(map(Measure, formulas)), groups, _some(draw, _condition, 0, 0, 1, 2), when, **extras)


def _trend(draw):
    period = ByPeriod(PLACED, draw.choice(("day", "week", "month", "month", "quarter", "year")))
    series = _some(draw, _category, 0, 1) if period.period != "day" else ()
    kinds = draw.sample(("growth", "yearly_growth", "change", "running", "moving"), draw.randint(1, 2))
    return MetricQuery(
        (Measure(_additive(draw)), *map(Measure, _some(draw, _additive, 0, 0, 1))),
        (period, *series),
        _some(draw, _plain_condition, 0, 1),
        _when(draw) if draw.random() < 0.6 else None,
        transforms=tuple(map(Transform, kinds)),
    )


def _with_zeros(draw):
    figure, thing = _additive(draw), ByThing(draw.choice(("customers", "products")))
    fewest = Comparison(figure, draw.choice(("=", "<=")), Number(0))
    extras = draw.choice(({"cut": Cut(draw.randint(1, 3), lowest=True)}, {"having": (fewest,)}))
    when = _when(draw) if draw.random() < 0.5 else None
    where = tuple(OneOf(field, VALUES[field][:2]) for field in draw.sample(list(VALUES), draw.randint(0, 2)))
    return MetricQuery((Measure(figure),), (thing,), where, when, **extras)
