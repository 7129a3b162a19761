"""Has the agent answer a case."""

import sys
from collections.abc import Iterator
from pathlib import Path

from sqlparley.agent.answering import answer
from sqlparley.agent.memory import new_memory
from sqlparley.agent.models.model import ContextOverflowError, Model
from sqlparley.agent.run import Run
from sqlparley.catalog.catalog import Catalog
from sqlparley.cli.evaluation.cases import Case
from sqlparley.core.errors import ModelError
from sqlparley.core.options import Options
from sqlparley.core.turn import Turn
from sqlparley.sources.fetch import Limits
from sqlparley.workspace.databases import location_of
from sqlparley.workspace.knowledge.recall import Recalled
from sqlparley.workspace.knowledge.store import Knowledge
from sqlparley.workspace.privacy import Privacy
from sqlparley.workspace.store import Workspace

_EVERY_ROW = Limits(rows=sys.maxsize, bytes=1_000_000_000)


def converse(
    model: Model | None, options: Options, workspace: Workspace, databases: Path, catalog: Catalog, case: Case
) -> Iterator[Turn]:
    """Asks a case's turns in one conversation.

    Of the user's knowledge only the private columns count, since confirmed queries would be the answers.
    """
    memory = new_memory()
    knowledge = Knowledge(workspace, catalog, location_of(case.database(databases)))
    for turn in case.turns:
        run = Run(turn.question, catalog, options, _EVERY_ROW)
        run.recalled = Recalled(definitions=(case.evidence,) if case.evidence else ())
        if model and not model.is_local:
            run.privacy = Privacy(catalog, knowledge.private_columns())
        answered = answer(run, model, memory)
        if isinstance(run.failure, ModelError) and not isinstance(run.failure, ContextOverflowError):
            raise run.failure  # a model that can't be reached has given no wrong answer
        yield answered
