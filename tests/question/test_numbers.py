import pytest
from cn2an import an2cn
from hypothesis import given
from hypothesis import strategies as st

from sqlparley.question.numbers import Quantity, number_of, numbers_in


def quantities(text):
    return [quantity for _, _, quantity in numbers_in(text)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("over $3.5m", [Quantity(3_500_000, is_money=True)]),
        ("15 per cent", [Quantity(15, is_percent=True)]),
        ("百分之二十", [Quantity(20, is_percent=True)]),
        ("twenty-five", [Quantity(25)]),
        ("a dozen", [Quantity(12)]),
        ("一万五", [Quantity(15_000)]),
        ("两千", [Quantity(2000)]),
        ("below -40", [Quantity(-40)]),
        ("10-20", [Quantity(10), Quantity(20)]),
        ("5 months", [Quantity(5)]),
        ("3 kg", [Quantity(3)]),
        ("someone often", []),
    ],
)
def test_numbers_as_people_write_them(text, expected):
    assert quantities(text) == expected


@given(st.integers(-(10**12), 10**12), st.sampled_from(["{}", "{:,}"]))
def test_a_whole_number_is_found_where_it_stands(number, form):
    written = form.format(number)
    assert list(numbers_in(f"over {written}, please")) == [(5, 5 + len(written), Quantity(number))]


@given(st.integers(1, 9999), st.sampled_from([("k", 10**3), ("万", 10**4), (" million", 10**6)]))
def test_a_scale_multiplies_exactly(tenths, scale):
    suffix, factor = scale
    assert quantities(f"{tenths / 10}{suffix}") == [Quantity(tenths * factor // 10)]


@given(st.integers(1, 99_999_999))
def test_a_chinese_numeral_has_its_value(number):
    assert quantities(f"超过{an2cn(number)}元") == [Quantity(number, is_money=True)]


@given(st.text("0123456789.,-%$ km一二两十百千万亿零", max_size=20))
def test_any_text_gives_numbers_that_do_not_overlap(text):
    reached = 0
    for start, end, _ in numbers_in(text):
        assert reached <= start < end <= len(text)
        reached = end


def test_a_word_that_is_no_numeral_is_refused():
    with pytest.raises(ValueError, match="plenty"):
        number_of("plenty")
