"""What is counted where the question names no figure, or says "how many" with no noun."""

from sqlparley.metrics.lexicon import is_about
from sqlparley.metrics.model import SemanticModel
from sqlparley.metrics.query import By
from sqlparley.metrics.relations import children_of, parents_of
from sqlparley.question.composing.counts import count_from
from sqlparley.question.composing.defaults import fact_tables, is_of_goods, main_figures, people_in, quantities_near
from sqlparley.question.composing.draft import Draft, Item
from sqlparley.question.composing.parts import Parts
from sqlparley.question.composing.pieces import Figure, count_of, distinct_count
from sqlparley.question.mentions import Rows

_Options = list[tuple[Figure, float]]
_DIFFERENT = ("different", "unique", "distinct", "不同")


def implied_count(draft: Draft, parts: Parts, cue: Item | None) -> Figure:
    """A count, or the quantity or amount that is meant by one. `cue` is the word that asks to count, if any."""
    is_asked = cue is not None
    of_people = cue is not None and cue.sense.detail == "people"
    is_grouped = bool(parts.groupings or parts.subject)
    grouped = [each.table for each in parts.groupings if each.table and not isinstance(each.group, By)]
    if parts.subject:
        grouped.append(parts.subject.table)
    near = tuple(sorted({*parts.tables(), *grouped}))

    options = _named_rows(draft, parts, grouped)
    is_expected = is_asked or parts.filters or parts.rank
    unnamed = (0.2 if is_expected else 0.6) + 0.6 * bool(options)
    options += _unnamed_rows(draft.model, near, grouped, unnamed)
    if not of_people:
        options += _quantities(draft, parts, near)
    if not is_asked and not (parts.rank and parts.rank.about == "count"):
        options += _amounts(draft, parts)
    if is_grouped:
        for item in parts.columns:  # "customers by region", in one flat sheet
            options.append((count_from(draft, item), 0.1 if item.is_plural or item.sense.role == "key" else 0.7))
    if of_people:
        options = _with_people_first(draft.model, options)

    figure = draft.choose("implied count", _cheapest(options))
    _charge_for_misfit(draft, figure, is_asked=is_asked, of_people=of_people)
    parts.columns = [item for item in parts.columns if count_from(draft, item) != figure or not is_grouped]
    return figure


def _named_rows(draft: Draft, parts: Parts, grouped: list[str]) -> _Options:
    named = parts.context[::-1] if draft.is_chinese else parts.context
    options = [(count_of(rows.table), 0.25 * at + 0.8 * (rows.table in grouped)) for at, rows in enumerate(named)]
    return options + [(count_of(field.table), 0.2) for field in parts.dates[:1]]


def _unnamed_rows(model: SemanticModel, near: tuple[str, ...], grouped: list[str], unnamed: float) -> _Options:
    options = [(count_of(table), unnamed + cost + 1.5 * (table in grouped)) for table, cost in fact_tables(model, near)]
    for table in near:
        if table not in grouped and all(other in parents_of(model, table) for other in near):
            options.append((count_of(table), unnamed + 0.25))
    for table in grouped:
        options += [(count_of(child), unnamed + 0.5) for child in children_of(model, table)[:2]]
    return options


def _quantities(draft: Draft, parts: Parts, near: tuple[str, ...]) -> _Options:
    """A quantity to add up, for "how many cheesecakes"."""
    names_goods = any(is_of_goods(draft.model.attribute(each.field)) for each in parts.filters if each.field)
    counts_goods = names_goods and not names_things_in_the_plural(draft, parts)
    asks_for_units = any(cue.sense.detail == "units" for cue in draft.each("count"))
    cost = -0.1 if asks_for_units or counts_goods else 0.8
    return [(figure, cost + extra) for figure, extra in quantities_near(draft.model, near)]


def names_things_in_the_plural(draft: Draft, parts: Parts) -> bool:
    return any(mention.text.endswith("s") for mention, sense in draft.senses if sense in parts.context)


def _amounts(draft: Draft, parts: Parts) -> list[tuple[Figure, float]]:
    """The main amounts of the named things. "Payments per month" more likely adds up money than counts rows."""
    said = {sense: mention.text for mention, sense in draft.senses}
    options = []
    for rows in parts.context:
        cost = -0.1 if is_about(said.get(rows, ""), "received") else 1.0
        figures = main_figures(draft.model, rows.table)[:1]
        options += [(figure, cost + 0.5 * extra) for figure, extra in figures]
    return options


def _with_people_first(model: SemanticModel, options: _Options) -> _Options:
    found = [(figure, cost + 0.5 * (not _holds_people(model, figure.table))) for figure, cost in options]
    for people, cost in people_in(model):
        figure = count_of(people.table) if isinstance(people, Rows) else distinct_count(people.field)
        found.append((figure, 0.3 + cost))
    return found


def _holds_people(model: SemanticModel, table: str) -> bool:
    return is_about(model.things[table].name.en, "people")


def _cheapest(options: _Options) -> _Options:
    """Each figure once, at its lowest cost."""
    dearest_first = sorted(options, key=lambda option: -option[1])
    return list(dict(dearest_first).items())


def _charge_for_misfit(draft: Draft, figure: Figure, *, is_asked: bool, of_people: bool) -> None:
    is_about_money = any(is_about(mention.text, "received") for mention, sense in draft.senses if sense)
    draft.charge("money word counted", 0.4 * bool(is_about_money and figure.counted and not is_asked))
    asks_for_people = of_people and bool(people_in(draft.model))
    counts_rows = not isinstance(figure.counted, By)
    misses_people = asks_for_people and counts_rows and not _holds_people(draft.model, figure.table)
    are_different = any(word in cue.text for cue in draft.each("count") for word in _DIFFERENT)
    draft.charge("people as rows", (2.0 if are_different else 0.9) * misses_people)
