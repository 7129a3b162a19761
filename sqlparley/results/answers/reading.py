"""Says in one line how a question was read, from the SQL that ran and not from what the model claims."""

import re

from sqlglot import exp

from sqlparley.catalog.catalog import Catalog
from sqlparley.core.errors import QueryError
from sqlparley.core.language import Language, Text
from sqlparley.core.translation import in_both
from sqlparley.results.answers.phrases import Phraser
from sqlparley.results.answers.references import follows_a_key, needs_its_alias
from sqlparley.sources.qualified import flatten
from sqlparley.sql.clauses import conjuncts
from sqlparley.sql.parse import parse_query

LONGEST = 260  # characters, beyond which the SQL itself is the easier to read
LONG_FORMULA = 40

_SET_OPERATIONS: dict[type[exp.Expr], Text] = {
    exp.Union: in_both("({}) together with ({})"),
    exp.Intersect: in_both("those in both ({}) and ({})"),
    exp.Except: in_both("({}) except ({})"),
}
_JOINS = {
    "": in_both(" joined to {}"),
    "LEFT": in_both(" with any matching {}"),
    "RIGHT": in_both(" matched to every {}"),
    "FULL": in_both(" and {}, matched or not"),
}
_WORDED = {"expressions", "from_", "joins", "where", "group", "having", "order", "limit", "offset", "with_"}
_HAN = "\u3400-\u9fff，。；：、（）“”"


def reading_of(sql: str, catalog: Catalog) -> Text | None:
    """None where it can't be said briefly. It never leaves out a filter to be brief."""
    try:
        tree = flatten(parse_query(sql, catalog.dialect), catalog.tables)
        reading = Text(_line(tree, catalog, "en"), _line(tree, catalog, "zh"))
    except (QueryError, RecursionError):
        return None
    longest = LONGEST // 3 if _is_layered(tree) else LONGEST
    return reading if len(reading.en) <= longest else None


def _is_layered(tree: exp.Query) -> bool:
    """Whether its reading has brackets within brackets, or names steps of its own."""
    reads_a_subquery = any(isinstance(each.parent, exp.From) for each in tree.find_all(exp.Subquery))
    return bool(tree.find(exp.CTE)) or reads_a_subquery or len(list(tree.find_all(exp.SetOperation))) > 1


def _line(tree: exp.Query, catalog: Catalog, language: Language) -> str:
    line = _query(Phraser(catalog, language, _query), tree)
    line = re.sub(r"[\r\n]+", " ", line)
    if language == "zh":  # spaces belong only beside Latin text, and those inside a quoted value stay
        return re.sub(rf"(“[^”]*”)|(?<=[{_HAN}]) (?=[{_HAN}])", lambda match: match[1] or "", line)
    first_word = re.split("[ ,.]", line)[0].lower()
    starts_with_a_name = any(first_word == name.name.lower() for name in tree.find_all(exp.Column, exp.Table))
    return line if starts_with_a_name else line[:1].upper() + line[1:]


def _query(words: Phraser, query: exp.Expr) -> str:
    if isinstance(query, exp.Select):
        body = _select(words, query)
    elif template := _SET_OPERATIONS.get(type(query)):
        body = template.into(words.language).format(_query(words, query.this), _query(words, query.expression))
    elif isinstance(query, exp.Subquery):
        body = _query(words, query.this)
    else:
        return query.sql(words.catalog.dialect)
    steps = [(cte.alias, _query(words, cte.this)) for cte in query.ctes] if isinstance(query, exp.Query) else []
    defined = [words.say("{} is ({})", name, text) for name, text in steps]
    return words.say("; ").join(filter(None, [body, _ranking(words, query), *defined]))


def _select(words: Phraser, select: exp.Select) -> str:
    group = select.args.get("group")
    keys = [_resolve(key, select) for key in group.expressions] if group else []
    shown = [_bare(item) for item in select.expressions]
    items = [item for item in shown if item not in keys] or shown
    what = words.say(", ").join(_item(words, item) for item in items)
    if select.args.get("distinct"):
        what = words.say("different {}", what, context="sql")
    sources, filters = _sources(words, select)
    parts = [words.say("{} in {}", what, sources) if sources else what]
    if group:
        named = [_by_its_name(words, key) for key in keys]
        by = words.listed([*named, *(each for each in group.iter_expressions() if each.arg_key != "expressions")])
        if by:
            parts.append(words.say("by {}", by, context="sql"))
    if filters:
        parts.append(words.say("where ") + words.conditions(filters))
    if having := select.args.get("having"):
        parts.append(words.say("keeping groups where ") + words.conditions([having.this]))
    parts += [clause.sql(words.catalog.dialect) for clause in select.iter_expressions() if _is_unworded(clause)]
    return words.say(", ", context="clauses").join(parts)


