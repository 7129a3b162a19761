"""A small model can't keep the quotes around "Unit Price (USD)", so it reads and writes `unit_price_usd`."""

import re
from collections import Counter
from functools import lru_cache

from sqlparley.catalog.catalog import Catalog

_TOKEN = re.compile(r"""'(?:[^']|'')*'|"(?:[^"]|"")*"|\w+""")


def with_plain_names(text: str, catalog: Catalog) -> str:
    for plain, quoted in _names(catalog).items():
        text = text.replace(quoted, plain)
    return text


def with_stored_names(sql: str, catalog: Catalog) -> str:
    """Texts in single quotes stay as they are."""
    names = _names(catalog)
    return _TOKEN.sub(lambda token: names.get(token[0].strip('"').lower(), token[0]), sql)


@lru_cache(maxsize=8)
def _names(catalog: Catalog) -> dict[str, str]:
    """The stored names that need quotes, by their plain ones. Two that would share a plain name keep their own."""
    stored = {column.name for table in catalog.tables for column in table.columns}
    stored.update(table.name for table in catalog.tables)
    plain = {name: "_".join(re.findall(r"[^\W_]+", name.lower())) for name in sorted(stored)}
    uses = Counter(plain.values())
    return {
        own: catalog.quote(name)
        for name, own in plain.items()
        if "_" in own and uses[own] == 1 and catalog.spell(name) != name and catalog.spell(own) == own
    }
