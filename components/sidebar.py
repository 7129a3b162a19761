"""The frame of every page."""

from pathlib import Path

import streamlit as st

from components import session, visitor
from components.conversations import draw_conversations
from components.model_setup import describe_model
from components.navigation import require_navigation
from components.opening import draw_openers, finish_opening
from components.reconnecting import draw_what_is_missing
from components.text import choose_language, language, plain, t
from sqlparley.catalog.catalog import Catalog
from sqlparley.core.options import Strategy
from sqlparley.workspace.preferences import read_preferences, save_preferences

_HERE = Path(__file__).parent
_LANGUAGES = {"en": "English", "zh": "中文"}

state = st.session_state


def open_page() -> Catalog:
    catalog = enter()
    draw_what_is_missing()
    draw_sidebar()
    draw_logo()
    return catalog


def enter() -> Catalog:
    """Admit the visitor, and wait for their database."""
    require_navigation()
    st.set_page_config(page_title="SQL Parley", layout="wide")
    st.html(_HERE / "style.css")
    if language() == "zh":
        st.html(_HERE / "zh.css")
    visitor.admit()
    finish_opening()
    session.leave_deleted_chat()
    session.reopen_if_changed()
    return session.chat().catalog


def draw_sidebar(*, is_chat: bool = False) -> None:
    chat = session.chat()
    with st.sidebar:
        if st.button(t("New chat"), icon=":material/add:", width="stretch"):
            session.new_chat(chat.database.location)
            _show_chat(is_chat=is_chat)
        _draw_database_picker()
        draw_openers()
        _draw_options()
        if draw_conversations():
            _show_chat(is_chat=is_chat)
        _draw_footer()
    is_stored = chat.turns or chat.job
    address = {
        "chat": chat.conversation.id if is_stored else None,
        "data": None if is_stored else str(chat.database.id),  # so that a reload stays on a file just opened
        "lang": state.get("language"),
    }
    wanted = {name: value for name, value in (st.query_params.to_dict() | address).items() if value}
    if wanted != st.query_params.to_dict():
        st.query_params.from_dict(wanted)


def draw_logo() -> None:
    st.set_page_config(page_icon=str(_HERE / "icon.svg"))
    st.logo(str(_HERE / "logo.svg"), icon_image=str(_HERE / "icon.svg"), size="large")


def _show_chat(*, is_chat: bool) -> None:
    if is_chat:
        st.rerun()
    st.switch_page("pages/chat.py")


def _draw_database_picker() -> None:
    names = {location: t(name) for location, name in session.databases().items()}
    state.picked = session.chat().database.location
    st.selectbox(
        t("Database"),
        names,
        format_func=names.__getitem__,
        key="picked",
        on_change=lambda: session.new_chat(state.picked),
    )


def _draw_options() -> None:
    strategies: dict[Strategy, str] = {
        "react": t("Conversation (default)"),
        "zero-shot": t("Each question on its own"),
        "chain": t("One reasoned query"),
        "plan": t("Plan, then answer each step"),
        "reflexion": t("Learn from failed attempts"),
        "tree": t("Try several queries and vote"),
    }
    current = read_preferences(visitor.workspace())

    def keep(name: str) -> None:
        save_preferences(visitor.workspace(), **{name: state[name]})

    state.update(strategy=current.strategy, depth_first=current.depth_first, approval=current.approval)
    with st.expander(t("How to answer")):
        st.selectbox(
            t("Strategy"),
            strategies,
            format_func=strategies.__getitem__,
            key="strategy",
            on_change=keep,
            args=["strategy"],
        )
        if current.strategy == "tree":
            st.toggle(t("Depth first: stop at two alike"), key="depth_first", on_change=keep, args=["depth_first"])
        st.toggle(t("Ask me before each query"), key="approval", on_change=keep, args=["approval"])


def _draw_footer() -> None:
    def switch() -> None:
        choose_language(state.switch)
        save_preferences(visitor.workspace(), language=state.switch)

    state.switch = language()
    st.radio(
        "Language",
        _LANGUAGES,
        format_func=_LANGUAGES.__getitem__,
        key="switch",
        on_change=switch,
        horizontal=True,
        label_visibility="collapsed",
    )
    st.caption(plain(describe_model(visitor.settings())))
    if visitor.mode() == "guests":
        st.info(t("You are a guest: your uploads and chats are deleted when you close or refresh this tab."))
    if visitor.mode() == "login":
        st.button(t("Log out"), on_click=st.logout)
