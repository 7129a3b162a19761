"""The pieces of a question by kind, once their order has said what it can."""

from dataclasses import dataclass, field, replace
from itertools import pairwise

from sqlparley.metrics.model import SemanticModel
from sqlparley.metrics.query import Field, Side, Transform, When
from sqlparley.metrics.relations import parents_of
from sqlparley.question.composing.draft import Draft, Item
from sqlparley.question.composing.pieces import Figure, Filter, Grouping, Rank, Threshold
from sqlparley.question.mentions import Rows
from sqlparley.question.times import Time

_MARKERS = "which, list, ranking, distinct"  # words that ask for the noun after them


@dataclass
class Parts:
    figures: list[Figure] = field(default_factory=list)
    groupings: list[Grouping] = field(default_factory=list)
    filters: list[Filter] = field(default_factory=list)
    thresholds: list[Threshold] = field(default_factory=list)
    times: list[Time] = field(default_factory=list)
    dates: list[Field] = field(default_factory=list)  # that the question names
    columns: list[Item] = field(default_factory=list)  # named with no word that says what for
    context: list[Rows] = field(default_factory=list)  # likewise
    subject: Rows | None = None  # the things that are asked for
    is_plural: bool = False  # of the subject
    rank: Rank | None = None
    timed: str = ""  # the table whose rows a time is said of: "sailings in 2025"
    date: Field | None = None  # from here on, what a follow-up keeps of the query before
    when: When | None = None
    earlier: When | None = None  # to compare with
    sides: tuple[Side, ...] = ()
    counts_groups: bool = False
    transforms: list[Transform] = field(default_factory=list)

    @property
    def has_periods(self) -> bool:
        """Whether it is grouped by a period whose date is yet to be chosen."""
        return any(each.period for each in self.groupings)

    @property
    def is_ranked_by_a_count(self) -> bool:
        return self.rank is not None and not self.rank.figure and not self.rank.keeps_all

    def is_dated_below(self, model: SemanticModel, table: str) -> bool:
        """Whether its date is one that a row of the table doesn't have, as a product has no order date."""
        return self.date is not None and self.date.table not in parents_of(model, table)

    def tables(self) -> list[str]:
        """Those that the pieces use."""
        pieces: list[Figure | Filter | Grouping] = [*self.figures, *self.filters, *self.groupings]
        tables = [piece.table for piece in (*pieces, *(each.figure for each in self.thresholds))]
        tables += [each.table for each in self.dates] + [item.sense.field.table for item in self.columns]
        return list(dict.fromkeys(filter(None, tables)))


def parts_of(draft: Draft) -> Parts:
    """Takes the pieces out of the draft. The cues stay in it, for whatever settles the query to use up."""
    parts = Parts(counts_groups=bool(draft.take("count groups")), timed=_timed_table(draft))
    subject = _subject(draft)
    if subject:
        parts.subject, parts.is_plural = subject.sense, subject.is_plural and not draft.before(subject, "with")
        draft.remove(subject)
    else:
        parts.is_plural = any(item.is_plural for item in draft.each("column", "unit"))
    parts.is_plural = parts.is_plural and not _asks_for_one_of_them(draft)
    if ranking := draft.first("ranking"):
        parts.rank = _with_figure(draft, ranking)
        draft.remove(ranking)
    parts.figures = list(dict.fromkeys(item.sense for item in draft.take("figure")))
    parts.groupings = list(dict.fromkeys(item.sense for item in draft.take("group")))
    parts.filters = [item.sense for item in draft.take("filter", "side")]
    parts.thresholds = [item.sense for item in draft.take("threshold")]
    parts.times = list(dict.fromkeys(item.sense for item in draft.take("time")))
    for item in draft.each("column"):  # "built before 1990" only says which date is meant
        is_a_verb = item.is_verb or item.text.endswith("built")
        if item.sense.role == "year" and (is_a_verb and not draft.before(item, "and")):
            item.kind = "date"
    parts.dates = list(dict.fromkeys(item.sense.field for item in draft.take("date")))
    parts.columns = draft.take("column")
    parts.context = [rows for rows in dict.fromkeys(item.sense for item in draft.take("rows")) if rows != parts.subject]
    return parts


def _asks_for_one_of_them(draft: Draft) -> bool:
    """As "which of our shops has the most staff" does."""
    words = [mention.text.lower() for mention in draft.mentions]
    return "which one" in words or (("which", "of") in pairwise(words) and not {"have", "are", "were"} & set(words))


