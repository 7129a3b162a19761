import json
from threading import Event, Thread

import pytest
from langchain_classic.memory import ConversationBufferMemory

from sqlparley import Analyst, new_memory
from sqlparley.agent.answering import answer
from sqlparley.agent.models.choose import choose_model
from sqlparley.agent.run import Budget, Run
from sqlparley.analyst import open_catalog
from sqlparley.catalog.describe import estimate_tokens
from sqlparley.core.settings import read_settings
from tests.endpoint import call, run_sql, say

COUNT = "SELECT COUNT(*) FROM orders"
ENDLESS = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT COUNT(*) FROM n"
INFLATED = "SELECT SUM(o.total) FROM orders o JOIN lines l ON l.order_id = o.order_id"


def test_a_sound_query_takes_two_model_calls(analyst, endpoint):
    endpoint.script(run_sql(COUNT), say("There are 4 orders."))
    turn = analyst.ask("How many orders are there?")
    assert (turn.status, turn.answer, turn.result.rows) == ("answered", "There are 4 orders.", ((4,),))
    assert [step.kind for step in turn.steps] == ["thought", "action", "observation", "thought"]
    assert (turn.usage.model_calls, turn.usage.prompt_tokens, turn.usage.cached_tokens) == (2, 200, 120)


def test_each_request_extends_the_one_before(analyst, endpoint):
    memory = new_memory()
    endpoint.script(run_sql(COUNT), say("4."), run_sql(f"{COUNT} WHERE total > 15"), say("3."))
    analyst.ask("How many orders are there?", memory)
    assert analyst.ask("Only those over 15", memory).result.rows == ((3,),)
    assert isinstance(memory, ConversationBufferMemory)
    assert COUNT in json.dumps(endpoint.requests[2]["messages"])
    for earlier, later in zip(endpoint.requests, endpoint.requests[1:], strict=False):
        assert later["messages"][: len(earlier["messages"])] == earlier["messages"]
        assert later["tools"] == earlier["tools"]


def test_an_error_says_what_the_table_has_and_stays_in_the_trace(analyst, endpoint):
    endpoint.script(run_sql("SELECT SUM(revenue) FROM orders"), run_sql("SELECT SUM(total) FROM orders"), say("150."))
    turn = analyst.ask("What is the revenue?")
    [error] = [step.text for step in turn.steps if step.kind == "error"]
    assert "revenue is not a column; orders has" in error
    assert turn.result.rows == ((150,),)


def test_an_empty_result_is_accepted(analyst, endpoint):
    endpoint.script(run_sql("SELECT name FROM growers WHERE country = 'Japan'"), say("There are none."))
    turn = analyst.ask("Which growers are in Japan?")
    assert (turn.status, turn.result.rows, turn.result.warnings, turn.usage.model_calls) == ("answered", (), (), 2)


def test_a_warning_must_be_acted_on(analyst, endpoint):
    endpoint.script(run_sql(INFLATED), say("230."), run_sql("SELECT SUM(total) FROM orders"), say("150."))
    turn = analyst.ask("What is the total of all orders?")
    assert (turn.answer, turn.result.warnings) == ("150.", ())


def test_a_warning_that_remains_stands_beside_the_answer(analyst, endpoint):
    endpoint.script(run_sql(INFLATED), say("230."))
    assert [warning.kind for warning in analyst.ask("What is the total?").result.warnings] == ["join_fan_out"]


@pytest.mark.parametrize(
    ("tool", "observed"),
    [
        (call("list_tables"), "4 in all: growers, plants, orders, lines"),
        (call("describe_tables", tables=["ORDERS"]), "grower_id -> "),
        (call("describe_tables", tables=["ordrs"]), "ordrs is not a table. The database has orders"),
        (call("column_values", table="growers", column="country", like="peru"), "1 distinct values: 'Perú'"),
        (call("check_sql", sql=ENDLESS), "valid"),
        (call("check_sql", sql="SELECT height FROM orders"), "It is in plants"),
    ],
)
def test_tools_that_run_no_query(analyst, endpoint, tool, observed):
    endpoint.script(tool, say("Done."))
    assert analyst.ask("Have a look").result is None
    assert observed in endpoint.last_message()


def test_a_greeting_and_an_explanation_need_no_query(analyst, endpoint):
    memory = new_memory()
    explanation = f"It counts the 4 orders:\n```sql\n{COUNT}\n```"
    endpoint.script(say("Hello!"), run_sql(COUNT), say("4."), say(explanation))
    turns = [analyst.ask(text, memory) for text in ("Hi", "How many orders?", "Explain that query")]
    assert [(turn.answer, bool(turn.result)) for turn in turns] == [
        ("Hello!", False),
        ("4.", True),
        (explanation, False),
    ]