def _by_its_name(words: Phraser, key: exp.Expr) -> exp.Expr:
    """A group with a long formula goes by the query's name for it."""
    alias = key.parent
    if isinstance(alias, exp.Alias) and len(words.phrase(key)) > LONG_FORMULA:
        return exp.var(alias.alias)
    return key


def _is_unworded(clause: exp.Expr) -> bool:
    return clause.arg_key not in _WORDED and not (isinstance(clause, exp.Distinct) and not clause.args.get("on"))


def _item(words: Phraser, item: exp.Expr) -> str:
    """A long formula goes by the query's name for it. A name is also kept where an outer query may use it."""
    text = words.say("all columns") if isinstance(item, exp.Star) else words.phrase(item)
    alias, select = item.find_ancestor(exp.Alias, exp.Select), item.parent_select
    is_filtered = item.find(exp.Predicate, exp.Select)
    if isinstance(alias, exp.Alias) and len(text) > LONG_FORMULA and not is_filtered:
        return alias.alias
    if isinstance(alias, exp.Alias) and select and select.find_ancestor(exp.CTE, exp.From, exp.Join):
        return words.say("{} as {}", text, alias.alias)
    return text


def _sources(words: Phraser, select: exp.Select) -> tuple[str, list[exp.Expr]]:
    """The tables, and every filter. A join along a foreign key goes without saying, and any other is a filter."""
    if not (first := select.args.get("from_")):
        clause = select.args.get("where")
        return "", [clause.this] if clause else []
    text, filters = _source(words, first.this), []
    for join in select.args.get("joins") or ():
        name = _source(words, join.this)
        terms = conjuncts(join.args["on"]) if join.args.get("on") else []
        terms = [term for term in terms if term != exp.true() and not follows_a_key(term, words.catalog)]
        if using := words.listed(join.args.get("using") or ()):
            name += words.say(" (same {})", using)
        if join.kind in ("SEMI", "ANTI") or join.method:
            name += f" ({join.method or join.kind} JOIN)"
        if not join.side:
            filters += terms
        elif terms:
            name += f" ({words.conditions(terms)})"
        text += _JOINS[join.side].into(words.language).format(name)
    where = conjuncts(select.args["where"].this) if select.args.get("where") else []
    return text, filters + [term for term in where if not follows_a_key(term, words.catalog)]


def _source(words: Phraser, source: exp.Expr) -> str:
    if not (isinstance(source, exp.Table) and source.name) or source.args.get("joins"):
        return f"{words.phrase(source)} {source.alias if isinstance(source, exp.Subquery) else ''}".strip()
    table = words.catalog.table(source.name)
    name = table.name if table else source.name
    return f"{name} {source.alias}" if needs_its_alias(source) else name


def _ranking(words: Phraser, query: exp.Expr) -> str:
    order, limit, offset = (query.args.get(name) for name in ("order", "limit", "offset"))
    count = words.phrase(limit.expression or limit) if limit else ""
    keys = [(_resolve(key.this, query), bool(key.args.get("desc"))) for key in order.expressions] if order else []
    summaries = [item for item in query.expressions if item.find(exp.AggFunc)]
    if count and len(keys) == 1:
        [(key, descending)] = keys
        end = in_both("highest") if descending else in_both("lowest")
        by = "" if [_bare(item) for item in summaries] == [key] else words.phrase(key)
        parts = [words.say("{} {} by {}", end, count, by) if by else words.say("{} {}", end, count, context="ranked")]
    else:
        by = words.say(", then ").join(
            words.say("{} descending", words.phrase(key))
            if descending
            else words.say("{}", words.phrase(key), context="ascending")
            for key, descending in keys
        )
        parts = [words.say("sorted by {}", by)] if keys else []
        if count:
            parts.append(words.say("first {} only", count))
    if offset:
        skipped = words.phrase(offset.expression)
        parts.append(words.say("after skipping {}", skipped))
    return words.say(", ", context="clauses").join(parts)


def _resolve(key: exp.Expr, query: exp.Expr) -> exp.Expr:
    """GROUP BY and ORDER BY may refer to a selected item by its position or alias."""
    for position, item in enumerate(query.expressions, 1):
        by_alias = isinstance(key, exp.Column) and not key.table and key.name.lower() == item.alias.lower()
        if by_alias or (key.is_int and key.name == str(position) and not item.is_star):
            return _bare(item)
    return _bare(key)


def _bare(item: exp.Expr) -> exp.Expr:
    """Rounding a summary changes how it looks, and not what it means."""
    item = item.unalias()
    return item.this if isinstance(item, exp.Round) and item.find(exp.AggFunc) else item
