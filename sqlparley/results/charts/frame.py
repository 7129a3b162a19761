"""A result as a DataFrame that Arrow can always serialise and a browser shows exactly."""

import math
from datetime import date
from decimal import Decimal
from typing import Any

import pandas as pd

from sqlparley.core.language import Language
from sqlparley.core.turn import Result
from sqlparley.results.charts.fields import Field, fields_of
from sqlparley.results.charts.wording import affixes_of, blob_text, fixed_places, title_of

MAX_EXACT_INTEGER = 2**53  # JavaScript rounds anything larger
TINY = 1e-7  # anything smaller is written with an exponent
NOISE = 1e-13  # what floating point leaves of a difference that should be 0


def to_frame(result: Result) -> pd.DataFrame:
    return pd.DataFrame(
        {label: _column([row[index] for row in result.rows]) for index, label in enumerate(result.labels)}
    )


def column_titles(result: Result, language: Language, *, in_words: bool = False) -> dict[str, str]:
    """Readable names where the query's meaning is known or `in_words` asks for them, and otherwise the query's own."""
    return {
        field.label: title_of(field, result, language) if field.heading or in_words else field.label
        for field in fields_of(result)
    }


def number_formats(result: Result) -> dict[str, str]:
    """Measures get thousands separators and aligned decimals. Years and ids stay as they are."""
    return {
        field.label: _format(field)
        for field in fields_of(result)
        if field.role == "measure" and all(value is None or _fits_a_float(value) for value in field.values)
    }


def _format(field: Field) -> str:
    prefix, suffix = affixes_of(field)
    sizes = [abs(number) for number in field.numbers if number]
    is_all_tiny = max(sizes, default=1) < TINY
    if is_all_tiny or any(NOISE < size < TINY for size in sizes):
        digits = "%.6g"
    else:
        places = fixed_places(field)
        if places is None or any(size > NOISE and round(size, places) == 0 for size in sizes):
            places = _places(field.numbers)
        digits = f"%,.{places}f"
    return prefix + digits + suffix.replace("%", "%%")


def _places(numbers: tuple[float, ...]) -> int:
    """As many as the values have, up to 4; or more, where the smallest would show too few digits.

    Quotients that nobody has rounded, such as averages, get 2.
    """
    smallest = min((abs(number) for number in numbers if abs(number) > 1e-9), default=1)
    if smallest >= 1 and any(abs(number - round(number, 6)) > 1e-9 for number in numbers):
        return 2
    most = max(4, 2 - math.floor(math.log10(smallest)))
    return next((places for places in range(most) if all(abs(n - round(n, places)) < 1e-9 for n in numbers)), most)


def _column(values: list[Any]) -> "pd.Series[Any]":
    present = [value for value in values if value is not None]
    types = set(map(type, present))
    if types == {bool}:
        return pd.Series(values, dtype="boolean")
    if types == {date}:
        return pd.Series(values, dtype=object)
    if types and all(map(_fits_a_float, present)):
        if types == {int}:
            return pd.Series(values, dtype="Int64")
        return pd.Series([None if value is None else float(value) for value in values], dtype="Float64")
    return pd.Series([None if value is None else _text(value) for value in values], dtype="string")


def _fits_a_float(value: object) -> bool:
    if isinstance(value, Decimal):
        return Decimal(repr(float(value))) == value
    return isinstance(value, float) or (type(value) is int and abs(value) < MAX_EXACT_INTEGER)


def _text(value: object) -> str:
    return blob_text(value) if isinstance(value, bytes) else str(value).encode(errors="replace").decode()
