"""A model's prose as HTML: paragraphs, lists and emphasis. Links, images and HTML in it stay text."""

import re

from markdown_it import MarkdownIt

from sqlparley.core.translation import in_both
from sqlparley.core.turn import Finding

MARK = re.compile(r"\[⚠ [^\]\n]*\]")  # what follows a claim that the results don't bear out

DOUBTED = Finding(
    "unsupported_claim",
    "warning",
    in_both("The results don't bear out what is marked ⚠ in the answer. Go by the table."),
)

_MARKDOWN = MarkdownIt("zero", {"breaks": True}).enable(
    ["list", "emphasis", "backticks", "fence", "newline", "escape", "heading", "table"]
)
_HEADING = re.compile(r"<h\d>(.*?)</h\d>")
_BOLD_IN_CHINESE = re.compile(r"\*\*([^*<>\n]+)\*\*(?=[\u3400-\u9fff])|(?<=[\u3400-\u9fff])\*\*([^*<>\n]+)\*\*")


def html_of(prose: str) -> str:
    html = _MARKDOWN.render(prose)
    html = _HEADING.sub(r"<p><strong>\1</strong></p>", html)
    html = _BOLD_IN_CHINESE.sub(r"<strong>\1\2</strong>", html)  # CommonMark wants spaces there, which Chinese lacks
    return MARK.sub(r"<mark>\g<0></mark>", html)
