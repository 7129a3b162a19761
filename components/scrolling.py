"""Brings what a click has led to into view."""

from typing import Literal

import streamlit as st

# It runs whenever its text changes, and again once tables have taken their room.
_SCRIPT = """<script>/* %s */
for (const delay of [0, 500]) setTimeout(() => {
  document.querySelector('.st-key-%s')?.scrollIntoView({block: '%s'});
}, delay);
</script>"""


def scroll_to(key: str, block: Literal["start", "nearest"] = "nearest", occasion: object = "") -> None:
    """To the container with that key: once, and again whenever `occasion` changes. Neither may hold a user's text."""
    st.html(_SCRIPT % (occasion, key, block), unsafe_allow_javascript=True)
