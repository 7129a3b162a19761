"""Infers the semantic model from a catalog, and applies the user's corrections to it."""

import time
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from sqlparley.catalog.catalog import Catalog
from sqlparley.catalog.profile import Profile, declared_profile
from sqlparley.core.language import HAN, Text
from sqlparley.metrics.attributes import attribute_of
from sqlparley.metrics.lexicon import is_about, notions_of, terms
from sqlparley.metrics.model import Attribute, Corrections, SemanticModel, Thing
from sqlparley.metrics.names import table_names
from sqlparley.metrics.query import Field
from sqlparley.metrics.well_known import well_known_metrics
from sqlparley.sources.contract import ForeignKey, Table

SAMPLING_SECONDS = 10.0  # after which the remaining columns are judged by their declared types

NO_CORRECTIONS = Corrections()


@lru_cache(maxsize=16)
def semantic_model(catalog: Catalog, corrections: Corrections = NO_CORRECTIONS) -> SemanticModel:
    """The things, attributes, joins and metrics of a database. Its columns are sampled once, on the first call."""
    joins, names = _joins(catalog, corrections), table_names(catalog.tables)
    things: dict[str, Thing] = {}
    attributes: dict[Field, Attribute] = {}
    deadline = time.monotonic() + SAMPLING_SECONDS
    for table in sorted(catalog.tables, key=lambda table: table.kind == "view"):
        profiles = {
            column.name: catalog.profile(column) if time.monotonic() < deadline else declared_profile(column)
            for column in table.columns
        }
        keys = {name for join in joins if join.table == table.name for name in join.columns}
        keys.update(table.primary_key if len(table.primary_key) == 1 else ())
        own = [attribute_of(column, table, profiles[column.name], column.name in keys) for column in table.columns]
        thing = _thing(table, names[table.name], own, profiles, _key(catalog, table, own, profiles, joins))
        things[table.name] = thing
        attributes |= {each.field: _as_part_of(thing, each, own) for each in own}
    things = {table.name: _with_borrowed_date(things[table.name], things, joins) for table in catalog.tables}
    _rename(things, attributes, corrections)
    model = SemanticModel(
        catalog, things, attributes, joins, (), corrections.filters, corrections.first_month, corrections
    )
    return replace(model, metrics=(*corrections.metrics, *well_known_metrics(model)))


def _joins(catalog: Catalog, corrections: Corrections) -> tuple[ForeignKey, ...]:
    removed = {(join.table, join.columns, join.parent) for join in corrections.removed_joins}
    joins = [join for join in catalog.keys if (join.table, join.columns, join.parent) not in removed]
    known = {table.name for table in catalog.tables}
    return tuple(join for join in (*joins, *corrections.added_joins) if {join.table, join.parent} <= known)


def _key(
    catalog: Catalog, table: Table, own: list[Attribute], profiles: dict[str, Profile], joins: Sequence[ForeignKey]
) -> Sequence[str]:
    """A sample that takes every so many rows seldom has two lines of one order, so the whole table is asked."""
    if declared := table.primary_key or next((join.parent_columns for join in joins if join.parent == table.name), ()):
        return declared
    serials = [each.field.column for each in own if each.role == "key"][:1]
    if not serials or not profiles[serials[0]].is_unique:
        return ()
    has_repeats = table.kind == "table" and catalog.is_unique(table, serials) is False
    return () if has_repeats else serials


def _thing(table: Table, name: Text, own: list[Attribute], profiles: dict[str, Profile], key: Sequence[str]) -> Thing:
    label = _label(name.en, own, profiles)
    return Thing(table.name, name, tuple(Field(table.name, column) for column in key), label, _date(name.en, own))


def _as_part_of(thing: Thing, attribute: Attribute, own: list[Attribute]) -> Attribute:
    """Beside a product's price, its cost is that of one unit too."""
    if attribute.field in thing.label:
        return replace(attribute, role="label")
    has_a_price = any(is_about(each.name.en, "price") for each in own)
    if thing.label and has_a_price and is_about(attribute.name.en, "cost"):
        return replace(attribute, aggregate="avg")
    return attribute


