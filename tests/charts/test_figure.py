from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sqlparley.core.turn import Result
from sqlparley.question.question import Question
from sqlparley.results.charts.figure import draw_figure
from sqlparley.results.charts.requests import with_chart_for

COLUMNS = [
    st.integers(-(2**63), 2**63 - 1),
    st.floats(allow_nan=False),
    st.text(max_size=3),
    st.sampled_from("abc"),
    st.sampled_from(["2023-11", "2024-01", "2024-02", "2024-02-30", "2024年"]),
    st.binary(max_size=2) | st.integers(0, 3),
]
TABLES = st.lists(st.sampled_from(COLUMNS), min_size=1, max_size=3).flatmap(
    lambda columns: st.lists(st.tuples(*(column | st.none() for column in columns)), min_size=1, max_size=35)
)
WISHES = ["", "as a pie", "as a line", "as bars", "stacked", "scatter", "heatmap", "histogram"]
WISHES += ["area chart", "box plot", "combo chart", "as a funnel", "as a waterfall", "bar chart, lowest first"]


@pytest.fixture(scope="module")
def asked(make_catalog):
    catalog = make_catalog("CREATE TABLE parcel (depot TEXT, fee REAL)")
    return cache(lambda text: Question(text, catalog))


@pytest.fixture
def draw(asked):
    def draw(columns, rows, question="", language="en", **details):
        result = Result("", tuple(columns), tuple(rows), **details)
        return draw_figure(with_chart_for(result, asked(question)), language)

    return draw


def test_a_single_number_has_no_figure(draw):
    assert draw(["fee"], [(3,)]) is None


def test_null_is_a_labelled_group_and_repeated_labels_stay_apart(draw):
    [bars] = draw(["depot", "fee"], [(None, 5), ("Ayr", 3), ("Ayr", 2)]).data
    assert (bars.x, bars.y) == (("(no value)", "Ayr", "Ayr (2)"), (5, 3, 2))


def test_many_bars_lie_flat_and_are_cut_to_the_largest_with_a_label(draw):
    figure = draw(["depot", "fee"], [(f"Depot {n}", n * 7 % 50) for n in range(50)])
    assert figure.layout.title.text == "Top 20 of 50"
    assert (figure.data[0].orientation, figure.data[0].x) == ("h", tuple(range(49, 29, -1)))


def test_a_truncated_result_says_so(draw):
    figure = draw(["depot", "fee"], [("a", 1), ("b", 2)], language="zh", truncated=True, total_rows=1200)
    assert figure.layout.title.text == "仅根据前 2 行绘制（共 1,200 行）"


def test_time_runs_left_to_right_with_whole_ticks(draw):
    figure = draw(["year", "fee"], [(2023, 1), (2022, 5), (2021, 2)])
    assert figure.data[0].x == ("2021", "2022", "2023")
    assert (figure.layout.xaxis.dtick, figure.layout.xaxis.tickformat) == (1, "d")


def test_measures_of_very_different_size_get_an_axis_each(draw):
    figure = draw(["depot", "parcels", "grams"], [("a", 1, 9e6), ("b", 2, 8e6)], "as a bar chart")
    assert [trace.yaxis for trace in figure.data] == ["y", "y2"]


def test_a_pie_gathers_its_smallest_slices(draw):
    [pie] = draw(["depot", "fee"], [(f"D{n}", n) for n in range(1, 16)], "as a pie").data
    assert (pie.labels[-1], sum(pie.values)) == ("6 others", 120)


def test_a_pie_names_its_figure_and_acronyms_are_in_capitals(draw):
    [pie] = draw(["plan", "new_mrr"], [("a", 1), ("b", 2)], "as a pie").data
    assert pie.title.text == "New MRR"


@pytest.mark.parametrize(("labels", "mode"), [(["a", "b"], "markers"), (["2024-01", "2024-02"], "lines+markers")])
def test_beside_bars_a_line_joins_only_periods(draw, labels, mode):
    rows = [(label, 900, 0.5) for label in labels]
    assert draw(["x", "visits", "rate"], rows, "combo chart").data[1].mode == mode


def test_markup_in_names_and_values_stays_text(draw):
    rows = [(f"<a href='x'>{x}</a>", f"<b>$ {y} $", 1) for x in "pq" for y in "rs"]
    for wish in WISHES:
        figure = draw(["<i>x", "<i>y", "<i>%{z}"], rows, wish)
        drawn = str([figure.to_dict()["data"], figure.update_layout(template=None).to_dict()["layout"]])
        assert not any(markup in drawn for markup in ("<a", "<b>", "<i>", "$", "%{z}"))


@given(TABLES, st.sampled_from(WISHES))
def test_any_chosen_chart_can_be_drawn(asked, rows, wish):
    result = Result("", ("a", "a", "month")[: len(rows[0])], tuple(rows))
    result = with_chart_for(result, asked(wish))
    assert (draw_figure(result, "en") is None) == (result.chart.type in ("none", "metric"))


def test_a_heatmap_of_a_pivot_has_its_like_columns_across(draw):
    rows = [("2024-Q1", 198, 83.8, 72.7), ("2024-Q2", 118, 81.4, None)]
    [grid] = draw(["cohort", "joined", "month_3_pct", "month_6_pct"], rows, "heatmap").data
    assert (grid.x, grid.y) == (("Month 3 %", "Month 6 %"), ("2024-Q1", "2024-Q2"))
    assert list(map(list, grid.text)) == [["83.8", "72.7"], ["81.4", ""]]


def test_a_pivot_whose_parts_were_rounded_is_still_drawn_without_its_total(draw):
    rows = [("Ayr", 2005, 1977, 3983), ("Bath", 2485, 2800, 5284), ("Cork", 100, 900, 1000)]
    assert [bars.name for bars in draw(["depot", "Q1", "Q2", "total"], rows).data] == ["Q1", "Q2"]


@pytest.mark.parametrize(("first", "kind"), [("2025-Q3", "bar"), ("2026-Q1", "scatter")])
def test_no_line_joins_a_few_periods_with_gaps_between_them(draw, first, kind):
    [trace] = draw(["quarter", "fees"], [(first, 5), ("2026-Q2", 9), ("2026-Q3", 7)]).data
    assert trace.type == kind


def test_a_column_that_numbers_the_rows_labels_them(draw):
    [bars] = draw(["decile", "fees"], [(n, 1000 // n) for n in range(1, 11)]).data
    assert (bars.type, bars.x[:2]) == ("bar", ("1", "2"))
