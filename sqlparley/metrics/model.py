"""The semantic model: what a database's tables and columns mean. It is inferred, and the user corrects it."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from sqlparley.catalog.catalog import Catalog
from sqlparley.catalog.profile import Profile
from sqlparley.core.language import Text
from sqlparley.metrics.query import Condition, Field, Format, Formula
from sqlparley.sources.contract import Column, ForeignKey

Role = Literal[
    "key",  # identifies a row, here or in another table
    "label",  # names the table's thing
    "category",  # text that repeats
    "status",  # a category that says what state a thing is in
    "text",
    "flag",  # yes or no
    "date",
    "year",  # a number that is one
    "measure",
]


@dataclass(frozen=True)
class Attribute:
    """A column."""

    field: Field
    name: Text  # readable: "invoice date" for inv_dt
    role: Role
    aggregate: Literal["sum", "avg"] = "sum"  # "sum" only for a measure that adds up
    format: Format = "number"
    unit: str = ""  # "€" for "Unit Cost (€)"
    synonyms: tuple[str, ...] = ()  # the user's
    hidden: bool = False


@dataclass(frozen=True)
class Thing:
    """What one row of a table is."""

    table: str
    name: Text  # in the singular
    key: tuple[Field, ...] = ()
    label: tuple[Field, ...] = ()  # `company`, or a first and a last name
    date: Field | None = None  # when it happened, which for an order line is in another table
    synonyms: tuple[str, ...] = ()

    @property
    def is_calendar(self) -> bool:
        return self.name.en in ("date", "calendar", "day", "time", "日期", "日历")


@dataclass(frozen=True)
class Metric:
    """A formula with a name: the user's own, or a well-known one whose inputs exist here."""

    name: Text
    formula: Formula
    format: Format = "number"
    synonyms: tuple[str, ...] = ()
    is_own: bool = True


@dataclass(frozen=True)
class NamedFilter:
    name: str
    where: tuple[Condition, ...]
    synonyms: tuple[str, ...] = ()


@dataclass(frozen=True)
class Naming:
    """What the user says of a table, or of one of its columns."""

    table: str
    column: str = ""
    name: str = ""
    synonyms: tuple[str, ...] = ()
    hidden: bool = False


@dataclass(frozen=True)
class Corrections:
    """Everything in the semantic model that the user has said."""

    namings: tuple[Naming, ...] = ()
    added_joins: tuple[ForeignKey, ...] = ()
    removed_joins: tuple[ForeignKey, ...] = ()
    metrics: tuple[Metric, ...] = ()
    filters: tuple[NamedFilter, ...] = ()
    first_month: int = 1  # of the fiscal year


@dataclass(frozen=True, eq=False)
class SemanticModel:
    catalog: Catalog
    things: dict[str, Thing]  # by the table's name
    attributes: dict[Field, Attribute]
    joins: tuple[ForeignKey, ...]
    metrics: tuple[Metric, ...] = ()
    filters: tuple[NamedFilter, ...] = ()
    first_month: int = 1
    corrections: Corrections = field(default_factory=Corrections)

    @property
    def named_metrics(self) -> list[Metric]:
        """One of the user's own takes the place of a well-known one with its name."""
        named: dict[str, Metric] = {}
        for metric in self.metrics:
            named.setdefault(metric.name.en.lower(), metric)
        return list(named.values())

    def attribute(self, column: Field) -> Attribute:
        return self.attributes[Field(column.table, column.column)]

    def profile(self, column: Field) -> Profile:
        return self.catalog.profile(self._stored(column))

    def has_blanks(self, column: Field) -> bool:
        if column not in self._blanks:
            self._blanks[column] = self.catalog.has_blanks(self._stored(column))
        return self._blanks[column]

    def attributes_of(self, table: str, *roles: Role) -> list[Attribute]:
        """Those that aren't hidden, in the table's order; with `roles`, only of those."""
        return [each for each in self._visible.get(table, ()) if not roles or each.role in roles]

    def _stored(self, column: Field) -> Column:
        table = self.catalog.table(column.table)
        stored = table and table.column(column.column)
        assert stored
        return stored

    @cached_property
    def _blanks(self) -> dict[Field, bool]:
        """The reader asks about the same few columns hundreds of times for a question."""
        return {}

    @cached_property
    def _visible(self) -> dict[str, list[Attribute]]:
        visible: dict[str, list[Attribute]] = {}
        for attribute in self.attributes.values():
            if not attribute.hidden:
                visible.setdefault(attribute.field.table, []).append(attribute)
        return visible
