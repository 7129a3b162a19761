"""What a local model is asked when the reader is unsure. The model is scripted, so this proves the routing alone."""

import json

import pytest

from sqlparley.agent import by_reader
from sqlparley.agent.approval import Decision
from tests.endpoint import Reply, say

LITERAL = "Show the title of the plants that reach a height over 50"
BEYOND_THE_READER = "What is the height of the plants with the second highest height?"
TALL = "SELECT title FROM plants WHERE height > 50"
OTHER_ROWS = "SELECT title FROM plants WHERE height > 50 AND plant_id IN (SELECT MAX(plant_id) FROM lines)"
BROKEN = " FROM WHERE ((;"


def names(name):
    """llama.cpp's reply to a request with a grammar."""
    counts = {"tokens_evaluated": 90, "tokens_predicted": 3, "timings": {"cache_n": 0}}
    event = {"content": f" {name}.", "stop": True, "stop_type": "eos", **counts}
    return Reply(body=f"data: {json.dumps(event)}\n\n")


def writes(sql):
    return say(sql.removeprefix("SELECT") + ";")


def titles(result):
    return {row[result.columns.index("title")] for row in result.rows}


def warnings(turn):
    return " ".join(warning.message.en for warning in turn.result.warnings)


@pytest.fixture
def doubting(small, monkeypatch):
    """A chat in which every literal question is checked, however the reader's weights are fitted."""
    monkeypatch.setattr(by_reader, "BEYOND_CHECKING", 2)
    return small


@pytest.fixture
def stumped(doubting, monkeypatch):
    """A chat in which no reading is likely, however much the reader learns."""
    for threshold in ("by_reader.SURE", "by_reader.WORTH_SHOWING", "by_reader.WORTH_OFFERING", "filling.EVEN"):
        monkeypatch.setattr(f"sqlparley.agent.{threshold}", 2)
    return doubting


def test_an_unknown_word_is_explained_by_one_of_the_names_in_the_data(small, endpoint):
    endpoint.script(names("grower"))
    turn = small.ask("How many blorps are in Portugal?")
    assert (turn.result.rows, turn.unknown_words) == (((2,),), ("blorps",))
    assert 'I took "blorps" to mean grower.' in warnings(turn)
    (request,) = endpoint.requests
    assert request["prompt"].endswith('"blorps" means')
    assert all(f'"{name}"' in request["grammar"] for name in ("grower", "height", "Portugal", "nothing"))


@pytest.mark.parametrize("name", ["nothing", "a name that the grammar forbids"])
def test_a_word_that_stays_unknown_is_never_passed_over_in_silence(small, endpoint, name):
    endpoint.script(names(name), writes("SELECT COUNT(*) FROM plants"))
    turn = small.ask("How many blorps?")
    assert warnings(turn)
    assert "I took" not in warnings(turn)


def test_a_query_that_agrees_with_the_reader_confirms_it_in_one_call(doubting, endpoint):
    endpoint.script(writes(TALL))
    turn = doubting.ask(LITERAL)
    assert (titles(turn.result), warnings(turn), turn.usage.model_calls) == ({"Yarrow", "Foxglove"}, "", 1)
    assert "A second reading agrees." in [finding.message.en for finding in turn.result.findings]


def test_a_query_that_disagrees_stands_beside_the_readers_answer(doubting, endpoint):
    endpoint.script(writes(OTHER_ROWS), say(BROKEN))
    turn = doubting.ask(LITERAL)
    assert (titles(turn.result), titles(turn.alternative)) == ({"Yarrow", "Foxglove"}, {"Foxglove"})
    assert warnings(turn)


def test_a_model_that_twice_disagrees_with_a_likely_reading_is_warned_about(doubting, endpoint):
    endpoint.script(writes(OTHER_ROWS))
    assert warnings(doubting.ask(LITERAL))


def test_with_no_query_that_runs_the_reader_answers_with_a_warning(doubting, endpoint):
    endpoint.script(say(BROKEN))
    turn = doubting.ask(LITERAL)
    assert titles(turn.result) == {"Yarrow", "Foxglove"}
    assert "I may have misread" in warnings(turn)


def test_with_no_query_that_runs_and_no_likely_reading_the_user_is_asked(stumped, endpoint):
    endpoint.script(say(BROKEN))
    turn = stumped.ask(BEYOND_THE_READER)
    assert (turn.status, turn.result) == ("clarify", None)
    assert turn.choices


@pytest.mark.parametrize(("sign", "calls"), [("<", 1), (">", 2)])
def test_a_query_that_is_warned_about_anyway_gets_a_second_reading_only_if_it_is_blank(
    stumped, endpoint, monkeypatch, sign, calls
):
    monkeypatch.setattr("sqlparley.agent.guide.is_literal", lambda _: False)
    monkeypatch.setattr("sqlparley.agent.filling.is_literal", lambda _: False)
    endpoint.script(writes(f"SELECT MAX(height) FROM plants WHERE height {sign} (SELECT MAX(height) FROM plants)"))
    turn = stumped.ask(BEYOND_THE_READER)
    assert turn.usage.model_calls == calls
    assert warnings(turn)


def test_with_approval_only_the_approved_query_runs(stumped, endpoint, monkeypatch):
    monkeypatch.setattr("sqlparley.agent.run.Run.preview", lambda *_: pytest.fail("An unapproved query ran."))
    endpoint.script(writes("SELECT height FROM plants ORDER BY height DESC LIMIT 1 OFFSET 1"))
    turn = stumped.ask(BEYOND_THE_READER, None, approval=True)
    assert turn.result.rows == ((60,),)
    assert [text for _, text in stumped.shown] == [f"{turn.result.sql};"]


def test_a_query_that_the_user_edited_is_not_overruled_by_the_reader(doubting, endpoint):
    endpoint.script(writes(TALL))
    turn = doubting.ask(LITERAL, "SELECT title FROM plants WHERE height < 50", approval=True)
    assert (titles(turn.result), turn.alternative) == ({"Thyme"}, None)


def test_an_explained_question_waits_for_approval_too(small, endpoint):
    endpoint.script(names("grower"))
    turn = small.ask("How many blorps are in Portugal?", Decision("", rejection=""), approval=True)
    assert (turn.status, turn.result) == ("stopped", None)
