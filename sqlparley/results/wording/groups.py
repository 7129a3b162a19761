"""Sentences for a query with groups: who leads, how a trend ran, and who moved most."""

from collections import defaultdict
from collections.abc import Sequence

from sqlparley.core.translation import in_both
from sqlparley.core.turn import Row
from sqlparley.metrics import query as q
from sqlparley.results.charts.fields import is_number
from sqlparley.results.wording.figures import movement, side_figures, subject, the
from sqlparley.results.wording.formats import percent_text
from sqlparley.results.wording.reading import ranked_text, transform_text
from sqlparley.results.wording.scope import scope_text
from sqlparley.results.wording.table import MOST_NAMED, Table
from sqlparley.results.wording.titles import end_text

MOST_FOLLOWERS = 2


def of_groups(query: q.MetricQuery, table: Table) -> list[str]:
    scope = scope_text(query.where, query.when, table.words)
    if query.count_groups:
        return [_how_many(query, table.rows[0][0], scope, table)]
    opening = [_how_many(query, len(table.rows), scope, table)] if query.having and not query.cut else []
    if not table.rows:
        return [_how_many(query, 0, scope, table)]
    column = _main_column(query, table)
    if not table.ranked(column):
        return opening or [_how_many(query, len(table.rows), scope, table)]
    if query.cut and query.cut.within:
        return [_best_of_each(query, query.cut, column, scope, table)]
    if not query.cut and (query.sides or table.compiled.compared):
        return [*opening, *_gaps(query, table)]
    if not query.cut and not query.having and len(query.groups) == 1 and isinstance(query.groups[0], q.ByPeriod):
        return _trend(query, column, table)
    if not query.cut and not query.having and (series := _series(query, column, scope, table)):
        return series
    return [*opening, *_leaders(query, column, "" if opening else scope, table)]


def movers(groups: Sequence[q.Group], column: int, table: Table) -> list[str]:
    """The largest rises and falls in a column of differences, those of the larger side first."""
    words = table.words
    sentences: list[str] = []
    for falling in (False, True) if table.total(column) >= 0 else (True, False):
        rows = [row for row in table.ranked(column, lowest=falling) if row[column] and (row[column] < 0) == falling]
        named = [_with_figure(table.name(row, groups), table.cell(row, column, signed=True), table) for row in rows]
        if named := named[: 1 if sentences else 3]:
            template = in_both("{} fell most") if falling else in_both("{} rose most")
            sentences.append(words.say(template, words.all_of(named)))
    return sentences


def _main_column(query: q.MetricQuery, table: Table) -> int:
    by = query.cut.by if query.cut else 0
    if by == "transform":
        return (table.columns("transform") or table.columns("percent_difference"))[0]
    return table.columns("difference")[0] if by == "difference" else table.columns("measure", measure=by)[0]


def _how_many(query: q.MetricQuery, count: int, scope: str, table: Table) -> str:
    words = table.words
    members = words.all_of(words.plural(words.group(each), count) for each in query.groups)
    if not query.groups:
        members = words.plural(words.say("result"), count)
    elif len(query.groups) > 1:
        members = words.say("{} of {}", words.plural("combination", count), members)
    limit = words.say("whose {}", words.conditions(query.having)) if query.having else ""
    return words.say("There {} {} {} {} {}", "is" if count == 1 else "are", f"{count:,}", members, limit, scope)


def _leaders(query: q.MetricQuery, column: int, scope: str, table: Table) -> list[str]:
    words = table.words
    lowest = bool(query.cut and query.cut.lowest)
    rows = table.ranked(column, lowest=lowest)
    first = [row for row in rows if row[column] == rows[0][column]]
    names = table.names([table.name(row, query.groups) for row in first])
    figure = table.cell(rows[0], column)
    if len(table.rows) == 1 and not query.cut:
        return [words.say("{} is {} for {}", subject(query.measures[0], scope, table), figure, names)]
    if len(first) > 1:
        figure = words.say("{} each", figure)
    else:
        figure = words.say("{}", figure, context="figure")
        if (share := _share(query, rows[0], column, table)) is not None:
            figure = words.say("{}, {} of the total", figure, percent_text(share))
    lead = _lead(query, names, figure, scope, table, is_tied=len(first) > 1)
    following = rows[len(first) :]
    named = [_with_figure(table.name(row, query.groups), table.cell(row, column), table) for row in following]
    return [lead, words.say("Next: {}", words.all_of(named[:MOST_FOLLOWERS])) if named else ""]


