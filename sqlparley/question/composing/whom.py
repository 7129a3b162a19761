"""What "who", "where" and "why" ask for, and the role in which a place is meant: "from Dublin to Paris"."""

from dataclasses import replace
from itertools import pairwise

from sqlparley.metrics.lexicon import families_of, is_about
from sqlparley.metrics.model import Attribute, SemanticModel
from sqlparley.metrics.relations import relatives_of
from sqlparley.question.composing.defaults import people_in
from sqlparley.question.composing.draft import Draft, Item
from sqlparley.question.composing.senses import PER_JOIN, table_of
from sqlparley.question.mentions import Cue, Rows

_FAMILIES = {"where": {"site", "area"}, "why": {"cause"}, "goods": {"goods"}}  # what each word asks for


def find_whom(draft: Draft) -> None:
    for cue in draft.each("with"):
        follows_a_noun = draft.before(cue, "rows, column, value, unknown, back, count, which", over="and, time, in, of")
        draft.charge("who after no one", 1.5 * (cue.text == "who" and not follows_a_noun))
    for cue in draft.each("which"):
        if cue.sense.detail == "who" and not any(_is_people(draft, item) for item in draft.each("rows", "column")):
            _who(draft, cue)
        elif cue.sense.detail in _FAMILIES:
            _one_of_a_family(draft, cue, _FAMILIES[cue.sense.detail])
    for cue in draft.each("rank"):
        has_a_subject = any(not draft.before(item, "by") for item in draft.each("rows", "column"))
        if cue.sense.about == "sales" and not has_a_subject:
            _one_of_a_family(draft, cue, _FAMILIES["goods"])
    for cue in draft.each("which", "by"):
        if cue.text.endswith(("类", "种")) and (noun := draft.after(cue, "rows")):
            _kind_of(draft, cue, noun)
    for item in draft.each("value", "column"):
        _role(draft, item)


def _kind_of(draft: Draft, cue: Item, noun: Item) -> None:
    """哪类问题 asks for a category of the things, and 每种零件 may ask for each of them."""
    kinds = [each for each in draft.model.attributes_of(noun.sense.table, "category") if _is_of(each.name.en, {"kind"})]
    may_mean_each = draft.model.things[noun.sense.table].label and cue.text.endswith("种")
    yes, no = (0.6, 0.0) if may_mean_each else (0.0, 0.8)
    if kinds and draft.decide("their kind", yes, no):
        draft.insert(cue, "column", kinds[0])


def _is_people(draft: Draft, item: Item) -> bool:
    """Things that only have a name may be, unless the question names the one that it means."""
    cost = dict(people_in(draft.model)).get(item.sense)
    if cost is None or item.kind == "column":
        return cost is not None
    label = draft.model.things[item.sense.table].label
    return not any(each.sense.field in label for each in draft.each("value"))


def _who(draft: Draft, cue: Item) -> None:
    """Someone who is named in the question is seldom the answer."""
    model = draft.model
    tables = {table_of(item.sense) for item in draft.items} - {""}
    named = {item.sense.field for item in draft.each("value")}
    is_staffed = any(is_about(mention.text, "staffed") for mention in draft.mentions)
    words = [mention.text.lower() for mention in draft.mentions]
    is_an_outsider = any(is_about(verb, "paid") and whom == "us" for verb, whom in pairwise(words))
    options: list[tuple[Rows | Attribute | None, float]] = [(None, 0.9)]
    for people, cost in people_in(model):
        steps = relatives_of(model, table_of(people))
        if tables <= steps.keys():
            fields = model.things[people.table].label if isinstance(people, Rows) else (people.field,)
            distance = min((steps[table] for table in tables), default=0)
            name = model.things[people.table].name.en if isinstance(people, Rows) else people.name.en
            cost += 0.5 * (is_staffed and not _is_of(name, {"staff"}))
            cost += 0.3 * _is_of(name, {"supplier"}) + 0.6 * (is_an_outsider and _is_of(name, {"staff"}))
            options.append((people, cost + PER_JOIN * distance + 1.0 * (not named.isdisjoint(fields))))
    if people_meant := draft.choose("who", options):
        draft.insert(cue, "rows" if isinstance(people_meant, Rows) else "column", people_meant)


def _one_of_a_family(draft: Draft, cue: Item, families: set[str]) -> None:
    options: list[tuple[Rows | Attribute | None, float]] = [(None, 1.5)]
    for table, thing in draft.model.things.items():
        if thing.label and _is_of(thing.name.en, families):
            options.append((Rows(table), 0.0))
        columns = draft.model.attributes_of(table, "category", "text")
        options += [(each, 0.2) for each in columns if _is_of(each.name.en, families)]
    if meant := draft.choose("unnamed subject", options):
        draft.insert(cue, "rows" if isinstance(meant, Rows) else "column", meant)
        if cue.sense.detail == "why":
            draft.insert(cue, "by", Cue("by"))


def _is_of(name: str, families: set[str]) -> bool:
    last = name.removesuffix("名称").removesuffix(" name").rpartition(" ")[2]
    return any(not families.isdisjoint(families_of(word)) for word in (last, last[-2:]))


def _role(draft: Draft, item: Item) -> None:
    """Where several keys lead to the item's table, the words beside it say which."""
    keys = _keys_to(draft.model, item.sense.field.table)
    if len(keys) < 2:
        return
    near = draft.before(item, "rows", over="of, is, in") or draft.after(item, "rows", over="of, is")
    if near and near.sense.via in keys:
        via = near.sense.via
        draft.remove(near)
    else:
        direction = direction_before(draft, item)
        said = [key for key, name in keys.items() if direction and is_about(name, direction)]
        options = [(key, 0.0 if key in said else 0.2 + 0.2 * place + bool(said)) for place, key in enumerate(keys)]
        via = draft.choose("role", options)
    item.sense = replace(item.sense, field=replace(item.sense.field, via=via))


def direction_before(draft: Draft, item: Item) -> str:
    cue = draft.before(item, "in, to")
    if cue and cue.kind == "to":
        return "destination"
    return "origin" if (cue and cue.sense.detail == "from") or draft.after(item, "to") else ""


def _keys_to(model: SemanticModel, table: str) -> dict[str, str]:
    """The keys of the one table that has several to this one, each with its readable name."""
    joins = [join for join in model.joins if join.parent == table and join.table != table]
    several = [join for join in joins if sum(other.table == join.table for other in joins) > 1]
    names = {(each.field.table, each.field.column): each.name.en for each in model.attributes.values()}
    return {f"{join.table}.{join.columns[0]}": names[join.table, join.columns[0]] for join in several}
