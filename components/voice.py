"""The chat box and its microphone. What was said goes into the box, to be checked before it is asked."""

import streamlit as st

from components import session, visitor
from components.model_download import draw_download_button, draw_download_state
from components.text import plain, reporting, t
from sqlparley.agent.models.weights import WHISPER
from sqlparley.agent.voice.transcribing import needs_whisper, transcribe
from sqlparley.core.errors import ParleyError

state = st.session_state


def draw_chat_box(*, disabled: bool) -> None:
    notices = st.container()
    if "transcript" in state:
        state.question = state.pop("transcript")
    st.chat_input(t("Ask in English or 中文"), key="question", accept_audio=True, disabled=disabled, on_submit=_send)
    with notices:
        if "recording" in state:
            _work_on_recording()
        if "voice_note" in state:
            st.caption(plain(state.voice_note))


def draw_voice_form() -> None:
    current = visitor.settings().sqlparley_voice_model
    places = (t("On this machine"), t("At the endpoint"))
    with st.container(border=True):
        is_local = st.radio(t("Where speech becomes text"), places, int(bool(current)), horizontal=True) == places[0]
        model = (
            "" if is_local else st.text_input(t("The endpoint's transcription model"), current or "whisper-1").strip()
        )
        st.caption(
            t("Nothing leaves this machine.") if is_local else t("At the endpoint, each recording is sent to it.")
        )
        if not st.button(t("Save the choice")):
            return
    if not is_local and not model:
        st.error(t("Name the model."))
    elif not is_local and not visitor.settings().uses_endpoint:
        st.error(t("Save an endpoint above first."))
    else:
        visitor.save_settings(sqlparley_voice_model=model)
        st.success(t("Saved."))


def _send() -> None:
    sent = state.question
    state.pop("voice_note", None)
    state.pop("recording", None)
    if sent.audio:
        state.recording = (sent.text, sent.audio.getvalue())
    else:
        with reporting():
            session.ask(sent.text)


def _work_on_recording() -> None:
    """The recording waits while Whisper is downloaded."""
    typed, recording = state.recording
    try:
        _require_usable(recording)
        if needs_whisper(visitor.settings()):
            _offer_whisper()
            return
        with st.spinner(t("Listening")):
            heard = _heard(recording)
    except ParleyError as error:
        del state.recording
        st.error(plain(t(error.text)))
        return
    del state.recording
    state.transcript = f"{typed} {heard}".strip()
    st.rerun()


def _require_usable(recording: bytes) -> None:
    from sqlparley.agent.voice.recording import samples_of

    samples_of(recording)
    if needs_whisper(visitor.settings()) and not visitor.is_trusted():
        raise ParleyError("This server has no model for speech yet. Type the question, or ask whoever runs it.")


def _offer_whisper() -> None:
    with st.container(border=True):
        st.markdown(t("Speech needs {}. It is downloaded once, and your voice stays on this machine.", WHISPER.name))
        draw_download_button(t("Download the model ({})", WHISPER.download_size), WHISPER, primary=True)
        draw_download_state()


def _heard(recording: bytes) -> str:
    from sqlparley.agent.voice.matching import matched
    from sqlparley.agent.voice.vocabulary import names_in, terms_in

    model = session.chat().semantics
    text, swaps = matched(transcribe(recording, names_in(model), visitor.settings()), terms_in(model))
    state.voice_note = t("Check the words below, and then send them.")
    if swaps:
        changes = ", ".join(f"{swap.heard} → {swap.term}" for swap in swaps)
        state.voice_note += f" {t('Matched to your data:')} {changes}"
    return text
