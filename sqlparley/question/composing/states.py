"""Filters for what is still going on ("active", "on loan") or has yet to happen ("waiting for approval")."""

from sqlparley.metrics.lexicon import is_about
from sqlparley.metrics.model import SemanticModel
from sqlparley.metrics.query import Empty, Field, OneOf
from sqlparley.metrics.relations import children_of, parents_of
from sqlparley.question.composing.defaults import first_table, people_in
from sqlparley.question.composing.draft import Draft, Item
from sqlparley.question.composing.filters import flag_filter
from sqlparley.question.composing.pieces import Filter
from sqlparley.question.composing.senses import table_of
from sqlparley.question.mentions import Cue


def find_awaited(draft: Draft) -> None:
    """A status may say that it waits. Otherwise what is awaited has not happened."""
    for cue in draft.each("awaiting"):
        options: list[tuple[Filter | None, float]] = [(None, 0.3)]
        for table in _tables_named(draft):
            for status in draft.model.attributes_of(table, "status"):
                waiting = tuple(value for value in _states(draft.model, status.field) if is_about(value, "waiting"))
                if waiting:
                    options.append((Filter(table, (OneOf(status.field, waiting),), status.field), 0.0))
        if chosen := draft.choose("awaited", options):
            draft.become(cue, "filter", chosen, draft.after(cue, "value, date, unknown", over="is, to"))
        else:
            draft.become(cue, "not", Cue("not"))


def find_ongoing(draft: Draft) -> None:
    for cue in draft.each("ongoing", "current"):
        _ongoing(draft, cue)


def _ongoing(draft: Draft, cue: Item) -> None:
    """What is "active" or "current" has a status that says so, or no end date."""
    model, tables = draft.model, _tables_named(draft)
    filtered = {item.sense.field for item in draft.each("filter") if item.sense.field}
    is_vague = cue.kind == "current"
    if is_vague and any(model.attribute(field).role in ("status", "flag", "date", "key") for field in filtered):
        return
    options: list[tuple[Filter | None, float]] = [
        (each, cost) for table in tables for each, cost in _going_on(model, table) if each.field not in filtered
    ]
    if not options and not is_vague:  # "books on loan"
        below = [child for table in tables for child in children_of(model, table)[:2]]
        options = [(each, cost + 0.2) for child in below for each, cost in _going_on(model, child)]
    if options and (chosen := draft.choose("ongoing", [*options, (None, 0.7 if is_vague else 2.0)])):
        draft.become(cue, "filter", chosen, *(each for each in draft.each("current") if each is not cue))


def _tables_named(draft: Draft) -> list[str]:
    tables = [item.sense.table if item.kind == "figure" else table_of(item.sense) for item in draft.items]
    if not any(tables) and any(cue.sense.detail == "people" for cue in draft.each("count")):
        tables = [table_of(people) for people, cost in people_in(draft.model) if not cost]
    return list(dict.fromkeys(filter(None, tables))) or first_table(draft.model, ())


def _going_on(model: SemanticModel, table: str) -> list[tuple[Filter, float]]:
    """A state may be kept in a table of its own."""
    kept_apart = [name for name, steps in parents_of(model, table).items() if steps == 1 and is_about(name, "status")]
    found = []
    for each in (attribute for name in (table, *kept_apart) for attribute in model.attributes_of(name)):
        field, name = each.field, each.name.en
        if each.role == "status":
            stored = _states(model, field)
            active = tuple(value for value in stored if _says(value, "active"))
            unfinished = tuple(value for value in stored if not _says(value, "finished") or value in active)
            for values, cost in ((active, 0.2), (unfinished, 0.35)):
                if 0 < len(values) < len(stored):
                    found.append((Filter(field.table, (OneOf(field, values),), field), cost))
        elif each.role == "flag" and (is_about(name, "active") or is_about(name, "finished")):
            found.append((flag_filter(model, field, is_about(name, "active")), 0.2))
        elif each.role == "date" and is_about(name, "end") and model.has_blanks(field):
            found.append((Filter(table, (Empty(field),), field), 0.45))
    return found


def _states(model: SemanticModel, field: Field) -> list[str]:
    return [value for value in model.profile(field).commonest if isinstance(value, str)]


def _says(value: str, kind: str) -> bool:
    return is_about(value, kind) and not is_about(value, "negative")
