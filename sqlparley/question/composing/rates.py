"""Rates and shares: "cancellation rate", "what % of paid invoices were late", "TikTok's share of spend"."""

from dataclasses import replace

from sqlparley.metrics.lexicon import is_about
from sqlparley.metrics.query import Aggregate, ByThing, Comparison, Empty, Field, Number, OneOf, Rate, Related
from sqlparley.metrics.relations import parents_of
from sqlparley.question.composing.counts import count_from
from sqlparley.question.composing.defaults import counterparts, fact_tables
from sqlparley.question.composing.draft import DeadEndError, Draft, Item
from sqlparley.question.composing.pieces import Figure, Filter, count_of, figure_of, percentage
from sqlparley.question.composing.thresholds import as_filter
from sqlparley.question.composing.timing import on_parts


def find_rates(draft: Draft) -> None:
    for cue in draft.each("out of", "rate", "ratio"):
        if cue.kind == "out of":
            passed = "function, rows, figure, filter, of, time, column, unknown"
            twin = draft.after(cue, "rate, ratio, count", over=passed)
        else:
            twin = draft.after(cue, "rate", over="and, open")
        draft.remove(twin)
        _rate(draft, cue)


def _rate(draft: Draft, cue: Item) -> None:
    """Turns the cue into a figure, or else into a "share" of each group."""
    earlier = draft.before(cue, "figure, rows, date, column")
    if earlier and cue.sense.kind == "rate" and _is_rate_of(draft, cue, earlier):
        return
    whole = _whole(draft, cue)
    if whole and _is_attainment(draft, cue, whole):
        return
    if whole:  # "its output as a share of all output"
        draft.remove(*(item for item in draft.each("figure") if item is not whole and _is_same(item, whole)))
    part = _choose_part(draft, cue, whole)
    if part is None:
        cue.kind = "share"
        return
    rate = _figure_of_rate(draft, part, count_from(draft, whole) if whole else None)
    function = draft.before(part, "function")
    idle_function = function if function and function.sense.detail in ("avg", "sum") else None
    draft.become(cue, "figure", rate, part, whole, draft.first("how much"), idle_function)
    _take_threshold(draft, cue)


def _is_same(figure: Item, whole: Item) -> bool:
    return whole.kind == "figure" and figure.sense.total() == whole.sense.total()


def _choose_part(draft: Draft, cue: Item, whole: Item | None) -> Item | None:
    """What marks the part. With None, each group is one."""
    is_of_growth = draft.has("growth") and cue.sense.detail != "share"
    options = [
        (item, _unlikeliness(draft, cue, whole, item) + 1.5 * is_of_growth)
        for item in draft.each("filter", "threshold", "on", "date", "figure", "column")
        if item is not whole and _can_be_part(draft, item, whole)
    ]
    names_other_rows = any(item is not whole for item in draft.each("rows"))
    has_groups = names_other_rows or draft.has("group", "column", "side", "breakdown", "ranking")
    is_share = cue.kind == "out of" or cue.sense.detail == "share"
    if is_of_growth:
        by_group = 0.0
    elif not has_groups and not (draft.setting.previous and is_share):
        by_group = 2.0
    elif any(not _only_narrows(draft, cue, item, whole) for item, _ in options):
        by_group = 0.35 if is_share else 1.25
    else:
        by_group = 0.0
    return draft.choose("rate's part", [*options, (None, by_group)])


def _figure_of_rate(draft: Draft, part: Item, whole: Figure | None) -> Figure:
    if part.kind == "figure" and whole and whole.value:  # "what % of the picked weight is rejected"
        if isinstance(whole.value, Field):
            is_larger = draft.model.profile(part.sense.value).highest > draft.model.profile(whole.value).highest
            draft.charge("part above its whole", 1.5 * is_larger)
        return _part_of(part.sense, whole)
    condition = _as_filter(draft, part, whole)
    return _percentage(whole or count_of(condition.table), condition)


