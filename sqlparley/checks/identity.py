"""Tells the rows of a table apart after a join, which a count of repeated or lost rows needs."""

from sqlglot import exp

from sqlparley.checks.query import Query
from sqlparley.sql.clauses import is_grouped, output, own, select_in, sources

# The aliases that lead from a SELECT, down through subqueries that only pass rows on, to where some rows begin.
Path = tuple[str, ...]


def every_path(select: exp.Select) -> list[Path]:
    paths: list[Path] = []
    for alias, source in sources(select).items():
        inner = _passing_rows_on(source)
        paths += [(alias, *path) for path in every_path(inner)] if inner else [(alias,)]
    return paths


def paths_of(select: exp.Select, value: exp.Expr) -> list[Path]:
    """Where an expression gets its amount from. Columns that only decide whether a row counts are left aside."""
    tests = [*(branch.this for branch in own(value, exp.If)), *own(value, exp.Predicate)]
    deciding = {id(column) for test in tests for column in own(test, exp.Column)}
    paths: list[Path] = []
    for column in own(value, exp.Column):
        if id(column) not in deciding and (source := sources(select).get(column.table)):
            inner = _passing_rows_on(source)
            computed = inner and output(inner, column.name)
            below = (paths_of(inner, computed) or every_path(inner)) if inner and computed else [()]
            paths += [(column.table, *path) for path in below]
    return list(dict.fromkeys(paths))


def source_at(select: exp.Select, path: Path) -> exp.Expr:
    source = sources(select)[path[0]]
    inner = select_in(source)
    return source_at(inner, path[1:]) if inner and path[1:] else source


def identify(query: Query, rows: exp.Select, path: Path) -> list[exp.Expr]:
    """Columns of `rows` that identify a row at the end of `path`. The subqueries of `rows` are changed to give them."""
    source = sources(rows)[path[0]]
    table = query.table(source) if isinstance(source, exp.Table) else None
    if path[1:] and (inner := select_in(source)):
        names = [_expose(inner, key) for key in identify(query, inner, path[1:])]
    else:
        names = list(table.primary_key) if table and table.primary_key else [_number_rows(source)]
    return [exp.column(name, path[0], quoted=True) for name in names]


def _expose(select: exp.Select, key: exp.Expr) -> str:
    name = f"_key{len(select.selects)}"
    select.select(key.as_(name), copy=False)
    return name


def _number_rows(source: exp.Expr) -> str:
    inner = source.copy()
    inner.set("joins", None)
    numbered = exp.select("*", "ROW_NUMBER() OVER () AS _row").from_(inner)
    wrapped = numbered.subquery(exp.to_identifier(source.alias, quoted=True))
    wrapped.set("joins", source.args.get("joins"))
    source.replace(wrapped)
    return "_row"


def _passing_rows_on(source: exp.Expr) -> exp.Select | None:
    inner = select_in(source)
    if inner and sources(inner) and not is_grouped(inner) and not inner.args.get("distinct"):
        return inner
    return None
