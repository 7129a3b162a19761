"""Turns the settings into a model, which is kept for what it learns about its endpoint."""

import re
from functools import lru_cache
from urllib.parse import urlsplit

from sqlparley.agent.models.local import server_for
from sqlparley.agent.models.model import Address, Model
from sqlparley.agent.models.providers import RESOURCE
from sqlparley.agent.models.weights import find_weights, needs_download
from sqlparley.core.errors import ModelError
from sqlparley.core.settings import Settings


@lru_cache(maxsize=16)
def choose_model(settings: Settings) -> Model | None:
    """The model that the settings name, or None for `none`. Raises `ModelError` if it can't be used as they are."""
    if settings.has_no_model:
        return None
    if settings.is_local:
        weights = find_weights(settings.model)
        if weights is None:
            raise ModelError(
                "The local model isn't downloaded yet. Run `sqlparley ask` with --yes to download it, "
                "or set OPENAI_API_KEY or OPENAI_BASE_URL to use an endpoint."
            )
        server = server_for(weights)
        has_one_user = settings.sqlparley_access.lower() in ("", "single")  # a visitor's data must not outlive them
        files = server.prompt_files if has_one_user else None
        return Model(weights.stem, server.address, is_local=True, queue=server.queue, prompt_files=files)
    if not settings.has_endpoint:
        raise ModelError(
            "The model {} needs an endpoint. Set OPENAI_API_KEY or OPENAI_BASE_URL, or use local, local:small, "
            "local:PATH.gguf or none.",
            settings.model,
        )
    address = address_of(settings)
    return Model(settings.model, lambda: address)


def available_model(settings: Settings) -> Model | None:
    """As `choose_model`, but None too while the local model isn't downloaded: many questions need none."""
    return None if needs_download(settings) else choose_model(settings)


def address_of(settings: Settings) -> Address:
    """The endpoint and its key. Raises `ModelError` if they could never work."""
    url, key = settings.endpoint, settings.openai_api_key
    require_web_address(url, example="http://localhost:11434/v1")
    if RESOURCE in url:
        raise ModelError("Put the name of your Azure resource in the address, in place of {}.", RESOURCE)
    if url.rstrip("/").endswith("/chat/completions"):
        raise ModelError("Leave /chat/completions off the end of the address.")
    if key and not re.fullmatch(r"[ -~]+", key):
        raise ModelError("The API key holds a character that no key has. Copy it again.")
    return Address(url, key)


def require_web_address(url: str, example: str) -> None:
    if not _is_web_address(url):
        raise ModelError("The address must start with http:// or https:// and name a host, as in {}.", example)


def _is_web_address(url: str) -> bool:
    try:
        parts = urlsplit(url)
        return parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0 and " " not in url
    except ValueError:
        return False
