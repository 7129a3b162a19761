"""Questions that ask for rows, with nothing aggregated: "the 5 cheapest products", "which cities are we in"."""

from dataclasses import replace

from sqlparley.metrics.lexicon import is_about
from sqlparley.metrics.model import SemanticModel
from sqlparley.metrics.query import Comparison, Empty, Field, Listing, Order, Value
from sqlparley.metrics.relations import parents_of
from sqlparley.question.composing.conditions import conditions_of
from sqlparley.question.composing.dating import dates_as_filters
from sqlparley.question.composing.draft import DeadEndError, Draft
from sqlparley.question.composing.ordering import count_in, is_lowest
from sqlparley.question.composing.parts import Parts
from sqlparley.question.composing.periods import settle_time
from sqlparley.question.composing.pieces import Rank
from sqlparley.question.composing.thresholds import on_rows

MOST_UNASKED = 3  # columns


def as_listing(draft: Draft, parts: Parts, table: str) -> Listing:
    model = draft.model
    is_of_other_rows = any(each.table not in parents_of(model, table) for each in parts.dates)
    is_a_verb = (parts.columns or is_of_other_rows) and parts.dates and not parts.times and not draft.has("and")
    if is_a_verb and draft.decide("date only as a verb", 0.2, 0.2):  # "which products were returned"
        dates_as_filters(draft, parts)
        parts.dates = []
    asked = _take_asked_columns(model, parts, table)
    asked += _in_a_role(draft, parts)
    settle_time(draft, parts, table)
    if parts.sides:
        raise DeadEndError
    parts.filters += [on_rows(each) for each in parts.thresholds]
    where = conditions_of(draft, parts, table)
    is_distinct = bool(draft.take("distinct")) or _asks_for_values(draft, parts, table, asked)
    if is_distinct and len(asked) == 1 and isinstance(asked[0], Field) and model.has_blanks(asked[0]):
        where += (Empty(asked[0], negated=True),)
    order = _order(draft, parts.rank, table, asked)
    is_dated_below = parts.is_dated_below(model, table)
    draft.charge("timeless figure in a span", 1.2 * bool(is_dated_below and parts.rank and parts.rank.figure))
    if not asked and _asks_for_every_column(draft):
        columns: list[Value] = [each.field for each in model.attributes_of(table)]
    elif asked and is_distinct:
        columns = asked
    else:
        telling = [*(each.by for each in order), *(each.left for each in where if isinstance(each, Comparison))]
        telling += [parts.when.date] if parts.when and parts.when.date.table == table else []
        columns = _with_unasked(model, table, asked, [each for each in telling if isinstance(each, Field)])
    return Listing(table, tuple(dict.fromkeys(columns)), where, parts.when, order, count_in(draft, parts), is_distinct)


def _take_asked_columns(model: SemanticModel, parts: Parts, table: str) -> list[Value]:
    """A date is one of them, unless a time is said of it, or it narrows the things as in "shipped orders"."""
    asked: list[Value] = [item.sense.field for item in parts.columns]
    asked += [figure.value for figure in parts.figures if figure.value]
    for each in parts.groupings:
        if each.table != table:
            asked += model.things[each.table].label
    if not parts.times:
        narrowing = [each for each in parts.dates if parts.subject and model.has_blanks(each)]
        asked += [each for each in parts.dates if each not in narrowing]
        parts.dates = narrowing
    return asked


def _in_a_role(draft: Draft, parts: Parts) -> list[Value]:
    """The manager's name for "who is Ann's manager", where Ann is in the same table."""
    subject = parts.subject
    if not subject or not subject.via.startswith(f"{subject.table}."):
        return []
    label = draft.model.things[subject.table].label
    is_of_one = any(each.field in label and not each.field.via for each in parts.filters if each.field)
    return [replace(field, via=subject.via) for field in label] if is_of_one else []


def _asks_for_values(draft: Draft, parts: Parts, table: str, asked: list[Value]) -> bool:
    """Whether each value is wanted once, as in "which cities are we in"."""
    thing = draft.model.things[table]
    if parts.subject or parts.figures or parts.rank or parts.groupings:
        return False
    if any(each in (*thing.label, *thing.key) for each in asked):
        return False
    if any(rows.table == table for rows in parts.context) and not draft.has("with", "which"):
        return False
    return any(isinstance(each, Field) and draft.model.attribute(each).role != "text" for each in asked)


def _order(draft: Draft, rank: Rank | None, table: str, asked: list[Value]) -> tuple[Order, ...]:
    """By the rank's figure, or else by the last column that is asked for, or else by name."""
    if not rank:
        return ()
    if rank.figure:
        by = rank.figure.value
    elif asked:
        by = asked[-1]
    else:
        by = next(iter(draft.model.things[table].label), None)
    return (Order(by, descending=not is_lowest(draft, rank)),) if by else ()


def _asks_for_every_column(draft: Draft) -> bool:
    says_so = any(cue.sense.kind == "everything" for cue in draft.take("everything"))
    return says_so and draft.decide("every column", 0.3, 0.3)


def _with_unasked(model: SemanticModel, table: str, asked: list[Value], telling: list[Field]) -> list[Value]:
    """What tells the rows apart comes first, and what they were chosen by last."""
    thing = model.things[table]
    names = [each.field for each in model.attributes_of(table, "category", "text") if is_about(each.name.en, "name")]
    identity = [*thing.key[:1], *(thing.label or names[:1])]
    wanted = identity + telling
    if not thing.label and not asked:
        wanted += [each.field for each in model.attributes_of(table, "date", "measure")]
    room = MOST_UNASKED if asked else MOST_UNASKED + 1
    extra = [field for field in dict.fromkeys(wanted) if field not in asked][:room]
    first = [field for field in extra if field in identity]
    last = [field for field in extra if field not in identity]
    return [*first, *asked, *last]
