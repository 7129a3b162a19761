"""Answers by a query that no model wrote: the reader's, one that the user chose, or one that they confirmed."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from sqlparley.agent.choosing import agree
from sqlparley.agent.computing import by_horizon, computed_verdict, rows_to_compute_on
from sqlparley.agent.observations import is_rejected, kind_of, observe
from sqlparley.agent.rules import unanswerable
from sqlparley.agent.run import Attempt, Run, Verdict
from sqlparley.checks.doubts import dropped_filters
from sqlparley.core.errors import QueryError
from sqlparley.core.language import Text
from sqlparley.core.translation import in_both, joined
from sqlparley.core.turn import Finding, Result
from sqlparley.metrics.notation import call_of, write_query
from sqlparley.metrics.query import Query
from sqlparley.question.literal import is_literal
from sqlparley.question.mentions import UNKNOWN
from sqlparley.question.question import Question
from sqlparley.question.reader import Reading
from sqlparley.results.answers.sentence import plain_answer
from sqlparley.results.metric_query import compiled_for
from sqlparley.results.wording import reading_of_query
from sqlparley.workspace.knowledge.learning import RUN_SQL
from sqlparley.workspace.knowledge.store import Entry

# Chances, as `python -m benchmarks.reader check` finds them on held-out databases.
SURE = 0.88  # from here on an answer carries no warning
BEYOND_CHECKING = 0.95  # below this a local model checks a question that it is good at
NEARLY_SURE = 0.8
WORTH_SHOWING = 0.3  # below this the user is asked to choose
WORTH_OFFERING = 0.03
LACKS_DATA = 0.7

MOST_OFFERS = 3
KIND = "unsure_reading"

_CONFIRMED = Finding("confirmed", "note", in_both("You confirmed this query earlier."))


def as_chosen(run: Run, query: Query) -> Verdict:
    run.record("notice", run.say("You chose this reading."))
    run.follows_up = False
    return as_planned(run, query)


def as_planned(run: Run, query: Query) -> Verdict:
    return _verdict_on(run, attempt_at(run, query))


def as_confirmed(run: Run, entry: Entry) -> Verdict | None:
    """None where it no longer runs."""
    run.record("action", RUN_SQL + entry.text)
    attempt = run.query_as_confirmed(entry.text)
    run.record(kind_of(attempt), observe(attempt))
    if not attempt.result:
        return _verdict_on(run, attempt) if is_rejected(attempt) else None
    run.citations += [] if attempt.by_user else [_CONFIRMED]
    return _verdict_on(run, attempt)


def as_computed(run: Run) -> Verdict | None:
    """For "forecast the next 3 months" and "outliers in the price"."""
    if not (query := rows_to_compute_on(run.asked)):
        return None
    run.follows_up = False
    attempt = attempt_at(run, query)
    return computed_verdict(run, attempt.result) if attempt.result else _verdict_on(run, attempt)


def when_sure(run: Run) -> Verdict | None:
    """None where a model might do better."""
    if verdict := _if_data_is_lacking(run):
        return verdict
    readings = compilable(run.asked)
    enough = BEYOND_CHECKING if is_literal(run.asked) else SURE
    if readings and _is_sure(readings[0], enough) and not run.recalled.definitions:
        return answer_by(run, readings[0])
    return None


def at_best(run: Run) -> Verdict:
    """With no model to turn to: an answer, with a warning where it is unsure, or else readings to choose from."""
    if verdict := _if_data_is_lacking(run):
        return verdict
    readings = compilable(run.asked)
    if not readings or readings[0].chance < WORTH_SHOWING:
        return replace(asking_back(run, readings), needs_model=True)
    verdict = answer_by(run, readings[0])
    if run.recalled.definitions:
        verdict = with_finding(verdict, _UNUSED_DEFINITION)
    if _is_sure(readings[0]):
        return verdict
    unsure = as_unsure(run, verdict, readings)
    has_rivals = any(each.chance >= WORTH_OFFERING for each in readings[1:])
    is_corroborated = has_rivals and not unsure.offers  # a rival that gives the very same rows is not offered
    return verdict if is_corroborated and _is_sure(readings[0], NEARLY_SURE) else unsure


def compilable(question: Question) -> list[Reading]:
    """Its likeliest few readings that can be compiled."""
    readings: list[Reading] = []
    for reading in question.interpretation.readings:
        if readings and (len(readings) > MOST_OFFERS or _is_sure(readings[0])):
            break
        with suppress(QueryError):
            compiled_for(reading.query, question.model)
            readings.append(reading)
    return readings


def answer_by(run: Run, reading: Reading) -> Verdict:
    run.record("notice", run.say("Read without a model."))
    attempt = attempt_at(run, by_horizon(reading.query, run.asked))
    if attempt.result and not attempt.by_user:
        run.citations += [] if reading.is_follow_up else dropped_filters(attempt.result, run.asked)
        run.citations += [
            Finding("stand_in", "note", in_both('I took "{}" to mean {}.', word, value))
            for word, value in reading.stand_ins
        ]
        run.follows_up = reading.is_follow_up
        return computed_verdict(run, attempt.result)
    return _verdict_on(run, attempt)


def attempt_at(run: Run, query: Query) -> Attempt:
    run.record("action", f"metric_query\n{write_query(query)}")
    try:
        attempt = run.analyse(query)
    except QueryError as error:
        attempt = Attempt("", error=str(error), cause=error.text)
    run.record(kind_of(attempt), observe(attempt))
    return attempt


def as_unsure(run: Run, verdict: Verdict, readings: Sequence[Reading]) -> Verdict:
    """`readings` begins with the one that gave the verdict. Those that give its very rows are no other choice."""
    result = verdict.result
    if not result or run.attempts[-1].by_user:
        return verdict
    others = [each for each in readings[1:] if each.chance >= WORTH_OFFERING and not _agrees(run, each, result)]
    verdict = with_finding(verdict, _doubt(readings[0].unknown_words))
    return replace(_offering(run, verdict, others), unknown_words=readings[0].unknown_words)


def asking_back(run: Run, readings: Sequence[Reading]) -> Verdict:
    unknown = unknown_words_of(run)
    offered = [each for each in readings if each.chance >= WORTH_OFFERING] or list(readings[:1])
    if offered:
        said = run.say("I'm not sure how to read that. Do you mean one of these?")
    else:
        said = run.say(
            "I couldn't read that without a language model. Name a figure from the data, as in "
            '"total amount by month", or choose a model.',
        )
    lead = _not_understood(unknown).into(run.language)
    verdict = Verdict("clarify" if offered else "failed", f"{lead}{said}", unknown_words=unknown)
    return _offering(run, verdict, offered)


def with_finding(verdict: Verdict, finding: Finding) -> Verdict:
    result = verdict.result
    return replace(verdict, result=replace(result, findings=(finding, *result.findings))) if result else verdict


_UNUSED_DEFINITION = Finding(
    KIND,
    "warning",
    in_both(
        "A definition of yours may bear on this, but only a language model can apply it.",
    ),
)


def _is_sure(reading: Reading, enough: float = SURE) -> bool:
    """However good the rest, a noun or an adjective that means nothing to us may have been the point.

    So may a definition that the question gives and the reading doesn't apply.
    """
    left_out = (mention for mention, sense in reading.senses if sense is None and not mention.is_aside)
    is_defined = any(mention.role == "definition" for mention, _ in reading.senses)
    return reading.chance >= enough and not is_defined and all(mention.cost < UNKNOWN for mention in left_out)


def _if_data_is_lacking(run: Run) -> Verdict | None:
    """The user's own knowledge may explain any word."""
    interpretation = run.asked.interpretation
    if interpretation.lacks_data < LACKS_DATA or run.asked.background:
        return None
    unknown = unknown_words_of(run)
    if not unknown:
        return None
    return replace(unanswerable(run, run.say(", ").join(unknown)), unknown_words=unknown)


