"""Clauses that a reading can do without: "my boss wants this by Friday", or a sentence that says what to show.

A clause whose wording gives its role is always set aside. Any other may be, at a cost.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, groupby, zip_longest

from sqlparley.core.language import Text
from sqlparley.metrics.model import Attribute, Metric, SemanticModel
from sqlparley.metrics.parts import find_all
from sqlparley.metrics.query import Aggregate, Arithmetic, Field
from sqlparley.question.clauses import Clause, Stretch, clauses_of, is_a_joint, is_plainly, names_something, narrows
from sqlparley.question.exclusions import excluded_in, with_exclusions
from sqlparley.question.formulas import Spelt, spelt_value
from sqlparley.question.mentions import Cue, Meaning, Mention, Sense, Values
from sqlparley.question.story import from_the_story
from sqlparley.question.times import Time

MOST_COST = 3.5
MARKED = 0.05  # the cost of leaving out a clause whose role is known

_CLAUSE_ENDS = set(".?!;:,()。—–")
_SENTENCE_ENDS = set(".?!;()。")
_GRAMMAR = ("of", "in", "with", "is", "and", "to", "stop", "back", "which", "list", "only", "also", "open", "close")
_QUESTIONS = ("which", "count", "how much", "rate", "list")
_ASKING = ("count", "how much", "function", "rate", "by", "every", "rank", "not", "compare")
_TRANSFORMS = ("running", "growth", "rate", "moving", "streak", "out of")


def marked_asides(text: str, cut: Stretch, model: SemanticModel) -> list[Mention]:
    """Mentions that take the place of all that they overlap."""
    clauses = with_exclusions(clauses_of(text, cut))
    request = [mention for clause in clauses if clause.role == "request" for mention in clause.mentions]
    found = [aside for clause in clauses for aside in _set_aside(text, clause, request)]
    return _with_spelt_value(text, cut, found, model)


def _set_aside(text: str, clause: Clause, request: Stretch) -> Iterator[Mention]:
    """What a clause adds to the request stays in it."""
    mentions = clause.mentions
    if clause.role == "shown":
        yield from (_aside(text, each, "shown") for each in _items(mentions) if not _reshapes(each, request))
    elif clause.role == "background":
        yield from _but_for(text, clause, {each: kept for each in mentions if (kept := from_the_story(each, request))})
    elif clause.role == "exclusion":
        yield from _but_for(text, clause, excluded_in(mentions))
    elif _reshapes_it(clause, request) or (clause.role == "definition" and _defines_a_condition(mentions)):
        return
    elif clause.role == "widening" and not any(is_plainly(each, "only") for each in mentions[:3]):
        yield _aside(text, mentions, clause.role)
    elif clause.role == "order" and _names_the_figure(mentions, request):
        return
    elif clause.role not in ("request", "widening") and (before := mentions[: _condition_at(mentions)]):
        yield _aside(text, before, clause.role)


def _defines_a_condition(mentions: Stretch) -> bool:
    """As "a long stay is seven nights or more" does, which no reading can do without."""
    return any(is_plainly(each, "compare", "bound") for each in mentions)


def _aside(text: str, parts: Stretch, role: str, cost: float = MARKED) -> Mention:
    start, end = parts[0].start, parts[-1].end
    return Mention(start, end, text[start:end], (), cost, tuple(parts), role)


def _items(mentions: Stretch) -> Iterator[Stretch]:
    starts = [at for at, each in enumerate(mentions) if at == 0 or (is_a_joint(each) and at > 1)]
    return (mentions[start:end] for start, end in zip_longest(starts, starts[1:]))


def _reshapes(item: Stretch, request: Stretch) -> bool:
    """Whether an item of a list to show is more than a further column, as "the running total" is."""
    kinds = [kind for kind in _TRANSFORMS if any(is_plainly(each, kind) for each in item)]
    is_transformed = any(is_plainly(each, *_TRANSFORMS, "versus", "difference") for each in request)
    is_transformed = is_transformed or any(getattr(each.sense, "format", "") == "percent" for each in request)
    if any(is_plainly(each, "every", "unit") for each in request):  # beside periods, 累计 is a running total
        kinds += ["running" for part in item for each in part.meanings if each.sense == Cue("running")]
    has_no_figure = not any(_is_a_figure(each) or is_plainly(each, "count", "rank", "list") for each in request)
    is_the_figure = has_no_figure and any(is_plainly(each, "by", "every") for each in request)
    is_counted = has_no_figure and any(is_plainly(each, "count", "how much") for each in item)
    is_counted = is_counted and not any(is_plainly(each, "compare", "bound", "streak") for each in request)
    return (bool(kinds) and not is_transformed) or (is_the_figure and any(map(_is_a_figure, item))) or is_counted


def _reshapes_it(clause: Clause, request: Stretch) -> bool:
    """As "in percent" and "with a running total from zero" do, unless the request is for such a thing anyway."""
    kinds = {"format": ("rate", "out of"), "widening": ("running",)}.get(clause.role, ())
    return any(is_plainly(each, *kinds) for each in clause.mentions) and _reshapes(clause.mentions, request)


def _names_the_figure(order: Stretch, request: Stretch) -> bool:
    return any(map(_is_a_figure, order)) and not any(map(_is_a_figure, request))


def _is_a_figure(mention: Mention) -> bool:
    sense = mention.sense
    return isinstance(sense, Metric) or (isinstance(sense, Attribute) and sense.role == "measure")


def _condition_at(mentions: Stretch) -> int:
    """Where a condition begins in a clause that is mainly something else: "…, on completed bookings"."""
    for at, mention in enumerate(mentions):
        following = [each for each in mentions[at + 1 :] if each.sense][:3]
        if is_plainly(mention, "not", "only", "in") and any(map(narrows, following)):
            return at
    return len(mentions)


def _but_for(text: str, clause: Clause, kept: dict[Mention, Mention]) -> Iterator[Mention]:
    """Sets the clause aside, but for some mentions, each of which gives way to another."""
    for is_kept, run in groupby(clause.mentions, key=lambda mention: mention in kept):
        if is_kept:
            yield from (kept[mention] for mention in run)
        else:
            yield _aside(text, list(run), clause.role)


def _with_spelt_value(text: str, cut: Stretch, asides: list[Mention], model: SemanticModel) -> list[Mention]:
    """A formula is the meaning of the request's words for money, or else a figure by itself."""
    spelt = spelt_value(cut, model)
    if not spelt:
        return asides
    metric = _as_a_metric(spelt, model)
    clause = _clause_around(cut, spelt.start, spelt.end)
    set_aside = [*clause, *chain.from_iterable(aside.parts for aside in asides)]
    named = [each for each in cut if each not in set_aside and _may_be_money(each)]
    meant = (Meaning(metric),)
    if named:
        amounts = [each for each in named if each.sense == named[0].sense and not _is_compound(each.sense)]
        kept = [_aside(text, clause, "formula"), *(replace(each, meanings=meant, idle_cost=None) for each in amounts)]
    else:
        start, end = cut[spelt.start].start, cut[spelt.end - 1].end
        kept = [Mention(start, end, text[start:end], meant)]
    return [*kept, *(each for each in asides if each.end <= kept[0].start or each.start >= kept[0].end)]


