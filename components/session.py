"""What one browser tab holds: its chat, and the databases that it has opened."""

import json
import logging
import os
from pathlib import Path
from typing import cast
from uuid import uuid4
from weakref import WeakValueDictionary

import streamlit as st

from components import visitor
from components.chat import Chat
from components.text import plain, t
from sqlparley.catalog.catalog import Catalog
from sqlparley.core.errors import SourceError
from sqlparley.core.locations import SAMPLES, absolute, provided, resolve
from sqlparley.core.options import Options
from sqlparley.core.translation import in_both
from sqlparley.metrics.query import Query
from sqlparley.sources.absent import AbsentSource
from sqlparley.sources.files.options import ImportOptions
from sqlparley.sources.opening import open_source
from sqlparley.workspace.conversations import Conversation, branch_conversation, conversations_in, find_conversation
from sqlparley.workspace.databases import Database, databases_in, delete_database, keep_database, with_password
from sqlparley.workspace.preferences import read_preferences

state = st.session_state

# Of the whole server, so that a refreshed tab finds its answer under way.
_chats: WeakValueDictionary[tuple[Path, str], Chat] = WeakValueDictionary()


def chat() -> Chat:
    if "chat" not in state:
        _resume()
    return cast("Chat", state.chat)


def options() -> Options:
    """Read afresh for each question, so that approval switched on in one tab holds in all."""
    chosen, search_key = read_preferences(visitor.workspace()), visitor.settings().serpapi_api_key
    return Options(chosen.strategy, chosen.depth_first, chosen.approval, search_key)


def ask(question: str, chosen: Query | None = None) -> None:
    """A question typed into a deleted chat is handed back: it may be a follow-up, or about a deleted database."""
    if leave_deleted_chat():
        st.toast(plain(t("Your question was not asked: {}", question)), duration="infinite")
    else:
        reopen_if_changed()
        chat().ask(question, options(), chosen=chosen)


def retry() -> None:
    """Ask the last question again, in the way that it was asked."""
    if not leave_deleted_chat():
        reopen_if_changed()
        chat().retry(chat().turns[-1], options())


def reopen_if_changed() -> None:
    """If its file has changed, or another tab has had it read differently. An answer under way is left to finish."""
    if _is_outdated(chat()):
        open_chat(chat().conversation)


def leave_deleted_chat() -> bool:
    """Whether another tab had deleted this one's chat, in which case a new one takes its place."""
    if not chat().is_deleted:
        return False
    chat().stop()
    database = chat().database
    if database.location in databases():
        st.toast(t("This chat was deleted in another tab, so here is a new one."), duration="long")
    else:
        st.toast(plain(t("{} was deleted in another tab, with its chats.", database.name)), duration="long")
    state.get("catalogs", {}).pop(database.location, None)
    new_chat(database.location)
    return True


def continue_from(position: int) -> None:
    """Go on in a new chat that holds this one's turns up to there."""
    workspace = visitor.workspace()
    if stored := find_conversation(workspace, chat().conversation.id):
        branch = branch_conversation(workspace, stored, position)
        open_chat(branch)
        chat().rebuild_memory()
        st.toast(plain(t("You are now in “{}”. The other chat stays as it was.", branch.title)))


def databases() -> dict[str, str]:
    """The name of each, by its location."""
    kept = {database.location: database.name for database in databases_in(visitor.workspace())}
    given = provided(visitor.configured_settings())
    return {location: name for location, name in kept.items() if location not in given} | given


def new_chat(location: str) -> None:
    """On the first database, if another tab has deleted that one."""
    workspace = visitor.workspace()
    if location not in databases():
        location = next(iter(databases()))
    kept = next((database for database in databases_in(workspace) if database.location == location), None)
    database = kept or keep_database(workspace, databases()[location], location)
    open_chat(Conversation(uuid4().hex, database.id))


def open_chat(conversation: Conversation) -> None:
    workspace = visitor.workspace()
    live = _chats.get((workspace.folder, conversation.id))
    if not live or _is_outdated(live) or (not live.job and isinstance(live.catalog.source, AbsentSource)):
        database = next(each for each in databases_in(workspace) if each.id == conversation.database_id)
        live = _chats[workspace.folder, conversation.id] = Chat(workspace, conversation, database, _catalog(database))
    state.chat = live
    for name in ("memory", "turns_shown"):
        state.pop(name, None)


