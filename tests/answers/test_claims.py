from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.prose import CASES, score
from sqlparley.core.turn import Result
from sqlparley.results.answers.prose import MARK
from sqlparley.results.claims import Evidence, doubts_in, marked

DEPOTS = Result(
    "SELECT depot, ROUND(SUM(fee), 2) AS fees FROM parcel WHERE sent >= '2024-03-15' GROUP BY 1 ORDER BY 2 DESC",
    ("depot", "fees"),
    (("Ayr", 15234.56), ("Bath", 12000.0), ("Cork", 8100.25), ("Derry", 3300.0), ("Pier 39", 1365.19)),
)


def unsupported_figures(answer, question, results):
    return tuple(answer[doubt.start : doubt.end] for doubt in doubts_in(answer, Evidence(results, question)))


def single(value):
    return Result("SELECT v FROM t", ("v",), ((value,),))


@pytest.mark.parametrize(
    "answer",
    [
        "Ayr took $15,234.56, or 15,235, or 15.2k, or about 15,000.",
        "Ayr 的运费约 1.5万，Cork 为 8100.25 元。",
        "The five depots took 40,000 in all, 8,000 on average.",
        "Ayr has 38.1% of the fees, and Bath has 30 percent.",
        "Ayr took 3,234.56 more than Bath, which is 27% higher.",
        "Bath took 12,000. Ayr was 27% ahead.",
        "Ayr 比 Bath 多 3234.56，高出 27%。",
        "The top 3 account for 88.3%.",
        "Ayr and Bath together took 27,234.56.",
        "Ayr took 4.6 times as much as Derry.",
        "1. Ayr\n2. Bath\n3. Cork\n4. Pier 39",
        "Since March 15, 2024 (2024-03-15; 2024年3月15日), Ayr has been one of the best.",
        "一共有五个站点，其中一些十分繁忙。",
    ],
)
def test_figures_from_the_result_pass(answer):
    assert unsupported_figures(answer, "Fees by depot", [DEPOTS]) == ()


@pytest.mark.parametrize(
    ("answer", "figure"),
    [
        ("Ayr took 15,243.56.", "15,243.56"),
        ("Ayr took 15,000.", "15,000"),
        ("Ayr took 15.2 million.", "15.2 million"),
        ("Ayr has 30% of the fees.", "30%"),
        ("Ayr took 4,800.25 more than Bath.", "4,800.25"),
        ("There are twenty-one depots.", "twenty-one"),
        ("There are 2 depots.", "2"),
        ("There are 15 depots.", "15"),
        ("共有十二个站点。", "十二"),
        ("Since 2024-03-16.", "2024-03-16"),
        ("In 2023 Ayr led.", "2023"),
    ],
)
def test_other_figures_are_named(answer, figure):
    assert unsupported_figures(answer, "Fees by depot", [DEPOTS]) == (figure,)


@pytest.mark.parametrize(
    ("value", "answer"),
    [
        (59, "about 60"),
        (59, "fifty-nine"),
        (59, "有五十九位"),
        (0.256, "25.6%"),
        (0.25, "百分之二十五"),
        (-12.5, "It fell by 12.5."),
        (3_040_000, "3 million"),
        (1205, "one thousand two hundred and five"),
        (120_000_000, "1亿2000万"),
    ],
)
def test_a_number_may_be_written_in_many_ways(value, answer):
    assert unsupported_figures(answer, "", [single(value)]) == ()
    assert unsupported_figures(answer, "", [single(7777)])


@pytest.mark.parametrize(
    ("answer", "doubted"),
    [("It began on the 15th.", ()), ("It began on the 16th.", ("16th",)), ("3、4 月的数据从 15 日开始。", ())],
)
def test_a_day_or_a_month_on_its_own_is_a_date_and_no_figure(answer, doubted):
    assert unsupported_figures(answer, "", [DEPOTS]) == doubted


def test_a_single_number_supports_no_neighbour():
    assert unsupported_figures("95. Or 60, or 100%.", "", [single(59)]) == ("95", "60", "100%")


def test_figures_of_two_queries_may_be_compared():
    assert unsupported_figures("It grew by 50, or 25%.", "", [single(200), single(250)]) == ()


