import re
import subprocess
import sys
from dataclasses import replace

import pytest

from sqlparley.core.errors import QueryError
from sqlparley.metrics.inference import semantic_model
from sqlparley.metrics.notation import read_query
from sqlparley.results.metric_query import run_query
from sqlparley.results.wording import parts_of, reading_of_query, title_of_query, without_void
from sqlparley.sources.fetch import Limits
from tests.notation.queries import Queries


def run(text, model, **options):
    return run_query(read_query(text, model), model, **options)


@pytest.mark.parametrize(
    ("text", "english", "chinese"),
    [
        (
            "sum(amount) | by channel | when during(order_date, '2024')",
            "Web led amount in 2024 with 150, 71.4% of the total. Next: Shop (60).",
            "2024 年总金额最高的是 Web，为 150，占总体的 71.4%。其次是 Shop（60）。",
        ),
        (
            "sum(amount) | when during(order_date, '2024-02') | add growth",
            "Total amount was 150 in February 2024, up 150% from 60 in January 2024.",
            "总金额在 2024 年 2 月为 150，比 2024 年 1 月的 60 增长 150%。",
        ),
        (
            "count(orders) | where status = 'Cancelled' and country = 'Chile'",
            "There is 1 cancelled order in Chile.",
            "国家为 Chile 的 cancelled 订单共有 1 个。",
        ),
        (
            "count(customers) | by country",
            "Chile and Peru have the most customers: 2 each.",
            "客户数最多的是 Chile 和 Peru，均为 2。",
        ),
        (
            "streak orders | by customers, month(order_date) | count_groups",
            "2 customers had orders in two or more consecutive months.",
            "连续 2 个月及以上有订单的客户共有 2 个。",
        ),
        (
            "list customers | where not has(orders)",
            "There is 1 customer with no orders: Di.",
            "没有订单的客户共有 1 个：Di。",
        ),
    ],
)
def test_the_sentence_answers_in_both_languages(market, text, english, chinese):
    summary = run(text, market).summary
    assert (summary.en, summary.zh) == (english, chinese)


@pytest.mark.parametrize(
    "text", ["sum(amount) | by customers | keep top(2)", "avg(amount) | by channel", "count(orders) | by tags.tag"]
)
def test_no_share_is_claimed_where_the_rows_are_not_the_whole(market, text):
    assert "of the total" not in run(text, market).summary.en


def test_nothing_is_said_to_lead_rows_that_were_cut_off(market):
    summary = run("sum(amount) | by customers", market, limits=Limits(rows=2)).summary
    assert summary.en == "The result has 3 rows. The table shows the first 2."


def test_the_reading_shows_every_part_and_the_days_of_a_relative_span(market):
    text = "avg(amount) | by week(order_date) | where channel != 'Shop' | when during(order_date, 'last month')"
    assert run(text, market).reading.en == (
        "Average amount · by week of order date · where channel is not Shop · order date last month (January 2024)"
    )


@pytest.mark.parametrize(
    ("text", "chart"),
    [
        ("sum(amount)", "metric"),
        ("sum(amount) | by month(order_date)", "line"),
        ("sum(amount) | by channel, country", "stacked_bar"),
        ("avg(amount) | by channel, country", "grouped_bar"),
        ("list orders", "none"),
    ],
)
def test_the_chart_follows_from_the_query(market, text, chart):
    assert run(text, market).chart.type == chart


def test_a_total_says_that_it_includes_cancelled_rows_and_can_leave_them_out(market):
    query = read_query("sum(amount)", market)
    [note] = [each for each in run_query(query, market).findings if each.kind == "includes_void"]
    assert note.message.en == "This includes any orders where status is Cancelled."
    kept = without_void(query, market)
    assert (run_query(kept, market).rows, without_void(kept, market)) == (((170,),), None)
    beside = without_void(read_query("sum(amount), count(customers)", market), market)
    assert run_query(beside, market).rows == ((170, 4),)


def test_a_well_known_metric_states_its_formula(market):
    [note] = [each for each in run("aov", market).findings if each.kind == "metric_formula"]
    assert note.message.en == "Average order value = sum of amount ÷ number of orders."


def test_every_query_has_words_and_dropping_any_part_changes_its_reading(market):
    for seed in range(150):
        query = Queries(market, seed).query()
        reading, title = reading_of_query(query, market), title_of_query(query, market)
        assert not re.search(r"None|Field\(", reading.en + reading.zh + title.en + title.zh)
        for part in parts_of(query, market):
            if part.position is not None and part.kind in ("where", "having", "order", "compare"):
                items = getattr(query, part.attribute)
                fewer = replace(query, **{part.attribute: items[: part.position] + items[part.position + 1 :]})
                other = reading_of_query(fewer, market)
                assert (other.en != reading.en, other.zh != reading.zh) == (True, True)


def test_every_combination_that_runs_is_described(market):
    random, described = Queries(market, 0).random, 0
    choices = [
        ["sum(amount)", "count(orders), avg(amount)", "rate(status = 'Paid')", "max(order_date)", "aov"],
        [
            "",
            "by customers",
            "by month(order_date)",
            "by channel, month(order_date)",
            "by weekend(order_date)",
            "by bands(amount, width => 25)",
            "by country, channel",
            "by orders",
        ],
        ["", "", "where amount > 999", "when during(order_date, '2024-02')"],
        ["", "", "add share", "add growth", "add running", "compare channel = 'Web', channel = 'Shop'"],
        [
            "",
            "",
            "keep top(1)",
            "keep ascending",
            "keep top(1, by => transform)",
            "keep top(2, by => difference)",
            "having count(orders) > 1",
            "count_groups",
            "keep bottom(1, per => channel)",
        ],
    ]
    for _ in range(250):
        text = " | ".join(filter(None, map(random.choice, choices)))
        try:
            result = run(text, market)
        except QueryError:
            continue
        described += 1
        assert len(result.headings) == len(result.columns), text
        assert {result.chart.x, result.chart.color, *result.chart.y} <= {None, *result.labels}, text
        assert result.summary.en.endswith("."), text
        assert not re.search(r"None|  |: \.", result.summary.en + result.summary.zh), text
    assert described > 100


def test_wording_needs_neither_pandas_nor_langchain():
    code = "import sys, sqlparley.results.wording; assert not {'pandas', 'langchain_core'} & set(sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)


def test_a_date_that_is_named_for_its_event_reads_as_a_noun(make_catalog):
    model = semantic_model(
        make_catalog("CREATE TABLE bills (issued_on DATE, mrr REAL); INSERT INTO bills VALUES ('2024-07-09', 5)")
    )
    query = read_query("sum(mrr) as mrr | by month(issued_on) | when during(issued_on, '2024-Q3')", model)
    assert reading_of_query(query, model).en == "MRR (sum of MRR) · by month of date issued · date issued in Q3 2024"
