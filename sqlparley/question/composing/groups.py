"""Groups that words ask for: "by region and month", "weekly", "per customer", "in bands of 10"."""

from dataclasses import replace

from sqlparley.metrics.lexicon import families_of, is_about
from sqlparley.metrics.model import SemanticModel
from sqlparley.metrics.query import By, ByBand, ByThing, Field
from sqlparley.metrics.relations import parents_of, relatives_of
from sqlparley.question.composing.draft import Draft, Item
from sqlparley.question.composing.pieces import Grouping
from sqlparley.question.mentions import Cue

FEW_NUMBERS = 15  # a column with no more is grouped by its values, and not in bands

_GROUPABLE = "column, rows, unit, part, date, figure, flag"


def find_groups(draft: Draft) -> None:
    _weekdays(draft)
    for column in draft.each("column"):
        if _is_any(draft, column):
            draft.remove(draft.before(column, "by"), column)
    for noun in draft.each("rows"):
        if _only_qualifies(draft, noun):
            draft.remove(noun)
    for cue in draft.each("distinct"):
        _different_ones(draft, cue)
    for cue in draft.each("band"):
        _bands(draft, cue)
    for cue in draft.each("by"):
        _after_by(draft, cue)
    for cue in draft.each("every", "part"):
        _become_group(draft, cue, "by")
    for cue in draft.each("average over"):
        period = cue.sense.detail
        draft.become(cue, "function", Cue("function", "avg", period))
        draft.insert(cue, "group", Grouping("over", period=period))


def _different_ones(draft: Draft, cue: Item) -> None:
    """Takes "the different outcomes, and how many have each" for a count by outcome."""
    column = draft.after(cue, "column")
    is_counted_later = draft.has("count") and not draft.before(cue, "count")
    if column and draft.after(column, "and") and is_counted_later:
        draft.become(cue, "by", Cue("by"))


def _only_qualifies(draft: Draft, noun: Item) -> bool:
    """A "product category" is a category, and "course sessions" are sessions."""
    head = draft.beside(noun, "rows")
    if noun.is_verb and draft.before(noun, "by") and head:  # "each producing country"
        return head.sense.table in parents_of(draft.model, noun.sense.table)
    if not head or noun.is_plural or noun.is_verb or head.is_verb or head.sense.table == noun.sense.table:
        return False
    model, own, other = draft.model, noun.sense.table, head.sense.table
    if noun.is_chinese:
        return "kind" in families_of(head.text) and other in relatives_of(model, own)
    is_linked = relatives_of(model, own).get(other) == 2 and bool(model.things[other].label)
    is_its_records = head.is_plural and own in parents_of(model, other) and not draft.before(noun, "by, which")
    return other in parents_of(model, own) or is_linked or is_its_records


def _after_by(draft: Draft, cue: Item) -> None:
    if (number := draft.after(cue, "number", over="of")) and cue.sense.detail == "each":  # "each of our four shops"
        draft.remove(number)
    target = draft.after(cue, _GROUPABLE, over="filter, side, distinct, of, unknown, function, by, time")
    if _adds_nothing(draft, cue, target):
        draft.remove(cue)
        return
    if target is None or (target.kind == "figure" and _is_a_unit(draft, cue, target)):
        return
    passed = [item for item in draft.between(cue, target) if item.kind in ("unknown", "function")]
    draft.charge("word before a group", 0.5 * len(passed))
    if _follows_a_verb(draft, cue) and draft.decide("by whom", 0.1, 0.3):
        draft.remove(cue)
        return
    target = _head(draft, target)
    if _is_ranked_by(draft, cue, target):
        target.follows_by = True
        draft.remove(cue)
        return
    detail = cue.sense.detail or "by"
    draft.remove(cue)
    while target:
        _drop_its_owner(draft, target)
        _become_group(draft, target, detail)
        target = _take_next_group(draft, target, detail)


def _drop_its_owner(draft: Draft, column: Item) -> None:
    """In "by the country of the supplier", the supplier only says whose country it is."""
    link = draft.after(column, "of") if column.kind == "column" and not column.is_chinese else None
    owner = link and draft.after(link, "rows")
    if owner and not owner.sense.via and column.sense.field.table == owner.sense.table:
        draft.remove(link, owner)


