"""Why a chart can't be drawn from a result, or would mislead."""

from sqlparley.core.language import Text
from sqlparley.core.translation import in_both
from sqlparley.core.turn import Chart, Result
from sqlparley.results.charts.bridge import bridge_of
from sqlparley.results.charts.fields import Field, fields_of

MAX_LINES = 20

_ONE_SERIES = ("pie", "funnel", "waterfall")
_OF_PARTS = ("pie", "stacked_bar", "area")


def obstacle_to(chart: Chart, result: Result) -> Text | None:
    if chart.type == "none":
        return None
    if not result.rows:
        return in_both("the result has no rows")
    fields: dict[str | None, Field] = {field.label: field for field in fields_of(result)}
    if chart.type == "heatmap" and not (chart.x and chart.y and (chart.color or len(chart.y) > 1)):
        return in_both("it needs a figure by two kinds of group")
    drawn: tuple[str | None, ...] = chart.y
    if chart.type == "histogram":
        drawn = (chart.x,)
    elif chart.type == "heatmap" and chart.color:
        drawn = (chart.color,)
    figures = [fields[label] for label in drawn if label]
    if not figures:
        return in_both("the result has too few columns of figures")
    if wordy := [field.label for field in figures if not field.numbers]:
        return in_both("{} holds no numbers", wordy[0])
    return _of_shape(chart, result, fields) or _of_meaning(chart, result, figures)


def _of_shape(chart: Chart, result: Result, fields: dict[str | None, Field]) -> Text | None:
    rows = len(result.rows)
    if chart.type == "metric":
        return None if rows == 1 else in_both("it needs a result of one row")
    if chart.type == "box":
        is_spread = not fields[chart.x].is_unique if chart.x else rows >= 5
        return None if is_spread else in_both("it needs the single records of each group")
    if not chart.x and not (rows == 1 and len(chart.y) > 1 and chart.type in (*_ONE_SERIES, "bar")):
        return in_both("it needs several rows, and a column that names each")
    if chart.type in _ONE_SERIES and chart.x and (chart.color or len(chart.y) > 1):
        return in_both("it shows one figure by one kind of group")
    if chart.type == "combo" and (len(chart.y) < 2 or chart.color):
        return in_both("it needs two figures in each row")
    if chart.second_axis and len(chart.second_axis) == len(chart.y):
        return in_both("a second axis needs a figure on the first")
    if chart.type == "heatmap":
        return None
    if chart.color and len(chart.y) > 1:
        return in_both("colours can stand for groups or for figures, not both")
    if chart.color and fields[chart.color].distinct > MAX_LINES:
        return in_both("{} has over {} values", chart.color, MAX_LINES)
    return None


def _of_meaning(chart: Chart, result: Result, figures: list[Field]) -> Text | None:
    has_parts = chart.type == "pie" or (chart.type in _OF_PARTS and (chart.color or len(figures) > 1))
    if has_parts and (loose := [field.label for field in figures if not field.adds_up]):
        return in_both("the values of {} don't add up to a whole", loose[0])
    numbers = [number for field in figures for number in field.numbers]
    if chart.type in ("pie", "funnel") and (min(numbers) < 0 or max(numbers) == 0):
        return in_both("it can show positive figures only")
    if chart.type in _ONE_SERIES and result.truncated:
        return in_both("the result has too many rows")
    if chart.type == "waterfall":
        labels = [str(row[result.labels.index(chart.x)]) for row in result.rows] if chart.x else list(chart.y)
        if len(labels) != len(numbers) or bridge_of(labels, numbers) is None:
            return in_both(
                "the steps don't add up to the last figure. Each needs a value, and a decrease must be negative"
            )
    return None
