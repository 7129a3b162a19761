"""Charts of figures along an axis of labels: lines, areas, bars, both together, and heatmaps."""

from collections.abc import Sequence
from itertools import combinations
from typing import Any

import plotly.graph_objects as go
from plotly.subplots import make_subplots

from sqlparley.results.charts.axes import category_axis, figure_axis, time_axis
from sqlparley.results.charts.choose import MAX_BARS
from sqlparley.results.charts.fields import Field, is_ranking, similar_in_size
from sqlparley.results.charts.plot import HEIGHT, Drawing, Plot, Series, escape, numbers_at
from sqlparley.results.charts.wording import figure_text, title_of

TOP = 20
MAX_MARKERS = 60
MAX_UPRIGHT_CHARACTERS = 60  # of all labels together, beyond which they collide under upright bars
MAX_WRITTEN_CELLS = 8  # across a heatmap, beyond which their figures are too small to read
CELL_COLOURS, CELL_TEXT = ["#f3faf9", "#1fae9f"], "#0b2421"  # light enough for dark figures, in either theme
BAND_COLOUR = "rgba(232, 145, 58, 0.2)"


def lines(plot: Plot) -> Drawing:
    chart, rows = plot.result.chart, plot.as_sorted(plot.rows(plot.x))
    series = plot.all_series(rows)
    style: dict[str, Any] = {"mode": "lines+markers" if len(series[0].labels) <= MAX_MARKERS else "lines"}
    if chart.type == "area":
        style["stackgroup"] = "all"
    traces = [go.Scatter(**style, **points(each)) for each in series]
    figure = assemble(plot, traces, _label_axis(plot, _labels(plot, rows, series)))
    if chart.band:
        figure.update_traces(line_dash="dash", selector=len(traces) - 1).add_trace(_band(plot, rows))
    return figure.update_yaxes(rangemode="tozero"), []


def bars(plot: Plot) -> Drawing:
    chart = plot.result.chart
    if not chart.x:
        only = plot.only_series()
        layout = {"xaxis": category_axis(only.labels), "yaxis": figure_axis(plot.ys)}
        return go.Figure(go.Bar(**points(only)), layout), []
    in_time = plot.x.role == "time" and not is_ranking(plot.x, plot.ys[0]) and chart.sort in (None, "label")
    rows, notes = (plot.rows(plot.x), []) if in_time else _leading_rows(plot, plot.x, plot.ys[0])
    rows = plot.as_sorted(rows)
    series = plot.all_series(rows)
    labels = _labels(plot, rows, series)
    flat = not in_time and len(labels) * max(map(len, labels)) > MAX_UPRIGHT_CHARACTERS
    traces = [go.Bar(orientation="h" if flat else "v", **points(each, flat)) for each in series]
    figure = assemble(plot, traces, time_axis(labels) if in_time else category_axis(labels), flat)
    stacked = chart.type == "stacked_bar"
    figure.update_layout(barmode="relative" if stacked else "group")
    if flat:
        pitch = 24 if stacked else min(60, 12 + 12 * len(series))
        figure.update_yaxes(autorange="reversed", dtick=1).update_layout(height=max(240, 100 + pitch * len(labels)))
    return figure, notes


def combo(plot: Plot) -> Drawing:
    """Lines for the figures on the second axis, or else for all but the first; bars for the rest."""
    chart = plot.result.chart
    rows, notes = (plot.rows(plot.x), []) if plot.x.role == "time" else _leading_rows(plot, plot.x, plot.ys[0])
    series = plot.all_series(plot.as_sorted(rows))
    as_lines = chart.second_axis or chart.y[1:]
    # A line from one channel to the next would suggest a trend.
    style = {"mode": "lines+markers"} if plot.x.role == "time" else {"mode": "markers", "marker_size": 11}
    traces = [
        go.Scatter(**style, **points(each)) if each.measure.label in as_lines else go.Bar(**points(each))
        for each in series
    ]
    return assemble(plot, traces, _label_axis(plot, series[0].labels)).update_yaxes(rangemode="tozero"), notes


