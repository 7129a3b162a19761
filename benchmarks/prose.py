"""How many right answers the claim check touches, and how many planted errors it catches.

Usage: python -m benchmarks.prose [CASES.yaml ...]
"""

import sys
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from sqlparley.core.turn import Result
from sqlparley.results.claims import Evidence, doubts_in

CASES = sorted((Path(__file__).parent / "cases").glob("prose*.yaml"))


@dataclass
class Score:
    right: int = 0
    wrong: int = 0
    touched: list[str] = field(default_factory=list)
    missed: list[str] = field(default_factory=list)


def score(path: Path) -> Score:
    """An error counts as caught only if a doubt falls on the planted words."""
    total = Score()
    for case in yaml.safe_load(path.read_text("utf-8")):
        results = [*_results(case["results"]), *_results(case.get("earlier", []))]
        evidence = Evidence(results, case["question"], case.get("said", ""))
        for answer in case["right"]:
            total.right += 1
            if doubts := doubts_in(answer, evidence):
                total.touched.append(f"{answer!r}: {[(answer[d.start : d.end], d.reason.en) for d in doubts]}")
        for marked in case["wrong"]:
            total.wrong += 1
            start, end, answer = marked.index("«"), marked.index("»") - 1, marked.replace("«", "").replace("»", "")
            if not any(doubt.start < end and start < doubt.end for doubt in doubts_in(answer, evidence)):
                total.missed.append(repr(marked))
    return total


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


if __name__ == "__main__":
    main([Path(name) for name in sys.argv[1:]] or CASES)
