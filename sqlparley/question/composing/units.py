"""A figure that is stored in one unit and asked for in another, as in "average length in minutes"."""

from dataclasses import replace

from sqlparley.metrics.lexicon import is_about
from sqlparley.metrics.model import SemanticModel
from sqlparley.metrics.query import Arithmetic, Field, Number
from sqlparley.question.composing.defaults import figures_about, is_timed
from sqlparley.question.composing.draft import Draft
from sqlparley.question.composing.pieces import Figure
from sqlparley.question.mentions import Cue

_SECONDS = {"second": 1, "minute": 60, "hour": 3600, "day": 86_400, "week": 604_800}


def stored_per(model: SemanticModel, figure: Figure, unit: str) -> float:
    """How much of the figure one such unit is: 60 for an hour of a column in minutes, and 1 where that isn't known."""
    if not isinstance(figure.value, Field) or unit not in _SECONDS:
        return 1
    attribute = model.attribute(figure.value)
    if is_timed(attribute):
        for stored, seconds in _SECONDS.items():
            if is_about(f"{attribute.name.en} {attribute.unit}", f"in {stored}s"):
                return _SECONDS[unit] / seconds
    return 1


def in_unit(model: SemanticModel, figure: Figure, unit: str) -> Figure:
    """A length of time in another unit. Any other figure comes back as it is."""
    scale = stored_per(model, figure, unit)
    if scale == 1 or figure.value is None:
        return figure
    if scale > 1:
        return replace(figure, value=Arithmetic("/", figure.value, Number(scale)))
    return replace(figure, value=Arithmetic("*", figure.value, Number(1 / scale)))


def lacks_a_unit(model: SemanticModel, figure: Figure) -> bool:
    """A column called "duration" may be in minutes or in days."""
    if not isinstance(figure.value, Field):
        return False
    attribute = model.attribute(figure.value)
    return not any(is_about(f"{attribute.name.en} {attribute.unit}", f"in {unit}s") for unit in _SECONDS)


def in_its_own_unit(model: SemanticModel, figure: Figure, said: str) -> Figure:
    """A column of minutes listened, for "hours listened"."""
    units = [unit for unit in _SECONDS if f"{unit}s" in said.split()[:-1]]
    return in_unit(model, figure, units[0]) if units else figure


def in_stored_unit(model: SemanticModel, figure: Figure, scale: Cue) -> float:
    """A tonne is 1,000 of a column that is in kilograms."""
    attribute = model.attribute(figure.value) if isinstance(figure.value, Field) else None
    is_in_small_units = attribute and is_about(f"{attribute.name.en} {attribute.unit}", f"in {scale.about}")
    return float(scale.detail) if is_in_small_units else 1


def convert_units(draft: Draft) -> None:
    for scale in draft.each("scale"):
        if not draft.first("figure"):
            implied = draft.choose("implied figure", figures_about(draft.model, scale.sense.about, ()))
            draft.insert(scale, "figure", implied)
        for item in draft.each("figure"):
            if (size := in_stored_unit(draft.model, item.sense, scale.sense)) != 1:
                value = Arithmetic("/", item.sense.value, Number(size))
                draft.become(item, "figure", replace(item.sense, value=value), scale, draft.before(scale, "count"))
                break
    for unit in draft.each("unit"):
        if draft.before(unit, "by, which, number") or not (unit.is_plural or unit.is_chinese):
            continue
        for item in draft.each("figure"):
            if (converted := in_unit(draft.model, item.sense, unit.sense.detail)) != item.sense:
                draft.become(item, "figure", converted, unit, draft.before(unit, "count"))
                break
