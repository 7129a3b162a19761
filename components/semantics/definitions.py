"""Metrics and named filters: their list, and the form that previews and keeps one."""

from collections.abc import Callable, Mapping
from typing import TypeVar

import streamlit as st

from components import session
from components.reading.picking import pick
from components.text import language, plain, reporting, t
from sqlparley.core.errors import ParleyError
from sqlparley.core.language import Text, fold
from sqlparley.metrics.model import Metric, NamedFilter, SemanticModel
from sqlparley.metrics.notation import write_conditions, write_formula
from sqlparley.metrics.query import Format
from sqlparley.results.wording.formats import cell_text, format_of
from sqlparley.workspace.knowledge.authoring import (
    check_definition,
    conditions_in,
    formula_in,
    meaning_of,
    preview,
    synonyms_in,
)

Definition = Metric | NamedFilter
T = TypeVar("T", Metric, NamedFilter)

state = st.session_state


def draw_metrics(model: SemanticModel) -> None:
    metrics = {each.name.into(language()): each for each in model.named_metrics}
    rows = [
        {**_row_of(name, each, model), t("From", context="origin"): t("you") if each.is_own else t("built in")}
        for name, each in metrics.items()
    ]
    if rows:
        order = t("Name"), t("Definition"), t("From", context="origin"), t("Synonyms")
        st.dataframe(rows, hide_index=True, column_order=order)
    _draw_editor("metric", t("New metric"), metrics, _draw_metric_fields, model)


def draw_filters(model: SemanticModel) -> None:
    st.caption(t("A filter gives some rows a name, such as “active customers”, which a question can then use."))
    filters = {each.name: each for each in model.filters}
    if filters:
        st.dataframe([_row_of(name, each, model) for name, each in filters.items()], hide_index=True)
    _draw_editor("filter", t("New filter"), filters, _draw_filter_fields, model)


def _row_of(name: str, definition: Definition, model: SemanticModel) -> dict[str, str]:
    return {
        t("Name"): name,
        t("Definition"): t(meaning_of(definition, model)),
        t("Synonyms"): ", ".join(definition.synonyms),
    }


def _draw_editor(
    kind: str,
    new: str,
    known: Mapping[str, T],
    draw_fields: Callable[[T | None, SemanticModel], Callable[[], T]],
    model: SemanticModel,
) -> None:
    """`draw_fields` returns what reads them, which raises if they make no definition."""
    knowledge, key = session.chat().knowledge, f"{kind}_{state.get('semantic_edits', 0)}"
    menu: dict[str, T | None] = {f"+ {new}": None, **known}
    old = pick(t("Add or change"), menu, None, f"{key}_chosen")
    is_kept = isinstance(old, NamedFilter) or bool(old and old.is_own)
    with st.form(f"{key}_{old}"), reporting():
        read_fields = draw_fields(old, model)
        with st.container(horizontal=True):
            wants_preview = st.form_submit_button(t("Preview"), key=f"{kind}_preview")
            wants_saving = st.form_submit_button(t("Save"), key=f"{kind}_save", type="primary")
            wants_deleting = is_kept and st.form_submit_button(t("Delete"), key=f"{kind}_delete")
            beside = st.container(gap="xxsmall")
        if wants_preview:
            with beside:
                _draw_preview(read_fields(), model)
        if wants_saving:
            definition = read_fields()
            _require_free_name(definition, old, model)
            check_definition(definition, model)
            knowledge.correct(definition, instead_of=old)
            finish_edit(t("Saved: {} = {}", _name_of(definition), t(meaning_of(definition, model))))
        if old and wants_deleting:
            knowledge.retract(old)
            finish_edit(t("Deleted: {}", _name_of(old)))


def finish_edit(message: str) -> None:
    """Says what was done, and starts every form of the page afresh."""
    state.semantic_edits = state.get("semantic_edits", 0) + 1
    st.toast(plain(message))
    st.rerun()


def _draw_metric_fields(old: Metric | None, model: SemanticModel) -> Callable[[], Metric]:
    formats: dict[str, Format | None] = {t("As its formula suggests"): None, t("Number"): "number"}
    formats |= {t("Count"): "count", t("Money"): "money", t("Percentage, out of 100"): "percent"}
    old_chinese = old.name.zh if old and old.name.zh != old.name.en else ""
    first, second, third = st.columns(3)
    name = first.text_input(t("Name"), old.name.en if old else "").strip()
    chinese = second.text_input(t("Chinese name"), old_chinese, placeholder=t("Optional")).strip()
    with third:
        shown_as = pick(t("Shown as"), formats, old.format if old else None, f"format_{old}")
    hint = t("In words, or as a formula: sum(orders.total) / count(orders)")
    text = st.text_area(t("Definition"), write_formula(old.formula) if old else "", height=68, placeholder=hint)
    synonyms = _draw_synonyms(old)

    def read() -> Metric:
        _require(text)
        formula = formula_in(text, model)
        return Metric(Text(name or chinese, chinese or name), formula, shown_as or format_of(formula, model), synonyms)

    return read


def _draw_filter_fields(old: NamedFilter | None, model: SemanticModel) -> Callable[[], NamedFilter]:
    name = st.text_input(t("Name"), old.name if old else "").strip()
    hint = t("In words, or as a condition: orders.total > 500")
    text = st.text_area(t("Definition"), write_conditions(old.where) if old else "", height=68, placeholder=hint)
    synonyms = _draw_synonyms(old)

    def read() -> NamedFilter:
        _require(text)
        return NamedFilter(name, conditions_in(text, model), synonyms)

    return read


def _draw_synonyms(old: Definition | None) -> tuple[str, ...]:
    hint = t("In English or Chinese, with commas between")
    return synonyms_in(st.text_input(t("Synonyms"), ", ".join(old.synonyms) if old else "", placeholder=hint))


def _require(text: str) -> None:
    if not text.strip():
        raise ParleyError("Write the definition first.")


def _require_free_name(new: Definition, old: Definition | None, model: SemanticModel) -> None:
    """A built-in metric may be replaced, since deleting the new one brings it back."""
    own = model.corrections.metrics if isinstance(new, Metric) else model.filters
    if any(fold(_name_of(each)) == fold(_name_of(new)) for each in own if each != old):
        raise ParleyError("{} is defined already. Choose it above to change it, or use another name.", _name_of(new))


def _name_of(definition: Definition) -> str:
    return definition.name.en if isinstance(definition, Metric) else definition.name


def _draw_preview(definition: Definition, model: SemanticModel) -> None:
    with st.spinner(t("Running the query")):
        result = preview(definition, model)
    cells = zip(result.rows[0], result.headings, strict=True)
    figures = [cell_text(value, heading) for value, heading in cells]
    if isinstance(definition, Metric):
        st.metric(t("Over all the data"), plain(figures[0]))
    else:
        st.metric(plain(t(result.headings[1].name)), plain(t("{} of {}", *figures, context="kept")))
    st.caption(plain(f"{t('Read as:')} {t(meaning_of(definition, model))}"))
    for warning in result.warnings:
        st.warning(plain(t(warning.message)), icon=":material/warning:")
