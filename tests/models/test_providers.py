"""Against stand-ins that behave as the providers' documentation says. No real service is called."""

import json
from itertools import product

import pytest

from sqlparley import Analyst, new_memory
from sqlparley.agent import web_search
from sqlparley.agent.models.choose import choose_model
from sqlparley.agent.models.model import Address
from sqlparley.agent.models.probing import list_models, try_round
from sqlparley.agent.models.providers import ANTHROPIC, OTHER, provider_at
from sqlparley.agent.models.truncation import was_truncated
from sqlparley.core.errors import ModelError
from sqlparley.core.settings import read_settings
from tests.endpoint import Reply, refuse, run_sql, say
from tests.models import stand_ins
from tests.models.stand_ins import ANSWER, COUNT, googles_error

QUESTION = "How many orders are there?"
HTML = {"content-type": "text/html"}


@pytest.fixture
def model(endpoint):  # noqa: ARG001  (the endpoint has to be set first)
    return choose_model(read_settings())


@pytest.fixture(scope="module")
def wide(make_database):
    """With a schema that fills its room in the prompt."""
    columns = ", ".join(f"reading_of_sensor_{number} REAL" for number in range(12))
    tables = "".join(f"CREATE TABLE station_{number} ({columns});" for number in range(18))
    return make_database(f"{tables} CREATE TABLE orders (n); INSERT INTO orders VALUES (1), (2), (3), (4)")


@pytest.mark.parametrize(
    ("provider", "streams"),
    [
        *product(["deepseek", "gemini", "openai_responses_only"], [True, False]),
        ("vllm", True),
        ("openai_reasoning", True),
    ],
)
def test_the_connection_test_a_question_and_a_follow_up_use_tools(analyst, endpoint, model, provider, streams):
    endpoint.respond, endpoint.streams = getattr(stand_ins, provider), streams
    if not streams:
        model.quirks.add("no_stream")
    assert try_round(model)
    memory = new_memory()
    for question in (QUESTION, "And how many orders now?"):
        turn = analyst.ask(question, memory)
        assert (turn.answer, turn.result.rows) == (ANSWER, ((4,),))
    assert "tools" in endpoint.requests[-1]


def test_reasoning_is_traced_and_handed_back_but_not_to_another_model(garden, endpoint):
    endpoint.respond, memory = stand_ins.deepseek, new_memory()
    turn = Analyst(garden, "thinker").ask(QUESTION, memory)
    assert "Pondering message 2." in [step.text for step in turn.steps]
    assert endpoint.requests[-1]["messages"][2]["reasoning_content"] == "Pondering message 2."

    choose_model.cache_clear()  # as after a restart
    assert Analyst(garden, "thinker").ask(QUESTION, memory).answer == ANSWER
    endpoint.respond = stand_ins.standard
    Analyst(garden, "another").ask(QUESTION, memory)
    assert "reasoning_content" not in json.dumps(endpoint.requests[-1])


def test_a_signature_is_handed_back(analyst, endpoint):
    endpoint.respond = stand_ins.gemini
    analyst.ask(QUESTION)
    [call] = endpoint.requests[-1]["messages"][2]["tool_calls"]
    assert call["extra_content"] == {"google": {"thought_signature": "signed-2"}}


def test_a_model_without_tools_passes_the_test_as_such(endpoint, model):
    endpoint.respond = stand_ins.vllm_without_a_tool_parser
    assert not try_round(model)


def test_a_prompt_that_ollama_cuts_is_shortened_and_the_answer_says_what_to_set(wide, endpoint):
    endpoint.respond = stand_ins.ollama(context=16384)
    assert "OLLAMA" not in repr(Analyst(wide).ask(QUESTION))

    endpoint.respond = stand_ins.ollama(context=4096 if stand_ins.tokens_in(endpoint.requests[0]) > 4200 else 2048)
    turn = Analyst(wide).ask(QUESTION)
    assert turn.result.rows == ((4,),)
    assert any("OLLAMA_CONTEXT_LENGTH" in finding.message.zh for finding in turn.result.findings)


@pytest.mark.parametrize(
    ("read", "is_ollama", "is_cut"),
    [
        (4096, False, True),
        (2050, False, True),
        (3000, False, True),
        (3900, True, True),
        (3900, False, False),
        (5200, True, False),
        (100, True, False),
    ],
)
def test_a_cut_is_told_from_the_count(read, is_ollama, is_cut):
    request = {"messages": [{"role": "user", "content": "order " * 3600}]}
    assert was_truncated(request, read, is_ollama=is_ollama) == is_cut


