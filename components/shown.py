"""Keeps what is slow to build, since Streamlit draws every turn again on each click."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any
from uuid import uuid4

from components.text import language
from sqlparley.core.language import Language
from sqlparley.core.turn import Result, Turn


@dataclass(eq=False)
class ShownResult:
    result: Result
    asked_in: Language
    in_report: bool = False  # then it is for a reader, who needn't know the query's names
    key: str = field(default_factory=lambda: uuid4().hex)
    kept: dict[object, Any] = field(default_factory=dict)

    @cached_property
    def frame(self) -> Any:
        from sqlparley.results.charts.frame import to_frame

        frame, computation = to_frame(self.result), self.result.computation
        is_forecast = computation and computation.kind == "forecast"
        return frame[::-1] if is_forecast else frame  # so that it comes before its long history

    @property
    def language(self) -> Language:
        return "zh" if "zh" in (language(), self.asked_in) else "en"

    @property
    def columns(self) -> dict[str, tuple[str, str | None]]:
        """The title of each column, and the format of its numbers."""
        from sqlparley.results.charts.frame import column_titles, number_formats

        key = "columns", self.language
        if key not in self.kept:
            formats = number_formats(self.result)
            titles = column_titles(self.result, self.language, in_words=self.in_report)
            self.kept[key] = {label: (title, formats.get(label)) for label, title in titles.items()}
        return dict(self.kept[key])

    @property
    def drawing(self) -> Any:
        """The figure, and the notes on what it leaves out."""
        from sqlparley.results.charts.figure import draw_chart

        key = "drawing", self.language
        if key not in self.kept:
            self.kept[key] = draw_chart(self.result, self.language, is_clickable=True)
        return self.kept[key]


class ShownTurn:
    def __init__(self, turn: Turn, position: int = 0, problem: str = "") -> None:
        """`problem` says why the last change to it was not made."""
        self.turn, self.position, self.problem = turn, position, problem
        self.key = uuid4().hex
        self.results = [ShownResult(result, turn.language, turn.is_prose) for result in turn.results]
        self.result = next(iter(self.results), None)
        self.alternative = ShownResult(turn.alternative, turn.language) if turn.alternative else None
        self.parts = [ShownTurn(part) for part in turn.parts]
        self.comparison = ShownTurn(turn.comparison) if turn.comparison else None
