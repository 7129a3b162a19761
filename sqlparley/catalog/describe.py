"""The schema as text for a model: one line a table."""

from collections.abc import Collection, Sequence

from sqlglot import exp

from sqlparley.catalog.catalog import Catalog
from sqlparley.sources.contract import Column, Table

SMALL_SET = 8


def describe(
    tables: Sequence[Table], catalog: Catalog, *, detailed: bool = False, private: Collection[Column] = ()
) -> str:
    """Only `detailed` shows types and stored values, since a small model filters on any value that it sees."""
    shown, spell = {table.name for table in tables}, catalog.spell
    parents = {
        (key.table, own): f"{spell(key.parent)}.{spell(target)}"
        for key in catalog.keys
        for own, target in key.pairs
        if detailed or key.parent in shown
    }

    def describe_column(column: Column) -> str:
        parts = [spell(column.name)]
        if parent := parents.get((column.table, column.name)):
            parts.append(f"-> {parent}")
        elif detailed and column in private:
            parts.append(catalog.profile(column).kind)
        elif detailed:
            parts.append(_contents(column, catalog))
        if column.comment:
            parts.append(f"/* {column.comment[:100]} */")
        return " ".join(filter(None, parts))

    return "\n".join(
        f"{spell(table.name)}({', '.join(map(describe_column, table.columns))})"
        + (f" /* {table.comment[:200]} */" if table.comment else "")
        for table in tables
    )


def estimate_tokens(text: str) -> int:
    """Errs on the high side. Names split into short tokens, and a Chinese character may take three."""
    ascii_length = len(text.encode("ascii", "ignore"))
    return round(ascii_length / 3 + (len(text) - ascii_length) * 2.5)


def literal(value: object) -> str:
    return exp.Literal.string(value).sql() if isinstance(value, str) else str(value)


def _contents(column: Column, catalog: Catalog) -> str:
    profile = catalog.profile(column)
    if profile.kind == "date":
        return f"{profile.date_format} like {literal(profile.example)}"
    values = catalog.values(column, SMALL_SET) if profile.kind == "text" else None
    if values and all(len(str(value)) <= 30 for value in values):
        return f"in ({', '.join(map(literal, values))})"
    return column.type.lower() if profile.kind == "empty" else profile.kind