def unknown_words_of(run: Run) -> tuple[str, ...]:
    """Those that the likeliest reading leaves out."""
    if readings := run.asked.interpretation.readings:
        return readings[0].unknown_words
    return tuple(dict.fromkeys(mention.text for mention in run.asked.mentions if mention.is_unknown))


def _agrees(run: Run, reading: Reading, result: Result) -> bool:
    """A query that the user hasn't approved doesn't run, and nor does a rival of a slow one."""
    if run.options.approval or result.seconds > 1:
        return False
    try:
        return agree(run.preview(reading.query), result)
    except QueryError:
        return False


def _offering(run: Run, verdict: Verdict, readings: Sequence[Reading]) -> Verdict:
    worded = {reading_of_query(each.query, run.semantics).into(run.language): each.query for each in readings[::-1]}
    choices = tuple(reversed(worded))[:MOST_OFFERS]
    return replace(verdict, choices=choices, offers=tuple(call_of(worded[choice]) for choice in choices))


def _doubt(unknown: Sequence[str]) -> Finding:
    said = in_both(
        "{}I may have misread the question. Check the reading before you rely on this.", _not_understood(unknown)
    )
    return Finding(KIND, "warning", said)


def _not_understood(words: Sequence[str]) -> Text:
    if not words:
        return Text("", "")
    return in_both("I didn't understand {}. ", joined(in_both('"{}"', word) for word in words))


def _verdict_on(run: Run, attempt: Attempt) -> Verdict:
    if attempt.result:
        return Verdict("answered", plain_answer(attempt.result, run.language), attempt.result)
    if is_rejected(attempt):
        return Verdict("stopped", run.say("You rejected the query."))
    return Verdict("failed", run.say(attempt.cause or attempt.error))
