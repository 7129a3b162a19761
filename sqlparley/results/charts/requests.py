"""Gives a result the chart that was asked for, or says why it can't have it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from sqlparley.core.language import Text, words
from sqlparley.core.translation import in_both
from sqlparley.core.turn import Chart, ChartRequest, ChartType, Finding, Result
from sqlparley.question.question import Question
from sqlparley.results.charts.choose import Shape, choose_chart
from sqlparley.results.charts.fields import similar_in_size
from sqlparley.results.charts.obstacles import obstacle_to
from sqlparley.results.charts.wishes import leaning_of, request_in, subject_of_chart, type_not_offered
from sqlparley.results.charts.wording import CHART_NAMES, title_of

UNMET = "chart_request"  # the kind of the note on a request that can't be met

MAX_SERIES = 8


def with_chart_for(result: Result, question: Question) -> Result:
    """The chart that the rules choose, unless the question asks for another."""
    return obey(replace(result, chart=choose_chart(result, leaning_of(question))), question)


def with_chart_of(result: Result, quoted: Counter[str], question: Question) -> Result:
    """Draws the column that an answer quotes most, where the rules chose another: the rate, say, and not its base.

    Among totals, the one that the answer opens with stays.
    """
    chart, most = result.chart, max(quoted.values(), default=0)
    leading = [label for label in result.labels if quoted[label] == most]
    is_settled = result.analysis or result.computation or chart.type in ("none", "metric") or request_in(question)
    drawn = {chart.x, *chart.y, chart.color}
    opens_with_it = next(iter(quoted), None) in drawn and not _has_a_rate(leading, result)
    if is_settled or not most or opens_with_it or drawn.intersection(leading):
        return result
    return replace(result, chart=choose_chart(result, leaning_of(question), about=leading[-1]))


def _has_a_rate(labels: Sequence[str], result: Result) -> bool:
    return any(field.label in labels and not field.adds_up for field in Shape(result).measures)


def obey(result: Result, question: Question) -> Result:
    """The result, with its chart changed as the question asks."""
    if name := type_not_offered(question):
        return _noted(result, in_both("SQL Parley has no {} chart.", name))
    request = request_in(question)
    return apply(result, request) if request else result


def apply(result: Result, request: ChartRequest) -> Result:
    """Where the request can't be met, the rules choose, and a note of the kind `UNMET` says why."""
    if request.title:
        result = replace(result, title=Text(request.title, request.title))
    if replace(request, title="") == ChartRequest():
        return result
    result = without_unmet(result)
    names = [name for name in (request.x, *request.y, request.color, *request.second_axis) if name]
    if unknown := [name for name in names if not label_of(name, result)]:
        columns = ", ".join(result.labels)
        return _noted(result, in_both("The chart can't show {}: the result's columns are {}.", unknown[0], columns))
    chart = _requested(result, request)
    if reason := obstacle_to(chart, result):
        name = CHART_NAMES[chart.type]
        asked = Text(name.en.lower(), name.zh)
        instead = replace(result, chart=_in_place_of(chart, result) if request.y else result.chart)
        return _noted(instead, in_both("The chart that was asked for ({}) can't be drawn: {}.", asked, reason))
    return replace(result, chart=chart)


def unmet(result: Result) -> Text | None:
    return next((finding.message for finding in result.findings if finding.kind == UNMET), None)


def without_unmet(result: Result) -> Result:
    return replace(result, findings=tuple(finding for finding in result.findings if finding.kind != UNMET))


def without_needless_notes(results: Sequence[Result], question: Question) -> list[Result]:
    """The chart that a question asks for is tried on each of its results, but was meant for one.

    One that has it is enough, unless the words beside the request name the columns of another.
    """
    subject = subject_of_chart(question)

    def fit(result: Result) -> int:
        return len(subject.intersection(word for label in result.labels for word in words(label)))

    best_met = max((fit(result) for result in results if not unmet(result)), default=-1)
    return [result if fit(result) > best_met else without_unmet(result) for result in results]


def label_of(name: str | None, result: Result) -> str | None:
    """The column that goes by this label or title, or else the only one with these words, or whose words these hold."""
    if name is None or name in result.labels:
        return name
    spellings = {
        field.label: [words(field.label), words(title_of(field, result, "en")), words(title_of(field, result, "zh"))]
        for field in Shape(result).fields
    }
    same = [label for label, each in spellings.items() if words(name) in each]
    holding = [label for label, each in spellings.items() if any(set(words(name)) <= set(one) for one in each)]
    if same:
        return same[0]
    held = [label for label, each in spellings.items() if each[0] and set(each[0]) <= set(words(name))]
    found = holding or held
    return found[0] if len(found) == 1 else None


