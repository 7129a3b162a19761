"""Questions and their rows, worked out by hand from the databases in conftest.py."""

import pytest

from sqlparley.agent.by_reader import WORTH_SHOWING
from sqlparley.core.errors import QueryError
from sqlparley.metrics.notation import write_query
from sqlparley.metrics.query import Aggregate, Comparison, Field, Measure, MetricQuery
from sqlparley.question.question import Question
from sqlparley.results.metric_query import run_query


def names(*values):
    return [(value,) for value in values]


REGIONS = [("North", 180_000), ("South", 110_000), ("West", 110_000)]

# A question's answer is one figure, or rows. Other columns may stand beside those given.
EXPORT = [
    ("Total revenue", 400_000),
    ("How many distinct order numbers are there?", 8),
    ("How many customers are there?", 4),
    ("How many orders?", 8),
    ("Average order value", 50_000),
    ("Which product sold the most units?", [("Lamp", 35)]),
    ("Top 2 products by revenue", [("Desk", 300_000), ("Chair", 65_000)]),
    ("Revenue excluding desks", 100_000),
    # typos
    ("totl revenu by regoin", REGIONS),
    ("revenue from Ceder Foods", 40_000),
    ("how mnay customers in the north", 2),
    # Chinese
    ("各地区的销售额", REGIONS),
    ("一共有多少个订单？", 8),
    ("2024年第一季度的销售额", 105_000),
    ("销售额最高的产品", [("Desk", 300_000)]),
    ("销售额超过十二万的客户", names("Alder Works")),
    # time
    ("Revenue in 2023", 120_000),
    ("Revenue in Q2 2024", 175_000),
    ("Revenue from February to April 2024", 135_000),
    ("Revenue since May 2024", 125_000),
    ("Revenue before 2024", 120_000),
    ("Revenue last month", 20_000),
    ("Revenue year to date", 280_000),
    # shares
    ("What share of revenue comes from desks?", 75),
    ("What percentage of orders are from the West?", 25),
    # either, and a condition on a total
    ("Revenue in the South or the West", 220_000),
    ("Customers with revenue over 100k", names("Alder Works", "Birch Labs", "Dunmore Inc")),
]
AGENCY = [
    ("How many clients are in Leeds?", 2),
    ("Invoice amount by city", [("Leeds", 5500), ("Bristol", 4500)]),
    ("How many invoices are unpaid?", 2),
    ("How much are we owed?", 2000),
    ("Invoices between 600 and 900", names(700, 800)),
    # rates
    ("Cancellation rate", 25),
    ("What percent of tickets are high priority?", 50),
    ("发票的取消率是多少", 25),
    # due dates and durations
    ("How many invoices were paid late?", 1),
    ("Average days to close a ticket", 5),
    ("How many tickets are still open?", 2),
    # units
    ("How many tickets have a duration over 2 hours?", 2),
    ("Total ticket duration in hours", 10),
    ("How many tickets have a duration under 45 minutes?", 2),
    # either, both, absence
    ("How many clients are in either Bristol or Oxford?", 3),
    ("Clients with both paid and unpaid invoices", names("Harbour Co")),
    ("Clients with no invoices", names("Moorland Inn")),
    ("Clients with invoices but no tickets", names("Larch Studio")),
    ("Clients without an email", names("Juniper Ltd", "Moorland Inn")),
    ("没有发票的客户", names("Moorland Inn")),
    ("Clients with at least 3 invoices", names("Harbour Co")),
]
STATEMENT = [
    ("How much did I spend?", 3100),
    ("Total income", 7600),
    ("How much did I spend on groceries?", 300),
    ("How much did I spend at Greenmart in February?", 120),
    ("Spending by month", names(1020, 1035, 1045)),
    ("Which category did I spend the most on?", [("Rent", 2700)]),
    ("三月的支出是多少", 1045),
    ("How many transactions in January?", 4),
]
# Messages of several clauses: a story, the request, what to leave out and what to show.
MESSAGES = [
    ("export", "Our board meets on 3 March and I am behind. What was the total revenue in the North?", 180_000),
    ("export", "Birch Labs rang this morning about a rebate. What revenue did we get from them in 2024?", 50_000),
    ("export", "I am reviewing 2023 for the auditors. What was the revenue that year?", 120_000),
    ("export", "I have to decide how many people to hire. How many orders came from the West?", 2),
    ("export", "What was the revenue in 2024? One figure is fine, no need to split it by region.", 280_000),
    ("export", "Please rank the products by revenue, and show the position.", [("Desk", 1), ("Chair", 2), ("Lamp", 3)]),
    (
        "export",
        "For each month from April to May 2024, show the revenue and the change from the month before.",
        [(50_000, 45_000), (20_000, -30_000)],
    ),
    ("export", "Revenue per 100 units of quantity in the West", 1_000_000),
    ("agency", "What is the total invoice amount? Cancelled invoices shouldn't count.", 8800),
    ("agency", "What is the total invoice amount? Skip cancelled or unpaid ones.", 6800),
    ("agency", "What is the total invoice amount? Cancelled jobs never ran, so please leave them out.", 8800),
    ("agency", "Total invoice amount, not cancelled or unpaid", 6800),
    ("agency", "请算一下发票的总金额，取消和未付的都不算。", 6800),
    ("agency", "How many invoices, including cancelled ones?", 8),
    ("agency", "Of the clients who had invoices in February 2024, what percentage also had invoices in May 2024?", 50),
    ("agency", "How many clients had a higher invoice amount in February 2024 than in January 2024?", 2),
    ("agency", "How many clients, including those with no invoices?", 5),
    ("export", "Total revenue for all regions but North", 220_000),
    ("export", "2024年3月的销售额比上个月增加了多少？", [(5000, 80_000)]),
    ("agency", "Amount collected in March 2024", 5000),
    (
        "agency",
        "Of the paid invoices, what percentage of the amount came from each city?",
        [("Leeds", 3000), ("Bristol", 3800)],
    ),
]
CHATS = [
    ("export", ["Revenue in 2024", "and the year before?"], 120_000),
    ("agency", ["Number of invoices by city", "only amounts over 1000"], [("Leeds", 2), ("Bristol", 1)]),
    ("export", ["Customers with revenue over 100k", "make it 120k"], names("Alder Works")),
    ("export", ["Revenue in the North", "and the South?"], 110_000),
    ("export", ["Total revenue", "by region"], REGIONS),
    ("export", ["Revenue in 2024", "what about 2023?"], 120_000),
    ("export", ["Revenue by product", "only in the West", "top 1"], [("Desk", 100_000)]),
    ("export", ["2024年的销售额", "那2023年呢？"], 120_000),
    ("agency", ["How many clients are in Leeds?", "list them"], names("Harbour Co", "Juniper Ltd")),
    ("agency", ["Unpaid invoices", "how many of those are over 1000?"], 1),
    ("statement", ["How much did I spend on groceries?", "and on transport?"], 100),
]
NEW_QUESTIONS = [
    ("export", "Revenue in the North in 2023", "How many customers are there?", 4),
    ("export", "Top 2 customers by revenue in 2024", "How many products are there?", 3),
    ("agency", "Unpaid invoices over 1000", "How many tickets are high priority?", 3),
    ("agency", "How many clients are in Leeds?", "Invoice amount by city", [("Leeds", 5500), ("Bristol", 4500)]),
]


