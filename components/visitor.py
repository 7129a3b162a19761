"""Who is looking at the page, and so which workspace and settings are theirs."""

import hashlib
from importlib.util import find_spec
from pathlib import Path
from typing import cast

import streamlit as st

from components.guests import new_guest_folder
from components.text import choose_language, language, plain, t
from sqlparley.core.access import access_mode, admit_user, shared_sources
from sqlparley.core.errors import ParleyError
from sqlparley.core.settings import SETTING_NAMES, Settings, with_environment
from sqlparley.workspace import saved_settings
from sqlparley.workspace.databases import remove_leftovers
from sqlparley.workspace.preferences import read_preferences
from sqlparley.workspace.secrets import Secrets
from sqlparley.workspace.store import Workspace

state = st.session_state


def admit() -> None:
    """Ends the script for anybody who may not come in."""
    try:
        shared_sources(configured_settings())
        folder = _own_folder()
        if "workspace" not in state:
            state.workspace = Workspace(folder, is_hosted=not is_trusted())
            _tidy_once(state.workspace.folder)
            _restore_language()
    except ParleyError as error:
        st.error(plain(t(error.text)))
        st.stop()


def workspace() -> Workspace:
    return cast("Workspace", state.workspace)


def mode() -> str:
    return access_mode(configured_settings(), st.get_option("server.address"))


def is_trusted() -> bool:
    """Whether they may open the server's paths and addresses, and change its model."""
    return mode() == "single"


def settings() -> Settings:
    """Those of the Settings page, or else of secrets.toml and the environment."""
    chosen = saved_settings.with_saved_search(configured_settings(), workspace())
    return saved_settings.with_saved_model(chosen, workspace()) if is_trusted() else chosen


def save_settings(**fields: str) -> None:
    """Fields of `Settings` that hold no secret."""
    saved_settings.save_settings(configured_settings(), workspace(), **fields)


def secrets() -> Secrets:
    return Secrets(workspace())


def configured_settings() -> Settings:
    if "configured" not in state:
        written = st.secrets.to_dict() if st.secrets.load_if_toml_exists() else {}
        known = {name.lower(): value for name, value in written.items() if name.lower() in SETTING_NAMES}
        if unreadable := [name for name, value in known.items() if not isinstance(value, str)]:
            raise ParleyError("{} in secrets.toml must be text. Put it in quotes.", unreadable[0].upper())
        state.configured = with_environment(known)
    return cast("Settings", state.configured)


@st.cache_resource(show_spinner=False)
def _tidy_once(folder: Path) -> None:
    remove_leftovers(Workspace(folder))


def _restore_language() -> None:
    """The address's language comes first. The pages' titles are drawn already, so a change needs another run."""
    drawn_in = language()
    choose_language(st.query_params.get("lang") or read_preferences(workspace()).language)
    if language() != drawn_in:
        st.rerun()


def _own_folder() -> Path:
    home = configured_settings().sqlparley_home
    if mode() == "login":
        return home / "users" / _user_key()
    if mode() == "guests":
        if "guest_folder" not in state:
            state.guest_folder = new_guest_folder()
        return Path(state.guest_folder.name)
    return home


def _user_key() -> str:
    if not (find_spec("authlib") and st.secrets.load_if_toml_exists() and "auth" in st.secrets):
        raise ParleyError(
            "Logging in needs an [auth] section in secrets.toml, and in the app's folder: pip install '.[login]'"
        )
    if not st.user.get("is_logged_in"):
        st.title("SQL Parley", anchor=False)
        st.button(t("Log in"), type="primary", on_click=st.login)
        st.stop()
    try:
        admit_user(configured_settings(), st.user.to_dict())
    except ParleyError:
        st.button(t("Log out"), on_click=st.logout)
        raise
    return hashlib.sha256(f"{st.user.get('iss')} {st.user['sub']}".encode()).hexdigest()[:32]
