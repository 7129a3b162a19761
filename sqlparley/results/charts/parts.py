"""Charts of the parts or steps of one figure: pies, funnels and waterfalls."""

import textwrap

import plotly.graph_objects as go

from sqlparley.results.charts.axes import category_axis, figure_axis
from sqlparley.results.charts.bridge import bridge_of
from sqlparley.results.charts.fields import is_limited
from sqlparley.results.charts.plot import MAX_NAME, Drawing, Plot, escape
from sqlparley.results.charts.series import points
from sqlparley.results.charts.wording import figure_text, shorten, title_of

MAX_SLICES = 10
HOLE_WIDTH = 14  # characters
RISE, FALL, LEVEL = "#14968a", "#d6587e", "#7d8b99"


def pie(plot: Plot) -> Drawing:
    series = plot.only_series()
    slices = list(zip(series.labels, [number or 0 for number in series.numbers], series.cells, strict=True))
    if not plot.result.chart.sort:
        slices.sort(key=lambda each: -each[1])
    if len(slices) > MAX_SLICES and series.measure.adds_up:
        largest = sorted(slices, key=lambda each: -each[1])[: MAX_SLICES - 1]
        rest = [each[1] for each in slices if each not in largest]
        others = (plot.say("{:,} others", len(rest)), sum(rest), "others")
        slices = [*(each for each in slices if each in largest), others]
    name = shorten(title_of(series.measure, plot.result, plot.language), MAX_NAME) if plot.result.chart.x else ""
    ring = go.Pie(
        labels=[escape(label) for label, _, _ in slices],
        values=[size for _, size, _ in slices],
        ids=[cell for _, _, cell in slices],
        hole=0.45,
        title={"text": "<br>".join(map(escape, textwrap.wrap(name, HOLE_WIDTH))), "position": "middle center"},
        domain={"y": [0.05, 1]},  # clear of the legend
        sort=False,
        direction="clockwise",
        textposition="inside",
        hovertemplate=f"%{{label}}<br>{series.shown('value')} (%{{percent}})<extra></extra>",
    )
    notes = [plot.say("Shares of the rows returned only")] if is_limited(plot.result) else []
    return go.Figure(ring), notes


def with_clickable_slices(figure: go.Figure) -> go.Figure:
    """Streamlit reports clicks on a sunburst but not on a pie, so an invisible sunburst is laid over it."""
    [ring] = figure.data
    cover = go.Sunburst(
        labels=ring.labels[::-1],  # it runs anticlockwise
        values=ring.values[::-1],
        ids=ring.ids[::-1],
        parents=[""] * len(ring.ids),
        sort=False,
        rotation=90,
        domain=ring.domain.to_plotly_json(),
        opacity=0,
        hovertemplate=ring.hovertemplate.replace("%{percent}", "%{percentRoot:.1%}"),
        hoverlabel={"bgcolor": "white", "font_color": "black"},
    )
    return figure.add_trace(cover).update_layout(legend_itemclick=False, legend_itemdoubleclick=False)


def funnel(plot: Plot) -> Drawing:
    series = plot.only_series()
    text = f"{series.shown('value')} (%{{percentInitial:.1%}})"
    figure = go.Figure(go.Funnel(**points(series, flat=True), texttemplate=text))
    note = plot.say("Percentages are of the first step")
    return figure.update_yaxes(category_axis(series.labels)), [note]


def waterfall(plot: Plot) -> Drawing:
    """Where the result has no closing level, the sum of the steps is drawn as one."""
    series = plot.only_series()
    labels, numbers = list(series.labels), [number or 0 for number in series.numbers]
    parts = list(bridge_of(labels, numbers) or ["relative"] * len(labels))
    if parts[-1] != "total":
        labels.append(plot.say("Sum"))
        numbers.append(sum(number for number, part in zip(numbers, parts, strict=True) if part != "total"))
        parts.append("total")
    steps = go.Waterfall(
        x=[escape(label) for label in labels],
        y=numbers,
        measure=parts,
        customdata=series.cells,
        text=[escape(figure_text(round(number, 9), series.measure)) for number in numbers],
        hovertemplate="%{x}<br>%{text}<extra></extra>",
        textposition="outside",
        cliponaxis=False,
        increasing_marker_color=RISE,
        decreasing_marker_color=FALL,
        totals_marker_color=LEVEL,
        connector_line={"color": LEVEL, "width": 1},
    )
    layout = {"xaxis": category_axis(labels), "yaxis": figure_axis(plot.ys) | {"title": series.name}}
    return go.Figure(steps, layout), []
