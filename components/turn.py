"""One question and its answer."""

from functools import partial

import streamlit as st

from components import session
from components.actions import draw_actions, draw_result_actions
from components.result import draw_briefly, draw_result
from components.shown import ShownTurn
from components.text import plain, t
from components.trace import draw_trace
from components.unsure import doubts_of, draw_unsure
from sqlparley.metrics.query import Query
from sqlparley.results.answers.prose import DOUBTED, html_of
from sqlparley.workspace.editing import with_result

AVATAR = ":material/query_stats:"


def draw_question(question: str) -> None:
    st.chat_message("user", avatar=":material/person:").text(question)


def draw_answer(shown: ShownTurn, *, has_actions: bool = False, is_last: bool = False) -> None:
    turn = shown.turn
    if turn.status == "failed" and turn.needs_model:
        st.info(plain(t(turn.answer)))
    elif turn.status == "failed":
        st.error(plain(t(turn.answer)))
    elif turn.is_prose:
        st.container(key=f"prose_{shown.key}").html(html_of(turn.answer))
    else:
        st.container(key=f"answer_{shown.key}").text(turn.answer)
    if turn.result and DOUBTED in turn.result.warnings:  # which is about the prose, and not about that result
        st.warning(plain(DOUBTED.message.into(turn.language)), icon=":material/warning:")
    if has_actions:
        draw_unsure(shown, is_last=is_last)
    for part in shown.parts:
        st.subheader(plain(part.turn.question), anchor=False)
        draw_answer(part)
    if shown.problem:
        st.error(plain(t("The reading was not changed. {}", t(shown.problem))))
    if not shown.parts:
        _draw_results(shown, has_actions=has_actions)


def _draw_results(shown: ShownTurn, *, has_actions: bool) -> None:
    is_alone = len(shown.results) == 1
    said = [DOUBTED, *(doubts_of(shown.turn) if has_actions else [])]
    for index, result in enumerate(shown.results):
        on_change = partial(_read_as, shown, index) if has_actions else None
        with st.container(border=not is_alone):
            draw_result(result, is_alone=is_alone, on_change=on_change, said=said)
            if has_actions and not is_alone:
                draw_result_actions(shown, index)


def _read_as(shown: ShownTurn, index: int, query: Query) -> None:
    session.chat().read_as(shown, index, query, session.options())


def draw_reply(shown: ShownTurn, *, is_last: bool) -> None:
    turn = shown.turn
    draw_answer(shown, has_actions=True, is_last=is_last)
    if is_last and turn.status in ("failed", "stopped"):
        st.button(t("Retry"), icon=":material/refresh:", on_click=session.retry)
    if shown.alternative and turn.result:
        with st.expander(t("The other reading"), icon=":material/alt_route:", expanded=is_last):
            draw_briefly(shown.alternative)
            swapped = [shown, with_result(turn, shown.alternative.result, turn.result)]
            st.button(t("Use this reading"), key=f"swap_{shown.key}", on_click=session.chat().change, args=swapped)
    if shown.comparison:
        _draw_comparison(shown, shown.comparison)
    draw_trace(shown)
    draw_actions(shown)


def _draw_comparison(shown: ShownTurn, chain: ShownTurn) -> None:
    with st.expander(t("Compared with one reasoned query"), icon=":material/compare_arrows:", expanded=True):
        for column, title, each in zip(
            st.columns(2), (t("This answer"), t("One reasoned query")), (shown, chain), strict=True
        ):
            with column:
                st.markdown(f"**{title}**")
                if each.result:
                    draw_briefly(each.result)
                else:
                    st.text(t(each.turn.answer))
