"""Everything that a question can name, word by word: tables, columns, metrics, filters and the values of small sets."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from sqlparley.core.language import HAN, WORD
from sqlparley.metrics.amounts import amounts_of, main_amounts, oddness_of, record_numbers
from sqlparley.metrics.lexicon import families_of, is_about, terms
from sqlparley.metrics.model import Attribute, SemanticModel, Thing
from sqlparley.metrics.names import name_words, spelt_out, split_unit
from sqlparley.metrics.query import Field
from sqlparley.metrics.relations import relatives_of
from sqlparley.question.cues import FILLER, cues, idle_costs
from sqlparley.question.matching.concepts import ANY_RECORDS, MAIN_AMOUNT
from sqlparley.question.matching.dictionary import chinese_words
from sqlparley.question.mentions import Rows, Sense, Values
from sqlparley.sources.contract import ForeignKey

# The costs of leaving a word of a name unsaid.
LIGHT = 0.15
MODIFIER = 0.65
HEAD = 1.0
SECONDARY = 1.1
NEEDED = 3.0  # more than any match may cost

VIEW = 1.0  # added to each name in a view

# Words that people add to a column's name, by what the column is.
_ADDED = {
    "money": ("amount", "value"),
    "date": ("date", "time"),
    "category": ("type", "name"),
    "timed": ("time", "duration"),
    "flag": ("flag",),
    "key": ("number",),
}


@dataclass(frozen=True)
class Name:
    """`weights` has the cost of leaving out each word. One of the words at the places in `telling` must be said."""

    sense: Sense
    words: tuple[str, ...]
    weights: tuple[float, ...]
    telling: frozenset[int]
    cost: float = 0
    leading: frozenset[int] = frozenset()  # the places of words that may only come before the others
    may_be_coded: bool = True  # whether a short word of it may stand for a longer one
    is_translated: bool = True  # whether its Chinese is looked up in the dictionary, which takes a moment to load
    is_plural: bool = False  # whether it counts only in the plural: "claims" are records, and "fuel" isn't


def names_in(model: SemanticModel) -> Iterator[Name]:
    for table in model.catalog.tables:
        thing = model.things[table.name]
        cost = VIEW if table.kind == "view" or table.covered_by else 0.0
        if not thing.is_calendar:
            yield from _table_names(thing, model, cost)
        for attribute in model.attributes_of(table.name):
            if not thing.is_calendar or not is_about(attribute.name.en, "calendar"):  # periods come from the date
                yield from _column_names(attribute, thing, model, cost)
        yield from _implied_names(thing, model, cost)
    for amount, cost in main_amounts(model):
        yield _evenly(amount, (MAIN_AMOUNT,), HEAD, cost)
    for metric in model.metrics:
        for text in dict.fromkeys((metric.name.en, metric.name.zh, *metric.synonyms)):
            yield _whole(metric, text, -0.3 if metric.is_own else 0.1)
    for named in model.filters:
        for text in (named.name, *named.synonyms):
            yield _whole(named, text, -0.3)


def value_name(field: Field, value: str, cost: float, *, may_be_coded: bool) -> Name:
    words = words_in(value)
    weights = []
    telling = set()
    for at, word in enumerate(words):
        is_a_letter = len(word) == 1 and word.isascii()  # as in "plan A"
        is_grammar = idle_costs().get((word,)) == FILLER or (word.isascii() and len(word) <= 3 and (word,) in cues())
        is_slight = len(words) > 1 and is_grammar and not is_a_letter
        weights.append(0.1 if is_slight else 0.85)
        can_stand_alone = len(words) == 1 or len(word) > 1 or HAN.search(word)
        if can_stand_alone and not is_slight and not word.isdigit():
            telling.add(at)
    return Name(Values(field, (value,)), words, tuple(weights), frozenset(telling), cost, may_be_coded=may_be_coded)


def words_in(text: str) -> tuple[str, ...]:
    runs = [word.lower() for word in WORD.findall(text)]
    return tuple(word for run in runs for word in (chinese_words(run) if HAN.search(run) else [run]))


def _implied_names(thing: Thing, model: SemanticModel, cost: float) -> Iterator[Name]:
    """Any records may be called "transactions", a table's first category its "type", and an amount by its unit."""
    is_looked_up = thing.label and any(join.parent == thing.table for join in model.joins)
    if thing.date and not thing.is_calendar and not is_looked_up:
        records = next(iter(record_numbers(model, thing.table)), Rows(thing.table))
        yield _evenly(records, (ANY_RECORDS,), HEAD, cost + 0.35 + 0.3 * bool(thing.label))
    if not thing.label:
        for noun in _record_nouns(thing, model):
            yield replace(_evenly(Rows(thing.table), (noun,), NEEDED, cost + 0.7), is_plural=noun.isascii())
    own = words_in(thing.name.en)[-1:]
    near = [other for other, steps in relatives_of(model, thing.table).items() if 0 < steps <= 2]
    has_a_table_of_kinds = thing.label and any("kind" in families_of(model.things[each].name.en) for each in near)
    for place, category in enumerate([] if has_a_table_of_kinds else model.attributes_of(thing.table, "category")[:2]):
        yield _evenly(category, (*own, "type"), NEEDED, cost + 0.6 + 0.3 * place)
    in_units = [each for each in amounts_of(model, thing.table) if each.unit and each.format != "money"]
    for place, amount in enumerate(sorted(in_units, key=oddness_of)):
        yield _whole(amount, amount.unit, cost + 0.3 + 0.3 * place, is_translated=True)


