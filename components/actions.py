"""What can be done with an answer: confirm it, ask again, correct it, redraw it or pin it."""

import streamlit as st

from components import session
from components.result_forms import draw_chart_form, draw_pin_form, draw_sql_form, is_one_query, pinnable
from components.scrolling import scroll_to
from components.shown import ShownTurn
from components.text import reporting, t

state = st.session_state


def draw_actions(shown: ShownTurn) -> None:
    """Where an answer has several results, each has buttons of its own for its query and its chart."""
    chat, turn, key = session.chat(), shown.turn, shown.key
    can_be_redone = turn.status == "failed" or turn.result is not None
    has_several = bool(turn.parts or turn.more_results)
    with st.container(horizontal=True, gap="medium", key=f"actions_{key}"):
        if is_one_query(turn) and _button(key, t("Right"), "thumb_up", t("Remember this query for this question")):
            chat.confirm(turn)
            st.toast(t("Confirmed. This question will run the same query, with no model."))
        if can_be_redone and not has_several:
            _draw_toggles(key, has_result=turn.result is not None)
        elif turn.result and _button(key, t("Pin all"), "push_pin", t("Add to a report")):
            _toggle(key, "pin")
        hint = t("The model tries several queries, and votes")
        if can_be_redone and _button(key, t("Think harder"), "psychology", hint):
            chat.think_harder(shown, session.options())
            st.rerun()
        hint = t("Put one reasoned query beside this answer")
        if is_one_query(turn) and _button(key, t("Compare"), "compare_arrows", hint):
            chat.compare(shown, session.options())
            st.rerun()
        if _button(key, t("Continue from here"), "call_split", t("Start a new chat with everything up to this answer")):
            session.continue_from(shown.position)
            st.rerun()
    _draw_form(shown, key, index=None)


def draw_result_actions(shown: ShownTurn, index: int) -> None:
    key = shown.results[index].key
    with st.container(horizontal=True, gap="medium", key=f"actions_{key}"):
        _draw_toggles(key, has_result=True)
    _draw_form(shown, key, index)


def _draw_toggles(key: str, *, has_result: bool) -> None:
    if _button(key, t("Edit SQL"), "edit"):
        _toggle(key, "sql")
    if has_result and _button(key, t("Chart"), "bar_chart"):
        _toggle(key, "chart")
    if has_result and _button(key, t("Pin"), "push_pin", t("Add to a report")):
        _toggle(key, "pin")


def _button(key: str, label: str, icon: str, hint: str | None = None) -> bool:
    is_busy = session.chat().job is not None
    return st.button(
        label, icon=f":material/{icon}:", type="tertiary", key=f"{icon}_{key}", help=hint, disabled=is_busy
    )


def _toggle(key: str, panel: str) -> None:
    state.panel = None if state.get("panel") == (key, panel) else (key, panel)


def _draw_form(shown: ShownTurn, key: str, index: int | None) -> None:
    """With no `index`, it is for the whole answer."""
    open_key, panel = state.get("panel") or ("", "")
    if open_key != key:
        return
    frame = st.container(key="open_form", gap=None)
    with frame, st.form(f"{panel}_{key}"), reporting():
        if panel == "sql":
            draw_sql_form(shown, index or 0)
        elif panel == "chart":
            draw_chart_form(shown, index or 0)
        else:
            turns = pinnable(shown.turn)
            draw_pin_form(turns if index is None else [turns[index]])
    with frame:
        scroll_to("open_form", occasion=f"{panel} {key}")
