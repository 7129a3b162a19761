"""One question in flight. A worker thread changes it, and the page may read it at any moment."""

import time
from dataclasses import dataclass, replace
from threading import Event
from typing import TYPE_CHECKING, Literal

from sqlparley.agent.approval import Decision, Gate, Subject
from sqlparley.agent.plain_names import with_stored_names
from sqlparley.catalog.catalog import Catalog
from sqlparley.checks.doubts import doubts_about
from sqlparley.checks.repairs import repair
from sqlparley.core.errors import ParleyError, QueryError, StoppedError
from sqlparley.core.language import Text, language_of
from sqlparley.core.options import DEFAULTS, Options
from sqlparley.core.translation import in_both, translate
from sqlparley.core.turn import AnalysisCall, Finding, Result, Status, Step, StepKind, Turn, Usage
from sqlparley.metrics.model import SemanticModel
from sqlparley.metrics.query import Query
from sqlparley.question.question import Question
from sqlparley.results.charts.requests import obey
from sqlparley.results.metric_query import bare_result, compiled_for, run_query
from sqlparley.results.query import execute, review
from sqlparley.sources.fetch import LIMITS, Limits
from sqlparley.workspace.knowledge.recall import Recalled
from sqlparley.workspace.privacy import Privacy

if TYPE_CHECKING:
    from langchain_core.messages import AnyMessage


class OutOfBudgetError(ParleyError):
    """The agent has used its steps or its time, or is going round in circles."""


@dataclass(frozen=True)
class Budget:
    model_calls: int = 14
    seconds: float = 600


@dataclass(frozen=True)
class Attempt:
    """A query that the model proposed, and its result or else its error."""

    proposed: str
    result: Result | None = None
    error: str = ""
    repairs: int = 0
    guesses: int = 0  # repairs that changed what the query means
    overruled: Literal["edited", "rejected"] | None = None  # by the user, when it was up for approval
    cause: Text | None = None  # the error in both languages; a model reads the English

    @property
    def by_user(self) -> bool:
        return self.overruled is not None


@dataclass(frozen=True)
class Verdict:
    """How the agent ends a question."""

    status: Status
    answer: str
    result: Result | None = None
    choices: tuple[str, ...] = ()
    alternative: Result | None = None
    parts: tuple[Turn, ...] = ()
    more_results: tuple[Result, ...] = ()
    is_prose: bool = False
    offers: tuple[AnalysisCall, ...] = ()
    unknown_words: tuple[str, ...] = ()
    needs_model: bool = False


BUDGET = Budget()
PLAN_BUDGET = Budget(model_calls=40, seconds=1200)


