"""The one reader: from a question's mentions to the metric queries that it may mean, each with its chance."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

from sqlparley.metrics.query import Query
from sqlparley.question.composing import Candidate, compose
from sqlparley.question.composing.draft import Setting
from sqlparley.question.features import Evidence, evidence_for
from sqlparley.question.matching.concepts import STAND_IN
from sqlparley.question.mentions import Cue, Mention, Sense, Values
from sqlparley.question.scoring import chances_of, fitted_weights

MOST_READINGS = 20
OUT_OF_REACH = 0.2  # the most chance for a reading that leaves out what no metric query can say: "second highest"
MOST_MENTIONS = 100  # a longer question is a model's to read


@dataclass(frozen=True)
class Reading:
    query: Query
    chance: float  # that it answers the question
    senses: tuple[tuple[Mention, Sense | None], ...]  # what each mention was taken for
    is_follow_up: bool = False

    @property
    def unknown_words(self) -> tuple[str, ...]:
        """Those that it leaves out, though they may matter."""
        left_out = (mention for mention, sense in self.senses if sense is None and mention.may_matter)
        return tuple(dict.fromkeys(mention.text for mention in left_out))

    @property
    def stand_ins(self) -> tuple[tuple[str, str], ...]:
        """Words that the data lacks, each with the stored value that was taken in its place."""
        found = []
        for mention, sense in self.senses:
            is_loose = any(each.sense == sense and each.cost >= STAND_IN for each in mention.meanings)
            if isinstance(sense, Values) and is_loose and len(sense.values) == 1:
                found.append((mention.text, sense.values[0]))
        return tuple(found)


@dataclass(frozen=True)
class Interpretation:
    readings: tuple[Reading, ...]  # the likeliest first
    lacks_data: float  # the chance that the data holds nothing of what is asked for


def normalised(question: str) -> str:
    """With full-width letters, digits and marks as plain ones. Mentions are placed in this text."""
    return " ".join(unicodedata.normalize("NFKC", question).split())


def interpret(cuts: Sequence[Sequence[Mention]], setting: Setting) -> Interpretation:
    candidates, evidence = candidates_for(cuts, setting)
    ranked, lacks_data = chances_of(evidence, fitted_weights())
    is_beyond = any(each.sense == Cue("beyond") and " " in each.text for each in cuts[0])  # however else it is cut
    chosen = [(candidates[at], min(chance, OUT_OF_REACH) if is_beyond else chance) for at, chance in ranked]
    chosen = [(each, min(chance, OUT_OF_REACH) if "unused beyond" in each.costs else chance) for each, chance in chosen]
    readings = (Reading(each.query, chance, each.senses, each.is_follow_up) for each, chance in chosen)
    return Interpretation(tuple(readings), lacks_data)


def candidates_for(cuts: Sequence[Sequence[Mention]], setting: Setting) -> tuple[list[Candidate], Evidence]:
    candidates = compose(cuts, setting)[:MOST_READINGS] if len(cuts[0]) <= MOST_MENTIONS else []
    return candidates, evidence_for(candidates, cuts[0], setting)