def _lead(query: q.MetricQuery, names: str, figure: str, scope: str, table: Table, *, is_tied: bool) -> str:
    words, cut = table.words, query.cut or q.Cut()
    ranked = ranked_text(query, words)
    formula = query.measures[cut.by].formula if isinstance(cut.by, int) else None
    is_count = ranked.startswith("number of") or (isinstance(formula, q.Aggregate) and formula.of is None)
    if words.language == "zh":
        end = end_text(cut.lowest, is_count, words)
        return words.say("{} {} {}: {}, {}", scope, ranked, end, names, figure, context="leader")
    is_awkward = "total" in ranked.removeprefix("total ") or " of " in ranked
    adds_up = formula is not None and table.result.headings[_main_column(query, table)].adds_up
    if ranked.startswith("number of "):
        most = f"{'fewest' if cut.lowest else 'most'} {ranked.removeprefix('number of ')}"
    elif adds_up and not (cut.lowest or is_tied or is_awkward):
        return words.say("{} led {} {} with {}", names, ranked.removeprefix("total "), scope, figure)
    else:
        most = f"{'lowest' if cut.lowest else 'highest'} {ranked}"
    is_past = query.when or isinstance(query.groups[0], q.ByPeriod)
    present_tense = "have" if is_tied else "has"
    verb = "had" if is_past else present_tense
    return words.say("{} {} the {} {}: {}", names, verb, most, scope, figure)


def _share(query: q.MetricQuery, row: Row, column: int, table: Table) -> float | None:
    """From the query's own column, or else where the rows are the whole and none is negative."""
    output = table.compiled.outputs[column]
    if output.kind != "measure" or query.sides:
        return None
    for at, transform in enumerate(query.transforms):
        shares = table.columns("transform", transform=at)
        if transform.kind == "share" and not transform.within and not output.measure and is_number(row[shares[0]]):
            return float(row[shares[0]])
    is_whole = not (query.having or (query.cut and query.cut.count)) and table.result.headings[column].adds_up
    if is_whole and table.total(column) > 0 and table.ranked(column)[-1][column] >= 0:
        return 100 * float(row[column]) / table.total(column)
    return None


def _best_of_each(query: q.MetricQuery, cut: q.Cut, column: int, scope: str, table: Table) -> str:
    words = table.words
    others = [at for at in range(len(query.groups)) if at not in cut.within]
    best: dict[str, list[Row]] = {}
    for row in (each for each in table.rows if is_number(each[column])):  # each group's best come first
        leaders = best.setdefault(table.name(row, query.groups, cut.within), [])
        if not leaders or leaders[0][column] == row[column]:
            leaders.append(row)
    clauses = []
    named = len(best) if len(best) == MOST_NAMED + 1 else MOST_NAMED  # "the other 1" is no shorter than its name
    for group, rows in list(best.items())[:named]:
        names = table.names([table.name(row, query.groups, others) for row in rows])
        clauses.append(words.say("{} in {} ({})", names, group, table.cell(rows[0], column)))
    if len(best) > len(clauses):
        clauses.append(words.say("the table has the other {}", f"{len(best) - MOST_NAMED:,}"))
    end = words.say("Lowest") if cut.lowest else words.say("Highest")
    return words.say("{} {} {}: {}", end, ranked_text(query, words), scope, words.clauses(clauses))


