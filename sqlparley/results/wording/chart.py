"""The chart that a query's shape calls for."""

from sqlparley.core.turn import Chart
from sqlparley.metrics import query as q
from sqlparley.results.wording.table import Table

MOST_COLOURS = 12
MOST_TILES = 6
MOST_HEATMAP_SIDE = 40


def chart_of(query: q.Query, table: Table) -> Chart:
    """Lists and streaks name things, and have none."""
    if not table.rows:
        return Chart()
    labels = table.result.labels
    if (count := table.column("count")) is not None:
        return Chart("metric", y=(labels[count],))
    match query:
        case q.MetricQuery():
            return _of_metric_query(query, table)
        case q.Cohort():
            x, colour, y = (table.columns(kind)[0] for kind in ("periods_later", "cohort", "retention"))
            return Chart("heatmap", labels[x], (labels[y],), labels[colour])
        case q.Change() if table.columns("group") and len(table.rows) > 1:
            return Chart("bar", labels[table.columns("group")[-1]], (labels[table.columns("difference")[0]],))
    return Chart()


def _of_metric_query(query: q.MetricQuery, table: Table) -> Chart:
    labels = table.result.labels
    figures = [column for column in _drawn(query, table) if table.ranked(column)]
    if not figures:
        return Chart()
    if not query.groups:
        return Chart("metric", y=tuple(labels[column] for column in figures[:MOST_TILES]))
    if len(table.rows) == 1:
        return Chart()
    axes = [(table.columns("group", group=at) or table.columns("key", group=at))[-1] for at in range(len(query.groups))]
    sizes = {column: len({row[column] for row in table.rows}) for column in axes}
    timed = [column for column, group in zip(axes, query.groups, strict=True) if isinstance(group, q.ByPeriod)]
    varied = sorted(
        (column for column in axes if sizes[column] > 1), key=lambda each: (each not in timed, -sizes[each])
    )
    is_ranking = bool(query.cut and (query.cut.count or not timed))
    is_line = bool(varied) and varied[0] in timed and not is_ranking
    if len(varied) == 1:
        return _with_one_axis(varied[0], figures, table, is_line=is_line)
    if len(varied) != 2:
        return Chart()
    within = query.cut.within if query.cut else ()
    varied.sort(key=lambda column: axes.index(column) in within)  # the groups that a ranking is within give the colour
    (x, colour), y = varied, (labels[figures[0]],)
    if sizes[colour] > MOST_COLOURS:
        fits = max(sizes.values()) <= MOST_HEATMAP_SIDE and not is_ranking
        return Chart("heatmap", labels[x], y, labels[colour]) if fits else Chart()
    if is_line:
        return Chart("line", labels[x], y, labels[colour])
    is_stacked = table.result.headings[figures[0]].adds_up or sizes[x] == len(table.rows)
    if not is_stacked:
        return Chart("grouped_bar", labels[x], y, labels[colour])
    has_no_order = not query.cut and isinstance(query.groups[axes.index(x)], q.ByThing | q.By)
    are_names = all(isinstance(row[x], str | None) for row in table.rows)
    return Chart("stacked_bar", labels[x], y, labels[colour], sort="descending" if has_no_order and are_names else None)


def _drawn(query: q.MetricQuery, table: Table) -> list[int]:
    """The columns that the query is about, the main one first."""
    measures = [column for column in table.columns("measure") if table.result.headings[column].format != "text"]
    transforms = table.columns("transform") or table.columns("percent_difference")
    kind = query.transforms[0].kind if query.transforms else None
    by = query.cut.by if query.cut else 0
    if not query.groups:
        return [*measures, *table.columns("earlier"), *transforms]
    if by == "transform" or kind == "running":
        return transforms[:1]
    if by == "difference":
        return table.columns("difference")[:1]
    if query.sides or table.columns("earlier"):
        return [*table.columns("measure", measure=by), *table.columns("earlier", measure=by)]
    if kind and kind not in ("share", "rank"):
        return [*measures[:1], *transforms[:1]]
    return sorted(measures, key=lambda column: table.compiled.outputs[column].measure != by)


def _with_one_axis(x: int, figures: list[int], table: Table, *, is_line: bool) -> Chart:
    """Figures of one kind share an axis, and one of another kind gets the second: a rate, if there is one."""
    labels, headings = table.result.labels, table.result.headings
    alike = [column for column in figures if headings[column].format == headings[figures[0]].format]
    y = tuple(labels[column] for column in alike)
    if unlike := [column for column in figures if column not in alike]:
        other = labels[max(unlike, key=lambda column: headings[column].format == "percent")]
        return Chart("combo", labels[x], (*y, other), second_axis=(other,))
    if is_line:
        return Chart("line", labels[x], y)
    return Chart("bar" if len(y) == 1 else "grouped_bar", labels[x], y)
