"""The filters of a question as conditions on the rows that are measured."""

from dataclasses import replace
from itertools import combinations

from sqlparley.metrics.lexicon import is_about
from sqlparley.metrics.model import SemanticModel
from sqlparley.metrics.parts import find_all
from sqlparley.metrics.query import Condition, OneOf, Related
from sqlparley.metrics.relations import parents_of, relatives_of
from sqlparley.question.composing.draft import DeadEndError, Draft
from sqlparley.question.composing.parts import Parts
from sqlparley.question.composing.pieces import Filter


def conditions_of(draft: Draft, parts: Parts, table: str) -> tuple[Condition, ...]:
    conditions = [condition for each in parts.filters for condition in _from(draft, each, table)]
    draft.charge("contradiction", 2.0 * any(_contradict(*pair) for pair in combinations(conditions, 2)))
    return tuple(dict.fromkeys([*conditions, *_from_context(draft, parts, table)]))


def _contradict(one: Condition, other: Condition) -> bool:
    if not (isinstance(one, OneOf) and isinstance(other, OneOf)) or one.field != other.field:
        return False
    share_a_value = not set(one.values).isdisjoint(other.values)
    if one.negated == other.negated:
        return not (share_a_value or one.negated)
    kept, dropped = (other, one) if one.negated else (one, other)
    return set(kept.values) <= set(dropped.values)


def _from(draft: Draft, each: Filter, table: str) -> list[Condition]:
    """A filter's conditions for `table`. "Customers who didn't buy tea" have no such order, whatever else they have."""
    model = draft.model
    if not each.table or each.table in parents_of(model, table):
        return [replace(c, of="") if isinstance(c, Related) and c.of == table else c for c in each.conditions]
    if each.table not in relatives_of(model, table):
        raise DeadEndError
    draft.charge("filter on related rows", 0.3)
    if len(each.conditions) == 1 and isinstance(only := each.conditions[0], OneOf) and only.negated:
        if all(is_about(str(value), "void") for value in only.values):  # which only says what counts as an order
            return [only]
        return [Related(each.table, (replace(only, negated=False),), negated=True)]
    return list(each.conditions)


def _from_context(draft: Draft, parts: Parts, table: str) -> list[Condition]:
    """A table that is named and otherwise unused asks that there be rows in it: "customers who ordered"."""
    model = draft.model
    related = {found.table for each in parts.filters for found in find_all(each.conditions, Related)}
    used = {table, *parts.tables(), *related}
    used.update(each.table for each in (parts.date, parts.subject) if each)
    conditions: list[Condition] = []
    for rows in parts.context:
        if any(rows.table in parents_of(model, other) for other in related):  # "not enrolled in any course"
            continue
        if rows.via:
            draft.charge("unused role", 1.0)
        elif rows.table in used or _leads_to_a_used_table(model, rows.table, table, used):
            continue
        elif rows.table in parents_of(model, table):
            draft.charge("unused table", 0.4 + 0.6 * bool(model.things[rows.table].label))
        elif rows.table in relatives_of(model, table):
            draft.charge("rows that must exist", 0.5)
            conditions.append(Related(rows.table))
        else:
            draft.charge("unused table", 2.0)
    return conditions


def _leads_to_a_used_table(model: SemanticModel, named: str, measured: str, used: set[str]) -> bool:
    """Whether the joins from the measured table may pass through the named one anyway."""
    above = parents_of(model, measured)
    targets = used if named in above else used.difference(above)
    return any(other in parents_of(model, named) for other in targets)
