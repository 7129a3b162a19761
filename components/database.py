"""The tables of a database, their columns and rows, and how they are joined."""

import time
from typing import Literal

import streamlit as st

from components import session
from components.database_settings import draw_private_columns
from components.import_sheet import draw_sheet, draw_sheet_settings, excerpts_of
from components.import_warning import draw_import_link
from components.scrolling import scroll_to
from components.text import plain, reporting, t
from sqlparley.catalog.catalog import Catalog
from sqlparley.core.language import Text
from sqlparley.sources.contract import ForeignKey, Table

COUNTING_SECONDS = 3
MOST_JOINS = 60
MOST_WARNINGS = 3  # in view at once
MOST_COLUMNS = 20  # listed without a scroll bar
RANGE_WIDTH = 180  # pixels, for two dates


def draw_notes(catalog: Catalog) -> None:
    warnings = list(dict.fromkeys(caveat.text for caveat in catalog.caveats))
    _draw_warnings(warnings[:MOST_WARNINGS], catalog)
    if others := warnings[MOST_WARNINGS:]:
        with st.expander(t("More warnings: {:,}", len(others)), icon=":material/warning:"):
            _draw_warnings(others, catalog)
    if catalog.is_imported and catalog.notes:
        with st.expander(t("What the import assumed and left out"), icon=":material/info:"):
            st.text("\n".join(map(t, catalog.notes)))
    for note in () if catalog.is_imported else catalog.notes:
        st.info(plain(t(note)))


def _draw_warnings(warnings: list[Text], catalog: Catalog) -> None:
    for text in warnings:
        st.warning(plain(t(text)), icon=":material/warning:")
        if catalog.is_imported:
            draw_import_link(text.en)


def draw_overview(catalog: Catalog) -> None:
    deadline = time.monotonic() + COUNTING_SECONDS
    rows = [
        {
            t("Name"): table.name,
            t("Kind"): t("view") if table.kind == "view" else t("table"),
            t("Rows"): catalog.row_count(table) if time.monotonic() < deadline else None,
            t("Columns"): len(table.columns),
        }
        for table in catalog.tables
    ]
    numbers = st.column_config.NumberColumn(format="localized")
    st.dataframe(rows, hide_index=True, placeholder=t("not counted: too slow"), column_config={t("Rows"): numbers})


def draw_table(catalog: Catalog, *, can_change: bool) -> None:
    from sqlparley.results.charts.frame import to_frame  # slow to import, and the first screen needs neither
    from sqlparley.results.query import first_rows

    names, key = [table.name for table in catalog.tables], f"table_{session.chat().database.id}"
    linked = st.query_params.pop("table", None)
    if linked in names:
        st.session_state[key] = linked
    table = catalog.table(st.selectbox(t("Table"), names, key=key))
    assert table
    if table.comment:
        st.caption(plain(table.comment))
    _draw_columns(table, catalog)
    excerpt = excerpts_of(catalog).get(table.name)
    with st.container(key="table_rows"):
        *_, rows = sides = st.columns(2 if excerpt else 1)
    if excerpt:
        with sides[0]:
            st.caption(plain(t("As it is in {}", excerpt.sheet)))
            draw_sheet(excerpt, catalog)
        rows.caption(t("Its first rows as imported"))
    with rows, reporting():
        st.dataframe(to_frame(first_rows(table, catalog)), hide_index=True, placeholder="NULL")
    if excerpt and can_change:
        draw_sheet_settings(excerpt, catalog)
    draw_private_columns(table)
    if linked in names:
        scroll_to("table_rows", "start")


def draw_joins() -> None:
    keys = session.chat().semantics.joins
    if not keys:
        st.caption(t("No joins are declared, and none could be inferred from the names and the data."))
        return
    st.graphviz_chart(_diagram(keys[:MOST_JOINS]))
    cut = t("Showing {} of {:,} joins.", MOST_JOINS, len(keys)) if len(keys) > MOST_JOINS else ""
    st.caption(
        t("An arrow points to the table that a key refers to. Dashed ones were inferred from the data.") + f" {cut}"
    )


def _draw_columns(table: Table, catalog: Catalog) -> None:
    from sqlparley.catalog.summary import summary_of

    notes = dict.fromkeys(table.primary_key, t("primary key"))
    notes |= {name: f"→ {key.parent}" for key in catalog.keys if key.table == table.name for name in key.columns}
    deadline = time.monotonic() + COUNTING_SECONDS
    rows = []
    for column in table.columns:
        summary = summary_of(column, catalog) if time.monotonic() < deadline else None
        commonest = summary and ", ".join(f"{_shown(value)} ({count:,})" for value, count in summary.commonest)
        rows.append(
            {
                t("Column"): column.name,
                t("Type"): column.type,
                t("Range"): summary and " – ".join(map(_shown, summary.range or ())),
                t("Empty"): summary and summary.empty_share,
                t("Commonest"): commonest,
                t("Note"): notes.get(column.name, column.comment),
            }
        )
    formats = {
        t("Empty"): st.column_config.NumberColumn(format="percent"),
        t("Range"): st.column_config.TextColumn(width=RANGE_WIDTH),
    }
    height: Literal["content", "auto"] = "content" if len(rows) <= MOST_COLUMNS else "auto"
    st.dataframe(rows, hide_index=True, height=height, placeholder=t("not counted: too slow"), column_config=formats)


def _shown(value: object) -> str:
    text = f"{value:,.12g}" if isinstance(value, float) else str(value)
    return text if len(text) <= 30 else f"{text[:29]}…"


def _diagram(keys: tuple[ForeignKey, ...]) -> str:
    edges = (
        f"{_quoted(key.table)} -> {_quoted(key.parent)} "
        f"[label={_quoted(', '.join(key.columns))} style={'solid' if key.declared else 'dashed'}]"
        for key in keys
    )
    return f"""digraph {{
        rankdir=LR bgcolor=transparent
        node [shape=box style="rounded,filled" color="#0d7d73" fontcolor=white fontname=Helvetica fontsize=12]
        edge [color="#7d8b99" fontcolor="#7d8b99" fontname=Helvetica fontsize=10]
        {" ".join(edges)}
    }}"""


def _quoted(name: str) -> str:
    return '"' + name.replace("\\", "\\\\").replace('"', '\\"') + '"'
