"""Parses one read-only statement. The engine enforces read-only as well; this check gives the clearer message."""

import logging

import sqlglot
from sqlglot import TokenType, exp
from sqlglot.errors import ParseError, SqlglotError

from sqlparley.core.errors import QueryError, ReadOnlyError
from sqlparley.sources.statements import writes

MAX_QUERY_LENGTH = 100_000

logging.getLogger("sqlglot").setLevel(logging.ERROR)

_SYNONYMS = {"!=": "<>", "substr": "substring", "int": "integer"}  # as sqlglot writes them


class UnparsedError(QueryError):
    """sqlglot can't read the text, though the engine still may."""


def parse_query(sql: str, dialect: str) -> exp.Query:
    """The tree of one SELECT. Raises `ReadOnlyError` for a write, and another `QueryError` for anything else."""
    if len(sql) > MAX_QUERY_LENGTH:
        raise QueryError(
            "The query has {:,} characters, and the limit is {:,}. Split it, or put a long list of values in a "
            "file and join that.",
            len(sql),
            MAX_QUERY_LENGTH,
        )
    try:
        statements = [tree for tree in sqlglot.parse(sql, dialect) if tree and not isinstance(tree, exp.Semicolon)]
    except ParseError as error:
        near = error.errors[0]["highlight"] if error.errors else ""
        raise UnparsedError('Syntax error near "{}".', near) from None
    except (SqlglotError, RecursionError):
        raise UnparsedError("Syntax error: check that every quote and bracket is closed.") from None

    if not statements:
        raise QueryError("The query is empty. Write a SELECT.")
    if len(statements) > 1:
        raise QueryError("That is {} statements. Send one SELECT at a time.", len(statements))
    [tree] = statements
    if dialect == "duckdb" and isinstance(tree, exp.Pivot | exp.Describe | exp.Summarize):  # these only read
        tree = exp.select("*").from_(exp.Subquery(this=tree))
    if isinstance(tree, exp.Condition | exp.Alias | exp.Values) and not isinstance(tree, exp.Query):
        raise UnparsedError("That is not a query. Write a SELECT.")
    if not isinstance(tree, exp.Query) or writes(tree):
        raise ReadOnlyError
    return tree


def format_sql(sql: str, dialect: str) -> str:
    """Lay a query out for reading. Where sqlglot would change more than spaces and case, it stays as it ran."""
    try:
        pretty = parse_query(sql, dialect).sql(dialect, pretty=True, max_text_width=90)
    except QueryError:
        return sql
    return pretty if _essence(pretty, dialect) == _essence(sql, dialect) else sql


def parse_leniently(sql: str, dialect: str) -> exp.Query | None:
    """As `parse_query`, but None in place of an error."""
    try:
        return parse_query(sql, dialect)
    except QueryError:
        return None


def same_statement(one: str, other: str, dialect: str) -> bool:
    """Whether two queries parse to the same tree."""
    tree = parse_leniently(one, dialect)
    return tree is not None and tree == parse_leniently(other, dialect)


def _essence(sql: str, dialect: str) -> list[str]:
    """A query's tokens, without what a layout may change."""
    texts = (token.text.lower() for token in sqlglot.tokenize(sql, dialect))
    return sorted(_SYNONYMS.get(text, text) for text in texts if text not in ("as", ";"))


def without_semicolons(sql: str, dialect: str) -> str:
    """The statement without its closing semicolons and comments, so that it can be nested in another."""
    try:
        tokens = sqlglot.tokenize(sql, dialect)
    except SqlglotError:
        return sql.strip()
    ends = [token.end for token in tokens if token.token_type != TokenType.SEMICOLON]
    return sql[: ends[-1] + 1].strip() if ends else sql
