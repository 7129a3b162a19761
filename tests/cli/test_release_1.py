"""Programs that were written against release 1's docs/reference.md keep working. Fields and options may be added."""

import json

import pytest
from typer.main import get_command

import sqlparley as package
from sqlparley import Analyst, ParleyError, new_memory
from sqlparley.cli.main import app
from sqlparley.core.settings import SETTING_NAMES
from tests.endpoint import run_sql, say

OPTIONS = {
    "app": "--port --host --model --yes --import",
    "ask": "--strategy --depth-first --json --model --yes --import",
    "sql": "--question --json --csv --import",
    "schema": "--json --import",
    "report": "--source --set --out --import",
    "eval": "--databases --strategy --limit --sample --ignore-order --out --model --yes",
}
SETTINGS = """SQLPARLEY_HOME SQLPARLEY_MODEL OPENAI_API_KEY OPENAI_BASE_URL SERPAPI_API_KEY
    SQLPARLEY_ACCESS SQLPARLEY_USERS SQLPARLEY_SOURCES"""
RESULT = {
    "sql": None,
    "columns": None,
    "rows": None,
    "truncated": None,
    "reading": None,
    "findings": [dict.fromkeys(["kind", "level", "message"])],
    "chart": dict.fromkeys(["type", "x", "y", "color"]),
}
TURN = {
    **dict.fromkeys(["question", "status", "answer", "alternative", "choices", "parts"]),
    "result": RESULT,
    "steps": [dict.fromkeys(["kind", "text"])],
    "usage": dict.fromkeys(["model_calls", "prompt_tokens", "cached_tokens", "completion_tokens", "seconds"]),
}
SCHEMA = {"tables": [{"name": None, "kind": None, "columns": [dict.fromkeys(["name", "type"])]}], "notes": None}
INFLATED = "SELECT SUM(total) FROM orders JOIN lines USING (order_id)"


def assert_has(value, shape):
    """Of JSON and of objects alike. A list must have a first item, with that shape."""
    if isinstance(shape, list):
        assert_has(value[0], shape[0])
    elif shape:
        for name, inner in shape.items():
            assert_has(value[name] if isinstance(value, dict) else getattr(value, name), inner)


@pytest.mark.parametrize("command", OPTIONS)
def test_options(command):
    offered = {name for parameter in get_command(app).commands[command].params for name in parameter.opts}
    assert set(OPTIONS[command].split()) <= offered


def test_settings():
    assert set(SETTINGS.lower().split()) <= set(SETTING_NAMES)


def test_json(sqlparley, garden, endpoint, tmp_path):
    assert_has(json.loads(sqlparley("sql", garden, INFLATED, "--json").out), RESULT)
    assert_has(json.loads(sqlparley("schema", garden, "--json").out), SCHEMA)
    endpoint.script(run_sql(INFLATED), say("Done."))
    assert_has(json.loads(sqlparley("ask", garden, "Total?", "--json").out), TURN)
    case = {"id": "a", "db": garden.stem, "turns": [{"question": "Total?", "gold_sql": [INFLATED]}]}
    (cases := tmp_path / "cases.jsonl").write_text(json.dumps(case))
    endpoint.script(run_sql(INFLATED), say("Done."))
    sqlparley("eval", cases, "--databases", garden.parent, "--out", out := tmp_path / "out.jsonl")
    assert_has(json.loads(out.read_text()), TURN | dict.fromkeys(["id", "turn", "correct"]))


def test_import_settings(sqlparley, tmp_path):
    (path := tmp_path / "fees.csv").write_bytes("标题\ncode;fee;day\n7;1,125;03/04/2024\n".encode("gbk"))
    settings = ("encoding=gbk", "header_row=2", "date_order=month", "decimal_mark=,", "type.code=text")
    outcome = sqlparley("sql", path, "SELECT * FROM fees", "--json", *(f"--import={each}" for each in settings))
    assert json.loads(outcome.out)["rows"] == [["7", 1.125, "2024-03-04"]]


def test_exit_statuses(sqlparley, garden):
    assert sqlparley("sql", garden, "SELECT nothing").status == 1
    assert sqlparley("schema", garden, "--nothing").status == 2


def test_python(garden, endpoint):
    assert {"Analyst", "ParleyError", "Result", "Turn", "new_memory"} <= set(package.__all__)
    analyst, memory = Analyst(source=garden, model="any"), new_memory()
    result = analyst.sql(sql=INFLATED, question="Total?")
    assert_has(result, RESULT | {"warnings": [{"message": {"en": None, "zh": None}}], "reading": {"zh": None}})
    endpoint.script(run_sql(INFLATED), say("Done."))
    assert_has(analyst.ask(question="Total?", memory=memory, strategy="react"), TURN)
    assert type(memory).__name__ == "ConversationBufferMemory"
    with pytest.raises(ParleyError):
        analyst.sql("DELETE FROM orders")
