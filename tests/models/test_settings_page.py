from pathlib import Path

import pytest
from streamlit.testing.v1 import AppTest

from tests.endpoint import refuse
from tests.models import stand_ins

APP = Path(__file__).parents[2] / "app.py"


@pytest.fixture
def open_settings(monkeypatch, tmp_path):
    monkeypatch.setattr("sqlparley.agent.models.weights.user_cache_path", lambda _: tmp_path)
    return lambda: AppTest.from_file(APP.with_name("pages") / "settings.py", default_timeout=60).run()


def field(page, label):
    return next(each for each in [*page.main.text_input, *page.main.selectbox, *page.main.radio] if each.label == label)


def click(page, label):
    next(button for button in page.main.button if button.label == label).click().run()
    assert not page.exception
    return page


def problem(page):
    return page.error[0].value.replace("\\", "")


def test_the_environments_key_is_used_and_never_shown(open_settings, endpoint, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-hush")
    endpoint.script(refuse(401))
    page = open_settings()
    assert "refused" in problem(click(page, "Test connection"))
    endpoint.respond = stand_ins.deepseek
    assert "called a tool" in click(page, "Test connection").success[0].value
    assert endpoint.keys == ["Bearer sk-hush"] * 3
    assert all("hush" not in str(element.proto) for element in page.main.text_input)


@pytest.mark.parametrize("is_typed", [True, False])
def test_a_key_does_not_follow_a_changed_address(open_settings, endpoint, monkeypatch, is_typed):
    monkeypatch.setenv("OPENAI_BASE_URL", f"{endpoint.url}/first")
    monkeypatch.setenv("OPENAI_API_KEY", "" if is_typed else "sk-hush")
    page = open_settings()
    if is_typed:
        field(page, "API key").set_value("sk-hush")
        click(page, "Save")
    field(page, "Address").set_value(endpoint.url)
    click(page, "Test connection")
    assert endpoint.keys == ["Bearer none"]


def test_a_listed_model_is_chosen_and_outlives_a_reload(open_settings, endpoint):
    page = open_settings()
    field(page, "API key").set_value("sk-typed")
    click(page, "List its models")
    assert field(page, "Model").options == ["finch", "wren"]
    field(page, "Model").select("wren")
    assert click(page, "Save").success

    click(open_settings(), "Test connection")
    assert (endpoint.requests[-1]["model"], endpoint.keys[-1]) == ("wren", "Bearer sk-typed")
    field(page, "Where it runs").set_value("No language model").run()
    click(page, "Save")
    assert field(open_settings(), "Where it runs").value == "No language model"


def test_values_that_cannot_work_are_not_saved(open_settings, endpoint):
    page = open_settings()
    for address, key, model, said in [
        ("localhost:11434", "", "wren", "must start with http"),
        ("", "", "wren", "Give the endpoint's address"),
        (f"{endpoint.url}/chat/completions", "", "wren", "Leave /chat/completions off"),
        ("https://RESOURCE.openai.azure.com/openai/v1", "k", "wren", "name of your Azure resource"),
        ("https://api.deepseek.com/v1", "", "wren", "DeepSeek needs an API key"),
        (endpoint.url, "sk-密钥", "wren", "no key has"),
        (endpoint.url, "", "", "Name one of"),
        (endpoint.url, "", "local", "Name one of"),
    ]:
        field(page, "Address").set_value(address)
        field(page, "API key").set_value(key)
        field(page, "Model").set_value(model)
        assert said in problem(click(page, "Save"))
    assert "must start with http" in problem(field(page, "Mirror of Hugging Face").set_value("hf-mirror.com").run())
    page = open_settings()
    assert (field(page, "Address").value, field(page, "Mirror of Hugging Face").value) == (endpoint.url, "")


@pytest.mark.usefixtures("endpoint")
def test_a_transcription_model_is_asked_for_only_where_it_is_used(open_settings):
    page, label = open_settings(), "The endpoint's transcription model"
    assert label not in [each.label for each in page.main.text_input]
    field(page, "Where speech becomes text").set_value("At the endpoint").run()
    field(page, label).set_value("ears-2")
    click(page, "Save the choice")
    assert field(open_settings(), label).value == "ears-2"
