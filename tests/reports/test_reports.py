from dataclasses import replace
from datetime import timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sqlparley.analyst import open_catalog
from sqlparley.core.errors import ParleyError
from sqlparley.core.language import Text
from sqlparley.core.turn import AnalysisCall, Turn
from sqlparley.metrics.inference import semantic_model
from sqlparley.metrics.notation import read_query
from sqlparley.results.metric_query import run_query
from sqlparley.results.query import run_as_typed
from sqlparley.workspace.reports.choices import choices_for, offered
from sqlparley.workspace.reports.dashboard import first_dashboard
from sqlparley.workspace.reports.forgetting import forget_figures
from sqlparley.workspace.reports.parameter_names import parameter_label
from sqlparley.workspace.reports.parameters import parameters_of
from sqlparley.workspace.reports.periods import days_of, label_of, shifted, whole_period
from sqlparley.workspace.reports.running import run_report
from sqlparley.workspace.reports.runs import baselines_of, find_run, keep_run, runs_of
from sqlparley.workspace.reports.store import Report, delete_report, find_report, pin, save_report
from sqlparley.workspace.store import Workspace

NOVEMBER = "sum(fee) | when during(day, '2025-11')"


@pytest.fixture
def catalog(garden):
    return open_catalog(garden)


@pytest.fixture(scope="module")
def fees(make_catalog):
    """October has 30, November 70 and December 150; December 2024 had 100."""
    return make_catalog("""
        CREATE TABLE fees (day TEXT, region TEXT, 产品SKU TEXT, fee REAL);
        INSERT INTO fees VALUES ('2024-12-01', 'East', 'A1', 100),
            ('2025-10-01', 'East', 'A1', 10), ('2025-10-31', 'West', 'B2', 20),
            ('2025-11-01', 'East', 'A1', 30), ('2025-11-30', 'West', 'B2', 40),
            ('2025-12-01', 'East', 'A1', 120), ('2025-12-31', 'West', 'B2', 30);
    """)


@pytest.fixture
def months(tmp_path):
    """Two files of one month each. December's is unfinished, and has a column less."""
    (tmp_path / "Sales Nov.csv").write_text("day,town,fee,tip\n2025-11-03,Ayr,5,1\n2025-11-30,Rye,7,1\n")
    (tmp_path / "Sales Dec.csv").write_text("day,town,fee\n2025-12-02,Ayr,9\n2025-12-12,Hoo,1\n")
    return open_catalog(tmp_path / "Sales Nov.csv"), open_catalog(tmp_path / "Sales Dec.csv")


def pinned(catalog, *queries, title=""):
    report, model = Report("Review", "first"), semantic_model(catalog)
    for text in queries:
        result = run_as_typed(text, catalog) if text.startswith("SELECT") else run_query(read_query(text, model), model)
        report = pin(report, Turn("How much?", "answered", "", result), title, "", parameters_of(result, catalog))
    return report


def outcomes(report, catalog, **values):
    return run_report(report, semantic_model(catalog), values).outcomes


def results(report, catalog, **values):
    return [each.result or each.error.en for each in outcomes(report, catalog, **values)]


def figures(report, catalog, **values):
    return [each.rows[0][-1] for each in results(report, catalog, **values)]


@pytest.mark.parametrize(
    "december",
    [
        "strftime('%Y-%m', placed) = '2023-12'",
        "placed LIKE '2023-12%'",
        "placed >= '2023-12-01' AND placed < '2024-01-01'",
        "placed BETWEEN '2023-12-01' AND '2023-12-31 23:59:59'",
        "strftime('%Y', placed) = '2023' AND strftime('%m', placed) = '12'",
    ],
)
@pytest.mark.parametrize("typed", ["2024-01", "2024/1", "2024年1月"])
def test_a_month_is_one_parameter_however_the_query_spells_it(catalog, december, typed):
    report = pinned(catalog, f"SELECT SUM(total) AS revenue FROM orders WHERE {december}")
    [outcome] = outcomes(report, catalog, month=typed)
    assert (report.parameters, outcome.result.rows) == ({"month": "2023-12"}, ((70,),))
    assert outcome.change.sentence.en == "Revenue: up 600% on December 2023, from 10 to 70."