def heatmap(plot: Plot) -> Drawing:
    """Of a figure by two groups; or with no colour, of a pivot: a line for each row, and a cell for each measure."""
    if not plot.colour:
        return _pivot_heatmap(plot)
    x, y, measure = plot.x, plot.ys[0], plot.colour
    across, x_notes = (plot.rows(x), []) if x.role == "time" else _leading_rows(plot, x, measure)
    down, y_notes = _leading_rows(plot, y, measure)
    kept = set(down)
    rows = [row for row in across if row in kept]
    series = [plot.series(name, measure, group) for name, group in plot.groups(y, rows).items() if group]
    labels = _labels(plot, rows, series)
    cells = [dict(zip(each.labels, each.numbers, strict=True)) for each in series]
    numbers = [[line.get(label) for label in labels] for line in cells]
    figure = _cells(labels, [each.name for each in series], numbers, measure)
    return figure.update_traces(colorbar_title_text=plot.title(measure)), x_notes + y_notes


def _pivot_heatmap(plot: Plot) -> Drawing:
    is_in_time = plot.x.role == "time" and len(plot.kept) <= MAX_MARKERS
    rows, notes = (plot.rows(plot.x), []) if is_in_time else _leading_rows(plot, plot.x, plot.ys[0])
    series = plot.all_series(plot.as_sorted(rows))
    across = [title_of(measure, plot.result, plot.language) for measure in plot.ys]
    numbers = [list(line) for line in zip(*(each.numbers for each in series), strict=True)]
    return _cells(across, series[0].labels, numbers, plot.ys[0]), notes


def _cells(across: list[str], down: list[str], numbers: list[list[float | None]], measure: Field) -> go.Figure:
    texts = [["" if number is None else escape(figure_text(number, measure)) for number in line] for line in numbers]
    grid = go.Heatmap(
        x=[escape(label) for label in across],
        y=[escape(label) for label in down],
        z=numbers,
        text=texts,
        texttemplate="%{text}" if len(across) <= MAX_WRITTEN_CELLS else None,
        textfont={"color": CELL_TEXT},
        colorscale=CELL_COLOURS,
        colorbar={"thickness": 12},
        hoverongaps=False,
        hovertemplate="%{x}<br>%{y}<br>%{text}<extra></extra>",
    )
    figure = go.Figure(grid, {"height": max(HEIGHT, 160 + 20 * len(down))})
    figure.update_xaxes(category_axis(across), showgrid=False)
    return figure.update_yaxes(category_axis(down), showgrid=False, autorange="reversed", dtick=1)


def _leading_rows(plot: Plot, key: Field, measure: Field) -> tuple[list[int], list[str]]:
    """The rows of as many labels as can be read: the largest, unless the query ranks them from the lowest."""
    rows = list(range(len(key.values)))
    groups = list(plot.groups(key, rows).values()) if plot.colour else [[row] for row in rows]
    if len(groups) <= MAX_BARS:
        return rows, []
    total, name = f"{len(groups):,}", title_of(key, plot.result, plot.language)
    from_lowest = measure.is_sorted and not measure.is_descending and plot.result.chart.sort != "descending"
    if from_lowest and not plot.colour:
        return rows[:TOP], [plot.say("Lowest {} of {}", TOP, total)]
    groups.sort(key=lambda group: -sum(abs(number or 0) for number in numbers_at(measure, group)))
    if min(measure.numbers, default=0) >= 0:
        note = plot.say("Top {} of {}", TOP, total)
    else:
        note = plot.say("Furthest from zero: {} of {}", TOP, total)
    return [row for group in groups[:TOP] for row in group], [f"{name}: {note}" if plot.colour else note]


def _labels(plot: Plot, rows: Sequence[int], series: Sequence[Series]) -> list[str]:
    in_order = [plot.label(plot.x, row) for row in rows] if len(series) > 1 else []
    return list(dict.fromkeys(in_order + [label for each in series for label in each.labels]))