def _in_place_of(refused: Chart, result: Result) -> Chart:
    """The result's own chart, unless that is of another figure than was asked for, and would be taken for it."""
    chart = result.chart
    if chart.type == "none" or not refused.y or refused.y[0] in (chart.x, *chart.y, chart.color):
        return chart
    return choose_chart(result, about=refused.y[0])


def _noted(result: Result, message: Text) -> Result:
    return replace(result, findings=(*result.findings, Finding(UNMET, "note", message)))


def _requested(result: Result, request: ChartRequest) -> Chart:
    def labels(names: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(filter(None, (label_of(name, result) for name in names))))

    shape, current = Shape(result), result.chart
    x, y, colour = label_of(request.x, result), labels(request.y), label_of(request.color, result)
    second_axis = labels(request.second_axis)
    kind = request.type or ("bar" if current.type in ("none", "metric") else current.type)
    if kind == "none":
        return Chart()
    if second_axis and kind != "line":
        kind = "combo"
    stays = kind == current.type and (request.type is None or bool(current.band))
    chart = current if stays else _laid_out(kind, shape)
    if x and x == chart.color:  # the two have changed places
        chart = replace(chart, color=chart.x)
    if colour and colour == chart.x:
        chart = replace(chart, x=chart.color)
    chart = replace(chart, x=x or chart.x, y=y or chart.y, color=colour or chart.color, sort=request.sort or chart.sort)
    if colour and not y:
        chart = replace(chart, y=chart.y[:1])
    if second_axis:
        chart = replace(chart, y=(*(label for label in chart.y if label not in second_axis), *second_axis))
    return _tidied(replace(chart, second_axis=second_axis or chart.second_axis), shape)


def _tidied(chart: Chart, shape: Shape) -> Chart:
    """Bars are grouped once there are several series, a heatmap's figure is its colour, and so on."""
    fields = {field.label: field for field in shape.fields}
    if chart.type in ("bar", "grouped_bar"):
        is_grouped = bool(chart.x) and (len(chart.y) > 1 or chart.color is not None)
        return replace(chart, type="grouped_bar" if is_grouped else "bar")
    if chart.type == "heatmap" and chart.y and chart.color and fields[chart.y[0]].role == "measure":
        keys = [key.label for key in shape.keys if key.label != chart.x]
        down = chart.color if fields[chart.color].role != "measure" else next(iter(keys), chart.color)
        return replace(chart, y=(down,), color=chart.y[0])
    if chart.type == "histogram" and chart.y:
        return replace(chart, x=chart.y[0], y=())
    if chart.type == "combo" and not chart.second_axis:
        apart = (label for label in chart.y[1:] if not similar_in_size(fields[chart.y[0]], fields[label]))
        return replace(chart, second_axis=tuple(apart))
    return replace(chart, second_axis=tuple(label for label in chart.second_axis if label in chart.y))


def _laid_out(kind: ChartType, shape: Shape) -> Chart:
    """Which column goes where in a chart of this type. What the result can't supply is left empty."""
    measures = tuple(field.label for field in shape.fields if field in shape.series)
    if not shape.measures or kind == "metric":
        return Chart(kind, y=measures)
    lead = shape.measures[0].label
    if kind == "histogram":
        return Chart(kind, lead)
    if kind == "scatter":
        axes = [*(key.label for key in shape.keys[:1] if len(measures) == 1), *measures]
        return Chart(kind, axes[0], tuple(axes[1:2]))
    if kind == "box":
        groups = [field for field in shape.fields if field.role in ("category", "time") and not field.is_unique]
        return Chart(kind, min(groups, key=lambda field: field.distinct).label if groups else None, (lead,))
    if len(shape.result.rows) == 1:  # its columns are the steps or the parts
        return Chart(kind, y=measures)
    if len(shape.keys) == 2:
        x, colour = shape.grid
        if kind == "heatmap":
            return Chart(kind, shape.keys[0].label, (shape.keys[1].label,), lead)
        return Chart(kind, x.label, (lead,), colour.label)
    key = next((field.label for field in shape.keys), None)
    if kind == "heatmap":
        return Chart(kind, key, tuple(field.label for field in shape.alike))
    if kind in ("pie", "funnel", "waterfall"):
        return Chart(kind, key, (next((each.label for each in shape.measures if each.adds_up), lead),))
    return Chart(kind, key, measures[:MAX_SERIES])
