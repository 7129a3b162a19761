from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sqlparley.question.clock import hours_in
from sqlparley.question.times import days_of, times_in
from sqlparley.sql.dates import Span

TODAY = date(2024, 5, 15)
DAY = timedelta(days=1)
days = st.dates(date(1990, 1, 1), date(2039, 12, 31))


def time_of(text):
    """The time that takes up the whole text."""
    return next(time for start, end, time in times_in(text) if (start, end) == (0, len(text)))


def days_in(text, today=TODAY):
    return days_of(time_of(text).first, today)


@pytest.mark.parametrize(
    ("text", "span"),
    [
        ("Q3 2023", "2023-Q3"),
        ("the second half of 2023", "2023-H2"),
        ("March to May 2022", "2022-03..2022-05"),
        ("between 2021 and 2023", "2021..2023"),
        ("November", "2023-11"),
        ("March last year", "2023-03"),
        ("February 2024", "2024-02-01..2024-02-29"),
        ("去年第四季度", "2023-Q4"),
        ("2023年3月到5月", "2023-03..2023-05"),
        ("2022年以来", "2022.."),
    ],
)
def test_a_wording_has_its_span(text, span):
    assert time_of(text).span(TODAY) == Span.parse(span)


@pytest.mark.parametrize("text", ["$2024", "2024%", "12024", "maybe", "marching"])
def test_what_only_looks_like_a_time_is_none(text):
    assert list(times_in(text)) == []


@given(
    days, st.sampled_from(["{0}", "{0.day} {0:%B %Y}", "{0:%b} {0.day}, {0.year}", "{0.year}年{0.month}月{0.day}日"])
)
def test_a_day_reads_back_in_each_form(day, form):
    assert time_of(form.format(day)).span(TODAY) == Span(day, day)


@given(days)
def test_only_since_and_until_include_their_day(day):
    spans = [time_of(f"{bound} {day}").span(TODAY) for bound in ("since", "after", "until", "before")]
    assert spans == [Span(day), Span(day + DAY), Span(None, day), Span(None, day - DAY)]


@given(days, st.sampled_from(["week", "month", "quarter", "year"]))
def test_the_last_period_ends_where_this_one_begins(today, period):
    first, last = days_in(f"this {period}", today)
    assert first <= today <= last
    assert days_in(f"last {period}", today) == days_in(f"this {period}", first - DAY)
    assert days_in(f"{period} to date", today) == (first, today)


@given(days, st.integers(1, 999), st.sampled_from(["the last {} days", "最近{}天"]))
def test_the_last_days_are_that_many_and_end_today(today, count, form):
    assert days_in(form.format(count), today) == (today - (count - 1) * DAY, today)


@given(days, st.integers(1, 12))
def test_a_month_with_no_year_is_the_latest_that_has_begun(today, month):
    first, _ = days_in(f"{month}月", today)
    assert first.month == month
    assert first <= today < first.replace(year=first.year + 1)


@pytest.mark.parametrize(
    ("text", "hours"),
    [("calls before 6am", "0-5"), ("after 9 PM", "21-23"), ("after 12pm", "12-23"), ("晚上8点以后", "20-23")],
)
def test_a_bound_on_the_time_of_day_gives_whole_hours(text, hours):
    assert [found for _, _, found in hours_in(text)] == [hours]
