import pytest

from sqlparley.analyst import open_catalog
from sqlparley.core.turn import ChartRequest
from sqlparley.question.question import Question
from sqlparley.results.charts.wishes import request_in, type_not_offered


@pytest.fixture(scope="module")
def asked(garden):
    catalog = open_catalog(garden)
    return lambda text: Question(text, catalog)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("make it a donut", ChartRequest("pie")),
        ("a stacked bar chart, please", ChartRequest("stacked_bar")),
        ("stacked area chart", ChartRequest("area")),
        ("total as bars and quantity as a line", ChartRequest("combo")),
        ("bar chart, lowest first", ChartRequest("bar", sort="ascending")),
        ("sort the bars alphabetically", ChartRequest(sort="label")),
        ("with quantity on a second axis", ChartRequest("combo", second_axis=("quantity",))),
        ("with quantity % as a line on a second axis", ChartRequest("line", second_axis=("quantity",))),
        ("把订单数放在次坐标轴", ChartRequest("combo", second_axis=("订单数",))),
        ('a line chart titled "No chart of pies"', ChartRequest("line", title="No chart of pies")),
        ("柱状图，从高到低，标题为“各国收入”", ChartRequest("bar", sort="descending", title="各国收入")),
        ("show freight as a line item", None),
        ("Totals by country, lowest first", None),
        ('Plants titled "Thyme"', None),
    ],
)
def test_a_chart_is_asked_for_in_so_many_words(asked, text, expected):
    assert request_in(asked(text)) == expected


@pytest.mark.parametrize(("text", "name"), [("on a map", "map"), ("a Sankey", "Sankey"), ("画雷达图", "雷达图")])
def test_a_type_that_is_not_offered_is_named(asked, text, name):
    assert type_not_offered(asked(text)) == name


@pytest.mark.parametrize(
    "text",
    [
        "Revenue by country as a pie chart",
        'Revenue by country as a bar chart titled "Orders of 2024"',
        "Revenue by country on a map",
        "用饼图显示各国家的收入",
    ],
)
def test_the_words_of_a_chart_leave_the_reading_as_it_is(asked, text):
    plain, best = (asked(each).interpretation.readings[0] for each in ("Revenue by country", text))
    assert (best.query, best.unknown_words, best.chance > 0.8) == (plain.query, (), True)
