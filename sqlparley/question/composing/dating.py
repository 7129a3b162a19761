"""Which of the data's dates a question is about."""

from sqlparley.metrics.lexicon import is_about
from sqlparley.metrics.model import SemanticModel
from sqlparley.metrics.parts import find_all
from sqlparley.metrics.query import Empty, Field, OneOf
from sqlparley.metrics.relations import children_of, parents_of
from sqlparley.question.composing.defaults import events_of, fact_tables
from sqlparley.question.composing.draft import Draft
from sqlparley.question.composing.parts import Parts
from sqlparley.question.composing.pieces import Filter


def choose_date(draft: Draft, parts: Parts, table: str) -> Field:
    """The date that the times and periods are of. Any other that the question names becomes a filter."""
    model = draft.model
    unnamed = 0.8 if parts.dates else 0.0  # the cost of a date that isn't named
    dates = [each.field for each in model.attributes_of(table, "date", "year") if not is_about(each.name.en, "touched")]
    options = [(field, 0.3 * place) for place, field in enumerate(parts.dates)]
    timed = model.things[parts.timed] if parts.timed in parents_of(model, table) else None
    if timed and timed.date and not timed.label and timed.date != model.things[table].date:
        options.append((timed.date, unnamed))
        unnamed += 0.5
    options += _usual_dates(model, parts, table, unnamed)
    options += [(field, unnamed + 1.6) for field in dates if field != model.things[table].date]
    ended = _date_of_state(model, parts, table)
    if ended and ended not in parts.dates and draft.decide("date of the state", unnamed, 0.3):
        options = [(ended, 0.0)]
    own = [field for field in dates if _dates_the_figure(draft, parts, field)]
    if own and not parts.dates and draft.decide("date of the figure", 0.0, 0.6):
        options = [(own[-1], 0.0)]
    field = draft.choose("date", options)
    parts.dates = [each for each in parts.dates if each != field]
    dates_as_filters(draft, parts)
    return field


def dates_as_filters(draft: Draft, parts: Parts) -> None:
    """With no span, "how many were shipped" asks for those that have such a date."""
    filtered = {each.field for each in parts.filters}
    for field in parts.dates:
        if draft.model.has_blanks(field) and field not in filtered:
            draft.charge("date as a filter", 0.35)
            parts.filters.append(Filter(field.table, (Empty(field, negated=True),), field))
        else:
            draft.charge("unused date", 0.2 if field == draft.model.things[field.table].date else 0.9)


def _usual_dates(model: SemanticModel, parts: Parts, table: str, unnamed: float) -> list[tuple[Field, float]]:
    """The date of the question before, the table's own, and those of its neighbours."""
    own = model.things[table].date
    records = _dated_records(model, parts, table)
    options = [(parts.date, unnamed)] if parts.date else []
    if own:
        options.append((own, unnamed + 0.1 * bool(parts.date) + 0.5 * bool(records)))
    further = 1.1 if own else 0.4
    for other in [*records, *children_of(model, table)[:2], *parents_of(model, table)]:
        if (field := model.things[other].date) and other != table:
            options.append((field, unnamed + (0.1 if other in records else further)))
    return options


def _dated_records(model: SemanticModel, parts: Parts, table: str) -> list[str]:
    """The tables below `table` that the question brings in, and that have a date."""
    related = [rows.table for rows in parts.context] + parts.tables()
    if any(other not in parents_of(model, table) for other in related):  # what links a patient to a dentist
        related += [link for link, _ in fact_tables(model, tuple(sorted({table, *related})))[:1]]
    below = [other for other in related if other != table and table in parents_of(model, other)]
    return [other for other in below if model.things[other].date]


def _dates_the_figure(draft: Draft, parts: Parts, date: Field) -> bool:
    """A commission is empty until the house is sold, and so is of that day. Cash comes in on the day it is paid."""
    is_collected = any(is_about(each.text, "collected") for each in draft.mentions if not each.is_aside)
    if is_collected and is_about(draft.model.attribute(date).name.en, "paid"):
        return True
    return any(_come_together(draft.model, figure.value, date) for figure in parts.figures[:1])


def _come_together(model: SemanticModel, value: object, date: Field) -> bool:
    if not isinstance(value, Field):
        return False
    blanks = model.profile(value).blank_share
    return blanks > 0.05 and abs(blanks - model.profile(date).blank_share) < 0.01


def _date_of_state(model: SemanticModel, parts: Parts, table: str) -> Field | None:
    """The deals "won in March" were closed in March, whenever they were opened."""
    tests = [test for each in parts.filters for test in find_all(each.conditions, OneOf) if not test.negated]
    states = [str(value) for test in tests for value in test.values]
    events = events_of(model, table)
    if any(is_about(state, "finished") and not is_about(state, "void") for state in states):
        has_ended = True
    else:  # a cancelled order is dated by its cancellation only where a date says so
        is_void = any(is_about(state, "void") for state in states)
        has_ended = is_void and any(is_about(model.attribute(field).name.en, "end") for field in events)
    if not has_ended:
        return None
    later = [field for field in events if field != model.things[table].date and model.has_blanks(field)]
    return later[-1] if later else None