def _timed_table(draft: Draft) -> str:
    for time in draft.each("time"):
        noun = draft.before(time, "rows", over="in, with, is, unknown") if not draft.is_chinese else None
        if noun := noun or draft.after(time, "rows", over="of, unknown" if draft.is_chinese else ""):
            table: str = noun.sense.table
            return table
    return ""


def _subject(draft: Draft) -> Item | None:
    """The things that are asked for. English names them first or after "which", and Chinese last or after 哪."""
    nouns = list(draft.each("rows"))
    if not nouns:
        return None
    marked = [noun for noun in nouns if _is_marked(draft, noun)]
    columns = draft.each("column", "unit", "group")
    asks_for_column = any(draft.before(item, _MARKERS, over="filter, rows, of, time") for item in columns)
    owner = next((noun for noun in nouns if _owns_a_column(draft, noun)), None)
    options: list[tuple[Item | None, float]] = []
    for place, noun in enumerate(nouns[::-1] if draft.is_chinese else nouns):
        cost = -0.6 * asks_for_column if noun is owner else _cost_as_subject(draft, noun, place, marked)
        options.append((noun, cost + 0.8 * noun.is_verb + 0.6 * asks_for_column))
    return draft.choose("subject", [*options, (None, _cost_of_no_subject(draft, marked))])


def _cost_as_subject(draft: Draft, noun: Item, place: int, marked: list[Item]) -> float:
    is_a_modifier = bool(draft.beside(noun, "figure, column, rows")) and not noun.is_plural
    is_a_place = bool(draft.before(noun, "in")) and not draft.is_chinese
    qualifies_another = is_a_modifier or is_a_place
    if noun in marked and not qualifies_another:
        return 0.0
    cost = 0.15 + 0.35 * min(place, 2) + 0.5 * qualifies_another + 0.5 * bool(marked)
    is_narrowed = draft.before(noun, "filter") and draft.has("figure") and not draft.has("ranking")
    if is_narrowed and noun not in marked:  # "fees of the Shanghai branches"
        cost += 0.5
    return cost


def _cost_of_no_subject(draft: Draft, marked: list[Item]) -> float:
    if any(noun.is_plural or not draft.beside(noun, "figure, column") for noun in marked):
        return 1.0
    if draft.says_and_their:
        return 1.0
    is_described = draft.has("threshold") or any(item.sense.field is None for item in draft.each("filter"))
    asks_for_figures = draft.has("figure", "count", "group", "function", "how much")
    return 0.6 if is_described and not asks_for_figures else 0.1


def _is_marked(draft: Draft, noun: Item) -> bool:
    """Whether a word such as "which" asks for it. "What is the" asks for anything."""
    marker = draft.before(noun, _MARKERS, over="filter, of, time, threshold, side, is, unknown")
    if not marker:
        return False
    is_what_is = draft.after(marker, "is") or "'" in marker.text or marker.text == "whats"
    return marker.kind != "which" or not is_what_is


def _owns_a_column(draft: Draft, noun: Item) -> bool:
    """As in "the names of the artists"."""
    link = draft.before(noun, "of", over="filter, ranking")
    column = link and draft.before(link, "column", over="and, figure")
    return bool(column and not (draft.is_chinese or noun.is_verb) and column.sense.field.table == noun.sense.table)


def _with_figure(draft: Draft, ranking: Item) -> Rank:
    """The figure that is ranked stands after the word in English, and before it in Chinese."""
    rank: Rank = ranking.sense
    figures = list(draft.each("figure"))
    if not figures or rank.about in ("date", "label"):  # the latest balance is not the highest
        return rank
    earlier = [item for item in reversed(figures) if item.start < ranking.start]
    later = [item for item in figures if item.start >= ranking.start]
    ordered = earlier + later if draft.is_chinese else later + earlier
    options: list[tuple[Figure | None, float]] = [(item.sense, 0.6 * place) for place, item in enumerate(ordered)]
    if rank.about:
        following = draft.after(ranking, "figure", over="rows, column, filter, unit, in, of")
        is_beside = following or draft.before(ranking, "figure", over="of")
        options.append((None, 0.6 if is_beside else -0.1))
    return replace(rank, figure=draft.choose("ranked figure", options))