def _record_nouns(thing: Thing, model: SemanticModel) -> list[str]:
    """Records that have a "claim cost" or a "claim status" are claims, unless the data has other claims."""
    taken = {term for each in model.things.values() for term in terms(each.name.en)}
    taken |= {terms(each.name.en)[-1] for each in model.attributes.values() if terms(each.name.en)}
    names = [words_in(each.name.en) for each in model.attributes_of(thing.table, "measure", "status", "category")]
    nouns = [words[0] for words in names if len(words) == 2 and is_about(words[1], "of a record")]
    amounts = ("secondary", "revenue", "quantity", "final")
    nouns = [noun for noun in nouns if not any(is_about(noun, kind) for kind in amounts)]
    return [noun for noun in dict.fromkeys(nouns) if taken.isdisjoint(terms(noun))]


def _table_names(thing: Thing, model: SemanticModel, cost: float) -> Iterator[Name]:
    """A sheet of "campaign stats" with a column of campaigns, or of orders with many rows for each, is not them."""
    rows = Rows(thing.table)
    repeated = [words_in(each.name.en) for each in model.attributes_of(thing.table, "category")]
    repeated += [_subject(each) for each in record_numbers(model, thing.table)]
    repeated = [words for words in repeated if words]
    parents = [model.things[join.parent].name.en for join in model.joins if join.table == thing.table]
    is_a_part = any(parent.rpartition(" ")[2] in thing.name.en for parent in parents)  # an "order" is no order line
    for words in dict.fromkeys([words_in(thing.name.en), _stored_words(thing.table)]):
        weights = [LIGHT if is_about(word, "filler") or is_about(word, "records") else MODIFIER for word in words]
        telling = frozenset(at for at, weight in enumerate(weights) if weight > LIGHT or len(words) == 1)
        if words[:1] == ("sales",) and is_about(words[-1], "sale") and len(words) == 2:  # a "sales order" is an order
            weights[0], telling = LIGHT, telling - {0}
        is_a_column = any(set(terms(" ".join(each))) <= set(terms(" ".join(words))) for each in repeated)
        weights = [0.9 if weight == LIGHT and is_a_part else weight for weight in weights]
        yield Name(rows, words, tuple(weights), telling, cost + 0.9 * is_a_column + 1.0 * _only_links(thing, model))
    for synonym in thing.synonyms:
        yield _whole(rows, synonym, -0.3)
    if len(thing.key) == 1 and (subject := _subject(model.attribute(thing.key[0]))):
        yield _evenly(rows, subject, MODIFIER, cost + 0.1)


def _only_links(thing: Thing, model: SemanticModel) -> bool:
    """Whether it is a table such as `film_category`, which is named for the two that it links and says no more."""
    parents = [model.things[join.parent].name.en for join in model.joins if join.table == thing.table]
    own = [each for each in model.attributes_of(thing.table) if not is_about(each.name.en, "touched")]
    is_named_for_them = set(terms(thing.name.en)) <= set(terms(" ".join(parents)))
    return len(parents) == 2 and is_named_for_them and all(each.role == "key" for each in own)


def _column_names(attribute: Attribute, thing: Thing, model: SemanticModel, cost: float) -> Iterator[Name]:
    field = attribute.field
    join = next((join for join in model.joins if (join.table, join.columns) == (field.table, (field.column,))), None)
    if join:
        yield from _role_names(attribute, join, model, cost)
    elif attribute.role == "key" and field not in thing.key and (subject := _subject(attribute)):
        yield _evenly(attribute, subject, MODIFIER, cost + 0.25)
    wordings = [_stored_words(split_unit(field.column)[0])]
    is_read_as_stored = HAN.search(field.column) and field.column.startswith(attribute.name.en)
    if not is_read_as_stored:
        wordings.append(words_in(attribute.name.en))
    if " / " in field.column:  # "Queue / Topic" is either
        wordings += [_stored_words(part) for part in field.column.split(" / ")]
    is_key = join is not None or field in thing.key
    for words in dict.fromkeys(wordings):
        yield _column_name(attribute, words, words_in(thing.name.en), is_key, cost)
    if (field,) == thing.key and not thing.label:  # "order number"
        yield _evenly(attribute, (*words_in(thing.name.en)[-1:], "number"), NEEDED, cost + 0.2)
    for synonym in (*attribute.synonyms, *_given_names(attribute, model)):
        yield _whole(attribute, synonym, -0.3)


