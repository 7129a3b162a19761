"""Finds and replaces the values inside a query, however deep they lie."""

from collections.abc import Callable, Hashable, Iterator
from dataclasses import fields, is_dataclass, replace
from functools import cache
from typing import Any, TypeVar, cast

T = TypeVar("T")


def find_all(value: object, kind: type[T], skip: tuple[type, ...] = ()) -> Iterator[T]:
    """Every `kind` in `value`, outermost first, without looking inside the types in `skip`."""
    waiting = [value]
    while waiting:
        part = waiting.pop()
        if isinstance(part, kind):
            yield part
        if isinstance(part, tuple):
            waiting += reversed(part)
        elif (names := _field_names(cast("Hashable", type(part)))) and not isinstance(part, skip):
            waiting += [getattr(part, name) for name in reversed(names)]


@cache
def _field_names(kind: Any) -> tuple[str, ...]:
    return tuple(each.name for each in fields(kind)) if is_dataclass(kind) else ()


def rewrite(value: T, change: Callable[[Any], Any]) -> T:
    """A copy in which `change` has been applied to every dataclass, innermost first."""
    if isinstance(value, tuple):
        return cast("T", tuple(rewrite(item, change) for item in value))
    if is_dataclass(value) and not isinstance(value, type):
        inner = {each.name: rewrite(getattr(value, each.name), change) for each in fields(value)}
        return cast("T", change(replace(value, **inner)))
    return value