class Run:
    def __init__(self, question: str, catalog: Catalog, options: Options = DEFAULTS, limits: Limits = LIMITS) -> None:
        self.question = question
        self.options = options
        self.language = language_of(question)
        self.catalog = catalog
        self.asked = Question(question, catalog)
        self.chosen: Query | None = None  # by the user, in place of any reading of the text
        self.follows_up: bool | None = None  # where the way that it took has settled that
        self.distrusts_model = False  # whether repairs may overrule a query that would run as it is
        self.recalled = Recalled()
        self.privacy = Privacy(catalog)
        self.preamble: list[AnyMessage] = []  # what a local model's requests about this database start with
        self.stop = Event()
        self.gate = Gate(self.stop)
        self.activity = ""
        self.steps: list[Step] = []
        self.attempts: list[Attempt] = []
        self.parts: list[Turn] = []  # the finished steps of a plan
        self.outside_facts: list[str] = []  # from the sandbox and the web, which an answer may quote
        self.citations: list[Finding] = []  # notes to add to the answer
        self.on_screen: Result | None = None  # what the page shows while the work goes on
        self.verdict: Verdict | None = None
        self.failure: ParleyError | None = None
        self._limits = limits
        self._budget = PLAN_BUDGET if options.strategy == "plan" else BUDGET
        self.queued_seconds = 0.0
        self._usage = Usage()
        self._started = time.monotonic()

    @property
    def results(self) -> list[Result]:
        return [attempt.result for attempt in self.attempts if attempt.result]

    @property
    def semantics(self) -> SemanticModel:
        return self.asked.model

    @property
    def usage(self) -> Usage:
        return replace(self._usage, seconds=round(time.monotonic() - self._started, 3))

    def say(self, text: str | Text, *values: object) -> str:
        """A text with its values, in the language of the question."""
        return translate(text, self.language, *values)

    def record(self, kind: StepKind, text: str, seconds: float = 0, tokens: int = 0) -> None:
        self.steps.append(Step(kind, text, seconds, tokens))

    def query(self, sql: str) -> Attempt:
        """Every query that a model writes goes this way: repair, refuse writes, execute, check."""
        written = with_stored_names(sql, self.catalog) if self.distrusts_model else sql
        repaired = repair(written, self.asked, bold=self.distrusts_model)
        for change in repaired.changes:
            self.record("repair", change.text.into(self.language))
        attempt = self.overruled(repaired.sql) or self._execute(repaired.sql)
        if attempt.result and not attempt.by_user:
            doubts = doubts_about(attempt.result, self.asked) if self.distrusts_model else ()
            result = replace(attempt.result, findings=(*repaired.notes, *attempt.result.findings, *doubts))
            attempt = replace(attempt, result=result, repairs=len(repaired.changes), guesses=repaired.guesses)
        return self._keep(replace(attempt, proposed=sql))

    def query_as_confirmed(self, sql: str) -> Attempt:
        """Runs SQL that the user has seen before, with no repairs."""
        return self._keep(self.overruled(sql) or self._execute(sql))

    def analyse(self, query: Query) -> Attempt:
        """Our own SQL needs no repair, but has the same approval and limits."""
        if self.options.approval and (attempt := self.overruled(compiled_for(query, self.semantics).sql)):
            return self._keep(attempt)
        self.activity = self.say("Running the query")
        result = obey(run_query(query, self.semantics, self._limits, self.stop), self.asked)
        return self._keep(Attempt(result.sql, result))

    def preview(self, query: Query) -> Result:
        """Its bare rows, to compare with another reading's. Nothing is shown or kept."""
        _, result = bare_result(query, self.semantics, self._limits, self.stop)
        return result

    def approve(self, subject: Subject, text: str) -> Decision:
        """The user's decision, where one is needed. A search always needs one, since it leaves the machine."""
        if not self.options.approval and subject != "search":
            return Decision(text)
        self.activity = self.say("Waiting for your approval")
        decision = self.gate.ask(subject, text)
        if decision.rejection is not None:
            self.asked = replace(self.asked, background=f"{self.asked.background}\n{decision.rejection}")
        return decision

    def overruled(self, sql: str) -> Attempt | None:
        """Asks for approval. None if `sql` may run as it is; otherwise the rejection, or what the user's edit gave."""
        decision = self.approve("query", sql)
        if decision.rejection is not None:
            error = f"The user rejected this query. {decision.rejection}".strip()
            return Attempt(sql, error=error, overruled="rejected")
        if decision.text.strip() == sql.strip():
            return None
        self.record("notice", self.say("You edited the query."))
        return replace(self._execute(decision.text), overruled="edited")

    def _execute(self, sql: str) -> Attempt:
        self.activity = self.say("Running the query")
        try:
            result = execute(sql, self.catalog, self._limits, self.stop)
        except QueryError as error:
            return Attempt(sql, error=str(error), cause=error.text)
        self.on_screen = self.on_screen or result
        return Attempt(sql, review(result, self.asked, self.stop))

    def _keep(self, attempt: Attempt) -> Attempt:
        """A second reading doesn't push a sound first one off the screen."""
        has_a_sound_one = self.distrusts_model and any(not result.warnings for result in self.results)
        if attempt.result and not has_a_sound_one:
            self.on_screen = attempt.result
        self.attempts.append(attempt)
        return attempt

    def begin_model_call(self) -> None:
        """Counts a call, or raises if the budget has none left."""
        self.keep_going()
        if self._usage.model_calls >= self._budget.model_calls:
            raise self.give_up("I found no answer within {} steps.", self._budget.model_calls)
        self._usage = replace(self._usage, model_calls=self._usage.model_calls + 1)

    def count_tokens(self, prompt: int, cached: int, completion: int) -> None:
        used = self._usage
        self._usage = Usage(
            used.model_calls,
            used.prompt_tokens + prompt,
            used.cached_tokens + cached,
            used.completion_tokens + completion,
        )

    def keep_going(self) -> None:
        """Raises once the user has pressed Stop or the time is up. Waiting for approval or in a queue doesn't count."""
        if self.stop.is_set():
            raise StoppedError("Stopped.")
        worked = self.usage.seconds - self.gate.seconds - self.queued_seconds
        if worked > self._budget.seconds:
            raise self.give_up("I found no answer within {:g} seconds.", self._budget.seconds)

    def wait(self, seconds: float, reason: Text) -> None:
        self.activity = self.say("{}. Waiting {:g} s to try again.", reason, seconds)
        self.record("notice", self.activity)
        self.stop.wait(seconds)
        self.keep_going()

    def stopped(self) -> Turn:
        """The turn for a run that was stopped, with the finished steps of its plan."""
        said, parts = self.say("Stopped."), tuple(self.parts)
        result = next((part.result for part in reversed(parts) if part.result), None)
        return Turn(self.question, "stopped", said, result, tuple(self.steps), self.usage, parts=parts)

    def give_up(self, reason: str, *values: object) -> OutOfBudgetError:
        """The error to raise, with the last query's own error and a next step."""
        said = in_both(reason, *values)
        if self.attempts and (error := self.attempts[-1].error):
            said = in_both("{} The last error: {}", said, self.attempts[-1].cause or error)
        return OutOfBudgetError("{} Try again with the table or column named.", said)
