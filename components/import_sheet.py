"""Shows the sheet that a table came from, with what the import made of each row, and lets the user overrule it."""

from dataclasses import replace
from typing import TYPE_CHECKING

import streamlit as st

from components import session
from components.import_fields import import_fields
from components.opening import Opening, draw_error_of, fresh_key
from components.text import plain, reporting, t
from sqlparley.catalog.catalog import Catalog
from sqlparley.sources.files.options import TYPES, ImportOptions

if TYPE_CHECKING:
    from sqlparley.sources.files.report import Excerpt

# See-through, so that they suit a light and a dark theme.
_HEADER, _LEFT_OUT, _GUESS = "rgba(13, 125, 115, 0.22)", "rgba(125, 139, 153, 0.22)", "rgba(255, 189, 69, 0.35)"


def excerpts_of(catalog: Catalog) -> dict[str, "Excerpt"]:
    """By the name of the table."""
    if not catalog.is_imported:
        return {}
    from sqlparley.sources.files.importing import Imported  # slow to import, and a database doesn't need it

    assert isinstance(catalog.source, Imported)
    return {excerpt.table: excerpt for excerpt in catalog.source.report.excerpts}


def draw_sheet(excerpt: "Excerpt", catalog: Catalog) -> None:
    import pandas as pd
    from xlsxwriter.utility import xl_col_to_name

    width = max(map(len, excerpt.rows.values()), default=0)
    readings = {number: _reading(excerpt, number) for number in excerpt.rows}
    cells = pd.DataFrame(list(excerpt.rows.values()), columns=list(map(xl_col_to_name, range(width)))).fillna("")
    cells.insert(0, t("Read as"), [label for label, _ in readings.values()])
    cells.index = pd.Index(list(excerpt.rows))
    warned = {caveat.column for caveat in catalog.caveats if caveat.table == excerpt.table}
    doubtful = {place for name, place in excerpt.columns.items() if name in warned}
    own = {0, *excerpt.columns.values()}

    def styles(row: "pd.Series[str]") -> list[str]:
        _, colour = readings[int(str(row.name))]
        colours = (colour or (_GUESS if place in doubtful else "") for place in range(width + 1))
        return [
            f"background-color: {each}" if each and place in own else "" if place in own else "color: #7d8b99"
            for place, each in enumerate(colours)
        ]

    st.dataframe(cells.style.apply(styles, axis=1), column_config={t("Read as"): st.column_config.Column(width=130)})
    legend = t("Green is the header, grey was left out, and yellow is a guess.")
    first, last = excerpt.extent
    is_cut = any(number not in excerpt.rows for number in (last, *range(first, min(last, first + 1000))))
    is_cut = is_cut or excerpt.is_a_sample or max(excerpt.columns.values(), default=0) > width
    st.caption(f"{legend} {t('Only a part of the sheet is shown.') if is_cut else ''}")


def draw_sheet_settings(excerpt: "Excerpt", catalog: Catalog) -> None:
    database = session.chat().database
    current = database.options.of(excerpt.sheet)
    key = fresh_key(f"again_{database.id}_{excerpt.table}")
    warnings = dict.fromkeys(caveat.text for caveat in catalog.caveats if caveat.table == excerpt.table)
    is_open = bool(warnings) or current != ImportOptions() or "opening_error" in st.session_state
    with st.expander(plain(t("Read {} differently", excerpt.sheet)), expanded=is_open, key=f"{key}_{is_open}"):
        for text in warnings:
            st.caption(f":material/warning: {plain(t(text))}")
        with st.form(key, border=False), reporting():
            values, columns, rows = st.columns(3, gap="medium")
            with values:
                read_options = import_fields(current, key, is_text=excerpt.is_text, has_header=excerpt.has_layout)
            with rows:
                chosen = _draw_row_settings(excerpt, current, key) if excerpt.has_layout else current
            with columns:
                types = _draw_types(excerpt, current, key)
            if st.form_submit_button(t("Read again"), type="primary"):
                own = replace(read_options(), types=types, **{name: getattr(chosen, name) for name in _ROW_SETTINGS})
                Opening("settings", database.location, database.options.with_sheet(excerpt.sheet, own)).start()
        draw_error_of("settings")


_ROW_SETTINGS = ("header_rows", "keep_rows", "drop_rows", "fill", "split")


def _reading(excerpt: "Excerpt", number: int) -> tuple[str, str]:
    """What became of a row, and its colour."""
    reasons = {
        "empty": ("", _LEFT_OUT),
        "note": (t("Note: left out"), _LEFT_OUT),
        "header": (t("Header again: left out"), _LEFT_OUT),
        "total": (t("Total: left out"), _LEFT_OUT),
        "guess": (t("Left out on a guess"), _GUESS),
        "heading": (t("Heading of a section"), _GUESS),
        "chosen": (t("Left out by you"), _LEFT_OUT),
    }
    if number in excerpt.header:
        return t("Header"), _HEADER
    if number in excerpt.left_out:
        return reasons[excerpt.left_out[number]]
    if number in excerpt.doubted:
        return t("Kept on a guess"), _GUESS
    first, last = excerpt.extent
    return ("", "") if first <= number <= last else (t("Not in this table"), _LEFT_OUT)


def _draw_row_settings(excerpt: "Excerpt", current: ImportOptions, key: str) -> ImportOptions:
    from sqlparley.sources.files.tidying import name_of_row

    top, last = max(excerpt.header, default=excerpt.extent[0] - 1), excerpt.extent[1]
    names = {
        number: name_of_row(number, row) for number, row in excerpt.rows.items() if top < number <= last and any(row)
    }
    unsettled = [name for number, name in names.items() if number in excerpt.left_out or number in excerpt.doubted]

    def rows(label: str, choices: list[str], chosen: list[str], hint: str) -> list[str]:
        choices = list(dict.fromkeys([*choices, *chosen]))
        return st.multiselect(label, choices, chosen, key=f"{key}_{label}", placeholder=t("Rows"), help=hint)

    kept = rows(t("Keep these rows"), unsettled, current.keep_rows, t("Rows that are data, whatever they look like."))
    hint = t("Choose a row that was left out on a guess to confirm that.")
    dropped = rows(t("Leave out these rows"), list(names.values()), current.drop_rows, hint)
    height = st.number_input(
        t("Rows in the header"), 1, 10, current.header_rows, placeholder=t("Automatic"), key=f"{key}_height"
    )
    fill = st.checkbox(t("Fill rows from merged cells and labels above"), current.fill, key=f"{key}_fill")
    hint = t("A header row that you set makes the sheet one table too.")
    split = st.checkbox(t("Find several tables in the sheet"), current.split, key=f"{key}_split", help=hint)
    return replace(current, header_rows=height, keep_rows=kept, drop_rows=dropped, fill=fill, split=split)


def _draw_types(excerpt: "Excerpt", current: ImportOptions, key: str) -> dict[str, str]:
    """Those of another table in the sheet stay as they are."""
    labels = dict(zip(TYPES, (t("Read as text"), t("Read as numbers"), t("Read as dates")), strict=True))
    own = {name.lower() for name in excerpt.columns}
    set_before = {name.lower(): kind for name, kind in current.types.items()}
    types = {name: kind for name, kind in current.types.items() if name.lower() not in own}
    for kind, label in labels.items():
        before = [name for name in excerpt.columns if set_before.get(name.lower()) == kind]
        chosen = st.multiselect(label, list(excerpt.columns), before, key=f"{key}_{kind}", placeholder=t("Columns"))
        types |= dict.fromkeys(chosen, kind)
    return types
