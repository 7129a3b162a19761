"""The difference between two groups, with its interval: of rates as in an A/B test, or of averages."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from scipy import stats
from statsmodels.stats.proportion import confint_proportions_2indep, proportions_ztest

from sqlparley.core.errors import QueryError
from sqlparley.core.language import Text, words
from sqlparley.core.translation import in_both
from sqlparley.core.turn import Chart, Computation, Finding, Heading, Result
from sqlparley.results.charts.fields import Field, is_number
from sqlparley.results.charts.wording import cell_text, number_text
from sqlparley.results.computing.columns import CONFIDENCE, computed, name_of, named_fields, p_text, remark, rounded

LEAST_RECORDS = 5
FEW_RECORDS = 30
FEW_EVENTS = 10

_BASELINES = {"control", "baseline", "before", "old", "对照", "对照组"}
_SPREADS = {"sd", "std", "stddev", "stdev", "deviation", "标准差"}


@dataclass(frozen=True)
class _Group:
    name: str
    count: int
    mean: float
    deviation: float = 0  # of the sample


@dataclass(frozen=True)
class _Groups:
    subject: Text
    both: list[_Group]
    are_rates: bool


def compare(source: Result, columns: Sequence[str] = ()) -> Result:
    """The rows are records (group, value), or one for each group: (successes, trials) or (count, mean, deviation)."""
    groups = _groups_in(source, columns)
    first, second = sorted(groups.both, key=lambda group: (_BASELINES.isdisjoint(words(group.name)), group.name))
    if (least := min(first.count, second.count)) < LEAST_RECORDS:
        raise QueryError("The data is too thin to compare: a group has {} records, and needs {}.", least, LEAST_RECORDS)
    if groups.are_rates and first.mean == second.mean and first.mean in (0, 1):
        raise QueryError("The values don't vary, so there is nothing to test.")
    low, high, p = _of_rates(first, second) if groups.are_rates else _of_means(first, second)

    scale = 100 if groups.are_rates else 1
    figures = [rounded(scale * each) for each in (first.mean, second.mean, second.mean - first.mean, low, high)]
    # A rate is shown to one decimal, and 20.952 must not become 20.95 and then 20.9.
    means = [round(scale * group.mean, 6) for group in (first, second)] if groups.are_rates else figures[:2]
    lift = rounded(100 * (second.mean / first.mean - 1)) if first.mean > 0 else None
    headings = _headings(first.name, second.name, groups.are_rates)
    return computed(
        source,
        Computation("compare", tuple(columns)),
        headings,
        [(*means, *figures[2:], lift, float(f"{p:.3g}"), first.count, second.count)],
        title=in_both("{}: {} against {}", groups.subject, second.name, first.name),
        summary=_summary(first, second, figures, p, groups.are_rates),
        chart=Chart("metric", y=tuple(headings)[:3]),
        findings=list(_notes(groups)),
    )


def _groups_in(source: Result, columns: Sequence[str]) -> _Groups:
    named, every = named_fields(source, columns), named_fields(source, ())
    pairs = [field for field in [*named, *every] if len(set(map(repr, field.values)) - {"None"}) == 2]
    group = next((field for field in pairs if field.role != "measure"), next(iter(pairs), None))
    figures = [field for field in named if group and field.label != group.label and _holds_figures(field)]
    if not group or not figures:
        raise QueryError("A comparison needs a column with exactly two groups, and a figure. Filter to two groups.")
    names = [cell_text(value, group, "en") for value in group.values]
    if len(names) == 2:
        return _from_totals(source, names, figures)
    samples: dict[str, list[float]] = {}
    for name, key, value in zip(names, group.values, figures[0].values, strict=True):
        if key is not None and (is_number(value) or isinstance(value, bool)):
            samples.setdefault(name, []).append(float(value))
    if len(samples) < 2:
        raise QueryError("The data is too thin to compare: a group has 0 records, and needs {}.", LEAST_RECORDS)
    both = [
        _Group(name, len(values), float(np.mean(values)), float(np.std(values, ddof=min(1, len(values) - 1))))
        for name, values in samples.items()
    ]
    are_rates = all(value in (0, 1) for values in samples.values() for value in values)
    return _Groups(name_of(figures[0], source), both, are_rates)


def _holds_figures(field: Field) -> bool:
    return field.role == "measure" or all(isinstance(value, bool) or value is None for value in field.values)


def _from_totals(source: Result, names: list[str], figures: list[Field]) -> _Groups:
    figures = [field for field in figures if len(field.numbers) == 2]
    spreads = [field for field in figures if _SPREADS.intersection(words(field.label))]
    counts = [field for field in figures if field.adds_up and all(map(float.is_integer, field.numbers))]
    counts = [field for field in counts if field not in spreads]
    if spreads and counts and len(figures) == 3:
        [mean] = [field for field in figures if field not in (spreads[0], counts[0])]
        rows = zip(names, map(int, counts[0].numbers), mean.numbers, spreads[0].numbers, strict=True)
        return _Groups(name_of(mean, source), [_Group(*row) for row in rows], are_rates=False)
    if len(counts) == 2:
        part, whole = sorted(counts, key=lambda field: sum(field.numbers))
        totals = list(zip(names, part.numbers, whole.numbers, strict=True))
        if all(0 <= events <= trials and trials for _, events, trials in totals):
            over, under = name_of(part, source), name_of(whole, source)
            both = [_Group(name, int(trials), events / trials) for name, events, trials in totals]
            return _Groups(Text(f"{over.en} ÷ {under.en}", f"{over.zh} ÷ {under.zh}"), both, are_rates=True)
    raise QueryError(
        "Two totals alone can't show whether a difference is chance. Give a row for each record, or for each group "
        "its successes and trials, or its count, mean and standard deviation."
    )


def _of_rates(first: _Group, second: _Group) -> tuple[float, float, float]:
    events = [round(group.mean * group.count) for group in (second, first)]
    low, high = confint_proportions_2indep(
        events[0], second.count, events[1], first.count, method="newcomb", alpha=1 - CONFIDENCE
    )
    return low, high, proportions_ztest(events, [second.count, first.count])[1]


def _of_means(first: _Group, second: _Group) -> tuple[float, float, float]:
    """Welch's test, which doesn't assume that the groups vary alike."""
    variances = [group.deviation**2 / group.count for group in (first, second)]
    if not sum(variances):
        raise QueryError("The values don't vary, so there is nothing to test.")
    freedom = sum(variances) ** 2 / (variances[0] ** 2 / (first.count - 1) + variances[1] ** 2 / (second.count - 1))
    difference, error = second.mean - first.mean, np.sqrt(sum(variances))
    low, high = stats.t.interval(CONFIDENCE, freedom, difference, error)
    return low, high, 2 * stats.t.sf(abs(difference) / error, freedom)


def _headings(first: str, second: str, are_rates: bool) -> dict[str, Heading]:
    kind = "rate" if are_rates else "mean"
    difference = in_both("Difference (points)") if are_rates else in_both("Difference")
    return {
        f"{first} {kind}": Heading(Text(first, first), "percent" if are_rates else "number"),
        f"{second} {kind}": Heading(Text(second, second), "percent" if are_rates else "number"),
        "difference": Heading(difference, "number"),
        "low": Heading(in_both("95% low"), "number"),
        "high": Heading(in_both("95% high"), "number"),
        "relative_pct": Heading(in_both("Relative"), "percent"),
        "p_value": Heading(in_both("p-value"), "number"),
        f"{first} records": Heading(in_both("Records: {}", first), "count"),
        f"{second} records": Heading(in_both("Records: {}", second), "count"),
    }


def _summary(first: _Group, second: _Group, figures: Sequence[float], p: float, are_rates: bool) -> Text:
    before, after, difference, low, high = map(number_text, figures)
    sign = "%" if are_rates else ""
    if figures[3] <= 0 <= figures[4]:
        verdict = in_both("That could be chance.")
    else:
        verdict = in_both("That is unlikely to be chance.")
    gap = in_both("{} points", difference, context="interval") if are_rates else difference
    values = second.name, after + sign, first.name, before + sign, gap, low, high, p_text(p), verdict
    return in_both("{}: {}. {}: {}. The difference is {} (95% interval {} to {}; {}). {}", *values)


def _notes(groups: _Groups) -> Iterator[Finding]:
    method = in_both("Newcombe's interval and a z-test")
    method = method if groups.are_rates else in_both("Welch's t-test")
    yield remark(
        "comparison",
        in_both(
            "By {}, for independent records. Unless the groups were assigned at random, it shows no cause.", method
        ),
    )
    events = min(group.count * min(group.mean, 1 - group.mean) for group in groups.both)
    if min(group.count for group in groups.both) < FEW_RECORDS or (groups.are_rates and events < FEW_EVENTS):
        yield remark(
            "thin_data",
            in_both("The data is thin, so a real difference may not show, and a few records can sway the result."),
        )
