"""What an endpoint's answer shows, what its prose may say, and what the model is told."""

import json
from threading import Event, Thread

import pytest

from sqlparley.agent.answering import answer
from sqlparley.agent.approval import Decision
from sqlparley.agent.run import Run
from sqlparley.core.options import Options
from sqlparley.results.charts.requests import unmet
from sqlparley.results.computing import compute
from sqlparley.results.query import run_as_typed
from sqlparley.workspace.codec import decode, encode
from sqlparley.workspace.editing import with_query
from tests.endpoint import call, run_sql, say

BY_GROWER = "SELECT name, SUM(total) AS revenue FROM orders JOIN growers USING (grower_id) GROUP BY 1"
BY_PLANT = "SELECT title, SUM(quantity) AS units FROM lines JOIN plants USING (plant_id) GROUP BY 1"
LAST_DAY = "SELECT MAX(placed) FROM orders"
MONTHS = """WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n LIMIT {})
SELECT strftime('%Y-%m', '2000-01-01', i || ' months') AS month, 100 + 10 * i AS sales FROM n"""


def queries(turn):
    return [result.sql for result in turn.results]


@pytest.mark.parametrize(
    ("prose", "shown"),
    [
        ("Foxglove sold 12 units, and Mossgate brought in 120.", [BY_PLANT, BY_GROWER]),
        ("Up to 2024-03-01, Mossgate brought in 120.", [BY_GROWER]),
        ("Here it is.", [BY_PLANT]),
    ],
)
def test_an_answer_shows_the_results_that_it_draws_on(chat, endpoint, prose, shown):
    endpoint.script(run_sql(BY_GROWER), run_sql(BY_PLANT), run_sql(LAST_DAY), say(prose))
    turn = chat.ask("Revenue by grower, and also units by plant")
    assert (turn.answer, queries(turn)) == (prose, shown)


def test_the_result_that_has_the_asked_chart_is_shown_though_the_prose_quotes_another(chat, endpoint):
    records = "SELECT grower_id || 'x' AS grower, total FROM orders, (SELECT 1 UNION SELECT 2)"
    endpoint.script(run_sql(records), run_sql(BY_PLANT), say("Foxglove sold 12 units."))
    turn = chat.ask("Box plot of order totals by grower")
    assert [(result.chart.type, unmet(result)) for result in turn.results] == [("box", None), ("bar", None)]


def test_a_refused_chart_gives_way_to_one_of_the_same_figure(chat, endpoint):
    sql = "SELECT name, AVG(total) AS average, COUNT(*) AS n FROM orders JOIN growers USING (grower_id) GROUP BY 1"
    shown = call("show", results=[{"result": 1, "chart": "pie", "y": ["average"]}])
    endpoint.script(run_sql(sql), shown, say("Here it is."))
    result = chat.ask("Average order by grower, as a pie").result
    assert (result.chart.type, result.chart.y) == ("bar", ("average",))
    assert "don't add up" in unmet(result).en


@pytest.mark.parametrize("prose", ["B had 573 signups, and p is 0.27.", "B had 573 signups."])
def test_a_statistic_is_shown_in_place_of_the_rows_that_it_was_made_from(chat, endpoint, prose):
    rates = run_sql("SELECT 'A' AS variant, 523 AS signups, 3941 AS visits UNION ALL SELECT 'B', 573, 4059")
    endpoint.script(rates, call("statistics", kind="compare"), say(prose))
    assert [result.computation.kind for result in chat.ask("Did B win?").results] == ["compare"]


def test_the_model_titles_and_charts_its_results_and_each_can_be_edited(chat, endpoint):
    show = call("show", results=[{"result": 2, "title": "Plants", "chart": "pie"}, {"result": 1, "chart": "heatmap"}])
    endpoint.script(run_sql(BY_GROWER), run_sql(BY_PLANT), show, say("Mossgate leads."))
    turn = chat.ask("Review")
    assert [(each.title.en, each.chart.type) for each in turn.results] == [
        ("Plants", "pie"),
        ("Revenue by name", "bar"),
    ]
    assert "(heatmap) can't be drawn" in endpoint.last_message()
    assert "(heatmap) can't be drawn" in turn.results[1].findings[-1].message.en
    assert decode(type(turn), encode(turn)) == turn
    edited = with_query(turn, 1, "SELECT COUNT(*) FROM growers", chat.knowledge.catalog)
    assert (edited.result, edited.more_results[0].rows, edited.is_prose) == (turn.result, ((3,),), False)
    assert edited.answer.endswith("Number of growers: 3.")
    assert edited.more_results[0].title.en == "Number of growers"


RATES = """SELECT 'web' AS channel, 4000 AS visits, 5.2 AS paid_pct, 1.5 AS refunded_pct
UNION ALL SELECT 'shop', 900, 8.4, 2.5"""


