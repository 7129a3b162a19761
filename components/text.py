"""Text for the page: in the user's language, and safe where Streamlit renders Markdown, which is nearly everywhere."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

import streamlit as st

from sqlparley.core.errors import ParleyError
from sqlparley.core.language import Language, Text
from sqlparley.core.translation import translate

_PUNCTUATION = re.compile(r"[!-/:-@\[-`{-~]")
_AUTOLINK = re.compile(r"(?<=:)(?=//)|(?<=www)(?=\.)|(?<=\w)(?=@\w)", re.IGNORECASE)


def plain(text: str) -> str:
    # Escaping doesn't stop an address from becoming a link; an invisible word joiner inside it does.
    return _PUNCTUATION.sub(r"\\\g<0>", _AUTOLINK.sub("\u2060", " ".join(text.split())))


def language() -> Language:
    """The browser's, until the user switches. Every text asks for it, so it is worked out once."""
    return st.session_state.get("shown_language") or _language_of(st.query_params.get("lang"))


def choose_language(chosen: str) -> None:
    """An empty choice follows the browser."""
    st.session_state.language = chosen
    st.session_state.shown_language = _language_of(chosen)


def _language_of(chosen: str | None) -> Language:
    code = chosen or st.context.locale or "en"
    return "zh" if code.lower().startswith("zh") else "en"


def t(text: str | Text, *values: object, context: str = "") -> str:
    """Our own English in the user's language. Pass it through `plain` if anybody else's words are in it."""
    return translate(text, language(), *values, context=context)


@contextmanager
def reporting() -> Iterator[None]:
    try:
        yield
    except ParleyError as error:
        st.error(plain(t(error.text)))
