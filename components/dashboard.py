"""A run of a report: single figures as tiles, and the rest in a grid. It draws what was kept, and runs nothing."""

from collections.abc import Sequence

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from components import session
from components.downloads import draw_document_downloads
from components.result import formatted
from components.shown import ShownResult
from components.table import draw_table
from components.text import language, plain, t
from sqlparley.core.turn import Finding, Result
from sqlparley.results.exports.document import Section, tile_of
from sqlparley.workspace.reports.runs import Run

TILES_IN_A_ROW = 4
CARDS_IN_A_ROW = 2

_ARROWS = {"+": "arrow_upward", "-": "arrow_downward"}
_Drawn = dict[object, ShownResult]  # kept between reruns, since charts are slow to build


def draw_dashboard(run: Run, drawn: _Drawn, header: DeltaGenerator) -> None:
    document, chat = run.document(language()), session.chat()
    with header:
        draw_document_downloads(document, chat.catalog if run.location == chat.database.location else None)
    sections = list(enumerate(document.sections))
    if common := _common_change(document.sections):
        _draw_change(common)
    tiles = [(number, section) for number, section in sections if tile_of(section, language())]
    cards = [(number, section) for number, section in sections if not tile_of(section, language())]
    for group, width in ((tiles, max(CARDS_IN_A_ROW, min(len(tiles), TILES_IN_A_ROW))), (cards, CARDS_IN_A_ROW)):
        for start in range(0, len(group), width):
            row = group[start : start + width]
            for column, (number, section) in zip(st.columns(width if group is tiles else len(row)), row, strict=False):
                with column, st.container(border=True, height="stretch"):
                    _draw_section(section, number, drawn, common)


def _common_change(sections: Sequence[Section]) -> Finding | None:
    """What is said of every one of several items, such as that there is nothing to compare them with."""
    changes = {_change_of(section) for section in sections}
    is_common = len(sections) > 1 and len(changes) == 1 and not any(section.delta for section in sections)
    return changes.pop() if is_common else None


def _change_of(section: Section) -> Finding | None:
    findings = section.turn.result.findings if section.turn.result else ()
    return next((each for each in findings if each.kind == "change"), None)


def _draw_change(change: Finding) -> None:
    st.caption(f":material/compare_arrows: {plain(change.message.into(language()))}")


def _draw_section(section: Section, number: int, drawn: _Drawn, common: Finding | None) -> None:
    result, figure = section.turn.result, tile_of(section, language())
    if figure:
        st.metric(plain(section.title), plain(figure), label_visibility="collapsed")
        st.text(section.title)
        if section.delta:
            st.caption(f":material/{_ARROWS.get(section.delta[0], 'equal')}: {plain(section.delta)}")
    else:
        st.markdown(f"**{plain(section.title)}**")
    if section.note:
        st.text(section.note)
    if not result:
        st.error(plain(t(section.turn.answer)))
        return
    for warning in result.warnings:
        st.warning(plain(warning.message.into(language())), icon=":material/warning:")
    shown = drawn.setdefault((number, language()), ShownResult(result, language()))
    if not figure:
        st.text(section.turn.answer)
        _draw_rows(shown)
    change = _change_of(section)
    if change and change != common and not section.delta:
        _draw_change(change)
    with st.popover(t("Details"), type="tertiary", key=f"details_{shown.key}"):
        _draw_details(section, result, shown)


def _draw_rows(shown: ShownResult) -> None:
    if drawing := shown.drawing:
        figure, notes = drawing
        st.plotly_chart(figure, key=f"chart_{shown.key}", config={"displaylogo": False, "displayModeBar": "hover"})
        if notes:
            st.caption(plain(" · ".join(notes)))
    elif shown.result.rows:
        draw_table(shown, key=f"rows_{shown.key}")
    if shown.result.truncated:
        st.caption(t("Only the first {:,} rows are shown.", len(shown.result.rows)))


def _draw_details(section: Section, result: Result, shown: ShownResult) -> None:
    if result.reading:
        st.caption(plain(f"{t('Read as:')} {result.reading.into(language())}"))
    for finding in result.findings:
        if finding.level == "note" and (finding.kind != "change" or section.delta):
            st.caption(f":material/info: {plain(finding.message.into(language()))}")
    if shown.drawing:
        draw_table(shown, key=f"table_{shown.key}")
    st.code(formatted(result.sql, session.chat().catalog.dialect), "sql", wrap_lines=True)