def test_the_model_sees_only_a_preview(analyst, endpoint):
    many = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT 12000) SELECT i FROM n"
    endpoint.script(run_sql(many), say("Here they are."))
    result = analyst.ask("Count up").result
    assert (len(result.rows), result.truncated, result.total_rows) == (10_000, True, 12_000)
    assert endpoint.last_message().startswith("Result 1. 12000 rows, of which the first 15:")
    assert len(endpoint.last_message()) < 300


def test_the_data_may_lack_the_answer(analyst, endpoint):
    endpoint.script(call("cannot_answer", missing="costs"))
    turn = analyst.ask("What is our margin?")
    assert (turn.status, turn.usage.model_calls) == ("unanswerable", 1)
    assert "costs" in turn.answer


@pytest.mark.parametrize(("other", "status"), [("SELECT COUNT(*) FROM lines", "clarify"), ("SELECT 4", "answered")])
def test_the_user_is_asked_only_where_the_readings_differ(analyst, endpoint, other, status):
    readings = [{"label": "Orders", "sql": COUNT}, {"label": "Lines", "sql": other}]
    endpoint.script(call("ask_user", question="Which?", readings=readings), say("4."))
    turn = analyst.ask("How many sales?")
    assert (turn.status, turn.choices) == (status, ("Orders", "Lines") if status == "clarify" else ())


def test_a_model_writes_a_metric_query_and_is_told_of_a_wrong_name(analyst, endpoint):
    by = [["growers", f"month(orders.{date})"] for date in ("shipped", "placed")]
    endpoint.script(*(call("metric_query", streak="orders", by=each) for each in by), say("Only Fernleigh."))
    turn = analyst.ask("Who ordered in two consecutive months?")
    assert ["Fernleigh" in row for row in turn.result.rows] == [True]
    assert turn.result.analysis.name == "streak"
    assert "placed" in endpoint.requests[1]["messages"][-1]["content"]


def test_the_budget_of_steps_ends_a_model_that_never_answers(analyst, endpoint):
    endpoint.script(*(run_sql(f"SELECT {number}") for number in range(20)))
    turn = analyst.ask("Go on for ever")
    assert (turn.status, turn.usage.model_calls, turn.result) == ("failed", 14, None)


def test_the_budget_of_time_ends_a_question(garden, endpoint, monkeypatch):
    monkeypatch.setattr("sqlparley.agent.run.BUDGET", Budget(seconds=0))
    run = Run("How many orders?", open_catalog(garden))
    assert "within 0 seconds" in answer(run, choose_model(read_settings()), new_memory()).answer
    assert not endpoint.requests


def test_stop_cancels_a_query_and_leaves_the_memory_alone(garden, endpoint):
    endpoint.script(run_sql(ENDLESS))
    run, memory = Run("Count for ever", open_catalog(garden)), new_memory()

    def stop_once_running():
        while run.activity != "Running the query":
            Event().wait(0.01)
        run.stop.set()

    Thread(target=stop_once_running, daemon=True).start()
    assert answer(run, choose_model(read_settings()), memory).status == "stopped"
    assert memory.chat_memory.messages == []


def _tokens(request):
    return estimate_tokens(json.dumps(request["messages"], ensure_ascii=False)) + len(json.dumps(request["tools"])) / 4


def test_a_long_chat_keeps_its_latest_sql_within_8k_tokens(analyst, endpoint):
    memory = new_memory()
    for number in range(100):
        endpoint.script(run_sql(f"SELECT * FROM orders WHERE total > {number}"), say("Here they are."))
        analyst.ask(f"Orders over {number}", memory)
    assert max(map(_tokens, endpoint.requests)) < 8000
    assert "total > 98" in json.dumps(endpoint.requests[-1])


@pytest.mark.parametrize(
    "script",
    [
        "".join(f"CREATE TABLE t{n} (id INTEGER PRIMARY KEY, name, amount);" for n in range(1000))
        + "CREATE TABLE kiln(heat);",
        f"CREATE TABLE kiln ({', '.join(f'q{n} INT' for n in range(1500))}, heat);",
    ],
    ids=["1000 tables", "1500 columns"],
)
def test_a_large_schema_fits_8k_tokens(make_database, endpoint, script):
    Analyst(make_database(f"BEGIN; {script} COMMIT;")).ask("What is the highest heat of a kiln?")
    assert _tokens(endpoint.requests[0]) < 8000
    assert "heat" in endpoint.last_message().partition("What is")[0]


def test_the_trace_names_the_columns_that_were_too_large_to_search(make_database, endpoint):
    numbers = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT 30000)"
    path = make_database(f"CREATE TABLE seeds AS {numbers} SELECT 'lot ' || i AS lot, 'bin ' || (i % 3) AS bin FROM n;")
    endpoint.script(say("Hello."))
    notices = [step.text for step in Analyst(path).ask("Hello").steps if step.kind == "notice"]
    assert notices == ["The search for stored values covered only part of: seeds.lot"]
