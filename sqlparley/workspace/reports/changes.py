"""Says how a result differs from an earlier one, as an analyst would: the whole first, then who moved it."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from sqlparley.core.language import Text
from sqlparley.core.translation import in_both
from sqlparley.core.turn import Result, Row
from sqlparley.results.charts.fields import Field, fields_of, is_limited, is_number
from sqlparley.results.charts.wording import cell_text, figure_text, title_of
from sqlparley.results.wording.formats import percent_text
from sqlparley.results.wording.speaker import Speaker, said
from sqlparley.workspace.reports.runs import Change

MOST_NAMED = 3
MOST_FIGURES = 3


def change_since(before: Result, now: Result, name: Text, *, is_whole: bool = True) -> Change:
    """How `now` differs from `before`, which is called `name`.

    Rows that a ranking or a threshold chose are not `is_whole`, and have no total.
    """
    if before.truncated or now.truncated or len(before.columns) != len(now.columns):
        return Change(said("Not compared with {}: it is too large, or has other columns.", name))
    is_whole = is_whole and not is_limited(now)
    english = _Comparison(Speaker("en"), before, now, name.en, is_whole)
    chinese = _Comparison(Speaker("zh"), before, now, name.zh, is_whole)
    delta = Text(english.delta(), chinese.delta())
    return Change(Text(english.sentence(), chinese.sentence()), delta if delta.en else None)


@dataclass(frozen=True)
class _Comparison:
    words: Speaker
    before: Result
    now: Result
    name: str
    is_whole: bool

    def sentence(self) -> str:
        words, figures = self.words, self._figures
        if _rounded(self.now) == _rounded(self.before):
            return words.sentences(words.say("Unchanged from {}", self.name))
        if self._is_one_figure():
            [old], [new] = self.before.rows, self.now.rows
            return words.sentences(*(self._whole(at, old[at], new[at]) for at in figures[:MOST_FIGURES]))
        if figures and self._adds_up(figures[0]):
            main = figures[0]
            total = self._whole(main, _total(self.before, main), _total(self.now, main))
            return words.sentences(total, *self._movers(main))
        arrivals = self._arrivals()
        movers = self._movers(figures[0]) if figures else []
        if arrivals and movers:
            movers[0] = words.say("of the others, {}", movers[0])
        clauses = [*arrivals, *movers] or [words.say("the rows differ")]
        return words.sentences(words.say("Against {}, {}", self.name, words.clauses(clauses)))

    def delta(self) -> str:
        """The change of a single figure in a few words, for a tile; otherwise empty."""
        if not self._is_one_figure():
            return ""
        at = self._figures[0]
        old, new = self.before.rows[0][at], self.now.rows[0][at]
        if old is None or new is None:
            return ""
        if cell_text(old, self._fields[at], "en") == cell_text(new, self._fields[at], "en"):
            return self.words.say("Level with {}", self.name)
        size = ("-" if new < old else "+") + self._size(at, float(old), float(new))
        return self.words.say("{} on {}", size, self.name)

    @cached_property
    def _fields(self) -> tuple[Field, ...]:
        return fields_of(self.now if self.now.rows else self.before)

    @cached_property
    def _figures(self) -> list[int]:
        """The columns of figures, with the charted one first."""
        rows, fields = (*self.before.rows, *self.now.rows), self._fields
        figures = [at for at, field in enumerate(fields) if field.role == "measure"]
        figures = [at for at in figures if all(row[at] is None or is_number(row[at]) for row in rows)]
        return sorted(figures, key=lambda at: fields[at].label not in self.now.chart.y[:1])

    @cached_property
    def _keys(self) -> list[int]:
        """What rows are matched by. One month's days are not another's, so times are left out."""
        return [at for at, field in enumerate(self._fields) if field.role not in ("measure", "time")]

    def _is_one_figure(self) -> bool:
        is_one_row = len(self.before.rows) == len(self.now.rows) == 1
        return is_one_row and bool(self._figures) and self._by_key(self.before).keys() == self._by_key(self.now).keys()

    def _adds_up(self, at: int) -> bool:
        field = self._fields[at]
        if not self.is_whole:
            return False
        if field.heading:
            return field.heading.adds_up
        return field.adds_up and not field.is_share

    def _whole(self, at: int, old: Any, new: Any) -> str:
        words, field = self.words, self._fields[at]
        title = title_of(field, self.now, words.language)
        was, now = (cell_text(value, field, words.language) for value in (old, new))
        if old is None or new is None:
            return words.say("{} is {}, against {} in {}", title, now, was, self.name)
        if was == now:
            return words.say("{} is level with {}, at {}", title, self.name, now)
        way = words.say("up") if new > old else words.say("down")
        size = self._size(at, float(old), float(new))
        return words.say("{}: {} {} on {}, from {} to {}", title, way, size, self.name, was, now)

    def _size(self, at: int, old: float, new: float) -> str:
        field = self._fields[at]
        if field.heading and field.heading.format == "percent":
            return self._points(abs(new - old))
        return percent_text(100 * abs(new - old) / old) if old > 0 else figure_text(abs(new - old), field)

    def _movers(self, at: int) -> list[str]:
        """Who moved most in the direction of the whole, and then who moved most against it."""
        moves = self._moves(at)
        by_size = sorted(moves, key=lambda key: abs(moves[key]), reverse=True)
        risers = [key for key in by_size if round(moves[key], 6) > 0]
        fallers = [key for key in by_size if round(moves[key], 6) < 0]
        directions = [(risers, in_both("{} rose most")), (fallers, in_both("{} fell most"))]
        if sum(moves.values()) < 0:
            directions.reverse()
        sentences: list[str] = []
        for movers, template in directions:
            most = 1 if sentences else MOST_NAMED
            if named := [self._moved(key, moves[key], at) for key in movers[:most]]:
                sentences.append(self.words.say(template, self.words.all_of(named)))
        return sentences

    def _moves(self, at: int) -> dict[tuple[str, ...], float]:
        """Where figures add up, one that is missing counts as 0. Otherwise only like is compared with like."""
        if not self._keys:
            return {}
        before, now = self._by_key(self.before), self._by_key(self.now)
        adds_up = self._adds_up(at)
        moves = {}
        for key in now | before:
            old, new = before.get(key, []), now.get(key, [])
            if adds_up or (_has_one_figure(old, at) and _has_one_figure(new, at)):
                moves[key] = _sum(new, at) - _sum(old, at)
        return moves

    def _moved(self, key: tuple[str, ...], move: float, at: int) -> str:
        field, size = self._fields[at], round(abs(move), 6)
        if field.heading and field.heading.format == "percent":
            text = self._points(size)
        else:
            is_of_large_figures = any(abs(number) >= 1 for number in field.numbers)
            text = figure_text(round(size, 2) if is_of_large_figures and size >= 0.01 else size, field)
        return self.words.say("{} ({})", " / ".join(key), ("+" if move > 0 else "-") + text)

    def _points(self, size: float) -> str:
        """The difference of two percentages."""
        return self.words.say("{} points", percent_text(size).removesuffix("%"))

    def _arrivals(self) -> list[str]:
        before, now, words = self._by_key(self.before), self._by_key(self.now), self.words
        sentences = []
        for keys, others, template in (
            (now, before, in_both("{} came in")),
            (before, now, in_both("{} dropped out")),
        ):
            if names := [" / ".join(key[:2]) for key in keys if key and key not in others]:
                named = words.all_of(names[:MOST_NAMED])
                if len(names) > MOST_NAMED:
                    named = words.say("{0} and {1} more", *_first_few(names, words))
                sentences.append(words.say(template, named))
        return sentences

    def _by_key(self, result: Result) -> dict[tuple[str, ...], list[Any]]:
        fields, keys = self._fields, self._keys
        rows: defaultdict[tuple[str, ...], list[Any]] = defaultdict(list)
        for row in result.rows:
            rows[tuple(cell_text(row[at], fields[at], self.words.language) for at in keys)].append(row)
        return dict(rows)


def _first_few(names: list[str], words: Speaker) -> tuple[str, str, str]:
    """Those that are named, how many more there are, and how many in all."""
    return words.separator().join(names[:MOST_NAMED]), f"{len(names) - MOST_NAMED:,}", f"{len(names):,}"


def _rounded(result: Result) -> Counter[str]:
    """Its rows in any order, without the noise of adding floats."""
    return Counter(repr([round(float(cell), 6) if is_number(cell) else cell for cell in row]) for row in result.rows)


def _has_one_figure(rows: Sequence[Row], at: int) -> bool:
    return len(rows) == 1 and rows[0][at] is not None


def _sum(rows: Sequence[Row], at: int) -> float:
    return sum(float(row[at] or 0) for row in rows)


def _total(result: Result, at: int) -> float:
    return round(_sum(result.rows, at), 6)
