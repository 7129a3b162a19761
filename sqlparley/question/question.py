"""A question in its conversation, with its mentions. Whatever needs to know what it asks for looks here."""

import re
from dataclasses import dataclass
from datetime import date
from functools import cached_property

from sqlglot import exp

from sqlparley.catalog.catalog import Catalog
from sqlparley.core.language import fold
from sqlparley.metrics.inference import NO_CORRECTIONS, semantic_model
from sqlparley.metrics.model import Corrections, SemanticModel
from sqlparley.metrics.query import Query
from sqlparley.question.composing.draft import Setting
from sqlparley.question.finding import cuts_of
from sqlparley.question.gloss import in_english
from sqlparley.question.hints import hints_in
from sqlparley.question.horizon import Horizon, horizon_in
from sqlparley.question.mentions import Cue, Mention
from sqlparley.question.numbers import Quantity, numbers_in
from sqlparley.question.reader import Interpretation, interpret, normalised
from sqlparley.question.stored_names import NameMention, ValueMention, likely_senses, names_among, values_among
from sqlparley.question.times import Time
from sqlparley.sources.contract import Column, Table
from sqlparley.sql.clauses import COMPARISONS, own

_UNITS = (0.01, 60, 100, 1000, 3600, 10_000, 60_000, 1_000_000)
_OWNERS = ("their", "its", "his", "her", "whose", "that", "there")  # which mostly point inside the question


