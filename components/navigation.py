"""The list of pages, at the top of each."""

import streamlit as st
from streamlit.navigation.page import StreamlitPage

from components.text import t
from sqlparley.core.locations import APP

_PAGES = APP / "pages"


def draw_navigation() -> StreamlitPage:
    """Gives the page that the address names."""
    st.session_state.has_navigation = True
    # The pages have no icons: Streamlit would fetch one from Google for the browser's tab.
    pages = [
        st.Page(_PAGES / "chat.py", title=t("Chat"), default=True),
        st.Page(_PAGES / "data.py", title=t("Data")),
        st.Page(_PAGES / "semantics.py", title=t("Semantic model")),
        st.Page(_PAGES / "knowledge.py", title=t("Knowledge")),
        st.Page(_PAGES / "reports.py", title=t("Reports")),
        st.Page(_PAGES / "settings.py", title=t("Settings")),
    ]
    return st.navigation(pages, position="top")


def require_navigation() -> None:
    """Starts the run again if it skipped app.py, as a deep link does until the server has seen our list."""
    if "has_navigation" not in st.session_state:
        draw_navigation()
        st.rerun()
