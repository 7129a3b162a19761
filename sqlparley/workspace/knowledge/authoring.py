"""Reads and tries what a user writes for the semantic model, before it is kept."""

import re

from sqlparley.catalog.catalog import Catalog
from sqlparley.core.errors import ParleyError, QueryError
from sqlparley.core.language import Text
from sqlparley.core.turn import Result
from sqlparley.metrics import query as q
from sqlparley.metrics.compiler import compile_query
from sqlparley.metrics.model import Metric, NamedFilter, SemanticModel
from sqlparley.metrics.notation import names, read_conditions, read_formula
from sqlparley.metrics.parts import find_all
from sqlparley.question.definitions import Definition, definition_of
from sqlparley.question.question import Question
from sqlparley.results.metric_query import run_query
from sqlparley.results.wording.phrases import Phrases
from sqlparley.sources.contract import ForeignKey
from sqlparley.sources.fetch import Limits

PREVIEW = Limits(seconds=15)

_SIGN_OF_NOTATION = re.compile(r"\w\(|\w\.[^\W\d]")  # a call, or table.column


def meaning_of(definition: Metric | NamedFilter, model: SemanticModel) -> Text:
    """In words: "sum of fee where status is Completed"."""
    english, chinese = Phrases.in_both(model)
    if isinstance(definition, Metric):
        return Text(english.spelt_out(definition.formula), chinese.spelt_out(definition.formula))
    return Text(english.conditions(definition.where), chinese.conditions(definition.where))


def formula_in(text: str, model: SemanticModel) -> q.Formula:
    """In the notation, or in words: "total clicks divided by total impressions"."""
    try:
        return read_formula(text, model)
    except QueryError:
        if _SIGN_OF_NOTATION.search(text):
            raise
    if isinstance(found := _in_words(text, model), Metric):
        return found.formula
    raise ParleyError("That can't be read as a figure. Reword it, or write a formula such as sum(table.column).")


def conditions_in(text: str, model: SemanticModel) -> tuple[q.Condition, ...]:
    """In the notation, or in words: "orders over 500"."""
    try:
        return read_conditions(text, model)
    except QueryError:
        if _SIGN_OF_NOTATION.search(text):
            raise
    if isinstance(found := _in_words(text, model), NamedFilter):
        return found.where
    raise ParleyError("That can't be read as a filter. Reword it, or write a condition such as table.column = 'value'.")


def synonyms_in(text: str) -> tuple[str, ...]:
    """Parted by the commas of either language."""
    return tuple(dict.fromkeys(filter(None, (each.strip() for each in re.split("[,，、;；]", text)))))


def preview(definition: Metric | NamedFilter, model: SemanticModel) -> Result:
    """A metric's figure over all the data. For a filter, how many rows it keeps and how many there are."""
    return run_query(_trial_of(definition, model), model, PREVIEW)


def check_definition(definition: Metric | NamedFilter, model: SemanticModel) -> None:
    """Raises if no question could use it."""
    compile_query(_trial_of(definition, model), model)


def check_join(join: ForeignKey, catalog: Catalog) -> None:
    """Raises if it would repeat rows, and so inflate totals."""
    if not join.columns or len(join.columns) != len(join.parent_columns):
        raise ParleyError("A join needs as many columns on one side as on the other.")
    parent = catalog.table(join.parent)
    if parent and catalog.is_unique(parent, join.parent_columns) is False:
        raise ParleyError(
            "Several rows of {} share one {}, so this join would count rows twice. Swap the tables, or add a column.",
            join.parent,
            ", ".join(join.parent_columns),
        )


def _in_words(text: str, model: SemanticModel) -> Definition | None:
    return definition_of(Question(f"it = {text}", model.catalog, model.corrections))


def _trial_of(definition: Metric | NamedFilter, model: SemanticModel) -> q.MetricQuery:
    if isinstance(definition, Metric):
        return q.MetricQuery((q.Measure(definition.formula, definition.name.en, definition.format),))
    tables = [field.table for field in find_all(definition.where, q.Field, skip=(q.Related,))]
    if not tables:  # it only asks for related rows, which belong to their parent
        related = {each.table for each in find_all(definition.where, q.Related)}
        tables = [join.parent for join in model.joins if join.table in related][:1] or list(model.things)[:1]
    table = names.finest_table(set(tables), model) or tables[0]
    counts = q.Aggregate("count", table, where=definition.where), q.Aggregate("count", table)
    return q.MetricQuery(tuple(map(q.Measure, counts)))