def _is_any(draft: Draft, column: Item) -> bool:
    """As in "in any role" and "of every status", which neither narrow nor group."""
    words = [each.text.lower() for each in draft.mentions if each.end <= column.start][-2:]
    return words[-1:] == ["any"] or words == ["of", "every"]


def _adds_nothing(draft: Draft, by: Item, target: Item | None) -> bool:
    """As in "sorted by growth" and "top clients by hours", where what follows is no group."""
    is_before_a_piece = draft.after(by, "group, every, count, rate, filter, side, growth, rank, threshold")
    if is_before_a_piece and not draft.after(by, "column, rows", over="filter"):
        return True
    return target is not None and target.kind == "unit" and target.is_plural and draft.has("rank")


def _take_next_group(draft: Draft, group: Item, detail: str) -> Item | None:
    """The month in "by region and month". The link between them is used up."""
    link = draft.after(group, "and, operator")
    following = link and draft.after(link, "column, rows, unit, part, flag", over="and, also")
    if detail == "each" and following and draft.after(following, "of"):  # "each film and the name of its studio"
        return None
    if draft.is_chinese and not link:
        following = draft.after(group, "column, unit")
    if not following or draft.after(following, "count, rate"):
        return None
    if following.kind == "rows" and not draft.decide("second group", 0, 0.8):
        return None
    head = _head(draft, following)
    draft.remove(link)
    return head


def _is_a_unit(draft: Draft, cue: Item, figure: Item) -> bool:
    """As in "revenue per passenger" and "每位乘客的票价"."""
    if cue.sense.detail == "per":
        return True
    return cue.text.startswith("每") and figure.sense.adds_up and not _has_few_values(draft.model, figure)


def _follows_a_verb(draft: Draft, cue: Item) -> bool:
    """As in "used by the most orders", where the question has another noun to be about."""
    earlier = [mention.text.lower() for mention in draft.mentions if mention.end <= cue.start]
    if cue.text != "by" or not earlier:
        return False
    noun = draft.after(cue, "rows", over="filter")
    is_before_a_filter = draft.after(cue, "filter") is not None
    if noun and is_before_a_filter:
        return True
    if not earlier[-1].endswith(("ed", "won", "made", "written", "sold", "held", "built")):
        return False
    next_two = draft.mentions[len(earlier) : len(earlier) + 2]
    has_an_article = any(each.start > cue.start and each.text.lower() in ("the", "a") for each in next_two)
    return has_an_article or is_before_a_filter or bool(noun and noun.is_plural)


def _head(draft: Draft, noun: Item) -> Item:
    """The noun that is grouped by: the country in "by customer country", and the month in "by order month"."""
    if noun.kind == "rows" and noun.is_chinese and draft.word_after(noun) == "所在":  # 客户所在国家
        return draft.after(noun, "rows, column", over="of") or noun
    figure = draft.beside(noun, "figure") if noun.kind in ("rows", "column") and not noun.is_chinese else None
    if figure and draft.has("rank", "sort") and draft.before(noun, "by") and not noun.is_plural:  # "by room spend"
        draft.remove(noun)
        return figure
    head = draft.after(noun, "column, unit, part")
    if not head or (head.is_plural and head.kind == "unit"):
        return noun
    if head.kind == "unit" and noun.kind == "rows" and (own := draft.model.things[noun.sense.table].date):
        draft.become(noun, "date", draft.model.attribute(own))  # "by race year"
    if head.kind != "column":
        return head if noun.kind in ("date", "rows", "filter") else noun
    is_its_own = noun.kind == "rows" and noun.sense.table == head.sense.field.table
    if is_its_own and noun.sense.via:
        head.sense = replace(head.sense, field=replace(head.sense.field, via=noun.sense.via))
        draft.remove(noun)
    return head if noun.kind == "rows" and (is_its_own or not draft.is_chinese) else noun