@pytest.mark.parametrize(
    ("show", "prose", "drawn"),
    [
        ([], "Of 900 shop visits 8.4% paid, against 5.2% on the web.", ("paid_pct", "refunded_pct")),
        ([], "Web had 4,000 visits.", ("visits",)),
        ([call("show", results=[{"result": 1, "y": ["visits"]}])], "Web converts 5.2%.", ("visits",)),
    ],
)
def test_the_chart_is_of_what_the_prose_quotes_and_outlasts_an_edit(chat, endpoint, show, prose, drawn):
    endpoint.script(run_sql(RATES), *show, say(prose))
    turn = chat.ask("How do the channels do?")
    edited = with_query(turn, 0, RATES.replace("900", "950"), chat.knowledge.catalog)
    assert turn.result.chart.y == edited.result.chart.y == drawn


@pytest.mark.parametrize(
    ("question", "noted"),
    [
        ("Average total by name as a pie chart, and units by title", [True, False]),
        ("Average total by name, and units by title as a pie chart", [False, False]),
    ],
)
def test_a_chart_that_cannot_be_drawn_is_noted_on_the_result_that_it_was_meant_for(chat, endpoint, question, noted):
    averages = BY_GROWER.replace("SUM(total) AS revenue", "AVG(total) AS average_total")
    endpoint.script(
        run_sql(averages), run_sql(BY_PLANT), call("show", results=[{"result": 1}, {"result": 2}]), say("OK")
    )
    assert [unmet(result) is not None for result in chat.ask(question).results] == noted


def test_results_of_one_title_are_told_apart_by_their_filters(chat, endpoint):
    only = BY_PLANT.replace("GROUP", "WHERE title = 'Foxglove' OR quantity > 0 GROUP")
    endpoint.script(run_sql(BY_PLANT), run_sql(only), call("show", results=[{"result": 1}, {"result": 2}]), say("OK"))
    assert [result.title.en for result in chat.ask("Review").results] == [
        "Units by title",
        "Units by title (Foxglove, 0)",
    ]


def test_a_statistic_takes_all_rows_and_rows_that_match_by_chance_are_not_shown(chat, endpoint):
    many = """WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n LIMIT 12000)
    SELECT i % 20 AS hours, i % 40 AS fee FROM n"""
    endpoint.script(run_sql(many), call("statistics", kind="correlate"), run_sql(BY_PLANT), say("Foxglove sold 12."))
    assert queries(chat.ask("Do hours drive fees?")) == [BY_PLANT]
    assert "from 12,000 pairs" in endpoint.requests[2]["messages"][-1]["content"]


def test_a_figure_that_comes_before_a_question_to_the_user_is_checked(chat, endpoint):
    asking = call("ask_user", question="Fernleigh brought in 45. Should I assume a margin of 17%?")
    endpoint.script(run_sql(BY_GROWER), asking)
    expected = "Fernleigh brought in 45 [⚠ the result has 30]. Should I assume a margin of 17%?"
    assert chat.ask("What is the profit?").answer == expected


@pytest.mark.parametrize(("prose", "calls"), [("The last year is incomplete.", 2), ("Here it is.", 3)])
def test_an_unfinished_period_needs_no_new_query_if_the_answer_says_so(
    open_chat, make_database, endpoint, prose, calls
):
    days = """CREATE TABLE sales AS WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n LIMIT 500)
    SELECT date('2023-01-01', i || ' days') AS sold_on FROM n"""
    endpoint.script(run_sql("SELECT strftime('%Y', sold_on) AS year, COUNT(*) FROM sales GROUP BY 1"), say(prose))
    turn = open_chat(make_database(days)).ask("Compare sales between the years")
    assert ([each.kind for each in turn.result.warnings], turn.usage.model_calls) == (["unfinished_period"], calls)


def test_an_earlier_result_can_be_redrawn_and_written_up_with_no_new_query(chat, endpoint):
    email = "Hi,\n\n- **Mossgate** brought in 120 (80%)\n- Fernleigh 30"
    pie = call("show", results=[{"result": 1, "chart": "pie"}])
    endpoint.script(run_sql(BY_GROWER), say("Done."), pie, say("Here."), say(email), say("Fernleigh sold most."))
    chat.ask("Revenue by grower")
    assert chat.ask("Round, please").result.chart.type == "pie"
    turn = chat.ask("Write that up as a short email")
    assert (turn.status, turn.answer, turn.is_prose, turn.result) == ("answered", email, True, None)
    assert "[⚠ in the result that is Mossgate]" in chat.ask("Who sold most?").answer


def test_an_old_result_does_not_vouch_for_a_figure_of_something_else(chat, endpoint):
    endpoint.script(run_sql(MONTHS.format(30)), say("Done."), run_sql(BY_GROWER), say("Done."))
    chat.ask("Sales by month")
    chat.ask("Revenue by grower")
    endpoint.script(say("We employ 370 gardeners."))
    assert chat.ask("How many gardeners?").status == "failed"
    endpoint.script(say("Sales were 370 in April 2002."))
    assert chat.ask("And sales in that April?").answer == "Sales were 370 in April 2002."


def test_an_objection_names_the_claim_and_what_still_fails_is_marked(chat, endpoint):
    endpoint.script(run_sql(BY_GROWER), say("Fernleigh brought in 120. Ask Mossgate how they do it."))
    turn = chat.ask("Revenue by grower")
    assert '"Fernleigh brought in «120»": the result has 30' in endpoint.last_message()
    assert turn.answer == "Fernleigh brought in 120 [⚠ the result has 30]. Ask Mossgate how they do it."
    assert [warning.kind for warning in turn.result.warnings] == ["unsupported_claim"]