def last_answer(catalog, texts):
    """The likeliest reading of the last text, and its result."""
    earlier = {}
    for text in texts:
        question = Question(text, catalog, **earlier)
        reading = question.interpretation.readings[0]
        result = run_query(reading.query, question.model)
        earlier = {"earlier_sql": result.sql, "previous": reading.query}
    return reading, result


def assert_rows(reading, result, expected):
    said = f"{write_query(reading.query)} gave {result.rows}"
    if not isinstance(expected, list):
        assert len(result.rows) == 1, said
        assert result.rows[0][-1] == expected, said
        return
    assert len(result.rows) == len(expected), said
    for values in expected:
        assert any(set(values) <= set(row) for row in result.rows), said


@pytest.mark.parametrize(
    ("database", "text", "expected"),
    [
        *(("export", *case) for case in EXPORT),
        *(("agency", *case) for case in AGENCY),
        *(("statement", *case) for case in STATEMENT),
        *MESSAGES,
    ],
)
def test_a_question_gets_its_rows(catalogs, database, text, expected):
    assert_rows(*last_answer(catalogs[database], [text]), expected)


@pytest.mark.parametrize(("database", "texts", "expected"), CHATS)
def test_a_follow_up_builds_on_the_answer_before(catalogs, database, texts, expected):
    reading, result = last_answer(catalogs[database], texts)
    assert_rows(reading, result, expected)
    assert reading.is_follow_up


