"""Columns of yes and no, which every database spells in its own way."""

from sqlparley.catalog.catalog import Catalog
from sqlparley.sources.contract import Column

_TRUTHS = dict.fromkeys(("1", "true", "t", "yes", "y", "是"), True) | dict.fromkeys(
    ("0", "false", "f", "no", "n", "否"), False
)


def truth_of(value: object) -> bool | None:
    return _TRUTHS.get(str(value).lower())


def stored_flag(column: Column, truth: bool, catalog: Catalog) -> str | None:
    """How a column spells yes, or no. None if it holds anything else."""
    spellings = {truth_of(value): value for value in catalog.values(column, 2) or ()}
    if None in spellings or (value := spellings.get(truth)) is None:
        return None
    return str(int(value) if isinstance(value, bool) else value)