def _label(thing: str, own: list[Attribute], profiles: dict[str, Profile]) -> tuple[Field, ...]:
    """The columns that people know a row by. Rows that record events have none."""
    texts = [each for each in own if each.role in ("text", "category") and not is_about(each.name.en, "contact")]
    texts = [each for each in texts if profiles[each.field.column].kind in ("text", "empty")]
    given = [each.field for each in texts if _is_a_name(each.name.en) and is_about(each.name.en, "given")]
    family = [each.field for each in texts if is_about(each.name.en, "family")]
    if given and family:
        return given[0], family[0]
    merits = {each.field: _merit_as_label(thing, each.name.en, profiles[each.field.column]) for each in texts}
    if any(each.role == "date" for each in own):  # among a few dated records, any text is unique by chance
        merits = {field: merit for field, merit in merits.items() if merit > 1 or profiles[field.column].present >= 5}
    if any(merits.values()):
        return (max(merits, key=lambda field: merits[field]),)
    addresses = [each.field for each in own if each.role == "text" and is_about(each.name.en, "address")]
    return tuple(addresses[:1]) if is_about(thing, "premises") else ()


def _is_a_name(column: str) -> bool:
    return is_about(column, "name") or is_about(column, "family")


def _merit_as_label(thing: str, column: str, profile: Profile) -> float:
    """0 for a column that is no label. One that is called a name beats one whose values merely look like names."""
    variety = profile.distinct / max(profile.present, 1)
    length = len(str(profile.example))
    is_named_so = terms(column) == terms(thing) or column in ("name", "title", "full name", "姓名", "名称")
    is_of_the_thing = set(terms(thing)) <= set(terms(column)) or thing in column
    if _is_a_name(column) or is_named_so:
        if is_named_so or is_of_the_thing:
            least_variety = 0.3
        elif any(is_about(thing, kind) for kind in ("booking", "sale", "records")):  # whose guest comes back
            least_variety = 1.0
        else:
            least_variety = 0.7
        return 1 + round(variety, 1) + is_named_so + is_of_the_thing if variety >= least_variety else 0
    if is_of_the_thing and is_about(column, "description") and length < 60:
        return 1 if variety > 0.7 else 0
    return 1 if profile.is_unique and profile.present < 400 and length < 50 else 0


def _date(thing: str, own: list[Attribute]) -> Field | None:
    """When the thing happened or began, as opposed to when it was due, ended or last changed."""

    def merit(attribute: Attribute) -> int:
        name = attribute.name.en
        if is_about(name, "aside"):
            return 0
        if is_about(thing, "booking") and is_about(name, "occasion"):
            return 4
        if _notions(thing) & _notions(name) or (HAN.search(thing) and thing[:2] in name):
            return 3
        return 1 if is_about(name, "end") else 2

    dates = [each for each in own if each.role == "date" and not is_about(each.name.en, "touched")]
    best = max(dates, key=merit, default=None)
    years = [each.field for each in own if each.role == "year"]
    return best.field if best and (merit(best) or not years) else next(iter(years), None)


def _notions(name: str) -> set[object]:
    """What its words mean, so that "sale" and "sold" share a meaning."""
    telling = [word for word in name.split() if not is_about(word, "light")]
    return {*terms(" ".join(telling)), *(notion for word in telling for notion in notions_of(word)[:1])}


def _with_borrowed_date(thing: Thing, things: dict[str, Thing], joins: Sequence[ForeignKey]) -> Thing:
    """An order's line happened when the order did. A customer's or a product's date is no event's."""
    parents = [things[join.parent] for join in joins if join.table == thing.table]
    events = [parent for parent in parents if parent.date and (not parent.label or parent.is_calendar)]
    has_its_own = thing.date and not (is_about(thing.date.column, "end") and is_about(thing.name.en, "records"))
    return replace(thing, date=events[0].date) if events and not has_its_own and not thing.label else thing


def _rename(things: dict[str, Thing], attributes: dict[Field, Attribute], corrections: Corrections) -> None:
    for naming in corrections.namings:
        field = Field(naming.table, naming.column)
        if attribute := attributes.get(field):
            name = _renamed(attribute.name, naming.name)
            synonyms = (*attribute.synonyms, *naming.synonyms)
            attributes[field] = replace(attribute, name=name, synonyms=synonyms, hidden=naming.hidden)
        elif not naming.column and (thing := things.get(naming.table)):
            synonyms = (*thing.synonyms, *naming.synonyms)
            things[naming.table] = replace(thing, name=_renamed(thing.name, naming.name), synonyms=synonyms)


def _renamed(name: Text, given: str) -> Text:
    if not given:
        return name
    return Text(name.en, given) if HAN.search(given) and not HAN.search(name.en) else Text(given, given)