@pytest.mark.parametrize(("database", "before", "text", "expected"), NEW_QUESTIONS)
def test_a_new_question_in_an_old_chat_starts_afresh(catalogs, database, before, text, expected):
    assert_rows(*last_answer(catalogs[database], [before, text]), expected)


@pytest.mark.parametrize(
    ("text", "word"), [("Revenue from zorbly customers", "zorbly"), ("有多少个蹊跷的订单？", "蹊跷")]
)
def test_a_word_that_was_left_out_is_named(catalogs, text, word):
    reading = Question(text, catalogs["export"]).interpretation.readings[0]
    assert word in reading.unknown_words


@pytest.mark.parametrize("text", ["Product with the second lowest revenue", "Total revenue before 9:30 am"])
def test_what_no_metric_query_can_say_has_no_likely_reading(catalogs, text):
    readings = Question(text, catalogs["export"]).interpretation.readings
    assert max((each.chance for each in readings), default=0) < WORTH_SHOWING


def test_orders_are_not_lines_where_the_sample_has_no_two_lines_of_one_order(make_catalog):
    catalog = make_catalog("""
        CREATE TABLE sheet ("Order No" TEXT, "Order Date" TEXT, "Amount" REAL);
        WITH RECURSIVE line(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM line WHERE n < 5999)
        INSERT INTO sheet SELECT 'A' || (n / 2), '2024-01-01', n FROM line;
    """)
    assert_rows(*last_answer(catalog, ["How many orders?"]), 3000)


def test_a_word_is_not_taken_for_a_surname(make_catalog):
    catalog = make_catalog("""
        CREATE TABLE buyers (id INTEGER PRIMARY KEY, first_name TEXT, last_name TEXT);
        CREATE TABLE sales (id INTEGER PRIMARY KEY, buyer_id INTEGER REFERENCES buyers, category TEXT, amount REAL);
        INSERT INTO buyers VALUES (1, 'GENE', 'PRICE'), (2, 'ADA', 'STONE');
        INSERT INTO sales VALUES (1, 1, 'Jazz', 10), (2, 2, 'Jazz', 20), (3, 2, 'Folk', 5);
    """)
    assert_rows(*last_answer(catalog, ["Total amount for each genre"]), [("Jazz", 30), ("Folk", 5)])
    assert_rows(*last_answer(catalog, ["Total amount for Gene Price"]), 10)


def test_dates_of_two_many_sides_are_not_compared(make_catalog):
    catalog = make_catalog("""
        CREATE TABLE projects (id INTEGER PRIMARY KEY);
        CREATE TABLE invoices (project_id INTEGER REFERENCES projects, paid_date TEXT);
        CREATE TABLE shifts (project_id INTEGER REFERENCES projects, work_date TEXT);
        INSERT INTO projects VALUES (1);
        INSERT INTO invoices VALUES (1, '2024-01-02'), (1, '2024-02-02');
        INSERT INTO shifts VALUES (1, '2024-01-01'), (1, '2024-02-01');
    """)
    paid_later = Comparison(Field("invoices", "paid_date"), ">", Field("shifts", "work_date"))
    query = MetricQuery((Measure(Aggregate("count", "invoices")),), where=(paid_later,))
    with pytest.raises(QueryError, match="No join pairs a row of invoices with one of shifts"):
        run_query(query, Question("", catalog).model)
