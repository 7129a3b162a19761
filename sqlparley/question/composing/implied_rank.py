"""What a rank is by where no figure is named: "cheapest" ranks by a price, and "biggest" by the main amount."""

from dataclasses import replace

from sqlparley.metrics.lexicon import is_about
from sqlparley.metrics.model import SemanticModel
from sqlparley.question.composing.defaults import fact_tables, figures_about, first_table, main_figures
from sqlparley.question.composing.draft import Draft
from sqlparley.question.composing.parts import Parts
from sqlparley.question.composing.pieces import Figure, Rank, figure_of

_Options = list[tuple[Rank, float]]


def settle_implied_rank(draft: Draft, parts: Parts) -> None:
    """Gives the rank a figure. One that is left with none ranks by a count."""
    rank = parts.rank
    if not rank or rank.figure:
        return
    if rank.keeps_all and rank.about in ("", "label"):
        return
    if rank.about == "count" and not parts.figures:
        return
    subject = [parts.subject.table] if parts.subject else []
    near = tuple(dict.fromkeys([*subject, *(rows.table for rows in parts.context), *parts.tables()]))
    options = [
        *_by_a_date(draft.model, parts, rank, near),
        *_by_its_notion(draft.model, rank, near),
        *_by_size(draft, parts, rank, near),
    ]
    parts.rank = draft.choose("implied rank", options)
    if parts.rank.figure:
        parts.dates = [field for field in parts.dates if field != parts.rank.figure.value]
        if rank.about == "date" and any(cue.sense.detail == "when" for cue in draft.each("which")):
            _as_a_date(parts, parts.rank.figure)


def _by_a_date(model: SemanticModel, parts: Parts, rank: Rank, near: tuple[str, ...]) -> _Options:
    if rank.about not in ("date", "age"):
        return []
    is_age = rank.about == "age"
    dates = list(parts.dates)
    if is_age:
        rank = replace(rank, detail={"high": "low", "low": "high"}[rank.detail])  # the oldest has the lowest date
        for table in near:
            dates += [each.field for each in model.attributes_of(table, "date") if is_about(each.name.en, "birth")]
    records = [table for table, _ in fact_tables(model, near)[:1]]
    dates += filter(None, (model.things[table].date for table in (*near, *records)))
    figures = [figure_of(model.attribute(field)) for field in list(dict.fromkeys(dates))[:2]]
    return [(replace(rank, figure=figure), 0.4 * place + 0.3 * is_age) for place, figure in enumerate(figures)]


def _by_its_notion(model: SemanticModel, rank: Rank, near: tuple[str, ...]) -> _Options:
    if rank.about in ("", "date", "count"):
        return []
    if rank.about not in ("sales", "revenue"):
        notions = [rank.about, "distance"] if rank.about == "duration" else [rank.about]  # the longest route
        return [
            (replace(rank, figure=each), cost) for said in notions for each, cost in figures_about(model, said, near)
        ]
    records = [table for table, _ in fact_tables(model, near)[:2]]
    options = [(figure, cost + 0.2) for table in (*near[:1], *records) for figure, cost in main_figures(model, table)]
    if rank.about == "sales":
        options += figures_about(model, "quantity", near)
    return [(replace(rank, figure=figure), cost) for figure, cost in options if figure.usual == "sum"]


def _by_size(draft: Draft, parts: Parts, rank: Rank, near: tuple[str, ...]) -> _Options:
    """By a main amount, or by a count."""
    is_only_filtered = parts.filters and not parts.subject
    is_counted = bool(parts.context or parts.dates or is_only_filtered or draft.has("count"))
    if _is_about_money(draft, parts) and not rank.about:
        amounts = main_figures(draft.model, parts.context[-1].table)
        return [*((replace(rank, figure=each), cost) for each, cost in amounts), (rank, 0.8)]
    if rank.about:
        as_amount = 0.7
        as_count = 0.2 if rank.about == "count" else 1.5
    else:
        as_amount = 0.3 + 0.6 * is_counted
        as_count = 0.2 if is_counted else 0.65
    options: _Options = []
    for table in first_table(draft.model, near):
        options += [(replace(rank, figure=each), cost + as_amount) for each, cost in main_figures(draft.model, table)]
    return [*options, (rank, as_count)]


def _is_about_money(draft: Draft, parts: Parts) -> bool:
    """As in "who paid us the most", where the word for the records is one for money."""
    return any(sense in parts.context[-1:] and is_about(each.text, "received") for each, sense in draft.senses)


def _as_a_date(parts: Parts, date: Figure) -> None:
    """Replaces the rank with the date alone, for "when did we last pick tomatoes"."""
    is_earliest = parts.rank is not None and parts.rank.detail == "low"
    parts.figures = [replace(date, function="min" if is_earliest else "max")]
    parts.rank = parts.subject = None
