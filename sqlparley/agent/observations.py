"""What the model is told about a query: a small result whole, and of a large one its head, its tail and its totals."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from sqlparley.agent.run import Attempt
from sqlparley.catalog.describe import estimate_tokens
from sqlparley.core.errors import QueryError
from sqlparley.core.turn import Result, Row, StepKind
from sqlparley.results.charts.fields import Field, fields_of, is_number
from sqlparley.workspace.knowledge.store import Mistake
from sqlparley.workspace.privacy import Privacy

WHOLE_ROWS = 100
RESULT_TOKENS = 2400
HEAD_ROWS, TAIL_ROWS = 15, 5
PREVIEW_COLUMNS = 30
NAMING_COLUMNS = 3
CELL_CHARACTERS = 100
WITHHELD_ERROR = "It failed. The details are withheld, since they may quote a private value."

_HIDDEN = "It ran. It uses a private column, so the user sees its rows and you don't. Say so, and give no figures."
_QUOTES_NO_VALUE = re.compile(r"Refused|\w+ is (not a column|not a table|in more than one)")


class RejectedError(QueryError):
    """The user would rather that it didn't run, which is no failure."""


def is_rejected(attempt: Attempt) -> bool:
    return attempt.overruled == "rejected"


def kind_of(attempt: Attempt) -> StepKind:
    """The kind of step that its outcome is in the trace."""
    if attempt.result:
        return "observation"
    return "rejection" if is_rejected(attempt) else "error"


def refusal_of(attempt: Attempt, privacy: Privacy | None) -> QueryError:
    """The error to tell the model of, for an attempt with no result. It quotes nothing that may be private."""
    if is_rejected(attempt):
        return RejectedError(attempt.error)
    edit = "The user edited the query, and their version failed. " if attempt.by_user else ""
    is_safe = not (privacy and privacy.marked) or _QUOTES_NO_VALUE.match(attempt.error)
    return QueryError(edit + (attempt.error if is_safe else WITHHELD_ERROR))


def observe(attempt: Attempt, privacy: Privacy | None = None, share: float = 1) -> str:
    """An attempt's rows and findings, or its error, as text. With `privacy`, only what a model may see.

    `share` is the part of the usual room that the rows may take.
    """
    result = attempt.result
    if result is None:
        refusal = refusal_of(attempt, privacy)
        return str(refusal) if is_rejected(attempt) else f"Error: {refusal}"
    lines = list(_what_ran(attempt, result, privacy))
    if privacy and privacy.touches(result.sql):
        lines.append(_HIDDEN)
    else:
        lines.append(preview(result, share))
        if result.computation and result.summary:
            lines.append(result.summary.en)
    if privacy and privacy.marked:  # findings quote stored values, and not only those of the result's own columns
        lines += (f"Warning: {warning.kind.replace('_', ' ')}." for warning in result.warnings)
    else:
        lines += (f"{each.level.capitalize()}: {each.message.en} {each.advice}".strip() for each in result.findings)
    return "\n".join(lines)


def _what_ran(attempt: Attempt, result: Result, privacy: Privacy | None) -> Iterator[str]:
    """A line if what ran is not what the model wrote. None under privacy, as a repair may have used a stored value."""
    is_guarded = privacy is not None and bool(privacy.marked)
    if attempt.by_user:
        sql = privacy.masked(result.sql, attempt.proposed) if privacy and privacy.touches(result.sql) else result.sql
        yield f"The user edited your query. Speak only of what ran, which was: {sql}"
    elif result.analysis and result.reading and not result.computation and not is_guarded:
        yield f"Read as: {result.reading.en}"
    elif not is_guarded and result.sql.split() != attempt.proposed.strip().rstrip("; ").split():
        yield f"Ran as: {result.sql}"


def mistake_in(attempt: Attempt, privacy: Privacy) -> Mistake:
    """An attempt that failed or was warned about, and what to tell the model."""
    if privacy.marked:
        return Mistake(attempt.proposed, observe(attempt, privacy))
    warnings = attempt.result.warnings if attempt.result else ()
    problem = attempt.error or " ".join(warning.advice or warning.message.en for warning in warnings[:2])
    return Mistake(attempt.result.sql if attempt.result else attempt.proposed, problem)


def preview(result: Result, share: float = 1) -> str:
    """The rows as text: all of them if they fit, and otherwise the first, the last and the totals."""
    tokens, header = RESULT_TOKENS * share, _line(result.columns)
    if len(result.rows) <= WHOLE_ROWS and not result.truncated:
        whole = "\n".join([f"{_size_of(result)}:", header, *map(_line, result.rows)])
        if len(result.rows) <= 2 or estimate_tokens(whole) <= tokens:
            return whole
    head, tail = _ends_of(result, tokens)
    ends = f"the first {len(head)}" + (f" and the last {len(tail)}" if tail else "")
    return "\n".join([f"{_size_of(result)}, of which {ends}:", header, *head, "…", *tail, *_totals(result)])


def _size_of(result: Result) -> str:
    count = result.total_rows or len(result.rows)
    size = "1 row" if count == 1 else f"{count} rows"
    return f"more than {size}" if result.truncated and not result.total_rows else size


def _ends_of(result: Result, tokens: float) -> tuple[list[str], list[str]]:
    """As many of its first and last lines as fit, without meeting. The last of a truncated result are not known."""
    count = result.total_rows or len(result.rows)
    head = list(map(_line, result.rows[:HEAD_ROWS]))
    tail = [] if result.truncated else list(map(_line, result.rows[-TAIL_ROWS:]))
    while len(head) > 1 and (len(head) + len(tail) >= count or estimate_tokens("\n".join(head + tail)) > tokens):
        head.pop()
        tail = tail[-max(1, len(head) // 3) :]
    return head, tail


def _totals(result: Result) -> Iterator[str]:
    """A line for each measure; none for a result that was cut off, whose totals are not those of the data."""
    if result.truncated:
        return
    fields = fields_of(result)[:PREVIEW_COLUMNS]
    keys = [field for field in fields if field.role != "measure"][:NAMING_COLUMNS]
    for field in fields:
        if field.role == "measure":
            numbers = field.numbers
            figures = {"sum": sum(numbers)} if field.adds_up else {}
            figures["mean"] = sum(numbers) / len(numbers)
            parts = [f"{name} {_cell(each)}" for name, each in figures.items()]
            parts += [f"min {_with_row(min(numbers), field, keys)}", f"max {_with_row(max(numbers), field, keys)}"]
            yield f"All rows, {field.label}: " + ", ".join(parts)


def _with_row(number: float, measure: Field, keys: Sequence[Field]) -> str:
    """Such as "1029 (Saturday | 10)", if only one row has it."""
    rows = [row for row, value in enumerate(measure.values) if is_number(value) and float(value) == number]
    if len(rows) > 1 or not keys:
        return _cell(number)
    return f"{_cell(number)} ({_line(tuple(key.values[rows[0]] for key in keys))})"


def _line(row: Row) -> str:
    hidden = len(row) - PREVIEW_COLUMNS
    return " | ".join(map(_cell, row[:PREVIEW_COLUMNS])) + (f" | … {hidden} more columns" if hidden > 0 else "")


def _cell(value: Any) -> str:
    if isinstance(value, bytes):
        return f"<{len(value)} bytes>"
    if value is None:
        return "NULL"
    text = f"{value:.12g}" if isinstance(value, float) else str(value)
    return " ".join(text[:CELL_CHARACTERS].splitlines()) + ("…" if len(text) > CELL_CHARACTERS else "")
