"""What the reader and the rules answer by themselves."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from sqlparley import Analyst, new_memory

SHOP = Path(__file__).parents[2] / "sample_dbs" / "shop.sqlite"
SALES = "FROM order_lines JOIN orders USING (order_id)"


def chat_about(path):
    analyst, memory = Analyst(path, "none"), new_memory()
    return lambda question: analyst.ask(question, memory)


@pytest.fixture
def ask(garden):
    return chat_about(garden)


@pytest.fixture(scope="module")
def shop():
    """Each question stands alone."""
    return Analyst(SHOP, "none")


def truth(sql):
    with closing(sqlite3.connect(f"{SHOP.as_uri()}?mode=ro", uri=True)) as connection:
        return connection.execute(sql).fetchall()


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("hello", "Ask me about"),
        ("What tables are there?", "growers, plants, orders, lines"),
        ("What is 1,200 * (1 + 0.19)?", "= 1428"),
        ("How many growers are in Portugal?", "2 growers"),
        ("What is the height of Thyme?", "15"),
        ("Which growers ordered in two consecutive months?", "Fernleigh"),
        ("Why did revenue rise in 2024?", "Perú (+120) and Portugal (+20)"),
    ],
)
def test_what_rules_can_settle(ask, question, answer):
    turn = ask(question)
    assert (turn.status, answer in turn.answer) == ("answered", True), turn.answer


@pytest.mark.parametrize(
    ("question", "word"), [("Average salary of growers", "salary"), ("有多少笔蹊跷的订单？", "蹊跷")]
)
def test_a_word_that_could_not_be_read_is_named(ask, question, word):
    turn = ask(question)
    assert word in (turn.result.warnings[0].message.into(turn.language) if turn.result else turn.answer)


def test_a_total_that_points_back_is_not_that_of_all_rows(ask):
    ask("Top 1 grower by revenue")
    assert ask("What is their total revenue?").result.rows[0][-1] == 120


@pytest.mark.parametrize(
    ("first", "second", "if_kept", "if_left"),
    [
        ("Revenue in 2024", "Revenue from Portugal", 20, 30),
        ("Which orders have a total over 25?", "What is the revenue?", 120, 150),
    ],
)
def test_the_last_questions_filter_is_kept_or_said_to_be_left_behind(ask, first, second, if_kept, if_left):
    ask(first)
    result = ask(second).result
    is_noted = "new_question" in [finding.kind for finding in result.findings]
    assert result.rows == ((if_left if is_noted else if_kept,),)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Revenue in 2024", "Revenue in 2023"),
        ("Revenue in 2024", "List the plants"),
        ("Which growers ordered in two consecutive months?", "Revenue by country"),
    ],
)
def test_a_filter_that_is_replaced_or_beside_the_point_needs_no_note(ask, first, second):
    ask(first)
    assert "new_question" not in [finding.kind for finding in ask(second).result.findings]


@pytest.mark.parametrize(
    ("definition", "reply", "question", "rows"),
    [
        ("Remember that bulk orders means a total above 40", "total is above 40", "How many bulk orders?", ((2,),)),
        (
            "Remember that home revenue is the sum of total where country is Portugal",
            "sum of order total where country is Portugal",
            "Home revenue in 2024",
            ((20,),),
        ),
        (
            "Remember that basket size is total quantity divided by number of orders",
            "sum of quantity ÷ number of orders",
            "What is the basket size?",
            ((5,),),
        ),
        ("记住大单是指总额超过60的订单", "已记住：大单 = 订单总额大于 60", "有多少大单", ((1,),)),
        ("Remember that our fiscal year starts in March", "month 3", "Revenue in FY2024", ((80,),)),
        ("请记住：财年从3月开始", "财年从 3 月开始", "2024财年的收入", ((80,),)),
    ],
)
def test_a_definition_is_remembered_and_holds_in_another_chat(garden, definition, reply, question, rows):
    assert reply in chat_about(garden)(definition).answer
    assert chat_about(garden)(question).result.rows == rows


def test_a_definition_that_only_a_model_can_apply_is_kept_and_warned_about(ask):
    assert "in your words" in ask("Remember that revenue leaves out whatever the frost spoiled").answer
    assert "only a language model can apply it" in ask("Revenue in 2024").result.warnings[0].message.en


@pytest.mark.parametrize("question", ["Review last quarter", "回顾上个季度"])
def test_a_review_is_a_short_report(shop, question):
    turn = shop.ask(question)
    total, months, split = (result.rows for result in turn.results)
    [(revenue,)] = truth(f"SELECT SUM(quantity * unit_price) {SALES} WHERE order_date BETWEEN '2025-07' AND '2025-10'")
    assert [total[0][0], sum(row[-1] for row in months), sum(row[-1] for row in split)] == pytest.approx([revenue] * 3)
    assert (len(turn.answer.splitlines()), f"{revenue:,.2f}" in turn.answer, "{" in turn.answer) == (3, True, False)


def test_may_is_a_month_and_the_answer_says_which(shop):
    turn = shop.ask("How many orders were placed in May?")
    pattern = "2025-05-%" if "May 2025" in turn.answer else "%-05-%"
    assert list(turn.result.rows) == truth(f"SELECT COUNT(*) FROM orders WHERE order_date LIKE '{pattern}'")


@pytest.mark.parametrize(
    ("question", "first", "last"),
    [
        ("Forecast the next 3 months", "2026-01", "2026-03"),
        ("Forecast web revenue for the next two quarters", "2026-01", "2026-06"),
        ("Forecast orders 10 days ahead", "2026-01-01", "2026-01-10"),
        ("预测下个月的订单数", "2026-01", "2026-01"),
        ("预测明年的销售额", "2026-01", "2026-12"),
    ],
)
def test_a_forecast_goes_as_far_as_is_asked(shop, question, first, last):
    result = shop.ask(question).result
    future = [period for period, actual, *_ in result.rows if actual is None]
    assert (future[0], future[-1], result.chart.band) == (first, last, ("low", "high"))


def test_the_last_result_is_forecast_and_drawn_anew():
    ask = chat_about(SHOP)
    ask("Orders by month")
    assert ask("as an area chart").result.chart.type == "area"
    assert ask("Forecast the next 5 months").result.rows[-1][0] == "2026-05"


def test_outliers_and_a_correlation_are_of_the_records(shop):
    [(largest,)] = truth("SELECT MAX(total) FROM orders")
    assert shop.ask("Outliers in order total").result.rows[0][-1] == largest
    [(r, *_, pairs)] = shop.ask("Are price and cost correlated?").result.rows
    assert (r > 0.9, [(pairs,)]) == (True, truth("SELECT COUNT(*) FROM products"))


def test_too_little_data_for_a_forecast_is_said(ask):
    turn = ask("Forecast the next 3 months")
    assert (turn.status, "too thin" in turn.answer) == ("failed", True)
