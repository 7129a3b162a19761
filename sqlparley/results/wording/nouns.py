"""Tables, columns and groups by their readable names."""

import re
from dataclasses import dataclass
from functools import cached_property

from sqlparley.metrics import query as q
from sqlparley.metrics.model import SemanticModel
from sqlparley.results.wording.speaker import Speaker

_VAGUE = {"name", "title", "total", "date", "type", "value", "id", "code", "名称", "日期", "编号"}
_KEY_ENDING = re.compile(r"(?<=.)( id| code| key|编号|代码)$")
_EVENT = re.compile(r"(.+) (?:on|at)")  # "issued on" is no noun, but "date issued" is


@dataclass(frozen=True)
class Nouns(Speaker):
    model: SemanticModel

    def thing(self, table: str, via: str = "") -> str:
        """A table's noun, with the role in which a key leads to it: "origin airport"."""
        name = self.model.things[table].name.into(self.language)
        key = (
            next((each for field, each in self.model.attributes.items() if _is_via(field, via)), None) if via else None
        )
        role = _KEY_ENDING.sub("", key.name.into(self.language)) if key else ""
        is_its_own_kind = key is not None and key.field.table == table  # an employee's manager
        return role if name in role or is_its_own_kind else self.join([role, name])

    def things(self, table: str, count: float = 2) -> str:
        return self.plural(self.thing(table), count)

    def column(self, field: q.Field) -> str:
        """A column's name, with its thing where the name alone would not say which column it is."""
        attribute = self.model.attribute(field)
        name, thing = attribute.name.into(self.language), self.thing(field.table, field.via)
        is_unclear = attribute.name.en in _VAGUE or attribute.name.en in self._shared_names
        if thing not in name and (field.via or (is_unclear and len(self.model.things) > 1)):
            name = self.join([thing, name])
        event = _EVENT.fullmatch(name) if attribute.role == "date" else None
        return f"date {event[1]}" if event else name

    def member(self, group: q.By | q.ByThing) -> str:
        """What one of its rows is: a customer, though it is shown by its name or its id."""
        if isinstance(group, q.ByThing):
            return self.thing(group.table, group.via)
        return self.entity(group.field)

    def entity(self, field: q.Field) -> str:
        thing = self.model.things[field.table]
        if thing.label == (q.Field(field.table, field.column),) and len(self.model.things) > 1:
            return self.thing(field.table, field.via)
        if self.model.attribute(field).role == "key":
            return _KEY_ENDING.sub("", self.column(field))
        return self.column(field)

    @cached_property
    def _shared_names(self) -> set[str]:
        stored = {table.name for table in self.model.catalog.tables if table.kind == "table"}
        seen: set[str] = set()
        shared: set[str] = set()
        for field, attribute in self.model.attributes.items():
            if field.table in stored and attribute.role != "key":
                (shared if attribute.name.en in seen else seen).add(attribute.name.en)
        return shared


def _is_via(field: q.Field, via: str) -> bool:
    return f"{field.table}.{field.column}" == via