@dataclass(frozen=True)
class Question:
    text: str
    catalog: Catalog
    corrections: Corrections = NO_CORRECTIONS
    earlier_sql: str = ""  # the query that a follow-up builds on
    previous: Query | None = None  # the same, where it was a metric query
    background: str = ""  # what else the user has said: definitions, confirmed queries, reasons for a rejection
    was_doubted: bool = False  # whether the answer before may have missed its question

    @property
    def model(self) -> SemanticModel:
        return semantic_model(self.catalog, self.corrections)

    @cached_property
    def cuts(self) -> list[tuple[Mention, ...]]:
        """Ways to cut it into mentions, the likeliest first."""
        return cuts_of(normalised(self.text), self.model) if self.text.strip() else [()]

    @cached_property
    def mentions(self) -> tuple[Mention, ...]:
        """Those of the likeliest cut, with those inside its asides, but for the background's."""
        whole = (cut for cut in self.cuts if not any(each.is_aside and not each.role for each in cut))
        said = (each for each in next(whole, self.cuts[0]) if each.role != "background")
        return tuple(part for mention in said for part in mention.parts or (mention,))

    @property
    def setting(self) -> Setting:
        follows_sql = bool(self.earlier_sql) and self.previous is None
        return Setting(self.model, date.today(), self.previous, follows_sql, self.was_doubted)

    @cached_property
    def interpretation(self) -> Interpretation:
        return interpret(self.cuts, self.setting)

    @cached_property
    def english(self) -> str:
        return in_english(self.text, self.mentions, self.model)

    @cached_property
    def hints(self) -> tuple[Mention, ...]:
        """Words that say how to take or draw the result. Those of a stored value, as in "Whole Foods", are none."""
        values = [value.mention for value in self.values if not value.phrase.islower()]
        return tuple(
            hint
            for hint in hints_in(normalised(self.text))
            if not any(value.start <= hint.start and hint.end <= value.end for value in values)
        )

    @cached_property
    def horizon(self) -> Horizon | None:
        return horizon_in(normalised(self.text))

    def hinted(self, *kinds: str) -> list[Mention]:
        """The cues, and then the hints, of these kinds."""
        return [mention for mention in (*self.mentions, *self.hints) if is_cue(mention, *kinds)]

    def before(self, mention: Mention) -> list[Mention]:
        """The mentions before it, the nearest first, without those that say nothing."""
        return [each for each in reversed(self.mentions) if each.end <= mention.start and (each.cost or each.sense)]

    def after(self, mention: Mention) -> list[Mention]:
        return [each for each in self.mentions if each.start >= mention.end and (each.cost or each.sense)]

    def says(self, *kinds: str) -> str:
        """The first words that are a cue or hint of these kinds, such as "count" or "rank/low"; or nothing."""
        return next((mention.text for mention in self.hinted(*kinds)), "")

    def says_word(self, *words: str) -> bool:
        return any(mention.text.lower() in words for mention in self.mentions)

    @cached_property
    def times(self) -> tuple[tuple[Mention, Time], ...]:
        return tuple((each, each.sense) for each in self.mentions if isinstance(each.sense, Time))

    @cached_property
    def numbers(self) -> frozenset[float]:
        """Those in figures, years among them, and those in words that stand alone."""
        spelt = [each.sense.value for each in self.mentions if isinstance(each.sense, Quantity)]
        text = normalised(self.text)
        written = [number.value for start, end, number in numbers_in(text) if re.search(r"\d", text[start:end])]
        return frozenset(map(abs, spelt + written))

    @cached_property
    def names(self) -> tuple[NameMention, ...]:
        return tuple(names_among(self.mentions, self.catalog))

    def names_after(self, *kinds: str) -> list[NameMention]:
        """The names that directly follow a cue of these kinds."""
        return [name for name in self.names if any(is_cue(each, *kinds) for each in self.lead_of(name)[:1])]

    def lead_of(self, name: NameMention) -> list[Mention]:
        """The mentions before a name, the nearest first, without articles and the like."""
        earlier = (each for each in reversed(self.mentions) if each.start < name.mention.start)
        return [each for each in earlier if each.cost or (each.sense and not is_cue(each, "of", "distinct", "back"))]

    @cached_property
    def possible_values(self) -> tuple[ValueMention, ...]:
        return tuple(values_among(self.mentions, self.catalog))

    @cached_property
    def values(self) -> tuple[ValueMention, ...]:
        return tuple(value for value in self.possible_values if value.certain)

    def about(self, text: str) -> "Question":
        """Another text, read against the same data."""
        return Question(text, self.catalog, self.corrections)

    def accounts_for(self, literal: exp.Literal) -> bool:
        """Whether the question, or the query that it follows up, gives a reason for this value."""
        text = fold(literal.name).strip("%")
        if self.earlier and any(fold(old.name).strip("%") == text for old in self.earlier.find_all(exp.Literal)):
            return True
        if self.background and re.search(rf"(?<!\w){re.escape(text)}(?!\w)", fold(self.background)):
            return True
        if digits := re.match(r"-?\d+(\.\d+)?", text):
            is_inside_a_value = any(digits[0] in value.phrase and text != fold(value.value) for value in self.values)
            if is_inside_a_value and self.text.count(digits[0]) == 1 and not literal.is_string:
                return False
            return any(_is_scaled(abs(float(digits[0])), number) for number in self.numbers)
        mentioned = (fold(value.value) for value in self.possible_values)
        return text in mentioned or text in fold(f"{self.text} {self.english}")

    @cached_property
    def tables(self) -> frozenset[str]:
        """The names of the tables that the question may name."""
        return frozenset(each.name for name in self.names for each in name.targets if isinstance(each, Table))

    @cached_property
    def columns(self) -> frozenset[Column]:
        """The columns that the question may name."""
        return frozenset(each for name in self.names for each in name.targets if isinstance(each, Column))

    @cached_property
    def needed_tables(self) -> tuple[str, ...]:
        """Few tables that between them hold all that the question mentions."""
        mentions = [name.targets for name in self.names] + [value.columns for value in self.values]
        options = [[each.name if isinstance(each, Table) else each.table for each in targets] for targets in mentions]
        needed = [targets[0].name for targets in mentions if isinstance(targets[0], Table)]
        for tables in sorted(options, key=len):
            if set(tables).isdisjoint(needed):
                needed.append(tables[0])
        return tuple(dict.fromkeys(needed))

    @cached_property
    def is_follow_up(self) -> bool:
        """Whether it may lean on the question before: it points back, or has no subject of its own."""
        if not self.earlier_sql:
            return False
        is_a_figure_by_group = len(self.names) > 1 and self.names_after("by")
        has_a_subject = self.tables or (self.columns and self.values) or is_a_figure_by_group
        return self.points_back or not has_a_subject

    @cached_property
    def points_back(self) -> bool:
        if not self.earlier_sql or not self.mentions:
            return False
        named = self.names[0].mention.start if self.names else len(self.text)
        cues = (each for each in self.mentions if is_cue(each, "back", "instead", "also", "only"))
        points = any(each.text.lower() not in _OWNERS or each.start < named for each in cues)
        return points or is_cue(self.mentions[0], "and", "but", "not", "breakdown", "including")

    @cached_property
    def earlier_filters(self) -> list[Column]:
        return filtered_columns(self.earlier, self.catalog)

    @cached_property
    def keeps_filters(self) -> bool:
        """Whether it is still about the rows of the question before."""
        starts_afresh = self.says_word("all", "overall", "every", "everything", "whole", "other", "any", "所有", "全部")
        return self.is_follow_up and not starts_afresh and not self.says("not")

    @cached_property
    def earlier(self) -> exp.Query | None:
        return self.catalog.parse(self.earlier_sql)


def is_cue(mention: Mention, *kinds: str) -> bool:
    """A kind may have its detail: "rank" is any rank, "rank/low" one of the lowest, and "rank/" one with no detail."""
    cues = [sense for sense in likely_senses(mention) if isinstance(sense, Cue)]
    return any(cue.kind in kinds or f"{cue.kind}/{cue.detail}" in kinds for cue in cues)


def filtered_columns(tree: exp.Query | None, catalog: Catalog) -> list[Column]:
    """The stored columns that a WHERE compares with a value."""
    found = []
    for where in tree.find_all(exp.Where) if tree else ():
        tables = [catalog.table(node.name) for node in own(where.parent or where, exp.Table)]
        tests = (test for test in own(where, *COMPARISONS, exp.Like) if test.find(exp.Literal))
        names = [column.name for test in tests for column in own(test, exp.Column)]
        found += [table.column(name) for name in names for table in tables if table]
    return list(dict.fromkeys(filter(None, found)))


def _is_scaled(number: float, asked: float) -> bool:
    """5 minutes may be 300000 milliseconds, and "in 2024" may end at 2025."""
    tolerance = 1 if asked > 1900 else 0
    return abs(number - asked) <= tolerance or any(number == asked * unit for unit in _UNITS)
