"""Changes one part of a query, and keeps the parts that refer to it by position right."""

from dataclasses import MISSING, fields, replace
from typing import Any

from sqlparley.metrics import query as q

GROWTHS = ("growth", "yearly_growth")


def part_of(query: q.Query, attribute: str, position: int | None = None) -> Any:
    value = getattr(query, attribute)
    return value if position is None else value[position]


def with_part(query: q.Query, attribute: str, value: Any, position: int | None = None) -> q.Query:
    """Where the attribute holds several parts and there is no `position`, the value joins them."""
    old = getattr(query, attribute)
    if isinstance(old, tuple):
        at = len(old) if position is None else position
        added = value if isinstance(value, tuple) else (value,)
        value = tuple(dict.fromkeys((*old[:at], *added, *old[at + 1 :])))
        if position is not None and len(value) < len(old):  # it is there already
            return without_part(query, attribute, position)
    return _with(query, attribute, value)


def can_remove(query: q.Query, attribute: str) -> bool:
    if attribute == "measures":
        return len(getattr(query, attribute)) > 1
    default = _default_of(query, attribute)
    return default is not MISSING and default != getattr(query, attribute) and attribute != "length"


def without_part(query: q.Query, attribute: str, position: int | None = None) -> q.Query:
    """What has no meaning without it goes too: a share, once there is no group."""
    old = getattr(query, attribute)
    value = _default_of(query, attribute) if position is None else (*old[:position], *old[position + 1 :])
    query = _with(query, attribute, value)
    if not isinstance(query, q.MetricQuery) or position is None:
        return query
    match attribute:
        case "groups":
            return _without_group(query, position)
        case "measures" if query.cut and isinstance(query.cut.by, int):
            [by] = _shifted((query.cut.by,), position) or (0,)
            return replace(query, cut=replace(query.cut, by=by))
        case "sides" if len(query.sides) == 1:
            query = _ranked_plainly(replace(query, where=(*query.where, *query.sides[0].where), sides=()), "difference")
            return query if query.transforms else _ranked_plainly(query, "transform")
        case "transforms" if position == 0:
            return _ranked_plainly(query, "transform")
    return query


def _with(query: q.Query, attribute: str, value: Any) -> q.Query:
    return replace(query, **{attribute: value})


def _without_group(query: q.MetricQuery, position: int) -> q.MetricQuery:
    transforms = tuple(replace(each, within=_shifted(each.within, position)) for each in query.transforms)
    if not query.groups:
        growths = tuple(each for each in transforms if each.kind in GROWTHS and query.when)
        return replace(query, transforms=growths, having=(), cut=None, count_groups=False)
    if not any(isinstance(group, q.ByPeriod) for group in query.groups):
        transforms = tuple(each for each in transforms if each.kind not in ("change", "running", "moving"))
    cut = query.cut and replace(query.cut, within=_shifted(query.cut.within, position))
    if cut and len(cut.within) == len(query.groups):
        cut = None
    changed = replace(query, transforms=transforms, cut=cut)
    return changed if len(transforms) == len(query.transforms) else _ranked_plainly(changed, "transform")


def _ranked_plainly(query: q.MetricQuery, gone: str) -> q.MetricQuery:
    return replace(query, cut=replace(query.cut, by=0)) if query.cut and query.cut.by == gone else query


def _shifted(positions: tuple[int, ...], removed: int) -> tuple[int, ...]:
    return tuple(each - 1 if each > removed else each for each in positions if each != removed)


def _default_of(query: q.Query, attribute: str) -> Any:
    return next(each.default for each in fields(query) if each.name == attribute)