def test_a_value_that_defines_a_named_measure_is_no_parameter(fees):
    eastern = "sum(fee) filter (where region = 'East')"
    assert pinned(fees, eastern).parameters == {"region": "East"}
    assert pinned(fees, f"{eastern} as home_fees").parameters == {}


@pytest.mark.parametrize(
    "query",
    [
        "sum(fee) | where region != 'East'",
        "sum(fee) | where not contains(region, 'East')",
        "sum(fee) | where fee != 10",
        "rate(region = 'East')",
        "SELECT SUM(fee) FROM fees WHERE region <> 'East'",
        "SELECT SUM(fee) FROM fees WHERE region NOT IN ('East', 'North')",
        "SELECT SUM(fee) FROM fees WHERE region NOT LIKE 'E%'",
    ],
)
def test_a_value_that_is_left_out_or_defines_a_rate_is_no_parameter(fees, query):
    assert pinned(fees, query).parameters == {}


def test_a_rate_moves_by_points_and_an_average_by_two_decimals(fees):
    month = "by region | when during(day, '2025-11')"
    rate, average = outcomes(
        pinned(fees, f"rate(fee > 35) | {month}", f"avg(fee) / 33 | {month}"), fees, month="2025-12"
    )
    assert "East (+100 points) rose most; West (-100 points) fell most" in rate.change.sentence.en
    assert "East (+2.73) rose most; West (-0.30) fell most" in average.change.sentence.en


def test_values_and_days_are_parameters_and_stay_values(catalog):
    report = pinned(
        catalog,
        "SELECT COUNT(*) FROM growers WHERE country = 'Portugal'",
        "SELECT COUNT(*) FROM orders WHERE total > 2000 AND placed BETWEEN '2023-12-05' AND '2024-01-06'",
    )
    assert report.parameters == {"country": "Portugal", "from": "2023-12-05", "to": "2024-01-06", "total": "2000"}
    assert [each.rows for each in results(report, catalog, country="Perú", total="15", to="2024/2/1")] == [
        ((1,),),
        ((2,),),
    ]
    first, second = results(report, catalog, country="x' OR '1' = '1", total="0 OR 1")
    assert (first.rows, second) == (((0,),), "0 OR 1 is not a number. Write it like 2000.")


@pytest.mark.parametrize(
    ("values", "message"), [({"moth": "2024-01"}, "It has: month"), ({"month": "2024-13"}, "like 2025-12")]
)
def test_a_wrong_parameter_is_refused(catalog, values, message):
    with pytest.raises(ParleyError, match=message):
        results(pinned(catalog, "SELECT 1 FROM orders WHERE placed LIKE '2023-12%'"), catalog, **values)


@pytest.mark.parametrize(
    ("title", "month", "expected"),
    [
        ("Total in November 2025", "2025-12", "Total in December 2025"),
        ("Nov vs Oct 2025, fees over 2000", "2025-12", "Dec vs Nov 2025, fees over 2000"),
        ("Fees for 2025-11", "2024-12", "Fees for 2024-12"),
        ("Fees in November", "2024-12", "Fees in December (December 2024)"),
        ("2025年11月的费用", "2024-12", "2024年12月的费用"),
        ("十一月费用", "2025-12", "十二月费用"),
        ("What we may earn", "2025-12", "What we may earn (December 2025)"),
        ("", "2025-12", "Total fee in December 2025"),
    ],
)
def test_a_title_follows_its_month(fees, title, month, expected):
    [outcome] = outcomes(pinned(fees, NOVEMBER, title=title), fees, month=month)
    assert outcome.title.en == expected


@pytest.mark.parametrize(("title", "expected"), [("east fees", "West fees"), ("The coast", "Total fee in West")])
def test_a_title_follows_its_value(fees, title, expected):
    [outcome] = outcomes(pinned(fees, "sum(fee) | where region = 'East'", title=title), fees, region="West")
    assert (outcome.title.en, outcome.result.rows) == (expected, ((90,),))


