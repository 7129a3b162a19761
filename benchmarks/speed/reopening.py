"""The first question for `local:small` on a database that an earlier process opened, and the same question later."""

from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.questions import BLIND, build_databases
from benchmarks.speed.questions import opening_cases
from benchmarks.timing import seconds_of
from sqlparley.agent.answering import answer, prepare
from sqlparley.agent.models.model import Model
from sqlparley.agent.run import Run
from sqlparley.analyst import new_memory, open_catalog
from sqlparley.cli.downloads import ready_model
from sqlparley.core.turn import Usage


def measure() -> Iterator[str]:
    cases = opening_cases()
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        path = cases[0].database(build_databases(BLIND, Path(folder)))
        with ProcessPoolExecutor(1, get_context("spawn")) as earlier:
            earlier.submit(_open, path).result()
        catalog, model = open_catalog(path), _model()
        opening = seconds_of(lambda: prepare(catalog, model))
        yield f"starting the model and restoring the schema, which the page does while the user types: {opening:.1f} s"
        turns = (answer(Run(case.turns[0].question, catalog), model, new_memory()) for case in cases)
        first = next(turn for turn in turns if turn.usage.model_calls)
        yield f"the first question that needs the model: {_cost(first.usage)}"
        assert model.prompt_files
        model.prompt_files.in_use = None  # so that the model keeps the schema, and forgets the question
        prepare(catalog, model)
        yield f"the same, later: {_cost(answer(Run(first.question, catalog), model, new_memory()).usage)}"


def _open(path: Path) -> None:
    prepare(open_catalog(path), _model())


def _model() -> Model:
    model = ready_model("local:small", yes=False)
    assert model
    return model


def _cost(usage: Usage) -> str:
    read = usage.prompt_tokens - usage.cached_tokens
    return f"{usage.seconds:.1f} s; calls {usage.model_calls}, tokens read {read}, written {usage.completion_tokens}"
