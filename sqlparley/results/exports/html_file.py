"""One HTML file that works offline, with live charts. It is as wide as a page, so that it prints as it looks."""

from collections.abc import Iterator
from html import escape

from plotly.offline import get_plotlyjs

from sqlparley.core.language import Language
from sqlparley.core.translation import translate
from sqlparley.core.turn import Result
from sqlparley.results.answers import prose
from sqlparley.results.charts.fields import is_number
from sqlparley.results.charts.figure import draw_figure
from sqlparley.results.charts.frame import column_titles
from sqlparley.results.charts.wording import blob_text
from sqlparley.results.exports.cells import NumberFormat, formats_of
from sqlparley.results.exports.csv_file import without_noise
from sqlparley.results.exports.document import Document, Section, tile_of
from sqlparley.results.exports.excel_chart import COLOURS

_POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; style-src 'unsafe-inline'; img-src data: blob:"
_STYLE = """
body { font: 15px/1.5 system-ui, sans-serif; color: #1b2a2e; max-width: 690px; margin: 2rem auto; padding: 0 1rem }
h1 { margin-bottom: 0 }
h2 { font-size: 1.15rem; margin: 1rem 0 .3rem }
section { border-top: 1px solid #dde5e5; margin-top: 1.5rem }
p, pre { white-space: pre-wrap; overflow-wrap: anywhere; margin: .4rem 0 }
.note { color: #5c6b70; font-size: .82rem; margin: .2rem 0 }
.warning, .failed { background: #fff6dd; border-radius: .5rem; padding: .5rem .8rem }
.failed { background: #ffe8e8 }
.tiles { display: grid; grid-template-columns: repeat(auto-fit, minmax(17rem, 1fr)); gap: .8rem; margin-top: 1.2rem }
.tiles section { border: 1px solid #dde5e5; border-radius: .6rem; margin: 0; padding: 0 .9rem .6rem; min-width: 0 }
.tiles h2 { font-size: .92rem; margin-top: .7rem }
.figure { font-size: 1.9rem; line-height: 1.2; margin: 0 }
.chart, .rows { overflow: auto }
.rows { max-height: 26rem }
table { border-collapse: collapse; font-size: .85rem; min-width: 50% }
th { position: sticky; top: 0; background: #f3f6f6 }
th, td { padding: .2rem .7rem; border-bottom: 1px solid #dde5e5; text-align: left }
.number { text-align: right; font-variant-numeric: tabular-nums }
td.number { white-space: nowrap }
summary { color: #5c6b70; font-size: .82rem; cursor: pointer }
pre { background: #f3f6f6; border-radius: .5rem; padding: .8rem; font-size: .8rem }
@page { margin: 12mm }
@media print {
  body { margin: 0 auto; padding: 0; print-color-adjust: exact }
  .rows, .chart { max-height: none; overflow: visible }
  th { position: static }
  td { overflow-wrap: anywhere }
  .head, .tiles section, tr { break-inside: avoid }
  details:not([open]), .modebar { display: none }
}
"""


def html_of(document: Document, language: Language) -> str:
    """A report's single figures come first, as tiles. A conversation keeps its order."""
    tiles = [each for each in document.sections if document.is_dashboard and tile_of(each, language)]
    others = [each for each in document.sections if not (document.is_dashboard and tile_of(each, language))]
    body = "".join(f"<section>{''.join(_tile(each, language))}</section>" for each in tiles)
    body = f'<div class="tiles">{body}</div>' if body else ""
    body += "".join(f"<section>{''.join(_section(each, language))}</section>" for each in others)
    script = f"<script>{get_plotlyjs()}</script>" if '<div class="chart">' in body else ""
    made = translate("Data: {}. Made with SQL Parley on {}.", language, document.source, document.time)
    return (
        f'<!doctype html><html lang="{language}"><meta charset="utf-8">'
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>{escape(document.title)}</title><style>{_STYLE}</style>{script}"
        f"<body><h1>{escape(document.title)}</h1>{_paragraph(made, 'note')}{body}</body></html>"
    )


def _tile(section: Section, language: Language) -> Iterator[str]:
    result = section.turn.result
    assert result
    yield f"<h2>{escape(section.title)}</h2>"
    yield _paragraph(tile_of(section, language), "figure")
    yield _paragraph(section.delta)
    yield _paragraph(section.note)
    yield from _remarks(section, result, language)
    yield _sql(result)


def _section(section: Section, language: Language) -> Iterator[str]:
    """Its words and its chart stay on one printed page."""
    turn, result = section.turn, section.turn.result
    yield f'<div class="head"><h2>{escape(section.title)}</h2>'
    yield _paragraph(turn.question if turn.question != section.title else "", "note")
    yield _paragraph(section.note)
    if turn.status == "failed":
        yield _paragraph(translate(turn.answer, language), "failed")
    else:
        yield prose.html_of(turn.answer) if turn.is_prose else _paragraph(turn.answer)
    if not result:
        yield "</div>"
        return
    yield from _remarks(section, result, language)
    if figure := draw_figure(result, language):
        figure.update_layout(template="plotly_white", colorway=COLOURS)
        chart = figure.to_html(full_html=False, include_plotlyjs=False, config={"displaylogo": False})
        yield f'<div class="chart">{chart}</div>'
    yield "</div>"
    yield _table(result, language)
    yield _size(result, language)
    yield _sql(result)


def _remarks(section: Section, result: Result, language: Language) -> Iterator[str]:
    changes = [each for each in result.findings if each.kind == "change"]
    yield from (_paragraph(each.message.into(language), "warning") for each in result.warnings)
    yield from (_paragraph(each.message.into(language), "note" if section.delta else "") for each in changes)
    if result.reading:
        yield _paragraph(f"{translate('Read as:', language)} {result.reading.into(language)}", "note")
    else:
        yield _paragraph(section.parameters and translate("Run with {}", language, section.parameters), "note")
    notes = (each for each in result.findings if each.level == "note" and each not in changes)
    yield from (_paragraph(each.message.into(language), "note") for each in notes)


def _size(result: Result, language: Language) -> str:
    count = len(result.rows)
    if not result.truncated:
        return _paragraph(translate("1 row." if count == 1 else f"{count:,} rows.", language), "note")
    if result.total_rows:
        return _paragraph(
            translate("Only the first {:,} of {:,} rows are shown.", language, count, result.total_rows), "warning"
        )
    return _paragraph(translate("Only the first {:,} rows are shown.", language, count), "warning")


def _sql(result: Result) -> str:
    return f"<details><summary>SQL</summary><pre>{escape(result.sql)}</pre></details>"


def _paragraph(text: str, kind: str = "") -> str:
    return f'<p class="{kind}">{escape(text)}</p>' if text else ""


def _table(result: Result, language: Language) -> str:
    formats, titles = formats_of(result), column_titles(result, language).values()
    header = "".join(
        f'<th class="{"number" if style else ""}">{escape(title)}</th>'
        for title, style in zip(titles, formats, strict=True)
    )
    rows = "".join(f"<tr>{''.join(map(_cell, row, formats))}</tr>" for row in result.rows)
    return f'<div class="rows"><table><thead><tr>{header}</tr></thead><tbody>{rows}</tbody></table></div>'


def _cell(value: object, style: NumberFormat | None) -> str:
    if style and is_number(value):
        return f'<td class="number">{escape(style.text(value))}</td>'
    if value is None:
        text = "–"
    elif isinstance(value, bytes):
        text = blob_text(value)
    else:
        text = str(without_noise(value))
    return f'<td class="number">{escape(text)}</td>' if style else f"<td>{escape(text)}</td>"