def _role_names(key: Attribute, join: ForeignKey, model: SemanticModel, cost: float) -> Iterator[Name]:
    """A key called "manager" gives that name to the employees that it leads to."""
    role = _subject(key)
    parent = terms(model.things[join.parent].name.en)
    if key.role == "date" or not role or terms(" ".join(role)) == parent:
        return
    alike = [other for other in model.joins if (other.table, other.parent) == (join.table, join.parent)]
    is_one_of_several = join.parent == join.table or len(alike) > 1
    rows = Rows(join.parent, f"{key.field.table}.{key.field.column}" if is_one_of_several else "")
    weights = tuple(LIGHT if set(terms(word)) <= set(parent) else MODIFIER for word in role)
    yield Name(rows, role, weights, frozenset(range(len(role))), cost + 0.1)


def _column_name(
    attribute: Attribute, words: Sequence[str], of_thing: Sequence[str], is_key: bool, cost: float
) -> Name:
    """The table's own name, and a word such as "amount", may be said with it."""
    weights, telling = _weighed(attribute, words, of_thing, is_key)
    before = [word for word in of_thing if word not in words]
    unit = [] if attribute.role == "flag" else [word for word in words_in(attribute.unit) if not word.isdigit()]
    after = [word for word in (*unit, *_added_words(attribute)) if word not in words]
    weights += [0.0] * (len(before) + len(after))
    leading = frozenset(range(len(words), len(words) + len(before)))
    return Name(attribute, (*words, *before, *after), tuple(weights), frozenset(telling), cost, leading)


def _weighed(
    attribute: Attribute, words: Sequence[str], of_thing: Sequence[str], is_key: bool
) -> tuple[list[float], set[int]]:
    """The cost of leaving out each word of a column's name, and the places of those that tell it from others."""
    places = set(range(len(words)))
    own = set(terms(" ".join(map(spelt_out, of_thing))))
    light = {at for at in places if is_about(spelt_out(words[at]), "light")}
    of_its_table = {at for at in places if set(terms(spelt_out(words[at]))) <= own}
    heavy = places - light - of_its_table
    weights = [_heavy_weight(attribute, words, at) if at in heavy else LIGHT for at in range(len(words))]
    if is_key or attribute.role == "label":  # "customer" alone is the thing, and not its key or its name
        return weights, (light if is_key else light | heavy) or places
    if heavy:
        unit_at = words.index("per") if "per" in words[1:] else len(words)  # "tonnes" are no price per tonne
        return weights, {at for at in light | heavy if words[at] != "unit" and at < unit_at}
    light_weight = LIGHT
    if attribute.role == "date" and len(words) > 1:  # "orders" are seldom the order date
        light_weight = 0.6
    elif attribute.role != "date" and of_its_table:
        light_weight = 0.5
    return [light_weight if at in light else LIGHT for at in range(len(words))], places


def _heavy_weight(attribute: Attribute, words: Sequence[str], at: int) -> float:
    if len(words) > 1 and attribute.role == "measure" and is_about(spelt_out(words[at]), "secondary"):
        return SECONDARY  # "amount" is seldom the discount amount
    is_last = at == len(words) - 1
    return HEAD if is_last and attribute.role != "flag" else MODIFIER


def _added_words(attribute: Attribute) -> tuple[str, ...]:
    if attribute.role == "measure" and is_about(f"{attribute.name.en} {attribute.unit}", "timed"):
        return _ADDED["timed"]
    if attribute.role == "measure" and attribute.format != "money":
        return ("quantity", "score")
    return _ADDED.get("money" if attribute.role == "measure" else attribute.role, ())


def _given_names(attribute: Attribute, model: SemanticModel) -> list[str]:
    place = (attribute.field.table, attribute.field.column)
    return [each.name for each in model.corrections.namings if each.name and (each.table, each.column) == place]


def _subject(key: Attribute) -> tuple[str, ...]:
    return tuple(word for word in words_in(key.name.en) if not is_about(word, "light"))


def _stored_words(name: str) -> tuple[str, ...]:
    return tuple(word for part in name_words(name) for word in words_in(part))


def _whole(sense: Sense, text: str, cost: float, is_translated: bool = False) -> Name:
    """A name that must be said in full."""
    words = tuple(word.lower() for word in WORD.findall(text))
    return replace(_evenly(sense, words, NEEDED, cost), is_translated=is_translated)


def _evenly(sense: Sense, words: tuple[str, ...], weight: float, cost: float) -> Name:
    """A name whose words all weigh the same."""
    return Name(sense, words, (weight,) * len(words), frozenset(range(len(words))), cost)