def _gaps(query: q.MetricQuery, table: Table) -> list[str]:
    words = table.words
    later, difference = table.columns("measure")[0], table.column("difference")
    if table.compiled.compared and difference is not None:
        name = subject(query.measures[0], scope_text(query.where, None, words), table)
        is_whole = table.result.headings[later].adds_up and not query.having
        totals = table.total(later), table.total(table.columns("earlier")[0])
        overall = [movement(name, *totals, later, table)] if is_whole else []
        return [*overall, *movers(query.groups, difference, table)] or [words.say("Nothing changed")]
    compared = table.ranked(difference) if difference is not None else []
    if difference is None or not compared:
        row = table.ranked(later)[0]
        name = words.say(
            "{} for {}", subject(query.measures[0], "", table), table.name(row, query.groups), context="groups"
        )
        return [words.say("{} is {}", name, side_figures(query, row, 0, table))]
    row = max(compared, key=lambda each: abs(each[difference]))
    values = the(query.measures[0], table), table.name(row, query.groups), side_figures(query, row, 0, table)
    return [words.say("The widest gap in {} is in {}: {}", *values)]


def _series(query: q.MetricQuery, column: int, scope: str, table: Table) -> list[str]:
    """Of several lines over time whose figures add up, the one with the largest total."""
    others = [at for at, group in enumerate(query.groups) if not isinstance(group, q.ByPeriod)]
    is_named_apart = not table.columns("key")
    if len(query.groups) != 2 or len(others) != 1 or not (table.result.headings[column].adds_up and is_named_apart):
        return []
    totals: defaultdict[str, float] = defaultdict(float)
    for row in table.ranked(column):
        totals[table.name(row, query.groups, others)] += float(row[column])
    ranked = sorted(totals, key=totals.__getitem__, reverse=True)[: 1 + MOST_FOLLOWERS]
    words = table.words
    named = words.all_of(_with_figure(name, table.figure(totals[name], column), table) for name in ranked)
    periods = words.plural(words.group(query.groups[1 - others[0]]))
    values = periods, the(query.measures[0], table), scope, named
    return [words.say("Over all the {}, {} {} was highest for {}", *values)]


def _trend(query: q.MetricQuery, column: int, table: Table) -> list[str]:
    """The periods that it names say when."""
    words, rows = table.words, table.ranked(column)
    scope = scope_text(query.where, None, words)
    name = subject(query.measures[0], scope, table)
    period = table.columns("group")[0]
    dated = [row for row in rows if row[period] is not None]
    if not dated:
        return _leaders(query, column, scope, table)
    last = max(dated, key=lambda row: str(row[period]))

    def when(value: object) -> str:
        periods = table.names([table.name(row, query.groups) for row in dated if row[column] == value])
        is_daily = isinstance(query.groups[0], q.ByPeriod) and query.groups[0].period == "day"
        return words.say("on {}" if is_daily else "in {}", periods, context="period")

    high, low = dated[0][column], dated[-1][column]
    if high == low:
        sentence = words.say("{} was {} {}", name, table.figure(high, column), when(high))
    else:
        values = name, when(high), table.figure(high, column), when(low), table.figure(low, column)
        sentence = words.say("{} was highest {} ({}) and lowest {} ({})", *values)
    return [
        sentence,
        _latest(query, last, column, table) if last[column] not in (high, low) or query.transforms else "",
    ]


def _latest(query: q.MetricQuery, row: Row, column: int, table: Table) -> str:
    words = table.words
    text = words.say("The latest, {}, had {}", table.name(row, query.groups), table.cell(row, column))
    for at, transform in enumerate(query.transforms):
        added = table.column("transform", transform=at)
        if added is not None and is_number(row[added]):
            figure = table.cell(row, added, signed=transform.kind.endswith(("growth", "change")))
            text = words.say("{}; {} was {}", text, transform_text(transform, query, words), figure)
    return text


def _with_figure(name: str, figure: str, table: Table) -> str:
    return table.words.say("{} ({})", name, figure)
