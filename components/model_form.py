"""Chooses the model. A key is for one address, and is never sent back to the page."""

from dataclasses import replace

import streamlit as st

from components import visitor
from components.secret_fields import keyring_box
from components.text import plain, reporting, t
from sqlparley.agent.models.choose import address_of, choose_model
from sqlparley.agent.models.providers import PROVIDERS, Provider, provider_at
from sqlparley.agent.models.weights import RECOMMENDED, SMALL, find_weights, needs_download
from sqlparley.core.errors import ModelError
from sqlparley.core.settings import NO_MODEL, Settings
from sqlparley.workspace.saved_settings import save_search_key

state = st.session_state


def draw_model_form() -> None:
    current = visitor.settings()
    places = (t("On this machine"), t("At an endpoint"), t("No language model"))
    index = 1 if current.uses_endpoint else 2 if current.has_no_model else 0
    place = st.radio(t("Where it runs"), places, index, horizontal=True)
    with st.container(border=True):
        if place == places[1]:
            _draw_endpoint_form(current)
        elif place == places[0]:
            _draw_local_form(current)
        else:
            st.markdown(t("Confirmed queries and the built-in reader answer. Nothing leaves this machine."))
            if st.button(t("Save"), type="primary"):
                _save_model(replace(current, sqlparley_model=NO_MODEL))
    if state.pop("saved", False):
        st.success(t("Saved."))


def draw_search_form() -> None:
    with st.form("search", clear_on_submit=True):
        is_on = bool(visitor.settings().serpapi_api_key)
        key = st.text_input(
            t("SerpAPI key"), type="password", placeholder=t("Set; save it empty to switch search off") if is_on else ""
        )
        in_keyring = keyring_box(key="search_in_keyring")
        st.caption(t("For outside facts, such as an exchange rate. You approve each search before it is sent."))
        if st.form_submit_button(t("Save the key")):
            with reporting():
                save_search_key(visitor.workspace(), key.strip(), in_keyring=in_keyring)
                st.rerun()


def _draw_local_form(current: Settings) -> None:
    names = {
        "local": t("{} (recommended; {} of memory)", RECOMMENDED.name, RECOMMENDED.memory),
        "local:small": t("{} (quicker, less accurate; {} of memory)", SMALL.name, SMALL.memory),
    }
    if current.is_local:
        names.setdefault(current.model, current.model)
    index = list(names).index(current.model) if current.is_local else 0
    model = st.selectbox(t("Model"), names, index, format_func=names.__getitem__)
    st.caption(t("Nothing leaves this machine."))
    chosen = replace(current, sqlparley_model=model)
    with st.container(horizontal=True):
        save, test = st.button(t("Save"), type="primary"), st.button(t("Test connection"))
    with reporting():
        if save:
            find_weights(model)
            _save_model(chosen)
        if test and needs_download(chosen):
            raise ModelError("This model isn't downloaded yet. Download it below.")
        if test:
            _test(chosen)


def _draw_endpoint_form(current: Settings) -> None:
    in_use = provider_at(current.endpoint)
    provider = st.selectbox(t("Provider"), PROVIDERS, PROVIDERS.index(in_use), format_func=lambda each: t(each.name))
    if provider.hint:
        st.caption(plain(t(provider.hint)))
    url = st.text_input(t("Address"), current.endpoint if provider == in_use else provider.url, key=f"url {provider}")
    url = url.strip()
    key = _draw_key_field(url, provider, current)
    in_keyring = keyring_box(value=visitor.secrets().is_in_keyring(url), key=f"keyring {url}")
    model = _draw_model_field(url, current.model if current.uses_endpoint and provider == in_use else provider.model)
    st.caption(
        t(
            "The endpoint is sent your questions, the chat so far, table and column names, comments, small sets of "
            "stored values, and up to 100 rows of each result, with its totals. It is never sent the file."
        )
    )
    chosen = replace(current, sqlparley_model=model, openai_base_url=url, openai_api_key=key)
    with st.container(horizontal=True):
        save, test = st.button(t("Save"), type="primary"), st.button(t("Test connection"))
        lists = st.button(t("List its models"))
    with reporting():
        if save or test or lists:
            _require_workable(chosen, needs_model=not lists)
        if lists:
            _list_models(chosen, provider)
        if test:
            _test(chosen)
        if save:
            _save_endpoint(chosen, in_keyring=in_keyring)


def _draw_key_field(url: str, provider: Provider, current: Settings) -> str:
    """The key that goes with `url`. One that was typed for another address is cleared."""
    earlier_url, earlier_key = state.get("typed_key", (url, ""))
    if earlier_key and earlier_url != url and earlier_key == state.get("api_key"):
        state.api_key = ""
    held = current.openai_api_key if url == current.endpoint else visitor.secrets().get(url)
    hint = t("Set; type to replace") if held else "" if provider.needs_key else t("If it needs one")
    typed: str = st.text_input(t("API key"), type="password", placeholder=hint, key="api_key")
    state.typed_key = (url, typed)
    return typed.strip() or held


def _draw_model_field(url: str, default: str) -> str:
    listed = state.get("listed_models", {}).get(url)
    if not listed:
        return st.text_input(t("Model"), default).strip()
    index = listed.index(default) if default in listed else None
    return (st.selectbox(t("Model"), listed, index, accept_new_options=True) or "").strip()


def _require_workable(chosen: Settings, *, needs_model: bool) -> None:
    if not chosen.openai_base_url:
        raise ModelError("Give the endpoint's address.")
    address = address_of(chosen)
    provider = provider_at(address.url)
    if provider.needs_key and not address.key:
        raise ModelError("{} needs an API key. Type it in.", provider.name)
    if needs_model and not (chosen.sqlparley_model and chosen.uses_endpoint):
        raise ModelError("Name one of the endpoint's models. List its models to see them.")


def _list_models(chosen: Settings, provider: Provider) -> None:
    from sqlparley.agent.models.probing import list_models

    with st.spinner(t("Asking the endpoint")):
        listed = list_models(address_of(chosen), provider)
    if not listed:
        raise ModelError("This address lists no models. Check it, or type the model's name.")
    state.listed_models = {chosen.endpoint: listed}
    st.rerun()


def _test(chosen: Settings) -> None:
    from sqlparley.agent.models.probing import try_round

    model = choose_model(chosen)
    assert model
    with st.spinner(t("Asking the model")):
        called_a_tool = try_round(model)
    if called_a_tool:
        st.success(t("The model called a tool and read its result."))
    elif model.is_local:
        st.success(t("The model answered."))
    else:
        st.warning(t("The model answered, but called no tool. It will work, though less reliably than one that does."))


def _save_endpoint(chosen: Settings, *, in_keyring: bool) -> None:
    """The environment's own key isn't copied, or a change to it there would have no effect."""
    configured = visitor.configured_settings()
    if (chosen.endpoint, chosen.openai_api_key) == (configured.endpoint, configured.openai_api_key):
        visitor.secrets().forget(chosen.endpoint)
    else:
        visitor.secrets().put(chosen.endpoint, chosen.openai_api_key, in_keyring=in_keyring)
    _save_model(chosen)


def _save_model(chosen: Settings) -> None:
    """Recordings go only to the endpoint that was chosen for them."""
    if not chosen.uses_endpoint or chosen.endpoint != visitor.settings().endpoint:
        visitor.save_settings(sqlparley_voice_model="")
    visitor.save_settings(sqlparley_model=chosen.sqlparley_model, openai_base_url=chosen.openai_base_url)
    state.saved = True
    st.rerun()
