"""The overview of a new chat. A worker fills it in, so the page can be used at once however large the data is."""

from concurrent.futures import wait
from contextlib import suppress
from threading import Event

import streamlit as st

from components import session
from components.background import in_background, watch_tab
from components.builder import draw_builder, draw_builder_switch
from components.chat import Chat
from components.shown import ShownResult
from components.text import language, plain, t
from sqlparley.core.errors import ParleyError, StoppedError
from sqlparley.metrics.model import SemanticModel
from sqlparley.results.overview import Panel, overview_of
from sqlparley.results.suggestions import Suggestion, opening_questions
from sqlparley.results.wording.formats import cell_text

CHART_HEIGHT = 240  # pixels
BAR_HEIGHT = 22
PATIENCE = 0.5  # seconds, within which a small database is drawn whole

state = st.session_state


class Overview:
    def __init__(self, chat: Chat, *, may_query: bool) -> None:
        self.catalog, self.may_query = chat.catalog, may_query
        self.model: SemanticModel | None = None
        self.questions: list[Suggestion] = []
        self.panels: list[Panel] = []
        self.drawn: dict[object, ShownResult] = {}
        self.stop, self._is_tab_open = Event(), watch_tab()
        self.work = in_background(lambda: self._fill(chat))

    @property
    def progress(self) -> tuple[int, int, bool]:
        return len(self.questions), len(self.panels), self.work.done()

    def is_current(self, chat: Chat) -> bool:
        if self.catalog is not chat.catalog or self.stop.is_set():
            return False
        return self.model is None or self.model.corrections == chat.knowledge.corrections()

    def _fill(self, chat: Chat) -> None:
        self.model = model = chat.semantics
        self.questions = opening_questions(model)
        with suppress(StoppedError):
            for panel in overview_of(model, self.stop) if self.may_query else ():
                self.panels.append(panel)
                if chat.job or chat.turns or not self._is_tab_open():  # a question needs the database more
                    self.stop.set()
                if self.stop.is_set():
                    return


def draw_overview() -> None:
    chat, overview = session.chat(), state.get("overview")
    if not (overview and overview.is_current(chat)):
        overview = _start(may_query=not session.options().approval)
    progress, panels = overview.progress, list(overview.panels)
    _draw_questions(overview)
    if not overview.may_query and st.button(t("Run the queries of the overview")):
        _start(may_query=True)
        st.rerun()
    for panel in (each for each in panels if each.kind == "dates"):
        _draw_dates(panel)
    with st.container(horizontal=True, key="overview_figures"):
        for panel in (each for each in panels if each.kind == "figure"):
            _draw_figure(panel)
    charts = [each for each in panels if each.kind == "chart"]
    for column, panel in zip(st.columns(len(charts)) if charts else (), charts, strict=True):
        with column, st.container(border=True, height="stretch", gap="xsmall"):
            _draw_chart(panel, overview)
    _draw_findings(panels)
    if not progress[-1]:
        _poll(overview, progress)
    elif failure := overview.work.exception():
        st.caption(t("The overview could not be made. You can still ask questions."))
        if isinstance(failure, ParleyError):
            st.caption(plain(t(failure.text)))


def _start(*, may_query: bool) -> Overview:
    if old := state.get("overview"):
        old.stop.set()
    state.overview = overview = Overview(session.chat(), may_query=may_query)
    wait([overview.work], PATIENCE)
    return overview


@st.fragment(run_every=0.7)
def _poll(overview: Overview, drawn: tuple[int, int, bool]) -> None:
    st.caption(t("Working out an overview. You can ask already."))
    if overview.progress != drawn:
        st.rerun()


def _draw_questions(overview: Overview) -> None:
    with st.container(horizontal=True, key="opening"):
        for text, query in overview.questions:
            question = text.into(language())
            st.button(plain(question), on_click=session.ask, args=[question, query])
        draw_builder_switch()
    draw_builder()


def _draw_title(panel: Panel, label: str = "") -> None:
    """A click asks it as a question, to be changed or followed up."""
    question = panel.title.into(language())
    st.button(
        plain(label or question),
        key=f"overview_{hash(panel.query)}",
        type="tertiary",
        icon=":material/arrow_forward:",
        icon_position="right",
        wrap=True,
        on_click=session.ask,
        args=[question, panel.query],
    )
    if panel.problem:
        st.caption(plain(t(panel.problem)))


def _draw_dates(panel: Panel) -> None:
    first, last = panel.result.rows[0] if panel.result else (None, None)
    _draw_title(panel, t("The data runs from {} to {}", str(first)[:10], str(last)[:10]) if first else "")


def _draw_figure(panel: Panel) -> None:
    with st.container(border=True, gap=None, height="stretch"):
        _draw_title(panel)
        if result := panel.result:
            shown = cell_text(result.rows[0][0], result.headings[0])
            st.metric(plain(panel.title.into(language())), plain(shown), label_visibility="collapsed")


def _draw_chart(panel: Panel, overview: Overview) -> None:
    _draw_title(panel)
    if not panel.result:
        return
    shown = overview.drawn.setdefault(panel.query, ShownResult(panel.result, "en"))
    if drawing := shown.drawing:
        figure, notes = drawing
        bars = len(panel.result.rows) if panel.result.chart.type == "bar" else 0
        figure.update_layout(height=max(CHART_HEIGHT, min(figure.layout.height, BAR_HEIGHT * bars)), margin_t=8)
        st.plotly_chart(figure, key=f"chart_{shown.key}", config={"displayModeBar": False})
        if notes:
            st.caption(plain(" · ".join(notes)))
    elif panel.result.summary:
        st.text(panel.result.summary.into(language()))


def _draw_findings(panels: list[Panel]) -> None:
    """Each once. The formulas of metrics are left to their answers."""
    results = [panel.result for panel in panels if panel.result]
    findings = dict.fromkeys(finding for result in results for finding in result.findings)
    for finding in findings:
        message = plain(finding.message.into(language()))
        if finding.level == "warning" and finding.kind != "import_guess":  # those stand under the title
            st.warning(message, icon=":material/warning:")
        elif finding.level == "note" and finding.kind != "metric_formula":
            st.caption(f":material/info: {message}")
