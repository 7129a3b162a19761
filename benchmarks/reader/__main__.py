"""`python -m benchmarks.reader check` measures the reader on held-out databases, and `fit` writes its weights."""

import argparse
import dataclasses
import json
from collections.abc import Iterator, Sequence
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.questions import TUNING, build_databases
from benchmarks.reader.fitting import fit, held_out
from benchmarks.reader.labelling import Example, labelled
from sqlparley.cli.evaluation.cases import read_cases
from sqlparley.question.scoring import chances_of

THRESHOLDS = (0, 0.3, 0.5, 0.7, 0.8, 0.88, 0.95)


def examples_in(folder: Path) -> Iterator[Example]:
    with TemporaryDirectory(ignore_cleanup_errors=True) as databases:
        yield from labelled(read_cases(folder / "cases.jsonl"), build_databases(folder, Path(databases)))


def check(examples: Sequence[Example]) -> None:
    answers = []
    for example, weights in held_out(examples):
        ranked, _ = chances_of(example.evidence, weights)
        answers += [(chance, example.right[at]) for at, chance in ranked[:1]]
    print(f"{len(examples)} turns\nchance  right  wrong")
    for threshold in THRESHOLDS:
        kept = [is_right for chance, is_right in answers if chance >= threshold]
        print(f"{threshold:6.2f} {kept.count(True) / len(examples):6.1%} {kept.count(False) / len(examples):6.1%}")


def write_weights(examples: Sequence[Example]) -> None:
    text = json.dumps(dataclasses.asdict(fit(examples)), indent=0, ensure_ascii=False)
    Path(str(files("sqlparley.question") / "weights.json")).write_text(f"{text}\n", encoding="utf-8")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("action", choices=["check", "fit"])
    action = check if parser.parse_args().action == "check" else write_weights
    action([example for folder in sorted(TUNING.iterdir()) for example in examples_in(folder)])
