"""Clauses that only name what is to be left out: "cancelled or refunded orders shouldn't count"."""

from collections.abc import Sequence
from dataclasses import replace

from sqlparley.question.clauses import Clause, Stretch, is_a_joint, is_plainly
from sqlparley.question.mentions import EXCLUDED, Cue, Meaning, Mention, Values
from sqlparley.question.numbers import Quantity
from sqlparley.question.times import Time

LOOSEST_VALUE = 1.1

_OF_A_REQUEST = ("by", "every", "rank", "missing", "only", "compare", "function", "how much", "rate", "including")


def with_exclusions(clauses: Sequence[Clause]) -> list[Clause]:
    """Gives them their role, and marks their values. All else in them is beside the point."""
    found: list[Clause] = []
    for clause in clauses:
        if found and _leaves_them_out(clause.mentions) and excluded_in((*found[-1].mentions, *clause.mentions)):
            clause = Clause("request", (*found.pop().mentions, *clause.mentions))
        is_one_of_several = len(clause.mentions) < sum(len(each.mentions) for each in clauses)
        if is_one_of_several and clause.role not in ("background", "widening") and excluded_in(clause.mentions):
            clause = replace(clause, role="exclusion")
        found.append(clause)
    return found


def excluded_in(clause: Stretch) -> dict[Mention, Mention]:
    """Each mention of a value, with the one that replaces it. Empty unless all are of one column."""
    values = {each: meanings for each in clause if (meanings := _as_a_value(each))}
    fields = [{each.sense.field for each in meanings if isinstance(each.sense, Values)} for meanings in values.values()]
    if not values or not set.intersection(*fields) or not _excludes(clause, list(values)):
        return {}
    return {each: replace(each, meanings=meant, idle_cost=None, role=EXCLUDED) for each, meant in values.items()}


def _as_a_value(mention: Mention) -> tuple[Meaning, ...]:
    most = min(mention.cost + 0.5, LOOSEST_VALUE)
    return tuple(each for each in mention.meanings if isinstance(each.sense, Values) and each.cost <= most)


def _excludes(clause: Stretch, values: Stretch) -> bool:
    """A word for leaving out opens the clause, or one such as "don't count" follows its values."""
    if any(isinstance(each.sense, Time | Quantity) or is_plainly(each, *_OF_A_REQUEST) for each in clause):
        return False
    said = [each for each in clause if (each.sense or _can_be(each, "except")) and not is_a_joint(each)]
    earlier = [each for each in clause if each.end <= values[0].start]
    later = [each for each in clause if each.start >= values[-1].end]
    opens_it = any(_can_be(each, "except") and each in earlier for each in said[:2])
    opens_it = opens_it or (said[0].text == "not" and said[1:2] != values[:1] and said[0] in earlier)
    negations = sum(is_plainly(each, "not") for each in earlier)
    if opens_it:
        return negations <= 1
    asks = any(is_plainly(each, "which", "count", "list") for each in earlier)
    return not asks and any(_can_be(each, "after") for each in later) and not negations


def _leaves_them_out(clause: Stretch) -> bool:
    """As "so leave them out" does, after a clause that names them."""
    return any(_can_be(each, "after") for each in clause) and not any(map(_as_a_value, clause))


def _can_be(mention: Mention, detail: str) -> bool:
    return any(each.sense == Cue("not", detail) for each in mention.meanings)
