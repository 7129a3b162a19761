"""The notation as the arguments of a tool, for a model that calls tools. `read_parameters` reads them."""

from typing import Any

NAME = "metric_query"
DESCRIPTION = """Compute figures without SQL. Joins, grain, dates and ties are handled. Columns are table.column, \
with odd names in "double quotes". Give one of measures, list, streak, cohort, why."""

_TEXTS = {"type": "array", "items": {"type": "string"}}
_TEXT = {"type": "string"}


def _described(kind: dict[str, Any], description: str) -> dict[str, Any]:
    return {**kind, "description": description}


PARAMETERS: dict[str, Any] = {
    "type": "object",
    "properties": {
        "measures": _described(
            _TEXTS,
            "sum(t.a*t.b)/count(t) as name; avg min max median count_distinct; percentile(t.a,0.9); rate(t.a='x'); "
            "sum(t.a) filter (where ...); avg(days_between(t.d,t.e)); avg(sum(t.a), per=>day(t.d)); a metric's name",
        ),
        "by": _described(
            _TEXTS,
            "t.a; t (its rows, named); day week month quarter year weekday hour(t.d); bands(t.a, width=>10); "
            "via(t.a,'u.key') if several keys lead to t",
        ),
        "where": _described(
            _TEXTS, "SQL conditions; contains(t.a,'x'); not has(t, condition); among(sum(t.a) | by u | keep top(5))"
        ),
        "when": _described(
            _TEXT, "during(t.d,'2024'); also 2024-Q1, 2023..2024-06, last month, rolling 30 days, this year to date"
        ),
        "having": _described(_TEXTS, "sum(t.a)>100; avg(t.a)>overall(avg(t.a))"),
        "compare": _described(_TEXTS, "A against B: a condition for each"),
        "add": _described(_TEXTS, "share, share(per=>t.a), growth, yearly_growth, running, moving(3)"),
        "keep": _described(_TEXT, "top(3), bottom(1, per=>t.a), top(1, by=>growth)"),
        "count_groups": {"type": "boolean"},
        "list": _described(_TEXT, "Table whose rows to list"),
        "columns": _TEXTS,
        "order": _described(_TEXTS, "Of list: t.a desc"),
        "limit": {"type": "integer"},
        "streak": _described(_TEXT, "Table with rows in `length` consecutive periods; by=[who, month(t.d)]"),
        "length": {"type": "integer"},
        "cohort": _described(_TEXT, "Table, for retention; by=[who, month(t.d)]"),
        "why": _described(_TEXT, "Measure whose change in `when` to explain"),
    },
}

# For a tool with one text argument, which `read_query` reads.
GUIDE = """Measures, then other parts, each after a |. Columns are table.column, with odd names in "double quotes". \
Joins, grain, dates and ties are handled.
sum(t.a) as sales, count(t) | by t.b, month(t.d) | where t.c = 'x' | when during(t.d, '2024') | add share | keep top(3)
Measures: sum avg min max median count_distinct, percentile(t.a, 0.9), rate(t.c = 'x'), arithmetic inside or between \
them, sum(t.a) filter (where ...), avg(days_between(t.d, t.e)), avg(sum(t.a), per => day(t.d)), a metric's name
by: t.b, t (its rows, named), day week month quarter year weekday hour(t.d), bands(t.a, width => 10), \
via(t.b, 'u.key') if several keys lead to t
where: SQL conditions, contains(t.b, 'x'), not has(u, condition), among(sum(t.a) | by u | keep top(5))
when: also 2024-Q1, 2023..2024-06, last month, last 3 months, rolling 30 days, this year to date
having: sum(t.a) > 100, avg(t.a) > overall(avg(t.a))
compare: a condition for each side, as in compare t.c = 'x', t.c = 'y'
add: share, share(per => t.b), cumulative_share, growth, yearly_growth, change, running, moving(3), rank
keep: top(3), bottom(1, per => t.b), top(1, by => growth)
count_groups: how many rows, in place of the rows
In place of measures:
list t | columns t.a, t.b | where ... | order t.a desc | limit 5
streak t | by u, month(t.d) | length 3 (those with rows in consecutive periods; having holds for each)
cohort t | by u, month(t.d) (retention)
why sum(t.a) | when during(t.d, '2024-03') | by t.b (what changed from the period before)"""
