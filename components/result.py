"""A result: its title, how the question was read, the findings, the chart, the table and the SQL."""

from collections.abc import Sequence
from functools import lru_cache, partial
from typing import Any

import streamlit as st

from components import session
from components.findings import Change, draw_findings
from components.records import Part, draw_records, key_of, select
from components.shown import ShownResult
from components.table import draw_size, draw_table
from components.text import plain, t
from sqlparley.core.turn import ChartType, Finding
from sqlparley.results.charts.fields import fields_of
from sqlparley.results.charts.wording import cell_text, title_of
from sqlparley.results.drilling import figures_in
from sqlparley.sql.parse import format_sql

NARROW_TABLE = 2  # columns that fit beside a chart
SHORT_TABLE = 228  # pixels, under a chart that is one of several
WHOLE_SHORT_TABLE = 8  # rows: hiding the last one or two would save little
WHOLE_TABLE = 14  # rows that are shown without scrolling, so that a year of months is
SHORT_QUERY = 16  # lines that are shown without a click

formatted = lru_cache(maxsize=1000)(format_sql)


def draw_result(
    shown: ShownResult, *, is_alone: bool = True, on_change: Change | None = None, said: Sequence[Finding] = ()
) -> None:
    result = shown.result
    if result.title:
        st.markdown(f"##### {plain(result.title.into(shown.language))}", anchors=False)
    draw_findings(shown, on_change, said)
    if "figures" not in shown.kept:
        shown.kept["figures"] = figures_in(result, session.chat().catalog)
    figures: tuple[str, ...] = shown.kept["figures"]

    def selectable(part: Part) -> dict[str, Any]:
        on_select = partial(select, shown, part, figures) if figures else "ignore"
        return {"key": key_of(shown, part), "on_select": on_select}

    side_by_side = result.chart.type != "none" and len(result.columns) <= NARROW_TABLE
    chart_area, table_area = st.columns([3, 2]) if side_by_side else (st.container(), st.container())
    with chart_area:
        _draw_chart(shown, **selectable("chart"))
    with table_area:
        is_second = not (is_alone or side_by_side or result.chart.type == "none")
        draw_table(
            shown,
            height=_height(len(result.rows), is_second=is_second),
            selection_mode="single-row",
            **selectable("table"),
        )
        draw_size(shown, hint=_hint(result.chart.type) if figures else "")
    draw_records(shown, figures)
    sql = formatted(result.sql, session.chat().catalog.dialect)
    code = result.computation.code if result.computation else ""
    is_open = is_alone and sql.count("\n") < SHORT_QUERY
    with st.expander("SQL · Python" if code else "SQL", icon=":material/code:", expanded=is_open):
        st.code(sql, "sql", wrap_lines=True)
        if code:
            st.code(code, "python", wrap_lines=True)


def _height(rows: int, *, is_second: bool) -> int | str:
    if is_second and rows > WHOLE_SHORT_TABLE:
        return SHORT_TABLE
    return "content" if rows <= WHOLE_TABLE else "auto"


def _hint(kind: ChartType) -> str:
    if kind in ("none", "metric", "heatmap", "scatter", "histogram", "box"):
        return t("Select a row for its records.")
    return t("Select a row, or click the chart, for its records.")


def draw_briefly(shown: ShownResult) -> None:
    """To be compared with another."""
    draw_findings(shown)
    draw_table(shown)
    if shown.result.truncated:
        st.caption(t("Only the first {:,} rows are shown.", len(shown.result.rows)))
    st.code(formatted(shown.result.sql, session.chat().catalog.dialect), "sql", wrap_lines=True)


def _draw_chart(shown: ShownResult, **options: Any) -> None:
    if shown.result.chart.type == "metric":
        _draw_metrics(shown)
    elif drawing := shown.drawing:
        figure, notes = drawing
        config = {"displaylogo": False, "displayModeBar": "hover"}
        st.plotly_chart(figure, config=config, selection_mode="points", **options)
        if notes:  # below the chart, where no toolbar can cover them
            st.caption(plain(" · ".join(notes)))


def _draw_metrics(shown: ShownResult) -> None:
    result, spoken = shown.result, shown.language
    with st.container(horizontal=True):
        for field in fields_of(result):
            if field.label in result.chart.y:
                title, value = title_of(field, result, spoken), cell_text(field.values[0], field, spoken)
                st.metric(plain(title), plain(value), border=True)
