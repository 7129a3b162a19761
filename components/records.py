"""The records behind the row, bar or slice that was clicked last."""

from typing import Literal

import streamlit as st

from components import session
from components.scrolling import scroll_to
from components.shown import ShownResult
from components.table import draw_size, draw_table
from components.text import reporting, t
from sqlparley.results.charts.fields import fields_of
from sqlparley.results.charts.wording import cell_text, title_of
from sqlparley.results.drilling import records_behind

Part = Literal["table", "chart"]


def key_of(shown: ShownResult, part: Part) -> str:
    """A widget forgets its selection only when it gets another key."""
    return f"{part}_{shown.key}_{shown.kept.get(part, 0)}"


def select(shown: ShownResult, part: Part, figures: tuple[str, ...]) -> None:
    """A click in the table clears the chart's selection, and the other way round."""
    selection, labels = st.session_state[key_of(shown, part)]["selection"], shown.result.labels
    other = "chart" if part == "table" else "table"
    shown.kept[other] = shown.kept.get(other, 0) + 1
    shown.kept["selected"] = None
    for row in selection.get("rows", ()):
        shown.kept["selected"] = row, next((label for label in shown.result.chart.y if label in figures), figures[0])
    for point in selection.get("points", ()):
        cell = str(point.get("customdata") or point.get("id")).split()  # its row and its column
        if len(cell) == 2:
            label = labels[int(cell[1])]
            shown.kept["selected"] = int(cell[0]), label if label in figures else figures[0]
    shown.kept["is_new"] = True


def draw_records(shown: ShownResult, figures: tuple[str, ...]) -> None:
    if not shown.kept.get("selected"):
        return
    row, label = shown.kept["selected"]
    fields = {field.label: field for field in fields_of(shown.result)}
    with st.container(border=True, key=f"records_{shown.key}"), reporting():
        if shown.kept.pop("is_new", False):
            scroll_to(f"records_{shown.key}", occasion=f"{row} {figures.index(label)}")
        if len(figures) > 1:
            titles = {each: title_of(fields[each], shown.result, shown.language) for each in figures}
            key = f"behind_{shown.key}_{label}"
            label = st.selectbox(t("Records behind"), figures, figures.index(label), titles.__getitem__, key=key)
        if (row, label) not in shown.kept:
            records = records_behind(shown.result, row, label, session.chat().catalog)
            shown.kept[row, label] = ShownResult(records.result, shown.asked_in), records.proof
        listed, proof = shown.kept[row, label]
        names = [
            cell_text(each.values[row], each, shown.language) for each in fields.values() if each.role != "measure"
        ]
        st.text(" · ".join([*names, proof.into(shown.language)]))
        draw_table(listed)
        draw_size(listed)
