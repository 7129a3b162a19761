"""What an analyst assumes where a question doesn't say: the main table and figure, and what "cheapest" is about."""

import re
from collections.abc import Sequence
from functools import lru_cache

from sqlparley.metrics.amounts import MAIN_METRICS, oddness_of, stored_tables
from sqlparley.metrics.lexicon import families_of, is_about, terms
from sqlparley.metrics.model import Attribute, Metric, SemanticModel
from sqlparley.metrics.query import Across, Aggregate, Arithmetic, Field, Format, Formula, Overall, Rate
from sqlparley.metrics.relations import children_of, parents_of
from sqlparley.question.composing.pieces import Figure, figure_of
from sqlparley.question.matching.concepts import concepts_in_name, concepts_in_question
from sqlparley.question.matching.names import words_in
from sqlparley.question.mentions import Rows


@lru_cache(maxsize=1024)
def fact_tables(model: SemanticModel, near: tuple[str, ...] = ()) -> list[tuple[str, float]]:
    """The tables that a question about the tables in `near` may be counting, each with its cost."""
    options = []
    for table in stored_tables(model) or list(model.things):
        thing, parents = model.things[table], parents_of(model, table)
        if all(other in parents for other in near) and not thing.is_calendar:
            is_a_line = thing.date is not None and thing.date.table != table and table not in near
            cost = 0.5 * bool(thing.label) + 0.4 * (thing.date is None) + 0.25 * is_a_line
            cost += 0.2 * sum(parents[other] for other in near) + 0.3 / len(parents)
            cost += 0.3 * is_about(thing.name.en, "mishap")
            options.append((table, cost))
    least = min((cost for _, cost in options), default=0)
    return sorted(((table, cost - least) for table, cost in options), key=lambda option: option[1])[:3]


def first_table(model: SemanticModel, near: tuple[str, ...]) -> list[str]:
    """The first of `near`, or else the main table. Empty where the model has no table of records."""
    return list(near[:1]) or [table for table, _ in fact_tables(model)[:1]]


def is_of_goods(column: Attribute) -> bool:
    """Whether its values may be the names of what is sold."""
    return column.role == "label" or "goods" in families_of(column.name.en.removesuffix("名称"))


@lru_cache(maxsize=1024)
def main_figures(model: SemanticModel, table: str) -> list[tuple[Figure, float]]:
    """What "biggest" or "how much" is likely about, for these things or their records."""
    options = []
    for place, other in enumerate([table, *children_of(model, table)][:4]):
        found = [(figure_of(each), oddness_of(each)) for each in model.attributes_of(other, "measure")]
        revenue = [metric for metric in model.metrics if metric.name.en in MAIN_METRICS]
        found += [(figure, 0.0) for figure in map(figure_of_metric, revenue) if figure.table == other]
        options += [(figure, cost + 0.25 * min(place, 2) + 0.02 * at) for at, (figure, cost) in enumerate(found)]
    return sorted(options, key=lambda option: option[1])[:3]


@lru_cache(maxsize=16)
def people_in(model: SemanticModel) -> list[tuple[Rows | Attribute, float]]:
    """The tables and columns that "who" may ask for, each with its cost."""
    found: list[tuple[Rows | Attribute, float]] = []
    for table, thing in model.things.items():
        if thing.label:
            is_named_so = any(_names_people(model.attribute(field).name.en) for field in thing.label)
            by_its_label = 0.2 if is_named_so else 0.7
            found.append((Rows(table), 0.0 if _names_people(thing.name.en) else by_its_label))
        columns = [each for each in model.attributes_of(table, "category", "text") if _names_people(each.name.en)]
        found += [(each, 0.1 + 0.2 * place + 0.2 * bool(thing.label)) for place, each in enumerate(columns)]
    return found


def _names_people(name: str) -> bool:
    """Whether a name stands for people: "customer name" does, and "customer type" doesn't."""
    last = re.sub(r" ?(name|姓名|名称)$", "", name).rpartition(" ")[2]
    families = {family for word in (last, last[-3:], last[-2:]) for family in families_of(word)}
    is_a_person = is_about(last if last.isascii() else last[-1:], "people") or name.endswith((" by", " to", "姓名"))
    return is_a_person or not families.isdisjoint(("customer", "staff", "supplier"))