def test_with_no_results_only_the_question_counts():
    assert unsupported_figures("In 2024 there were 12.", "How many in 2024?", []) == ("12",)


def test_a_truncated_result_has_no_total():
    cut = Result("", ("fee",), ((10,), (30,)), truncated=True)
    assert unsupported_figures("The total is 40.", "", [cut]) == ("40",)


def test_a_random_number_seldom_passes_on_a_long_result():
    rng = Random(0)
    result = Result("", ("depot", "fees"), tuple((f"D{chr(97 + n)}x", rng.randrange(100, 5000)) for n in range(25)))
    claims = [f"Dax took {rng.randrange(100, 5000)} more than Dbx, {rng.randrange(1, 100)}% up." for _ in range(100)]
    assert sum(len(unsupported_figures(claim, "", [result])) for claim in claims) > 185


@given(st.floats(-1e12, 1e12), st.integers(0, 3))
def test_any_rounding_of_a_cell_passes(value, places):
    assert unsupported_figures(f"It is {value:,.{places}f}.", "", [single(value)]) == ()


@given(st.text("0123456789,.%-/: kmb万亿十两个one", max_size=30))
def test_a_question_supports_its_own_figures(text):
    assert unsupported_figures(f"So {text}", f"So {text}", []) == ()


@given(
    st.lists(
        st.sampled_from(
            [
                "Ayr",
                "Bath",
                "most",
                "than",
                "from",
                "to",
                "rose",
                ",",
                ".",
                "and",
                "12,000",
                "Q1",
                "May",
                "31",
                "%",
                "2024",
                "(",
                ")",
                "lower",
                "-",
                "最高",
                "比",
            ]
        )
    )
)
def test_any_prose_can_be_checked_and_marks_leave_it_whole(words):
    answer = " ".join(words)
    doubts = doubts_in(answer, Evidence([DEPOTS]))
    assert MARK.sub("", marked(answer, doubts, "en").replace(" [⚠", "[⚠")) == answer


def test_a_mark_follows_its_claim_and_gives_what_the_result_has():
    answer = "**Bath** took most, with 15,234.56. Derry took 3,300."
    assert marked(answer, doubts_in(answer, Evidence([DEPOTS])), "en") == (
        "**Bath** took most [⚠ in the result that is Ayr], with 15,234.56 [⚠ the result has 12,000]. Derry took 3,300."
    )


def test_a_figure_of_another_row_is_told_whose_it_is():
    result = Result("", ("depot", "late_pct"), (("Ayr", 12.5), ("Bath", 31.7), ("Cork", 8.2)))
    [doubt] = doubts_in("Ayr is at 31.7%.", Evidence([result]))
    assert doubt.reason.en == "in the result this is Bath, late pct"


@pytest.mark.parametrize(
    ("answer", "doubted"),
    [
        ("Cork took 8,100, and Derry 3,300. Ayr took 15,200.", ()),
        ("Ayr took 15,000.", ("15,000",)),
        ("Bath took 21% less than Ayr, or 79% of it.", ()),
        ("Bath took 79% less than Ayr.", ("79%",)),
        ("Bath took 79% of the total, behind Ayr.", ("79%",)),
        ("Ayr has 68% and Bath has 12,000.", ("68%",)),
        ("Bath is 21% cheaper than Ayr, and fewer than one in ten go to Derry.", ()),
        ("We ran 10,050 vans.", ("10,050",)),
    ],
)
def test_the_words_beside_a_figure_say_how_it_was_made(answer, doubted):
    assert unsupported_figures(answer, "", [DEPOTS]) == doubted


@pytest.mark.parametrize("answer", ["Just over half of leads (56%) book a tour.", "We lose 82% of leads overall."])
def test_a_funnels_first_step_names_the_base_of_the_others(answer):
    rows = (("Lead", 4121, None), ("Booked", 2298, 55.8), ("Came", 1714, 74.6), ("Joined", 745, 43.5))
    assert unsupported_figures(answer, "", [Result("", ("stage", "people", "step_pct"), rows)]) == ()


def test_the_benchmark_stays_within_its_targets():
    sets = list(map(score, CASES))
    assert [touched for each in sets for touched in each.touched] == []
    assert sum(len(each.missed) for each in sets) <= 0.1 * sum(each.wrong for each in sets)
