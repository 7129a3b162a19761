"""A result's rows, how many there are, and their download."""

import re
from typing import Any

import streamlit as st

from components import session
from components.downloads import draw_download
from components.shown import ShownResult
from components.text import t
from sqlparley.results.exports.csv_file import csv_for_excel
from sqlparley.results.query import whole_result


def draw_table(shown: ShownResult, **options: Any) -> None:
    result = shown.result
    columns = {
        label: st.column_config.NumberColumn(title, format=form) if form else st.column_config.Column(title)
        for label, (title, form) in shown.columns.items()
    }
    placeholder = "" if result.computation or shown.in_report else "NULL"
    st.dataframe(shown.frame, hide_index=True, placeholder=placeholder, column_config=columns, **options)


def draw_size(shown: ShownResult, hint: str = "") -> None:
    catalog, result, count = session.chat().catalog, shown.result, len(shown.result.rows)
    if not result.truncated:
        size = t("1 row.") if count == 1 else t("{:,} rows.", count)
    elif result.total_rows:
        size = t("Showing the first {:,} of {:,} rows. The CSV has them all.", count, result.total_rows)
    else:
        size = t("Showing the first {:,} rows; there are more. The CSV has them all.", count)
    name = "-".join(re.findall(r"\w+", result.title.into(shown.language).lower()))[:60] if result.title else ""
    with st.container(horizontal=True, vertical_alignment="center"):
        file = f"{name or 'result'}.csv"
        draw_download("CSV", lambda: csv_for_excel(whole_result(result, catalog)), file, f"csv_{shown.key}")
        st.caption(f"{size} {hint}")
