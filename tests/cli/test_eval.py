import json

import pytest

from sqlparley.analyst import open_catalog
from sqlparley.cli.evaluation.summary import wilson_interval
from sqlparley.core.settings import read_settings
from sqlparley.sources.files.options import ImportOptions
from sqlparley.workspace.databases import location_of
from sqlparley.workspace.knowledge.store import Knowledge
from sqlparley.workspace.store import Workspace
from tests.endpoint import call, refuse, run_sql, say

GOLD = ["SELECT SUM(total) FROM orders"]
INFLATED = "SELECT SUM(o.total) FROM orders o JOIN lines l USING (order_id)"


@pytest.fixture
def evaluate(sqlparley, garden, tmp_path):
    def run(*golds):
        cases = [
            {"id": f"c{n}", "db": garden.stem, "kind": "sums", "turns": [{"question": "Total?", "gold_sql": gold}]}
            for n, gold in enumerate(golds)
        ]
        (tmp_path / "cases.jsonl").write_text("\ufeff" + "\r\n\r\n".join(map(json.dumps, cases)), "utf-8")
        return sqlparley(
            "eval", tmp_path / "cases.jsonl", "--databases", garden.parent, "--out", tmp_path / "out.jsonl"
        )

    return run


def test_each_outcome_is_counted(evaluate, endpoint, tmp_path):
    done, decline = say("Done."), call("cannot_answer", missing="it")
    endpoint.script(run_sql(GOLD[0]), done, run_sql(INFLATED), done, done, run_sql("SELECT 1"), done, decline)
    report = evaluate(GOLD, GOLD, GOLD, GOLD, []).out.splitlines()
    assert report[2].split()[:7] == ["all", "5", "2", "1", "1", "1", "40%"]
    assert report[3].startswith("sums")
    records = list(map(json.loads, (tmp_path / "out.jsonl").read_text().splitlines()))
    assert [(r["id"], r["turn"], r["correct"]) for r in records[:2]] == [("c0", 0, True), ("c1", 0, False)]


def test_a_run_ends_when_the_model_fails_and_resumes_where_it_was(evaluate, endpoint, tmp_path):
    endpoint.script(run_sql(GOLD[0]), say("150."), refuse(401))
    assert evaluate(GOLD, GOLD).status == 1
    with (tmp_path / "out.jsonl").open("a") as file:
        file.write('{"question": "Tot')
    endpoint.script(run_sql(GOLD[0]), say("150."))
    assert "100%" in evaluate(GOLD, GOLD).out
    assert len(endpoint.requests) == 5


def test_with_no_model_a_question_that_is_not_read_counts_as_wrong(sqlparley, garden, tmp_path, endpoint):
    questions = ("Total of all orders", "Hmm?!")
    cases = [{"id": each, "db": garden.stem, "turns": [{"question": each, "gold_sql": GOLD}]} for each in questions]
    (path := tmp_path / "cases.jsonl").write_text("\n".join(map(json.dumps, cases)))
    outcome = sqlparley("eval", path, "--databases", garden.parent, "--model", "none", "--out", tmp_path / "out.jsonl")
    records = map(json.loads, (tmp_path / "out.jsonl").read_text().splitlines())
    assert [(r["status"], r["correct"]) for r in records] == [("answered", True), ("failed", False)]
    assert (outcome.status, endpoint.requests) == (0, [])


def test_a_private_mark_holds_though_the_file_was_marked_with_another_header(sqlparley, tmp_path, endpoint):
    (staff := tmp_path / "staff.csv").write_text("name,illness\nAda,Zoster\nBo,Quinsy\n")
    catalog = open_catalog(staff, ImportOptions.parse(["header_row=0"]))
    Knowledge(Workspace(read_settings().sqlparley_home), catalog, location_of(staff)).set_private(
        catalog.tables[0].columns[1:]
    )
    everything = "SELECT * FROM staff"
    case = {"id": "all", "db": "staff", "turns": [{"question": "Show everything", "gold_sql": [everything]}]}
    (cases := tmp_path / "cases.jsonl").write_text(json.dumps(case))
    endpoint.script(run_sql(everything), say("Done."))
    assert sqlparley("eval", cases, "--databases", tmp_path).status == 0
    assert endpoint.requests
    assert "Zoster" not in str(endpoint.requests)


def test_another_file_is_not_overwritten(evaluate, endpoint, tmp_path):
    (tmp_path / "out.jsonl").write_text("my notes")
    assert "not the record" in evaluate(GOLD).err
    assert ((tmp_path / "out.jsonl").read_text(), endpoint.requests) == ("my notes", [])


def test_a_bad_case_names_its_line(evaluate):
    assert "line 3: turns.0.gold_sql" in evaluate(GOLD, None).err


def test_the_interval_is_wilsons():
    assert wilson_interval(42, 100) == pytest.approx((0.328, 0.518), abs=0.001)
