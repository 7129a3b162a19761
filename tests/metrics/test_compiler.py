"""What the compiler writes, how it joins, and what it says of the data."""

import re
from pathlib import Path

import pytest

from sqlparley.catalog.catalog import Catalog
from sqlparley.core.errors import QueryError
from sqlparley.metrics.compiler import compile_query
from sqlparley.metrics.inference import semantic_model
from sqlparley.metrics.model import Corrections
from sqlparley.metrics.notation import read_query
from sqlparley.results.drilling import records_behind
from sqlparley.results.metric_query import run_query
from sqlparley.sources.contract import ForeignKey
from sqlparley.sources.sqlite import SQLiteSource

AIRLINE = """
CREATE TABLE airports (code TEXT PRIMARY KEY, name TEXT, country TEXT);
CREATE TABLE teams (id INTEGER PRIMARY KEY, name TEXT, head_id REFERENCES crew);
CREATE TABLE crew (id INTEGER PRIMARY KEY, first_name TEXT, last_name TEXT, pay REAL,
                   manager_id REFERENCES crew, team_id REFERENCES teams);
CREATE TABLE flights (id INTEGER PRIMARY KEY, origin REFERENCES airports, destination REFERENCES airports,
                      flown TEXT, seats INTEGER);
INSERT INTO airports VALUES ('OSL', 'Oslo', 'Norway'), ('BGO', 'Bergen', 'Norway'), ('LIM', 'Lima', 'Perú');
INSERT INTO teams VALUES (1, 'Deck', 1), (2, 'Cabin', 2);
INSERT INTO crew VALUES (1, 'Ada', 'Moss', 90, NULL, 1), (2, 'Ben', 'Reed', 95, 1, 2), (3, 'Cy', 'Fox', 50, 1, 1),
                        (4, 'Di', 'Ash', 40, 2, 2);
INSERT INTO flights VALUES (1, 'OSL', 'BGO', '2024-01-05', 10), (2, 'OSL', 'LIM', '2024-01-20', 20),
                           (3, 'BGO', 'OSL', '2024-02-01', 40);
"""
UNJOINED = """
CREATE TABLE budget (month TEXT, department TEXT, planned REAL);
CREATE TABLE spending (paid TEXT, department TEXT, payee TEXT, debit REAL, credit REAL);
INSERT INTO budget VALUES ('2024-01', 'Legal', 100), ('2024-02', 'Legal', 100), ('2024-02', 'Sales', 50);
INSERT INTO spending VALUES ('2024-01-09', 'Legal', 'Quill', 30, NULL), ('2024-01-20', 'Legal', 'Quill', 45, NULL),
                            ('2024-03-01', 'Yard', 'Rake', 5, 2);
"""
AWKWARD = """
CREATE TABLE "order" ("group" TEXT, "Unit Cost (€)" TEXT, paid TEXT, weight, "订单 日期" TEXT);
INSERT INTO "order" VALUES ('O''Hara 50%', '9', 'Y', 1, '2024/1/5'), ('ÉCLAIR', '10.5', 'N', 'heavy', '2024/2/1'),
                           ('a_b', '', 'y', 3, NULL), ('', 'n/a', NULL, 5, '2024/2/9');
CREATE TABLE totals (n INTEGER);
INSERT INTO totals VALUES (1), (3);
"""


@pytest.fixture(scope="module")
def ask(make_catalog):
    catalogs = {}

    def result_of(script, text, **corrections):
        if script not in catalogs:
            catalogs[script] = make_catalog(script)
        model = semantic_model(catalogs[script], Corrections(**corrections))
        return run_query(read_query(text, model), model)

    return result_of


@pytest.fixture(scope="module")
def airline(make_catalog):
    return semantic_model(make_catalog(AIRLINE))


def kinds(result):
    return {finding.kind: finding.level for finding in result.findings}


