"""The commands. LangChain and Streamlit are imported only by those that need them, so that the others start quickly."""

import atexit
import gc
import io
import os
import sys
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from sqlparley.analyst import new_memory
from sqlparley.cli.opening import open_with_progress, update_fast_copy
from sqlparley.cli.printing import print_findings, print_result, print_schema, print_turn, tell
from sqlparley.core.errors import ParleyError
from sqlparley.core.language import language_of
from sqlparley.core.options import Options, Strategy
from sqlparley.core.settings import read_settings
from sqlparley.core.turn import Turn
from sqlparley.results.exports.csv_file import write_csv
from sqlparley.results.query import run_as_typed, whole_result
from sqlparley.sources.fast_copy import fast_copy_of
from sqlparley.sources.files.options import ImportOptions
from sqlparley.workspace.store import Workspace

app = typer.Typer(
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    help="Ask a database questions in English or Chinese. With no command, `sqlparley [SOURCE]` starts the app.",
)

Source = Annotated[str, typer.Argument(help="A database file, a data file, a folder of data files or a database URL.")]
Imports = Annotated[
    list[str] | None,
    typer.Option(
        "--import",
        metavar="SETTING",
        help="How to read data files: encoding=gbk, header_row=3, date_order=day|month, "
        "decimal_mark=.|, or type.COLUMN=text|number|date. May be repeated.",
    ),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object a line.")]
ModelName = Annotated[
    str | None, typer.Option(help="The endpoint's model, or local, local:small, local:PATH.gguf or none.")
]
StrategyName = Annotated[Strategy, typer.Option(help="How the agent works.")]
Yes = Annotated[bool, typer.Option("--yes", help="Agree to model downloads.")]


@app.command("app")
def start(
    source: Annotated[str | None, typer.Argument(help="A file, a folder or a database URL to open.")] = None,
    port: Annotated[int | None, typer.Option(min=1, max=65535, help="By default 8501, or the next free one.")] = None,
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    model: ModelName = None,
    yes: Yes = False,
    imports: Imports = None,
) -> None:
    """Start the app."""
    from sqlparley.cli.launch import launch

    if model:
        os.environ["SQLPARLEY_MODEL"] = model
    if yes:
        from sqlparley.cli.downloads import get_weights

        get_weights(read_settings(), yes=True)
    launch(source, imports or (), host, port)


@app.command()
def ask(
    source: Source,
    questions: Annotated[list[str], typer.Argument(metavar="QUESTION [FOLLOW_UP...]")],
    strategy: StrategyName = "react",
    depth_first: Annotated[bool, typer.Option("--depth-first", help="Search the tree strategy depth-first.")] = False,
    imports: Imports = None,
    as_json: AsJson = False,
    model: ModelName = None,
    yes: Yes = False,
) -> None:
    """Ask a question, and any follow-ups."""
    catalog = open_with_progress(source, ImportOptions.parse(imports or ()))

    from sqlparley.agent.answering import answer
    from sqlparley.agent.models.model import Model
    from sqlparley.agent.models.weights import needs_download
    from sqlparley.agent.run import Run
    from sqlparley.cli.downloads import answer_or_download, get_weights
    from sqlparley.workspace.databases import location_of
    from sqlparley.workspace.knowledge.store import Knowledge

    settings, failed = read_settings(model), False
    memory = new_memory() if len(questions) > 1 else None  # which imports LangChain
    knowledge = Knowledge(Workspace(settings.sqlparley_home), catalog, location_of(source))
    if not needs_download(settings):
        get_weights(settings, yes=yes)  # a better model than the one at hand

    def answer_with(question: str, chosen: Model | None) -> Turn:
        return answer(Run(question, catalog, Options(strategy, depth_first)), chosen, memory, knowledge)

    for question in questions:
        turn = answer_or_download(settings, partial(answer_with, question), yes=yes)
        print_turn(turn, as_json=as_json)
        failed |= turn.status == "failed"
    update_fast_copy(catalog)
    raise typer.Exit(1 if failed else 0)


@app.command(context_settings={"ignore_unknown_options": True})  # a query may start with a -- comment
def sql(
    source: Source,
    query: Annotated[str, typer.Argument(metavar="SQL")],
    question: Annotated[str, typer.Option(help="What the query should answer, for the checks and the chart.")] = "",
    as_json: AsJson = False,
    as_csv: Annotated[bool, typer.Option("--csv", help="Print every row as CSV.")] = False,
    imports: Imports = None,
) -> None:
    """Run a query as it is typed, check it and choose a chart, with no model."""
    if as_json and as_csv:
        raise ParleyError("Choose one of --json and --csv.")
    catalog = open_with_progress(source, ImportOptions.parse(imports or ()))
    result = run_as_typed(query, catalog, question)
    if as_csv:
        print_findings(result, language_of(question))
        write_csv(whole_result(result, catalog), sys.stdout)
    else:
        print_result(result, language_of(question), as_json=as_json)


@app.command()
def schema(source: Source, as_json: AsJson = False, imports: Imports = None) -> None:
    """List the tables and their columns."""
    print_schema(open_with_progress(source, ImportOptions.parse(imports or ())), as_json=as_json)


@app.command()
def report(
    name: Annotated[str, typer.Argument(help="A report that answers were pinned to in the app.")],
    source: Annotated[str | None, typer.Option(help="The data to run it on. By default, that of its last run.")] = None,
    values: Annotated[list[str] | None, typer.Option("--set", metavar="NAME=VALUE", help="Set a parameter.")] = None,
    out: Annotated[Path | None, typer.Option(help="Write it to this .html or .xlsx file.")] = None,
    imports: Imports = None,
) -> None:
    """Run a report again, with no model."""
    from sqlparley.cli import reporting

    all_ran = reporting.report(name, source, values or (), out, imports or ())
    raise typer.Exit(0 if all_ran else 1)


@app.command()
def copy(
    source: Annotated[str, typer.Argument(help="A SQLite file.")],
    delete: Annotated[bool, typer.Option("--delete", help="Delete the copy, and keep none from now on.")] = False,
) -> None:
    """Keep a DuckDB copy of a large SQLite file, on which most questions run faster."""
    fast_copy = fast_copy_of(open_with_progress(source, ImportOptions()).source)
    if not fast_copy:
        raise ParleyError("Only a SQLite file can have a fast copy. Other sources need none.")
    if delete:
        fast_copy.delete()
        tell("No copy of this file is kept now.")
    else:
        fast_copy.want()
        fast_copy.refresh()
        tell(f"The copy is current, and takes {fast_copy.megabytes:,.1f} MB.")


@app.command()
def mcp(source: Source, imports: Imports = None) -> None:
    """Serve a source to other agents over MCP, on standard input and output."""
    from sqlparley.cli.mcp import Tools, server_of
    from sqlparley.workspace.databases import location_of

    open_catalog = partial(open_with_progress, source, ImportOptions.parse(imports or ()))
    server_of(Tools(open_catalog, Workspace(read_settings().sqlparley_home), location_of(source))).run()


@app.command("eval")
def evaluate(
    cases: Annotated[Path, typer.Argument(help="A JSON Lines file of questions with their right queries.")],
    databases: Annotated[Path, typer.Option(help="The folder that holds each case's database.")],
    strategy: StrategyName = "react",
    limit: Annotated[int | None, typer.Option(min=1, help="Only the first N cases.")] = None,
    sample: Annotated[int | None, typer.Option(min=1, help="Only a fixed random sample of N cases.")] = None,
    out: Annotated[Path | None, typer.Option(help="Record each turn here, and resume from it.")] = None,
    ignore_order: Annotated[bool, typer.Option("--ignore-order", help="Ignore the order of rows.")] = False,
    model: ModelName = None,
    yes: Yes = False,
) -> None:
    """Measure accuracy on cases with known answers."""
    from sqlparley.cli.downloads import ready_model
    from sqlparley.cli.evaluation.answerer import converse
    from sqlparley.cli.evaluation.cases import read_cases, sample_of
    from sqlparley.cli.scoring import score_and_report

    chosen = read_cases(cases)
    chosen = sample_of(chosen, sample or len(chosen))[:limit]
    settings = read_settings(model)
    measured = None if settings.has_no_model else ready_model(model, yes=yes)
    answerer = partial(converse, measured, Options(strategy), Workspace(settings.sqlparley_home), databases)
    score_and_report(chosen, databases, answerer, out, ignore_order=ignore_order)


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace", newline="")
    arguments = sys.argv[1:]
    if not arguments or arguments[0] not in ("app", "ask", "sql", "schema", "eval", "report", "copy", "mcp", "--help"):
        arguments.insert(0, "app")
    if arguments[0] in ("ask", "sql", "schema"):
        _collect_garbage_rarely()
    try:
        app(arguments, prog_name="sqlparley")
    except ParleyError as error:
        sys.exit(str(error))


def _collect_garbage_rarely() -> None:
    """Most of a short command's objects are modules and word lists. Searching them takes a fifth of its time."""
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