@pytest.mark.parametrize(
    "overflow",
    [
        refuse(400, "<400> InternalError.Algo.InvalidParameter: Range of input length should be [1, 30720]"),
        googles_error(400, "The input token count (9000) exceeds the maximum number of tokens allowed (8192)."),
    ],
    ids=["dashscope", "gemini"],
)
def test_an_overflow_is_known_in_each_wording(wide, endpoint, overflow):
    endpoint.script(overflow, run_sql(COUNT), say(ANSWER))
    assert Analyst(wide).ask(QUESTION).answer == ANSWER
    assert stand_ins.tokens_in(endpoint.requests[1]) < stand_ins.tokens_in(endpoint.requests[0])


def test_a_limit_of_a_minute_is_waited_out(endpoint, model):
    endpoint.script(refuse(429, "Too many tokens this minute.", retry_after="60"), say("OK"))
    waits = []
    assert model.call(lambda chat: chat.invoke("Hello").text, lambda seconds, _: waits.append(seconds)) == "OK"
    assert waits == [60]


@pytest.mark.parametrize(
    "fault", [refuse(500, "The tool parser crashed", retry_after="0"), refuse(400, "Failed to parse the tool call")]
)
def test_a_passing_fault_leaves_tools_on(analyst, endpoint, fault):
    endpoint.script(fault, run_sql(COUNT), say(ANSWER))
    analyst.ask(QUESTION)
    analyst.ask(QUESTION)
    assert all("tools" in request for request in endpoint.requests)


@pytest.mark.parametrize(
    ("reply", "said"),
    [
        (say("The orders are", finish_reason="content_filter"), "content filter"),
        (refuse(400, "The prompt triggered Azure OpenAI's content management policy."), "content filter"),
        (refuse(403, "Country, region, or territory not supported"), "doesn't allow this request: Country, region"),
        (refuse(402, "Insufficient Balance"), "no credit"),
        (googles_error(400, "API key not valid. Please pass a valid API key."), "key was refused"),
        (googles_error(400, "User location is not supported."), "an error: User location is not supported. Check"),
        (Reply(body="{}", headers={"content-type": "application/json"}), "not as a model does"),
        (Reply(body='{"choices": []}', headers={"content-type": "application/json"}), "not as a model does"),
        (Reply(body="<html>Sign in</html>", headers=HTML), "not as a model does"),
        (Reply(status=405, body="<html>No</html>", headers=HTML), "an error: HTTP 405. Check"),
        (Reply(body='data: {"error": {"message": "Out of memory"}}\n\n'), "an error: Out of memory. Check"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_failure_names_its_cause_and_leaves_no_trace(analyst, endpoint, model, reply, said):
    endpoint.script(reply)
    turn = analyst.ask(QUESTION)
    assert turn.status == "failed"
    assert said in turn.answer
    assert model.quirks == set()


def test_models_are_listed(endpoint):
    address = Address(endpoint.url, "sk-hush")
    assert list_models(address, OTHER) == ["finch", "wren"]
    endpoint.get = stand_ins.anthropics_models
    assert list_models(address, ANTHROPIC) == ["claude"]
    for reply, said in [(refuse(404), "type the model's name"), (Reply(body="<html>"), "not as a model does")]:
        endpoint.get = lambda _, reply=reply: reply
        with pytest.raises(ModelError, match=said):
            list_models(address, OTHER)


def test_an_address_is_known_by_its_host():
    assert provider_at("https://acme.openai.azure.com/openai/v1").name == "Azure OpenAI"
    assert provider_at("https://api.anthropic.com/v1/") == ANTHROPIC
    assert provider_at("http://127.0.0.1:9/v1") == OTHER


@pytest.mark.parametrize("box", [{"result": "7.1"}, [{"result": "7.1"}], [["odd"], {"type": "map"}, {"answer": 7.1}]])
def test_serpapis_answer_box_is_read_in_each_form(endpoint, monkeypatch, box):
    monkeypatch.setattr(web_search, "URL", endpoint.url)
    endpoint.get = lambda _: Reply(body=json.dumps({"answer_box": box}))
    assert [hit.text for hit in web_search.search_web("yuan to the dollar", "key")] == ["7.1"]
