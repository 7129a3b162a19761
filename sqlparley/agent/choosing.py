"""Chooses among several readings of a question. Two that disagree are the best sign that one is wrong."""

import math
from collections.abc import Sequence
from dataclasses import replace

from sqlparley.agent.run import Attempt, Run, Verdict
from sqlparley.core.compare import same_result
from sqlparley.core.language import Language
from sqlparley.core.translation import in_both
from sqlparley.core.turn import Finding, Result
from sqlparley.results.answers.sentence import plain_answer

KIND = "second_reading"

# Warnings about the data or the chat rather than the query: every right reading has them too.
_OF_THE_DATA = {"limit_cut_or_tie", "number_as_text", "import_guess", "doubtful_context", "unread_words"}

_AGREES = Finding(KIND, "note", in_both("A second reading agrees."))
_DISAGREES = Finding(
    KIND,
    "warning",
    in_both(
        "A second reading of the question gave a different result. Compare the two before you rely on either.",
    ),
)
UNCONFIRMED = Finding(
    KIND,
    "warning",
    in_both(
        "No other reading confirms this result. Check how the question was read.",
    ),
)


def best_of(run: Run) -> Verdict:
    """Answers with the likeliest attempt, and says whether another agrees. Gives up if none has a result."""
    best = next(iter(ranked(run.attempts)), None)
    if not best or not best.result:
        raise run.give_up("The model wrote no query that runs.")
    if best.by_user:
        return verdict_between(best.result, (), run.language)
    is_shaky = run.distrusts_model and (best.guesses > 0 or _is_blank(best.result))
    return verdict_between(best.result, independent_of(best, run.attempts), run.language, is_shaky=is_shaky)


def independent_of(best: Attempt, attempts: Sequence[Attempt]) -> list[Result]:
    """The results of the other attempts, the likeliest first, without those that agree only through a repair."""
    others = (each for each in ranked(attempts) if each is not best and not _are_repaired_alike(each, best))
    return [each.result for each in others if each.result]


def ranked(attempts: Sequence[Attempt]) -> list[Attempt]:
    """The likeliest to be right first."""

    def trouble(attempt: Attempt) -> tuple[float, ...]:
        result = attempt.result
        if not result:
            return (math.inf,)
        votes = sum(agree(result, other.result) for other in attempts if other.result)
        return not attempt.by_user, len(faults(result)), _is_blank(result), -votes, attempt.guesses, attempt.repairs

    return sorted(attempts, key=trouble)


def verdict_between(best: Result, others: Sequence[Result], language: Language, *, is_shaky: bool = False) -> Verdict:
    """Answers with `best`. A sound result that differs becomes its alternative; `is_shaky` warns if none agrees."""
    rival = next((other for other in others if not faults(other) and not agree(best, other)), None)
    findings = [each for each in best.findings if each.kind != KIND]
    if rival:
        findings.append(_DISAGREES)
    elif any(agree(best, other) for other in others):
        findings.append(_AGREES)
    elif is_shaky:
        findings.append(UNCONFIRMED)
    best = replace(best, findings=tuple(findings))
    return Verdict("answered", plain_answer(best, language), best, alternative=rival)


def faults(result: Result) -> list[Finding]:
    """The warnings that a better query would not have."""
    return [warning for warning in result.warnings if warning.kind not in _OF_THE_DATA]


def is_confirmed(result: Result) -> bool:
    return _AGREES in result.findings


def is_sound(attempt: Attempt) -> bool:
    return attempt.result is not None and not faults(attempt.result)


def is_flawless(attempt: Attempt) -> bool:
    """Sound, not blank and not repaired, so that no single other attempt can be ranked above it."""
    if not attempt.result or _is_blank(attempt.result):
        return False
    return is_sound(attempt) and not attempt.guesses and not attempt.repairs


def agree(one: Result, other: Result) -> bool:
    """Whether either holds the other's rows, in any order."""
    return same_result(one.rows, other.rows, ordered=False) or same_result(other.rows, one.rows, ordered=False)


def _are_repaired_alike(one: Attempt, other: Attempt) -> bool:
    """Their agreement is then the repairs' doing, and confirms nothing."""
    both_guessed = one.guesses > 0 and other.guesses > 0
    return both_guessed and bool(one.result and other.result and agree(one.result, other.result))


def _is_blank(result: Result) -> bool:
    return not any(any(row) for row in result.rows)