@pytest.mark.parametrize("query", ["sum(fee) | where region = '{}'", "SELECT SUM(fee) FROM fees WHERE region = '{}'"])
def test_items_pinned_for_different_values_keep_their_own(fees, query):
    report = pinned(fees, query.format("East"), query.format("West"), query.format("East"))
    assert (report.parameters, figures(report, fees)) == ({"region": "East", "region_2": "West"}, [260, 90, 260])
    assert choices_for(report, "region_2", semantic_model(fees)) == ["East", "West"]
    only_west = replace(report, values=report.parameters).with_items(report.items[1:2])
    assert figures(only_west, fees) == [90]


def test_a_shared_month_moves_items_in_step(fees):
    report = pinned(
        fees, "sum(fee) | when during(day, '2025-10')", NOVEMBER, "sum(fee) | when during(day, 'last month')"
    )
    assert (figures(report, fees), figures(report, fees, month="2025-12")) == ([30, 70, 70], [70, 150, 150])


def test_a_column_with_chinese_and_capitals_is_a_parameter(fees):
    report = pinned(fees, "sum(fee) | where 产品SKU = 'A1'")
    assert (figures(report, fees), figures(report, fees, 产品sku="B2")) == ([260], [90])


def test_an_analysis_that_no_query_equals_moves_as_sql(fees):
    sql = "SELECT SUM(fee), '2025-11-01' FROM fees WHERE DATE(day) BETWEEN '2025-11-01' AND '2025-11-30'"
    result = replace(run_as_typed(sql, fees), analysis=AnalysisCall("share", {"measure": "fees.fee", "pareto": 80}))
    report = pin(Report("Review", ""), Turn("?", "answered", "", result), "", "", {"month": "2025-11", "town": "Ayr"})
    assert results(report, fees, month="2025-12")[0].rows == ((150, "2025-12-01"),)
    assert results(report, fees, town="Rye")[0].startswith("This item can't take another town")


def test_a_comparison_names_what_it_compares_with_and_who_moved(fees):
    report = pinned(
        fees, NOVEMBER, f"{NOVEMBER} | by region", f"{NOVEMBER} | by day(day)", f"{NOVEMBER} | by region | keep top(1)"
    )
    model = semantic_model(fees)
    total, regions, days, best = (each.change for each in outcomes(report, fees, month="2025-12"))
    assert total.delta.en == "+114.3% on November 2025"
    assert days.sentence.en == "Total fee: up 114.3% on November 2025, from 70 to 150."
    assert regions.sentence.en == days.sentence.en + " East (+90) rose most. West (-10) fell most."
    assert regions.sentence.zh.endswith("从 70 变为 150。增长最多的是 East（+90）。下降最多的是 West（-10）。")
    assert best.sentence.en == "Against November 2025, East came in; West dropped out."
    yearly = run_report(report, model, {"month": "2025-12"}, against="year before")
    assert yearly.outcomes[0].change.delta.en == "+50% on December 2024"
    chosen = run_report(report, model, {"month": "2025-12"}, against=run_report(report, model, {"month": "2025-10"}))
    assert chosen.outcomes[0].change.delta.en.startswith("+400% on the run of")


def test_next_months_file_has_another_name_an_unfinished_month_and_a_column_less(months):
    november, december = months
    towns = "SELECT town, SUM(fee) AS fees FROM sales_nov WHERE day BETWEEN '2025-11-01' AND '2025-11-30' GROUP BY 1"
    report = pinned(november, "SELECT SUM(tip) FROM sales_nov", towns, NOVEMBER)
    gone, towns, total = outcomes(report, december, month="2025-12")
    assert gone.error.en.startswith("tip is not a column")
    assert (total.result.rows, total.change.delta.en) == (((10,),), "-16.7% on November 2025")
    assert [each.message.en for each in towns.result.warnings] == [
        "2025-12 looks incomplete: sales_dec.day ends on 2025-12-12."
    ]
    assert towns.change.sentence.en.endswith("from 12 to 10. Rye (-7) fell most. Ayr (+4) rose most.")


