"""Streamlit pieces that draw the core's values. They hold no SQL and no prompts."""

import gc

gc.freeze()  # or each collection during our imports walks all of Streamlit, which delays the first screen
