"""The entry point: `streamlit run app.py`."""

from components.navigation import draw_navigation

draw_navigation().run()