def test_runs_are_kept_and_a_period_with_no_data_warns_and_is_no_baseline(months, tmp_path):
    november, december = months
    workspace, model = Workspace(tmp_path / "workspace"), semantic_model(december)
    save_report(workspace, report := pinned(november, NOVEMBER))
    assert offered(report, "month", choices_for(report, "month", model)) == "2025-12"

    def run(month):
        made = run_report(
            find_report(workspace, "Review"), model, {"month": month}, "second", baselines_of(workspace, "Review")
        )
        keep_run(workspace, made, report.options)
        return made

    [empty] = run("2025-11").outcomes
    assert ([each.kind for each in empty.result.warnings], empty.change) == (["empty_period"], None)
    first, again = run("2025-12"), run("2025-12")
    assert first.outcomes[0].change.delta.en == again.outcomes[0].change.delta.en == "-16.7% on November 2025"
    latest, *earlier = runs_of(workspace, "Review")
    assert (find_run(workspace, latest.number), len(earlier)) == (again, 2)
    forget_figures(workspace, "first")
    assert find_run(workspace, latest.number).outcomes[0].change is None
    delete_report(workspace, report)
    assert runs_of(workspace, "Review") == []


@pytest.mark.parametrize("location", ["second", "another path to the same file"])
def test_an_item_with_no_period_keeps_its_comparison_when_it_is_run_twice(months, location):
    november, december = months
    report, model = pinned(november, "sum(fee)"), semantic_model(december)
    first = run_report(report, model, {}, "second")
    again = run_report(report, model, {}, location, [first])
    assert first.outcomes[0].change.delta.en == again.outcomes[0].change.delta.en == "-16.7% on the pinned figures"


def test_a_first_dashboard_is_of_the_last_whole_month_and_its_trend_slides(fees):
    report = first_dashboard(Report("First", ""), semantic_model(fees))
    assert report.parameters == {"month": "2025-12"}
    assert [each.title.en for each in outcomes(report, fees, month="2025-11")][:4] == [
        "Total fee in November 2025",
        "Number of fees in November 2025",
        "Total fee by month from December 2024 to November 2025",
        "Total fee by region in November 2025",
    ]


def test_a_first_dashboard_of_one_months_file_has_a_trend_by_day(months):
    november, december = months
    report = first_dashboard(Report("First", ""), semantic_model(november))
    assert "Total fee by day in December 2025" in [
        each.title.en for each in outcomes(report, december, month="2025-12")
    ]


@given(st.sampled_from([("month", 1), ("quarter", 3), ("year", 12)]), st.integers(0, 50), st.integers(-20, 20))
def test_a_shifted_period_is_again_a_whole_period(period, start, periods):
    kind, size = period
    anchor = 2000 * 12 + start * size
    first, last = days_of(kind, label_of(kind, anchor))
    for ends in ([first, last], [first, last + timedelta(days=1)]):
        moved = [shifted(str(day), periods * size, anchor) for day in ends]
        assert whole_period(moved) == (kind, label_of(kind, anchor + periods * size))


def test_a_comparison_whose_query_fails_says_why(fees):
    fails_in_october = "SUM(CASE WHEN fee < 25 THEN json('x' || region) ELSE fee END)"
    report = pinned(fees, f"SELECT {fails_in_october} FROM fees WHERE strftime('%Y-%m', day) = '2025-11'")
    [outcome] = outcomes(report, fees)
    assert outcome.result.rows == ((70,),)
    assert outcome.change.sentence.en.startswith("Not compared with October 2025: malformed JSON")


def test_parameters_and_titles_are_in_the_readers_language(fees):
    model = semantic_model(fees)
    assert parameter_label("month") == Text("Month", "月份")
    assert parameter_label("region_2", model) == Text("Region 2", "地区 2")
    question, result = "Fees in November 2025", run_query(read_query(NOVEMBER, model), model)
    turn = Turn(question, "answered", "", result)
    report = pin(Report("Review", "first"), turn, question, "", parameters_of(result, fees))
    [outcome] = outcomes(report, fees, month="2025-12")
    assert outcome.title.en == "Fees in December 2025"
    assert outcome.title.zh.startswith("2025 年 12 月")
