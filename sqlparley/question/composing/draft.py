"""One way of reading a question, while it is being put together."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cache
from typing import Any, TypeVar

from sqlparley.core.language import HAN
from sqlparley.metrics.model import SemanticModel
from sqlparley.metrics.query import Query
from sqlparley.question.mentions import Mention, Sense

T = TypeVar("T")

_TOGETHER = ("combined", "together", "altogether", "in total", "一共", "总共", "合计", "加起来")


class DeadEndError(Exception):
    """The choices that were made lead to no query."""


@dataclass(frozen=True)
class Setting:
    model: SemanticModel
    today: date
    previous: Query | None = None  # the last answer's
    follows_sql: bool = False  # whether the last answer was free SQL, which can't be edited
    was_doubted: bool = False  # whether the last answer may have missed its question


@dataclass(eq=False)
class Item:
    """A mention with its chosen sense, or a piece of the query that several have become.

    `kind` is a cue's kind, or else rows, column, date, flag, value, number, time, quoted or unknown; and for a piece,
    figure, filter, threshold, group or rank.
    """

    kind: str
    sense: Any
    mention: Mention
    follows_by: bool = False

    @property
    def text(self) -> str:
        return self.mention.text.lower()

    @property
    def start(self) -> int:
        return self.mention.start

    @property
    def is_chinese(self) -> bool:
        return bool(HAN.search(self.text))

    @property
    def is_plural(self) -> bool:
        return self.text.endswith(("s", "people")) and not self.text.endswith(("ss", "us", "sis"))

    @property
    def is_verb(self) -> bool:
        return self.text.endswith(("ed", "ing", "ought", "sold", "paid", "took", "taken"))


class Draft:
    def __init__(self, mentions: Sequence[Mention], setting: Setting, choices: tuple[int, ...]) -> None:
        """`choices` says which option to take, by rank, at the first choices. After those the cheapest is taken."""
        self.mentions = tuple(mentions)
        self.setting = setting
        self.model = setting.model
        self.items: list[Item] = []
        self.senses: list[tuple[Mention, Sense | None]] = []
        self.costs: dict[str, float] = defaultdict(float)
        self.is_chinese = False  # in its word order
        self._choices = choices
        self._extras: list[list[float]] = []  # for each choice so far, what its other options would add

    @property
    def is_follow_up(self) -> bool:
        """Known once the pieces have been put together."""
        return "follow-up: yes" in self.costs

    @property
    def asks_for_a_total(self) -> bool:
        """Whether a word such as "altogether" says that several things are to be taken as one."""
        return any(mention.text.lower() in _TOGETHER for mention in self.mentions)

    @property
    def says_and_their(self) -> bool:
        """As in "ships and their size", which asks for each of the things."""
        return any(each.text == "their" and self.before(each, "and") for each in self.each("back"))

    def charge(self, reason: str, cost: float) -> None:
        """A cost of 0 still records the reason, and `scoring` weighs that it came up."""
        self.costs[reason] += cost

    def choose(self, reason: str, options: Iterable[tuple[T, float]]) -> T:
        """One of the options, whose cost is charged."""
        option, cost = self.pick(options)
        self.charge(reason, cost)
        return option

    def pick(self, options: Iterable[tuple[T, float]]) -> tuple[T, float]:
        """One of the options, with its cost, which is not charged. With no option the draft is a dead end."""
        ranked = sorted(options, key=lambda option: option[1])
        if not ranked:
            raise DeadEndError
        if len(ranked) == 1:
            return ranked[0]
        made = len(self._extras)
        self._extras.append([cost - ranked[0][1] for _, cost in ranked[1:]])
        return ranked[self._choices[made] if made < len(self._choices) else 0]

    def decide(self, reason: str, yes: float, no: float) -> bool:
        """Chooses between yes and no, each at its cost."""
        answer, cost = self.pick([(True, yes), (False, no)])
        self.charge(f"{reason}: {'yes' if answer else 'no'}", cost)
        return answer

    def other_ways(self) -> Iterator[tuple[float, tuple[int, ...]]]:
        """The choices that differ from this draft's in one that it was free to make, with what that adds."""
        for made in range(len(self._choices), len(self._extras)):
            same = (*self._choices, *[0] * (made - len(self._choices)))
            for rank, extra in enumerate(self._extras[made], start=1):
                yield extra, (*same, rank)

    def each(self, *kinds: str) -> Iterator[Item]:
        """The items of these kinds, but for those that are removed meanwhile."""
        found = [item for item in self.items if item.kind in kinds]
        return (item for item in found if item.kind in kinds and item in self.items) if found else iter(())

    def first(self, *kinds: str) -> Item | None:
        for item in self.items:
            if item.kind in kinds:
                return item
        return None

    def has(self, *kinds: str) -> bool:
        return self.first(*kinds) is not None

    def take(self, *kinds: str) -> list[Item]:
        """Removes the items of these kinds, and returns them."""
        taken = list(self.each(*kinds))
        self.remove(*taken)
        return taken

    def remove(self, *items: Item | None) -> None:
        if any(items):
            self.items = [item for item in self.items if item not in items]

    def after(self, item: Item, kinds: str, over: str = "") -> Item | None:
        """The next item if it is of one of the `kinds`, passing over those in `over`. Both are lists with commas."""
        return _nearest(self.items[self.items.index(item) + 1 :], kinds, over)

    def before(self, item: Item, kinds: str, over: str = "") -> Item | None:
        """As `after`, but looking back."""
        return _nearest(self.items[: self.items.index(item)][::-1], kinds, over)

    def between(self, one: Item, other: Item) -> list[Item]:
        first, last = sorted((self.items.index(one), self.items.index(other)))
        return self.items[first + 1 : last]

    def beside(self, item: Item, kinds: str) -> Item | None:
        """The next item, if it is of these kinds and no word at all stood between the two."""
        following = self.after(item, kinds)
        return following if following and 0 <= following.start - item.mention.end <= 1 else None

    def word_after(self, item: Item) -> str:
        """The next mention's text, whether or not it became an item."""
        return next((each.text.lower() for each in self.mentions if each.start >= item.mention.end), "")

    def insert(self, beside: Item, kind: str, sense: object) -> Item:
        """Adds an item that the words only imply, after the one that implies it."""
        item = Item(kind, sense, beside.mention)
        self.items.insert(self.items.index(beside) + 1, item)
        return item

    def become(self, item: Item, kind: str, sense: object, *absorbed: Item | None) -> None:
        """Turns the item into a larger piece, and removes the others that went into it."""
        item.kind, item.sense = kind, sense
        self.remove(*absorbed)


@cache
def _listed(kinds: str) -> frozenset[str]:
    return frozenset(kinds.split(", "))


def _nearest(items: Sequence[Item], kinds: str, over: str) -> Item | None:
    wanted, passed = _listed(kinds), _listed(over)
    for item in items:
        if item.kind in wanted:
            return item
        if item.kind not in passed:
            return None
    return None
