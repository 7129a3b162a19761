"""python -m benchmarks.speed [DATA] [--only PART]. Without DATA, only the parts that need none run."""

import os
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Literal

import typer

from benchmarks.speed import app, generation, no_model, questions, reopening

Part = Literal["start", "copy", "app", "generation", "questions", "reopening"]


def main(data: Annotated[Path | None, typer.Argument()] = None, only: Part | None = None) -> None:
    parts = {
        "start": no_model.cold_start,
        "copy": no_model.fast_copy,
        "questions": questions.measure,
        "reopening": reopening.measure,
    }
    if data:
        parts["app"] = partial(app.measure, data)
        parts["generation"] = partial(generation.measure, data)
    if only and only not in parts:
        raise typer.BadParameter(f"The part {only} needs DATA.")
    with TemporaryDirectory() as home:
        os.environ["SQLPARLEY_HOME"] = home
        for part in [only] if only else parts:
            for line in parts[part]():
                print(line, flush=True)


if __name__ == "__main__":
    typer.run(main)
