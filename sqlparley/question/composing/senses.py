"""Chooses a sense for each mention. Senses in tables near each other go together."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from sqlparley.core.language import HAN
from sqlparley.metrics.amounts import record_numbers
from sqlparley.metrics.lexicon import is_about, notions_of
from sqlparley.metrics.model import Attribute, Metric, NamedFilter
from sqlparley.metrics.relations import relatives_of
from sqlparley.question.composing.defaults import tables_in
from sqlparley.question.composing.draft import Draft, Item
from sqlparley.question.cutting import MOST_CUTS, cost_of_having
from sqlparley.question.mentions import EXCLUDED, UNKNOWN_VERB, Cue, Meaning, Mention, Quoted, Rows, Sense, Values
from sqlparley.question.numbers import Quantity
from sqlparley.question.times import Time

PER_JOIN = 0.15
NOT_JOINED = 1.5
SHORT = 7  # mentions
WIDEST = 2.3  # between the likeliest option and the last that is tried

_KINDS = {Rows: "rows", Metric: "metric", NamedFilter: "named", Values: "value", Quantity: "number"}
_KINDS |= {Time: "time", Quoted: "quoted"}
_PASSED = ("of", "is", "with", "in", "versus", "or", "back")
_ROLE_KINDS = {"date": "date", "flag": "flag", "measure": "measure"}


class _Option(NamedTuple):
    meaning: Meaning
    table: str
    fit: float  # with the neighbouring mentions


class _Prepared(NamedTuple):
    """What every draft of one cut needs."""

    options: list[list[_Option]]  # for each mention
    order: list[int]  # in which the mentions choose
    is_chinese: bool


def choose_senses(draft: Draft) -> None:
    """Makes the draft's items. Mentions that can be in the fewest tables choose first, and so guide the others."""
    prepared = _prepared(draft.mentions)
    chosen: dict[int, Sense | None] = {}
    tables = _previous_tables(draft)
    named: list[Sense] = []
    for at in prepared.order:
        sense = chosen[at] = _choose(draft, draft.mentions[at], prepared.options[at], tables, named)
        if sense and (table := table_of(sense)):
            tables.add(table)
            named.append(sense)
    for at, mention in enumerate(draft.mentions):
        sense = chosen[at]
        draft.senses.append((mention, sense))
        if sense:
            if mention.role == EXCLUDED:
                draft.items.append(Item("not", Cue("not", "except"), mention))
            meant = _record_number(draft, mention, sense) or sense
            draft.items.append(Item(kind_of(meant), meant, mention))
        elif mention.may_matter:
            draft.items.append(Item("unknown", None, mention))
    draft.is_chinese = prepared.is_chinese


@lru_cache(maxsize=4 * MOST_CUTS)
def _prepared(mentions: tuple[Mention, ...]) -> _Prepared:
    options = []
    for at, mention in enumerate(mentions):
        beside = _neighbours(mentions, at) if len(mention.meanings) > 1 else []
        owner = _owner(mentions[at + 1 :])
        fits = [_fit(each.sense, beside) + 0.5 * _belongs_to(each.sense, owner) for each in mention.meanings]
        pairs = zip(mention.meanings, fits, strict=True)
        options.append([_Option(each, table_of(each.sense), fit) for each, fit in pairs])
    order = sorted(range(len(mentions)), key=lambda at: len({each.table for each in options[at]}))
    return _Prepared(options, order, _has_chinese_order(mentions))


def _owner(later: Sequence[Mention]) -> Sense | None:
    """The members in "the names and join dates of the members", seen from any of those columns."""
    said = [each for each in later if each.sense and not isinstance(each.sense, Attribute | Values)]
    said = [each for each in said if each.sense != Cue("and")]
    return said[1].sense if len(said) > 1 and said[0].text.lower() == "of" else None


def _belongs_to(sense: Sense, owner: Sense | None) -> bool:
    return isinstance(sense, Attribute) and sense.role != "measure" and Rows(sense.field.table) == owner


def _has_chinese_order(mentions: Sequence[Mention]) -> bool:
    """Judged by the words that shape the question, since its names may be in the other language."""
    texts = [mention.text for mention in mentions if not mention.meanings or isinstance(mention.sense, Cue)]
    if not any(text.isalnum() for text in texts):
        texts = [mention.text for mention in mentions]
    shaping = "".join(texts)
    characters = len("".join(HAN.findall(shaping)))
    return 3 * characters > sum(map(str.isalpha, shaping))


def _record_number(draft: Draft, mention: Mention, sense: Sense) -> Attribute | None:
    """In an export with a row for each line, "orders" are its order numbers, and never its rows."""
    is_of_rows = isinstance(sense, Rows) or (isinstance(sense, Attribute) and sense.role == "date")
    last_word = mention.text.lower().rpartition(" ")[2]
    if not is_of_rows or not is_about(last_word, "sale") or last_word.endswith(("ed", "ing", "日期", "时间")):
        return None
    return next(iter(record_numbers(draft.model, table_of(sense))), None)


