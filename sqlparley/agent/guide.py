"""Drives the agent for a small model, which writes SQL far better than it chooses steps or words an answer."""

from collections.abc import Sequence
from typing import Any

from langchain.agents.middleware import AgentMiddleware, ModelRequest, ModelResponse
from langchain_core.messages import AIMessage, AnyMessage

from sqlparley.agent.calling import SQL_ENDS
from sqlparley.agent.choosing import agree, best_of, is_flawless, is_sound, ranked
from sqlparley.agent.context import AgentContext
from sqlparley.agent.observations import mistake_in
from sqlparley.agent.protocol import Handler
from sqlparley.agent.run import Attempt
from sqlparley.checks.doubts import dropped_filters
from sqlparley.core.turn import Result
from sqlparley.question.literal import is_literal

MOST_READINGS = 3


class Guide(AgentMiddleware):
    def __init__(self, context: AgentContext, known: Sequence[Result] | None = None) -> None:
        """`known` has the results of the reader's readings, or is None where the reader had no part."""
        self._known = known
        self._context, self._run = context, context.run
        self._asked = 0

    def wrap_model_call(self, request: ModelRequest[Any], handler: Handler) -> ModelResponse[Any]:
        while messages := self._next_reading():
            self._asked += 1
            asking = request.override(system_message=None, messages=messages, model_settings={"stop": SQL_ENDS})
            reply = handler(asking).result[0]
            if isinstance(reply, AIMessage) and reply.tool_calls:
                return ModelResponse([reply])
        self._run.verdict = verdict = best_of(self._run)
        if verdict.result and not self._run.asked.is_follow_up:
            self._run.citations += dropped_filters(verdict.result, self._run.asked)
        return ModelResponse([AIMessage(verdict.answer)])

    def _next_reading(self) -> list[AnyMessage] | None:
        run, readings = self._run, self._context.readings
        last = run.attempts[-1] if run.attempts else None
        if self._asked == MOST_READINGS or (run.options.approval and last and last.result):  # a person has read it
            return None
        if last and self._settles(last):
            return None
        if last and last.by_user:
            return readings.corrected(mistake_in(last, run.privacy))
        if self._asked < 2:
            return readings.by_example() if self._asked else readings.direct()
        if run.attempts and not any(map(is_sound, run.attempts)):
            return readings.corrected(mistake_in(ranked(run.attempts)[0], run.privacy))
        return None

    def _settles(self, attempt: Attempt) -> bool:
        """Whether another reading, which takes twice as long, could change neither the answer nor its warning."""
        if self._known is None or not attempt.result or not is_sound(attempt):
            return False
        if any(agree(each, attempt.result) for each in self._known):
            return True
        is_warned_anyway = not is_literal(self._run.asked)
        return is_warned_anyway and len(self._run.attempts) == 1 and is_flawless(attempt)
