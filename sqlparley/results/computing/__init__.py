"""What code works out from the rows of a query. Each computation takes a result and gives one.

They raise `QueryError`, with a next step, where the rows are of the wrong shape or too few.
"""

from dataclasses import replace

from sqlparley.catalog.catalog import Catalog
from sqlparley.core.errors import QueryError
from sqlparley.core.turn import Computation, Result
from sqlparley.results.extent import extents_in
from sqlparley.sources.fetch import Limits, fetch

WHOLE = Limits(rows=200_000)  # a statistic needs all rows, and not only those that a page shows


def compute(source: Result, computation: Computation, catalog: Catalog) -> Result:
    """The statistics library takes seconds to import, so each computation is imported when it is first needed."""
    if source.truncated and computation.kind != "python" and (source.total_rows or 0) <= WHOLE.rows:
        whole = fetch(catalog.source, source.sql, WHOLE)
        source = replace(source, rows=whole.rows, truncated=whole.truncated, total_rows=None)
    if source.truncated:
        raise QueryError("The result has too many rows to compute on whole. Aggregate or filter it first.")
    if source.computation:
        raise QueryError("This result is itself computed. Compute from the query's own rows instead.")
    match computation.kind:
        case "forecast":
            from sqlparley.results.computing.forecast import forecast

            result = forecast(source, computation.periods, computation.columns, list(extents_in(source.sql, catalog)))
        case "compare":
            from sqlparley.results.computing.comparison import compare

            result = compare(source, computation.columns)
        case "correlate":
            from sqlparley.results.computing.correlation import correlate

            result = correlate(source, computation.columns)
        case "outliers":
            from sqlparley.results.computing.outliers import outliers

            result = outliers(source, computation.columns)
        case "python":
            from sqlparley.results.computing.sandbox import table_from

            result = table_from(computation.code, source)
    return replace(result, computation=computation)