@pytest.mark.parametrize(
    ("text", "sql"),
    [
        ("count(flights)", "SELECT COUNT(*) AS flight_count FROM flights"),
        (
            "count(airports) | by airports.country",
            "SELECT country, COUNT(*) AS airport_count FROM airports GROUP BY country"
            " ORDER BY airport_count DESC, country",
        ),
        (
            "sum(flights.seats) | by month(flights.flown) | when during(flights.flown, '2024')",
            "SELECT STRFTIME('%Y-%m', flown) AS month, SUM(seats) AS total_seats FROM flights"
            " WHERE flown >= '2024-01-01' AND flown < '2025-01-01' GROUP BY STRFTIME('%Y-%m', flown) ORDER BY month",
        ),
        ("avg(crew.pay) filter (where crew.pay > 45)", "SELECT AVG(pay) AS average_pay FROM crew WHERE pay > 45"),
    ],
)
def test_a_simple_query_gives_the_sql_that_an_analyst_would_write(airline, text, sql):
    assert " ".join(compile_query(read_query(text, airline), airline).sql.split()) == sql


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        (
            "sum(flights.seats) | by each(airports, via => 'flights.origin'),"
            " each(airports, via => 'flights.destination')",
            [("Bergen", "Oslo", 40), ("Oslo", "Lima", 20), ("Oslo", "Bergen", 10)],
        ),
        ("count(flights) | by each(airports, via => 'flights.origin') | keep bottom(1)", [("Lima", 0)]),
        ("count(flights) | by each(airports, via => 'flights.origin') | where airports.name = 'Oslo'", [("Oslo", 2)]),
        (
            "count(flights) | where via(airports.country, 'flights.destination')"
            " != via(airports.country, 'flights.origin')",
            [(1,)],
        ),
        ("list airports | where not has(flights, via => 'flights.origin')", [("Lima",)]),
        ("count(crew) | by each(crew, via => 'crew.manager_id') | keep top(1)", [("Ada", "Moss", 2)]),
        ("list crew | columns crew.first_name | where crew.pay > via(crew.pay, 'crew.manager_id')", [("Ben",)]),
        ("count(crew) | where has(crew, via => 'crew.manager_id')", [(2,)]),
        ("sum(crew.pay) | by via(crew.first_name, 'teams.head_id')", [("Ada", 140), ("Ben", 135)]),
    ],
)
def test_a_table_in_two_roles(ask, text, rows):
    result = ask(AIRLINE, text)
    assert list(result.rows) == rows
    assert "join_choice" not in kinds(result)


def test_a_role_that_had_to_be_guessed_is_named(ask):
    [finding] = ask(AIRLINE, "count(flights) | by airports.country").findings
    assert "flights.origin" in finding.message.en
    assert "flights.destination" in finding.message.en


@pytest.mark.parametrize(
    ("rest", "rows"),
    [
        ("", [(250, 80)]),
        ("| by budget.department", [("Legal", 200, 75), ("Sales", 50, 0), ("Yard", 0, 5)]),
        ("| by month(spending.paid)", [("2024-01", 100, 75), ("2024-02", 150, 0), ("2024-03", 0, 5)]),
        ("| where spending.department = 'Legal' | when during(budget.month, '2024-01')", [(100, 75)]),
    ],
)
def test_tables_with_no_join_stand_side_by_side(ask, rest, rows):
    assert list(ask(UNJOINED, f"sum(budget.planned), sum(spending.debit) {rest}").rows) == rows


def test_a_join_to_a_column_that_repeats_inflates_nothing(ask):
    join = ForeignKey("spending", ("department",), "budget", ("department",), declared=False)
    result = ask(UNJOINED, "sum(spending.debit) | where budget.planned > 0", added_joins=(join,))
    assert result.rows == ((75,),)


def test_a_sum_of_empty_cells_takes_nothing_away(ask):
    result = ask(UNJOINED, "sum(spending.debit) - sum(spending.credit) | by spending.department")
    assert result.rows == (("Legal", 75), ("Yard", 3))


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ('max("order"."Unit Cost (€)"), avg("order"."Unit Cost (€)")', [(10.5, 9.75)]),
        ('count_distinct("order"."group")', [(3,)]),
        ("""count("order") | where contains("order"."group", '''hara 50%')""", [(1,)]),
        ("""count("order") | where contains("order"."group", '_')""", [(1,)]),
        ("""count("order") | where starts_with("order"."group", 'écl')""", [(1,)]),
        ("""count("order") | where "order"."group" = 'A_B'""", [(1,)]),
        ('count("order") | where "order"."group" is null', [(1,)]),
        ('rate("order".paid = true)', [(50,)]),
        ('count("order") | by month("order"."订单 日期")', [("2024-01", 1), ("2024-02", 2)]),
        ("sum(totals.n) | by totals.n | add share", [(3, 3, 75), (1, 1, 25)]),
    ],
)
def test_awkward_names_and_values_stay_right(ask, text, rows):
    result = ask(AWKWARD, text)
    assert list(result.rows) == rows
    assert not result.warnings