def adopt(location: str, options: ImportOptions, catalog: Catalog, *, in_keyring: bool = False) -> None:
    """Keep a database that has just been opened, and start a chat on it."""
    workspace, name = visitor.workspace(), catalog.source.name
    taken = set(databases().values())
    names = (f"{name} ({copy})" if copy > 1 else name for copy in range(1, len(taken) + 2))
    database = keep_database(workspace, next(each for each in names if each not in taken), location, options)
    state.setdefault("catalogs", {})[database.location] = (options, catalog)
    new_chat(database.location)
    # A URL's password. One that is known already stays where it is kept.
    if location != database.location and (in_keyring or location != visitor.secrets().get(database.location)):
        visitor.secrets().put(database.location, location, in_keyring=in_keyring)


def reconnect(password: str, *, in_keyring: bool) -> None:
    """Open this chat's server again."""
    location = chat().database.location
    url = with_password(location, password)
    catalog = Catalog(open_source(url, visitor.workspace().imports))
    state.setdefault("catalogs", {})[location] = (chat().database.options, catalog)
    open_chat(chat().conversation)
    visitor.secrets().put(location, url, in_keyring=in_keyring)


def forget(database: Database) -> None:
    for live in list(_chats.values()):
        if (live.workspace.folder, live.database.id) == (visitor.workspace().folder, database.id):
            live.stop()
    delete_database(visitor.workspace(), database)
    state.get("catalogs", {}).pop(database.location, None)
    new_chat(next(iter(databases())))


def _resume() -> None:
    """The chat or database that the address names; or else the command line's source, or the latest database."""
    workspace, source = visitor.workspace(), os.environ.get("SQLPARLEY_SOURCE")
    conversations = conversations_in(workspace)
    locations = {str(database.id): database.location for database in databases_in(workspace)}
    if named := find_conversation(workspace, st.query_params.get("chat", "")):
        open_chat(named)
    elif location := locations.get(st.query_params.get("data", "")):
        new_chat(location)
    elif source and visitor.is_trusted():
        location, typed = absolute(source), json.loads(os.environ.get("SQLPARLEY_IMPORT", "[]"))
        kept = next((each for each in databases_in(workspace) if each.location == location), None)
        imports = kept.options if kept and not typed else ImportOptions.parse(typed)
        adopt(location, imports, _opened(Path(location).name, location, imports))
    else:
        latest = (each for each in databases_in(workspace) for used in conversations[:1] if each.id == used.database_id)
        new_chat(next((database.location for database in latest), next(iter(databases()))))


def _is_outdated(live: Chat) -> bool:
    return not live.job and (live.catalog.source.has_changed() or live.database not in databases_in(live.workspace))


def _catalog(database: Database) -> Catalog:
    opened: dict[str, tuple[ImportOptions, Catalog]] = state.setdefault("catalogs", {})
    if database.location in opened:
        read_with, catalog = opened[database.location]
        is_usable = not isinstance(catalog.source, AbsentSource) and not catalog.source.has_changed()
        if is_usable and read_with == database.options:
            return catalog
    location = visitor.secrets().get(database.location) or database.location
    catalog = _opened(database.name, location, database.options)
    opened[database.location] = (database.options, catalog)
    return catalog


def _opened(name: str, location: str, options: ImportOptions) -> Catalog:
    try:
        if location in SAMPLES or location.startswith("shared:"):
            settings = visitor.configured_settings()
            return _provided(resolve(location, settings), settings.sqlparley_home)
        return Catalog(open_source(location, visitor.workspace().imports, options))
    except SourceError as error:
        if visitor.is_trusted():
            return Catalog(AbsentSource(name, error.text))
        logging.getLogger(__name__).warning("%s can't be opened: %s", name, error)  # with the server's path or address
        return Catalog(AbsentSource(name, in_both("{} can't be opened. Ask whoever runs this server.", name)))


# Streamlit would import pandas to read a ttl of "1h".
@st.cache_resource(show_spinner=False, ttl=3600, validate=lambda catalog: not catalog.source.has_changed())
def _provided(location: str, home: Path) -> Catalog:
    return Catalog(open_source(location, home / "imports"))