def _is_attainment(draft: Draft, cue: Item, goal: Item) -> bool:
    """Turns "percent of target" into a figure, and says whether it did."""
    field = goal.sense.value if goal.kind == "figure" else None
    if not isinstance(field, Field) or not is_about(draft.model.attribute(field).name.en, "goal"):
        return False
    options: list[tuple[Figure | None, float]] = [*counterparts(draft.model, goal.sense), (None, 0.8)]
    if len(list(draft.each("figure"))) > 1 or not (reached := draft.choose("attainment", options)):
        return False
    draft.become(cue, "figure", _part_of(reached, goal.sense), goal)
    return True


def _can_be_part(draft: Draft, item: Item, whole: Item | None) -> bool:
    if item.kind == "figure":
        return bool(whole and item.sense.is_plain and isinstance(item.sense.value, Field))
    if item.kind == "column":  # "the coupon rate"
        is_often_empty = draft.model.profile(item.sense.field).blank_share > 0.2
        return is_often_empty and item.mention.sense == item.sense and not draft.before(item, "by, which")
    return item.kind != "date" or (draft.model.has_blanks(item.sense.field) and not draft.after(item, "time", "in"))


def _part_of(part: Figure, whole: Figure) -> Figure:
    if part.total() == whole.total():
        raise DeadEndError
    return part.with_formula(percentage(part.total(), whole.total()), "percent")


def _as_filter(draft: Draft, part: Item, whole: Figure | None) -> Filter:
    if part.kind == "threshold":
        return as_filter(draft, part.sense, whole.counted if whole else None)
    if part.kind in ("date", "column"):
        return Filter(part.sense.field.table, (Empty(part.sense.field, negated=True),))
    if part.kind == "figure":  # "what % of orders got a discount"
        return Filter(part.sense.table, (Comparison(part.sense.value, ">", Number(0)),))
    if part.kind == "on":
        table = whole.table if whole else draft.choose("implied count", fact_tables(draft.model))
        if not (date := draft.model.things[table].date):
            raise DeadEndError
        others = [each for each in draft.each("on") if each is not part and each.sense.detail == part.sense.detail]
        draft.remove(*others, *(draft.before(each, "or, and") for each in others))
        return replace(on_parts(draft, [part, *others], date), table=table)
    condition: Filter = part.sense
    return condition


def _whole(draft: Draft, cue: Item) -> Item | None:
    """The things or the figure of which a part is taken."""
    nouns = "figure, rows"
    is_out_of = cue.kind == "out of"
    column = (
        draft.before(cue, "column", over="of") if draft.is_chinese else draft.after(cue, "column", over="of, filter")
    )
    if column and (column.is_plural or column.sense.role == "key") and draft.has("filter", "threshold", "on"):
        return column  # a sheet's customers or orders
    later = draft.after(cue, nouns, over="of, filter, function, time, back, threshold, date, side, unknown, which")
    is_of = is_out_of or draft.after(cue, "of") or cue.text.endswith(("%", "percent", "percentage"))
    if later and is_of and (is_out_of or not draft.is_chinese):
        return draft.after(later, "figure") or later
    passed = "of, filter, function, is, in, with, threshold, date" if draft.is_chinese or is_out_of else "of"
    earlier = draft.before(cue, nouns, over=passed)
    if earlier and not draft.before(earlier, "which, ranking") and (earlier.kind == "rows" or earlier.sense.adds_up):
        return earlier
    if later and later.kind == "figure" and later.sense.adds_up and (is_of or cue.sense.detail == "share"):
        return later
    amounts = [item for item in draft.each("figure") if item.sense.adds_up and item.sense.value]
    return amounts[0] if len(amounts) == 1 and (draft.has("how much") or cue.start > amounts[0].start) else None


