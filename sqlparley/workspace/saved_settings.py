"""The settings that a user has saved in the app, laid over those of the environment."""

from dataclasses import replace
from typing import Any

from sqlparley.core.settings import Settings
from sqlparley.workspace.preferences import read_preferences, save_preferences
from sqlparley.workspace.secrets import Secrets
from sqlparley.workspace.store import Workspace

SEARCH_ADDRESS = "https://serpapi.com"


def with_saved_model(configured: Settings, workspace: Workspace) -> Settings:
    """The environment's settings, with the model, address and key that were saved in the app.

    A key goes only to the address that it was given for. A model that the environment or --model has named since the
    user saved theirs is the later choice, and wins.
    """
    preferences = read_preferences(workspace)
    saved: dict[str, Any] = dict(preferences.settings)
    if configured.sqlparley_model not in ("", preferences.overridden_model):
        saved.pop("sqlparley_model", None)
        saved.pop("openai_base_url", None)
    settings = replace(configured, **saved)
    key = Secrets(workspace).get(settings.endpoint)
    if not key and settings.endpoint == configured.endpoint:
        return settings
    return replace(settings, openai_api_key=key)


def with_saved_search(configured: Settings, workspace: Workspace) -> Settings:
    """The environment's settings, with the search key that was saved in the app, or with none if search is off."""
    key = Secrets(workspace).get(SEARCH_ADDRESS)
    if key or read_preferences(workspace).search_is_off:
        return replace(configured, serpapi_api_key=key)
    return configured


def save_settings(configured: Settings, workspace: Workspace, **fields: str) -> None:
    """Saves fields of `Settings`. With a model, it notes which of the environment's that one overrides."""
    if "sqlparley_model" in fields:
        fields["overridden_model"] = configured.sqlparley_model
    save_preferences(workspace, **fields)


def save_search_key(workspace: Workspace, key: str, *, in_keyring: bool = False) -> None:
    """Keeps SerpAPI's key. An empty one switches search off, even where the environment has a key."""
    save_preferences(workspace, search_is_off=not key)
    Secrets(workspace).put(SEARCH_ADDRESS, key, in_keyring=in_keyring)
