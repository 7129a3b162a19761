"""The share that came back: "of the customers who ordered in May, what percentage ordered again in June"."""

from sqlparley.metrics.query import During, Rate, Related
from sqlparley.metrics.relations import children_of
from sqlparley.question.composing.draft import Draft
from sqlparley.question.composing.pieces import Filter, count_of
from sqlparley.question.composing.senses import table_of
from sqlparley.question.composing.timing import when_of


def find_returning(draft: Draft) -> None:
    """The first time picks the things, and the second those of them that count."""
    cue, things, times = draft.first("rate"), draft.first("rows"), list(draft.each("time"))
    if not cue or not things or len(times) != 2 or draft.has("growth", "versus", "figure", "group"):
        return
    if not times[0].start < cue.start < times[1].start and not draft.is_chinese:
        return
    table = things.sense.table
    verbs = [item for item in draft.each("rows", "date") if item is not things]
    named = {table_of(item.sense) for item in verbs}
    dated = [each for each in children_of(draft.model, table) if draft.model.things[each].date]
    options = [(each, 0.2 * place + 0.6 * (each not in named)) for place, each in enumerate(dated)]
    if not options or not (records := draft.choose("came back", [*options, ("", 1.0)])):
        return
    date = draft.model.things[records].date
    first, later = (Related(records, (During(when_of(draft, each.sense, date)),)) for each in times)
    draft.become(times[0], "filter", Filter(table, (first,)))
    rate = count_of(table).with_formula(Rate(table, (later,)))
    draft.become(cue, "figure", rate, things, times[1], *verbs, *draft.each("also"))
