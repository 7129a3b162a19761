"""The results of a chat, by the numbers that the model knows them by."""

from collections.abc import Mapping
from dataclasses import replace

from sqlparley.agent.observations import observe, refusal_of
from sqlparley.agent.run import Attempt, Run
from sqlparley.core.errors import QueryError
from sqlparley.core.turn import Result
from sqlparley.metrics.notation import query_of
from sqlparley.results.computing import compute

LATEST = -1


class NumberedResults:
    def __init__(self, run: Run, earlier: Mapping[int, Result], share: float = 1) -> None:
        """`share` is the part of the usual room that a result may take in a request."""
        self._run, self._share = run, share
        self.earlier = dict(earlier)  # as they were remembered, which for a long one is not whole
        self.current: dict[int, Result] = {}
        self.chosen: list[Result] = []  # what the model has said to show
        self.laid_out: set[str] = set()  # the queries of those whose chart it has chosen itself

    def enter(self, attempt: Attempt) -> str:
        """Numbers the attempt's result, and returns what the model is told. Raises `QueryError` if it has none."""
        if not attempt.result:
            raise refusal_of(attempt, self._run.privacy)
        number = max([*self.earlier, *self.current], default=0) + 1
        self.current[number] = attempt.result
        return f"Result {number}. {observe(attempt, self._run.privacy, self._share)}"

    def result(self, number: int) -> Result:
        """One from an earlier answer is run again, so that it is whole and up to date."""
        known = [*self.earlier, *self.current]
        if number == LATEST and known:
            number = next(reversed(self.current or self.earlier))
        if number not in known:
            listed = f"There are: {', '.join(map(str, sorted(set(known))))}." if known else "Run a query first."
            raise QueryError(f"There is no result {number}. {listed}")
        if number not in self.current:
            self.current[number] = self._again(self.earlier[number])
        return self.current[number]

    def readable(self, number: int) -> Result:
        """As `result`, but refuses a private one. For code whose output the model will see."""
        result = self.result(number)
        if self._run.privacy.touches(result.sql):
            raise QueryError("Refused: that result uses a private column.")
        return result

    def _again(self, old: Result) -> Result:
        """It keeps its title and its chart if it still has the same columns, and several rows."""
        run = self._run
        if old.analysis:
            attempt = run.analyse(query_of(old.analysis, run.semantics))
        else:
            attempt = run.query_as_confirmed(old.sql)
        result = attempt.result
        if not result:
            raise refusal_of(attempt, run.privacy)
        if old.computation:
            result = compute(result, old.computation, run.catalog)
        has_several_rows = len(result.rows) > 1 and len(old.rows) > 1
        if attempt.by_user or result.labels != old.labels or not has_several_rows:
            return result
        return replace(result, title=old.title, chart=old.chart)