def _label_axis(plot: Plot, labels: Sequence[str]) -> dict[str, Any]:
    in_time = plot.x.role == "time" and plot.result.chart.sort in (None, "label")
    return time_axis(labels) if in_time else category_axis(labels)


def _band(plot: Plot, rows: Sequence[int]) -> go.Scatter:
    """One closed outline: along the high ends, and back along the low ones."""
    low, high = (plot.fields[label] for label in plot.result.chart.band)
    ranged = [row for row in rows if low.values[row] is not None]
    labels = [escape(plot.label(plot.x, row)) for row in ranged]
    return go.Scatter(
        x=labels + labels[::-1],
        y=numbers_at(high, ranged) + numbers_at(low, ranged[::-1]),
        name=plot.say("95% range"),
        mode="lines",
        line={"color": BAND_COLOUR, "width": 0 if len(ranged) > 1 else 12},
        fill="toself",
        fillcolor=BAND_COLOUR,
        hoverinfo="skip",
    )


def points(series: Series, flat: bool = False) -> dict[str, Any]:
    labels = [escape(label) for label in series.labels]
    along, up = ("y", "x") if flat else ("x", "y")
    hover = f"%{{hovertext}}<br>{series.name}{': ' if series.name else ''}{series.shown(up)}<extra></extra>"
    places = {along: labels, up: series.numbers, "customdata": series.cells}
    return places | {"name": series.name, "hovertext": labels, "hovertemplate": hover}


def assemble(plot: Plot, traces: Sequence[Any], label_axis: dict[str, Any], flat: bool = False) -> go.Figure:
    """Measures of very different size get a panel each, unless they are stacked or one is on a second axis."""
    chart = plot.result.chart
    is_joint = chart.second_axis or chart.band or chart.type in ("stacked_bar", "area", "combo")
    if not is_joint and not all(similar_in_size(*pair) for pair in combinations(plot.ys, 2)):
        return _panels(plot, traces, label_axis, flat)
    along, up = ("yaxis", "xaxis") if flat else ("xaxis", "yaxis")
    first = [field for field in plot.ys if field.label not in chart.second_axis]
    second = [field for field in plot.ys if field.label in chart.second_axis]
    layout = {
        along: label_axis | {"title": None if flat else plot.title(plot.x)},
        up: _titled_axis(plot, first),
        "legend_title_text": plot.title(plot.colour) if plot.colour else None,
        "showlegend": len(traces) > 1,
    }
    if second:
        beside = {"overlaying": "y", "side": "right", "showgrid": False, "tickmode": "auto"}
        layout["yaxis2"] = _titled_axis(plot, second) | beside
        for trace, field in zip(traces, plot.ys, strict=True):
            trace.update(yaxis="y2" if field in second else "y")
    return go.Figure(list(traces), layout)


def _titled_axis(plot: Plot, measures: Sequence[Field]) -> dict[str, Any]:
    return figure_axis(measures) | {"title": plot.title(measures[0]) if len(measures) == 1 else None}


def _panels(plot: Plot, traces: Sequence[Any], label_axis: dict[str, Any], flat: bool) -> go.Figure:
    along, up = ("yaxis", "xaxis") if flat else ("xaxis", "yaxis")
    rows, cols = (1, len(traces)) if flat else (len(traces), 1)
    figure = make_subplots(rows, cols, shared_xaxes=not flat, shared_yaxes=flat, vertical_spacing=0.3 / max(rows, 5))
    for number, (trace, measure) in enumerate(zip(traces, plot.ys, strict=True), 1):
        figure.add_trace(trace, row=1 if flat else number, col=number if flat else 1)
        figure.update_layout({f"{along}{number}": label_axis, f"{up}{number}": _titled_axis(plot, [measure])})
    return figure.update_layout(showlegend=False, height=max(HEIGHT, 170 * rows))
