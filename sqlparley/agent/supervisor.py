"""Decides whether a model's reply may stand. If not, the model is told why and asked once more."""

import json
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from langchain.agents.middleware import AgentMiddleware, ModelRequest, ModelResponse
from langchain_core.messages import AIMessage, AnyMessage, HumanMessage, ToolCall

from sqlparley.agent import objections
from sqlparley.agent.edits import speaks_of_a_removed_filter
from sqlparley.agent.numbering import NumberedResults
from sqlparley.agent.observations import is_rejected
from sqlparley.agent.prompts import SchemaText, facts_of
from sqlparley.agent.protocol import Handler
from sqlparley.agent.run import Attempt, Run, Verdict
from sqlparley.agent.showing import results_to_show
from sqlparley.core.language import fold
from sqlparley.core.turn import Result
from sqlparley.results.answers.prose import DOUBTED, MARK
from sqlparley.results.answers.sentence import plain_answer
from sqlparley.results.claims import Evidence, Review, doubts_in, marked, review, speaks_of

MOST_REPEATS = 3

_SCHEMA_TOOLS = ("list_tables", "describe_tables", "column_values")
_OF_THE_SCHEMA = re.compile(r"\b(tables?|columns?|rows|views?)\b|表|字段|[行列]", re.IGNORECASE)
_BEYOND_THE_QUERY = ("import_guess", "backtest")  # warnings that no other query would mend


class Supervisor(AgentMiddleware):
    def __init__(self, run: Run, numbered: NumberedResults, schema: SchemaText) -> None:
        self._run, self._numbered, self._schema = run, numbered, schema
        self._objected: set[str] = set()  # the first line of each objection
        self._calls: Counter[str] = Counter()

    def wrap_model_call(self, request: ModelRequest[Any], handler: Handler) -> ModelResponse[Any]:
        exchange: list[AnyMessage] = []
        while True:
            messages = [*request.messages, *exchange]
            reply = handler(request.override(messages=messages)).result[0]
            assert isinstance(reply, AIMessage)
            if reply.tool_calls:
                calls = [self._with_claims_marked(call, messages) for call in reply.tool_calls]
                reply = reply.model_copy(update={"tool_calls": calls})
                return ModelResponse([*exchange, self._unless_circling(reply)])
            checked = review(reply.text, self._evidence(reply.text, messages))
            shown = results_to_show(self._numbered, self._run.asked, checked)
            objection = self._objection(reply, checked, shown, messages)
            kind = objection.partition("\n")[0]
            if not objection or kind in self._objected:
                self._run.verdict = self._verdict(reply.text, checked, shown, kind)
                return ModelResponse([*exchange, AIMessage(self._run.verdict.answer)])
            self._objected.add(kind)
            self._run.record("notice", objection)
            exchange += [reply.model_copy(update={"content": reply.text or "…"}), HumanMessage(objection)]

    def _evidence(self, answer: str, messages: Sequence[AnyMessage]) -> Evidence:
        """The latest results first. An objection quotes them, so those that are private are left out."""
        run, numbered = self._run, self._numbered
        earlier = list(reversed(numbered.earlier.values()))
        # Nearly any figure can be found in a long chat, so an older result counts only if the answer speaks of it.
        older = [result for result in earlier[1:] if len(result.rows) == 1 or speaks_of(answer, result)]
        latest_first = [*reversed(numbered.current.values()), *earlier[:1], *older]
        results = [result for result in latest_first if not run.privacy.touches(result.sql)]
        given = [run.question, run.asked.background, *_questions_in(messages)]
        said = [*run.outside_facts, *_lookups_in(messages), *_sound_answers_in(messages)]
        # A count of rows that was only read in the prompt has no result to show for it.
        if numbered.current or _OF_THE_SCHEMA.search(answer):
            said += facts_of(self._schema, answer)
        return Evidence(results, "\n".join(given), "\n".join(said))

    def _with_claims_marked(self, call: ToolCall, messages: Sequence[AnyMessage]) -> ToolCall:
        """A question to the user may first report what was found. The figures that it asks about are no claims."""
        text = call["args"].get("question") if call["name"] == "ask_user" else None
        if not isinstance(text, str) or not self._numbered.current:
            return call
        doubts = doubts_in(objections.before_asking(text), self._evidence(text, messages))
        return {**call, "args": {**call["args"], "question": marked(text, doubts, self._run.language)}}

    def _objection(self, reply: AIMessage, checked: Review, shown: list[Result], messages: list[AnyMessage]) -> str:
        """What to tell the model about its answer, or nothing if that may stand."""
        if not reply.text:
            return objections.CUT_OFF if reply.response_metadata.get("cut_off") else objections.EMPTY
        if self._is_blind(shown):
            return ""
        if objections.puts_off(reply.text):
            return objections.PUT_OFF
        if self._has_a_warning_to_mend(shown, reply.text):
            return objections.WARNED
        if not shown and not checked.sources and self._speaks_of_the_data(reply.text, checked, messages):
            return objections.NO_QUERY
        return objections.naming(checked.doubts, reply.text) if checked.doubts else ""

    def _is_blind(self, shown: Sequence[Result]) -> bool:
        """Whether the model was kept from seeing a result that it is to describe."""
        return any(self._run.privacy.touches(result.sql) for result in shown)

    def _has_a_warning_to_mend(self, shown: Sequence[Result], answer: str) -> bool:
        """Not if the model has tried already, nor in a query of the user's own."""
        attempts = self._run.attempts
        warned = [attempt for attempt in attempts if _could_be_mended(attempt, answer)]
        if objections.WARNED in self._objected or len(warned) != 1 or not attempts[-1].result:
            return False
        [attempt] = warned
        assert attempt.result
        return not attempt.by_user and attempt.result.sql in [result.sql for result in shown]

    def _speaks_of_the_data(self, answer: str, checked: Review, messages: Sequence[AnyMessage]) -> bool:
        """Whether prose with no result behind it states a figure, a ranking or a stored value that it wasn't told."""
        run = self._run
        if objections.only_asks(answer):
            return False
        has_other_grounds = self._numbered.earlier or run.outside_facts
        if checked.doubts or (objections.ranks_or_moves(answer) and not has_other_grounds):
            return True
        if _OF_THE_SCHEMA.search(answer):
            return False
        known = fold(" ".join(f"{each.text} {getattr(each, 'tool_calls', '')}" for each in messages if _is_sure(each)))
        return any(fold(value) not in known for value in _stored_values_in(answer, run))

    def _verdict(self, answer: str, checked: Review, shown: list[Result], objection: str) -> Verdict:
        """Ends the run with this answer, or with our own sentence in its place. `objection` is one that still holds."""
        run = self._run
        is_usable = objection in ("", objections.DOUBTED)
        if shown and (not is_usable or self._must_be_replaced(answer, checked, shown)):
            return self._plainly(shown)
        if objection in (objections.NO_QUERY, objections.PUT_OFF):
            raise run.give_up("The model answered without a query to back it.")
        if not is_usable:
            raise run.give_up("The model gave no usable reply.")
        answer = marked(answer, checked.doubts, run.language)
        if shown:
            main, *others = shown
            if checked.doubts:
                main = replace(main, findings=(*main.findings, DOUBTED))
            return Verdict("answered", answer, main, more_results=tuple(others), is_prose=True)
        if objections.only_asks(answer):
            return Verdict("clarify", answer, is_prose=True)
        if run.attempts:
            return Verdict("stopped" if is_rejected(run.attempts[-1]) else "failed", answer)
        return Verdict("answered", answer, is_prose=True)

    def _must_be_replaced(self, answer: str, checked: Review, shown: Sequence[Result]) -> bool:
        """Prose with nothing sound in it, or about rows that the model never saw, or a filter that was removed."""
        is_all_wrong = checked.doubts and not checked.sound_sentences and not checked.sources
        if self._is_blind(shown) or is_all_wrong:
            return True
        return any(speaks_of_a_removed_filter(answer, attempt, self._run.catalog) for attempt in self._run.attempts)

    def _plainly(self, shown: Sequence[Result]) -> Verdict:
        """Answers with our own sentence for each result."""
        answer = "\n".join(plain_answer(result, self._run.language) for result in shown)
        return Verdict("answered", answer, shown[0], more_results=tuple(shown[1:]))

    def _unless_circling(self, reply: AIMessage) -> AIMessage:
        """The reply, unless it repeats a call too often. The run then ends with what it has."""
        run = self._run
        self._calls.update(set(map(_fingerprint, reply.tool_calls)))
        if all(self._calls[_fingerprint(call)] < MOST_REPEATS for call in reply.tool_calls):
            return reply
        if run.attempts and is_rejected(run.attempts[-1]):
            run.verdict = Verdict("stopped", run.say("You rejected the query."))
        elif run.attempts and run.attempts[-1].result and self._numbered.current:
            run.verdict = self._plainly(results_to_show(self._numbered, run.asked))
        else:
            raise run.give_up("The model kept repeating a step that didn't work.")
        return AIMessage(run.verdict.answer)