def _is_ranked_by(draft: Draft, cue: Item, target: Item) -> bool:
    """In "top customers by revenue" and "by orders", what follows "by" is the measure."""
    if cue.sense.detail or target.kind not in ("figure", "rows"):
        return False
    is_ranking = draft.has("rank", "sort")
    if target.kind == "rows":
        yes, no = (0.0, 0.8) if target.is_plural else (0.8, 0.0)
        return is_ranking and draft.decide("ranked by a count", yes, no)
    has_another = any(item is not target for item in draft.each("figure", "count"))
    if is_ranking:
        yes, no = 0.0, 1.5
    elif has_another or _has_few_values(draft.model, target):
        yes, no = 1.0, 0.0
    else:
        yes, no = 0.3, 0.5
    return draft.decide("measured by", yes, no)


def _has_few_values(model: SemanticModel, item: Item) -> bool:
    return isinstance(item.sense.value, Field) and model.profile(item.sense.value).distinct <= FEW_NUMBERS


def _become_group(draft: Draft, item: Item, cue: str) -> None:
    if item.kind == "date":  # "by paid date" may only say which date the periods are of
        if not (draft.first("every", "time") or any(each.sense.period for each in draft.each("group"))):
            draft.insert(item, "group", Grouping(cue, period="day"))
        return
    if grouping := grouping_of(draft, item, cue):
        draft.become(item, "group", grouping)


def grouping_of(draft: Draft, item: Item, cue: str) -> Grouping | None:
    """The grouping that an item stands for, or None where nothing can be grouped by it."""
    sense, model = item.sense, draft.model
    if item.kind == "rows":
        return Grouping(cue, sense.table, ByThing(sense.table, sense.via))
    if item.kind == "part" or (item.kind == "unit" and sense.detail == "hour"):
        return Grouping(cue, part=sense.detail)
    if item.kind in ("unit", "every"):
        return Grouping(cue, period=sense.detail) if sense.detail not in ("minute", "second") else None
    if item.kind == "figure":
        if sense.value is None:
            return None
        if _has_few_values(model, item):
            return Grouping(cue, sense.table, By(sense.value))
        draft.charge("bands unasked", 0.8)
        return Grouping(cue, sense.table, ByBand(sense.value))
    field = sense.field
    if Field(field.table, field.column) in _identity(model, field.table):
        return Grouping(cue, field.table, ByThing(field.table, field.via))
    if not is_about(item.text, "identifier") and (parent := _named_parent(model, field)):
        return Grouping(cue, parent, ByThing(parent))
    return Grouping(cue, field.table, By(field))


def _named_parent(model: SemanticModel, key: Field) -> str:
    """The table of named things that only this key of its table leads to, if any."""
    own = [join for join in model.joins if join.table == key.table and join.parent != key.table]
    parent = next((join.parent for join in own if join.columns == (key.column,)), "")
    is_the_only_way = sum(join.parent == parent for join in own) == 1
    return parent if is_the_only_way and model.things[parent].label else ""


def _identity(model: SemanticModel, table: str) -> tuple[Field, ...]:
    thing = model.things[table]
    return (*thing.label, *(thing.key if len(thing.key) == 1 else ()))


def _bands(draft: Draft, cue: Item) -> None:
    figure = draft.before(cue, "figure", over="of") or draft.after(cue, "figure", over="of")
    figure = figure or next((item for item in draft.each("figure") if item.sense.is_plain), None)
    if not figure or figure.sense.value is None:
        return
    cues = list(draft.each("band"))
    widths = (
        draft.after(each, "number", over="of") or draft.before(each, "number", over="unit, unknown") for each in cues
    )
    width = next(filter(None, widths), None)
    absorbed = [draft.before(item, "by") for item in (figure, width) if item] + [width and draft.after(width, "unit")]
    draft.charge("bands unasked", 0.8 * (width is None))
    group = ByBand(figure.sense.value, width.sense.value if width else None)
    draft.become(figure, "group", Grouping("by", figure.sense.table, group), width, *cues, *absorbed)


def _weekdays(draft: Draft) -> None:
    """Weekend against weekdays is a grouping. Either alone stays a filter, for when the date is known."""
    sides = [item for item in draft.each("on") if item.sense.detail == "weekend"]
    sides += [item for item in draft.each("part") if sides and item.sense.detail == "weekday"]
    if len({item.sense.about for item in sides}) == 2:
        draft.become(sides[0], "group", Grouping("versus", part="weekend"), *sides[1:], *draft.each("versus", "or"))
