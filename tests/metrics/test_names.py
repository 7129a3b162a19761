import pytest

from sqlparley.metrics.names import column_name, table_names
from sqlparley.sources.contract import Table


def shown(*stored):
    return [name.en for name in table_names([Table(name, "table", ()) for name in stored]).values()]


@pytest.mark.parametrize(
    ("stored", "name"),
    [
        ("p90_hours", "p90 hours"),
        ("CO2 Emissions", "co2 emissions"),
        ("b2b_revenue", "B2B revenue"),
        ("Q1Sales", "q1 sales"),
        ("address2", "address 2"),
    ],
)
def test_a_code_of_letters_and_digits_stays_whole(stored, name):
    assert column_name(stored, Table("t", "table", ()))[0].en == name


@pytest.mark.parametrize(
    "stored",
    ["jobs_2026_10", "jobs_20261031", "jobs_oct_2026", "jobs_2026_q3", "jobs_31_10_2026", "Jobs2026", "jobs_fy2026"],
)
def test_a_table_is_shown_without_the_date_of_its_file(stored):
    assert shown(stored) == ["job"]


def test_a_chinese_date_goes_too():
    assert shown("工单_2026年10月") == ["工单"]


def test_a_date_or_number_that_says_which_table_it_is_stays():
    assert shown("jobs_2026_10", "jobs_2026_11", "jobs") == ["jobs 2026 10", "jobs 2026 11", "job"]
    assert shown("2026", "route_66", "zone_12019") == ["2026", "route 66", "zone 12019"]
