"""The conversational ReAct agent: LangChain's `create_agent`, with our tools and middleware."""

import json
from collections.abc import Sequence
from typing import Any

from langchain.agents import create_agent
from langchain.agents.middleware import AgentMiddleware, ModelRequest, ModelResponse
from langchain_core.messages import AIMessage, BaseMessage, HumanMessage, ToolCall, ToolMessage

from sqlparley.agent.context import AgentContext
from sqlparley.agent.guide import Guide
from sqlparley.agent.memory import results_in, with_results
from sqlparley.agent.numbering import NumberedResults
from sqlparley.agent.prompts import examples_prompt, system_prompt
from sqlparley.agent.protocol import Handler, ToolCalling
from sqlparley.agent.run import Run
from sqlparley.agent.supervisor import Supervisor
from sqlparley.agent.tools import Tools
from sqlparley.core.turn import Result


def react(context: AgentContext, known: Sequence[Result] | None = None) -> Sequence[BaseMessage]:
    """Work until the run has a verdict, and return the messages of this turn, up to the answer.

    `known` has the results of the reader's readings, which may confirm a local model's.
    """
    run, model = context.run, context.model
    numbered = NumberedResults(run, results_in(context.history), context.share)
    tools = Tools(run, numbered).offered(is_lean=context.share < 1)
    middleware: list[AgentMiddleware] = [
        _Trace(run),
        Guide(context, known) if model.is_local else Supervisor(run, numbered, context.schema),
        ToolCalling(run, model, tools),
    ]
    run.activity = run.say("Starting the model")
    agent = create_agent(model.chat(), tools, system_prompt=system_prompt(run, context.schema), middleware=middleware)
    prompt = context.prompt if model.is_local else examples_prompt(run.recalled.examples) + context.prompt
    state: Any = {"messages": [*context.history, HumanMessage(prompt)]}
    messages: list[BaseMessage] = agent.invoke(state, {"max_concurrency": 1})["messages"]
    return with_results(messages[len(context.history) : -1], numbered.current, run.attempts)


class _Trace(AgentMiddleware):
    """Records each action, and ends the loop once a tool has given the verdict."""

    def __init__(self, run: Run) -> None:
        self._run = run

    def wrap_model_call(self, request: ModelRequest[Any], handler: Handler) -> ModelResponse[Any]:
        verdict = self._run.verdict
        return ModelResponse([AIMessage(verdict.answer)]) if verdict else handler(request)

    def wrap_tool_call(self, request: Any, handler: Any) -> Any:
        self._run.keep_going()
        self._run.record("action", _describe(request.tool_call))
        message = handler(request)
        if isinstance(message, ToolMessage) and message.status == "error":  # no such tool, or wrong arguments
            self._run.record("error", message.text)
        return message


def _describe(call: ToolCall) -> str:
    text = call["args"].get("sql") or call["args"].get("code")
    return f"{call['name']}\n{text or json.dumps(call['args'], ensure_ascii=False)}"
