"""A query's title, which also serves as the question that asks for it."""

from sqlparley.core.language import Text
from sqlparley.core.translation import in_both
from sqlparley.metrics import query as q
from sqlparley.metrics.compiler.compiled import Compiled
from sqlparley.metrics.model import SemanticModel
from sqlparley.results.wording import times
from sqlparley.results.wording.phrases import Phrases
from sqlparley.results.wording.reading import ranked_text, transform_text
from sqlparley.results.wording.scope import counted_text, scope_text, side_text


def title_of_query(query: q.Query, model: SemanticModel, compiled: Compiled | None = None) -> Text:
    spans = compiled.spans if compiled else None
    return Text(*(words.capital(_title(query, words)) for words in Phrases.in_both(model, spans)))


def streak_text(query: q.Streak, count: float, words: Phrases) -> tuple[str, str]:
    """Who, and what they had: "customers", "orders in two or more consecutive months"."""
    periods = times.unit_text(query.period.period, words)
    things = words.things(query.table)
    run = words.say("{} in {} or more consecutive {}", things, words.spelt(query.length), periods)
    if query.having:
        run = words.say("{} (in each, {})", run, words.conditions(query.having))
    return words.plural(words.member(query.who), count), run


def _title(query: q.Query, words: Phrases) -> str:
    scope = scope_text(query.where, query.when, words)
    match query:
        case q.MetricQuery():
            return _of_metric_query(query, scope, words)
        case q.Listing():
            return listing_title(query, words)
        case q.Streak():
            return words.say("{} with {} {}", *streak_text(query, 2, words), scope)
        case q.Cohort():
            names = words.member(query.who), words.group(query.period), words.thing(query.table), scope
            return words.say("{} retention by {} of first {} {}", *names)
        case q.Change():
            title = words.say("why {} changed {}", words.measure(query.measure), scope)
            return words.say("{}, by {}", title, words.member(query.by)) if query.by else title


def _of_metric_query(query: q.MetricQuery, scope: str, words: Phrases) -> str:
    title = _ranking(query, scope, words) or _breakdown(query, scope, words)
    if query.sides:
        sides = f" {words.say('against')} ".join(side_text(side, words) for side in query.sides)
        title = words.say("{}: {}", title, sides)
    if query.having and not query.count_groups:
        title = words.say("{}, where {}", title, words.conditions(query.having))
    is_ranked_by_it = query.cut and query.cut.count and query.cut.by == "transform" and query.transforms
    if added := words.all_of(transform_text(each, query, words) for each in query.transforms[bool(is_ranked_by_it) :]):
        title = words.say("{}, with {}", title, added)
    return title


def end_text(is_lowest: bool, is_count: bool, words: Phrases) -> str:
    """Chinese has other words for the ends of a ranking by a count."""
    if is_count:
        return words.say("bottom", context="count") if is_lowest else words.say("top", context="count")
    return words.say("bottom") if is_lowest else words.say("top")


def _ranking(query: q.MetricQuery, scope: str, words: Phrases) -> str:
    cut = query.cut
    if not (cut and cut.count and query.groups) or query.count_groups:
        return ""
    ranked = [group for at, group in enumerate(query.groups) if at not in cut.within]
    members = words.all_of(words.plural(words.group(group), cut.count) for group in ranked)
    within = words.all_of(words.group(query.groups[at]) for at in cut.within)
    each = words.say("in each {}", within) if within else ""
    count = words.say("{}", cut.count, context="count") if cut.count > 1 else ""
    is_count = ranked_text(query, words).endswith("数") and not ranked_text(query, words).endswith("位数")
    values = end_text(cut.lowest, is_count, words), count, members, ranked_text(query, words), each, scope
    return words.say("{} {} {} by {} {} {}", *values)


def _breakdown(query: q.MetricQuery, scope: str, words: Phrases) -> str:
    groups = words.all_of(map(words.group, query.groups))
    if query.count_groups:
        members = words.all_of(words.plural(words.group(each)) for each in query.groups)
        limit = words.say("where {}", words.conditions(query.having)) if query.having else ""
        return words.say("number of {} {} {}", members, scope, limit)
    figures = words.all_of(map(words.measure, query.measures))
    match query.measures:
        case (q.Measure(q.Aggregate("count", table, None, (), _, None), ""),) if words.language == "en":
            if state := next((each for each in query.where if words.state(each, table)), None):
                figures = f"number of {words.state(state, table)} {words.things(table)}"
                scope = scope_text([each for each in query.where if each != state], query.when, words)
    period = next((group for group in query.groups if isinstance(group, q.ByPeriod)), None)
    if period and words.language == "zh":
        others = words.all_of(words.group(each) for each in query.groups if each != period)
        each = words.say("each {}", others) if others else ""
        return words.join([scope, each, times.EVERY[period.period].zh, figures])
    return (
        words.say("{} by {} {}", figures, groups, scope)
        if groups
        else words.say("{} {}", figures, scope, context="scoped")
    )


def listing_title(query: q.Listing, words: Phrases) -> str:
    if query.distinct and query.columns:
        names = words.all_of(words.plural(words.formula(each)) for each in query.columns)
        return words.say("{} {}", names, scope_text(query.where, query.when, words), context="scoped")
    things = counted_text(query.table, query.count or 2, query.where, query.when, words)
    if not (query.count and query.order):
        return things
    order = query.order[0]
    is_date = isinstance(order.by, q.Field) and words.model.attribute(order.by).role == "date"
    lowest, highest = (in_both("earliest"), in_both("latest")) if is_date else (in_both("lowest"), in_both("highest"))
    end = words.say(highest if order.descending else lowest)
    count = words.say("{}", query.count, context="count") if query.count > 1 else ""
    return words.say("the {} {} with the {} {}", count, things, end, words.formula(order.by))
