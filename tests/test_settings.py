from pathlib import Path

from sqlparley.core.settings import read_settings, with_environment


def test_the_environment_is_read_in_any_case_and_without_stray_spaces(monkeypatch):
    monkeypatch.setenv("openai_api_key", " a-key\n")
    monkeypatch.setenv("SQLPARLEY_HOME", "somewhere")
    settings = read_settings()
    assert (settings.openai_api_key, settings.sqlparley_home) == ("a-key", Path("somewhere"))


def test_an_empty_home_is_not_the_current_folder(monkeypatch):
    monkeypatch.setenv("SQLPARLEY_HOME", "")
    assert read_settings().sqlparley_home.is_absolute()
    assert with_environment({"sqlparley_home": ""}).sqlparley_home.is_absolute()


def test_what_is_given_comes_before_the_environment(monkeypatch):
    monkeypatch.setenv("SQLPARLEY_MODEL", "local")
    assert read_settings("none").has_no_model


def test_keys_are_never_printed():
    assert "a-key" not in repr(with_environment({"openai_api_key": "a-key", "serpapi_api_key": "a-key"}))