def _unlikeliness(draft: Draft, cue: Item, whole: Item | None, item: Item) -> float:
    """That this condition marks the part, and doesn't narrow the whole."""
    others = [each for each in draft.between(cue, item) if each.kind in ("filter", "threshold")]
    cost = 0.3 * (item.kind in ("date", "figure", "column")) + 0.2 * bool(draft.before(item, "in"))
    cost += 1.5 * _only_drops_the_void(item) + 0.8 * _is_in_another_clause(draft, cue, item)
    if item.start < cue.start:
        is_beside = all(each is whole or each.kind in ("of", "is") for each in draft.between(cue, item))
        return cost + (0 if is_beside else 0.45 + 0.3 * len(others))
    if whole and item.start < whole.start:
        return cost + 0.55 + 0.5 * (draft.is_chinese or cue.kind == "out of")
    is_said_of_it = draft.before(item, "is, with")
    return cost + (0.05 if is_said_of_it else 0.15) + 0.05 * len(others)


def _is_in_another_clause(draft: Draft, cue: Item, item: Item) -> bool:
    """As "paid" is in "of the paid bills, what percentage came from each branch"."""
    first, last = sorted((cue.start, item.start))
    marks = [each for each in draft.mentions if first < each.start < last and (each.is_aside or each.text in ",.?;。")]
    return bool(marks) and not (draft.is_chinese and item.start < cue.start and not draft.has("group"))


def _only_narrows(draft: Draft, cue: Item, item: Item, whole: Item | None) -> bool:
    """As "confirmed" does in "what percentage of confirmed bookings came from each channel"."""
    is_of_the_whole = whole is not None and cue.start < item.start < whole.start
    return is_of_the_whole or _only_drops_the_void(item) or _is_in_another_clause(draft, cue, item)


def _only_drops_the_void(item: Item) -> bool:
    """As "not counting cancelled orders" does, which holds for the whole too."""
    test = item.sense.conditions[0] if item.kind == "filter" else None
    return isinstance(test, OneOf) and test.negated and all(is_about(str(value), "void") for value in test.values)


def _percentage(whole: Figure, part: Filter) -> Figure:
    if isinstance(whole.counted, ByThing):
        return whole.with_formula(Rate(whole.table, part.conditions))
    total = whole.total()
    if not isinstance(total, Aggregate):
        return whole.with_formula(Rate(part.table, part.conditions))
    own = replace(total, where=(*total.where, *part.conditions))
    return whole.with_formula(percentage(own, total), "percent")


def _is_rate_of(draft: Draft, cue: Item, noun: Item) -> bool:
    """Makes a figure of "return rate" or "scrap rate" from its table or column, and says whether it did."""
    model = draft.model
    is_a_share = cue.sense.detail == "share"
    options = []
    if noun.kind == "figure" and isinstance(field := noun.sense.value, Field):
        own = model.attribute(field)
        if own.aggregate == "avg" and not is_a_share:
            draft.remove(cue)
            return True
        for other in model.attributes_of(field.table, "measure"):
            is_larger = model.profile(other.field).highest > model.profile(field).highest
            if other.aggregate == "sum" and other.format == own.format and is_larger:
                options.append((_part_of(noun.sense, figure_of(other)), 0.6))
    elif noun.kind == "rows" and not is_a_share:
        for parent, steps in parents_of(model, noun.sense.table).items():
            if steps == 1:
                rate = count_of(parent).with_formula(Rate(parent, (Related(noun.sense.table),)))
                options.append((rate, 0.6 + 0.6 * bool(model.things[parent].label)))
    if not options or not (figure := draft.choose("rate's whole", [*options, (None, 0.0 if is_a_share else 0.7)])):
        return False
    draft.become(cue, "figure", figure, noun)
    _take_threshold(draft, cue)
    return True


def _take_threshold(draft: Draft, rate: Item) -> None:
    """In "a return rate above 5%", the number was compared with something else for want of the rate."""
    threshold = draft.after(rate, "threshold", over="is, of")
    if threshold and threshold.text.endswith(("%", "percent")):
        draft.become(threshold, "threshold", replace(threshold.sense, figure=rate.sense), rate)
        draft.costs["compared figure"] = 0