def _could_be_mended(attempt: Attempt, answer: str) -> bool:
    """An unfinished period needs no other query if the answer says that it is one."""
    kinds = {warning.kind for warning in attempt.result.warnings} if attempt.result else set()
    if objections.admits_an_unfinished_period(answer):
        kinds.discard("unfinished_period")
    return bool(kinds.difference(_BEYOND_THE_QUERY))


def _stored_values_in(answer: str, run: Run) -> list[str]:
    return [value.phrase for value in run.asked.about(answer).values]


def _is_sure(message: AnyMessage) -> bool:
    """Anything but a reply that was objected to."""
    return message.type != "ai" or bool(getattr(message, "tool_calls", None)) or "turn" in message.response_metadata


def _questions_in(messages: Sequence[AnyMessage]) -> list[str]:
    return [facts["question"] for message in messages if (facts := message.response_metadata.get("turn"))]


def _lookups_in(messages: Sequence[AnyMessage]) -> list[str]:
    return [message.text for message in messages if message.type == "tool" and message.name in _SCHEMA_TOOLS]


def _sound_answers_in(messages: Sequence[AnyMessage]) -> list[str]:
    answers = (message.text for message in messages if "turn" in message.response_metadata)
    return [line for answer in answers for line in answer.splitlines() if not MARK.search(line)]


def _fingerprint(call: ToolCall) -> str:
    return json.dumps([call["name"], call["args"]], sort_keys=True)
