"""Finds the totals of a pivot, which would dwarf their own parts in a chart."""

import math
import re
from collections.abc import Sequence
from dataclasses import replace

from sqlparley.core.turn import Result
from sqlparley.results.charts.fields import Field, fields_of, is_number

LARGE = 200

_TOTAL = re.compile(r"\W*((grand |sub ?)?totals?|overall|合计|总计|小计|汇总)\W*", re.IGNORECASE)
_PERHAPS_TOTAL = re.compile(r"\W*(none|all\b.*|total\b.*|全部|总.*)\W*", re.IGNORECASE)  # "none" is a ROLLUP's NULL


def total_column(measures: Sequence[Field]) -> tuple[Field, list[Field]] | None:
    """A column that in every row is the sum of two or more beside it, and those parts."""
    for at, total in enumerate(measures):
        before = [measures[start:at] for start in range(at - 1)]
        after = [measures[at + 1 : end] for end in range(len(measures), at + 2, -1)]
        for parts in [*before, *after]:
            rows = zip(total.values, *(part.values for part in parts), strict=True)
            if total.distinct > 1 and all(_is_sum(whole, pieces) for whole, *pieces in rows):
                return total, list(parts)
    return None


def without_total_rows(result: Result) -> Result:
    totals = total_rows(fields_of(result))
    return replace(result, rows=tuple(row for at, row in enumerate(result.rows) if at not in totals))


def total_rows(fields: Sequence[Field]) -> set[int]:
    """Those called a total, and those that are called "All" or nothing and are the sum of the rest."""
    measures = [field for field in fields if field.role == "measure"]
    rows = set()
    for field in fields:
        if field.role not in ("category", "time") or field.distinct < 3:
            continue
        rows |= {row for row, value in enumerate(field.values) if _TOTAL.fullmatch(str(value))}
        for row in (0, len(field.values) - 1):
            if _PERHAPS_TOTAL.fullmatch(str(field.values[row])) and any(_sums_up(each, row) for each in measures):
                rows.add(row)
    return rows


def _sums_up(measure: Field, row: int) -> bool:
    return _is_sum(measure.values[row], measure.values[:row] + measure.values[row + 1 :])


def _is_sum(whole: float | None, parts: Sequence[float | None]) -> bool:
    """Each part may have been rounded: to cents, or where the figures are large, to whole numbers."""
    numbers = [float(part) for part in parts if part is not None and is_number(part)]
    are_large_and_whole = all(number.is_integer() for number in numbers) and abs(whole or 0) >= LARGE
    rounding = 0.5 if are_large_and_whole else 0.006
    return math.isclose(float(whole or 0), sum(numbers), rel_tol=1e-6, abs_tol=rounding * len(numbers))
