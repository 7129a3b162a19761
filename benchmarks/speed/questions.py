"""Everyday questions with `local:small`: ours, the stock chain's and the stock agent's, one after the other."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks import baselines
from benchmarks.questions import BLIND, build_databases
from benchmarks.timing import seconds_of
from sqlparley.agent.answering import answer, prepare
from sqlparley.agent.memory import new_memory
from sqlparley.agent.models.model import Model
from sqlparley.agent.run import Run
from sqlparley.analyst import open_catalog
from sqlparley.catalog.catalog import Catalog
from sqlparley.cli.downloads import ready_model
from sqlparley.cli.evaluation.cases import Case, read_cases, sample_of
from sqlparley.cli.evaluation.judge import is_correct
from sqlparley.core.turn import Turn

# The stock methods are slow, so they get a sample.
CHAIN_QUESTIONS = 6
AGENT_QUESTIONS = 2


def opening_cases() -> list[Case]:
    """Those of the blind set's first database whose first question the data can answer."""
    every = read_cases(BLIND / "cases.jsonl")
    return [case for case in every if case.db == every[0].db and case.turns[0].gold_sql]


def measure() -> Iterator[str]:
    cases = opening_cases()
    model = ready_model("local:small", yes=False)
    assert model
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        databases = build_databases(BLIND, Path(folder))
        catalog = open_catalog(cases[0].database(databases))
        yield from _ours(cases, catalog, model)
        chat = baselines.plain_chat(model)
        for method, count in ((baselines.chain, CHAIN_QUESTIONS), (baselines.agent, AGENT_QUESTIONS)):
            asked = sample_of(cases, count)
            turns = [next(baselines.converse(method, chat, databases, catalog, case)) for case in asked]
            yield _summary(f"stock {method.__name__}", asked, turns, catalog)


def _ours(cases: Sequence[Case], catalog: Catalog, model: Model) -> Iterator[str]:
    yield f"starting the model and reading the schema: {seconds_of(lambda: prepare(catalog, model)):.0f} s"
    turns = [answer(Run(case.turns[0].question, catalog), model, new_memory()) for case in cases]
    yield _summary("ours", cases, turns, catalog)
    by_reader = [turn.usage.seconds for turn in turns if not turn.usage.model_calls]
    yield f"ours, the {len(by_reader)} that the reader answered: median {1000 * median(by_reader):.0f} ms"
    by_model = ", ".join(f"{turn.usage.seconds:.1f}" for turn in turns if turn.usage.model_calls)
    yield f"ours, seconds for each that needed the model: {by_model or 'none did'}"


def _summary(name: str, cases: Sequence[Case], turns: Sequence[Turn], catalog: Catalog) -> str:
    right = sum(
        is_correct(turn, case.turns[0].gold_sql, catalog, ignore_order=True)
        for case, turn in zip(cases, turns, strict=True)
    )
    seconds = [turn.usage.seconds for turn in turns]
    return (
        f"{name}: {right} of {len(turns)} right, median {median(seconds):.2f} s a question, "
        f"{sum(seconds):.0f} s in all, of which the first {seconds[0]:.0f} s"
    )