@lru_cache(maxsize=1024)
def figures_about(model: SemanticModel, notion: str, near: tuple[str, ...]) -> list[tuple[Figure, float]]:
    """The figures that a word such as "cheapest" or "kg" may imply, in or beside the tables in `near`."""
    wanted, options = concepts_in_question(notion.lower()), []
    for attribute in model.attributes.values():
        if attribute.role != "measure" or attribute.hidden:
            continue
        name = f"{attribute.name.en} {attribute.unit}"
        shared = [
            wanted[key] + cost for w in words_in(name) for key, cost in concepts_in_name(w).items() if key in wanted
        ]
        if notion == "duration" and is_timed(attribute):
            shared.append(0.3)
        if is_about(notion, "timed") and not is_timed(attribute):
            continue
        if shared and min(shared) < 1.4:
            cost = 0.4 * min(shared) + 0.1 * is_about(name, "gross")
            options.append((figure_of(attribute), cost + _distance(model, attribute.field.table, near)))
    return sorted(options, key=lambda option: option[1])[:3]


@lru_cache(maxsize=1024)
def quantities_near(model: SemanticModel, near: tuple[str, ...]) -> list[tuple[Figure, float]]:
    """The columns that hold how many units each record is of."""
    options = []
    for table, cost in fact_tables(model, near):
        found = [each for each in model.attributes_of(table, "measure") if is_about(each.name.en, "quantity")]
        found.sort(key=lambda each: is_about(each.name.en, "deadline") or is_about(each.name.en, "unwanted"))
        options += [(figure_of(each), 0.5 * cost + 0.3 * place) for place, each in enumerate(found)]
    return options[:3]


def is_a_fraction(model: SemanticModel, figure: Figure) -> bool:
    return isinstance(figure.value, Field) and 0 < model.profile(figure.value).highest <= 1 and figure.usual == "avg"


def is_money(model: SemanticModel, figure: Figure) -> bool:
    return (model.attribute(figure.value).format if isinstance(figure.value, Field) else figure.format) == "money"


def is_timed(attribute: Attribute) -> bool:
    """Whether it holds a length of time, which an hourly rate doesn't."""
    name = f"{attribute.name.en} {attribute.unit}"
    return is_about(name, "timed") and attribute.format != "money" and {"rate", "per"}.isdisjoint(name.split())


def counterparts(model: SemanticModel, limit: Figure) -> list[tuple[Figure, float]]:
    """What a budget or a target is for: a measure that shares a word with it, or the main amount of its records."""
    if not isinstance(limit.value, Field):
        return []
    goal = model.attribute(limit.value)
    own = _terms_of(goal)
    options = []
    for table in [limit.table, *children_of(model, limit.table)]:
        for each in model.attributes_of(table, "measure"):
            is_alike = not own.isdisjoint(_terms_of(each))
            if each != goal and (is_alike or (is_about(goal.name.en, "goal") and each.format == goal.format)):
                is_for_spending = "budget" in own and is_about(each.name.en, "revenue")
                cost = 0.3 + 0.3 * (not is_alike) + 0.5 * oddness_of(each) + 0.4 * is_for_spending
                options.append((figure_of(each), cost))
    return options


def _terms_of(measure: Attribute) -> set[str]:
    return set(terms(" ".join(words_in(f"{measure.name.en} {measure.unit}"))))


def _distance(model: SemanticModel, table: str, near: Sequence[str]) -> float:
    if not near or table in near:
        return 0
    is_joined = any(table in parents_of(model, other) or other in parents_of(model, table) for other in near)
    return 0.4 if is_joined else 1.5


def figure_of_metric(metric: Metric) -> Figure:
    return figure_of_formula(metric.formula, metric.name.en, metric.format)


def figure_of_formula(formula: Formula, name: str = "", number_format: Format | None = None) -> Figure:
    table = next(iter(tables_in(formula)), "")
    if isinstance(formula, Aggregate) and formula == Aggregate("sum", table, formula.of):
        return Figure(table, formula.of, name=name, format=number_format)
    return Figure(table, formula=formula, name=name, format=number_format)


def tables_in(formula: object) -> list[str]:
    """Those whose rows a formula aggregates."""
    match formula:
        case Aggregate(table=table) | Rate(table=table):
            return [table]
        case Across(formula=inner) | Overall(formula=inner):
            return tables_in(inner)
        case Arithmetic(left=left, right=right):
            return list(dict.fromkeys([*tables_in(left), *tables_in(right)]))
    return []


def events_of(model: SemanticModel, table: str) -> list[Field]:
    """The dates on which something happened, as opposed to those on which it was due."""
    dates = model.attributes_of(table, "date")
    return [
        each.field
        for each in dates
        if not any(is_about(each.name.en, kind) for kind in ("aside", "deadline", "touched"))
    ]


def start_of(model: SemanticModel, table: str) -> Field | None:
    """When its things began. A delivery is dated by its end, which is empty until then, and began with its pickup."""
    own, events = model.things[table].date, events_of(model, table)
    return events[0] if own in events[1:] and model.has_blanks(own) else own