def test_text_among_numbers_is_left_out_with_a_warning(ask):
    result = ask(AWKWARD, 'avg("order".weight)')
    assert (result.rows, kinds(result)) == (((3,),), {"number_as_text": "warning"})


def test_a_value_that_no_row_has_gives_a_warning(ask):
    assert kinds(ask(AIRLINE, "count(airports) | where airports.country = 'Norge'")) == {"filter_value": "warning"}


def test_a_tie_at_the_cut_is_kept_and_pointed_out(ask):
    result = ask(AIRLINE, "count(crew) | by teams | keep top(1)")
    assert (result.rows, kinds(result)) == ((("Cabin", 2), ("Deck", 2)), {"tie_kept": "note"})


def test_shares_are_of_the_total_before_the_cut(ask):
    result = ask(AIRLINE, "sum(flights.seats) | by flights.id | add share, cumulative_share | keep top(2)")
    assert [row[2:] for row in result.rows] == [pytest.approx((400 / 7, 400 / 7)), pytest.approx((200 / 7, 600 / 7))]


@pytest.mark.parametrize(
    "text",
    [
        "sum(flights.seats) | by weekday(flights.flown) | keep top(1)",
        "sum(flights.seats) | by each(airports, via => 'flights.origin') | add share",
        "sum(flights.seats), count(airports) | by via(airports.name, 'flights.origin')",
        "sum(flights.seats) | by month(flights.flown) | when during(flights.flown, '2024-02') | add growth",
    ],
)
def test_a_figure_can_be_drilled_into(airline, text):
    result = run_query(read_query(text, airline), airline)
    records = records_behind(result, 0, "total_seats", airline.catalog).result
    assert [row[records.columns.index("seats")] for row in records.rows] == [40]


@pytest.mark.parametrize(
    ("script", "text", "message"),
    [
        (AIRLINE, "sum(airports.country)", "holds no numbers"),
        (AIRLINE, "count(crew) | by month(crew.pay)", "holds no dates"),
        (AIRLINE, "count(flights) | by hour(flights.flown)", "no time of day"),
        (AIRLINE, "count(flights) | by teams", "No join leads from flights to teams"),
        (AIRLINE, "avg(crew.pay) | by teams | add share", "Only a total or a count has shares"),
        (AIRLINE, "avg(flights.seats) | by month(flights.flown) | add running", "can be accumulated"),
        (AIRLINE, "count(flights) | by flights.seats | add change", "A change needs periods"),
        (AIRLINE, "count(flights) | by flights.seats | having count(flights) > 1 | add rank", "among all groups"),
        (AIRLINE, "count(flights) | by flights.origin | having max(flights.flown) > 5", "only with another date"),
        (AIRLINE, "count(crew) | add growth", "Growth needs a date"),
        (AIRLINE, "count(flights) | when during(flights.flown, '0001') | add growth", "out of range"),
        (UNJOINED, "sum(budget.planned) | by spending.payee", "No join leads"),
        (UNJOINED, "sum(budget.planned) | by weekday(budget.month)", "only months"),
    ],
    ids=lambda each: each[:60].strip(),
)
def test_what_cannot_be_computed_is_explained(ask, script, text, message):
    with pytest.raises(QueryError, match=message):
        ask(script, text)


def test_the_manuals_example_is_what_the_compiler_writes():
    root = Path(__file__).parents[2]
    text, sql = re.findall(r"```\w+\n(.*?)```", (root / "docs" / "metrics.md").read_text("utf-8"), re.S)
    shop = semantic_model(Catalog(SQLiteSource(root / "sample_dbs" / "shop.sqlite")))
    assert compile_query(read_query(text, shop), shop).sql.split() == sql.split()
