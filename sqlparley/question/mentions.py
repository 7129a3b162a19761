"""What the words of a question may mean. Each meaning has a cost: 0 for a sure one, and about 2 for a long shot."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from sqlparley.metrics.model import Attribute, Metric, NamedFilter
from sqlparley.metrics.query import Field
from sqlparley.question.numbers import Quantity
from sqlparley.question.times import Time


@dataclass(frozen=True)
class Cue:
    """A word that shapes the question, as listed in `wordlists/cues.txt`: "cheapest" is Cue("rank", "low", "price")."""

    kind: str
    detail: str = ""
    about: str = ""


@dataclass(frozen=True)
class Rows:
    """A table's things. With `via`, in the role that this key gives them: the airport that is a flight's origin."""

    table: str
    via: str = ""


@dataclass(frozen=True)
class Values:
    """Values that a column holds. "Engineers" may mean several."""

    field: Field
    values: tuple[str, ...]


@dataclass(frozen=True)
class Quoted:
    text: str


Sense = Cue | Rows | Attribute | Metric | NamedFilter | Values | Quantity | Time | Quoted

UNKNOWN = 2.0  # the cost of leaving out a word that means nothing to us
UNKNOWN_VERB = 1.4

EXCLUDED = "excluded"  # the role of a value in a clause that says what to leave out
IN_PASSING = "in passing"  # and of a value or a time in the story before a request


@dataclass(frozen=True)
class Meaning:
    sense: Sense
    cost: float = 0


Place = tuple[int, int]  # the index of a first token, and of the one after the last
Found = Iterator[tuple[int, int, Meaning]]  # meanings, each after its place


@dataclass(frozen=True, eq=False)
class Mention:
    """The words `question[start:end]`, with their meanings, the likeliest first. It equals only itself."""

    start: int
    end: int
    text: str
    meanings: tuple[Meaning, ...] = ()
    idle_cost: float | None = None  # of leaving them out, where that is possible
    parts: tuple["Mention", ...] = ()  # of an aside
    role: str = ""  # of an aside whose wording says what it is for, or of a mention in such a clause

    @property
    def is_aside(self) -> bool:
        """Whether it is a whole clause that may be beside the point."""
        return bool(self.parts)

    @cached_property
    def cost(self) -> float:
        costs = [meaning.cost for meaning in self.meanings[:1]]
        return min(costs if self.idle_cost is None else [*costs, self.idle_cost])

    @cached_property
    def sense(self) -> Sense | None:
        """The likeliest, unless the words more likely mean nothing."""
        return self.meanings[0].sense if self.meanings and self.meanings[0].cost <= self.cost else None

    @cached_property
    def may_matter(self) -> bool:
        """Whether a reading that leaves it out may miss the point."""
        return (self.idle_cost or 0) >= UNKNOWN_VERB and not self.is_aside

    @cached_property
    def is_unknown(self) -> bool:
        return self.sense is None and self.cost >= UNKNOWN_VERB and not self.is_aside
