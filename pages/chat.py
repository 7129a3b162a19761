"""Ask questions, and read the answers."""

import streamlit as st

from components import session, visitor
from components.model_setup import draw_model_setup
from components.sidebar import draw_logo, draw_sidebar, enter
from components.text import reporting, t
from components.welcome import draw_title, draw_welcome

catalog = enter()
chat = session.chat()
chat.start(visitor.settings())
job = chat.job
if not (chat.turns or job):
    draw_title(catalog)
draw_sidebar(is_chat=True)

if question := st.bottom.chat_input(t("Ask in English or 中文"), disabled=bool(job and job.run)):
    with reporting():
        session.ask(question)
        st.rerun()

if chat.turns or job:
    from components.dialogue import draw_dialogue  # slow to import, and of no use to the first screen

    draw_dialogue(job)
else:
    draw_welcome(catalog)
    draw_model_setup()

# These import NumPy and LangChain, so they come once the page is on screen.
draw_logo()
if not job:
    st.session_state.memory = chat.memory
    chat.prepare(visitor.settings())