def _as_a_metric(spelt: Spelt, model: SemanticModel) -> Metric:
    """The data's own, where one adds up the same columns."""
    fields = set(find_all(spelt.value, Field))
    totals = (each for each in model.metrics if isinstance(each.formula, Aggregate))
    known = next((each for each in totals if set(find_all(each.formula, Field)) == fields), None)
    return known or Metric(Text("", ""), Aggregate("sum", spelt.table, spelt.value), "money")


def _is_compound(sense: Sense | None) -> bool:
    """A profit or an average is more than the product that its definition mentions."""
    formula = sense.formula if isinstance(sense, Metric) else None
    worked_out = formula.of if isinstance(formula, Aggregate) else formula
    return isinstance(worked_out, Arithmetic) and worked_out.operator != "*"


def _clause_around(cut: Stretch, start: int, end: int) -> Stretch:
    """From the mark before a formula to the mark or the condition after it. In the first clause, just the formula."""
    marks = [at for at, each in enumerate(cut) if each.text in _CLAUSE_ENDS]
    first = max((at for at in marks if at < start), default=start)
    if any(is_plainly(each, "by", "every", "rank") or narrows(each) for each in cut[first:start]):
        first = start
    last = min((at for at in marks if at >= end), default=len(cut))
    return cut[first : end + _condition_at(cut[end:last])] if first < start else cut[start:end]


def _may_be_money(mention: Mention) -> bool:
    likely = [each.sense for each in mention.meanings if each.cost <= mention.cost + 0.5]
    is_worded_otherwise = isinstance(mention.sense, Cue | Time | Values)
    return not is_worded_otherwise and any(getattr(sense, "format", "") == "money" for sense in likely)


def possible_asides(text: str, cut: Stretch) -> Iterator[Mention]:
    """Leaving a clause out costs more the more it says that is new."""
    first_asking = next((each for each in cut if isinstance(each.sense, Cue) and each.sense.kind in _QUESTIONS), None)
    for marks in (_CLAUSE_ENDS, _SENTENCE_ENDS):
        for clause in _split(cut, marks):
            rest = [mention for mention in cut if mention not in clause]
            if len(clause) > 1 and any(map(names_something, rest)):
                cost = 0.5 + sum(_news(mention, rest) for mention in clause) + 1.5 * (first_asking in clause)
                if cost <= MOST_COST and not _is_a_condition(clause):
                    yield _aside(text, clause, "", cost)


def _is_a_condition(clause: Stretch) -> bool:
    """Such as "without refunds" or "with at least 20 reviews"."""
    is_negated = any(is_plainly(each, "not", "only") for each in clause) and any(map(narrows, clause))
    is_bounded = any(is_plainly(each, "compare", "bound") for each in clause) and any(map(names_something, clause))
    return is_negated or is_bounded or (is_plainly(clause[0], "by") and any(map(names_something, clause)))


def _split(cut: Sequence[Mention], marks: set[str]) -> list[list[Mention]]:
    clauses: list[list[Mention]] = [[]]
    for mention, following in zip_longest(cut, cut[1:]):
        is_a_dash = mention.text == "-" and following is not None and following.start > mention.end
        if mention.text in marks or mention.is_aside or (is_a_dash and "," in marks):
            clauses.append([])
        else:
            clauses[-1].append(mention)
    return clauses


def _news(mention: Mention, rest: Sequence[Mention]) -> float:
    sense = mention.sense
    if sense is None:
        return 0.4 * mention.is_unknown
    if any(sense == each.sense for other in rest for each in other.meanings[:3]):
        return 0.05
    if isinstance(sense, Cue):
        if sense.kind in _GRAMMAR:
            return 0.0
        return 1.2 if sense.kind in _ASKING else 0.6
    weight = 2.2 if isinstance(sense, Values | Time) else 0.9
    return max(weight * (1 - mention.cost / 1.3), 0.25)
