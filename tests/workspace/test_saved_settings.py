from dataclasses import replace

import keyring
import pytest
from keyring.backend import KeyringBackend
from keyring.backends import fail

from sqlparley.core.errors import WorkspaceError
from sqlparley.core.settings import Settings
from sqlparley.workspace.saved_settings import save_search_key, save_settings, with_saved_model, with_saved_search
from sqlparley.workspace.secrets import Secrets, drop_secrets

OWN, OTHER = "https://own.example/v1", "https://other.example/v1"
ENVIRONMENT = Settings(openai_base_url=OWN, openai_api_key="from-environment", serpapi_api_key="search")


class KeyringInMemory(KeyringBackend):
    priority = 0

    def __init__(self):
        super().__init__()
        self.passwords = {}

    def get_password(self, service, username):
        return self.passwords.get((service, username))

    def set_password(self, service, username, password):
        self.passwords[service, username] = password

    def delete_password(self, service, username):
        del self.passwords[service, username]


@pytest.fixture
def ring(monkeypatch):
    """In place of the system's, which a test must not write to."""
    monkeypatch.setattr("keyring.core._keyring_backend", ring := KeyringInMemory())
    return ring


def key_of(workspace):
    return with_saved_model(ENVIRONMENT, workspace).openai_api_key


def test_the_saved_model_wins_until_the_environment_names_another(workspace):
    started_with = replace(ENVIRONMENT, sqlparley_model="remote")
    save_settings(started_with, workspace, sqlparley_model="local")
    later = [started_with, ENVIRONMENT, replace(ENVIRONMENT, sqlparley_model="none")]
    assert [with_saved_model(each, workspace).model for each in later] == ["local", "local", "none"]


def test_a_key_goes_only_to_its_own_address(workspace):
    assert key_of(workspace) == "from-environment"
    save_settings(ENVIRONMENT, workspace, sqlparley_model="m", openai_base_url=OTHER)
    assert key_of(workspace) == ""
    Secrets(workspace).put(OTHER, "typed")
    assert key_of(workspace) == "typed"
    save_settings(ENVIRONMENT, workspace, sqlparley_model="m", openai_base_url="https://third.example/v1")
    assert key_of(workspace) == ""


def test_only_a_secret_in_the_keyring_outlasts_a_restart_and_none_is_in_the_workspace(workspace, ring):
    secrets = Secrets(workspace)
    secrets.put(OWN, "hush one", in_keyring=True)
    secrets.put(OTHER, "hush two")
    drop_secrets(workspace.folder)
    assert (secrets.get(OWN), secrets.is_missing(OWN), secrets.is_missing(OTHER)) == ("hush one", False, True)
    assert b"hush" not in workspace.path.read_bytes()
    secrets.forget(OWN)
    assert (ring.passwords, secrets.get(OWN)) == ({}, "")


@pytest.mark.usefixtures("ring")
def test_a_secret_that_the_keyring_refuses_still_works_for_now(workspace):
    keyring.set_keyring(fail.Keyring())
    with pytest.raises(WorkspaceError, match="only until the app ends"):
        Secrets(workspace).put(OWN, "hush", in_keyring=True)
    assert Secrets(workspace).get(OWN) == "hush"


def test_search_stays_off_although_the_environment_has_a_key(workspace):
    save_search_key(workspace, "")
    assert not with_saved_search(ENVIRONMENT, workspace).serpapi_api_key