def table_of(sense: Sense | None) -> str:
    match sense:
        case Rows(table):
            return table
        case Attribute(field) | Values(field):
            return field.table
        case Metric(formula=formula):
            return next(iter(tables_in(formula)), "")
    return ""


def _previous_tables(draft: Draft) -> set[str]:
    """Only a short question leans on those of the one before."""
    previous = draft.setting.previous if len(draft.mentions) <= SHORT else None
    formulas = [measure.formula for measure in getattr(previous, "measures", ())]
    return {table for formula in formulas for table in tables_in(formula)}


def _choose(
    draft: Draft, mention: Mention, meanings: list[_Option], tables: set[str], named: list[Sense]
) -> Sense | None:
    draft.charge("mention", cost_of_having(mention))
    if not meanings:
        draft.charge(_idle_reason(mention), mention.cost)
        return None
    fits = [each.fit + 0.2 * (each.table in tables and each.meaning.sense in named) for each in meanings]
    best_fit = max(fits)
    options: list[tuple[Meaning | None, float]] = [
        (each.meaning, each.meaning.cost + _remoteness(draft, each.table, tables) + best_fit - fit)
        for each, fit in zip(meanings, fits, strict=True)
    ]
    if mention.idle_cost is not None:
        options.append((None, mention.idle_cost))
    least = min(cost for _, cost in options)
    meaning, cost = draft.pick(option for option in options if option[1] <= least + WIDEST)
    if meaning is None:
        draft.charge(_idle_reason(mention), cost)
        return None
    kind = "cue" if isinstance(meaning.sense, Cue) else kind_of(meaning.sense)
    draft.charge(f"loose {kind}", meaning.cost)
    draft.charge("far table", cost - meaning.cost)
    return meaning.sense


def _idle_reason(mention: Mention) -> str:
    if mention.is_aside:
        return f"{mention.role} aside".strip()
    if (mention.idle_cost or 0) < UNKNOWN_VERB:
        return "weak word"
    if mention.meanings and mention.meanings[0].cost < 1:
        return "name left out"
    if notions_of(mention.text.lower()):
        return "unknown notion"
    return "unknown character" if len(mention.text) == 1 else "unknown word"


def _neighbours(mentions: Sequence[Mention], at: int) -> list[Sense]:
    """The close meanings of the nearest mentions on each side that are more than grammar."""
    found: list[Sense] = []
    for side in (mentions[:at][::-1][:3], mentions[at + 1 :][:3]):
        for mention in side:
            found += [each.sense for each in mention.meanings if each.cost <= mention.cost + 0.3]
            if isinstance(mention.sense, Cue) and mention.sense.kind not in _PASSED:
                break
            if mention.sense and not isinstance(mention.sense, Cue):
                break
    return found


def _fit(sense: Sense, beside: list[Sense]) -> float:
    """In "status is open" the value fits the column, and in "country of the customer" the column fits the table."""
    if isinstance(sense, Values) and any(isinstance(each, Attribute) and each.field == sense.field for each in beside):
        return 0.9
    if isinstance(sense, Attribute) and any(isinstance(each, Values) and each.field == sense.field for each in beside):
        return 0.6
    if isinstance(sense, Values) and any(isinstance(each, Values) and each.field == sense.field for each in beside):
        return 0.7
    if isinstance(sense, Values) and any(_leads_to(each, sense) for each in beside):
        return 0.8
    if isinstance(sense, Attribute) and sense.role == "label" and Rows(sense.field.table) in beside:
        return 0.7
    is_of_another = isinstance(sense, Attribute | Values) and any(isinstance(each, Rows) for each in beside)
    return 0.0 if is_of_another and Rows(table_of(sense)) not in beside else 0.3


def _leads_to(cue: Sense, values: Values) -> bool:
    """Whether the cue fits the column: "from" one of origins, and "to" one of destinations."""
    direction = {Cue("in", "from"): "origin", Cue("to"): "destination"}.get(cue) if isinstance(cue, Cue) else None
    return direction is not None and is_about(values.field.column, direction)


def _remoteness(draft: Draft, table: str, tables: set[str]) -> float:
    if not table or not tables or table in tables:
        return 0
    steps = relatives_of(draft.model, table)
    return min((PER_JOIN * min(steps[other], 3) for other in tables if other in steps), default=NOT_JOINED)


def kind_of(sense: Sense) -> str:
    if isinstance(sense, Cue):
        return sense.kind
    if isinstance(sense, Attribute):
        return _ROLE_KINDS.get(sense.role, "column")
    return _KINDS[type(sense)]
