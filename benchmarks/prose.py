"""How many right answers the claim check touches, and how many planted errors it catches.

It also makes each figure of each right answer a quarter larger in turn, which gives errors that nobody chose.

Usage: python -m benchmarks.prose [CASES.yaml ...]
"""

import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from sqlparley.core.turn import Result
from sqlparley.results.claims import Evidence, doubts_in
from sqlparley.results.claims.sentences import sentences_in

CASES = sorted((Path(__file__).parent / "cases").glob("prose*.yaml"))
INFLATION = 1.25


@dataclass
class Score:
    right: int = 0
    wrong: int = 0
    touched: list[str] = field(default_factory=list)
    missed: list[str] = field(default_factory=list)


def score(path: Path) -> Score:
    """An error counts as caught only if a doubt falls on the planted words."""
    total = Score()
    for case, evidence in _cases(path):
        for answer in case["right"]:
            total.right += 1
            if doubts := doubts_in(answer, evidence):
                total.touched.append(f"{answer!r}: {[(answer[d.start : d.end], d.reason.en) for d in doubts]}")
        for marked in case["wrong"]:
            total.wrong += 1
            if not _is_caught(marked, evidence):
                total.missed.append(repr(marked))
    return total


def score_inflated(path: Path) -> list[bool]:
    """For each figure of each right answer, whether the check notices that it was made larger."""
    return [
        _is_caught(marked, evidence)
        for case, evidence in _cases(path)
        for answer in case["right"]
        for marked in _inflated(answer, evidence)
    ]


def _inflated(answer: str, evidence: Evidence) -> Iterator[str]:
    for sentence in sentences_in(answer, evidence.tables):
        for numeral in sentence.numerals:
            if not (digits := re.search(r"\d+(?:,\d{3})*(?:\.(\d+))?", numeral.text)):
                continue
            comma, places = "," if "," in digits[0] else "", len(digits[1] or "")
            larger = f"{float(digits[0].replace(',', '')) * INFLATION:{comma}.{places}f}"
            start, end = (sentence.offset + numeral.start + at for at in digits.span())
            if larger != digits[0]:
                yield f"{answer[:start]}«{larger}»{answer[end:]}"


def _is_caught(marked: str, evidence: Evidence) -> bool:
    start, end, answer = marked.index("«"), marked.index("»") - 1, marked.replace("«", "").replace("»", "")
    return any(doubt.start < end and start < doubt.end for doubt in doubts_in(answer, evidence))


def _cases(path: Path) -> Iterator[tuple[dict[str, Any], Evidence]]:
    for case in yaml.safe_load(path.read_text("utf-8")):
        results = [*_results(case["results"]), *_results(case.get("earlier", []))]
        yield case, Evidence(results, case["question"], case.get("said", ""))


def _results(entries: list[dict[str, Any]]) -> Iterator[Result]:
    for entry in entries:
        columns, *rows = map(tuple, entry["rows"])
        yield Result(entry["sql"], columns, tuple(rows))


def main(paths: list[Path]) -> None:
    for path in paths:
        total = score(path)
        print("".join(f"touched {each}\n" for each in total.touched), end="")
        print("".join(f"missed {each}\n" for each in total.missed), end="")
        caught = total.wrong - len(total.missed)
        print(f"{path.name}: {len(total.touched)} of {total.right} right touched, {caught} of {total.wrong} caught")
        inflated = score_inflated(path)
        print(f"{path.name}: {sum(inflated)} of {len(inflated)} inflated figures caught")


if __name__ == "__main__":
    main([Path(name) for name in sys.argv[1:]] or CASES)