@pytest.mark.parametrize(
    "reply", ["Let me query the table.", "让我先查询一下。", "Sales rose last year.", "There are 3 growers."]
)
def test_a_promise_or_a_claim_with_no_query_is_no_answer(chat, endpoint, reply):
    endpoint.script(say(reply))
    turn = chat.ask("How is business?")
    assert (turn.status, turn.usage.model_calls) == ("failed", 2)


@pytest.mark.parametrize(
    "reply", [call("ask_user", question="What cost should I assume?"), say("What cost should I assume?")]
)
def test_the_model_may_ask_an_open_question(chat, endpoint, reply):
    endpoint.script(reply)
    turn = chat.ask("What is the profit?")
    assert (turn.status, turn.answer, turn.choices) == ("clarify", "What cost should I assume?", ())


def test_a_small_result_is_sent_whole_and_a_large_one_by_its_ends_and_totals(chat, endpoint):
    endpoint.script(run_sql(MONTHS.format(100)), run_sql(MONTHS.format(101)), say("Done."))
    chat.ask("Sales by month")
    whole, ends = (request["messages"][-1]["content"] for request in endpoint.requests[1:])
    assert whole.count(" | ") == 101
    assert "2008-05 | 1100\nAll rows, sales: sum 60600, mean 600, min 100 (2000-01), max 1100 (2008-05)" in ends
    assert ends.count(" | ") == 21


def test_the_prompt_has_sizes_dates_views_and_metrics_and_the_tools_are_small(open_chat, endpoint):
    open_chat("sample_dbs/shop.sqlite").ask("Hello", search_key="unused")
    [request] = endpoint.requests
    prompt = request["messages"][0]["content"]
    assert all(each in prompt for each in ("4899 rows; order_date 20", "monthly_sales: a view", "(inferred) = "))
    assert len(json.dumps(request["tools"])) < 7000


def test_a_forecast_is_a_result_like_any_other(chat, endpoint):
    prose = "Sales should reach about 240 in March 2001."
    endpoint.script(run_sql(MONTHS.format(12)), call("statistics", kind="forecast"), say(prose))
    turn = chat.ask("Forecast the next 3 months")
    assert (turn.answer, turn.result.rows[-1][:3], turn.more_results) == (prose, ("2001-03", None, 240), ())


def test_python_makes_a_table_that_can_be_computed_again(chat, endpoint):
    code = '[{"grower": n, "taxed": r * 1.2} for n, r in zip(results[1]["name"], results[1]["revenue"])]'
    endpoint.script(run_sql(BY_GROWER), call("python", code=code), say("Mossgate comes to 144."))
    result, catalog = chat.ask("With tax?").result, chat.knowledge.catalog
    assert (result.rows, result.chart.type) == ((("Fernleigh", 36), ("Mossgate", 144)), "bar")
    assert compute(run_as_typed(result.sql, catalog), result.computation, catalog).rows == result.rows


def test_looking_up_values_needs_approval_and_a_rejection_is_no_failure(chat, endpoint):
    endpoint.script(call("column_values", table="growers", column="name"), say("Very well, I won't."))
    turn = chat.ask("Who is there?", Decision("", rejection="No, do not run this"), approval=True)
    assert chat.shown == [("query", "SELECT DISTINCT name FROM growers")]
    assert endpoint.last_message() == "The user rejected this query. No, do not run this"
    assert (turn.status, {step.kind for step in turn.steps} & {"error", "rejection"}) == ("stopped", {"rejection"})


def test_the_model_the_answer_and_the_history_hold_what_really_ran(chat, endpoint):
    every = "SELECT COUNT(*) FROM growers"
    endpoint.script(run_sql(f"{every} WHERE country = 'Portugal'"), say("3 growers are in Portugal."), say("OK"))
    turn = chat.ask("How many growers in Portugal?", every, approval=True)
    assert f"The user edited your query. Speak only of what ran, which was: {every}\n" in endpoint.last_message()
    assert turn.answer == "Number of growers: 3."
    chat.ask("Thanks")
    assert "WHERE" not in json.dumps(endpoint.requests[-1]["messages"][1:])


def test_stop_during_a_plan_keeps_the_finished_steps(chat, endpoint):
    held = Event()
    endpoint.script(run_sql(BY_GROWER), say("Mossgate leads."), say("Never sent", hold=held))
    run = Run("1. Revenue by grower?\n2. Units by plant?", chat.knowledge.catalog, Options(strategy="plan"))

    def stop_in_the_second_step():
        while len(endpoint.requests) < 3:
            held.wait(0.01)
        run.stop.set()
        held.set()

    Thread(target=stop_in_the_second_step, daemon=True).start()
    turn = answer(run, chat.model, chat.memory, chat.knowledge)
    assert (turn.status, [(part.answer, part.result.sql) for part in turn.parts]) == (
        "stopped",
        [("Mossgate leads.", BY_GROWER)],
    )
